"""Guests with no browser, who speak the page's protocol over a real socket on loopback."""

import json
import time
from contextlib import suppress
from urllib.parse import urlsplit

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect


def in_a_loop(condition):
    """Wait for a host that is another process."""
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.002)


class Guest:
    """`wait_until` must keep the host running, if it is in this process."""

    def __init__(self, url, wait_until=in_a_loop, token="", ratio=1, language="en", **more):
        parts = urlsplit(url)
        self.url, self.token, self._wait_until = url, token, wait_until
        origin = f"http://{parts.netloc}"
        unlimited = {"max_size": None, "max_queue": None, "proxy": None}
        self.socket = connect(f"ws://{parts.netloc}/table", origin=origin, **unlimited).__enter__()
        self.is_up_to_date = lambda guest: True
        self.latest, self.notices, self.sprites = {}, [], []
        self.is_closed, self.bytes, self._number = False, 0, 0
        glass = {"width": 360, "height": 520, "ratio": ratio, **more}
        self.send("hello", key=parts.fragment, token=token, languages=[language], **glass)
        self.wait_for(lambda: self.latest)

    def send(self, kind, **fields):
        self._number += 1
        self.socket.send(json.dumps({"type": kind, "number": self._number, **fields}))

    def read(self):
        with suppress(TimeoutError):
            try:
                while True:
                    self.note(self.socket.recv(timeout=0))
            except ConnectionClosed:
                self.is_closed = True

    def note(self, data):
        self.bytes += len(data)
        message = json.loads(data) if isinstance(data, str) else {"type": "picture"}
        if message["type"] == "welcome":
            self.token = message["token"]
        elif message["type"] == "notice":
            self.notices.append(message["text"])
        elif message["type"] in ("door", "screen", "goodbye"):
            self.latest = message
            if frames := message.get("frames"):
                self.sprites = frames[-1]["sprites"]

    def wait_for(self, condition):
        self._wait_until(lambda: bool(self.read() or condition()))

    def sees(self, words):
        self.wait_for(lambda: words in self.says)

    @property
    def says(self):
        return " ".join(self.latest.get(key, "") for key in ("text", "remark", "status", "tally"))

    @property
    def rail(self):
        return [button["name"] for button in self.latest.get("rail", []) if not button["reason"]]

    @property
    def hand(self):
        return [sprite for sprite in self.sprites if sprite.get("usable") and sprite.get("card")]

    def sit(self, name, seat):
        self.send("name", name=name)
        self.send("sit", seat=seat)
        self.wait_for(lambda: self.latest.get("remark") or self.is_seated)
        return self

    @property
    def is_seated(self):
        seats = self.latest.get("seats", [])
        return self.latest["type"] == "screen" or any(seat["isOwn"] for seat in seats)

    def catch_up(self):
        """Wait for the messages that are on their way, if the host is in this process to ask."""
        self.wait_for(lambda: self.is_up_to_date(self))

    def act(self, kind, **fields):
        """Send a tap on the latest screen, and wait for the answer."""
        self.catch_up()
        before = self.latest
        self.send(kind, **{"turn": before["turn"], **fields})
        self.wait_for(lambda: self.latest is not before)

    def press(self, name):
        self.act("press", name=name)

    def close(self):
        self.socket.close()

    def back(self):
        """Return the same guest on a new connection, which has no key."""
        return Guest(self.url.partition("#")[0], self._wait_until, self.token)
