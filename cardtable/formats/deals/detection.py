"""Which character set and format a file is in, from its content alone."""

import re
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import cast

from cardtable.engine.refusal import Reason, Refusal
from cardtable.formats.deals import csv_reader, json, lin_reader, machines, pbn_reader, text
from cardtable.formats.deals.contents import (
    LONGEST_GAP,
    Contents,
    DealFile,
    Fault,
    FileReason,
    LineWarning,
    excerpt,
)
from cardtable.formats.deals.marks import heading_of

_READERS: dict[str, Callable[[Contents], Iterator[int]]] = {
    "json": json.read,
    "csv": csv_reader.read,
    "pbn": pbn_reader.read,
    "lin": lin_reader.read,
    "text": text.read,
} | dict.fromkeys(machines.FORMATS, machines.read)
_FIELD_END = r'[\r\n"|,;{}=]'
_UNICODE = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_CHINESE, _WESTERN = "gb18030", "cp1252"
# Cards look like noise to the library, which by default would pass over the right encoding.
_MOST_NOISE = 1.1


def read_any(
    data: bytes | str, most: int, language: str = "en"
) -> Generator[float, None, DealFile]:
    """Yield the share that is done. A format that finds no board gives way to the next."""
    machine = machines.format_of(data) if isinstance(data, bytes) else None
    charset = None
    if isinstance(data, str):
        whole = data
    elif machine in machines.RECORD_SIZES:
        whole = data.decode("latin-1")
    elif not (whole := pbn_reader.declared_text(data) or ""):
        whole, charset = decode(data, language)
    if machine:
        formats = [machine]
    else:
        yield 0
        # DOS ends a file with Ctrl-Z, and a preallocated file ends with zeros.
        whole = whole.lstrip("\ufeff").rstrip("\x1a\0")
        formats = yield from _likely_formats(whole[:LONGEST_GAP])
    for format in formats:
        # A line end within a CSV cell is part of what was typed, and a machine's records are bytes.
        is_exact = format in ("csv", *machines.RECORD_SIZES)
        contents = Contents(format, whole if is_exact else with_plain_line_ends(whole), most)
        try:
            for position in _READERS[format](contents):
                yield position / (len(contents.text) + 1)
        except Refusal as refusal:
            if refusal.reason is not Reason.LONG_GAP:
                raise
            if not (contents.records or contents.faults):
                break
            line = cast(int, refusal.details["line"])
            contents.faults.append(Fault(contents.place, line, refusal))
            contents.holds_more = True
        if contents.records or contents.faults:
            return _found(contents, charset)
    for line, warning in contents.warnings:
        if warning.reason is Reason.CARDS_UNUSED:
            raise Refusal(Reason.CARDS_BUT_NO_DEAL, line=line, text=warning.details["text"])
    raise Refusal(Reason.NO_DEALS)


def _likely_formats(start: str) -> Generator[float, None, list[str]]:
    """Return the formats to try, by whose sign comes first: a title may look like another."""
    signs = []
    for format, module in (("json", json), ("pbn", pbn_reader), ("lin", lin_reader)):
        yield 0
        if (position := module.find_sign(start)) is not None:
            signs.append((position, format))
    yield 0
    # Looking for a table's header all through a LIN file, whose bars could be a table's, takes 2 s.
    position = csv_reader.find_sign(start, min(signs)[0] if signs else len(start))
    if signs or position is not None:
        signs.append((len(start) if position is None else position, "csv"))
    return [format for _, format in sorted(signs)] + ["text"]


def _charset_warning(contents: Contents, charset: str) -> list[LineWarning]:
    """Name the character set, with the first words that depend on it."""
    text = contents.text
    if not (first := re.search(r"[^\0-\x7f]", text)):
        return []
    before = re.split(_FIELD_END, text[max(0, first.start() - 15) : first.start()])[-1]
    after = re.split(_FIELD_END, text[first.start() : first.start() + 30])[0]
    warning = Refusal(FileReason.CHARSET_ASSUMED, charset=charset, text=excerpt(before + after, 45))
    return [LineWarning(contents.line_at(first.start()), warning)]


def _found(contents: Contents, charset: str | None) -> DealFile:
    heading, records = heading_of(contents.marks), tuple(contents.records)
    if unseeded := frozenset(heading.unseeded):
        records = tuple(replace(r, origin=0) if r.number in unseeded else r for r in records)
    unread = (mark and not getattr(heading, name) for name, mark in contents.marks.items())
    holds_more = contents.holds_more or any(unread)
    found = DealFile(contents.format, heading, records, tuple(contents.faults), holds_more)
    warnings = _charset_warning(contents, charset) if charset else []
    found.warnings = tuple(sorted(warnings + contents.warnings, key=lambda warning: warning.line))
    return found


def decode(data: bytes, language: str) -> tuple[str, str | None]:
    """Return the text, or nothing if the bytes are not text, and its charset unless Unicode."""
    # Given one accent in a long file, the library may choose GB18030 and garble our own export.
    if b"\0" not in data.rstrip(b"\0"):
        with suppress(UnicodeError):
            return data.decode(), None
    from charset_normalizer import from_bytes

    candidates = [*_UNICODE, _CHINESE, _WESTERN]
    matches = from_bytes(
        data, threshold=_MOST_NOISE, cp_isolation=candidates, preemptive_behaviour=False
    )
    if not (best := matches.best()):
        return "", None
    # A few Chinese characters are as good Western text, so the user's language decides.
    if language == "zh" and best.encoding == _WESTERN:
        best = next((match for match in matches if match.encoding == _CHINESE), best)
    return str(best), None if best.encoding in _UNICODE else best.encoding


def with_plain_line_ends(text: str) -> str:
    # CR CR LF is a Windows line end that has been converted twice.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
