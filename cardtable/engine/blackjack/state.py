"""The cards hidden behind the table, and the bookkeeping of each event."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import reduce
from typing import NamedTuple, TypeVar, assert_never

from cardtable.engine.blackjack import events as e
from cardtable.engine.blackjack.events import Move, Phase
from cardtable.engine.blackjack.hand import Hand, points
from cardtable.engine.blackjack.position import Counts, full_shoe
from cardtable.engine.blackjack.rules import Rules
from cardtable.engine.blackjack.table import Seat, Shoe, Table
from cardtable.engine.cards import Card, Piece

T = TypeVar("T")


class State(NamedTuple):
    table: Table = Table()
    seed: str = ""  # of the shoe
    cards: tuple[Card, ...] = ()  # the shoe as it was filled
    tray: tuple[Card, ...] = ()
    hole: Card | None = None
    next_token: int = 0

    @property
    def top_card(self) -> Card:
        return self.cards[-self.table.shoe.left]


def stacked(rules: Rules, cards: tuple[Card, ...], bankroll: int) -> State:
    """The user alone, and a shoe that gives these cards in this order."""
    shoe = Shoe(left=len(cards), unseen=full_shoe(rules.decks))
    return State(Table(rules, (Seat(chips=bankroll),), shoe=shoe), cards=cards)


def without(counts: Counts, cards: Iterable[Card]) -> Counts:
    left = list(counts)
    for card in cards:
        left[points(card) - 1] -= 1
    return tuple(left)


def first_hands(seat: Seat) -> tuple[Hand, ...]:
    """Return a hand with no cards for each of a seat's bets."""
    return tuple([Hand(bet=seat.wager, spot=spot) for spot in range(seat.spots)])


def view_event(event: e.Event) -> e.Event:
    match event:
        case e.Shuffled():
            return replace(event, seed="", cards=())
        case e.Refilled():
            return e.Refilled(())
        case e.Dealt(face_up=False):
            return replace(event, card=None)
    return event


def evolve(state: State, event: e.Event) -> State:
    _, seed, cards, tray, hole, token = state
    table = _evolve_table(state.table, event, token)
    match event:
        case e.Dealt():
            hole, token = hole if event.face_up else event.card, token + 1
        case e.HoleTurned() | e.Opened():
            hole = None
        case e.Cleared():
            tray += _face_up(state.table)
        case e.Shuffled():
            seed, cards, tray = event.seed, event.cards, ()
        case e.Refilled():
            cards, tray = event.cards, ()
        case e.Burnt():
            tray += (state.top_card,)
        case e.Resumed():
            token = event.cards_dealt
    return State(table, seed, cards, tray, hole, token)


def abridge(state: State, events: Sequence[e.Event]) -> list[e.Event] | None:
    shuffles = [place for place, event in enumerate(events) if isinstance(event, e.Shuffled)]
    if not shuffles:
        return None
    state = reduce(evolve, events[: shuffles[0]], state)
    table = state.table
    seats = tuple((seat.strategy, seat.chips, seat.wager, seat.last_bet) for seat in table.seats)
    spots = table.seats[table.user].spots
    resumed = e.Resumed(table.rules, seats, table.round, state.next_token, table.stakes, spots)
    return [resumed, *events[shuffles[0] :]]


def _evolve_table(table: Table, event: e.Event, token: int) -> Table:
    shoe = table.shoe
    match event:
        case e.Dealt(index, place, card, face_up):
            piece = Piece(token, card if face_up else None)
            unseen = without(shoe.unseen, [piece.face]) if piece.face else shoe.unseen
            shoe = shoe._replace(left=shoe.left - 1, unseen=unseen)
            if index is None:
                return table._replace(shoe=shoe, dealer=Hand((*table.dealer.pieces, piece)))
            seat = table.seats[index]
            hand = seat.hands[place]._replace(pieces=(*seat.hands[place].pieces, piece))
            seat = seat._replace(hands=_put(seat.hands, place, hand))
            return table._replace(shoe=shoe, seats=_put(table.seats, index, seat))
        case e.Turn(phase, index, place):
            return table._replace(phase=phase, turn=index, hand_in_play=place)
        case (
            e.Chose()
            | e.Settled()
            | e.Wagered()
            | e.InsuranceSettled()
            | e.Rebought()
            | e.SpotsTaken()
        ):
            seat = _evolve_seat(table.seats[event.seat], event)
            return table._replace(seats=_put(table.seats, event.seat, seat))
        case e.HoleTurned(card):
            up, hole = table.dealer.pieces
            shoe = shoe._replace(unseen=without(shoe.unseen, [card]))
            return table._replace(shoe=shoe, dealer=Hand((up, Piece(hole.token, card))))
        case e.Cleared():
            shoe = shoe._replace(discarded=shoe.discarded + len(_face_up(table)))
            seats = tuple(
                Seat(s.strategy, s.chips, s.wager, s.last_bet, spots=s.spots) for s in table.seats
            )
            return Table(table.rules, seats, shoe=shoe, round=table.round, stakes=table.stakes)
        case e.Began(number):
            seats = tuple(
                Seat(s.strategy, s.chips, 0, s.wager, first_hands(s), spots=s.spots)
                for s in table.seats
            )
            return table._replace(seats=seats, phase=Phase.DEALING, round=number)
        case e.Peeked():
            return table
        case e.Shuffled() | e.Refilled() | e.Burnt() | e.ShoeEnded():
            return table._replace(shoe=_evolve_shoe(table, event))
        case e.Opened(bankroll):
            return Table(
                table.rules,
                tuple(Seat(seat.strategy, bankroll, spots=seat.spots) for seat in table.seats),
                shoe=Shoe(has_ended=True),
                stakes=table.stakes,
            )
        case e.Resumed(rules, players, number):
            seats = tuple(Seat(*each, spots=1 if each[0] else event.spots) for each in players)
            return Table(rules, seats, round=number, stakes=event.stakes)
        case e.TableChanged(rules, strategies, bankroll):
            user = table.seats[table.user]
            seats = tuple(Seat(strategy, bankroll) if strategy else user for strategy in strategies)
            return table._replace(rules=rules, seats=seats, stakes=event.stakes)
    assert_never(event)


def _evolve_shoe(table: Table, event: e.Shuffled | e.Refilled | e.Burnt | e.ShoeEnded) -> Shoe:
    shoe, whole = table.shoe, full_shoe(table.rules.decks)
    match event:
        case e.Shuffled(number, fingerprint, _, cards, behind_cut_card):
            return Shoe(number, fingerprint, len(cards), behind_cut_card, unseen=whole)
        case e.Refilled(cards):
            unseen = without(whole, _face_up(table))
            apart = len(table.dealer.pieces) > len(table.dealer.cards)
            return shoe._replace(
                left=len(cards), discarded=0, unseen=unseen, is_refilled=True, hole_is_apart=apart
            )
        case e.Burnt():
            return shoe._replace(left=shoe.left - 1, discarded=shoe.discarded + 1)
        case e.ShoeEnded(_, next_fingerprint):
            return shoe._replace(has_ended=True, fingerprint=next_fingerprint)
    assert_never(event)


def _evolve_seat(
    seat: Seat,
    event: e.Rebought | e.Wagered | e.Chose | e.InsuranceSettled | e.Settled | e.SpotsTaken,
) -> Seat:
    match event:
        case e.Chose(_, place, move, stake):
            return seat._replace(
                chips=seat.chips - stake,
                insurance=stake if move is Move.INSURE else seat.insurance,
                hands=_put(seat.hands, place, *_after(seat.hands[place], move, stake)),
            )
        case e.Settled(_, place, outcome, net):
            hand = seat.hands[place]._replace(outcome=outcome, net=net)
            return seat._replace(
                chips=seat.chips + hand.bet + net, hands=_put(seat.hands, place, hand)
            )
        case e.Wagered(_, amount):
            return seat._replace(chips=seat.funds - amount * seat.spots, wager=amount)
        case e.SpotsTaken(_, count):
            return seat._replace(chips=seat.funds - seat.wager * count, spots=count)
        case e.InsuranceSettled(_, net):
            return seat._replace(
                chips=seat.chips + seat.insurance + net, insurance=0, insurance_net=net
            )
        case e.Rebought(_, bankroll):
            return Seat(seat.strategy, seat.funds + bankroll, spots=seat.spots)
    assert_never(event)


def _after(hand: Hand, move: Move, stake: int) -> list[Hand]:
    match move:
        case Move.STAND:
            return [hand._replace(stood=True)]
        case Move.DOUBLE:
            return [hand._replace(doubled=True, bet=hand.bet + stake)]
        case Move.SURRENDER:
            return [hand._replace(surrendered=True)]
        case Move.SPLIT:
            return [Hand((piece,), stake, from_split=True, spot=hand.spot) for piece in hand.pieces]
    return [hand]


def _face_up(table: Table) -> tuple[Card, ...]:
    return tuple([card for hand in (*table.hands, table.dealer) for card in hand.cards])


def _put(items: tuple[T, ...], place: int, *new: T) -> tuple[T, ...]:
    return items[:place] + new + items[place + 1 :]
