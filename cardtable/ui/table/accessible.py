"""The felt's hands and cards in the accessibility tree, where plain scene items do not appear.

A node is made only when a screen reader asks for it, and stands for a place, not for a card. They
are registered directly: a factory would be called, through Python, for every widget in the program,
and PySide never lets go of what a factory returns.
"""

import shiboken6
from PySide6.QtCore import QObject, QPoint, QRect
from PySide6.QtGui import (
    QAccessible,
    QAccessibleActionInterface,
    QAccessibleEvent,
    QAccessibleInterface,
    QWindow,
)
from PySide6.QtWidgets import QAccessibleWidget

from cardtable.presenters.outline import Stop
from cardtable.ui.table.cursor import KeyboardCursor
from cardtable.ui.table.view import TableauView

# Qt deletes an interface with its widget or on request; until then Python must not.
_registered: set[QAccessibleInterface] = set()


def _register(interface: QAccessibleInterface) -> int:
    _registered.add(interface)
    return QAccessible.registerAccessibleInterface(interface)


def _notify(interface: QAccessibleInterface, kind: QAccessible.Event) -> None:
    QAccessible.updateAccessibility(QAccessibleEvent(interface, kind))


class AccessibleFelt(QAccessibleWidget):
    def __init__(self, felt: TableauView, keys: KeyboardCursor) -> None:
        super().__init__(felt, QAccessible.Role.Grouping)
        self.felt, self.keys = felt, keys
        self._nodes: dict[Stop, _Node] = {}
        _registered.difference_update([old for old in _registered if not shiboken6.isValid(old)])
        # Qt gave the view its stock interface while it was being made.
        stock = QAccessibleEvent(felt, QAccessible.Event.ObjectCreated).uniqueId()
        QAccessible.deleteAccessibleInterface(stock)
        _register(self)
        nodes = self._nodes
        felt.destroyed.connect(lambda: _discard(nodes, list(nodes)))

    def node(self, stop: Stop) -> "_Node":
        if stop not in self._nodes:
            self._nodes[stop] = _Node(self, stop)
        return self._nodes[stop]

    def follow_table(self) -> None:
        """Drop the places that have gone, and report those whose names have changed."""
        if not self._nodes:
            return
        outline = self.felt.outline()
        _discard(self._nodes, [stop for stop in self._nodes if stop not in outline])
        for stop, node in list(self._nodes.items()):
            if node.told not in (None, outline.name(stop)):
                node.told = None
                _notify(node, QAccessible.Event.NameChanged)

    def follow_cursor(self) -> None:
        if QAccessible.isActive() and (node := self.focusChild()) is not None:
            _notify(node, QAccessible.Event.Focus)

    def childCount(self) -> int:
        return len(self.felt.outline().groups) if shiboken6.isValid(self.felt) else 0

    def child(self, index: int) -> "_Node | None":  # type: ignore[override]
        if not 0 <= index < self.childCount():
            return None
        return self.node(Stop(self.felt.outline().groups[index]))

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        if isinstance(child, _Node) and child.isValid() and not child.stop.place:
            return self.felt.outline().groups.index(child.stop.group)
        return -1

    def focusChild(self) -> "_Node | None":  # type: ignore[override]
        stop = self.keys.stop if shiboken6.isValid(self.felt) else None
        return self.node(stop) if stop is not None and stop in self.felt.outline() else None


def _discard(nodes: "dict[Stop, _Node]", stops: list[Stop]) -> None:
    for stop in stops:
        node = nodes.pop(stop)
        if shiboken6.isValid(node):
            QAccessible.deleteAccessibleInterface(node.number)
        _registered.discard(node)


class _Node(QAccessibleInterface):
    """A hand, a plate or a card."""

    def __init__(self, root: AccessibleFelt, stop: Stop) -> None:
        super().__init__()
        self.stop = stop
        self.told: str | None = None  # the name that a screen reader may be remembering
        self._root, self._felt = root, root.felt
        self._actions = _Actions(root.felt, root.keys, stop)
        self.number = _register(self)

    def isValid(self) -> bool:
        return shiboken6.isValid(self._felt) and self.stop in self._felt.outline()

    def object(self) -> QObject | None:  # type: ignore[override]
        return None

    def window(self) -> QWindow | None:  # type: ignore[override]
        return self._felt.window().windowHandle() if self.isValid() else None

    def parent(self) -> QAccessibleInterface | None:  # type: ignore[override]
        if not self.isValid():
            return None
        return self._root.node(Stop(self.stop.group)) if self.stop.place else self._root

    def childCount(self) -> int:
        has_cards = self.isValid() and not self.stop.place
        return self._felt.outline().card_count(self.stop.group) if has_cards else 0

    def child(self, index: int) -> "_Node | None":  # type: ignore[override]
        if not 0 <= index < self.childCount():
            return None
        return self._root.node(Stop(self.stop.group, index + 1))

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        is_mine = isinstance(child, _Node) and Stop(child.stop.group) == self.stop
        return child.stop.place - 1 if isinstance(child, _Node) and is_mine else -1

    def childAt(self, x: int, y: int) -> "_Node | None":  # type: ignore[override]
        cards = (self.child(index) for index in range(self.childCount()))
        return next((card for card in cards if card and card.rect().contains(x, y)), None)

    def rect(self) -> QRect:
        if not self.isValid():
            return QRect()
        box = self._felt.box_of(self.stop)
        for index in range(self.childCount()):
            box |= self._felt.box_of(Stop(self.stop.group, index + 1))
        return box.translated(self._felt.mapToGlobal(QPoint()))

    def role(self) -> QAccessible.Role:
        if self.stop.place:
            return QAccessible.Role.ListItem
        if not self.isValid() or self.stop.group in self._felt.outline().hands:
            return QAccessible.Role.List
        is_usable = self._felt.outline().sprite(self.stop).usable
        return QAccessible.Role.Button if is_usable else QAccessible.Role.StaticText

    def state(self) -> QAccessible.State:
        state = QAccessible.State()
        if not self.isValid():
            state.invalid = True
            return state
        state.focusable = True
        state.focused = self._root.keys.stop == self.stop
        state.invisible = not self._felt.isVisible()
        state.offscreen = not self._felt.rect().intersects(self._felt.box_of(self.stop))
        return state

    def text(self, kind: QAccessible.Text) -> str:
        if not self.isValid():
            return ""
        if kind == QAccessible.Text.Name:
            self.told = self._felt.outline().name(self.stop)
            return self.told
        is_description = kind == QAccessible.Text.Description
        return self._felt.outline().description(self.stop) if is_description else ""

    def setText(self, kind: QAccessible.Text, text: str) -> None:
        """Ignore the text, since nothing on the felt can be edited."""

    def interface_cast(self, kind: QAccessible.InterfaceType) -> shiboken6.VoidPtr:  # type: ignore[override]
        # PySide takes a plain number, or None, for the address of that Python object.
        is_offered = kind == QAccessible.InterfaceType.ActionInterface
        return shiboken6.VoidPtr(shiboken6.getCppPointer(self._actions)[0] if is_offered else 0)


class _Actions(QAccessibleActionInterface):
    def __init__(self, felt: TableauView, keys: KeyboardCursor, stop: Stop) -> None:
        super().__init__()
        self._felt, self._keys, self._stop = felt, keys, stop

    def actionNames(self) -> list[str]:
        outline = self._felt.outline()
        is_usable = self._stop in outline and outline.sprite(self._stop).usable
        return [self.pressAction(), self.setFocusAction()] if is_usable else [self.setFocusAction()]

    def doAction(self, name: str) -> None:
        felt = self._felt
        felt.playback.finish()
        if self._stop in felt.outline():
            felt.setFocus()
            self._keys.go_to(self._stop)
            if name == self.pressAction():
                self._keys.use()

    def keyBindingsForAction(self, name: str) -> list[str]:
        return []
