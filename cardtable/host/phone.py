"""A guest's phone as a display: it is sent the presenter's frames and screen, and sends taps."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from cardtable.art.cards import CardLook
from cardtable.engine.seating import Person
from cardtable.formats import fields as f
from cardtable.host.company import is_due, presenter_for
from cardtable.host.pictures import Album, our_own_deck
from cardtable.host.table import SharedTable
from cardtable.layout.geometry import Point, Size
from cardtable.presenters.outline import Outline
from cardtable.presenters.screen import Button, Display, Menu, Screen, plain_text
from cardtable.presenters.tableau import Frame, Key, Sprite, Tableau
from cardtable.wording.cards import RED_CARD
from cardtable.wording.language import translate
from cardtable.wording.spoken import card_name

Message = dict[str, Any]
_MOST_FRAMES = 150  # of which only the last is sent
_LOG_LINES = 300
_VERIFY = "verify-deal"
_KEY = f.row(f.TEXT, f.SIGNED).then(Key._make)
_POINT = f.row(*[f.number(-100_000, 100_000)] * 2).then(Point._make)


class Glass(NamedTuple):
    """The felt's size on the page, and how many device pixels make one of the page's."""

    size: Size = Size(360, 520)
    ratio: float = 2


class _Described(NamedTuple):
    sprite: Sprite
    fields: Message  # all but its picture's number


class Phone(Display):
    """All its methods are called within `speaking`."""

    has_desk = has_tips = False

    def __init__(
        self, table: SharedTable, person: Person, album: Album, wake: Callable[[], None]
    ) -> None:
        """`wake` asks for a call of `news` soon."""
        self.seat, self.glass = person.seat, Glass()
        self._person = person
        self._table, self._album, self._wake = table, album, wake
        self._frames: list[tuple[Frame, str]] = []  # each with the status after it
        self._replaces = False  # whatever frames the page has yet to show
        self._tableau = Tableau([])
        self._described: dict[Key, _Described] = {}
        self._remark = ""
        self._status = ""  # that was last sent, or that the remark stands in for
        self._is_remark_new = False
        self._dialog: Message | None = None
        self._turn, self._changes = 0, -1  # the page's count of the game's changes, and the table's
        self.presenter = presenter_for(table, person)
        self.presenter.display = self

    # What the presenter asks of it.

    @property
    def felt_size(self) -> Size:
        return self.glass.size

    def show_frames(self, frames: Iterable[Frame], queued: bool = False) -> None:
        if not queued:
            self._frames, self._replaces = [], True
        for frame in frames:
            if frame.on_shown:
                frame.on_shown()
            self._frames.append((frame, self.presenter.status()))
        self._wake()

    def adjust(self, frame: Frame) -> None:
        # After any frames that the page is still showing, which the presenter takes as shown.
        self.show_frames([frame], queued=True)

    def refresh_later(self) -> None:
        self._wake()

    def say(self, remark: str = "") -> None:
        self._remark, self._is_remark_new = remark, True
        self._wake()

    def open_dialog(self, name: str) -> None:
        if name == _VERIFY and (proof := self.presenter.proof()):
            seed = proof.seed or translate("Opponents", "Shown when the hand is over")
            self._dialog = {
                "title": translate("Opponents", "Verify the Deal"),
                "text": f"{proof.explanation} {proof.remark}",
                "fields": [
                    (translate("Shoe", "Fingerprint"), proof.fingerprint),
                    (translate("Shoe", "Seed"), seed),
                ],
            }
            self._wake()

    # What passes between it and the page.

    def news(self) -> Message:
        """Return the frames since the last news, and all that stands round the felt after them."""
        presenter = self.presenter
        presenter.settle()
        screen, frames, self._frames = presenter.screen(), self._frames, []
        if len(frames) > _MOST_FRAMES:
            frames = frames[-1:]
        if self._changes != self._table.changes:
            self._turn, self._changes = self._turn + 1, self._table.changes
        if screen.status != self._status and not self._is_remark_new:
            self._remark = ""  # or it would hide a question, or news of the missing
        self._status, self._is_remark_new = screen.status, False
        message = {
            "type": "screen",
            "turn": self._turn,
            "replaces": self._replaces,
            "frames": [self._frame(*each, each is frames[-1]) for each in frames],
            "cloth": self._album.cloth(),
            "status": self._remark or screen.status,
            "isDue": is_due(self._table, self._person),
            "tally": screen.tally,
            "heading": screen.heading,
            "rail": [_button(screen.buttons[name], screen) for name in screen.rail],
            "more": list(self._more(screen)),
            "verify": _button(verify, screen) if (verify := screen.buttons.get(_VERIFY)) else None,
            "title": screen.notes.title or self._table.title,
            "note": screen.notes.note,
            "sheet": screen.notes.sheet,
            "dialog": self._dialog,
            "forget": self._album.forget_oldest(),
        }
        self._replaces, self._dialog = False, None
        return message

    def log(self) -> Message:
        """Return the last lines, each cut into parts of which every other one is a red card."""
        lines = self.presenter.log.text().splitlines()[-_LOG_LINES:]
        return {"type": "log", "lines": [RED_CARD.split(line) for line in lines]}

    def act(self, kind: str, message: Message) -> None:
        """Pass on a tap, unless the game has moved on from the screen that was tapped."""
        is_fresh = self._changes == self._table.changes
        if f.member(message, "turn", f.COUNT) != self._turn or not is_fresh:
            self.presenter.redraw(200)
            if kind == "press" or f.member(message, "key", f.optional(_KEY)):  # not on bare felt
                self.say(
                    translate("Together", "The table had just changed, so that did not count.")
                )
            return
        presenter = self.presenter
        self.say()
        if kind == "press":
            name = f.member(message, "name", f.TEXT)
            button = presenter.screen().buttons.get(name)
            if button and button.reason:  # a finger has no tool tip
                self.say(button.reason)
            else:
                presenter.press(name)
            return
        sprite = self._sprite(message, "key")
        if sprite is None:
            presenter.tap(None)
        elif not sprite.usable:
            presenter.tap(None)
            presenter.miss(sprite.key)
        elif kind == "tap":
            presenter.tap(sprite.key)
        elif kind == "sweep":
            last = self._sprite(message, "last")
            if last and last.usable and last.sweeps and sprite.sweeps:
                presenter.sweep(sprite.key, last.key, f.member(message, "sweep", f.COUNT))
        elif sprite.draggable:
            centre, pointer = (f.member(message, name, _POINT) for name in ("centre", "pointer"))
            presenter.drag(sprite.key, pointer)
            presenter.drop(sprite.key, centre, pointer)

    def _sprite(self, message: Message, name: str) -> Sprite | None:
        key = f.member(message, name, f.optional(_KEY))
        return next((sprite for sprite in self._tableau.sprites if sprite.key == key), None)

    def _more(self, screen: Screen) -> Iterator[Message]:
        """Yield the window's menus, with what is of use now and is nowhere else on the page."""

        def names(entries: Iterable[str | Menu]) -> Iterator[str]:
            for entry in entries:
                yield from names(entry.entries) if isinstance(entry, Menu) else [entry]

        placed = {_VERIFY, *screen.rail}
        for menu in self.presenter.all_menus():
            buttons = []
            for name in names(menu.entries):
                button = screen.buttons.get(name)
                if button and not (button.reason or name in placed or button.keys == "Space"):
                    placed.add(name)
                    buttons.append(_button(button, screen) | {"isCommon": name in screen.tools})
            if buttons:
                yield {"title": plain_text(menu.title), "buttons": buttons}

    def _frame(self, frame: Frame, status: str, is_last: bool) -> Message:
        with our_own_deck():
            tableau = frame.arrange(self.glass.size)
            sprites = {sprite.key: self._drawn(sprite) for sprite in tableau.sprites}
        self._described = {key: self._described[key] for key in sprites}
        if is_last:  # only a felt at rest is read or tapped
            self._tableau, outline = tableau, Outline(tableau)
            for sprite in tableau.sprites:
                if isinstance(sprite.look, CardLook) and sprite.look.face:
                    sprites[sprite.key]["name"] = card_name(sprite.look.face)
            for place, stop in enumerate(outline):
                sprites[outline.sprite(stop).key] |= {"name": outline.name(stop), "place": place}
        return {
            "sprites": list(sprites.values()),
            "exits": {kind: _rounded(point) for kind, point in tableau.exits.items()},
            "height": round(tableau.height),
            "flight": frame.flight,
            "stagger": frame.stagger,
            "hold": frame.hold,
            "rewind": frame.rewind,
            "status": status,
        }

    def _drawn(self, sprite: Sprite) -> Message:
        """Return a sprite as the page takes it. Most are as they were in the frame before."""
        described = self._described.get(sprite.key)
        if described is None or described.sprite != sprite:
            described = _describe(sprite)
        self._described[sprite.key] = described
        return described.fields | {"picture": self._album.number_of(sprite.look, self.glass.ratio)}


def _describe(sprite: Sprite) -> _Described:
    look, centre = sprite.look, sprite.centre
    if isinstance(look, CardLook) and look.cut_off:  # the page draws only whole cards
        look, centre = replace(look, cut_off=0), centre.moved(dy=look.cut_off / 2)
    fields: Message = {"key": sprite.key, "centre": _rounded(centre), "size": _rounded(look.size())}
    extras: Message = {
        "origin": sprite.origin and _rounded(sprite.origin),
        "order": round(sprite.order, 2),
        "usable": sprite.usable,
        "draggable": sprite.draggable,
        "sweeps": sprite.usable and sprite.sweeps,
    }
    if isinstance(look, CardLook):
        extras |= {"card": "face" if look.face else "back", "lit": look.lit, "dim": look.dim}
        extras |= {"flat": not look.shadow, "isInAColumn": sprite.is_in_a_column}
    else:
        extras["margin"] = look.margin()
    return _Described(sprite, fields | {name: value for name, value in extras.items() if value})


def _button(button: Button, screen: Screen) -> Message:
    return {
        "name": button.name,
        "text": (button.name in screen.rail and button.short) or plain_text(button.text),
        "reason": button.reason,
        "isGold": button.name == screen.gold,
        "isChecked": button.is_checked,
    }


def _rounded(pair: Point | Size) -> tuple[float, float]:
    return round(pair[0], 1), round(pair[1], 1)
