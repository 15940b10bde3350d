"""The computers' names, and the rules that all games of hands have, in words."""

from cardtable.engine.cards import Card
from cardtable.engine.hands.events import HandReason
from cardtable.wording.language import translate
from cardtable.wording.refusals import reason_text


def hand_title(number: int) -> str:
    return translate("Opponents", "Hand {number}").format(number=number)


def figure_names() -> dict[Card, tuple[str, str]]:
    """Return the court figure that sits in each seat, with its title and a short name."""
    king, queen = translate("Figures", "King"), translate("Figures", "Queen")
    return {
        Card("K", "C"): (translate("Figures", "King of Clubs"), king),
        Card("Q", "C"): (translate("Figures", "Queen of Clubs"), queen),
        Card("K", "D"): (translate("Figures", "King of Diamonds"), king),
        Card("J", "S"): (translate("Figures", "Jack of Spades"), translate("Figures", "Jack")),
    }


@reason_text.register
def _rule_text(reason: HandReason) -> str:
    return {
        HandReason.HAND_IS_OVER: translate("Opponents", "The hand is over."),
        HandReason.HAND_IS_NOT_OVER: translate("Opponents", "The hand is not over yet."),
        HandReason.GAME_IS_OVER: translate("Opponents", "The game is over. Start another."),
        HandReason.BIDDING_IS_OVER: translate("Opponents", "The bidding is over."),
        HandReason.BID_FIRST: translate("Opponents", "The bidding comes first."),
        HandReason.BID_TOO_LOW: translate("Opponents", "Bid more than the last bid, or pass."),
        HandReason.NOT_CERTAIN: translate("Opponents", "The rest of the hand is not certain yet."),
        HandReason.NOT_HELD: translate("Opponents", "That card is not in the hand."),
        HandReason.PLAY_ONE: translate("Opponents", "Play one card to a trick."),
        HandReason.MUST_FOLLOW_SUIT: translate(
            "Opponents", "You must follow suit: play a card of the suit that was led."
        ),
    }[reason]
