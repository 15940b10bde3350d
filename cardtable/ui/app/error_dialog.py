"""Logs an unexpected exception and shows it in a dialog, after which the window goes on."""

import platform
import sys
import time
import traceback
from pathlib import Path

from PySide6.QtCore import qVersion
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from cardtable import __version__
from cardtable.ui.dialogs.dialog import Dialog
from cardtable.ui.main_window.window import MainWindow
from cardtable.ui.widgets.controls import column, label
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


class ErrorDialog(Dialog):
    def __init__(self, parent: QWidget | None, report: str, log: Path | None) -> None:
        super().__init__(parent, translate("Window", "Card Table"))
        self.setObjectName("error")
        heading = translate(
            "Errors", "Something went wrong in Card Table. Your game has been kept."
        )
        details = QPlainTextEdit(report, readOnly=True)
        details.setAccessibleName(translate("Errors", "Details for a report"))
        details.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        where = translate("Errors", "These details are also in {path}").format(path=log)
        copy = translate("Window", "Copy")
        self.add_button("copy-error", copy, lambda: QGuiApplication.clipboard().setText(report))
        notes = [label(where, wrap=True)] if log else []
        column(label(heading, "heading", wrap=True), details, *notes, self.buttons, parent=self)
        self.resize(680, 400)


class ErrorReporter:
    """Shows one dialog at a time, and one for each place in the code, since a fault may recur."""

    def __init__(self, log: Path) -> None:
        self.window: MainWindow | None = None  # until it is open
        self._log = log
        self._dialog: ErrorDialog | None = None
        self._seen: set[tuple[str, int | None]] = set()

    def report(self, error: BaseException) -> None:
        report = _report_of(error)
        log = self._log if _logged(report, self._log) else None
        frames = traceback.extract_tb(error.__traceback__)
        place = (frames[-1].filename, frames[-1].lineno) if frames else ("", None)
        if place not in self._seen and self._dialog is None:
            self._seen.add(place)
            self._dialog = ErrorDialog(self.window, report, log)
            self._dialog.finished.connect(self._recover)
            self._dialog.open()

    def wait_until_read(self) -> None:
        if self._dialog is not None:
            self._dialog.exec()

    def _recover(self) -> None:
        self._dialog = None
        if self.window is not None:
            self.window.recover()
