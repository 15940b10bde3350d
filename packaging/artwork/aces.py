"""The aces: one large pip, and for spades the traditional flourish."""

from artwork.geometry import moved, paired, ring, star
from artwork.ornament import PETAL
from artwork.palette import CREAM, GOLD, INK, OCHRE, RED, SUIT_INK
from artwork.pips import SHAPES, pip
from artwork.svg import HEIGHT, WIDTH, at, disc, fill, line, shape


def _sunburst(radius: float) -> str:
    long = ring(f"M0 {-radius}L0 {-radius + 14}", 24)
    short = ring(f"M0 {-radius + 7}L0 {-radius + 14}", 24, 7.5)
    return line(long + short, GOLD, 1.2) + disc(0, 0, radius - 18, "none", 1, GOLD)


def _spade() -> str:
    inlay = "M0 -70C19 -41 65 -19 65 18C65 38 53 49 39.5 49C24 49 11 42 5 25L0 20"
    scrolls = (
        "M0 18C14 4 30 -4 44 6C58 17 52 39 38 39C27 39 22 27 29 21C35 16 43 22 39 28"
        "M0 -6C4 -20 14 -30 23 -24C31 -18 26 -7 19 -10Q15 -13 19 -17"
    )
    leaves = "".join(
        moved(PETAL, x, y, size, turn)
        for x, y, size, turn in (
            (30, 1, 1.5, 20), (38, 3, 1.3, 62), (17, 16, 1.5, 165), (6, -22, 1.7, 14),
        )
    )  # fmt: skip
    return "".join((
        shape(moved(SHAPES["S"], scale=1.65), INK, INK),
        line(paired(inlay), GOLD, 1.4), line(paired(scrolls), CREAM, 1.8),
        fill(paired(leaves) + moved(PETAL, 0, -30, 2.6), GOLD),
        at(0, 8, fill(star(8, 18, 9), GOLD), disc(0, 0, 6.4, RED, 1.4)),
        fill(moved(SHAPES["D"], 0, 70, 0.17), GOLD),
    ))  # fmt: skip


def _flourish() -> str:
    tendril = "M0 0C14 -12 28 12 46 4C58 -2 52 -15 44 -11Q40 -8 44 -5"
    leaves = moved(PETAL, 22, 1, 1.6, 140) + moved(PETAL, 50, 2, 1.8, 100)
    return line(paired(tendril), OCHRE, 1.6) + fill(
        paired(leaves) + moved(PETAL, 0, 3, 2, 180), OCHRE
    )


def ace(suit: str) -> str:
    if suit != "S":
        # Hearts are top-heavy and clubs bottom-heavy; this centres them to the eye.
        drop = {"H": 5, "D": 0, "C": -4}[suit]
        return at(WIDTH / 2, HEIGHT / 2, _sunburst(86), pip(suit, 0, drop, 1, SUIT_INK))
    crest = at(0, -112, _flourish(), turn=180, scale=0.8)
    return at(WIDTH / 2, HEIGHT / 2, at(0, 0, _spade(), scale=1.05), crest, at(0, 110, _flourish()))
