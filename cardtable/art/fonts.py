"""Type for the felt, for paper and for the window's controls."""

import sys
from functools import cache, lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontDatabase, QFontInfo, QFontMetricsF, QRawFont

from cardtable.layout.geometry import Size, clamp

CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip

# With Noto Sans CJK, Qt writes 人, 方 and 心 into a PDF as look-alike radicals, which a search
# misses. These come out right.
_CHINESE = ["WenQuanYi Micro Hei", "Microsoft YaHei", "PingFang SC"]
# On Windows, Qt may seek a sign that follows a Chinese character in Chinese fonts alone, and then
# shows a box. It also looks in those that are named.
_SIGNS = ["Segoe UI Symbol", "DejaVu Sans"] if sys.platform == "win32" else []


@lru_cache(maxsize=200)
def sized_font(pixels: float, *, bold: bool = False) -> QFont:
    """Return the system's font, with widths that scale exactly. It is shared: change a copy."""
    font = QFont(_families())
    font.setPixelSize(max(1, round(pixels)))
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setFeature(QFont.Tag("liga"), 0)  # "fi" as one glyph would hide a name from a search
    return font


@lru_cache(maxsize=1000)
def text_width(text: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(text)


def shrunk_to_fit(text: str, font: QFont, room: float, least: float = 0) -> QFont:
    """Return a font in which a line fits its room, but no less than `least` times this one."""
    fit = clamp(room / max(1, text_width(text, font)), least, 1)
    return sized_font(int(font.pixelSize() * fit), bold=font.bold())


def wrapped_size(text: str, font: QFont, room: float) -> Size:
    box = QFontMetricsF(font).boundingRect(QRectF(0, 0, room, 0), Qt.TextFlag.TextWordWrap, text)
    return Size(box.width(), box.height())


def elided(text: str, font: QFont, room: float) -> str:
    return QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, room)


def control_font(language: str) -> QFont:
    """Return the system's font for controls, with others named for what it lacks.

    In Chinese a Chinese font comes first, since rows and boxes take their height from the first.
    """
    font, families = _system_font(), _families()
    if language == "zh" and not _held_open(families[0]).supportsCharacter(ord("牌")):
        families = sorted(families, key=lambda family: family not in _CHINESE)
    font.setFamilies(families)
    return font


def fixed_font() -> QFont:
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
    _held_open(font.family())
    return font


def _system_font() -> QFont:
    return QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)


@cache
def _held_open(family: str) -> QRawFont:
    """Keep a font's file open: when Qt closes one, it opens all the others a second time."""
    return QRawFont.fromFont(QFont(family))


@cache
def _families() -> list[str]:
    system = QFontInfo(_system_font()).family()
    chinese = [family for family in _CHINESE if QFontDatabase.hasFamily(family)]
    signs = [family for family in _SIGNS if family != system and QFontDatabase.hasFamily(family)]
    return [*chinese, system, *signs] if "CJK" in system else [system, *chinese, *signs]
