from datetime import date

import pytest

from cardtable.engine.refusal import Refusal
from cardtable.formats.typed_dates import DateReason, read_typed_date


@pytest.mark.parametrize(
    "text",
    [
        *("2027-01-05", " 2027/1/5 ", "2027.01.05", "2027 1 5", "20270105", "2027–01–05"),
        *("2027年1月5日", "2027年01月05号", "２０２７－０１－０５", "2027-Jan-05"),
        *("5 Jan 2027", "5th of January, 2027", "JAN. 5, 2027", "05-jan-2027", "5Jan2027"),
    ],
)
def test_a_date_may_be_written_in_many_ways(text):
    assert read_typed_date(text) == date(2027, 1, 5)


def test_the_year_may_come_last_where_only_one_day_fits():
    assert read_typed_date("25/12/2027") == read_typed_date("12/25/2027") == date(2027, 12, 25)
    assert read_typed_date("3.3.2027") == date(2027, 3, 3)


@pytest.mark.parametrize(
    ("reason", "texts"),
    [
        (DateReason.AMBIGUOUS, ["5/1/2027", "01.05.2027"]),
        (DateReason.NO_SUCH_DAY, ["2027-02-29", "2027-13-01", "2027-01-0", "31 Apr 2027"]),
        (DateReason.NOT_A_DATE, ["27-01-05", "5 Jan", "2027-01", "2027115", "5 Ju 2027", "soon"]),
        (DateReason.NOT_A_DATE, ["05012027", "2027-01-055", "5-6 Jan 2027", "0027-01-05", "-"]),
    ],
)
def test_nothing_is_guessed(reason, texts):
    for text in texts:
        with pytest.raises(Refusal) as refused:
            read_typed_date(text)
        assert refused.value.reason is reason, text
