"""The ready bridge lessons of resources/lessons.json: named conditions, with North to open."""

import json
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from cardtable.engine.dealing.demand import ConditionReason, Demand
from cardtable.engine.dealing.plan import Names, Plan
from cardtable.engine.dealing.record import COMPASS
from cardtable.engine.refusal import Refusal
from cardtable.formats.conditions import read_conditions
from cardtable.formats.presets import load_preset
from cardtable.resources import RESOURCES

BOARDS = 8  # in a lesson, unless the teacher asks for another number


class Lesson(NamedTuple):
    name: Names
    about: Names
    conditions: tuple[str, ...]

    @property
    def demands(self) -> tuple[Demand, ...]:
        return read_conditions(self.conditions, COMPASS)


@cache
def all_lessons() -> dict[str, Lesson]:
    """Return the lessons by key, in the order in which they are usually taught."""
    data = json.loads((RESOURCES / "lessons.json").read_bytes())
    return {
        key: Lesson(Names(**each["name"]), Names(**each["about"]), tuple(each["require"]))
        for key, each in data.items()
    }


def find_lesson(name: str) -> Lesson:
    """Return the lesson with this key, or with this name in either language."""
    for key, lesson in all_lessons().items():
        if name.strip().casefold() in (key, *map(str.casefold, lesson.name)):
            return lesson
    raise Refusal(ConditionReason.UNKNOWN_LESSON, name=name[:40])


def bridge_table(plan: Plan) -> Plan:
    """Return the plan if it deals whole bridge boards, or else the Bridge preset."""
    if plan.has_boards and sum(plan.setup.hand_sizes()) == plan.setup.size:
        return plan
    return load_preset(RESOURCES / "presets" / "bridge.json")


def lesson_plan(lesson: Lesson, table: Plan) -> Plan:
    return replace(bridge_table(table), lesson=lesson.name).requiring(lesson.demands).rotating()
