"""Every colour in the deck."""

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
