"""What Dou Dizhu offers to the window, with its guide."""

from cardtable.formats.saves.doudizhu import NOTATION
from cardtable.presenters.doudizhu.presenter import DoudizhuPresenter
from cardtable.ui.activities.hands import plugins
from cardtable.ui.dialogs.how_to_play import Example, Topic
from cardtable.wording.doudizhu_advice import kind_name
from cardtable.wording.language import translate


def guide() -> list[Topic]:
    return [
        Topic(
            translate("Doudizhu", "One landlord against two peasants"),
            translate(
                "Doudizhu",
                "Each player has 17 cards, and bids 1, 2 or 3, or passes. The highest bidder is "
                "the landlord, takes the three cards of the kitty, and leads. The side of whoever "
                "first runs out of cards wins.",
            ),
        ),
        Topic(
            translate("Doudizhu", "Beat the last play, or pass"),
            translate(
                "Doudizhu",
                "Ranks run from 3 up to the ace, the 2 and the two jokers; suits do not count. A "
                "play is beaten by a higher one of the same kind and length. When the other two "
                "pass, lead anything. Click cards, or sweep across them, to choose them.",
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
                "A straight has five cards or more, a run of pairs three pairs, and an airplane "
                "two trios; none goes past the ace. Each trio may carry a single card or a pair, "
                "and four of a kind two of either.",
            ),
            [
                Example("5S 5H 6C 6D 7S 7H", kind_name("556677")),
                Example("8S 8H 8C 9S 9H 9D", kind_name("888999")),
            ],
        ),
        Topic(
            translate("Doudizhu", "Bombs double the score"),
            translate(
                "Doudizhu",
                "A bomb beats any other kind of play, and the two jokers beat everything. Each "
                "doubles the bid, and so does a spring, where the peasants never play or the "
                "landlord plays only once. The landlord wins that from each peasant, or pays it.",
            ),
            [Example("JS JH JC JD", kind_name("JJJJ")), Example("BJ RJ", kind_name("BR"))],
        ),
    ]


PLUGIN, TODAY = plugins(NOTATION, DoudizhuPresenter, guide)
