import json
from functools import partial

import pytest

from cardtable.engine.levels import Level
from cardtable.engine.seating import Person
from cardtable.host.reception import Reception
from cardtable.host.table import SharedTable
from tests.host.guests import Guest, in_a_loop
from tests.presenters.person import WaitingWorker
from tests.ui.user import handle_events


@pytest.fixture
def open_table(qapp, monkeypatch):
    """Open a table on loopback. Its slow computers move when `wait_until` is waiting."""
    monkeypatch.setattr("cardtable.controllers.game.TaskQueue", WaitingWorker)
    monkeypatch.setattr("cardtable.controllers.other_table.TaskQueue", WaitingWorker)
    receptions, guests = [], []

    def open_table(game="hearts", people=None, seed="family"):
        """With no `people` to start with, it has a host, who has no seat."""
        table = SharedTable(game)
        table.level, table.chosen_seed, table.starts_with = Level.EASY, seed, people
        table.deal()
        if people is None:
            table.seating.host = Person("", "Host", is_admitted=True, is_here=True)
        receptions.append(reception := Reception(table, "127.0.0.1", 0))

        def turn_the_loop(condition):
            handle_events()
            table.controller.worker.finish()
            return condition()

        def is_up_to_date(guest):
            """Whether the host has heard all that a guest has sent, and the guest its last news."""
            [visit] = [v for v in reception._visits.values() if v.person.token == guest.token]
            is_heard = max(1, visit.last_number) == guest._number  # the hello is not counted
            return is_heard and not reception._due and json.loads(visit.last_sent) == guest.latest

        def guest(url=reception.url, **options):
            guests.append(Guest(url, wait_until, **options))
            guests[-1].is_up_to_date = is_up_to_date
            return guests[-1]

        def wait_until(condition):
            in_a_loop(partial(turn_the_loop, condition))

        reception.guest, reception.wait_until = guest, wait_until
        return reception

    yield open_table
    for reception in receptions:
        reception.close()
    for guest in guests:
        guest.close()
