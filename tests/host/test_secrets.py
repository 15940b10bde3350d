"""Not one byte that a phone is sent depends on a card that its seat may not see."""

import random

import pytest

from cardtable.engine.history import History
from cardtable.host.games import GAMES
from tests.presenters.test_boundary import KITS, LAST_EVENTS, in_two_steps, stops


class Wire:
    """Stands in for a `Link`, and keeps all that goes down it."""

    def __init__(self):
        self.sent = []

    def send(self, *messages):
        self.sent += messages


@pytest.fixture(autouse=True)
def _secrets_and_fingerprints_are_the_same(monkeypatch):
    """Each is meant to be seen, and would tell the twins apart."""
    monkeypatch.setattr("cardtable.host.table.new_secret", lambda: "secret")
    for module in ("engine.hands.game", "controllers.game"):
        monkeypatch.setattr(f"cardtable.{module}.fingerprint", lambda seed: "f")


def bytes_sent(reception, seat, events, seed):
    """Connect in the middle of a game, see its last events, and ask for the log and the proof."""
    table, wire = reception.table, Wire()
    controller = table.controller
    earlier, later = in_two_steps(controller.game, events, seed)
    controller._session.history = History(earlier)
    table.arrive("secret", "secret").seat, table.seating.has_started = seat, True

    def say(kind, **fields):
        reception._receive(wire, {"type": kind, "number": len(wire.sent) + 1, **fields})
        while reception._due:
            reception._send_news()

    say("hello", key="", token="secret", languages=[], width=360, height=520, ratio=1)
    controller._session.history.push(later)
    controller._go_on(None)
    say("log")
    say("press", name="verify-deal", turn=2)
    reception._end(wire)
    return wire.sent


def tells(open_table, name, seat, games):
    kit, dice, twins = KITS[name], random.Random(0), 0
    reception = open_table(name)
    reception.table.controller.share(kit.seats, {each: f"Guest {each}" for each in kit.seats})
    for moments in games:
        events, twin = [moment.event for moment in moments], kit.twin(moments, seat, dice)
        if twin != events and len(events) > LAST_EVENTS + 1:
            twins += 1
            one = bytes_sent(reception, seat, events, "one")
            assert any(isinstance(message, bytes) and b"<svg" in message for message in one)
            if one != bytes_sent(reception, seat, twin, "other"):
                return True
    assert twins > 1
    return False


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_a_phone_cannot_tell_a_game_from_its_twin(open_table, name):
    assert not tells(open_table, name, 1, stops(name)[::2])


def test_a_phone_that_is_sent_another_seats_cards_is_noticed(open_table, monkeypatch):
    game, games = KITS["hearts"].game, stops("hearts")
    view = game.view
    monkeypatch.setattr(type(game), "view", lambda game, state, seat: view(state, 0))
    assert tells(open_table, "hearts", 1, games)
