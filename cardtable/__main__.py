"""`cardtable` opens the window; `cardtable COMMAND` runs a command."""

import os
import signal
import sys
from pathlib import Path


def main() -> int:
    # A KeyboardInterrupt while Qt loads is fatal and noisy; commands turn it back on to clean up.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()
    # Our matrices are small: more threads only cost start-up time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from cardtable import worker

    if sys.argv[1:] == [worker.FLAG]:
        return worker.serve()
    from cardtable.cli.program import run

    return run(sys.argv[1:], _open_window)


def _open_window(language: str | None, file: Path | None) -> int:
    from cardtable.ui.launch import launch

    return launch(language, file)


if __name__ == "__main__":
    sys.exit(main())
