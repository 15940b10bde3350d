"""Finds the plays of a finished game that cost most, as the hard level would have judged them."""

from collections.abc import Generator, Iterable
from typing import NamedTuple

from cardtable.engine.cards import Card
from cardtable.engine.matching.search import prospects
from cardtable.engine.matching.state import Event, Played, State, Table, evolve, turn_view
from cardtable.engine.shuffle import Streams

MOST_MISTAKES = 3
_LEAST_COST = 0.5  # cards


class Mistake(NamedTuple):
    table: Table  # as its player saw it
    played: int  # a place in the queue
    better: int
    cost: float  # in cards

    def card(self, place: int) -> Card:
        assert self.table.turn is not None
        return self.table.offers[self.table.turn][place]


def costliest_plays(events: Iterable[Event], seed: str) -> Generator[None, None, list[Mistake]]:
    """Return people's own worst plays in the order of play, pausing after each is judged."""
    state, chance, found = State(), Streams(seed, "computer"), list[Mistake]()
    for event in events:
        if (
            isinstance(event, Played)
            and state.table.players[event.seat] is None
            and not event.automatic
        ):
            table = turn_view(state)
            values = prospects(table, chance.numbered(table.plays))  # as the hint had them
            runs = [table.run_of(card) for card in table.offers[event.seat]]
            best = max(range(len(values)), key=lambda place: (values[place], runs[place]))
            if (cost := values[best] - values[event.place]) >= _LEAST_COST:
                found.append(Mistake(table, event.place, best, cost))
                found = sorted(found, key=lambda mistake: -mistake.cost)[:MOST_MISTAKES]
            yield
        state = evolve(state, event)
    return sorted(found, key=lambda mistake: mistake.table.plays)
