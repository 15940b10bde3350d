"""Work made by hand outlasts Undo, and whatever was stored opens.

`two-packs-2.cardtable` and the lessons come from the project's reference folder `misread-files`.
"""

import errno
import re
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from cardtable.engine.dealing.record import is_full_bridge_deal
from cardtable.engine.refusal import Refusal
from cardtable.formats.deals import read_deals
from cardtable.formats.saves import save_file
from cardtable.formats.saves.save_file import at_once
from cardtable.storage.state_store import StateStore
from tests.ui.test_editing import BOARD, SET, close, page, push
from tests.ui.test_every_edit import FIXTURES
from tests.ui.test_files import open_file
from tests.ui.test_lesson_work import annotate
from tests.ui.test_printing import export, wait_until_saved
from tests.ui.user import LEFT

pytestmark = pytest.mark.slow

LESSON = FIXTURES / "lessons" / "lesson.pbn"


@pytest.fixture
def teacher(user):
    """Has written a note on the second of two boards."""
    open_file(user, LESSON)
    user.click("next-deal")
    annotate(user, note="An evening's work")
    return user


def replaced_saves(user):
    recent = next(m for m in user.window.findChildren(QMenu) if m.title() == "Open &Recent")
    recent.aboutToShow.emit()
    menus = [action.menu() for action in recent.actions() if action.menu()]
    return [action for menu in menus for action in menu.actions() if action.text()]


def work(user):
    return [action for action in replaced_saves(user) if not action.text().startswith("Deal ·")]


def notes(user):
    return [record.note for record in user.activity.model.shown_set().records()]


def hold(user, name, until):
    button = user.widget(name)
    button.setAutoRepeatDelay(0)
    button.setAutoRepeatInterval(0)
    QTest.mousePress(button, LEFT)
    user.qtbot.waitUntil(lambda: until(user.activity.model.desk))
    QTest.mouseRelease(button, LEFT)
    user.wait_for_jobs()


@pytest.mark.parametrize("edit", ["deal-again", "add-entered"])
def test_a_bridge_board_stays_one_in_a_set_of_two_decks(user, launch, questions, tmp_path, edit):
    user.click("decks-more")
    QApplication.clipboard().setText(LESSON.read_text())
    for name in ("add-pasted", edit):
        user.menu(name)
        user.wait_for_jobs()
    if edit == "add-entered":
        push(user, "deal-rest")
        close(user)
    assert is_full_bridge_deal(user.activity.model.desk.current)
    for kind in ("json", "csv"):
        export(user, kind, path := tmp_path / f"set.{kind}")
        user.qtbot.waitUntil(path.exists)
        read = at_once(read_deals(path.read_bytes()))
        assert (len(read.records), read.faults) == (user.activity.model.desk.count, ())
    user.click("undo")
    before = user.activity.model.desk
    user.window.close()
    user = launch()
    assert (user.activity.model.desk, user.messages()) == (before, [])


def test_the_save_that_0_2_0_wrote_and_refused_opens_with_all_its_steps(user):
    desk = open_file(user, FIXTURES / "saves" / "two-packs-2.cardtable")
    assert (desk.current.note, user.messages()) == ("Lead the queen LATER WORK", [])
    for _ in range(2):
        user.click("undo")
    desk = user.activity.model.desk
    assert [sum(map(len, desk.record(index).hands)) for index in range(3)] == [100, 100, 52]


def test_the_state_that_0_2_0_set_aside_as_damaged_opens(user, tmp_path):
    save = (FIXTURES / "saves" / "two-packs-2.cardtable").read_bytes()
    state_store = StateStore(tmp_path / "damaged")
    state_store.store("deal", save.replace(b'\n"title":"",\n', b"\n"))
    state_store.close()
    desk = open_file(user, next(tmp_path.glob("damaged/deal.*.json")))
    assert (desk.current.note, user.messages()) == ("Lead the queen LATER WORK", [])


@pytest.mark.parametrize("suffix", ["json", "csv", "txt"])
def test_the_exports_that_0_2_0_wrote_and_refused_open(suffix):
    read = at_once(read_deals((FIXTURES / "exports-2" / f"two-packs.{suffix}").read_bytes()))
    assert ([len(each.hands[0]) for each in read.records], read.faults) == ([26, 26, 13], ())


def test_a_set_that_would_not_open_is_never_put_on_the_table(teacher):
    before = teacher.activity.model.desk
    short = replace(before.current, seats=("N", "S"))
    with pytest.raises(Refusal):
        teacher.activity.controller.change(replace(before, written=(short, short)))
    assert teacher.activity.model.desk == before


@pytest.mark.parametrize(
    "replace_it",
    [
        lambda user: user.click("shuffle-and-deal"),
        lambda user: page(user, 0).click("decks-more"),
        lambda user: page(user, 0).choose("preset", "Hearts"),
        lambda user: user.click("new-pack"),
        lambda user: user.menu("delete-deal"),
        lambda user: page(user, SET).click("count-fewer"),
        lambda user: annotate(user, note=""),
        lambda user: open_file(user, FIXTURES / "lessons" / "ordered.pbn"),
        lambda user: open_file(user, FIXTURES / "saves" / "deal-1.cardtable"),
        lambda user: [user.click("undo"), user.click("reverse")],
        lambda user: [user.click("undo"), open_file(user, FIXTURES / "saves" / "deal-1.cardtable")],
    ],
)
def test_work_is_copied_before_anything_replaces_it(teacher, questions, replace_it):
    replace_it(teacher)
    teacher.wait_for_jobs()
    assert teacher.messages() == []
    [copy] = work(teacher)
    assert re.fullmatch(r"Friday club · 2 deals · \d{4}-\d\d-\d\d \d\d:\d\d:\d\d", copy.text())
    copy.trigger()
    teacher.wait_for_jobs()
    assert (notes(teacher), questions) == (["Lead the queen", "An evening's work"], [])


def test_no_number_of_random_deals_or_opened_saves_pushes_work_out(teacher, launch, tmp_path):
    controller = teacher.activity.controller
    for number in range(101):
        controller.change(controller.model.desk.dealt_from(str(number)))
    teacher.window.central.files.save(path := tmp_path / "random.cardtable")
    for _ in range(22):
        teacher.window.central.files._back_up("deal")
    teacher.window.close()
    user = launch()
    assert (len(replaced_saves(user)), path.exists()) == (21, True)
    work(user)[0].trigger()
    user.wait_for_jobs()
    assert notes(user)[1] == "An evening's work"


def test_random_deals_plain_edits_and_saved_work_make_no_copy(teacher, tmp_path):
    teacher.menu("rotate-right")
    teacher.click("undo")
    annotate(teacher, note="Second thoughts")
    teacher.window.central.files.save(tmp_path / "lesson.cardtable")
    for _ in range(3):
        teacher.click("shuffle-and-deal")
    assert replaced_saves(teacher) == []


def test_the_same_work_is_copied_once(teacher, launch):
    teacher.click("shuffle-and-deal")
    teacher.window.close()
    user = launch()
    for name in ("undo", "shuffle-and-deal"):
        user.click(name)
    assert len(work(user)) == 1


def test_older_work_is_in_a_submenu_and_too_large_a_copy_still_opens(
    teacher, monkeypatch, questions
):
    controller, desk = teacher.activity.controller, teacher.activity.model.desk
    for number in range(17):
        controller.change(replace(desk, title=f"R&D {number}"))
        controller.change(desk.dealt_from("random"))
    *newest, older = work(teacher)
    assert (len(newest), newest[0].text()[:7]) == (15, "R&&D 16")
    monkeypatch.setattr(save_file, "LARGEST_FILE", 100)
    older.menu().actions()[-1].trigger()  # asks about the table, which is too large as well
    teacher.wait_for_jobs()
    assert teacher.activity.model.desk.title == "R&D 0"


def test_a_copy_that_the_disk_refuses_is_made_as_soon_as_it_can_be(teacher, questions):
    def fail(*_):
        raise OSError(errno.ENOSPC, "")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "write_bytes", fail)
        teacher.click("shuffle-and-deal")
        assert (work(teacher), teacher.shows("trouble")) == ([], True)
        assert not teacher.window.services.autosave.has_stored_all()
    teacher.click("reverse")
    assert (len(work(teacher)), teacher.shows("trouble")) == (1, False)


def test_work_that_0_2_0_left_under_undo_is_copied(launch, state_folder):
    state_store = StateStore(state_folder)
    state_store.store("deal", (FIXTURES / "saves" / "two-packs-2.cardtable").read_bytes())
    state_store.close()
    user = launch()
    user.click("reverse")
    assert [action.text().partition(" · 20")[0] for action in work(user)] == [
        "Dou Dizhu for Four · 3 deals",
        "Friday club · 2 deals",
    ]


@pytest.mark.parametrize(
    ("number", "name", "has_gone_far"),
    [
        (0, "decks-more", lambda desk: desk.setup.decks > 5),
        (0, "players-more", lambda desk: desk.setup.players > 9),
        (SET, "count-more", lambda desk: desk.count > 6),
    ],
)
def test_a_held_button_is_one_step(teacher, number, name, has_gone_far):
    before = teacher.activity.model.desk
    hold(page(teacher, number), name, has_gone_far)
    held = teacher.activity.model.desk
    teacher.click(name)
    teacher.wait_for_jobs()
    teacher.click("undo")
    assert teacher.activity.model.desk.count == held.count
    assert teacher.activity.model.desk.setup == held.setup
    teacher.click("undo")
    assert teacher.activity.model.desk.written == before.written


def test_a_held_arrow_key_is_one_step(user):
    field = user.widget("decks")
    for is_repeat in (False, True, True, True):
        key = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Up, Qt.KeyboardModifier(0), "", is_repeat)
        QApplication.sendEvent(field, key)
    assert user.activity.model.desk.setup.decks > 4
    user.activity.controller.undo()
    assert user.activity.model.desk.setup.decks == 1


def test_fewer_and_then_more_gives_the_same_last_boards_even_after_a_restart(teacher, launch):
    page(teacher, SET).type("count", "4")
    teacher.wait_for_jobs()
    before = teacher.activity.model.desk.written
    for _ in range(3):
        teacher.click("count-fewer")
        teacher.wait_for_jobs()
    teacher.window.close()
    user = launch()
    user.click("count-more")
    user.wait_for_jobs()
    user.type("count", "5")
    user.wait_for_jobs()
    assert user.activity.model.desk.written[:4] == before


def test_a_deleted_board_does_not_come_back_and_a_random_one_is_new(teacher):
    last = teacher.activity.model.desk.current.hands
    for shorten, lengthen in (("delete-deal", "count-more"), ("count-fewer", "add-random")):
        page(teacher, SET).click(shorten)
        teacher.wait_for_jobs()
        teacher.menu(lengthen) if lengthen == "add-random" else teacher.click(lengthen)
        teacher.wait_for_jobs()
        assert teacher.activity.model.desk.record(1).hands != last
        last = teacher.activity.model.desk.record(1).hands


def test_choosing_the_setup_that_is_there_changes_nothing(teacher):
    before = teacher.activity.model.desk
    teacher.menu("method-round")
    assert teacher.activity.model.desk == before


@pytest.mark.parametrize(
    ("kind", "left_out"),
    [
        ("csv", "CSV leaves out the notes, the auctions, the players’ names."),
        ("txt", "Text leaves out the notes, the auctions, the event, site and date."),
        *((kind, "") for kind in ("pbn", "lin", "json")),
    ],
)
def test_an_export_says_what_it_leaves_out(teacher, questions, tmp_path, kind, left_out):
    export(teacher, kind, tmp_path / f"set.{kind}")
    wait_until_saved(teacher)
    assert "".join(questions).partition(" JSON")[0] == left_out


def test_a_note_is_typed_whole_while_the_disk_fills_and_the_message_stays(teacher):
    def fail(*_):
        raise OSError(errno.ENOSPC, "")

    note = page(teacher, BOARD).widget("note")
    note.setFocus()
    note.selectAll()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "rename", fail)
        for letter in "Lead a low heart":
            QTest.keyClick(QApplication.focusWidget(), letter)
            QApplication.processEvents()
        assert notes(teacher)[1] == "Lead a low heart"
        assert "the disk is full" in teacher.widget("notice").text()
        push(teacher, "dismiss-notice")
        QTest.keyClick(note, "s")
        teacher.settle()
        assert (teacher.shows("notice"), teacher.shows("trouble")) == (False, True)
    QTest.keyClick(note, ".")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "rename", fail)
        QTest.keyClick(note, ".")
        teacher.settle()
        assert teacher.shows("notice")  # a new failure is news again
