"""The files of dealing machines: BRI, DGE, DUP and DLM. See docs/reference/files.md."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial, reduce
from operator import xor

from cardtable.engine.dealing.record import board
from cardtable.engine.refusal import Reason, Refusal
from cardtable.formats.deals import bridge
from cardtable.formats.deals.contents import LONGEST_GAP, Contents, malformed

_SIGNS = {
    "dup": re.compile(rb"\d{78}.{68}[YN]{2}[\d ]{8}", re.DOTALL),
    "bri": re.compile(rb"\d{78}(?:[ \0]{50}|[\s\0]*\Z)"),
    "dge": re.compile(rb"\x06[2-9TJQKA]{0,13}\x03[2-9TJQKA]{0,13}\x04"),
    "dlm": re.compile(rb"(?:\xef\xbb\xbf)?\s{0,99}\[Document\]\s.{0,2000}?From board=", re.DOTALL),
}
FORMATS = tuple(_SIGNS)
RECORD_SIZES = {"bri": 128, "dge": 128, "dup": 156}
# All four count the cards from the ace of spades down to the two of clubs.
_BITS = [bridge.read_hand([(suit, rank)]) for suit in bridge.SUITS for rank in "AKQJT98765432"]
_DGE_HAND = re.compile(r"\x06(\w*)\x03(\w*)\x04(\w*)\x05(\w*)")
_DLM_LINE = re.compile(r"^([A-Za-z][^=\n]{0,40})=(.*)", re.MULTILINE)


def format_of(data: bytes) -> str | None:
    return next((format for format, sign in _SIGNS.items() if sign.match(data)), None)


def read(contents: Contents) -> Iterator[int]:
    if contents.format == "dlm":
        _read_dlm(contents)
        return
    text, size = contents.text, RECORD_SIZES[contents.format]
    first = int(re.sub(r"\D", "", text[148:151]) or 1) if contents.format == "dup" else 1
    for number, start in enumerate(range(0, len(text), size), first):
        yield contents.reach(start)
        if record := text[start : start + size].rstrip(" \0\r\n\x1a"):
            hands = partial(_dge_hands if contents.format == "dge" else _bri_hands, record)
            _keep(contents, number, 1, hands)


def _keep(contents: Contents, number: int, line: int, read: Callable[[], Sequence[int]]) -> None:
    try:
        record = bridge.bridge_record(number, hands := read(), *board(number))
        if sum(hands) != bridge.WHOLE_DECK:
            raise Refusal(Reason.CUT_OFF)
    except Refusal as refusal:
        contents.leave_out(number, line, refusal)
    else:
        contents.keep(record)


def _bri_hands(record: str) -> list[int]:
    """Read two digits for each card of North, East and South. A DUP record begins so too."""
    if not re.match(r"(?:0[1-9]|[1-4][0-9]|5[0-2]){39}", record):
        raise malformed(record)
    bits = [_BITS[int(record[at : at + 2]) - 1] for at in range(0, 78, 2)]
    hands = [reduce(bridge.joined, bits[at : at + 13]) for at in (0, 13, 26)]
    return [*hands, bridge.WHOLE_DECK & ~reduce(bridge.joined, hands)]


def _dge_hands(record: str) -> list[int]:
    """Return the four hands, each suit after its sign in the PC's character set."""
    if len(hands := _DGE_HAND.findall(record[:68])) != 4:
        raise malformed(record)
    return [bridge.read_hand(zip(bridge.SUITS, hand, strict=True)) for hand in hands]


def _read_dlm(contents: Contents) -> None:
    lines = {line[1].lower(): line for line in _DLM_LINE.finditer(contents.text, 0, LONGEST_GAP)}
    values = {name: line[2].strip() for name, line in lines.items()}
    contents.marks["title"], contents.holds_more = values.get("headline"), True
    ends = [values.get(name, "") for name in ("from board", "to board")]
    if not all(re.fullmatch("[0-9]{1,3}", end) for end in ends):
        return
    # The file always has 99 boards; those outside its range are filler.
    for number in range(int(ends[0]), int(ends[1]) + 1):
        name = f"board {number:02}"
        line = contents.line_at(lines[name].start() if name in lines else len(contents.text))
        _keep(contents, number, line, partial(_dlm_hands, number, values.get(name, "")))


def _dlm_hands(number: int, value: str) -> list[int]:
    """Read a letter for the seats of each two cards, and check the sum that follows."""
    if not value:
        raise Refusal(Reason.CUT_OFF)
    letters, is_whole = value[:26].encode(), re.fullmatch("[a-p]{26}[0-9]{3}", value)
    if not is_whole or reduce(xor, letters, number) != int(value[26:]):
        raise malformed(value)
    hands = [0] * 4
    seats = (seat for letter in letters for seat in divmod(letter - ord("a"), 4))
    for seat, bit in zip(seats, _BITS, strict=True):
        hands[seat] |= bit
    return hands
