"""The app's icon in the formats that the systems want."""

from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

_SIDE = 512


def write_icons(drawing: Path, folder: Path) -> None:
    """Write cardtable.png, cardtable.ico and cardtable.icns."""
    canvas = QImage(_SIDE, _SIDE, QImage.Format.Format_RGBA8888)
    canvas.fill(0)
    with QPainter(canvas) as painter:
        QSvgRenderer(str(drawing)).render(painter)
    image = Image.frombytes("RGBA", (_SIDE, _SIDE), bytes(canvas.constBits()))
    folder.mkdir(parents=True, exist_ok=True)
    for extension in ("png", "ico", "icns"):
        image.save(folder / f"cardtable.{extension}")
