"""Which actions are allowed, and why the others are not. Needs only the visible table."""

from cardtable.engine.blackjack.events import (
    Action,
    AutoMove,
    Bet,
    Deal,
    Move,
    Phase,
    PlayHands,
    Rebuy,
    StartOver,
)
from cardtable.engine.blackjack.hand import Hand
from cardtable.engine.blackjack.refusals import BlackjackReason
from cardtable.engine.blackjack.rules import BET_STEP, PLACES, SMALLEST_BET, SPOTS, Doubling, Rules
from cardtable.engine.blackjack.table import Seat, Table

INSURANCE_MOVES = (Move.INSURE, Move.DECLINE)
_LOWEST_DOUBLE = {Doubling.NINE_TO_ELEVEN: 9, Doubling.TEN_TO_ELEVEN: 10}


def legal_moves(table: Table) -> list[Move]:
    return [move for move in Move if obstacle(table, move) is None]


def allowed_moves(rules: Rules, hand: Hand) -> tuple[Move, ...]:
    """Return what the rules let a seat's only hand do, given the chips."""
    plays = (move for move in Move if move not in INSURANCE_MOVES)
    return tuple(move for move in plays if _rule_against(rules, hand, 1, move) is None)


def obstacle(table: Table, action: Action) -> BlackjackReason | None:
    if isinstance(action, Move | AutoMove):
        return _move_obstacle(table, action if isinstance(action, Move) else action.move)
    if not table.between_rounds:
        return None if isinstance(action, StartOver) else BlackjackReason.ROUND_IN_PLAY
    user = table.seats[table.user]
    match action:
        case Bet(amount):
            return _bet_obstacle(table, amount)
        case PlayHands(count) if count not in SPOTS or count + len(table.computers) > PLACES:
            return BlackjackReason.NO_FREE_PLACE
        case Rebuy() if not table.is_user_broke:
            return BlackjackReason.NOT_BROKE
        case Deal() if not next_bet(user):
            return BlackjackReason.NOT_ENOUGH_CHIPS if user.last_bet else BlackjackReason.NO_BET
        case Deal() if next_bet(user) < table.stakes.lowest:
            return BlackjackReason.UNDER_THE_LIMIT
        case Deal() if next_bet(user) > table.stakes.nearest(next_bet(user)):
            return BlackjackReason.OVER_THE_LIMIT
    return None


def next_bet(seat: Seat) -> int:
    """Return what the seat plays each hand for if the cards are dealt now."""
    return seat.wager or (seat.last_bet if seat.last_bet * seat.spots <= seat.chips else 0)


def stake(table: Table, move: Move) -> int:
    """Return the further chips that a move needs. Insurance is for all of a seat's hands."""
    if move is Move.INSURE:
        return table.hand.bet // 2 * table.seats[table.turn or 0].spots
    return table.hand.bet if move in (Move.DOUBLE, Move.SPLIT) else 0


def _bet_obstacle(table: Table, amount: int) -> BlackjackReason | None:
    """Return why a bet is refused. It may be under the minimum while it is being built."""
    seat = table.seats[table.user]
    if amount and amount < SMALLEST_BET:
        return BlackjackReason.BET_TOO_SMALL
    if amount % BET_STEP:
        return BlackjackReason.BET_TOO_FINE
    if amount > table.stakes.nearest(amount):
        return BlackjackReason.OVER_THE_LIMIT
    return BlackjackReason.NOT_ENOUGH_CHIPS if amount * seat.spots > seat.funds else None


def _move_obstacle(table: Table, move: Move) -> BlackjackReason | None:
    if table.turn is None:
        return BlackjackReason.NO_HAND_IN_PLAY
    asked = table.phase is Phase.INSURANCE
    if asked != (move in INSURANCE_MOVES):
        return BlackjackReason.INSURANCE_FIRST if asked else BlackjackReason.NO_INSURANCE_OFFERED
    seat = table.seats[table.turn]
    hand = seat.hands[table.hand_in_play]
    reason = _rule_against(table.rules, hand, seat.hands_on(hand.spot), move)
    if reason is None and stake(table, move) > seat.chips:
        return BlackjackReason.NOT_ENOUGH_CHIPS
    return reason


def _rule_against(rules: Rules, hand: Hand, hands: int, move: Move) -> BlackjackReason | None:
    match move:
        case Move.HIT | Move.DOUBLE | Move.SURRENDER if hand.total >= 21:
            return BlackjackReason.HAND_AT_21
        case Move.HIT | Move.DOUBLE if hand.is_split_ace:
            return BlackjackReason.SPLIT_ACE
        case Move.SURRENDER if not rules.surrender:
            return BlackjackReason.NO_SURRENDER
        case Move.DOUBLE | Move.SURRENDER if len(hand.pieces) != 2:
            return BlackjackReason.FIRST_TWO_CARDS_ONLY
        case Move.SURRENDER if hand.from_split:
            return BlackjackReason.NOT_AFTER_SPLIT
        case Move.DOUBLE if hand.from_split and not rules.double_after_split:
            return BlackjackReason.NOT_AFTER_SPLIT
        case Move.DOUBLE if rules.doubling is not Doubling.ANY:
            if not _LOWEST_DOUBLE[rules.doubling] <= hand.total <= 11:
                return BlackjackReason.DOUBLE_TOTAL
        case Move.SPLIT if not hand.is_pair:
            return BlackjackReason.NOT_A_PAIR
        case Move.SPLIT if hands >= rules.max_hands:
            return BlackjackReason.TOO_MANY_HANDS
        case Move.SPLIT if hand.is_split_ace and not rules.resplit_aces:
            return BlackjackReason.SPLIT_ACE
    return None
