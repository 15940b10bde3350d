import hashlib
import os
import signal

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QPushButton, QToolButton, QWidget

from cardtable.engine.blackjack.events import ChangeTable
from cardtable.engine.blackjack.position import Cell, Kind
from cardtable.engine.blackjack.rules import Rules, Strategy
from cardtable.printing.document import Paper
from cardtable.printing.output import write_pdf
from cardtable.printing.typeset import Pages
from cardtable.workers.process import WorkerProcess

pytestmark = pytest.mark.slow

ELEVEN_AGAINST_SIX = "5S 6D 6H TC 9C TH"


def wait_for(user, condition):
    user.qtbot.waitUntil(lambda: bool(condition()))


def wait_for_advice(user):
    wait_for(user, lambda: user.activity.controller.analysis.advice)


def dialog(user):
    [found] = [found for found in user.window.findChildren(QDialog) if found.isVisible()]
    return found


def press(user, name):
    QTest.mouseClick(user.widget(name, QPushButton), Qt.MouseButton.LeftButton)
    user.settle()


def is_advising(user):
    return user.window.findChild(QWidget, "values").isVisible()


def test_a_hint_comes_on_request_and_goes_with_the_move(sit):
    user = sit(ELEVEN_AGAINST_SIX)
    user.click("deal-round")
    wait_for_advice(user)
    assert not is_advising(user)
    user.click("hint")
    bars = user.widget("values").bars
    assert [(bar.label, bar.marked) for bar in bars] == [
        ("Hit", False),
        ("Stand", False),
        ("Double", True),
    ]
    assert bars[2].value == pytest.approx(0.68, abs=0.01)  # as published for six decks
    assert user.widget("dealer-finals").bars[-1].text == "42%"
    assert user.widget("reason").text().startswith("Double: ")
    user.click("hit")
    assert not is_advising(user)


def test_always_on_waits_for_the_cards_and_the_table_does_not_wait_for_it(sit):
    user = sit(ELEVEN_AGAINST_SIX)
    user.choose("coach-mode", "Always On")
    user.click("deal-round", settle=False)
    assert not is_advising(user)
    user.settle()
    assert user.widget("reason").text() == "Working it out…"
    assert user.widget("hit").isEnabled()
    wait_for(user, lambda: is_advising(user))


def test_a_warning_names_the_cost_and_a_second_click_overrides_it(sit):
    user = sit(ELEVEN_AGAINST_SIX)
    user.choose("coach-mode", "Warn before a Mistake")
    user.click("deal-round")
    wait_for_advice(user)
    user.click("hit")
    assert len(user.faces()) == 4
    assert user.look("banner").title.startswith("That costs 3.4")
    user.click("hit")
    assert (len(user.faces()), user.sprites("banner")) == (5, [])
    wait_for(user, lambda: len(user.activity.controller.analysis.advice) == 2)
    user.click("stand")
    assert user.look("banner").title == "You win 10"


def workers_of(user):
    running = user.activity.controller.worker._process._running
    return [running[0]] if running else []


@pytest.mark.usefixtures("real_worker")
def test_with_the_coach_off_no_process_is_started(sit):
    user = sit(ELEVEN_AGAINST_SIX)
    user.menu("coach-off")
    user.click("deal-round")
    assert user.activity.controller.worker.is_idle and workers_of(user) == []
    assert user.action("hint").toolTip() == "The coach is off."


@pytest.mark.usefixtures("real_worker")
def test_a_worker_that_dies_is_replaced_and_none_outlives_the_window(sit):
    user = sit(ELEVEN_AGAINST_SIX)
    user.click("deal-round")
    wait_for(user, lambda: workers_of(user))
    os.kill(workers_of(user)[0].pid, signal.SIGTERM)
    wait_for_advice(user)
    [process] = workers_of(user)
    user.window.close()
    assert not process.is_alive()


@pytest.mark.usefixtures("real_worker")
def test_a_worker_that_cannot_start_is_reported_and_play_goes_on(sit, monkeypatch):
    monkeypatch.setattr(WorkerProcess, "start", cannot_start)
    user = sit(ELEVEN_AGAINST_SIX)
    user.click("deal-round")
    user.click("hint")
    wait_for(user, lambda: "cannot run" in user.widget("reason").text())
    user.click("double")
    assert user.look("banner").title == "You win 20"


@pytest.mark.usefixtures("real_worker")
def test_deal_comes_back_when_the_worker_does_however_often_it_has_died(user, monkeypatch):
    monkeypatch.setattr("cardtable.workers.task_queue._FIRST_PAUSE", 1)
    user.click("show-blackjack")
    controller = user.activity.controller
    with monkeypatch.context() as patch:
        patch.setattr(WorkerProcess, "start", cannot_start)
        controller.play(ChangeTable(Rules(decks=1), (Strategy.BASIC,)))
        user.click("chip-5")
        wait_for(user, lambda: controller.worker._failures > 5)
        assert "cannot run" in user.action("deal-round").toolTip()
    wait_for(user, user.action("deal-round").isEnabled)


def cannot_start(process):
    raise OSError("no memory")


def test_even_money(sit):
    user = sit("AS AD KH 7C")
    user.click("deal-round")
    assert user.widget("insure").text() == "Even Money"
    assert "sure win" in user.status
    user.click("insure")
    assert user.look("banner").title == "You win 10"


def test_the_rules_dialog_shows_the_edge_and_the_felt_states_the_rules(user):
    user.click("show-blackjack")
    user.click("rules")
    wait_for(user, lambda: user.widget("edge").text() == "House edge 0.403%")
    user.choose("named-table", "European")
    user.choose("rule-payout", "6:5")
    assert user.widget("named-table").currentText() == "Your Own"
    # Published effects: 0.40 + 0.11 for no hole card + 0.09 + 0.05 for the limits + 1.36 for 6:5.
    wait_for(user, lambda: user.widget("edge").text().startswith("House edge 2.0"))
    for seat, strategy in enumerate(
        ["Basic strategy", "Stands on 17", "Mimics the dealer", "Basic strategy"], 1
    ):
        user.choose(f"computer-{seat}", strategy)
    dialog(user).accept()
    user.settle()
    felt = user.look("inscription")
    assert felt.title == "Blackjack pays 6 to 5"
    assert felt.details == (
        "6 decks · Dealer stands on all 17s · No hole card · Insurance 2 to 1",
        "Double 9–11, also after a split · Split to 2",
    )
    assert [sprite.look.text for sprite in user.sprites("name")] == [
        "Player 1",
        "Player 2",
        "You",
        "Player 4",
        "Player 5",
    ]

    user.click("chip-5")
    wait_for(user, user.widget("deal-round").isEnabled)
    user.click("deal-round")
    while not user.sprites("banner"):
        user.menu("decline" if user.action("decline").isEnabled() else "stand")
    assert all(hand.outcome for hand in user.activity.presenter.shown.hands)
    assert ("Player 5" in user.copied("copy-log"), user.misplaced()) == (True, [])


def test_the_plate_on_the_shoe_leads_to_a_proof(user):
    user.click("show-blackjack")
    start = user.activity.presenter.log.text().split("fingerprint ")[1][:8]
    user.click_on(user.sprites("fingerprint")[0])
    promised = user.widget("fingerprint").text()
    assert (
        promised[:8],
        user.widget("shoe-seed").text(),
        user.widget("shoe-order").toPlainText(),
    ) == (start, "", "")
    press(user, "end-shoe-now")
    assert hashlib.sha256(user.widget("shoe-seed").text().encode()).hexdigest() == promised
    assert user.widget("finding").text().startswith("✓")
    assert len(user.widget("shoe-order").toPlainText().split()) == 312
    user.type("shoe-seed", "a forgery", enter=False)
    assert user.widget("finding").text().startswith("✗")


@pytest.mark.parametrize("landscape", [False, True])
def test_the_chart_lights_the_hands_cell_and_prints_on_one_page(
    sit, tmp_path, pdf_pages, landscape
):
    user = sit("AS 9D 7H TC")
    user.click("chart")
    sheet = dialog(user).sheet
    wait_for(user, lambda: sheet.chart)
    assert sheet.lit is None
    user.click("deal-round")
    assert sheet.lit == Cell(Kind.SOFT, 18, 9)
    with user.qtbot.waitSignal(user.activity.preview_requested) as wanted:
        press(user, "print-chart")
    paper = Paper(landscape=landscape)
    list(write_pdf(Pages(*wanted.args, paper.points, paper.style), tmp_path / "chart.pdf"))
    [page] = pdf_pages(tmp_path / "chart.pdf")
    assert "18 S Ds Ds Ds Ds S S H H H" in page
    assert "9,9 P P P P P S P P S S" in page


def test_a_mistake_at_the_table_is_reviewed_and_drilled(sit):
    user = sit("AS 9D 7H TC")
    user.menu("coach-off")
    for name in ("deal-round", "stand", "review"):
        user.click(name)
    review = dialog(user)
    wait_for(user, review.mistakes.rowCount)
    *cells, cost = (review.mistakes.item(0, column).text() for column in range(6))
    assert cells == ["1", "♠A ♥7  (8 or 18)", "♦9", "Stand", "Hit"]
    assert float(cost) == pytest.approx(0.84, abs=0.02)  # published: -0.183 against -0.098
    assert user.widget("review-accuracy").text() == "Right: Soft 0 of 1 (0%)"
    assert review.plot.series[0].values == [1000, 990]
    review.reject()

    user.click("drills")
    drills = dialog(user).page
    wait_for(user, lambda: drills.shown)
    assert (drills.shown.question.cell, drills.shown.question.is_repeat) == (
        Cell(Kind.SOFT, 18, 9),
        True,
    )
    first = drills.shown.number
    QTest.mouseClick(drills.findChild(QToolButton, "drill-hit"), Qt.MouseButton.LeftButton)
    assert user.widget("drill-score").text().startswith("Right 1 of 1")
    wait_for(user, lambda: drills.shown.number > first)


def test_the_count_is_hidden_shown_or_quizzed(sit):
    user = sit("2S KD 5H 3C 6C", decks=1)
    user.click("deal-round")
    assert user.sprites("count") == []
    user.choose("count-mode", "Shown")
    assert user.look("count").detail == "+1"
    assert user.widget("count").text() == "Running +1 · True +1.1 · 0.9 decks"
    user.choose("count-mode", "Hidden and Quizzed")
    user.click("stand")
    assert user.sprites("count") == []
    for _ in range(3):
        user.click("running-count-more")
        user.click("true-count-more")
    press(user, "check-count")
    assert user.widget("count-result").text().startswith("Right. Running +3 · True +3.3")
    assert not user.widget("check-count").isEnabled()
