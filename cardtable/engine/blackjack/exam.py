"""The course's test: one shoe at the table with no help, and the report on it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from cardtable.engine.blackjack.counting import Count
from cardtable.engine.blackjack.method import Method, Ramp
from cardtable.engine.blackjack.review import Decision, Round, wrong_bets
from cardtable.engine.blackjack.table import Table

_ROUNDS_BETWEEN_COUNTS = 5


class GivenCount(NamedTuple):
    round: int
    running: int
    true: int
    actual_running: int
    unseen: int  # cards

    @property
    def actual(self) -> Count:
        return Count(self.actual_running, self.unseen / 52)

    @property
    def is_right(self) -> bool:
        return self.actual.accepts(self.running, self.true)


@dataclass(frozen=True, slots=True)
class Exam:
    game: str  # the fingerprint of its seed
    shoe: int
    rounds_before: int
    counts: tuple[GivenCount, ...] = ()
    seconds: int = 0

    def asks_for_count(self, table: Table) -> bool:
        """Whether a count is due: after every few rounds, and after the last."""
        played = table.round - self.rounds_before
        is_due = table.shoe.has_ended or played % _ROUNDS_BETWEEN_COUNTS == 0
        is_given = bool(self.counts) and self.counts[-1].round == table.round
        return table.between_rounds and played > 0 and is_due and not is_given

    def is_over(self, table: Table) -> bool:
        return table.shoe.has_ended and not self.asks_for_count(table)

    def with_count(self, table: Table, running: int, true: int) -> "Exam":
        actual = Count.of(table.shoe).running, sum(table.shoe.unseen)
        return replace(self, counts=(*self.counts, GivenCount(table.round, running, true, *actual)))


class Report(NamedTuple):
    rounds: int
    wrong_bets: list[Table]
    plays: int
    wrong_plays: list[Decision]
    counts: tuple[GivenCount, ...]
    net: int
    seconds: int
    method: Method
    ramp: Ramp
    rounds_before: int

    @property
    def marks(self) -> list[tuple[int, int]]:
        """How many were right, and of how many: bets, plays and counts."""
        return [
            (self.rounds - len(self.wrong_bets), self.rounds),
            (self.plays - len(self.wrong_plays), self.plays),
            (sum(1 for count in self.counts if count.is_right), len(self.counts)),
        ]


def report(exam: Exam, rounds: Iterable[Round], method: Method, ramp: Ramp) -> Report:
    played = [each for each in rounds if each.betting.round >= exam.rounds_before]
    decisions = [decision for each in played for decision in each.decisions]
    wrong = [each for each in decisions if not method.accepts(each.table, each.move)]
    net = sum(each.net or 0 for each in played)
    bets = wrong_bets(played, ramp)
    return Report(
        len(played),
        bets,
        len(decisions),
        wrong,
        exam.counts,
        net,
        exam.seconds,
        method,
        ramp,
        exam.rounds_before,
    )
