"""Breaking English and Chinese text into lines of a given width."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator

_CHINESE = r"\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_OPENING = "（《〈「『【“‘"  # never ends a line
_CLOSING = "，。、；：！？）》〉」』】”’…,.;:!?)"  # never starts one
_SUIT_LENGTH = r"\d[\d+–]{0,4}[ 张][♠♥♦♣](?![0-9A-Za-z])"  # as in "5+ ♠"
# Spaces, then a word or one Chinese character, with the punctuation that must stay beside it.
# Left for `re` to compile on first use, which takes 10 ms.
_WORD = (
    rf"( *)([{_OPENING}]*(?:{_SUIT_LENGTH}|[{_CHINESE}]|[^ {_CHINESE}{_OPENING}]+|[{_OPENING}])"
    rf"[{_CLOSING}]*(?: ·(?= ))?)"
)


def wrap(
    words: Iterable[str], room: float, width_of: Callable[[str], float], space: str = " "
) -> list[str]:
    lines: list[list[str]] = []
    used, gap = 0.0, width_of(space)
    for word in (part for whole in words for part in _pieces(whole, room, width_of)):
        used += gap + width_of(word)
        if not lines or used > room:
            lines.append([])
            used = width_of(word)
        lines[-1].append(word)
    return [space.join(line) for line in lines]


def _pieces(word: str, room: float, width_of: Callable[[str], float]) -> list[str]:
    """Split a word that is longer than a line, as a Chinese sentence may be, anywhere."""
    return [word] if len(word) < 2 or width_of(word) <= room else wrap(word, room, width_of, "")


def wrap_text(text: str, room: float, width_of: Callable[[str], float]) -> list[str]:
    return list(wrapped(text, room, width_of))


def unbroken(text: str) -> str:
    """Return text in which Qt will not break a suit's length, such as "5+ ♠", across lines."""
    return re.sub(_SUIT_LENGTH, lambda found: found[0].replace(" ", "\N{NO-BREAK SPACE}"), text)


def wrapped(text: str, room: float, width_of: Callable[[str], float]) -> Iterator[str]:
    """Break between words or Chinese characters. Only a word longer than a line is cut."""
    line, used = "", 0.0
    for spaces, word in (match.groups() for match in re.finditer(_WORD, text.rstrip(" "))):
        for place, piece in enumerate([word] if width_of(word) <= room else word):
            space = "" if place else spaces
            used += width_of(space) + width_of(piece)
            if line and used <= room:
                line += space + piece
                continue
            if line:
                yield line
            line, used = piece, width_of(piece)
    if line:
        yield line


def elide(text: str, room: float, width_of: Callable[[str], float]) -> str:
    """Return the text on one line, ending in "…" if it is too long."""
    if width_of(text) <= room:
        return text
    kept = bisect_right(range(1, len(text)), room, key=lambda end: width_of(text[:end] + "…"))
    return text[:kept].rstrip(" ·") + "…"
