"""What Hearts offers to the window, with its guide."""

from cardtable.formats.saves.hearts import NOTATION
from cardtable.presenters.hearts import HeartsPresenter
from cardtable.ui.activities.hands import plugins
from cardtable.ui.dialogs.how_to_play import Example, Topic
from cardtable.wording.language import translate


def guide() -> list[Topic]:
    return [
        Topic(
            translate("Hearts", "Take as few points as you can"),
            translate(
                "Hearts",
                "Each heart that you take is a point, and the queen of spades is 13. When anyone "
                "reaches 100, the lowest total wins.",
            ),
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


PLUGIN, TODAY = plugins(NOTATION, HeartsPresenter, guide)
