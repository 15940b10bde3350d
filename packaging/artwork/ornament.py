"""Motifs and trimmings shared by the figures, the aces and the back."""

from artwork.geometry import along, blend, enclosed, moved, ring, star
from artwork.palette import GOLD, INK
from artwork.svg import OUTLINE, at, disc, fill, line, shape

LOZENGE = "M-3.4 0L0 -2.4L3.4 0L0 2.4Z"
CHEVRON = "M-2.6 -2.8L0 -2.8L2.6 0L0 2.8L-2.6 2.8L0 0Z"
TOOTH = "M-3 2.6L0 -2.6L3 2.6Z"
BAR = "M-0.8 -2.8L0.8 -2.8L0.8 2.8L-0.8 2.8Z"
BEAD = "M-1.8 0C-1.8 -2.4 1.8 -2.4 1.8 0C1.8 2.4 -1.8 2.4 -1.8 0Z"
ERMINE = "M0 -3.6Q0.6 0 2.2 3L0 2.2L-2.2 3Q-0.6 0 0 -3.6Z"
SPARK = star(4, 4.2, 1.4)
PETAL = "M0 0Q5 -5 0 -10Q-5 -5 0 0Z"
BLOSSOM = ring("M0 -0.7C-4.2 -5 4.2 -5 0 -0.7Z", 5)
# The frame steps round both indices.
FRAME = (
    "M63 12L231 12Q238 12 238 19L238 229Q238 236 231 236L201 236Q194 236 194 243L194 331"
    "Q194 338 187 338L19 338Q12 338 12 331L12 121Q12 114 19 114L49 114Q56 114 56 107L56 19"
    "Q56 12 63 12Z"
)


def braid(path: str, width: float, ground: str, motif: str, colour: str, count: int) -> str:
    """Return an outlined band along a path, with a motif repeated on it."""
    return (
        line(path, INK, width + 2 * OUTLINE)
        + line(path, ground, width)
        + fill(along(path, motif, count), colour)
    )


def combed(first: str, second: str, ground: str, colour: str, count: int) -> str:
    """Return the area between two paths, with strands that follow both."""
    area = enclosed(first, second)
    strands = "".join(blend(first, second, (i + 1) / (count + 1)) for i in range(count))
    return fill(area, ground) + line(strands, colour, 0.85) + line(area)


def halo(radius: float, ground: str, colour: str) -> str:
    rays = ring(f"M0 {-radius + 3}L0 {-radius + 9}", 48)
    return disc(0, 0, radius, ground, 0.8, colour) + line(rays, colour, 0.7)


def pearls(path: str, count: int, colour: str, size: float = 1.4) -> str:
    return shape(along(path, moved(BEAD, scale=size), count), colour, width=0.8)


def jewel(x: float, y: float, radius: float, colour: str) -> str:
    return disc(x, y, radius, GOLD, OUTLINE) + disc(x, y, radius * 0.58, colour, 0.7)


def leaf(x: float, y: float, turn: float, length: float, colour: str) -> str:
    blade = shape(moved(PETAL, scale=length / 10), colour)
    return at(x, y, blade, line(f"M0 0L0 {-length * 0.7:.1f}", GOLD, 0.8), turn=turn)
