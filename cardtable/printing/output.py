"""Sending pages to a PDF, to PNG files or to a printer.

Each job is a generator that yields the number of pages done, often enough to keep a window
alive. Closing it early cancels the job and leaves no file changed.
"""

import errno
import io
import os
import sys
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from itertools import chain, repeat
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QBuffer, QMarginsF, QSizeF, Qt
from PySide6.QtGui import (
    QImage,
    QPagedPaintDevice,
    QPageLayout,
    QPageRanges,
    QPageSize,
    QPainter,
    QPdfWriter,
)

from cardtable.engine.refusal import Reason, Refusal
from cardtable.formats.safe_write import drafts_of, wait_for_disk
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


class PageChoice(NamedTuple):
    """What a print dialog chose, and has left to us to do."""

    ranges: QPageRanges = QPageRanges()  # empty is every page
    is_reversed: bool = False
    copies: int = 1
    is_collated: bool = True

    @classmethod
    def of(cls, printer: "QPrinter") -> "PageChoice":
        if sys.platform == "darwin" and not pdf_path(printer):
            return cls()  # macOS applies them to the whole document itself
        return cls(
            printer.pageRanges(),
            printer.pageOrder() == printer.PageOrder.LastPageFirst,
            printer.copyCount() if pdf_path(printer) or not printer.supportsMultipleCopies() else 1,
            printer.collateCopies(),
        )

    def has(self, number: int) -> bool:
        return self.ranges.isEmpty() or self.ranges.contains(number)

    def count(self, pages: Pages) -> int:
        """Return how many pages it prints. A range that holds none is refused."""
        if count := sum(1 for page in range(1, pages.count + 1) if self.has(page)):
            return count * self.copies
        raise Refusal(Reason.NO_SUCH_PAGE, number=self.ranges.firstPage(), last=pages.count)

    def of_pages(self, pages: Pages) -> Iterator[list[Mark] | None]:
        """Yield the pages in the order of printing, with None for each pause between them."""
        held = []
        for number, marks in enumerate(pages, 1):
            if self.has(number) and (self.is_reversed or self.copies > 1):
                held.append(marks)
            yield marks if self.has(number) and not held else None
        held = held[::-1] if self.is_reversed else held
        if self.is_collated:
            yield from held * self.copies
        else:
            yield from chain.from_iterable(repeat(marks, self.copies) for marks in held)


def pdf_path(printer: "QPrinter") -> Path | None:
    """Return the file that Print to File chose, or None for a real printer."""
    is_pdf = printer.outputFormat() == printer.OutputFormat.PdfFormat
    return Path(printer.outputFileName()) if is_pdf and printer.outputFileName() else None


def page_layout(size: Size) -> QPageLayout:
    upright = QPageSize(QSizeF(min(size), max(size)), QPageSize.Unit.Point)
    turn = QPageLayout.Orientation
    return QPageLayout(
        upright, turn.Landscape if size.width > size.height else turn.Portrait, QMarginsF()
    )


def write_pdf(pages: Pages, path: Path, choice: PageChoice | None = None) -> Job:
    # Through a buffer, because QPdfWriter does not notice a write that fails.
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(pages.document.title)
    writer.setCreator("Card Table")
    writer.setPageLayout(page_layout(pages.size))
    painting = _paint_pages(writer, choice.of_pages(pages) if choice else pages, pages.mono)
    with drafts_of([path]) as [draft], draft.open("wb") as file, closing(painting):
        for done in painting:
            if buffer.size():
                file.write(buffer.data().data())
                buffer.close()
                buffer.open(QBuffer.OpenModeFlag.WriteOnly | QBuffer.OpenModeFlag.Truncate)
            yield done
        file.write(buffer.data().data())


def png_paths(path: Path, count: int) -> list[Path]:
    """Return names that sort in the order of the pages: hands.png, hands_02.png…"""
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
    data = io.BytesIO()
    page.save(data, "PNG", dpi=(_PNG_DOTS_PER_INCH,) * 2, compress_level=3)
    # Never created here: the draft is gone if the program is being ended.
    with os.fdopen(os.open(path, os.O_WRONLY | getattr(os, "O_BINARY", 0)), "wb") as file:
        file.write(data.getbuffer())
    wait_for_disk(path)


def blank_page(size: Size, press: Press) -> QImage:
    width, height = (round(points * press.scale) for points in size)
    # With an alpha channel Qt does not fringe the type with colour for an LCD screen.
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.white)
    return image


def print_pages(pages: Pages, printer: "QPrinter") -> Job:
    """Print the pages, copies and order that the printer's dialog chose."""
    choice = PageChoice.of(printer)
    if path := pdf_path(printer):
        yield from write_pdf(pages, path, choice)
        return
    printer.setDocName(pages.document.title)
    printer.setFullPage(True)
    yield from _paint_pages(printer, choice.of_pages(pages), pages.mono, on_cancel=printer.abort)
    if printer.printerState() == printer.PrinterState.Error:
        raise PrintFailed


def _paint_pages(
    device: QPagedPaintDevice,
    pages: Iterable[list[Mark] | None],
    mono: bool,
    on_cancel: Callable[[], object] | None = None,
) -> Job:
    painter = QPainter()
    if not painter.begin(device):
        raise PrintFailed
    try:
        press, done = Press(device.logicalDpiX(), mono), 0
        for marks in pages:
            yield done
            if marks is not None:
                if done and not device.newPage():
                    raise PrintFailed
                for _ in press.draw(painter, marks):
                    yield done
                done += 1
    except GeneratorExit:
        if on_cancel:
            on_cancel()
        raise
    finally:
        ended = painter.end()
    if not ended:
        raise PrintFailed
