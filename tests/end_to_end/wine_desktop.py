"""A fresh Windows under Wine, on a display of its own, with the app from source or installed."""

import json
import os
import re
import signal
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path, PureWindowsPath

from tests.end_to_end.desktop import Desktop, display, running

sys.path.append(str(Path(__file__).parents[2] / "packaging"))
import build_windows
import installer
import wine_python
from wine import Prefix

__all__ = ["Installed", "Rehearsal", "build_windows", "fresh_windows", "installer", "wine_python"]

_PATIENCE = 300  # seconds; a wait runs out only if something hangs
_READ_REGISTRY = """
import json, sys, winreg
def read(path):
    with winreg.OpenKey(winreg.HKEY_CURRENT_USER, path) as key:
        keys, values, _ = winreg.QueryInfoKey(key)
        found = {path: dict(winreg.EnumValue(key, n)[:2] for n in range(values))}
        for name in [winreg.EnumKey(key, n) for n in range(keys)]:
            found |= read(path + "\\\\" + name)
        return found
print(json.dumps(read("Software"), default=repr))
"""


def wait_until(condition):
    deadline = time.monotonic() + _PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.2)
    return result


@contextmanager
def fresh_windows(language):
    with (
        display("1366x768", first=60) as screen,
        running(["openbox"], env=os.environ | {"DISPLAY": screen}, stderr=subprocess.DEVNULL),
    ):
        windows = Windows(f"proof-{language}", language, screen)
        try:
            windows.create()
            yield windows
        finally:
            windows.stop()  # its drive is kept until the next run, to be looked at


class Windows(Prefix):
    def call(self, *command, **options):
        """Run a program to its end. Returns its exit status and what it printed."""
        process = self.start(*command, **options)
        output = process.communicate(timeout=_PATIENCE)[0]
        return process.returncode, output.decode("utf-8", "replace")

    def launch(self, *command):
        """Start a program without waiting for it, or for what it starts."""
        quiet = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.DEVNULL)
        return subprocess.Popen(self.command(*command), **quiet)

    def path(self, windows_path):
        return self.drive.joinpath(*PureWindowsPath(windows_path).parts[1:])

    def registry(self):
        """The values of each key under the user's Software."""
        python = wine_python.PYTHON / "python.exe"
        output = self.call(python, "-c", _READ_REGISTRY)[1]
        return json.loads(re.search(r"^\{.*", output, re.MULTILINE)[0])

    def set_value(self, key, value):
        assert self.call("reg", "add", rf"HKCU\{key}", "/ve", "/d", value, "/f")[0] == 0

    def running(self, *programs):
        """The folder in /proc and the command line of each process of these programs."""
        found = {}
        for process in self.processes():
            with suppress(OSError):
                words = (process / "cmdline").read_text("utf-8", "replace").split("\0")
                if words[0].endswith(programs):
                    found[process] = words
        return found

    def desktop(self, locate=None):
        return WineDesktop(self, locate)


class WineDesktop(Desktop):
    patience = _PATIENCE
    still_for = 1.4  # with room for Wine to pass on a click, a timer and a picture

    def __init__(self, windows, locate):
        super().__init__(windows.display, locate)
        self._windows = windows

    def _processes(self):
        return self._windows.processes()

    def windows(self, title):
        with suppress(subprocess.CalledProcessError):
            return self._run("xdotool", "search", "--onlyvisible", "--name", title).split()
        return []

    def wait_for(self, title, count=1):
        wait_until(lambda: len(self.windows(title)) == count)
        self.wait_until_still()

    def wait_for_window(self):
        """Without xdotool's own wait, which fails if some window closes as it looks."""
        self.wait_for("Card Table$|牌桌$")

    def missing_signs(self):
        return self._locate("missing signs", "")

    def press(self, *keys):
        """In the window that the window manager has made active."""
        self._run("xdotool", "key", "--delay", 100, *keys)
        self.wait_until_still()

    def answer_dialog(self, text):
        self.press("ctrl+a")
        self._run("xdotool", "type", "--delay", 50, text)
        self.wait_until_still()
        self.press("Return")


class Rehearsal:
    """The app from source, which says where its controls are. That is noted in `answers`."""

    programs = ("python.exe",)

    def __init__(self, windows):
        self.windows, self.answers = windows, []

    def _python(self, *arguments):
        variables = wine_python.python_variables(self.windows)
        return self.windows.command(wine_python.PYTHON / "python.exe", *arguments, **variables)

    def start(self):
        probe = self._python(wine_python.SOURCE / "tests/end_to_end/probe.py")
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        app = subprocess.Popen(probe, encoding="utf-8", errors="replace", **pipes)
        threading.Thread(target=lambda: sys.stderr.writelines(app.stderr), daemon=True).start()

        def ask(*question):
            print(json.dumps(question), file=app.stdin, flush=True)
            self.answers.append(json.loads(app.stdout.readline()))
            assert isinstance(self.answers[-1], list), (question, self.answers[-1])
            return self.answers[-1]

        return self.windows.desktop(ask)

    def double_click(self, file):
        command = self._python("-m", "cardtable", file)
        subprocess.run(command, input=b"", capture_output=True, timeout=_PATIENCE, check=True)

    def kill(self):
        for process in self.windows.running(*self.programs):
            with suppress(ProcessLookupError):
                os.kill(int(process.name), signal.SIGKILL)
        wait_until(lambda: not self.windows.running(*self.programs))


class Installed(Rehearsal):
    """The installed app, which cannot be asked. It gets the clicks of a rehearsal."""

    programs = ("Card Table.exe",)

    def __init__(self, windows, answers=()):
        self.windows, self.answers = windows, iter(answers)

    def start(self):
        [shortcut] = self.windows.profile.glob("AppData/Roaming/**/Start Menu/Programs/*.lnk")
        self.windows.launch("start", shortcut)
        return self.windows.desktop(lambda *_: next(self.answers))

    def double_click(self, file):
        """As Explorer would; Wine's own ignores the user's kinds of file."""
        registry = self.windows.registry()
        kind = registry[rf"Software\Classes\{file.suffix}"][""]
        line = registry[rf"Software\Classes\{kind}\shell\open\command"][""]
        program = re.fullmatch(r'"(.+)" "%1"', line)[1]
        assert self.windows.call(program, file)[0] == 0
