"""The hints of 掼蛋 in words."""

from cardtable.engine.guandan.players.hints import Advice, HintReason
from cardtable.wording.cards import card_count, in_symbols
from cardtable.wording.guandan_plays import shape_text
from cardtable.wording.hands import labelled
from cardtable.wording.language import translate


def hint_text(advice: Advice) -> str:
    play = in_symbols(advice.gift) if advice.gift else shape_text(advice.shape)
    details = {
        "other": shape_text(advice.other),
        "cards": card_count(advice.number),
        "count": advice.number,
    }
    return labelled(play, _reasons()[advice.why].format(**details))


def _reasons() -> dict[HintReason, str]:
    return {
        HintReason.PAYS: translate(
            "Guandan", "you must pay your highest card, other than a wild one."
        ),
        HintReason.RETURNS: translate(
            "Guandan", "of the cards you may return, you will miss it least."
        ),
        HintReason.GOES_OUT: translate("Guandan", "it empties your hand."),
        HintReason.SURE: translate("Guandan", "no opponent can take the lead before you are out."),
        HintReason.ONE_PLAY_LEFT: translate(
            "Guandan", "the rest of your hand is one play ({other})."
        ),
        HintReason.IS_TOP: translate(
            "Guandan", "no opponent can have a higher one, so only a bomb takes the lead from you."
        ),
        HintReason.CANNOT_BEAT: translate("Guandan", "nothing in your hand beats it."),
        HintReason.PARTNER_IS_AHEAD: translate(
            "Guandan", "that is your partner’s play. Let it stand."
        ),
        HintReason.DECLINES_RIDE: translate(
            "Guandan",
            "you could follow your partner ({other}), but it is better that they keep the lead.",
        ),
        HintReason.TAKES_PARTNERS_LEAD: translate(
            "Guandan", "your partner is out. If nobody beats that play, the lead comes to you."
        ),
        HintReason.SAVES_BOMB: translate(
            "Guandan", "you would have to bomb it, and a bomb is worth more later."
        ),
        HintReason.SAVES_WILD: translate(
            "Guandan", "beating it would cost a wild card or a bomb. Keep those for later."
        ),
        HintReason.KEEPS_WHOLE: translate(
            "Guandan", "beating it would break up a play of yours ({other})."
        ),
        HintReason.LEAVES_TO_PARTNER: translate(
            "Guandan", "your partner has yet to answer, so you can keep yours ({other})."
        ),
        HintReason.KEEPS_FOR_LATER: translate(
            "Guandan", "your answer ({other}) is worth more later."
        ),
        HintReason.FEEDS_PARTNER: translate(
            "Guandan", "your partner has {cards} left, and may go out on it."
        ),
        HintReason.DENIES_EXIT: translate(
            "Guandan", "an opponent has {cards} left, and cannot go out on this."
        ),
        HintReason.REGAINS_LEAD: translate(
            "Guandan", "lead the lower one, and your higher one ({other}) may win the lead back."
        ),
        HintReason.RETURNS_PARTNERS_KIND: translate(
            "Guandan", "your partner last led this kind of play, and may have more."
        ),
        HintReason.SHEDS_MANY: translate("Guandan", "it sheds {cards} at once."),
        HintReason.SHEDS_WEAK: translate(
            "Guandan", "it will seldom win a lead, so be rid of it while the lead is yours."
        ),
        HintReason.LEAVES_PLAYS: translate(
            "Guandan", "the rest of your hand then makes {count} plays."
        ),
        HintReason.SPLITS_TO_LEAD: translate(
            "Guandan", "it splits a play ({other}), but your other leads look worse."
        ),
        HintReason.SHIELDS_PARTNER: translate(
            "Guandan",
            "the next opponent has {cards} left, and might go out on your partner’s play.",
        ),
        HintReason.RIDES: translate(
            "Guandan", "it sheds low cards on your partner’s play, at little cost."
        ),
        HintReason.BLOCKS: translate(
            "Guandan", "an opponent has {cards} left, so play high to make going out hard."
        ),
        HintReason.STOPS_OPPONENT: translate(
            "Guandan", "that opponent has only {cards} left, and must not keep the lead."
        ),
        HintReason.STOPS_PARTNERS_LEAD: translate(
            "Guandan", "that opponent is out. If the play stands, their partner gets the lead."
        ),
        HintReason.LEADS_FOR_PARTNER: translate(
            "Guandan", "your partner has only {cards} left. Take the lead, to help them out."
        ),
        HintReason.BOMBS_TO_FINISH: translate(
            "Guandan", "you then have only {count} plays left, so the lead is worth a bomb."
        ),
        HintReason.HAS_MORE_BOMBS: translate(
            "Guandan", "it fights for the lead, and you still have a bomb in reserve ({other})."
        ),
        HintReason.BOMBS_FOR_LEAD: translate(
            "Guandan", "you need the lead to shed your low cards, and a bomb may win it."
        ),
        HintReason.FITS: translate("Guandan", "it sheds cards without breaking up a better play."),
        HintReason.SPLITS_TO_ANSWER: translate(
            "Guandan", "it is worth splitting a play ({other}) to deny the other side a cheap lead."
        ),
        HintReason.CONTESTS: translate(
            "Guandan", "it takes the lead, or makes the other side pay for it."
        ),
    }
