"""Type for the felt and for paper."""

from functools import cache

from PySide6.QtGui import QFont, QFontDatabase, QFontInfo, QGuiApplication, QRawFont

# With Noto Sans CJK, Qt writes 人, 方 and 心 into a PDF as look-alike radicals, which a search
# misses. These come out right.
_CHINESE = ["WenQuanYi Micro Hei", "Microsoft YaHei", "PingFang SC"]


def sized_font(pixels: float, *, bold: bool = False) -> QFont:
    """The system's font, with widths that scale exactly with the size."""
    font = QFont(_families())
    font.setPixelSize(max(1, round(pixels)))
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setFeature(QFont.Tag("liga"), 0)  # "fi" as one glyph would hide a name from a search
    return font


def fixed_font() -> QFont:
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
    _held_open(font.family())
    return font


@cache
def _held_open(family: str) -> QRawFont:
    """Keep a font's file open: when Qt closes one, it opens all the others a second time."""
    return QRawFont.fromFont(QFont(family))


@cache
def _families() -> list[str]:
    system = QFontInfo(QGuiApplication.font()).family()
    chinese = [family for family in _CHINESE if QFontDatabase.hasFamily(family)]
    return [*chinese, system] if "CJK" in system else [system, *chinese]
