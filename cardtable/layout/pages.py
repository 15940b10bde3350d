"""Flowing blocks of marks onto pages. All lengths are in points."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import chain

from cardtable.engine.cards import Card
from cardtable.layout.geometry import Point


class Ink(Enum):
    BLACK = auto()
    GREY = auto()
    RED = auto()


@dataclass(frozen=True, slots=True)
class Text:
    x: float
    y: float  # the baseline
    text: str
    size: float
    ink: Ink = Ink.BLACK
    bold: bool = False
    stretch: float = 1  # of its width; under 1 is condensed


@dataclass(frozen=True, slots=True)
class Picture:
    x: float
    y: float
    width: float
    face: Card | None


@dataclass(frozen=True, slots=True)
class Rule:
    x: float
    y: float
    width: float


@dataclass(frozen=True, slots=True)
class Patch:
    x: float
    y: float
    width: float
    height: float
    colour: str
    outlined: bool = False


@dataclass(frozen=True, slots=True)
class Curve:
    x: float
    y: float
    points: Sequence[Point]  # from x, y
    ink: Ink
    dashed: bool = False


Mark = Text | Picture | Rule | Patch | Curve


@dataclass(frozen=True, slots=True)
class Line:
    """Marks that no page break may part, placed from the line's top left corner."""

    height: float
    marks: Sequence[Mark] = ()


@dataclass(frozen=True, slots=True)
class Block:
    """Lines that stay on one page unless they are longer than a page."""

    lines: Sequence[Line]
    continued: Sequence[Line] = ()  # heads each further page
    new_page: bool = False
    running_head: Sequence[Line] = ()  # stands first on any page that it starts or runs on to
    more: Iterable[Line] = ()  # follows `lines` that are longer than a page, read as it is set

    @property
    def height(self) -> float:
        return sum(line.height for line in self.lines)


def stacked(lines: Iterable[Line], x: float = 0, y: float = 0) -> list[Mark]:
    marks: list[Mark] = []
    for line in lines:
        marks += [replace(mark, x=mark.x + x, y=mark.y + y) for mark in line.marks]
        y += line.height
    return marks


def taken(lines: Iterator[Line], height: float) -> list[Line]:
    """Read lines up to the first that passes `height`, and leave the others unread."""
    found = []
    while height >= 0 and (line := next(lines, None)):
        found.append(line)
        height -= line.height
    return found


def side_by_side(blocks: Sequence[Block], pitch: float) -> Block:
    marks = [mark for place, b in enumerate(blocks) for mark in stacked(b.lines, place * pitch)]
    return Block([Line(max(block.height for block in blocks), marks)])


def paginate(blocks: Iterable[Block], height: float, gap: float) -> Iterator[list[Line]]:
    """Yield each page's lines. There is always one page, even if it is empty."""
    page: list[Line] = []
    used = 0.0
    for block in blocks:
        # A block longer than a page starts where it can, but never with its heading alone.
        fits = block.height + Block(block.running_head).height <= height
        needed = block.height if fits else Block(block.lines[:3]).height
        if page and (block.new_page or used + gap + needed > height):
            yield page
            page, used = [], 0
        above = [Line(gap)] if page else block.running_head
        is_bare = not page
        page += above
        used += Block(above).height
        for line in chain(block.lines, block.more):
            if not is_bare and used + line.height > height:
                yield page
                page = [*block.running_head, *block.continued]
                used = Block(page).height
            page.append(line)
            used += line.height
            is_bare = False
    yield page
