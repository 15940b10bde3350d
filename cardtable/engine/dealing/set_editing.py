"""Changes to a set: deals added, copied, deleted, moved, dealt again and renumbered."""

from collections.abc import Collection, Generator, Sequence
from dataclasses import replace
from enum import Enum, auto

from cardtable.engine.bridge.contract import COMPASS
from cardtable.engine.dealing.annotations import Lost, refitted, rotated
from cardtable.engine.dealing.deal_editing import Edit, with_record
from cardtable.engine.dealing.desk import COUNTS, Desk
from cardtable.engine.dealing.plan import Customs, Plan
from cardtable.engine.dealing.record import Heading, Record
from cardtable.engine.refusal import Reason, Refusal
from cardtable.engine.shuffle import Chance

MOST_WRITTEN_CARDS = 2_000_000  # in the deals that one change writes out, so that a save holds them
MOST_ORDERS = 100  # sets of conditions that are mixed in one set, beside its own
_LAST_NUMBERED_FROM = 999_000_000  # a file's numbers have nine digits at most


class EditReason(Enum):
    TOO_MANY_CARDS = auto()
    TOO_MANY_ORDERS = auto()
    NOT_IN_PACK = auto()
    HELD_ELSEWHERE = auto()
    TYPED_TWICE = auto()
    NO_SMALL_CARD = auto()


def number_of(entry: Record | int) -> int:
    return entry if isinstance(entry, int) else entry.number


def next_number(desk: Desk) -> int:
    numbers = map(number_of, desk.entries)
    return 1 + max((number for number in numbers if number < _LAST_NUMBERED_FROM), default=0)


def plan_for_deal(desk: Desk) -> Plan:
    """Return the plan that gives new cards to the deal on the table.

    That is the one it was dealt to, unless it is a bridge board in a set of some other game.
    """
    plan = desk.plan_of(desk.current)
    deals_bridge = plan.takes_conditions and plan.setup.players == len(COMPASS)
    if desk.current.seats == COMPASS and not deals_bridge:
        return Plan(customs=Customs(boards=True))
    return plan


def unseeded_numbers(desk: Desk) -> tuple[int, ...]:
    """Return the numbers of the deals that the set's seed does not give."""
    records = (entry for entry in desk.written if isinstance(entry, Record))
    return tuple(record.number for record in records if not record.is_from_seed)


def with_seed_claim(heading: Heading, unseeded: tuple[int, ...], count: int) -> Heading:
    """Return a heading that claims its seed or seal only for the deals that it gives."""
    if len(unseeded) == count:
        heading = replace(heading, seed=None, fingerprint=None)
    return replace(heading, unseeded=unseeded)


def added(desk: Desk, records: Sequence[Record], to_order: bool = False) -> Desk:
    """Put deals at the end, numbered on from the highest, and show the first of them."""
    _require_room(desk, len(records))
    new = (
        replace(record, number=number, origin=0)
        for number, record in enumerate(records, next_number(desk))
    )
    desk = replace(desk, mixes_ordered=desk.mixes_ordered or to_order)
    return _with_entries(desk, (*desk.entries, *new), desk.count)


def duplicated(desk: Desk) -> Desk:
    """Put a copy of the deal on the table after it, under the next free number."""
    _require_room(desk, 1)
    copy, place = replace(desk.current, number=next_number(desk), origin=0), desk.index + 1
    return _with_entries(desk, (*desk.entries[:place], copy, *desk.entries[place:]), place)


def without(desk: Desk, indices: Collection[int]) -> Desk:
    """Delete deals, of which at least one must stay."""
    kept = tuple(entry for index, entry in enumerate(desk.entries) if index not in indices)
    place = sum(1 for index in range(desk.index) if index not in indices)
    return _with_entries(desk, kept, min(place, len(kept) - 1))


def reordered(desk: Desk, place: int) -> Desk:
    """Move the deal on the table to another place in the list. It keeps its number."""
    if place == desk.index:
        return desk
    entries = list(desk.entries)
    entries.insert(place, entries.pop(desk.index))
    return replace(desk, written=tuple(entries), index=place, revised=True)


def mixed(desk: Desk, chance: Chance) -> Desk:
    """Put the deals in a random order, and show the first. They keep their numbers."""
    return _with_entries(desk, tuple(chance.shuffled(desk.entries)), 0)


def resized(desk: Desk, count: int, seed: str) -> Generator[int, None, Edit]:
    """Set deals aside from the end, or bring those back and then add new ones from a fresh `seed`.

    Yields how many it has dealt.
    """
    every = (*desk.entries, *desk.set_aside)
    if (kept := min(count, len(every))) != desk.count:
        desk = _with_entries(desk, every[:kept], min(desk.index, kept - 1))
        desk = replace(desk, set_aside=every[kept:])
    if count == desk.count:
        return Edit(desk)
    return (yield from extended(desk, count - desk.count, seed))


def extended(
    desk: Desk, more: int, seed: str, plan: Plan | None = None
) -> Generator[int, None, Edit]:
    """Add deals from a fresh `seed`, to a plan or else the set's own. Yields how many it has."""
    _require_room(desk, more)
    _require_few_cards(desk, more)
    plan = plan or desk.plan
    if plan not in (desk.plan, *desk.orders):
        if len(desk.orders) == MOST_ORDERS:
            raise Refusal(EditReason.TOO_MANY_ORDERS, most=MOST_ORDERS)
        desk = replace(desk, orders=(*desk.orders, plan))
    order = (desk.plan, *desk.orders).index(plan)
    first, new = next_number(desk), list[Record]()
    for record in plan.records(seed, more):
        if record:
            board = _for_board(plan, record, *plan.board(first + len(new)))
            new.append(replace(board, order=order))
        yield len(new)
    return Edit(added(desk, new, to_order=bool(order and plan.demands)))


def can_take(desk: Desk, plan: Plan) -> bool:
    """Whether a plan's deals are of the set's own kind: the same setup, or bridge boards."""
    if not desk.is_dealt:
        return False
    if plan.has_boards:
        return desk.current.seats == COMPASS
    return plan.setup == desk.setup


def dealt_again(desk: Desk, seed: str) -> Generator[int, None, Edit]:
    """Deal new cards to the board on the table, from a fresh `seed`, under the set's conditions."""
    before, plan = desk.current, plan_for_deal(desk)
    for record in plan.records(seed, 1):
        if record:
            new = _for_board(plan, record, before.dealer, before.vulnerable)
            break
        yield 0
    new = replace(new, number=before.number, origin=0, note=before.note, order=before.order)
    if len(new.hands) == len(before.hands):
        new = replace(new, seats=before.seats, players=before.players)
    parts = {
        Lost.AUCTION: before.auction,
        Lost.CONTRACT: before.contract,
        Lost.PLAY: before.play,
        Lost.RESULT: before.result is not None,
        Lost.TABLES: before.tags,
    }
    return Edit(with_record(desk, new).dealt(), tuple(kind for kind in parts if parts[kind]))


def renumbered(desk: Desk, first: int, follows_cycle: bool) -> Generator[int, None, Edit]:
    """Number the deals in their order, yielding how many are done.

    If it `follows_cycle`, each board takes the dealer and vulnerability of its new number, and is
    turned so that the same hand still deals.
    """
    numbered = list(enumerate(desk.entries, first))
    _require_few_cards(desk, sum(1 for number, e in numbered if isinstance(e, int) and e != number))
    entries, lost = list[Record | int](), list[Lost]()
    cycle = Plan(customs=replace(desk.plan.customs, boards=True))
    for index, (number, entry) in enumerate(numbered):
        if entry != number:
            entry = desk.record(index)
            if follows_cycle and entry.seats == COMPASS:
                entry, dropped = _with_conditions(entry, *cycle.board(number))
                lost += dropped
            if entry.number != number:
                origin = entry.number if entry.origin is None else entry.origin
                entry = replace(entry, number=number, origin=origin)
        entries.append(entry)
        yield index
    if tuple(entries) == desk.entries:
        return Edit(desk)
    return Edit(_with_entries(desk, tuple(entries), desk.index), tuple(dict.fromkeys(lost)))


def _with_conditions(
    record: Record, dealer: str | None, vulnerable: str | None
) -> tuple[Record, tuple[Lost, ...]]:
    """Turn a board until this seat deals, and give it this vulnerability."""
    turned, lost = rotated(record, steps := _steps_to(record, dealer))
    if steps:
        turned = replace(turned, origin=0, edited=record.edited)
    fitted, more = refitted(turned, replace(turned, dealer=dealer, vulnerable=vulnerable))
    return record if fitted == record else fitted, lost + more


def _for_board(plan: Plan, record: Record, dealer: str | None, vulnerable: str | None) -> Record:
    if plan.rotate:
        record, _ = rotated(record, _steps_to(record, dealer))
    return replace(record, dealer=dealer, vulnerable=vulnerable, edited=False)


def _steps_to(record: Record, dealer: str | None) -> int:
    if not (dealer and record.dealer):
        return 0
    return (COMPASS.index(dealer) - COMPASS.index(record.dealer)) % len(COMPASS)


def _with_entries(desk: Desk, entries: tuple[Record | int, ...], index: int) -> Desk:
    return replace(
        desk, written=entries, set_aside=(), count=len(entries), index=index, revised=True
    ).dealt()


def _require_room(desk: Desk, more: int) -> None:
    if desk.count + more not in COUNTS:
        raise Refusal(Reason.TOO_MANY_DEALS, most=COUNTS[-1])


def _require_few_cards(desk: Desk, deals: int) -> None:
    if deals * desk.setup.size > MOST_WRITTEN_CARDS:
        raise Refusal(EditReason.TOO_MANY_CARDS, most=MOST_WRITTEN_CARDS)
