"""Applies the chosen card set, back and felt, and falls back if one cannot be used."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QImageReader
from PySide6.QtWidgets import QWidget

from cardtable.art.appearance import current_appearance
from cardtable.art.card_renderer import card_renderer
from cardtable.formats.card_sets import Unusable, described, may_be_a_set
from cardtable.ui.appearance.photos import is_photo
from cardtable.ui.appearance.preferences import PHOTO, appearance_of, photo_path
from cardtable.ui.settings import Settings
from cardtable.wording.appearance import refusal_text
from cardtable.wording.language import translate

if TYPE_CHECKING:
    from cardtable.ui.appearance.dialog import AppearanceDialog


class AppearanceController(QObject):
    reported = Signal(str)  # for the status line

    def __init__(self, window: QWidget, settings: Settings) -> None:
        super().__init__(window)
        self._window, self._settings = window, settings
        self._dialog: AppearanceDialog | None = None
        settings.changed.connect(self._apply)
        card_renderer().failed.connect(self._fall_back)
        self._apply()
        if PHOTO in (settings.now.card_back, settings.now.felt):
            QTimer.singleShot(0, self, self._check_photos)  # once there is a status line

    def open_dialog(self) -> "AppearanceDialog":
        from cardtable.ui.appearance.dialog import AppearanceDialog

        if self._dialog is None:
            self._dialog = AppearanceDialog(self._window, self._settings)
            self._dialog.finished.connect(self._closed)
            self._dialog.open()
        return self._dialog

    def take_dropped(self, path: Path) -> bool:
        """Whether something dropped on the window is a card set or a photo, and has been taken."""

        if not (is_photo(path) or may_be_a_set(path)):
            return False
        self.open_dialog().take(path)
        return True

    def close(self) -> None:
        """Close the dialog, or the worker would answer it after it has gone with the window."""
        if self._dialog is not None:
            self._dialog.reject()

    def _closed(self) -> None:
        self._dialog = None

    def _apply(self) -> None:
        now = self._settings.now
        current_appearance().apply(
            appearance_of(now), fans_leftward=now.card_set in now.leftward_sets
        )

    def _fall_back(self, path: Path, why: Unusable) -> None:

        if path == Path(self._settings.now.card_set):
            self._settings.change(card_set="")
            sentence = translate("Appearance", "{refusal} The classic cards are shown instead.")
            self.reported.emit(sentence.format(refusal=refusal_text(described(path).name, why)))

    def _check_photos(self) -> None:
        for preference in ("card_back", "felt"):
            is_used = getattr(self._settings.now, preference) == PHOTO
            if is_used and not QImageReader(str(photo_path(preference))).canRead():
                self._settings.change(**{preference: ""})
                self.reported.emit(
                    translate(
                        "Appearance",
                        "The copy of your photo is missing or damaged. Choose it again under "
                        "View, Appearance.",
                    )
                )
