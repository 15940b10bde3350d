"""Our own SVG deck, in its forms."""

import re

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen, QTransform
from PySide6.QtSvg import QSvgRenderer

from cardtable.art import disk_cache
from cardtable.art.appearance import Appearance, Photo
from cardtable.engine.cards import BLACK_JOKER, RED_JOKER, SUITS, Card
from cardtable.layout.geometry import CARD_ASPECT
from cardtable.resources import RESOURCES

CORNER_RADIUS = 16 / 250  # of the card's width
BACKS = ("red", "blue", "jade", "deco", "stars", "tartan")

_BUST = QRectF(64, 18, 122, 122)  # of a court card's 250 by 350
_FOUR_COLOURS = {"D": "#1558c4", "C": "#0e7a38"}
# The large index fills the strip that shows in the tightest fan, 55 by 147 of 250 by 350.
_LARGE_INDEX = """
<g id="large">
<use xlink:href="#rank" transform="translate(29.5 47) scale({across} 1.45)"/>
<use xlink:href="#suit" transform="translate(29.5 116) scale(0.49)"/>
</g>
<use xlink:href="#large" transform="translate(250 350) rotate(180)"/>
"""
_LARGE_PIP = '<use xlink:href="#suit" transform="translate(125 175) scale(1.25)"/>'
_LARGE_COURT = """
<use xlink:href="#court" transform="translate(125 175) scale(0.88) translate(-125 -175)"/>
"""
# A card in a column shows only its top, 145 by 110, so the rank and the suit stand side by side.
_TOP_INDEX = """
<use xlink:href="#rank" transform="translate(46 59) scale({across} 1.7)"/>
<use xlink:href="#suit" transform="translate(116 59) scale(0.66)"/>
"""
_LOW_PIP = '<use xlink:href="#suit" transform="translate(158 252) scale(1.35)"/>'
_LOW_COURT = '<use xlink:href="#court" transform="translate(82 122) scale(0.65)"/>'
_LOW_JOKER = """
<g transform="translate(15 72) scale(0.88)">{picture}</g>
<g transform="translate(-10 2) scale(2)">{star}</g>
"""


def own_image(face: Card | None, size: QSize, appearance: Appearance) -> QImage:
    """Draw a face of our deck, or its back for None. Parsing is cheap, so it is done each time."""
    if face is None and appearance.back_photo:
        return _photo_back(appearance.back_photo, size)
    image = clear_image(size)
    with QPainter(image) as painter:
        QSvgRenderer(drawing(face, appearance).encode()).render(painter, QRectF(image.rect()))
    return image


def cached_image(face: Card | None, size: QSize, appearance: Appearance) -> QImage:
    """Return `own_image`, from the disk cache if the face was last drawn just so."""
    if face is None and appearance.back_photo:
        return own_image(face, size, appearance)
    name, svg = face.code if face else "back", drawing(face, appearance)
    if (image := disk_cache.read(name, svg, size)) is None:
        disk_cache.write_later(name, svg, image := own_image(face, size, appearance))
    return image


def card_image(face: Card | None, width: int) -> QImage:
    """Draw a card for printing, which ignores the chosen appearance."""
    return own_image(face, QSize(width, round(width * CARD_ASPECT)), Appearance())


def portrait_image(figure: Card, size: QSize) -> QImage:
    """Draw the head and shoulders of one of our court figures."""
    image, renderer = clear_image(size), QSvgRenderer(drawing(figure, Appearance()).encode())
    renderer.setViewBox(_BUST)
    with QPainter(image) as painter:
        renderer.render(painter, QRectF(image.rect()))
    return image


def clear_image(size: QSize) -> QImage:
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    return image


def blank_image(size: QSize) -> QImage:
    image, line = clear_image(size), size.width() * 0.006
    radius = size.width() * CORNER_RADIUS - line / 2
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor("#959aa4"), line))
        painter.setBrush(Qt.GlobalColor.white)
        box = QRectF(image.rect()).adjusted(line / 2, line / 2, -line / 2, -line / 2)
        painter.drawRoundedRect(box, radius, radius)
    return image


def outline_image(face: Card | None, width: int) -> QImage:
    """Return a card for little ink: its edge and its corner index, in grey."""
    whole = card_image(face, width)
    index = QRect(*(round(part * width) for part in (0.02, 0.028, 0.186, 0.41)))
    image = clear_image(whole.size())
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(Qt.GlobalColor.darkGray, width / 100))
        painter.setBrush(Qt.GlobalColor.white)
        edge, radius = width / 200, width * CORNER_RADIUS
        painter.drawRoundedRect(
            QRectF(image.rect()).adjusted(edge, edge, -edge, -edge), radius, radius
        )
        if face is not None:
            painter.drawImage(
                index, whole.copy(index).convertToFormat(QImage.Format.Format_Grayscale8)
            )
    return image


def drawing(face: Card | None, appearance: Appearance) -> str:
    """Return the SVG of a face of our deck, or of its back for None."""
    if face is None:
        name = f"backs/{appearance.back}" if appearance.back in BACKS[1:] else "cards/back"
    else:
        name = f"cards/{face.code}"
    svg = (RESOURCES / f"{name}.svg").read_text(encoding="ascii")
    if face in (RED_JOKER, BLACK_JOKER) and appearance.index_on_top:
        picture, index = svg[svg.index("\n", svg.index("<rect")) :].split('<g id="index">\n')
        return _rearranged(svg, _LOW_JOKER.format(picture=picture, star=index.splitlines()[0]))
    if face is None or face.suit not in SUITS:
        return svg
    if appearance.four_colour and face.suit in _FOUR_COLOURS:
        svg = re.sub(r'(?<= color=")[^"]+', _FOUR_COLOURS[face.suit], svg, count=1)
    if appearance.index_on_top:
        index = _TOP_INDEX.format(across=1.5 if face.rank == "T" else 1.7)
        return _rearranged(svg, (_LOW_COURT if face.rank in "JQK" else _LOW_PIP) + index)
    if appearance.large_index:
        index = _LARGE_INDEX.format(across=1.16 if face.rank == "T" else 1.3)
        return _rearranged(svg, (_LARGE_COURT if face.rank in "JQK" else _LARGE_PIP) + index)
    return svg


def _rearranged(drawing: str, face: str) -> str:
    """Rewrite a card's SVG with another face, which may reuse its parts."""
    start, end = drawing.index("\n", drawing.index("<rect")), drawing.rindex("</g>")
    return f"{drawing[:start]}<defs>{drawing[start:end]}</defs>{face}{drawing[end:]}"


def _photo_back(photo: Photo, size: QSize) -> QImage:
    image, border = blank_image(size), round(size.width() * 0.044)
    window = image.rect().adjusted(border, border, -border, -border)
    picture = photo.covering(window.size())
    corner = window.center() - picture.rect().center()
    brush = QBrush(picture)
    brush.setTransform(QTransform.fromTranslate(corner.x(), corner.y()))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(brush)
        painter.drawRoundedRect(window, border * 0.75, border * 0.75)
    return image
