"""Every colour in the deck."""

from typing import NamedTuple

WHITE = "#fff"
EDGE = "#959aa4"
INK = "#191b26"
RED = "#c4202f"
WINE = "#8c1527"
NAVY = "#1e3263"
BLUE = "#4672b0"
GOLD = "#ebb53f"
OCHRE = "#bd8526"
CREAM = "#fdf3d9"
IVORY = "#fffdf6"
SKIN = "#fcdfc3"
TAN = "#e3ad80"
BLUSH = {SKIN: "#f8c2aa", TAN: "#dd9670", WHITE: "#e4e7ed"}
SILVER = "#dde2ea"
GREY = "#98a0af"
SLATE = "#4b5263"
CHESTNUT = "#96502a"
FELT = "#1f8a55"
DARK_FELT = "#0d5634"

SUIT_COLOURS = {"S": INK, "H": RED, "D": RED, "C": INK}
# What follows the suit is drawn in this, so that the app makes four colours by changing one word.
SUIT_INK = "currentColor"


class Tones(NamedTuple):
    """One colour of the colour-and-number pack."""

    full: str
    dark: str
    soft: str
    pale: str
    text: str  # Legible on white.
    reversed: str  # Legible on `full`.


PACK_TONES = {
    "R": Tones(RED, WINE, "#f3c0bf", "#fdeeec", RED, WHITE),
    "Y": Tones("#f7c520", "#7d5600", "#f3dc8c", "#fff9df", "#966a00", "#402c00"),
    "G": Tones("#1b8545", DARK_FELT, "#b4dcbf", "#ecf7ee", "#17793e", WHITE),
    "B": Tones("#1f5cb8", NAVY, "#bfd3f0", "#edf3fc", "#1f5cb8", WHITE),
}
