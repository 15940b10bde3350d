"""Opening the window, or saying plainly why it cannot be opened."""

import ctypes
import gc
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from cardtable.wording.language import speak, system_language, translate

if TYPE_CHECKING:
    from PySide6.QtCore import QtMsgType

_LANG_CHINESE, _MB_ICONERROR = 0x04, 0x10  # Windows' own names
# Not for `translate`, which needs Qt.
_WINDOWS_ADVICE = {
    "en": "Card Table cannot start, because a library is missing or damaged. Install it again. "
    "It needs Windows 10, version 1809 or later, or Windows 11. ({error})",
    "zh": "牌桌无法启动，因为有一个程序库丢失或损坏。请重新安装牌桌。"
    "它需要 Windows 10（1809 或更高版本）或 Windows 11。（{error}）",
}


def launch(language: str | None, file: Path | None = None) -> int:
    gc.disable()  # `GarbageCollector` takes over once the window is open
    if os.environ.get("QT_IM_MODULE", "").startswith("fcitx"):
        # PySide6 comes with no plugin for Fcitx, which also answers as IBus's portal.
        os.environ.setdefault("QT_IM_MODULES", "fcitx;ibus")
        os.environ.setdefault("IBUS_USE_PORTAL", "1")
    speak(language or system_language())
    from PySide6.QtCore import qInstallMessageHandler

    from cardtable.ui.app.application import Application

    if problem := _display_problem():
        return _refuse(problem)
    qInstallMessageHandler(_on_start_up_message)
    app = Application(["cardtable"])
    qInstallMessageHandler(None)
    return app.run(language, file)


def refuse_without_library(error: ImportError) -> int:
    """Say that a library, most likely Qt, does not load. Returns the exit status."""
    if sys.platform == "win32":  # where Qt is needed even to learn the language
        language = ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF
        advice = _WINDOWS_ADVICE["zh" if language == _LANG_CHINESE else "en"]
        return _refuse(advice.format(error=error))
    message = translate("Launch", "Qt cannot start, because a library is missing: {error}")
    return _refuse(message.format(error=error))


def _display_problem() -> str:
    """Say why Qt would abort for want of a display or a library, or nothing if it would not."""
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
        if sys.platform == "win32":
            os._exit(refuse_without_library(ImportError(message.splitlines()[0])))
        text = translate(
            "Launch",
            "Cannot open a window on display “{display}”. Check that it is running "
            "and that Qt's xcb libraries are installed.",
        )
        display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY", "")
        os._exit(_refuse(text.format(display=display)))  # Qt aborts if this returns


def _refuse(message: str) -> int:
    print(f"cardtable: {message}", file=sys.stderr, flush=True)
    # Whatever starts the windowed program may give it streams that nobody sees.
    is_windowed = sys.__stderr__ is None or Path(sys.executable).name == "Card Table.exe"
    if sys.platform == "win32" and is_windowed:
        ctypes.windll.user32.MessageBoxW(None, message, "Card Table", _MB_ICONERROR)
    return 1
