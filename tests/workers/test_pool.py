"""A real simulation on two processes, and the signals that may reach it."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from cardtable.workers.pool import map_in_order
from tests.double_dummy import needs_dds
from tests.processes import family

pytestmark = [pytest.mark.linux, pytest.mark.slow]
SIMULATE = "blackjack simulate --player stand-17 --seed s --format json --rounds"
# Recorded from an undisturbed run of an earlier version, confined to one processor.
ON_ONE_PROCESSOR = {
    "rounds": 15_001,
    "player_ev": -0.05569628691420572,
    "standard_error": 0.007985753750923821,
    "seed": "s",
}
ON_TWO_CORES = (
    "import os, sys; os.cpu_count = lambda: 2; import cardtable.__main__ as m; sys.exit(m.main())"
)


@pytest.fixture
def simulate():
    started = []

    def start(rounds, line=SIMULATE):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        command = [sys.executable, "-c", ON_TWO_CORES, *line.split(), str(rounds)]
        started.append(
            subprocess.Popen(command, cwd=Path(__file__).parents[2], process_group=0, **pipes)
        )
        return started[-1]

    yield start
    for process in started:
        process.kill()


def workers_of(process, count=2):
    while True:
        found = []
        for folder in family(process.pid):
            with suppress(OSError):
                is_serving = len(list((folder / "task").iterdir())) > 1
                if is_serving and b"spawn_main" in (folder / "cmdline").read_bytes():
                    found.append(int(folder.name))
        if len(found) >= count or process.poll() is not None:
            return found
        time.sleep(0.01)


def test_a_worker_that_is_killed_is_replaced_and_the_result_is_that_of_one_processor(simulate):
    disturbed = simulate(15_001)
    os.kill(workers_of(disturbed)[0], signal.SIGKILL)
    output, errors = disturbed.communicate(timeout=120)
    assert (errors, disturbed.returncode) == ("", 0)
    assert json.loads(output) == ON_ONE_PROCESSOR


def test_workers_that_keep_dying_end_the_command_with_one_line(simulate):
    process = simulate(10**9)
    while process.poll() is None:
        for worker in workers_of(process, 1):
            with suppress(ProcessLookupError):
                os.kill(worker, signal.SIGKILL)
    output, errors = process.communicate(timeout=120)
    assert (output, errors.count("\n"), process.returncode) == ("", 1, 1)
    assert "worker process" in errors


@pytest.mark.parametrize(
    ("send", "name", "status"),
    [
        # By name, since this file must load on Windows, which has no killpg or SIGKILL.
        ("kill", "SIGTERM", -15),
        ("killpg", "SIGTERM", -15),
        ("killpg", "SIGINT", 130),
        ("kill", "SIGKILL", -9),
    ],
)
def test_a_signal_ends_every_process_quietly(simulate, send, name, status):
    process = simulate(10**9)
    workers_of(process)
    getattr(os, send)(process.pid, signal.Signals[name])
    # The pipes close only when the workers, which share them, have ended too.
    assert (*process.communicate(timeout=120), process.returncode) == ("", "", status)


@needs_dds
def test_ctrl_c_ends_the_solving_of_a_set_and_leaves_no_file(simulate, tmp_path):
    process = simulate(10**6, line=f"deal --preset bridge --makeable -o {tmp_path}/set.pbn --count")
    workers_of(process)
    os.killpg(process.pid, signal.SIGINT)
    assert (*process.communicate(timeout=120), process.returncode) == ("", "", 130)
    assert not [path for path in tmp_path.iterdir() if path.is_file()]


def test_results_keep_their_order_when_a_later_part_ends_first(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    parts = [range(20_000_000), range(3), range(4)]
    assert list(map_in_order(sum, parts, 3)) == [199_999_990_000_000, 3, 6]
