"""The `QApplication`, which opens the main window on the user's settings and stored state."""

import linecache
import os
import sys
import time
from pathlib import Path

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from cardtable import __version__
from cardtable.resources import data_folder
from cardtable.storage.state_store import StateStore
from cardtable.ui.app.error_dialog import ErrorReporter
from cardtable.ui.main_window.window import MainWindow
from cardtable.ui.settings import Language, Settings, user_store
from cardtable.workers.garbage_collection import GarbageCollector

_LAUNCH_LASTS = 5.0  # seconds
_LISTEN_AFTER = 300  # milliseconds, by when the window is whole. A second launch waits for it


class Application(QApplication):
    def __init__(self, arguments: list[str]) -> None:
        self._window: MainWindow | None = None
        self._early_files: list[Path] = []  # asked for before there was a window
        # While it launches, macOS sends each word of the command line as a file to open.
        self._command_line = {os.path.realpath(word) for word in (*sys.orig_argv, *sys.argv)}
        self._launch_ends_at = float("inf")
        super().__init__([*arguments, "-style", "Fusion"])
        self.setApplicationName("cardtable")
        self.setApplicationVersion(__version__)
        self.setDesktopFileName("cardtable")

    def run(self, language: str | None, file: Path | None) -> int:
        """Open the window and run the event loop. Returns the exit status."""
        errors = ErrorReporter(data_folder() / "errors.log")
        sys.excepthook = lambda kind, error, trace: errors.report(error)
        try:
            errors.window = self.open_window(language, file)
        except Exception as error:
            errors.report(error)
            errors.wait_until_read()
            return 1
        GarbageCollector(self)
        return self.exec() if errors.window else 0

    def open_window(
        self, language: str | None = None, file: Path | None = None
    ) -> MainWindow | None:
        """Show the main window, unless one that is already running takes the file."""
        state_store = StateStore(data_folder())
        if state_store.is_taken and file:
            from cardtable.ui.app.single_instance import send_to_running_window

            if send_to_running_window(data_folder(), file):
                return None
        settings = Settings(user_store(state_store))
        if language:  # for this run only
            settings.apply(language=Language(language))
        self._window = window = MainWindow(settings, state_store)
        window.show()
        if not state_store.is_taken:
            QTimer.singleShot(_LISTEN_AFTER, window, lambda: _listen_for_files(window))
        linecache.clearcache()  # PySide has read the source of every module: 6 MB
        for path in filter(None, [file, *self._early_files]):
            window.open(path)
        self._early_files.clear()
        self._launch_ends_at = time.monotonic() + _LAUNCH_LASTS
        return window

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent):  # which is how macOS gives a double-clicked file
            return super().event(event)
        if time.monotonic() > self._launch_ends_at:
            self._command_line = {os.path.realpath(sys.argv[0])}
        if event.file() and os.path.realpath(event.file()) not in self._command_line:
            take = self._window.open if self._window else self._early_files.append
            take(Path(event.file()))
        return True


def _listen_for_files(window: MainWindow) -> None:
    from cardtable.ui.app.single_instance import FileServer

    if window.isVisible():
        server = FileServer(window, data_folder(), window.open)
        window.closed.connect(server.close)
