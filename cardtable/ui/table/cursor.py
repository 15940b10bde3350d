"""The keyboard's place on the felt. It stays out of sight, and costs nothing, until it is used."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from cardtable.presenters.outline import Outline, Stop
from cardtable.presenters.tableau import Key
from cardtable.ui.table.mouse import MouseInput

_SIDEWAYS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_UPRIGHT: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_USING = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


class KeyboardCursor(QObject):
    """Moves among the sprites. Enter counts as a click on one, and Escape on the bare felt."""

    moved = Signal()  # or it has come into sight, or gone
    nudged = Signal(object, object)  # a card's key, and that of the card whose place it wants

    def __init__(self, mouse: MouseInput, outline: Callable[[], Outline]) -> None:
        super().__init__(mouse)
        self.stop: Stop | None = None  # None too while the table is bare
        self.is_shown = False
        self._mouse_input, self._outline = mouse, outline
        self._last: tuple[Stop, Key] | None = None
        self._has_used = False

    @property
    def usable(self) -> Key | None:
        """The key of the sprite that Enter would use, if any."""
        if self.stop is None or self.stop not in self._outline():
            return None
        sprite = self._outline().sprite(self.stop)
        return sprite.key if sprite.usable else None

    def answers(self, event: QKeyEvent) -> bool:
        """Whether the cursor takes this key. It takes Space only on something usable."""
        key = event.key()
        held = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        if held:
            return held == Qt.KeyboardModifier.ShiftModifier and key in _SIDEWAYS
        if key == Qt.Key.Key_Space:
            return self.usable is not None
        return key in (*_SIDEWAYS, *_UPRIGHT, *_USING, Qt.Key.Key_Escape)

    def press(self, event: QKeyEvent) -> None:
        key, stop = event.key(), self.stop
        if key == Qt.Key.Key_Escape:
            self._mouse_input.clicked.emit(None)
        elif stop is None:
            self.show()
        elif key in _USING:
            if not event.isAutoRepeat():
                self.use()
        elif key in _UPRIGHT:
            self.go_to(self._outline().below(stop, _UPRIGHT[key]))
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._nudge(stop, stop._replace(place=stop.place + _SIDEWAYS[key]))
        else:
            self.go_to(self._outline().beside(stop, _SIDEWAYS[key]))

    def use(self) -> None:
        if (key := self.usable) is not None:
            self._has_used = True
            self._mouse_input.clicked.emit(key)

    def go_to(self, stop: Stop | None) -> None:
        if stop is not None:
            self.is_shown = True
            self._last = stop, self._outline().sprite(stop).key
        if stop != self.stop:
            self.stop = stop
            self.moved.emit()

    def show(self) -> None:
        """Show the cursor where it last was, or as near to that as the table now allows."""
        outline, stop = self._outline(), self._remembered()
        if stop is None:
            cards = (each for each in outline if each.place and outline.sprite(each).usable)
            stop = next(cards, next(iter(outline), None))
        elif self._has_used and not outline.sprite(stop).usable:
            # On to what can be used: with two people at the table, that changes sides.
            usable = [each for each in outline if outline.sprite(each).usable]
            stop = [*(each for each in usable if each.group == stop.group), *usable, stop][0]
        self.is_shown, self._has_used = True, False
        self.go_to(stop)

    def hide(self) -> None:
        self.is_shown = False
        self.go_to(None)

    def _remembered(self) -> Stop | None:
        outline = self._outline()
        if self._last is None or Stop(self._last[0].group) not in outline:
            return None
        (group, place), key = self._last
        stops = [Stop(group, place) for place in range(outline.card_count(group) + 1)]
        # Only a card that it has just used is followed: its place must give nothing away.
        followed = (stop for stop in stops if self._has_used and outline.sprite(stop).key == key)
        return next(followed, stops[min(place, len(stops) - 1)])

    def _nudge(self, start: Stop, end: Stop) -> None:
        outline = self._outline()
        if end.place and end in outline and outline.sprite(start).draggable:
            self._has_used = True
            self.nudged.emit(outline.sprite(start).key, outline.sprite(end).key)
