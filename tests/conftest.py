import gc
import os
import shutil
import subprocess
import sys
from functools import lru_cache, partial
from pathlib import Path

import pytest
from hypothesis import settings

from cardtable.art.deck import card_image
from cardtable.cli.program import run
from cardtable.ui.app.application import Application
from cardtable.wording.language import speak

ROOT = Path(__file__).parents[1]

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["CARDTABLE_ADDRESS"] = "127.0.0.1"  # no test may open a table on a real network
os.environ["LANGUAGE"] = "en"
os.environ["LC_ALL"] = "C.UTF-8"
# As the program sets it. Threads that spin while they wait for a busy processor cost minutes.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the tests marked slow")


def pytest_collection_modifyitems(config, items):
    slow = [item for item in items if item.get_closest_marker("slow")]
    quick = [item for item in items if not item.get_closest_marker("slow")]
    if config.getoption("--quick"):
        config.hook.pytest_deselected(items=slow)
        slow = []
    items[:] = slow + quick  # so that no process is left with a long test at the end


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup():
    """Collect garbage only between tests, and never search the same objects twice.

    Python would do it in any thread, where deleting a Qt object crashes, and each full search of
    what earlier tests have left takes seconds.
    """
    gc.disable()
    gc.collect()
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if report.skipped and os.environ.get("CARDTABLE_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"Nothing may be skipped in this run. {report.longrepr[-1]}"
    return report


@pytest.fixture(autouse=True)
def _english_and_own_settings(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("APPDATA", str(tmp_path / "config"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    # Every card is drawn at once, so that no test meets a placeholder by chance.
    monkeypatch.setattr("cardtable.art.card_renderer._SLICE", float("inf"))
    speak("en")


_printed_card = lru_cache(maxsize=200)(card_image)


@pytest.fixture(autouse=True)
def _printed_cards_are_drawn_once(monkeypatch):
    monkeypatch.setattr("cardtable.printing.marks.card_image", _printed_card)


@pytest.fixture
def qtbot(qtbot):
    """A wait runs out only if something hangs, and never because the machine is slow."""
    for name in ("waitUntil", "waitSignal", "waitActive", "waitExposed"):
        setattr(qtbot, name, partial(getattr(qtbot, name), timeout=120_000))
    return qtbot


@pytest.fixture(scope="session")
def needs():
    def check(*programs):
        for program in programs:
            if not shutil.which(program):
                pytest.skip(f"{program} is not installed")

    return check


@pytest.fixture(scope="session")
def bundle():
    folder = "Card Table.app/Contents/MacOS" if sys.platform == "darwin" else "cardtable"
    if not (ROOT / "dist" / folder).is_dir():
        pytest.skip("build the app first: python packaging/launch.py build")
    return ROOT / "dist" / folder


@pytest.fixture
def pdf_pages(needs):
    """The text of each page as poppler reads it, with single spaces."""
    needs("pdftotext")

    def read(path):
        text = subprocess.check_output(["pdftotext", "-raw", path, "-"], encoding="utf-8")
        return [" ".join(page.split()) for page in text.split("\f")[:-1]]

    return read


@pytest.fixture
def command(capsys, qapp):
    """Run a command line in this process: its exit status, output and errors."""

    def call(*arguments):
        status = run([str(word) for word in arguments], lambda *_: pytest.fail("a window opened"))
        return status, *capsys.readouterr()

    return call


@pytest.fixture(scope="session")
def qapp_cls():
    return Application


@pytest.fixture(scope="session")
def qapp_args():
    return ["cardtable"]
