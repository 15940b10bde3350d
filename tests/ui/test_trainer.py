"""The counting course in the window, and the coach's three ways to judge."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QTableView, QToolButton

from cardtable.engine.blackjack.betting import AtTrueCount, Outlook
from cardtable.engine.blackjack.course import Step
from cardtable.engine.blackjack.events import ChangeTable, Move
from cardtable.engine.blackjack.exercises import cards_in
from cardtable.engine.blackjack.index_plays import IndexPlay, Indices
from cardtable.engine.blackjack.position import Cell, Kind
from cardtable.engine.blackjack.rules import Rules, Stakes
from cardtable.formats.saves.save_file import read_save
from cardtable.printing.document import Paper
from cardtable.printing.output import write_pdf
from cardtable.printing.typeset import Pages
from cardtable.ui.activities.blackjack.trainer.plan_page import PlanPage
from tests.ui.test_autosave import FIXTURES
from tests.ui.test_coach import dialog, press, wait_for

pytestmark = pytest.mark.slow

SIXTEEN = IndexPlay(Cell(Kind.HARD, 16, 10), 0, Move.STAND, Move.HIT, 1.0)


def knows_one_index(user, rules=None):
    """In place of seconds of analysis."""
    user.activity.controller.analysis.known_indices[rules or Rules()] = Indices(3, (SIXTEEN,))


def open_step(user, step):
    user.click("show-blackjack")
    user.click("drills")
    press(user, f"step-{step}")
    return dialog(user).page


def answer(page, text):
    [button] = [b for b in page.findChildren(QToolButton) if b.isVisible() and b.text() == text]
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)


def signed(number):
    return f"{number:+}".replace("-", "−") if number else "0"


def hi_lo(cards):
    tags = dict.fromkeys("23456", 1) | dict.fromkeys("TJQKA", -1)
    return sum(tags.get(card.code[0], 0) for card in cards)


def test_a_missed_drill_gives_the_reason_and_the_cost(user):
    page = open_step(user, Step.STRATEGY)
    wait_for(user, lambda: page.shown)
    answer(page, "Stand" if page.shown.question.answer is not Move.STAND else "Hit")
    wait_for(user, lambda: re.search("of the bet more|is as good", page.note.text()))
    assert "0% right" in user.widget("step-strategy").text()


def test_drills_from_release_0_1_0_count_in_the_first_step(user):
    user.click("show-blackjack")
    drill = {"asked": 40, "right": 30, "streak": 2, "misses": [], "noted": []}
    records = {"archived": 0, "latest": [], "put_aside": []}
    save = read_save((FIXTURES / "saves" / "blackjack-1.cardtable").read_bytes())
    user.activity.controller.resume(save | {"drill": drill, "records": records})
    user.click("drills")
    assert "75% right" in user.widget("step-strategy").text()


def test_a_deck_is_counted_down_against_the_clock(user):
    page = open_step(user, Step.RUNNING)
    user.choose("flash-kind", "Count Down a Deck")
    user.click("drill-next")
    for _ in page.flashes:
        user.click("drill-next")
    answer(page, signed(hi_lo(cards_in(page.flashes))))
    assert re.search(r"100% right · [\d.]+ s each", user.widget("step-running").text())
    assert user.widget("best-countdown").text().startswith("Best countdown")


def test_flashed_cards_go_by_themselves(user):
    page = open_step(user, Step.RUNNING)
    user.choose("flash-speed", "0.3 s a card")
    user.click("drill-next")
    assert not user.widget("drill-next").isEnabled()
    wait_for(user, lambda: page.is_open)
    answer(page, signed(hi_lo(cards_in(page.flashes))))
    assert "100% right" in user.widget("step-running").text()


def test_the_trays_are_marked_and_the_course_is_kept_between_runs(launch):
    user = launch()
    page = open_step(user, Step.DECKS)
    halves = round((312 - page.tray.discards) / 26)
    answer(page, f"{halves // 2 or ''}{'½' if halves % 2 else ''}")
    press(user, "step-true")
    page = dialog(user).page
    true = page.tray.running * 2 // round((312 - page.tray.discards) / 26)
    offered = [b.text() for b in page.findChildren(QToolButton) if b.isVisible()]
    answer(page, signed(true + 5) if signed(true + 5) in offered else signed(true - 5))
    dialog(user).reject()
    user.window.close()
    user = launch()
    user.click("drills")
    assert user.widget("step-true").isChecked()
    assert "100% right" in user.widget("step-decks").text()
    assert " 0% right" in user.widget("step-true").text()


def test_indices_are_worked_out_once_and_listed_drilled_and_printed(launch, tmp_path, pdf_pages):
    user = launch()
    open_step(user, Step.INDICES)
    assert user.shows("index-progress")
    rows = user.widget("indices", QTableView).model()
    wait_for(user, rows.rowCount)
    listed = [[rows.item(r, c).text() for c in range(4)] for r in range(rows.rowCount())]
    assert ["Insurance", "+3", "Insure", "No Insurance"] in listed  # both as published
    assert ["Hard 16 against 10", "0", "Stand", "Hit"] in listed
    user.widget("trainer-tabs").setCurrentIndex(1)
    page = dialog(user).page
    wait_for(user, lambda: page.shown)
    user.click(f"drill-{page.shown.question.answer}")
    assert "100% right" in user.widget("step-indices").text()
    dialog(user).reject()
    user.window.close()

    user = launch()
    assert user.activity.controller.analysis.known_indices
    user.click("chart")
    user.widget("chart-indices").click()
    wait_for(user, user.widget("print-chart").isEnabled)
    with user.qtbot.waitSignal(user.activity.preview_requested) as wanted:
        press(user, "print-chart")
    paper = Paper()
    list(write_pdf(Pages(*wanted.args, paper.points, paper.style), tmp_path / "chart.pdf"))
    chart, whole_list = pdf_pages(tmp_path / "chart.pdf")
    assert "S≥0" in chart and "Insure at +3 or more" in chart
    assert "Hard 16 against 10: Stand from 0, else Hit" in whole_list


def test_the_plan_tightens_can_be_stopped_and_says_when_it_loses(user):
    user.click("show-blackjack")
    knows_one_index(user)
    open_step(user, Step.BETTING)

    def rounds():
        millions = re.match(r"(\d+),000,000 rounds", user.widget("plan-rounds").text())
        return int(millions[1]) if millions else 0

    wait_for(user, lambda: rounds() >= 1)
    first, so_far = user.widget("figure-win").text(), rounds()
    wait_for(user, lambda: rounds() >= so_far + 2)
    press(user, "plan-stop")
    wait_for(user, lambda: user.activity.controller.worker.is_idle)
    assert user.widget("plan-stop").text() == "Go On"
    assert float(user.widget("figure-win").text().split("±")[1]) < float(first.split("±")[1])
    assert user.widget("plan-verdict").text().startswith("This plan wins")
    for count in range(2, 7):
        user.type(f"ramp-{count}", "1")
    assert user.widget("plan-verdict").text().startswith("This plan loses")
    assert user.widget("figure-ruin").text() == "100.0%"


@pytest.mark.parametrize("win", [0.0001, -0.0001])
def test_the_plan_states_no_risk_while_its_win_may_be_luck(user, win):
    user.click("show-blackjack")
    knows_one_index(user)
    page = open_step(user, Step.BETTING).window().findChild(PlanPage)
    page._show(Outlook(1_000_000, win, 0.0011, 1.1, 1.0, 0.85, (AtTrueCount(0, 1.0, win),)))
    assert user.widget("plan-verdict").text().startswith("Too few rounds to tell")
    assert user.widget("figure-ruin").text() == "Unknown"
    assert "too small" not in page._caution.text()


def test_the_test_gives_no_help_survives_a_restart_and_ends_in_a_report(launch):
    user, rules = launch(), Rules(decks=1, depth=50)
    user.click("show-blackjack")
    user.window.settings.change(coach="always", count="shown")
    user.activity.controller.play(ChangeTable(rules, ()))
    open_step(user, Step.TEST)
    press(user, "start-test")
    user.click("chip-100")
    user.click("deal-round")
    user.window.close()

    user = launch()
    knows_one_index(user, rules)
    assert not any(user.action(n).isEnabled() for n in ("undo", "hint", "chart", "auto-play"))
    assert not any(map(user.shows, ("count", "reason", "copy-log")))
    assert (user.sprites("count"), user.look("shoe plate").detail) == ([], "")
    controller = user.activity.controller
    while controller.exam and not controller.exam.is_over(controller.presenter.shown):
        if user.shows("check-count"):
            user.type("running-count", "30", enter=False)
            press(user, "check-count")
        else:
            names = ("decline", "stand", "repeat-bet")
            user.click(next(name for name in names if user.action(name).isEnabled()))
    wait_for(user, lambda: user.shows("report"))
    rounds = user.activity.presenter.shown.round
    assert user.widget("figure-bets").text() == f"0 of {rounds}"
    assert user.widget("figure-counts").text() == f"0 of {-(-rounds // 5)}"
    assert user.activity.controller.exam is None


@pytest.mark.parametrize(
    ("judge", "says", "mistakes"),
    [("chart", "Hit", 0), ("counter", "Stand", 1), ("exact", "Stand", 1)],
)
def test_the_coach_and_the_review_judge_as_they_are_asked_to(sit, judge, says, mistakes):
    """Three cards that make 16 against a ten: the chart hits, and the others stand."""
    user = sit("4S TD 7H 9C 5D TH")
    knows_one_index(user)
    for name in ("coach-always", f"judge-{judge}", "deal-round", "hit"):
        user.menu(name)
    wait_for(user, lambda: user.widget("reason").text().startswith(says))
    user.click("hit")
    user.click("review")
    review = dialog(user)
    wait_for(user, lambda: "Hard" in user.widget("review-accuracy").text())
    rows = [review.mistakes.item(r, 4).text() for r in range(review.mistakes.rowCount())]
    assert rows.count("Stand") == mistakes


def test_the_plan_keeps_to_the_tables_limits_and_names_a_bankroll_that_is_too_small(user):
    user.click("show-blackjack")
    user.activity.controller.play(ChangeTable(Rules(), (), Stakes(lowest=10_000)))
    knows_one_index(user)
    open_step(user, Step.BETTING)
    wait_for(user, lambda: user.widget("plan-verdict").text().startswith("This plan loses"))
    assert user.widget("figure-average-bet").text() == "100.0"
    assert "limits make these bets 100, 100" in user.widget("plan-warning").text()
    user.type("bankroll", "5")
    assert "A bankroll of 25 cannot cover a bet of 100." in user.widget("plan-warning").text()
    shares = [int(re.search(r"(\d+)% of", bar.label)[1]) for bar in user.widget("advantage").bars]
    assert sum(shares) == pytest.approx(100, abs=3)


def test_new_game_asks_before_it_ends_the_test(user, questions):
    open_step(user, Step.TEST)
    press(user, "start-test")
    questions.agrees = False
    user.menu("new-game")
    assert (questions, user.shows("stop-test")) == (["Stop the test? It will not be marked."], True)


def test_a_counters_coach_keeps_the_bet_to_itself_until_the_quiz_is_answered(sit):
    user = sit("AS KD KH AC")
    for name in ("coach-always", "judge-counter", "count-quizzed", "deal-round"):
        user.menu(name)
    assert not user.shows("reason")
    user.type("running-count", "-4")
    user.type("true-count", "-1")
    assert user.widget("count-result").text().startswith("Right.")
    assert user.widget("reason").text() == "The true count is −1, so your ramp bets 5."
