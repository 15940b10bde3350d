"""A teacher's work on a set: going through it, spoiling a board, sealing and exporting it."""

import re

import pytest
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit, QMessageBox

from cardtable.engine.dealing.deal_editing import annotated
from cardtable.engine.dealing.record import fits_bridge
from cardtable.engine.shuffle import fingerprint
from cardtable.formats.deals import read_deals, write_deals
from cardtable.formats.saves.save_file import at_once, read_save, write_save
from cardtable.printing.document import Layout, Paper
from cardtable.printing.typeset import Pages
from cardtable.wording.dealing import points_text
from cardtable.wording.hands import Notation
from cardtable.wording.language import speak
from tests.printing.test_layout import texts
from tests.ui.test_coach import dialog, wait_for
from tests.ui.test_editing import BOARD, SET, board, close, drag_to, listed, page, push, seal, shown
from tests.ui.test_printing import export, wait_until_saved
from tests.ui.test_window import change

pytestmark = pytest.mark.slow


@pytest.fixture
def teacher(user):
    """Has four bridge boards."""
    user.type("seed", "card table", enter=False)
    user.choose("preset", "Bridge")
    page(user, SET).type("count", "4")
    return user


def go_to(user, number):
    deals = user.widget("set-list")
    deals.setCurrentIndex(deals.model().index(listed(user).index(f"Board {number}")))
    user.settle()


def annotate(user, **changes):
    user.activity.controller.edit(annotated(user.activity.model.desk, **changes))
    user.settle()


def give_east_a_card(user):
    drag_to(user, user.sprites("card")[0], user.sprites("seat")[1])


def paste(user, text):
    QApplication.clipboard().setText(text)
    user.menu("paste")
    user.wait_for_jobs()


def test_browsing_keeps_redo_and_pushes_no_step_out(teacher):
    before = teacher.faces()
    teacher.menu("rotate-right")
    turned = teacher.faces()
    teacher.click("undo")
    for _ in range(55):
        teacher.action("next-deal").trigger()
        teacher.activity.controller.browse(0)
    go_to(teacher, 3)
    teacher.click("redo")
    assert teacher.faces() == turned
    teacher.click("undo")
    assert teacher.faces() == before
    teacher.click("undo")
    assert listed(teacher) == ["Board 1"]


@pytest.mark.parametrize(
    ("action", "redone"),
    [("rotate-right", 3), ("delete-deal", 4), ("move-up", 3), ("duplicate-deal", 5)],
)
def test_undo_and_redo_show_the_board_that_they_change(teacher, action, redone):
    go_to(teacher, 3)
    teacher.menu(action)
    go_to(teacher, 1)
    teacher.menu("rotate-left")
    seen = []
    for name in ("undo", "undo", "redo", "redo"):
        go_to(teacher, 2)
        teacher.click(name)
        seen.append(board(teacher)[0])
    assert seen == [f"Board {number}" for number in (1, 3, redone, 1)]


def test_a_save_opens_at_the_board_that_was_showing(teacher):
    controller = teacher.activity.controller
    go_to(teacher, 3)
    saves = [
        read_save(write_save("deal", members))
        for members in (controller.state_to_json(), controller.to_json())
    ]
    for reopen in (
        lambda: controller.resume(saves[0]),
        lambda: at_once(controller.read(saves[1]))[0](),
    ):
        go_to(teacher, 1)
        reopen()
        teacher.settle()
        assert board(teacher)[0] == "Board 3"


def test_one_long_hand_costs_only_its_own_hand_record(teacher):
    go_to(teacher, 2)
    give_east_a_card(teacher)
    document = teacher.activity.document()
    assert document.remark == "Board 2 has no hand record. Seat E has 14 cards."
    assert document.solve
    [marks] = Pages(document.laid_out(Layout.RECORDS_4, False), Paper().points, Paper().style)
    words = [mark.text for mark in texts(marks)]
    assert [text for text in words if re.fullmatch(r"Board \d", text)] == [
        f"Board {number}" for number in (1, 3, 4)
    ]
    assert document.remark in " ".join(words)
    alone = document.one_deal()
    assert (Layout.RECORDS_4 in alone.layouts, alone.remark) == (False, document.remark)


@pytest.mark.parametrize("kind", ["pbn", "lin"])
def test_export_names_the_long_hand_and_offers_the_other_boards(teacher, questions, tmp_path, kind):
    go_to(teacher, 2)
    give_east_a_card(teacher)
    export(teacher, kind, path := tmp_path / f"set.{kind}")
    wait_until_saved(teacher)
    [question] = questions
    assert question.startswith(f"{kind.upper()} cannot hold board 2. Seat E has 14 cards.")
    records = at_once(read_deals(path.read_bytes())).records
    assert [record.number for record in records if fits_bridge(record)] == [1, 3, 4]


def test_a_question_on_export_can_be_cancelled(teacher, monkeypatch):
    offered = []

    def cancel(box):
        offered.append(box.button(QMessageBox.StandardButton.Cancel))
        return QMessageBox.StandardButton.Cancel

    monkeypatch.setattr(QMessageBox, "exec", cancel)
    analysis = teacher.activity.controller.analysis
    monkeypatch.setattr(analysis, "table", lambda record: record.number == 1 or None)
    teacher.widget("dealing-pages").setCurrentIndex(0)  # the list would draw the tables
    teacher.menu("export-pbn")
    teacher.click_on(teacher.sprites("seat")[0])
    teacher.menu("export-pbn")
    assert list(map(bool, offered)) == [True, True]
    assert QApplication.activeModalWidget() is None


@pytest.mark.parametrize("is_from_file", [False, True])
@pytest.mark.parametrize(
    ("spoil", "expected"),
    [
        (lambda user: user.menu("delete-deal"), "✗.*\nThe set lacks board 2.$"),
        (lambda user: annotate(user, dealer="W"), "✗.*\nThe dealer .* on board 2.$"),
        (lambda user: annotate(user, vulnerable="All"), "✗.*\nThe dealer .* on board 2.$"),
        (lambda user: annotate(user, note="Lead a trump"), "✓.* boards 1–4. "),
    ],
)
def test_the_seal_check_sees_more_than_the_cards(teacher, questions, spoil, expected, is_from_file):
    seed = seal(teacher)
    go_to(teacher, 2)
    spoil(teacher)
    if is_from_file:
        paste(
            teacher, "".join(write_deals("pbn", shown(teacher).heading, shown(teacher).records()))
        )
    teacher.menu("check-seal")
    teacher.widget("set-fingerprint").setText(fingerprint(seed))
    teacher.type("set-seed", seed)
    wait_for(teacher, lambda: teacher.widget("finding").text())
    assert re.match(expected, teacher.widget("finding").text())


@pytest.mark.parametrize(
    "edit", [give_east_a_card, lambda u: u.menu("deal-again"), lambda u: u.menu("rotate-left")]
)
def test_a_note_that_outlasts_its_cards_is_pointed_out(teacher, edit):
    annotate(teacher, note="North has the king")
    assert "note" not in teacher.status
    edit(teacher)
    teacher.wait_for_jobs()
    assert teacher.status.startswith("Check the note")
    assert teacher.activity.model.desk.current.note == "North has the king"


def test_a_textbook_deal_is_typed_with_its_small_cards_and_voids(teacher):
    teacher.menu("add-entered")
    hands = ["AKxx Qxx xxx Kxx", "QJ2 void AKQ32 AQJxx", "xxxx AK4x Jx 10xx"]
    for seat, text in enumerate(hands):
        teacher.type(f"hand-{seat}", text, enter=False)
    assert teacher.widget("hand-0").text() == hands[0]
    teacher.type("hand-3", "Sxxx", enter=False)
    assert "too few small cards left in ♠" in teacher.widget("draft-message").text()
    teacher.widget("hand-3").clear()
    teacher.widget("hand-3").textEdited.emit("")
    close(teacher)
    north, east, south, _ = held = [teacher.faces()[n : n + 13] for n in range(0, 52, 13)]
    shapes = [[sum(card[1] == suit for card in hand) for suit in "SHDC"] for hand in held]
    assert shapes == [[4, 3, 3, 3], [3, 0, 5, 5], [4, 4, 2, 3], [2, 6, 3, 2]]
    assert ({"2S", "2D", "3D"} <= set(east), "2H" in south, "QH" in north) == (True,) * 3
    for kind in ("pbn", "lin", "csv", "json"):
        text = "".join(write_deals(kind, shown(teacher).heading, shown(teacher).records()))
        assert [each.entered for each in at_once(read_deals(text)).records] == [False] * 4 + [True]


def test_the_list_follows_a_change_of_language(teacher):
    assert listed(teacher)[0] == "Board 1"
    change(teacher, "language-zh")
    assert re.fullmatch(r"第\s*1\s*副", listed(teacher)[0])


def test_chinese_has_its_own_games_first_and_short_names_on_the_felt(user):
    change(user, "language-zh")
    presets = user.widget("preset")
    assert presets.itemText(1) == "斗地主"
    assert presets.findText("掼蛋") in range(2, presets.findText("桥牌"))
    assert user.look("seat").text == "玩家1"
    assert user.widget("hands-text").toPlainText().startswith("第1个人：")
    assert user.copied("copy-hands").startswith("第1个人：")


def test_the_list_stays_in_its_place_after_the_first_edit(teacher):
    QApplication.processEvents()
    place = teacher.widget("set-list").geometry()
    teacher.menu("rotate-right")
    QApplication.processEvents()
    assert teacher.widget("set-list").geometry() == place
    assert not teacher.widget("dealer").isEnabled()


def test_the_seed_is_one_click_away_and_a_hidden_one_is_not_used(user):
    def visible():
        fields = [*user.window.findChildren(QLineEdit), *user.window.findChildren(QLabel)]
        return " ".join(field.text() for field in fields if field.isVisible())

    seed = user.activity.model.desk.seed
    assert seed[:8] not in visible()
    user.click("more-options")
    assert seed in visible()
    user.type("seed", "mine", enter=False)
    user.click("more-options")
    user.click("shuffle-and-deal")
    assert user.activity.model.desk.seed not in ("mine", seed)


def test_bridge_offers_a_lesson_on_the_first_page(user):
    assert not user.shows("lesson")
    user.choose("preset", "Bridge")
    user.click("lesson")
    dialog(user).accept()
    user.wait_for_jobs()
    wait_for(user, lambda: shown(user).count == 8)
    assert user.activity.document().title == "Raising 1NT"


def test_the_rooms_of_a_match_are_told_apart(user):
    deal = "md|3SAKQJT98765432HDC,SHAKQJT98765432DC,SHDAKQJT98765432C,|"
    paste(user, f"pn|a,b,c,d,e,f,g,h|qx|o46|{deal}pg||\nqx|c46|{deal}pg||")
    assert listed(page(user, SET)) == ["Board 46 · Open room", "Board 46 · Closed room"]
    assert board(user)[-1] == "Open room"


def test_an_ending_says_its_trumps_and_its_lead(user):
    paste(
        user, '[Board "1"]\n[Deal "N:AQ.2.. K3.3.. 2.A.2. 4.K.3."]\n[Contract "H"]\n[Play "S"]\n*'
    )
    assert page(user, BOARD).widget("contract").text() == "Ending with ♥ as trumps, South to lead"


def test_one_point_is_singular():
    assert list(map(points_text, (0, 1, "1", 11))) == ["0 pts", "1 pt", "1 pt", "11 pts"]


def test_further_seats_get_their_columns_on_request(user):
    user.type("players", "7")
    user.menu("conditions")
    assert not user.shows("cards-6")
    push(user, "more-seats")
    wait_for(user, lambda: user.shows("cards-6"))
    assert not user.shows("more-seats")
    user.widget("cards-6").setText("AS")
    for _ in range(2):  # the second time, the seat's condition is a row
        dialog(user).accept()
        user.wait_for_jobs()
        demands = user.activity.model.desk.plan.demands
        assert [card.code for card in demands[6].cards] == ["AS"]
        user.menu("conditions")


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("edited", [(2,), (2, 3)])
def test_text_names_the_edited_boards_and_its_seed_is_not_read_back(teacher, language, edited):
    for number in edited:
        go_to(teacher, number)
        teacher.menu("rotate-right")
    speak(language)
    text = "".join(shown(teacher).text(Notation.SUITS))
    assert language == "zh" or f"not for {'boards 2–3' if edited[1:] else 'board 2'}\n" in text
    heading = at_once(read_deals(text)).heading
    assert "card table" in text and heading.seed is None
