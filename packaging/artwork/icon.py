"""The application icon: two fanned cards on a tile of felt."""

from artwork.palette import DARK_FELT, FELT, WHITE
from artwork.pips import pip
from artwork.svg import at, document, fill, shape


def _rounded(x: float, y: float, r: float) -> str:
    """Return a rounded rectangle that reaches x and y either side of the origin."""
    arc = f"A{r} {r} 0 0 1 "
    return (
        f"M{r - x} {-y}H{x - r}{arc}{x} {r - y}V{y - r}{arc}{x - r} {y}"
        f"H{r - x}{arc}{-x} {y - r}V{r - y}{arc}{r - x} {-y}Z"
    )


def _card(x: float, y: float, turn: float, *face: str) -> str:
    # The dark edge keeps the cards apart at 16 pixels.
    return at(x, y, shape(_rounded(56, 78, 12), WHITE, DARK_FELT, 4), *face, turn=turn)


def icon() -> str:
    return document(
        256, 256,
        at(128, 128, fill(_rounded(120, 120, 52), DARK_FELT), fill(_rounded(113, 113, 45), FELT)),
        _card(97, 125, -13, pip("H", -19, -26, 0.54)),
        _card(160, 132, 11, pip("S", 0, 0, 0.96)),
    )  # fmt: skip
