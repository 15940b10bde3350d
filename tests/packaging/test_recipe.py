"""What the build would do on Windows and macOS, where it has not been run."""

import runpy
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def test_macos_is_told_the_oldest_version_that_the_manual_names():
    properties = runpy.run_path(ROOT / "packaging/systems.py")["macos_properties"]()
    manual = (ROOT / "docs/install.md").read_text("utf-8")
    assert f"macOS {properties['LSMinimumSystemVersion']} or later" in manual


@pytest.mark.parametrize(
    ("place", "platform"),
    [("PySide6/plugins/{}/{}.dll", "qwindows"), ("PySide6/Qt/plugins/{}/lib{}.dylib", "qcocoa")],
)
def test_only_the_plugins_in_use_are_kept(place, platform):
    trimmed = runpy.run_path(ROOT / "packaging/contents.py")["trimmed"]
    used = [("platforms", platform), ("imageformats", "qjpeg"), ("iconengines", "qsvgicon")]
    unused = [("platforms", "qminimal"), ("imageformats", "qtiff"), ("unheard-of", "qnew")]
    entries = [(place.format(*plugin), "", "BINARY") for plugin in used + unused]
    assert trimmed(entries) == entries[: len(used)]
