"""The user's preferences, kept between runs."""

import errno
import json
import os
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QLocale, QObject, QSettings, Signal
from PySide6.QtGui import QAction

from cardtable.layout.geometry import Size
from cardtable.printing.document import LONGEST_TITLE, Document, Layout, Paper, PaperSize, Style
from cardtable.resources import user_folder
from cardtable.storage.state_store import StateStore
from cardtable.ui.widgets.actions import ActionSet
from cardtable.ui.widgets.controls import Choice
from cardtable.ui.widgets.theme import Theme
from cardtable.wording.hands import Notation

if TYPE_CHECKING:
    from cardtable.printing.typeset import Pages

_RECENT_FILES = 12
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


class CoachMode(StrEnum):
    OFF = "off"
    HINT = "hint"
    WARN = "warn"
    ALWAYS = "always"


class CountMode(StrEnum):
    HIDDEN = "hidden"
    SHOWN = "shown"
    QUIZZED = "quizzed"


@dataclass(frozen=True, slots=True)
class Preferences:
    language: Language = Language.SYSTEM
    theme: Theme = Theme.SYSTEM
    speed: Speed = Speed.NORMAL
    panel: bool = True
    set_page: bool = False  # of Deal's panel, and not Setup
    notation: Notation = Notation.SUITS
    paper_size: PaperSize = PaperSize.A4
    landscape: bool = False
    print_style: Style = Style.PICTURES
    layout: Layout = Layout.HANDS
    mono: bool = False
    coach: CoachMode = CoachMode.HINT
    count: CountMode = CountMode.HIDDEN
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

    def __init__(self, store: QSettings) -> None:
        super().__init__()
        self._store = store
        self.title: str = self._read("title", "")  # the user's own, for Deal's pages and files
        self._other_titles: dict[str, str] = {}  # by the usual one, for this run
        letter = QLocale.system().territory() in (
            QLocale.Country.UnitedStates,
            QLocale.Country.Canada,
        )
        usual = Preferences(paper_size=PaperSize.LETTER if letter else PaperSize.A4)
        stored = {f.name: self._read(f.name, getattr(usual, f.name)) for f in fields(usual)}
        self.now = Preferences(**stored)

    def change(self, **values: Any) -> None:
        self.now = replace(self.now, **values)
        self._write({name: _text_of(value) for name, value in values.items()})
        self.changed.emit()

    def retitle(self, title: str) -> None:
        self.title = title.strip()[:LONGEST_TITLE]
        self._write({"title": json.dumps(self.title)})
        self.changed.emit()

    def title_of(self, document: Document) -> str:
        """Return the title that the user gave to a document, or nothing."""
        return self.title if document.is_of_deals else self._other_titles.get(document.title, "")

    def retitle_pages(self, document: Document, title: str) -> None:
        if document.is_of_deals:
            self.retitle(title)
        else:
            self._other_titles[document.title] = title.strip()
            self.changed.emit()

    def last_folder(self) -> Path | None:
        name = self._read("folder", "")
        return Path(name) if name and os.path.isdir(name) else None  # noqa: PTH112

    def remember_folder(self, folder: Path) -> None:
        self._write({"folder": json.dumps(str(folder))})

    def recent_files(self) -> list[Path]:
        stored = (self._store.value(f"recent/{place}") for place in range(_RECENT_FILES))
        return [Path(name) for name in stored if isinstance(name, str) and name]

    def remember_file(self, path: Path) -> None:
        paths = list(dict.fromkeys([path, *self.recent_files()]))[:_RECENT_FILES]
        self._write({f"recent/{place}": str(each) for place, each in enumerate(paths)})

    def pages(self, document: Document, size: Size | None = None) -> "Pages":
        """Lay out a document with the user's title and ink, on their paper or on one of `size`."""
        from cardtable.printing.typeset import Pages

        now, title = self.now, self.title_of(document)
        if document.laid_out and now.layout in document.layouts:
            document = document.laid_out(now.layout)
        document = replace(document, title=title or document.title)
        return Pages(document, size or now.paper.points, now.print_style, now.mono)

    def choices(self, actions: ActionSet, name: str, texts: Mapping[Any, str]) -> list[QAction]:
        """Radio items that show and change one preference."""
        return actions.choices(
            name, texts, lambda: getattr(self.now, name), lambda value: self.change(**{name: value})
        )

    def choice(
        self, name: str, preference: str, title: str, texts: Mapping[Any, str]
    ) -> Choice[Any]:
        """Make a combo box that shows and changes one preference."""
        box = Choice(name, title, texts, lambda value: self.change(**{preference: value}))
        box.follow(self.changed, lambda: getattr(self.now, preference))
        return box

    def _write(self, texts: dict[str, str]) -> None:
        store = self._store
        for key, text in texts.items():
            store.setValue(key, text)
        store.sync()
        if store.status() is QSettings.Status.AccessError:
            error = OSError(errno.ENOSPC if store.isWritable() else errno.EACCES, "")
            self.failed.emit(Path(store.fileName()).parent, error)

    def _read(self, name: str, usual: Any) -> Any:
        """Read a setting. One that is missing, damaged or from a newer version reads as `usual`."""
        text = str(self._store.value(name))
        if isinstance(usual, StrEnum):
            return next((choice for choice in type(usual) if choice == text.lower()), usual)
        try:
            value = json.loads(text.lower() if isinstance(usual, bool) else text)
        except ValueError:
            return usual
        if isinstance(usual, tuple) and isinstance(value, list):
            return tuple(each for each in value if isinstance(each, str))
        return value if type(value) is type(usual) else usual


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
        store.sync()
    if store.status() is not QSettings.Status.AccessError:
        state_store.discard(_OLD_COPY)
    return store
