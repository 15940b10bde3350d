"""The dealing desk's history as the steps of a save: each gives only what it changes."""

from collections import Counter
from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any, NamedTuple

from cardtable.engine.cards import Card
from cardtable.engine.dealing.deal import PLAYERS
from cardtable.engine.dealing.desk import COUNTS, Desk, Occasion
from cardtable.engine.dealing.plan import Plan
from cardtable.engine.dealing.record import Record
from cardtable.engine.dealing.set_editing import MOST_ORDERS
from cardtable.engine.dealing.sorting import ALL_RANKS, ALL_SUITS, SortBy, Sorting
from cardtable.engine.history import History
from cardtable.engine.refusal import Reason, Refusal, require
from cardtable.engine.shuffle import could_be_fresh
from cardtable.formats import fields as f
from cardtable.formats.deals import any_pack
from cardtable.formats.deals.marks import heading_of, marks_of
from cardtable.formats.presets import plan_data, read_plan
from cardtable.formats.saves.records import read_record, record_data
from cardtable.formats.saves.save_file import SaveData, encoded, joined, listed

_MOST_STEPS = 1000
_REMEMBERED_STEPS = 100
# In written cards. A step's cards are dealt and sorted again when it is read, which costs more.
_MOST_EFFORT = 1_200_000
_DEALING_EFFORT = 20
_SEATS = PLAYERS[-1]


def _plan_data(plan: Plan) -> dict[str, Any]:
    # Card by card, since a pack taken from a file need not be made of whole ranks and suits.
    pack = {"ranks": "", "suits": "", "extras": f.CARDS.write(plan.setup.deck)}
    return plan_data(plan) | {"pack": pack}


def _plan(data: Any) -> Plan:
    try:
        return read_plan(data, "")
    except Refusal as refusal:
        raise Refusal(Reason.SAVE_BAD_FIELD, field=f"plan.{refusal.details['field']}") from None


SORTING = f.record(
    Sorting,
    {
        "by": f.named(SortBy),
        "descending": f.FLAG,
        "ranks": f.several(f.one_of(*ALL_RANKS), 100),
        "suits": f.several(f.one_of(*ALL_SUITS), 100),
        "trumps": f.several(f.one_of(*ALL_RANKS), 100),
    },
    trumps=[],
)
_SEAT_LIST = f.several(f.number(0, _SEATS - 1), _SEATS)
# The desk's attributes. A step also has its `_LISTS` of deals, and "hands" as they are held.
_FIELDS = {
    "plan": f.Field(_plan, _plan_data),
    "seed": f.optional(f.SEED),
    "names": f.several(f.TEXT, _SEATS),
    "sorting": SORTING,
    "count": f.number(COUNTS[0], COUNTS[-1]),
    "index": f.COUNT,
    "sealed": f.FLAG,
    "opened": f.optional(f.Field(lambda marks: heading_of(f.OBJECT.read(marks)), marks_of)),
    "turned": f.Field(lambda seats: frozenset(_SEAT_LIST.read(seats)), sorted),
    "rest_spread": f.FLAG,
    "title": f.TEXT,
    "occasion": f.row(f.TEXT, f.TEXT, f.TEXT).then(Occasion._make),
    "revised": f.FLAG,
    "mixes_ordered": f.FLAG,
    "orders": f.several(f.Field(_plan, _plan_data), MOST_ORDERS),
    "comparing": f.FLAG,
    "compares_a_deal": f.FLAG,
}
# Older versions lack these.
_ADDED = ("title", "occasion", "revised", "mixes_ordered", "orders", "comparing", "compares_a_deal")
_LISTS = ("written", "set_aside")
_HANDS = f.several(f.CARDS, _SEATS)
# A deal, the number of one that the seed gives, or a run of those in the step before.
_PARTS = f.several(
    f.by_type({dict: f.OBJECT, int: f.number(1, COUNTS[-1]), list: f.row(f.COUNT, f.COUNT)}),
    COUNTS[-1],
)


class _Line(NamedTuple):
    last: Desk | None
    desk: Desk
    data: bytes
    new_deals: int  # how many it writes out


class DeskWriter:
    """Encodes each step and each deal once, so that storing after every action costs little."""

    def __init__(self) -> None:
        # By identity, since comparing costs as much as encoding. Each entry keeps its key alive.
        self._lines: dict[tuple[int, int], _Line] = {}
        self._deals: dict[int, tuple[Record, bytes]] = {}

    def prepare(self, entries: Sequence[Record | int]) -> Generator[None, None, None]:
        """Encode a set ahead, pausing after each deal."""
        for entry in entries:
            self._encoded(entry)
            yield

    def to_json(self, history: History[Desk]) -> dict[str, bytes]:
        desks = history.entries
        lines = list(map(self._line, (None, *desks), desks))
        self._lines = {(id(line.last), id(line.desk)): line for line in lines}
        self._forget_deals(lines)
        return {"cursor": encoded(history.cursor), "steps": listed([line.data for line in lines])}

    def surplus(self, desks: Sequence[Desk]) -> int:
        """Return how many of the oldest to forget, so that storing and resuming stay quick."""
        effort = 0
        for kept, place in enumerate(reversed(range(len(desks)))):
            desk = desks[place]
            effort += len(desk.faces) * _DEALING_EFFORT
            if kept:
                later = desks[place + 1]
                effort += self._line(desk, later).new_deals * len(later.faces)
            whole = 0 if desk.revised and not desk.opened else len(_deals(desk)) * len(desk.faces)
            if kept == _REMEMBERED_STEPS or (kept > 1 and effort + whole > _MOST_EFFORT):
                return place + 1
        return 0

    def _line(self, last: Desk | None, desk: Desk) -> _Line:
        if known := self._lines.get((id(last), id(desk))):
            return known
        members = {
            key: encoded(field.write(getattr(desk, key)))
            for key, field in _FIELDS.items()
            if last is None or getattr(desk, key) != getattr(last, key)
        }
        members["hands"] = encoded(_HANDS.write(_held(desk)))
        new_deals = 0
        for key in _LISTS:
            if last is None or getattr(desk, key) is not getattr(last, key):
                parts = _in_runs(_deals(last) if last else (), getattr(desk, key))
                new_deals += sum(1 for part in parts if isinstance(part, Record))
                members[key] = listed(list(map(self._encoded, parts))) if parts else b"[]"
        line = self._lines[id(last), id(desk)] = _Line(last, desk, joined(members), new_deals)
        return line

    def _encoded(self, part: Record | int | list[int]) -> bytes:
        if not isinstance(part, Record):
            return str(part).encode()
        if id(part) not in self._deals:
            self._deals[id(part)] = part, encoded(record_data(part))
        return self._deals[id(part)][1]

    def _forget_deals(self, lines: Sequence[_Line]) -> None:
        if len(self._deals) > 2 * sum(line.new_deals for line in lines):
            lists = (getattr(line.desk, key) for line in lines for key in _LISTS)
            sets = {id(deals): deals for deals in lists}
            in_use = set(map(id, chain(*sets.values())))
            self._deals = {key: each for key, each in self._deals.items() if key in in_use}


def _deals(desk: Desk) -> tuple[Record | int, ...]:
    return desk.written + desk.set_aside


def _in_runs(
    before: Sequence[Record | int], after: Sequence[Record | int]
) -> list[Record | int | list[int]]:
    """Return a set with the start and the end of each run of deals that it has from another."""
    places = {id(entry): place for place, entry in enumerate(before)}
    parts: list[Record | int | list[int]] = []
    for entry in after:
        if (place := places.get(id(entry))) is None:
            parts.append(entry)
        elif parts and isinstance(run := parts[-1], list) and run[1] == place:
            run[1] += 1
        else:
            parts.append([place, place + 1])
    return parts


def shorter_histories(history: History[Desk]) -> Iterator[History[Desk]]:
    """Yield what a save may hold: the steps of this set, those since its list last changed, or one.

    A save is handed to others, so it never has another set, which may be a secret.
    """
    current = history.current
    yield _steps_while(history, lambda desk: desk.seed == current.seed)
    yield _steps_while(
        history, lambda desk: desk.seed == current.seed and desk.written is current.written
    )
    yield History(current)


def _steps_while(history: History[Desk], is_kept: Callable[[Desk], bool]) -> History[Desk]:
    desks, first, last = history.entries, history.cursor, history.cursor
    while first and is_kept(desks[first - 1]):
        first -= 1
    while last + 1 < len(desks) and is_kept(desks[last + 1]):
        last += 1
    return History(*desks[first : last + 1], cursor=history.cursor - first)


def read_desks(save: SaveData, title: str = "") -> Generator[int, None, History[Desk]]:
    """Yield the percent done. Version 1 had one `title` for all its steps."""
    steps = f.member(save, "steps", f.ARRAY)
    cursor = f.member(save, "cursor", f.number(0, len(steps) - 1))
    if len(steps) > _MOST_STEPS:
        raise Refusal(Reason.SAVE_TOO_LONG)
    desks: list[Desk] = []
    for step in steps:
        percent = 100 * len(desks) // len(steps)
        try:
            hands = f.member(step, "hands", _HANDS)
            changes = {
                key: f.member(step, key, field)
                for key, field in _FIELDS.items()
                if key in step or not (desks or key in _ADDED)
            }
            desk = replace(desks[-1] if desks else Desk(title=title), **changes)
            earlier = _deals(desk)
            for key in _LISTS:
                if key in step or (key == "written" and not desks):
                    entries: list[Record | int] = []
                    for part in f.member(step, key, _PARTS):
                        entries += _entries(part, earlier, desk)
                        if len(entries) > COUNTS[-1]:
                            raise Refusal(Reason.SAVE_BAD_FIELD, field=key)
                        yield percent
                    changes = {key: tuple(entries)}
                    desk = replace(desk, **changes)
            desks.append(_holding(desk, hands))
        except Refusal as cause:
            raise Refusal(Reason.SAVE_CONTRADICTS, step=len(desks) + 1, cause=cause) from None
        yield percent
    return History(*desks, cursor=cursor)


def _held(desk: Desk) -> tuple[tuple[Card, ...], ...]:
    return tuple(tuple(map(desk.faces.__getitem__, hand)) for hand in desk.hands)


def require_readable(last: Desk, desk: Desk) -> None:
    """Refuse a step that `read_desks` would refuse, by the same checks."""
    _check_set(desk, desk.is_dealt)
    if desk.plan != last.plan:
        require(_plan(_plan_data(desk.plan)).setup == desk.setup, Reason.WRONG_PACK)
    if desk.revised and desk.written is not last.written:  # or else a reader or a search made it
        known = set(map(id, _deals(last)))
        for entry in desk.written:
            if id(entry) not in known:
                _check_deal(entry, desk)


def _entries(
    part: dict[str, Any] | int | tuple[int, int], earlier: Sequence[Record | int], desk: Desk
) -> Sequence[Record | int]:
    """Read a part of a list of deals. The `earlier` ones are those of the step before."""
    if isinstance(part, tuple):
        if not part[0] < part[1] <= len(earlier):
            raise Refusal(Reason.SAVE_BAD_FIELD, field="written")
        return earlier[slice(*part)]
    if isinstance(part, int):
        _check_deal(part, desk)
        return [part]
    _check_deal(record := read_record(part), desk)
    return [any_pack.with_short_names(record)]


def _check_deal(entry: Record | int, desk: Desk) -> None:
    if isinstance(entry, int):
        if desk.opened or desk.plan.demands:
            raise Refusal(Reason.SAVE_BAD_FIELD, field="written")
        return
    if len(entry.seats) != len(entry.hands):
        raise Refusal(Reason.SAVE_BAD_FIELD, field="seats")
    if entry.is_from_seed and not desk.opened:
        cards = [card for hand in (*entry.hands, entry.rest) for card in hand or ()]
        require(entry.seats == desk.plan.seats and None not in entry.hands, Reason.WRONG_PACK)
        require(sorted(cards) == sorted(desk.setup.pack()), Reason.WRONG_PACK)
    any_pack.require_size(entry)


def _is_written(desk: Desk) -> bool:
    return bool(desk.opened or desk.plan.demands or desk.revised)


def _has_its_orders(desk: Desk) -> bool:
    return all(e.order <= len(desk.orders) for e in _deals(desk) if isinstance(e, Record))


def _check_set(desk: Desk, is_dealt: bool) -> None:
    for key, is_right in (
        ("index", desk.index < desk.count),
        ("written", len(desk.written) == (desk.count if _is_written(desk) else 0)),
        ("orders", _has_its_orders(desk)),
        ("set_aside", desk.revised or not desk.set_aside),
        ("hands", is_dealt or not _is_written(desk)),
        ("sealed", not desk.sealed or could_be_fresh(desk.seed or "")),
    ):
        if not is_right:
            raise Refusal(Reason.SAVE_BAD_FIELD, field=key)


def _holding(desk: Desk, hands: tuple[tuple[Card, ...], ...]) -> Desk:
    """Deal the desk again from its seed or its written deals, with the hands in this order."""
    _check_set(desk, bool(hands))
    desk = replace(desk, names=(), hands=()).named(list(desk.names))
    if not hands:
        return desk.gathered()
    desk = desk.dealt()
    if (dealt := _held(desk)) == hands:
        return desk
    require(
        list(map(Counter, dealt)) == list(map(Counter, hands)),
        Reason.WRONG_CARD if _is_written(desk) else Reason.WRONG_SEED,
    )
    arranged = []
    for tokens, cards in zip(desk.hands, hands, strict=True):
        free: dict[Card, list[int]] = {}
        for token in reversed(tokens):
            free.setdefault(desk.faces[token], []).append(token)
        arranged.append(tuple(free[card].pop() for card in cards))
    return replace(desk, hands=tuple(arranged))
