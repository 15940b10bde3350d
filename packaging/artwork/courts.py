"""Who each court figure is, and how a court card is composed."""

from collections.abc import Callable
from dataclasses import dataclass

from artwork import emblems, heads, robes
from artwork.geometry import moved, ring
from artwork.ornament import BAR, BEAD, BLOSSOM, CHEVRON, FRAME, LOZENGE, PETAL, SPARK, TOOTH, halo
from artwork.palette import (
    BLUE,
    CREAM,
    GOLD,
    IVORY,
    NAVY,
    OCHRE,
    RED,
    SKIN,
    SUIT_INK,
    TAN,
    WHITE,
    WINE,
)
from artwork.pips import SHAPES
from artwork.robes import DOUBLET, GOWN, MANTLE, WAIST, Cloth, Cut, Trim
from artwork.svg import WIDTH, at, both_ways, disc, fill, named, shape

_MIDDLE = WIDTH / 2
_HEAD_Y, _HEAD_SCALE = 76, 1.14
_GRIP = (67, 140)


@dataclass(frozen=True)
class Figure:
    head: Callable[[], heads.Head]
    emblem: Callable[[], str]
    style: Cut
    sleeves: Cloth
    coat: Cloth
    front: Cloth
    trim: Trim
    sash: Trim
    collar: str
    behind: str = ""
    skin: str = SKIN
    looks_left: bool = False

    @property
    def forearm(self) -> Cloth:
        """The sleeve's cloth, of the other dye than the robe, or the arm would be lost."""
        return Cloth(RED if self.sleeves.ground in (NAVY, BLUE) else NAVY, rules=(-25,))


def _strewn(ground: str, suit: str, thread: str = GOLD) -> Cloth:
    return Cloth(ground, thread, moved(SHAPES[suit], scale=0.07))


_TRELLIS = (55, -55)

FIGURES = {
    "KS": Figure(
        heads.king_of_spades, emblems.sword, MANTLE,
        sleeves=_strewn(NAVY, "S"), coat=Cloth(BLUE, NAVY, rules=_TRELLIS), front=Cloth(RED),
        trim=Trim(GOLD, LOZENGE, NAVY), sash=Trim(RED, LOZENGE, GOLD),
        collar=robes.ermine_cape(GOLD),
    ),
    "KH": Figure(
        heads.king_of_hearts, emblems.axe, MANTLE,
        sleeves=_strewn(RED, "H"), coat=Cloth(WINE, GOLD, rules=_TRELLIS), front=Cloth(NAVY),
        trim=Trim(GOLD, BEAD, RED), sash=Trim(NAVY, SPARK, GOLD), collar=robes.ermine_lapels(),
    ),
    "KD": Figure(
        heads.king_of_diamonds, emblems.sceptre, MANTLE,
        sleeves=Cloth(RED, GOLD, rules=_TRELLIS), coat=_strewn(WINE, "D"), front=Cloth(RED),
        trim=Trim(CREAM, TOOTH, NAVY), sash=Trim(GOLD, LOZENGE, RED),
        collar=robes.jewelled_yoke(NAVY), skin=TAN,
    ),
    "KC": Figure(
        heads.king_of_clubs, emblems.orb, MANTLE,
        sleeves=Cloth(BLUE, CREAM, SPARK), coat=_strewn(NAVY, "C"), front=Cloth(NAVY),
        trim=Trim(RED, CHEVRON, GOLD), sash=Trim(GOLD, BLOSSOM, NAVY),
        collar=robes.ermine_cape(RED), looks_left=True,
    ),
    "QS": Figure(
        heads.queen_of_spades, emblems.lily, GOWN,
        sleeves=Cloth(BLUE, CREAM, rules=_TRELLIS), coat=Cloth(NAVY, GOLD, SPARK),
        front=Cloth(RED, GOLD, rules=(90,)),
        trim=Trim(GOLD, BEAD, NAVY), sash=Trim(CREAM, SPARK, NAVY),
        collar=robes.neckline(Trim(GOLD, LOZENGE, NAVY), RED),
        behind=robes.standing_lace(WHITE), looks_left=True,
    ),
    "QH": Figure(
        heads.queen_of_hearts, emblems.rose, GOWN,
        sleeves=Cloth(RED, CREAM, BLOSSOM), coat=_strewn(WINE, "H"),
        front=Cloth(CREAM, RED, rules=_TRELLIS),
        trim=Trim(NAVY, BEAD, WHITE), sash=Trim(GOLD, BLOSSOM, RED),
        collar=robes.neckline(Trim(NAVY, BEAD, WHITE), RED),
    ),
    "QD": Figure(
        heads.queen_of_diamonds, emblems.fan, GOWN,
        sleeves=Cloth(GOLD, RED, rules=_TRELLIS), coat=_strewn(RED, "D", CREAM),
        front=Cloth(NAVY, GOLD, rules=(90,)),
        trim=Trim(WHITE, LOZENGE, RED), sash=Trim(WINE, LOZENGE, GOLD),
        collar=robes.neckline(Trim(GOLD, LOZENGE, RED), NAVY),
    ),
    "QC": Figure(
        heads.queen_of_clubs, emblems.mirror, GOWN,
        sleeves=Cloth(NAVY, CREAM, BLOSSOM), coat=_strewn(BLUE, "C", CREAM),
        front=Cloth(GOLD, WINE, rules=_TRELLIS),
        trim=Trim(GOLD, CHEVRON, RED), sash=Trim(RED, BLOSSOM, CREAM),
        collar=robes.neckline(Trim(RED, BEAD, CREAM), BLUE),
        behind=robes.standing_lace(WHITE), skin=TAN,
    ),
    "JS": Figure(
        heads.jack_of_spades, emblems.halberd, DOUBLET,
        sleeves=Cloth(NAVY, GOLD, rules=(90,)), coat=_strewn(BLUE, "S", CREAM),
        front=Cloth(RED, GOLD, rules=(0,)),
        trim=Trim(RED, BAR, GOLD), sash=Trim(GOLD, CHEVRON, NAVY),
        collar=robes.dagged_hood(GOLD, Trim(NAVY, BEAD, GOLD)),
    ),
    "JH": Figure(
        heads.jack_of_hearts, emblems.laurel, DOUBLET,
        sleeves=Cloth(GOLD, RED, rules=(90,)), coat=_strewn(RED, "H", CREAM),
        front=Cloth(NAVY, GOLD, rules=_TRELLIS),
        trim=Trim(NAVY, CHEVRON, CREAM), sash=Trim(WINE, CHEVRON, GOLD),
        collar=robes.ruff(), looks_left=True,
    ),
    "JD": Figure(
        heads.jack_of_diamonds, emblems.pennant, DOUBLET,
        sleeves=_strewn(RED, "D"), coat=Cloth(GOLD, RED, rules=_TRELLIS),
        front=Cloth(WINE, GOLD, rules=(0,)),
        trim=Trim(BLUE, LOZENGE, CREAM), sash=Trim(NAVY, TOOTH, GOLD),
        collar=robes.falling_collar(RED),
    ),
    "JC": Figure(
        heads.jack_of_clubs, emblems.feather, DOUBLET,
        sleeves=Cloth(BLUE, CREAM, rules=(90,)), coat=_strewn(NAVY, "C"),
        front=Cloth(GOLD, WINE, rules=(0,)),
        trim=Trim(GOLD, TOOTH, RED), sash=Trim(RED, CHEVRON, CREAM),
        collar=robes.dagged_hood(RED, Trim(WHITE, BAR, NAVY)),
    ),
}  # fmt: skip


def _half(figure: Figure) -> str:
    back, front = (
        at(0, _HEAD_Y, layer, scale=_HEAD_SCALE, flip=figure.looks_left) for layer in figure.head()
    )
    return at(
        _MIDDLE, 0,
        at(0, _HEAD_Y + 1, halo(60, CREAM, GOLD)),
        figure.behind,
        robes.robe(figure.style, figure.sleeves, figure.coat, figure.front, figure.trim),
        back, figure.collar, front,
        at(*_GRIP, figure.emblem(), emblems.hand(figure.skin)),
        robes.sleeve(figure.forearm, Trim(WHITE, BEAD, figure.forearm.ground)),
    )  # fmt: skip


def _clasp(colour: str) -> str:
    petals = ring(moved(PETAL, 0, -2, 1.05), 8)
    return (
        disc(0, 0, 17, GOLD, 1.1)
        + disc(0, 0, 13.6, colour, 0.8)
        + fill(petals, CREAM)
        + disc(0, 0, 3.4, GOLD, 0.8)
    )


def court(rank: str, suit: str) -> str:
    figure = FIGURES[rank + suit]
    return shape(FRAME, IVORY, OCHRE, 1.2) + named(
        "court",
        both_ways("figure", _half(figure)),
        at(_MIDDLE, 0, robes.sash(figure.style, figure.sash)),
        at(_MIDDLE, WAIST, _clasp(SUIT_INK)),
    )
