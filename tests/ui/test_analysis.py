from cardtable.engine.blackjack.position import Move, Position
from cardtable.engine.blackjack.rules import Rules
from cardtable.ui.activities.blackjack import analysis as module
from cardtable.workers.task_queue import TaskQueue


def test_the_advice_that_was_asked_for_longest_ago_is_forgotten(qtbot, monkeypatch):
    monkeypatch.setattr(module, "_MOST_ADVICE", 2)
    first, second, third = (
        Position(Rules(), (10, 6), up, (4,) * 10, (Move.HIT, Move.STAND)) for up in (7, 8, 9)
    )
    analysis = module.Analysis(worker := TaskQueue(120))
    for position in (first, second, first, third):
        analysis.ask_advice(position)
        qtbot.waitUntil(lambda position=position: position in analysis.advice)
    worker.close()
    assert set(analysis.advice) == {first, third}
