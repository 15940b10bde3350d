"""The back: a trellis and a rosette, the same either way up."""

from artwork.geometry import hatch, moved, ring, scatter, star
from artwork.ornament import BEAD, PETAL
from artwork.palette import CREAM, GOLD, NAVY, RED, WINE
from artwork.svg import HEIGHT, WIDTH, at, both_ways, disc, fill, line, panel, shape

# Long against a pixel of the smallest card, and woven tone on tone, so there is no moire.
_REPEAT = 25


def _trellis(thread: str) -> str:
    field = "M-100 -150L100 -150L100 150L-100 150Z"
    gap = _REPEAT / 2**0.5
    flower = star(4, 8, 2.8)
    flowers = scatter(moved(field, 0, -_REPEAT / 2), flower, _REPEAT, 6)
    rules = line(hatch(field, gap, 45) + hatch(field, gap, -45), thread, 1.6)
    return rules + fill(moved(flowers, 0, _REPEAT / 2), thread)


def _medallion(ground: str, inlay: str) -> str:
    finial = ring(
        moved(PETAL, 0, -60, 4.6) + moved(PETAL, 5, -60, 3, 38) + moved(PETAL, -5, -60, 3, -38), 2
    )
    return "".join((
        shape(finial, GOLD, ground, 1.6),
        shape(ring(moved(PETAL, 0, -38, 3.4), 24), CREAM, ground, 1.2),
        disc(0, 0, 57, inlay, 3, GOLD),
        fill(ring(moved(BEAD, 0, -50.5, 0.9), 32), CREAM), disc(0, 0, 45, "none", 1, GOLD),
        fill(ring(moved(PETAL, 0, -16, 2.4), 8, 22.5), CREAM),
        shape(ring(moved(PETAL, 0, -6, 3.8), 8), GOLD, inlay, 1.4),
        disc(0, 0, 12, RED, 2, inlay), fill(star(4, 8, 2.8), CREAM),
    ))  # fmt: skip


def _corner(inlay: str) -> str:
    petals = "".join(moved(moved(PETAL, 0, -7, 2.2), turn=turn) for turn in (106, 135, 164))
    return shape("M0 0L36 0C36 20 20 36 0 36Z", inlay, GOLD, 1.6) + fill(petals, GOLD)


def back(ground: str = WINE, thread: str = RED, inlay: str = NAVY) -> str:
    corners = at(25, 25, _corner(inlay)) + at(WIDTH - 25, 25, _corner(inlay), flip=True)
    return "".join((
        panel(11, 8, ground),
        at(WIDTH / 2, HEIGHT / 2, _trellis(thread), _medallion(ground, inlay)),
        panel(18.5, 3, "none", 1.2, CREAM), both_ways("corners", corners),
        panel(25, 0, "none", 2.2, GOLD),
    ))  # fmt: skip
