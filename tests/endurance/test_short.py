"""The long runs, short and seeded."""

import pytest

from tests.endurance import guests, inputs, kills
from tests.endurance.process import start

pytestmark = [pytest.mark.linux, pytest.mark.slow]


def test_a_killed_app_resumes_with_its_chips_and_statistics_in_step(tmp_path):
    tally = kills.run(4, tmp_path)
    assert sum(count for name, count in tally.items() if name.startswith("at the")) == 4
    assert tally["actions"] > 0


def test_random_input_raises_nothing_and_leaves_each_card_in_its_place(tmp_path):
    tally = inputs.run(300, tmp_path)
    assert tally["checks"] > 0 and tally["during motion"] > 0


def test_guests_who_drop_and_tap_at_random_finish_a_hand_and_see_no_other(tmp_path):
    tally = guests.run(1, tmp_path)
    assert tally["names checked"] > 0 and tally["random taps"] > 0


FAULTY = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from cardtable.__main__ import main
from cardtable.ui.app.application import Application

def dismiss():
    print(QApplication.activeModalWidget().objectName(), flush=True)
    QApplication.activeModalWidget().close()
    if in_play:
        QTimer.singleShot(200, QApplication.quit)

def fail():
    QTimer.singleShot(0, dismiss)
    raise ValueError("unforeseen")

def open_window(*arguments, usual=Application.open_window):
    window = usual(*arguments) if in_play else fail()
    QTimer.singleShot(0, fail)
    return window

in_play, Application.open_window = sys.argv.pop() == "in play", open_window
sys.exit(main())
"""


@pytest.mark.parametrize(("when", "status"), [("in play", 0), ("at launch", 1)])
def test_an_exception_in_the_real_app_is_shown_and_logged(tmp_path, monkeypatch, when, status):
    (tmp_path / "faulty.py").write_text(FAULTY, "utf-8")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    app = start("faulty", tmp_path, when)
    try:
        assert (app.communicate(timeout=60)[0], app.returncode) == ("error\n", status)
    finally:
        app.kill()
    assert "unforeseen" in (tmp_path / "data" / "cardtable" / "errors.log").read_text("utf-8")
