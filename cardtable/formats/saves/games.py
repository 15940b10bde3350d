"""A game's history as the steps of a save: each is its events, with the seed where that changes."""

from collections.abc import Callable, Generator, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Generic

from cardtable.engine.game import Action, Event, Game, State, View
from cardtable.engine.history import History
from cardtable.engine.refusal import Reason, Refusal
from cardtable.engine.scoring import Practice
from cardtable.engine.steps import Recorder, Step
from cardtable.formats import fields
from cardtable.formats.saves.save_file import SaveData, encoded, joined, listed

_MOST_EVENTS = 200_000
_EVENTS_BETWEEN_REPORTS = 500
_BATCH = 500  # events


@dataclass(frozen=True)
class SaveNotation(Generic[State, Action, Event, View]):
    """How one game is written down. An event is an array: its name, then its values in order."""

    game: Game[State, Action, Event, View]
    events: Mapping[str, tuple[Any, fields.Field]]  # by name: the class, and a row of its fields
    # Given the state, the step's last event, its next one and its seed; refuses what cannot be.
    check: Callable[[State, Event | None, Event | None, str], None]


class GameWriter(Generic[State, Action, Event, View]):
    """Writes a game as JSON. Each step is encoded once, so storing every action costs little."""

    def __init__(self, notation: SaveNotation[State, Action, Event, View]) -> None:
        self._kinds = {kind: (name, row) for name, (kind, row) in notation.events.items()}
        self._lines: dict[Step[State, Event], bytes] = {}

    def to_json(
        self, history: History[Step[State, Event]], practice: Practice | None
    ) -> dict[str, bytes]:
        # A step that becomes the first is made anew, so its line is sure to have the seed.
        steps, known = history.entries, self._lines
        self._lines = {
            step: known.get(step) or self._line(step, steps[place - 1].seed if place else None)
            for place, step in enumerate(steps)
        }
        return {
            "practice": encoded(practice),
            "cursor": encoded(history.cursor),
            "steps": listed(self._lines.values()),
        }

    def _line(self, step: Step[State, Event], last_seed: str | None) -> bytes:
        seed = {} if step.seed == last_seed else {"seed": encoded(step.seed)}
        # In batches, or a step of thousands of events would all be lists at once.
        starts = range(0, len(step.events), _BATCH)
        batches = (list(map(self._array, step.events[at : at + _BATCH])) for at in starts)
        return joined(seed | {"events": b"[%s]" % b",".join(encoded(b)[1:-1] for b in batches)})

    def _array(self, event: Any) -> list[object]:
        name, row = self._kinds[type(event)]
        return [name, *row.write([getattr(event, key) for key in event.__match_args__])]


def read_practice(save: SaveData) -> Practice | None:
    practice: Practice | None = fields.member(
        save, "practice", fields.optional(fields.named(Practice))
    )
    return practice


def read_steps(
    notation: SaveNotation[State, Action, Event, View], save: SaveData
) -> Generator[int, None, History[Step[State, Event]]]:
    """Yields the percent done."""
    written = fields.member(save, "steps", fields.ARRAY)
    cursor = fields.member(save, "cursor", fields.number(0, len(written) - 1))
    total = sum(len(fields.member(step, "events", fields.ARRAY)) for step in written)
    if total > _MOST_EVENTS:
        raise Refusal(Reason.SAVE_TOO_LONG)
    game, seed, done = notation.game, "", 0
    steps: list[Step[State, Event]] = []
    for data in written:
        recorder = Recorder(game, steps[-1].state if steps else game.bare)
        last: Event | None = None
        try:
            if "seed" in data or not seed:
                seed = fields.member(data, "seed", fields.SEED)
            for event in _events(notation, data["events"]):
                notation.check(recorder.state, last, event, seed)
                recorder.add(last := event)
                if not (done := done + 1) % _EVENTS_BETWEEN_REPORTS:
                    yield 100 * done // total
            notation.check(recorder.state, last, None, seed)
        except Refusal as cause:
            raise Refusal(Reason.SAVE_CONTRADICTS, step=len(steps) + 1, cause=cause) from None
        steps.append(recorder.step(seed))
    return History(*steps, cursor=cursor)


def _events(
    notation: SaveNotation[State, Action, Event, View], arrays: list[Any]
) -> Iterator[Event]:
    for array in arrays:
        name = array[0] if type(array) is list and array else None
        if type(name) is not str or name not in notation.events:
            raise Refusal(Reason.SAVE_BAD_FIELD, field="events")
        kind, row = notation.events[name]
        try:
            values = row.read(array[1:])
        except fields.Invalid:
            raise Refusal(Reason.SAVE_BAD_FIELD, field=name) from None
        yield kind(*values)
