"""The start screen, and today's deal."""

import shutil
from datetime import date, timedelta

import pytest
from PySide6.QtCore import QDate, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QTabWidget

from cardtable.engine.today import DayResult
from cardtable.resources import data_folder
from cardtable.ui.activities.registry import ON_TOOLBAR, TODAYS
from cardtable.ui.main_window.statistics_dialog import StatisticsDialog
from tests.ui.test_autosave import FIXTURES
from tests.ui.test_hearts import hand, pass_three, play_the_hand

TITLES = ["Deal and Print", "Blackjack", "Matching", "Hearts", "Dou Dizhu"]


@pytest.fixture
def newcomer(launch):
    return launch(size=(800, 560), stays_at_the_start=True)


def play_today(user, name):
    user.widget(f"today-{name}").click()
    user.settle()
    user.wait_for_the_felt()
    user.settle()


def line_of(user, name):
    return user.widget(f"today-{name}").text().splitlines()[1].strip()


def wait_for_hard(user):
    user.qtbot.waitUntil(
        lambda: user.activity.controller.today.result.best is not None, timeout=60_000
    )
    user.settle()


def answer_all(user, move):
    user.qtbot.waitUntil(user.action(move).isEnabled, timeout=60_000)
    for number in range(10):
        user.click(move)
        if number < 9:
            user.click("next-question")


def test_the_first_launch_shows_five_tiles_and_later_ones_resume(newcomer, launch):
    assert [tile.look.title for tile in newcomer.sprites("tile")] == TITLES
    newcomer.click_on(newcomer.sprites("tile")[0])
    newcomer.wait_for_the_felt()
    faces = newcomer.faces()
    assert len(faces) == 52 and "?" not in faces
    newcomer.window.close()
    assert launch(stays_at_the_start=True).faces() == faces


def test_a_tile_says_where_its_activity_was_left_even_after_a_restart(newcomer, launch):
    newcomer.click("show-hearts")
    newcomer.menu("level-easy")
    for name in ("show-blackjack", "show-start"):
        newcomer.click(name)
    newcomer.window.close()
    user = launch(stays_at_the_start=True)
    tags = {tag.key.number: tag.look.text for tag in user.sprites("tag")}
    assert tags == {1: "Chips: 1,000", 3: "In hand 1"}
    user.click("go-on")
    assert user.window.central.showing == "blackjack"


@pytest.mark.parametrize("origin", ["start", *TODAYS])
def test_the_keys_of_the_activities_work_from_every_table(newcomer, origin):
    for key, name in zip("12345", ON_TOOLBAR, strict=True):
        newcomer.window.central.switch_to(origin)
        QTest.keyClick(newcomer.window, key, Qt.KeyboardModifier.ControlModifier)
        newcomer.settle()
        assert newcomer.window.central.showing == name


@pytest.mark.parametrize("name", ON_TOOLBAR)
def test_a_save_opens_though_no_game_had_begun(newcomer, name, tmp_path):
    assert not newcomer.action("save").isEnabled()
    newcomer.click(f"show-{name}")
    assert newcomer.action("save").isEnabled()
    newcomer.window.central.files.save(path := tmp_path / "bare.cardtable")
    newcomer.click("show-start")
    newcomer.window.central.files.open(path)
    newcomer.wait_for_jobs()
    assert (newcomer.window.central.showing, newcomer.messages()) == (name, [])


@pytest.mark.slow
def test_todays_hand_leaves_a_game_alone_and_only_its_first_try_counts(newcomer, launch):
    user = newcomer
    user.click("show-hearts")
    user.menu("level-easy")
    game = user.faces()
    user.click("show-start")
    play_today(user, "hearts")
    dealt = user.faces()
    pass_three(user)
    assert not any(user.action(name).isEnabled() for name in ("undo", "hint", "new-game"))
    assert not user.shows("hint")
    user.window.close()

    user = launch(stays_at_the_start=True)
    play_the_hand(user)
    wait_for_hard(user)
    points, best = (
        user.activity.presenter.shown.scores[0][0],
        user.activity.controller.today.result.best,
    )
    assert user.status == f"Your first try. Points: you {points}, Hard {best}"
    user.click("today-again")
    assert (user.faces(), user.shows("practice"), user.shows("hint")) == (dealt, True, True)
    for place in (-1, -2, -3):
        user.click_on(hand(user)[place])
    user.click("pass-cards")
    play_the_hand(user)
    user.click("today-results")
    assert line_of(user, "hearts") == f"Points: you {points}, Hard {best}"
    user.click("show-hearts")
    assert (user.faces(), user.window.services.autosave.results("hearts")) == (game, [])


@pytest.mark.slow
def test_todays_quick_game_gives_the_cards_won(newcomer):
    play_today(newcomer, "matching")
    while not newcomer.activity.presenter.shown.is_over:
        newcomer.menu("play-card")
    wait_for_hard(newcomer)
    won = len(newcomer.activity.presenter.shown.piles[0])
    newcomer.click("today-results")
    assert line_of(newcomer, "matching").startswith(f"Cards won: you {won}, Hard ")


@pytest.mark.slow
def test_ten_decisions_are_marked_once(newcomer):
    play_today(newcomer, "blackjack")
    answer_all(newcomer, "stand")
    rows = newcomer.widget("answers").model()
    right = sum(rows.index(row, 1).data() == "✓ Stand" for row in range(10))
    newcomer.click("today-again")
    answer_all(newcomer, "hit")
    newcomer.click("today-results")
    assert line_of(newcomer, "blackjack") == f"Right: you {right}, best play 10"


@pytest.mark.parametrize("name", ["hearts", "doudizhu", "matching"])
def test_a_new_day_brings_new_cards_and_the_same_day_the_same(newcomer, name):
    play_today(newcomer, name)
    controller, seen = newcomer.activity.controller, []
    for day in (date(2027, 3, 1), date(2027, 3, 2), date(2027, 3, 1)):
        controller.begin_day(day)
        newcomer.settle()
        seen.append(newcomer.faces())
    assert seen[0] == seen[2] != seen[1]


def test_the_calendar_keeps_the_days_played(newcomer, launch):
    days = [date.today() - timedelta(ago) for ago in (1, 2)]
    for day in days:
        result = DayResult(day, 6, -3)
        newcomer.activity.controller.note_result("today-doudizhu", result)
    newcomer.window.close()
    user = launch(stays_at_the_start=True)
    calendar = user.widget("calendar")
    assert sorted(day.toPython() for day in calendar.dateTextFormat()) == sorted(days)
    assert (user.widget("days-running").text(), line_of(user, "doudizhu")) == (
        "2 days running.",
        "Click to play",
    )
    calendar.setSelectedDate(QDate.currentDate().addDays(-1))
    assert line_of(user, "doudizhu") == "Score: you +6, Hard −3"


def test_the_second_format_of_the_start_screen_and_of_todays_deals_resumes(launch):
    shutil.copytree(FIXTURES / "state-2-today", data_folder())
    user, day = launch(stays_at_the_start=True), date(2026, 12, 29)
    assert [tag.look.text for tag in user.sprites("tag")] == ["Chips: 1,000"]
    assert user.activity.controller.results == {
        (day, "today-hearts"): DayResult(day, 14, 0),
        (day, "today-blackjack"): DayResult(day, 1, 10),
    }
    controller = user.window.services.autosave.controller
    assert controller("today-hearts").presenter.shown.scores[0][0] == 14
    assert (controller("today-blackjack").answers, user.messages()) == (("stand",) * 10, [])


def test_statistics_open_on_the_game_whose_deal_is_being_played(newcomer):
    play_today(newcomer, "hearts")
    newcomer.action("statistics").trigger()
    tabs = newcomer.window.findChild(StatisticsDialog).findChild(QTabWidget)
    assert tabs.tabText(tabs.currentIndex()) == "Hearts"
