"""Crowns and caps, in the coordinates of the faces.

Kings' crowns are broad, queens' rise to the middle and jacks wear cloth, so that the rank
shows in the silhouette of a small card.
"""

from artwork.geometry import enclosed, hatch, moved, paired, polar, symmetric
from artwork.ornament import BEAD, CHEVRON, LOZENGE, PETAL, braid, jewel, pearls
from artwork.palette import BLUE, CREAM, GOLD, INK, NAVY, OCHRE, RED, WHITE, WINE
from artwork.pips import SHAPES, pip
from artwork.svg import at, disc, fill, line, shape

_BROW = "M-22 -18.5Q0 -22.5 22 -18.5"
_DIADEM = "M-21 -21Q0 -30 21 -21"


def _finial(suit: str, x: float, y: float, scale: float, turn: float = 0) -> str:
    return shape(moved(SHAPES[suit], x, y, scale, turn), GOLD)


def spiked_crown() -> str:
    spikes = symmetric("M0 -49L8.5 -31L17 -46L20 -30L32 -42L23 -19")
    facets = "M0 -49L8.5 -31L6 -20L0 -20ZM17 -46L20 -30L17 -20L12 -20Z"
    facets += "M-17 -46L-8.5 -31L-6 -20L-12 -20ZM-32 -42L-20 -30L-17 -20L-21 -20Z"
    tips = ((0, -49), (17, -46), (-17, -46), (32, -42), (-32, -42))
    return "".join((
        shape("M-23 -22C-27 -48 27 -48 23 -22Z", RED),
        fill(spikes, GOLD), fill(facets, OCHRE), line(spikes),
        *(disc(x, y, 2.6, WHITE, 1) for x, y in tips),
        braid(_BROW, 6.4, NAVY, LOZENGE, GOLD, 6),
    ))  # fmt: skip


def arched_crown() -> str:
    cap = symmetric("M0 -41C12 -50 34 -47 31 -33Q29 -26 22 -19")
    arch = "M1 -41C12 -49 34 -47 30 -33Q28 -26 22 -20"
    return "".join((
        shape(cap, RED),
        line(paired(arch), INK, 6), line(paired(arch), GOLD, 3.8),
        shape(symmetric("M0 -45L3 -45Q3 -32 9 -28L14 -35Q17 -28 24 -29L22 -19"), GOLD),
        disc(0, -47, 4.4, GOLD, 1.1),
        pip("H", 0, -29.5, 0.095),
        braid(_BROW, 6.4, WHITE, BEAD, INK, 7),
    ))  # fmt: skip


def flared_crown() -> str:
    wall = symmetric("M0 -42Q8 -27 15.5 -40Q21 -27 30 -37L22 -19")
    return "".join((
        shape("M-23 -22C-25 -50 25 -50 23 -22Z", NAVY),
        shape(wall, GOLD),
        _finial("D", 0, -45, 0.13),
        *(_finial("D", s * 16.4, -43, 0.11, s * 12) for s in (-1, 1)),
        *(_finial("D", s * 30.6, -39, 0.1, s * 24) for s in (-1, 1)),
        *(disc(x, -29, 2, RED, 0.7) for x in (-13.5, 0, 13.5)),
        braid(_BROW, 6.4, RED, LOZENGE, CREAM, 6),
    ))  # fmt: skip


def trefoil_crown() -> str:
    wall = symmetric("M0 -40L2 -40Q4 -30 8 -29L12 -36L15 -28Q21 -29 23 -37L27 -35L22 -19")
    return "".join((
        shape("M-23 -22C-25 -48 25 -48 23 -22Z", WINE),
        _finial("C", 0, -43, 0.18),
        *(_finial("C", s * 26, -39, 0.16, s * 22) for s in (-1, 1)),
        shape(wall, GOLD),
        braid(_BROW, 6.4, GOLD, BEAD, RED, 7),
    ))  # fmt: skip


def rayed_tiara() -> str:
    rays = [
        at(0, -2, shape(symmetric(f"M0 {-reach}L4.4 -32L2 -20"), GOLD), turn=side * turn)
        for turn, reach in ((44, 41), (30, 43), (15, 46), (0, 51))
        for side in ((-1, 1) if turn else (1,))
    ]
    return "".join(rays) + braid(_DIADEM, 4.4, NAVY, BEAD, WHITE, 8) + jewel(0, -27, 4.6, RED)


def heart_coronet() -> str:
    wall = symmetric("M0 -41Q5 -29 13.5 -39Q16 -27 26 -33L21 -21L0 -24")
    tips = ((13.8, -40), (-13.8, -40), (26.6, -34), (-26.6, -34))
    return "".join((
        shape(wall, GOLD),
        *(disc(x, y, 2.7, WHITE, 1) for x, y in tips),
        shape(moved(SHAPES["H"], 0, -44, 0.14), RED),
        braid(_DIADEM, 4.4, RED, BEAD, WHITE, 8),
    ))  # fmt: skip


def halo_tiara() -> str:
    rim = "M-29 -15C-33 -36 -12 -40 0 -49C12 -40 33 -36 29 -15"
    return "".join((
        shape(enclosed(rim, "M-20 -15C-18 -22 -8 -24 0 -25C8 -24 18 -22 20 -15"), GOLD),
        shape(symmetric("M0 -43C10 -36 26 -34 25 -20L0 -25"), NAVY, width=0.7),
        *(pip("D", x, y - 4, 0.07, GOLD) for x, y in (polar(28.5, a) for a in (-42, -22, 22, 42))),
        shape(moved(SHAPES["D"], 0, -34, 0.14), RED, GOLD),
        pearls(rim, 17, WHITE, 1.3),
        pearls("M-24 -17Q0 -32 24 -17", 11, WHITE, 1.2),
    ))  # fmt: skip


def petal_coronet() -> str:
    petals = [
        shape(moved(PETAL, side * x, y, size, side * turn), GOLD)
        for x, y, size, turn in ((18, -21, 1.7, 30), (10, -23, 2, 14))
        for side in (-1, 1)
    ]
    return "".join(petals) + _finial("C", 0, -38, 0.2) + braid(_DIADEM, 4.4, BLUE, BEAD, WHITE, 8)


def _plume(x: float, y: float, turn: float, colour: str) -> str:
    vane = (
        "M0 0C2 -18 -16 -26 -29 -19C-37 -14 -39 -4 -34 3Q-31 1 -30 -4Q-26 -1 -23 -7"
        "Q-18 -2 -15 -6Q-10 1 0 0Z"
    )
    spine = "M-1 -2C-6 -18 -28 -20 -33 -5M-30 -4L-27 -12M-23 -7L-21 -14M-15 -6L-15 -13"
    return at(x, y, shape(vane, colour), line(spine, width=0.7), turn=turn)


def peaked_cap() -> str:
    return "".join((
        shape("M-26 -14C-28 -34 -18 -44 -6 -45C6 -40 16 -31 24 -18Z", NAVY),
        _plume(-12, -24, 10, GOLD),
        shape("M-30 -10L-27 -29C-8 -28 10 -24 33 -15Q0 -17 -30 -10Z", RED),
        line("M-25 -25C-8 -24 6 -21 18 -18", GOLD),
        jewel(-11, -20, 4, NAVY),
    ))  # fmt: skip


def beret() -> str:
    return "".join((
        shape("M-23 -18C-46 -22 -30 -42 2 -43C30 -44 40 -28 22 -19Z", RED),
        line("M-14 -22Q-21 -29 -16 -36M-2 -23Q-4 -32 1 -39M11 -23Q15 -31 14 -38", WINE, 1.8),
        braid(_BROW, 5.4, NAVY, BEAD, GOLD, 8),
        jewel(-15, -23, 5.4, BLUE),
    ))  # fmt: skip


def tall_cap() -> str:
    crown = "M-22 -19L-25 -41Q0 -50 25 -41L22 -19Z"
    return "".join((
        _plume(-18, -24, 8, RED),
        fill(crown, BLUE),
        line(hatch(crown, 7, 50) + hatch(crown, 7, -50), CREAM, 0.7), line(crown),
        braid(_BROW, 6.4, GOLD, CHEVRON, RED, 8),
    ))  # fmt: skip


def slashed_hat() -> str:
    brim = "M-29 -23Q0 -27 29 -23"
    return "".join((
        _plume(-13, -30, 14, WHITE),
        shape("M-22 -24C-26 -50 26 -50 22 -24Z", RED),
        disc(0, -45, 2.8, GOLD, 1),
        braid(brim, 12, NAVY, moved(PETAL, 0, 5), GOLD, 8),
    ))  # fmt: skip
