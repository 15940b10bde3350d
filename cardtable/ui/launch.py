"""Opening the window, or saying plainly why it cannot be opened."""

import ctypes
import os
import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from cardtable import __version__
from cardtable.wording.language import speak, system_language, translate

if TYPE_CHECKING:
    from PySide6.QtCore import QtMsgType


def launch(language: str | None, file: Path | None = None) -> int:
    speak(language or system_language())
    if obstacle := _display_obstacle():
        return _refuse(obstacle)
    try:
        from PySide6.QtWidgets import QApplication
    except ImportError as error:
        message = translate("Launch", "Qt cannot start, because a library is missing: {error}")
        return _refuse(message.format(error=error))
    from PySide6.QtCore import QTimer, qInstallMessageHandler

    from cardtable.ui.settings import Language, Settings, user_store
    from cardtable.ui.window import Window

    qInstallMessageHandler(_on_start_up_message)
    app = QApplication(["cardtable"])
    app.setApplicationName("cardtable")
    app.setApplicationVersion(__version__)
    qInstallMessageHandler(None)
    settings = Settings(user_store())
    if language:  # for this run only
        settings.now = replace(settings.now, language=Language(language))
    window = Window(settings)
    screen = window.screen().availableSize()
    window.resize(min(1280, screen.width() * 9 // 10), min(820, screen.height() * 9 // 10))
    window.show()
    if file is not None:
        QTimer.singleShot(0, window, lambda: window.room.filing.open(file))
    return app.exec()


def _display_obstacle() -> str:
    """What Qt would abort over, on the systems where it can."""
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    if not sys.platform.startswith("linux") or platform not in ("", "xcb"):
        return ""
    if not platform and os.environ.get("WAYLAND_DISPLAY"):
        return ""
    if not os.environ.get("DISPLAY"):
        return translate(
            "Launch",
            "There is no display to open the window on. For the commands, run: cardtable --help",
        )
    try:
        ctypes.CDLL("libxcb-cursor.so.0")
    except OSError:
        return translate(
            "Launch",
            "The window needs libxcb-cursor. On Debian or Ubuntu, run: "
            "sudo apt-get install libxcb-cursor0",
        )
    return ""


def _on_start_up_message(kind: "QtMsgType", context: object, message: str) -> None:
    if kind.name == "QtFatalMsg":
        text = translate(
            "Launch",
            "Cannot open a window on display “{display}”. Check that it is running "
            "and that Qt's xcb libraries are installed.",
        )
        display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY", "")
        os._exit(_refuse(text.format(display=display)))  # Qt aborts if this returns


def _refuse(message: str) -> int:
    print(f"cardtable: {message}", file=sys.stderr, flush=True)
    return 1
