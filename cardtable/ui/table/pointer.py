"""Pointing at, clicking and dragging sprites."""

from PySide6.QtCore import QObject, QPointF, Signal
from PySide6.QtGui import QGuiApplication

from cardtable.layout.geometry import Point
from cardtable.ui.table.stage import Actor, Stage
from cardtable.ui.table.tableau import Key

_LIFT = 0.07  # of the sprite's height


class Pointer(QObject):
    clicked = Signal(object)  # the sprite's key, or None for bare felt
    dragged = Signal(object, object)  # the key, and the point where the sprite's centre is
    dropped = Signal(object, object)

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.is_dragging = False
        self._stage = stage
        self._lifted: tuple[Actor, QPointF] | None = None
        self._press: QPointF | None = None
        self._pressed: Actor | None = None
        self._grip = QPointF()

    def hover(self, place: QPointF | None) -> Key | None:
        """Lift what can be used at `place`, and return its key."""
        actor = None if place is None else self._usable_at(place)
        if self._lifted is not None and self._lifted[0] is not actor:
            self._lifted[0].item.setOffset(self._lifted[1])
            self._lifted = None
        if actor is not None and self._lifted is None:
            rest = actor.item.offset()
            self._lifted = actor, rest
            actor.item.setOffset(rest - QPointF(0, round(actor.look.size().height * _LIFT)))
        return actor.sprite.key if actor else None

    def press(self, place: QPointF) -> None:
        self._press, self._pressed = place, self._usable_at(place)
        if self._pressed is not None:
            self._grip = self._pressed.item.pos() - place

    def move(self, place: QPointF) -> None:
        actor = self._still_pressed()
        if self._press is None or actor is None or not actor.sprite.draggable:
            return
        if not self.is_dragging:
            if (
                place - self._press
            ).manhattanLength() < QGuiApplication.styleHints().startDragDistance():
                return
            self.is_dragging = True
            self.hover(None)
            self._stage.hold(actor.sprite.key)
        centre = place + self._grip
        actor.item.setPos(centre)
        self.dragged.emit(actor.sprite.key, Point(centre.x(), centre.y()))

    def release(self, place: QPointF) -> None:
        actor, was_pressed, was_dragging = (
            self._still_pressed(),
            self._press is not None,
            self.is_dragging,
        )
        self.let_go()
        if actor is not None and was_dragging:
            centre = place + self._grip
            self.dropped.emit(actor.sprite.key, Point(centre.x(), centre.y()))
        elif was_pressed and actor is self._usable_at(place):
            self.clicked.emit(actor.sprite.key if actor else None)

    def let_go(self) -> None:
        self._press, self._pressed, self.is_dragging = None, None, False
        self._stage.hold(None)

    def _still_pressed(self) -> Actor | None:
        actor = self._pressed
        return actor if actor and self._stage.actors.get(actor.sprite.key) is actor else None

    def _usable_at(self, place: QPointF) -> Actor | None:
        # By resting places, so that a card does not flicker by lifting out from under the pointer.
        x, y = place.x(), place.y()
        for actor in reversed(self._stage.actors.values()):
            sprite = actor.sprite
            if sprite.usable:
                width, height = sprite.look.size()
                if abs(x - sprite.centre.x) <= width / 2 and abs(y - sprite.centre.y) <= height / 2:
                    return actor
        return None
