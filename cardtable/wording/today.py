"""Today's deal and its results, in words."""

from datetime import date

from cardtable.wording.language import translate


def day_title(day: date | None = None) -> str:
    """Return “Today’s Deal”, or a deal's date once that day is over."""
    if day is None or day == date.today():
        return translate("Today", "Today’s Deal")
    return translate("Today", "Deal of {date}").format(date=day.isoformat())


def first_try_text(result: str) -> str:
    return translate("Today", "Your first try. {result}").format(result=result)
