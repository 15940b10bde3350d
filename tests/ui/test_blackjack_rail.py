"""The blackjack table's buttons: their places, repeated clicks, the gold one, and more hands."""

import time

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolButton

from cardtable.engine.blackjack.events import Bet, ChangeTable, Deal
from cardtable.engine.blackjack.rules import Rules, Strategy
from tests.ui.test_coach import ELEVEN_AGAINST_SIX, dialog, press, wait_for, wait_for_advice

pytestmark = pytest.mark.slow

A_PUSH = "AS KD KH AC "
MOVES = ("hit", "stand", "double", "split", "surrender", "insure", "decline")
BETS = ("chip-1", "chip-5", "chip-25", "chip-100", "repeat-bet", "deal-round", "clear-bet")


def place_of(user, name):
    button = user.activity.findChild(QToolButton, name)
    return button.rect().translated(button.mapTo(user.window, QPoint()))


def gold(user):
    buttons = user.activity.findChildren(QToolButton)
    return [b.objectName() for b in buttons if b.isVisible() and b.property("role") == "primary"]


def space(user):
    QTest.keyClick(QApplication.focusWidget() or user.window, Qt.Key.Key_Space)
    user.settle()


@pytest.fixture
def click_three_times(user, monkeypatch):
    """At one point, 0.35 s apart, on whatever is there once the cards have landed."""

    def click(name):
        QApplication.setDoubleClickInterval(400)
        point, start = place_of(user, name).center(), time.monotonic() + 10
        for number in range(3):
            with monkeypatch.context() as patch:
                patch.setattr(time, "monotonic", lambda number=number: start + 0.35 * number)
                target = user.window.childAt(point)
                QTest.mouseClick(
                    target, Qt.MouseButton.LeftButton, pos=target.mapFrom(user.window, point)
                )
            user.settle()
            QApplication.processEvents()

    return click


def test_three_clicks_on_repeat_bet_only_deal(sit, click_three_times):
    user = sit(A_PUSH + "TS 9D 6H 8C", surrender=True)
    user.click("deal-round")
    click_three_times("repeat-bet")
    assert (user.faces(), user.widget("tally").text()) == (["9D", "?", "TS", "6H"], "Chips 990")


def test_three_clicks_on_stand_leave_the_result_showing(sit, click_three_times):
    user = sit("TS 9D TH 8C")
    user.click("deal-round")
    click_three_times("stand")
    assert (user.look("banner").title, user.activity.controller.wager) == ("You win 10", 0)


def test_three_clicks_do_not_get_past_a_warning(sit, click_three_times):
    user = sit(ELEVEN_AGAINST_SIX)
    user.menu("coach-warn")
    user.click("deal-round")
    wait_for_advice(user)
    click_three_times("stand")
    assert user.look("banner").title.startswith("That costs")


def test_nor_do_three_presses_of_a_key(sit):
    user = sit(ELEVEN_AGAINST_SIX)
    user.menu("coach-warn")
    user.click("deal-round")
    wait_for_advice(user)
    QApplication.setDoubleClickInterval(60_000)
    for _ in range(3):
        user.menu("stand")
    assert user.look("banner").title.startswith("That costs")


def test_a_mistake_made_before_the_analysis_is_ready_is_still_stopped(sit):
    user = sit(ELEVEN_AGAINST_SIX)
    user.menu("coach-warn")
    user.click("deal-round")
    user.click("stand")
    wait_for(user, lambda: user.sprites("banner"))
    assert user.look("banner").title.startswith("That costs")


@pytest.mark.parametrize("size", [(800, 560), (1400, 900)])
def test_no_button_moves_and_no_move_shares_a_place_with_a_bet(sit, size):
    user, seen = sit("8S AD 8H 7C TS AS", surrender=True), {}
    user.window.resize(*size)
    for step in ("deal-round", "decline", "split", "stand", "stand", "chip-5"):
        user.click(step)
        QApplication.processEvents()
        for name in filter(user.shows, (*MOVES, *BETS)):
            assert seen.setdefault(name, place_of(user, name)) == place_of(user, name), name
    assert set(seen) == {*MOVES, *BETS}
    assert not [(a, b) for a in MOVES for b in seen if a != b and seen[a].intersects(seen[b])]
    assert user.widget("statistics", QToolButton).isVisible()


def test_space_presses_the_gold_button_and_gold_is_only_ever_the_coachs_move(sit):
    user = sit(A_PUSH + ELEVEN_AGAINST_SIX)
    user.felt.setFocus()
    assert gold(user) == ["deal-round"]
    space(user)
    assert gold(user) == ["repeat-bet"]
    space(user)
    space(user)
    assert (gold(user), len(user.faces())) == ([], 4)
    user.menu("coach-always")
    wait_for(user, lambda: gold(user) == ["double"])
    space(user)
    assert user.look("banner").title == "You win 20"


def test_space_deals_on_after_the_count_quiz(sit):
    user = sit(A_PUSH + ELEVEN_AGAINST_SIX)
    user.menu("count-quizzed")
    user.click("deal-round")
    assert user.look("shoe plate").detail == ""
    user.widget("check-count").setFocus()
    press(user, "check-count")
    space(user)
    assert user.faces() == ["6D", "?", "5S", "6H"]


def test_three_hands_are_dealt_and_played_from_the_right_of_the_screen(sit):
    user = sit("TS 9S 2S 7D 6H 9H 3H TC 8C")
    user.click("hands")
    user.click("hands")
    user.click("deal-round")
    assert user.status == "Hand 1 of 3: 16 against ♦7"
    for name in ("hit", "stand", "stand"):
        user.click(name)
    cards = {s.look.face.code: s for s in user.sprites("card")}
    assert cards["TS"].centre.x > cards["9S"].centre.x > cards["2S"].centre.x
    assert [cards[code].look.dim for code in ("TS", "8C", "9S")] == [True, True, False]
    assert (user.look("banner").title, user.misplaced()) == ("You lose 10", [])


def test_the_first_computer_sits_at_the_dealers_left(user):
    user.click("show-blackjack")
    for action in (ChangeTable(Rules(), (Strategy.MIMIC,) * 4), Bet(500), Deal()):
        user.activity.controller.play(action)
    user.settle()
    firsts = [seat.hands[0].pieces[0].token for seat in user.activity.presenter.shown.seats]
    places = {sprite.key.number: sprite.centre.x for sprite in user.sprites("card")}
    across = [places[token] for token in firsts]
    assert across == sorted(across, reverse=True)


def test_rules_set_the_limits_and_the_starting_chips(user):
    user.click("show-blackjack")
    user.click("rules")
    for name, text in (("lowest", "25"), ("highest", "100"), ("bankroll", "500")):
        user.choose(f"stakes-{name}", text)
    dialog(user).accept()
    user.settle()
    assert user.widget("tally").text() == "Chips 500"
    user.click("chip-5")
    assert "minimum" in user.widget("deal-round").toolTip()
    assert "maximum" in user.widget("chip-100").toolTip()
    user.click("chip-25")
    assert user.widget("deal-round").isEnabled()


@pytest.mark.parametrize(
    ("follows", "says", "result"),
    [(True, "follows the chart", "You win 20"), (False, "ignores the chart", "You win 10")],
)
def test_auto_play_says_how_it_plays(sit, follows, says, result):
    user = sit(ELEVEN_AGAINST_SIX)
    user.window.settings.change(auto_follows_chart=follows)
    user.widget("pace").setValue(10)
    user.click("auto-play")
    assert says in user.status
    wait_for(user, lambda: result in user.activity.presenter.log.text())
