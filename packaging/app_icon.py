"""The app's icon in the formats that the systems want."""

from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

DRAWING = Path(__file__).resolve().parent.parent / "resources" / "app-icon.svg"


def write_icon(path: Path, side: int = 512) -> Path:
    """A .png, .ico or .icns, as the name says."""
    canvas = QImage(side, side, QImage.Format.Format_RGBA8888)
    canvas.fill(0)
    with QPainter(canvas) as painter:
        QSvgRenderer(str(DRAWING)).render(painter)
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.frombytes("RGBA", (side, side), bytes(canvas.constBits())).save(path)
    return path
