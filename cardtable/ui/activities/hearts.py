"""What Hearts offers to the window, with its guide and statistics."""

from collections.abc import Sequence
from itertools import accumulate

from cardtable.engine.hands.scoring import ONE_HAND
from cardtable.engine.hearts.rules import Rules
from cardtable.engine.scoring import Result
from cardtable.formats.saves.hearts import NOTATION
from cardtable.presenters.hearts import HeartsPresenter
from cardtable.ui.activities.hands import plugins
from cardtable.ui.activities.statistics import GameStatistics, by_level
from cardtable.ui.dialogs.topics import Example, Topic
from cardtable.ui.widgets.plots import Series
from cardtable.wording.language import translate
from cardtable.wording.levels import level_names


def guide(rules: Rules) -> list[Topic]:
    return [
        Topic(
            translate("Hearts", "Take as few points as you can"),
            translate(
                "Hearts",
                "Each heart that you take is a point, and the queen of spades is 13. When anyone "
                "reaches {target}, the lowest total wins.",
            ).format(target=rules.target),
            [
                Example("2H 9H AH", translate("Hearts", "1 point each")),
                Example("QS", translate("Hearts", "13 points")),
            ],
        ),
        Topic(
            translate("Hearts", "Pass three cards"),
            translate(
                "Hearts",
                "Before a hand, pass three cards: to the left, then to the right, then across. "
                "Every fourth hand has no pass. High spades and high hearts are good ones to lose.",
            ),
        ),
        Topic(
            translate("Hearts", "Follow suit"),
            translate(
                "Hearts",
                "The two of clubs leads. Play the suit that was led if you can, and otherwise any "
                "card. The highest card of that suit takes the trick and leads the next. No points "
                "may fall on the first trick, and hearts may not be led until a heart or the queen "
                "has been played, unless you have nothing else.",
            ),
            [
                Example(
                    "7D KD* QS 3D", translate("Hearts", "The king takes the trick, and 13 points")
                )
            ],
        ),
        Topic(
            translate("Hearts", "Shoot the moon"),
            translate(
                "Hearts",
                "Take every heart and the queen, and you score nothing while the others get 26 "
                "each. To stop a moon, take one heart yourself.",
            ),
        ),
    ]


def statistics(results: Sequence[Result]) -> GameStatistics:
    """Return the page of whole games, or that of single hands."""
    if not results[0].level.startswith(ONE_HAND):
        return by_level(results)
    points = [result.figures[0] for result in results]
    means = [total / count for count, total in enumerate(accumulate(points), 1)]
    clean = sum(1 for taken in points if taken <= 0)
    mean = translate("Statistics", "Points a hand")
    return GameStatistics(
        translate("Statistics", "Hands played"),
        {
            "mean": (mean, f"{means[-1]:.1f}".replace("-", "−")),
            "clean": (translate("Statistics", "With no points"), f"{clean / len(points):.0%}"),
        },
        translate("Opponents", "Hand {number}"),
        [Series(translate("Statistics", "Points a hand so far"), [means[0], *means], "accent")],
        translate("Statistics", "Fewest points, by level"),
        {f"{ONE_HAND}{level}": name for level, name in level_names().items()},
    )


PLUGIN, TODAY = plugins(NOTATION, HeartsPresenter, guide, statistics)
