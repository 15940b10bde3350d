"""The start screen, and today's deal."""

import re
import shutil
from datetime import date, timedelta

import pytest
from PySide6.QtCore import QDate, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QTabWidget

from cardtable.art.labels import Tone
from cardtable.engine.today import DayResult
from cardtable.formats.saves.save_file import read_save
from cardtable.resources import data_folder
from cardtable.ui.activities.registry import ON_TOOLBAR, TODAYS
from cardtable.ui.activities.start.controller import StartController
from cardtable.ui.main_window.statistics_dialog import StatisticsDialog
from cardtable.ui.widgets.focus import FocusRing
from tests.ui.test_autosave import FIXTURES
from tests.ui.test_hearts import hand, pass_three, play_the_hand

TITLES = ["Deal and Print", "Blackjack", "Matching", "Hearts", "Dou Dizhu", "Bridge", "Guandan"]
TITLES += ["Play Together", "Today’s Deal"]


@pytest.fixture
def newcomer(launch):
    return launch(size=(800, 560), stays_at_the_start=True)


def play_today(user, name):
    user.widget(f"today-{name}").click()
    user.settle()
    user.wait_for_the_felt()
    user.settle()


def line_of(user, name):
    return user.widget(f"today-{name}").text().partition("\n")[2].strip()


def wait_for_hard(user):
    user.qtbot.waitUntil(
        lambda: user.activity.controller.today.result.best is not None, timeout=60_000
    )
    user.settle()


def answer_all(user, move):
    user.qtbot.waitUntil(user.action(move).isEnabled, timeout=60_000)
    for _ in range(10):
        user.click(move)
        user.click("next-question")


def test_the_first_launch_shows_the_tiles_and_later_ones_resume(newcomer, launch):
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
    for key, name in zip("1234567", ON_TOOLBAR, strict=True):
        newcomer.window.central.switch_to(origin)
        QTest.keyClick(newcomer.window, key, Qt.KeyboardModifier.ControlModifier)
        newcomer.settle()
        assert newcomer.window.central.showing == name


@pytest.mark.parametrize("name", ON_TOOLBAR)
def test_a_save_opens_though_no_game_had_begun(newcomer, name, tmp_path):
    newcomer.click(f"show-{name}")
    assert newcomer.action("save").isEnabled()
    newcomer.window.central.files.save(path := tmp_path / "bare.cardtable")
    newcomer.click("show-start")
    newcomer.window.central.files.open(path)
    newcomer.wait_for_jobs()
    assert (newcomer.window.central.showing, newcomer.messages()) == (name, [])


def test_the_start_screen_saves_the_activity_that_it_would_go_back_to(newcomer, tmp_path):
    newcomer.click("show-blackjack")
    newcomer.click("show-start")
    assert newcomer.action("save").isEnabled()
    newcomer.window.central.files.save(path := tmp_path / "last.cardtable")
    assert read_save(path.read_bytes())["activity"] == "blackjack"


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
    assert user.status == f"Points: you {points}, expert {best}. This is your result for the day."
    assert user.look("comparison").right == ("Expert", str(best))
    user.click("today-again")
    assert (user.faces(), user.shows("practice"), user.shows("hint")) == (dealt, True, True)
    for place in (-1, -2, -3):
        user.click_on(hand(user)[place])
    user.click("pass-cards")
    play_the_hand(user)
    user.click("today-results")
    assert line_of(user, "hearts") == f"Points: you {points}, expert {best}"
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
    assert line_of(newcomer, "matching").startswith(f"Cards won: you {won}, expert ")


@pytest.mark.slow
def test_ten_decisions_are_marked_once(newcomer):
    play_today(newcomer, "blackjack")
    answer_all(newcomer, "stand")
    rows = newcomer.widget("answers").model()
    right = sum(rows.index(row, 1).data() == "✓ Stand" for row in range(10))
    assert newcomer.look("comparison").title == f"{right} of 10 right"
    assert sum(plate.look.text.startswith("✓") for plate in newcomer.sprites("answer")) == right
    newcomer.click_on(newcomer.sprites("answer")[2])
    assert newcomer.widget("tally").text() == "Decision 3 of 10"
    newcomer.click("next-question")
    assert not newcomer.shows("practice")
    newcomer.click("today-again")
    answer_all(newcomer, "hit")
    assert newcomer.shows("practice")
    assert newcomer.look("comparison").footnote.endswith(f"First try: {right}")
    newcomer.click("today-results")
    assert line_of(newcomer, "blackjack") == f"Right moves: {right} of 10"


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
    assert (calendar.played, calendar.full) == (set(days), set())
    assert (user.widget("streak").text(), line_of(user, "doudizhu")) == (
        "Streak: 2 days",
        "",
    )
    calendar.setSelectedDate(QDate.currentDate().addDays(-1))
    assert line_of(user, "doudizhu") == "Score: you +6, expert −3"


def test_a_deal_that_was_left_halfway_is_the_one_to_go_on_with(newcomer, launch):
    play_today(newcomer, "matching")
    newcomer.click("show-start")
    newcomer.window.close()
    user = launch(stays_at_the_start=True)
    assert line_of(user, "matching") == "Begun: click to go on"
    assert user.sprites("tile")[-1].look.detail == "Begun: Matching"
    user.click_on(user.sprites("tile")[-1])
    assert user.look("tag", 1).text == "In progress"
    user.click("show-start")
    assert [tile.look.title for tile in user.sprites("tile")] == TITLES
    user.menu("turn-page")
    user.click("go-on")
    assert user.window.central.showing == "today-matching"


def test_a_day_with_every_game_done_is_gold_and_can_be_copied(newcomer, launch):
    today, note = date.today(), newcomer.activity.controller.note_result
    note("today-hearts", DayResult(today - timedelta(1), 9, 9))
    figures = {"blackjack": (8, 10), "matching": (20, None), "hearts": (3, 5), "doudizhu": (-6, 0)}
    figures |= {"bridge-match": (420, 450), "guandan": (3, 2)}
    for name, (own, best) in figures.items():
        assert not newcomer.widget("calendar").full
        note(f"today-{name}", DayResult(today, own, best))
    newcomer.window.close()
    user = launch(stays_at_the_start=True)
    tag = user.sprites("tag")[-1].look
    assert (user.widget("calendar").full, tag.text, tag.tone) == (
        {today},
        f"All {len(figures)} done",
        Tone.ACTIVE,
    )
    user.click_on(user.sprites("tile")[-1])
    assert user.copied("copy-day").splitlines() == [
        f"Card Table, the deal of {today}",
        "☆ Blackjack · Right moves: 8 of 10",
        "☆ Matching · Cards won: 20",
        "★ Hearts · Points: you 3, expert 5",
        "☆ Dou Dizhu · Score: you −6, expert 0",
        "☆ Bridge · Score: you +420, expert +450",
        "★ Guandan · Levels won: you 3, expert 2",
        f"All {len(figures)} done · Streak: 2 days",
    ]
    user.widget("calendar").setSelectedDate(QDate.currentDate().addDays(-1))
    assert user.copied("copy-selected-day").splitlines()[1:] == [
        "★ Hearts · Points: you 9, expert 9",
        f"1 of {len(figures)} done · Streak: 1 day",
    ]


def test_a_day_that_the_second_format_has_four_results_for_is_full():
    rows = [[name, ["2026-12-29", "points", 1, 2]] for name in list(TODAYS)[:4]]
    rows.append(["today-hearts", ["2026-12-30", "points", 1, 2]])
    controller = StartController()
    controller.resume({"version": 2, "standings": [], "results": rows})
    assert controller.days.full == {date(2026, 12, 29)}


def test_the_second_format_of_the_start_screen_and_of_todays_deals_resumes(launch):
    shutil.copytree(FIXTURES / "state-2-today", data_folder())
    user, day = launch(stays_at_the_start=True), date(2026, 12, 29)
    assert [tag.look.text for tag in user.sprites("tag")] == ["Chips: 1,000"]
    assert user.activity.controller.days.results == {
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


def test_the_ring_passes_behind_a_tiles_tag(newcomer):
    felt = newcomer.felt
    felt.setFocus()
    QTest.keyClick(felt, Qt.Key.Key_Right)
    newcomer.wait_for_the_felt()
    ring, [tag] = felt.findChild(FocusRing), newcomer.sprites("tag")
    on_the_tag = QPoint(round(tag.centre.x), round(tag.centre.y))
    assert ring.isVisible() and ring.geometry().contains(on_the_tag)
    assert not ring.mask().contains(on_the_tag - ring.pos())


def test_todays_blackjack_asks_as_the_game_does(newcomer, qtbot):
    play_today(newcomer, "blackjack")
    qtbot.waitUntil(lambda: "Your move" in newcomer.status, timeout=30_000)
    assert re.fullmatch(r"Your move: [\w ]+ against [♠♥♦♣]\w+", newcomer.status)
