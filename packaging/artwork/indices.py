"""The corner indices. A fanned hand shows only x 6..50, y 8..108, so they stay inside that."""

from artwork.geometry import moved, star
from artwork.palette import SUIT_INK, WHITE
from artwork.pips import pip
from artwork.svg import at, both_ways, fill, line, named, shape

COLUMN = 28
RANK_Y, RANK_SCALE, WEIGHT = 37, 1, 8
PIP_Y, PIP_SCALE = 86.5, 0.385

# Centre lines round the origin, 42 units tall.
RANKS = {
    "A": "M-15 21L-1 -21L1 -21L15 21M-10 10L10 10",
    "2": "M-12.5 -11C-12 -18 -7 -21 0 -21C8 -21 12.5 -16.5 12.5 -10C12.5 1 -7 8 -13 21L13.5 21",
    "3": "M-12 -21L12 -21L-2 -4.5C8 -5 13.5 0 13.5 8C13.5 16 8 21.5 -0.5 21.5Q-10 21.5 -13.5 14",
    "4": "M7 21L7 -21L5 -21L-15 9L-15 10L16 10",
    "5": "M11 -21L-9 -21L-11 -2Q-6 -6 0.5 -6C8 -6 13.5 -1 13.5 7.5C13.5 16 8 21.5 -0.5 21.5"
    "Q-9.5 21.5 -13 15",
    "6": "M9 -20C-5 -24 -13.5 -14 -13.5 4C-13.5 15 -8 21.5 0.5 21.5C8 21.5 13.5 16 13.5 8.5"
    "C13.5 1 8 -4 1 -4Q-9 -4 -13.4 5",
    "7": "M-13.5 -21L13.5 -21Q0 -2 -4 21",
    "8": "M0 -2C-7 -2 -11.5 -6 -11.5 -12C-11.5 -18 -7 -21.5 0 -21.5C7 -21.5 11.5 -18 11.5 -12"
    "C11.5 -6 7 -2 0 -2C-8 -2 -13.5 3 -13.5 10C-13.5 17 -8 21.5 0 21.5C8 21.5 13.5 17 13.5 10"
    "C13.5 3 8 -2 0 -2Z",
    "T": "M-15.5 -21L-15.5 21M8 -21.5C15 -21.5 17.5 -15 17.5 0C17.5 15 15 21.5 8 21.5"
    "C1 21.5 -1.5 15 -1.5 0C-1.5 -15 1 -21.5 8 -21.5Z",
    "J": "M-1 -21L10 -21L10 9C10 17 6 21.5 -1 21.5C-8 21.5 -12 17 -12 10",
    "Q": "M-0.5 -21.5C9 -21.5 14 -14 14 -0.5C14 13 9 20.5 -0.5 20.5C-10 20.5 -15 13 -15 -0.5"
    "C-15 -14 -10 -21.5 -0.5 -21.5ZM2 8L16 23",
    "K": "M-12 -21L-12 21M13 -21L-12 7M-2 -4L14.5 21",
}
RANKS["9"] = moved(RANKS["6"], turn=180)

_JOKER = (
    "M0 -5L4 -5L4 1.5C4 6.2 -4.5 6.2 -4.5 1.5",
    "M0 -5C7 -5 7 5 0 5C-7 5 -7 -5 0 -5Z",
    "M-4 -5L-4 5M4 -5L-4 1.5M-1 -1L4.5 5",
    "M4 -5L-4 -5L-4 5L4 5M-4 0L3 0",
    "M-4 5L-4 -5L0 -5C6 -5 6 0.8 0 0.8L-4 0.8M1 1L4.5 5",
)


def index(rank: str, suit: str) -> str:
    """Draw a corner index. The app lays out the large form from the parts named here."""
    glyph = named("rank", line(RANKS[rank], SUIT_INK, WEIGHT))
    sign = named("suit", pip(suit, 0, 0, 1, SUIT_INK))
    return at(COLUMN, RANK_Y, glyph, scale=RANK_SCALE) + at(COLUMN, PIP_Y, sign, scale=PIP_SCALE)


def indices(rank: str, suit: str) -> str:
    return both_ways("index", index(rank, suit))


def joker_indices(colour: str, *, solid: bool) -> str:
    """Draw a joker's corners. A solid or a hollow star tells the two apart without colour."""
    sign = (
        fill(moved(star(5, 19.5, 9), COLUMN, 28.5), colour)
        if solid
        else shape(moved(star(5, 16.5, 8), COLUMN, 28), WHITE, colour, 3)
    )
    word = "".join(moved(text, COLUMN, 52.5 + 12.4 * i, 0.8) for i, text in enumerate(_JOKER))
    return both_ways("index", sign, line(word, colour, 2.4))
