"""The counting course: its steps, and how far the user has got in each."""

from dataclasses import dataclass, field
from enum import StrEnum

from cardtable.engine.blackjack.exam import Exam
from cardtable.engine.blackjack.method import Ramp

LATEST = 20  # answers, by which a step is judged
PASS_MARK = 0.9
LONGEST_ANSWER = 60_000  # milliseconds; after that the user was doing something else


class Step(StrEnum):
    STRATEGY = "strategy"
    RUNNING = "running"
    DECKS = "decks"
    TRUE = "true"
    INDICES = "indices"
    BETTING = "betting"
    TEST = "test"


@dataclass(frozen=True, slots=True)
class Score:
    asked: int = 0
    right: int = 0
    latest: tuple[tuple[bool, int], ...] = ()  # whether each was right, and its milliseconds

    def with_answer(self, is_right: bool, milliseconds: int) -> "Score":
        latest = (*self.latest, (is_right, min(milliseconds, LONGEST_ANSWER)))[-LATEST:]
        return Score(self.asked + 1, self.right + 1 if is_right else self.right, latest)

    @property
    def accuracy(self) -> float:
        """The share of the latest answers that were right, if they are known."""
        if self.latest:
            return sum(1 for is_right, _ in self.latest if is_right) / len(self.latest)
        return self.right / max(1, self.asked)

    @property
    def seconds_each(self) -> float | None:
        return (
            sum(time for _, time in self.latest) / len(self.latest) / 1000 if self.latest else None
        )

    @property
    def is_passed(self) -> bool:
        return self.asked >= LATEST and self.accuracy >= PASS_MARK


@dataclass
class Course:
    scores: dict[Step, Score] = field(default_factory=dict)  # the test's is of the last one alone
    step: Step = Step.STRATEGY  # the one that was last open
    best_countdown: int = 0  # milliseconds, or 0 until one has been right
    test_seconds: int = 0
    ramp: Ramp = field(default_factory=Ramp)
    bankroll: int = 1000  # in units, for the risk of ruin
    exam: Exam | None = None

    def score(self, step: Step) -> Score:
        return self.scores.get(step, Score())

    def mark(self, step: Step, is_right: bool, milliseconds: int) -> None:
        self.scores[step] = self.score(step).with_answer(is_right, milliseconds)
