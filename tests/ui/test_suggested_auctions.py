"""A teacher lets the computer bid, mixes lessons, and hands a board to Play Out."""

import pytest

from cardtable.engine.bridge.auction import Call
from cardtable.engine.bridge.contract import COMPASS
from cardtable.engine.dealing.deal_editing import annotated
from cardtable.printing.document import Layout
from cardtable.ui.dialogs.progress import ProgressDialog
from cardtable.wording.cards import in_symbols
from tests.engine.test_editing import boards as bridge_boards
from tests.engine.test_mixed_sets import lesson, opening
from tests.printing.test_handouts import text_of
from tests.ui.test_editing import BOARD, SET, page, push
from tests.ui.test_lesson_work import paste

pytestmark = pytest.mark.slow
OWN = tuple(map(Call, ["1C", "Pass", "Pass", "Pass"]))


@pytest.fixture
def teacher(user):
    """Has three Stayman boards."""
    user.activity.controller.change(lesson())
    user.settle()
    return user


def boards(user):
    desk = user.activity.model.desk
    return [desk.record(index) for index in range(desk.count)]


def test_the_set_is_bid_in_one_step_and_the_teachers_own_auction_stays(teacher, questions):
    teacher.activity.controller.edit(annotated(teacher.activity.model.desk, auction=OWN))
    before = boards(teacher)
    page(teacher, SET).click("suggest-auctions")
    teacher.wait_for_jobs()
    own, *others = boards(teacher)
    assert "own auction or contract: 1." in questions[0]
    assert (own.auction, own.suggested) == (OWN, False)
    for board in others:
        opened, _, asked, *_ = board.auction
        assert (opened.code, asked.code, asked.alerted) == ("1NT", "2C", True)
        assert board.suggested and "Stayman" in asked.meaning and board.contract_played
    teacher.click("undo")
    assert boards(teacher) == before

    questions.agrees = False
    page(teacher, BOARD).menu("suggest-auction")
    assert "Replace it" in questions[-1] and boards(teacher) == before


def test_a_long_set_shows_progress_and_cancel_changes_nothing(user):
    user.activity.controller.change(bridge_boards(5000))
    user.settle()
    before = user.activity.model.desk
    user.menu("suggest-auctions")
    [progress] = user.window.findChildren(ProgressDialog)
    user.qtbot.waitUntil(progress.isVisible, timeout=20_000)
    progress.reject()
    user.wait_for_jobs()
    assert user.activity.model.desk is before


def test_the_box_explains_calls_finishes_an_auction_and_stores_a_lead_that_is_led(teacher):
    page(teacher, BOARD).click("bid")
    assert "15–17" in teacher.widget("call-1NT").toolTip()
    push(teacher, "call-1NT", "call-Pass")
    assert "Stayman" in teacher.widget("call-2C").toolTip()
    push(teacher, "call-3NT", "suggest-rest")
    teacher.wait_for_jobs()
    # From the shortest suit, which the computer would not lead against no-trumps.
    hand = boards(teacher)[0].hands[COMPASS.index("E")]
    lead = min(hand, key=lambda card: [each.suit for each in hand].count(card.suit))
    teacher.choose("opening-lead", in_symbols(lead))
    teacher.widget("opening-lead").window().accept()
    board = boards(teacher)[0]
    assert (board.contract_played.code, board.play, board.suggested) == ("3NT", (lead,), False)
    teacher.click("play-out")
    teacher.wait_for_the_felt()
    teacher.click_on(teacher.sprites("offer")[0])
    controller = teacher.activity.controller
    teacher.qtbot.waitUntil(lambda: bool(controller._state.played), timeout=60_000)
    assert controller._state.played[0] == lead


def test_a_lessons_board_with_no_auction_is_played_out_as_stayman_bids_it(teacher):
    teacher.click("play-out")
    teacher.wait_for_jobs()
    board = teacher.activity.controller._state.board
    assert [call.code for call in board.auction[:3]] == ["1NT", "Pass", "2C"]
    assert board.contract.declarer in "NS" and "computer’s" in teacher.widget("calls").text()


def test_a_second_lesson_is_added_and_the_pages_name_both(teacher):
    teacher.menu("add-ordered")
    lessons = teacher.widget("lessons")
    lessons.setCurrentRow([lessons.item(n).text() for n in range(17)].index("Weak Twos"))
    push(teacher, "add-to-set")
    teacher.wait_for_jobs()
    assert list(map(opening, boards(teacher))) == ["1NT"] * 3 + ["weak"] * 3
    pages = text_of(teacher.activity.settings.pages(teacher.activity.document()))
    assert "Stayman, Weak Twos" in pages and "15–17" not in pages


def test_a_bridge_file_first_prints_as_a_hand_record_and_other_deals_as_hands(user):
    settings = user.activity.settings
    assert settings.layout_of(user.activity.document()) is Layout.HANDS
    paste(user, '[Deal "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"]')
    document = user.activity.document()
    assert settings.layout_of(document) is Layout.RECORDS_1
    settings.choose_layout(document, Layout.HANDS)
    assert settings.layout_of(document) is Layout.HANDS


def test_the_system_card_is_previewed_from_the_set_menu(user):
    user.menu("system-card")
    text = text_of(user.widget("preview")._pages)
    assert "Opening bids" in text and "Stayman" in text and "Blackwood" in text
