"""Leaves face-down hands out of a deal, and tells which steps break a sealed set's lock."""

from collections.abc import Collection
from dataclasses import replace
from enum import Enum, auto

from cardtable.engine.dealing.desk import Desk
from cardtable.engine.dealing.record import Record


class Breach(Enum):
    """Something that is done to a locked set only with the user's consent."""

    TURNS_UP = auto()
    EDITS = auto()
    REPLACES = auto()  # by a change of its setup


def breach(before: Desk, after: Desk) -> Breach | None:
    """Return what a step does to a locked set. Going on to a set from another seed does nothing."""
    if not before.is_locked or after.seed != before.seed:
        return None
    if not after.is_locked:
        return Breach.TURNS_UP
    return Breach.EDITS if _boards(after) != _boards(before) else None


def without_hands(record: Record, turned: Collection[int], with_rest: bool) -> Record:
    """Return a deal with these hands unknown, and nothing left to work them out from.

    The auction and the contract stay, since every player has heard them.
    """
    return replace(
        record,
        hands=tuple(None if seat in turned else hand for seat, hand in enumerate(record.hands)),
        rest=record.rest if with_rest else (),
        cut=0,
        note="",
        play=(),
        result=None,
        makeable=None,
        tags=(),
    )


def _boards(desk: Desk) -> object:
    return desk.count, desk.written, desk.setup, desk.plan.customs.dealer
