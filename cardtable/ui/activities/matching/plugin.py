"""What the matching game offers to the window, with its guide."""

from collections.abc import Sequence
from functools import partial

from cardtable.controllers.matching import MatchingController
from cardtable.engine.matching.scoring import CLASSIC, QUICK
from cardtable.engine.scoring import Result
from cardtable.presenters.matching.presenter import MatchingPresenter
from cardtable.ui.activities.game.view import GameView
from cardtable.ui.activities.matching.panel import StoryPanel
from cardtable.ui.activities.matching.setup_dialog import NamesDialog, SetupDialog
from cardtable.ui.activities.plugin import Plugin
from cardtable.ui.activities.statistics import GameStatistics, won_and_lost
from cardtable.ui.dialogs.topics import Example, Topic
from cardtable.wording.language import translate
from cardtable.wording.levels import level_names
from cardtable.wording.matching import mode_name


def guide(_: object) -> list[Topic]:
    return [
        Topic(
            translate("Guide", "Take turns to play a card"),
            translate(
                "Guide",
                "Each player has half the pack as a queue. On your turn, click one of your "
                "face-up cards, or drag it to the end of the row. In the Classic game the queue is "
                "face down, and you play its front card.",
            ),
            [
                Example("4C 9H QS ?", translate("Guide", "Your queue")),
                Example("KD 7S 2H", translate("Guide", "The row")),
            ],
        ),
        Topic(
            translate("Guide", "Match a rank to capture"),
            translate(
                "Guide",
                "If your card's rank is already in the row, you take both cards and all between. "
                "In a quick game they go to your score pile, and when every card has been played "
                "the larger pile wins. In a long game they join the back of your queue, and "
                "whoever runs out of cards loses.",
            ),
            [
                Example(
                    "KD 7S* 2H* QC* 7H*", translate("Guide", "The second seven captures four cards")
                )
            ],
        ),
        Topic(
            translate("Guide", "Choice: play any of three"),
            translate(
                "Guide",
                "In Choice, as in the Quick game, you see your front three cards and play any one. "
                "Point at a card to see what it would capture. It can pay to hold a card back "
                "until the row has grown.",
            ),
            [
                Example("4C 9D 5S", translate("Guide", "The row")),
                Example("5H 4D* JS", translate("Guide", "The 4 takes more than the 5")),
            ],
        ),
        Topic(
            translate("Guide", "A long game ends too"),
            translate(
                "Guide",
                "If the same position comes up twice in the classic game, or three times in "
                "Choice, the game is a draw. Setup also has house rules, three computer levels, "
                "and a game for two people.",
            ),
        ),
    ]


def _statistics(results: Sequence[Result]) -> GameStatistics:
    levels = {str(level): name for level, name in level_names().items()}
    levels = {CLASSIC: mode_name(True)} | levels
    return won_and_lost(results, levels | {QUICK + level: name for level, name in levels.items()})


def _page(result: Result) -> str:
    if result.level.startswith(QUICK):
        return translate("Matching", "Quick games")
    return translate("Matching", "Long games")


_view = partial(GameView, notes=StoryPanel, dialogs={"setup": SetupDialog, "names": NamesDialog})
PLUGIN = Plugin(
    lambda _: MatchingPresenter(MatchingController()).controller, _view, guide, _statistics, _page
)
TODAY = Plugin(lambda _: MatchingPresenter(MatchingController(is_todays=True)).controller, _view)
