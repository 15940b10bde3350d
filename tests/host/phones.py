"""Real Chromium as phones with touch, and `cardtable host` for them to join. All on loopback."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from tests.host.guests import Guest

UPRIGHT, ON_ITS_SIDE = (360, 640), (640, 360)
FROM_SOURCE = [sys.executable, "-m", "cardtable"]
_ROOT = Path(__file__).parents[2]


class Host:
    """A table with no window, in a process of its own."""

    def __init__(self, *arguments, program=FROM_SOURCE, **variables):
        self._variables = variables
        self._command = [*program, "host", *arguments, "--address", "127.0.0.1", "--format", "json"]
        self.start()

    def start(self):
        environment = os.environ | {"PYTHONPATH": str(_ROOT)} | self._variables
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(self._command, stdout=pipe, stderr=pipe, env=environment)
        line = self.process.stdout.readline()
        assert line, self.process.stderr.read().decode()
        self.url = json.loads(line)["url"]

    def kill(self):
        self.process.kill()
        _, errors = self.process.communicate()
        assert b"Traceback" not in errors, errors.decode()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()


def check_that_it_hosts(program, **variables):
    """An installed program serves its page, and deals a guest a hand."""
    with Host("hearts", "--people", "1", program=program, **variables) as host:
        page = HTTPConnection(urlsplit(host.url).netloc)
        page.request("GET", "/guest.js")
        assert page.getresponse().read() == (_ROOT / "resources/guest/guest.js").read_bytes()
        guest = Guest(host.url).sit("Guest", 0)
        guest.wait_for(lambda: len(guest.hand) == 13)
        guest.close()


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    quiet = ["--disable-background-networking", "--disable-quic", "--disable-gpu"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet)
        yield browser
        browser.close()


class Phone:
    """A guest, who knows only what the page shows."""

    def __init__(
        self, browser, url, size=UPRIGHT, language="en-GB", ratio=1, less_motion=True, pauses=True
    ):
        """Without `pauses` the page still shows every frame, but does not linger on any."""
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=ratio,
            is_mobile=True,
            has_touch=True,
            locale=language,
            reduced_motion="reduce" if less_motion else "no-preference",
        )
        if not pauses:
            self.context.add_init_script(_NO_PAUSES)
        self.page, self.errors, self.requests = self.context.new_page(), [], []
        self.page.set_default_timeout(20_000)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note_refusal)
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.goto(url)

    def join(self, name, seat=None):
        self.page.fill("#name", name)
        self.page.tap("#join")
        if seat is not None:
            self.page.tap(f'[data-seat="{seat}"]')
        return self

    def wait_for(self, text, where="#status"):
        self.page.locator(where, has_text=text).wait_for()

    def text(self, where="#status"):
        return self.page.inner_text(where)

    def cards(self, which=".usable"):
        """The names of the cards that show their faces, as a screen reader has them."""
        found = self.page.locator(f"button.card{which}:not(.leaving)")
        return found.evaluate_all("cards => cards.map(card => card.ariaLabel)")

    def corner_of(self, selector):
        """A point on the part of a sprite that shows, or None if it has gone."""
        return self.page.evaluate(
            """selector => {
                const box = document.querySelector(selector)?.getBoundingClientRect();
                return box && [box.left + 12, box.top + 14];
            }""",
            selector,
        )

    def tap(self, selector):
        if point := self.corner_of(selector):
            self.page.touchscreen.tap(*point)

    def tap_card(self, name):
        self.tap(f'button.card[aria-label^="{name}"]')

    def press(self, name):
        self.page.tap(f'[data-name="{name}"]:not([aria-disabled])')

    def choose(self, name):
        """Press a button that is behind More."""
        self.page.tap("#more")
        self.page.tap(f'#sheet [data-name="{name}"]')

    def swipe(self, start, end):
        session = self.context.new_cdp_session(self.page)
        for step in range(9):
            x, y = (a + (b - a) * step / 8 for a, b in zip(start, end, strict=True))
            kind = "touchMove" if step else "touchStart"
            session.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            )
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        session.detach()
        self.page.wait_for_timeout(500)  # or Chromium takes the next tap as stopping a fling

    def turn(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def _note_refusal(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)


def take_a_turn(phone, dice, goes_on=True):
    """Make some legal move of Hearts or Dou Dizhu, or part of one, if the page asks for any."""
    state = phone.page.evaluate(_WHAT_IS_ASKED)
    buttons, cards = state["buttons"], state["cards"]
    if state["isLost"]:
        return
    if "next-round" in buttons and goes_on:
        phone.tap('#rail [data-name="next-round"]')
    elif not state["isDue"]:
        phone.page.touchscreen.tap(*phone.corner_of("#felt"))  # which hurries the cards
    elif found := [name for name in _FIRST_CHOICES if name in buttons]:
        phone.tap(f'#rail [data-name="{found[0]}"]')
    elif bids := [name for name in buttons if name.startswith("bid-")]:
        phone.tap(f'#rail [data-name="{dice.choice(bids)}"]')
    elif "pass-turn" in buttons and (state["hasChosen"] or dice.random() < 0.3):
        phone.tap('#rail [data-name="pass-turn"]')
    elif state["hasChosen"] and not state["isPassing"]:
        phone.tap("button.card.usable.lit")
    elif cards:
        phone.tap(f'[data-key="{dice.choice(cards)}"]')


_NO_PAUSES = """{
    const later = setTimeout;
    window.setTimeout = (task, delay) => later(task, delay / 100);
}"""
_FIRST_CHOICES = "claim", "pass-cards", "play-cards", "refuse"
_WHAT_IS_ASKED = """() => {
    const all = (selector, what) => [...document.querySelectorAll(selector)].map(what);
    const is = (selector) => Boolean(document.querySelector(selector));
    return {
        buttons: all("#rail button:not([aria-disabled])", (button) => button.dataset.name),
        cards: all(".card.usable:not(.dim, .lit, .leaving)", (card) => card.dataset.key),
        isDue: is("#bar.due"),
        isLost: is("body.lost"),
        hasChosen: is(".card.usable.lit"),
        isPassing: is('[data-name="pass-cards"]'),
    };
}"""
