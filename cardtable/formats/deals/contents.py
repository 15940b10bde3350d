"""What a file of deals holds, and the gathering of it by a reader."""

import re
from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from cardtable.engine.dealing.record import Heading, Record
from cardtable.engine.refusal import Reason, Refusal

MOST_FAULTS = 1000
MOST_WARNINGS = 1000
# Reading stops after this many characters with no deal, or this many lines, tags or rows.
LONGEST_GAP, _MOST_STEPS = 1_000_000, 50_000
_LINE_BREAKS = re.compile(r"[\n-\r\x1c-\x1e\x85\u2028\u2029]+")


class FileReason(Enum):
    """The warnings about a file, and about a board's heading, auction, play, note and tags."""

    ILLEGAL_CALL = auto()
    NOT_THE_DEALER = auto()
    IRREGULAR_AUCTION = auto()
    OTHER_CONTRACT = auto()
    BELOW_THE_BIDDING = auto()
    OTHER_DECLARER = auto()
    NO_DECLARER = auto()
    NOT_ON_LEAD = auto()
    LED_OUT_OF_TURN = auto()
    PLAY_AS_LISTED = auto()
    OTHER_RESULT = auto()
    IMPOSSIBLE_CLAIM = auto()
    RESULT_OF_UNFINISHED = auto()
    SIDES_DO_NOT_ADD_UP = auto()
    TAG_TWICE = auto()
    ILLEGAL_CARD = auto()
    PLAY_OUT_OF_ORDER = auto()
    PLAY_WITHOUT_CONTRACT = auto()
    UNREADABLE = auto()
    NOTE_TOO_LONG = auto()
    TOO_MANY_TAGS = auto()
    UNCLEAR_NUMBER = auto()
    CHARSET_ASSUMED = auto()


class Fault(NamedTuple):
    """A board that was left out, and why."""

    number: int
    line: int
    refusal: Refusal


class LineWarning(NamedTuple):
    """Something that the user should look at, although no board was left out for it."""

    line: int
    refusal: Refusal


class _Fields(NamedTuple):
    format: str
    heading: Heading
    records: tuple[Record, ...]
    faults: tuple[Fault, ...]
    holds_more: bool  # writing the records over this file would lose something


class DealFile(_Fields):
    warnings: tuple[LineWarning, ...] = ()  # no sixth field, since programs unpack the five

    def survives(self, format: str) -> bool:
        """Whether the file would lose nothing if its deals were written over it in this format."""
        return not self.holds_more and format in (self.format, "json")


class Contents:
    """What a reader has found so far."""

    def __init__(self, format: str, text: str, most: int) -> None:
        self.format, self.text = format, text
        self.records: list[Record] = []
        self.faults: list[Fault] = []
        self.warnings: list[LineWarning] = []
        self.marks: dict[str, object] = {}  # the heading's fields, not yet checked
        self.holds_more = False
        self.on_stop: Callable[[], object] = bool  # keeps a deal that the reader still has in hand
        self._most = most
        self._counted_to, self._line = 0, 1
        self._position = self._last_deal = self._steps = 0

    @property
    def place(self) -> int:
        """The next deal's place in the file, which is its number if it has no other."""
        return len(self.records) + len(self.faults) + 1

    def reach(self, position: int, steps: int = 1) -> int:
        """Note how far the reader has got, and stop it if it is in junk."""
        self._position, self._steps = position, self._steps + steps
        if position - self._last_deal > LONGEST_GAP or self._steps > _MOST_STEPS:
            line = self.line_at(self._last_deal)
            self.on_stop()
            raise Refusal(Reason.LONG_GAP, line=line)
        return position

    def keep(self, record: Record) -> None:
        self._require_room()
        self.records.append(record)
        if any(record.hands):
            self._last_deal, self._steps = self._position, 0

    def leave_out(self, number: int, line: int, refusal: Refusal) -> None:
        self._require_room()
        if len(self.faults) == MOST_FAULTS:
            _, line, cause = self.faults[0]
            raise Refusal(Reason.TOO_MANY_FAULTS, most=MOST_FAULTS, line=line, cause=cause)
        # A fresh one, because a raised refusal keeps the reader's frames alive.
        self.faults.append(Fault(number, line, Refusal(refusal.reason, **refusal.details)))
        self.holds_more = True

    def warn(self, line: int, refusal: Refusal, board: int | None = None) -> None:
        if board is not None:
            refusal = Refusal(refusal.reason, **refusal.details, board=board)
        last = self.warnings[-1] if self.warnings else None
        # A LIN board is on one line, and both its auction and its play may be at fault.
        is_repeat = last and last.line == line and not isinstance(refusal.reason, FileReason)
        if len(self.warnings) < MOST_WARNINGS and not is_repeat:
            self.warnings.append(LineWarning(line, refusal))

    def warn_unused(self, line: int, text: str) -> None:
        self.holds_more = True
        self.warn(line, Refusal(Reason.CARDS_UNUSED, text=excerpt(text.strip(), 60)))

    def warn_unclear(self, line: int, text: str, fact: str = "") -> None:
        """Report text that may give a deal's dealer or vulnerability, or else its number."""
        reason = FileReason.UNCLEAR_NUMBER if fact == "number" else Reason.NOT_UNDERSTOOD
        self.warn(line, Refusal(reason, text=excerpt(text.strip(), 60)))

    def line_at(self, position: int) -> int:
        """Return a position's line. It counts from the last one, so many faults take one pass."""
        self._line += self.text.count("\n", self._counted_to, position)
        self._line -= self.text.count("\n", position, self._counted_to)
        self._counted_to = position
        return self._line

    def _require_room(self) -> None:
        if self.place > self._most:
            raise Refusal(Reason.TOO_MANY_DEALS, most=self._most)


def malformed(text: str) -> Refusal:
    return Refusal(Reason.MALFORMED_DEAL, text=excerpt(text, 80))


def unreadable(text: str) -> Refusal:
    return Refusal(FileReason.UNREADABLE, text=excerpt(text, 60))


def excerpt(text: str, longest: int) -> str:
    """Return a piece of a file that is fit to be quoted in a one-line message."""
    shown = (sign if sign.isprintable() else " " for sign in text[:longest])
    return " ".join("".join(shown).split()) + ("…" if len(text) > longest else "")


def on_one_line(text: str, longest: int) -> str:
    return _LINE_BREAKS.sub(" ", text[:longest])
