"""What the stored state keeps of blackjack training: drills, the course, and computed indices."""

from cardtable.engine.blackjack.course import LATEST, Course, Score, Step
from cardtable.engine.blackjack.drill import Progress
from cardtable.engine.blackjack.events import Move
from cardtable.engine.blackjack.exam import Exam, GivenCount
from cardtable.engine.blackjack.index_plays import IndexPlay, Indices
from cardtable.engine.blackjack.method import Ramp
from cardtable.engine.blackjack.position import Cell, Kind
from cardtable.formats import fields as f
from cardtable.formats.saves.blackjack import RULES


def _mapping(key: f.Field, value: f.Field) -> f.Field:
    pairs = f.several(f.row(key, value), 1000)
    return f.Field(pairs.then(dict).read, lambda mapping: pairs.write(mapping.items()))


_CELL = f.row(f.named(Kind), f.COUNT, f.COUNT).then(Cell._make)
PROGRESS = f.record(
    Progress,
    {
        "asked": f.COUNT,
        "right": f.COUNT,
        "streak": f.COUNT,
        "misses": _mapping(_CELL, f.row(f.COUNT, f.COUNT)),
        "noted": f.Field(f.several(f.TEXT, 10_000).read),
    },
)

_SCORE = f.record(
    Score, {"asked": f.COUNT, "right": f.COUNT, "latest": f.several(f.row(f.FLAG, f.COUNT), LATEST)}
)
_COUNTS = f.several(
    f.row(f.COUNT, f.SIGNED, f.SIGNED, f.SIGNED, f.COUNT).then(GivenCount._make), 1000
)
_EXAM = f.record(
    Exam,
    {
        "game": f.TEXT,
        "shoe": f.COUNT,
        "rounds_before": f.COUNT,
        "counts": _COUNTS,
        "seconds": f.COUNT,
    },
)
COURSE = f.record(
    Course,
    {
        "scores": _mapping(f.named(Step), _SCORE),
        "step": f.named(Step),
        "best_countdown": f.COUNT,
        "test_seconds": f.COUNT,
        "ramp": f.record(Ramp, {"units": f.several(f.number(1), 100), "unit": f.number(1)}),
        "bankroll": f.number(1),
        "exam": f.optional(_EXAM),
    },
)

_PLAY = f.row(
    _CELL,
    f.SIGNED,
    f.named(Move),
    f.named(Move),
    f.by_type({float: f.Field(float), int: f.Field(float)}),
)
INDICES = _mapping(
    RULES, f.row(f.SIGNED, f.several(_PLAY.then(IndexPlay._make), 1000)).then(Indices._make)
)
