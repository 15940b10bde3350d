"""The computer at work: its levels, hints, reviews and contests. It sees what its seat sees."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from cardtable.engine.cards import Card
from cardtable.engine.levels import Level
from cardtable.engine.matching.game import MATCHING, Action, NewGame, Play
from cardtable.engine.matching.rules import Players, Rules
from cardtable.engine.matching.search import prospects
from cardtable.engine.matching.state import Event, Played, Table
from cardtable.engine.review import Mistake, Review, before_each
from cardtable.engine.session import Session
from cardtable.engine.shuffle import Chance, Streams
from cardtable.engine.today import TodaysDeal

_LEAST_COST = 0.5  # cards, of a play that the review names


def choose(level: Level, table: Table, chance: Streams) -> Play:
    assert table.turn is not None
    offer = table.offers[table.turn]
    if len(offer) < 2:
        return Play()
    stream = chance.numbered(table.plays)
    merits: list[float]
    match level:
        case Level.EASY:
            merits = [0] * len(offer)
        case Level.MEDIUM:
            merits = [table.run_of(card) for card in offer]
        case Level.HARD:
            merits = prospects(table, stream)
    # Chance settles ties, which also keeps a computer from going round in circles.
    best = [place for place, merit in enumerate(merits) if merit == max(merits)]
    return Play(best[stream.below(len(best))])


def any_seat(table: Table, chance: Streams) -> Play:
    """The play of whoever's turn it is; the medium level stands in for a person."""
    assert table.turn is not None
    level = table.players[table.turn]
    return Play(choose(level or Level.MEDIUM, table, chance).place, automatic=level is None)


def reply(table: Table, chance: Streams) -> Play | None:
    """A computer's answer to a person. Two computers wait, so that they can be watched."""
    if table.turn is None or table.players[table.turn] is None or None not in table.players:
        return None
    return any_seat(table, chance)


def stand_in(level: Level, table: Table, chance: Streams) -> Play:
    """Return the computer's play in a seat that was dealt to a person."""
    return Play(choose(level, table, chance).place, automatic=True)


class Hint(NamedTuple):
    place: int
    card: Card
    run: int
    rival: Card | None  # the most tempting of the other cards
    rival_run: int
    gain: float  # the lead in cards that it is expected to bring over the rival


def hint(table: Table, chance: Streams) -> Hint:
    assert table.turn is not None
    offer = table.offers[table.turn]
    values = prospects(table, chance.numbered(table.plays))
    runs = [table.run_of(card) for card in offer]
    best = max(range(len(offer)), key=lambda place: (values[place], runs[place]))
    others = [place for place in range(len(offer)) if place != best]
    if not others:
        return Hint(best, offer[best], runs[best], None, 0, 0)
    rival = max(others, key=lambda place: (runs[place], values[place]))
    return Hint(
        best, offer[best], runs[best], offer[rival], runs[rival], values[best] - values[rival]
    )


def review(events: Iterable[Event], seed: str) -> Review[Table, int]:
    """Return the review of the plays that people made themselves. A choice is a queue's place."""
    chance = Streams(seed, "computer")
    return Review(
        partial(_judge, MATCHING.view(state, event.seat), event.place, chance)
        for state, event in before_each(MATCHING, events)
        if isinstance(event, Played) and not (event.automatic or state.table.players[event.seat])
    )


def _judge(table: Table, played: int, chance: Streams) -> Mistake[Table, int]:
    values = prospects(table, chance.numbered(table.plays))  # as the hint had them
    runs = [table.run_of(card) for card in table.offers[table.turn or 0]]
    best = max(range(len(values)), key=lambda place: (values[place], runs[place]))
    cost = values[best] - values[played]
    return Mistake(table.plays, table, played, best, cost if cost >= _LEAST_COST else 0)


def _first_score(table: Table) -> int | None:
    return table.scores[0] if table.is_over else None


def _hards_score(seed: str) -> int:
    def play(table: Table, chance: Streams) -> Action:
        return choose(table.players[table.turn or 0] or Level.HARD, table, chance)

    session = Session(MATCHING, seed, play)
    session.play(TODAY.opening)
    return session.view.scores[0]


TODAY = TodaysDeal[Action, Table](
    "matching", NewGame(rules=Rules(choose=3, quick=True)), _first_score, _hards_score
)


@dataclass(frozen=True)
class Contest:
    """Whole games between two computers."""

    rules: Rules
    players: Players
    seed: str

    def play(self, number: int) -> tuple[int | None, int]:
        """Return the winner of one game, and its length. The seats take turns to start."""
        session = Session(MATCHING, Chance(self.seed, "contest", number).seed(), any_seat)
        session.play(NewGame(None, number % 2, self.rules, self.players))
        return session.view.winner, session.view.plays
