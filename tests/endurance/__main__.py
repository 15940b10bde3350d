"""The endurance runs: python -m tests.endurance [kills|inputs|bytes|rounds|guests] [COUNT]"""

import sys
import tempfile
from importlib import import_module
from pathlib import Path

FULL_SIZE = {"kills": 200, "inputs": 100_000, "bytes": 256, "rounds": 10_000, "guests": 100}

if __name__ == "__main__":
    for name in sys.argv[1:2] or FULL_SIZE:
        count = int(sys.argv[2]) if sys.argv[2:] else FULL_SIZE[name]
        with tempfile.TemporaryDirectory() as folder:
            print(
                name, import_module(f"tests.endurance.{name}").run(count, Path(folder)), flush=True
            )
