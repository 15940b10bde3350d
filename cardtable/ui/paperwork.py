"""The Print and Export commands."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QStandardPaths, Qt, Signal
from PySide6.QtGui import QKeySequence, QPageLayout
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from cardtable.layout.geometry import Size
from cardtable.printing.document import Document
from cardtable.printing.output import (
    Job,
    page_layout,
    png_paths,
    print_pages,
    write_pdf,
    write_pngs,
)
from cardtable.printing.typeset import Pages
from cardtable.ui.commands import Commands, Entry
from cardtable.ui.jobs import JobDialog
from cardtable.ui.preview import Preview, orientation_names, paper_names, style_names
from cardtable.ui.settings import Settings
from cardtable.ui.widgets import tell
from cardtable.wording.language import translate
from cardtable.wording.refusals import write_failure

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter


class Paperwork(QObject):
    reported = Signal(str)

    def __init__(
        self, window: QWidget, settings: Settings, document: Callable[[], Document]
    ) -> None:
        super().__init__(window)
        self._window, self._settings, self._document = window, settings, document
        documents = QStandardPaths.writableLocation(
            QStandardPaths.StandardLocation.DocumentsLocation
        )
        self._folder = Path(documents) if Path(documents).is_dir() else Path.home()

    def menu_entries(self, commands: Commands, obstacle: Callable[[], str]) -> list[Entry]:
        add, settings = commands.add, self._settings
        outputs = [
            add(
                "print",
                translate("Printing", "&Print…"),
                lambda: self.print(self._document()),
                keys=QKeySequence.StandardKey.Print,
                obstacle=obstacle,
            ),
            add(
                "export-pdf",
                translate("Printing", "Export P&DF…"),
                lambda: self.export(self._document(), "pdf"),
                keys="Ctrl+E",
                obstacle=obstacle,
            ),
            add(
                "export-png",
                translate("Printing", "Export P&NG…"),
                lambda: self.export(self._document(), "png"),
                obstacle=obstacle,
            ),
        ]
        preview = add(
            "print-preview",
            translate("Printing", "Print Pre&view…"),
            lambda: self.preview(self._document()),
            keys="Ctrl+Shift+P",
            icon="print",
            tip=translate("Printing", "Preview, print or export the hands"),
            obstacle=obstacle,
        )
        preview.setIconText(translate("Printing", "Print"))
        styles = settings.choices(commands, "print_style", style_names())
        sizes = settings.choices(commands, "paper_size", paper_names())
        turns = settings.choices(commands, "landscape", orientation_names())
        return [
            outputs[0],
            preview,
            *outputs[1:],
            None,
            commands.menu(translate("Printing", "Print Hands &As"), styles),
            commands.menu(translate("Printing", "Pap&er"), [*sizes, None, *turns]),
        ]

    def preview(self, document: Document) -> None:
        outputs = {
            translate("Printing", "&Print…"): lambda: self.print(document),
            translate("Printing", "Export P&DF…"): lambda: self.export(document, "pdf"),
            translate("Printing", "Export P&NG…"): lambda: self.export(document, "png"),
        }
        Preview(self._window, document, self._settings, outputs).open()

    def print(self, document: Document) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        layout = page_layout(self._settings.now.paper.points)
        printer.setPageSize(layout.pageSize())
        printer.setPageOrientation(layout.orientation())
        dialog = QPrintDialog(printer, self._window)
        accepted = dialog.exec()
        dialog.deleteLater()
        if accepted:
            self.send(document, printer)

    def send(self, document: Document, printer: "QPrinter") -> None:
        """Print on the paper that the printer is set to."""
        sheet = printer.pageLayout().fullRect(QPageLayout.Unit.Point)
        pages = Pages(document, Size(sheet.width(), sheet.height()), self._settings.now.print_style)
        if file := printer.outputFileName():
            success = translate("Printing", "Saved {path}").format(path=file)
            failure = translate(
                "Printing",
                "Cannot print to {path}. Check that the folder exists and can be written to.",
            )
        else:
            success = translate("Printing", "Sent to {printer}").format(
                printer=printer.printerName()
            )
            failure = translate(
                "Printing",
                "The printer did not take the job. Check that it is set up, or export a PDF.",
            )
        title = translate("Printing", "Printing…")
        self._run(
            title, print_pages(pages, printer), pages, success, lambda _: failure.format(path=file)
        )

    def export(self, document: Document, kind: str) -> None:
        paper = self._settings.now.paper
        pages = Pages(document, paper.points, paper.style)
        title = translate("Printing", "Export {format}").format(format=kind.upper())
        dialog = QFileDialog(self._window, title, str(self._folder), f"{kind.upper()} (*.{kind})")
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(kind)
        dialog.selectFile(f"{pages.document.title}.{kind}")
        dialog.fileSelected.connect(
            lambda name: self._export_to(pages, Path(name), kind),
            Qt.ConnectionType.QueuedConnection,
        )
        dialog.open()

    def _export_to(self, pages: Pages, path: Path, kind: str) -> None:
        self._folder = path.parent
        paths = png_paths(path, pages.count) if kind == "png" else [path]
        if not self._may_replace([other for other in paths[1:] if other.exists()]):
            return
        if len(paths) == 1:
            success = translate("Printing", "Saved {path}").format(path=path)
        else:
            success = translate("Printing", "Saved {count} pictures, from {path} to {last}")
            success = success.format(count=len(paths), path=path, last=paths[-1].name)
        job = write_pngs(pages, path) if kind == "png" else write_pdf(pages, path)
        title = translate("Printing", "Exporting…")
        self._run(title, job, pages, success, lambda error: write_failure(path, error))

    def _may_replace(self, paths: list[Path]) -> bool:
        """The file dialog asked about the first page's file only."""
        if not paths:
            return True
        question = translate(
            "Printing",
            "Each page is a picture of its own, and {name} already exists. "
            "Replace the older pages?",
        )
        buttons = QMessageBox.StandardButton
        title = translate("Window", "Card Table")
        box = QMessageBox(
            QMessageBox.Icon.Question, title, "", buttons.Yes | buttons.No, self._window
        )
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText(question.format(name=paths[0].name))
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        return box.exec() == buttons.Yes

    def _run(
        self, title: str, job: Job, pages: Pages, success: str, failure: Callable[[OSError], str]
    ) -> None:
        dialog = JobDialog(self._window, title, job, pages.count)
        dialog.failed.connect(lambda error: tell(self._window, failure(error)))
        dialog.accepted.connect(lambda: self.reported.emit(success))
        dialog.start()
