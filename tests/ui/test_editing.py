import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QTabWidget

from cardtable.engine.shuffle import fingerprint
from tests.ui.test_coach import dialog, wait_for
from tests.ui.user import LEFT

pytestmark = pytest.mark.slow

SET, BOARD = 1, 2
SUITS = ["♠AKQJ1098765432", "♥AKQJ1098765432", "♦AKQJ1098765432", "♣AKQJ1098765432"]


@pytest.fixture
def bridge(user):
    user.type("seed", "card table", enter=False)
    user.choose("preset", "Bridge")
    return page(user, SET)


def page(user, number):
    user.widget("dealing-pages", QTabWidget).setCurrentIndex(number)
    user.settle()
    return user


def push(user, *names):
    for name in names:
        QTest.mouseClick(user.widget(name), LEFT)


def close(user):
    QTest.mouseClick(dialog(user).buttons.button(QDialogButtonBox.StandardButton.Ok), LEFT)
    user.wait_for_jobs()


def seal(user, count=None):
    """Deal a sealed set, and return its seed."""
    user.menu("seal")
    if count:
        user.widget("sealed-count").setValue(count)
    dialog(user).accept()
    user.wait_for_jobs()
    return user.activity.model.desk.seed


def drag_to(user, sprite, target):
    user.drag(sprite, *(user.point_on(target) - user.point_on(sprite)).toTuple())


def plates(user):
    return [sprite.look.detail for sprite in user.sprites("seat")]


def board(user):
    return [sprite.look.text for sprite in user.sprites("board")]


def listed(user):
    deals = user.widget("set-list").model()
    return [deals.summary(row).title for row in range(deals.rowCount())]


def shown(user):
    return user.activity.model.shown_set()


def test_a_card_dropped_on_another_is_swapped_and_the_seed_is_given_up(bridge):
    before, cards = bridge.faces(), bridge.sprites("card")
    drag_to(bridge, cards[0], cards[30])
    assert set(bridge.faces()[:13]) == {before[30], *before[1:13]}
    assert (before[0] in bridge.faces()[26:39], bridge.misplaced()) == (True, [])
    assert (board(bridge)[-1], shown(bridge).heading.seed) == ("Edited", None)
    assert page(bridge, 0).widget("seed").text() == ""
    bridge.click("undo")
    assert (bridge.faces(), bridge.widget("seed").text()) == (before, "card table")


def test_a_card_dropped_on_a_name_changes_hands_and_both_are_marked(bridge):
    drag_to(bridge, bridge.sprites("card")[0], bridge.sprites("seat")[1])
    north, east, south, _ = plates(bridge)
    assert (north, "1 too many" in east, "·" in south) == ("9 pts · 1 short", True, False)


def test_two_clicks_leave_a_card_undealt_and_two_more_bring_it_back(bridge):
    before = bridge.faces()
    bridge.click_on(bridge.sprites("card")[0])
    bridge.click_on(bridge.sprites("rest")[0])
    assert bridge.faces() == [*before[1:], "?"]
    bridge.click("spread-rest")
    bridge.click_on(bridge.sprites("card")[-1])
    bridge.click_on(bridge.sprites("seat")[0])
    assert (bridge.faces(), bridge.sprites("rest"), bridge.misplaced()) == (before, [], [])


def test_a_card_given_to_a_turned_hand_shows_none_of_it(bridge):
    bridge.click_on(bridge.sprites("seat")[2])
    cards = bridge.sprites("card")
    drag_to(bridge, cards[0], cards[30])
    assert bridge.faces()[25:39] == ["?"] * 14


def test_a_deal_is_typed_with_the_last_hand_filled_in(bridge):
    bridge.menu("add-entered")
    ok = dialog(bridge).buttons.button(QDialogButtonBox.StandardButton.Ok)
    bridge.type("hand-0", "AKQJT98765432...", enter=False)
    bridge.type("hand-1", "AS", enter=False)
    message = bridge.widget("draft-message")
    assert (message.text(), ok.isEnabled()) == ("East: North already has ♠A.", False)
    bridge.type("hand-1", "HAKQJT98765432", enter=False)
    bridge.type("hand-3", "C A K Q J 10 9 8 7 6 5 4 3 2", enter=False)
    assert bridge.widget("hand-2").placeholderText() == SUITS[2]
    close(bridge)
    assert board(bridge) == ["Board 2", "Dealer East", "N–S vul.", "Entered"]
    assert "".join(face[1] for face in bridge.faces()[::13]) == "SHDC"
    assert (shown(bridge).heading.seed, shown(bridge).heading.unseeded) == ("card table", (2,))


def test_a_deal_is_clicked_in_and_the_rest_dealt_at_random(user):
    user.choose("preset", "Gin Rummy")
    user.menu("edit-deal")
    push(user, "clear-hands", *(f"card-{rank}S" for rank in "A23456789T"), "card-KH", "deal-rest")
    assert user.widget("hand-0").text() == "♠A1098765432"
    close(user)
    assert {face[1] for face in user.faces()[:10]} == {"S"}
    assert ("KH" in user.faces()[10:20], plates(user)) == (True, ["10 cards"] * 2)


def test_the_list_adds_copies_moves_deletes_and_renumbers(bridge):
    bridge.type("count", "3")
    first = bridge.faces()
    bridge.menu("duplicate-deal")
    assert (listed(bridge), bridge.faces()) == (["Board 1", "Board 4", "Board 2", "Board 3"], first)
    deals = bridge.widget("set-list")
    below = QPointF(deals.visualRect(deals.model().index(3)).bottomLeft()) + QPointF(5, -2)
    none = Qt.KeyboardModifier.NoModifier
    deals.dropEvent(QDropEvent(below, Qt.DropAction.MoveAction, QMimeData(), LEFT, none))
    assert listed(bridge) == ["Board 1", "Board 2", "Board 3", "Board 4"]
    for row, keys in ((0, none), (2, Qt.KeyboardModifier.ControlModifier)):
        middle = deals.visualRect(deals.model().index(row)).center()
        QTest.mouseClick(deals.viewport(), LEFT, keys, middle)
    bridge.settle()
    bridge.click("delete-deal")
    assert listed(bridge) == ["Board 2", "Board 4"]
    bridge.menu("renumber")
    close(bridge)
    assert (listed(bridge), bridge.faces()) == (["Board 1", "Board 2"], first[-13:] + first[:-13])


def test_pasted_deals_are_added_after_the_others(bridge):
    QApplication.clipboard().setText(
        "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"
    )
    bridge.menu("add-pasted")
    bridge.wait_for_jobs()
    assert (listed(bridge), bridge.faces()[-1]) == (["Board 1", "Board 2"], "2C")


def test_another_preset_leaves_no_hidden_count_and_says_what_it_replaced(bridge):
    bridge.type("count", "15")
    bridge.click("deal-again")
    bridge.wait_for_jobs()
    page(bridge, 0).choose("preset", "Hearts")
    assert (shown(bridge).count, "set was replaced" in bridge.status) == (1, True)


def test_the_list_names_every_player(user):
    user.type("players", "6")
    user.activity.controller.change(user.activity.model.desk.named(["Ann", "<b>Bo</b>"]))
    deals = page(user, SET).widget("set-list").model()
    assert [hand.name for hand in deals.summary(0).hands] == ["Ann", "<b>Bo</b>", *"3456"]


def test_the_bidding_box_allows_only_legal_calls_and_finds_the_contract(bridge):
    page(bridge, BOARD).click("bid")
    push(bridge, "call-1NT")
    assert [bridge.widget(f"call-{code}").isEnabled() for code in ("1S", "2C", "X", "XX")] == [
        False,
        True,
        True,
        False,
    ]
    push(bridge, "call-Pass", "call-2C")
    bridge.type("meaning", "Stayman", enter=False)
    push(bridge, "call-Pass", "call-2S", "call-Pass", "call-7S", "take-back", "call-4S", "all-pass")
    close(bridge)
    assert bridge.widget("contract").text() == "4♠ by North"
    assert bridge.activity.model.desk.current.auction[2].meaning == "Stayman"
    bridge.choose("board-dealer", "Dealer West")
    assert (bridge.widget("contract").text(), "the auction" in bridge.status) == (
        "No contract yet",
        True,
    )


def test_a_note_is_one_step_and_is_there_after_a_restart(bridge, launch):
    page(bridge, BOARD).type("note", "Count <b>winners</b>", enter=False)
    bridge.click("undo")
    assert bridge.widget("note").toPlainText() == ""
    bridge.click("redo")
    bridge.window.close()
    assert page(launch(), BOARD).widget("note").toPlainText() == "Count <b>winners</b>"


def test_checking_a_sealed_set_names_the_boards_that_differ(bridge, questions):
    seed = seal(bridge, 4)
    bridge.click("next-deal")
    bridge.menu("rotate-right")
    assert shown(bridge).heading.unseeded == (2,)
    bridge.menu("check-seal")
    bridge.type("set-fingerprint", fingerprint(seed), enter=False)
    bridge.type("set-seed", seed)
    wait_for(bridge, lambda: bridge.widget("finding").text())
    assert bridge.widget("finding").text().endswith("does not give the cards of board 2.")


def test_the_pack_shows_and_prints_before_and_after_the_shuffle(user):
    user.type("seed", "card table")
    user.menu("compare")
    faces = user.faces()
    assert (faces[:3], sorted(faces[52:]), user.misplaced()) == (
        ["AS", "2S", "3S"],
        sorted(faces[:52]),
        [],
    )
    stayed = sum(a == b for a, b in zip(faces[:52], faces[52:], strict=True))
    assert user.look("pack plate").detail == f"in the same place: {stayed}"
    packs, hands = user.activity.document().sections()
    assert [hand.name for hand in packs.hands] == ["Before the shuffle", "After the shuffle"]
    assert len(hands.hands) == 4
    user.click("deal")
    assert user.faces()[:2] == ["KS", "JS"]
