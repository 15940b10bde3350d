"""Choosing a photo for the back or the felt."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from cardtable.art.sets import tasks
from cardtable.art.sets.worker import card_set_worker
from cardtable.formats.card_sets import IMAGES, Unusable
from cardtable.ui.appearance.preferences import PHOTO, photo_path
from cardtable.ui.dialogs.files import file_dialog
from cardtable.ui.dialogs.messages import warn
from cardtable.ui.settings import Settings
from cardtable.wording.appearance import flaw_text
from cardtable.wording.language import translate

_FOLDER = "photo_folder"  # a setting
_UNREADABLE = (".heic", ".heif", ".avif")  # photos all the same, and to be refused as photos


def is_photo(path: Path) -> bool:
    return path.suffix.lower() in (*IMAGES, *_UNREADABLE)


class PhotoChooser(QObject):
    noted = Signal(str)

    def __init__(self, dialog: QWidget, settings: Settings) -> None:
        super().__init__(dialog)
        self._dialog, self._settings = dialog, settings

    def browse(self, preference: str) -> None:
        title = translate("Appearance", "Choose a Photo")
        folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation)
        patterns = " ".join(f"*{suffix}" for suffix in IMAGES)
        kinds = translate("Appearance", "Pictures ({patterns})").format(patterns=patterns)
        chooser = file_dialog(
            self._dialog, title, kinds, self._settings.last_folder(_FOLDER) or Path(folder)
        )
        chooser.fileSelected.connect(
            lambda file: self._settings.remember_folder(Path(file).parent, _FOLDER)
        )
        chooser.fileSelected.connect(lambda file: self._keep(Path(file), preference))
        chooser.open()

    def ask_what_for(self, file: Path) -> None:
        box = QMessageBox(self._dialog)
        box.setWindowTitle(translate("Window", "Card Table"))
        box.setText(translate("Appearance", "Where should this photo go?"))
        for preference, text in (
            ("card_back", translate("Appearance", "On the Card &Backs")),
            ("felt", translate("Appearance", "On the &Table")),
        ):
            button = box.addButton(text, QMessageBox.ButtonRole.AcceptRole)
            button.setObjectName(f"photo-for-{preference}")
            button.clicked.connect(lambda _=False, use=preference: self._keep(file, use))
        box.addButton(QMessageBox.StandardButton.Cancel)
        box.finished.connect(box.deleteLater)
        box.open()

    def _keep(self, file: Path, preference: str) -> None:
        def kept(_: None) -> None:
            self.noted.emit("")
            self._settings.change(**{preference: PHOTO})

        def refused(why: Unusable) -> None:
            self.noted.emit("")
            sentence = translate("Appearance", "The photo cannot be used. {reason}")
            warn(self._dialog, sentence.format(reason=flaw_text(why)))

        self.noted.emit(translate("Appearance", "Reading {name}…").format(name=file.name))
        task = partial(tasks.keep_photo, file, photo_path(preference), preference == "card_back")
        card_set_worker().ask(task, kept, refused, urgent=True, owner=self._dialog)
