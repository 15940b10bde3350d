"""The blackjack table, the cards hidden behind it, and the bookkeeping of each event."""

from dataclasses import dataclass, field, replace
from typing import TypeVar, assert_never

from cardtable.engine.blackjack import events as e
from cardtable.engine.blackjack.events import Move, Phase
from cardtable.engine.blackjack.hand import Hand
from cardtable.engine.blackjack.rules import BANKROLL, SMALLEST_BET, Rules
from cardtable.engine.cards import Card, Piece

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Seat:
    chips: int = BANKROLL  # not counting any that are at stake
    wager: int = 0  # on the spot, waiting for the deal
    last_bet: int = 0
    hands: tuple[Hand, ...] = ()
    insurance: int = 0  # at stake until it is settled
    insurance_net: int = 0

    @property
    def net(self) -> int:
        return self.insurance_net + sum(hand.net for hand in self.hands)

    @property
    def is_broke(self) -> bool:
        return self.chips + self.wager < SMALLEST_BET


@dataclass(frozen=True, slots=True)
class Table:
    """All that the players can see."""

    rules: Rules = field(default_factory=Rules)
    seats: tuple[Seat, ...] = (Seat(),)
    dealer: Hand = field(default_factory=Hand)
    phase: Phase = Phase.BETTING
    turn: int | None = None
    hand_in_play: int = 0
    round: int = 0
    in_shoe: int = 0
    in_tray: int = 0

    @property
    def between_rounds(self) -> bool:
        return self.phase in (Phase.BETTING, Phase.SETTLED)

    @property
    def hands(self) -> list[Hand]:
        return [hand for seat in self.seats for hand in seat.hands]


@dataclass(frozen=True, slots=True)
class State:
    table: Table = field(default_factory=Table)
    shoe: tuple[Card, ...] = ()
    behind_cut_card: int = 0
    tray: tuple[Card, ...] = ()
    hole: Card | None = None
    next_token: int = 0

    @property
    def top_card(self) -> Card:
        return self.shoe[-self.table.in_shoe]


def stacked(rules: Rules, cards: tuple[Card, ...], bankroll: int) -> State:
    """One seat, and a shoe that gives these cards in this order."""
    return State(Table(rules, (Seat(bankroll),), in_shoe=len(cards)), cards)


def view(state: State) -> Table:
    return state.table


def view_event(event: e.Event) -> e.Event:
    match event:
        case e.Shuffled():
            return replace(event, seed="", cards=())
        case e.Dealt(face_up=False):
            return replace(event, card=None)
    return event


def evolve(state: State, event: e.Event) -> State:
    table = _evolve_table(state.table, event, state.next_token)
    match event:
        case e.Opened():
            return State(table, next_token=state.next_token)
        case e.Shuffled(_, cards, behind_cut_card):
            state = replace(state, shoe=cards, behind_cut_card=behind_cut_card, tray=())
        case e.Burnt():
            state = replace(state, tray=(*state.tray, state.top_card))
        case e.Cleared():
            played = (c for hand in (*state.table.hands, state.table.dealer) for c in hand.cards)
            state = replace(state, tray=(*state.tray, *played))
        case e.Dealt(_, _, card, face_up):
            hole = state.hole if face_up else card
            state = replace(state, hole=hole, next_token=state.next_token + 1)
        case e.HoleTurned():
            state = replace(state, hole=None)
    return replace(state, table=table)


def _evolve_table(table: Table, event: e.Event, token: int) -> Table:
    match event:
        case e.Opened(bankroll):
            return Table(table.rules, (Seat(bankroll),) * len(table.seats))
        case e.Shuffled(_, cards):
            return replace(table, in_shoe=len(cards), in_tray=0)
        case e.Burnt():
            return replace(table, in_shoe=table.in_shoe - 1, in_tray=table.in_tray + 1)
        case e.Cleared():
            played = sum(len(hand.pieces) for hand in (*table.hands, table.dealer))
            seats = tuple(Seat(seat.chips, seat.wager, seat.last_bet) for seat in table.seats)
            in_tray = table.in_tray + played
            return replace(table, seats=seats, dealer=Hand(), phase=Phase.BETTING, in_tray=in_tray)
        case e.Began(number):
            seats = tuple(
                Seat(seat.chips, 0, seat.wager, (Hand(bet=seat.wager),)) if seat.wager else seat
                for seat in table.seats
            )
            return replace(table, seats=seats, phase=Phase.DEALING, round=number)
        case e.Dealt(index, place, card, face_up):
            piece = Piece(token, card if face_up else None)
            table = replace(table, in_shoe=table.in_shoe - 1)
            if index is None:
                return replace(table, dealer=_with_piece(table.dealer, piece))
            seat = table.seats[index]
            seat = replace(
                seat, hands=_put(seat.hands, place, _with_piece(seat.hands[place], piece))
            )
            return replace(table, seats=_put(table.seats, index, seat))
        case e.Peeked():
            return table
        case e.HoleTurned(card):
            up, hole = table.dealer.pieces
            return replace(table, dealer=Hand((up, Piece(hole.token, card))))
        case e.Turn(phase, index, place):
            return replace(table, phase=phase, turn=index, hand_in_play=place)
        case e.Rebought() | e.Wagered() | e.Chose() | e.InsuranceSettled() | e.Settled():
            seat = _evolve_seat(table.seats[event.seat], event)
            return replace(table, seats=_put(table.seats, event.seat, seat))
    assert_never(event)


def _evolve_seat(
    seat: Seat, event: e.Rebought | e.Wagered | e.Chose | e.InsuranceSettled | e.Settled
) -> Seat:
    match event:
        case e.Rebought(_, bankroll):
            return Seat(bankroll)
        case e.Wagered(_, amount):
            return replace(seat, chips=seat.chips + seat.wager - amount, wager=amount)
        case e.Chose(_, place, move, stake):
            return replace(
                seat,
                chips=seat.chips - stake,
                insurance=stake if move is Move.INSURE else seat.insurance,
                hands=_put(seat.hands, place, *_after(seat.hands[place], move, stake)),
            )
        case e.InsuranceSettled(_, net):
            chips = seat.chips + seat.insurance + net
            return replace(seat, chips=chips, insurance=0, insurance_net=net)
        case e.Settled(_, place, outcome, net):
            hand = replace(seat.hands[place], outcome=outcome, net=net)
            return replace(
                seat, chips=seat.chips + hand.bet + net, hands=_put(seat.hands, place, hand)
            )
    assert_never(event)


def _after(hand: Hand, move: Move, stake: int) -> list[Hand]:
    match move:
        case Move.STAND:
            return [replace(hand, stood=True)]
        case Move.DOUBLE:
            return [replace(hand, doubled=True, bet=hand.bet + stake)]
        case Move.SURRENDER:
            return [replace(hand, surrendered=True)]
        case Move.SPLIT:
            return [Hand((piece,), stake, from_split=True) for piece in hand.pieces]
    return [hand]


def _with_piece(hand: Hand, piece: Piece) -> Hand:
    return replace(hand, pieces=(*hand.pieces, piece))


def _put(items: tuple[T, ...], place: int, *new: T) -> tuple[T, ...]:
    return (*items[:place], *new, *items[place + 1 :])
