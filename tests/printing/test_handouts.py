"""Pages for pupils: suit symbols in notes, nothing of the making, and four auctions to a page."""

from dataclasses import replace

import pytest

from cardtable.engine.bridge.auction import BIDS, Call
from cardtable.engine.bridge.contract import Contract
from cardtable.engine.dealing.record import Heading
from cardtable.printing.deals import deals_document
from cardtable.printing.document import Layout
from cardtable.printing.typeset import Pages
from cardtable.wording.bridge import par_text, with_suit_symbols
from cardtable.wording.dealing import Naming, ShownSet
from cardtable.wording.language import speak
from tests.engine.test_mixed_sets import STAYMAN
from tests.printing.test_layout import PAPERS, assert_within_margins, every_language, pages_of
from tests.printing.test_lessons import BOARD, assert_nothing_overlaps, every_sheet, lines_of

pytestmark = pytest.mark.usefixtures("qapp")


def text_of(pages):
    return "\n".join(line for page in pages for line in lines_of(page))


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Bid 2!C, then 4!h.", "Bid 2♣, then 4♥."),
        ("!SAKxx !D10 five !Hs 叫2!C问高花", "♠AKxx ♦10 five ♥s 叫2♣问高花"),
        ("Well done!Draw trumps!Count. Yes! Clubs", "Well done!Draw trumps!Count. Yes! Clubs"),
    ],
)
def test_suit_codes_become_symbols_and_words_stay(typed, shown):
    assert with_suit_symbols(typed) == shown


def test_a_lesson_prints_symbols_in_notes_and_meanings_and_says_whose_auction_it_is():
    auction = (Call("1NT", meaning="No five !Ss"), *BOARD.auction[1:])
    board = replace(BOARD, note="Lead the !CK", auction=auction, suggested=True)
    text = text_of(pages_of([board], Layout.LESSON))
    assert "Lead the ♣K" in text and "No five ♠s" in text and "The computer’s auction" in text
    assert "computer" not in text_of(pages_of([BOARD], Layout.LESSON))


@pytest.mark.parametrize("layout", [Layout.HANDS, Layout.AUCTIONS_4, Layout.LESSON])
def test_a_handout_keeps_the_lessons_name_and_loses_its_making(layout):
    heading, naming = Heading(seed="acorn", to_order=True), Naming(STAYMAN, STAYMAN.customs.sorting)
    shown = ShownSet(lambda: [replace(BOARD, edited=True)], 1, True, naming, heading, "4 players")
    usual, handout = (
        text_of(Pages(deals_document(shown).laid_out(layout, on), PAPERS[0].points, "text"))
        for on in (False, True)
    )
    for word in ("Edited", "acorn", "15–17", "4 players", "tournament"):
        assert word in usual and word not in handout
    assert "Stayman" in handout


@every_sheet
@every_language
def test_four_boards_and_their_auctions_share_a_page_however_much_is_explained(paper, language):
    speak(language)
    wordy = tuple(call._replace(meaning="so many words " * 14) for call in BOARD.auction)
    long = replace(BOARD, auction=wordy, suggested=True, note="Count " + "and count " * 300)
    boards = [BOARD, long] * 4
    pages = assert_within_margins(pages_of(boards, Layout.AUCTIONS_4, paper))
    assert len(pages) == 2
    assert_nothing_overlaps(pages[0])
    assert text_of(pages).count("Draw trumps") == text_of(pages).count("Count and") == 4
    assert "Stayman" in text_of(pages) and "…" in text_of(pages)


def test_a_very_long_auction_is_printed_whole():
    calls = [call for bid in BIDS for call in (Call(bid), Call("X"))] + [Call("Pass")] * 3
    pages = pages_of([replace(BOARD, auction=tuple(calls), play=())] * 2, Layout.AUCTIONS_4)
    assert text_of(assert_within_margins(pages)).count("Dbl") == 2 * len(BIDS)


def test_chinese_par_names_the_sides_as_players_do():
    speak("zh")
    for seats, name in (("NS", "南北"), ("EW", "东西")):
        shared = tuple(Contract(1, "D", seat) for seat in seats)
        assert name in par_text(BOARD.makeable._replace(par_contracts=shared))
