"""Turns mouse events into hovers, clicks, drags and drops of sprites."""

import time

from PySide6.QtCore import QObject, QPoint, QPointF, Signal
from PySide6.QtGui import QGuiApplication, QMouseEvent

from cardtable.layout.geometry import Point
from cardtable.presenters.tableau import Key
from cardtable.ui.table.scene import SpriteItem, TableScene

_LIFT = 0.07  # of the sprite's height


class MouseInput(QObject):
    clicked = Signal(object)  # the sprite's key, or None for bare felt
    missed = Signal(object)  # after `clicked(None)`: the key of an unusable sprite that was there
    dragged = Signal(object, object)  # the key, and the point where the sprite's centre is
    dropped = Signal(object, object)
    swept = Signal(object, object)  # the keys where a sweep began, and where it now is

    def __init__(self, table_scene: TableScene) -> None:
        super().__init__(table_scene)
        self.is_dragging = False
        self.pointer = Point(0, 0)  # during a drag, and at its drop
        self.sweeps_begun = 0
        self._swept_to: SpriteItem | None = None
        self._table_scene = table_scene
        self._lifted: tuple[SpriteItem, QPointF] | None = None
        self._press: QPointF | None = None
        self._pressed: SpriteItem | None = None
        self._grip = QPointF()

    def hover(self, place: QPointF | None) -> Key | None:
        """Lift what can be used at `place`, and return its key."""
        placed = None if place is None else self._sprite_at(place)
        if self._lifted is not None and self._lifted[0] is not placed:
            self._lifted[0].item.setOffset(self._lifted[1])
            self._lifted = None
        if placed is not None and placed.sprite.lifts and self._lifted is None:
            rest = placed.item.offset()
            self._lifted = placed, rest
            placed.item.setOffset(rest - QPointF(0, round(placed.look.size().height * _LIFT)))
        return placed.sprite.key if placed else None

    def press(self, place: QPointF) -> None:
        self._press, self._pressed = place, self._sprite_at(place)
        if self._pressed is not None:
            self._grip = self._pressed.item.pos() - place

    def move(self, place: QPointF) -> None:
        placed = self._still_pressed()
        if self._press is not None and placed is not None and placed.sprite.sweeps:
            along_its_row = QPointF(place.x(), placed.sprite.centre.y)
            self._sweep(placed, place if placed.sprite.is_in_a_column else along_its_row)
        if self._press is None or placed is None or not placed.sprite.draggable:
            return
        if not self.is_dragging:
            if (
                place - self._press
            ).manhattanLength() < QGuiApplication.styleHints().startDragDistance():
                return
            self.is_dragging = True
            self.hover(None)
            self._table_scene.hold(placed.sprite.key)
        centre, self.pointer = place + self._grip, Point(place.x(), place.y())
        placed.item.setPos(centre)
        self.dragged.emit(placed.sprite.key, Point(centre.x(), centre.y()))

    def release(self, place: QPointF) -> None:
        placed = self._still_pressed()
        was_pressed = self._press is not None and self._swept_to is None
        was_dragging = self.is_dragging
        self.let_go()
        if placed is not None and was_dragging:
            centre, self.pointer = place + self._grip, Point(place.x(), place.y())
            self.dropped.emit(placed.sprite.key, Point(centre.x(), centre.y()))
        elif was_pressed and placed is self._sprite_at(place):
            other = None if placed else self._sprite_at(place, must_be_usable=False)
            self.clicked.emit(placed.sprite.key if placed else None)
            if other:
                self.missed.emit(other.sprite.key)

    def let_go(self) -> None:
        self._press, self._pressed, self.is_dragging = None, None, False
        self._swept_to = None
        self._table_scene.hold(None)

    def _sweep(self, first: SpriteItem, place: QPointF) -> None:
        last = self._sprite_at(place)
        if last is not None and last.sprite.sweeps and last is not (self._swept_to or first):
            if self._swept_to is None:
                self.sweeps_begun += 1
            self._swept_to = last
            self.swept.emit(first.sprite.key, last.sprite.key)

    def _still_pressed(self) -> SpriteItem | None:
        placed = self._pressed
        return (
            placed
            if placed and self._table_scene.sprite_items.get(placed.sprite.key) is placed
            else None
        )

    def _sprite_at(self, place: QPointF, *, must_be_usable: bool = True) -> SpriteItem | None:
        # By resting places, so that a card does not flicker by lifting out from under the pointer.
        x, y = place.x(), place.y()
        for placed in reversed(self._table_scene.sprite_items.values()):
            sprite = placed.sprite
            if sprite.usable or not must_be_usable:
                width, height = sprite.look.size()
                if abs(x - sprite.centre.x) <= width / 2 and abs(y - sprite.centre.y) <= height / 2:
                    return placed
        return None


class ClickGuard:
    """Tells a new click from the rest of a double or triple click.

    One serves the whole table, since a click can put another button under the pointer.
    """

    def __init__(self) -> None:
        self._time = 0.0
        self._place = QPointF()
        self._count = 0
        self._repeatable = False
        self.needs_a_pause = False  # then no run of quick clicks counts twice, however long

    def follow(self, other: "ClickGuard") -> None:
        """Take up the last click on another table, which has brought this one under the pointer."""
        self._time, self._place, self._count = other._time, other._place, other._count

    def note_click(self, place: QPoint) -> None:
        """Take up a click just made at this place on the screen, on something over the table."""
        self._time, self._place, self._count = time.monotonic(), QPointF(place), 1
        self._repeatable = False

    def admits(self, event: QMouseEvent, *, repeatable: bool = False) -> bool:
        """Whether this press may act. Quick clicks all count only on `repeatable` controls."""
        now, place, hints = time.monotonic(), event.globalPosition(), QGuiApplication.styleHints()
        # A third click belongs to the first two only if it comes hard on their heels: steady
        # clicking, as in a long game, must not be taken for one triple click after another.
        limit = hints.mouseDoubleClickInterval() * (
            1 if self._count == 1 or self.needs_a_pause else 0.7
        )
        quick = (now - self._time) * 1000 < limit
        near = (place - self._place).manhattanLength() <= hints.startDragDistance()
        self._time, self._place = now, place
        is_same = self._count < 3 or self.needs_a_pause
        if quick and near and is_same and not (repeatable and self._repeatable):
            self._count += 1
            return False
        self._count, self._repeatable = 1, repeatable
        return True
