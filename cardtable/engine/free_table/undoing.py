"""Undo cannot make a card unseen, so the history keeps a note of each that it has put back."""

from collections.abc import Sequence

from cardtable.engine.free_table.events import Dealt, Event, Peeked
from cardtable.engine.free_table.game import FREE_TABLE
from cardtable.engine.free_table.state import State, visible
from cardtable.engine.history import History
from cardtable.engine.steps import Recorder, Step

Steps = History[Step[State, Event]]


def with_peeks_noted(history: Steps) -> Steps:
    """Return a history that has just been undone, with what was seen added to its present step.

    The notes of the undone step move there too, so that no further Undo removes them.
    """
    steps, at = list(history.entries), history.cursor
    present, undone = steps[at : at + 2]
    if isinstance(undone.events[0], Dealt):
        return history
    carried = [event for event in undone.events if isinstance(event, Peeked)]
    if not (notes := [*carried, *_peeks(present.state, undone.state)]):
        return history
    before = steps[at - 1].state if at else State()
    moves = [event for event in undone.events if not isinstance(event, Peeked)]
    steps[at] = _step(before, [*present.events, *notes], present.seed)
    steps[at + 1] = _step(present.state, moves, undone.seed)
    return History(*steps, cursor=at)


def would_show_hands(now: State, then: State) -> bool:
    """Whether going to another step of the same deal would open hands that are hidden."""
    return now.table.is_private and not then.table.is_private and now.dealt == then.dealt


def _peeks(before: State, after: State) -> list[Peeked]:
    move = after.table.last
    if move is None or move is before.table.last:
        return []
    known, public = visible(before, before.table.turn).faces, visible(after, None).faces
    own = after.table.hands[before.table.turn]
    seen = [t for t in move.tokens if not known[t] and (public[t] or t in own)]
    return [Peeked(before.table.turn, len(seen))] if seen else []


def _step(before: State, events: Sequence[Event], seed: str) -> Step[State, Event]:
    recorder = Recorder(FREE_TABLE, before)
    recorder.add(*events)
    return recorder.step(seed)
