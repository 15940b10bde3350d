import pytest

from tests.presenters.person import WaitingWorker


@pytest.fixture(autouse=True)
def _no_worker_process(qapp, monkeypatch):
    monkeypatch.setattr("cardtable.controllers.game.TaskQueue", WaitingWorker)
    monkeypatch.setattr("cardtable.controllers.other_table.TaskQueue", WaitingWorker)
