import pytest

from cardtable.engine.bridge.players import play
from cardtable.engine.levels import Level
from tests.presenters.person import WaitingWorker


@pytest.fixture(autouse=True)
def _no_worker_process(qapp, monkeypatch):
    monkeypatch.setattr("cardtable.controllers.game.TaskQueue", WaitingWorker)
    monkeypatch.setattr("cardtable.controllers.other_table.TaskQueue", WaitingWorker)


@pytest.fixture
def cards_by_rule_of_thumb(monkeypatch):
    hint = play.hint
    monkeypatch.setattr(play, "hint", lambda seen, chance, *_: hint(seen, chance, Level.EASY))
