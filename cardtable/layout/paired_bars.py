"""Lays out a plot of shares beside chances, for the window and for paper alike."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from math import ceil
from typing import NamedTuple

from cardtable.layout.geometry import Size, round_numbers


class Part(Enum):
    SEEN = auto()
    EXACT = auto()
    GRID = auto()
    LABEL = auto()
    SCALE = auto()
    BAND = auto()  # all the room of one pair, which is drawn only to pick it out


class Pair(NamedTuple):
    label: str
    percents: tuple[float | None, float | None]  # seen and exact; None has no bar
    texts: tuple[str, str]


class Box(NamedTuple):
    """A filled rectangle, or the one that its text just fills."""

    part: Part
    x: float
    y: float
    width: float
    height: float
    text: str = ""


class PairedBars(NamedTuple):
    pairs: Sequence[Pair] = ()
    names: tuple[str, str] = ("", "")  # of the two kinds of bar
    across: str = ""  # what the labels count. With none, the bars lie down beside their labels

    def boxes(self, room: Size, line: float, width_of: Callable[[str], float]) -> list[Box]:
        """Return what to draw, with a band for each pair. `line` is a line of text's height."""
        return list(_Layout(self, room, line, width_of).boxes()) if self.pairs else []


class _Layout:
    def __init__(
        self, plot: PairedBars, room: Size, line: float, width_of: Callable[[str], float]
    ) -> None:
        self._plot, self._room, self._line, self._width_of = plot, room, line, width_of
        self._sides = [side for side in (0, 1) if plot.pairs[0].percents[side] is not None]
        highest = max(percent or 0 for pair in plot.pairs for percent in pair.percents)
        self._levels = round_numbers(0, max(1, highest), 6)

    def boxes(self) -> Iterator[Box]:
        yield from self._standing() if self._plot.across else self._lying()
        x, line = self._room.width, self._line
        for side in reversed(self._sides):
            yield (name := self._text(Part.LABEL, self._plot.names[side], x, line / 2, 1))
            yield Box(_BARS[side], name.x - line * 1.1, line * 0.15, line * 0.7, line * 0.7)
            x = name.x - line * 2.2

    def _text(self, part: Part, text: str, x: float, middle: float, anchor: float) -> Box:
        """Return the box of a text, of which the share `anchor` lies to the left of `x`."""
        width = self._width_of(text)
        return Box(part, x - width * anchor, middle - self._line / 2, width, self._line, text)

    def _widest(self) -> tuple[float, float]:
        """Return the widths of the longest label and of the longest figure."""
        pairs = self._plot.pairs
        figures = (pair.texts[side] for pair in pairs for side in self._sides)
        labels = (pair.label for pair in pairs)
        return max(map(self._width_of, labels)), max(map(self._width_of, figures), default=0)

    def _standing(self) -> Iterator[Box]:
        pairs, line, (width, height) = self._plot.pairs, self._line, self._room
        left, top, base = self._width_of("100%") + line / 2, line * 2.4, height - line * 2.5
        unit, pitch = (base - top) / self._levels[-1], (width - left) / len(pairs)
        for level in self._levels:
            yield Box(Part.GRID, left, base - level * unit, width - left, line / 20)
            yield self._text(Part.SCALE, f"{level}%", left - line / 3, base - level * unit, 1)
        label, figure = self._widest()
        needed = ceil((label + line / 3) / pitch)
        every = next((step for step in (1, 2, 5, 10, 20, 50) if step >= needed), needed)
        thickness = min(pitch * 0.84 / max(1, len(self._sides)), line * 5)
        for place, pair in enumerate(pairs):
            middle = left + (place + 0.5) * pitch
            yield Box(Part.BAND, middle - pitch / 2, top - line, pitch, base - top + line * 2.3)
            if int(pair.label) % every == 0:
                yield self._text(Part.LABEL, pair.label, middle, base + line * 0.7, 0.5)
            for order, side in enumerate(self._sides):
                x = middle + (order - len(self._sides) / 2) * thickness
                length = (pair.percents[side] or 0) * unit
                yield Box(_BARS[side], x, base - length, thickness * 0.94, length)
                if figure <= thickness * 1.05:
                    over = base - length - line * 0.6
                    yield self._text(Part.SCALE, pair.texts[side], x + thickness / 2, over, 0.5)
        yield self._text(Part.SCALE, self._plot.across, (left + width) / 2, height - line / 2, 0.5)

    def _lying(self) -> Iterator[Box]:
        pairs, line, (width, height) = self._plot.pairs, self._line, self._room
        label, figure = self._widest()
        left, top, base = label + line, line * 1.6, height - line * 1.3
        unit = (width - left - max(figure, line) - line / 2) / self._levels[-1]
        pitch = (base - top) / len(pairs)
        for level in self._levels:
            yield Box(Part.GRID, left + level * unit, top, line / 20, base - top)
            yield self._text(Part.SCALE, f"{level}%", left + level * unit, base + line * 0.7, 0.5)
        thickness = min(pitch * 0.84 / max(1, len(self._sides)), line * 2)
        for place, pair in enumerate(pairs):
            middle = top + (place + 0.5) * pitch
            yield Box(Part.BAND, 0, middle - pitch / 2, width, pitch)
            yield self._text(Part.LABEL, pair.label, left - line / 2, middle, 1)
            for order, side in enumerate(self._sides):
                y = middle + (order - len(self._sides) / 2) * thickness
                length = (pair.percents[side] or 0) * unit
                yield Box(_BARS[side], left, y, length, thickness * 0.94)
                if thickness >= line * 0.7:
                    after = left + length + line / 3
                    yield self._text(Part.SCALE, pair.texts[side], after, y + thickness / 2, 0)


_BARS = (Part.SEEN, Part.EXACT)
