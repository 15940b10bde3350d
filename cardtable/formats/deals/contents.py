"""What a file of deals holds, and the gathering of it by a reader."""

from typing import NamedTuple

from cardtable.engine.dealing.record import Heading, Record
from cardtable.engine.refusal import Reason, Refusal


class Fault(NamedTuple):
    """A board that was left out, and why."""

    number: int
    line: int
    refusal: Refusal


class DealFile(NamedTuple):
    format: str
    heading: Heading
    records: tuple[Record, ...]
    faults: tuple[Fault, ...]
    holds_more: bool  # writing the records over this file would lose something


class Contents:
    """What a reader has found so far."""

    def __init__(self, text: str, most: int) -> None:
        self.text = text
        self.records: list[Record] = []
        self.faults: list[Fault] = []
        self.marks: dict[str, object] = {}  # the heading's fields, not yet checked
        self.holds_more = False
        self._most = most
        self._counted_to = 0
        self._line = 1

    @property
    def place(self) -> int:
        """The next deal's place in the file, which is its number if it has no other."""
        return len(self.records) + len(self.faults) + 1

    def keep(self, record: Record) -> None:
        self._require_room()
        self.records.append(record)

    def leave_out(self, number: int, line: int, refusal: Refusal) -> None:
        self._require_room()
        # A fresh one, because a raised refusal keeps the reader's frames alive.
        self.faults.append(Fault(number, line, Refusal(refusal.reason, **refusal.details)))
        self.holds_more = True

    def line_at(self, position: int) -> int:
        """Counts from the last position asked for, so that many faults take one pass."""
        self._line += self.text.count("\n", self._counted_to, position)
        self._line -= self.text.count("\n", position, self._counted_to)
        self._counted_to = position
        return self._line

    def _require_room(self) -> None:
        if self.place > self._most:
            raise Refusal(Reason.TOO_MANY_DEALS, most=self._most)


def malformed(text: str) -> Refusal:
    return Refusal(Reason.MALFORMED_DEAL, text=excerpt(text, 80))


def excerpt(text: str, longest: int) -> str:
    """A piece of a file that is fit to be quoted in a one-line message."""
    shown = (sign if sign.isprintable() else " " for sign in text[:longest])
    return " ".join("".join(shown).split()) + "…" * (len(text) > longest)
