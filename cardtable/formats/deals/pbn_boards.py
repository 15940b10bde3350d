"""Gathers the tags, sections and comments of a PBN file into boards."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from cardtable.engine.dealing.record import Record, Tag
from cardtable.engine.refusal import Refusal
from cardtable.formats.deals import bridge, pbn, tags
from cardtable.formats.deals.contents import Contents
from cardtable.formats.deals.marks import heading_of, within_limits
from cardtable.formats.deals.pbn_outcome import overrules_a_tag
from cardtable.formats.deals.pbn_sections import begins_a_row
from cardtable.formats.deals.pbn_strings import NO_VALUE, as_value, read_value
from cardtable.formats.deals.tags import COMMENT, FOREIGN, GAP, PLACE, REMARK
from cardtable.formats.deals.unused import warn_of_hands

_CELL = re.compile(r'"[^"]*+"|\S++')
_NAMES = {name.lower(): name for name in tags.KNOWN}
_NAMES |= dict.fromkeys(("vul", "vulnerability"), "Vulnerable")
_OF_THE_DEAL = frozenset(("Board", "Dealer", "Vulnerable", "Deal"))
_NEVER_TWICE = _OF_THE_DEAL | {"Event"}
_OF_ANY_GAME = frozenset((*_OF_THE_DEAL, *PLACE, "Generator"))
_EDITED, _STATED, _SUGGESTED = "%edited", "%stated", "%suggested"
_MARKS = frozenset((_EDITED, _STATED, _SUGGESTED))
_LONGEST_VALUE = 1000
_MOST_STANDING = 100
_RECORDS_A_STEP = 200


class _Item(NamedTuple):
    name: str
    value: str
    position: int
    parts: list[str] | None = None  # of its body; emptied when a section takes it in


class _Group:
    """What stands between two blank lines, or several such that make one game."""

    def __init__(self) -> None:
        self.items: list[_Item] = []
        self.values: dict[str, str] = {}
        self.is_old_export = False

    def take(self, other: "_Group") -> None:
        self.items += other.items
        self.values |= other.values
        self.is_old_export |= other.is_old_export

    def is_at_odds_with(self, other: "_Group") -> bool:
        return bool(self.values.keys() & other.values.keys() - {"Note"})


class Boards:
    """Gathers tags into boards. "#" repeats a tag's last value; "##x" stands until another.

    A blank line or a repeated tag ends a group. People put both in the middle of a board, so a
    group with no deal adds its tags to the board before it or, if that has them, to the next.
    With other tags and no number, such as a declarer, it is a game of its own that lacks a deal.
    """

    def __init__(self, contents: Contents, is_ours: bool) -> None:
        self._contents, self.is_ours = contents, is_ours
        self.has_old_header = False  # the next boards stand under the header of release 0.2.0
        self._group, self._waiting = _Group(), _Group()
        self._board: _Group | None = None  # the last group that had a deal
        self._opening: list[_Item] = []  # what stands before the first board
        self._foreign = self._opening  # games with no deal, since the last board
        self._earlier: dict[str, str] = {}
        self._standing: dict[str, str] = {}
        self._inherited: dict[str, str] = {}  # what stood when `_board` ended
        self.heading: dict[str, str] = {}  # from the text above the next deal
        self._group_facts: dict[str, str] = {}
        self._facts: dict[str, str] = {}  # those of `_board`
        self._section: _Item | None = None  # the last tag, if rows may follow it
        self._asides: list[tuple[_Item, str]] = []  # comments since its last row, and their text
        self._places: list[tuple[str | None, ...]] = []  # each record's Event, Site and Date
        self._last_tags: tuple[Tag, ...] = ()

    def tag(self, name: str, value: str, start: int, end: int) -> None:
        name = _NAMES.get(name.lower(), name)
        if name in _NEVER_TWICE and name in self._group.values:
            self.end_group()
        if name in _OF_THE_DEAL or name in PLACE:
            self._contents.holds_more |= len(value) > _LONGEST_VALUE
            value = value[:_LONGEST_VALUE]
        if name == "Deal":
            self._group_facts, self.heading = self.heading, {}
            # Other programs have that header too, but they begin a deal at its dealer.
            self._group.is_old_export = self.has_old_header and value.startswith("N:")
        elif value.count(".") >= 3:
            warn_of_hands(self._contents, start, end)
        if value.startswith("##"):
            value = value[2:]
            if name in self._standing or len(self._standing) < _MOST_STANDING:
                self._standing[name] = value
        else:
            self._standing.pop(name, None)
            if value.rstrip() == "#":
                value = self._earlier.get(name, "")
        self._earlier[name] = value
        self._group.values.setdefault(name, value)
        if name in ("Auction", "Play") or name[-5:].lower() == "table":
            self._section, self._asides = _Item(name, value, start, []), []
            self._group.items.append(self._section)
        else:
            self._section = None
            self._group.items.append(_Item(name, value, start))

    def comment(self, text: str, start: int, ends_a_line: bool) -> None:
        self._aside(
            _Item(COMMENT, "", start, [text]), f"{{{text}}}" + ("\n" if ends_a_line else " ")
        )

    def remark(self, line: str, start: int) -> None:
        item = _Item(REMARK, "", start, [line.rstrip() + "\n"])
        if self._earlier or self._group.items:
            self._aside(item, f"\n{line}\n" if line.startswith("%") else f"{line}\n")
        else:
            self._opening.append(item)

    def mark(self, line: str) -> None:
        """Take one of `pbn.BOARD_MARKS`, which stands at the head of its board."""
        if "Deal" in self._group.values:
            self.end_group()
        kind = {pbn.STATED: _STATED, pbn.SUGGESTED: _SUGGESTED}.get(line, _EDITED)
        self._group.values[kind] = line

    def takes_row(self, line: str) -> bool:
        """Whether a line belongs to a section. After a blank line it must look the part."""
        if not (section := self._section) or self._group.values:
            return bool(section)
        if section.name in ("Auction", "Play"):
            return begins_a_row(section.name, line)
        return len(_CELL.findall(line[:2000])) == section.value.count(";") + 1 > 1

    def rows(self, text: str) -> None:
        """Add to the section. The comments since its last row turn out to be inside it."""
        assert self._section and self._section.parts is not None
        parts = self._section.parts
        for item, aside in self._asides:
            is_on_a_new_line = not parts or parts[-1].endswith("\n")
            parts.append(aside.removeprefix("\n") if is_on_a_new_line else aside)
            (item.parts or []).clear()
        self._asides = []
        parts.append(text)

    def end_group(self) -> None:
        group, self._group = self._group, _Group()
        names, board = group.values.keys(), self._board
        if board and self._is_the_rest_of(board, group):
            group.items = [item for item in group.items if item.name != "Event"]
            del group.values["Event"]
        if self._waiting.values and group.is_at_odds_with(self._waiting):
            self._set_aside(self._waiting)
            self._waiting = _Group()
        is_a_game = "Board" not in names and bool(names - _OF_ANY_GAME - _MARKS)
        if "Deal" in names:
            self._waiting.take(group)
            group, self._waiting = self._waiting, _Group()
            if group.values["Deal"].strip() in NO_VALUE:
                self._set_aside(group)
                return
            self._keep_board()
            self._board, self._foreign = group, []
            self._facts, self._inherited = self._group_facts, self._standing.copy()
        elif is_a_game and not names.isdisjoint(_NEVER_TWICE):
            self._set_aside(group)
        elif self._waiting.values or "Event" in names or names & _MARKS:
            self._waiting.take(group)
        elif board and not self._foreign and not group.is_at_odds_with(board):
            board.take(group)
        elif is_a_game or not names:
            self._set_aside(group)
        else:
            self._waiting.take(group)

    def finish(self) -> Iterator[int]:
        self.end_group()
        self._set_aside(self._waiting)
        self._keep_board()
        opening = _as_tags(self._opening)
        yield from self._share_places(opening)
        self._contents.marks["tags"] = list(map(list, within_limits(self._contents, opening, 0)))

    def _is_the_rest_of(self, board: _Group, group: _Group) -> bool:
        """Whether a group only repeats a board's Event before it gives more of the board."""
        names, event = group.values.keys(), group.values.get("Event")
        if self._waiting.values or event is None or event != board.values.get("Event"):
            return False
        return names & board.values.keys() == {"Event"} < names <= _NEVER_TWICE

    def _aside(self, item: _Item, text: str) -> None:
        self._group.items.append(item)
        if self._section:
            self._asides.append((item, text))

    def _set_aside(self, group: _Group) -> None:
        if group.items:
            self._foreign.append(_Item(GAP, "", 0))
            self._foreign += [item._replace(name=FOREIGN + item.name) for item in group.items]

    def _keep_board(self) -> None:
        if not (board := self._board):
            return
        contents, facts, values = self._contents, self._facts, self._inherited | board.values
        label = values.get("Board", facts.get("number", ""))
        found = tags.BOARD_NUMBER.search(label)
        number = int(found[0]) if found else contents.place
        dealer = values.get("Dealer", facts.get("dealer", "")).strip()
        vulnerable = values.get("Vulnerable", facts.get("vulnerable", "")).strip()
        try:
            hands = bridge.read_pbn_hands(values["Deal"].strip())
            record = bridge.bridge_record(number, hands, dealer, vulnerable)
        except Refusal as refusal:
            contents.leave_out(number, self._line_of("Deal"), refusal)
            return
        if _EDITED in values:
            record = replace(record, edited=True, entered=values[_EDITED] == pbn.ENTERED)
        is_numbered = label.strip().isdecimal() or label.strip() in NO_VALUE
        is_bare = (
            is_numbered
            and not (self._foreign or self._inherited)
            and tags.is_in_order(tuple([item.name for item in board.items]))
            and not any(map(values.get, values.keys() - _OF_ANY_GAME - _MARKS))
        )
        contents.keep(record if is_bare else self._annotated(record, board, is_numbered))
        place = tuple(map(values.get, PLACE))
        self._places.append(self._places[-1] if self._places[-1:] == [place] else place)

    def _annotated(self, record: Record, board: _Group, is_numbered: bool) -> Record:
        standing = [_Item(n, v, 0) for n, v in self._inherited.items() if n not in board.values]
        given = dict.fromkeys((*PLACE, "Vulnerable", "Deal"), "")
        if is_numbered:
            given["Board"] = ""
        given["Dealer"] = record.dealer or ""
        every = [
            Tag(tag.name, given[tag.name]) if tag.name in given else tag
            for tag in _as_tags([*board.items, *standing, *self._foreign])
        ]
        every = within_limits(self._contents, every, board.items[0].position)
        record, warnings = tags.annotated(
            record, every, is_old_export=board.is_old_export, is_stated=_STATED in board.values
        )
        if _SUGGESTED in board.values and record.auction:
            record = replace(record, suggested=True)
        self._contents.holds_more |= overrules_a_tag(warnings, record)
        for name, warning in warnings:
            self._contents.warn(self._line_of(name), warning, record.number)
        if record.tags and record.tags == self._last_tags:  # they are then in memory only once
            return replace(record, tags=self._last_tags)
        self._last_tags = record.tags
        return record

    def _line_of(self, name: str) -> int:
        items = self._board.items if self._board else []
        return self._contents.line_at(next((i for i in items if i.name == name), items[0]).position)

    def _share_places(self, opening: list[Tag]) -> Iterator[int]:
        """Give the heading the Event, Site and Date that the boards agree on, else each its own."""
        marks, records = self._contents.marks, self._contents.records
        places = dict.fromkeys(self._places)
        events = [place[0] or "" for place in places] + [self._earlier.get("Event", "")]
        marks.setdefault("title", next(filter(None, map(read_value, events)), ""))
        marked = heading_of(marks)
        for column, name in enumerate(PLACE):
            values = {place[column] for place in places}
            if all(place[column] is None for place in self._places[1:]):
                values.discard(None)  # the first board speaks for all
            mark = getattr(marked, name.lower())
            if len(values) > 1:
                marks.pop(name.lower(), None)
                for at, place in enumerate(self._places):
                    records[at] = _with_own(records[at], name, place[column] or "")
                    if not at % _RECORDS_A_STEP:
                        yield len(self._contents.text)
                continue
            value = next(iter(values), "") or ""
            # With no event, we write the title in its place.
            may_be_title = name == "Event" and self.is_ours and not mark
            is_title = may_be_title and value == as_value(marked.title)
            if value != pbn.as_place(name, mark) and not is_title:
                text = marks[name.lower()] = pbn.read_place(name, value)
                if value != pbn.as_place(name, text):
                    opening.append(Tag(name, value))


def _as_tags(items: list[_Item]) -> list[Tag]:
    return [
        Tag(name, value, "".join(parts or ()))
        for name, value, _, parts in items
        if name.removeprefix(FOREIGN) not in (COMMENT, REMARK) or any(parts or ())
    ]


def _with_own(record: Record, name: str, value: str) -> Record:
    """Return a record with an Event, Site or Date of its own."""
    own = Tag(name, value or (" " if name == "Event" else ""))  # or it would be given the title
    if not own.value:
        return record
    kept = list(record.tags)
    names = [tag.name for tag in kept]
    if name in names:
        kept[names.index(name)] = own
    else:
        kept.insert(max((names.index(n) + 1 for n in PLACE if n in names), default=0), own)
    return replace(record, tags=tuple(kept))
