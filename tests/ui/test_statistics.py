"""Which games count, and the statistics dialog."""

import csv

import pytest
from PySide6.QtWidgets import QTabWidget

from cardtable.engine.scoring import Practice, Verdict
from cardtable.ui.activities.view import ActivityView
from cardtable.ui.main_window.statistics_dialog import StatisticsDialog

pytestmark = pytest.mark.slow

WIN, LOSS, PUSH, NATURAL = "TS 9D TH 8C ", "TS TD 7H 9C ", "TS TD 8H 8C ", "AS 9D KH 7C "
GIVING_UP = "What you leave unfinished will count as lost. Give it up?"


def results(user):
    return user.window.services.autosave.results(user.window.central.showing)


def practice(user):
    why = user.activity.controller.scorer.practice
    assert user.shows("practice") == bool(why)
    return why


def rounds(user, count):
    for _ in range(count):
        user.click("deal-round" if user.activity.presenter.seat.wager else "repeat-bet")
        if user.action("stand").isEnabled():
            user.click("stand")


def open_save(user, path):
    user.window.central.files.open(path)
    user.wait_for_jobs()


@pytest.fixture
def matching(user):
    for name in ("classic-game", "play-card", "play-card"):
        user.click(name)
    return user


def test_the_figures_plots_and_csv_of_blackjack(sit, tmp_path):
    user = sit(WIN + NATURAL + PUSH + WIN + LOSS * 2 + "2S " * 9)
    rounds(user, 6)
    user.menu("statistics")
    figures = [
        user.widget(f"figure-{n}").text() for n in ("played", "won", "streak", "best", "net")
    ]
    assert figures == ["6", "50%", "2 lost", "3 won", "+15"]
    assert user.widget("course").series[0].values == [1000, 1010, 1025, 1025, 1035, 1025, 1015]
    assert [bar.value for bar in user.widget("results").bars] == [3, 1, 2, 0]
    assert [bar.value for bar in user.widget("streaks").bars] == [3, -2]
    assert [(bar.label, bar.text) for bar in user.widget("levels").bars] == [("Standard", "3 of 6")]
    user.widget("statistics", StatisticsDialog).export(tmp_path / "out.csv")
    user.wait_for_jobs()
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file))
    assert rows[0] == ["Time", "Table", "Result", "Bet", "Net", "Chips"]
    assert rows[2][1:] == ["standard", "won", "10.00", "15.00", "1025.00"]
    assert (len(rows), rows[-1][4]) == (7, "-10.00")
    user.widget("games", QTabWidget).setCurrentIndex(1)
    assert not user.widget("export-statistics").isEnabled()


@pytest.mark.parametrize(("answer", "left"), [(False, 1), (True, 0)])
def test_reset_asks_first(launch, monkeypatch, answer, left):
    user = launch()
    for name in ("classic-game", "skip"):
        user.click(name)
    user.wait_for_jobs()
    monkeypatch.setattr("cardtable.ui.main_window.statistics_dialog.confirm", lambda *_: answer)
    user.menu("statistics")
    user.widget("reset-statistics").click()
    user.window.close()
    assert len(results(launch())) == left


def test_undoing_a_bet_is_free_and_undoing_a_card_is_practice(sit):
    user = sit(LOSS + WIN + "2S " * 9)
    user.click("undo")
    assert practice(user) is None
    rounds(user, 1)
    user.click("undo")
    assert practice(user) is Practice.UNDO
    assert "Undo went back past a card" in user.widget("practice").toolTip()
    user.click("stand")
    rounds(user, 1)
    assert [(r.verdict, r.figures) for r in results(user)] == [(Verdict.LOST, (500, -500, 99_500))]
    user.click("new-game")
    assert practice(user) is None


def test_a_new_game_in_the_middle_of_a_round_asks_and_loses_all_that_is_staked(sit, questions):
    user, questions.agrees = sit("8S TD 8H 9C 5S 2S 2S 2S"), False
    for name in ("deal-round", "split", "new-game"):
        user.click(name)
    assert results(user) == [] and len(user.activity.presenter.seat.hands) == 2
    questions.agrees = True
    user.click("new-game")
    assert [(r.verdict, r.figures) for r in results(user)] == [
        (Verdict.LEFT, (1000, -2000, 98_000))
    ]
    assert questions == [GIVING_UP] * 2
    user.click("undo")
    assert practice(user) is Practice.UNDO


def test_a_new_game_between_rounds_can_be_taken_back(sit, questions):
    user = sit(WIN + LOSS + "2S " * 9)
    rounds(user, 1)
    user.click("new-game")
    assert "Undo brings the last one back" in user.status
    for name in ("new-game", "chip-5", "undo", "undo", "undo", "redo", "undo"):
        user.click(name)
    assert (practice(user), user.activity.presenter.seat.chips, questions) == (None, 101_000, [])
    rounds(user, 1)
    assert [result.verdict for result in results(user)] == [Verdict.WON, Verdict.LOST]


@pytest.mark.parametrize(
    "commands", [("copy-game-seed", "new-game"), ("rematch",), ("new-game", "show-queues")]
)
def test_undoing_a_new_game_is_no_way_out_of_practice(user, commands):
    for name in ("classic-game", *commands, "undo"):
        user.menu(name)
    assert practice(user) is not None
    assert user.activity.controller.faces is None


def test_a_save_of_a_new_game_is_no_way_back_into_one_that_was_played_on(user, tmp_path):
    for name in ("classic-game", "new-game"):
        user.click(name)
    user.window.central.files.save(path := tmp_path / "new.cardtable")
    for name in ("undo", "play-card"):
        user.click(name)
    open_save(user, path)
    assert practice(user) is None
    user.click("undo")
    assert practice(user) is Practice.UNDO


@pytest.mark.parametrize(
    ("command", "why"),
    [
        ("show-queues", Practice.LOOK),
        ("copy-game-seed", Practice.LOOK),
        ("undo", Practice.UNDO),
        ("seeded-game", Practice.SEED),
        ("rematch", Practice.SEED),
    ],
)
@pytest.mark.usefixtures("questions")
def test_practice_is_marked_kept_and_not_recorded(matching, launch, monkeypatch, command, why):
    monkeypatch.setattr(ActivityView, "ask_for_seed", lambda _: "mine")
    matching.menu(command)
    assert practice(matching) is why
    matching.window.close()
    user = launch()
    assert practice(user) is why
    user.click("skip")
    user.wait_for_jobs()
    given_up = [Verdict.LEFT] if why is Practice.SEED else []
    assert [r.verdict for r in results(user)] == given_up


def test_a_finished_game_is_recorded_once_and_may_then_be_looked_at(matching):
    matching.click("skip")
    matching.wait_for_jobs()
    table = matching.activity.presenter.shown
    matching.click("show-queues")
    assert practice(matching) is None
    for name in ("undo", "redo", "new-game", "new-game"):
        matching.click(name)
    verdict = {0: Verdict.WON, 1: Verdict.LOST, None: Verdict.DRAWN}[table.winner]
    assert [r[:3] for r in results(matching)] == [(verdict, "classic", (table.plays,))]


def test_a_save_still_counts_until_its_game_has_been_played_on(matching, tmp_path):
    matching.window.central.files.save(path := tmp_path / "game.cardtable")
    matching.click("new-game")
    open_save(matching, path)
    assert (practice(matching), results(matching)) == (None, [])
    matching.click("play-card")
    open_save(matching, path)
    assert practice(matching) is Practice.SAVE


def test_a_save_is_no_way_out_of_a_round(user, tmp_path, questions):
    user.click("show-blackjack")
    user.click("chip-5")
    user.window.central.files.save(path := tmp_path / "before.cardtable")
    while user.activity.presenter.shown.between_rounds:
        user.menu("deal-round" if user.activity.presenter.seat.wager else "repeat-bet")
    user.window.central.files.save(same := tmp_path / "during.cardtable")
    open_save(user, same)
    assert (practice(user), questions) == (None, [])
    recorded, questions.agrees = results(user), False
    open_save(user, path)
    assert results(user) == recorded and not user.activity.presenter.shown.between_rounds
    questions.agrees = True
    open_save(user, path)
    assert (practice(user), questions) == (Practice.SAVE, [GIVING_UP] * 2)
    assert results(user)[-1][:2] == (Verdict.LEFT, "standard")


def test_a_save_with_more_chips_than_were_saved_is_practice(user, tmp_path):
    user.click("show-blackjack")
    user.window.central.files.save(path := tmp_path / "mine.cardtable")
    open_save(user, path)
    assert practice(user) is None
    path.write_bytes(path.read_bytes().replace(b'"opened",100000', b'"opened",900000'))
    open_save(user, path)
    assert (user.activity.presenter.seat.chips, practice(user)) == (900_000, Practice.SAVE)
