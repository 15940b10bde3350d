"""Rewrite the artwork: `python packaging/artwork [FOLDER]`, by default into resources/."""

import argparse
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent


def main() -> None:
    # `packaging` is also the name of a library, so this package is imported from inside it.
    sys.path[0] = str(HERE.parent)
    from artwork.catalogue import drawings

    parser = argparse.ArgumentParser(description="Draw the cards and the application icon.")
    parser.add_argument("folder", nargs="?", type=Path, default=HERE.parents[1] / "resources")
    folder = parser.parse_args().folder
    for name, text in drawings().items():
        target = folder / name
        target.parent.mkdir(parents=True, exist_ok=True)
        # Bytes, so that Windows writes the same line ends.
        target.write_bytes(text.encode("ascii"))


if __name__ == "__main__":
    main()
