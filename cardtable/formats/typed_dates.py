"""Dates as people type them: 2027-01-05, 5 Jan 2027, 2027年1月5日, 25/12/2027."""

import re
import unicodedata
from contextlib import suppress
from datetime import date
from enum import Enum, auto

from cardtable.engine.refusal import Refusal

_MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july"),
    *("august", "september", "october", "november", "december"),
)
_PARTS = re.compile(r"([0-9]+)(?:st|nd|rd|th)?|([^\W0-9_]+)")
_BETWEEN_PARTS = re.compile(r"[年月日号]|\bof\b")
_COMPACT = re.compile(r"([0-9]{4})([0-9]{2})([0-9]{2})")
_YEAR = re.compile(r"[1-9][0-9]{3}")


class DateReason(Enum):
    NOT_A_DATE = auto()
    NO_SUCH_DAY = auto()
    AMBIGUOUS = auto()


def read_typed_date(text: str) -> date:
    """Return the one day that the text can mean. Refused if there is none, or there are two."""
    plain = unicodedata.normalize("NFKC", text).casefold().strip()
    if compact := _COMPACT.fullmatch(plain):
        plain = " ".join(compact.groups())
    parts = [number or word for number, word in _PARTS.findall(_BETWEEN_PARTS.sub(" ", plain))]
    readings = _readings(parts)
    if not readings:
        raise Refusal(DateReason.NOT_A_DATE)
    days = set()
    for reading in readings:
        with suppress(ValueError):
            days.add(date(*reading))
    if not days:
        raise Refusal(DateReason.NO_SUCH_DAY)
    if len(days) > 1:
        raise Refusal(DateReason.AMBIGUOUS, one=min(days), other=max(days))
    return days.pop()


def _readings(parts: list[str]) -> list[tuple[int, int, int]]:
    """Return each year, month and day that the parts could stand for."""
    if len(parts) != 3:
        return []
    first, second, third = parts
    if _YEAR.fullmatch(first):
        year, orders = first, [(second, third)]
    elif _YEAR.fullmatch(third):
        year, orders = third, [(first, second), (second, first)]
    else:
        return []
    return [
        (int(year), number, int(day))
        for month, day in orders
        if (number := _month_number(month)) is not None and _is_short_number(day)
    ]


def _month_number(word: str) -> int | None:
    if _is_short_number(word):
        return int(word)
    numbers = (number for number, name in enumerate(_MONTHS, 1) if name.startswith(word))
    return next(numbers, None) if len(word) >= 3 else None


def _is_short_number(word: str) -> bool:
    return word.isascii() and word.isdigit() and len(word) <= 2
