"""Other people's card sets: where they are, which file is which card, and why one is unusable.

No picture is opened here.
"""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from cardtable.engine.cards import BLACK_JOKER, DECK, RED_JOKER

DRAWINGS = (".svg", ".svgz")
IMAGES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".ppm", ".tif", ".tiff")
KDE_INDEX, PYSOL_INDEX = "index.desktop", "config.txt"

_LONGEST_INDEX = 100_000
_FRENCH = "1"  # PySolFC's number for the type of set that has our 52 cards
BACK = "back"

_RANKS = {
    **{str(number): rank for number, rank in enumerate("TA23456789TJQKA")},  # 0 is a ten
    **{f"0{number}": rank for number, rank in enumerate("A23456789", 1)},
    **{rank.lower(): rank for rank in "ATJQK"},
    **dict(
        zip(
            "ace two three four five six seven eight nine ten jack queen king".split(),  # noqa: SIM905
            "A23456789TJQK",
            strict=True,
        )
    ),
}
_RANK = f"(?P<rank>{'|'.join(_RANKS)})"
_SUIT = "(?P<suit>spades?|hearts?|clubs?|diamonds?|[shcd])"
# A last 2 marks a second drawing of the same card.
_FACES = (re.compile(f"{_RANK}(?:of)?{_SUIT}2?"), re.compile(f"{_SUIT}{_RANK}"))


class Flaw(Enum):
    """Why a card set or a photo cannot be used."""

    GONE = auto()
    NO_CARDS = auto()
    LACKS_CARDS = auto()
    OTHER_GAME = auto()
    DAMAGED = auto()
    TOO_LARGE = auto()
    GARBLED = auto()
    NOT_DRAWN = auto()
    FILE_ERROR = auto()


class Unusable(Exception):
    """`details` are the codes of the cards at fault, or the name of the file, or the error."""

    def __init__(self, flaw: Flaw, *details: str) -> None:
        super().__init__(flaw, *details)
        self.flaw, self.details = flaw, details


class SetKind(Enum):
    KDE = "KDE"
    AISLERIOT = "Aisleriot"
    PYSOL = "PySolFC"
    FOLDER = ""


class CardSet(NamedTuple):
    path: Path
    kind: SetKind
    name: str


def installed_sets() -> list[Path]:
    shared = os.environ.get("XDG_DATA_DIRS") or os.pathsep.join(("/usr/local/share", "/usr/share"))
    own = os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share"
    places = [Path.home() / ".PySolFC" / "cardsets"]
    for base in (own, *filter(None, shared.split(os.pathsep))):
        for place in ("carddecks", "aisleriot/cards", "PySolFC", "games/pysolfc"):
            places.append(Path(base, place))
    found = (path for place in places for path in _sets_in(place))
    return list({os.path.realpath(path): path for path in found}.values())


def may_be_a_set(path: Path) -> bool:
    return path.suffix.lower() in DRAWINGS or path.name in (KDE_INDEX, PYSOL_INDEX) or path.is_dir()


def sets_at(path: Path) -> list[Path]:
    """Return what the user means by choosing `path`: a set, its index file, or a folder of sets."""
    if path.name in (KDE_INDEX, PYSOL_INDEX):
        return [path.parent]
    if described(path).kind is not SetKind.FOLDER or any(map(_card_in, _entries(path))):
        return [path]
    return list(_sets_in(path)) or [path]


def described(path: Path, locale: str = "") -> CardSet:
    if path.suffix.lower() in DRAWINGS:
        return CardSet(path, SetKind.AISLERIOT, path.stem.replace("_", " ").title())
    if keys := _kde_keys(path):
        return CardSet(
            path, SetKind.KDE, keys.get(f"Name[{locale}]") or keys.get("Name") or path.name
        )
    if lines := _pysol_lines(path):
        return CardSet(path, SetKind.PYSOL, lines[1].partition(";")[2].strip() or path.name)
    return CardSet(path, SetKind.FOLDER, path.name)


def sheet_of(path: Path) -> Path | None:
    """Return the one drawing that holds all the cards, for the kinds of set that have one."""
    if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises if the way is barred)
        raise Unusable(Flaw.GONE)
    if keys := _kde_keys(path):
        return path / keys["SVG"]
    return path if path.suffix.lower() in DRAWINGS else None


def files_of(folder: Path) -> dict[str, Path]:
    """Return the picture of each card in a folder, by its code."""
    lines = _pysol_lines(folder)
    if lines and lines[0].split(";")[3:4] not in ([], [_FRENCH]):
        raise Unusable(Flaw.OTHER_GAME)
    # Of two drawings of one card the larger, which has the more detail, comes later and wins.
    pictures = sorted(filter(_card_in, _entries(folder)), key=lambda file: file.stat().st_size)
    files = {code: file for file in pictures if (code := _card_in(file))}
    if lines and (back := folder / Path(lines[4].strip()).name).is_file():
        files[BACK] = back
    require_a_deck(set(files))
    return files


def require_a_deck(codes: set[str]) -> None:
    missing = [card.code for card in DECK if card.code not in codes]
    if len(missing) == len(DECK):
        raise Unusable(Flaw.NO_CARDS)
    if missing:
        raise Unusable(Flaw.LACKS_CARDS, *missing)


def _card_in(file: Path) -> str | None:
    code = card_named(file.stem) if file.suffix.lower() in (*IMAGES, *DRAWINGS) else None
    return code if code and not file.name.startswith(".") and file.is_file() else None


def _sets_in(folder: Path) -> Iterator[Path]:
    return (path for path in _entries(folder) if described(path).kind is not SetKind.FOLDER)


def _entries(folder: Path) -> list[Path]:
    with suppress(OSError):
        return sorted(folder.iterdir())
    return []


def _lines(file: Path) -> list[str]:
    with suppress(OSError), file.open(encoding="utf-8-sig", errors="replace") as text:
        return text.read(_LONGEST_INDEX).splitlines()
    return []


def _kde_keys(folder: Path) -> dict[str, str]:
    pairs = (line.partition("=") for line in _lines(folder / KDE_INDEX))
    keys = {key.strip(): value.strip() for key, _, value in pairs}
    return keys if keys.get("SVG") else {}


def _pysol_lines(folder: Path) -> list[str]:
    lines = _lines(folder / PYSOL_INDEX)
    return lines if len(lines) >= 5 and lines[0].startswith("PySol") else []


def card_named(stem: str) -> str | None:
    """Return the code of the card, or BACK, for a file's name without its extension."""
    name = re.sub(r"^(?:playing)?card|[^a-z0-9]", "", re.sub(r"[\W_]", "", stem.lower()))
    for pattern in _FACES:
        if found := pattern.fullmatch(name):
            return _RANKS[found["rank"]] + found["suit"][0].upper()
    if "joker" in name or re.fullmatch("[12br]j|[jx][12]|0[12]z", name):
        return (RED_JOKER if re.search("red|colou?r|2|^rj", name) else BLACK_JOKER).code
    return BACK if "back" in name or re.fullmatch("[12]b", name) else None
