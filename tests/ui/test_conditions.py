import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QMessageBox, QPushButton, QTabWidget, QWidget

from cardtable.engine.dealing.to_order.order import Frequency
from cardtable.formats.conditions import condition_texts
from cardtable.formats.lessons import all_lessons
from cardtable.ui.activities.dealing.conditions_dialog import ask_for_conditions
from cardtable.ui.dialogs.progress import ProgressDialog
from cardtable.wording.conditions import demands_text, frequency_text
from tests.engine.test_to_order_formulas import holds
from tests.ui.test_coach import dialog, press, wait_for
from tests.ui.user import handle_events

pytestmark = pytest.mark.slow


@pytest.fixture
def bridge(user):
    user.choose("preset", "Bridge")
    user.widget("dealing-pages", QTabWidget).setCurrentIndex(1)
    return user


def pick(user, name):
    lessons = user.widget("lessons")
    [item] = lessons.findItems(name, Qt.MatchFlag.MatchExactly)
    lessons.scrollToItem(item)
    where = lessons.visualItemRect(item).center()
    QTest.mouseClick(lessons.viewport(), Qt.MouseButton.LeftButton, pos=where)


def deal(user):
    press(user, "deal-to-order")
    user.wait_for_jobs()
    return user.activity.model.desk


def describe(user, button, **fields):
    """Open an option, set some of its numbers, and accept it."""
    button.click()
    for name, value in fields.items():
        user.widget(name.replace("_", "--part-")).setValue(value)
    [option] = [each for each in button.parent().parent().findChildren(QDialog) if each.isVisible()]
    option.accept()
    handle_events()


def shown(user, name, kind=QWidget):
    handle_events()
    return [each for each in user.window.findChildren(kind, name) if each.isVisible()]


def test_a_lesson_is_two_clicks_from_any_preset(user, launch):
    user.choose("preset", "Dou Dizhu")
    ask_for_conditions(user.activity, user.activity.controller)
    pick(user, "Stayman")
    assert "change to Bridge" in user.widget("order-note").text()
    assert (user.widget("points-0-from").value(), user.widget("rotate").isChecked()) == (15, True)
    desk = deal(user)
    boards = list(user.activity.model.shown_set().records())
    assert [board.dealer for board in boards] == list("NESWNESW")
    for turn, board in enumerate(boards):
        assert holds("points=15-17 and balanced", board.hands[turn % 4])
        assert holds("points=8- and (hearts=4 or spades=4)", board.hands[(turn + 2) % 4])
    assert desk.sorting == desk.plan.customs.sorting
    user.window.close()
    again = launch()
    assert again.activity.model.desk.plan == desk.plan
    assert demands_text(desk.plan).startswith("Stayman · Opener: 15–17 pts, balanced · Responder")
    again.menu("conditions")
    assert again.widget("lessons").currentItem().text() == "Stayman"


def test_the_form_gives_back_every_lesson_as_it_is(bridge):
    bridge.menu("conditions")
    for lesson in all_lessons().values():
        pick(bridge, lesson.name.en)
        assert dialog(bridge)._checked_plan().demands == lesson.demands


def test_an_adjusted_lesson_says_so_and_ones_own_conditions_are_kept_meanwhile(bridge):
    bridge.menu("conditions")
    bridge.widget("S-1-from").setValue(7)
    bridge.click("order-count-more")
    pick(bridge, "Stayman")
    assert bridge.widget("S-1-from").value() == 0
    pick(bridge, "Your Own Conditions")
    assert (bridge.widget("S-1-from").value(), bridge.widget("rotate").isChecked()) == (7, False)
    pick(bridge, "Stayman")
    bridge.widget("points-0-from").setValue(16)
    desk = deal(bridge)
    assert demands_text(desk.plan).startswith("Stayman (adjusted) · Opener: 16–17 pts")
    assert desk.count == 2
    bridge.menu("conditions")
    press(bridge, "clear-conditions")
    assert deal(bridge).plan == desk.plan.without_conditions()


def test_alternatives_exceptions_and_partnerships_need_no_syntax(bridge):
    bridge.menu("conditions")
    bridge.choose("shape-0", "5332")
    bridge.click("add-alternatives")
    shown(bridge, "who")[0].setCurrentText("South")
    describe(bridge, shown(bridge, "option", QPushButton)[0], H_from=4, H_to=5)
    describe(bridge, shown(bridge, "option", QPushButton)[1], S_from=4, points_from=10)
    bridge.click("add-exception")
    describe(bridge, shown(bridge, "option", QPushButton)[2], C_from=5)
    bridge.click("add-partnership")
    describe(bridge, shown(bridge, "option", QPushButton)[3], points_from=25)
    bridge.click("add-exception")
    describe(bridge, shown(bridge, "option", QPushButton)[4], points_from=0, D_to=3)
    shown(bridge, "remove-row")[3].click()
    wait_for(bridge, lambda: bridge.widget("frequency").text().startswith("This occurs in about"))
    assert condition_texts(deal(bridge).plan.demands, "NESW") == [
        "N:shape=5332",
        "N:not clubs=5-",
        "S:hearts=4-5 or points=10- and spades=4-",
        "NS:points=25-",
    ]


def test_copies_of_one_deal_are_made_only_after_a_warning(bridge, monkeypatch):
    asked, answers = [], [QMessageBox.StandardButton.Yes, QMessageBox.StandardButton.No]
    monkeypatch.setattr(QMessageBox, "exec", lambda box: asked.append(box.text()) or answers.pop())
    bridge.menu("conditions")
    bridge.type("order-count", "8", enter=False)
    bridge.widget("order-count").interpretText()
    for seat, suit in enumerate("♠♥♦"):
        bridge.widget(f"cards-{seat}").setText(suit + "AKQJ1098765432")
    assert deal(bridge).count == 1
    assert (deal(bridge).count, len(asked)) == (8, 2)
    assert "all 8 deals are the same" in asked[0]


def test_the_form_says_how_often_refuses_the_impossible_and_deals_to_order(bridge):
    bridge.click("conditions")
    bridge.type("points-0-from", "38", enter=False)
    bridge.widget("points-0-from").interpretText()
    wait_for(bridge, lambda: bridge.widget("frequency").text().startswith("No hand of 13 cards"))
    bridge.widget("points-0-from").setValue(37)
    # Four hands of 635,013,559,600.
    wait_for(
        bridge,
        lambda: (
            bridge.widget("frequency").text() == "This occurs in about 1 deal in 158,800,000,000."
        ),
    )
    dialog(bridge).accept()
    wait_for(bridge, lambda: bridge.activity.model.desk.written)
    bridge.settle()
    assert bridge.look("seat").detail == "37 pts"
    assert "Dealt to order" in bridge.activity.document().subtitle
    assert not bridge.action("shuffle").isEnabled()
    bridge.menu("decks-2")
    assert ("dropped" in bridge.status, len(bridge.faces())) == (True, 104)


def test_a_long_search_can_be_cancelled_and_changes_nothing(bridge):
    before = bridge.faces()
    bridge.click("conditions")
    bridge.widget("S-0-from").setValue(13)
    bridge.widget("H-2-from").setValue(13)
    dialog(bridge).accept()
    wait_for(
        bridge, lambda: any(job.isVisible() for job in bridge.window.findChildren(ProgressDialog))
    )
    dialog(bridge).reject()
    assert (bridge.faces(), bridge.activity.model.desk.plan.demands) == (before, ())


def test_odds_show_no_digits_that_mean_nothing():
    text = frequency_text(Frequency(1 / 53_644_737_765_488_792_839_237_440_000, True, False))
    assert text == "This occurs in about 1 deal in 53,640,000,000,000,000,000,000,000,000."
