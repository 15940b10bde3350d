"""What Windows would do to the program, done to it here."""

import gc
import os
import subprocess
import sys
import threading
from pathlib import Path

import miniaudio
import pytest

from cardtable.ui.sound.output import Output

pytestmark = pytest.mark.slow

NO_CONSOLE = """
import sys
sys.stdin = sys.stdout = sys.stderr = None
from cardtable.__main__ import main
sys.exit(main())
"""
NO_QT = """
import sys
sys.modules["PySide6"] = None
from cardtable.__main__ import main
sys.exit(main())
"""
ASK_A_WORKER = """
from functools import partial
from cardtable.workers.process import WorkerProcess
sys.argv.append("--help")
try:
    main()
finally:
    sys.exit(WorkerProcess().run(partial(int, "42")))
"""


def python(*arguments, environment=None, **options):
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])} | (environment or {})
    command = [sys.executable, *arguments]
    return subprocess.run(command, env=environment, capture_output=True, timeout=60, **options)


def test_a_worker_answers_without_a_console():
    program = NO_CONSOLE.replace("sys.exit(main())", ASK_A_WORKER)
    assert python("-c", program).returncode == 42


@pytest.mark.parametrize(
    ("arguments", "status"), [(["deal"], 0), (["--help"], 0), (["no-such-file.pbn"], 2)]
)
def test_a_command_ends_as_usual_without_a_console(arguments, status):
    assert python("-c", NO_CONSOLE, *arguments).returncode == status


def test_nothing_relies_on_the_default_encoding(tmp_path):
    strict = ["-X", "utf8=0", "-X", "warn_default_encoding", "-W", "error::EncodingWarning"]
    western = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": "cp1252"}
    for arguments in (["deal", "-o", "a.json"], ["convert", "a.json", "-o", "a.txt"], ["deal"]):
        command = [*strict, "-m", "cardtable", *arguments, "--language", "zh"]
        result = python(*command, environment=western, cwd=tmp_path)
        assert (result.returncode, result.stderr) == (0, b"")
    for text in (result.stdout.decode("utf-8"), (tmp_path / "a.txt").read_text("utf-8")):
        assert "第4个人" in text.replace(" ", "")


@pytest.mark.parametrize("arguments", [[], ["deal", "--language", "zh"], ["deal", "-o", "a.pdf"]])
def test_a_qt_that_does_not_load_is_named_in_one_line(arguments, tmp_path):
    result = python("-c", NO_QT, *arguments, cwd=tmp_path)
    [line] = result.stderr.decode().splitlines()
    assert result.returncode == 1
    assert "cannot start, because a library is missing" in line
    assert "PySide6" in line


def test_a_sound_device_that_fails_to_open_is_closed_in_the_thread_that_made_it(monkeypatch):
    """Closing it ends COM in the thread that does so, and the window's thread needs COM."""
    closed_in, close = [], miniaudio.PlaybackDevice.close

    def noted_close(device):
        closed_in.append(threading.current_thread().name)
        close(device)

    def fail(*_):
        raise miniaudio.MiniaudioError

    monkeypatch.setattr(miniaudio.PlaybackDevice, "close", noted_close)
    monkeypatch.setattr(miniaudio.PlaybackDevice, "_make_context", fail)
    output = Output(["NULL"])
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        output.play("card", 1)
        if thread := output._thread:
            thread.join()
        assert closed_in == ["sound"]
    finally:
        if was_collecting:
            gc.enable()
