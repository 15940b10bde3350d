"""What computer players do in a game of hands: moves, hints, reviews, and contests."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Generic

from cardtable.engine.hands import events as e
from cardtable.engine.hands.game import HandsGame, Hint, T
from cardtable.engine.levels import Level
from cardtable.engine.review import Mistake, Review, before_each
from cardtable.engine.session import Session
from cardtable.engine.shuffle import Chance, Streams
from cardtable.engine.today import TodaysDeal


def move(game: HandsGame[T], level: Level | None, table: T, chance: Streams) -> e.Move:
    """Return the viewer's move at a level, or else at the table's."""
    return game.choose(level or table.level or Level.EASY, table, own_chance(game, table, chance))


def hint(game: HandsGame[T], table: T, chance: Streams) -> Hint:
    return game.hint(table, own_chance(game, table, chance))


def own_chance(game: HandsGame[T], table: T, chance: Streams) -> Chance:
    """Return a computer player's chance, from which the game's seed cannot be worked out."""
    return Chance(chance.numbered(game.turn_number(table)).seed(), "player")


class HandReview(Review[T, e.Cards]):
    """A hand with all its cards open, and the judging of one seat's plays in it."""

    has_bids = False  # among the plays, as ones with no cards

    def __init__(
        self,
        game: HandsGame[T],
        events: Iterable[e.Event],
        number: int,
        seat: int | None,
        seed: str,
    ) -> None:
        turns: list[tuple[T, e.Played]] = []
        start = end = game.bare
        for table, event in before_each(game, events):
            if isinstance(event, e.Dealt):
                if event.number == number:  # it may have been played more than once
                    turns, start = [], game.evolve(table, event)
                    end = start
            elif table.number == number and not isinstance(event, e.Started):
                end = game.evolve(table, event)
                if isinstance(event, e.Played):
                    turns.append((table, event))
                elif isinstance(event, e.BidMade) and self.has_bids:
                    turns.append((table, e.Played(event.seat, ())))
        if seat is not None and (passed := game.cards_passed(end, seat)):
            turns.insert(0, (start, e.Played(seat, passed)))
        self.plays = tuple(play for _, play in turns)  # the seat's own pass counts as one
        tables = *(table for table, _ in turns), end
        self.positions = [replace(table, viewer=seat) for table in tables]  # before each, and last
        chance = Streams(seed, "computer")
        super().__init__(
            partial(self.judge, game, place, game.view(table, seat), play.cards, end, chance)
            for place, (table, play) in enumerate(turns)
            if seat in table.to_act
        )

    @staticmethod
    def judge(
        game: HandsGame[T], place: int, table: T, played: e.Cards, end: T, chance: Streams
    ) -> Mistake[T, e.Cards]:
        own = own_chance(game, table, chance)
        better, cost = game.cost(table, played, own)
        return Mistake(
            place, table, played, better, cost, game.blame(table, played, better, end, own)
        )


def todays_deal(game: HandsGame[T]) -> TodaysDeal[e.Action, T]:
    """Return a game's deal of the day: one hand in the first seat, against Medium."""
    opening = e.Started(Level.MEDIUM, game.bare.options)
    return TodaysDeal(game.name, opening, _first_score, partial(_hards_score, game, opening))


def _first_score(table: T) -> int | None:
    return next((row[0] for row in table.scores if row), None)


def _hards_score(game: HandsGame[T], opening: e.Started, seed: str) -> int:
    def play(table: T, chance: Streams) -> e.Action:
        return move(game, Level.HARD if table.viewer == 0 else None, table, chance)

    session = Session(game, seed, play)
    session.play(opening)
    return _first_score(session.view) or 0


@dataclass(frozen=True)
class Contest(Generic[T]):
    """Hands among computer players, for comparing them."""

    game: HandsGame[T]
    levels: Sequence[Level]  # by seat
    seed: str
    options: Any = None

    def play(self, number: int) -> tuple[int | None, tuple[int, ...]]:
        """Return the first leader and the scores of the hand with this number, counted from 0."""
        table = self.table_after(number)
        return table.leader, table.scores[-1]

    def table_after(self, number: int) -> T:
        game = self.game
        deals, chance = game.contest_deals(self.seed, number)
        table = game.evolve(game.bare, e.Started(Level.EASY, self.options or game.bare.options))
        table = game.evolve(table, next(deals))
        while table.to_act:
            seat = table.to_act[0]
            chosen = game.choose(self.levels[seat], game.view(table, seat), chance)
            for event in game.decide(table, seat, chosen, chance):
                table = game.evolve(table, next(deals) if isinstance(event, e.Dealt) else event)
        return table
