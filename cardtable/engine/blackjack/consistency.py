"""Whether recorded events agree with one another.

It never asks what the dealer should have done, so a corrected rule does not spoil an old save.
"""

from typing import assert_never

from cardtable.engine.blackjack import events as e
from cardtable.engine.blackjack.events import Phase
from cardtable.engine.blackjack.game import shoe_order, winnings
from cardtable.engine.blackjack.hand import Hand
from cardtable.engine.blackjack.legal import obstacle, stake
from cardtable.engine.blackjack.refusals import BlackjackReason
from cardtable.engine.blackjack.rules import BET_STEP, PLACES, SMALLEST_BET, SPOTS, Strategy
from cardtable.engine.blackjack.state import State
from cardtable.engine.blackjack.table import Seat, Table
from cardtable.engine.cards import DECK
from cardtable.engine.refusal import Reason, Refusal, require
from cardtable.engine.shuffle import Chance, fingerprint

_CARD, _PACK, _CHIPS = Reason.WRONG_CARD, Reason.WRONG_PACK, BlackjackReason.WRONG_CHIPS
_TURN, _SEED = Reason.WRONG_TURN, Reason.WRONG_SEED


def check(state: State, previous: e.Event | None, event: e.Event | None, seed: str) -> None:
    """Refuse an event that cannot follow. None is the end of a step, where play may go on."""
    table = state.table
    match event:
        case None:
            _check_rest(state, previous)
        case e.Dealt() | e.Shuffled() | e.Refilled() | e.Burnt() | e.ShoeEnded() | e.HoleTurned():
            _check_cards(state, event, seed)
        case e.Turn():
            _check_turn(state, event)
        case e.Chose() | e.Settled() | e.Wagered() | e.InsuranceSettled() | e.Rebought():
            _check_chips(table, event)
        case e.SpotsTaken(index, count):
            seat = _seat(table, index)
            require(table.phase is Phase.BETTING and index == table.user, _TURN)
            require(_is_company(tuple(each.strategy for each in table.seats), count), _TURN)
            require(seat.wager * count <= seat.funds, _CHIPS)
        case e.Cleared():
            require(table.phase is Phase.SETTLED, _TURN)
        case e.Began(number):
            require(table.phase is Phase.BETTING and number == table.round + 1, _TURN)
            require(not table.shoe.has_ended, _TURN)
            require(all(seat.wager for seat in table.seats), _CHIPS)
        case e.Peeked():
            require(state.hole, _TURN)
        case e.Opened():
            pass
        case e.TableChanged(_, strategies):
            spots = table.seats[table.user].spots
            require(table.phase is Phase.BETTING and _is_company(strategies, spots), _TURN)
        case e.Resumed(_, seats):
            company = tuple(seat[0] for seat in seats)
            require(state == State() and _is_company(company, event.spots), _TURN)
            require(all(_is_bet(wager) and _is_bet(last) for *_, wager, last in seats), _CHIPS)
        case _:
            assert_never(event)
    if isinstance(previous, e.Opened | e.TableChanged | e.Resumed):
        require(isinstance(event, e.Shuffled | e.ShoeEnded), _TURN)


def _check_rest(state: State, last: e.Event | None) -> None:
    table = state.table
    waits_for_user = isinstance(last, e.Turn) and last.seat == table.user
    require(last and (table.between_rounds or waits_for_user), _TURN)
    on_table = sum(len(hand.pieces) for hand in (*table.hands, table.dealer))
    require(table.shoe.left + len(state.tray) + on_table == len(DECK) * table.rules.decks, _PACK)


def _check_cards(
    state: State,
    event: e.Dealt | e.Shuffled | e.Refilled | e.Burnt | e.ShoeEnded | e.HoleTurned,
    game_seed: str,
) -> None:
    table = state.table

    def shoe_seed(number: int) -> str:
        return Chance(game_seed, "game", number).seed()

    match event:
        case e.Dealt(seat, place, card, face_up):
            require(not table.between_rounds, _TURN)
            if seat is None:
                is_hole = table.rules.hole_card and len(table.dealer.pieces) == 1
                require(face_up != is_hole and not state.hole and not place, _TURN)
            else:
                require(face_up and not _hand(table, seat, place).outcome, _TURN)
            require(table.shoe.left and card == state.top_card, _CARD)
        case e.HoleTurned(card):
            require(card == state.hole, _CARD)
        case e.Burnt():
            require(table.phase is Phase.BETTING and table.shoe.left, _TURN)
        case e.Refilled(cards):
            require(not table.between_rounds and not table.shoe.left, _TURN)
            require(sorted(cards) == sorted(state.tray), _PACK)
        case e.Shuffled(number, promise, seed, cards, behind_cut_card):
            require(table.phase is Phase.BETTING, _TURN)
            require(sorted(cards) == sorted(DECK * table.rules.decks), _PACK)
            require(0 < behind_cut_card < len(cards), _PACK)
            require(seed == shoe_seed(number) and promise == fingerprint(seed), _SEED)
            require(cards == shoe_order(seed, table.rules.decks), _SEED)
        case e.ShoeEnded(seed, promise):
            require(state.seed and not table.shoe.has_ended, _TURN)
            following = (fingerprint(shoe_seed(number)) for number in (table.shoe.number + 1, 1))
            require(seed == state.seed and promise in following, _SEED)


def _check_turn(state: State, turn: e.Turn) -> None:
    table = state.table
    require(not table.between_rounds and table.dealer.pieces, _TURN)
    require(all(hand.pieces for hand in table.hands), _TURN)
    if turn.phase is Phase.SETTLED:
        require(turn.seat is None and not state.hole, _TURN)
        require(all(hand.outcome for hand in table.hands), _CHIPS)
        require(not any(seat.insurance for seat in table.seats), _CHIPS)
    elif turn.seat is None:
        require(turn.phase is Phase.DEALING, _TURN)
    else:
        hand = _hand(table, turn.seat, turn.hand)
        require(len(table.dealer.cards) == 1 and bool(state.hole) == table.rules.hole_card, _TURN)
        require(not any(other.outcome for other in table.hands), _TURN)
        require(
            len(hand.pieces) >= 2 and not (hand.stood or hand.doubled or hand.surrendered), _TURN
        )
        if turn.phase is Phase.INSURANCE:
            require(table.dealer.cards[0].rank == "A" and not turn.hand, _TURN)
            require(not table.seats[turn.seat].insurance, _TURN)
        else:
            require(turn.phase is Phase.PLAYING and hand.total < 21, _TURN)


def _check_chips(
    table: Table, event: e.Chose | e.Settled | e.Wagered | e.InsuranceSettled | e.Rebought
) -> None:
    seat = _seat(table, event.seat)
    match event:
        case e.Chose(index, place, move, staked):
            require((index, place) == (table.turn, table.hand_in_play), _TURN)
            if reason := obstacle(table, move):  # the save's own house rules forbid it
                raise Refusal(reason)
            require(staked == stake(table, move), _CHIPS)
        case e.Settled(index, place, outcome, net):
            hand = _hand(table, index, place)
            require(table.phase is Phase.DEALING and not hand.outcome, _TURN)
            require(net == winnings(outcome, hand, table.rules), _CHIPS)
        case e.Wagered(_, amount):
            require(table.phase is Phase.BETTING, _TURN)
            require(_is_bet(amount) and amount * seat.spots <= seat.funds, _CHIPS)
        case e.InsuranceSettled(_, net):
            require(seat.insurance and net in (2 * seat.insurance, -seat.insurance), _CHIPS)
        case e.Rebought():
            require(table.phase is Phase.BETTING, _TURN)


def _seat(table: Table, seat: int) -> Seat:
    require(seat < len(table.seats), _TURN)
    return table.seats[seat]


def _hand(table: Table, seat: int, place: int) -> Hand:
    hands = _seat(table, seat).hands
    require(place < len(hands), _TURN)
    return hands[place]


def _is_company(strategies: tuple[Strategy | None, ...], spots: int) -> bool:
    return strategies.count(None) == 1 and spots in SPOTS and len(strategies) - 1 + spots <= PLACES


def _is_bet(amount: int) -> bool:
    return not amount or (amount >= SMALLEST_BET and not amount % BET_STEP)
