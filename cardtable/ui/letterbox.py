"""How a file that is double-clicked reaches the window that is already open."""

import json
import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject

from cardtable.formats.safe_write import drafts_of

_PATIENCE = 3.0  # seconds


def hand_over(folder: Path, file: Path) -> bool:
    """Whether a window on this desktop has taken the file."""
    letter = folder / f"{os.getpid()}.json"
    try:
        with drafts_of([letter]) as [draft]:
            draft.write_text(json.dumps([_desktop(), str(file.resolve())]), "ascii")
        until = time.monotonic() + _PATIENCE
        while letter.exists() and time.monotonic() < until:
            time.sleep(0.02)
    except OSError:
        return False
    try:
        letter.unlink()  # whichever of the two deletes the letter opens the file
    except OSError:
        return not letter.exists()
    return False


class Letterbox(QObject):
    def __init__(self, parent: QObject, folder: Path, open_file: Callable[[Path], None]) -> None:
        super().__init__(parent)
        self._folder, self._open_file = folder, open_file
        with suppress(OSError):
            folder.mkdir(exist_ok=True)
            QFileSystemWatcher([str(folder)], self).directoryChanged.connect(self._collect)
            self._collect()

    def _collect(self) -> None:
        for letter in self._folder.glob("*.json"):
            with suppress(OSError, ValueError, TypeError):
                desktop, file = json.loads(letter.read_bytes())
                is_awaited = time.time() - letter.stat().st_mtime < _PATIENCE
                if desktop == _desktop() and is_awaited:
                    letter.unlink()
                    self._open_file(Path(file))


def _desktop() -> str:
    return os.environ.get("WAYLAND_DISPLAY") or os.environ.get("DISPLAY", "")
