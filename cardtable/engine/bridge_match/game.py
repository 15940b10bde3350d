"""The rules of a bridge match, and how its computers choose."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import lru_cache
from typing import Any

from cardtable.engine.bridge.auction import CALLS, Call, final_contract, legal_calls, legal_part
from cardtable.engine.bridge.bidding.laws import check_call
from cardtable.engine.bridge.contract import COMPASS, TRICKS
from cardtable.engine.bridge.players import play
from cardtable.engine.bridge.position import Position
from cardtable.engine.bridge_match.table import LENGTHS, BoardDealt, Compared, MatchTable, Options
from cardtable.engine.dealing import record
from cardtable.engine.hands import events as e
from cardtable.engine.hands.game import Hint
from cardtable.engine.hands.trick_taking import TrickGame
from cardtable.engine.levels import Level
from cardtable.engine.refusal import Reason, Refusal, require
from cardtable.engine.shuffle import Chance, Streams

_BOARDS_IN_A_CYCLE = 16  # of dealers and vulnerabilities
_sure_card = lru_cache(maxsize=32)(play.sure_card)  # a screen asks several times


class MatchReason(Enum):
    DUMMYS_TURN = auto()
    DECLARERS_TURN = auto()
    NOT_THIS_BOARD = auto()


class BridgeMatch(TrickGame[MatchTable]):
    name = "bridge-match"
    bare = MatchTable(options=Options())
    has_bidding = True
    quick_levels = ()  # since even Easy's calls need NumPy
    figure_names = ("imps", "boards")
    records_hands = True

    def dealt(self, number: int, chance: Streams, options: Any = None) -> BoardDealt:
        """A match goes through the boards in order. A lone board may have any number."""
        usual, board = super().dealt(number, chance), number
        if options and options.boards == 1:
            board = 1 + Chance(usual.seed, "board").below(_BOARDS_IN_A_CYCLE)
        dealer, vulnerable = record.board(board)
        seat_at = self.bare.seat_at
        hands = tuple(usual.hands[COMPASS.index(self.bare.point(s))] for s in self.bare.seats)
        return BoardDealt(number, usual.seed, hands, (), seat_at(dealer), board, vulnerable)

    def new_game(self, table: MatchTable, level: Level) -> e.Started:
        """A save of today's single board is followed by a match of the usual length."""
        options = table.options
        return e.Started(level, options if options.boards in LENGTHS else Options())

    def legal_bids(self, table: MatchTable) -> Sequence[int]:
        return list(map(CALLS.index, legal_calls(list(map(Call, table.calls)))))

    def next_bidder(self, table: MatchTable) -> int | None:
        return table.after(table.bids[-1].seat) if self.legal_bids(table) else None

    def refusal_of(self, table: MatchTable, seat: int | None, move: e.Move) -> Refusal | None:
        refusal = super().refusal_of(table, seat, move)
        if refusal and isinstance(move, e.Bid) and refusal.reason is e.HandReason.BID_TOO_LOW:
            try:
                check_call(table.calls, CALLS[move.bid])
            except Refusal as law:
                return law
        if refusal and isinstance(move, e.Play) and refusal.reason is e.HandReason.NOT_HELD:
            partners = table.held(table.after(table.hand_in_turn(seat or 0), 2))
            if table.declares(seat) and move.cards[0] in partners:
                is_dummys = table.turn == table.dummy
                return Refusal(MatchReason.DUMMYS_TURN if is_dummys else MatchReason.DECLARERS_TURN)
        return refusal

    def next_event(self, table: MatchTable, chance: Streams) -> e.Event:
        if table.declarer is not None and table.leader is None:
            return e.BiddingWon(table.declarer)
        return super().next_event(table, chance)

    def score(self, table: MatchTable) -> e.Scored:
        won = table.result.imps
        return e.Scored(tuple(won if seat in table.side(0) else -won for seat in table.seats))

    def resolve(
        self, state: MatchTable, seat: int | None, action: e.Action, chance: Streams
    ) -> Sequence[e.Event]:
        if isinstance(action, Compared):
            _check_other_table(state, action)
            return [action, self.score(self.evolve(state, action))]
        return super().resolve(state, seat, action, chance)

    def evolve(self, state: MatchTable, event: e.Event) -> MatchTable:
        match event:
            case Compared():
                return replace(state, compared=event)
            case e.BiddingWon(declarer):
                return replace(state, leader=state.after(declarer), turn=state.after(declarer))
        table = super().evolve(state, event)
        match event:
            case e.Dealt(number):
                return replace(table, results=state.results[: number - 1])
            case e.BidMade() if table.turn is None:
                contract = final_contract(list(map(Call, table.calls)), table.deal.dealer)
                return replace(table, contract=contract)
            case e.Scored():
                return replace(table, results=(*table.results, table.result))
        return table

    def check(
        self, state: MatchTable, previous: e.Event | None, event: e.Event | None, seed: str
    ) -> None:
        if isinstance(event, Compared):
            _check_other_table(state, event)
            return
        if isinstance(event, e.Dealt):
            is_next = event.number > state.number > 0
            require(not is_next or (state.is_hand_over and not state.winners), Reason.WRONG_TURN)
        super().check(state, previous, event, seed)
        if isinstance(event, e.Played):
            require(event.seat == state.turn, Reason.WRONG_TURN)
            require(not self.obstacle(state, event.seat, event.cards), Reason.WRONG_CARD)

    def sure_move(self, table: MatchTable) -> e.Play | None:
        card = _sure_card(table.seen, 0)
        return card and e.Play((card,))

    def choose(self, level: Level, table: MatchTable, chance: Chance) -> e.Move:
        if not table.is_bidding:
            return e.Play((play.choose_card(table.seen, chance, level),))
        from cardtable.engine.bridge.bidding.bidder import choose_call  # which loads NumPy

        hand, deal = table.held(table.seat), table.deal
        sampling = None if level is Level.EASY else chance
        call = choose_call(hand, table.calls, deal.dealer, deal.vulnerable, sampling)
        return e.Bid(CALLS.index(call))

    def hint(self, table: MatchTable, chance: Chance) -> Hint:
        if table.is_bidding:
            return super().hint(table, chance)
        found = play.hint(table.seen, chance)
        return Hint(e.Play((found.card,)), found)


def sure_tricks(table: MatchTable, most_spare: int = TRICKS) -> int:
    """Return how many tricks in a row the viewer's side is sure of; 0 if that leaves too many."""
    spares = range(min(most_spare + 1, table.tricks_left))
    return next((table.tricks_left - n for n in spares if _sure_card(table.seen, n)), 0)


def claimed_move(table: MatchTable, spare: int) -> e.Play:
    """Return the viewer's card after claiming all but some tricks, which go by rule of thumb."""
    card = _sure_card(table.seen, spare) if table.tricks_left > spare else None
    return e.Play((card or play.choose_card(table.seen, Streams("", "claim"), Level.EASY),))


def _check_other_table(table: MatchTable, other: Compared) -> None:
    """Refuse another table's result unless it is due, and is a whole legal play of this board."""
    require(table.awaits_other_table, Reason.WRONG_TURN)
    auction = tuple(Call(CALLS[bid]) for bid in other.bids)
    contract = (
        final_contract(auction, table.deal.dealer) if legal_part(auction) == auction else None
    )
    if contract is None:
        raise Refusal(MatchReason.NOT_THIS_BOARD)
    played = Position.opening(table.deal.from_north, contract).after_legal(other.cards).played
    count = TRICKS * len(COMPASS) if contract.level else 0
    require(len(played) == len(other.cards) == count, MatchReason.NOT_THIS_BOARD)


MATCH = BridgeMatch()
