"""Undo and redo over immutable values."""

from typing import Generic, TypeVar

T = TypeVar("T")


class History(Generic[T]):
    def __init__(self, first: T) -> None:
        self._entries = [first]
        self._cursor = 0

    @property
    def current(self) -> T:
        return self._entries[self._cursor]

    @property
    def so_far(self) -> list[T]:
        """Every entry from the first to the current one."""
        return self._entries[: self._cursor + 1]

    @property
    def can_undo(self) -> bool:
        return self._cursor > 0

    @property
    def can_redo(self) -> bool:
        return self._cursor < len(self._entries) - 1

    def push(self, entry: T) -> None:
        self._cursor += 1
        self._entries[self._cursor :] = [entry]

    def undo(self) -> None:
        self._cursor -= self.can_undo

    def redo(self) -> None:
        self._cursor += self.can_redo
