"""Practice of the chart. A miss comes back soon, then later, until it is right twice running."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import TypeVar

from cardtable.engine.blackjack.coach import Answers, verdict
from cardtable.engine.blackjack.events import Move, Phase
from cardtable.engine.blackjack.hand import Hand, points
from cardtable.engine.blackjack.legal import allowed_moves
from cardtable.engine.blackjack.position import Cell, Chart, Kind
from cardtable.engine.blackjack.review import Round
from cardtable.engine.blackjack.rules import Rules, Strategy
from cardtable.engine.blackjack.strategy import choose, current_cell
from cardtable.engine.cards import DECK, Card, Piece
from cardtable.engine.shuffle import Chance

T = TypeVar("T")

# Questions to wait after a miss, and after it has been put right once.
_WAITS = (2, 6)
_MOST_NOTED = 1000  # more than a session remembers
# Hard totals outside these are never in doubt, so they are asked only after a miss.
_NUMBERS = {Kind.HARD: range(8, 18), Kind.SOFT: range(13, 21), Kind.PAIR: range(1, 11)}


@dataclass(frozen=True, slots=True)
class Question:
    cell: Cell
    hand: Hand
    up: Card
    moves: tuple[Move, ...]
    answer: Move
    is_repeat: bool = False


@dataclass
class Progress:
    asked: int = 0
    right: int = 0
    streak: int = 0
    # When each miss is due, and the times that it has been right since.
    misses: dict[Cell, tuple[int, int]] = field(default_factory=dict)
    noted: tuple[str, ...] = ()  # decisions at the table that departed from the chart


class Drill:
    def __init__(self, chance: Chance, on_change: Callable[[], object] = lambda: None) -> None:
        self.progress = Progress()
        self._chance, self._on_change = chance, on_change

    def note_misses(
        self, rounds: Iterable[Round], rules: Rules, chart: Chart, answers: Answers
    ) -> None:
        """Take in the user's departures from the chart, each once, unless the coach agreed."""
        progress = self.progress
        for decision in (d for played in rounds if played.rules == rules for d in played.decisions):
            table, move = decision.table, decision.move
            if decision.automatic or table.phase is Phase.INSURANCE:
                continue
            name = f"{table.shoe.fingerprint[:8]} {table.shoe.left} {move}"
            if move is choose(Strategy.BASIC, table, chart) or name in progress.noted:
                continue
            progress.noted = (*progress.noted, name)[-_MOST_NOTED:]
            judged = verdict(table, answers)
            if judged is None or judged.cost(move):
                progress.misses[current_cell(table)] = (progress.asked, 0)
        self._on_change()

    def ask(self, kinds: Collection[Kind], rules: Rules, chart: Chart) -> Question:
        due = [
            cell
            for cell, (when, _) in self.progress.misses.items()
            if when <= self.progress.asked and cell.kind in kinds
        ]
        if due:
            cell = min(due, key=self.progress.misses.__getitem__)
        else:
            rows = [(kind, number) for kind in Kind if kind in kinds for number in _NUMBERS[kind]]
            cell = Cell(*_any(rows, self._chance), 1 + self._chance.below(10))
        return replace(question_for(cell, rules, chart, self._chance), is_repeat=bool(due))

    def mark(self, question: Question, move: Move) -> bool:
        is_right, cell, progress = move is question.answer, question.cell, self.progress
        progress.asked += 1
        if is_right:
            progress.right += 1
            progress.streak += 1
        else:
            progress.streak = 0
            progress.misses[cell] = (progress.asked + _WAITS[0], 0)
        if is_right and cell in progress.misses:
            times = progress.misses.pop(cell)[1] + 1
            if times < len(_WAITS):
                progress.misses[cell] = (progress.asked + _WAITS[times], times)
        self._on_change()
        return is_right


def question_for(cell: Cell, rules: Rules, chart: Chart, chance: Chance) -> Question:
    hand, up = hand_for(cell, chance)
    moves = allowed_moves(rules, hand)
    if cell.kind is not Kind.PAIR:
        moves = tuple(move for move in moves if move is not Move.SPLIT)
    return Question(cell, hand, up, moves, next(move for move in chart[cell] if move in moves))


def hand_for(cell: Cell, chance: Chance, size: int = 2) -> tuple[Hand, Card]:
    """Return a hand of two or three cards, and an up card, that lead to a cell of the chart."""
    *cards, up = (
        _any([card for card in DECK if points(card) == value], chance)
        for value in (*_values(cell, size, chance), cell.up)
    )
    return Hand(tuple(Piece(token, card) for token, card in enumerate(cards))), up


def _any(options: Sequence[T], chance: Chance) -> T:
    return options[chance.below(len(options))]


def _values(cell: Cell, size: int, chance: Chance) -> tuple[int, ...]:
    if cell.kind is Kind.PAIR:
        return cell.number, cell.number
    if cell.kind is Kind.SOFT:
        return (1, cell.number - 11) if size == 2 else (1, 1, cell.number - 12)
    ways = [way for way in combinations(range(2, 11), size) if sum(way) == cell.number]
    # Hard 4 and 20 can only be pairs, met where they may not be split.
    return chance.shuffled(_any(ways or [(cell.number // 2,) * 2], chance))
