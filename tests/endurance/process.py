"""The real program in a process of its own, with something of ours at its controls."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def start(module, folder, *arguments):
    environment = os.environ | {
        "QT_QPA_PLATFORM": "offscreen",
        "LANGUAGE": "en",
        "CARDTABLE_ADDRESS": "127.0.0.1",  # random input may open a table
        "HOME": str(folder),
        "XDG_CONFIG_HOME": str(folder / "config"),
        "XDG_DATA_HOME": str(folder / "data"),
    }
    command = [sys.executable, "-X", "faulthandler", "-m", module, *map(str, arguments)]
    return subprocess.Popen(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE, text=True)


def run_app(take_over):
    """As `cardtable` does. `take_over` is given the window once that is ready."""
    from PySide6.QtCore import QTimer

    from cardtable.__main__ import main
    from cardtable.ui.app.application import Application

    def give_up(*error):  # where the app would show a dialog, and wait for ever
        sys.__excepthook__(*error)
        os._exit(1)

    def open_window(*arguments, usual=Application.open_window):
        sys.excepthook = give_up
        window = usual(*arguments)
        QTimer.singleShot(0, lambda: take_over(window))
        return window

    Application.open_window = open_window
    del sys.argv[1:]
    return main()
