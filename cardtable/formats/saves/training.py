"""What the stored state keeps of blackjack training: drills, the course, and computed indices."""

from cardtable.engine.blackjack.course import LATEST, Course, Score, Step
from cardtable.engine.blackjack.drill import Progress
from cardtable.engine.blackjack.events import Move
from cardtable.engine.blackjack.exam import Exam, GivenCount
from cardtable.engine.blackjack.index_plays import IndexPlay, Indices
from cardtable.engine.blackjack.method import Ramp
from cardtable.engine.blackjack.position import Cell, Kind
from cardtable.formats.fields import (
    COUNT,
    FLAG,
    SIGNED,
    TEXT,
    Field,
    by_type,
    named,
    number,
    optional,
    record,
    row,
    several,
)
from cardtable.formats.saves.blackjack import RULES


def _mapping(key: Field, value: Field) -> Field:
    pairs = several(row(key, value), 1000)
    return Field(pairs.then(dict).read, lambda mapping: pairs.write(mapping.items()))


_CELL = row(named(Kind), COUNT, COUNT).then(Cell._make)
PROGRESS = record(
    Progress,
    {
        "asked": COUNT,
        "right": COUNT,
        "streak": COUNT,
        "misses": _mapping(_CELL, row(COUNT, COUNT)),
        "noted": Field(several(TEXT, 10_000).read),
    },
)

_SCORE = record(
    Score, {"asked": COUNT, "right": COUNT, "latest": several(row(FLAG, COUNT), LATEST)}
)
_COUNTS = several(row(COUNT, SIGNED, SIGNED, SIGNED, COUNT).then(GivenCount._make), 1000)
_EXAM = record(
    Exam, {"game": TEXT, "shoe": COUNT, "rounds_before": COUNT, "counts": _COUNTS, "seconds": COUNT}
)
COURSE = record(
    Course,
    {
        "scores": _mapping(named(Step), _SCORE),
        "step": named(Step),
        "best_countdown": COUNT,
        "test_seconds": COUNT,
        "ramp": record(Ramp, {"units": several(number(1), 100), "unit": number(1)}),
        "bankroll": number(1),
        "exam": optional(_EXAM),
    },
)

_PLAY = row(
    _CELL, SIGNED, named(Move), named(Move), by_type({float: Field(float), int: Field(float)})
)
INDICES = _mapping(
    RULES, row(SIGNED, several(_PLAY.then(IndexPlay._make), 1000)).then(Indices._make)
)
