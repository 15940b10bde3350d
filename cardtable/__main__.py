"""`cardtable` opens the window; `cardtable COMMAND` runs a command."""

import os
import signal
import sys
from pathlib import Path

from cardtable.ui.app.launch import launch, refuse_without_library


def main() -> int:
    # A KeyboardInterrupt while Qt loads is fatal and noisy; commands turn it back on to clean up.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # in a windowed program on Windows
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    # Our matrices are small: more threads only cost start-up time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        return _run()
    except ImportError as error:
        if not any(name in f"{error.name} {error.path}" for name in ("PySide6", "shiboken6")):
            raise
        return refuse_without_library(error)


def _run() -> int:
    if not sys.argv[1:]:
        return launch(None)
    from multiprocessing import freeze_support

    from cardtable.cli.program import run

    try:
        freeze_support()  # a worker does its work in here, and exits
    except (OSError, EOFError):  # its parent has gone. Windows would show the error in a box
        return 1
    return run(sys.argv[1:], launch)


if __name__ == "__main__":
    sys.exit(main())
