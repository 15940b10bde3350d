"""An exception that nobody expected: logged, shown with Copy, and survived."""

import platform
import sys
import time
import traceback
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt, qVersion
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QPlainTextEdit, QVBoxLayout, QWidget

from cardtable import __version__
from cardtable.ui.widgets import label
from cardtable.wording.language import translate

_LARGEST_LOG = 1_000_000


def _report_of(error: BaseException) -> str:
    about = f"Card Table {__version__}, Qt {qVersion()}, Python {platform.python_version()}"
    lines = traceback.format_exception(error)
    return f"{time.strftime('%Y-%m-%d %H:%M:%S')} {about}, {sys.platform}\n{''.join(lines)}"


def _logged(report: str, log: Path) -> bool:
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        if log.exists() and log.stat().st_size > _LARGEST_LOG:
            log.replace(log.with_suffix(".old"))
        with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(f"{report}\n")
    except OSError:
        return False
    return True


class MishapDialog(QDialog):
    def __init__(self, parent: QWidget | None, report: str, log: Path | None) -> None:
        super().__init__(parent)
        self.setObjectName("mishap")
        self.setWindowTitle(translate("Window", "Card Table"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        heading = translate(
            "Mishap", "Something went wrong in Card Table. Your game has been kept."
        )
        details = QPlainTextEdit(report, readOnly=True)
        details.setAccessibleName(translate("Mishap", "Details for a report"))
        details.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        where = translate("Mishap", "These details are also in {path}").format(path=log)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        copy = buttons.addButton(translate("Window", "Copy"), buttons.ButtonRole.ActionRole)
        copy.setObjectName("copy-mishap")
        copy.clicked.connect(lambda: QGuiApplication.clipboard().setText(report))
        layout = QVBoxLayout(self)
        layout.addWidget(label(heading, "heading", wrap=True))
        layout.addWidget(details)
        if log:
            layout.addWidget(label(where, wrap=True))
        layout.addWidget(buttons)
        self.resize(680, 400)


class Mishaps:
    """One dialog at a time, and one for each place in the code: a fault may come at every paint."""

    def __init__(self, window: QWidget, log: Path, recover: Callable[[], None]) -> None:
        self._window, self._log, self._recover = window, log, recover
        self._seen: set[tuple[str, int | None]] = set()

    def note(self, error: BaseException) -> None:
        report = _report_of(error)
        log = self._log if _logged(report, self._log) else None
        frames = traceback.extract_tb(error.__traceback__)
        place = (frames[-1].filename, frames[-1].lineno) if frames else ("", None)
        if place not in self._seen and not self._window.findChild(MishapDialog):
            self._seen.add(place)
            dialog = MishapDialog(self._window, report, log)
            dialog.finished.connect(self._recover)
            dialog.open()
