"""Dates in words, and why a typed one cannot be read."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from cardtable.formats.typed_dates import DateReason
from cardtable.wording.language import LOCALES, spoken, translate
from cardtable.wording.refusals import reason_text


def date_text(day: date) -> str:
    """Return a date with its month and its day of the week in words."""
    return QLocale(LOCALES[spoken()]).toString(QDate(day.year, day.month, day.day))


@reason_text.register
def _reason_text(reason: DateReason) -> str:
    return {
        DateReason.NOT_A_DATE: translate(
            "Editing", "Write the whole date, such as 2027-01-05 or 5 Jan 2027."
        ),
        DateReason.NO_SUCH_DAY: translate("Editing", "The calendar has no such day."),
        DateReason.AMBIGUOUS: translate(
            "Editing", "That could be {one} or {other}. Write the year first."
        ),
    }[reason]
