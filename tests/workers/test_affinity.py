"""Workers are counted by the processors that the process may use."""

import ctypes
import os
import sys
from types import SimpleNamespace

import pytest

from cardtable.workers.pool import map_in_order, map_in_parallel, processor_count
from cardtable.workers.task_pool import TaskPool


def process_id(_):
    return os.getpid()


@pytest.fixture(autouse=True)
def _eight_processors(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 8)


@pytest.mark.linux
def test_one_allowed_processor_gets_one_worker(qapp):
    usual = os.sched_getaffinity(0)
    os.sched_setaffinity(0, [min(usual)])
    pool = TaskPool(qapp, 60)
    try:
        assert set(map_in_parallel(process_id, range(4), 1)) == {os.getpid()}
        assert len(set(map_in_order(process_id, range(4), 4))) == 1
        pool.start("first", os.getpid)
        assert not pool.has_room
    finally:
        pool.close()
        os.sched_setaffinity(0, usual)


def test_a_system_with_no_affinity_allows_every_processor(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.delattr(os, "sched_getaffinity", raising=False)
    assert processor_count() == 8


@pytest.mark.parametrize(("mask", "count"), [(0b1010_0001, 3), (0xFF, 8), (0, 8)])
def test_windows_gives_a_mask_or_else_leaves_it_empty(monkeypatch, mask, count):
    def get_masks(_, of_process, of_system):
        of_process._obj.value, of_system._obj.value = mask, 0xFF

    windll = SimpleNamespace(kernel32=SimpleNamespace(GetProcessAffinityMask=get_masks))
    monkeypatch.setattr(ctypes, "windll", windll, raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    assert processor_count() == count
