"""Why the computer would play a bridge card: what it does, and how it did against another."""

from cardtable.engine.bridge.players.play import Hint
from cardtable.engine.bridge.players.tactics import Tactic
from cardtable.wording.cards import in_symbols
from cardtable.wording.language import translate
from cardtable.wording.shares import share_text

_CLEAR_SHARE = 0.05  # of deals. A smaller difference is told in tricks
_LEAST_SHARE, _LEAST_GAIN = 0.02, 0.1  # that the figures would show


def hint_text(hint: Hint) -> str:
    """Return the card with the reason for it, after any count of top tricks."""
    play = translate("BridgeHints", "Play {card}.").format(card=in_symbols(hint.card))
    if hint.top_tricks:
        count = translate("BridgeHints", "Count first. Top tricks: {tops}; needed: {target}.")
        play = _joined(count.format(tops=hint.top_tricks[0], target=hint.top_tricks[1]), play)
    return _joined(play, reason_text(hint))


def reason_text(hint: Hint) -> str:
    """Return the reason alone."""
    reason = _joined(_tactic_text(hint.tactic), _comparison_text(hint))
    return reason or translate("BridgeHints", "On likely deals, no other card is clearly better.")


def _joined(first: str, second: str) -> str:
    both = translate("BridgeHints", "{first} {second}")
    return both.format(first=first, second=second) if first and second else first or second


def _comparison_text(hint: Hint) -> str:
    if hint.comparison is None:
        return ""
    rival, (success, rivals_success), (tricks, rivals_tricks) = hint.comparison
    gained_share, gain = success - rivals_success, tricks - rivals_tricks
    if gained_share < _LEAST_SHARE and gain < _LEAST_GAIN:
        return ""
    if gained_share < _CLEAR_SHARE and gain >= _LEAST_GAIN:
        sentence = translate(
            "BridgeHints", "On likely deals, it takes {gain} more tricks than {rival} on average."
        )
    elif hint.declares:
        sentence = translate(
            "BridgeHints",
            "The contract can then be made on {share} of likely deals; after {rival}, on {other}.",
        )
    else:
        sentence = translate(
            "BridgeHints",
            "The contract can then be set on {share} of likely deals; after {rival}, on {other}.",
        )
    return sentence.format(
        rival=in_symbols(rival),
        share=share_text(success),
        other=share_text(rivals_success),
        gain=f"{gain:.1f}",
    )


def _tactic_text(tactic: Tactic) -> str:
    return {
        Tactic.NONE: "",
        Tactic.ONLY_CARD: translate("BridgeHints", "It is the only card that you may play."),
        Tactic.EQUAL_CARDS: translate(
            "BridgeHints", "The cards that you may play are all worth the same."
        ),
        Tactic.CLAIM: translate(
            "BridgeHints", "The rest of the tricks are yours, however the cards lie."
        ),
        Tactic.SEQUENCE: translate(
            "BridgeHints", "Lead the top of touching honours: it promises the next one down."
        ),
        Tactic.INNER_SEQUENCE: translate(
            "BridgeHints", "Lead the top of the touching cards below your highest."
        ),
        Tactic.FOURTH_BEST: translate("BridgeHints", "From a long suit, lead the fourth highest."),
        Tactic.LOW_FROM_THREE: translate("BridgeHints", "From three cards, lead the lowest."),
        Tactic.TOP_OF_NOTHING: translate(
            "BridgeHints", "From three small cards, lead the highest: it denies an honour."
        ),
        Tactic.DOUBLETON: translate("BridgeHints", "From two cards, lead the higher."),
        Tactic.SINGLETON: translate("BridgeHints", "It is your only card of the suit."),
        Tactic.ACE_FIRST: translate(
            "BridgeHints", "Against a trump contract, do not lead a low card from under an ace."
        ),
        Tactic.PARTNERS_SUIT: translate("BridgeHints", "Lead the suit that partner has shown."),
        Tactic.RETURN_SUIT: translate("BridgeHints", "Return the suit that partner led."),
        Tactic.CONTINUE_SUIT: translate("BridgeHints", "Go on with the suit that you led."),
        Tactic.GIVE_RUFF: translate(
            "BridgeHints", "Partner has none of this suit, and may be able to ruff."
        ),
        Tactic.LEAD_TRUMP: translate(
            "BridgeHints", "A trump lead leaves declarer fewer trumps to ruff with."
        ),
        Tactic.DRAW_TRUMPS: translate("BridgeHints", "Draw trumps: the defenders still have some."),
        Tactic.CASH: translate(
            "BridgeHints", "Take a winner: the other side has no higher card of the suit."
        ),
        Tactic.CROSS: translate("BridgeHints", "Cross to a winner in your other hand."),
        Tactic.DRIVE_OUT: translate(
            "BridgeHints", "Drive out the defenders' high cards, to make yours good."
        ),
        Tactic.LEAD_TOWARDS: translate(
            "BridgeHints",
            "Lead towards the honours opposite, so that a defender must play before them.",
        ),
        Tactic.RUN_HONOUR: translate(
            "BridgeHints", "Lead an honour for a finesse against the next player."
        ),
        Tactic.SET_UP: translate(
            "BridgeHints", "Give up a trick in this suit, to set up its long cards."
        ),
        Tactic.LEAD_TO_RUFF: translate(
            "BridgeHints", "Your other hand has none of this suit, and can ruff it."
        ),
        Tactic.SECOND_LOW: translate(
            "BridgeHints", "Second hand plays low: your side also plays last."
        ),
        Tactic.COVER: translate(
            "BridgeHints", "Cover an honour with an honour, to promote your side's lower cards."
        ),
        Tactic.THIRD_HIGH: translate(
            "BridgeHints", "Third hand plays high, and no higher than is needed."
        ),
        Tactic.FINESSE: translate(
            "BridgeHints", "Finesse: play the defender before you for the missing high card."
        ),
        Tactic.WIN: translate("BridgeHints", "Go for the trick with the lowest card that will do."),
        Tactic.TAKE: translate("BridgeHints", "Take the trick now."),
        Tactic.OVERTAKE: translate("BridgeHints", "Overtake, so that this hand can have the lead."),
        Tactic.KEEP_HIGHER: translate(
            "BridgeHints", "Beat the best card so far, and keep your higher one for later."
        ),
        Tactic.DUCK: translate(
            "BridgeHints", "Hold up: let this trick go, and keep your high card."
        ),
        Tactic.PARTNER_WINS: translate("BridgeHints", "Your side is winning the trick already."),
        Tactic.CANNOT_WIN: translate("BridgeHints", "You cannot win the trick, so play low."),
        Tactic.RUFF: translate("BridgeHints", "You have none of the suit led, so you can ruff."),
        Tactic.DISCARD: translate(
            "BridgeHints", "Throw the card that you are least likely to need."
        ),
        Tactic.ENCOURAGE: translate(
            "BridgeHints", "A high spot card asks partner to go on with the suit."
        ),
        Tactic.DISCOURAGE: translate(
            "BridgeHints", "Your lowest card does not encourage partner to go on with the suit."
        ),
        Tactic.EVEN_COUNT: translate(
            "BridgeHints", "High and then low shows partner an even number of the suit."
        ),
        Tactic.ODD_COUNT: translate(
            "BridgeHints", "Your lowest card first shows partner an odd number of the suit."
        ),
    }[tactic]
