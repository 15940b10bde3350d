"""The running program: its window, its stored state, and what it does about a fault."""

import sys
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from cardtable import __version__
from cardtable.formats.vault import Vault
from cardtable.resources import data_folder
from cardtable.ui import memory
from cardtable.ui.window import Window

if TYPE_CHECKING:
    from cardtable.ui.mishaps import Mishaps

_SOON = 100  # milliseconds, by when the table has been painted
_LETTERS = "letterbox"


class Application(QApplication):
    def __init__(self) -> None:
        super().__init__(["cardtable", "-style", "Fusion"])
        self.setApplicationName("cardtable")
        self.setApplicationVersion(__version__)
        self.setDesktopFileName("cardtable")
        self._mishaps: Mishaps | None = None

    def run(self, language: str | None, file: Path | None) -> int:
        self._vault = Vault(data_folder())
        if self._vault.is_taken and file is not None:
            from cardtable.ui.letterbox import hand_over

            if hand_over(data_folder() / _LETTERS, file):
                return 0
        self.window = Window(vault=self._vault)
        sys.excepthook = self._survive
        self.window.show()
        self.processEvents()
        self.window.expect_cards()
        try:
            self._move_in(language)
        except Exception as error:
            self._survive(type(error), error, None)
            if report := self.activeModalWidget():
                report.destroyed.connect(self.quit)
                self.exec()
            return 1
        memory.settle_in()
        if file is not None:
            self.window.open(file)
        return self.exec()

    def _move_in(self, language: str | None) -> None:
        from dataclasses import replace

        from cardtable.ui.settings import Language, Settings, user_store

        settings = Settings(user_store(), self._vault)
        if language:  # for this run only
            settings.now = replace(settings.now, language=Language(language))
        self.window.move_in(settings)
        if not self._vault.is_taken:
            QTimer.singleShot(_SOON, self._open_letterbox)

    def _open_letterbox(self) -> None:
        from cardtable.ui.letterbox import Letterbox

        Letterbox(self.window, data_folder() / _LETTERS, self.window.open)

    def _survive(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        from cardtable.ui.mishaps import Mishaps

        if self._mishaps is None:
            self._mishaps = Mishaps(self.window, data_folder() / "errors.log", self.window.recover)
        self._mishaps.note(error)

    if sys.platform == "darwin":  # where a double-clicked file comes as an event

        def event(self, event: QEvent) -> bool:
            if isinstance(event, QFileOpenEvent):
                self.window.open(Path(event.file()))
                return True
            return super().event(event)
