"""Clothes. x is measured from the middle of the card and y from its top.

A robe is a fan of panels between curves that fall from the neck to the winding sash where
the two halves of the card meet.
"""

import math
from dataclasses import dataclass

from artwork.geometry import (
    along,
    cut,
    enclosed,
    end,
    hatch,
    mirrored,
    moved,
    paired,
    polyline,
    ring,
    scatter,
    symmetric,
)
from artwork.ornament import BAR, BEAD, ERMINE, PETAL, braid, jewel, pearls
from artwork.palette import CREAM, GOLD, GREY, INK, OCHRE, WHITE
from artwork.svg import HEIGHT, at, fill, line, shape

WAIST = HEIGHT / 2
_SASH = 6.5


@dataclass(frozen=True)
class Cloth:
    """A ground colour, strewn with a motif or ruled with lines at the given angles."""

    ground: str
    thread: str = GOLD
    motif: str = ""
    rules: tuple[float, ...] = ()

    def cover(self, outline: str) -> str:
        parts = [fill(outline, self.ground)]
        if self.motif:
            parts.append(fill(scatter(outline, self.motif, 15, 1.8), self.thread))
        if self.rules:
            rules = "".join(hatch(outline, 6.5, turn) for turn in self.rules)
            parts.append(line(rules, self.thread, 1))
        return "".join(parts) + line(outline)


@dataclass(frozen=True)
class Trim:
    ground: str
    motif: str
    thread: str

    def sewn(self, path: str, count: int, width: float = 7.6) -> str:
        return braid(path, width, self.ground, self.motif, self.thread, count)


@dataclass(frozen=True)
class Cut:
    """The right-hand seams of a robe, from the outside in."""

    shoulder: str
    armhole: str
    opening: str


MANTLE = Cut(
    "M12 110C72 114 106 118 103 200",
    "M48 121C62 136 66 160 64 200",
    "M20 118C32 140 30 165 22 200",
)
GOWN = Cut(
    "M20 119C66 126 98 128 97 200",
    "M52 129C54 146 50 165 56 200",
    "M29 126C32 150 24 170 12 200",
)
DOUBLET = Cut(
    "M12 111C68 120 103 120 100 200",
    "M60 128C52 146 54 165 62 200",
    "M22 116C22 140 24 165 30 200",
)


def _join(x: float) -> float:
    """Return where the halves meet: lower on the right, to leave room for the arm."""
    return WAIST + 13 * math.sin(x / 46)


def _hem(x: float) -> float:
    """Return where a panel ends: under the sash, rising to its upper edge at the outline."""
    return _join(x) - _SASH * min(1, max(0, (abs(x) - 70) / 15))


def _seams(curve: str) -> tuple[str, str]:
    return cut(mirrored(curve), _hem), cut(curve, _hem)


def _course(start: float, stop: float, offset: float) -> str:
    xs = (start + (stop - start) * i / 40 for i in range(41))
    return polyline([(x, _join(x) + offset) for x in xs])


def sash(style: Cut, trim: Trim) -> str:
    """Return the band over the join, its ends flush with the shoulders of both halves."""
    left, right = (end(seam)[0] for seam in _seams(style.shoulder))
    band = enclosed(_course(left, right, -_SASH), _course(-right, -left, _SASH))
    motifs = moved(along(_course(17, -left - 1, 0), trim.motif, 9), y=-WAIST)
    return shape(band, trim.ground) + at(0, WAIST, fill(ring(motifs, 2), trim.thread))


def robe(style: Cut, sleeves: Cloth, coat: Cloth, front: Cloth, trim: Trim) -> str:
    shoulders, armholes = _seams(style.shoulder), _seams(style.armhole)
    openings = _seams(style.opening)
    parts = []
    for shoulder, armhole, opening in zip(shoulders, armholes, openings, strict=True):
        parts.append(fill(enclosed(shoulder, opening), coat.ground))
        parts.append(sleeves.cover(enclosed(shoulder, armhole)))
        parts.append(coat.cover(enclosed(armhole, opening)))
    parts.append(front.cover(enclosed(*openings)))
    for side, count in enumerate((6, 8)):
        parts += [trim.sewn(armholes[side], count), line(openings[side], INK, 5.2)]
        parts.append(line(openings[side], GOLD, 3))
    return "".join(parts)


def sleeve(cloth: Cloth, cuff: Trim) -> str:
    """Return the forearm that rises from the sash to the hand."""
    arm = "M73 160L89 152C94 160 96 172 95 186L58 187C62 176 70 170 73 160Z"
    return cloth.cover(arm) + cuff.sewn("M74 160L89 152.5", 3, 6.6)


def ermine_cape(gem: str) -> str:
    cape = symmetric("M0 116L18 108C34 110 50 113 62 119C56 143 28 155 0 155")
    chain = "M-37 115C-32 145 32 145 37 115"
    tails = along("M-55 117C-42 155 42 155 55 117", moved(ERMINE, scale=1.1), 11)
    return shape(cape, WHITE) + fill(tails, INK) + pearls(chain, 13, gem, 1.5)


def ermine_lapels() -> str:
    lapel = "M14 108L38 108L60 118C52 140 34 158 8 172L2 150Z"
    tails = along("M50 116Q38 144 10 162", moved(ERMINE, turn=-130), 5)
    tails += along("M37 118Q28 136 14 146", moved(ERMINE, turn=-130), 3)
    return shape(paired(lapel), WHITE) + fill(paired(tails), INK)


def jewelled_yoke(colour: str) -> str:
    yoke = symmetric("M0 116L16 108L56 116C52 140 26 153 0 153")
    rays = along("M-42 114C-34 145 34 145 42 114", moved(BAR, scale=1.3), 24)
    rim = Trim(colour, BEAD, CREAM).sewn("M-54 119C-44 159 44 159 54 119", 17, 6.4)
    return shape(yoke, GOLD) + fill(rays, OCHRE) + rim


def standing_lace(colour: str) -> str:
    """Return a fan of lace that rises behind a queen's neck."""
    rim = "M30 126C50 124 60 110 56 88"
    wing = shape("M8 118L30 128C50 126 62 110 56 86Q30 90 8 108Z", colour)
    ribs = line("M14 116L54 94M14 118L55 104M16 120L51 114M18 122L43 122", GREY, 0.8)
    half = wing + ribs + pearls(rim, 9, WHITE, 1.6)
    return half + at(0, 0, half, flip=True)


def neckline(trim: Trim, gem: str) -> str:
    return trim.sewn("M-30 123C-26 152 26 152 30 123", 11, 8) + jewel(0, 146, 6, gem)


def ruff() -> str:
    pleat = "M-3 -6L3 -6L4.2 5Q0 10 -4.2 5Z"
    return shape(symmetric("M0 114L20 108L26 116L0 128"), WHITE) + shape(
        along("M-26 108C-20 128 20 128 26 108", pleat, 9), WHITE, width=0.9
    )


def falling_collar(gem: str) -> str:
    flap = "M0 121L14 108L33 115L19 139Z"
    stitching = line(paired("M5 122L18 134L28 117"), GREY, 0.9)
    return shape(paired(flap), WHITE) + stitching + jewel(0, 122, 4, gem)


def dagged_hood(colour: str, trim: Trim) -> str:
    dags = along("M-36 113C-28 136 28 136 36 113", moved(PETAL, 0, -8, 2.7, 180), 8)
    base = symmetric("M0 116L14 108L38 114Q26 136 0 136")
    return shape(base, colour) + shape(dags, colour) + trim.sewn("M-17 112Q0 127 17 112", 5, 8)
