"""Long work done in short steps, with progress and Cancel."""

from collections.abc import Generator

from PySide6.QtCore import QElapsedTimer, Qt, QTimer, Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QProgressBar, QVBoxLayout, QWidget

from cardtable.engine.refusal import Refusal
from cardtable.ui.widgets import label, tell
from cardtable.wording.language import translate
from cardtable.wording.refusals import explain

SLICE = 20  # milliseconds of work between two turns of the event loop
_SHOW_AFTER = 250


class JobDialog(QDialog):
    """Runs a generator that yields how much it has done. Shown only if the work takes a while."""

    produced = Signal(object)  # what the generator returned, once the dialog has gone
    failed = Signal(object)  # the OSError

    def __init__(
        self,
        parent: QWidget,
        title: str,
        steps: Generator[int, None, object],
        total: int = 0,
    ) -> None:
        """A `total` of 0 is unknown."""
        super().__init__(parent)
        self.setWindowTitle(translate("Window", "Card Table"))
        self.setMinimumWidth(320)
        self.setWindowModality(Qt.WindowModality.WindowModal)
        self._parent, self._steps = parent, steps
        self._bar = QProgressBar(maximum=total, value=0, format="%v / %m")
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        for widget in (label(title, "heading"), self._bar, buttons):
            layout.addWidget(widget)
        self._clock = QElapsedTimer()
        self._clock.start()
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._work)

    def start(self) -> None:
        """Short work is done before this returns."""
        self._timer.start()
        self._work()

    def done(self, result: int) -> None:
        self._timer.stop()
        self._steps.close()
        super().done(result)
        self.deleteLater()

    def _work(self) -> None:
        until = self._clock.elapsed() + SLICE
        try:
            while self._clock.elapsed() < until:
                self._bar.setValue(next(self._steps))
        except StopIteration as end:
            self.accept()
            self.produced.emit(end.value)
        except Refusal as refusal:
            self.reject()
            tell(self._parent, explain(refusal))
        except OSError as error:
            self.reject()
            self.failed.emit(error)
        else:
            if self._clock.elapsed() > _SHOW_AFTER:
                self.show()
