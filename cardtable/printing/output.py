"""Sending pages to a PDF, to PNG files or to a printer.

Each job is a generator that yields the number of pages done, often enough to keep a window
alive. Closing it early cancels the job and leaves no file changed.
"""

import errno
import os
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QFile, QMarginsF, QSizeF, Qt
from PySide6.QtGui import QImage, QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from cardtable.formats.safe_write import drafts_of
from cardtable.layout.geometry import Size
from cardtable.layout.pages import Mark
from cardtable.printing.marks import Press
from cardtable.printing.typeset import Pages

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter

Job = Generator[int, None, None]

_PNG_DOTS_PER_INCH = 200


class PrintFailed(OSError):
    """The device would not take the pages. Qt gives no cause."""

    def __init__(self) -> None:
        super().__init__(errno.EIO, os.strerror(errno.EIO))


def page_layout(size: Size) -> QPageLayout:
    upright = QPageSize(QSizeF(min(size), max(size)), QPageSize.Unit.Point)
    turn = QPageLayout.Orientation
    return QPageLayout(
        upright, turn.Landscape if size.width > size.height else turn.Portrait, QMarginsF()
    )


def write_pdf(pages: Pages, path: Path) -> Job:
    with drafts_of([path]) as [draft]:
        file = QFile(str(draft))
        if not file.open(QFile.OpenModeFlag.WriteOnly):
            raise OSError(errno.EIO, file.errorString())
        try:
            writer = QPdfWriter(file)
            writer.setTitle(pages.document.title)
            writer.setCreator("Card Table")
            writer.setPageLayout(page_layout(pages.size))
            yield from _paint_pages(writer, pages, pages.mono)
            if not file.flush() or file.error() != QFile.FileError.NoError:
                raise OSError(errno.EIO, file.errorString())
        finally:
            file.close()


def png_paths(path: Path, count: int) -> list[Path]:
    """hands.png, hands_02.png… hands_12.png: names that sort in the order of the pages."""
    numbers = (str(number).zfill(len(str(count))) for number in range(2, count + 1))
    return [path, *(path.with_name(f"{path.stem}_{number}{path.suffix}") for number in numbers)]


def write_pngs(pages: Pages, path: Path) -> Job:
    press = Press(_PNG_DOTS_PER_INCH, pages.mono)
    # Compressing a page is one long step, but it lets other threads run.
    with drafts_of(png_paths(path, pages.count)) as drafts, ThreadPoolExecutor(1) as thread:
        for done, (marks, draft) in enumerate(zip(pages, drafts, strict=True)):
            yield done
            image = blank_page(pages.size, press)
            with QPainter(image) as painter:
                for _ in press.draw(painter, marks):
                    yield done
            saving = thread.submit(_save_png, image, draft)
            while wait([saving], timeout=0.01).not_done:
                yield done
            saving.result()


def _save_png(image: QImage, path: Path) -> None:
    from PIL import Image

    image = image.convertToFormat(QImage.Format.Format_RGB888)
    size, pixels = (image.width(), image.height()), bytes(image.constBits())
    page = Image.frombytes("RGB", size, pixels, "raw", "RGB", image.bytesPerLine())
    page.save(path, "PNG", dpi=(_PNG_DOTS_PER_INCH,) * 2, compress_level=3)


def blank_page(size: Size, press: Press) -> QImage:
    width, height = (round(points * press.scale) for points in size)
    # With an alpha channel Qt does not fringe the type with colour for an LCD screen.
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.white)
    return image


def print_pages(pages: Pages, printer: "QPrinter") -> Job:
    """Print the range of pages that the printer's dialog chose."""
    ranges = printer.pageRanges()
    printer.setDocName(pages.document.title)
    printer.setFullPage(True)
    chosen = (marks for n, marks in enumerate(pages, 1) if ranges.isEmpty() or ranges.contains(n))
    yield from _paint_pages(printer, chosen, pages.mono, on_cancel=printer.abort)
    if printer.printerState() == printer.PrinterState.Error:
        raise PrintFailed


def _paint_pages(
    device: QPagedPaintDevice,
    pages: Iterable[list[Mark]],
    mono: bool,
    on_cancel: Callable[[], object] | None = None,
) -> Job:
    painter = QPainter()
    if not painter.begin(device):
        raise PrintFailed
    try:
        press = Press(device.logicalDpiX(), mono)
        for done, marks in enumerate(pages):
            if done and not device.newPage():
                raise PrintFailed
            yield done
            for _ in press.draw(painter, marks):
                yield done
    except GeneratorExit:
        if on_cancel:
            on_cancel()
        raise
    finally:
        ended = painter.end()
    if not ended:
        raise PrintFailed
