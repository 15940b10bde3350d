"""Practice of the chart. A miss comes back soon, then later, until it is right twice running."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import TypeVar

from cardtable.engine.blackjack.coach import Answers, verdict
from cardtable.engine.blackjack.events import Move, Phase
from cardtable.engine.blackjack.hand import Hand, points
from cardtable.engine.blackjack.legal import allowed_moves
from cardtable.engine.blackjack.position import Cell, Chart, Kind
from cardtable.engine.blackjack.review import Decision, Round
from cardtable.engine.blackjack.rules import Rules, Strategy
from cardtable.engine.blackjack.strategy import choose, current_cell
from cardtable.engine.cards import DECK, Card, Piece
from cardtable.engine.shuffle import Chance

T = TypeVar("T")

# Questions to wait after a miss, and after it has been put right once.
_WAITS = (2, 6)
# Hard totals outside these are never in doubt, so they are asked only after a miss.
_NUMBERS = {Kind.HARD: range(8, 18), Kind.SOFT: range(13, 21), Kind.PAIR: range(1, 11)}


@dataclass(frozen=True, slots=True)
class Question:
    cell: Cell
    hand: Hand
    up: Card
    moves: tuple[Move, ...]
    answer: Move
    is_repeat: bool


class Drill:
    def __init__(self, chance: Chance) -> None:
        self.asked = self.right = self.streak = 0
        self._chance = chance
        self._misses: dict[Cell, tuple[int, int]] = {}  # when it is due, and times right since
        self._noted: set[Decision] = set()

    @property
    def to_repeat(self) -> int:
        return len(self._misses)

    def note_misses(
        self, rounds: Iterable[Round], rules: Rules, chart: Chart, answers: Answers
    ) -> None:
        """Take in the user's departures from the chart, each once, unless the coach agreed."""
        for decision in (d for played in rounds if played.rules == rules for d in played.decisions):
            table = decision.table
            if decision.automatic or table.phase is Phase.INSURANCE or decision in self._noted:
                continue
            self._noted.add(decision)
            judged = verdict(table, answers)
            was_best = judged is not None and not judged.cost(decision.move)
            if not was_best and decision.move is not choose(Strategy.BASIC, table, chart):
                self._misses[current_cell(table)] = (self.asked, 0)

    def ask(self, kinds: Collection[Kind], rules: Rules, chart: Chart) -> Question:
        due = [
            cell
            for cell, (when, _) in self._misses.items()
            if when <= self.asked and cell.kind in kinds
        ]
        if due:
            cell = min(due, key=self._misses.__getitem__)
        else:
            rows = [(kind, number) for kind in Kind if kind in kinds for number in _NUMBERS[kind]]
            cell = Cell(*self._any(rows), 1 + self._chance.below(10))
        *cards, up = (self._card(value) for value in (*self._values(cell), cell.up))
        hand = Hand(tuple(Piece(token, card) for token, card in enumerate(cards)))
        moves = allowed_moves(rules, hand)
        if cell.kind is not Kind.PAIR:
            moves = tuple(move for move in moves if move is not Move.SPLIT)
        answer = next(move for move in chart[cell] if move in moves)
        return Question(cell, hand, up, moves, answer, is_repeat=bool(due))

    def mark(self, question: Question, move: Move) -> bool:
        is_right, cell = move is question.answer, question.cell
        self.asked += 1
        self.right += is_right
        self.streak = self.streak + 1 if is_right else 0
        if not is_right:
            self._misses[cell] = (self.asked + _WAITS[0], 0)
        elif cell in self._misses:
            times = self._misses.pop(cell)[1] + 1
            if times < len(_WAITS):
                self._misses[cell] = (self.asked + _WAITS[times], times)
        return is_right

    def _any(self, options: Sequence[T]) -> T:
        return options[self._chance.below(len(options))]

    def _card(self, value: int) -> Card:
        return self._any([card for card in DECK if points(card) == value])

    def _values(self, cell: Cell) -> tuple[int, ...]:
        if cell.kind is Kind.PAIR:
            return cell.number, cell.number
        if cell.kind is Kind.SOFT:
            return 1, cell.number - 11
        ways = [pair for pair in combinations(range(2, 11), 2) if sum(pair) == cell.number]
        # Hard 4 and 20 can only be pairs, met where they may not be split.
        return self._chance.shuffled(self._any(ways or [(cell.number // 2,) * 2]))
