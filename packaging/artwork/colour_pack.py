"""The colour-and-number pack: a rosette bearing the rank, on a pale patterned ground."""

from dataclasses import dataclass

from artwork.geometry import moved, polar, ring, scatter, star, symmetric
from artwork.indices import COLUMN, PIP_Y, RANK_Y, RANKS, WEIGHT
from artwork.ornament import BEAD, FRAME, PETAL
from artwork.palette import CREAM, GOLD, INK, IVORY, PACK_TONES, WHITE, Tones
from artwork.svg import HEIGHT, WIDTH, at, both_ways, card, disc, fill, line, shape

PACK_RANKS = "0123456789XVP"

# About 36 units across, round the origin: a disc, a star, a triangle and a square.
# The square is open, or it would pass for the disc when a few pixels wide.
_EMBLEMS = {
    "R": symmetric("M0 -16C8.8 -16 16 -8.8 16 0C16 8.8 8.8 16 0 16"),
    "Y": moved(star(5, 19, 9), 0, 1),
    "G": "M0 -17L18 14L-18 14Z",
    "B": "M-14.5 -14.5L14.5 -14.5L14.5 14.5L-14.5 14.5ZM-7 -7L-7 7L7 7L7 -7Z",
}
_REPEAT = 30
_FINIAL_Y = 47


@dataclass(frozen=True)
class Sign:
    """A rank as centre lines round the origin, about 42 units tall."""

    strokes: str
    weight: float = WEIGHT
    solids: str = ""
    # Its scale on the rosette.
    size: float = 1.75

    def drawn(self, colour: str) -> str:
        return line(self.strokes, colour, self.weight) + fill(self.solids, colour)


def _underlined(digit: str) -> Sign:
    bar = "M-14 22.5L14 22.5L14 27.5L-14 27.5Z"
    return Sign(moved(RANKS[digit], 0, -4, 0.9), 7.4, bar, 1.65)


def _plus(digit: str) -> Sign:
    return Sign("M-18.5 0L-7.5 0M-13 -5.5L-13 5.5" + digit, 5.6, size=2)


_SIGNS = {digit: Sign(RANKS[digit]) for digit in "234578"} | {
    "0": Sign(symmetric("M0 -21.5C9 -21.5 13.5 -14 13.5 0C13.5 14 9 21.5 0 21.5")),
    "1": Sign("M-10 -13L1 -21L1 21M-10 21L12 21"),
    "6": _underlined("6"),
    "9": _underlined("9"),
    "X": Sign(moved(_EMBLEMS["R"], scale=1.12) + "M-12 12L12 -12", 6.4, size=2.05),
    "V": Sign(ring("M-15 -12L5 -12", 2), 7.4, ring("M3 -25L21 -12L3 1Z", 2), 1.8),
    "P": _plus("M-1 -11C-1 -21 17 -21 17 -9C17 0 3 7 -1 18L18 18"),
}
_WILD_SIGNS = {
    "W": Sign("M-17 -20L-9.5 21L0 -9L9.5 21L17 -20", 7.2, size=1.65),
    "4": _plus("M14 18L14 -18L12.5 -18L-1 8L-1 9L18.5 9"),
}


def _emblem(colour: str) -> str:
    tones = PACK_TONES[colour]
    return shape(_EMBLEMS[colour], tones.full, tones.text, 3)


def _index(sign: Sign, colour: str, emblem: str) -> str:
    return both_ways("index", at(COLUMN, RANK_Y, sign.drawn(colour)), at(COLUMN, PIP_Y, emblem))


def _pattern(motif: str, colour: str) -> str:
    field = moved(FRAME, -WIDTH / 2, -HEIGHT / 2)
    return at(WIDTH / 2, HEIGHT / 2, fill(scatter(field, motif, _REPEAT, 9), colour))


def _finials(emblem: str, edge: str, *leaves: str) -> str:
    """Return an emblem between sprays of leaves, above the rosette and again below it."""
    spray = [
        shape(moved(moved(PETAL, 0, -23, size), turn=side * turn), colour, edge, 1.2)
        for side, colour in zip((-1, 1), leaves, strict=True)
        for turn, size in ((62, 2), (118, 2), (90, 3.2))
    ]
    boss = disc(0, 0, 23, WHITE, 2, edge) + at(0, 0, emblem, scale=0.82)
    return both_ways("finial", at(WIDTH / 2, _FINIAL_Y, *spray, boss))


def _petal(turn: float, tones: Tones) -> str:
    outline = symmetric("M0 -90C9 -84 14 -76 12 -62")
    vein = moved(PETAL, 0, -68, 1.4)
    return shape(moved(outline, turn=turn), tones.full, tones.dark, 1.4) + fill(
        moved(vein, turn=turn), tones.pale
    )


def _rosette(petals: list[Tones], ground: str, edge: str, sign: Sign, colour: str) -> str:
    count = len(petals)
    return at(
        WIDTH / 2, HEIGHT / 2,
        shape(ring(moved(PETAL, 0, -58, 2.8), count), GOLD, edge, 1.2),
        *(_petal(360 * (i + 0.5) / count, tones) for i, tones in enumerate(petals)),
        disc(0, 0, 68, CREAM, 1.6, edge), fill(ring(moved(BEAD, 0, -63.6), 48), edge),
        disc(0, 0, 59.4, ground, 1.6, edge), at(0, 0, sign.drawn(colour), scale=sign.size),
    )  # fmt: skip


def colour_card(rank: str, colour: str) -> str:
    tones, sign, emblem = PACK_TONES[colour], _SIGNS[rank], _emblem(colour)
    return card(
        shape(FRAME, tones.pale, tones.full, 4),
        _pattern(moved(_EMBLEMS[colour], scale=0.24), tones.soft),
        _finials(emblem, tones.dark, tones.full, tones.full),
        _rosette([tones] * 16, tones.full, tones.dark, sign, tones.reversed),
        _index(sign, tones.text, emblem),
    )


def wild_card(kind: str) -> str:
    """Return the plain wild for "W" and the wild draw four for "4"."""
    sign = _WILD_SIGNS[kind]
    red, yellow, green, blue = (PACK_TONES[colour] for colour in "RYGB")
    quartet = "".join(
        at(*polar(14, turn), _emblem(colour), scale=0.5)
        for colour, turn in zip("RYGB", (-45, 45, 135, 225), strict=True)
    )
    return card(
        shape(FRAME, IVORY, INK, 4),
        _pattern(star(4, 5.4, 1.8), yellow.soft),
        _finials(quartet, INK, green.full, red.full),
        _rosette([red, yellow, green, blue] * 4, INK, INK, sign, WHITE),
        _index(sign, INK, quartet),
    )
