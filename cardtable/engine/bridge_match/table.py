"""The table in a bridge match, and the events that only bridge has.

Seats are numbered from the user's, which is South unless the board says otherwise. A bid in an
event is the call's place in `CALLS`.
"""

from collections.abc import Container
from dataclasses import dataclass
from typing import NamedTuple

from cardtable.engine.bridge.auction import CALLS, Call, final_contract
from cardtable.engine.bridge.contract import COMPASS, TRICKS, Contract, seat_after
from cardtable.engine.bridge.players.seen import Seen
from cardtable.engine.bridge.position import Position
from cardtable.engine.bridge.score import imps, is_vulnerable, score
from cardtable.engine.cards import in_new_order
from cardtable.engine.dealing.record import Record
from cardtable.engine.hands import events as e
from cardtable.engine.hands.trick_taking import TrickTable
from cardtable.engine.scoring import Standing

LENGTHS = (4, 8, 16)


@dataclass(frozen=True)
class Options:
    boards: int = 8
    perfect_defence: bool = False  # the user's opponents see all the cards when they defend


@dataclass(frozen=True, slots=True)
class BoardDealt(e.Dealt):
    """Its `first` seat is the dealer."""

    board: int = 1  # the number that players know it by
    vulnerable: str = "None"
    point: str = "S"  # of seat 0

    @property
    def dealer(self) -> str:
        return seat_after(self.point, self.first)

    @property
    def from_north(self) -> tuple[e.Cards, ...]:
        """The hands from North on. In a view, those that are hidden are empty."""
        north = -COMPASS.index(self.point)
        return (*self.hands[north:], *self.hands[:north])

    @property
    def record(self) -> Record:
        return Record(self.board, COMPASS, self.from_north, (), self.dealer, self.vulnerable)


@dataclass(frozen=True, slots=True)
class Compared(e.Event, e.Report):
    """The other table's auction and play: both the action that brings them, and its event."""

    bids: tuple[int, ...]
    cards: e.Cards


class Outcome(NamedTuple):
    """How a board went at one table."""

    contract: Contract
    tricks: int  # declarer's
    score: int  # for the side of seat 0
    calls: tuple[str, ...]
    cards: e.Cards


class BoardResult(NamedTuple):
    deal: BoardDealt
    here: Outcome
    there: Outcome | None  # if there is another table

    @property
    def imps(self) -> int:
        """What the side of seat 0 has gained on those who held its cards."""
        return imps(self.here.score - self.there.score) if self.there else 0


@dataclass(frozen=True)
class MatchTable(TrickTable):
    contract: Contract | None = None  # once the auction is over, even if all have passed
    compared: Compared | None = None
    results: tuple[BoardResult, ...] = ()  # of each board that is over
    player: int | None = None  # in a view: the partner who plays the declaring side's cards

    # The board.

    @property
    def deal(self) -> BoardDealt:
        deal = self.deals[-1]
        assert isinstance(deal, BoardDealt)
        return deal

    @property
    def board_count(self) -> int:
        count: int = self.options.boards
        return count

    @property
    def has_other_table(self) -> bool:
        return True

    def point(self, seat: int) -> str:
        """Return a seat's point of the compass."""
        return seat_after(self.deal.point if self.deals else "S", seat)

    def seat_at(self, point: str) -> int:
        return (COMPASS.index(point) - COMPASS.index(self.point(0))) % len(COMPASS)

    def is_vulnerable(self, seat: int) -> bool:
        return is_vulnerable(self.point(seat), self.deal.vulnerable)

    def side(self, seat: int) -> list[int]:
        return sorted([seat, self.after(seat, 2)])

    # The auction and the play.

    @property
    def calls(self) -> tuple[str, ...]:
        return tuple([CALLS[made.bid] for made in self.bids])

    @property
    def is_bidding(self) -> bool:
        return bool(self.deals) and self.contract is None

    @property
    def is_committed(self) -> bool:
        return self.contract is not None

    @property
    def trumps(self) -> str | None:
        return self.contract.trumps if self.contract else None

    @property
    def declarer(self) -> int | None:
        contract = self.contract
        return self.seat_at(contract.declarer) if contract and contract.level else None

    @property
    def dummy(self) -> int | None:
        return None if self.declarer is None else self.after(self.declarer, 2)

    def declares(self, seat: int | None) -> bool:
        """Whether a seat is declarer or dummy."""
        return seat is not None and seat in (self.declarer, self.dummy)

    @property
    def to_act(self) -> tuple[int, ...]:
        """Either partner may name the declaring side's card, so that dummy can take over."""
        if self.turn is None or self.declarer is None or not self.declares(self.turn):
            return super().to_act
        if self.player is not None:
            return (self.player,)
        return self.declarer, self.after(self.declarer, 2)

    def hand_in_turn(self, seat: int) -> int:
        return seat if self.turn is None else self.turn

    def open_hands(self, seat: int | None) -> Container[int | None]:
        """After the opening lead all see dummy, and dummy sees declarer's hand."""
        if self.is_played_out:
            return self.seats
        if not self.plays:
            return [seat]
        return [seat, self.dummy, self.declarer if seat == self.dummy else None]

    @property
    def tricks_left(self) -> int:
        return TRICKS - len(self.takers)

    def tricks_of(self, seat: int) -> int:
        """Return the tricks that a seat's side has taken."""
        return sum(map(self.takers.count, self.side(seat)))

    @property
    def seen(self) -> Seen:
        """What the player in turn knows of the play."""
        assert self.contract and self.dummy is not None
        seat, hands = self.to_act[0], self.deal.hands
        if seat == self.dummy:
            seat = self.after(seat, 2)
        dummy = in_new_order(hands[self.dummy]) if self.plays else None
        return Seen(
            *(self.point(seat), self.deal.dealer, self.deal.vulnerable, self.calls, self.contract),
            *(in_new_order(hands[seat]), dummy, self.cards_played),
        )

    @property
    def position(self) -> Position:
        """The play so far, at a table whose cards are all known."""
        assert self.contract
        return Position.opening(self.deal.from_north, self.contract).after_legal(self.cards_played)

    # The result.

    @property
    def is_played_out(self) -> bool:
        if self.contract is None:
            return False
        return not self.contract.level or len(self.takers) == TRICKS

    @property
    def awaits_other_table(self) -> bool:
        return self.is_played_out and self.has_other_table and self.compared is None

    @property
    def goes_on_by_itself(self) -> bool:
        return super().goes_on_by_itself and not self.awaits_other_table

    @property
    def outcome(self) -> Outcome:
        """How the board has gone here, once it is played out."""
        assert self.contract
        tricks = 0 if self.declarer is None else self.tricks_of(self.declarer)
        return self._outcome(self.contract, tricks, self.calls, self.cards_played)

    @property
    def result(self) -> BoardResult:
        there = self.outcome_of(self.compared) if self.compared else None
        return BoardResult(self.deal, self.outcome, there)

    def outcome_of(self, other: Compared) -> Outcome:
        calls = tuple(CALLS[bid] for bid in other.bids)
        contract = final_contract(list(map(Call, calls)), self.deal.dealer)
        assert contract
        end = Position.opening(self.deal.from_north, contract).after_legal(other.cards)
        return self._outcome(contract, end.won, calls, other.cards)

    @property
    def winners(self) -> list[int]:
        if not (self.is_hand_over and self.number == self.board_count):
            return []
        return [seat for seat in self.seats if self.totals[seat] == max(self.totals)]

    @property
    def standing(self) -> Standing:
        return Standing("game_over") if self.winners else Standing("board", self.number)

    def _outcome(
        self, contract: Contract, tricks: int, calls: tuple[str, ...], cards: e.Cards
    ) -> Outcome:
        declarer = self.seat_at(contract.declarer)
        points = score(contract, tricks, self.is_vulnerable(declarer))
        own = points if declarer in self.side(0) else -points
        return Outcome(contract, tricks, own, calls, cards)
