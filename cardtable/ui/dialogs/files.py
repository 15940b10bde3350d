"""Asking which file to open, or where to save one."""

import os
import re
from collections.abc import Callable, Generator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFileDialog, QToolButton, QWidget

from cardtable.ui.dialogs.messages import confirm
from cardtable.ui.dialogs.progress import run_with_progress
from cardtable.ui.settings import Settings
from cardtable.ui.widgets.theme import icon
from cardtable.wording.language import translate
from cardtable.wording.refusals import write_failure

_DEVICE = re.compile(r"(CON|PRN|AUX|NUL|COM\d|LPT\d) *(\.|$)", re.IGNORECASE)


def _usual_folder() -> Path:
    documents = Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    )
    return documents if documents.is_dir() else Path.home()


def ask_what_to_open(
    parent: QWidget, settings: Settings, kinds: str, open_file: Callable[[Path], None]
) -> None:
    dialog = file_dialog(parent, translate("Files", "Open"), kinds, settings.last_folder())
    _ask(parent, settings, dialog, open_file)


def ask_where_to_save(
    parent: QWidget,
    settings: Settings,
    name: str,
    kind: str,
    save: Callable[[Path], None],
    title: str = "",
) -> None:
    """Ask for a file's name, and then call `save`. Without a `title` it is called an export."""
    about = translate("Window", "Card Table") if title else kind.upper()
    title = title or translate("Printing", "Export {format}").format(format=kind.upper())
    dialog = file_dialog(parent, title, f"{about} (*.{kind})", settings.last_folder())
    dialog.setFileMode(QFileDialog.FileMode.AnyFile)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(kind)
    dialog.selectFile(f"{portable_name(name)}.{kind}")

    def save_with_suffix(path: Path) -> None:
        """Add the suffix, as Qt does not to a name with a dot, such as "Club night 25.12"."""
        if path.suffix.lower() != f".{kind}":
            path = path.with_name(f"{path.name.rstrip('.')}.{kind}")
            question = translate("Files", "{file} already exists. Replace it?")
            if os.path.lexists(path) and not confirm(parent, question.format(file=path.name)):
                return
        save(path)

    _ask(parent, settings, dialog, save_with_suffix)


def file_dialog(
    parent: QWidget, title: str, kinds: str = "", folder: Path | None = None
) -> QFileDialog:
    """Return a dialog that chooses one existing file, and is deleted once it closes."""
    # With no icon theme, Qt would look through hundreds of folders for each of the dialog's icons.
    if QIcon.themeName() in ("", "hicolor"):
        QIcon.setThemeSearchPaths([":/icons"])
    dialog = QFileDialog(parent, title, str(folder or _usual_folder()), kinds)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.finished.connect(dialog.deleteLater)
    # Where Qt draws the dialog itself, it lacks two translations, and its arrows are always black.
    dialog.setViewMode(QFileDialog.ViewMode.List)
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, translate("Files", "Look in:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, translate("Files", "Files of type:"))
    for name, arrow in {"back": "previous", "forward": "next", "toParent": "up"}.items():
        if button := dialog.findChild(QToolButton, f"{name}Button"):
            button.setIcon(icon(arrow))
    return dialog


def portable_name(name: str) -> str:
    """Return a file name that Windows allows too, and that no system hides."""
    name = re.sub(r'[\\/:*?"<>|\s\x00-\x1f]+', " ", name).strip(" .")[:60]
    return f"_{name}" if _DEVICE.match(name) else name or translate("Window", "Card Table")


def _ask(
    parent: QWidget, settings: Settings, dialog: QFileDialog, use: Callable[[Path], None]
) -> None:
    def chosen(file: str) -> None:
        settings.remember_folder(Path(file).parent)
        QTimer.singleShot(0, parent, lambda: use(Path(file)))  # once the dialog has gone

    dialog.fileSelected.connect(chosen)
    dialog.open()


def export_with_progress(
    parent: QWidget,
    path: Path,
    steps: Generator[int, None, None],
    total: int,
    say: Callable[[str], object],
) -> None:
    """Run the `steps` that write a file, then `say` that it is saved, or warn that it is not."""
    title, saved = translate("Printing", "Exporting…"), translate("Printing", "Saved {path}")
    failure = partial(write_failure, path)
    run_with_progress(parent, title, steps, total, lambda _: say(saved.format(path=path)), failure)
