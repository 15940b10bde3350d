"""The scene's items, and their motion from one tableau to the next.

Items are stock pixmap items moved by one timer: no Python runs while Qt paints.
"""

import html
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QElapsedTimer, QObject, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from cardtable.art.cards import CardLook
from cardtable.art.easel import easel
from cardtable.art.look import Look
from cardtable.layout.geometry import Point
from cardtable.ui.table.flight import Flight, dress
from cardtable.ui.table.tableau import Key, Sprite, Tableau

_TICK = 15  # milliseconds
_CROWD = 110  # cards turning at once, above which drawing each one narrowed would drop frames
_THRONG = 300  # sprites
_STAGING_A_THRONG = 0.02  # seconds
_IN_HAND = 1e6  # above every sprite


class Motion(NamedTuple):
    """How to get to a tableau, in milliseconds; the default is at once."""

    flight: float = 0
    stagger: float = 0
    rewind: bool = False
    draft: bool = False  # stretch the cards' pixmaps instead of drawing them again


@dataclass(slots=True)
class Actor:
    item: QGraphicsPixmapItem
    sprite: Sprite
    look: Look  # the one that the item wears, or is about to


class Stage(QObject):
    landed = Signal()

    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene)
        self.actors: dict[Key, Actor] = {}  # bottom first
        self._scene = scene
        self._ratio = 1.0
        self._held: Key | None = None
        self._flights: list[Flight] = []
        self._leaving: list[QGraphicsPixmapItem] = []
        self._duration = 0.0
        self._clock = QElapsedTimer()
        self._timer = QTimer(self, interval=_TICK, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._advance)
        easel().sharpened.connect(self._sharpen)
        easel().polled.connect(self._list_pictures)

    @property
    def is_moving(self) -> bool:
        return self._timer.isActive()

    def show(self, tableau: Tableau, motion: Motion, window: QRectF, ratio: float) -> None:
        """Only sprites that start or end level with `window` get items."""
        self._stop(Flight.settle)
        redraw, self._ratio = ratio != self._ratio, ratio
        if len(tableau.sprites) > _THRONG:
            easel().charge(_STAGING_A_THRONG)
        pixmap_of = cache(lambda look: easel().picture(look, ratio))
        top, bottom, seen = window.top(), window.bottom(), bool(motion.flight)
        former, self.actors = self.actors, {}
        for level, sprite in enumerate(tableau.sprites):
            actor = former.pop(sprite.key, None)
            x, y = sprite.centre
            if not top <= y <= bottom and not (actor and top <= actor.item.y() <= bottom):
                if actor is not None:
                    self._scene.removeItem(actor.item)
                continue
            if actor is not None and redraw:
                dress(actor.item, pixmap_of(actor.look))
            end = QPointF(round(x * ratio) / ratio, round(y * ratio) / ratio)  # on a device pixel
            if actor is None:
                actor, flight = self._enter(sprite, end, seen, pixmap_of)
            else:
                flight = self._change(actor, sprite, end, motion.draft, pixmap_of)
            self.actors[sprite.key] = actor
            if sprite.key != self._held:
                actor.item.setZValue(level)
            if flight is not None and seen:
                flight.delay = sprite.order * motion.stagger
                self._flights.append(flight)
            elif flight is not None:
                flight.land()
        for actor in former.values():
            if seen and window.contains(actor.item.pos()):
                way_out = tableau.exits.get(actor.sprite.key.kind)
                self._leave(actor, actor.sprite.origin if motion.rewind else way_out, pixmap_of)
            else:
                self._scene.removeItem(actor.item)
        if self._flights:
            self._take_off(motion)

    def undress(self) -> None:
        """Have the next tableau fetch every picture again."""
        self._ratio = 0

    def finish(self) -> None:
        self._stop(Flight.land)

    def hold(self, key: Key | None) -> None:
        """The pointer has this sprite: tableaux leave it where it is until it is let go."""
        self._held = key
        if key is not None:
            self.actors[key].item.setZValue(_IN_HAND)

    def _items(self) -> list[QGraphicsPixmapItem]:
        return [actor.item for actor in self.actors.values()] + self._leaving

    def _list_pictures(self, in_use: set[int]) -> None:
        in_use.update(item.pixmap().cacheKey() for item in self._items())
        in_use.update(flight.pixmap.cacheKey() for flight in self._flights if flight.pixmap)

    def _sharpen(self, pictures: dict[int, QPixmap]) -> None:
        """Swap stand-ins for their pictures, which are of the same size, and leave motion be."""
        for item in self._items():
            if pixmap := pictures.get(item.pixmap().cacheKey()):
                item.setPixmap(pixmap)
        for flight in self._flights:
            if flight.pixmap is not None:
                flight.pixmap = pictures.get(flight.pixmap.cacheKey(), flight.pixmap)

    def _enter(
        self, sprite: Sprite, end: QPointF, seen: bool, pixmap_of: Callable[[Look], QPixmap]
    ) -> tuple[Actor, Flight | None]:
        item = QGraphicsPixmapItem()
        item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self._scene.addItem(item)
        item.setPos(end)
        _set_tip(item, sprite.tip)
        look, flight = sprite.look, None
        if seen:
            item.setVisible(False)
            if sprite.origin is None:
                flight = Flight(item, end, end, opacity=(0, 1))
            else:
                flight = Flight(item, QPointF(*sprite.origin), end)
                if isinstance(look, CardLook) and look.face:
                    flight.pixmap, flight.flips = pixmap_of(look), True
                    look = CardLook(None, look.width)
        dress(item, pixmap_of(look))
        return Actor(item, sprite, sprite.look), flight

    def _change(
        self,
        actor: Actor,
        sprite: Sprite,
        end: QPointF,
        draft: bool,
        pixmap_of: Callable[[Look], QPixmap],
    ) -> Flight | None:
        item, worn, look = actor.item, actor.look, sprite.look
        if sprite.tip != actor.sprite.tip:
            _set_tip(item, sprite.tip)
        actor.sprite = sprite
        start = item.pos()
        flight = Flight(item, start, start if sprite.key == self._held else end)
        if look == worn:
            return flight if start != flight.end or item.scale() != 1 else None
        if isinstance(look, CardLook) and isinstance(worn, CardLook):
            if draft and replace(worn, width=look.width) == look:
                item.setScale(look.width / worn.width)
                item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
                item.setPos(end)
                return None
            flight.scale = item.scale() * worn.width / look.width
            flight.flips = look.face != worn.face
            if not flight.flips or flight.scale != 1:
                dress(item, pixmap_of(replace(look, face=worn.face)))
                item.setScale(flight.scale)
        actor.look, flight.pixmap = look, pixmap_of(look)
        return flight

    def _leave(self, actor: Actor, to: Point | None, pixmap_of: Callable[[Look], QPixmap]) -> None:
        item, look = actor.item, actor.look
        flight = Flight(item, item.pos(), item.pos() if to is None else QPointF(*to))
        if to is not None and isinstance(look, CardLook):
            flight.pixmap = pixmap_of(CardLook(None, look.width, shadow=False))
            flight.flips = look.face is not None
        else:
            flight.opacity = (1, 0)
        self._leaving.append(item)
        self._flights.append(flight)

    def _take_off(self, motion: Motion) -> None:
        reshaped = [flight for flight in self._flights if flight.flips or flight.scale != 1]
        is_crowd = len(reshaped) * motion.flight / (motion.flight + motion.stagger) > _CROWD
        for flight in reshaped:
            flight.narrows = not is_crowd
            if not is_crowd:
                flight.item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self._duration = motion.flight
        self._clock.start()
        self._timer.start()

    def _advance(self) -> None:
        now, flying = self._clock.elapsed(), []
        for flight in self._flights:
            progress = (now - flight.delay) / self._duration
            if progress >= 1:
                flight.land()
                continue
            flying.append(flight)
            if progress > 0:
                flight.advance(progress)
        self._flights = flying
        if not flying:
            self.finish()
            self.landed.emit()

    def _stop(self, ending: Callable[[Flight], None]) -> None:
        self._timer.stop()
        for flight in self._flights:
            ending(flight)
        for item in self._leaving:
            self._scene.removeItem(item)
        self._flights, self._leaving = [], []


def _set_tip(item: QGraphicsPixmapItem, tip: str) -> None:
    item.setToolTip(tip and f"<p style='white-space:pre'>{html.escape(tip)}</p>")
