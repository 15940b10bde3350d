"""The results of today's deals, and where each activity was left, in the stored state."""

from collections import Counter
from collections.abc import Iterable
from datetime import date

from cardtable.engine.scoring import Standing
from cardtable.engine.today import DayResult
from cardtable.formats import fields as f

_MOST_RESULTS = 200_000
_DEALS_IN_VERSION_2 = 4


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise f.Invalid from None


DAY = f.Field(f.TEXT.then(_day).read, date.isoformat)
DAYS = f.several(DAY, _MOST_RESULTS)
_RESULT = f.row(DAY, f.SIGNED, f.optional(f.SIGNED)).then(DayResult._make)


def _result(values: object) -> DayResult:
    if isinstance(values, list) and len(values) == 4:  # version 2 said what the figures were
        values = [values[0], *values[2:]]
    result: DayResult = _RESULT.read(values)
    return result


RESULT = f.Field(_result, _RESULT.write)
# Each with the name of its activity.
RESULTS = f.several(f.row(f.TEXT, RESULT), _MOST_RESULTS)
BEGUN = f.several(f.row(f.TEXT, DAY), 100)
STANDINGS = f.several(f.row(f.TEXT, f.row(f.TEXT, f.SIGNED).then(Standing._make)), 100)


def full_days_of_version_2(results: Iterable[tuple[str, DayResult]]) -> list[str]:
    """Return the days with every game done, as `DAYS` reads them. That version has no list."""
    counts = Counter(result.day for _, result in results)
    return [day.isoformat() for day, count in counts.items() if count >= _DEALS_IN_VERSION_2]
