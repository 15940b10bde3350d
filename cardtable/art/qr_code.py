"""A link as a QR code on a white card, with a caption under it."""

from dataclasses import dataclass
from math import floor

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from cardtable.art.fonts import sized_font, text_width
from cardtable.art.look import INK, Look, faded, halo
from cardtable.layout.geometry import Size

_QUIET = 4  # modules of white round the code, which scanners need


@dataclass(frozen=True, slots=True)
class QrCode(Look):
    link: str
    caption: str
    width: int

    def size(self) -> Size:
        return Size(self.width, round(self.width * 1.1))

    def margin(self) -> int:
        return self.width // 20

    def paint(self, painter: QPainter, box: QRectF) -> None:
        import segno

        radius, rows = self.width * 0.04, segno.make_qr(self.link, error="m").matrix
        halo(painter, box.translated(0, radius / 4), radius, radius, faded("black", 15))
        painter.setBrush(Qt.GlobalColor.white)
        painter.drawRoundedRect(box, radius, radius)
        # Whole device pixels for each module, or its edges would be grey.
        ratio = painter.device().devicePixelRatioF()
        module = floor(self.width * ratio / (len(rows) + 2 * _QUIET)) / ratio
        inset = round((self.width - module * len(rows)) / 2 * ratio) / ratio
        for down, row in enumerate(rows):
            for across, is_dark in enumerate(row):
                if is_dark:
                    x, y = box.left() + inset + across * module, box.top() + inset + down * module
                    painter.fillRect(QRectF(x, y, module, module), Qt.GlobalColor.black)
        pixels = self.width * 0.085
        fit = min(1, self.width * 0.92 / text_width(self.caption, sized_font(pixels, bold=True)))
        painter.setFont(sized_font(pixels * fit, bold=True))
        painter.setPen(INK)
        foot = box.adjusted(0, self.width * 0.94, 0, -self.width * 0.02)
        painter.drawText(foot, Qt.AlignmentFlag.AlignCenter, self.caption)
