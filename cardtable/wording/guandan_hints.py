"""The hints of 掼蛋 in words."""

from cardtable.engine.guandan.players.hints import Advice, Why
from cardtable.wording.cards import card_count, in_symbols
from cardtable.wording.guandan_advice import shape_text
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


def _reasons() -> dict[Why, str]:
    return {
        Why.PAYS: translate("Guandan", "you must pay your highest card, other than a wild one."),
        Why.RETURNS: translate("Guandan", "of the cards you may return, you will miss it least."),
        Why.GOES_OUT: translate("Guandan", "it empties your hand."),
        Why.SURE: translate("Guandan", "no opponent can take the lead before you are out."),
        Why.ONE_PLAY_LEFT: translate("Guandan", "the rest of your hand is one play ({other})."),
        Why.IS_TOP: translate(
            "Guandan", "no opponent can have a higher one, so only a bomb takes the lead from you."
        ),
        Why.CANNOT_BEAT: translate("Guandan", "nothing in your hand beats it."),
        Why.PARTNER_IS_AHEAD: translate("Guandan", "that is your partner’s play. Let it stand."),
        Why.DECLINES_RIDE: translate(
            "Guandan",
            "you could follow your partner ({other}), but it is better that they keep the lead.",
        ),
        Why.TAKES_PARTNERS_LEAD: translate(
            "Guandan", "your partner is out. If nobody beats that play, the lead comes to you."
        ),
        Why.SAVES_BOMB: translate(
            "Guandan", "you would have to bomb it, and a bomb is worth more later."
        ),
        Why.SAVES_WILD: translate(
            "Guandan", "beating it would cost a wild card or a bomb. Keep those for later."
        ),
        Why.KEEPS_WHOLE: translate(
            "Guandan", "beating it would break up a play of yours ({other})."
        ),
        Why.LEAVES_TO_PARTNER: translate(
            "Guandan", "your partner has yet to answer, so you can keep yours ({other})."
        ),
        Why.KEEPS_FOR_LATER: translate("Guandan", "your answer ({other}) is worth more later."),
        Why.FEEDS_PARTNER: translate(
            "Guandan", "your partner has {cards} left, and may go out on it."
        ),
        Why.DENIES_EXIT: translate(
            "Guandan", "an opponent has {cards} left, and cannot go out on this."
        ),
        Why.REGAINS_LEAD: translate(
            "Guandan", "lead the lower one, and your higher one ({other}) may win the lead back."
        ),
        Why.RETURNS_PARTNERS_KIND: translate(
            "Guandan", "your partner last led this kind of play, and may have more."
        ),
        Why.SHEDS_MANY: translate("Guandan", "it sheds {cards} at once."),
        Why.SHEDS_WEAK: translate(
            "Guandan", "it will seldom win a lead, so be rid of it while the lead is yours."
        ),
        Why.LEAVES_PLAYS: translate("Guandan", "the rest of your hand then makes {count} plays."),
        Why.SPLITS_TO_LEAD: translate(
            "Guandan", "it splits a play ({other}), but your other leads look worse."
        ),
        Why.SHIELDS_PARTNER: translate(
            "Guandan",
            "the next opponent has {cards} left, and might go out on your partner’s play.",
        ),
        Why.RIDES: translate(
            "Guandan", "it sheds low cards on your partner’s play, at little cost."
        ),
        Why.BLOCKS: translate(
            "Guandan", "an opponent has {cards} left, so play high to make going out hard."
        ),
        Why.STOPS_OPPONENT: translate(
            "Guandan", "that opponent has only {cards} left, and must not keep the lead."
        ),
        Why.STOPS_PARTNERS_LEAD: translate(
            "Guandan", "that opponent is out. If the play stands, their partner gets the lead."
        ),
        Why.LEADS_FOR_PARTNER: translate(
            "Guandan", "your partner has only {cards} left. Take the lead, to help them out."
        ),
        Why.BOMBS_TO_FINISH: translate(
            "Guandan", "you then have only {count} plays left, so the lead is worth a bomb."
        ),
        Why.HAS_MORE_BOMBS: translate(
            "Guandan", "it fights for the lead, and you still have a bomb in reserve ({other})."
        ),
        Why.BOMBS_FOR_LEAD: translate(
            "Guandan", "you need the lead to shed your low cards, and a bomb may win it."
        ),
        Why.FITS: translate("Guandan", "it sheds cards without breaking up a better play."),
        Why.SPLITS_TO_ANSWER: translate(
            "Guandan", "it is worth splitting a play ({other}) to deny the other side a cheap lead."
        ),
        Why.CONTESTS: translate(
            "Guandan", "it takes the lead, or makes the other side pay for it."
        ),
    }
