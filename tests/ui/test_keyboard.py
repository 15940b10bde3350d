from collections import Counter
from itertools import pairwise

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QMenu, QTabWidget, QToolButton

from cardtable.art.appearance import current_appearance
from cardtable.engine.matching.game import NewGame
from cardtable.engine.matching.rules import Rules as MatchingRules
from cardtable.ui.activities.registry import ON_TOOLBAR
from cardtable.ui.settings import Language
from cardtable.ui.widgets.theme import Theme
from tests.ui.keyboard import at_cursor, press, tab_round, tab_to
from tests.ui.user import handle_events

pytestmark = pytest.mark.slow


@pytest.fixture
def small(user):
    """Two hands of three, set up by keys. The seed's pack begins KH 2C QS 8D 3D 5H."""
    for field, keys in (
        ("players", "2"),
        ("cards-each", "3"),
    ):
        tab_to(user, field)
        press(user, f"{keys} Return")
    tab_to(user, "more-options")
    press(user, "Space")
    tab_to(user, "seed")
    for letter in "card table":
        QTest.keyClick(QApplication.focusWindow(), letter)
    press(user, "Return")
    return user


@pytest.fixture
def leftward():
    current_appearance().fans_leftward = True
    current_appearance().changed.emit()
    yield
    current_appearance().fans_leftward = False


def refurnish(user, **preferences):
    central = user.window.central
    user.window.settings.change(**preferences)
    user.qtbot.waitUntil(lambda: user.window.central is not central)
    QApplication.processEvents()


def test_dealing_step_by_step_and_sorting(small):
    assert small.faces()[:6] == ["QS", "KH", "3D", "5H", "2C", "8D"]
    press(small, "2")
    assert small.faces()[:3] == ["3D", "QS", "KH"]
    press(small, "N Right Right Right")
    assert at_cursor(small) == "4 of Spades"
    press(small, "Return")
    assert small.faces()[:2] == ["4S", "5S"]
    press(small, "D")
    assert small.faces()[:6] == ["4S", "6S", "8S", "5S", "7S", "9S"]
    press(small, "Ctrl+N")
    assert small.faces()[:6] != ["4S", "6S", "8S", "5S", "7S", "9S"]


def test_a_card_is_moved_along_its_hand(small):
    assert at_cursor(small) == "Queen of Spades"
    press(small, "Shift+Right Shift+Right Shift+Right")
    assert (small.faces()[:4], at_cursor(small)) == (["KH", "3D", "QS", "5H"], "Queen of Spades")
    press(small, "Space Left Left Space")
    assert (small.faces()[:3], at_cursor(small)) == (["QS", "KH", "3D"], "King of Hearts")
    press(small, "Return Esc Right Return Esc Ctrl+Z")
    assert (small.faces()[:3], small.misplaced()) == (["KH", "3D", "QS"], [])


def test_a_hand_is_turned_over_and_the_rest_spread(small):
    press(small, "Down Return")
    assert small.faces()[:6] == ["QS", "KH", "3D", "?", "?", "?"]
    press(small, "Right Shift+Right Up Return Down Right Return")
    assert small.faces()[3:9] == ["5H", "2C", "8D", "JC", "AC", "KD"]
    assert at_cursor(small) == "Jack of Clubs"  # it stays on the top card, which can now be moved


def test_stepping_through_a_set(small):
    first = small.faces()[:6]
    tab_to(small, "qt_tabwidget_tabbar")
    press(small, "Right")
    tab_to(small, "count")
    press(small, "3 Return PgDown PgDown PgDown")
    assert (small.widget("tally").text(), small.faces()[:6] != first) == ("Deal 3 of 3", True)
    tab_to(small, "set-list")
    press(small, "Up Esc PgUp")
    assert (small.widget("tally").text(), small.faces()[:6]) == ("Deal 1 of 3", first)


def test_the_pack_is_edited_with_arrow_keys(user):
    press(user, "Alt+T K")
    user.qtbot.waitUntil(lambda: QApplication.activeModalWidget() is QApplication.activeWindow())
    tab_to(user, "card-AS")
    press(user, "Right Down Space Tab")
    assert QApplication.focusWidget().text().replace("&", "") in ("OK", "Cancel")
    press(user, "Shift+Tab Return")
    assert (len(user.faces()), "2H" in user.faces()) == (51, False)


def test_the_cursor_scrolls_to_a_distant_hand(user):
    user.activity.controller.set_up(decks=20, players=60)
    press(user, "Right Up Up")
    assert at_cursor(user).startswith("Player 60")
    assert user.felt.rect().contains(user.widget("ring").geometry())
    assert user.felt.verticalScrollBar().value() > 0


def test_a_leftward_fan_shows_right_corners_and_can_be_rearranged(small, leftward):
    queen, king, three = small.sprites("card")[:3]  # the last is on top
    assert three.centre.x < king.centre.x < queen.centre.x
    press(small, "Up Right")
    assert at_cursor(small) == "3 of Diamonds"
    press(small, "Shift+Right")
    assert small.faces()[:3] == ["QS", "3D", "KH"]
    small.drag(small.sprites("card")[2], queen.centre.x - three.centre.x, 0)
    assert small.faces()[:3] == ["KH", "QS", "3D"]


def test_blackjack_with_insurance_and_a_split(user):
    user.stack_the_shoe("8S AD 8H 7C 3S TD KH" + " 2C" * 30)
    press(user, "Ctrl+2 2")
    tab_to(user, "chip-5")
    press(user, "Space")  # the chip's, though Space is also the shortcut for Deal
    assert (user.look("amount").text, user.faces()) == ("10", [])
    tab_to(user, "deal-round")
    press(user, "Return")
    assert QApplication.focusWidget() is user.felt
    press(user, "I P D S")
    # Insurance loses 5; a doubled 21 beats the dealer's 18, and 18 pushes.
    assert user.widget("tally").text() == "Chips 1,015"
    press(user, "Down Down")
    assert at_cursor(user) == "Hand 2, 18, Bet 10, Push"
    press(user, "Down")
    assert at_cursor(user) == "You win 15, Insurance −5"


@pytest.mark.parametrize("setup", ["Up", ""], ids=["classic", "choice"])
def test_the_matching_game_to_its_end(user, monkeypatch, setup):
    monkeypatch.setattr("cardtable.ui.activities.matching.setup_dialog.fresh_seed", lambda: "keys")
    press(user, "Ctrl+3 Alt+G T")
    user.qtbot.waitUntil(lambda: QApplication.activeModalWidget() is QApplication.activeWindow())
    press(user, f"{setup} Tab Tab Down")  # two people
    tab_to(user, "house-short")
    press(user, "Space Return")
    user.window.activateWindow()  # as a window manager would
    press(user, "Right")
    shown = lambda: user.activity.presenter.shown  # noqa: E731
    assert (shown().rules.is_classic, shown().players) == (bool(setup), (None, None))
    while not shown().is_over:
        plays = shown().plays
        press(user, "Return")
        assert shown().plays == plays + 1
    assert user.look("banner").title.endswith(("wins", "draw"))


def test_the_cursor_on_a_choice_shows_its_capture_and_plays_it(user):
    press(user, "Ctrl+3")
    user.activity.presenter.start(NewGame(rules=MatchingRules(3), players=(None, None)), "keys")
    user.settle()
    table = user.activity.presenter.shown
    second = table.offers[table.turn][1]
    press(user, "Right Right")
    assert [sprite.look.face for sprite in user.sprites("card") if sprite.look.lit] == [second]
    assert user.look("note").text == "No capture"
    press(user, "Space")  # this card, though Space is also the shortcut for the first
    assert user.activity.presenter.shown.row_cards == (second,)


@pytest.mark.parametrize("name", ON_TOOLBAR)
def test_tab_goes_from_the_table_to_the_panel_and_along_the_toolbar(user, name):
    for each in (*ON_TOOLBAR, name):
        user.click(f"show-{each}")
    visited = tab_round(user)
    panel = user.activity.panel
    parts = [
        0 if user.activity.isAncestorOf(each) else 1 if panel.isAncestorOf(each) else 2
        for each in visited
    ]
    assert parts == sorted(parts)
    places = [each.mapTo(user.window, each.rect().center()) for each in visited]
    on_toolbar = [place.x() for place, part in zip(places, parts, strict=True) if part == 2]
    assert on_toolbar == sorted(on_toolbar)
    down_panel = [place.y() for place, part in zip(places, parts, strict=True) if part == 1]
    assert all(later > earlier - 30 for earlier, later in pairwise(down_panel))
    buttons = [each for each in user.window.findChildren(QToolButton) if each.defaultAction()]
    assert {each for each in buttons if each.isVisible() and each.isEnabled()} <= set(visited)


def greys(user, box):
    image = user.window.grab(box).toImage().convertToFormat(QImage.Format.Format_Grayscale8)
    return bytes(image.constBits())


def changed_pixels(before, after):
    """Those that differ by a third of the way from black to white."""
    return sum(abs(one - other) > 85 for one, other in zip(before, after, strict=True))


def box_in_window(user, widget):
    box = widget.rect().translated(widget.mapTo(user.window, QPoint()))
    return box.adjusted(0, 0, -box.width() % 4, 0)  # no padding in the image's lines


@pytest.mark.parametrize("theme", [Theme.LIGHT, Theme.DARK])
@pytest.mark.parametrize("name", ["deal", "blackjack"])
def test_the_focus_shows_in_grey_on_every_control(user, theme, name):
    refurnish(user, theme=theme)
    user.click(f"show-{name}")
    for control in tab_round(user)[1:]:
        box = box_in_window(user, control)
        before = greys(user, box)
        press(user, "Tab")
        assert changed_pixels(before, greys(user, box)) > 2 * min(box.width(), 50), control


def test_the_cursor_and_a_picked_card_show_in_grey(user):
    box = box_in_window(user, user.felt)
    plain, height = greys(user, box), user.sprites("card")[0].look.size().height
    press(user, "Right")
    assert changed_pixels(plain, greys(user, box)) > 2 * height
    press(user, "Return Tab")  # the cursor has gone, and the card is still picked
    assert changed_pixels(plain, greys(user, box)) > 2 * height
    press(user, "Esc Esc")
    QTest.mouseClick(user.felt.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(20, 20))
    assert changed_pixels(plain, greys(user, box)) == 0


def menus_in(owner):
    yield owner
    for action in owner.actions():
        if menu := QMenu.menuInAction(action):
            menu.aboutToShow.emit()
            yield from menus_in(menu)


def shortcuts_in(user):
    return [
        (action, keys.toString())
        for menu in menus_in(user.window.menuBar())
        for action in menu.actions()
        for keys in action.shortcuts()
    ]


def repeated(things):
    return [thing for thing, count in Counter(things).items() if count > 1]


@pytest.mark.parametrize("language", [Language("en"), Language("zh")])
def test_no_shortcut_or_mnemonic_clashes(user, language):
    refurnish(user, language=language)
    for name in ON_TOOLBAR:
        user.click(f"show-{name}")
        bar = [
            QKeySequence.mnemonic(each.text()).toString()
            for each in user.window.menuBar().actions()
        ]
        assert all(bar)
        of_the_felt = ["Left", "Right", "Up", "Down", "Shift+Left", "Shift+Right", "Return", "Esc"]
        assert repeated([*bar, *of_the_felt, *(keys for _, keys in shortcuts_in(user))]) == []
        for menu in menus_in(user.window.menuBar()):
            marks = [QKeySequence.mnemonic(each.text()).toString() for each in menu.actions()]
            assert repeated(filter(None, marks)) == [], [each.text() for each in menu.actions()]


def test_help_lists_every_shortcut_of_every_activity(user):
    press(user, "F1")
    dialog = user.window.findChild(QDialog)
    tabs = dialog.findChild(QTabWidget)
    pages = {
        tabs.tabText(number): {
            (item := page.topLevelItem(row)).text(0): item.text(1).split("  /  ")
            for row in range(page.topLevelItemCount())
        }
        for number, page in enumerate(map(tabs.widget, range(tabs.count())))
    }
    dialog.reject()
    assert pages["Everywhere"]["Undo"][0] == "Ctrl+Z"
    assert pages["Blackjack"]["Split"] == ["P"]
    assert pages["On the Table"]["Move a card along its hand"] == ["Shift+Right", "Shift+Left"]
    for name, kind in ON_TOOLBAR.items():
        user.click(f"show-{name}")
        listed = [keys[0] for page in ("Everywhere", kind.title()) for keys in pages[page].values()]
        in_menus = {action.shortcut().toString() for action, _ in shortcuts_in(user)}
        assert set(listed) == in_menus


def test_a_click_on_the_toolbar_puts_the_keyboards_ring_away(user):
    tab_to(user, "players")
    button = user.widget("show-start", QToolButton)
    place = button.mapTo(user.window, button.rect().center())
    QTest.mouseClick(user.window.windowHandle(), Qt.MouseButton.LeftButton, pos=place)
    user.settle()
    handle_events()
    assert user.window.central.showing == "start" and not user.shows("ring")
