"""The list of card sets to choose from. The worker checks each one and draws its picture."""

import html
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, QRectF, QSignalBlocker, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QIcon, QImage, QPainter, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from cardtable.art.card_renderer import card_renderer
from cardtable.art.deck import blank_image, clear_image, own_image
from cardtable.art.look import faded, halo
from cardtable.art.sets import tasks
from cardtable.art.sets.worker import card_set_worker
from cardtable.formats.card_sets import CardSet, Unusable, described, installed_sets, sets_at
from cardtable.ui.appearance.preferences import appearance_of
from cardtable.ui.dialogs.messages import warn
from cardtable.ui.settings import Preferences, Settings
from cardtable.ui.widgets.theme import colour
from cardtable.wording.appearance import form_names, refusal_text
from cardtable.wording.language import LOCALES, spoken, translate

_CARD = QSize(50, 70)
_STEP = 24
_TILE_WIDTH = 126
_PICTURE = QSize(_CARD.width() + 2 * _STEP + 4, _CARD.height() + 4)  # with room for shadows
_FORMS_AFTER = 60  # milliseconds, so that the dialog shows first
_KEY = Qt.ItemDataRole.UserRole


class CardSetList(QListWidget):
    noted = Signal(str)

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.setObjectName("card-sets")
        self.setAccessibleName(translate("Appearance", "Cards"))
        self.setIconSize(_PICTURE)
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setWordWrap(False)
        self._tile = QSize(_TILE_WIDTH, _CARD.height() + 2 * self.fontMetrics().lineSpacing() + 20)
        self.setGridSize(self._tile)
        self.setFixedWidth(3 * _TILE_WIDTH + 26)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setStyleSheet(
            f"QListWidget {{ border: 1px solid {colour('line').name()}; border-radius: 7px;"
            f" outline: none; padding: 3px; background: {colour('field').name()} }}"
            "QListWidget::item { padding: 3px 0; border: 2px solid transparent;"
            " border-radius: 6px }"
            f"QListWidget:focus {{ border-color: {colour('accent').name()} }}"
            f"QListWidget::item:selected {{ background: {colour('chosen').name()};"
            f" color: {colour('text').name()}; border-color: {colour('accent').name()} }}"
        )
        self._settings = settings
        self._items: dict[str, QListWidgetItem] = {}
        self._left_out: dict[str, str] = {}  # and why
        self._unchecked: set[str] = set()
        self._wanted = settings.now.card_set  # which may wait for its check, or have failed it
        for form, (name, colours) in form_names().items():
            self._add(form, name, colours)
        QTimer.singleShot(_FORMS_AFTER, self, self._draw_forms)
        installed = installed_sets()
        added = map(Path, (*settings.now.added_sets, settings.now.card_set))
        for path in added:
            if path.is_absolute() and path not in installed:
                self._offer(_described(path))
        for found in sorted(map(_described, installed), key=lambda found: found.name.lower()):
            self._offer(found)
        self.show_chosen()
        self.currentItemChanged.connect(self._moved_to)
        card_renderer().failed.connect(self._failed)

    @property
    def can_remove(self) -> bool:
        return self._wanted in self._settings.now.added_sets

    def show_chosen(self) -> None:
        self._wanted = self._settings.now.card_set
        with QSignalBlocker(self):
            self.setCurrentItem(self._items.get(self._wanted, self._items[""]))

    def add(self, path: Path) -> None:
        """Add one set and choose it, or add a folder of sets."""
        first, *others = paths = sets_at(path)
        found = _described(first)

        def fit(_: object) -> None:
            new = [each for each in paths if str(each) not in self._items]
            self._settings.change(added_sets=(*self._settings.now.added_sets, *map(str, new)))
            for each in reversed(new):
                self._offer(_described(each), len(form_names()))
            if str(first) in self._left_out:  # it has been mended since
                self._check(found, urgent=True)
            self.noted.emit("")
            self.setCurrentItem(self._items[str(first)])

        def unfit(why: Unusable) -> None:
            self.noted.emit("")
            warn(self, refusal_text(found.name, why))

        if others:
            fit(None)
        else:
            self.noted.emit(translate("Appearance", "Reading {name}…").format(name=found.name))
            task = partial(tasks.sample, first, self._room)
            card_set_worker().ask(task, fit, unfit, urgent=True, owner=self)

    def remove(self) -> None:
        """Take the chosen set off the list. Its files stay."""
        key, now = self._wanted, self._settings.now
        with QSignalBlocker(self):
            self.takeItem(self.row(self._items.pop(key)))
        self._wanted = "" if key == now.card_set else now.card_set
        self._settings.change(
            added_sets=tuple(each for each in now.added_sets if each != key), card_set=self._wanted
        )
        self.show_chosen()
        self.noted.emit("")

    @property
    def _room(self) -> QSize:
        return _CARD * self.devicePixelRatioF()

    def _add(self, key: str, name: str, source: str, row: int | None = None) -> QListWidgetItem:
        item = self._items[key] = QListWidgetItem(self._icon([]), f"{name}\n{source}")
        item.setData(_KEY, key)
        item.setSizeHint(self._tile)
        item.setToolTip(f"<p>{html.escape(name)}</p>")
        self.insertItem(self.count() if row is None else row, item)
        return item

    def _draw_forms(self) -> None:
        for form in form_names():
            appearance = appearance_of(Preferences(card_set=form))
            cards = [own_image(face, self._room, appearance) for face in tasks.SAMPLE]
            self._items[form].setIcon(self._icon(cards))

    def _offer(self, found: CardSet, row: int | None = None) -> None:
        if str(found.path) not in self._items:
            self._add(str(found.path), found.name, _source(found), row)
            self._check(found, urgent=row is not None or str(found.path) == self._wanted)

    def _check(self, found: CardSet, urgent: bool) -> None:
        key = str(found.path)

        def judged(verdict: list[tasks.Pixels] | Unusable) -> None:
            self._unchecked.discard(key)
            self._left_out.pop(key, None)
            if (item := self._items.get(key)) is None:
                return
            if isinstance(verdict, Unusable):
                self._left_out[key] = refusal_text(found.name, verdict)
                item.setText(f"{found.name}\n" + translate("Appearance", "Left out: see why"))
                item.setForeground(colour("quiet"))
                item.setIcon(self._icon([self._faded_card()] * len(tasks.SAMPLE)))
            else:
                item.setText(f"{found.name}\n{_source(found)}")
                item.setData(Qt.ItemDataRole.ForegroundRole, None)
                item.setIcon(self._icon([pixels.image() for pixels in verdict]))
            if key == self._wanted:
                self._apply_wanted()

        self._unchecked.add(key)
        task = partial(tasks.sample, found.path, self._room)
        card_set_worker().ask(task, judged, judged, urgent=urgent, owner=self)

    def _failed(self, path: Path, why: Unusable) -> None:
        """Show that a set failed in play, on a card that its check did not draw."""
        self.show_chosen()
        self.noted.emit(refusal_text(_described(path).name, why))

    def _moved_to(self, item: QListWidgetItem | None) -> None:
        if item is not None:
            self._wanted = item.data(_KEY)
            if self._wanted in self._unchecked:
                self._check(_described(Path(self._wanted)), urgent=True)
            self._apply_wanted()

    def _apply_wanted(self) -> None:
        key = self._wanted
        if key not in self._unchecked and key not in self._left_out:
            self._settings.change(card_set=key)
        self.noted.emit(self._left_out.get(key, ""))

    def _faded_card(self) -> QImage:
        image = blank_image(self._room)
        with QPainter(image) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
            painter.fillRect(image.rect(), faded(colour("hover"), 200))
        return image

    def _icon(self, cards: Sequence[QImage]) -> QIcon:
        ratio = self.devicePixelRatioF()
        image = clear_image(_PICTURE * ratio)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, card in enumerate(cards):
                spare = (self._room - card.size()) / 2
                corner = QPoint(place * _STEP + 2, 2) * ratio + QPoint(*spare.toTuple())
                halo(painter, QRectF(corner, card.size()), 4 * ratio, 2 * ratio, faded("black", 12))
                painter.drawImage(corner, card)
        image.setDevicePixelRatio(ratio)
        icon, pixmap = QIcon(), QPixmap.fromImage(image)
        for mode in (QIcon.Mode.Normal, QIcon.Mode.Selected):  # or Qt would tint the chosen one
            icon.addPixmap(pixmap, mode)
        return icon


def _source(found: CardSet) -> str:
    return found.kind.value or translate("Appearance", "Folder of pictures")


def _described(path: Path) -> CardSet:
    return described(path, LOCALES[spoken()])
