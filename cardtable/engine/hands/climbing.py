"""The family of games in which a seat beats the last play or passes, to be rid of its cards."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TypeVar

from cardtable.engine.cards import Card
from cardtable.engine.hands import events as e
from cardtable.engine.hands.game import HandsGame
from cardtable.engine.hands.table import Table


@dataclass(frozen=True)
class ClimbingTable(Table):
    @property
    def last_play(self) -> e.Played | None:
        """The play to beat, or None when all the others who have cards have passed it."""
        for passes, play in enumerate(reversed(self.plays)):
            if play.cards:
                others = [seat for seat in self.seats if seat != play.seat and self.hands[seat]]
                return play if passes < len(others) else None
        return None

    @property
    def to_beat(self) -> e.Cards:
        last = self.last_play
        return last.cards if last else ()

    @property
    def out(self) -> tuple[int, ...]:
        """The seats that have played all their cards, in the order in which they did."""
        if all(self.hands):
            return ()
        latest_first = (play.seat for play in reversed(self.plays) if not self.hands[play.seat])
        return tuple(reversed(dict.fromkeys(latest_first)))

    def as_laid(self, cards: Iterable[Card]) -> e.Cards:
        """Return a play in the order that people lay it: high to low, and its kickers last."""
        ordered = self.SORTING.arrange_cards(tuple(cards))
        copies = Counter(card.rank for card in ordered)
        return tuple(sorted(ordered, key=lambda card: -copies[card.rank]))


T = TypeVar("T", bound=ClimbingTable)


class ClimbingGame(HandsGame[T]):
    def play_event(self, table: T, seat: int, play: e.Play) -> e.Event:
        return e.Played(seat, table.as_laid(play.cards))

    def next_player(self, table: T, last: int) -> int | None:
        """By default the hand ends as soon as anyone is out."""
        return table.after(last) if table.hands[last] else None

    def forced_move(self, table: T) -> e.Play | None:
        """Return a pass if nothing beats the last play, or last cards of one rank that go out."""
        hand = table.held(table.seat)
        if len({card.rank for card in hand}) == 1 and not self.obstacle(table, table.seat, hand):
            return e.Play(hand)
        if table.to_beat and not self.can_play(table):
            return e.Play()
        return None

    def can_play(self, table: T) -> bool:
        """Whether the viewer has any move but a pass."""
        return any(self.legal_plays(table, table.seat))

    def has_played(self, table: T) -> bool:
        """A pass counts only if there was a play to make instead."""
        if table.is_committed:
            return True
        beaten = 0  # the number of plays up to the last that had cards
        for place, play in enumerate(table.plays, 1):
            if play.cards:
                beaten = place
            elif play.seat == table.seat and self.can_play(
                replace(table, plays=table.plays[:beaten])
            ):
                return True
        return False

    def swept_play(self, table: T, swept: e.Cards) -> e.Cards:
        """Return the cards that the viewer most likely means by a sweep across these."""
        return swept

    def answer_with(self, table: T, card: Card) -> e.Cards:
        """Return the answer that the viewer most likely means by a click on a card, if any."""
        return ()

    def suggestions(self, table: T) -> Iterable[e.Cards]:
        """Return the plays that Hint steps through after Hard's own."""
        return self.legal_plays(table, table.seat)
