"""A game's results as CSV."""

import csv
from collections.abc import Iterable
from datetime import datetime
from typing import Any, TextIO

from cardtable.engine.scoring import Result, Scoring


def write_results(
    file: TextIO, scoring: Scoring[Any, Any], results: Iterable[Result]
) -> Iterable[int]:
    """Yield the number of rows written. `file` must leave line ends alone."""
    file.write("\ufeff")  # or Excel reads it in the system's code page
    writer = csv.writer(file)
    writer.writerow(
        ["Time", scoring.level_heading, "Result", *map(str.capitalize, scoring.figures)]
    )
    for done, result in enumerate(results):
        cells = [f"{n / 100:.2f}" if scoring.figures_are_chips else n for n in result.figures]
        time = datetime.fromtimestamp(result.time).isoformat(" ")
        writer.writerow([time, result.level, result.verdict, *cells])
        yield done
