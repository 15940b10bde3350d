"""Nothing that a viewer is given depends on what that viewer may not know.

A game is played at random. Its twin has the same events, with another seed and with every card that
the viewer has not seen shuffled. Both must give the same views, events and screens.
"""

import random
from functools import cache

import pytest

from cardtable.controllers.game import Guest
from cardtable.engine.history import History
from cardtable.engine.steps import Recorder
from cardtable.host.games import GAMES, shared_game
from cardtable.layout.geometry import Size
from tests.games import all_kits
from tests.presenters.company import opened
from tests.presenters.person import Person

KITS = all_kits()
WINDOW = "window"
VIEWERS = [(name, seat) for name, kit in KITS.items() for seat in (*kit.seats, None) if kit.seats]
VIEWERS += [(name, WINDOW) for name in KITS]
LAST_EVENTS = 5  # whose frames are compared


@pytest.fixture(autouse=True)
def _seeds_have_one_fingerprint(monkeypatch):
    """A fingerprint is meant to be seen, and would tell the twins' seeds apart."""
    monkeypatch.setattr("cardtable.engine.hands.game.fingerprint", lambda seed: "f")


def drawn(layout):
    tableau = layout(Size(900, 600))
    return list(tableau.sprites), tableau.exits, list(tableau.groups())


def in_two_steps(game, events, seed):
    """Return a step with all but a game's last events, and a step with those."""
    earlier = Recorder(game, game.bare)
    earlier.add(*events[:-LAST_EVENTS])
    later = Recorder(game, earlier.state)
    later.add(*events[-LAST_EVENTS:])
    return earlier.step(seed), later.step(seed)


def given(person, events, seed):
    """Put a game on the table, and return all that its viewer then gets."""
    controller = person.controller
    earlier, later = in_two_steps(controller.game, events, seed)
    controller._session.history = History(earlier)
    controller.catch_up()
    controller._session.history.push(later)
    person.frames.clear()
    controller._go_on(None)
    steps = controller._session.history.entries
    seen = [controller._seen(person.presenter, each) for step in steps for each in step.moments]
    return {
        "events": [moment.event for moment in seen],
        "views": [moment.view for moment in seen],
        "frames": [(drawn(frame.arrange), frame.sound, frame.hold) for frame in person.frames],
        "screen": person.screen._replace(felt=drawn(person.screen.felt)),
        "log": person.log,
        "print": list(person.presenter.document().sections()),
    }


def controller_of(name, is_shared):
    kit = KITS[name]
    if is_shared:
        return opened(shared_game(name), kit.seats, kit.like)
    return kit.sit_down(random.Random(1)).controller


@cache
def stops(name, is_shared=False):
    """Return a random game's moments so far, after each of its first turns and then every ninth."""
    kit, dice, so_far = KITS[name], random.Random(name), []
    controller = controller_of(name, is_shared)
    for turn in range(73):
        kit.take_a_turn(controller, dice)
        if turn < 5 or turn % 9 == 0:
            steps = controller._session.steps_of_this_game()
            if name == "bridge":  # whose game begins after its board is dealt
                steps = controller._session.history.so_far
            so_far.append([moment for step in steps for moment in step.moments])
    return so_far


def differences(name, viewer, games, break_the_game=bool, is_shared=False):
    """Return which of the things that a viewer gets have ever told a game from its twin."""
    kit, dice, found, twins = KITS[name], random.Random(0), set(), 0
    controller = controller_of(name, is_shared)
    if viewer != WINDOW:
        controller.viewers.clear()
        kit.presenter(controller, Guest(viewer))
    presenter = controller.presenter
    person = Person(presenter)
    break_the_game(controller.game)
    for moments in games:
        seats = {controller._seat_of(presenter, moment.view) for moment in moments} - {None}
        if len(seats) > 1:  # two people have shared the window, and each has looked
            continue
        events = [moment.event for moment in moments]
        twin = kit.twin(moments, next(iter(seats), None), dice)
        if twin != events:
            twins += 1
            one, other = given(person, events, "one"), given(person, twin, "other")
            found.update(part for part in one if one[part] != other[part])
    assert twins > 3
    return found


@pytest.mark.parametrize(("name", "viewer"), VIEWERS)
def test_a_viewer_cannot_tell_a_game_from_its_twin(name, viewer):
    assert not differences(name, viewer, stops(name))


@pytest.mark.parametrize("seat", [1, None])
@pytest.mark.parametrize("name", GAMES)
def test_nor_can_anyone_at_a_shared_table(name, seat):
    assert not differences(name, seat, stops(name, True)[::2], is_shared=True)


@pytest.mark.parametrize("name", KITS)
def test_an_event_that_carries_the_deal_is_noticed(name, monkeypatch):
    def leak(game):
        monkeypatch.setattr(type(game), "view_event", lambda game, event, seat: event)

    assert "events" in differences(name, 1 if KITS[name].seats else WINDOW, stops(name)[:5], leak)


@pytest.mark.parametrize("name", [name for name, kit in KITS.items() if kit.seats])
def test_a_seat_that_is_shown_another_seats_cards_is_noticed(name, monkeypatch):
    def leak(game):
        view = game.view
        monkeypatch.setattr(type(game), "view", lambda game, state, seat: view(state, 0))

    assert {"views", "frames", "screen"} <= differences(name, 1, stops(name)[:5], leak)
