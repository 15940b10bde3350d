"""Makeable contracts in the window: the workers, the stored tables, the dialog and the table."""

import json
import os
from dataclasses import replace
from itertools import count, permutations
from multiprocessing import active_children

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QDialog, QLabel, QMessageBox, QTableView, QWidget

from cardtable.engine.bridge import solver
from cardtable.engine.refusal import Refusal
from cardtable.formats.saves.solved_deals import SolvedDeals, deal_key
from cardtable.ui.activities.dealing.analysis import Analysis
from cardtable.ui.activities.dealing.makeable_table import MakeableTable
from cardtable.ui.activities.dealing.solving_dialog import solve_set
from tests.double_dummy import REFERENCE, needs_dds, one_suit_each, record_of, tricks_of

pytestmark = needs_dds
QUICK = [one_suit_each(number, suits) for number, suits in enumerate(permutations("SHDC"), 1)]
FIRST = record_of(REFERENCE[0])


@pytest.fixture
def workers():
    others = set(active_children())
    return lambda: set(active_children()) - others


@pytest.fixture
def analysis(qapp, monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    yield (analysis := Analysis())
    analysis.close()


@pytest.fixture
def parent(qtbot):
    qtbot.addWidget(widget := QWidget())
    return widget


def stored(entries):
    deals = SolvedDeals()
    for entry in entries:
        deals.add(deal_key(record_of(entry)), tricks_of(entry))
    return json.loads(deals.to_json())


@pytest.mark.slow
def test_the_wanted_deal_is_solved_though_its_worker_dies_and_then_all_is_idle(
    analysis, workers, qtbot
):
    analysis.want(QUICK[0])
    analysis.want(FIRST)
    qtbot.waitUntil(lambda: bool(workers()))
    workers().pop().kill()
    qtbot.waitSignal(analysis.solved).wait()
    assert analysis.table(FIRST)[:2] == (tricks_of(REFERENCE[0]), REFERENCE[0]["par"])
    assert analysis.table(QUICK[0]) is None
    assert not workers()
    assert not any(timer.isActive() for timer in analysis.findChildren(QTimer))


@pytest.mark.slow
def test_a_set_is_filled_on_every_core_and_takes_only_the_records_that_it_can_start(
    analysis, workers, qtbot
):
    records = [*QUICK, QUICK[0], replace(FIRST, hands=(None, *FIRST.hands[1:]))]
    left, progress, seen = iter(records), [], set()
    analysis.progressed.connect(lambda *now: (progress.append(now), seen.update(workers())))
    analysis.fill(left, len(records))
    assert analysis.is_filling and left.__length_hint__() >= len(records) - 3
    qtbot.waitSignal(analysis.stopped).wait()
    assert progress == sorted(progress) and progress[-1] == (26, 26)
    assert all(analysis.table(r).taken("N", r.hands[0][0].suit) == 13 for r in QUICK)
    assert (len(seen), workers(), analysis.is_filling) == (2, set(), False)


@pytest.mark.slow
def test_cancel_stops_a_fill_and_lets_its_workers_go(analysis, workers, qtbot):
    analysis.fill(map(record_of, REFERENCE), len(REFERENCE))
    qtbot.waitUntil(lambda: len(workers()) == 2)
    with qtbot.waitSignal(analysis.stopped):
        analysis.cancel()
    qtbot.waitUntil(lambda: not workers())
    assert not analysis.is_filling and analysis.table(record_of(REFERENCE[-1])) is None


@pytest.mark.slow
def test_a_new_set_gets_the_workers_that_the_last_one_gives_up(analysis, qtbot):
    analysis.fill(map(record_of, REFERENCE), len(REFERENCE))
    analysis.fill(QUICK[:1], 1)
    analysis.want(None)
    qtbot.waitSignal(analysis.stopped).wait()
    assert analysis.table(QUICK[0])


def test_a_long_set_that_is_solved_is_gone_through_in_slices(analysis, workers):
    analysis.restore(stored(REFERENCE[:1]))
    analysis.fill((FIRST for _ in count()), 10**6)
    assert analysis.is_filling and not workers()


def test_stored_tables_come_back_and_follow_the_vulnerability_and_not_the_order_of_cards(analysis):
    analysis.restore(stored(REFERENCE))
    analysis.restore(None)
    assert json.loads(analysis.to_json()) == stored(REFERENCE)
    for entry in REFERENCE:
        assert analysis.with_table(record_of(entry)).makeable[:2] == (
            tricks_of(entry),
            entry["par"],
        )
    turned = replace(FIRST, hands=tuple(hand[::-1] for hand in FIRST.hands), vulnerable="All")
    assert analysis.table(turned) == solver.with_par(tricks_of(REFERENCE[0]), turned)
    assert analysis.table(replace(FIRST, hands=FIRST.hands[::-1])) is None


def test_the_set_that_was_used_last_is_stored_and_the_oldest_are_forgotten(monkeypatch):
    monkeypatch.setattr("cardtable.formats.saves.solved_deals._MOST_KEPT", 1000)
    deals, tricks = SolvedDeals(), tricks_of(REFERENCE[0])
    keys = [number.to_bytes(8) for number in range(1500)]
    for key in keys:
        deals.add(key, tricks)
    deals.set_size = 200
    assert [deals.use(key) for key in keys[499:700]] == [False] + [True] * 200
    (restored := SolvedDeals()).restore(json.loads(deals.to_json()))
    assert [key for key in keys if restored.tricks(key)] == keys[500:700] + keys[1400:]


@pytest.mark.parametrize("value", [3, [], "é", "AAAA", "/" * 24, "A" * 2_400_024], ids=range(6))
def test_damaged_tables_are_refused_by_name(analysis, value):
    with pytest.raises(Refusal) as refused:
        analysis.restore(value)
    assert refused.value.details == {"field": "solved"}


def test_without_the_library_nothing_starts_and_the_reason_names_endplay(
    analysis, workers, monkeypatch
):
    monkeypatch.setattr(solver, "_library", solver._library.__wrapped__)
    monkeypatch.setattr(solver, "library_path", lambda: None)
    analysis.restore(stored(REFERENCE[:1]))
    analysis.want(QUICK[0])
    analysis.fill(QUICK, len(QUICK))
    assert "endplay" in analysis.disabled_reason()
    assert not (analysis.is_filling or analysis.table(FIRST) or workers())


def test_a_set_that_is_solved_calls_back_at_once(analysis, parent):
    analysis.restore(stored(REFERENCE))
    calls = []
    solve_set(parent, analysis, map(record_of, REFERENCE), 30, lambda: calls.append("done"))
    assert (calls, QApplication.activeModalWidget()) == (["done"], None)


@pytest.mark.slow
def test_the_dialog_can_be_cancelled_and_goes_ahead_of_a_fill(analysis, parent, qtbot):
    calls = []
    ends = (lambda: calls.append("done"), lambda: calls.append("cancelled"))
    analysis.fill(QUICK, len(QUICK))
    solve_set(parent, analysis, QUICK[-3:], 3, *ends)
    qtbot.keyClick(QApplication.activeModalWidget(), Qt.Key.Key_Escape)
    assert calls == ["cancelled"] and analysis.is_filling
    solve_set(parent, analysis, QUICK[-1:], 1, lambda: calls.append(analysis.is_filling))
    qtbot.waitUntil(lambda: not (analysis.is_filling or parent.findChildren(QDialog)))
    assert calls == ["cancelled", True] and all(map(analysis.table, QUICK))


def test_a_deal_that_runs_out_of_time_is_reported_and_not_tried_for_ever(
    parent, qtbot, monkeypatch, workers
):
    monkeypatch.setattr("cardtable.ui.activities.dealing.analysis._TIME_LIMIT", 0)
    analysis, calls = Analysis(parent), []
    solve_set(parent, analysis, [FIRST], 1, lambda: calls.append("done"))
    qtbot.waitUntil(lambda: calls == ["done"])
    assert parent.findChild(QMessageBox).text().endswith("have no table: 1")
    analysis.want(FIRST)
    assert analysis.has_failed(FIRST) and not workers()


def test_the_table_shows_levels_tells_tricks_and_keeps_its_height(qtbot):
    qtbot.addWidget(table := MakeableTable())
    table.show_table(None, "Working…")
    view, height = table.findChild(QTableView), table.sizeHint().height()
    assert view.accessibleDescription() == "Working…"
    table.show_table(solver.with_par(tricks_of(REFERENCE[0]), FIRST), "Working…")
    cells = [[view.model().index(row, place) for place in range(5)] for row in range(4)]
    assert ["".join(cell.data() for cell in row) for row in cells] == ["–3–11"] * 2 + ["2–2––"] * 2
    spoken = QAccessible.queryAccessibleInterface(view).child(8).text(QAccessible.Text.Name)
    assert spoken == cells[0][1].data(Qt.ItemDataRole.ToolTipRole)
    assert spoken == "North takes 9 of the 13 tricks in diamonds"
    assert table.findChild(QLabel, "par").accessibleName().startswith("Par +100: EW 3")
    assert table.heightForWidth(228) == height


def test_a_table_that_waits_for_its_first_par_keeps_one_line_for_it(qtbot):
    qtbot.addWidget(table := MakeableTable())
    table.resize(250, 600)
    table.show()
    table.show_table(None, "Solving…")
    assert table.findChild(QLabel, "par").minimumHeight() < 2 * table.fontMetrics().height()
