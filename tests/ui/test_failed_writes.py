"""Every writer, with the system's limit on a file's size standing in for a disk that fills up."""

import errno
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from PySide6.QtPrintSupport import QPrinter

from cardtable.engine.dealing.plan import Customs, Names, Plan
from cardtable.formats.presets import path_for, save_preset
from cardtable.wording.refusals import read_failure, write_failure

pytestmark = pytest.mark.linux

ROOT = Path(__file__).parents[2]
CARDTABLE = [sys.executable, "-m", "cardtable"]
TOO_LARGE = "the file would be larger than is allowed there."


@contextmanager
def room_for(size):
    import resource  # which Windows lacks, and this file must load there

    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, usual[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)


def offsets(size, count=9):
    return sorted({0, 1, size - 1, *(size * part // count for part in range(count))})


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


@pytest.mark.slow
@pytest.mark.parametrize("suffix", ["txt", "json", "csv", "pbn", "lin", "pdf", "png"])
def test_a_command_that_cannot_finish_its_file_says_so_and_keeps_the_old_one(
    command, folder, suffix
):
    path = folder / f"hands.{suffix}"
    line = ("deal", "--preset", "bridge", "--seed", "a", "--count", 3, "-o", path)
    assert command(*line)[0] == 0
    before = contents(folder)
    for offset in offsets(len(before[path.name]), 2 if suffix == "png" else 9):
        with room_for(offset):
            status, _, error = command(*line)
        assert (status, error) == (2, f"cardtable: Cannot write {path}: {TOO_LARGE}\n"), offset
        assert contents(folder) == before


@pytest.mark.slow
@pytest.mark.parametrize("writer", ["save", "export", "pdf", "print to file"])
def test_the_window_never_says_saved_of_a_part(user, folder, writer):
    path, said = folder / "file.pdf", []
    files, printing = user.window.central.files, user.window.services.print_actions
    printer = QPrinter()
    printer.setOutputFileName(str(path))
    user.activity.controller.set_up(players=2, cards_each=3)  # each picture takes long to write
    document = user.activity.document()
    write = {
        "save": lambda: files.save(path),
        "export": lambda: files._import_export._export(
            user.activity.model.shown_set(), "json", path
        ),
        "pdf": lambda: printing._export_to(user.window.settings.pages(document), path, "pdf"),
        "print to file": lambda: printing.send(document, printer),
    }[writer]
    for source in (files, printing):
        source.reported.connect(said.append)

    def outcome():
        said.clear()
        write()
        user.qtbot.waitUntil(lambda: bool(said.extend(user.messages()) or said))
        return said

    assert outcome() == [f"Saved {path}"]
    before = contents(folder)
    for offset in offsets(len(before[path.name]), 5):
        with room_for(offset):
            assert outcome() == [f"Cannot write {path}: {TOO_LARGE}"], offset
        assert contents(folder) == before


def test_a_preset_is_whole_or_as_it_was():
    plan = Plan(customs=Customs(Names("Mine", "Mine")))
    size, before = save_preset(plan).stat().st_size, contents(path_for("Mine").parent)
    for offset in offsets(size):
        with pytest.raises(OSError, match="too large"), room_for(offset):
            save_preset(plan)
        assert contents(path_for("Mine").parent) == before


def test_a_disk_that_refuses_the_file_late_is_a_failure_too(command, folder, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "")

    monkeypatch.setattr(os, "fsync", full)
    status, _, error = command("deal", "-o", folder / "a.json")
    assert (status, error.endswith("the disk is full.\n"), contents(folder)) == (2, True, {})


@pytest.mark.parametrize("suffix", ["pdf", "png"])
def test_pages_go_into_a_folder_whose_name_is_not_utf_8(command, tmp_path, suffix):
    (folder := tmp_path / os.fsdecode("牌".encode("gbk"))).mkdir()
    assert command("deal", "-o", folder / f"a.{suffix}")[0] == 0
    assert suffix.upper().encode() == contents(folder)[f"a.{suffix}"][1:4]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("suffix", "name"), [("csv", "SIGHUP"), ("pdf", "SIGTERM"), ("png", "SIGTERM")]
)
def test_being_ended_during_an_export_leaves_nothing(folder, suffix, name):
    count = {"csv": "1000000", "pdf": "1000", "png": "200"}[suffix]
    line = [*CARDTABLE, "deal", "--count", count, "-o", folder / f"a.{suffix}"]
    with subprocess.Popen(line, cwd=ROOT, stderr=subprocess.PIPE) as process:
        while process.poll() is None and not any(path.stat().st_size for path in folder.iterdir()):
            time.sleep(0.01)
        process.send_signal(number := getattr(signal, name))
        assert (process.stderr.read(), process.wait(), contents(folder)) == (b"", -number, {})


@pytest.mark.parametrize("words", ["deal", "deal --count 999", "deal --list-presets", "--help"])
def test_a_full_standard_output_is_one_line_and_status_2(words):
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run(
            [*CARDTABLE, *words.split()], cwd=ROOT, stdout=full, stderr=subprocess.PIPE, text=True
        )
    message = "cardtable: Cannot write standard output: the disk is full.\n"
    assert (done.returncode, done.stderr) == (2, message)


def test_on_windows_another_program_is_named_as_the_likely_cause(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    for failure in (read_failure, write_failure):
        assert "open in another program" in failure("a.csv", PermissionError(errno.EACCES, ""))
