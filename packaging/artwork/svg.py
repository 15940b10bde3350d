"""The few SVG elements that Qt's renderer draws quickly and alike in every version."""

from artwork.geometry import number
from artwork.palette import EDGE, INK, WHITE

WIDTH, HEIGHT, CORNER = 250, 350, 16
OUTLINE = 1.1


def _stroke(colour: str, width: float) -> str:
    return f' stroke="{colour}" stroke-width="{number(width, 2)}"' if width else ""


def fill(data: str, colour: str) -> str:
    return f'<path d="{data}" fill="{colour}"/>\n' if data else ""


def pierced(data: str, colour: str) -> str:
    """Return a filled path whose inner outlines are holes."""
    return f'<path d="{data}" fill="{colour}" fill-rule="evenodd"/>\n'


def line(data: str, colour: str = INK, width: float = OUTLINE) -> str:
    return f'<path d="{data}"{_stroke(colour, width)}/>\n'


def shape(data: str, colour: str, edge: str = INK, width: float = OUTLINE) -> str:
    """Return a filled path with an outline."""
    return f'<path d="{data}" fill="{colour}"{_stroke(edge, width)}/>\n'


def disc(x: float, y: float, r: float, colour: str, width: float = 0, edge: str = INK) -> str:
    place = f'cx="{number(x)}" cy="{number(y)}" r="{number(r)}"'
    return f'<circle {place} fill="{colour}"{_stroke(edge, width)}/>\n'


def panel(inset: float, radius: float, colour: str, width: float = 0, edge: str = INK) -> str:
    """Return a rounded rectangle, equally far from each side of the card."""
    place = f'x="{inset:g}" y="{inset:g}"'
    size = f'width="{WIDTH - 2 * inset:g}" height="{HEIGHT - 2 * inset:g}" rx="{radius:g}"'
    return f'<rect {place} {size} fill="{colour}"{_stroke(edge, width)}/>\n'


def _transform(x: float, y: float, scale: float, turn: float, flip: bool) -> str:
    steps = []
    if x or y:
        steps.append(f"translate({number(x)} {number(y)})")
    if turn:
        steps.append(f"rotate({number(turn)})")
    if flip or scale != 1:
        steps.append(f"scale({number(-scale if flip else scale, 3)} {number(scale, 3)})")
    return f' transform="{" ".join(steps)}"' if steps else ""


def at(
    x: float, y: float, *parts: str, scale: float = 1, turn: float = 0, flip: bool = False
) -> str:
    return f"<g{_transform(x, y, scale, turn, flip)}>\n{''.join(parts)}</g>\n"


def named(name: str, *parts: str) -> str:
    return f'<g id="{name}">\n{"".join(parts)}</g>\n'


def define(name: str, *parts: str) -> str:
    return f"<defs>{named(name, *parts)}</defs>\n"


def use(name: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    return f'<use xlink:href="#{name}"{_transform(x, y, scale, turn, False)}/>\n'


def both_ways(name: str, *parts: str) -> str:
    """Return the parts, and the same again turned about the middle of the card."""
    return named(name, *parts) + use(name, WIDTH, HEIGHT, turn=180)


def document(width: int, height: int, *parts: str) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
        f' viewBox="0 0 {width} {height}">\n'
        f'<g fill="none" stroke-linecap="round" stroke-linejoin="round">\n{"".join(parts)}</g>\n'
        "</svg>\n"
    )


def suited(colour: str, drawing: str) -> str:
    """Return the drawing, with a colour for all that is in the suit's ink."""
    return drawing.replace('<g fill="none"', f'<g color="{colour}" fill="none"', 1)


def card(*parts: str) -> str:
    return document(WIDTH, HEIGHT, panel(0.75, CORNER - 0.75, WHITE, 1.5, EDGE), *parts)
