"""How to play blackjack."""

from cardtable.ui.dialogs.topics import Example, Topic
from cardtable.wording.language import translate


def guide(_: object) -> list[Topic]:
    each = translate("Guide", "{tag} each")
    tags = {"2S 3H 4C 5D 6S": "+1", "7H 8C 9D": "0", "TS JH QC KD AS": "−1"}
    return [
        Topic(
            translate("Guide", "Get closer to 21 than the dealer"),
            translate(
                "Guide",
                "Bet, and you get two cards. Picture cards count 10, and an ace counts 1 or 11. "
                "Go over 21 and you are bust: you lose at once.",
            ),
            [
                Example("KS 8D", "18"),
                Example("AC 6H", translate("Guide", "Soft: 7 or 17")),
                Example("TD 5C 9S", translate("Guide", "24: bust")),
            ],
        ),
        Topic(
            translate("Guide", "Your move"),
            translate(
                "Guide",
                "Hit takes a card, and Stand stops. Double doubles your bet for one last card. "
                "Split plays a pair as two hands, with a bet on each. Where the table allows it, "
                "Surrender gives up half the bet. The keys are E to hit (an extra card), S, D, P "
                "and U. H asks for a hint, as in every game.",
            ),
            [
                Example("6S 5H 9C*", translate("Guide", "Double: one card")),
                Example("8S 8H", translate("Guide", "Split: two hands")),
            ],
        ),
        Topic(
            translate("Guide", "The dealer has no choice"),
            translate(
                "Guide",
                "The dealer shows one card, plays last, and must draw to 17. A win pays your bet, "
                "and a tie is a push. An ace and a ten-valued card as dealt are a blackjack, "
                "which pays more.",
            ),
            [
                Example("9H ?", translate("Guide", "The dealer's hand")),
                Example("AS* JH*", translate("Guide", "Blackjack")),
            ],
        ),
        Topic(
            translate("Guide", "Insurance, and getting better"),
            translate(
                "Guide",
                "When the dealer shows an ace, you may bet half again that the dealer has "
                "blackjack. It pays 2 to 1, and is seldom worth it. Click Hint at any decision to "
                "see what each move is worth, and use the Trainer menu to learn the chart.",
            ),
        ),
        Topic(
            translate("Guide", "Counting cards"),
            translate(
                "Guide",
                "A shoe that is rich in tens and aces favours you. Add up the cards that you see, "
                "divide by the decks left, and bet more when that true count is high. The Trainer "
                "teaches it in seven steps, and shows what a betting plan is worth.",
            ),
            [Example(cards, each.format(tag=tag)) for cards, tag in tags.items()],
        ),
    ]
