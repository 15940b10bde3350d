"""A private X display, worked by xdotool and watched through screenshots."""

import os
import subprocess
import time
from contextlib import contextmanager

from PIL import ImageChops, ImageGrab

# Longer than any pause within the app's motion.
_STILL_FOR = 0.8


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def display():
    reading, writing = os.pipe()
    command = ["Xvfb", "-displayfd", str(writing), "-screen", "0", "1280x800x24", "-noreset"]
    with (
        running(command, pass_fds=[writing], stderr=subprocess.DEVNULL),
        os.fdopen(reading) as pipe,
    ):
        os.close(writing)
        yield f":{int(pipe.readline())}"


class Desktop:
    def __init__(self, name, locate):
        """`locate(kind, name)` gives a point on the screen."""
        self._name, self._locate = name, locate

    def _run(self, *command):
        environment = os.environ | {"DISPLAY": self._name}
        return subprocess.check_output(
            map(str, command), env=environment, encoding="utf-8", timeout=30
        )

    def wait_for_window(self):
        self._run("xdotool", "search", "--sync", "--onlyvisible", "--name", "^Card Table$")
        self.wait_until_still()

    def wait_until_still(self):
        before, since = ImageGrab.grab(xdisplay=self._name), time.monotonic()
        deadline = since + 60
        while time.monotonic() - since < _STILL_FOR:
            assert time.monotonic() < deadline, "the screen never came to rest"
            time.sleep(0.05)
            now = ImageGrab.grab(xdisplay=self._name)
            change = ImageChops.difference(before, now).getbbox()
            if change and change[2] - change[0] > 4:  # wider than a blinking text cursor
                before, since = now, time.monotonic()

    def click(self, name, kind="widget"):
        self._run("xdotool", "mousemove", *self._locate(kind, name), "click", 1)
        self.wait_until_still()

    def menu(self, *path):
        for text in path:
            self.click(text, "menu")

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

    def copied(self, button):
        self.click(button)
        return self._run("xclip", "-o", "-selection", "clipboard")
