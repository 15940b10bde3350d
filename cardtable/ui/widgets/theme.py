"""Colours and icons, in light and dark."""

from enum import StrEnum
from functools import cache
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication, QWidget

from cardtable.art.felt import RAIL
from cardtable.resources import RESOURCES


class Theme(StrEnum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


_LIGHT = {
    "window": "#f4f2ec",
    "field": "#ffffff",
    "line": "#d5d1c5",
    "hover": "#e7e4da",
    "chosen": "#d3e4d8",
    "text": "#20231f",
    "quiet": "#5f665f",
    "faint": "#b0b2a9",
    "accent": "#1a7047",
    "link": "#17663f",
    "red": "#b81c2b",
    "loss": "#c9604f",
    "gold": "#f0c75e",
}
_DARK = {
    "window": "#1e2220",
    "field": "#2a2f2c",
    "line": "#3e4541",
    "hover": "#303633",
    "chosen": "#2c4a3a",
    "text": "#ebeae3",
    "quiet": "#a5ada6",
    "faint": "#626a65",
    "accent": "#23855a",
    "link": "#6fd0a0",
    "red": "#ff8a8a",
    "loss": "#d9776a",
    "gold": "#f0c75e",
}
_ROLES = {
    QPalette.ColorRole.WindowText: "text",
    QPalette.ColorRole.Text: "text",
    QPalette.ColorRole.ButtonText: "text",
    QPalette.ColorRole.ToolTipText: "text",
    QPalette.ColorRole.Base: "field",
    QPalette.ColorRole.ToolTipBase: "field",
    QPalette.ColorRole.AlternateBase: "window",
    QPalette.ColorRole.PlaceholderText: "quiet",
    QPalette.ColorRole.Highlight: "accent",
    QPalette.ColorRole.Accent: "accent",
    QPalette.ColorRole.Link: "link",
}

_colours = _LIGHT


def colour(name: str) -> QColor:
    return QColor(_colours[name])


def apply_theme(theme: Theme) -> None:
    global _colours
    system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    _colours = (
        _DARK if theme is Theme.DARK or (theme is Theme.SYSTEM and system_is_dark) else _LIGHT
    )
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    template = Template((RESOURCES / "theme.qss").read_text(encoding="utf-8"))
    sheet = template.substitute(_colours, rail=RAIL.name(), icons=(RESOURCES / "icons").as_posix())
    if sheet == app.styleSheet():
        return
    palette = QPalette(colour("window"), colour("window"))
    for role, name in _ROLES.items():
        palette.setColor(role, colour(name))
        if name == "text":
            palette.setColor(QPalette.ColorGroup.Disabled, role, colour("faint"))
    palette.setColor(QPalette.ColorRole.HighlightedText, Qt.GlobalColor.white)
    app.setPalette(palette)
    app.setStyleSheet(sheet)


def restyle(widget: QWidget) -> None:
    """Apply the style sheet again, after a change to a property that it selects by."""
    # Not through `widget.style()`: PySide takes 30 ms to make the enumerations of `QStyle`.
    widget.setStyleSheet("/* any sheet of its own makes Qt polish it again */")


def icon(name: str) -> QIcon:
    """Return one of our line drawings in the theme's ink."""
    return _icon(name, _colours["text"], _colours["faint"])


@cache
def _icon(name: str, ink: str, faint: str) -> QIcon:
    shape = _rendered((RESOURCES / "icons" / f"{name}.svg").read_text(encoding="utf-8"), 72)
    result = QIcon()
    for mode, each in ((QIcon.Mode.Normal, ink), (QIcon.Mode.Disabled, faint)):
        inked = shape.copy()
        with QPainter(inked) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
            painter.fillRect(inked.rect(), QColor(each))
        result.addPixmap(inked, mode)
    return result


def app_icon() -> QIcon:
    return QIcon(_rendered((RESOURCES / "app-icon.svg").read_text(encoding="utf-8"), 128))


def _rendered(drawing: str, side: int) -> QPixmap:
    pixmap = QPixmap(side, side)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(drawing.encode()).render(painter)
    return pixmap
