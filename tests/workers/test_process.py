import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from multiprocessing import active_children, connection

import pytest

from cardtable.engine.refusal import Reason, Refusal, require_range
from cardtable.workers import task_queue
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


@pytest.mark.linux
def test_only_a_worker_of_the_window_has_a_lower_priority(worker, queue, qtbot):
    heard = []
    queue.submit(partial(os.nice, 0), heard.append)
    qtbot.waitUntil(lambda: bool(heard), timeout=60_000)
    assert heard[0] > os.nice(0) == worker.run(partial(os.nice, 0))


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


@pytest.mark.parametrize("size", [1, 10**7], ids=["a small task", "more than a pipe holds"])
def test_closing_a_worker_while_it_starts_ends_the_wait_for_it(qtbot, monkeypatch, size):
    held, make_pipe = [], connection.Pipe

    def pipe_as_on_windows(duplex):
        ours, theirs = make_pipe(duplex)
        held.append(os.dup(theirs.fileno()))
        return ours, theirs

    if os.name != "nt":
        monkeypatch.setattr(connection, "Pipe", pipe_as_on_windows)
    worker = WorkerProcess(set_up=partial(time.sleep, 600))
    with ThreadPoolExecutor() as threads:
        try:
            run = threads.submit(worker.run, partial(len, bytes(size)), 600)
            qtbot.waitUntil(lambda: worker.is_started)
            worker.close()
            assert isinstance(run.exception(timeout=60), WorkerFailed)
        finally:
            for descriptor in held:
                os.close(descriptor)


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


def test_an_idle_process_is_let_go_and_the_next_task_starts_another(qapp, qtbot, monkeypatch):
    monkeypatch.setattr(task_queue, "_IDLE", 50)
    pids = []
    with closing(TaskQueue(120)) as queue:
        queue.submit(os.getpid, pids.append)
        queue.submit(partial(time.sleep, 0.3), bool)  # work that outlasts the idle time
        queue.submit(os.getpid, pids.append)
        qtbot.waitUntil(lambda: len(pids) == 2, timeout=60_000)
        assert pids[0] == pids[1] and not queue.is_failing
        qtbot.waitUntil(lambda: pids[0] not in [child.pid for child in active_children()])
        queue.submit(os.getpid, pids.append)
        qtbot.waitUntil(lambda: len(pids) == 3, timeout=60_000)
    assert pids[2] != pids[0]
