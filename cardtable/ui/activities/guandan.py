"""What Guandan offers to the window, with its guide and statistics."""

from collections.abc import Sequence

from cardtable.engine.guandan.plays import SHAPES
from cardtable.engine.guandan.table import Rules
from cardtable.engine.scoring import Result, Verdict
from cardtable.formats.saves.guandan import NOTATION
from cardtable.presenters.guandan.presenter import GuandanPresenter
from cardtable.ui.activities.hands import plugins
from cardtable.ui.activities.statistics import GameStatistics, by_level
from cardtable.ui.dialogs.topics import Example, Topic
from cardtable.wording.guandan_plays import kind_name, shape_text
from cardtable.wording.language import translate


def _example(cards: str, code: str) -> Example:
    return Example(cards, kind_name(SHAPES[code]))


def guide(rules: Rules) -> list[Topic]:
    return [
        Topic(
            translate("Guandan", "Two against two, to be rid of your cards"),
            translate(
                "Guandan",
                "Guandan (“gwahn-dahn”, throwing eggs) is played with two decks and their four "
                "jokers, so everyone has 27 cards. The player opposite is your partner. The side "
                "of the first player to play every card wins the deal, and wins more the sooner "
                "the partner follows.",
            ),
        ),
        Topic(
            translate("Guandan", "Beat the last play, or pass"),
            translate(
                "Guandan",
                "The leader lays down any play. Going round to the right, each player lays a "
                "higher play of the same kind, or passes; a pass does not stop you playing later. "
                "When all the others have passed, whoever played last leads again. Here a pair is "
                "led, and twice beaten.",
            ),
            [
                Example("4S 4D", shape_text(SHAPES["pair:4"])),
                Example("9S 9H", shape_text(SHAPES["pair:9"])),
                Example("KC KD", shape_text(SHAPES["pair:K"])),
            ],
        ),
        Topic(
            translate("Guandan", "Ranks and plain plays"),
            translate(
                "Guandan",
                "Ranks run from 2 up to the ace, then the small, black joker and the big, red one. "
                "Suits do not count. You may play a single card, a pair, a trio, or a full house: "
                "a trio with a pair, of which only the trio counts.",
            ),
            [
                _example("7D", "single:7"),
                _example("QS QD QC", "trio:Q"),
                _example("KS KH KC 4D 4S", "full-house:K"),
            ],
        ),
        Topic(
            translate("Guandan", "Sequences"),
            translate(
                "Guandan",
                "A straight is exactly five ranks in a row. You may also play exactly three pairs "
                "in a row, or two trios. The ace is low or high, and jokers take no part.",
            ),
            [
                _example("AC 2H 3S 4D 5C", "straight:A"),
                _example("5S 5H 6C 6D 7S 7H", "pairs:5"),
                _example("8S 8H 8C 9S 9H 9D", "trios:8"),
            ],
        ),
        Topic(
            translate("Guandan", "Bombs"),
            translate(
                "Guandan",
                "Four or more of a rank are a bomb, which beats any ordinary play. Between bombs, "
                "more cards win, and then the higher rank. A straight in one suit is a bomb too, "
                "above those of five cards and below those of six. The four jokers beat all.",
            ),
            [
                _example("JS JH JC JD", "bomb4:J"),
                _example("6S 7S 8S 9S TS", "straight-flush:6"),
                _example("BJ BJ RJ RJ", "jokers"),
            ],
        ),
        Topic(
            translate("Guandan", "The level and its wild cards"),
            translate(
                "Guandan",
                "Each deal, or hand, is played at one rank, its level. Those cards rank between "
                "the ace and the jokers, though in a sequence they keep their usual place. The "
                "level’s two hearts are wild: each stands for any card but a joker. Both kinds are "
                "marked in your hand. If your cards can count in several ways, you are asked "
                "which. Here the level is 5, and the lit card is wild.",
            ),
            [
                Example("8C 9D 5H* JS QS", shape_text(SHAPES["straight:8"])),
                Example("3S 3C 3D 5H*", shape_text(SHAPES["bomb4:3"])),
            ],
        ),
        Topic(
            translate("Guandan", "Going out"),
            translate(
                "Guandan",
                "You see how many cards a player has only when they are down to ten. If nobody "
                "beats a player’s last cards, their partner leads. The deal ends when both of a "
                "side are out. The side of the first player out goes up three levels if the "
                "partner was second, two if third, and one if last.",
            ),
        ),
        Topic(
            translate("Guandan", "From 2 to the ace"),
            translate(
                "Guandan",
                "A single deal is played at a random level. In the whole game, which Setup offers, "
                "both sides start at 2, and each deal is at the level of the last winners. Nobody "
                "skips aces: a side wins the game by going out first at its own level of aces, "
                "with the partner not last.",
            ),
        ),
        Topic(
            translate("Guandan", "Tribute"),
            translate(
                "Guandan",
                "Before each later deal, the player who was last pays their highest card, other "
                "than a wild one, to the first player out. They get back a 10 or lower, and lead.",
            ),
            [
                Example("RJ", translate("Guandan", "The last player pays")),
                Example("4C", translate("Guandan", "The first gives back")),
            ],
        ),
        Topic(
            translate("Guandan", "Two tributes, or none"),
            translate(
                "Guandan",
                "If partners were first and second out, both losers pay. The first player out "
                "takes the higher card, or of equal ones that of the next seat, and its payer "
                "leads. Payers who hold both big jokers between them pay nothing, and the first "
                "player out leads.",
            ),
        ),
        Topic(
            translate("Guandan", "Holding 27 cards"),
            translate(
                "Guandan",
                "Click cards, or drag down or across the columns, to choose them. Group sets the "
                "chosen cards apart, and one click then takes them all. Arrange divides the whole "
                "hand into plays. A suit lights up under your hand when you hold a straight flush "
                "in it. The counter shows how many of each rank the others may still hold.",
            ),
        ),
        Topic(
            translate("Guandan", "For a first game"),
            translate(
                "Guandan",
                "Lead your low cards while you can. Let your partner’s plays stand. Keep a bomb to "
                "win back the lead, or to stop an opponent who is nearly out. Hint suggests a "
                "play, and says why.",
            ),
        ),
    ]


def statistics(results: Sequence[Result]) -> GameStatistics:
    """The page of single deals also says how often a side went out first and second."""
    page = by_level(results)
    if not results or any(map(_is_a_whole_game, results)):
        return page
    doubles = sum(1 for result in results if result.figures[0] == 3) / len(results)
    tile = translate("Guandan", "First and second out"), f"{doubles:.0%}"
    played = translate("Statistics", "Hands played")
    return page._replace(played_caption=played, tiles={"doubles": tile})


def _is_a_whole_game(result: Result) -> bool:
    """One that is given up during its first deal counts as a single deal."""
    return result.figures[1] > (0 if result.verdict is Verdict.LEFT else 1)


def _page_title(result: Result) -> str:
    if _is_a_whole_game(result):
        return translate("Statistics", "Whole games")
    return translate("Statistics", "Single hands")


_PLUGIN, TODAY = plugins(NOTATION, GuandanPresenter, guide, statistics)
PLUGIN = _PLUGIN._replace(statistics_page=_page_title)
