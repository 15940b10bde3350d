"""Where programs are measured: one screen and one session bus, and a new home for each run."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.scores import CannotMeasure
from tests.benchmarks.screen import PATIENCE, Screen, private_screen
from tests.processes import family, stat

PROJECT = Path(__file__).parents[2]
_FOLDERS = ("CONFIG_HOME", "DATA_HOME", "STATE_HOME", "CACHE_HOME", "RUNTIME_DIR")
OPENINGS = {
    "Deal": ["ctrl+1", "ctrl+n"],
    "Blackjack": ["ctrl+2", "2 space"],
    "Matching": ["ctrl+3", "space", "space"],
    "Hearts": ["ctrl+4", "space"],
    "Dou Dizhu": ["ctrl+5", "space"],
    "Bridge": ["ctrl+6", "space"],
    "Guandan": ["ctrl+7", "space"],
}


def installed(program, package):
    if path := shutil.which(program) or shutil.which(program, path="/usr/games"):
        return path
    raise CannotMeasure(f"it needs Debian's package `{package}`")


@contextmanager
def private_bench(bundle):
    installed("Xvfb", "xvfb")
    installed("xdotool", "xdotool")
    # A desktop has its bus before any program starts, so the bus is in nobody's time or memory.
    command = [installed("dbus-run-session", "dbus-daemon"), "--", "sh", "-c"]
    command.append('echo "$DBUS_SESSION_BUS_ADDRESS"; read -r end')
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with (
        private_screen() as screen,
        _new_home() as home,
        subprocess.Popen(command, env=home, text=True, **pipes) as bus,
    ):
        yield Bench(screen, bus.stdout.readline().strip(), bundle)


@contextmanager
def _new_home():
    """Little of the caller's environment is passed on, so bytecode is cached as it is for users."""
    with TemporaryDirectory() as home:
        folders = {f"XDG_{name}": Path(home, name.lower()) for name in _FOLDERS}
        for folder in folders.values():
            folder.mkdir(mode=0o700)
        usual = {"HOME": home, "PATH": os.environ["PATH"], "LANG": "C.UTF-8"}
        yield folders | usual | {"CARDTABLE_ADDRESS": "127.0.0.1"}


@dataclass(frozen=True)
class Bench:
    screen: Screen
    bus: str
    bundle: Path | None

    @property
    def ours(self):
        """The command for each way to start the app."""
        source = {"source": [sys.executable, "-m", "cardtable"]}
        return source | ({"bundle": [self.bundle]} if self.bundle else {})

    @contextmanager
    def new_user(self):
        with _new_home() as home:
            yield home | {"DISPLAY": self.screen.name, "DBUS_SESSION_BUS_ADDRESS": self.bus}

    @contextmanager
    def running(self, command, user):
        """Enters when the program's first window is mapped."""
        self.screen.clear()
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        started = time.perf_counter()
        with subprocess.Popen(command, cwd=PROJECT, env=user, process_group=0, **quiet) as process:
            try:
                window = self.screen.next_window()
                yield Program(process, self.screen, window, started, time.perf_counter())
            finally:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)

    def inside(self, module, *arguments, patience=6 * PATIENCE):
        """Run one of these modules in a new process, which prints its figures as JSON."""
        command = [sys.executable, "-m", module, *map(str, arguments)]
        with self.new_user() as user:
            done = subprocess.run(
                command, cwd=PROJECT, env=user, capture_output=True, text=True, timeout=patience
            )
        if done.returncode or "Traceback" in done.stderr:
            print(done.stderr, file=sys.stderr)
            raise CannotMeasure(f"`{' '.join(command[2:])}` failed")
        return json.loads(done.stdout)


@dataclass(frozen=True)
class Program:
    process: subprocess.Popen
    screen: Screen
    window: int
    started: float
    mapped: float

    def press(self, *keys):
        self.screen.press(self.window, *keys)

    def begin(self, activity):
        """Go to an activity, and make its first move with the keyboard."""
        for keys in OPENINGS[activity]:
            self.press(*keys.split())
            self.screen.wait_until_still(0.5)

    def quit(self):
        """As a user would, so that it stores what it means to resume."""
        self.press("ctrl+q")
        self.process.wait(PATIENCE)

    def processes(self):
        return family(self.process.pid)

    def resident_mebibytes(self):
        return sum(status(folder, "VmRSS") for folder in self.processes()) / 1024

    def wakings(self):
        """How often any of its threads has left the processor."""
        threads = [task for folder in self.processes() for task in (folder / "task").iterdir()]
        kinds = ("voluntary_ctxt_switches", "nonvoluntary_ctxt_switches")
        return {task: sum(status(task, kind) for kind in kinds) for task in threads}

    def ticks(self):
        return sum(int(field) for folder in self.processes() for field in stat(folder)[11:13])


def status(folder, name):
    lines = (folder / "status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(f"{name}:"))
