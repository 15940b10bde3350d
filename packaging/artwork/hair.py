"""Hair and beards, in the coordinates of the faces."""

from artwork.geometry import mirrored, paired
from artwork.ornament import combed
from artwork.palette import CHESTNUT, GOLD, GREY, INK, OCHRE, SILVER, SLATE
from artwork.svg import at, disc, line, shape

_STRANDS = {SILVER: GREY, GOLD: OCHRE, CHESTNUT: INK, INK: GREY, SLATE: INK}


def lock(first: str, second: str, colour: str, count: int = 3) -> str:
    return combed(first, second, colour, _STRANDS[colour], count)


def locks(first: str, second: str, colour: str, count: int = 3) -> str:
    """Return the same lock on both sides of the head."""
    other = lock(mirrored(first), mirrored(second), colour, count)
    return lock(first, second, colour, count) + other


def curl(x: float, y: float, radius: float, colour: str) -> str:
    spiral = line("M-4.6 2C-6 -5 4 -6 4 -0.5C4 3.6 -1.6 3.6 -1 0", _STRANDS[colour], 1.1)
    return disc(x, y, radius, colour, 1.1) + at(x, y, spiral, scale=radius / 7.5, flip=x > 0)


def scrolled(colour: str) -> str:
    """Draw shoulder-length hair that ends in curls, to go behind a face."""
    fall = locks("M10 -20C12 0 10 14 10 28", "M23 -20C31 -8 27 8 35 24", colour, 5)
    curls = [curl(side * x, y, 7, colour) for x, y in ((20, 29), (31, 26)) for side in (-1, 1)]
    return fall + "".join(curls)


def waves(colour: str) -> str:
    """Draw long hair, to go behind a face."""
    return locks(
        "M0 -20C4 -10 4 0 4 10C4 20 6 24 8 30C10 40 16 48 30 52",
        "M14 -27C30 -22 31 -6 31 2C31 12 39 16 39 28C39 38 30 42 30 52",
        colour,
        6,
    )


def parted(x: float, colour: str) -> str:
    """Draw hair swept to both sides from a parting at `x`."""
    left = lock(f"M{x} -19C{x - 5} -11 -19 -13 -20 10", f"M{x} -27C-18 -29 -32 -14 -24 8", colour)
    right = lock(f"M{x} -19C{x + 5} -11 21 -14 21 8", f"M{x} -27C20 -29 31 -14 24 6", colour)
    return left + right


def bob(colour: str, length: float = 22) -> str:
    """Return the near side of a page's cut, to go over a turned face."""
    return lock(
        f"M-9 -20C-14 -10 -15 2 -13 {length - 8}Q-12 {length} -17 {length + 3}",
        f"M-23 -20C-31 -10 -28 2 -33 {length - 10}Q-36 {length} -27 {length + 3}",
        colour,
        4,
    )


def nape(colour: str) -> str:
    """Draw hair from temple to collar, to go over a profile."""
    fall = lock(
        "M8 -20C2 -14 -1 -8 -1 0C-1 8 0 14 -3 23",
        "M-22 -20C-28 -14 -29 -8 -28 0C-27 8 -28 14 -31 23",
        colour,
        7,
    )
    return fall + "".join(curl(x, y, 6.4, colour) for x, y in ((-27, 25), (-17, 26), (-7, 24)))


def moustache(x: float, colour: str, scale: float = 1) -> str:
    wing = "M0 0.4C4 -2.4 7 1.6 11 2Q14 2 15.4 -0.6C15.4 7.4 5 7.4 0 3.4Z"
    return at(x, 13.4, shape(paired(wing), colour, width=0.9), scale=scale)


def beard(outline: str, strands: str, colour: str) -> str:
    return shape(outline, colour) + line(strands, _STRANDS[colour], 0.85)
