"""The rules of Hearts that a move breaks, and why a position is impossible, in words."""

from cardtable.engine.hearts.inference import PositionReason
from cardtable.engine.hearts.rules import HeartsReason
from cardtable.wording.language import translate
from cardtable.wording.refusals import reason_text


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
        PositionReason.GAME_OVER: translate(
            "Hearts", "The game is over: one of the “totals” has reached {target}."
        ),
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
