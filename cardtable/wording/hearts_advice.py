"""The rules of play, impossible positions and the hints of Hearts, in words."""

from cardtable.engine.hearts.inference import PositionReason
from cardtable.engine.hearts.players.hints import Hint, Motive
from cardtable.engine.hearts.rules import HeartsReason
from cardtable.wording.cards import in_symbols, suit_name
from cardtable.wording.language import translate
from cardtable.wording.refusals import reason_text


def hint_text(hint: Hint) -> str:
    if len(hint.cards) > 1:
        sentence = translate("Hearts", "Pass {cards}: {reason}")
    else:
        sentence = translate("Hearts", "Play {cards}: {reason}")
    reason = _motive_text(hint.reason).format(
        suit=suit_name(hint.suit).lower(), percent=min(5 * round(20 * hint.share), 95)
    )
    return sentence.format(cards=" ".join(map(in_symbols, hint.cards)), reason=reason)


def _motive_text(motive: Motive) -> str:
    return {
        Motive.ONLY_CARD: translate("Hearts", "it is the only card that you may play."),
        Motive.NO_POINTS_LEFT: translate("Hearts", "no points are left, so any card will do."),
        Motive.SHOOT_MOON: translate(
            "Hearts", "you have about {percent} chances in 100 of shooting the moon."
        ),
        Motive.STOP_MOON: translate(
            "Hearts", "taking these points stops anyone from shooting the moon."
        ),
        Motive.PASS_SPADES: translate(
            "Hearts", "a high spade could cost you the queen's 13 points."
        ),
        Motive.PASS_HIGH: translate("Hearts", "high cards win tricks that you do not want."),
        Motive.EMPTY_SUIT: translate(
            "Hearts", "with no {suit} left, you can discard when they are led."
        ),
        Motive.GIVE_QUEEN: translate("Hearts", "her 13 points go to someone else."),
        Motive.SHED_SPADE: translate("Hearts", "kept, it could catch the queen of spades."),
        Motive.GIVE_HEART: translate(
            "Hearts", "you cannot follow suit, so someone else takes this heart."
        ),
        Motive.SHED_HIGH: translate(
            "Hearts", "you cannot follow suit, so lose a high card safely."
        ),
        Motive.TAKE_JACK: translate(
            "Hearts", "it wins the jack of diamonds, which takes off 10 points."
        ),
        Motive.DUCK: translate("Hearts", "it stays under, so you cannot take this trick."),
        Motive.WIN_CLEAN: translate("Hearts", "you play last, and this trick has no points."),
        Motive.FIRST_TRICK: translate(
            "Hearts", "the first trick is a safe time for your highest club."
        ),
        Motive.CANNOT_DUCK: translate(
            "Hearts", "you cannot stay under, and this card should cost the least."
        ),
        Motive.DRAW_QUEEN: translate(
            "Hearts", "it helps to force out the queen of spades, and cannot catch her."
        ),
        Motive.LOSE_LEAD: translate(
            "Hearts", "no one has a lower card of this suit, so you will lose the lead."
        ),
        Motive.SHORTEN_SUIT: translate(
            "Hearts", "run out of {suit} early, and you can discard later."
        ),
        Motive.BEST_ON_AVERAGE: translate(
            "Hearts", "this did best over many ways that the hidden cards could lie."
        ),
    }[motive]


@reason_text.register
def _rule_text(reason: HeartsReason) -> str:
    return {
        HeartsReason.TWO_OF_CLUBS_LEADS: translate(
            "Hearts", "The two of clubs must lead the first trick."
        ),
        HeartsReason.NO_POINTS_ON_FIRST_TRICK: translate(
            "Hearts", "Hearts and the queen of spades may not be played on the first trick."
        ),
        HeartsReason.HEARTS_NOT_BROKEN: translate(
            "Hearts", "Hearts may not be led until a heart or the queen of spades has been played."
        ),
        HeartsReason.PASS_THREE: translate("Hearts", "Pass exactly three cards."),
    }[reason]


@reason_text.register
def _position_text(reason: PositionReason) -> str:
    return {
        PositionReason.WRONG_COUNT: translate(
            "Hearts", "“{field}” must have {needed} cards here, not {count}."
        ),
        PositionReason.PASSED_NOT_DEALT: translate(
            "Hearts", "{card} was passed, but was not dealt to this seat."
        ),
        PositionReason.RECEIVED_BUT_DEALT: translate(
            "Hearts", "{card} was received, but was dealt to this seat."
        ),
        PositionReason.PLAY_BEFORE_PASS: translate(
            "Hearts", "There can be no leader and no plays before the pass."
        ),
        PositionReason.NO_LEADER: translate(
            "Hearts", "No pass is due, so “leader” must be the seat with the two of clubs."
        ),
        PositionReason.HAND_OVER: translate("Hearts", "The hand is over."),
        PositionReason.OUT_OF_TURN: translate(
            "Hearts", "It is the turn of seat {due}, not of seat {seat}."
        ),
        PositionReason.ILLEGAL_PLAY: translate(
            "Hearts", "Play {number}, {card} by seat {seat}, breaks a rule. {cause}"
        ),
        PositionReason.HELD_ELSEWHERE: translate(
            "Hearts", "Play {number} is {card} by seat {seat}, but another seat holds that card."
        ),
        PositionReason.SHOWN_OUT: translate(
            "Hearts",
            "Play {number} is {card} by seat {seat}, whose earlier play showed that it has "
            "no such card.",
        ),
        PositionReason.NO_DEAL_FITS: translate(
            "Hearts",
            "No deal fits these plays: the other seats cannot hold the cards that are left.",
        ),
    }[reason]
