"""Portable Bridge Notation: boards of [Name "value"] tags, with a blank line between boards."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from cardtable.engine.dealing.record import COMPASS, Heading, Record
from cardtable.engine.refusal import Refusal
from cardtable.formats.deals import bridge
from cardtable.formats.deals.contents import Contents, malformed
from cardtable.formats.deals.marks import MARKS, as_json, encodable, marks_of

# A deal that has been pasted without its tag.
_BARE = r"[NESW]:[ ]?(?:(?:[\w-]{0,14}+\.){3}[\w-]{0,14}+|-)(?:[ ]++[\w.-]++){3}"
SIGN = re.compile(rf"""%[ ]?PBN|\[\s*+[a-z]\w*+\s*+["“”]|\b{_BARE}""", re.IGNORECASE)
# No branch looks beyond the next place where it could begin again, so reading stays linear.
_TOKEN = re.compile(
    rf"""
      (?P<blank>^\s*\n)
    | (?:
        \[\s*+(?P<name>\w++)\s*+"(?P<value>(?:[^"\\\n]++|\\.)*+)"\s*+\]
      | \[\s*+(?P<loose_name>\w++)\s*+["“”'](?P<loose>[^\[\]]{{0,400}}?)["“”']\s*+\]
      | (?P<broken>\[\s*+deal\s*+(?:["“”']|[NESW]:)[^\[\n]*+)
      | ^[ \t\ufeff]*+%(?P<percent>[^\n]*+)
      | ^[ \t]*+(?P<bare>{_BARE})[ \t]*+$
      | [^\S\n]++
      | (?P<other>
          ;[^\n]*+ | \{{[^{{}}]*+\}} | \{{[^{{}}\[]*+(?=\{{) | [^\[{{;\n]++ | \[+(?=\[) | .
        )
    )[^\S\n]*+\n?
    """,
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)
_ADJOINING_TAGS = re.compile(r"\][^\n\[]*+\n?[^\n\[]*+\[")
_DEAL = re.compile(r"([NESW])\s*:(.*)", re.DOTALL)
_BOARD = re.compile(r"\d{1,9}")
_OUR_LINE = re.compile(r" ?CardTable (\w+) (.*)")
_PLAIN_LINE = re.compile(r"\s*(PBN|EXPORT|IMPORT|Content-type|Creator|$)", re.IGNORECASE)
_KEPT_TAGS = ("event", "board", "dealer", "vulnerable", "deal")
_NO_VALUE = ("", "?", "-", "#", "????.??.??")
_LONGEST_VALUE = 1000
_LINE_ROOM = 200  # the standard allows 255 characters to a line


def write(heading: Heading, records: Iterable[Record]) -> Iterator[str]:
    marks = marks_of(heading)
    event = _tag_value(heading.title)
    if event == heading.title and event not in _NO_VALUE:
        del marks["title"]
    yield "% PBN 2.1\r\n%Content-type: text/x-pbn; charset=UTF-8\r\n" + "".join(
        line for name, mark in marks.items() for line in _mark_lines(name, mark)
    )
    seats, players = None, ""
    for record in records:
        hands = bridge.hands_to_write(record, "PBN")
        if record.seats != seats:
            seats = record.seats
            north, east, south, west = map(_tag_value, bridge.player_names(seats))
            players = f'[West "{west}"]\r\n[North "{north}"]\r\n'
            players += f'[East "{east}"]\r\n[South "{south}"]\r\n'
        dealer, vulnerable = bridge.conditions(record)
        deal = " ".join(
            ["-" if hand is None else ".".join(bridge.holdings(hand)) for hand in hands]
        )
        yield (
            f'[Event "{event}"]\r\n[Site ""]\r\n[Date ""]\r\n[Board "{record.number}"]\r\n{players}'
            f'[Dealer "{dealer}"]\r\n[Vulnerable "{vulnerable}"]\r\n[Deal "N:{deal}"]\r\n'
            '[Scoring ""]\r\n[Declarer ""]\r\n[Contract ""]\r\n[Result ""]\r\n\r\n'
        )


def _tag_value(text: str) -> str:
    text = " ".join(re.sub(r"[\0-\x1f\x7f]", " ", encodable(text)).split())[:_LINE_ROOM].rstrip()
    # Some readers end the tag at "] in spite of the backslash, and a first # means "as before".
    text = text.replace("\\", "\\\\").replace('"', '\\"').replace('"]', '" ]')
    return " " + text if text.startswith("#") else text


def _mark_lines(name: str, mark: object) -> Iterator[str]:
    text = as_json(mark, (",", ":"))
    if len(text) > _LINE_ROOM:
        text = text.replace(" ", "\\u0020")  # a space at the end of a line may be trimmed
    for start in range(0, len(text), _LINE_ROOM):
        yield f"% CardTable {name} {text[start : start + _LINE_ROOM]}\r\n"


def read(contents: Contents) -> Iterator[int]:
    boards = _Boards(contents)
    marks: dict[str, list[str]] = {}
    # Mail can put a blank line after every line, and then they separate nothing.
    first_tag = max(0, contents.text.find("["))
    blanks_count = _ADJOINING_TAGS.search(contents.text, first_tag, first_tag + 8192)
    for token in _TOKEN.finditer(contents.text):
        yield (position := token.start())
        match token.lastgroup:
            case "value":
                boards.tag(token["name"].lower(), token["value"], position)
            case "loose":
                boards.tag(token["loose_name"].lower(), token["loose"], position)
            case "broken" | "bare" as kind:
                boards.tag("deal", token[kind], position)
            case "blank" if blanks_count:
                boards.finish()
            case "percent":
                if (ours := _OUR_LINE.match(token["percent"])) and ours[1] in MARKS:
                    marks.setdefault(ours[1], []).append(ours[2].strip(" \t"))
                elif not _PLAIN_LINE.match(token["percent"]):
                    contents.holds_more = True
            case "other":
                contents.holds_more = True
    boards.finish()
    for name, pieces in marks.items():
        with suppress(ValueError, RecursionError):
            contents.marks[name] = json.JSONDecoder().raw_decode("".join(pieces))[0]


class _Boards:
    """Gathers tags into boards. "#" repeats the last value, and "##x" stands until another."""

    def __init__(self, contents: Contents) -> None:
        self._contents = contents
        self._tags: dict[str, str] = {}
        self._earlier: dict[str, str] = {}
        self._standing: dict[str, str] = {}
        self._position = 0

    def tag(self, name: str, value: str, position: int) -> None:
        if name not in _KEPT_TAGS:
            if name != "generator" and value.strip() not in _NO_VALUE:
                self._contents.holds_more = True
            return
        if name in self._tags and "deal" in self._tags:
            self.finish()  # the blank line between two boards is missing
        if name == "deal" or not self._tags:
            self._position = position
        value = value[:_LONGEST_VALUE]
        if value.startswith("##"):
            value = self._standing[name] = value[2:]
        else:
            self._standing.pop(name, None)
            if value.rstrip() == "#":
                value = self._earlier.get(name, "")
        self._tags[name] = self._earlier[name] = value

    def finish(self) -> None:
        if not self._tags:
            return
        contents = self._contents
        tags = {name: value.strip() for name, value in (self._standing | self._tags).items()}
        self._tags = {}
        event = tags.get("event", "")
        if event not in _NO_VALUE:
            title = re.sub(r'\\([\\"])', r"\1", event) if "\\" in event else event
            if contents.marks.setdefault("title", title) != title:
                contents.holds_more = True
        deal = tags.get("deal", "")
        if deal in _NO_VALUE:
            contents.holds_more = True
            return
        board = tags.get("board", "")
        number = contents.place
        if _BOARD.fullmatch(board):
            number = int(board)
        elif board not in _NO_VALUE:
            contents.holds_more = True
        try:
            record = bridge.bridge_record(
                number, _read_hands(deal), tags.get("dealer", ""), tags.get("vulnerable", "")
            )
        except Refusal as refusal:
            contents.leave_out(number, contents.line_at(self._position), refusal)
        else:
            contents.keep(record)


def _read_hands(deal: str) -> list[int | None]:
    """North's first, whichever seat the deal begins with."""
    found = _DEAL.fullmatch(deal.upper())
    if not found or len(words := found[2].split()) != len(COMPASS):
        raise malformed(deal)
    hands: list[int | None] = []
    for word in words:
        if word == "-":
            hands.append(None)
        elif len(holdings := word.split(".")) == len(bridge.SUITS):
            hands.append(bridge.read_hand(zip(bridge.SUITS, holdings, strict=True)))
        else:
            raise malformed(deal)
    north = -COMPASS.index(found[1])
    return hands[north:] + hands[:north]
