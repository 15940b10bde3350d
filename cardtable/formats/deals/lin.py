"""Bridge Base Online's LIN: a run of key|value| pairs, in a file or in a link."""

import re
from collections.abc import Iterable, Iterator
from urllib.parse import quote, unquote

from cardtable.engine.dealing.record import COMPASS, Heading, Record
from cardtable.engine.refusal import Reason, Refusal
from cardtable.formats.deals import bridge
from cardtable.formats.deals.contents import LONGEST_GAP, Contents, malformed
from cardtable.formats.deals.marks import encodable, marks_of
from cardtable.formats.deals.unused import heading_in, pass_over
from cardtable.formats.deals.words import DOTTED_HAND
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
_OUR_NOTE = re.compile(r"Card Table (seed|fingerprint): ?(.*)", re.DOTALL)
_TO_ORDER = "Card Table: dealt to order"
_UNSAFE = re.compile(r"[%|,^\0-\x1f\x7f-\x9f]|[^\S ]|\A | \Z|(?<=p)n\Z")
_DEALERS = {"1": "S", "2": "W", "3": "N", "4": "E"}
_DIGITS = {dealer: digit for digit, dealer in _DEALERS.items()}
_VULNERABILITIES = {"None": "o", "NS": "n", "EW": "e", "All": "b"}
_BOARD_KEYS = ("md", "qx", "ah", "sv", "pn")
_LAYOUT_KEYS = ("st", "rh", "pg", "sa", "bn")
_LONGEST_VALUE = 1000


def write(heading: Heading, records: Iterable[Record]) -> Iterator[str]:
    marks = marks_of(heading)
    opening = f"mn|{_escaped(heading.title)}|" if heading.title else ""
    for name in ("seed", "fingerprint"):
        if name in marks:
            opening += f"nt|Card Table {name}: {_escaped(str(marks[name]))}|"
    # On the first board's line, for programs that take each line for a board.
    yield opening + f"nt|{_TO_ORDER}|" * heading.to_order
    seats, players = None, ""
    for record in records:
        # Readers deal the missing cards to a short hand, which would make it another deal.
        hands = [hand or 0 for hand in bridge.hands_to_write(record, "LIN")]
        if sum(hands) != bridge.WHOLE_DECK:
            raise Refusal(Reason.FORMAT_NEEDS_FULL_HANDS, format="LIN", number=record.number)
        if record.seats != seats:
            seats = record.seats
            names = bridge.player_names(seats)
            players = ",".join(map(_escaped, names[2:] + names[:2]))
        dealer, vulnerable = bridge.conditions(record)
        deal = ",".join(["S{}H{}D{}C{}".format(*bridge.holdings(h)) for h in hands[2:] + hands[:2]])
        yield (
            f"qx|o{record.number}|pn|{players}|st||md|{_DIGITS[dealer]}{deal}|rh||"
            f"ah|Board {record.number}|sv|{_VULNERABILITIES[vulnerable]}|pg||\r\n"
        )


def _escaped(text: str) -> str:
    """LIN has no escape of its own, so it gets a link's. Some readers split a file at "pn|"."""
    return _UNSAFE.sub(lambda sign: "%6E" if sign[0] == "n" else quote(sign[0]), encodable(text))


def find_sign(text: str) -> int | None:
    """Links are left to the reader of text, since they stand among other things."""
    found = SIGN.search(text)
    if not found or _IN_A_LINK.search(text, max(0, found.start() - 6), found.start()):
        return None
    return found.start() if found[0].endswith("|") else None


def read(contents: Contents) -> Iterator[int]:
    boards = _Boards(contents)
    contents.on_stop = boards.finish
    yield from boards.read(contents.text)


def read_link(contents: Contents, text: str, position: int) -> None:
    """Read the pairs that a link at this position holds, once they have been decoded."""
    for _ in _Boards(contents).read(text, position):
        pass


class _Boards:
    """Gathers pairs into boards. Programs put a board's other pairs before its md, or after."""

    def __init__(self, contents: Contents) -> None:
        self._contents = contents
        self._pairs: dict[str, str] = {}
        self._openers: set[str] = set()  # the keys that will begin the next board
        self._position = 0
        self._is_cut_off = False
        self._heading: dict[str, str] = {}  # from the text above the next md
        self._facts: dict[str, str] = {}  # and above the last

    def read(self, text: str, link_at: int | None = None) -> Iterator[int]:
        end = 0
        while pair := _PAIR.search(text, end, end + LONGEST_GAP):
            yield self._contents.reach(position := pair.start() if link_at is None else link_at)
            if link_at is None and pair.start() > end:
                self._pass_over_text(end, pair.start())
            end = pair.end()
            key, value = pair[1].lower(), pair[2]
            if key not in _BOARD_KEYS:
                self._note(key, value.strip())
                if link_at is None and DOTTED_HAND.search(value):
                    pass_over(self._contents, position, end, is_commentary=True)
            elif key != "md" or value.strip():
                self._add(key, value[:_LONGEST_VALUE])
                if key == "md":
                    self._position, self._is_cut_off = position, not pair[3]
                    self._facts, self._heading = self._heading, {}
        self.finish()
        if link_at is None:
            self._pass_over_text(end, self._contents.reach(len(text)))

    def _add(self, key: str, value: str) -> None:
        if key in self._openers:
            self.finish()
        if key == "md":
            self._openers = {"md", "qx", *self._pairs}
        elif key == "pn":
            self._pass_over(value)
        if "md" not in self._pairs or key not in self._pairs:
            self._pairs[key] = value

    def _note(self, key: str, value: str) -> None:
        marks = self._contents.marks
        if key == "nt" and (ours := _OUR_NOTE.fullmatch(value)):
            marks.setdefault(ours[1], unquote(ours[2]))
        elif key == "nt" and value == _TO_ORDER:
            marks["to_order"] = True
        elif key == "mn" and value and "title" not in marks:
            marks["title"] = unquote(value)
        elif key not in _LAYOUT_KEYS:
            self._pass_over(value)
            if key == "vg" and (event := value.partition(",")[0].strip()):
                marks.setdefault("title", event)

    def _pass_over(self, text: str) -> None:
        if text.strip(", \t\n"):
            self._contents.holds_more = True

    def _pass_over_text(self, start: int, end: int) -> None:
        if self._contents.text[start:end].strip(", \t\n"):
            pass_over(self._contents, start, end)
            self._heading |= heading_in(self._contents.text[max(start, end - 500) : end])

    def finish(self) -> None:
        contents, pairs = self._contents, self._pairs
        self._pairs, self._openers = {}, set()
        if "md" not in pairs:
            return
        numbers = (pattern.match(pairs.get(key, "")) for key, pattern in _NUMBERS)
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
            contents.keep(record)


def _read_deal(deal: str) -> tuple[str, list[int | None]]:
    """The dealer, and the hands with North's first."""
    text = "".join(plain(deal).upper().split()).rstrip(",")
    dealer = _DEALERS.get(text[:1], "")
    words = (text[1:] if dealer else text.removeprefix("0")).split(",")
    if len(words) > len(COMPASS) or not all(map(_HAND.fullmatch, words)):
        raise malformed(deal)
    words += [""] * (len(COMPASS) - len(words))
    read = [bridge.read_hand(_HOLDING.findall(word)) or None for word in words]
    hands = bridge.with_fourth_hand(read)
    return dealer, hands[2:] + hands[:2]
