"""A bridge board in the window: from Deal and back, the mouse, the keys, the panel, the solver."""

import random

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QPushButton, QToolButton

from cardtable.engine.bridge.events import Dealt, Seating, Started
from cardtable.formats.deals import read_deals
from cardtable.formats.saves.save_file import at_once
from cardtable.ui.settings import Language
from tests.double_dummy import needs_dds
from tests.games.bridge import with_unseen_shuffled
from tests.presenters.test_bridge_presenter import (
    ALL_OPEN,
    AUCTION,
    DEAL,
    DEFEND,
    TAKE_TURNS,
    WINNERS,
    marks,
    pbn,
    sprite,
)
from tests.ui.keyboard import at_cursor, press
from tests.ui.test_files import export, open_file
from tests.ui.test_free_table import score_sheet
from tests.ui.test_screen_reader import all_told, heard, table_of  # noqa: F401 - a fixture

pytestmark = [pytest.mark.slow, needs_dds]

LEFT_DOWN = Qt.MouseButton.LeftButton, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


@pytest.fixture
def play_out(user, tmp_path):
    def play_out(way=None, more=AUCTION, deal=WINNERS):
        (path := tmp_path / "lesson.pbn").write_text(pbn(more, deal), "utf-8")
        open_file(user, path)
        user.click("play-out")
        user.wait_for_the_felt()
        if way is not None:
            user.click_on(user.sprites("offer")[way])
        return user

    return play_out


@pytest.fixture
def _no_solver_process(monkeypatch):
    """People play every card, so nothing waits for the solver."""
    monkeypatch.setattr("cardtable.workers.task_queue.TaskQueue.submit", lambda *_, **__: None)


people_only = pytest.mark.usefixtures("_no_solver_process")


@people_only
def test_coming_back_from_another_game_shows_no_hidden_hand(play_out, launch):
    user = play_out(TAKE_TURNS)
    user.click("show-hearts")
    user.window.close()
    user = launch()
    user.click("show-deal")
    assert user.window.central.showing == "bridge" and set(user.faces()) <= {"?"}
    for name in ("show-deal", "show-hearts", "show-deal"):
        user.click(name)
    assert user.window.central.showing == "deal"


def rest(user):
    """Wait for the computer and the solver."""

    def is_at_rest():
        user.settle()
        return user.activity.controller.worker.is_idle and not user.felt.playback.is_busy

    user.qtbot.waitUntil(is_at_rest)
    user.settle()


def play(user, codes):
    for code in codes.split():
        user.click_on(sprite(user, code))


def played(user):
    return " ".join(card.code for card in user.activity.presenter.shown.played)


def test_a_pupil_plays_3nt_with_the_keys_hears_the_play_claims_and_keeps_it(
    play_out,
    heard,  # noqa: F811
    tmp_path,
):
    user = play_out()
    user.click("perfect-computer")
    press(user, "Space")
    rest(user)
    assert "sees all the cards" in user.widget("seats-note").text()
    press(user, "Right")
    dummy = table_of(user)["North, Dummy, 13 cards, to play"]
    assert 9 <= sum(name.endswith("cannot be played") for name in dummy) <= 10
    for count in (2, 4):
        assert "cannot" not in at_cursor(user)
        press(user, "Return")
        rest(user)
        assert len(played(user).split()) >= count
    user.qtbot.waitUntil(lambda: "wins trick 1" in " ".join(heard))
    assert "West leads" in " ".join(heard)

    user.menu("play-again")
    rest(user)
    user.click("show-values")
    rest(user)
    values = marks(user)
    play(user, max(values, key=lambda code: int(values[code])))
    rest(user)
    user.click("play-rest")
    rest(user)
    assert user.widget("verdict").text().startswith("No card") and not user.misplaced(False)
    assert user.widget("perfect").text().endswith("declarer takes 9 tricks.")
    assert score_sheet(user) == [["7", "3NT by South", "Made", "N–S +600"]]
    line = played(user)
    user.click("keep-play")
    kept = user.activity.model.desk.current
    assert (" ".join(card.code for card in kept.play), kept.result) == (line, 9)
    export(user, "pbn", path := tmp_path / "kept.pbn")
    assert '[Play "W"]' in path.read_text("utf-8") and '[Result "9"]' in path.read_text("utf-8")


@people_only
def test_a_play_is_kept_with_its_own_room_of_a_match_and_survives_lin(user, tmp_path):
    rooms = (pbn(f'[Room "{room}"]\n{AUCTION}') for room in ("Open", "Closed"))
    (path := tmp_path / "match.pbn").write_text("\n".join(rooms), "utf-8")
    open_file(user, path)
    user.activity.controller.change(user.activity.model.desk.showing(1))
    user.click("play-out")
    user.wait_for_the_felt()
    user.click_on(user.sprites("offer")[ALL_OPEN])
    play(user, "5S 2S 8S KS")
    user.menu("keep-play")
    export(user, "lin", path := tmp_path / "kept.lin")
    records = at_once(read_deals(path.read_bytes())).records
    assert [[card.code for card in each.play] for each in records] == [[], ["5S", "2S", "8S", "KS"]]


@people_only
def test_a_double_click_that_leaves_the_table_presses_nothing_in_deal(play_out):
    user = play_out()
    QApplication.setDoubleClickInterval(60_000)
    leave = user.widget("back-to-deal", QToolButton)
    point = leave.mapToGlobal(leave.rect().center())
    QTest.mouseClick(leave, Qt.MouseButton.LeftButton)
    user.qtbot.waitUntil(lambda: user.window.central.showing == "deal")
    desk, shuffle = user.activity.model.desk, user.widget("shuffle")
    press = QMouseEvent(QEvent.Type.MouseButtonPress, shuffle.rect().center(), point, *LEFT_DOWN)
    QApplication.sendEvent(shuffle, press)
    QTest.mouseRelease(shuffle, Qt.MouseButton.LeftButton)
    assert user.activity.model.desk == desk


@people_only
def test_a_refused_card_glides_back_with_the_reason(play_out):
    user = play_out(ALL_OPEN)
    play(user, "5S")
    assert sprite(user, "KD").look.dim and not sprite(user, "QS").look.dim
    user.drag(sprite(user, "KD"), 0, 150)
    assert user.status == "North still holds spades, and must follow suit."
    user.click_on(sprite(user, "AS"))
    assert user.status.startswith("It is North's turn")
    user.drag(sprite(user, "2S"), 40, 0)
    assert played(user) == "5S" and not user.misplaced(False)
    user.drag(sprite(user, "2S"), 0, 150)
    assert played(user) == "5S 2S"


def test_par_is_offered_and_the_makeable_table_changes_the_contract(play_out):
    user = play_out(more="")
    rest(user)
    assert user.look("contract").title.startswith("3NT") and "par" in user.look("contract").detail
    user.click_on(user.sprites("offer")[DEFEND])
    user.click("contract")
    dialog = user.activity.findChild(QDialog)
    QTest.mouseClick(dialog.findChild(QPushButton, "makeable-S-D"), Qt.MouseButton.LeftButton)
    rest(user)
    assert user.look("corner").text[1] == "♦" and user.look("plate").text == "West"
    assert user.status == "West to lead: click a card."


def test_with_a_hand_turned_over_in_deal_the_contract_dialog_says_why_it_has_no_table(user):
    user.choose("preset", "Bridge")
    user.activity.controller.change(user.activity.model.desk.turned_over(1))
    user.click("play-out")
    user.click("contract")
    rest(user)
    note = user.widget("contract-note")
    assert note.text() == "The makeable contracts would tell of the hidden hands."
    cells = [b for b in note.window().findChildren(QPushButton) if "makeable" in b.objectName()]
    assert [(cell.text(), cell.isEnabled()) for cell in cells] == [("–", False)] * 20


@people_only
def test_the_same_board_goes_on_and_another_is_a_step_of_undo(play_out, launch):
    user = play_out(ALL_OPEN)
    play(user, "5S")
    user.click("back-to-deal")
    user.click("play-out")
    assert played(user) == "5S"
    play_out(deal=DEAL)
    assert user.sprites("offer")
    user.menu("undo")
    user.window.close()
    user = launch(language=Language.CHINESE)
    assert played(user) == "5S" and len(user.faces()) == 52


@people_only
def test_a_suit_in_the_meaning_of_a_call_is_a_symbol(play_out):
    user = play_out(more=AUCTION.replace("2NT", "2NT =1=") + '[Note "1:no five !S"]\n')
    assert "no five ♠" in user.widget("calls").text()
    assert not user.action("undo").isEnabled()


@people_only
def test_taking_turns_no_hand_shows_without_its_owners_click(play_out, tmp_path):
    user = play_out(ALL_OPEN)
    user.menu(f"way-{TAKE_TURNS}")
    assert not user.faces() and not user.action("undo").isEnabled()
    user.click_on(user.sprites("banner")[0])
    assert len(user.faces()) == 13 and user.look("plate").text == "West"
    play(user, "5S")
    dummy_and_lead = set(user.faces())
    assert len(dummy_and_lead) == 14 and "Pass the screen to South" in user.status
    files, path = user.window.central.files, tmp_path / "turns.cardtable"
    files.save(path)
    ways_out = [
        lambda: (files.open(path), user.wait_for_jobs()),
        lambda: (play(user, "2S"), user.menu("undo")),
        lambda: (user.click("back-to-deal"), user.click("play-out")),
        lambda: (user.menu("play-again"), user.menu("undo")),
    ]
    for leave in ways_out:
        user.click("ready")
        assert "AS" in user.faces()
        leave()
        assert set(user.faces()) == dummy_and_lead and not user.shows("practice")


@people_only  # the computer's cards would depend on what it holds
@pytest.mark.usefixtures("heard")
def test_nothing_on_show_depends_on_the_hidden_cards(play_out):
    user = play_out(ALL_OPEN)
    controller, presenter = user.activity.controller, user.activity.presenter
    play(user, "5S")
    state = controller._session.state
    for people, seen in [((0,), "SN"), ((3,), "EN"), ((0, 1, 3), "N")]:
        shown = []
        for each in (state, with_unseen_shuffled(state, random.Random(1), seen)):
            controller.play(Dealt(each.board))
            controller.play(Started(state.position.contract, Seating(people)))
            controller.reach(state.played)
            user.settle()
            sprites, page = user.felt.tableau.sprites, list(user.activity.document().sections())
            shown.append((presenter.shown, presenter.log.text(), sprites, all_told(user), page))
        assert each != state and shown[0] == shown[1]
