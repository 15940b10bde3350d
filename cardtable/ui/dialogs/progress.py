"""A dialog with a progress bar and Cancel, for long work that is done in short steps."""

from collections.abc import Callable, Generator
from typing import TypeVar

from PySide6.QtCore import QElapsedTimer, Qt
from PySide6.QtWidgets import QProgressBar, QWidget

from cardtable.engine.refusal import Refusal
from cardtable.ui.dialogs.dialog import Button, Dialog
from cardtable.ui.dialogs.messages import warn
from cardtable.ui.widgets.controls import LiveLabel, column
from cardtable.wording.language import translate
from cardtable.wording.refusals import explain
from cardtable.workers.step_runner import StepRunner

T = TypeVar("T")
_SHOW_AFTER = 250  # milliseconds


class ProgressDialog(Dialog):
    """Follows a runner until it stops, and is shown only if that takes a while.

    If a search for deals stalls, it waits for Keep Searching or Stop. It asks only once.
    """

    def __init__(self, parent: QWidget, title: str, runner: StepRunner, total: int) -> None:
        """A `total` of 0 is unknown."""
        super().__init__(parent, translate("Window", "Card Table"), Button.Cancel)
        self.setMinimumWidth(320)
        self.setWindowModality(Qt.WindowModality.WindowModal)
        self._bar = QProgressBar(maximum=total, value=0, format="%v / %m")
        self._heading = LiveLabel("progress-title", "heading", wrap=False)
        self._heading.setText(title)
        self._title, self._has_asked = title, False
        column(self._heading, self._bar, self.buttons, parent=self)
        # It appears unasked, so a space that was being typed elsewhere must not press Cancel.
        self._bar.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._bar.setAccessibleName(title)
        self._bar.setFocus()
        self._clock = QElapsedTimer()
        self._clock.start()
        self._runner, self.is_running = runner, True
        runner.progressed.connect(self._show_progress)
        runner.stalled.connect(self._offer_to_keep_searching)
        runner.stopped.connect(self._close, Qt.ConnectionType.SingleShotConnection)

    def reject(self) -> None:
        self._runner.stop()

    def _close(self) -> None:
        self.is_running = False
        self._runner.progressed.disconnect(self._show_progress)
        self._runner.stalled.disconnect(self._offer_to_keep_searching)
        super().reject()
        self.deleteLater()

    def _offer_to_keep_searching(self, tries: int) -> None:
        from cardtable.wording.conditions import stall_text

        def go_on() -> None:
            keep.hide()
            self._heading.setText(self._title)
            self._runner.resume()

        if self._has_asked:
            return
        self._has_asked = True
        self._runner.pause()
        self._heading.setWordWrap(True)
        self._heading.setText(stall_text(tries))
        self.buttons.button(Button.Cancel).setText(translate("Course", "Stop"))
        text = translate("Conditions", "Keep Searching")
        keep = self.add_button("keep-searching", text, go_on)
        keep.setDefault(True)
        self.show()
        self.resize(self.width(), self.heightForWidth(self.width()))
        keep.setFocus()

    def _show_progress(self, done: int) -> None:
        self._bar.setValue(done)
        if self._clock.elapsed() > _SHOW_AFTER:
            self.show()


def run_with_progress(
    parent: QWidget,
    title: str,
    steps: Generator[int, None, T],
    total: int = 0,
    done: Callable[[T], object] = bool,
    failure_text: Callable[[OSError], str] | None = None,
) -> None:
    """Run `steps`, which yield how much is done. Short work is over before this returns.

    `done` is called only if they run to their end. A refusal is shown as a message, and so is an
    `OSError` if there is a `failure_text`.
    """

    def report(error: Refusal | OSError) -> None:
        if isinstance(error, Refusal):
            warn(parent, explain(error))
        elif failure_text:
            warn(parent, failure_text(error))

    runner = StepRunner(parent, (Refusal, OSError) if failure_text else (Refusal,))
    runner.finished.connect(done)
    runner.failed.connect(report)
    runner.stopped.connect(runner.deleteLater)
    ProgressDialog(parent, title, runner, total)
    runner.start(steps)
    runner.run_slice()
