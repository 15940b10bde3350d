"""Reads Bridge Base Online's LIN, in a file or in a link."""

import re
from collections.abc import Iterator
from dataclasses import replace

from cardtable.engine.dealing.record import COMPASS, Record, Tag
from cardtable.engine.refusal import Refusal
from cardtable.formats.deals import bridge, calls, lin, lin_match, lin_play
from cardtable.formats.deals.contents import LONGEST_GAP, Contents, malformed, unreadable
from cardtable.formats.deals.lin_play import unescaped
from cardtable.formats.deals.marks import within_limits
from cardtable.formats.deals.tags import LIN
from cardtable.formats.deals.unused import heading_in, pass_over, warn_of_hands
from cardtable.formats.typed_cards import plain

SIGN = re.compile(r"(?:md|pn|qx|vg|mn|nt|st)(?:\||%(?:25){0,2}7C)", re.IGNORECASE)
_IN_A_LINK = re.compile(r"""lin(?:=|%3D)|['"]\Z""", re.IGNORECASE)
# A value stops short of a line that begins a board, so a stray bar cannot swallow the board.
_PAIR = re.compile(
    r"(?<![a-z])([a-z]{2})\|((?:[^|\n]++|\n(?![ \t]{0,20}(?:md|qx|pn|vg)\|))*+)(\|)?", re.IGNORECASE
)
_HAND = re.compile(r"(?:[SHDC][^SHDC]*+)*+")
_HOLDING = re.compile(r"([SHDC])([^SHDC]*+)")
_NUMBERS = (
    ("ah", re.compile(r"\s*board\s*(\d{1,9})\b", re.IGNORECASE)),
    ("qx", re.compile(r"\s*[oc]?(\d{1,9})\b", re.IGNORECASE)),
    ("ah", re.compile(r"\D{0,12}(\d{1,9})\D{0,3}$")),  # "Board" in another language
)
_BOARD_KEYS = ("md", "qx", "ah", "sv", "pn")
_LAYOUT_KEYS = ("st", "rh", "pg", "sa")
_UNDO_KEYS = ("up", "ub")
_LONGEST_VALUE = 1000


def find_sign(text: str) -> int | None:
    """Return where LIN begins, or None. Links are left to the reader of text."""
    found = SIGN.search(text)
    if not found or _IN_A_LINK.search(text, max(0, found.start() - 6), found.start()):
        return None
    return found.start() if found[0].endswith("|") else None


def read(contents: Contents) -> Iterator[int]:
    boards = _Boards(contents, {})
    contents.on_stop = boards.finish
    yield from boards.read(contents.text)


def read_link(contents: Contents, text: str, position: int, heading: dict[str, str]) -> None:
    """Read the decoded pairs of a link at this position. A `heading` gives what they lack."""
    for _ in _Boards(contents, heading).read(text, position):
        pass


class _Boards:
    """Gathers pairs into boards. Programs put a board's other pairs before its md, or after."""

    def __init__(self, contents: Contents, heading: dict[str, str]) -> None:
        self._contents = contents
        self._pairs: dict[str, str] = {}
        self._openers: set[str] = set()  # the keys that will begin the next board
        self._position = 0
        self._is_cut_off = False
        self._heading = dict(heading)  # from the text above the next md
        self._facts: dict[str, str] = {}  # and above the last
        self._events: list[lin_play.Event] = []  # the board's calls, cards and commentary
        self._names: list[str] = []  # they stand until others are given
        self._match: dict[str, str] = {}  # the pairs that head a broadcast match

    def read(self, text: str, link_at: int | None = None) -> Iterator[int]:
        end = 0
        while pair := _PAIR.search(text, end, end + LONGEST_GAP):
            yield self._contents.reach(position := pair.start() if link_at is None else link_at)
            if link_at is None and pair.start() > end:
                self._pass_over_text(end, pair.start())
            end = pair.end()
            key, value = pair[1].lower(), pair[2]
            if key not in _BOARD_KEYS:
                self._note(key, value.strip(), position)
                if link_at is None:
                    warn_of_hands(self._contents, position, end)
            elif key == "md" and not value.strip():
                if self._events and "md" in self._pairs:
                    self._keep_board()
            else:
                self._add(key, value[:_LONGEST_VALUE])
                if key == "md":
                    self._position, self._is_cut_off = position, not pair[3]
                    self._facts, self._heading = self._heading, {}
        self.finish()
        if link_at is None:
            self._pass_over_text(end, self._contents.reach(len(text)))

    def _add(self, key: str, value: str) -> None:
        if key in self._openers:
            self._keep_board()
        if key == "md":
            self._openers = {"md", "qx", *self._pairs}
        if "md" not in self._pairs or key not in self._pairs:
            self._pairs[key] = value

    def _note(self, key: str, value: str, position: int) -> None:
        contents, marks = self._contents, self._contents.marks
        if key == "nt" and (ours := lin.OUR_NOTE.fullmatch(value)):
            marks.setdefault(ours[1], unescaped(ours[2]))
        elif key == "nt" and value == lin.TO_ORDER:
            marks["to_order"] = True
        elif key == "mn" and value and "title" not in marks:
            marks["title"] = unescaped(value)
        elif key in lin_play.TEXT_KEYS or (key in lin_play.KEYS and "md" in self._pairs):
            if value:
                self._events.append(lin_play.Event(key, value, position))
        elif key in lin_match.KEYS and key not in self._match and contents.place == 1:
            self._match[key] = value
        elif key not in _LAYOUT_KEYS:
            self._pass_over(value)
            if value and key in (*_UNDO_KEYS, "mb"):
                contents.warn(contents.line_at(position), unreadable(f"{key}|{value}|"))
            elif key == "rs":  # that of another match, whose boards have the same numbers
                self._match["vg"] = self._match.get("vg", "").partition(",")[0]

    def _pass_over(self, text: str) -> None:
        if text.strip(", \t\n"):
            self._contents.holds_more = True

    def _pass_over_text(self, start: int, end: int) -> None:
        if self._contents.text[start:end].strip(", \t\n"):
            pass_over(self._contents, start, end)
            self._heading |= heading_in(self._contents, start, end)

    def finish(self) -> None:
        self._keep_board()
        contents, match = self._contents, self._match
        if event := unescaped(match.get("vg", "").partition(",")[0].strip()):
            contents.marks = {"title": event, "event": event} | contents.marks
        if match:
            # The event is left to the heading, where it may be changed.
            match = match | {"vg": match["vg"].partition(",")[2]} if "vg" in match else match
            kept = [Tag(LIN + key, body=value) for key, value in match.items()]
            contents.marks["tags"] = list(map(list, within_limits(contents, kept, 0)))

    def _keep_board(self) -> None:
        contents, pairs, events = self._contents, self._pairs, self._events
        self._pairs, self._openers, self._events = {}, set(), []
        if "md" not in pairs:
            contents.holds_more |= bool(events)
            return
        if "pn" in pairs:
            self._names = pairs["pn"].split(",")
        numbers = (pattern.match(unescaped(pairs.get(key, ""))) for key, pattern in _NUMBERS)
        number = next(
            (int(found[1]) for found in numbers if found),
            int(self._facts.get("number", contents.place)),
        )
        if not _NUMBERS[0][1].fullmatch(pairs.get("ah", "")):
            self._pass_over(pairs.get("ah", ""))
        try:
            dealer, hands = _read_deal(pairs["md"])
            vulnerable = pairs.get("sv") or self._facts.get("vulnerable", "")
            record = bridge.bridge_record(
                number, hands, dealer or self._facts.get("dealer", ""), vulnerable
            )
            if self._is_cut_off and sum(filter(None, hands)) != bridge.WHOLE_DECK:
                raise malformed(pairs["md"])
        except Refusal as refusal:
            contents.leave_out(number, contents.line_at(self._position), refusal)
        else:
            record = self._seated(record, pairs.get("qx", "").strip().lower())
            record = lin_play.with_events(contents, record, events) if events else record
            contents.keep(lin_match.with_score(record, self._match) if self._match else record)

    def _seated(self, record: Record, label: str) -> Record:
        """Return the record with its room and players. A match names those of both rooms."""
        is_closed, has_two_rooms = label.startswith("c"), len(self._names) > 5
        if is_closed or has_two_rooms:
            record = replace(record, tags=(Tag("Room", "Closed" if is_closed else "Open"),))
        if any(self._names):
            first = 4 if is_closed and has_two_rooms else 0
            names = [*self._names[first:], "", "", "", ""]
            south, west, north, east = map(unescaped, names[:4])
            record = replace(record, players=calls.read_players((north, east, south, west)))
        if label.endswith((lin.EDITED, lin.ENTERED)):
            return replace(record, edited=True, entered=label.endswith(lin.ENTERED))
        return record


def _read_deal(deal: str) -> tuple[str, list[int | None]]:
    """Return the dealer, and the hands with North's first."""
    text = "".join(plain(deal).upper().split()).rstrip(",")
    dealer = lin.DEALERS.get(text[:1], "")
    words = (text[1:] if dealer else text.removeprefix("0")).split(",")
    if len(words) > len(COMPASS) or not all(map(_HAND.fullmatch, words)):
        raise malformed(deal)
    words += [""] * (len(COMPASS) - len(words))
    read = [bridge.read_hand(_HOLDING.findall(word)) or None for word in words]
    hands = bridge.with_fourth_hand(read)
    return dealer, hands[2:] + hands[:2]
