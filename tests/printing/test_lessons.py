"""Makeable contracts, notes and auctions on paper."""

import re
from dataclasses import replace
from datetime import date
from itertools import combinations, count, islice

import pytest

from cardtable.engine.bridge.auction import Call
from cardtable.engine.bridge.contract import STRAINS, Contract, Makeable
from cardtable.engine.cards import DECK
from cardtable.engine.dealing.plan import Names, Plan
from cardtable.engine.dealing.record import COMPASS, LONGEST_NOTE, Heading
from cardtable.formats.typed_cards import read_cards
from cardtable.layout.geometry import Size
from cardtable.layout.pages import Ink
from cardtable.printing.deals import deals_document
from cardtable.printing.document import WITH_MAKEABLE, Layout, Paper
from cardtable.printing.output import write_pdf
from cardtable.printing.typeset import Pages
from cardtable.wording.dealing import Naming, ShownSet
from cardtable.wording.language import speak
from tests.printing.test_layout import (
    PAPERS,
    assert_within_margins,
    corner,
    deals,
    every_language,
    pages_of,
    texts,
)

pytestmark = pytest.mark.usefixtures("qapp")

every_sheet = pytest.mark.parametrize("paper", PAPERS[::2], ids=str)
TRICKS = ((5, 9, 5, 7, 7), (8, 3, 8, 6, 4), (5, 10, 5, 7, 13), (8, 4, 12, 6, 4))
CALLS = [Call("1NT", meaning="Strong"), Call("Pass"), Call("2C", True, "Stayman"), Call("X")]
BOARD = replace(
    deals(1)[0],
    seats=COMPASS,
    dealer="E",
    vulnerable="All",
    note="Draw trumps",
    auction=(*CALLS, Call("4H"), *[Call("Pass")] * 3),
    play=tuple(read_cards("QD")),
    result=9,
    makeable=Makeable(TRICKS, 110, (Contract(3, "D", "N"),)),
)
SECRETS = ("Draw trumps", "Stayman", "1NT", "Contract", "Lead", "Tricks", "Par ", "NT")


def lines_of(page):
    rows = {}
    for mark in sorted(texts(page), key=lambda mark: mark.x):
        rows.setdefault(round(mark.y, 1), []).append(mark.text)
    return ["".join(rows[y]) for y in sorted(rows)]


def assert_nothing_overlaps(page):
    for one, other in combinations(texts(page), 2):
        # Capitals and figures stand under three quarters of the type's size.
        if abs(one.y - other.y) < 0.85 * min(one.size, other.size):
            across = min(corner(one)[0], corner(other)[0]) - max(one.x, other.x)
            assert across < 0.1, (one, other)


def pdf_text(pages, tmp_path, pdf_pages):
    list(write_pdf(pages, tmp_path / "a.pdf"))
    return " ".join(pdf_pages(tmp_path / "a.pdf"))


@pytest.mark.parametrize("layout", WITH_MAKEABLE)
@pytest.mark.parametrize("paper", PAPERS[:4:2], ids=str)
def test_the_table_gives_the_level_that_each_declarer_makes(layout, paper):
    [page] = pages_of([replace(BOARD, auction=(), play=(), note="")], layout, paper)
    [shade] = [mark for mark in page if hasattr(mark, "colour")]
    inside = [
        mark
        for mark in texts(page)
        if 0 <= mark.x - shade.x < shade.width and 0 < mark.y - shade.y <= shade.height
    ]
    assert lines_of(inside) == ["♣♦♥♠NT", "N–3–11", "S–4–17", "E2–2––", "W2–6––"]
    assert re.search(r"Par \+110: ?N 3♦", "".join(mark.text for mark in texts(page)))


@pytest.mark.slow
@every_sheet
@every_language
@pytest.mark.parametrize("layout", WITH_MAKEABLE)
def test_freak_hands_and_a_long_par_overprint_nothing(paper, language, layout):
    speak(language)
    suits = [tuple(card for card in DECK if card.suit == suit) for suit in "SHDC"]
    sacrifices = tuple(Contract(7, strain, seat, 1) for strain in STRAINS for seat in "NS")
    freak = replace(BOARD, number=1000, edited=True, makeable=Makeable(TRICKS, -1700, sacrifices))
    for turn in range(4):
        record = replace(freak, hands=tuple(suits[turn:] + suits[:turn]))
        pages = pages_of([record], layout, paper, "conditions " * 20, event="Pairs")
        assert_within_margins(pages)
        [page] = pages
        assert_nothing_overlaps(page)
        holdings = [mark for mark in texts(page) if mark.text.startswith("A")]
        assert [mark.text.replace(" ", "") for mark in holdings] == ["AKQJ1098765432"] * 4
        assert min(mark.stretch for mark in holdings) > 0.5
        assert any("−1700" in mark.text for mark in texts(page))


@pytest.mark.slow
@every_sheet
@pytest.mark.parametrize("words", [20, 100, 1000])
def test_long_conditions_are_whole_and_crowd_no_board(paper, words):
    records = [replace(BOARD, number=number) for number in range(1, 19)]
    pages = pages_of(records, "records-18", paper, "balanced " * words, event="Pairs", site="Hull")
    assert_within_margins(pages)
    lines = [mark.text for page in pages for mark in texts(page)]
    assert " ".join(lines).count("balanced") >= words
    assert [line for line in lines if "Board" in line] == [f"Board {n}" for n in range(1, 19)]
    assert words > 20 or pages.count == 1
    *_, last = pages
    assert_nothing_overlaps(last)


def test_the_auction_stands_in_columns_with_its_meanings_and_outcome():
    [page] = pages_of([BOARD], "lesson")
    seats = {m.x: m.text for m in texts(page) if m.text in ("West", "North", "East", "South")}
    assert [seats[x] for x in sorted(seats)] == ["West", "North", "East", "South"]
    calls = [(seats[m.x], m.text) for m in texts(page) if m.x in seats][4:12]
    assert calls[:5] == [
        ("East", "1NT"),
        ("South", "Pass"),
        ("West", "2♣!"),
        ("North", "Dbl"),
        ("East", "4"),
    ]
    assert lines_of(mark for mark in texts(page) if mark.x >= min(seats))[-7:-1] == [
        "(1)1NT = Strong",
        "(2)2♣ = Stayman",
        "Contract: 4♥ by East",
        "Lead: ♦Q",
        "Tricks: 9 (−1)",
        "Draw trumps",
    ]


def test_a_note_keeps_its_paragraphs_and_its_red_suits():
    note = "Lead the ♥️K, <b>not</b> the ♠A.\r\n\r\n\r\nThen\tthink.\x00\nAgain"
    [page] = pages_of([replace(deals(1, 2, 5)[0], note=note)], "lesson")
    marks = [mark for mark in texts(page) if mark.size == 10.5]
    assert lines_of(marks) == ["Lead the ♥K, <b>not</b> the ♠A.", "Then    think.", "Again"]
    assert [mark.text for mark in marks if mark.ink is Ink.RED] == ["♥"]
    first, second, third = sorted({mark.y for mark in marks})
    assert second - first > third - second


@pytest.mark.slow
@pytest.mark.parametrize("paper", PAPERS[:4:2], ids=str)
@pytest.mark.parametrize("record", [BOARD, deals(1, 3, 5)[0]], ids=["bridge", "other"])
@pytest.mark.parametrize("scrap", ["quiz ", "飞牌，", "z", "z\n\n\n\n\n\n\n\n\n"])
def test_the_longest_note_flows_on_to_further_pages(paper, record, scrap):
    note = scrap * (LONGEST_NOTE // len(scrap))
    pages = pages_of([replace(record, note=note)], "lesson", paper)
    assert_within_margins(pages)
    first, *others = ("".join(lines_of(page)) for page in pages)
    assert all("1 (continued)" in page for page in others)
    assert "".join([first, *others]).count(scrap.strip()) == note.count(scrap.strip())


@every_sheet
def test_the_longest_auction_is_printed_whole(paper):
    bids = [f"{level}{strain}" for level in range(1, 8) for strain in STRAINS]
    codes = [code for bid in bids for code in f"{bid} Pass Pass X Pass Pass XX Pass Pass".split()]
    auction = tuple(Call(code, True, "why") for code in ["Pass"] * 3 + codes + ["Pass"])
    pages = pages_of([replace(BOARD, auction=auction)], "lesson", paper)
    assert_within_margins(pages)
    printed = "".join(mark.text for page in pages for mark in texts(page))
    assert (printed.count("!"), printed.count("why")) == (319, 319)


@every_sheet
def test_short_boards_share_a_page(paper):
    assert pages_of([BOARD] * 6, "lesson", paper).count == (3 if paper.landscape else 2)


@pytest.mark.parametrize("layout", [Layout.LESSON, Layout.SLIPS, Layout.SHEETS])
def test_only_the_lesson_tells_the_players_anything(layout, tmp_path, pdf_pages):
    text = pdf_text(pages_of([BOARD], layout, PAPERS[1]), tmp_path, pdf_pages)
    assert "Board 1" in text
    assert {secret in text for secret in SECRETS} == {layout is Layout.LESSON}


def shown_set(records, count=1, turned=()):
    plan = Plan()
    naming = Naming(plan, plan.customs.sorting, turned=frozenset(turned))
    return ShownSet(records, count, True, naming, Heading(seed="s"), "")


def test_small_paper_has_the_auction_below_the_diagram():
    document = deals_document(shown_set(lambda: [BOARD]), Layout.LESSON)
    pages = Pages(document, Size(420, 595), Paper().style)
    assert_within_margins(pages)
    [page] = pages
    assert_nothing_overlaps(page)
    assert "WestNorthEastSouth" in lines_of(page)


@pytest.mark.parametrize("layout", WITH_MAKEABLE)
def test_nothing_tells_of_a_hand_that_is_turned_over(layout, tmp_path, pdf_pages):
    document = deals_document(shown_set(lambda: [BOARD], turned=[2]), layout)
    text = pdf_text(Pages(document, Paper().points, Paper().style), tmp_path, pdf_pages)
    assert "Board 1" in text
    assert not [secret for secret in SECRETS if secret in text]


@pytest.mark.parametrize("layout", Layout)
@pytest.mark.parametrize("record", [BOARD, deals(1)[0]], ids=["bridge", "other"])
def test_an_edited_board_says_so_except_to_its_players(layout, record):
    for edited in (False, True):
        page, *_ = pages_of([replace(record, edited=edited)], layout, seed="s")
        assert any("Edited" in mark.text for mark in texts(page)) == (
            edited and layout not in (Layout.SHEETS, Layout.SLIPS)
        )


@pytest.mark.parametrize("layout", Layout)
def test_a_lesson_is_named_once_and_never_to_its_players(layout):
    plan = Plan(lesson=Names("Finesses", "飞牌"))
    shown = replace(shown_set(lambda: [BOARD]), naming=Naming(plan, plan.customs.sorting))
    document, is_secret = deals_document(shown, layout), layout in (Layout.SHEETS, Layout.SLIPS)
    assert document.title == ("Dealt hands" if is_secret else "Finesses")
    for titled in (document, replace(document, title="Week 3")):
        page, *_ = Pages(titled, Paper().points, Paper().style)
        assert sum("Finesses" in mark.text for mark in texts(page)) == (not is_secret)


@pytest.mark.parametrize(
    ("heading", "lines"),
    [
        ({"title": "Cup", "event": "Pairs", "site": "Hull"}, ["Cup{today}", "Pairs · Hull"]),
        ({"event": "Pairs", "site": "Hull", "date": "2001-02-03"}, ["Pairs2001-02-03", "Hull"]),
    ],
)
def test_the_header_has_the_event_site_and_date(heading, lines):
    [page] = pages_of([BOARD], "lesson", **heading)
    assert lines_of(page)[:2] == [line.format(today=date.today()) for line in lines]


@every_sheet
def test_the_footer_names_the_deals_that_the_seal_does_not_give(paper):
    runs = range(999_900, 999_936, 3)
    unseeded = tuple(number + step for number in runs for step in (0, 1))
    pages = pages_of([BOARD], "records-18", paper, fingerprint="d" * 64, unseeded=unseeded)
    assert_within_margins(pages)
    [page] = pages
    assert re.findall(r"(\d{6})–", "".join(lines_of(page))) == list(map(str, runs))


@pytest.mark.parametrize("layout", WITH_MAKEABLE)
def test_the_first_page_reads_only_its_own_deals(layout):
    numbers = count(1)
    shown = shown_set(lambda: (replace(BOARD, number=n) for n in islice(numbers, 999)), 999)
    list(Pages(deals_document(shown, layout), Paper().points, Paper().style).finding(1))
    assert next(numbers) < 40
