"""`cardtable` opens the window; `cardtable COMMAND` runs a command."""

import multiprocessing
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
    multiprocessing.freeze_support()
    # Not before: a worker of the packaged app starts here too, and needs neither.
    from cardtable.cli.program import run
    from cardtable.ui.app.launch import launch

    return run(sys.argv[1:], launch) if sys.argv[1:] else launch(None)


if __name__ == "__main__":
    sys.exit(main())
