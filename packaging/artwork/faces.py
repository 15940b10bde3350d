"""Faces in three views. The origin is at eye level, and a turned head looks to the right."""

from artwork.geometry import symmetric
from artwork.palette import BLUSH, INK, RED, WHITE, WINE
from artwork.svg import at, disc, fill, line, shape

_FRONT = symmetric("M0 -24C14 -24 20.5 -16 20.5 -2C20.5 16 11 30 0 30")
_TURNED = "M-19 -22L18 -22C22 -12 20.5 -4 21 3C21.5 16 13 30 5 30C-6 30 -19 20 -20 4Z"
_PROFILE = (
    "M-14 -22L16 -22C19 -14 20.5 -8 20 -3C20.5 1 24 6 25.8 9.5Q26 12.3 21.3 13"
    "Q21 15 22 17L20.5 19L21.2 21Q19.3 22.5 19.4 24C20.5 30 15 31.5 10 30.5C0 29 -10 22 -14 10Z"
)


def neck(skin: str, *, lady: bool = False) -> str:
    half_width = 8 if lady else 10
    column = symmetric("M0 10L8 10L8 31Q10 39 24 41L20 58L0 62" if lady else "M0 10L10 10L11 40")
    shadow = f"M{-half_width} 20L{half_width} 20L{half_width} 30Q2 39 {-half_width} 28Z"
    return fill(column, skin) + fill(shadow, BLUSH[skin]) + line(column)


def _eye(gaze: float, *, lady: bool) -> str:
    """Return the eye on the viewer's right, with its brow."""
    lid = "M-5 1C-3 -3.4 3 -3.6 5.6 0.2"
    parts = [
        shape(lid + "C3 3.2 -2 3.2 -5 1Z", WHITE, width=0.55),
        disc(gaze, -0.1, 2.45, INK),
        disc(gaze + 0.8, -0.8, 0.6, WHITE),
    ]
    if lady:
        parts += [line(lid + "L7.2 -1.2", width=1.4), line("M-5 -6Q1 -10 7 -5.6", width=1.05)]
    else:
        brow = "M-5.6 -5L-5.4 -7.4Q2 -10.6 7.6 -5Q2 -7.6 -5.6 -5Z"
        parts += [line(lid, width=1.25), fill(brow, INK)]
    return "".join(parts)


def _lips(x: float, y: float, colour: str, *, lady: bool) -> str:
    if lady:
        bow = symmetric("M0 -1.4Q1.6 -3 3 -1.6Q4.4 -0.6 6 -0.6Q3.6 3.8 0 3.8")
        return at(x, y, fill(bow, colour), line("M-6 -0.6Q0 1.6 6 -0.6", WINE, 0.8))
    lower = fill("M-4 0.6L4 0.6Q3 3.4 0 3.4Q-3 3.4 -4 0.6Z", colour)
    return at(x, y, lower, line("M-6 -0.8Q0 2 6 -0.8", width=1))


def front(skin: str, gaze: float = 0, *, lady: bool = False, lip: str = RED) -> str:
    return "".join((
        shape(_FRONT, skin),
        disc(-12, 11, 4.6, BLUSH[skin]),
        disc(12, 11, 4.6, BLUSH[skin]),
        at(9.4, 0, _eye(gaze, lady=lady)),
        at(-9.4, 0, _eye(-gaze, lady=lady), flip=True),
        line("M-2.6 -1C-2 4 -3 8 -3.8 10.4Q-2.4 11.4 -1.6 11.8Q0 13 3.2 11.2", width=0.9),
        _lips(0, 19, lip, lady=lady),
    ))  # fmt: skip


def turned(skin: str, gaze: float = 1, *, lady: bool = False) -> str:
    return "".join((
        shape(_TURNED, skin),
        disc(-7, 11.5, 5.2, BLUSH[skin]),
        at(-4.5, 0, _eye(-gaze, lady=lady), flip=True),
        at(14, 0, _eye(gaze, lady=lady), scale=0.84),
        line("M9.4 -5C6.4 -2 9 5 11.2 9.6Q10.4 12.4 7.4 12.4M5.6 11.8L4 11.2", width=0.9),
        _lips(6, 19, RED, lady=lady),
    ))  # fmt: skip


def profile(skin: str, *, lady: bool = False) -> str:
    lid = "M5.5 0.4Q11 -3.6 15.4 -1.4"
    mouth = "M21.8 16.8L20.4 19L21.2 21Q17.5 22.4 14.6 18.2Q18.5 18 21.8 16.8Z"
    return "".join((
        shape(_PROFILE, skin),
        disc(7, 11.5, 5.4, BLUSH[skin]),
        shape(lid + "L14.4 2.6Q10 3 5.5 0.4Z", WHITE, width=0.55),
        disc(12.6, 0.1, 2.2, INK),
        disc(13.3, -0.6, 0.55, WHITE),
        line(lid + ("L17 -2.6" if lady else ""), width=1.35),
        line("M4.5 -5.4Q11 -9.4 17.4 -6.6", width=1.05 if lady else 1.9),
        line("M21 10.6Q18.4 9.4 18 11.4", width=0.8),
        fill(mouth, RED) if lady else "",
        line("M20.5 19Q17 19.4 14.4 18", WINE if lady else INK, 0.9),
    ))  # fmt: skip
