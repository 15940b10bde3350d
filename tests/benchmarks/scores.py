"""A figure beside its yardstick, and the table of them."""

from collections import defaultdict
from dataclasses import dataclass
from statistics import median


class CannotMeasure(Exception):
    """A tool is missing, or a program did not do what was to be measured."""


@dataclass(frozen=True)
class Score:
    name: str
    figure: float
    unit: str
    yardstick: float | None = None
    against: str = ""
    # The target is a ratio if there is a yardstick, and else in the figure's unit.
    at_most: float | None = None
    under: float | None = None
    wording: str = ""  # in place of the figure and its unit

    def cells(self):
        value, unit, beside = self.figure, f" {self.unit}", ["", ""]
        if self.yardstick is not None:
            value, unit = self.figure / self.yardstick, "×"
            beside = [f"{self._amount(self.yardstick)}, {self.against}", f"{value:.2f}×"]
        verdict = ["", ""]
        if self.under is not None:
            verdict = [f"under {self.under:g}{unit}", _word(value < self.under)]
        elif self.at_most is not None:
            target = f"at most {self.at_most:g}{unit}" if self.at_most else "none"
            verdict = [target, _word(value <= self.at_most)]
        return [self.name, self.wording or self._amount(self.figure), *beside, *verdict]

    def _amount(self, value):
        decimals = 1 if value < 20 and value != int(value) else 0
        return f"{value:,.{decimals}f} {self.unit}"


HEADING = "| | figure | yardstick | ratio | target | result |\n|---|--:|---|--:|---|---|"


def line(cells):
    return f"| {' | '.join(cells)} |"


def medians(trials, repeats):
    """Each trial gives a dict of figures. Taking turns spreads the machine's moods over all."""
    figures = defaultdict(list)
    for _ in range(repeats):
        for name, trial in trials.items():
            for key, figure in trial().items():
                figures[name, key].append(figure)
    return {key: median(values) for key, values in figures.items()}


def _word(is_met):
    return "met" if is_met else "**missed**"
