"""Undo and redo over immutable values."""

from collections.abc import Sequence
from typing import Generic, TypeVar

T = TypeVar("T")


class History(Generic[T]):
    def __init__(self, *entries: T, cursor: int = 0) -> None:
        self._entries = list(entries)
        self._cursor = cursor

    @property
    def entries(self) -> Sequence[T]:
        """Every entry, with those that have been undone."""
        return self._entries

    @property
    def cursor(self) -> int:
        return self._cursor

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

    def replace(self, entry: T) -> None:
        """Put `entry` in place of the current one, and of all that could be redone."""
        self._entries[self._cursor :] = [entry]

    def forget(self, count: int) -> None:
        """Drop the oldest entries, but never the current one."""
        count = min(count, self._cursor)
        del self._entries[:count]
        self._cursor -= count

    def undo(self) -> None:
        if self.can_undo:
            self._cursor -= 1

    def redo(self) -> None:
        if self.can_redo:
            self._cursor += 1
