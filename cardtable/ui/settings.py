"""The user's preferences, kept between runs."""

import errno
import json
import os
from collections.abc import Container, Mapping
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import QLocale, QObject, QSettings, QTimer, Signal
from PySide6.QtGui import QAction

from cardtable.engine.shuffle import fingerprint
from cardtable.layout.geometry import Size
from cardtable.printing.document import (
    LONGEST_TITLE,
    WITH_MAKEABLE,
    Document,
    Layout,
    Paper,
    PaperSize,
    Style,
)
from cardtable.resources import user_folder
from cardtable.storage.state_store import StateStore
from cardtable.ui.widgets.actions import ActionSet
from cardtable.ui.widgets.controls import Choice
from cardtable.ui.widgets.theme import Theme
from cardtable.wording.hands import Notation

if TYPE_CHECKING:
    from cardtable.printing.typeset import Pages

Group = TypeVar("Group")

_RECENT_FILES = 12
PACES = range(11)
_RANGES: dict[str, Container[object]] = {
    "volume": range(101),
    "pace": PACES,
    "board_layout": tuple(Layout),
}
_STORE_AFTER = 500  # milliseconds
_OLD_COPY = "settings"  # a slot of the state store


class Language(StrEnum):
    SYSTEM = "system"
    ENGLISH = "en"
    CHINESE = "zh"


class Speed(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    OFF = "off"

    @property
    def slowness(self) -> float:
        return {"slow": 1.7, "normal": 1.0, "fast": 0.5, "off": 0.0}[self]


@dataclass(frozen=True, slots=True)
class Preferences:
    language: Language = Language.SYSTEM
    theme: Theme = Theme.SYSTEM
    speed: Speed = Speed.NORMAL
    panel: bool = True
    set_page: bool = False  # of Deal's panel, and not Setup
    playing_out: str = ""  # the table that a deal went to, until the user comes back from it
    seed_shown: bool = False  # in Deal's panel, among its More Options
    notation: Notation = Notation.SUITS
    paper_size: PaperSize = PaperSize.A4
    landscape: bool = False
    print_style: Style = Style.PICTURES
    layout: Layout = Layout.HANDS
    board_layout: str = ""  # for sets of bridge boards, once the user has chosen one
    handout: bool = False
    mono: bool = False
    print_makeable: bool = True
    # Empty is the usual one.
    card_set: str = ""
    card_back: str = ""
    felt: str = ""
    added_sets: tuple[str, ...] = ()
    leftward_sets: tuple[str, ...] = ()  # those that are fanned the other way
    muted: bool = False
    volume: int = 50  # percent
    pace: int = 2  # of auto-play

    @property
    def paper(self) -> Paper:
        return Paper(self.paper_size, self.landscape, self.print_style)


class Settings(QObject):
    changed = Signal()
    failed = Signal(object, object)  # the path that could not be written, and the OSError
    recovered = Signal()  # a write has worked again

    def __init__(self, store: QSettings) -> None:
        super().__init__()
        self._store = store
        self.old_title: str = self._read("title", "")[:LONGEST_TITLE]  # where 0.1.0 kept Deal's
        self._unstored: dict[str, str] = {}
        self._has_failed = False
        self._store_timer = QTimer(self, singleShot=True, interval=_STORE_AFTER)
        self._store_timer.timeout.connect(self.store_now)
        self._file_names: tuple[str, ...] = self._read("file_names", ())
        letter = QLocale.system().territory() in (
            QLocale.Country.UnitedStates,
            QLocale.Country.Canada,
        )
        usual = Preferences(paper_size=PaperSize.LETTER if letter else PaperSize.A4)
        self._groups: dict[type, Any] = {Preferences: self._stored(usual)}

    @property
    def now(self) -> Preferences:
        return self.of(Preferences)

    def of(self, kind: type[Group]) -> Group:
        """Return a dataclass of preferences, such as a game's own. Its fields are their keys."""
        if kind not in self._groups:
            self._groups[kind] = self._stored(kind())
        group: Group = self._groups[kind]
        return group

    def apply(self, **values: Any) -> None:
        """Change preferences for this run only."""
        for kind, group in self._groups.items():
            if own := {name: value for name, value in values.items() if hasattr(group, name)}:
                self._groups[kind] = replace(group, **own)

    def change(self, **values: Any) -> None:
        self.apply(**values)
        self._write({name: _text_of(value) for name, value in values.items()})
        self.changed.emit()

    def adjust(self, **values: Any) -> None:
        """Like `change`, for a slider: it is stored once it has come to rest."""
        self.apply(**values)
        self._unstored |= {name: _text_of(value) for name, value in values.items()}
        self._store_timer.start()
        self.changed.emit()

    def store_now(self) -> None:
        if self._unstored or self._has_failed:
            self._write({})

    def last_folder(self, key: str = "folder") -> Path | None:
        name = self._read(key, "")
        return Path(name) if name and os.path.isdir(name) else None  # noqa: PTH112

    def remember_folder(self, folder: Path, key: str = "folder") -> None:
        self._write({key: json.dumps(str(folder))})

    def recent_files(self) -> list[Path]:
        stored = (self._store.value(f"recent/{place}") for place in range(_RECENT_FILES))
        return [Path(name) for name in stored if isinstance(name, str) and name]

    def file_name(self, identity: str) -> str:
        """Return the name of the file that a game or set was opened from or saved to, if any."""
        mark = fingerprint(identity)
        return next((n.removeprefix(mark) for n in self._file_names if n.startswith(mark)), "")

    def remember_file(self, path: Path, identity: str) -> None:
        self._file_names = (fingerprint(identity) + path.name, *self._file_names)[:_RECENT_FILES]
        paths = list(dict.fromkeys([path, *self.recent_files()]))[:_RECENT_FILES]
        recent = {f"recent/{place}": str(each) for place, each in enumerate(paths)}
        self._write(recent | {"file_names": json.dumps(self._file_names)})

    def pages(self, document: Document, size: Size | None = None) -> "Pages":
        """Lay out a document with the user's title and ink, on their paper or on one of `size`."""
        from cardtable.printing.typeset import Pages

        now, title = self.now, document.own_title
        document = self.laid_out(document)
        document = replace(document, title=title or document.title)
        return Pages(document, size or now.paper.points, now.print_style, now.mono)

    def laid_out(self, document: Document) -> Document:
        """Return a document in the user's layout, if it has that one."""
        if document.laid_out:
            return document.laid_out(self.layout_of(document), self.now.handout)
        return document

    def layout_of(self, document: Document) -> Layout:
        """Return the user's layout for a document of this kind, or else its usual one."""
        now = self.now
        layout = now.layout if now.layout in document.layouts else Layout.HANDS
        if document.board_layout is None:
            return layout
        if now.board_layout in document.layouts:
            return Layout(now.board_layout)
        return document.board_layout if layout is Layout.HANDS else layout

    def choose_layout(self, document: Document, layout: Layout) -> None:
        if document.board_layout:
            self.change(board_layout=layout.value)
        else:
            self.change(layout=layout)

    def offers_makeable(self, document: Document) -> bool:
        """Whether the user's layout of a document has a place for makeable contracts."""
        has_place = self.layout_of(document) in WITH_MAKEABLE
        return has_place and bool(document.solve or document.cannot_solve)

    def wants_makeable(self, document: Document) -> bool:
        return self.now.print_makeable and self.offers_makeable(document)

    def choices(self, actions: ActionSet, name: str, texts: Mapping[Any, str]) -> list[QAction]:
        """Radio items that show and change one preference."""
        return actions.choices(
            name, texts, lambda: self._value(name), lambda value: self.change(**{name: value})
        )

    def choice(
        self, name: str, preference: str, title: str, texts: Mapping[Any, str]
    ) -> Choice[Any]:
        """Make a combo box that shows and changes one preference."""
        box = Choice(name, title, texts, lambda value: self.change(**{preference: value}))
        box.follow(self.changed, lambda: self._value(preference))
        return box

    def _stored(self, usual: Any) -> Any:
        return replace(
            usual, **{f.name: self._read(f.name, getattr(usual, f.name)) for f in fields(usual)}
        )

    def _value(self, name: str) -> Any:
        return next(getattr(group, name) for group in self._groups.values() if hasattr(group, name))

    def _write(self, texts: dict[str, str]) -> None:
        store, texts, self._unstored = self._store, self._unstored | texts, {}
        for key, text in texts.items():
            store.setValue(key, text)
        had_failed, self._has_failed = self._has_failed, not _sync(store)
        if self._has_failed:
            error = OSError(errno.ENOSPC if store.isWritable() else errno.EACCES, "")
            self.failed.emit(Path(store.fileName()).parent, error)
        elif had_failed:
            self.recovered.emit()

    def _read(self, name: str, usual: Any) -> Any:
        """Read a setting. One that is missing, damaged or from a newer version reads as `usual`."""
        text = str(self._store.value(name))
        if isinstance(usual, StrEnum):
            return next((choice for choice in type(usual) if choice == text.lower()), usual)
        try:
            value = json.loads(text.lower() if isinstance(usual, bool) else text)
        except (ValueError, RecursionError):
            return usual
        if isinstance(usual, tuple) and isinstance(value, list):
            return tuple(each for each in value if isinstance(each, str))
        is_right = type(value) is type(usual) and value in _RANGES.get(name, [value])
        return value if is_right else usual


def _sync(store: QSettings) -> bool:
    """Write the settings' file, and return whether it now holds every change.

    A `QSettings` keeps the first error that it ever met. A new one shares its unwritten changes,
    and so meets an error only if they still cannot be written.
    """
    store.sync()
    fresh = QSettings(store.fileName(), store.format())
    fresh.sync()
    return fresh.status() is not QSettings.Status.AccessError


def _text_of(value: object) -> str:
    return str(value) if isinstance(value, StrEnum) else json.dumps(value)


def user_store(state_store: StateStore) -> QSettings:
    """Open the user's settings file, and take in the copy of it that release 0.1.0 stored."""
    path = user_folder() / "settings.ini"
    store = QSettings(str(path), QSettings.Format.IniFormat)
    copy = state_store.load(_OLD_COPY, json.loads).value or {}
    # A file that has lost keys is damaged. One that is gone was reset on purpose.
    if os.path.exists(path) and not set(copy) <= set(store.allKeys()):  # noqa: PTH110
        for key, value in copy.items():
            store.setValue(key, value)
    if _sync(store):
        state_store.discard(_OLD_COPY)
    return store
