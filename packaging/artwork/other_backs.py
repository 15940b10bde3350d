"""The backs that can be chosen in place of the usual one. Each is the same either way up."""

import math
from collections.abc import Callable
from functools import partial
from itertools import accumulate, pairwise

from artwork.back import back
from artwork.geometry import moved, polar, polyline, ring, star
from artwork.ornament import BEAD, PETAL
from artwork.palette import CREAM, GOLD, INK, NAVY, OCHRE, WINE
from artwork.svg import HEIGHT, WIDTH, at, both_ways, define, disc, fill, line, panel, shape, use

_INSET, _HALF_WIDTH, _HALF_HEIGHT = 25, 100, 150  # of the patterned field


def _framed(ground: str, field: str, *middle: str) -> str:
    return "".join((
        panel(11, 8, ground), field, at(WIDTH / 2, HEIGHT / 2, *middle),
        panel(18.5, 3, "none", 1.2, CREAM), panel(_INSET, 0, "none", 2.2, GOLD),
    ))  # fmt: skip


def _tiled(side: int, *parts: str) -> str:
    """Return the field, filled with a square tile that is drawn round the origin."""
    columns, rows = 2 * _HALF_WIDTH // side, 2 * _HALF_HEIGHT // side
    first = _INSET + side / 2
    return define("tile", *parts) + "".join(
        use("tile", first + side * x, first + side * y) for x in range(columns) for y in range(rows)
    )


def _jade() -> str:
    """Draw interlocking coins."""
    deep, light = "#0c4f48", "#2b9483"
    leaf = ring("M0 -25C0 -11.2 11.2 0 25 0C25 -13.8 13.8 -25 0 -25Z", 4)
    tile = shape(leaf, light, "#9fd8c0", 1) + fill(star(4, 8, 2.6), GOLD)
    return _framed(
        deep, _tiled(50, tile),
        disc(0, 0, 54, deep, 3, GOLD), fill(ring(moved(BEAD, 0, -47, 0.9), 32), CREAM),
        shape(ring(moved(PETAL, 0, -12, 3.1), 12, 15), light, deep, 1),
        shape(ring(moved(PETAL, 0, -8, 3.2), 12), CREAM, deep, 1.2),
        disc(0, 0, 17, GOLD, 2, deep), fill("M-6 -6L6 -6L6 6L-6 6Z", deep),
    )  # fmt: skip


def _to_the_frame(bearing: float) -> tuple[float, float]:
    x, y = polar(1, bearing)
    reach = 1 / max(abs(x) / _HALF_WIDTH, abs(y) / _HALF_HEIGHT)
    return x * reach, y * reach


def _lozenge(half_width: float) -> str:
    tip = half_width * 1.5
    return polyline([(0, -tip), (half_width, 0), (0, tip), (-half_width, 0)]) + "Z"


def _deco() -> str:
    """Draw gold rays behind stepped lozenges."""
    rays = "".join(
        polyline([(0, 0), _to_the_frame(bearing - 1.1), _to_the_frame(bearing + 1.1)]) + "Z"
        for bearing in range(0, 360, 10)
    )
    fan = "".join(moved(moved(PETAL, 0, -8, 3), turn=turn) for turn in (-24, 0, 24))
    return _framed(
        INK, "", fill(rays, OCHRE),
        shape(_lozenge(76), INK, GOLD, 3), line(_lozenge(66), CREAM, 1),
        shape(_lozenge(56), GOLD, GOLD), fill(_lozenge(49), INK),
        fill(ring(moved(fan, 0, -12), 2), GOLD), fill(ring(moved(PETAL, 0, -16, 2), 2, 90), GOLD),
        fill(_lozenge(10), CREAM),
    )  # fmt: skip


def _stars() -> str:
    """Return a compass rose in a night sky."""
    night, dusk = "#2a1f5c", "#6553b5"
    sky = []
    for number in range(34, 170):  # a sunflower's spiral, which is even and shows no rows
        x, y = polar(13.4 * math.sqrt(number), number * 137.508)
        if abs(x) < _HALF_WIDTH - 8 and 6 - _HALF_HEIGHT < y < -6:
            sky.append(moved(star(4, 8, 2.2), x, y, (1, 0.45, 0.65)[number % 3]))
    lit, shaded = "M0 0L0 -70L11 -11Z", "M0 0L0 -70L-11 -11Z"
    return _framed(
        night, both_ways("sky", at(WIDTH / 2, HEIGHT / 2, fill("".join(sky), CREAM))),
        disc(0, 0, 60, night, 2.4, GOLD), disc(0, 0, 47, dusk, 1.2, CREAM),
        line(ring("M0 -51L0 -56", 48), GOLD, 1.2),
        fill(ring(moved(lit, scale=0.68), 4, 45), CREAM),
        fill(ring(moved(shaded, scale=0.68), 4, 45), night),
        fill(ring(lit, 4), GOLD), fill(ring(shaded, 4), OCHRE), disc(0, 0, 5, CREAM, 1.6, night),
    )  # fmt: skip


def _woven(warp: str, weft: str) -> str:
    pairs = zip(bytes.fromhex(warp[1:]), bytes.fromhex(weft[1:]), strict=True)
    return "#" + bytes((first + second) // 2 for first, second in pairs).hex()


def _tartan() -> str:
    """Draw a tartan, in which each crossing is the blend of its two threads."""
    green, red = "#17603c", "#b3202e"
    half = [(red, 17), (NAVY, 5), (red, 4), (NAVY, 9), (green, 13)]
    sett = [*half, (GOLD, 4), *reversed(half)]
    starts = list(accumulate((width for _, width in sett), initial=-50))
    threads = [(dye, *ends) for (dye, _), ends in zip(sett, pairwise(starts), strict=True)]
    # Whole stripes lie under the crossings, so that no seam shows between them.
    stripes = (fill(f"M{x} -50L{x2} -50L{x2} 50L{x} 50Z", dye) for dye, x, x2 in threads)
    crossings = (
        fill(f"M{x} {y}L{x2} {y}L{x2} {y2}L{x} {y2}Z", _woven(warp, weft))
        for warp, x, x2 in threads
        for weft, y, y2 in threads
        if warp != weft
    )
    return _framed(NAVY, panel(_INSET, 0, red) + _tiled(100, *stripes, *crossings))


OTHER_BACKS: dict[str, Callable[[], str]] = {
    "blue": partial(back, NAVY, "#3f69ad", WINE),
    "jade": _jade,
    "deco": _deco,
    "stars": _stars,
    "tartan": _tartan,
}
