"""`cardtable` opens the window; `cardtable COMMAND` runs a command."""

import gc
import os
import signal
import sys
from pathlib import Path


def main() -> int:
    # A KeyboardInterrupt while Qt loads is fatal and noisy; commands turn it back on to clean up.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # in a windowed program on Windows
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
    # Our matrices are small: more threads only cost start-up time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if not sys.argv[1:]:
        return _open_window(None, None)
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()
    from cardtable import worker

    if sys.argv[1:] == [worker.FLAG]:
        return worker.serve()
    from cardtable.cli.program import run

    return run(sys.argv[1:], _open_window)


def _open_window(language: str | None, file: Path | None) -> int:
    gc.disable()  # until the window has been loaded, none of which is garbage
    from cardtable.ui.launch import launch

    if os.environ.get("QT_IM_MODULE", "").startswith("fcitx"):
        # PySide6 comes with no plugin for Fcitx, which also answers as IBus's portal.
        os.environ.setdefault("QT_IM_MODULES", "fcitx;ibus")
        os.environ.setdefault("IBUS_USE_PORTAL", "1")
    return launch(language, file)


if __name__ == "__main__":
    sys.exit(main())
