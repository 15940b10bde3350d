"""Portable Bridge Notation: boards of [Name "value"] tags, with a blank line between boards."""

import codecs
import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from cardtable.engine.dealing.record import COMPASS, Heading, Record
from cardtable.engine.refusal import Refusal
from cardtable.formats.deals import bridge
from cardtable.formats.deals.contents import LONGEST_GAP, Contents, malformed
from cardtable.formats.deals.marks import MARKS, encodable, marks_of
from cardtable.formats.deals.unused import heading_in, pass_over
from cardtable.formats.typed_cards import plain

_SIGN = re.compile(r"""%[ ]?PBN|\[\s{0,20}+[a-z]\w{0,40}+\s{0,20}+["“”]""", re.IGNORECASE)
_CHARSET = re.compile(
    rb"\s*(?:%[^\r\n]{0,999}\s+){0,20}?% ?Content-type:[^\r\n]*?charset=\W?"
    rb"(utf-?8|(?:iso|windows|cp|latin|gb|big|shift|euc|koi)[\w-]*)",
    re.IGNORECASE,
)
# Programs write the wider set under the narrower one's name.
_WIDER_CHARSETS = {"iso8859-1": "cp1252", "gb2312": "gb18030", "gbk": "gb18030"}
# A deal that has been typed without its tag.
_BARE = r"[NESW]:[ ]?(?:(?:[\w-]{0,14}+\.){3}[\w-]{0,14}+|-)(?:[^\S\n]++[\w.-]++){3}"
# No branch looks beyond the next place where it could begin again, so reading stays linear.
_TOKEN = re.compile(
    rf"""
      (?P<blank>^\s*\n)
    | (?P<comment>\{{)
    | (?:
        \[\s*+(?P<name>\w++)\s*+"(?P<value>(?:[^"\\\n]++|\\.)*+)"\s*+\]
      | \[\s*+(?P<loose_name>\w++)[\s:=]*+["“”'](?P<loose>[^\[\]]{{0,400}}?)["“”']\s*+\]
      | (?P<broken>\[\s*+deal\s*+(?:["“”']|[NESW]:)[^\[\n]*+)
      | \[\s*+(?P<unquoted_name>board|dealer|vulnerable)\b(?P<unquoted>[^\[\]\n]{{1,20}}+)\]?
      | ^[ \t\ufeff]*+%(?P<percent>[^\n]*+)
      | ^[ \t]*+(?P<bare>{_BARE})[ \t]*+$
      | [^\S\n]++
      | (?P<remark>;[^\n]*+)
      | (?P<other>[^\[{{;\n]++ | \[+(?=\[) | .)
    )[^\S\n]*+\n?
    | \n
    """,
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)
_TAG_LINE = re.compile(r"\n[ \t>]*+\[")
_DEAL = re.compile(r"([NESW])\s*:(.*)", re.DOTALL)
_BOARD = re.compile(r"\d{1,9}")
_OUR_LINE = re.compile(r" ?CardTable (\w+) (.*)")
_PLAIN_LINE = re.compile(r"\s*(PBN|EXPORT|IMPORT|Content-type|Creator|$)", re.IGNORECASE)
_KEPT_TAGS = ("event", "board", "dealer", "vulnerable", "deal")
_NO_VALUE = ("", "?", "-", "#", "????.??.??")
_LONGEST_VALUE = 1000
_LINE_ROOM = 200  # bytes; the standard allows 255 to a line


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
    text = " ".join(re.sub(r"[\0-\x1f\x7f]", " ", encodable(text)).split())
    # Some readers end the tag at "] in spite of the backslash, and a first # means "as before".
    text = text.replace("\\", "\\\\").replace('"', '\\"').replace('"]', '" ]')
    if len(text.encode()) > _LINE_ROOM:
        text = text.encode()[:_LINE_ROOM].decode(errors="ignore").rstrip("\\ ")
    return " " + text if text.startswith("#") else text


def _mark_lines(name: str, mark: object) -> Iterator[str]:
    # ASCII: other programs read a file in the system's code page, where UTF-8 can eat a line end.
    text = json.dumps(mark, separators=(",", ":"))
    if len(text) > _LINE_ROOM:
        text = text.replace(" ", "\\u0020")  # a space at the end of a line may be trimmed
    for start in range(0, len(text), _LINE_ROOM):
        yield f"% CardTable {name} {text[start : start + _LINE_ROOM]}\r\n"


def declared_text(data: bytes) -> str | None:
    """Return a PBN file's text in the character set that it declares, if it is in that set."""
    if declared := _CHARSET.match(data[:4096]):
        with suppress(LookupError, UnicodeError):
            name = codecs.lookup(declared[1].decode()).name
            return data.decode(_WIDER_CHARSETS.get(name, name))
    return None


def find_sign(text: str) -> int | None:
    return found.start() if (found := _SIGN.search(text)) else None


def read(contents: Contents) -> Iterator[int]:
    boards, text = _Boards(contents), contents.text
    marks: dict[str, list[str]] = {}
    contents.on_stop = boards.finish
    end = strays_until = 0
    section = ""  # the last tag, whose auction, play or table may follow it
    while token := _TOKEN.match(text, end, end + LONGEST_GAP):
        start, end = token.span()
        yield contents.reach(start)
        match kind := token.lastgroup:
            case "value" | "loose" | "unquoted":
                section = token["name" if kind == "value" else f"{kind}_name"].lower()
                boards.tag(section, token[kind].strip(' "' * (kind == "unquoted")), start, end)
            case "broken" | "bare":
                boards.tag("deal", token[kind], start, end)
            case "blank":
                boards.end_group()
            case "percent":
                if (ours := _OUR_LINE.match(token["percent"])) and ours[1] in MARKS:
                    marks.setdefault(ours[1], []).append(ours[2].strip(" \t"))
                elif not _PLAIN_LINE.match(token["percent"]):
                    pass_over(contents, start, end, is_commentary=True)
            case "comment":
                if start >= strays_until:
                    end, strays_until = _comment_end(text, start)
                pass_over(contents, start, end, is_commentary=True)
            case "other" | "remark":
                is_section = section in ("auction", "play") or section.endswith("table")
                pass_over(contents, start, end, is_commentary=is_section or kind == "remark")
                if kind == "other" and not is_section:
                    boards.heading |= heading_in(token[0])
    boards.finish()
    for name, pieces in marks.items():
        with suppress(ValueError, RecursionError):
            contents.marks[name] = json.JSONDecoder().raw_decode("".join(pieces))[0]


def _comment_end(text: str, start: int) -> tuple[int, int]:
    """Return where a comment ends, and the position before which any further brace is stray.

    A brace is stray if nothing closes it, or if tags and then another brace come first.
    """
    if (close := text.find("}", start)) < 0:
        return start + 1, len(text)
    last = text.rfind("{", start, close)
    return (start + 1, last) if _TAG_LINE.search(text, start, last) else (close + 1, 0)


class _Boards:
    """Gathers tags into boards. "#" repeats the last value, and "##x" stands until another.

    A blank line or a repeated tag ends a group. People put both in the middle of a board, so a
    group with no deal adds its tags to the board before it or, if that has them, to the next.
    With other tags and no number, such as a declarer, it is a game of its own that lacks a deal.
    """

    def __init__(self, contents: Contents) -> None:
        self._contents = contents
        self._group: dict[str, str] = {}
        self._board: dict[str, str] = {}  # the last group that had a deal
        self._waiting: dict[str, str] = {}
        self._earlier: dict[str, str] = {}
        self._standing: dict[str, str] = {}
        self._inherited: dict[str, str] = {}  # what stood when `_board` ended
        self._position = self._board_position = 0
        self._has_other_tags = False  # in `_group`
        self.heading: dict[str, str] = {}  # from the text above the next deal
        self._group_heading: dict[str, str] = {}

    def tag(self, name: str, value: str, start: int, end: int) -> None:
        name = "vulnerable" if name in ("vul", "vulnerability") else name
        if name not in _KEPT_TAGS:
            self._has_other_tags = True
            if name != "generator" and value.strip() not in _NO_VALUE:
                self._contents.holds_more = True
                if value.count(".") >= 3:
                    pass_over(self._contents, start, end, is_commentary=True)
            return
        if name in self._group:
            self.end_group()
        if name == "deal":
            self._position, heading, self.heading = start, self.heading, {}
            self._group_heading = {
                name.replace("number", "board"): heading[name] for name in heading
            }
        value = value[:_LONGEST_VALUE]
        if value.startswith("##"):
            value = self._standing[name] = value[2:]
        else:
            self._standing.pop(name, None)
            if value.rstrip() == "#":
                value = self._earlier.get(name, "")
        self._group[name] = self._earlier[name] = value.strip()

    def end_group(self) -> None:
        group, self._group = self._group, {}
        is_a_game, self._has_other_tags = self._has_other_tags, False
        if (event := group.pop("event", "")) not in _NO_VALUE:
            title = re.sub(r'\\([\\"])', r"\1", event) if "\\" in event else event
            if self._contents.marks.setdefault("title", title) != title:
                self._contents.holds_more = True
        if not group.keys().isdisjoint(self._waiting):
            self._waiting, self._contents.holds_more = {}, True
        if "deal" in group:
            self._keep_board()
            self._board, self._waiting = self._waiting | group, {}
            self._inherited = self._group_heading | self._standing
            self._board_position = self._position
        elif is_a_game and "board" not in group:
            self._contents.holds_more |= bool(group)
        elif self._board and not self._waiting and group.keys().isdisjoint(self._board):
            self._board |= group
        else:
            self._waiting |= group

    def finish(self) -> None:
        self.end_group()
        self._keep_board()
        self._contents.holds_more |= bool(self._waiting)

    def _keep_board(self) -> None:
        contents, tags = self._contents, self._inherited | self._board
        if not self._board:
            return
        if tags["deal"] in _NO_VALUE:
            contents.holds_more = True
            return
        board = _BOARD.search(tags.get("board", ""))
        number = int(board[0]) if board else contents.place
        if tags.get("board", "") not in _NO_VALUE and not tags["board"].isdecimal():
            contents.holds_more = True
        try:
            conditions = tags.get("dealer", ""), tags.get("vulnerable", "")
            record = bridge.bridge_record(number, read_hands(tags["deal"]), *conditions)
        except Refusal as refusal:
            contents.leave_out(number, contents.line_at(self._board_position), refusal)
        else:
            contents.keep(record)


def read_hands(deal: str) -> list[int | None]:
    """North's first, whichever seat the deal begins with."""
    found = _DEAL.fullmatch(plain(deal).upper())
    if not found or len(words := found[2].split()) != len(COMPASS):
        raise malformed(deal)
    hands: list[int | None] = []
    for word in words:
        if word == "-":
            hands.append(None)
        elif len(holdings := word.split(".")) == len(bridge.SUITS):
            ranks = map(str.lstrip, holdings, ("S♠", "H♥", "D♦", "C♣"))
            hands.append(bridge.read_hand(zip(bridge.SUITS, ranks, strict=True)))
        else:
            raise malformed(deal)
    north = -COMPASS.index(found[1])
    return hands[north:] + hands[:north]
