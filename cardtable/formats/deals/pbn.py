"""Writes Portable Bridge Notation: [Name "value"] tags, with a blank line after each board."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from cardtable.engine.dealing.record import Heading, Record, Tag
from cardtable.formats.deals import bridge, calls
from cardtable.formats.deals.marks import encodable, marks_of, read_date
from cardtable.formats.deals.pbn_strings import LINE_ROOM, as_kept, as_value, read_value
from cardtable.formats.deals.tags import (
    COMMENT,
    FOREIGN,
    GAP,
    PLACE,
    REMARK,
    current_tags,
    every_tag,
)

VERSION, CHARSET = "% PBN 2.1", "%Content-type: text/x-pbn; charset=UTF-8"
FORMAT = "% CardTable format 3"  # before it, `!` after a call was an alert
EDITED, ENTERED = "% CardTable edited", "% CardTable entered"
STATED = "% CardTable contract"  # is meant, though the auction does not end in it
SUGGESTED = "% CardTable auction suggested by the computer"
BOARD_MARKS = (EDITED, ENTERED, STATED, SUGGESTED)
# The claim to PBN's strict export format, which boards that keep their own text may not meet.
_EXPORT = re.compile(r"%\s*EXPORT\s*", re.IGNORECASE)
_NAME = re.compile(r"\w+")
# Text that holds no tag and leaves no comment open.
_INERT = re.compile(r"""(?:\{[^}]*+\}|;.*+|^[ \t]*+%.*+|"[^"\n]*+"|[^\[{])*+""", re.MULTILINE)
_NO_BRACKETS = str.maketrans("[]{}", "()()")


def write(heading: Heading, records: Iterable[Record]) -> Iterator[str]:
    place, records = _place_values(heading), iter(records)
    first = list(islice(records, 1))
    yield _opening(heading, place, first)
    start = "".join(f'[{name} "{value}"]\r\n' for name, value in place.items())
    seats, players = None, ""
    for record in chain(first, records):
        hands = bridge.hands_to_write(record, "PBN")
        dealer, vulnerable = record.conditions
        deal = " ".join(
            ["-" if hand is None else ".".join(bridge.holdings(hand)) for hand in hands]
        )
        if bridge.is_annotated(record):
            given = {"Board": str(record.number), "Dealer": dealer, "Vulnerable": vulnerable}
            tags = every_tag(record, heading, place | given | {"Deal": f"N:{deal}"})
            yield f"{_board_marks(record)}{_text(tags)}\r\n"
            continue
        # The same as above would give, ten times as fast.
        if record.seats != seats:
            seats = record.seats
            north, east, south, west = map(as_value, bridge.player_names(seats))
            players = f'[West "{west}"]\r\n[North "{north}"]\r\n'
            players += f'[East "{east}"]\r\n[South "{south}"]\r\n'
        yield (
            f'{start}[Board "{record.number}"]\r\n{players}'
            f'[Dealer "{dealer}"]\r\n[Vulnerable "{vulnerable}"]\r\n[Deal "N:{deal}"]\r\n'
            '[Scoring ""]\r\n[Declarer ""]\r\n[Contract ""]\r\n[Result ""]\r\n\r\n'
        )


def read_place(name: str, value: str) -> str:
    """Return what the value of an Event, Site or Date gives the heading."""
    return read_date(value) if name == "Date" else read_value(value)


def as_place(name: str, text: str) -> str:
    return as_value(text.replace("-", ".") if name == "Date" else text)


def _place_values(heading: Heading) -> dict[str, str]:
    """Return the Event, Site and Date, as their file spelt them if they are still the same."""
    texts = dict(zip(PLACE, (heading.event, heading.site, heading.date), strict=True))
    values = {name: as_place(name, text) for name, text in texts.items()}
    for name, value, _ in heading.tags:
        if name in PLACE and read_place(name, value) == texts[name]:
            values[name] = as_kept(value)
    if heading.title and not heading.event:
        values["Event"] = as_value(heading.title)
    return values


def _opening(heading: Heading, place: dict[str, str], first: Sequence[Record]) -> str:
    """Return what stands before the first board. A mark is left out if a tag gives it."""
    marks = {"title": heading.title} | marks_of(heading)
    own = [tag for record in first for tag in current_tags(record, heading)]
    event = next((tag.value for tag in own if tag.name == "Event" and tag.value), place["Event"])
    if read_value(event) == heading.title:
        del marks["title"]
    if read_value(place["Site"]) == heading.site:
        marks.pop("site", None)
    ours = (_mark_lines(name, marks[name]) for name in marks if name not in ("date", "tags"))
    kept = [tag for tag in heading.tags if tag.name not in PLACE]
    gap = "\r\n" if any(tag.name == GAP for tag in kept) else ""
    return f"{VERSION}\r\n{CHARSET}\r\n{FORMAT}\r\n{''.join(chain(*ours))}{_text(kept)}{gap}"


def _board_marks(record: Record) -> str:
    lines = ""
    if record.edited:
        lines += f"{ENTERED if record.entered else EDITED}\r\n"
    if calls.contract_warning(record):
        lines += f"{STATED}\r\n"
    if record.suggested:
        lines += f"{SUGGESTED}\r\n"
    return lines


def _mark_lines(name: str, mark: object) -> Iterator[str]:
    # ASCII: other programs read a file in the system's code page, where UTF-8 can eat a line end.
    text = json.dumps(mark, separators=(",", ":"))
    if len(text) > LINE_ROOM:
        text = text.replace(" ", "\\u0020")  # a space at the end of a line may be trimmed
    for start in range(0, len(text), LINE_ROOM):
        yield f"% CardTable {name} {text[start : start + LINE_ROOM]}\r\n"


def _text(tags: Iterable[Tag]) -> str:
    lines = []
    for name, value, body in tags:
        own_name = name.removeprefix(FOREIGN)
        if name == GAP:
            lines.append("\n")
        elif own_name == REMARK and _EXPORT.fullmatch(body):
            pass
        elif own_name == COMMENT:
            lines.append("{" + body.replace("}", "&#125;") + "}\n")
        elif own_name == REMARK or _NAME.fullmatch(own_name):
            # One space is the Event of a board that has none, among boards that have their own.
            value = as_kept(value) if value.strip() else ""
            if own_name:
                lines.append(f'[{own_name} "{value}"]\n')
            if body := body.rstrip():
                lines.append(
                    (body if _INERT.fullmatch(body) else body.translate(_NO_BRACKETS)) + "\n"
                )
    return encodable("".join(lines)).replace("\n", "\r\n")
