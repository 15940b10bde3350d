"""Opens a table to guests: it answers each connection, and keeps each page up to date."""

import json
from typing import Any

from PySide6.QtCore import QDeadlineTimer, QObject, Qt, QTimer

from cardtable.engine.refusal import Refusal
from cardtable.engine.seating import Person
from cardtable.formats import fields as f
from cardtable.host.address import with_port
from cardtable.host.door import door
from cardtable.host.phone import Glass, Message, Phone
from cardtable.host.pictures import Album
from cardtable.host.server import Link, Server
from cardtable.host.table import Sentence, SharedTable
from cardtable.layout.geometry import Size, clamp
from cardtable.wording import together as words
from cardtable.wording.language import ENGLISH_BY_TOUCH, LANGUAGES, speaking, spoken
from cardtable.wording.refusals import explain

_LENGTH = f.number(0, 100_000).then(lambda pixels: clamp(pixels, 200, 2560))
_SLICE = 35  # milliseconds
_TAPS = "tap", "sweep", "drop", "press"


class Visit:
    """One connection of one person. A page that connects again begins another."""

    def __init__(self, link: Link, person: Person) -> None:
        self.link, self.person = link, person
        self.language, self.glass, self.album = "en", Glass(), Album()
        self.phone: Phone | None = None
        self.remark = ""  # at the door
        self.last_sent = ""
        self.last_number = 0  # of its messages, each of which counts once

    def send(self, message: Message) -> None:
        self.link.send(*self.album.take_new(), _as_text(message))


class Reception(QObject):
    def __init__(self, table: SharedTable, address: str, port: int) -> None:
        """Listen, or raise `Refusal`."""
        super().__init__()
        self.table, self.server = table, Server(address, port)
        table.address, table.port = address, self.server.port
        self._is_open = True
        self._visits: dict[Link, Visit] = {}
        self._due: dict[Visit, None] = {}  # for news, in order
        self._timer, self._slice_end = QTimer(self, singleShot=True), QDeadlineTimer()
        self._timer.timeout.connect(self._send_news)
        self.server.received.connect(self._receive)
        self.server.dropped.connect(self._end)
        table.changed.connect(self._wake_all)
        table.announced.connect(self._announce)
        table.changed.emit()

    @property
    def short_address(self) -> str:
        return with_port(self.table.address, self.table.port)

    @property
    def url(self) -> str:
        """With the key in its fragment, which a browser sends to no server or log."""
        return f"http://{self.short_address}/#{self.table.key}"

    def close(self, for_good: bool = False) -> None:
        """Stop listening. Unless it is `for_good`, the pages go on trying to come back."""
        self._is_open = False  # messages may still be on their way from the server's thread
        for visit in self._visits.values():
            if for_good:
                self._dismiss(visit, words.closed_text)
            visit.person.is_here = False
            self._hang_up_phone(visit)
        self._visits, self._due = {}, {}
        self.table.changed.disconnect(self._wake_all)
        self.table.announced.disconnect(self._announce)
        self.server.close()

    def _receive(self, link: Link, message: Message) -> None:
        if not self._is_open:
            return
        visit = self._visits.get(link)
        try:
            if visit is None:
                self._begin(link, message)
                return
            number = f.member(message, "number", f.COUNT)
            if number > visit.last_number:
                visit.last_number = number
                with speaking(visit.language):
                    self._answer(visit, f.member(message, "type", f.TEXT), message)
        except Refusal:  # of the message's form, which our own page never gets wrong
            self._end(link)
            link.close()

    def _begin(self, link: Link, hello: Message) -> None:
        f.member(hello, "type", f.one_of("hello"))
        token, key = (f.member(hello, name, f.TEXT) for name in ("token", "key"))
        language, glass = _language_of(hello), _glass_of(hello)
        person = self.table.arrive(token, key)
        for earlier in [each for each in self._visits.values() if each.person is person]:
            self._dismiss(earlier, words.elsewhere_text)
            self._forget(earlier)
        self._visits[link] = visit = Visit(link, person)
        visit.language, visit.glass = language, glass
        self._greet(visit)

    def _greet(self, visit: Visit) -> None:
        with speaking(visit.language):
            greeting = {"language": spoken(), "words": words.page_words()}
        visit.send({"type": "welcome", "token": visit.person.token, **greeting})
        self._wake(visit)

    def _answer(self, visit: Visit, kind: str, message: Message) -> None:
        phone = visit.phone
        if kind in _TAPS and phone:
            phone.act(kind, message)
        elif kind == "log" and phone:
            visit.send(phone.log())
        elif kind == "row" and phone:
            phone.say()
            phone.presenter.review_row(f.member(message, "row", f.COUNT))
        elif kind in ("glass", "language"):
            visit.glass = _glass_of(message)
            if kind == "language":
                visit.language = _language_of(message)
                self._greet(visit)
            if phone:
                phone.glass, phone.language = visit.glass, visit.language
                if kind == "language":
                    self.table.controller.show_table(phone.presenter)
                else:
                    phone.presenter.show_present()
        elif kind in ("name", "sit"):
            self._answer_at_the_door(visit, kind, message)

    def _answer_at_the_door(self, visit: Visit, kind: str, message: Message) -> None:
        seats = f.number(0, self.table.seating.size - 1)
        value = f.member(message, *(("name", f.TEXT) if kind == "name" else ("seat", seats)))
        visit.remark, visit.last_sent = "", ""
        try:
            (self.table.rename if kind == "name" else self.table.sit)(visit.person, value)
        except Refusal as refusal:
            visit.remark = explain(refusal)
        self._wake(visit)

    def _end(self, link: Link) -> None:
        if visit := self._visits.get(link):
            self._forget(visit)
            self.table.leave(visit.person)

    def _forget(self, visit: Visit) -> None:
        del self._visits[visit.link]
        self._due.pop(visit, None)
        self._hang_up_phone(visit)

    def _dismiss(self, visit: Visit, why: Sentence) -> None:
        with speaking(visit.language):
            visit.send({"type": "goodbye", "text": why()})
        visit.link.close()

    def _hang_up_phone(self, visit: Visit) -> None:
        if visit.phone:
            visit.phone.presenter.withdraw()
            visit.phone = None

    def _announce(self, sentence: Sentence) -> None:
        for visit in self._visits.values():
            if visit.person.is_admitted:
                with speaking(visit.language):
                    visit.send({"type": "notice", "text": sentence()})

    def _wake_all(self) -> None:
        for visit in self._visits.values():
            if visit.phone and visit.phone.seat != visit.person.seat:
                self._hang_up_phone(visit)  # at once, before it is shown another card
            self._wake(visit)

    def _wake(self, visit: Visit) -> None:
        if not self._due:
            self._slice_end.setRemainingTime(_SLICE, Qt.TimerType.PreciseTimer)
        self._due[visit] = None
        self._timer.start(0)

    def _send_news(self) -> None:
        """Tell the pages a slice of time at a go, and let the window take its events between.

        The first slice begins with the change, so it counts the window's own work on that.
        """
        try:
            while self._due and not self._slice_end.hasExpired():
                self._tell(next(iter(self._due)))
        finally:
            if self._due:
                self._slice_end.setRemainingTime(_SLICE, Qt.TimerType.PreciseTimer)
                self._timer.start(0)

    def _tell(self, visit: Visit) -> None:
        try:
            with speaking(visit.language):
                message = self._news_for(visit)
        finally:
            self._due.pop(visit, None)
        if (text := _as_text(message)) != visit.last_sent or message.get("frames"):
            visit.last_sent = text
            visit.link.send(*visit.album.take_new(), text)

    def _news_for(self, visit: Visit) -> Message:
        if visit.person.seat is None or not self.table.seating.has_started:
            return door(self.table, visit.person, visit.remark) | {"cloth": visit.album.cloth()}
        if visit.phone is None:
            visit.phone = Phone(self.table, visit.person, visit.album, lambda: self._wake(visit))
            visit.phone.glass, visit.phone.language = visit.glass, visit.language
            self.table.controller.show_table(visit.phone.presenter)
        return visit.phone.news()


def _as_text(message: Message) -> str:
    return json.dumps(message, ensure_ascii=False, separators=(",", ":"))


def _language_of(message: dict[str, Any]) -> str:
    """Return the first of the guest's languages that we speak."""
    tags = f.member(message, "languages", f.several(f.TEXT, 20))
    language = next((tag[:2] for tag in tags if tag[:2] in LANGUAGES), "en")
    is_by_touch = f.member(message, "isByTouch", f.FLAG, False)
    return ENGLISH_BY_TOUCH if language == "en" and is_by_touch else language


def _glass_of(message: dict[str, Any]) -> Glass:
    width, height = (f.member(message, name, _LENGTH) for name in ("width", "height"))
    return Glass(Size(width, height), clamp(f.member(message, "ratio", f.COUNT), 1, 3))
