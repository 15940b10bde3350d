import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="session")
def bundle():
    folder = "Card Table.app/Contents/MacOS" if sys.platform == "darwin" else "cardtable"
    if not (ROOT / "dist" / folder).is_dir():
        pytest.skip("build the app first: python packaging/launch.py build")
    return ROOT / "dist" / folder
