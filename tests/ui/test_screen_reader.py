import gc
import re
from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QDialog, QTabBar, QWidget

from cardtable.engine.cards import KNOWN_CARDS
from cardtable.engine.levels import Level
from cardtable.engine.matching.game import NewGame
from cardtable.engine.matching.rules import Rules
from cardtable.ui.activities.registry import ON_TOOLBAR
from cardtable.ui.settings import Language
from cardtable.ui.table import accessible
from cardtable.ui.widgets import announcer
from cardtable.ui.widgets.plots import Lines
from cardtable.wording.cards import in_symbols
from cardtable.wording.language import speak
from cardtable.wording.spoken import card_name, in_words
from tests.ui.keyboard import press, tab_round

pytestmark = pytest.mark.slow

NAME, DESCRIPTION = QAccessible.Text.Name, QAccessible.Text.Description


@pytest.fixture
def heard(qapp, monkeypatch):
    """A screen reader is on. These are the announcements that it is sent."""
    messages, event = [], announcer.QAccessibleAnnouncementEvent

    def noted(source, message):
        messages.append(message)
        return event(source, message)

    monkeypatch.setattr(announcer, "QAccessibleAnnouncementEvent", noted)
    announcer.announcer.cache_clear()
    QAccessible.setActive(True)
    yield messages
    QAccessible.setActive(False)
    announcer.announcer()._timer.stop()


def children(node):
    return [node.child(index) for index in range(node.childCount())]


def table_of(user):
    """Each hand's name, and its cards' names."""
    felt = QAccessible.queryAccessibleInterface(user.felt)
    return {
        hand.text(NAME): [card.text(NAME) for card in children(hand)] for hand in children(felt)
    }


def all_told(user):
    felt = QAccessible.queryAccessibleInterface(user.felt)
    nodes = [node for hand in children(felt) for node in (hand, *children(hand))]
    return [(node.text(NAME), node.text(DESCRIPTION), node.role(), node.rect()) for node in nodes]


def speak_in(user, language):
    central = user.window.central
    user.window.settings.change(language=Language(language))
    user.qtbot.waitUntil(lambda: user.window.central is not central)
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def small(user):
    """The seed's pack begins KH 2C QS 8D 3D 5H."""
    user.activity.controller.set_up(players=2, cards_each=3)
    user.type("seed", "card table")
    return user


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_card_has_a_name_of_its_own(language):
    speak(language)
    cards = KNOWN_CARDS.values()
    assert len(set(map(card_name, cards))) == len(cards)
    french = [card for card in cards if card.suit in "SHCD" and card.suit]
    assert [in_words(in_symbols(card)) for card in french] == list(map(card_name, french))


def test_cards_in_a_sentence_are_spelt_out_with_pauses():
    assert (
        in_words("  captures 3: ♥10 ♠A ♦10")
        == "captures 3: 10 of Hearts, Ace of Spades, 10 of Diamonds"
    )


def test_a_moved_card_is_renamed_before_the_focus_reaches_it(heard, small, monkeypatch):
    """A screen reader remembers names, and would say that of the card that was there before."""
    all_told(small)
    small.felt.setFocus()
    press(small, "Right")
    events = []
    monkeypatch.setattr(
        accessible, "_notify", lambda node, kind: events.append((kind.name, node.text(NAME)))
    )
    press(small, "Shift+Right")
    assert events == [
        ("NameChanged", "King of Hearts"),
        ("NameChanged", "Queen of Spades"),
        ("Focus", "Queen of Spades"),
    ]


def test_hands_and_cards_have_names_and_roles_in_the_chosen_language(small):
    assert table_of(small) == {
        "Player 1, 3 cards": ["Queen of Spades", "King of Hearts", "3 of Diamonds"],
        "Player 2, 3 cards": ["5 of Hearts", "2 of Clubs", "8 of Diamonds"],
        "Undealt, 46 cards": ["Face-down card"],
    }
    hand, first = all_told(small)[:2]
    assert hand[2] == QAccessible.Role.List
    assert first[1:3] == ("1 of 3", QAccessible.Role.ListItem)
    corner = small.felt.mapToGlobal(small.point_on(small.sprites("card")[0]))
    assert first[3].contains(corner)
    speak_in(small, "zh")
    assert next(iter(table_of(small).values())) == ["黑桃Q", "红心K", "方块3"]


def test_a_screen_reader_can_focus_and_press(heard, small):
    felt = QAccessible.queryAccessibleInterface(small.felt)
    felt.child(1).actionInterface().doAction("Press")
    small.settle()
    assert small.faces()[3:6] == ["?"] * 3
    press(small, "Left")
    focused = felt.focusChild()
    assert (focused.text(NAME), focused.state().focused) == ("3 of Diamonds", 1)
    assert felt.indexOfChild(focused.parent()) == 0


def test_hidden_cards_of_a_deal_can_be_permuted_unnoticed(heard, small):
    model = small.activity.model
    desk = model.desk
    hidden = [*desk.hands[1], *desk.rest]
    faces = list(desk.faces)
    for token, other in zip(hidden, reversed(hidden), strict=True):
        faces[token] = desk.faces[other]
    told = []
    for each in (desk, replace(desk, faces=tuple(faces))):
        small.activity.controller.change(each.turned_over(1))
        small.settle()
        told.append(all_told(small))
    assert told[0] == told[1]
    assert table_of(small)["Player 2, 3 cards, face down"] == ["Face-down card"] * 3
    small.activity.controller.change(model.desk.turned_over(1))
    assert table_of(small)["Player 2, 3 cards"] != ["5 of Hearts", "2 of Clubs", "8 of Diamonds"]


@pytest.mark.parametrize("unseen", ["7C 2H", "2H 7C"])
def test_a_round_is_told_without_the_hole_card(heard, sit, unseen):
    user = sit(f"TS 9D QH {unseen} 5S 5D")
    QApplication.processEvents()
    heard.clear()
    press(user, "Space")
    assert heard == [
        "Round 1\nYou get 10 of Spades.\nDealer gets 9 of Diamonds.\nYou get Queen of Hearts.\n"
        "Dealer takes a card face down.\nYour move: 20 against 9 of Diamonds"
    ]
    assert list(table_of(user).items())[:2] == [
        ("Dealer, 9", ["9 of Diamonds", "Face-down card"]),
        ("You, 20, Bet 10", ["10 of Spades", "Queen of Hearts"]),
    ]
    press(user, "S")
    assert len(heard) == 2
    assert "You win 10" in heard[1]


@pytest.mark.parametrize("choose", [1, 3])
def test_the_computers_queue_is_told_the_same_whatever_it_holds(user, choose):
    user.click("show-matching")
    told = set()
    for seed in "abcdef":
        user.activity.presenter.start(
            NewGame(rules=Rules(choose), players=(None, Level.EASY)), seed
        )
        user.settle()
        [cards] = (cards for hand, cards in table_of(user).items() if hand.startswith("Computer"))
        told.add(tuple(cards))
    assert told == {("Face-down card",) * choose}


def test_what_happens_to_a_deal_is_announced_once(heard, small):
    QApplication.processEvents()
    heard.clear()
    press(small, "2 Ctrl+N")
    assert heard[0].startswith("Sorted: By Rank")
    assert heard[1:] == ["Dealt: 1 deck · 2 players · 3 cards each · in rounds"]


def test_plays_are_announced_in_chinese(heard, user):
    speak_in(user, "zh")
    press(user, "Ctrl+3 Space Space")
    assert re.search("你：(黑桃|红心|梅花|方块)", heard[-1])


def test_auto_play_does_not_flood(heard, user, monkeypatch):
    monkeypatch.setattr(announcer.time, "monotonic", lambda: 0)  # no time passes for speech
    user.click("show-matching")
    user.activity.presenter.start(NewGame(), "keys")
    user.settle()
    user.widget("pace").setValue(10)
    QApplication.processEvents()
    heard.clear()
    user.click("auto-play")
    user.qtbot.waitUntil(lambda: user.activity.presenter.shown.plays > 15)
    assert 1 <= len(heard) <= 3


def test_without_a_screen_reader_nothing_is_built_or_said(user):
    user.click("shuffle-and-deal")
    assert user.felt._outline is None
    assert not announcer.announcer()._timer.isActive()


def test_nothing_is_kept_of_a_table_that_has_gone(heard, user):
    def kept():
        gc.collect()
        kinds = (accessible._Node, accessible._Actions, accessible.AccessibleFelt)
        return sum(isinstance(each, kinds) for each in gc.get_objects())

    counts = []
    for language in ("zh", "en", "zh", "en"):
        speak_in(user, language)
        assert len(all_told(user)) == 56
        counts.append(kept())
    assert counts[3] <= counts[1]
    card = QAccessible.uniqueId(QAccessible.queryAccessibleInterface(user.felt).child(3).child(0))
    user.type("players", "2")
    assert QAccessible.accessibleInterface(card) is None


def name_of(control):
    interface = QAccessible.queryAccessibleInterface(control)
    if isinstance(control, QComboBox):  # its own name is its value
        labels = interface.relations(QAccessible.RelationFlag.Label)
        return labels[0][0].text(NAME) if labels else ""
    return interface.text(NAME)


def unnamed(window):
    controls = [
        each
        for each in window.findChildren(QWidget)
        if each.isVisible()
        and each.focusPolicy() & Qt.FocusPolicy.TabFocus
        and not each.focusProxy()
    ]
    return [
        (type(each).__name__, each.objectName(), name_of(each))
        for each in controls
        if not re.search("[\u4e00-\u9fff]|^[0-9AKQJ]+$", name_of(each))
        and not isinstance(each, QTabBar)
    ]


DIALOGS = {
    "deal": [
        *("names", "edit-pack", "conditions", "check-seal", "save-preset", "print-preview"),
        *("statistics", "edit-deal", "occasion", "renumber"),
    ],
    "blackjack": ["rules", "check-shoe", "drills", "chart", "guide-blackjack"],
    "matching": ["setup", "shortcuts", "statistics", "appearance"],
    "hearts": ["setup", "guide-hearts", "level-easy", "verify-deal"],
    "doudizhu": ["guide-doudizhu", "level-easy", "verify-deal"],
    "bridge-match": ["guide-bridge-match", "setup", "level-easy", "verify-deal"],
    "guandan": ["guide-guandan", "setup", "level-easy", "verify-deal"],
    "start": [],
}


@pytest.mark.parametrize("name", ["start", *ON_TOOLBAR])
def test_every_control_is_named_in_chinese_and_no_dialog_traps_tab(user, name):
    speak_in(user, "zh")
    user.click(f"show-{name}")
    faults = {"window": unnamed(user.window)}
    for command in DIALOGS[name]:
        user.menu(command)
        if command.startswith("level-"):
            faults[command] = unnamed(user.window)
            continue
        user.qtbot.waitUntil(lambda: any(d.isVisible() for d in user.window.findChildren(QDialog)))
        [dialog] = [each for each in user.window.findChildren(QDialog) if each.isVisible()]
        faults[command] = unnamed(dialog)
        dialog.activateWindow()
        user.qtbot.waitUntil(dialog.isActiveWindow)
        tab_round(user)
        press(user, "Esc")
        assert not any(each.isVisible() for each in user.window.findChildren(QDialog))
    assert {place: found for place, found in faults.items() if found} == {}


def read_as_a_table(user, picture):
    """Return the cells of a picture's table by their row's and column's headings."""
    picture.window().activateWindow()
    picture.setFocus()
    QTest.keyClick(picture, Qt.Key.Key_Return)
    view = user.widget("figures")
    assert QAccessible.queryAccessibleInterface(view).role() == QAccessible.Role.Table
    model = view.model()
    return {
        (
            model.headerData(row, Qt.Orientation.Vertical),
            model.headerData(column, Qt.Orientation.Horizontal),
        ): model.index(row, column).data()
        for row in range(model.rowCount())
        for column in range(model.columnCount())
    }


def test_the_strategy_chart_is_read_as_a_table(user):
    user.click("show-blackjack")
    user.menu("chart")
    sheet = user.widget("chart-sheet")
    user.qtbot.waitUntil(lambda: sheet.chart is not None)
    cells = read_as_a_table(user, sheet)
    asked = [("Hard 16", "6"), ("Hard 16", "7"), ("Soft 18", "4"), ("Pairs 8", "A")]
    assert [cells[each] for each in asked] == ["Stand", "Hit", "Double, or else Stand", "Split"]


def test_a_plot_is_read_as_a_table(user):
    user.click("classic-game")
    user.click("play-card")
    [plot] = [each for each in user.window.findChildren(Lines) if each.isVisible()]
    cells = read_as_a_table(user, plot)
    assert (cells["Play 0", "You"], cells["Play 0", "Computer"]) == ("26", "26")
    assert len(cells) == 2 * (1 + user.activity.presenter.shown.plays)
