"""The family of games in which each seat plays one card to a trick, and must follow suit."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from cardtable.engine.hands import events as e
from cardtable.engine.hands.events import HandReason
from cardtable.engine.hands.game import HandsGame
from cardtable.engine.hands.table import Table
from cardtable.engine.refusal import Reason, Refusal, require
from cardtable.engine.shuffle import Streams
from cardtable.engine.tricks import Trick, following


@dataclass(frozen=True)
class TrickTable(Table):
    takers: tuple[int, ...] = ()  # of each trick

    @property
    def trumps(self) -> str | None:
        return None

    @property
    def cards_played(self) -> e.Cards:
        return tuple([play.cards[0] for play in self.plays])

    @property
    def trick(self) -> Trick[int]:
        """The one in the middle of the table."""
        return self.trick_at(len(self.takers))

    @property
    def last_trick(self) -> Trick[int]:
        return self.trick_at(len(self.takers) - 1)

    def trick_at(self, place: int) -> Trick[int]:
        plays = self.plays[place * len(self.seats) :][: len(self.seats)]
        cards = tuple([play.cards[0] for play in plays])
        return Trick(self.seats, plays[0].seat if plays else self.turn or 0, cards, self.trumps)


T = TypeVar("T", bound=TrickTable)


class TrickGame(HandsGame[T]):
    def obstacle(self, table: T, seat: int, cards: e.Cards) -> Refusal | None:
        if len(cards) != 1:
            return Refusal(HandReason.PLAY_ONE)
        if cards[0] not in following(table.held(seat), table.trick.cards):
            return Refusal(HandReason.MUST_FOLLOW_SUIT)
        return None

    def legal_plays(self, table: T, seat: int) -> Sequence[e.Cards]:
        return [(card,) for card in table.held(seat) if not self.obstacle(table, seat, (card,))]

    def next_player(self, table: T, last: int) -> int | None:
        return table.after(last) if len(table.plays) % len(table.seats) else None

    def next_event(self, table: T, chance: Streams) -> e.Event:
        if table.trick.is_full:
            return e.TrickTaken(table.trick.winner)
        return super().next_event(table, chance)

    def evolve(self, state: T, event: e.Event) -> T:
        if isinstance(event, e.TrickTaken):
            turn = event.seat if state.hands[event.seat] else None
            return replace(state, takers=(*state.takers, event.seat), turn=turn)
        return super().evolve(state, event)

    def check(self, state: T, previous: e.Event | None, event: e.Event | None, seed: str) -> None:
        require(not isinstance(event, e.Played) or len(event.cards) == 1, Reason.WRONG_CARD)
        super().check(state, previous, event, seed)
