"""What a run of results comes to."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from cardtable.engine.scoring import Result, Verdict


class Summary(NamedTuple):
    verdicts: Counter[Verdict]
    by_level: dict[str, Counter[Verdict]]
    streaks: list[int]  # oldest first: wins in a row, or below zero, losses. A draw ends none

    @property
    def streak(self) -> int:
        return self.streaks[-1] if self.streaks else 0

    @property
    def most_wins(self) -> int:
        return max([0, *self.streaks])

    @property
    def most_losses(self) -> int:
        return -min([0, *self.streaks])


def summarise(results: Sequence[Result]) -> Summary:
    by_level: dict[str, Counter[Verdict]] = {}
    for (level, verdict), count in Counter((r.level, r.verdict) for r in results).items():
        by_level.setdefault(level, Counter())[verdict] = count
    signs = (
        1 if r.verdict is Verdict.WON else -1 for r in results if r.verdict is not Verdict.DRAWN
    )
    streaks = [sum(run) for _, run in groupby(signs)]
    return Summary(sum(by_level.values(), Counter()), by_level, streaks)
