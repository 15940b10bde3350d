"""The suit signs, about 100 units tall round the origin, and where they sit on number cards."""

from artwork.geometry import Point, moved, symmetric
from artwork.palette import SUIT_COLOURS, SUIT_INK
from artwork.svg import HEIGHT, WIDTH, define, fill, use

# The spade is one sharp mass and the club three lobes with deep gaps, so that they differ
# even when a few pixels tall.
SHAPES = {
    "S": symmetric(
        "M0 -54C11 -32 44 -14 44 11C44 26 35 34 24 34C15 34 8 30 3.5 23C4 36 9 46 19 52"
    ),
    "H": symmetric("M0 -28C3 -41 12 -48 23 -48C37 -48 46 -37 46 -22C46 4 14 24 0 52"),
    "D": symmetric("M0 -55Q18 -24 42 0Q18 24 0 55"),
    "C": symmetric(
        "M0 -52C12.5 -52 21.5 -43 21.5 -31C21.5 -21 14 -14 7 -3C14 -8 20 -11 28 -11"
        "C40 -11 49 -2 49 11C49 24 40 33 28 33C17 33 10 26 3.5 15C3.5 33 8 45 19 52"
    ),
}

_LEFT, _MIDDLE, _RIGHT = 80, WIDTH / 2, WIDTH - 80
_TOP, _CENTRE, _BOTTOM = 58, HEIGHT / 2, HEIGHT - 58
_THIRD = (_BOTTOM - _TOP) / 3
_SCALE = 0.51


def _pairs(*rows: float) -> list[Point]:
    return [(x, y) for y in rows for x in (_LEFT, _RIGHT)]


def _singles(*rows: float) -> list[Point]:
    return [(_MIDDLE, y) for y in rows]


_SIX = _pairs(_TOP, _CENTRE, _BOTTOM)
_FOUR_ROWS = _pairs(_TOP, _TOP + _THIRD, _BOTTOM - _THIRD, _BOTTOM)
ARRANGEMENTS = {
    "2": _singles(_TOP, _BOTTOM),
    "3": _singles(_TOP, _CENTRE, _BOTTOM),
    "4": _pairs(_TOP, _BOTTOM),
    "5": _pairs(_TOP, _BOTTOM) + _singles(_CENTRE),
    "6": _SIX,
    "7": _SIX + _singles((_TOP + _CENTRE) / 2),
    "8": _SIX + _singles((_TOP + _CENTRE) / 2, (_BOTTOM + _CENTRE) / 2),
    "9": _FOUR_ROWS + _singles(_CENTRE),
    "T": _FOUR_ROWS + _singles(_TOP + _THIRD / 2, _BOTTOM - _THIRD / 2),
}


def pip(suit: str, x: float, y: float, scale: float, colour: str | None = None) -> str:
    return fill(moved(SHAPES[suit], x, y, scale), colour or SUIT_COLOURS[suit])


def pip_field(rank: str, suit: str) -> str:
    copies = (use("pip", x, y, turn=180 if y > _CENTRE else 0) for x, y in ARRANGEMENTS[rank])
    return define("pip", pip(suit, 0, 0, _SCALE, SUIT_INK)) + "".join(copies)
