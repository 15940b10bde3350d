"""The .deb on a minimal Debian with no Python. As root: python3 packaging/launch.py prove

It takes minutes and a Debian mirror, so its name keeps it out of the usual run. The minimal system
is made once, in build/fresh-debian, and each run works on a copy of it.
"""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from PIL import ImageChops

from tests.end_to_end.desktop import Desktop, display, fresh_home, probed, replayed
from tests.host.phones import check_that_it_hosts

ROOT = Path(__file__).parents[2]
KEPT = Path(os.environ.get("CARDTABLE_FRESH_DEBIAN", ROOT / "build" / "fresh-debian"))
PATH = "/usr/sbin:/usr/bin"
ENTRY = "/usr/share/applications/cardtable.desktop"
USER = 1000
# North has all the spades, East the hearts, South the diamonds and West the clubs.
SUIT = "AKQJT98765432"
PBN = f'[Board "1"]\n[Deal "N:{SUIT}... .{SUIT}.. ..{SUIT}. ...{SUIT}"]\n'
LIN = f"md|3SHD{SUIT}C,SHDC{SUIT},S{SUIT}HDC,|pg||\n"
SAVE = (ROOT / "tests/formats/fixtures/saves/matching-1.cardtable").read_text("utf-8")
# What a file holds, the button that copies what it opened as, and words to be found so many times.
FILES = {
    "a club night.pbn": (PBN, "copy-hands", "A K Q J 10 9 8 7 6 5 4 3 2", 4),
    "match.lin": (LIN, "copy-hands", "A K Q J 10 9 8 7 6 5 4 3 2", 4),
    "接龙.cardtable": (SAVE, "copy-log", "1. You: ♥10\n2. Computer: ♣10", 1),
}


class Debian:
    def __init__(self, root):
        self.root, self.home = root, root / "home" / "player"

    def _enter(self, *options):
        # Whatever is started in there ends with this process.
        own = ["--pid", "--fork", "--kill-child", "--mount-proc", f"--root={self.root}"]
        return ["unshare", *own, *options]

    def run(self, *command, check=True):
        environment = {"PATH": PATH, "DEBIAN_FRONTEND": "noninteractive", "LANG": "C.UTF-8"}
        result = subprocess.run(
            [*self._enter(), *command], env=environment, capture_output=True, encoding="utf-8"
        )
        assert not (check and result.returncode), result.stdout + result.stderr
        return result.stdout

    def install(self, *packages):
        self.run("apt-get", "install", "-y", "--no-install-recommends", *packages)

    @contextmanager
    def session(self, screen, *command, files=None, language="en"):
        """A new user, not root, runs a command of their desktop."""
        environment = fresh_home(self.home, screen)
        for name, content in (files or {}).items():
            (self.home / name).write_bytes(content)
        os.chown(self.home, USER, USER)
        environment |= {"HOME": "/home/player", "PATH": PATH, "LANGUAGE": language}
        enter = self._enter(f"--setuid={USER}", f"--setgid={USER}", "--wd=/home/player")
        # unshare cannot kill a child that has changed its user, so this one waits for its input.
        stay = ["sh", "-c", '"$@" && cat', "-", *command]
        pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        with subprocess.Popen([*enter, *stay], env=environment, **pipes) as process:
            try:
                yield
            finally:
                print(errors := process.communicate(timeout=30)[1])
        assert "Traceback" not in errors

    def programs(self):
        """The command line of each process that runs in there."""
        lines = []
        for process in Path("/proc").glob("[0-9]*"):
            try:
                if (process / "root").samefile(self.root):
                    lines.append((process / "cmdline").read_bytes().split(b"\0")[:-1])
            except OSError:  # it has ended
                continue
        return lines


@pytest.fixture(scope="module")
def package():
    [package] = ROOT.glob("dist/cardtable_*.deb")
    return package


@pytest.fixture(scope="module")
def debian(needs, package):
    needs("/usr/sbin/debootstrap", "unshare", "Xvfb", "xdotool", "xclip")
    assert os.geteuid() == 0, "debootstrap needs root"
    base, draft, root = (KEPT / name for name in ("minimal", "draft", "in-use"))
    for stale in (draft, root):
        shutil.rmtree(stale, ignore_errors=True)
    if not base.exists():
        draft.mkdir(parents=True)
        make = ["/usr/sbin/debootstrap", "--variant=minbase", "bookworm", draft]
        subprocess.run(make, check=True)
        draft.rename(base)
    subprocess.run(["cp", "-a", base, root], check=True)
    for name in ("hosts", "resolv.conf"):  # to find the mirror as this computer does
        shutil.copy(f"/etc/{name}", root / "etc")
    shutil.copy(package, root / "tmp")
    system = Debian(root)
    system.run("apt-get", "update")
    system.install(f"/tmp/{package.name}")
    yield system
    shutil.rmtree(root)


@pytest.fixture(scope="module")
def with_a_desktop(debian):
    """The parts of any desktop that start menu entries and open files."""
    debian.install("libglib2.0-bin", "shared-mime-info", "desktop-file-utils")
    debian.run("useradd", f"--uid={USER}", "player")
    return debian


def test_lintian_has_no_complaint(needs, package):
    needs("lintian")
    subprocess.run(["lintian", "--fail-on", "error,warning", package], check=True)


def test_its_dependencies_are_enough_and_bring_no_python(debian):
    assert "python" not in debian.run("dpkg-query", "--show")
    libraries = ["find", "/usr/lib/cardtable", "-name", "*.so*", "!", "-name", "libqgtk3.so"]
    inside = ["env", "LD_LIBRARY_PATH=/usr/lib/cardtable/_internal"]
    links = debian.run(*inside, *libraries, "-exec", "ldd", "{}", "+")
    assert "libcups" in links
    assert [line for line in links.splitlines() if "not found" in line] == []
    assert "Player 4" in debian.run("cardtable", "deal")


def test_it_hosts_a_table(debian):
    check_that_it_hosts([*debian._enter(), "/usr/bin/cardtable"])


def a_visit(desktop):
    """In Chinese: deal, export a PDF, and ask the coach. Returns the advice, and its picture."""
    desktop.wait_for_window()
    desktop.click(0, "tile")
    desktop.click("players-more")
    desktop.click("shuffle-and-deal")
    desktop.menu("文件", "导出 PDF…")
    desktop.answer_dialog("hands.pdf")
    desktop.go_to("blackjack")
    desktop.menu("游戏", "用种子开始新游戏…")
    desktop.answer_dialog("card table")
    for name in ("chip-25", "deal-round", "hint"):
        desktop.click(name)
    return desktop.text_of("reason"), desktop.picture_of("values")


def test_a_visit_from_the_menu_entry(with_a_desktop, tmp_path, pdf_pages):
    debian, answers = with_a_desktop, []
    # The app from source, with the same fonts, shows where to click and what should appear.
    alike = {"LANGUAGE": "zh", "FONTCONFIG_SYSROOT": str(debian.root)}
    with display() as screen, probed(fresh_home(tmp_path / "home", screen) | alike, answers) as app:
        advice, expected = a_visit(app)
    assert "要牌" in advice  # hit: this seed gives 8 against a king
    with display() as screen, debian.session(screen, "gio", "launch", ENTRY, language="zh"):
        _, shown = a_visit(replayed(screen, answers))
        assert any(b"--multiprocessing-fork" in line for line in debian.programs())
    assert len(expected.getcolors(100_000)) > 20
    assert ImageChops.difference(shown, expected).getbbox() is None
    text = pdf_pages(debian.home / "hands.pdf")[0].replace(" ", "")
    assert "玩家5" in text
    assert "玩家6" not in text


@pytest.mark.parametrize("name", FILES)
def test_a_double_click_opens_a_file(with_a_desktop, name, tmp_path):
    text, button, words, times = FILES[name]
    content, answers = text.encode(), []
    alike = {"FONTCONFIG_SYSROOT": str(with_a_desktop.root)}
    (tmp_path / name).write_bytes(content)
    with display() as screen:
        environment = fresh_home(tmp_path / "home", screen) | alike
        with probed(environment, answers, tmp_path / name) as desktop:
            desktop.wait_for_window()
            desktop.click(button)
    with (
        display() as screen,
        with_a_desktop.session(screen, "gio", "open", name, files={name: content}),
    ):
        desktop = replayed(screen, answers)
        desktop.wait_for_window()
        copied = desktop.copied(button)
    assert copied.count(words) == times


def test_removing_it_leaves_the_users_data_and_nothing_else(with_a_desktop):
    debian = with_a_desktop
    with display() as screen, debian.session(screen, "gio", "launch", ENTRY):
        desktop = Desktop(screen, None)
        desktop.wait_for_window()
        desktop.press("F9")  # a preference, which is kept
    kept = {path: path.read_bytes() for path in debian.home.rglob("*") if path.is_file()}
    assert any(debian.home.glob(".local/share/cardtable/*"))
    assert b"panel" in kept[debian.home / ".config/cardtable/settings.ini"]
    debian.run("apt-get", "purge", "-y", "cardtable")
    assert {path: path.read_bytes() for path in kept} == kept
    assert debian.run("find", "/usr", "/etc", "-iname", "*cardtable*") == ""
