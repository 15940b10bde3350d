"""Changes to the deal on the table, and which deals a step has changed."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from cardtable.engine.bridge.auction import Call
from cardtable.engine.cards import Card
from cardtable.engine.dealing.annotations import Lost, refitted, rotated
from cardtable.engine.dealing.desk import Desk
from cardtable.engine.dealing.record import Record

Holder = int | None  # a seat, or None for the undealt cards


class Edit(NamedTuple):
    """The desk after a change, and what was dropped because it no longer fitted."""

    desk: Desk
    lost: tuple[Lost, ...] = ()


def holder_of(desk: Desk, token: int) -> Holder:
    found = desk.locate(token)
    return found[0] if found else None


def with_record(desk: Desk, record: Record) -> Desk:
    """Put a record in the place of the deal on the table, leaving the cards where they lie."""
    entries, index = desk.entries, desk.index
    return replace(desk, written=(*entries[:index], record, *entries[index + 1 :]), revised=True)


def annotated(desk: Desk, **changes: Any) -> Edit:
    """Change fields of the deal's record other than its cards."""
    before = desk.current
    if (after := replace(before, **changes)) == before:
        return Edit(desk)
    record, lost = refitted(before, after)
    return Edit(with_record(desk, record), lost)


def with_bidding(desk: Desk, auction: tuple[Call, ...], suggested: bool, lead: Card | None) -> Edit:
    """Give the deal an auction and an opening lead. A play that begins with that lead stays."""
    play = desk.current.play
    desk, lost = annotated(desk, auction=auction, suggested=suggested)
    if desk.current.play[:1] != (led := (lead,) if lead else ()):
        desk, more = annotated(desk, play=led)
        lost += more
    parts = {*lost} - {Lost.PLAY}
    if len(play) > 1 and desk.current.play != play:
        parts.add(Lost.PLAY)
    return Edit(desk, tuple(part for part in Lost if part in parts))


def with_play(desk: Desk, played: Record) -> Edit | None:
    """Give a board its contract, play and result, and show it. None if the set lacks it."""
    # The one showing comes first, since both rooms of a match have the same number and cards.
    for index, entry in sorted(enumerate(desk.entries), key=lambda each: each[0] != desk.index):
        if (entry if isinstance(entry, int) else entry.number) != played.number:
            continue
        board = desk.showing(index)
        if board.current.holdings == played.holdings:
            is_as_bid = played.contract_played == board.current.contract_played
            contract = board.current.contract if is_as_bid else played.contract_played
            return annotated(board, contract=contract, play=played.play, result=played.result)
    return None


def turned(desk: Desk, steps: int) -> Edit:
    """Pass every hand this many seats clockwise."""
    record, lost = rotated(desk.current, steps)
    return Edit(with_record(desk, record).dealt(), lost)


def with_cards(desk: Desk, hands: Sequence[tuple[Card, ...]], rest: tuple[Card, ...]) -> Edit:
    """Give the deal other cards. A hand that was not known stays so until it has some."""
    before = desk.current
    if before.holdings == list(map(sorted, hands)):
        return Edit(desk)
    record, lost = _holding(before, hands, rest)
    return Edit(with_record(desk, record).dealt(), lost)


def given(desk: Desk, token: int, taker: Holder) -> Edit:
    """Move a card to another hand, or to the top of the undealt cards."""
    giver = holder_of(desk, token)
    if giver == taker:
        return Edit(desk)
    kept = tuple(each for each in _tokens(desk, giver) if each != token)
    taken = (token, *desk.rest) if taker is None else (*desk.as_dealt[taker], token)
    return _rearranged(desk, {giver: kept, taker: taken})


def swapped(desk: Desk, token: int, other: int) -> Edit:
    """Put each of two cards in the other's place."""
    if desk.faces[token] == desk.faces[other]:
        return Edit(desk)
    swap = {token: other, other: token}
    holders = holder_of(desk, token), holder_of(desk, other)
    return _rearranged(
        desk, {each: tuple(swap.get(t, t) for t in _tokens(desk, each)) for each in holders}
    )


def _tokens(desk: Desk, holder: Holder) -> tuple[int, ...]:
    return desk.rest if holder is None else desk.as_dealt[holder]


def _rearranged(desk: Desk, changed: dict[Holder, tuple[int, ...]]) -> Edit:
    """Give these holders new cards. Tokens stay, and so does the order of the other hands."""
    face = desk.faces.__getitem__
    as_dealt = tuple(changed.get(seat, hand) for seat, hand in enumerate(desk.as_dealt))
    hands = tuple(
        desk.sorting.arrange(changed[seat], face) if seat in changed else hand
        for seat, hand in enumerate(desk.hands)
    )
    rest = changed.get(None, desk.rest)
    cards = [tuple(map(face, hand)) for hand in as_dealt]
    record, lost = _holding(desk.current, cards, tuple(map(face, rest)))
    return Edit(replace(with_record(desk, record), as_dealt=as_dealt, hands=hands, rest=rest), lost)


def _holding(
    before: Record, hands: Sequence[tuple[Card, ...]], rest: tuple[Card, ...]
) -> tuple[Record, tuple[Lost, ...]]:
    pairs = zip(hands, before.hands, strict=True)
    known = tuple(None if old is None and not hand else hand for hand, old in pairs)
    return refitted(before, replace(before, hands=known, rest=rest, cut=0, edited=True))


def as_undone(earlier: Desk, later: Desk) -> Desk:
    """Return the desk before a step, showing the deal that the step changed."""
    if not (earlier.is_dealt and later.is_dealt) or earlier.seed != later.seed:
        return earlier
    old, new, place = earlier.entries, later.entries, later.index
    if len(new) < len(old):
        pairs = enumerate(zip(old, new, strict=False))
        place = next((index for index, (one, other) in pairs if one != other), len(new))
    elif len(new) > len(old):
        if new[place] not in old:
            place -= 1  # the deal that the new one followed
    elif old[place] != new[place] and new[place] in old:
        place = old.index(new[place])
    place = max(0, min(place, len(old) - 1))
    return earlier if place == earlier.index else earlier.showing(place)


def outdated_notes(earlier: Desk, later: Desk) -> tuple[int, ...]:
    """Return the numbers of the deals that an edit has changed under their notes."""
    if earlier.count != later.count:
        return ()
    # By their notes and not their places, since the edit may have shuffled the set too.
    described: dict[str, list[object]] = {}
    for old in _noted(earlier, but_not_in=later):
        described.setdefault(old.note, []).append(_described(old))
    return tuple(
        new.number
        for new in _noted(later, but_not_in=earlier)
        if new.note in described and _described(new) not in described[new.note]
    )


def _noted(desk: Desk, but_not_in: Desk) -> list[Record]:
    shared = set(map(id, but_not_in.written))
    records = (entry for entry in desk.written if isinstance(entry, Record))
    return [record for record in records if record.note and id(record) not in shared]


def _described(record: Record) -> tuple[object, ...]:
    return record.holdings, record.dealer, record.vulnerable
