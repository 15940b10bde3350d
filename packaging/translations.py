"""Bring the Chinese translation up to date with the source, and compile it.

Run it, translate what the catalogue then marks "unfinished", and run it again.
"""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CATALOGUE = ROOT / "resources" / "translations" / "cardtable_zh_CN.ts"


def update(catalogue: Path) -> None:
    """Rewrite the catalogue from the source, and write its .qm beside it."""
    sources = sorted(str(path) for path in (ROOT / "cardtable").rglob("*.py"))
    options = ["-locations", "none", "-no-obsolete", "-source-language", "en_US"]
    _qt_tool("lupdate", *options, *sources, "-ts", str(catalogue))
    _qt_tool("lrelease", str(catalogue))


def _qt_tool(name: str, *arguments: str) -> None:
    subprocess.run([Path(sys.executable).with_name(f"pyside6-{name}"), *arguments], check=True)


if __name__ == "__main__":
    update(CATALOGUE)
