"""Which format a text is in, from its content alone."""

from collections.abc import Generator

from cardtable.engine.refusal import Reason, Refusal
from cardtable.formats.deals import csv, json, lin, pbn
from cardtable.formats.deals.contents import Contents, DealFile
from cardtable.formats.deals.decoding import with_plain_line_ends
from cardtable.formats.deals.marks import heading_of

_READERS = {
    "json": (json.SIGN, json.read),
    "csv": (csv.SIGN, csv.read),
    "pbn": (pbn.SIGN, pbn.read),
    "lin": (lin.SIGN, lin.read),
}
_STRIDE = 16_384
_OVERLAP = 512


def read_any(text: str, most: int) -> Generator[int, None, DealFile]:
    """Yields positions in the text.

    A title may look like another format, so the format whose sign comes first is tried first.
    Stray text may too, so one that finds no board gives way to the next.
    """
    untried = dict(_READERS)
    for start in range(0, len(text), _STRIDE):
        yield start
        signs = [
            (found.start(), format)
            for format, (sign, _) in untried.items()
            if (found := sign.search(text, start, start + _STRIDE + _OVERLAP))
        ]
        for _, format in sorted(signs):
            _, read = untried.pop(format)
            # A line end within a CSV cell is part of what was typed.
            contents = Contents(text if format == "csv" else with_plain_line_ends(text), most)
            yield from read(contents)
            if contents.records or contents.faults:
                return DealFile(
                    format,
                    heading_of(contents.marks),
                    tuple(contents.records),
                    tuple(contents.faults),
                    contents.holds_more,
                )
    raise Refusal(Reason.NO_DEALS)
