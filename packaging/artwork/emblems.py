"""What the figures hold. Each is upright, with the grip at the origin."""

from artwork.geometry import blend, moved, paired, polar, ring, star, symmetric
from artwork.ornament import PETAL, jewel, leaf, pearls
from artwork.palette import BLUE, CHESTNUT, CREAM, GOLD, GREY, INK, NAVY, RED, SILVER, WHITE, WINE
from artwork.pips import SHAPES, pip
from artwork.svg import at, disc, fill, line, shape


def _rod(data: str, colour: str, width: float = 3.6) -> str:
    return line(data, INK, width + 2.2) + line(data, colour, width)


def _collars(*heights: float) -> str:
    return _rod("".join(f"M-3.4 {y}L3.4 {y}" for y in heights), GOLD, 2.6)


def sword() -> str:
    blade = symmetric("M0 -122L7.5 -106L6 -20")
    guard = symmetric("M0 -26Q9 -19 19 -26L21 -21Q10 -13 0 -15")
    return "".join((
        fill(blade, WHITE), fill("M0 -122L7.5 -106L6 -20L0 -20Z", GREY), line(blade),
        _rod("M0 -18L0 16", WINE), shape(guard, GOLD),
        disc(-21, -24, 3.4, GOLD, 1.1), disc(21, -24, 3.4, GOLD, 1.1),
        jewel(0, -20, 4.6, RED), jewel(0, 18, 5, RED),
    ))  # fmt: skip


def axe() -> str:
    bit = "M2 -96Q14 -96 21 -110C35 -98 35 -76 21 -64Q14 -78 2 -78Z"
    return "".join((
        shape(bit, SILVER),
        shape("M2 -96Q12 -96 17.5 -104C26 -95 26 -79 17.5 -70Q12 -78 2 -78Z", NAVY),
        shape("M-2 -94L-17 -87L-2 -80Z", SILVER), pip("H", 14, -87, 0.11, GOLD),
        shape(moved(PETAL, 0, -100, 1.9), GOLD),
        _rod("M0 -100L0 24", RED, 4.4), _collars(-99, -75, -50, -44, 24),
    ))  # fmt: skip


def sceptre() -> str:
    return "".join((
        _rod("M0 -80L0 24", GOLD, 4.4), _collars(-30, -62, 24), jewel(0, -46, 5.4, NAVY),
        shape(paired("M0 -68C16 -70 22 -82 17 -92C14 -82 8 -80 0 -80Z"), GOLD),
        shape(moved(SHAPES["D"], 0, -96, 0.38), GOLD),
        shape(moved(SHAPES["D"], 0, -96, 0.23), RED, width=0.8), disc(0, -117, 2.8, WHITE, 1),
    ))  # fmt: skip


def orb() -> str:
    return "".join((
        _rod("M0 -50L0 24", GOLD, 4.4), _collars(-24, 24),
        shape(moved(SHAPES["C"], 0, -92, 0.27), GOLD),
        shape(symmetric("M0 -46L12 -46Q3 -40 2.6 -32"), GOLD),
        disc(0, -61, 19, BLUE, 1.1),
        shape("M-3 -80L3 -80L3 -58L-3 -58Z", GOLD),
        shape("M-18.8 -64Q0 -58 18.8 -64L18.6 -57Q0 -51 -18.6 -57Z", GOLD),
        pearls("M-17 -60Q0 -54.6 17 -60", 6, RED, 0.9),
        line("M-14 -68Q-12 -73 -7 -75", WHITE, 1.6),
    ))  # fmt: skip


def lily() -> str:
    side = "M1 -68C3 -88 14 -102 23 -92Q27 -86 22 -80C20 -88 11 -86 5 -68Z"
    return "".join((
        _rod("M0 -66L0 22", GOLD, 2.8), leaf(1, -26, 42, 28, BLUE), _collars(22),
        shape(paired(side), GOLD), shape(symmetric("M0 -118C14 -102 9 -88 2 -68"), WHITE),
        line("M0 -102L0 -70", GREY), _rod("M-7 -67L7 -67", RED),
    ))  # fmt: skip


def rose() -> str:
    petal = "M0 0C-20 -12 -9 -25 0 -20C9 -25 20 -12 0 0Z"
    return "".join((
        _rod("M0 22L0 -20Q0 -50 4 -70", BLUE, 2.2),
        leaf(0, -24, 48, 27, BLUE), leaf(1, -36, -42, 23, BLUE),
        at(
            4, -82,
            shape(ring(moved(PETAL, 0, -10, 1.6), 5, 36), NAVY), shape(ring(petal, 5), RED),
            shape(ring(moved(petal, scale=0.6), 5, 36), WHITE), disc(0, 0, 4.8, GOLD, 1.1),
        ),
    ))  # fmt: skip


def fan() -> str:
    blade = symmetric("M0 -56C4 -56 7 -52 6.4 -46L0.6 0")
    blades = [
        at(0, 0, shape(blade, colour), pip("D", 0, -45, 0.085, GOLD), turn=turn)
        for turn, colour in ((-26, NAVY), (26, NAVY), (-13, RED), (13, RED), (0, NAVY))
    ]
    sticks = "".join(moved("M0 0L0 -28", turn=turn) for turn in (-19.5, -6.5, 6.5, 19.5))
    guard = shape("M0 0L-14 -25Q0 -33 14 -25Z", CREAM) + line(sticks, width=0.7)
    return (
        _rod("M0 -24L0 18", GOLD)
        + at(0, -24, *blades, guard, scale=1.12, turn=6)
        + jewel(0, -24, 5, RED)
    )


def mirror() -> str:
    beads = [disc(*polar(21, turn), 2.8, WHITE, 0.9) for turn in range(15, 360, 30)]
    glass = (
        disc(0, 0, 19.5, GOLD, 1.1),
        disc(0, 0, 14, BLUE, 1.1),
        fill(moved(star(4, 8, 2), -3, -3) + moved(star(4, 4, 1.2), 6, 5), WHITE),
    )
    return "".join((
        _rod("M0 -50L0 22", GOLD), _collars(-22, 22),
        shape(symmetric("M0 -54L12 -54Q3 -46 2 -34"), GOLD),
        shape(moved(SHAPES["C"], 0, -99, 0.17), GOLD),
        at(0, -70, *beads, *glass),
    ))  # fmt: skip


def halberd() -> str:
    return "".join((
        shape("M2 -90Q14 -88 26 -102Q19 -82 26 -62Q14 -76 2 -74Z", SILVER),
        shape("M-2 -88Q-12 -90 -19 -76Q-10 -80 -2 -77Z", SILVER), pip("S", 12, -82, 0.1),
        _rod("M0 -94L0 34", CHESTNUT),
        shape(symmetric("M0 -123Q2 -110 7 -103L2 -94"), SILVER), line("M0 -116L0 -95", width=0.7),
        shape(symmetric("M0 -66L3 -66Q8 -56 7 -46"), RED),
        line("M0 -62L0 -47M-2 -61L-3.6 -47M2 -61L3.6 -47", WINE, 0.8), _collars(-93, -68),
    ))  # fmt: skip


def laurel() -> str:
    leaves = [
        leaf(0, y - 7 if side < 0 else y, side * 42, length, colour)
        for y, length in ((-22, 30), (-42, 29), (-61, 26), (-78, 22))
        for side, colour in ((1, NAVY), (-1, BLUE))
    ]
    berries = [disc(x, y, 2.8, RED, 0.9) for x, y in ((5, -40), (-5, -66), (5, -77))]
    return _rod("M0 22L0 -94", GOLD, 2) + "".join(leaves + berries) + leaf(0, -92, 0, 26, NAVY)


def pennant() -> str:
    flag = "M2 -100C14 -105 22 -95 35 -100L27 -84L35 -66C22 -61 14 -72 2 -67Z"
    twist = "".join(f"M-2 {y}L2 {y - 4}" for y in range(-56, -10, 8))
    return "".join((
        shape(flag, RED), pip("D", 15, -84, 0.2, GOLD),
        _rod("M0 -102L0 34", CREAM, 4.2), line(twist, NAVY, 2),
        shape(moved(PETAL, 0, -103, 1.9), GOLD), _collars(-103, -64),
    ))  # fmt: skip


def feather() -> str:
    vane = "M0 -22C-18 -44 -18 -92 12 -119C26 -88 24 -48 0 -22Z"
    barbs = "".join(
        blend("M0.4 -32L-7 -44M0.4 -32L11 -43", "M4 -88L-3 -97M4 -88L16 -96", i / 7)
        for i in range(5)
    )
    return "".join((
        shape(vane, BLUE), line(barbs, NAVY, 1), line("M0 -22Q0 -50 3 -76", CREAM, 1.4),
        at(5, -72, shape(moved(PETAL, scale=3.6), GOLD), turn=6), jewel(6.6, -88, 6, NAVY),
        _rod("M0 22L0 -24", CREAM, 2.2),
    ))  # fmt: skip


def hand(skin: str) -> str:
    """Return a fist round the grip, its wrist below and to the right."""
    back = "M2 -10C10 -12 15 -5 16 3L20 13L8 19L3 10Z"
    fingers = ["M-5 7.6L3 8", "M-6.4 3L4 3.2", "M-7 -1.8L4 -1.6", "M-6.4 -6.6L4 -6.4"]
    return "".join((
        line(back, width=2.2), *(_rod(finger, skin, 3.8) for finger in fingers), fill(back, skin),
        shape("M11 -8C8 -14 2 -15 -3 -13.4C-6 -12 -5 -9 -2 -9L4 -8", skin),
    ))  # fmt: skip
