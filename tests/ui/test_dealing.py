import pytest
from PySide6.QtWidgets import QDialog, QInputDialog, QLabel, QLineEdit

from cardtable.printing.document import Layout
from tests.ui.user import handle_events

NEW_PACK = [rank + suit for suit in "SHCD" for rank in "A23456789TJQK"]


@pytest.fixture
def small(user):
    """The seed's pack begins KH 2C QS 8D 3D 5H."""
    user.type("players", "2")
    user.type("cards-each", "3")
    user.type("seed", "card table")
    return user


def test_the_window_opens_on_four_hands(user):
    assert sorted(user.faces()) == sorted(NEW_PACK)
    assert [(s.look.text, s.look.detail) for s in user.sprites("seat")] == [
        (f"Player {n}", "13 cards") for n in (1, 2, 3, 4)
    ]
    assert user.misplaced() == []


def test_a_newcomer_sees_three_numbers_and_the_rest_is_one_click_further(user, launch):
    further = ["jokers", "method", "cut-choice", "seed", "edit-pack", "qt_tabwidget_tabbar"]
    assert all(map(user.shows, ["decks", "players", "cards-each"]))
    assert not any(map(user.shows, further))
    user.click("cards_each-5")
    assert [seat.look.detail for seat in user.sprites("seat")] == ["5 cards"] * 4
    user.click("more-options")
    user.window.close()
    assert all(map(launch().shows, further))


def test_before_and_after_is_at_hand_after_a_deal_and_gives_the_hands_back(small):
    dealt = small.faces()
    small.click("compare")
    assert small.faces()[:58] == [*NEW_PACK, "KH", "2C", "QS", "8D", "3D", "5H"]
    printed = [hand for section in small.activity.document().sections() for hand in section.hands]
    assert [len(hand.cards) for hand in printed] == [52, 52, 3, 3, 46]
    small.click("compare")
    assert small.faces() == dealt


@pytest.mark.parametrize("interruption", ["restart", "language-zh", "undo"])
def test_before_and_after_gives_the_hands_back_whatever_came_between(small, launch, interruption):
    dealt, user = small.faces(), small
    user.click("compare")
    if interruption == "restart":
        user.window.close()
        user = launch()
    elif interruption == "undo":  # to a comparison that was of a deal, past one that was not
        for name in ("new-pack", "compare", "undo", "undo"):
            user.menu(name)
    else:
        user.menu(interruption)
        handle_events()
        user.wait_for_the_felt()
    printed = [hand for section in user.activity.document().sections() for hand in section.hands]
    assert [len(hand.cards) for hand in printed] == [52, 52, 3, 3, 46]
    user.menu("compare")
    assert user.faces() == dealt


def test_both_packs_the_hands_and_the_rest_are_printed_together(small):
    settings = small.activity.settings
    settings.change(layout=Layout.PACKS)
    sections = settings.laid_out(small.activity.document()).sections()
    hands = [hand for section in sections for hand in section.hands]
    rows = {hand.name: [card.code for card in hand.cards] for hand in hands}
    assert rows["Before the shuffle"] == NEW_PACK
    assert rows["After the shuffle"] == ["KH", "2C", "QS", "8D", "3D", "5H", *rows["Undealt"]]
    assert (rows["Player 1"], rows["Player 2"]) == (["QS", "KH", "3D"], ["5H", "2C", "8D"])
    small.click_on(small.sprites("seat")[0])
    assert Layout.PACKS not in small.activity.document().layouts


def test_the_steps_from_a_new_pack(user):
    user.click("new-pack")
    assert user.faces() == NEW_PACK
    user.click("shuffle")
    shuffled = user.faces()
    assert sorted(shuffled) == sorted(NEW_PACK) != shuffled != NEW_PACK
    user.click_on(user.sprites("card")[17])
    assert user.faces() == shuffled[17:] + shuffled[:17]
    assert user.widget("cut-choice").currentText() == "17 cards"
    user.click("cut")
    cut = user.faces()
    assert cut[0] != shuffled[17]
    user.click("deal")
    user.choose("sort", "As Dealt")
    assert user.faces() == cut[0::4] + cut[1::4] + cut[2::4] + cut[3::4]
    assert "are dealt" in user.widget("cut").toolTip()


def test_a_copied_seed_brings_the_deal_back(user):
    dealt, seed = user.faces(), user.copied("copy-seed")
    user.click("shuffle-and-deal")
    assert user.faces() != dealt
    user.type("seed", seed, enter=False)
    user.click("use-seed")
    assert user.faces() == dealt


def test_what_is_typed_without_enter_counts_for_the_next_deal(user):
    user.type("seed", "card table", enter=False)
    user.type("players", "52", enter=False)
    user.click("shuffle-and-deal")
    assert user.faces()[:3] == ["KH", "2C", "QS"]


def test_sorting_and_its_text(small):
    assert small.faces()[:6] == ["QS", "KH", "3D", "5H", "2C", "8D"]
    small.choose("sort", "By Rank")
    assert small.faces()[:3] == ["3D", "QS", "KH"]
    small.click("reverse")
    small.choose("notation", "Letters: H(A)")
    expected = "Player 1:\nH(K) S(Q) D(3)\n\nPlayer 2:\nD(8) H(5) C(2)"
    assert small.widget("hands-text").toPlainText() == expected
    assert small.copied("copy-hands") == expected + "\n"


def test_a_dragged_card_takes_the_place_where_it_is_dropped(small):
    first, _, third = small.sprites("card")[:3]
    small.drag(first, third.centre.x - first.centre.x, 5)
    assert small.faces()[:3] == ["KH", "3D", "QS"]
    small.click("undo")
    assert small.faces()[:3] == ["QS", "KH", "3D"]
    small.click("redo")
    assert (small.faces()[:3], small.misplaced()) == (["KH", "3D", "QS"], [])


def test_two_clicks_move_a_card_too(small):
    small.click_on(small.sprites("card")[2])
    small.click_on(small.sprites("card")[0])
    assert small.faces()[:3] == ["3D", "QS", "KH"]


def test_a_card_dropped_on_bare_felt_glides_back(small):
    first = small.sprites("card")[0]
    small.drag(first, 70 - first.centre.x, 0)
    assert (small.faces()[:3], small.misplaced()) == (["QS", "KH", "3D"], [])
    assert "on another to swap" in small.status


def test_a_turned_hand_is_hidden_in_the_text_too(small):
    small.click_on(small.sprites("seat")[0])
    assert small.faces()[:4] == ["?", "?", "?", "5H"]
    assert small.copied("copy-hands").startswith("Player 1:\nFace down: 3 cards\n\nPlayer 2:")


def test_the_undealt_pile_spreads_at_a_click(small):
    assert set(small.faces()[6:]) == {"?"}
    small.click_on(small.sprites("card")[-1])
    assert (small.faces()[6:9], len(small.faces())) == (["JC", "AC", "KD"], 52)


def test_impossible_numbers_cannot_be_chosen(user):
    user.type("players", "99")
    assert len(user.sprites("seat")) == 52
    assert not user.widget("players-more").isEnabled()
    assert not user.action("cards_each-2").isEnabled()
    user.click("decks-more")
    user.type("players", "100")
    user.click("decks-fewer")
    assert user.widget("players").value() == 52
    assert "lowered" in user.status


def test_the_menus_choose_the_setup_too(user, monkeypatch):
    monkeypatch.setattr(QInputDialog, "getInt", lambda *_: (23, True))
    for name in ("decks-8", "jokers-2", "players-other", "method-block"):
        user.menu(name)
    assert [user.widget(name).value() for name in ("decks", "jokers", "players")] == [8, 2, 23]
    assert (len(user.faces()), user.faces().count("RJ")) == (432, 8)
    assert user.felt.verticalScrollBar().maximum() > 0
    user.menu("three_of_five")
    assert [sprite.look.detail for sprite in user.sprites("seat")] == ["5 cards"] * 3


def test_names_show_as_typed(small):
    small.click("names")
    dialog = small.window.findChild(QDialog)
    dialog.findChildren(QLineEdit)[1].setText("<b>南 & {0}")
    dialog.accept()
    small.settle()
    assert [sprite.look.text for sprite in small.sprites("seat")] == ["Player 1", "<b>南 & {0}"]
    assert "\n<b>南 & {0}:\n" in small.widget("hands-text").toPlainText()


def test_the_seed_box_always_shows_the_seed_of_the_deal(user):
    user.type("seed", "mine", enter=False)
    user.menu("three_of_five")
    assert user.widget("seed").text() == user.copied("copy-seed") == "mine"
    user.type("seed", "unused", enter=False)
    user.click("new-pack")
    assert user.widget("seed").text() == ""


def test_the_text_of_a_pack_keeps_its_order(small):
    small.type("seed", "card table", enter=False)
    small.click("shuffle")
    assert small.copied("copy-hands").startswith("Shuffled pack:\n♥K ♣2 ♠Q ♦8 ")


def test_hands_are_there_when_they_are_scrolled_to(user):
    user.type("decks", "100")
    user.type("players", "100")
    assert len(user.felt.table_scene.sprite_items) < 1500
    user.felt.scroll_to(10**6)
    user.click_on(user.sprites("seat")[-1])
    assert (user.faces()[-52:], user.misplaced()) == (["?"] * 52, [])


def test_a_dialog_does_not_take_on_the_rails_pale_ink(user):
    user.click("names")
    labels = user.window.findChild(QDialog).findChildren(QLabel)
    assert {label.palette().windowText().color().name() for label in labels} == {"#20231f"}


def test_a_shuffle_and_a_moved_card_are_heard_and_a_new_name_is_not(small):
    sounds = []
    small.felt.playback.sounded.connect(sounds.append)
    small.click("shuffle-and-deal")
    small.click_on(small.sprites("seat")[0])
    small.activity.controller.change(small.activity.model.desk.named(["Ann"]))
    small.menu("speed-off")
    for name in ("shuffle", "cut", "deal"):
        small.click(name)
    assert sounds == ["shuffle", "card", "shuffle", "card", "shuffle"]
