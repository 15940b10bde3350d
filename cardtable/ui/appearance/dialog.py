"""The Appearance dialog. Each choice takes effect at once, in its preview and on the table."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QColor, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import (
    QColorDialog,
    QFileDialog,
    QGridLayout,
    QMenu,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from cardtable.art.appearance import current_appearance
from cardtable.art.cards import CardLook
from cardtable.art.felt import RAIL
from cardtable.art.labels import Plate
from cardtable.art.sets.worker import card_set_worker
from cardtable.engine.cards import Card
from cardtable.layout.geometry import CARD_ASPECT, Point, Size
from cardtable.presenters.tableau import Frame, Key, Sprite, Tableau, backs, pile
from cardtable.ui.appearance.card_set_list import CardSetList
from cardtable.ui.appearance.photos import PhotoChooser, is_photo
from cardtable.ui.appearance.preferences import speed_names
from cardtable.ui.appearance.swatches import Backs, Cloths
from cardtable.ui.dialogs.dialog import Button, Dialog
from cardtable.ui.dialogs.files import file_dialog
from cardtable.ui.settings import Settings, Speed
from cardtable.ui.table.felt import Felt
from cardtable.ui.table.mouse import ClickGuard
from cardtable.ui.widgets.buttons import check_box, push_button
from cardtable.ui.widgets.controls import Choice, column, label, row
from cardtable.wording.cards import card_count, seat_name
from cardtable.wording.language import translate

_HAND = tuple(Card(*code) for code in ("AS", "JS", "QH", "7H", "TC", "4C", "9D", "KD"))


class AppearanceDialog(Dialog):
    def __init__(self, window: QWidget, settings: Settings) -> None:
        super().__init__(
            window, translate("Appearance", "Appearance"), Button.RestoreDefaults | Button.Close
        )
        self.buttons.button(Button.RestoreDefaults).clicked.connect(self._restore)
        self.buttons.button(Button.RestoreDefaults).setAutoDefault(False)
        self.buttons.button(Button.Close).setDefault(True)
        self.setAcceptDrops(True)
        self._settings = settings
        self._photos = PhotoChooser(self, settings)
        self._sets = CardSetList(settings)
        self._note = label("", wrap=True, name="note")
        self._note.setMinimumHeight(2 * self.fontMetrics().lineSpacing())

        layout = QGridLayout(self)
        layout.setSpacing(12)
        layout.addLayout(self._left_side(), 0, 0)
        layout.addLayout(self._right_side(), 0, 1)
        layout.addWidget(self.buttons, 1, 0, 1, 2)
        layout.setColumnStretch(1, 1)
        self.resize(QSize(1010, 570).boundedTo(self.screen().availableSize()))

        self._sets.noted.connect(self._show_note)
        self._photos.noted.connect(self._show_note)
        settings.changed.connect(self._refresh)
        self._show_note("")
        self._sets.setFocus()
        QTimer.singleShot(0, self, self._deal)

    def take(self, path: Path) -> None:
        if is_photo(path):
            self._photos.ask_what_for(path)
        else:
            self._sets.add(path)

    def done(self, result: int) -> None:
        for owner in (self, self._sets, self._backs):
            card_set_worker().cancel(owner)
        self._settings.changed.disconnect(self._refresh)
        super().done(result)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        file = next(url for url in event.mimeData().urls() if url.isLocalFile()).toLocalFile()
        QTimer.singleShot(0, self, lambda: self.take(Path(file)))

    def _left_side(self) -> QVBoxLayout:
        add = QPushButton(translate("Appearance", "&Add a Set"), autoDefault=False)
        add.setObjectName("add-set")
        ways = QMenu(add)
        ways.addAction(translate("Appearance", "From a &Folder…"), partial(self._browse, True))
        ways.addAction(translate("Appearance", "From an &SVG File…"), partial(self._browse, False))
        add.setMenu(ways)
        add.setStyleSheet("::menu-indicator { subcontrol-position: right center; right: 6px }")
        self._remove = push_button(
            "remove-set", translate("Appearance", "&Remove"), self._sets.remove
        )
        self._remove.setToolTip(
            translate("Appearance", "Takes a set that you added off this list. Its files stay.")
        )
        heading = label(translate("Appearance", "Cards"), "heading")
        return column(heading, self._sets, row(add, self._remove, None, spacing=6), spacing=6)

    def _right_side(self) -> QVBoxLayout:
        change = self._settings.change
        self._preview = Felt(ClickGuard())
        self._preview.setAccessibleName(translate("Appearance", "Preview"))
        self._preview.setMinimumHeight(170)
        rail = QWidget()
        rail.setObjectName("sample")
        rail.setStyleSheet(f"#sample {{ background: {RAIL.name()}; border-radius: 18px }}")
        QVBoxLayout(rail).addWidget(self._preview)
        self._leftward = check_box(
            "leftward", translate("Appearance", "Fan this set the other &way")
        )
        self._leftward.setToolTip(
            translate("Appearance", "For cards that have their index at the top right")
        )
        self._leftward.clicked.connect(self._fan)
        self._backs = Backs(lambda key: change(card_back=key))
        back_photo = self._photo_button("card_back", translate("Appearance", "&Photo…"))
        self._cloths = Cloths(lambda key: change(felt=key))
        mix = push_button("mix-colour", translate("Appearance", "C&olour…"), self._mix)
        felt_photo = self._photo_button("felt", translate("Appearance", "P&hoto…"))
        self._speed = Choice(
            "motion", translate("Appearance", "Motion"), speed_names(), self._set_speed
        )
        self._speed.setMinimumWidth(130)

        grid = QGridLayout()
        grid.setSpacing(8)
        rows = {
            translate("Appearance", "Back"): row(self._backs, None, back_photo),
            translate("Appearance", "Felt"): row(self._cloths, None, mix, felt_photo, spacing=6),
            translate("Appearance", "Motion"): row(self._speed, None, self._leftward),
        }
        for place, (title, controls) in enumerate(rows.items()):
            grid.addWidget(label(title, "heading"), place, 0)
            grid.addLayout(controls, place, 1)
        side = column(rail, self._note, grid, spacing=6)
        side.setStretch(0, 1)
        return side

    def _photo_button(self, preference: str, text: str) -> QPushButton:
        return push_button(f"browse-{preference}", text, lambda: self._photos.browse(preference))

    def _show_note(self, note: str) -> None:
        hint = translate(
            "Appearance",
            "You can drop a photo here, or a card set: KDE, Aisleriot, PySolFC or a folder of "
            "pictures.",
        )
        self._note.setText(note or hint)
        self._note.setStyleSheet("color: palette(text); font-weight: bold" if note else "")
        self._refresh()

    def _refresh(self) -> None:
        now = self._settings.now
        self._backs.show_appearance(current_appearance().appearance)
        self._cloths.show_appearance(current_appearance().appearance)
        self._speed.show_value(now.speed)
        self._leftward.setChecked(now.card_set in now.leftward_sets)
        self._remove.setEnabled(self._sets.can_remove)

    def _deal(self) -> None:
        self._preview.playback.slowness = self._settings.now.speed.slowness
        self._preview.play(sample_deal())

    def _set_speed(self, speed: Speed) -> None:
        self._settings.change(speed=speed)
        self._deal()

    def _fan(self, leftward: bool) -> None:
        now = self._settings.now
        others = tuple(key for key in now.leftward_sets if key != now.card_set)
        self._settings.change(leftward_sets=(*others, now.card_set) if leftward else others)

    def _restore(self) -> None:
        self._settings.change(card_set="", card_back="", felt="", speed=Speed.NORMAL)
        self._fan(leftward=False)
        self._sets.show_chosen()
        self._show_note("")

    def _mix(self) -> None:
        def chosen(colour: QColor) -> None:
            self._settings.change(felt=colour.name())
            darkened = translate(
                "Appearance", "The colour has been darkened, so that the print on it can be read."
            )
            self._show_note(
                "" if current_appearance().appearance.cloth == colour.name() else darkened
            )

        mixer = QColorDialog(QColor(current_appearance().appearance.cloth), self)
        mixer.colorSelected.connect(chosen)
        mixer.finished.connect(mixer.deleteLater)
        mixer.open()

    def _browse(self, is_folder: bool) -> None:
        def chosen(files: list[str]) -> None:
            # The longest, since typing a name also selects each folder whose name it begins with.
            path = Path(max(files, key=len))
            self._settings.remember_folder(path.parent, "card_set_folder")
            self._sets.add(path)

        folder = self._settings.last_folder("card_set_folder") or Path.home()
        chooser = file_dialog(self, translate("Appearance", "Choose a Card Set"), folder=folder)
        if is_folder:
            chooser.setFileMode(QFileDialog.FileMode.Directory)
        else:
            chooser.setNameFilter("SVG (*.svg *.svgz)")
        chooser.filesSelected.connect(chosen)
        chooser.open()


@dataclass(frozen=True, slots=True)
class _Sample:
    """The hand that the preview deals."""

    dealt: bool

    def __call__(self, size: Size) -> Tableau:
        card = int(min((size.height - 64) / CARD_ASPECT, size.width / 4.9))
        level = size.height / 2 - 14
        pack = Point(size.width * 0.06 + card / 2, level)
        sprites = pile("pack", backs(5), card, pack)
        left, right = pack.x + card * 1.3, size.width * 0.95 - card / 2
        first, last = (right, left) if current_appearance().fans_leftward else (left, right)
        for place, face in enumerate(_HAND if self.dealt else ()):
            share = place / (len(_HAND) - 1)
            centre = Point(first + (last - first) * share, level)
            sprites.append(Sprite(Key("card", place), CardLook(face, card), centre, pack, share))
        plate = Plate(seat_name(0), 24, card_count(len(_HAND)))
        below = Point((left + right) / 2, level + card * CARD_ASPECT / 2 + 22)
        return Tableau([*sprites, Sprite(Key("plate"), plate, below)])


def sample_deal() -> list[Frame]:
    return [Frame(_Sample(dealt=False), flight=0), Frame(_Sample(dealt=True), stagger=450)]
