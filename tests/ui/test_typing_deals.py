"""Keys go where the user is looking, in Enter a Deal."""

from itertools import permutations

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from cardtable.formats.typed_cards import read_hand
from tests.ui.test_coach import dialog
from tests.ui.user import LEFT

HANDS = ["AKQJ.AKQ.AKQ.AKQ", "T98.JT98.JT9.JT9", "765.765.8765.876", "432.432.432.5432"]
DEAL = [sorted(read_hand(text)) for text in HANDS]


@pytest.fixture
def editor(user):
    user.choose("preset", "Bridge")
    user.menu("add-entered")
    user.qtbot.waitUntil(dialog(user).isActiveWindow)
    return dialog(user)


def by_tab(user, editor, here, seat):
    for _ in range(abs(seat - here)):
        key = Qt.Key.Key_Tab if seat > here else Qt.Key.Key_Backtab
        QTest.keyClick(editor.focusWidget(), key)


def by_field(user, editor, here, seat):
    QTest.mouseClick(user.widget(f"hand-{seat}"), LEFT)


def by_name(user, editor, here, seat):
    QTest.mouseClick(user.widget(f"seat-{seat}"), LEFT)


def held(editor):
    return list(map(sorted, editor._draft.completed().hands))


@pytest.mark.slow
@pytest.mark.parametrize("move", [by_tab, by_field, by_name])
def test_three_hands_typed_in_any_order_make_the_deal(user, editor, move):
    for seats in permutations(range(4), 3):
        QTest.mouseClick(user.widget("clear-hands"), LEFT)
        for here, seat in zip((0, *seats), seats, strict=False):
            move(user, editor, here, seat)
            QTest.keyClicks(editor.focusWidget(), HANDS[seat])
        assert held(editor) == DEAL, seats
    QTest.keyClick(editor.focusWidget(), Qt.Key.Key_Return)
    assert list(map(sorted, user.activity.model.desk.current.hands)) == DEAL


def test_typing_follows_the_clicks_to_the_next_hand_and_may_fill_the_last(user, editor):
    for card in DEAL[0]:
        QTest.mouseClick(user.widget(f"card-{card.code}"), LEFT)
    for text in HANDS[1:]:
        QTest.keyClicks(editor.focusWidget(), text + "\t")
    assert list(map(sorted, editor._draft.hands)) == DEAL


def test_two_hands_swap_cards_by_typing_and_one_may_be_short(user, editor):
    for seat, text in enumerate(HANDS):
        user.type(f"hand-{seat}", text, enter=False)
    user.type("hand-0", "AKQT AKQ AKQ AKQ", enter=False)
    user.type("hand-1", "J98 JT98 JT9 JT", enter=False)
    assert held(editor)[:2] == [
        sorted(read_hand(t)) for t in ("AKQT.AKQ.AKQ.AKQ", "J98.JT98.JT9.JT")
    ]
    assert user.widget("draft-message").text().startswith("Not every hand is its full size.")
