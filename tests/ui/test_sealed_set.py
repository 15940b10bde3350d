"""A director who also plays: a sealed set goes to the machine and to paper, and is never seen."""

import json
import re

import pytest
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from cardtable.engine.dealing.plan import Plan
from cardtable.engine.dealing.record import is_full_bridge_deal
from cardtable.engine.shuffle import fingerprint
from cardtable.formats.deals import read_deals
from cardtable.formats.presets import find_preset
from cardtable.formats.saves.save_file import at_once
from cardtable.formats.saves.solved_deals import deal_key
from cardtable.printing.document import Layout
from cardtable.ui.dialogs.print_preview import PrintPreview
from tests.printing.test_layout import texts
from tests.ui.test_coach import wait_for
from tests.ui.test_editing import SET, page, seal
from tests.ui.test_every_edit import FIXTURES
from tests.ui.test_files import open_file
from tests.ui.test_printing import export, wait_until_saved

pytestmark = pytest.mark.slow


@pytest.fixture
def director(user, questions):
    """Has four sealed boards, and says no to every question."""
    seal(user, 4)
    questions.agrees = False
    return user


def is_unseen(user):
    return (
        set(user.faces()) == {"?"}
        and "A" not in user.activity.panel.findChild(object, "hands-text").toPlainText()
    )


def save_to(user, path):
    [chooser] = [each for each in user.window.findChildren(QFileDialog) if each.isVisible()]
    chooser.fileSelected.emit(str(path))
    chooser.reject()
    wait_until_saved(user)


def test_one_action_gives_a_whole_machine_file_and_shows_no_card(user, questions, tmp_path):
    shown = []
    user.activity.model.changed.connect(lambda: shown.append(user.activity.model.hands.rows))
    seed = seal(user)
    user.click("export-sealed")
    save_to(user, path := tmp_path / "session.pbn")
    read = at_once(read_deals(path.read_bytes()))
    expected = [find_preset("bridge").record(seed, number) for number in range(1, 33)]
    assert [list(map(set, each.hands)) for each in read.records] == [
        list(map(set, each.hands)) for each in expected
    ]
    assert (read.heading.fingerprint, seed in path.read_text()) == (fingerprint(seed), False)
    assert {card for rows in shown for row in rows for card in row.hand.cards} == {None}
    assert (questions, is_unseen(user)) == ([], True)


@pytest.mark.parametrize("layout", list(Layout))
def test_the_pages_have_every_card_and_their_preview_has_none(
    director, questions, tmp_path, pdf_pages, layout
):
    settings = director.window.settings
    settings.change(layout=layout, print_makeable=False, print_style="text")
    director.click("print-preview")
    preview = director.window.findChild(PrintPreview)
    previewed = " ".join(mark.text for marks in preview._pages for mark in texts(marks))
    assert "Board 4" in previewed and not re.search(r"\b[AKQJ]\b|[♠♥♦♣][AKQJ]|\d pts", previewed)
    preview.reject()
    export(director, "pdf", tmp_path / "pages.pdf")
    wait_until_saved(director)
    printed = " ".join(pdf_pages(tmp_path / "pages.pdf")).replace("Board", "").replace("Bridge", "")
    assert (printed.count("Q"), questions) == (16, [])  # the queens of four boards


def test_hand_records_get_their_makeable_contracts_unseen(user, tmp_path, pdf_pages):
    seal(user, 1)
    user.click("print-sealed")
    preview = user.window.findChild(PrintPreview)
    wait_for(user, lambda: preview._solved)
    assert "Par" not in " ".join(mark.text for marks in preview._pages for mark in texts(marks))
    preview._outputs[1].click()
    save_to(user, tmp_path / "records.pdf")
    assert "Par" in pdf_pages(tmp_path / "records.pdf")[0]


def test_it_resumes_saves_and_opens_locked_with_no_question(director, launch, questions, tmp_path):
    before = director.activity.model.desk
    director.window.central.files.save(save := tmp_path / "session.cardtable")
    export(director, "pbn", file := tmp_path / "session.pbn")
    wait_for(director, file.exists)
    director.window.close()
    user = launch()
    assert (user.activity.model.desk, is_unseen(user)) == (before, True)
    for path in (save, file):
        user.click("shuffle-and-deal")
        assert open_file(user, path).is_locked
        user.click("next-deal")
        assert is_unseen(user)
    assert questions == []


@pytest.mark.parametrize(
    "attempt",
    [
        *("face-up", "turn-up", "unseal", "play-out", "play-freely"),
        *("deal-again", "rotate-right", "delete-deal", "duplicate-deal", "move-down", "add-random"),
        *("board-dealer-w", "dealer-s", "decks-2", "method-block", "cut-random"),
        lambda user: user.click_on(user.sprites("seat")[0]),
        lambda user: page(user, SET).click("count-more"),
        lambda user: user.activity._deal_from(user.activity.model.desk.seed),
    ],
)
def test_turning_it_up_or_changing_it_asks_first(director, questions, attempt):
    before = director.activity.model.desk
    director.menu(attempt) if isinstance(attempt, str) else attempt(director)
    director.wait_for_jobs()
    assert [text.startswith("This set is sealed.") for text in questions] == [True]
    assert (director.activity.model.desk, is_unseen(director)) == (before, True)


def test_no_other_action_shows_a_card_of_it(director, questions):
    before = director.activity.model.desk
    secret = [set(hand) for index in range(4) for hand in before.record(index).hands]
    dealt_afresh = "play-together", "play-game"
    names = [name for name in director.activity.action_set._actions if name not in dealt_afresh]
    for name in [*names, "undo"]:
        if (action := director.action(name)).isEnabled() and not action.text().endswith("…"):
            action.trigger()
            director.wait_for_jobs()
            assert director.window.central.showing == "deal", name
            rows = director.activity.model.hands.rows
            assert not [row for row in rows if set(row.hand.cards) in secret], name
            assert director.activity.model.desk.is_locked or (
                director.activity.model.desk.seed != before.seed
            ), name
            for each in director.window.findChildren(QFileDialog):
                each.reject()
            director.activity.controller._history.push(before)
            director.activity.controller._show(before)
            director.settle()


def test_an_edit_that_is_agreed_to_leaves_it_face_down(director, questions):
    questions.agrees = True
    page(director, SET).click("count-more")
    desk = director.activity.model.desk
    assert (desk.count, desk.is_locked, len(questions)) == (5, True, 1)


def test_redo_asks_again_before_it_turns_the_cards_up(director, questions):
    questions.agrees = True
    director.click("turn-up")
    assert "?" not in director.faces()
    director.click("undo")
    questions.agrees = False
    director.click("redo")
    assert (len(questions), is_unseen(director)) == (2, True)


@pytest.mark.parametrize(
    "leave",
    [
        lambda user: page(user, 0).choose("preset", "Hearts"),
        lambda user: user.click("shuffle-and-deal"),
        lambda user: user.menu("three_of_five"),
    ],
)
def test_the_seal_does_not_carry_over_to_the_next_deal(director, questions, leave):
    leave(director)
    heading = director.activity.model.shown_set().heading
    assert (heading.fingerprint, "?" in director.faces(), questions) == (None, False, [])
    assert director.status.startswith("The sealed set was replaced.")


def test_another_setup_is_not_dealt_from_the_sealed_seed(director, questions):
    secret, questions.agrees = director.activity.model.desk.seed, True
    director.menu("method-block")
    desk = director.activity.model.desk
    assert (desk.seed == secret, desk.is_sealed) == (False, False)


def test_it_is_checked_without_being_seen(director):
    seed = director.copied("copy-sealed-seed")
    director.menu("check-seal")
    director.type("set-seed", seed)
    wait_for(director, lambda: director.widget("finding").text())
    assert "gives every deal" in director.widget("finding").text() and is_unseen(director)


def test_adding_a_sealed_file_to_an_open_set_asks_first(director, questions, tmp_path):
    export(director, "pbn", path := tmp_path / "session.pbn")
    wait_until_saved(director)
    director.click("shuffle-and-deal")
    QApplication.clipboard().setText(path.read_text())
    director.menu("add-pasted")
    director.wait_for_jobs()
    assert ("shows their cards" in questions[0], director.activity.model.desk.count) == (True, 4)


@pytest.mark.parametrize("kind", ["pbn", "lin", "csv", "json", "txt", "pdf"])
def test_enter_at_the_export_of_hands_that_are_all_face_down_gives_every_card(
    user, monkeypatch, tmp_path, pdf_pages, kind
):
    monkeypatch.setattr(QMessageBox, "exec", lambda box: box.standardButton(box.defaultButton()))
    user.choose("preset", "Bridge")
    user.menu("face-down")
    export(user, kind, path := tmp_path / f"set.{kind}")
    wait_until_saved(user)
    if kind == "pdf":
        assert pdf_pages(path)[0].count("Q") == 4
    else:
        assert is_full_bridge_deal(at_once(read_deals(path.read_bytes())).records[0])
    assert is_unseen(user)


@pytest.mark.parametrize("kind", ["json", "txt", "pdf"])
def test_an_export_that_would_hold_no_card_is_refused(user, questions, kind):
    QApplication.clipboard().setText('[Deal "N:AKQ2.K43.Q43.J32 - - -"]')
    user.menu("paste")
    user.wait_for_jobs()
    user.click_on(user.sprites("seat")[0])
    user.menu(f"export-{kind}")
    assert user.messages() == ["There is no card to put in: no hand that is face up has one."]
    assert not user.window.findChildren(QFileDialog)


def test_any_pack_can_be_sealed(user):
    user.choose("preset", "Dou Dizhu")
    user.click("spread-rest")
    seal(user, 2)
    desk = user.activity.model.desk
    assert (len(desk.hands), desk.plan != Plan(), is_unseen(user)) == (3, True, True)
    assert user.widget("export-sealed").text() == "Export CSV"


def test_a_later_save_holds_nothing_of_it(director, tmp_path):
    controller, secret = director.activity.controller, director.activity.model.desk
    controller.analysis._deals.add(deal_key(secret.current), ((7,) * 5,) * 4)
    open_file(director, FIXTURES / "lessons" / "lesson.pbn")
    director.click("reverse")
    director.window.central.files.save(path := tmp_path / "pupil.cardtable")
    save = json.loads(path.read_bytes())
    assert (secret.seed in path.read_text("utf-8"), save["solved"]) == (False, "")
    assert (len(save["steps"]), controller.state_to_json()["solved"] != b'""') == (2, True)
