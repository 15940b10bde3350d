"""Playing out a bridge board in the window."""

import random

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QPushButton, QToolButton

from cardtable.engine.bridge import solver
from cardtable.engine.bridge.state import Dealt, Seating, Started
from cardtable.engine.cards import KNOWN_CARDS
from cardtable.engine.refusal import Refusal
from cardtable.formats.deals import read_deals
from cardtable.formats.saves.save_file import at_once
from cardtable.presenters.trick_layout import card_key, card_of
from cardtable.ui.settings import Language
from tests.double_dummy import needs_dds
from tests.games.bridge import with_unseen_shuffled
from tests.ui.keyboard import at_cursor, press
from tests.ui.test_files import export, open_file
from tests.ui.test_free_table import score_sheet
from tests.ui.test_screen_reader import all_told, heard, table_of  # noqa: F401 - a fixture

pytestmark = [pytest.mark.slow, needs_dds]

# South has nine top tricks: three spades, two hearts and four diamonds.
DEAL = "N:Q32.543.K432.432 T98.JT9.T9.AJ987 AK4.AK2.AQJ5.T65 J765.Q876.876.KQ"
WINNERS = "N:Q32.543.K432.J32 T98.JT9.T9.AT987 AK4.AK2.AQJ5.654 J765.Q876.876.KQ"
AUCTION = '[Auction "S"]\n2NT Pass 3NT AP\n'
RECORD = '[Play "W"]\nS5 S2 S8 SK\nH6 H3 H9 HA\n*\n'
LEFT_DOWN = Qt.MouseButton.LeftButton, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
DECLARE, DEFEND, _, ALL_OPEN, TAKE_TURNS, RECORDED = range(6)


@pytest.fixture
def play_out(user, tmp_path):
    def play_out(way=None, more=AUCTION, deal=WINNERS):
        text = f'[Board "7"]\n[Dealer "S"]\n[Vulnerable "All"]\n[Deal "{deal}"]\n{more}'
        (path := tmp_path / "lesson.pbn").write_text(text, "utf-8")
        open_file(user, path)
        user.click("play-out")
        user.wait_for_the_felt()
        if way is not None:
            user.click_on(user.sprites("offer")[way])
            rest(user)
        return user

    return play_out


def rest(user):
    """Wait for the computer and the solver."""

    def is_at_rest():
        user.settle()
        return user.activity.controller.worker.is_idle and not user.felt.playback.is_busy

    user.qtbot.waitUntil(is_at_rest)
    user.settle()


def sprite(user, code):
    return user.felt.table_scene.sprite_items[card_key(KNOWN_CARDS[code])].sprite


def play(user, codes):
    for code in codes.split():
        user.click_on(sprite(user, code))
        rest(user)


def played(user):
    return " ".join(card.code for card in user.activity.model.shown.played)


def marks(user):
    return {card_of(s.key._replace(kind="card")).code: s.look.text for s in user.sprites("mark")}


def test_a_pupil_makes_3nt_from_a_pbn_file_with_the_mouse_and_keeps_the_play(play_out, tmp_path):
    user = play_out(DECLARE)
    assert len(user.faces()) == 27 and len(user.sprites("back")) == 25
    assert "sees all the cards" in user.widget("seats-note").text()
    user.click("show-values")
    while not user.sprites("banner"):
        rest(user)
        values = marks(user)
        play(user, max(values, key=lambda code: int(values[code])))
    assert (user.look("banner").title, user.look("banner").detail) == ("Made", "N–S +600")
    assert user.widget("verdict").text().startswith("No card") and not user.misplaced(False)
    assert user.widget("perfect").text().endswith("declarer takes 9 tricks.")
    assert score_sheet(user) == [["7", "3NT by South", "Made", "N–S +600"]]
    line = played(user)
    user.click("keep-play")
    kept = user.activity.model.desk.current
    assert (" ".join(card.code for card in kept.play), kept.result) == (line, 9)
    export(user, "pbn", path := tmp_path / "kept.pbn")
    assert '[Play "W"]' in path.read_text("utf-8") and '[Result "9"]' in path.read_text("utf-8")


def test_a_play_is_kept_with_its_own_room_of_a_match_and_survives_lin(user, tmp_path):
    board = f'[Board "7"]\n[Dealer "S"]\n[Vulnerable "All"]\n[Deal "{WINNERS}"]\n'
    rooms = (f'{board}[Room "{room}"]\n{AUCTION}' for room in ("Open", "Closed"))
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


def test_a_double_click_that_leaves_the_table_presses_nothing_in_deal(play_out):
    user = play_out()
    QApplication.setDoubleClickInterval(60_000)
    [leave] = user.activity.findChildren(QToolButton, "back-to-deal")
    point = leave.mapToGlobal(leave.rect().center())
    QTest.mouseClick(leave, Qt.MouseButton.LeftButton)
    user.qtbot.waitUntil(lambda: user.window.central.showing == "deal")
    desk, shuffle = user.activity.model.desk, user.widget("shuffle")
    press = QMouseEvent(QEvent.Type.MouseButtonPress, shuffle.rect().center(), point, *LEFT_DOWN)
    QApplication.sendEvent(shuffle, press)
    QTest.mouseRelease(shuffle, Qt.MouseButton.LeftButton)
    assert user.activity.model.desk == desk


def test_a_refused_card_glides_back_with_the_reason_and_a_trick_can_be_seen_again(play_out):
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
    play(user, "8S KS")
    assert "KS" not in user.faces() and user.look("corner", 2).detail == "1 of 9"
    user.click("last-trick")
    assert user.faces()[-4:] == ["5S", "2S", "8S", "KS"] and sprite(user, "KS").look.lit


def test_a_card_that_gave_away_a_trick_is_marked_and_leads_back(play_out):
    user = play_out(ALL_OPEN)
    play(user, "5S QS 8S AS")
    user.click("play-rest")
    rest(user)
    assert (user.look("banner").title, marks(user)) == ("Down 1", {"AS": "−1"})
    play(user, "AS")
    assert played(user) == "5S QS 8S" and marks(user) == {"AS": "8", "KS": "8", "4S": "9"}
    user.menu("undo")
    assert user.sprites("banner")


def test_values_and_moves_are_dropped_when_the_position_has_passed(play_out):
    user = play_out(ALL_OPEN)
    user.click("show-values")
    user.click("best-card")
    play(user, "6H")
    assert played(user) == "6H" and set(marks(user)) == {"5H", "4H", "3H"}


def test_a_record_is_stepped_through_left_and_rejoined(play_out):
    user = play_out(RECORDED, AUCTION + RECORD)
    for name in ("next-card", "next-trick", "next-card", "next-card", "previous-card"):
        user.click(name)
    assert played(user) == "5S 2S 8S KS AH"
    play(user, "QH")
    user.click("back-to-record")
    user.click("next-trick")
    assert played(user).endswith("AH 6H 3H 9H") and user.status.startswith("The record stops")


def test_a_record_that_breaks_the_rules_is_shown_up_to_that_card(play_out):
    user = play_out(RECORDED, AUCTION + RECORD.replace("S8", "C7"))
    user.click("next-trick")
    assert played(user) == "5S 2S" and not user.action("next-card").isEnabled()
    assert "♣7 cannot be played to trick 1. East still holds spades" in user.status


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


def test_a_board_in_play_gives_way_only_after_a_question(play_out, questions):
    user = play_out(ALL_OPEN)
    play(user, "5S 2S")
    for questions.agrees, line in ((False, "5S 2S"), (True, "")):
        play_out(deal=DEAL)
        assert (questions[-1], played(user)) == ("Board 7 is still being played.", line)


def test_taking_turns_a_hand_can_be_covered_and_all_open_only_if_asked(play_out, questions):
    user = play_out(TAKE_TURNS, AUCTION + RECORD)
    user.click("ready")
    assert (len(user.faces()), user.widget("ready").text()) == (13, "Cover Hand")
    user.click("ready")
    questions.agrees = False
    for name in (f"way-{ALL_OPEN}", "open-hands", "recorded-play"):
        user.menu(name)
    assert (len(questions), user.faces()) == (3, [])
    questions.agrees = True
    user.menu("recorded-play")
    user.click("next-trick")
    assert played(user) == "5S 2S 8S KS"


def test_a_suit_in_the_meaning_of_a_call_is_a_symbol(play_out):
    user = play_out(more=AUCTION.replace("2NT", "2NT =1=") + '[Note "1:no five !S"]\n')
    assert "no five ♠" in user.widget("calls").text()
    assert not user.action("undo").isEnabled()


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


@pytest.mark.usefixtures("heard")
@pytest.mark.parametrize(("people", "seen"), [((0,), "SN"), ((3,), "EN"), ((0, 1, 3), "N")])
def test_nothing_on_show_depends_on_the_hidden_cards(play_out, people, seen):
    user = play_out(ALL_OPEN)
    controller = user.activity.controller
    controller._slow_player = lambda table: None  # its cards would depend on what it holds
    play(user, "5S")
    state, shown = controller._session.uncovered(), []
    for each in (state, with_unseen_shuffled(state, random.Random(1), seen)):
        controller.play(Dealt(each.board))
        controller.play(Started(state.position.contract, Seating(people)))
        controller.reach(state.played)
        rest(user)
        model, page = controller.model, list(user.activity.document().sections())
        shown.append(
            (model.shown, model.log.text(), user.felt.tableau.sprites, all_told(user), page)
        )
    assert each != state and shown[0] == shown[1]


def test_the_keyboard_plays_and_a_screen_reader_hears(play_out, heard):  # noqa: F811
    user = play_out()
    press(user, "Space")
    rest(user)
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


def test_without_the_solver_people_still_play(play_out, monkeypatch):
    lack = Refusal(solver.SolverReason.NOT_INSTALLED)
    monkeypatch.setattr(solver, "why_unavailable", lambda: lack)
    user = play_out(DECLARE)
    assert "endplay" in user.status and user.sprites("offer")
    user.click_on(user.sprites("offer")[ALL_OPEN])
    while position := user.activity.model.shown.turn and user.activity.model.shown.position:
        play(user, position.legal[0].code)
    assert user.sprites("banner") and "endplay" in user.action("show-values").toolTip()
