"""Saves of Hearts and Dou Dizhu."""

import json
import random

import pytest

from cardtable.controllers.hands import HandsController
from cardtable.engine.doudizhu.rules import Rules
from cardtable.engine.hands.computers import move
from cardtable.engine.refusal import Refusal
from cardtable.engine.session import Session
from cardtable.formats.saves.games import GameWriter, read_steps
from cardtable.formats.saves.save_file import at_once, read_save, write_save
from cardtable.wording.refusals import explain
from tests.engine.turns import ask, play
from tests.formats.test_saves import fixture, played
from tests.games import doudizhu, hearts

KITS = {"hearts": hearts.KIT, "doudizhu": doudizhu.KIT}


def opened(kind, data):
    return at_once(read_steps(KITS[kind].notation, read_save(data)))


def test_the_second_format_of_hearts_opens():
    table = opened("hearts", fixture("hearts", 2)).current.state
    assert (table.scores, table.number, table.turn) == (((18, 4, 0, 4),), 2, 0)
    assert [card.code for card in table.received(0)] == ["7S", "8C", "AH"]


def test_the_third_format_of_hearts_opens_with_its_passes_in_any_order():
    data = fixture("hearts", 3)
    history = opened("hearts", data)
    table = history.current.state
    assert (table.options.target, table.options.jack_of_diamonds) == (50, True)
    assert [card.code for card in table.received(0)] == ["8D", "AD", "AS"]
    assert (table.leader, table.takers, table.turn, history.can_redo) == (3, (1,), 1, True)
    again = write_save("hearts", GameWriter(hearts.NOTATION).to_json(history, None))
    assert json.loads(again)["steps"] == json.loads(data)["steps"]


def test_the_second_format_of_doudizhu_opens():
    table = opened("doudizhu", fixture("doudizhu", 2)).current.state
    assert (table.totals, table.leader, table.stake) == ([1, -2, 1], 0, 2)
    assert list(map(len, table.hands)) == [20, 17, 17]


def test_the_third_format_of_doudizhu_opens_with_its_house_rules():
    data = fixture("doudizhu", 3)
    history = opened("doudizhu", data)
    table = history.current.state
    assert table.options == Rules(robbing=True, doubling=True, showing=True, totals=(4, -2, -2))
    assert (table.leader, table.is_open, table.at_stake(1), len(table.plays)) == (0, True, 8, 3)
    again = write_save("doudizhu", GameWriter(doudizhu.NOTATION).to_json(history, None))
    assert json.loads(again)["steps"] == json.loads(data)["steps"]


def damaged_copies(data, dice):
    """Each has one event left out, repeated, or with another seat or number."""
    for step_number, step in enumerate(json.loads(data)["steps"]):
        for place, event in enumerate(step["events"]):
            renumbered = [
                [[*event[:at], (value + dice.choice([1, 2])) % 4, *event[at + 1 :]]]
                for at, value in enumerate(event)
                if type(value) is int
            ]
            for events in ([], [event, event], *renumbered):
                save = json.loads(data)
                save["steps"][step_number]["events"][place : place + 1] = events
                # So that no later step can be what gives the damage away.
                save["steps"], save["cursor"] = save["steps"][: step_number + 1], step_number
                yield json.dumps(save).encode()


@pytest.mark.slow
@pytest.mark.parametrize("kind", KITS)
def test_a_damaged_save_is_refused_or_can_be_played_on(qapp, kind):
    def computer(table, chance):
        return None if table.viewer == 0 else move(kit.game, None, table, chance)

    kit, refused = KITS[kind], 0
    presenter = kit.presenter(HandsController(kit.notation))
    for data in damaged_copies(fixture(kind, 2), random.Random(0)):
        try:
            history = opened(kind, data)
        except Refusal as refusal:
            assert explain(refusal)
            refused += 1
            continue
        session = Session(kit.game, "any", computer)
        session.history = history
        list(map(presenter.describe, session.moments(0)))
        if session.view.level:
            assert sorted(kit.cards(session.state)) == sorted(kit.pack(session.state))
            if session.to_act and 0 not in session.to_act:  # saved while a computer was thinking
                play(session, ask(session, computer))
            played(session, kit.random_action, 4)
    assert refused > 50
