import ctypes
import random
import re
from collections import Counter

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt, QTimer
from PySide6.QtGui import QAction, QCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QDialog,
    QLabel,
    QLineEdit,
    QMessageBox,
    QTextBrowser,
    QToolBar,
    QToolButton,
    QWidget,
)

from cardtable.engine.blackjack.course import Step
from cardtable.engine.blackjack.events import StartOver
from cardtable.ui.activities import registry
from cardtable.ui.app import launch as start
from cardtable.ui.main_window import window
from cardtable.ui.settings import Language, Settings
from cardtable.ui.widgets.actions import ActionSet
from cardtable.ui.widgets.theme import Theme
from tests.ui.test_trainer import knows_one_index
from tests.ui.user import User, handle_events

ACTIVITIES = ["deal", "blackjack", "matching", "hearts", "doudizhu"]
# Names and notations that are the same in Chinese.
INTERNATIONAL = re.compile(
    r"PDF|PNG|PBN|LIN|CSV|JSON|AS KS|"
    r"Python|NumPy|Letter|SHA|[0-9a-f]{8}…|English|Language|Qt|PySide6|LGPL|Pillow|miniaudio|OK|"
    r"websockets|segno|NT|XX|IMP|"
    r"</?\w+>|\((Ctrl|Space|End|Backspace|Pg)[^)]*\)"
)


def change(user, name):
    """Choose a language or a theme, and wait for the window to be built again."""
    central = user.window.central
    user.menu(name)
    user.qtbot.waitUntil(lambda: user.window.central is not central and user.felt.isVisible())
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def all_text(user):
    for action in user.window.findChildren(QAction):
        yield from (action.text(), action.toolTip())
    for widget in [user.window, *user.window.findChildren(QWidget)]:
        yield from (widget.toolTip(), widget.accessibleName(), widget.windowTitle())
        if isinstance(widget, QLabel | QAbstractButton):
            yield widget.text()
        if isinstance(widget, QTextBrowser):
            yield widget.toPlainText()
        if isinstance(widget, QLineEdit):
            yield widget.placeholderText()
        if isinstance(widget, QComboBox):
            yield from map(widget.itemText, range(widget.count()))
    for shown in user.felt.table_scene.sprite_items.values():
        yield shown.sprite.tip
        yield from (
            getattr(shown.look, field, "") for field in ("text", "title", "detail", "label")
        )


def visible_text(user):
    return "".join(each.text() for each in user.window.findChildren(QLabel) if each.isVisible())


@pytest.mark.slow
def test_in_chinese_nothing_is_left_in_english(user):
    change(user, "language-zh")
    texts = set()
    for name in (
        "names",
        "print-preview",
        "about",
        "edit-pack",
        "conditions",
        "check-seal",
        "save-preset",
    ):
        user.menu(name)
        texts |= set(all_text(user))
        for dialog in user.window.findChildren(QDialog):
            dialog.reject()
    user.menu("show-blackjack")
    user.activity.controller.play(StartOver(), seed="card table")
    knows_one_index(user)
    for name in ("coach-always", "count-quizzed", "chip-5", "deal-round", "stand"):
        user.settle()
        user.menu(name)
        user.qtbot.waitUntil(lambda: "正在计算" not in "".join(all_text(user)))
        texts |= set(all_text(user))
    for name in ("rules", "chart", "drills", "review", "check-shoe"):
        user.menu(name)
        for step in Step if name == "drills" else ():
            user.widget(f"step-{step}").click()
            user.qtbot.waitUntil(lambda: "正在计算" not in visible_text(user))
        user.qtbot.waitUntil(lambda: "正在计算" not in visible_text(user))
        texts |= set(all_text(user))
        for dialog in user.window.findChildren(QDialog):
            dialog.reject()
    for name in ("classic-game", "skip", "setup", "guide-matching", "guide-blackjack"):
        user.menu(name)
        user.wait_for_jobs()
        texts |= set(all_text(user))
    for game in ("hearts", "doudizhu", "bridge-match", "guandan"):
        for name in (f"show-{game}", f"guide-{game}", "level-easy", "verify-deal", "show-start"):
            user.menu(name)
            texts |= set(all_text(user))
            for dialog in user.window.findChildren(QDialog):
                dialog.reject()
    assert {"玩家1", "庄家", "取消"} <= {re.sub(r"\(&.\)", "", text) for text in texts}
    assert [text for text in texts if re.search("[A-Za-z]{2}", INTERNATIONAL.sub("", text))] == []


def test_the_language_follows_the_system(launch, monkeypatch):
    monkeypatch.setattr(window, "system_language", lambda: "zh")
    assert launch().window.windowTitle() == "牌桌"


def test_a_change_of_language_or_theme_keeps_the_game_and_its_history(user):
    user.click("classic-game")
    user.click("play-card")
    faces = user.faces()
    change(user, "language-zh")
    change(user, "theme-dark")
    assert (user.faces(), user.misplaced()) == (faces, [])
    assert "你：" in user.copied("copy-log")
    assert user.window.palette().window().color().lightness() < 64
    change(user, "language-en")
    user.click("undo")
    assert (user.window.windowTitle(), len(user.faces()) - user.faces().count("?") <= 1) == (
        "Card Table",
        True,
    )


def test_settings_are_kept_and_damaged_ones_fall_back(store):
    Settings(store).change(language=Language.CHINESE, panel=False)
    store.setValue("speed", "ludicrous")
    store.setValue("landscape", ["a", "list"])
    now = Settings(store).now
    assert (now.language, now.panel, now.speed, now.landscape) == ("zh", False, "normal", False)


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("size", [(800, 560), (1920, 1080), (3840, 2160)])
def test_every_button_and_sprite_is_whole_and_inside_the_window(user, language, size):
    change(user, f"language-{language}")
    user.window.resize(*size)
    handle_events()
    user.activity.controller.change(
        user.activity.model.desk.with_count(2)
    )  # which adds two buttons
    user.settle()
    for name in ("start", *ACTIVITIES):
        user.click(f"show-{name}")
        if user.shows("begin"):
            user.click("begin")
        handle_events()
        assert user.window.size().toTuple() == size
        for button in user.window.findChildren(QToolButton):
            if button.objectName() and button.isVisible():
                assert button.objectName() != "qt_toolbar_ext_button"
                assert button.visibleRegion().boundingRect() == button.rect(), button.objectName()
                assert button.width() >= button.sizeHint().width(), button.objectName()
        for shown in user.felt.table_scene.sprite_items.values():
            (x, y), (width, height) = shown.sprite.centre, shown.sprite.look.size()
            assert width / 2 <= x <= user.felt.width() - width / 2, shown.sprite.key
            assert height / 2 <= y <= user.felt.height() - height / 2, shown.sprite.key


@pytest.mark.parametrize("language", ["en", "zh"])
def test_nothing_on_the_toolbar_moves_between_activities(user, language):
    change(user, f"language-{language}")
    user.window.resize(800, 560)
    names = "show-start", "activities", "undo", "redo", "statistics", "print-preview", "side-panel"
    toolbar, places = user.window.findChild(QToolBar), set()
    for name, entry in registry.ACTIVITIES.items():
        user.window.central.switch_to(name)
        handle_events()
        buttons = [toolbar.findChild(QToolButton, each) for each in names]
        places.add((toolbar.height(), *(button.geometry().getRect() for button in buttons)))
        assert buttons[1].text() == entry.title()
        assert buttons[1].width() >= buttons[1].sizeHint().width()
    assert len(places) == 1


def test_a_double_click_in_the_menu_of_activities_does_not_reach_the_felt(user):
    user.click("show-hearts")
    user.wait_for_the_felt()
    on_a_level = user.felt.viewport().mapToGlobal(user.point_on(user.sprites("tile")[0]))
    user.click("show-deal")
    QApplication.setDoubleClickInterval(60_000)
    menu = user.widget("activities").menu()
    menu.popup(on_a_level)
    QCursor.setPos(on_a_level)
    entry = menu.actionGeometry(user.action("show-hearts")).center()
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=entry)
    user.settle()
    user.click_on(user.sprites("tile")[0])
    assert user.window.central.showing == "hearts" and user.sprites("tile")


@pytest.mark.parametrize("name", ["hearts", "doudizhu"])
def test_the_toolbar_has_as_many_words_on_a_first_visit_as_on_a_later_one(user, name):
    def styles_in_the_game():
        user.window.central.switch_to(name)
        buttons = user.window.findChild(QToolBar).findChildren(QToolButton)
        return {each.objectName(): each.toolButtonStyle() for each in buttons if each.isVisible()}

    first = styles_in_the_game()
    user.click("show-deal")
    assert styles_in_the_game() == first


@pytest.mark.slow
@pytest.mark.parametrize("size", [(1920, 1080), (3840, 2160)])
def test_what_a_resize_stretched_is_drawn_again(user, size):
    felt, before = user.felt, user.felt.table_size
    user.window.resize(*size)
    user.qtbot.waitUntil(lambda: felt.is_resizing and felt._laid_out_for[0] != before)
    user.qtbot.waitUntil(lambda: not felt.is_resizing)
    shown = felt.table_scene.sprite_items.values()
    assert len(shown) > 52
    assert all(each.look == each.sprite.look and each.item.scale() == 1 for each in shown)
    assert felt._cloth.transform().isIdentity()
    assert felt._cloth.pixmap().width() - felt.viewport().width() in (0, 1)


def test_shortcuts_belong_to_the_activity_on_show(user):
    dealt = user.faces()
    user.click("show-blackjack")
    QTest.keyClick(user.window, Qt.Key.Key_2)
    user.settle()
    assert user.look("amount").text == "5"
    user.click("show-deal")
    assert user.faces() == dealt
    QTest.keyClick(user.window, Qt.Key.Key_2)
    assert user.widget("sort").currentText() == "By Rank"


def test_a_click_finishes_the_motion_and_then_no_timer_runs(user):
    user.click("shuffle-and-deal", settle=False)
    assert user.felt.playback.is_busy
    QTest.mouseClick(user.felt.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(20, 20))
    assert (len(user.faces()), user.misplaced()) == (52, [])
    user.qtbot.waitUntil(lambda: not any(t.isActive() for t in user.window.findChildren(QTimer)))


@pytest.mark.parametrize("decks", ["1", "100"])
def test_a_deal_is_planned_to_take_a_second_and_a_half_at_most(user, monkeypatch, decks):
    user.type("decks", decks)
    frames = []
    monkeypatch.setattr(user.felt, "play", frames.extend)
    user.click("shuffle-and-deal")
    assert 500 < sum(frame.flight + frame.stagger + frame.hold for frame in frames) <= 1400


def test_with_motion_off_cards_are_in_place_at_once(user):
    user.menu("speed-off")
    user.click("shuffle-and-deal", settle=False)
    assert (user.felt.playback.is_busy, user.misplaced()) == (False, [])


@pytest.mark.slow
@pytest.mark.parametrize("name", ACTIVITIES)
def test_after_any_jumble_of_input_each_card_is_where_it_belongs(user, name):
    choose = random.Random(name)
    user.click(f"show-{name}")
    viewport, left = user.felt.viewport(), Qt.MouseButton.LeftButton
    for step in range(150):
        buttons = [
            b
            for b in user.activity.findChildren(QToolButton)
            if b.isVisible() and b.objectName() != "auto-play"
        ]
        usable = [a.sprite for a in user.felt.table_scene.sprite_items.values() if a.sprite.usable]
        point = user.point_on(choose.choice(usable)) if usable else QPoint(50, 50)
        match choose.randrange(9):
            case 0 | 1 | 2:
                QTest.mouseClick(choose.choice(buttons), left)
            case 3:
                user.action(choose.choice(["undo", "redo"])).trigger()
            case 4:
                QTest.mouseClick(viewport, left, pos=point)
            case 5:  # a drag that the next input may interrupt
                QTest.mousePress(viewport, left, pos=point)
                QTest.mouseMove(
                    viewport, point + QPoint(choose.randint(-99, 99), choose.randint(-99, 99))
                )
            case 6:
                user.window.resize(choose.randint(800, 1100), choose.randint(560, 720))
            case _:
                user.qtbot.wait(choose.randint(1, 40))
        if step % 30 == 29:
            QTest.mouseRelease(viewport, left, pos=point)
            user.settle()
            user.qtbot.waitUntil(lambda: user.misplaced() == [])


def test_a_missing_cursor_library_is_named_with_its_package(monkeypatch, capsys):
    def missing(name):
        raise OSError(name)

    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setenv("DISPLAY", "any")
    monkeypatch.setattr(ctypes, "CDLL", missing)
    assert start.launch("en") == 1
    assert "apt-get install libxcb-cursor0" in capsys.readouterr().err


def test_a_change_of_theme_waits_for_the_answer_to_a_question(user, qtbot):
    for name in ("classic-game", "play-card", "play-card"):
        user.click(name)
    central, seed = user.window.central, user.activity.controller._session.seed

    def agree():
        QApplication.activeModalWidget().button(QMessageBox.StandardButton.Yes).click()
        assert user.window.central is central

    user.window.settings.change(theme=Theme.DARK)
    first_try = user.window._rebuild_timer.timeout
    first_try.connect(agree, Qt.ConnectionType.SingleShotConnection)
    user.action("new-game").trigger()
    qtbot.waitUntil(lambda: user.window.central is not central)
    assert user.activity.controller._session.seed != seed


@pytest.mark.slow
@pytest.mark.parametrize("showing", ["matching", "deal"])
def test_a_move_made_just_as_the_window_is_built_again_is_shown_once(user, showing):
    """The old widgets are still there until the event loop next turns."""
    user.click("classic-game")
    old, presenter, controller = user.activity, user.activity.presenter, user.activity.controller
    user.click(f"show-{showing}")
    QApplication.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    assert controller.play_by_itself()
    user.window.central.switch_to("matching")
    assert user.activity is not old
    user.settle()
    assert presenter.shown == controller._session.view
    old.felt.playback.finish()
    plays = [int(number) for number in re.findall(r"^(\d+)\.", presenter.log.text(), re.MULTILINE)]
    assert plays == list(range(1, controller._session.view.plays + 1))
    assert not presenter.is_behind


@pytest.mark.slow
@pytest.mark.parametrize(
    "names",
    [
        ("show-deal",),
        ("show-blackjack", "chip-5", "deal-round"),
        ("classic-game", "play-card"),
    ],
)
def test_a_window_that_is_forced_below_its_least_size_comes_back_whole(user, names):
    for name in names:
        user.click(name)
    faces = user.faces()
    user.window.setMinimumSize(1, 1)
    for size in [(1, 1), (100, 100), (900, 150), (280, 700), (1100, 720)]:
        user.window.resize(*size)
        user.qtbot.waitUntil(lambda: user.misplaced() == [])
        assert all(sprite.look.width > 0 for sprite in user.sprites("card"))
    assert user.faces() == faces


def test_a_window_that_is_forced_small_at_launch_opens(qapp, qtbot):
    window = qapp.open_window()
    qtbot.addWidget(window)
    window.setMinimumSize(1, 1)
    window.resize(60, 60)
    qtbot.waitUntil(lambda: len(User(window, qtbot).sprites("tile")) == 9)
    window.central.switch_to("deal")
    qtbot.waitUntil(lambda: len(User(window, qtbot).faces()) == 52)


@pytest.mark.slow
@pytest.mark.parametrize(("speed", "refreshes"), [("off", 1), ("normal", 2)])
def test_a_hit_refreshes_the_window_once_for_each_thing_that_it_shows(
    sit, monkeypatch, speed, refreshes
):
    """With motion there are two: the card on its way, and the card that has landed."""
    user, counts = sit("2S 6D 3H TC 4C TH"), Counter()
    for name in ("coach-off", f"speed-{speed}", "deal-round"):
        user.menu(name)
    user.wait_for_the_end_of_a_resize()
    refresh = ActionSet.refresh
    monkeypatch.setattr(
        ActionSet, "refresh", lambda actions: counts.update([actions]) or refresh(actions)
    )
    user.click("hit", settle=False)
    user.qtbot.waitUntil(lambda: user.action("hit").isEnabled() and not user.felt.playback.is_busy)
    handle_events()
    assert (list(counts.values()), len(user.faces())) == ([refreshes] * 2, 5)
