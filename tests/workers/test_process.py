import os
import time
from contextlib import closing
from functools import partial

import pytest

from cardtable.engine.refusal import Reason, Refusal, require_range
from cardtable.workers.process import WorkerFailed, WorkerProcess
from cardtable.workers.task_queue import TaskQueue


@pytest.fixture
def worker():
    with closing(WorkerProcess()) as worker:
        yield worker


@pytest.fixture
def queue(qapp):
    with closing(TaskQueue(120)) as queue:
        yield queue


def test_a_refusal_comes_back_whole_with_its_traceback(worker):
    with pytest.raises(Refusal) as refused:
        worker.run(partial(require_range, "decks", 9, range(1, 9)))
    assert refused.value.reason is Reason.OUT_OF_RANGE
    assert refused.value.details == {"name": "decks", "value": 9, "low": 1, "high": 8}
    assert "in require_range" in refused.value.__notes__[0]


@pytest.mark.parametrize(
    ("task", "limit"), [(partial(os._exit, 1), None), (partial(time.sleep, 600), 0.05)]
)
def test_a_task_that_crashes_or_hangs_fails_and_the_next_is_done(worker, task, limit):
    first = worker.run(os.getpid)
    with pytest.raises(WorkerFailed):
        worker.run(task, limit)
    assert worker.run(os.getpid) not in (first, os.getpid())


def test_urgent_tasks_go_first_and_cancelled_ones_are_never_heard_of(queue, qtbot):
    answers = []
    queue.submit(partial(time.sleep, 600), answers.append, owner="closed dialog")
    for number, options in enumerate([{}, {"owner": "closed dialog"}, {"urgent": True}]):
        queue.submit(partial(abs, number), answers.append, **options)
    queue.cancel("closed dialog")
    qtbot.waitUntil(lambda: queue.is_idle)
    assert (answers, queue.is_failing) == ([2, 0], False)


def test_a_fault_in_a_task_is_raised_in_the_window_and_holds_up_no_other(queue, qtbot):
    answers = []
    with qtbot.captureExceptions() as raised:
        queue.submit(partial(int, "ours"), answers.append)
        queue.submit(partial(abs, -3), answers.append)
        qtbot.waitUntil(lambda: answers == [3])
        queue.close()
    assert raised[0][0] is ValueError
