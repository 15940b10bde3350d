"""The saves of the free table and of bridge, which every later release must open."""

import json

import pytest

from cardtable.engine.bridge.contract import Contract
from cardtable.formats.saves import bridge, free_table
from cardtable.formats.saves.games import GameWriter, read_steps
from cardtable.formats.saves.save_file import at_once, read_save, write_save
from tests.formats.test_saves import fixture

NOTATIONS = {"bridge": bridge.NOTATION, "free-table": free_table.NOTATION}


def opened(kind):
    return at_once(read_steps(NOTATIONS[kind], read_save(fixture(kind, 2))))


@pytest.mark.parametrize("kind", NOTATIONS)
def test_a_fixture_has_every_event_and_is_written_back_as_it_was(kind):
    saved, notation = json.loads(fixture(kind, 2)), NOTATIONS[kind]
    names = {event[0] for step in saved["steps"] for event in step["events"]}
    assert names == set(notation.events) - {"computer"}  # which came with version 3
    written = json.loads(write_save(kind, GameWriter(notation).to_json(opened(kind), None)))
    assert written == saved | {"version": 3}


def test_the_bridge_fixture_ends_in_a_vulnerable_game():
    table = opened("bridge").current.state
    assert table.position.contract == Contract(3, "NT", "S")
    assert (table.position.won, table.score) == (9, 600)
    assert not table.is_computer_perfect


def test_the_free_table_fixture_has_its_hands_hidden_and_a_step_to_redo():
    history = opened("free-table")
    table = history.current.state.table
    assert (list(map(len, table.hands)), len(table.stock), table.totals) == ([10, 6], 32, [0, 25])
    assert table.is_private and history.can_redo
