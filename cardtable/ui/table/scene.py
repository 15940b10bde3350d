"""The scene's items, and their motion from one tableau to the next.

Items are stock pixmap items moved by one timer: no Python runs while Qt paints.
"""

import html
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from math import inf
from typing import NamedTuple

from PySide6.QtCore import QElapsedTimer, QObject, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from cardtable.art.card_renderer import card_renderer
from cardtable.art.cards import CardLook
from cardtable.art.look import Look
from cardtable.layout.geometry import Point
from cardtable.presenters.tableau import Key, Sprite, Tableau
from cardtable.ui.table.animation import ItemAnimation, set_pixmap

_TICK = 15  # milliseconds
_MANY_FLIPS = 110  # cards turning at once, above which drawing each one narrowed would drop frames
_MANY_SPRITES = 300  # sprites
_TIME_FOR_MANY = 0.02  # seconds
_SMOOTH_BELOW = 200  # device pixels of width; stretching larger cards smoothly is slow
_IN_HAND = 1e6  # above every sprite


class Motion(NamedTuple):
    """How to get to a tableau, in milliseconds; the default is at once."""

    flight: float = 0
    stagger: float = 0
    rewind: bool = False
    pixels: float = inf  # of cards that may be drawn again for a new size; the rest are stretched


@dataclass(slots=True)
class SpriteItem:
    item: QGraphicsPixmapItem
    sprite: Sprite
    look: Look  # the one that the item shows, or is about to


class TableScene(QObject):
    landed = Signal()

    def __init__(self, scene: QGraphicsScene) -> None:
        super().__init__(scene)
        self.sprite_items: dict[Key, SpriteItem] = {}  # bottom first
        self.has_stretched_cards = False
        self._scene = scene
        self._ratio = 1.0
        self._held: Key | None = None
        self._animations: list[ItemAnimation] = []
        self._leaving: list[QGraphicsPixmapItem] = []
        self._duration = 0.0
        self._clock = QElapsedTimer()
        self._timer = QTimer(self, interval=_TICK, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._advance)
        card_renderer().pixmaps_ready.connect(self._replace_placeholders)
        card_renderer().usage_requested.connect(self._list_pictures)

    @property
    def is_moving(self) -> bool:
        return self._timer.isActive()

    def show(self, tableau: Tableau, motion: Motion, window: QRectF, ratio: float) -> None:
        """Move the items to a tableau. Only sprites level with `window` get items."""
        self._stop(ItemAnimation.settle)
        redraw, self._ratio = ratio != self._ratio, ratio
        if len(tableau.sprites) > _MANY_SPRITES:
            card_renderer().note_other_work(_TIME_FOR_MANY)
        pixmap_of = cache(lambda look: card_renderer().picture(look, ratio))
        top, bottom, seen = window.top(), window.bottom(), bool(motion.flight)
        former, self.sprite_items = self.sprite_items, {}
        self.has_stretched_cards, may_draw = False, _allowance(motion.pixels, ratio)
        for level, sprite in enumerate(tableau.sprites):
            placed = former.pop(sprite.key, None)
            x, y = sprite.centre
            if not top <= y <= bottom and not (placed and top <= placed.item.y() <= bottom):
                if placed is not None:
                    self._scene.removeItem(placed.item)
                continue
            if placed is not None and redraw:
                set_pixmap(placed.item, pixmap_of(placed.look))
            end = QPointF(round(x * ratio) / ratio, round(y * ratio) / ratio)  # on a device pixel
            if placed is None:
                placed, animation = self._enter(sprite, end, seen, pixmap_of)
            else:
                animation = self._change(placed, sprite, end, may_draw, pixmap_of)
            self.sprite_items[sprite.key] = placed
            if sprite.key != self._held:
                placed.item.setZValue(level)
            if animation is not None and seen:
                animation.delay = sprite.order * motion.stagger
                self._animations.append(animation)
            elif animation is not None:
                animation.land()
        for placed in former.values():
            if seen and window.contains(placed.item.pos()):
                way_out = tableau.exits.get(placed.sprite.key.kind)
                self._leave(placed, placed.sprite.origin if motion.rewind else way_out, pixmap_of)
            else:
                self._scene.removeItem(placed.item)
        if self._animations:
            self._start_animations(motion)

    def reload_pixmaps(self) -> None:
        """Have the next tableau fetch every picture again."""
        self._ratio = 0

    def finish(self) -> None:
        self._stop(ItemAnimation.land)

    def hold(self, key: Key | None) -> None:
        """Leave a sprite that the mouse is dragging where it is, until this is called with None."""
        self._held = key
        if key is not None:
            self.sprite_items[key].item.setZValue(_IN_HAND)

    def _items(self) -> list[QGraphicsPixmapItem]:
        return [placed.item for placed in self.sprite_items.values()] + self._leaving

    def _list_pictures(self, in_use: set[int]) -> None:
        in_use.update(item.pixmap().cacheKey() for item in self._items())
        in_use.update(
            animation.pixmap.cacheKey() for animation in self._animations if animation.pixmap
        )

    def _replace_placeholders(self, pictures: dict[int, QPixmap]) -> None:
        """Swap placeholders for their pixmaps, which are of one size, without stopping motion."""
        for item in self._items():
            if pixmap := pictures.get(item.pixmap().cacheKey()):
                item.setPixmap(pixmap)
        for animation in self._animations:
            if animation.pixmap is not None:
                animation.pixmap = pictures.get(animation.pixmap.cacheKey(), animation.pixmap)

    def _enter(
        self, sprite: Sprite, end: QPointF, seen: bool, pixmap_of: Callable[[Look], QPixmap]
    ) -> tuple[SpriteItem, ItemAnimation | None]:
        item = QGraphicsPixmapItem()
        item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self._scene.addItem(item)
        item.setPos(end)
        _set_tip(item, sprite.tip)
        look, animation = sprite.look, None
        if seen:
            item.setVisible(False)
            if sprite.origin is None:
                animation = ItemAnimation(item, end, end, opacity=(0, 1))
            else:
                animation = ItemAnimation(item, QPointF(*sprite.origin), end)
                if isinstance(look, CardLook) and look.face:
                    animation.pixmap, animation.flips = pixmap_of(look), True
                    look = CardLook(None, look.width)
        set_pixmap(item, pixmap_of(look))
        return SpriteItem(item, sprite, sprite.look), animation

    def _change(
        self,
        placed: SpriteItem,
        sprite: Sprite,
        end: QPointF,
        may_draw: Callable[[CardLook], bool],
        pixmap_of: Callable[[Look], QPixmap],
    ) -> ItemAnimation | None:
        item, old_look, look = placed.item, placed.look, sprite.look
        if sprite.tip != placed.sprite.tip:
            _set_tip(item, sprite.tip)
        placed.sprite = sprite
        start = item.pos()
        animation = ItemAnimation(item, start, start if sprite.key == self._held else end)
        if look == old_look:
            return animation if start != animation.end or item.scale() != 1 else None
        if isinstance(look, CardLook) and isinstance(old_look, CardLook):
            if replace(old_look, width=look.width) == look and not may_draw(look):
                self.has_stretched_cards = True
                item.setScale(look.width / old_look.width)
                if look.width * self._ratio < _SMOOTH_BELOW:
                    item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
                item.setPos(end)
                return None
            animation.scale = item.scale() * old_look.width / look.width
            animation.flips = look.face != old_look.face
            if not animation.flips or animation.scale != 1:
                set_pixmap(item, pixmap_of(replace(look, face=old_look.face)))
                item.setScale(animation.scale)
        placed.look, animation.pixmap = look, pixmap_of(look)
        return animation

    def _leave(
        self, placed: SpriteItem, to: Point | None, pixmap_of: Callable[[Look], QPixmap]
    ) -> None:
        item, look = placed.item, placed.look
        animation = ItemAnimation(item, item.pos(), item.pos() if to is None else QPointF(*to))
        if to is not None and isinstance(look, CardLook):
            animation.pixmap = pixmap_of(CardLook(None, look.width, shadow=False))
            animation.flips = look.face is not None
        else:
            animation.opacity = (1, 0)
        item.setZValue(item.zValue() - 0.5)  # still under the sprite that moves down to its level
        self._leaving.append(item)
        self._animations.append(animation)

    def _start_animations(self, motion: Motion) -> None:
        reshaped = [
            animation for animation in self._animations if animation.flips or animation.scale != 1
        ]
        are_many = len(reshaped) * motion.flight / (motion.flight + motion.stagger) > _MANY_FLIPS
        for animation in reshaped:
            animation.narrows = not are_many
            if not are_many:
                animation.item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self._duration = motion.flight
        self._clock.start()
        self._timer.start()

    def _advance(self) -> None:
        now, flying = self._clock.elapsed(), []
        for animation in self._animations:
            progress = (now - animation.delay) / self._duration
            if progress >= 1:
                animation.land()
                continue
            flying.append(animation)
            if progress > 0:
                animation.advance(progress)
        self._animations = flying
        if not flying:
            self.finish()
            self.landed.emit()

    def _stop(self, ending: Callable[[ItemAnimation], None]) -> None:
        self._timer.stop()
        for animation in self._animations:
            ending(animation)
        for item in self._leaving:
            self._scene.removeItem(item)
        self._animations, self._leaving = [], []


def _allowance(pixels: float, ratio: float) -> Callable[[CardLook], bool]:
    """Return a test that admits cards until they have used up the pixels. Twins count once."""

    @cache
    def may_draw(look: CardLook) -> bool:
        nonlocal pixels
        had_some, size = pixels > 0, look.pixels(ratio)
        pixels -= size.width() * size.height()
        return had_some

    return may_draw


def _set_tip(item: QGraphicsPixmapItem, tip: str) -> None:
    item.setToolTip(tip and f"<p style='white-space:pre'>{html.escape(tip)}</p>")
