"""Which deals one step has changed, found from the desks before and after it."""

from cardtable.engine.dealing.desk import Desk
from cardtable.engine.dealing.record import Record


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
    return tuple(
        new.number
        for old, new in zip(earlier.entries, later.entries, strict=True)
        if isinstance(old, Record) and isinstance(new, Record) and old is not new
        if new.note and new.note == old.note and _described(old) != _described(new)
    )


def _described(record: Record) -> tuple[object, ...]:
    return [sorted(hand or ()) for hand in record.hands], record.dealer, record.vulnerable
