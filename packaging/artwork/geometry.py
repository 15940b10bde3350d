"""Arithmetic on path data written with the absolute commands M, L, Q, C and Z.

Qt's renderer cannot clip, so patterns are cut to their outlines here instead.
"""

import math
import re
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise

Point = tuple[float, float]
Segment = tuple[str, list[Point]]


def number(value: float, places: int = 1) -> str:
    # The first rounding absorbs the last-bit differences between platforms' sines.
    text = f"{round(value, 6):.{places}f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def _parse(data: str) -> list[Segment]:
    segments = []
    for command, arguments in re.findall(r"([A-Za-z])([^A-Za-z]*)", data):
        values = [float(value) for value in arguments.split()]
        if len(values) != {"M": 2, "L": 2, "Q": 4, "C": 6, "Z": 0}.get(command):
            raise ValueError(f"cannot read the path segment {command}{arguments}")
        segments.append((command, list(zip(values[::2], values[1::2], strict=True))))
    return segments


def _write(segments: Iterable[Segment]) -> str:
    return "".join(
        command + " ".join(f"{number(x)} {number(y)}" for x, y in points)
        for command, points in segments
    )


def polyline(points: Sequence[Point]) -> str:
    return _write(("L" if i else "M", [point]) for i, point in enumerate(points))


def polar(radius: float, degrees: float) -> Point:
    """Return the point at a bearing measured clockwise from straight up."""
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def moved(data: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> str:
    cos, sin = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
    return _write(
        (command, [(x + u * cos - v * sin, y + u * sin + v * cos) for u, v in points])
        for command, points in _parse(data)
    )


def mirrored(data: str) -> str:
    """Return the reflection in x = 0."""
    return _write((command, [(-x, y) for x, y in points]) for command, points in _parse(data))


def paired(data: str) -> str:
    return data + mirrored(data)


def enclosed(first: str, second: str) -> str:
    """Return the area between two open paths that run the same way."""
    segments = _parse(second)
    back: list[Segment] = [("L", [segments[-1][1][-1]])]
    for (_, before), (command, points) in reversed(list(pairwise(segments))):
        back.append((command, [*points[-2::-1], before[-1]]))
    return first + _write(back) + "Z"


def symmetric(half: str) -> str:
    """Close half an outline by returning along its reflection."""
    return enclosed(half, mirrored(half))


def blend(first: str, second: str, t: float) -> str:
    """Return a path part of the way between two that have the same commands."""
    return _write(
        (command, [_between(a, b, t) for a, b in zip(these, those, strict=True)])
        for (command, these), (_, those) in zip(_parse(first), _parse(second), strict=True)
    )


def cut(curve: str, level: Callable[[float], float]) -> str:
    """End a single descending cubic curve where it meets y = level(x)."""
    controls = [point for _, points in _parse(curve) for point in points]
    low, high = 0.0, 1.0
    for _ in range(16):
        t = (low + high) / 2
        x, y = _on_curve(controls, t)
        low, high = (t, high) if y < level(x) else (low, t)
    return _write([("M", controls[:1]), ("C", [_on_curve(controls[:n], t) for n in (2, 3, 4)])])


def end(data: str) -> Point:
    return _parse(data)[-1][1][-1]


def ring(motif: str, count: int, start: float = 0) -> str:
    return "".join(moved(motif, turn=start + 360 * i / count) for i in range(count))


def star(tips: int, outer: float, inner: float) -> str:
    corners = [polar(inner if i % 2 else outer, 180 * i / tips) for i in range(2 * tips)]
    return polyline(corners) + "Z"


def _flatten(data: str) -> list[Point]:
    flat: list[Point] = []
    for command, points in _parse(data):
        if command in "ML":
            flat += points
        elif command in "QC":
            controls = [flat[-1], *points]
            flat += [_on_curve(controls, step / 16) for step in range(1, 17)]
    return flat


def _between(a: Point, b: Point, t: float) -> Point:
    return a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t


def _on_curve(controls: list[Point], t: float) -> Point:
    while len(controls) > 1:
        controls = [_between(a, b, t) for a, b in pairwise(controls)]
    return controls[0]


def along(data: str, motif: str, count: int) -> str:
    """Repeat a motif evenly along one open path, its x axis following the path."""
    steps = list(pairwise(_flatten(data)))
    gap = math.fsum(math.dist(a, b) for a, b in steps) / count
    ahead, copies = gap / 2, []
    for a, b in steps:
        length = math.dist(a, b)
        # Rounded, so that a copy that falls on a corner takes the same side on every platform.
        while round(ahead - length, 6) < 0:
            turn = math.degrees(math.atan2(b[1] - a[1], b[0] - a[0]))
            copies.append(moved(motif, *_between(a, b, ahead / length), turn=turn))
            ahead += gap
        ahead -= length
    return "".join(copies)


def _spans(outline: list[Point], y: float) -> list[tuple[float, float]]:
    crossings = sorted(
        round(_between(a, b, (y - a[1]) / (b[1] - a[1]))[0], 6)
        for a, b in pairwise([*outline, outline[0]])
        if (a[1] <= y) != (b[1] <= y)
    )
    return list(zip(crossings[::2], crossings[1::2], strict=True))


def hatch(outline: str, gap: float, turn: float) -> str:
    """Return parallel lines that end on the outline."""
    level = _flatten(moved(outline, turn=-turn))
    rows = [gap * i for i in range(-int(400 / gap), int(400 / gap) + 1)]
    lines = [polyline([(a, y), (b, y)]) for y in rows for a, b in _spans(level, y)]
    return moved("".join(lines), turn=turn)


def scatter(outline: str, motif: str, gap: float, margin: float) -> str:
    """Return a half-drop repeat, leaving out copies that come within `margin` of the outline."""
    flat = _flatten(outline)
    reach = int(250 / gap)
    copies = []
    for row in range(-2 * reach, 2 * reach + 1):
        y = row * gap / 2
        levels = [_spans(flat, y + offset) for offset in (-margin, 0, margin)]
        for column in range(-reach, reach + 1):
            x = (column + row % 2 / 2) * gap
            if all(any(a < x - margin and x + margin < b for a, b in s) for s in levels):
                copies.append(moved(motif, x, y))
    return "".join(copies)
