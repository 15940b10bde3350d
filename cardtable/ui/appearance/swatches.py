"""Rows of small pictures to choose the back and the felt from."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QBrush, QColor, QIcon, QImage, QPainter, QPixmap
from PySide6.QtWidgets import QButtonGroup, QToolButton, QWidget

from cardtable.art.appearance import Appearance, Photo
from cardtable.art.deck import BACKS, clear_image, own_image
from cardtable.art.felt import CLOTHS
from cardtable.art.sets import tasks
from cardtable.art.sets.worker import card_set_worker
from cardtable.ui.appearance.preferences import PHOTO, kept_photo
from cardtable.ui.widgets.controls import row
from cardtable.ui.widgets.theme import colour
from cardtable.wording.appearance import back_names, cloth_names
from cardtable.wording.language import translate

_BACK, _CLOTH = QSize(40, 56), QSize(28, 28)
_MIXED = "mixed"


class _Swatches(QWidget):
    def __init__(self, name: str, size: QSize, choose: Callable[[str], None]) -> None:
        super().__init__()
        self._name, self._size, self._choose = name, size, choose
        self._buttons: dict[str, QToolButton] = {}
        self._photo: Photo | None = None
        self._group = QButtonGroup(self)
        self._row = row(None, spacing=0)
        self.setLayout(self._row)
        # A thick ring, so that the choice shows without colour too.
        self.setStyleSheet(
            "QToolButton { border: 3px solid transparent; padding: 1px }"
            f"QToolButton:focus {{ border: 3px dotted {colour('quiet').name()} }}"
            f"QToolButton:checked {{ border-color: {colour('link').name()} }}"
        )

    def _offer(self, key: str, text: str, picture: QImage | None) -> None:
        """Add a choice, or change its picture. One with no picture is hidden."""
        if key not in self._buttons:
            button = self._buttons[key] = QToolButton()
            button.setObjectName(f"{self._name}-{key or 'own'}")
            button.setCheckable(True)
            button.setIconSize(self._size)
            button.setToolTip(text)
            button.setAccessibleName(text)
            button.clicked.connect(lambda: self._choose(key))
            self._group.addButton(button)
            self._row.insertWidget(self._row.count() - 1, button)
        self._buttons[key].setVisible(picture is not None)
        self._buttons[key].setIcon(QIcon(QPixmap.fromImage(picture or QImage())))

    @property
    def _pixels(self) -> QSize:
        return self._size * self.devicePixelRatioF()


class Backs(_Swatches):
    def __init__(self, choose: Callable[[str], None]) -> None:
        super().__init__("back", _BACK, choose)
        self._card_set: Path | None = None
        for key, name in back_names().items():
            self._offer(
                key, name, own_image(None, self._pixels, Appearance(back=key)) if key else None
            )

    def show_appearance(self, appearance: Appearance) -> None:
        if appearance.card_set != self._card_set:
            self._card_set, name = appearance.card_set, back_names()[""]
            card_set_worker().cancel(self)
            if appearance.card_set is None:
                self._offer("", name, None)
            else:
                card_set_worker().ask(
                    partial(tasks.card, None, self._pixels, Appearance(appearance.card_set)),
                    lambda back: self._offer("", name, back.image()),
                    lambda _: self._offer("", name, None),
                    urgent=True,
                    owner=self,
                )
        if (photo := kept_photo("card_back")) != self._photo:
            self._photo = photo
            image = photo and own_image(None, self._pixels, Appearance(back_photo=photo))
            self._offer(PHOTO, translate("Appearance", "Your photo"), image)
        own = "" if appearance.card_set else BACKS[0]
        self._buttons[PHOTO if appearance.back_photo else appearance.back or own].setChecked(True)


class Cloths(_Swatches):
    def __init__(self, choose: Callable[[str], None]) -> None:
        super().__init__("felt", _CLOTH, lambda key: choose(self._mixed if key == _MIXED else key))
        self._mixed = ""  # the last colour of the user's own
        for key, name in cloth_names().items():
            self._offer(key, name, self._patch(QColor(CLOTHS[key])))

    def show_appearance(self, appearance: Appearance) -> None:
        key = next((key for key, dye in CLOTHS.items() if dye == appearance.cloth), _MIXED)
        if key == _MIXED:
            self._mixed = appearance.cloth
            name = translate("Appearance", "Your colour")
            self._offer(key, name, self._patch(QColor(self._mixed)))
        if (photo := kept_photo("felt")) != self._photo:
            self._photo = photo
            image = photo and self._patch(photo.covering(self._pixels))
            self._offer(PHOTO, translate("Appearance", "Your photo"), image)
        self._buttons[PHOTO if appearance.felt_photo else key].setChecked(True)

    def _patch(self, fill: QColor | QImage) -> QImage:
        image = clear_image(self._pixels)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QBrush(fill))
            painter.drawRoundedRect(image.rect(), image.width() / 8, image.width() / 8)
        return image
