"""A pupil is given a file, and opens it in the window."""

import pytest
from PySide6.QtWidgets import QApplication, QFileDialog

from cardtable.engine.bridge.auction import CALLS
from cardtable.engine.dealing.record import Heading
from cardtable.engine.hands.events import Bid
from cardtable.formats.deals import write_deals
from cardtable.ui.settings import Speed
from tests.presenters.test_bridge_lesson import BOARD, HANDS, SECOND
from tests.ui.test_printing import export, wait_until_saved

pytestmark = pytest.mark.slow


@pytest.fixture
def pbn(tmp_path):
    path = tmp_path / "Tuesday.pbn"
    path.write_text("".join(write_deals("pbn", Heading(), [BOARD, SECOND])), "utf-8")
    return path


def choose_file(user, path):
    [dialog] = [found for found in user.window.findChildren(QFileDialog) if found.isVisible()]
    dialog.fileSelected.emit(str(path))
    dialog.reject()
    user.qtbot.waitUntil(lambda: user.window.central.showing != "deal")
    user.settle()
    user.wait_for_jobs()


def on_show(user):
    return {sprite.look.face for sprite in user.sprites("card")} - {None}


def sit_as_responder(user):
    assert user.window.central.showing == "bridge-lesson"
    user.wait_for_the_felt()
    assert not on_show(user)
    user.click_on(user.sprites("tile")[1])


def test_a_file_opens_as_a_lesson_without_passing_through_deal_and_resumes(user, pbn, launch):
    before = user.activity.model.desk
    user.menu("open-as-lesson")
    choose_file(user, pbn)
    sit_as_responder(user)
    assert on_show(user) == set(HANDS[2]) and user.activity.presenter.lesson_title == "Tuesday"
    autosave = user.window.services.autosave
    assert autosave.controller("deal").model.desk is before
    assert not autosave.controller("bridge-match").is_used
    user.window.close()
    user = launch()
    assert on_show(user) == set(HANDS[2]) and user.activity.presenter.shown.calls == ("1NT", "Pass")


@pytest.mark.parametrize("kind", ["lesson", "save"])
def test_a_teachers_file_for_pupils_or_save_of_deal_opens_with_no_hand(user, pbn, tmp_path, kind):
    files, path = user.window.central.files, tmp_path / "given.cardtable"
    files.open(pbn)
    user.wait_for_jobs()
    if kind == "lesson":
        export(user, "lesson", path)
        wait_until_saved(user)
    else:
        files.save(path)
    files.open(path, as_lesson=kind == "save")
    user.wait_for_jobs()
    sit_as_responder(user)
    assert on_show(user) == set(HANDS[2])


def test_in_a_lesson_a_damaged_file_is_played_as_far_as_it_goes_and_names_no_card(user, pbn):
    pbn.write_text(pbn.read_text("utf-8").replace("N:AQ32.", "N:AK32."), "utf-8")
    user.window.central.switch_to("bridge-lesson")
    user.window.central.files.open(pbn)
    user.wait_for_jobs()
    [message] = user.messages()
    assert "left out: 1." in message and "K" not in message
    sit_as_responder(user)
    assert user.activity.presenter.shown.deal.board == 2


def test_a_ready_lesson_is_dealt_and_bid_unseen(user):
    user.window.central.switch_to("bridge-lesson")
    user.menu("ready-lesson")
    user.widget("lessons").setCurrentRow(1)
    user.widget("lessons").window().accept()
    user.wait_for_jobs()
    sit_as_responder(user)
    table = user.activity.presenter.table
    assert (table.calls[0], table.board_count, len(on_show(user))) == ("1NT", 8, 13)
    assert table.taught_call and table.lesson.title == "Stayman"


@pytest.mark.parametrize("command", ["print-preview", "export-pdf"])
def test_printing_while_the_cards_are_gathered_finds_nothing_to_print(user, pbn, command):
    user.menu("open-as-lesson")
    choose_file(user, pbn)
    sit_as_responder(user)
    user.window.settings.change(speed=Speed.SLOW)
    user.activity.controller.start_again()
    assert user.activity.presenter.is_behind and user.action(command).isEnabled()
    user.action(command).trigger()
    user.settle()
    assert QApplication.activeModalWidget() is None and not user.action(command).isEnabled()


@pytest.mark.parametrize("command", ["same-deal", "print-hands"])
def test_a_board_that_is_being_gathered_is_not_replayed_or_printed(user, pbn, questions, command):
    user.menu("open-as-lesson")
    choose_file(user, pbn)
    sit_as_responder(user)
    presenter = user.activity.presenter
    while not presenter.shown.is_hand_over:
        user.qtbot.waitUntil(lambda: presenter.is_own_turn and not presenter.is_behind)
        if presenter.shown.is_bidding:
            presenter.play(Bid(CALLS.index(presenter.table.taught_call.code)))
        else:
            presenter.press("skip-play")
            user.wait_for_jobs()
        user.settle()
    user.window.settings.change(speed=Speed.SLOW)
    presenter.controller.start_again()
    assert presenter.is_behind and user.action(command).isEnabled()
    user.action(command).trigger()
    user.settle()
    assert not presenter.shown.deals
    assert QApplication.activeModalWidget() is None and not user.action(command).isEnabled()
