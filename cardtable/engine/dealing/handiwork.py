"""Tells when a step would lose the user's work on a set of deals, such as edits or notes."""

from collections.abc import Sequence
from operator import attrgetter

from cardtable.engine.dealing.desk import Desk, Occasion
from cardtable.engine.dealing.record import Record

# Undoing a few edits and then making another is a change of mind. More is a loss.
_MOST_STEPS_GIVEN_UP = 3
# All of a desk but the way that its cards lie.
_contents = attrgetter("seed", "plan", "count", "written", "sealed", "title", "occasion", "names")


def is_work(desk: Desk) -> bool:
    """Whether the user has worked on a set, or it has a secret seed that exists nowhere else."""
    if desk.revised or desk.sealed:
        return True
    file = desk.opened
    return file is not None and desk.occasion != Occasion(file.event, file.site, file.date)


def is_same_work(one: Desk, other: Desk | None) -> bool:
    return other is not None and _contents(one) == _contents(other)


def replaces_work(earlier: Desk, later: Desk) -> bool:
    """Whether another set takes the place of one that `is_work`."""
    is_same_set = (earlier.seed, earlier.setup) == (later.seed, later.setup)
    if not is_same_set or (earlier.opened and not later.opened):
        return is_work(earlier)
    return earlier.revised and not later.revised


def loses_work(earlier: Desk, later: Desk, saved: Desk | None) -> bool:
    """Whether a step replaces work, or drops a board or a part of one that is not in `saved`."""
    if replaces_work(earlier, later):
        return True
    if not earlier.revised or earlier.written is later.written:
        return False
    safe = set(map(id, later.written + (saved.written if saved else ())))
    for place, entry in enumerate(earlier.written):
        if isinstance(entry, Record) and id(entry) not in safe:
            left = set() if later.count < earlier.count else _made_by_hand(later.record(place))
            if _made_by_hand(entry) - left:
                return True
    return False


def gives_up_work(undone: Sequence[Desk], current: Desk, later: Desk) -> bool:
    """Whether a step from `current` loses work that only Redo could bring back."""
    if not undone or is_same_work(undone[-1], current):
        return False
    return replaces_work(undone[-1], later) or len(undone) > _MOST_STEPS_GIVEN_UP


def _made_by_hand(record: Record) -> set[str]:
    return {name for name in ("edited", "note", "auction", "play") if getattr(record, name)}
