"""Asking where to save a file."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, QTimer
from PySide6.QtWidgets import QFileDialog, QWidget

from cardtable.wording.language import translate

_last_folder: Path | None = None


def usual_folder() -> Path:
    """The one last saved to, or else the user's documents."""
    documents = Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    )
    return _last_folder or (documents if documents.is_dir() else Path.home())


def ask_where_to_save(parent: QWidget, name: str, kind: str, save: Callable[[Path], None]) -> None:
    def chosen(file: str) -> None:
        global _last_folder
        _last_folder = Path(file).parent
        QTimer.singleShot(0, parent, lambda: save(Path(file)))  # once the dialog has gone

    title = translate("Printing", "Export {format}").format(format=kind.upper())
    dialog = QFileDialog(parent, title, str(usual_folder()), f"{kind.upper()} (*.{kind})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(kind)
    safe_name = re.sub(r'[\\/:*?"<>|\s]+', " ", name).strip()[:60]
    dialog.selectFile(f"{safe_name}.{kind}")
    dialog.fileSelected.connect(chosen)
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()
