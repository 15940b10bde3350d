"""A private X display, worked by xdotool and watched through screenshots."""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from PIL import ImageChops, ImageGrab

from tests.processes import family, is_at_work

_TEXT_CURSOR = 4  # pixels wide, and it blinks
_TITLE = "Card Table$|牌桌$"


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def display(size="1280x800", first=None):
    """A new display: the lowest that is free, from number `first` up."""
    reading, writing = os.pipe()
    command = ["Xvfb", "-displayfd", str(writing), "-screen", "0", f"{size}x24", "-noreset"]
    if first is not None:
        free = (number for number in count(first) if not Path(f"/tmp/.X11-unix/X{number}").exists())
        command.append(f":{next(free)}")
    with (
        running(command, pass_fds=[writing], stderr=subprocess.DEVNULL),
        os.fdopen(reading) as pipe,
    ):
        os.close(writing)
        yield f":{int(pipe.readline())}"


def fresh_home(home, screen):
    """The environment of a new user with no Python. Their sound goes to the file `heard`."""
    shutil.rmtree(home, ignore_errors=True)
    home.mkdir()
    (home / ".asoundrc").write_text(
        'pcm.!default { type file; slave.pcm "null"; file "heard"; truncate false }', "utf-8"
    )
    return {
        "HOME": str(home),
        "DISPLAY": screen,
        "LANG": "C.UTF-8",
        "PATH": "/nowhere",
        "CARDTABLE_ADDRESS": "127.0.0.1",
        "PULSE_SERVER": f"unix:{home}/no-such-server",
    }


def hurried_home(home, screen):
    """A new user who has turned the motion off, since a game takes hundreds of clicks."""
    environment, folder = fresh_home(home, screen), home / ".config/cardtable"
    folder.mkdir(parents=True)
    (folder / "settings.ini").write_text("[General]\nspeed=off\n", "utf-8")
    return environment


@contextmanager
def probed(environment, answers, *arguments):
    """The app from source, on a Desktop. What it says of itself is added to `answers`."""
    probe = [sys.executable, str(Path(__file__).with_name("probe.py")), *arguments]
    environment = environment | {"PYTHONPATH": str(Path(__file__).parents[2])}
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with running(probe, env=environment, cwd=environment["HOME"], encoding="utf-8", **pipes) as app:

        def ask(*question):
            print(json.dumps(question), file=app.stdin, flush=True)
            answers.append(json.loads(app.stdout.readline()))
            assert isinstance(answers[-1], list), (question, answers[-1])
            return answers[-1]

        yield Desktop(environment["DISPLAY"], ask)
        app.terminate()
        assert "Traceback" not in app.stderr.read()


def replayed(screen, answers):
    """A Desktop for the packaged app, which cannot be asked where its controls are."""
    remaining = iter(answers)
    return Desktop(screen, lambda *_: next(remaining))


def _has_a_busy_thread(process):
    """The solver works in threads, while its worker's main one waits."""
    with suppress(OSError):
        return any(map(is_at_work, (process / "task").iterdir()))
    return False


class Desktop:
    patience = 30  # seconds
    still_for = 1.0  # longer than any pause in the games that are played here

    def __init__(self, name, locate):
        """`locate(kind, name)` gives a point on the screen."""
        self._name, self._locate = name, locate

    def _run(self, *command):
        environment = os.environ | {"DISPLAY": self._name, "LC_ALL": "C.UTF-8"}
        return subprocess.check_output(
            map(str, command), env=environment, encoding="utf-8", timeout=self.patience
        )

    def _processes(self):
        return family(os.getpid())[1:]

    def wait_for_window(self):
        self._run("xdotool", "search", "--sync", "--onlyvisible", "--name", _TITLE)
        self.wait_until_still()

    def wait_until_still(self):
        """On a busy machine the screen also stands still while the app is at work."""
        before, since = ImageGrab.grab(xdisplay=self._name), time.monotonic()
        deadline = since + 4 * self.patience
        while time.monotonic() - since < self.still_for:
            assert time.monotonic() < deadline, "the screen never came to rest"
            time.sleep(0.2)
            is_busy = any(map(_has_a_busy_thread, self._processes()))
            now = ImageGrab.grab(xdisplay=self._name)
            change = ImageChops.difference(before, now).getbbox()
            if is_busy or (change and change[2] - change[0] > _TEXT_CURSOR):
                before, since = now, time.monotonic()

    def click(self, name, kind="widget"):
        self._run("xdotool", "mousemove", *self._locate(kind, name), "click", 1)
        self.wait_until_still()

    def menu(self, *path):
        for text in path:
            self.click(text, "menu")

    def go_to(self, activity):
        self.click("activities")
        self.click(f"show-{activity}", "action")

    def drag(self, kind, onto):
        (x, y), (to_x, to_y) = self._locate("sprite", kind), self._locate("sprite", onto)
        halfway = ["mousemove", (x + to_x) // 2, (y + to_y) // 2, "sleep", 0.1]
        self._run(
            "xdotool",
            "mousemove",
            x,
            y,
            "mousedown",
            1,
            *halfway,
            "mousemove",
            to_x,
            to_y,
            "sleep",
            0.1,
            "mouseup",
            1,
        )
        self.wait_until_still()

    def answer_dialog(self, text):
        self.click("", "field")
        # There is no window manager to hand the dialog the keyboard.
        window = self._run("xdotool", "getmouselocation").split("window:")[1].strip()
        self._run(
            "xdotool", "windowfocus", "--sync", window, "sleep", 0.3, "key", "ctrl+a", "type", text
        )
        self.wait_until_still()
        self.click("", "accept")

    def press(self, key):
        window = self._run("xdotool", "search", "--onlyvisible", "--name", _TITLE).split()[0]
        self._run("xdotool", "windowfocus", "--sync", window, "sleep", 0.3, "key", key)
        self.wait_until_still()

    def text_of(self, name):
        return self._locate("text", name)[0]

    def rail(self):
        """The name, text and role of each button on the rail."""
        return self._locate("rail", "")

    def picture_of(self, name):
        return ImageGrab.grab(tuple(self._locate("box", name)), xdisplay=self._name)

    def copied(self, button):
        self.click(button)
        return self.clipboard()

    def clipboard(self):
        return self._run("xclip", "-o", "-selection", "clipboard")
