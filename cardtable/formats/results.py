"""A game's results as CSV."""

import csv
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import TextIO

from cardtable.engine.blackjack.rules import CHIP
from cardtable.engine.scoring import Result

_IN_CHIPS = ("bet", "net", "chips")


def write_results(file: TextIO, figures: Sequence[str], results: Iterable[Result]) -> Iterable[int]:
    """Yields the number of rows written. `file` must leave line ends alone."""
    file.write("\ufeff")  # or Excel reads it in the system's code page
    writer = csv.writer(file)
    level = "Table" if "chips" in figures else "Level"
    writer.writerow(["Time", level, "Result", *map(str.capitalize, figures)])
    for done, result in enumerate(results):
        cells = [
            f"{value / CHIP:.2f}" if name in _IN_CHIPS else value
            for name, value in zip(figures, result.figures, strict=True)
        ]
        time = datetime.fromtimestamp(result.time).isoformat(" ")
        writer.writerow([time, result.level, result.verdict, *cells])
        yield done
