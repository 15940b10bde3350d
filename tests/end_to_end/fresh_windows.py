"""The installer on a fresh Windows, under Wine. As root: python3 packaging/launch.py prove-windows

It takes minutes, so its name keeps it out of the usual run. The tests that share a Windows are
steps of one story, in order.
"""

import os
import re
import shutil
import subprocess
import zipfile

import pytest
from PIL import ImageChops

from cardtable import __version__
from tests.double_dummy import REFERENCE
from tests.end_to_end import together
from tests.end_to_end.wine_desktop import (
    Installed,
    Rehearsal,
    build_windows,
    fresh_windows,
    installer,
    wait_until,
    wine_python,
)
from tests.host.phones import chromium

FOLDER = r"C:\我的 程序\Card Table 牌桌"
USUAL_FOLDER = r"C:\users\root\AppData\Local\Programs\Card Table"
RECORD = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\CardTable"
CLASSES = r"Software\Classes"
OTHER = "AnotherProgram.Deals"
SETUP = {"zh": "^牌桌 安装", "en": "^Card Table Setup"}


def files_in(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


def what_is_installed():
    return files_in(build_windows.APP) | {"Uninstall.exe", "installed.txt"}


def shortcuts(windows):
    return sorted(f"{path.parent.name}/{path.name}" for path in windows.profile.rglob("*.lnk"))


def users_data(windows):
    folders = windows.profile.glob("AppData/*/cardtable")
    files = (path for folder in folders for path in folder.rglob("*") if path.is_file())
    return {path: path.read_bytes() for path in files}


def opened_by(windows):
    registry = windows.registry()
    extensions = (".cardtable", ".pbn", ".lin")
    return [registry.get(rf"{CLASSES}\{each}", {}).get("") for each in extensions]


def with_setup(windows):
    shutil.copy(build_windows.INSTALLER, windows.drive / "setup.exe")
    windows.set_value(rf"{CLASSES}\.lin", OTHER)
    return windows


def set_up(windows, options=""):
    """Start the installer. NSIS wants /D= without quotes, so its words are given one by one."""
    return windows.launch(r"C:\setup.exe", *options.split())


def uninstall_silently(windows):
    command = windows.registry()[RECORD]["QuietUninstallString"]
    windows.call(re.fullmatch(r'"(.+)" /S', command)[1], "/S")
    wait_until(lambda: RECORD not in windows.registry())  # a copy of it does the work


@pytest.fixture(scope="module")
def chinese():
    with fresh_windows("zh") as windows:
        yield with_setup(windows)


@pytest.fixture(scope="module")
def english():
    with fresh_windows("en") as windows:
        yield with_setup(windows)


def test_the_tests_pass_under_wine():
    """The quick ones, and those of the build and the workers. CARDTABLE_ALL_TESTS adds the rest."""
    if os.environ.get("CARDTABLE_ALL_TESTS"):
        runs = [["tests"]]
    else:
        runs = [["--quick"], ["-m", "slow", "tests/packaging", "tests/workers"]]
    processes = f"-n{len(os.sched_getaffinity(0))}"
    variables = {"PYTHONUTF8": "1", "QT_QPA_FONTDIR": "C:/Windows/Fonts"}
    try:
        for chosen in runs:
            arguments = ["-m", "pytest", "-q", processes, "--dist=loadgroup", *chosen]
            wine_python.run_python(*arguments, **variables)
    finally:
        wine_python.BUILDER.stop()


def test_the_installer_is_small_and_the_zip_holds_the_same_app():
    assert build_windows.INSTALLER.stat().st_size < 60 * 2**20
    [archive] = build_windows.DIST.glob(f"cardtable-{__version__}-windows-*.zip")
    with zipfile.ZipFile(archive) as opened:
        names = {each.filename for each in opened.infolist() if not each.is_dir()}
    assert names == {f"cardtable/{name}" for name in files_in(build_windows.APP)}


def test_it_installs_into_a_chinese_folder_and_takes_only_files_that_are_nobodys(chinese):
    setup, desktop = set_up(chinese, f"/D={FOLDER}"), chinese.desktop()
    desktop.wait_for(SETUP["zh"])
    desktop.press("Return")  # the options
    desktop.press("Return")  # the folder
    wait_until(lambda: len(shortcuts(chinese)) == 2)
    desktop.wait_until_still()
    desktop.press("Return")  # the last page, which opens the app
    assert setup.wait(desktop.patience) == 0
    desktop.wait_for("^牌桌$")
    Installed(chinese).kill()

    assert files_in(chinese.path(FOLDER)) == what_is_installed()
    assert shortcuts(chinese) == ["Desktop/牌桌.lnk", "Programs/牌桌.lnk"]
    assert opened_by(chinese) == ["CardTable.cardtable", "CardTable.pbn", OTHER]
    registry = chinese.registry()
    assert "CardTable.lin" in registry[rf"{CLASSES}\.lin\OpenWithProgids"]
    record = registry[RECORD]
    assert (record["DisplayName"], record["DisplayVersion"]) == ("牌桌", __version__)


def seed_the_game(desktop):
    desktop.menu("游戏", "用种子开始新游戏…")
    desktop.answer_dialog("card table")


def an_evening(app):
    """Play as a new user with no sound device. Returns what was copied, and what was seen."""
    windows, copied, seen = app.windows, {}, {}
    for folder in windows.profile.glob("AppData/*/cardtable"):
        shutil.rmtree(folder)
    (windows.drive / "hands.pdf").unlink(missing_ok=True)
    desktop = app.start()
    desktop.wait_for_window()
    assert desktop.missing_signs() == []

    desktop.click(0, "tile")
    desktop.click("players-more")
    desktop.click("shuffle-and-deal")
    desktop.menu("文件", "打印…")
    desktop.wait_for("^牌桌$", count=2)  # there is no printer, so a PDF is offered
    desktop.press("Return")
    desktop.wait_for("^导出 PDF$")
    desktop.answer_dialog(r"C:\hands.pdf")
    wait_until((windows.drive / "hands.pdf").exists)

    desktop.go_to("blackjack")
    seed_the_game(desktop)
    for name in ("chip-25", "deal-round", "hint"):
        desktop.click(name)
    seen["coach"] = desktop.text_of("reason"), desktop.picture_of("values")
    for name in ("hit", "stand"):
        desktop.click(name)
    copied["blackjack"] = desktop.copied("copy-log")

    desktop.go_to("matching")
    seed_the_game(desktop)
    desktop.click("card", "sprite")
    desktop.click("skip")
    copied["matching"] = desktop.copied("copy-log")

    file = windows.drive / "俱乐部 night.pbn"
    file.write_text(f'[Board "1"]\n[Deal "{REFERENCE[0]["pbn"]}"]\n', "utf-8")
    app.double_click(file)  # which returns, so the window that is open has taken it
    desktop.wait_until_still()
    desktop.click(2, "tab")
    seen["makeable"] = desktop.text_of("par"), desktop.picture_of("makeable")

    desktop.go_to("hearts")
    desktop.click(2, "tile")  # Hard
    seed_the_game(desktop)
    desktop.click("hint")
    desktop.click("pass-cards")
    for _ in range(2):
        desktop.click(0, "legal card")
    copied["hearts"] = desktop.copied("copy-log")
    lines = windows.running(*app.programs).values()
    assert any("--multiprocessing-fork" in line for line in lines)

    app.kill()
    desktop = app.start()
    desktop.wait_for_window()
    desktop.click(0, "legal card")
    copied["resumed"] = desktop.copied("copy-log")
    app.kill()
    assert not any(windows.profile.glob("AppData/Local/cardtable/errors.log"))
    return {name: text.replace("\r\n", "\n") for name, text in copied.items()}, seen


def test_an_evening_from_the_start_menu(chinese, pdf_pages):
    rehearsal = Rehearsal(chinese)
    expected, expected_sights = an_evening(rehearsal)
    copied, seen = an_evening(Installed(chinese, rehearsal.answers))

    text = pdf_pages(chinese.drive / "hands.pdf")[0].replace(" ", "")
    assert "玩家5" in text
    assert "玩家6" not in text
    assert copied == expected
    # These are the cards that the same seed gives on Linux, in test_mouse.py.
    assert re.search(r"♣4.*♦K.*♦4.*♠9.*♠10.*25", copied["blackjack"], re.DOTALL)
    assert re.search(r"♦8\n.*♣5\n.*♥4\n.*♦A\n", copied["matching"])
    assert copied["matching"].count("\n") > 20
    for name in ("你", "梅花王后", "方块国王", "黑桃侍从"):
        assert len(re.findall(rf"^{name}：[♠♥♦♣]", copied["hearts"], re.MULTILINE)) >= 2
    assert copied["resumed"].startswith(copied["hearts"])
    assert len(copied["resumed"]) > len(copied["hearts"])
    for name, words in (("coach", "要牌"), ("makeable", "+100")):
        said, picture = expected_sights[name]
        assert words in said
        assert ImageChops.difference(seen[name][1], picture).getbbox() is None


def test_it_hosts_whole_games(chinese):
    def forget():
        for folder in chinese.profile.glob("AppData/*/cardtable"):
            shutil.rmtree(folder)

    def host(app, **options):
        forget()
        sheets = together.an_evening_together(app.start(), browser, "金拉米", **options)
        app.kill()
        assert not any(chinese.profile.glob("AppData/Local/cardtable/errors.log"))
        return sheets

    evening = users_data(chinese)
    with chromium() as browser:
        host(rehearsal := Rehearsal(chinese), is_rehearsal=True)
        together.check(*host(Installed(chinese, rehearsal.answers)))
    forget()
    for path, data in evening.items():  # which the upgrade and the uninstaller must leave alone
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


def test_an_upgrade_asks_to_close_the_app_and_leaves_no_old_file(chinese):
    folder, app = chinese.path(FOLDER), Installed(chinese)
    (folder / "_internal/gone").mkdir()
    (folder / "_internal/gone/old.dll").touch()
    with (folder / "installed.txt").open("r+", encoding="utf-16-le", newline="") as listing:
        rest = listing.read()
        listing.seek(0)
        listing.write(f"_internal\\gone\\old.dll\r\n_internal\\gone\r\n{rest}")
    (folder / "_internal/mine.txt").touch()
    before, desktop = files_in(folder), app.start()
    desktop.wait_for_window()

    assert chinese.call(r"C:\setup.exe", "/S")[0] == 2
    setup = set_up(chinese)
    desktop.wait_for(SETUP["zh"])
    desktop.press("Return")
    desktop.wait_for(SETUP["zh"], count=2)  # with its request
    assert files_in(folder) == before
    app.kill()
    desktop.wait_for("^牌桌$", count=0)  # until then, its program may still count as running
    data = users_data(chinese)
    desktop.press("Return")  # Retry
    wait_until(lambda: not (folder / "_internal/gone").exists() and len(shortcuts(chinese)) == 2)
    desktop.wait_until_still()
    desktop.press("alt+o", "Return")  # without opening the app
    assert setup.wait(desktop.patience) == 0

    assert files_in(folder) == what_is_installed() | {"_internal/mine.txt"}
    assert not chinese.path(USUAL_FOLDER).exists()
    assert users_data(chinese) == data
    assert opened_by(chinese) == ["CardTable.cardtable", "CardTable.pbn", OTHER]
    assert "第4个人" in chinese.call(folder / "cardtable.exe", "deal")[1]


def test_uninstalling_deletes_only_what_was_installed(chinese):
    data, desktop = users_data(chinese), chinese.desktop()
    assert any(path.name.startswith("hearts") for path in data)
    chinese.launch(chinese.registry()[RECORD]["UninstallString"].strip('"'))
    desktop.wait_for("^牌桌 .*(卸载|解除安装)")
    desktop.press("Return")
    wait_until(lambda: RECORD not in chinese.registry())
    desktop.wait_until_still()
    desktop.press("Return")

    folder = chinese.path(FOLDER)
    assert sorted(folder.rglob("*")) == [folder / "_internal", folder / "_internal/mine.txt"]
    assert (shortcuts(chinese), users_data(chinese)) == ([], data)
    assert opened_by(chinese) == [None, None, OTHER]
    assert "cardtable" not in str(chinese.registry()).lower()


def test_a_kind_of_file_that_is_asked_for_is_taken_and_later_given_back(english):
    setup, desktop = set_up(english), english.desktop()
    desktop.wait_for(SETUP["en"])
    desktop.press("Home", "space", "End", "space")  # no desktop shortcut, but .lin
    desktop.press("Return")
    desktop.press("Return")
    wait_until(lambda: shortcuts(english))
    desktop.wait_until_still()
    desktop.press("alt+o", "Return")
    assert setup.wait(desktop.patience) == 0
    for _ in ("as it is installed", "after an upgrade"):
        assert files_in(english.path(USUAL_FOLDER)) == what_is_installed()
        assert shortcuts(english) == ["Programs/Card Table.lnk"]
        assert opened_by(english) == ["CardTable.cardtable", "CardTable.pbn", "CardTable.lin"]
        assert english.call(r"C:\setup.exe", "/S")[0] == 0
    uninstall_silently(english)
    assert opened_by(english) == [None, None, OTHER]
    assert not english.path(USUAL_FOLDER).exists()


@pytest.mark.parametrize("library", ["Qt6Core.dll", "plugins/platforms/qwindows.dll"])
def test_a_qt_that_does_not_load_is_explained(english, library):
    folder, desktop = english.drive / "damaged", english.desktop()
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(build_windows.APP, folder)
    (folder / "_internal/PySide6" / library).write_bytes(b"damaged")
    if library == "Qt6Core.dll":
        status, output = english.call(folder / "cardtable.exe", "deal")
        assert status == 1
        assert "Install it again" in output
        assert "Traceback" not in output
    app = english.launch(folder / "Card Table.exe")
    if library != "Qt6Core.dll":  # Qt has its own say first
        desktop.wait_for("^cardtable$|^Card Table$")
        desktop.press("Return")
    desktop.wait_for("^Card Table$")
    desktop.press("Return")
    assert app.wait(desktop.patience) == 1


def test_the_script_compiles_for_the_32_bit_stub_that_nsis_has_on_windows(english):
    def for_32_bits(arguments, folder):
        return build_windows.makensis(["-DTARGET=x86-unicode", *arguments], folder)

    folder = english.drive / "small" / "cardtable"
    folder.mkdir(parents=True)
    (folder / "Card Table.exe").touch()
    setup = installer.write_installer(folder, folder.parent, for_32_bits)
    assert "pei-i386" in subprocess.check_output(["objdump", "-f", setup], encoding="utf-8")
