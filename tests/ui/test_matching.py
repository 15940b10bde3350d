"""The matching game in the window: the mouse, auto-play, the dialogs and the panel."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QInputDialog, QToolButton

from cardtable.engine.levels import Level
from cardtable.engine.matching.game import NewGame
from cardtable.engine.matching.rules import Rules
from cardtable.engine.scoring import Result, Verdict
from cardtable.formats.saves.games import read_steps
from cardtable.formats.saves.matching import NOTATION
from cardtable.formats.saves.save_file import at_once, read_save, write_save
from cardtable.ui.dialogs.progress import ProgressDialog
from cardtable.ui.settings import Speed
from cardtable.ui.widgets.theme import Theme
from tests.presenters.test_matching_presenter import QUICK, TWO_PEOPLE, lit, offered, row, stacked
from tests.ui.user import LEFT

NAMES = "Ann", "Bo"


@pytest.fixture
def user(user):
    user.click("show-matching")
    return user


def deal(user, *hands_and_players, **more):
    user.activity.controller.play(stacked(*hands_and_players, **more), seed="seed")
    user.settle()


def play(user, count):
    for _ in range(count):
        user.menu("play-card")


def front_card(user):
    [sprite] = [sprite for sprite in user.sprites("card") if sprite.usable]
    return sprite


def point_at(user, sprite):
    QTest.mouseMove(user.felt.viewport(), user.point_on(sprite))


def gold(user):
    buttons = user.activity.findChildren(QToolButton)
    return [b.text() for b in buttons if b.isVisible() and b.property("role") == "primary"]


def test_a_drag_plays_only_if_it_reaches_the_row(user):
    deal(user)
    user.drag(front_card(user), 200, 0)
    assert (row(user), user.misplaced()) == ([], [])
    assert "drop it on the row" in user.status
    user.drag(front_card(user), 40, user.felt.height() / 2 - front_card(user).centre.y)
    assert (row(user), user.widget("tally").text()) == (["5S", "2H"], "Plays 2 · Captures 0")
    assert user.copied("copy-log").endswith("1. You: ♠5\n2. Computer: ♥2\n")
    user.click("undo")
    assert (row(user), user.misplaced()) == ([], [])


def test_a_triple_click_plays_once(user):
    deal(user)
    QApplication.setDoubleClickInterval(60_000)
    card = front_card(user)
    for _ in range(3):
        user.click_on(card, settle=False)
    assert row(user) == ["5S", "2H"]


def test_a_click_on_the_wrong_pile_says_whose_turn_it_is(user):
    deal(user, "5S 6S", "2H 3H", TWO_PEOPLE, names=NAMES)
    play(user, 1)
    user.click_on(max(user.sprites("card"), key=lambda sprite: sprite.centre.y))
    assert user.status == "It is Bo's turn, with the cards at the top."
    assert user.activity.presenter.shown.plays == 1


def test_a_hint_lights_a_card_and_says_why_though_the_pointer_rests_on_another(user):
    deal(user, "5S 9S 5H", "2S 5C 3S 4S 6S 7S", TWO_PEOPLE, rules=Rules(3))
    play(user, 2)
    point_at(user, offered(user)["9S"])
    assert (lit(user), user.look("note").text) == (["9S"], "No capture")
    user.menu("hint")
    assert lit(user) == ["2S", "5H", "5S"]
    assert user.status == user.widget("story").text()
    assert user.status == "Play ♥5: it captures 3 cards, more than any other."


def test_the_note_covers_no_card_in_either_hand(user):
    deal(user, "5S 6S 7S 8S", "2H 3H 4H", TWO_PEOPLE, rules=QUICK)
    for _ in TWO_PEOPLE:
        pointed = list(offered(user).values())[-1]
        point_at(user, pointed)
        [note], item = user.sprites("note"), user.felt.table_scene.sprite_items[pointed.key].item
        gap = abs(item.sceneBoundingRect().center().y() - note.centre.y)
        assert gap >= (pointed.look.size().height + note.look.height) / 2
        play(user, 1)


def test_space_and_a_typed_seed_start_games_and_a_save_of_none_opens(user, tmp_path, monkeypatch):
    monkeypatch.setattr(QInputDialog, "getText", lambda *_: ("club night", True))
    files, path = user.window.central.files, tmp_path / "none.cardtable"
    files.save(path)
    assert gold(user) == ["Play a Quick Game"]
    QTest.keyClick(user.felt, Qt.Key.Key_Space)
    user.settle()
    assert (user.activity.presenter.shown.rules, gold(user)) == (QUICK, [])
    user.menu("seeded-game")
    assert user.activity.controller.identity == "club night"
    user.menu("print-record")
    user.widget("preview").reject()
    files.open(path)
    user.wait_for_jobs()
    assert (len(user.sprites("tile")), user.messages()) == (3, [])


def test_auto_play_runs_to_the_end_and_stops(user):
    deal(user, "5S 6S", "5H")
    user.widget("pace").setValue(10)
    user.click("auto-play")
    user.qtbot.waitUntil(lambda: not user.activity.is_auto_playing)
    assert user.look("banner").title == "The computer wins"
    user.click("next-game")
    assert (user.sprites("banner"), len(user.faces())) == ([], 52)


def test_the_setup_starts_two_computers_playing_and_new_game_keeps_it(user):
    user.click("classic-game")
    user.widget("pace").setValue(10)
    user.click("setup")
    user.choose("mode", "Choice")
    user.choose("seats", "Watch two computers")
    user.choose("level-1", "Hard")
    user.widget("house-short").click()
    user.window.findChild(QDialog).accept()
    user.qtbot.waitUntil(lambda: user.activity.presenter.shown.plays >= 2)
    assert (len(user.faces()), offered(user)) == (24, {})
    user.click("new-game")
    table = user.activity.presenter.shown
    assert (table.players, table.rules) == (("hard", "medium"), Rules(3, short=True))
    assert user.activity.is_auto_playing


def test_two_people_are_named_and_asked_with_the_same_names_next_time(user, launch):
    user.click_on(user.sprites("tile")[2])
    user.type("name-1", " <b>Ann</b> ", enter=False)
    user.widget("name-2").setText("小明")
    user.widget("start").click()
    user.settle()
    user.window.close()
    user = launch()
    assert [user.look("plate", seat).text for seat in (0, 1)] == ["<b>Ann</b>", "小明"]
    user.menu("choose-game")
    user.click_on(user.sprites("tile")[2])
    assert user.widget("name-2").text() == "小明"
    user.widget("name-2").window().reject()


def test_the_slider_looks_back_and_play_goes_on_from_the_present(user):
    deal(user)
    user.click("play-card")
    user.click("play-card")
    counts = [series.values for series in user.widget("counts").series]
    assert counts == [[4, 3, 3, 2, 2], [4, 4, 3, 3, 4]]
    user.widget("plays").setValue(3)
    user.settle()
    assert (row(user), user.widget("tally").text()) == (["5S", "2H", "6S"], "Plays 3 · Captures 0")
    assert not any(sprite.usable for sprite in user.sprites("card"))
    user.click("play-card")
    assert user.widget("plays").value() == 4  # back in the present, with nothing played blind
    user.click("play-card")
    assert (user.widget("plays").value(), user.misplaced()) == (6, [])


def test_a_costly_play_is_pinned_and_a_click_shows_the_better_card(user):
    deal(user, "2S 4S KS 2H", "3S 5S 2D 9C", TWO_PEOPLE, rules=QUICK, names=NAMES)
    play(user, 8)
    assert user.misplaced() == []
    user.qtbot.waitUntil(lambda: user.shows("mistake-1"))
    plot = user.widget("counts")
    plot.repaint()
    QTest.mouseClick(plot, LEFT, pos=plot._discs[4].center().toPoint())
    user.settle()
    assert lit(user) == ["2H", "2S", "3S", "4S", "5S"]
    assert user.widget("story").text().startswith("Ann played ♠K. ♥2 was better, by about ")
    log = user.widget("log")
    assert log.model().index(log.marked_row, 0).data() == "5. Ann: ♠K"
    user.widget("plays").setValue(7)
    user.settle()
    assert log.model().index(log.marked_row, 0).data() == "7. Ann: ♥2"
    user.click("undo")
    assert (plot.pins, log.marked_row, user.shows("verdict")) == ([], None, False)


def test_a_run_of_wins_offers_the_next_level_even_as_results_are_archived(user):
    scorer = user.activity.controller.scorer
    scorer.results += [Result(Verdict.LOST, "easy", (200,))] * 101
    for wanted in ("New Game", "New Game", "Try Medium"):
        deal(user, "5S 5H", "9H", (None, Level.EASY), rules=QUICK)
        play(user, 2)
        assert gold(user) == [wanted]
    assert len(scorer.results) < 10
    user.click("statistics")
    assert user.widget("kind").currentText() == "Quick games"
    assert user.widget("figure-played").text() == "3"
    user.choose("kind", "Long games")
    user.qtbot.waitUntil(lambda: user.shows("figure-played"))
    assert user.widget("figure-played").text() == "101"
    user.widget("kind").window().reject()
    user.click("next-level")
    table = user.activity.presenter.shown
    assert (table.players, table.rules, table.plays_left > 50) == ((None, "medium"), QUICK, True)


def watch_hard(user):
    controller = user.activity.controller
    controller.play(NewGame(rules=Rules(3), players=(Level.HARD,) * 2), seed="card table")
    user.settle()
    return controller


def test_a_long_skip_can_be_cancelled(user):
    controller = watch_hard(user)
    user.click("skip")
    user.window.findChild(ProgressDialog).reject()
    assert controller._session.view.plays == 0


@pytest.mark.slow
@pytest.mark.parametrize("command", ["undo", "skip", "play-card"])
def test_a_command_given_before_a_skip_shows_its_progress_spoils_no_save(user, command):
    controller = watch_hard(user)
    user.menu("play-card")
    user.menu("skip")
    assert not controller._session.view.is_over
    user.menu(command)
    user.wait_for_jobs()
    assert controller._session.view.is_over == (command == "skip")
    history = at_once(read_steps(NOTATION, read_save(write_save("matching", controller.to_json()))))
    assert history.current.state == controller._session.state


@pytest.mark.slow
@pytest.mark.parametrize(("speed", "bursts"), [(Speed.FAST, [12, 70]), (Speed.OFF, [])])
def test_a_big_capture_and_a_win_sparkle_unless_motion_is_off(user, speed, bursts):
    user.window.settings.change(speed=speed)
    deal(user, "2S 4S KS", "3S 5S 2D", TWO_PEOPLE, rules=QUICK)
    play(user, 5)
    seen = []
    user.felt.sprites_moved.connect(lambda: seen.append(len(user.sprites("spark"))))
    user.action("play-card").trigger()
    user.qtbot.waitUntil(lambda: not user.felt.playback.is_busy)
    assert (list(filter(None, seen)), user.misplaced()) == (bursts, [])


@pytest.mark.slow
@pytest.mark.parametrize("game", ["matching", "blackjack"])
def test_a_change_of_theme_does_not_stop_auto_play(user, game):
    user.click_on(user.sprites("tile")[1])
    user.click(f"show-{game}")
    if game == "blackjack":
        user.click("chip-5")
    user.menu("auto-play")
    before = user.activity
    user.window.settings.change(theme=Theme.DARK)
    user.qtbot.waitUntil(lambda: user.activity is not before)
    assert user.activity.is_auto_playing
    with user.qtbot.waitSignal(user.activity.controller.about_to_change):
        pass
    before = user.activity
    user.window.recover()
    user.qtbot.waitUntil(lambda: user.activity is not before)
    assert not user.activity.is_auto_playing


def test_each_game_has_an_illustrated_guide(user):
    for name, pictures in (("matching", 3), ("blackjack", 4)):
        user.menu(f"guide-{name}")
        assert user.widget("guide").toHtml().count("<img") == pictures
        user.widget("guide").window().close()
