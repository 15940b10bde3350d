"""The packaged app's folder, on whichever system built it."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from PyInstaller.archive.readers import CArchiveReader

from tests.double_dummy import REFERENCE

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
COMMAND = "cardtable.exe" if sys.platform == "win32" else "cardtable"
WINDOW = "Card Table.exe" if sys.platform == "win32" else "cardtable"


@pytest.fixture
def run(bundle, tmp_path):
    def run(program, *arguments, **options):
        kept = {name: os.environ[name] for name in ("SYSTEMROOT", "TEMP") if name in os.environ}
        bare = kept | dict.fromkeys(["PATH", "HOME", "APPDATA"], str(tmp_path))
        command = [bundle / program, *arguments]
        return subprocess.check_output(command, env=bare, cwd=tmp_path, timeout=120, **options)

    return run


def notice_of(bundle, name):
    return (bundle / "_internal/cardtable/_resources/licences" / f"{name}.txt").read_text("utf-8")


def library_names(folder):
    return {path.name.split(".")[0].removeprefix("lib") for path in folder.rglob("*.so*")}


def test_it_has_the_commands(run, tmp_path):
    assert "第4个人" in run(COMMAND, "deal", "--language", "zh").decode().replace(" ", "")
    for name, mark in (("手牌.pdf", b"%PDF"), ("hands.png", b"\x89PNG")):
        run(COMMAND, "deal", "-o", name)
        assert (tmp_path / name).read_bytes().startswith(mark)


def test_it_prints_chinese(run, tmp_path, pdf_pages):
    run(COMMAND, "deal", "--language", "zh", "-o", "hands.pdf")
    assert "玩家4" in pdf_pages(tmp_path / "hands.pdf")[0].replace(" ", "")


def test_the_windowed_program_is_its_own_worker(run, tmp_path):
    run(WINDOW, "matching", "simulate", "--games", "50", "--short", "-o", "games.json")
    assert json.loads((tmp_path / "games.json").read_bytes())["games"] == 50


@pytest.mark.windows
@pytest.mark.parametrize("program", [COMMAND, WINDOW])
def test_a_worker_whose_parent_has_gone_ends_in_silence(run, program):
    worker = ["--multiprocessing-fork", "parent_pid=99999996", "pipe_handle=4"]
    with pytest.raises(subprocess.CalledProcessError) as ended:
        run(program, *worker, stderr=subprocess.STDOUT)
    assert (ended.value.returncode, ended.value.output) == (1, b"")


def test_it_can_share_a_simulation_out(run):
    """These are the fewest rounds that make two batches for each of two workers."""
    output = run(COMMAND, "blackjack", "simulate", "--rounds", "15001", "--format", "json")
    assert json.loads(output)["rounds"] == 15_001


def test_it_works_out_makeable_contracts_with_only_the_library_of_endplay(run, bundle, tmp_path):
    (tmp_path / "deal.pbn").write_text(f'[Deal "{REFERENCE[0]["pbn"]}"]', "utf-8")
    assert "Par +100" in run(COMMAND, "convert", "deal.pbn", "--makeable", "--language=en").decode()
    modules = CArchiveReader(str(bundle / COMMAND)).open_embedded_archive("PYZ.pyz").toc
    names = {name.split(".")[0] for name in (*modules, *(p.name for p in bundle.glob("*/*")))}
    assert not names & {"endplay", "matplotlib"}


def test_it_has_the_modules_that_are_imported_late(bundle):
    archive = CArchiveReader(str(bundle / COMMAND))
    modules = set(archive.open_embedded_archive("PYZ.pyz").toc)
    sources = (path.relative_to(ROOT) for path in ROOT.glob("cardtable/**/[!_]*.py"))
    ours = {".".join(path.with_suffix("").parts) for path in sources}
    pictures = ("Jpeg", "Png", "WebP", "Gif", "Bmp", "Tiff", "Ppm")
    others = {"miniaudio", "PIL.ImageCms", *(f"PIL.{name}ImagePlugin" for name in pictures)}
    assert (ours | others) - modules == set()


@pytest.mark.linux
def test_it_is_small_yet_has_what_a_desktop_needs(bundle):
    files = [path for path in bundle.rglob("*") if not path.is_dir()]
    assert all(path.exists() for path in files)  # no link to what was trimmed
    assert sum(path.lstat().st_size for path in files) <= 200 * 2**20
    names = {path.name.split(".")[0] for path in files}
    assert names >= {
        *("libqxcb", "libxcb-cursor", "libqwayland", "libxdg-shell", "libqoffscreen"),
        *("libibusplatforminputcontextplugin", "libcupsprintersupport", "libQt6DBus"),
        *("libqgtk3", "libqxdgdesktopportal", "libadwaita", "libbradient"),
        *("libqjpeg", "libqsvg", "libqsvgicon"),
        *("_imagingcms", "_webp", "_miniaudio", "qtbase_zh_CN"),
    }
    assert not names & {"libreadline", "libqtvirtualkeyboardplugin"}  # these are GPL only
    assert not names & {"libqtiff", "libqwebp", "libqgif"}  # Pillow reads these formats
    assert not names & {"libQt6OpenGL", "libQt6WlShellIntegration"}


@pytest.mark.linux
def test_every_library_finds_those_that_it_links_to(bundle, needs):
    needs("ldd")
    libraries = [path for path in bundle.rglob("*.so*") if path.name != "libqgtk3.so"]
    inside = os.environ | {"LD_LIBRARY_PATH": str(bundle / "_internal")}
    links = subprocess.check_output(["ldd", *libraries], env=inside, encoding="utf-8")
    assert "libQt6Core" in links
    assert [line for line in links.splitlines() if "not found" in line] == []


@pytest.mark.linux
@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Qt and PySide6", "GNU LESSER GENERAL PUBLIC LICENSE"),
        ("Qt and PySide6", "Unicode, Inc."),
        ("Qt and PySide6", "Mozilla Public License Version 2.0"),  # the Public Suffix List
        ("Qt and PySide6", "src/svg/qsvghandler.cpp"),
        ("Qt and PySide6", "protocol/wayland.xml"),
        ("Qt and PySide6", "Upstream-Name: wayland-protocols"),
        ("charset-normalizer", "Permission is hereby granted"),
        ("Python", "Python Software Foundation"),
        ("NumPy", "OpenBLAS"),
        ("Pillow", "Secret Labs"),
        ("miniaudio", "Irmen de Jong"),
        ("DDS", "Bo Haglund"),
        ("DDS", "END OF TERMS AND CONDITIONS"),
        ("endplay", "Permission is hereby granted"),
        ("pyinstaller", "Bootloader Exception"),
        ("libxcb-cursor0", "Permission is hereby granted"),
    ],
)
def test_it_has_the_notices(bundle, name, words):
    assert words in notice_of(bundle, name)


@pytest.mark.linux
def test_each_library_and_plugin_of_qt_has_a_notice(bundle):
    notice = notice_of(bundle, "Qt and PySide6")
    listed = re.findall(r"^- (.+): (.+)$", notice.partition("\n=== ")[0], re.MULTILINE)
    with_texts = (names for part, names in listed if f"\n=== {part}" in notice)
    covered = {name for names in with_texts for name in names.split(", ")}
    shipped = library_names(bundle / "_internal/PySide6/Qt")
    assert shipped >= {"Qt6Core", "qxcb"}
    assert {name.removeprefix("Qt6") for name in shipped} - covered == set()


@pytest.mark.linux
def test_each_library_of_pillow_has_a_notice(bundle):
    headings = re.findall(r"^(?:LIB)?([A-Z\d]+)$", notice_of(bundle, "Pillow"), re.MULTILINE)
    parts = {"openjp2": "openjpeg"} | dict.fromkeys(["webpmux", "webpdemux", "sharpyuv"], "webp")
    names = (name.partition("-")[0] for name in library_names(bundle / "_internal/pillow.libs"))
    shipped = {parts.get(name, name).upper() for name in names}
    assert shipped >= {"TIFF", "WEBP"}
    assert shipped - set(headings) == set()
