"""The Print, Preview and Export actions. Printing is heavy, so it is imported on first use."""

import sys
from collections.abc import Callable, Generator, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QDir, QObject, QTimer, Signal
from PySide6.QtGui import QAction, QKeySequence, QPageLayout
from PySide6.QtWidgets import QDialog, QWidget

from cardtable.engine.refusal import Refusal
from cardtable.layout.geometry import Size
from cardtable.printing.document import Document, orientation_names, paper_names, style_names
from cardtable.ui.activities.view import ActivityView
from cardtable.ui.dialogs.files import ask_where_to_save, portable_name
from cardtable.ui.dialogs.messages import confirm, warn
from cardtable.ui.dialogs.progress import run_with_progress
from cardtable.ui.settings import Settings
from cardtable.ui.widgets.actions import ActionSet, Entry
from cardtable.wording.language import translate
from cardtable.wording.refusals import explain, write_failure

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter

    from cardtable.printing.typeset import Pages


class PrintActions(QObject):
    reported = Signal(str)

    def __init__(
        self, window: QWidget, settings: Settings, document: Callable[[], Document]
    ) -> None:
        super().__init__(window)
        self._window, self._settings, self._document = window, settings, document
        self._titles: dict[str, str] = {}  # the user's for a game's pages, by the usual one

    @property
    def _preview(self) -> QDialog | None:
        shown = [each for each in self._window.findChildren(QDialog, "preview") if each.isVisible()]
        return shown[0] if shown else None

    @property
    def _owner(self) -> QWidget:
        """The parent for a dialog."""
        return self._preview or self._window

    def menu_entries(self, actions: ActionSet, view: Callable[[], ActivityView]) -> list[Entry]:
        def disabled_reason() -> str:
            return view().print_disabled_reason()

        def at_rest(run: Callable[[], None]) -> None:
            view().stop_motion()  # which may clear the table
            if not disabled_reason():
                run()

        def add(name: str, text: str, run: Callable[[], None], **options: Any) -> QAction:
            action = partial(at_rest, run)
            return actions.add(name, text, action, disabled_reason=disabled_reason, **options)

        settings = self._settings
        outputs = [
            add(
                "print",
                translate("Printing", "&Print…"),
                lambda: self._when_solved(self.print),
                keys=QKeySequence.StandardKey.Print,
            ),
            add(
                "export-pdf",
                translate("Printing", "Export P&DF…"),
                lambda: self._when_solved(partial(self.export, kind="pdf")),
                keys="Ctrl+E",
            ),
            add(
                "export-png",
                translate("Printing", "Export P&NG…"),
                lambda: self._when_solved(partial(self.export, kind="png")),
            ),
        ]
        preview = add(
            "print-preview",
            translate("Printing", "Print Pre&view…"),
            lambda: self.preview(self._document()),
            keys="Ctrl+Shift+P",
            icon="print",
            tip=translate("Printing", "Preview, print or export the hands"),
        )
        preview.setIconText(translate("Printing", "Print"))
        styles = settings.choices(actions, "print_style", style_names())
        sizes = settings.choices(actions, "paper_size", paper_names())
        turns = settings.choices(actions, "landscape", orientation_names())
        return [
            outputs[0],
            preview,
            *outputs[1:],
            None,
            actions.menu(translate("Printing", "Print Hands &As"), styles),
            actions.menu(translate("Printing", "Pap&er"), [*sizes, None, *turns]),
        ]

    def preview(self, document: Document) -> None:
        from cardtable.ui.dialogs.print_preview import PrintPreview

        outputs: dict[str, Callable[[Document], None]] = {
            translate("Printing", "&Print…"): self.print,
            translate("Printing", "Export P&DF…"): partial(self.export, kind="pdf"),
            translate("Printing", "Export P&NG…"): partial(self.export, kind="png"),
        }
        preview = PrintPreview(self._window, self._titled(document), self._settings, outputs)
        self.reported.connect(preview.say)
        preview.open()

    def print(self, document: Document) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        from cardtable.printing.output import page_layout

        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        if not _has_print_dialog(printer):
            self._offer_pdf(document)
            return
        if not self._may_go_out(document):
            return
        layout = page_layout(self._settings.now.paper.points)
        printer.setPageSize(layout.pageSize())
        printer.setPageOrientation(layout.orientation())
        printer.setDocName(
            portable_name(document.own_title or self._settings.laid_out(document).title)
        )
        dialog = QPrintDialog(printer, self._owner)
        accepted = dialog.exec()
        dialog.deleteLater()
        if accepted:
            self.send(document, printer)

    def send(self, document: Document, printer: "QPrinter") -> None:
        """Print on the paper that the printer is set to."""
        from cardtable.printing.output import pdf_path

        sheet = printer.pageLayout().fullRect(QPageLayout.Unit.Point)
        pages = self._settings.pages(document, Size(sheet.width(), sheet.height()))
        path = pdf_path(printer)
        # Open in Preview: macOS opens this temporary file at the event loop's next turn.
        if sys.platform == "darwin" and path and path.is_relative_to(QDir.tempPath()):
            self._print_to(printer, pages, at_once=True)
        else:
            self._when_counted(pages, partial(self._print_to, printer, pages))

    def export(self, document: Document, kind: str) -> None:
        if not self._may_go_out(document):
            return
        pages = self._settings.pages(document)

        def save(path: Path) -> None:
            self._when_counted(pages, lambda: self._export_to(pages, path, kind))

        ask_where_to_save(self._owner, self._settings, pages.document.title, kind, save)

    def _offer_pdf(self, document: Document) -> None:
        question = translate(
            "Printing", "No printer is installed. Save a PDF instead, to print somewhere else?"
        )
        answers = translate("Printing", "Export P&DF…"), translate("Editing", "Cancel")
        if confirm(self._owner, question, is_harmless=True, answers=answers):
            self.export(document, "pdf")

    def _may_go_out(self, document: Document) -> bool:
        if obstacle := document.obstacle():
            warn(self._owner, obstacle)
            return False
        return not document.question or confirm(self._owner, document.question, is_harmless=True)

    def _titled(self, document: Document) -> Document:
        """Give a title that lasts for this run to a document that stores none."""
        if document.keep_title:
            return document
        keep = partial(self._titles.__setitem__, document.title)
        return replace(document, own_title=self._titles.get(document.title, ""), keep_title=keep)

    def _when_solved(self, go_on: Callable[[Document], None]) -> None:
        """Go on with the activity's document as the preview would show it, unless cancelled."""
        document = self._titled(self._document())

        def take(solved: Document) -> None:
            go_on(replace(solved, own_title=document.own_title))

        if document.solve and self._settings.wants_makeable(document):
            document.solve(self._window, take, lambda: None)
        else:
            go_on(document)

    def _when_counted(self, pages: "Pages", go_on: Callable[[], None]) -> None:
        title = translate("Printing", "Laying out the pages…")
        # In a turn of its own: the first step of a job opens the device and loads its fonts.
        run_with_progress(
            self._owner, title, pages.counting(), done=lambda _: QTimer.singleShot(0, self, go_on)
        )

    def _print_to(self, printer: "QPrinter", pages: "Pages", at_once: bool = False) -> None:
        from cardtable.printing.output import PageChoice, pdf_path, print_pages

        def failure(error: OSError) -> str:
            not_taken = translate(
                "Printing",
                "The printer did not take the job. Check that it is set up, or export a PDF.",
            )
            return write_failure(path, error) if path else not_taken

        if path := pdf_path(printer):
            pages.mono |= printer.colorMode() == printer.ColorMode.GrayScale
            success = translate("Printing", "Saved {path}").format(path=path)
        else:
            success = translate("Printing", "Sent to {printer}").format(
                printer=printer.printerName()
            )
        try:
            count = PageChoice.of(printer).count(pages)
        except Refusal as refusal:
            warn(self._owner, explain(refusal))
            return
        title, job = translate("Printing", "Printing…"), print_pages(pages, printer)
        steps = _in_one_step(job) if at_once else job
        run_with_progress(
            self._owner, title, steps, count, lambda _: self._printed(success), failure
        )

    def _printed(self, remark: str) -> None:
        if preview := self._preview:
            preview.accept()
        self.reported.emit(remark)

    def _export_to(self, pages: "Pages", path: Path, kind: str) -> None:
        from cardtable.printing.output import png_paths, write_pdf, write_pngs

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
        failure = partial(write_failure, path)
        run_with_progress(
            self._owner, title, job, pages.count, lambda _: self.reported.emit(success), failure
        )

    def _may_replace(self, paths: list[Path]) -> bool:
        """Ask about the files of the later pages, as the file dialog did about the first."""
        if not paths:
            return True
        question = translate(
            "Printing",
            "Each page is a picture of its own, and {name} already exists. "
            "Replace the older pages?",
        )
        return confirm(self._owner, question.format(name=paths[0].name))


def _has_print_dialog(printer: "QPrinter") -> bool:
    """Whether the print dialog would open. With no printer installed, only Linux's does."""
    return sys.platform == "linux" or printer.outputFormat() == printer.OutputFormat.NativeFormat


def _in_one_step(steps: Iterable[int]) -> Generator[int, None, None]:
    yield max(steps)
