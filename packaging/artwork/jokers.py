"""The two jesters: one laughing in colour, one masked in grey."""

from artwork import faces, hair
from artwork.geometry import hatch, paired, polar, symmetric
from artwork.ornament import BEAD, LOZENGE, braid, halo
from artwork.palette import (
    CHESTNUT,
    CREAM,
    GOLD,
    GREY,
    INK,
    NAVY,
    RED,
    SILVER,
    SKIN,
    SLATE,
    WHITE,
)
from artwork.pips import pip
from artwork.svg import WIDTH, at, disc, fill, line, pierced, shape


def _bell(x: float, y: float, metal: str) -> str:
    return at(x, y, disc(0, 0, 4.2, metal, 1), line("M-4 -0.6L4 -0.6M0 1.8L0 4", width=0.8))


def _cap(left: str, right: str, metal: str) -> str:
    horn = "M0 -20C4 -46 30 -62 46 -40Q52 -30 50 -16C44 -32 30 -36 23 -17Z"
    stripe = line("M12 -22C18 -44 36 -50 46 -30", metal, 1)
    return "".join((
        shape("M-14 -24C-18 -54 -2 -80 22 -72C6 -66 8 -46 14 -24Z", metal),
        line("M0 -30C-6 -52 0 -68 12 -71", left, 1),
        shape(horn, right), stripe, at(0, 0, shape(horn, left), stripe, flip=True),
        _bell(25, -70, metal), _bell(50, -12, metal), _bell(-50, -12, metal),
        braid("M-22 -17.5Q0 -23 22 -17.5", 6, WHITE, LOZENGE, left, 6),
    ))  # fmt: skip


def _collar(left: str, right: str, metal: str) -> str:
    points = [
        at(0, 22, shape(symmetric("M0 46Q3 34 10 26L5 8"), colour), _bell(0, 48, metal), turn=turn)
        for turn, colour in ((-66, left), (66, right), (-33, right), (33, left), (0, metal))
    ]
    return "".join(points) + braid("M-13 30Q0 41 13 30", 5, WHITE, BEAD, left, 5)


def _motley(left: str, right: str, metal: str) -> str:
    # The lower edge follows the rim of the roundel.
    side = "M0 30L14 32C32 36 48 42 55.2 59.7C41.7 76 21.4 85.4 0 85.4Z"
    rules = line(hatch(side, 8, 58) + hatch(side, 8, -58), metal, 0.7)
    return "".join(
        at(0, 0, fill(side, colour), rules, line(side), flip=flip)
        for colour, flip in ((left, False), (right, True))
    )


def _grin() -> str:
    mouth = "M-8 16Q0 19.4 8 16C5.6 26 -5.6 26 -8 16Z"
    teeth = "M-6.6 17.2Q0 19.6 6.6 17.2L5.6 19Q0 21.4 -5.6 19Z"
    return shape(mouth, RED, width=0.8) + fill(teeth, WHITE)


def _mask() -> str:
    outline = symmetric("M0 -6Q10 -13 25 -10C24 4 16 10 8 7Q3 6 0 2.6")
    hole = "M3.6 1.2C7 4.6 13 4.6 16.2 0C13 -5 6 -4.8 3.6 1.2Z"
    return pierced(outline + paired(hole), INK)


def _jester(face: str, curls: str, left: str, right: str, metal: str) -> str:
    locks = "".join(
        hair.curl(side * x, y, 6.4, curls)
        for x, y in ((21, 12), (24, 1), (22, -10))
        for side in (-1, 1)
    )
    dress = _motley(left, right, metal) + _collar(left, right, metal)
    return at(0, -18, dress, locks, face, _cap(left, right, metal), scale=1.3)


def _roundel(jester: str, ground: str, rim: str, bright: str) -> str:
    suits = [
        at(*polar(120, 180 + turn), pip(suit, 0, 0, 0.24, colour), turn=turn)
        for suit, turn, colour in (
            ("S", 24, INK),
            ("H", 8, bright),
            ("C", -8, INK),
            ("D", -24, bright),
        )
    ]
    border = disc(0, 0, 93, "none", 1.4) + disc(0, 0, 97, "none", 2, rim)
    return at(WIDTH / 2, 176, halo(93, ground, rim), border, jester, *suits)


def red_joker() -> str:
    face = faces.front(SKIN, 0.8) + _grin()
    return _roundel(_jester(face, CHESTNUT, RED, NAVY, GOLD), CREAM, GOLD, RED)


def black_joker() -> str:
    face = faces.front(WHITE, -1, lip=SLATE) + _mask()
    return _roundel(_jester(face, SILVER, INK, GREY, SILVER), WHITE, GREY, GREY)
