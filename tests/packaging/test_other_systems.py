"""What Windows would do to the program, done to it here."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

NO_CONSOLE = """
import sys
sys.stdin = sys.stdout = sys.stderr = None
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
