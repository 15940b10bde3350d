"""The computers of a bridge match at work: as perfect defenders, and at the other table."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from cardtable.engine.bridge import solver
from cardtable.engine.bridge.double_dummy import best_card
from cardtable.engine.bridge.position import Position
from cardtable.engine.bridge.score import imps
from cardtable.engine.bridge_match.game import MATCH
from cardtable.engine.bridge_match.table import Compared, MatchTable, Options
from cardtable.engine.game import Moment
from cardtable.engine.hands import computers
from cardtable.engine.hands import events as e
from cardtable.engine.hands.game import HandsGame
from cardtable.engine.levels import Level
from cardtable.engine.shuffle import Streams
from cardtable.engine.today import TodaysDeal


def player(
    game: HandsGame[MatchTable], table: MatchTable, seat: int
) -> Callable[[MatchTable, Streams], e.Move]:
    """Return the computer for a seat's next move. Only a perfect defender knows hidden cards."""
    if table.declares(0) and not table.declares(seat) and table.options.perfect_defence:
        return partial(_perfect_card, table.position)
    return partial(computers.move, game, None)


def _perfect_card(position: Position, view: MatchTable, chance: Streams) -> e.Play:
    return e.Play((best_card(position),))


def set_up(
    game: HandsGame[MatchTable], level: Level, options: Options, deal: e.Dealt
) -> MatchTable:
    """Return a table with a board on it, and no past."""
    return game.evolve(game.evolve(game.bare, e.Started(level, options)), deal)


def after_a_move(game: HandsGame[MatchTable], table: MatchTable, seed: str) -> MatchTable:
    """Return a table of four computers after the next call or card.

    Their chance is that of the computers at the user's table, so that the same view gives the same
    move at both, and IMPs come only from what was done differently.
    """
    seat, chance = table.to_act[0], Streams(seed, "computer")
    move = player(game, table, seat)(game.view(table, seat), chance)
    for event in game.decide(table, seat, move, chance):
        table = game.evolve(table, event)
    return table


def played_out(game: HandsGame[MatchTable], table: MatchTable, seed: str) -> MatchTable:
    while table.to_act:
        table = after_a_move(game, table, seed)
    return table


def as_compared(table: MatchTable) -> Compared:
    return Compared(tuple(made.bid for made in table.bids), table.cards_played)


def replayed(
    game: HandsGame[MatchTable], table: MatchTable, other: Compared
) -> Iterator[Moment[e.Event, MatchTable]]:
    """Yield what happened at the other table, given the board before its first call."""
    moves: list[e.Move] = [*map(e.Bid, other.bids), *(e.Play((card,)) for card in other.cards)]
    for move in moves:
        for event in game.resolve(table, table.awaited, move, Streams("", "game")):
            table = game.evolve(table, event)
            yield Moment(event, table)


def _board_of(seed: str, number: int, level: Level, options: Options) -> MatchTable:
    """Return a board of the match with this seed, as the other table plays it."""
    deal = MATCH.dealt(number, Streams(seed, "game"), options)
    return played_out(MATCH, set_up(MATCH, level, options, deal), seed)


def _own_score(table: MatchTable) -> int | None:
    return table.results[0].here.score if table.results else None


def _score_there(table: MatchTable) -> int | None:
    there = table.results[0].there if table.results else None
    return there.score if there else None


def _hards_score(opening: e.Started, seed: str) -> int:
    return _board_of(seed, 1, opening.level, opening.options).outcome.score


_DAILY = e.Started(Level.HARD, Options(boards=1))
TODAYS_BOARD = TodaysDeal[e.Action, MatchTable](
    MATCH.name, _DAILY, _own_score, partial(_hards_score, _DAILY), _score_there
)


class Simulated(NamedTuple):
    """A board that four computers have bid and played."""

    is_passed_out: bool
    is_made: bool
    imps_from_par: int  # whichever side lost them


def simulate_board(seed: str, level: Level, number: int) -> Simulated:
    """Return how the board with this number, counted from 0, goes."""
    table = _board_of(seed, number + 1, level, Options())
    contract, tricks, score, *_ = table.outcome
    is_made = bool(contract.level) and tricks >= contract.target
    return Simulated(
        not contract.level, is_made, abs(imps(score - solver.makeable(table.deal.record).par))
    )
