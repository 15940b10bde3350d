"""What the matching game offers to the window."""

from collections.abc import Sequence
from functools import partial

from cardtable.controllers.matching import MatchingController
from cardtable.engine.matching.scoring import CLASSIC, QUICK
from cardtable.engine.scoring import Result
from cardtable.presenters.matching.presenter import MatchingPresenter
from cardtable.ui.activities.game.view import GameView
from cardtable.ui.activities.matching.guide import guide
from cardtable.ui.activities.matching.panel import StoryPanel
from cardtable.ui.activities.matching.setup_dialog import NamesDialog, SetupDialog
from cardtable.ui.activities.plugin import Plugin
from cardtable.ui.activities.statistics import GameStatistics, won_and_lost
from cardtable.wording.language import translate
from cardtable.wording.matching import mode_name
from cardtable.wording.opponents import level_names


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
