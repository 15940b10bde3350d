"""What Dou Dizhu offers to the window, with its guide and statistics."""

from collections.abc import Sequence
from itertools import accumulate

from cardtable.engine.doudizhu.rules import Rules
from cardtable.engine.scoring import Result, Verdict
from cardtable.formats.saves.doudizhu import NOTATION
from cardtable.presenters.doudizhu.presenter import DoudizhuPresenter
from cardtable.ui.activities.hands import plugins
from cardtable.ui.activities.statistics import GameStatistics, by_level
from cardtable.ui.dialogs.topics import Example, Topic
from cardtable.ui.widgets.plots import Series
from cardtable.wording.doudizhu_plays import kind_name
from cardtable.wording.language import translate


def guide(rules: Rules) -> list[Topic]:
    return [
        Topic(
            translate("Doudizhu", "One landlord against two peasants"),
            translate(
                "Doudizhu",
                "Each player has 17 cards. One becomes the landlord, takes the three cards of the "
                "kitty, and leads. The landlord wins by being the first to play every card; the "
                "peasants both win if either of them is.",
            ),
        ),
        Topic(translate("Doudizhu", "The bidding at this table"), _bidding_text(rules)),
        Topic(
            translate("Doudizhu", "Beat the last play, or pass"),
            translate(
                "Doudizhu",
                "Ranks run from 3 up to the ace, the 2 and the two jokers; suits do not count. A "
                "play is beaten by a higher one of the same kind and length. When the other two "
                "pass, lead anything. Click cards, or sweep across them, to choose them, and "
                "right-click to play them.",
            ),
            [
                Example("9S 9H", kind_name("99")),
                Example("KS KH KC 4D", kind_name("4KKK")),
                Example("3C 4H 5S 6D 7C", kind_name("34567")),
            ],
        ),
        Topic(
            translate("Doudizhu", "Longer plays"),
            translate(
                "Doudizhu",
                "A straight has five cards or more, a run of pairs three pairs, and a plane two "
                "trios; none goes past the ace.",
            ),
            [
                Example("5S 5H 6C 6D 7S 7H", kind_name("556677")),
                Example("8S 8H 8C 9S 9H 9D", kind_name("888999")),
            ],
        ),
        Topic(
            translate("Doudizhu", "Kickers"),
            translate(
                "Doudizhu",
                "A trio may carry a single card or a pair. The trios of a plane all carry singles, "
                "or all carry different pairs. Four of a kind may carry two cards or two different "
                "pairs, and is then no bomb. Kickers may be 2s or one joker, but not both jokers, "
                "four of a kind or the rank that carries them. They never count in beating a play.",
            ),
            [
                Example("8S 8H 8C 9S 9H 9D 3C JD", kind_name("3888999J")),
                Example("6S 6H 6C 6D 3H 9C", kind_name("366669")),
            ],
        ),
        Topic(
            translate("Doudizhu", "Bombs double the score"),
            translate(
                "Doudizhu",
                "A bomb beats any other kind of play, and the two jokers beat everything. Each "
                "doubles the stake, and so does a spring, where the peasants never play or the "
                "landlord plays only once. The landlord wins that from each peasant, or pays it.",
            ),
            [Example("JS JH JC JD", kind_name("JJJJ")), Example("BJ RJ", kind_name("BR"))],
        ),
    ]


def _bidding_text(rules: Rules) -> str:
    if rules.robbing:
        bidding = translate(
            "Doudizhu",
            "In turn, each player may call to be the landlord, for a stake of 1. Those after the "
            "caller may each rob that place once, and if one does, the caller may rob it back. "
            "Each robbery doubles the stake, and the last to call or rob is the landlord.",
        )
    else:
        bidding = translate(
            "Doudizhu",
            "In turn, each player bids 1, 2 or 3, above the last bid, or passes. The highest "
            "bidder is the landlord, and that bid is the stake.",
        )
    sentences = [bidding, translate("Doudizhu", "If all pass, the cards are dealt again.")]
    if rules.doubling:
        doubling = translate(
            "Doudizhu",
            "After the kitty is shown, each peasant and then the landlord may double. A peasant’s "
            "double counts only between that peasant and the landlord.",
        )
        sentences.append(doubling)
    if rules.showing:
        showing = translate(
            "Doudizhu", "Before leading, the landlord may turn the hand face up, which doubles all."
        )
        sentences.append(showing)
    return " ".join([*sentences, translate("Doudizhu", "Setup has other rules.")])


def statistics(results: Sequence[Result]) -> GameStatistics:
    def tile(caption: str, as_landlord: int) -> tuple[str, str]:
        verdicts = [result.verdict for result in results if result.figures[1] == as_landlord]
        share = f"{verdicts.count(Verdict.WON) / len(verdicts):.0%}" if verdicts else "–"
        return caption.format(count=len(verdicts)), share

    scores = list(accumulate((result.figures[0] for result in results), initial=0))
    return by_level(results)._replace(
        played_caption=translate("Statistics", "Hands played"),
        tiles={
            "landlord": tile(translate("Statistics", "Won as landlord ({count:,})"), 1),
            "peasant": tile(translate("Statistics", "Won as peasant ({count:,})"), 0),
        },
        axis_label=translate("Opponents", "Hand {number}"),
        series=[Series(translate("Statistics", "Points won less points lost"), scores, "accent")],
    )


PLUGIN, TODAY = plugins(NOTATION, DoudizhuPresenter, guide, statistics)
