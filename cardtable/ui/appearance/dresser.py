"""Keeping the wardrobe as the preferences ask."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from cardtable.ui.settings import Settings


class Dresser(QObject):
    reported = Signal(str)  # for the status line

    def __init__(self, window: QWidget, settings: Settings) -> None:
        super().__init__(window)
        self._window, self._settings = window, settings

    def takes(self, path: Path) -> bool:
        """Whether something dropped on the window is a card set or a photo, and has been taken."""
        return False
