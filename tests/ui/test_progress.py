"""Work in steps: only what runs to its end counts as done."""

import errno

import pytest

from cardtable.engine.refusal import Reason, Refusal
from cardtable.ui.dialogs.progress import run_with_progress
from tests.ui.test_printing import export


def failing(error):
    yield 1
    raise error


@pytest.mark.parametrize("error", [KeyError("ours"), OSError(errno.EIO, "nobody expects it")])
def test_a_fault_is_raised_and_is_not_success(user, error):
    done = []
    with pytest.raises(type(error)):
        run_with_progress(user.window, "", failing(error), done=done.append)
    user.wait_for_jobs()
    assert (done, user.messages()) == ([], [])


@pytest.mark.parametrize(
    ("error", "message"),
    [(Refusal(Reason.SAVE_CUT_SHORT), "The save is cut short."), (OSError("full"), "full")],
)
def test_a_refusal_or_an_expected_failure_is_a_message(user, error, message):
    done = []
    run_with_progress(user.window, "", failing(error), 0, done.append, str)
    assert (done, user.messages()) == ([], [message])


def test_an_export_that_meets_a_fault_never_says_saved(user, tmp_path, monkeypatch, qtbot):
    monkeypatch.setattr("cardtable.printing.marks.Press.draw", lambda *_: failing(KeyError("ours")))
    with qtbot.captureExceptions() as raised:
        export(user, "pdf", tmp_path / "hands.pdf")
        qtbot.waitUntil(lambda: len(raised) == 1)
        user.wait_for_jobs()
    assert "Saved" not in user.status and list(tmp_path.glob("*.p*")) == []
