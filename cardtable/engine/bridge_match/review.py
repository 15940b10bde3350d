"""A finished board to step through, call by call and card by card, at either table."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from cardtable.engine.bridge.auction import CALLS
from cardtable.engine.bridge.contract import Makeable
from cardtable.engine.bridge.players import play
from cardtable.engine.bridge_match.computers import replayed, set_up
from cardtable.engine.bridge_match.table import MatchTable
from cardtable.engine.cards import Card
from cardtable.engine.hands import events as e
from cardtable.engine.hands.computers import HandReview, own_chance
from cardtable.engine.hands.game import HandsGame
from cardtable.engine.review import Mistake
from cardtable.engine.shuffle import Streams

if TYPE_CHECKING:  # it brings NumPy
    from cardtable.engine.bridge.bidding.bidder import Miss

# What a call is taken to cost, in IMPs, so that it has a rank among the cards.
_MISLEADING_CALL, _OTHER_CALL = 5, 0.5


class OtherCall(NamedTuple):
    """A call of the user's that Hard would not have made."""

    made: str
    better: str
    misses: "Sequence[Miss]"  # the ways in which the hand does not fit what the call showed


class BoardReview(HandReview[MatchTable]):
    has_bids = True
    is_elsewhere = False  # at the other table
    makeable: Makeable | None = None

    @cached_property
    def values(self) -> dict[int, dict[Card, int]]:
        """By place, once asked for: each legal card's tricks for its side, double dummy."""
        return {}

    def keep_judgements(self, count: int) -> None:
        """Judge only the first `count` of the seat's moves, of which the calls come first."""
        del self.judgements[count:]
        self.pending = len(self.judgements)

    @staticmethod
    def judge(
        game: HandsGame[MatchTable],
        place: int,
        table: MatchTable,
        played: e.Cards,
        end: MatchTable,
        chance: Streams,
    ) -> Mistake[MatchTable, e.Cards]:
        own = own_chance(game, table, chance)
        if played and len(play.legal_cards(table.seen)) == 1:
            return Mistake(place, table, played, played, 0)
        if played:
            better, cost = play.judge(table.seen, played[0], own)
            return Mistake(place, table, played, (better.card,), cost, reason=better)
        from cardtable.engine.bridge.bidding.bidder import misses  # which loads NumPy

        made, move = end.calls[place], game.hint(table, own).move
        assert isinstance(move, e.Bid)
        if CALLS[move.bid] == made:
            return Mistake(place, table, (), (), 0)
        other = OtherCall(made, CALLS[move.bid], misses(table.held(table.seat), table.calls, made))
        cost = _MISLEADING_CALL if other.misses else _OTHER_CALL
        return Mistake(place, table, (), (), cost, reason=other)


def other_table(game: HandsGame[MatchTable], end: MatchTable) -> BoardReview:
    """Return the other table's play of a board that is over. It ends at the board's result."""
    assert end.level and end.compared
    moments = replayed(game, set_up(game, end.level, end.options, end.deal), end.compared)
    events = [e.Started(end.level, end.options), end.deal, *(event for event, _ in moments)]
    review = BoardReview(game, events, end.number, end.viewer, "")
    review.keep_judgements(0)
    review.positions[-1], review.is_elsewhere = end, True
    return review
