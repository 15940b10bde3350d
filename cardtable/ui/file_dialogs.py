"""Asking which file to open, or where to save one."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFileDialog, QToolButton, QWidget

from cardtable.ui.theme import icon
from cardtable.wording.language import translate

_DEVICE = re.compile(r"(CON|PRN|AUX|NUL|COM\d|LPT\d) *(\.|$)", re.IGNORECASE)

_last_folder: Path | None = None


def _usual_folder() -> Path:
    """The one last used, or else the user's documents."""
    documents = Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    )
    return _last_folder or (documents if documents.is_dir() else Path.home())


def ask_what_to_open(parent: QWidget, kinds: str, open_file: Callable[[Path], None]) -> None:
    _ask(parent, file_dialog(parent, translate("Files", "Open"), kinds), open_file)


def ask_where_to_save(
    parent: QWidget, name: str, kind: str, save: Callable[[Path], None], title: str = ""
) -> None:
    """Without a `title` it is an export."""
    about = translate("Window", "Card Table") if title else kind.upper()
    title = title or translate("Printing", "Export {format}").format(format=kind.upper())
    dialog = file_dialog(parent, title, f"{about} (*.{kind})")
    dialog.setFileMode(QFileDialog.FileMode.AnyFile)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(kind)
    dialog.selectFile(f"{_portable(name)}.{kind}")
    _ask(parent, dialog, save)


def file_dialog(
    parent: QWidget, title: str, kinds: str = "", folder: Path | None = None
) -> QFileDialog:
    """Set to choose one existing file, and deleted once it closes."""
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


def _portable(name: str) -> str:
    """As a file's name that Windows allows too, and that no system hides."""
    name = re.sub(r'[\\/:*?"<>|\s\x00-\x1f]+', " ", name).strip(" .")[:60]
    return f"_{name}" if _DEVICE.match(name) else name or translate("Window", "Card Table")


def _ask(parent: QWidget, dialog: QFileDialog, use: Callable[[Path], None]) -> None:
    def chosen(file: str) -> None:
        global _last_folder
        _last_folder = Path(file).parent
        QTimer.singleShot(0, parent, lambda: use(Path(file)))  # once the dialog has gone

    dialog.fileSelected.connect(chosen)
    dialog.open()
