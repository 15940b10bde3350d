"""The dealing desk's history as the steps of a save: each gives only what it changes."""

from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace
from typing import Any

from cardtable.engine.cards import Card
from cardtable.engine.dealing.deal import PLAYERS
from cardtable.engine.dealing.desk import COUNTS, Desk
from cardtable.engine.dealing.plan import Plan
from cardtable.engine.dealing.record import COMPASS, VULNERABILITIES, Record
from cardtable.engine.dealing.sorting import ALL_RANKS, ALL_SUITS, SortBy, Sorting
from cardtable.engine.history import History
from cardtable.engine.refusal import Reason, Refusal, require
from cardtable.engine.shuffle import could_be_fresh
from cardtable.formats import fields as f
from cardtable.formats.deals import any_pack
from cardtable.formats.deals.marks import heading_of, marks_of
from cardtable.formats.presets import plan_data, read_plan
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


_SORTING = f.record(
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
_RECORD = f.record(
    Record,
    {
        "number": f.COUNT,
        "seats": f.several(f.TEXT, _SEATS),
        "hands": f.several(f.optional(f.CARDS), _SEATS),
        "rest": f.CARDS,
        "dealer": f.one_of(None, *COMPASS),
        "vulnerable": f.one_of(None, *VULNERABILITIES),
        "cut": f.COUNT,
    },
)
_SEAT_LIST = f.several(f.number(0, _SEATS - 1), _SEATS)
# The desk's attributes. A step also has "written", and "hands" as they are held.
_FIELDS = {
    "plan": f.Field(_plan, _plan_data),
    "seed": f.optional(f.SEED),
    "names": f.several(f.TEXT, _SEATS),
    "sorting": _SORTING,
    "count": f.number(COUNTS[0], COUNTS[-1]),
    "index": f.COUNT,
    "sealed": f.FLAG,
    "opened": f.optional(f.Field(lambda marks: heading_of(f.OBJECT.read(marks)), marks_of)),
    "turned": f.Field(lambda seats: frozenset(_SEAT_LIST.read(seats)), sorted),
    "rest_spread": f.FLAG,
    "title": f.TEXT,
}
_HANDS = f.several(f.CARDS, _SEATS)


class DeskWriter:
    """Encodes each step and each set once, so that storing after every action costs little."""

    def __init__(self) -> None:
        # By identity, since comparing costs as much as encoding. Each entry keeps its key alive.
        self._lines: dict[tuple[int, int], tuple[Desk | None, Desk, bytes]] = {}
        self._sets: dict[int, tuple[tuple[Record, ...], bytes]] = {}

    def prepare(self, records: tuple[Record, ...]) -> Generator[None, None, None]:
        """Encode a set ahead, pausing after each deal."""
        lines = []
        for record in records:
            lines.append(encoded(_RECORD.write(record)))
            yield
        self._sets[id(records)] = records, listed(lines) if lines else b"[]"

    def to_json(self, history: History[Desk]) -> dict[str, bytes]:
        desks, known, self._lines = history.entries, self._lines, {}
        lines = []
        for last, desk in zip((None, *desks), desks, strict=False):
            key = id(last), id(desk)
            self._lines[key] = known.get(key) or (last, desk, self._line(last, desk))
            lines.append(self._lines[key][-1])
        in_use = {id(desk.written) for desk in desks}
        self._sets = {key: each for key, each in self._sets.items() if key in in_use}
        return {"cursor": encoded(history.cursor), "steps": listed(lines)}

    def _line(self, last: Desk | None, desk: Desk) -> bytes:
        members = {
            key: encoded(field.write(getattr(desk, key)))
            for key, field in _FIELDS.items()
            if last is None or getattr(desk, key) != getattr(last, key)
        }
        members["hands"] = encoded(_HANDS.write(_held(desk)))
        if last is None or desk.written is not last.written:
            if id(desk.written) not in self._sets:
                list(self.prepare(desk.written))
            members["written"] = self._sets[id(desk.written)][1]
        return joined(members)


def surplus(desks: Sequence[Desk]) -> int:
    """How many of the oldest to forget, so that storing and resuming stay quick."""
    effort, later = 0, None
    for kept, desk in enumerate(reversed(desks)):
        effort += len(desk.faces) * _DEALING_EFFORT
        if later is None or desk.written is not later.written:
            effort += len(desk.written) * len(desk.faces)
        if kept == _REMEMBERED_STEPS or (kept > 1 and effort > _MOST_EFFORT):
            return len(desks) - kept
        later = desk
    return 0


def ever_shorter(history: History[Desk]) -> Iterator[History[Desk]]:
    """Yield the history, then only its steps with the set on the table, then only the table."""
    yield history
    desks, first, last = history.entries, history.cursor, history.cursor
    while first and desks[first - 1].written is history.current.written:
        first -= 1
    while last + 1 < len(desks) and desks[last + 1].written is history.current.written:
        last += 1
    yield History(*desks[first : last + 1], cursor=history.cursor - first)
    yield History(history.current)


def read_desks(save: SaveData, title: str = "") -> Generator[int, None, History[Desk]]:
    """Yields the percent done. Version 1 had one `title` for all its steps."""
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
                if key in step or not (desks or key == "title")
            }
            desk = replace(desks[-1] if desks else Desk(title=title), **changes)
            if "written" in step or not desks:
                records = []
                for data in f.member(step, "written", f.several(f.OBJECT, COUNTS[-1])):
                    records.append(_checked(_RECORD.read(data), desk))
                    yield percent
                desk = replace(desk, written=tuple(records))
            desks.append(_holding(desk, hands))
        except Refusal as cause:
            raise Refusal(Reason.SAVE_CONTRADICTS, step=len(desks) + 1, cause=cause) from None
        yield percent
    return History(*desks, cursor=cursor)


def _held(desk: Desk) -> tuple[tuple[Card, ...], ...]:
    return tuple(tuple(map(desk.faces.__getitem__, hand)) for hand in desk.hands)


def _checked(record: Record, desk: Desk) -> Record:
    if len(record.seats) != len(record.hands):
        raise Refusal(Reason.SAVE_BAD_FIELD, field="seats")
    if not desk.opened:
        cards = [card for hand in (*record.hands, record.rest) for card in hand or ()]
        require(record.seats == desk.plan.seats and None not in record.hands, Reason.WRONG_PACK)
        require(sorted(cards) == sorted(desk.setup.pack()), Reason.WRONG_PACK)
    return any_pack.checked(record)


def _holding(desk: Desk, hands: tuple[tuple[Card, ...], ...]) -> Desk:
    """The desk dealt again from its seed or its written deals, with the hands in this order."""
    is_written = bool(desk.opened or desk.plan.demands)
    for key, is_right in (
        ("index", desk.index < desk.count),
        ("written", len(desk.written) == desk.count * is_written),
        ("hands", hands or not is_written),
        ("sealed", not desk.sealed or could_be_fresh(desk.seed or "")),
    ):
        if not is_right:
            raise Refusal(Reason.SAVE_BAD_FIELD, field=key)
    desk = replace(desk, names=()).named(list(desk.names))
    if not hands:
        return desk.gathered()
    desk = desk.dealt()
    if (dealt := _held(desk)) == hands:
        return desk
    require(
        list(map(Counter, dealt)) == list(map(Counter, hands)),
        Reason.WRONG_CARD if is_written else Reason.WRONG_SEED,
    )
    arranged = []
    for tokens, cards in zip(desk.hands, hands, strict=True):
        free: dict[Card, list[int]] = {}
        for token in reversed(tokens):
            free.setdefault(desk.faces[token], []).append(token)
        arranged.append(tuple(free[card].pop() for card in cards))
    return replace(desk, hands=tuple(arranged))
