"""Files of deals, a module for each format. `FORMATS` are those that are written too."""

from collections.abc import Generator, Iterable, Iterator
from itertools import chain
from time import monotonic

from cardtable.engine.dealing.record import MOST_DEALS, Heading, Record
from cardtable.engine.refusal import Reason, Refusal
from cardtable.formats.deals.contents import DealFile, Fault

__all__ = ["FORMATS", "LARGEST_FILE", "DealFile", "Fault", "read_deals", "write_deals"]

FORMATS = ("json", "csv", "pbn", "lin")
_MEGABYTES = 50
LARGEST_FILE = _MEGABYTES * 1024 * 1024
_SECONDS_BETWEEN_REPORTS = 0.01


def write_deals(format: str, heading: Heading, records: Iterable[Record]) -> Iterator[str]:
    """Yield the file, piece by piece, to be written as UTF-8 with its line ends left alone."""
    # The formats are heavy: their patterns take 30 ms to compile.
    from cardtable.formats.deals import csv, json, lin, pbn

    write = {"json": json.write, "csv": csv.write, "pbn": pbn.write, "lin": lin.write}[format]
    pieces = write(heading, records)
    # The opening waits for the first deal, so that a refusal leaves no half-begun file.
    opening = next(pieces)
    yield from chain([opening + next(pieces, "")], pieces)


def read_deals(
    data: bytes | str, most: int = MOST_DEALS, *, language: str = "en"
) -> Generator[int, None, DealFile]:
    """Yield the percent done. The result has no records if every board in it is at fault.

    With the `language` "zh", bytes that could be Chinese or Western text are read as Chinese.
    """
    from cardtable.formats.deals.detection import read_any

    if len(data) > LARGEST_FILE:
        raise Refusal(Reason.FILE_TOO_LARGE, megabytes=_MEGABYTES)
    yield 0
    steps = read_any(data, most, language)
    percent, due = 0, 0.0
    while True:
        try:
            share = next(steps)
        except StopIteration as end:
            found: DealFile = end.value
            yield 100
            return found
        if monotonic() >= due:
            percent = max(percent, int(100 * share))
            yield percent
            due = monotonic() + _SECONDS_BETWEEN_REPORTS
