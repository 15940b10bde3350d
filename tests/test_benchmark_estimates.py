"""The benchmarks' figures, however few deals they are given."""

import pytest

from tests.benchmarks import guandan
from tests.benchmarks.estimates import mean_and_worst, total_with_error, with_error


def test_a_mean_and_a_total_have_their_standard_errors():
    assert with_error([1, 3], "+.1f") == "+2.0 ± 1.0"
    assert total_with_error([1, 3]) == "4 ± 2.0"


def test_too_few_values_give_no_error():
    assert with_error([0.5], ".0%") == "50% ± ?"
    assert total_with_error([3]) == "3 ± ?"
    assert with_error([]) == mean_and_worst([]) == "not measured"


def test_a_benchmark_reports_one_deal_and_refuses_none(monkeypatch, capsys):
    command = ["guandan", "--level", "easy", "--against", "easy", "--deals"]
    monkeypatch.setattr("sys.argv", [*command, "1"])
    guandan.main()
    assert "net levels a deal: 0.00 ± ?" in capsys.readouterr().out
    monkeypatch.setattr("sys.argv", [*command, "0"])
    with pytest.raises(SystemExit):
        guandan.main()
    assert "from 1 up" in capsys.readouterr().err
