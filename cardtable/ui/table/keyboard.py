"""Key and focus events on the felt: they show its cursor, move its ring and tell screen readers."""

from PySide6.QtCore import QMargins, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QRegion

from cardtable.art.labels import Plate
from cardtable.layout.geometry import clamp
from cardtable.ui.table.accessible import AccessibleFelt
from cardtable.ui.table.cursor import KeyboardCursor
from cardtable.ui.table.view import TableauView
from cardtable.ui.widgets.announcer import announcer
from cardtable.ui.widgets.focus import FOCUS_KEYS, FocusRing, note_keyboard, uses_keyboard
from cardtable.wording.language import translate

_TABBED = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
_PAGES: dict[int, int] = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}
_CLEARANCE = 24  # pixels between the cursor and the edge of a felt that scrolls


class KeyboardInput(QObject):
    def __init__(self, felt: TableauView, keys: KeyboardCursor) -> None:
        super().__init__(felt)
        self._felt, self._keys = felt, keys
        self._accessible = AccessibleFelt(felt, keys)
        self._ring = FocusRing(felt)
        self._resumes = False
        # Later, so that a screen reader hears of the card after it has heard of the felt.
        self._resume = QTimer(self, singleShot=True)
        self._resume.timeout.connect(self._show_again)
        felt.setAccessibleName(translate("Keys", "Table"))
        felt.setAccessibleDescription(
            translate("Keys", "The arrow keys move among the cards, and Enter uses one.")
        )
        keys.moved.connect(self._moved)
        felt.sprites_moved.connect(self.place_ring)

    def claims(self, event: QKeyEvent) -> bool:
        """Whether this key is the felt's, and not a shortcut's."""
        if event.key() in FOCUS_KEYS:
            note_keyboard(self._felt, True)
        # In a dialog, Escape must go on to close it.
        closes = event.key() == Qt.Key.Key_Escape and self._felt.window().parentWidget()
        return not closes and self._keys.answers(event)

    def press(self, event: QKeyEvent) -> None:
        felt, bar = self._felt, self._felt.verticalScrollBar()
        if event.key() in _PAGES:
            felt.scroll_to(bar.value() + bar.pageStep() * _PAGES[event.key()])
        elif self.claims(event):
            note_keyboard(felt, True)
            announcer().expect()
            felt.playback.finish()
            self._keys.press(event)
        else:
            event.ignore()

    def focus_came(self, reason: Qt.FocusReason) -> None:
        handed_back = reason == Qt.FocusReason.OtherFocusReason and uses_keyboard(self._felt)
        self._resumes |= reason in _TABBED or handed_back
        if self._resumes:
            self._resume.start()

    def focus_went(self) -> None:
        self._resumes = self._keys.is_shown
        self._keys.hide()

    def yield_to_mouse(self) -> None:
        note_keyboard(self._felt, False)
        self._resumes = False
        self._keys.hide()

    def settle(self) -> None:
        # The names first: a screen reader says the one that it remembers for the cursor's place.
        self._accessible.follow_table()
        if self._keys.is_shown:
            self._keys.show()
        self.place_ring()

    def place_ring(self) -> None:
        felt, stop = self._felt, self._keys.stop
        if stop is None or felt.table_scene.is_moving or stop not in felt.outline():
            self._ring.hide()
            return
        box = felt.box_of(stop) + QMargins(*[FocusRing.WIDTH - 1] * 4)
        is_round = isinstance(felt.outline().sprite(stop).look, Plate)
        self._ring.surround(box, box.height() / 2 if is_round else 10)
        # A total on a hand, or a tag on a tile, must not be struck through.
        visible, scrolled = QRegion(box), felt.verticalScrollBar().value()
        for plate in felt.outline().plates_over(stop):
            visible -= QRegion(plate.translated(0, -scrolled).toRect())
        self._ring.setMask(visible.translated(-box.topLeft()))

    def _show_again(self) -> None:
        if self._felt.hasFocus() and self._resumes:
            self._keys.show()

    def _moved(self) -> None:
        felt = self._felt
        if self._keys.stop is not None:
            box, top = felt.outline().box(self._keys.stop), felt.verticalScrollBar().value()
            lowest = box.bottom() + _CLEARANCE - felt.height()
            felt.scroll_to(clamp(top, lowest, box.top() - _CLEARANCE))
            self._accessible.follow_cursor()
        self.place_ring()
