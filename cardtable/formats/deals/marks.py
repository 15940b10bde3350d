"""A heading as named JSON values, which each format carries in a way of its own."""

import datetime
import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import accumulate, groupby, islice

from cardtable.engine.dealing.record import Heading, Tag
from cardtable.engine.refusal import Refusal
from cardtable.formats.deals.contents import Contents, FileReason, on_one_line

MARKS = (
    *("title", "seed", "fingerprint", "to_order", "recipe"),
    *("event", "site", "date", "unseeded", "tags"),
)
MOST_UNSEEDED = 10_000
MOST_TAGS, LONGEST_TAGS = 2000, 300_000  # of one board or heading; the length is of them all
_DATE = re.compile(r"\s*(\d{4})(?:[./-](\d\d?)[./-](\d\d?)|(\d\d)(\d\d))\s*")
_RUN = re.compile(r"(\d{1,9})(?:-(\d{1,9}))?")
_DEEPEST_RECIPE = 20
_LONGEST_TITLE = 500


def marks_of(heading: Heading) -> dict[str, object]:
    """Return the fields that are set."""
    marks: dict[str, object] = {
        "title": heading.title or None,
        "seed": heading.seed,
        "fingerprint": heading.fingerprint,
        "to_order": heading.to_order or None,
        "recipe": None if heading.recipe is None else dict(heading.recipe),
        "event": heading.event or None,
        "site": heading.site or None,
        "date": heading.date or None,
        "unseeded": list(heading.unseeded) or None,
        "tags": list(map(list, heading.tags)) or None,
    }
    return {name: value for name, value in marks.items() if value is not None}


def heading_of(marks: Mapping[str, object]) -> Heading:
    """Return the heading. A value of the wrong kind is absent: the deals are good without it."""
    recipe = marks.get("recipe")
    return Heading(
        title=_line(marks.get("title")),
        seed=_text(marks.get("seed")),
        fingerprint=_text(marks.get("fingerprint")),
        to_order=marks.get("to_order") is True,
        recipe=recipe if isinstance(recipe, dict) and _is_shallow(recipe) else None,
        event=_line(marks.get("event")),
        site=_line(marks.get("site")),
        date=read_date(_line(marks.get("date"))),
        unseeded=_numbers(marks.get("unseeded")),
        tags=read_tags(marks.get("tags")) or (),
    )


def read_date(text: str) -> str:
    """Return a date that has its year first as 2026-12-27, or else nothing."""
    if found := _DATE.fullmatch(text):
        with suppress(ValueError):
            return datetime.date(*map(int, filter(None, found.groups()))).isoformat()
    return ""


def read_tags(rows: object) -> tuple[Tag, ...] | None:
    """Return the tags in a JSON array, or None if it holds anything else or too much."""
    if not isinstance(rows, list) or len(rows) > MOST_TAGS:
        return None
    if not all(isinstance(row, list) and list(map(type, row)) == [str] * 3 for row in rows):
        return None
    tags = tuple(Tag(*map(encodable, row)) for row in rows)
    deals = [tag for tag in tags if tag.name.lower().removeprefix("-") == "deal"]
    if any("." in tag.value for tag in deals) or deals.count(Tag("Deal")) > 1:
        return None  # they would be written as another board
    return tags if sum(len(text) for tag in tags for text in tag) <= LONGEST_TAGS else None


def within_limits(contents: Contents, tags: list[Tag], position: int) -> list[Tag]:
    """Return as many of a board's tags as may be kept, with a warning if that is not all."""
    totals = accumulate(len(name) + len(value) + len(body) for name, value, body in tags)
    # The room to spare is for the Event, Site and Date that may yet be added.
    count = sum(1 for total in islice(totals, MOST_TAGS - 3) if total <= LONGEST_TAGS - 5000)
    if count < len(tags):
        contents.holds_more = True
        warning = Refusal(FileReason.TOO_MANY_TAGS, tags=MOST_TAGS, characters=LONGEST_TAGS)
        contents.warn(contents.line_at(position), warning)
    return tags[:count]


def as_runs(numbers: Sequence[int]) -> str:
    """Return numbers as text, such as "1-5 8"."""
    runs = groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])
    ends = ([number for _, number in run] for _, run in runs)
    return " ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in ends)


def as_json(value: object, separators: tuple[str, str] = (", ", ": ")) -> str:
    text = json.dumps(value, ensure_ascii=False, separators=separators)
    # Python's escape for a lone surrogate is JSON's too.
    return text.encode("utf-8", "backslashreplace").decode()


def encodable(text: str) -> str:
    """Replace the lone surrogates that a command line or a JSON escape can bring."""
    return text.encode("utf-8", "replace").decode()


def _numbers(value: object) -> tuple[int, ...]:
    """Read an array of numbers, or the text that `as_runs` gives."""
    if isinstance(value, str):
        runs = (range(int(run[1]), int(run[2] or run[1]) + 1) for run in _RUN.finditer(value))
        value = list(islice((number for run in runs for number in run), MOST_UNSEEDED))
    numbers = value[:MOST_UNSEEDED] if isinstance(value, list) else ()
    return tuple(number for number in numbers if type(number) is int and 0 <= number < 10**9)


def _line(value: object) -> str:
    return on_one_line(_text(value) or "", _LONGEST_TITLE)


def _text(value: object) -> str | None:
    return encodable(str(value)) if type(value) in (str, int) else None


def _is_shallow(recipe: object) -> bool:
    """Whether it is nested so little that writing it again cannot overflow the stack."""
    level = [recipe]
    for _ in range(_DEEPEST_RECIPE):
        level = [
            inner
            for outer in level
            if isinstance(outer, dict | list)
            for inner in (outer.values() if isinstance(outer, dict) else outer)
        ]
    return not level
