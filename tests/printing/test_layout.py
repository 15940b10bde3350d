import re
import subprocess
from collections import Counter
from itertools import combinations, pairwise, product

import pytest

from cardtable.engine.cards import DECK, new_pack
from cardtable.engine.dealing.plan import Plan
from cardtable.engine.dealing.record import COMPASS, Heading, Record
from cardtable.layout.pages import Curve, Picture, Text
from cardtable.layout.wrapping import elide, unbroken, wrap_text
from cardtable.printing.deals import deals_document
from cardtable.printing.document import Document, Layout, Paper, PaperSize, Section, Style
from cardtable.printing.marks import text_width
from cardtable.printing.output import write_pdf
from cardtable.printing.typeset import Pages
from cardtable.wording.dealing import Naming, ShownSet
from cardtable.wording.hands import NamedHand
from cardtable.wording.language import speak

pytestmark = pytest.mark.usefixtures("qapp")

PAPERS = [Paper(*choice) for choice in product(PaperSize, [False, True], Style)]
every_paper = pytest.mark.parametrize("paper", PAPERS, ids=lambda p: "-".join(map(str, p)))
every_language = pytest.mark.parametrize("language", ["en", "zh"])
NAMES = ("Ann", "Bob", "Cyd", "Dee", "Eve", "Fay", "Gus", "Hal")
MARGIN = 42


def deals(count, players=4, each=13, names=NAMES):
    pack = sorted(new_pack(5)[: players * each], key=DECK.index)
    hands = tuple(tuple(pack[seat::players]) for seat in range(players))
    return [Record(number, names[:players], hands) for number in range(1, count + 1)]


def pages_of(records, layout, paper=PAPERS[0], about="", **heading):
    plan = Plan()
    naming = Naming(plan, plan.customs.sorting)
    shown = ShownSet(lambda: records, len(records), True, naming, Heading(**heading), about)
    return Pages(deals_document(shown, Layout(layout)), paper.points, paper.style)


def texts(marks):
    return [mark for mark in marks if isinstance(mark, Text)]


def corner(mark):
    if isinstance(mark, Text):
        return mark.x + text_width(mark.text, mark.size, mark.bold) * mark.stretch, mark.y
    if isinstance(mark, Picture):
        return mark.x + mark.width, mark.y + 1.4 * mark.width
    if isinstance(mark, Curve):
        return mark.x + max(p.x for p in mark.points), mark.y + max(p.y for p in mark.points)
    return mark.x + mark.width, mark.y


def assert_within_margins(pages):
    """Returns the marks of each page, since reading `pages` again would lay them out again."""
    laid_out = list(pages)
    for page in laid_out:
        for right, bottom in map(corner, page):
            assert right <= pages.size.width - MARGIN + 1
            assert bottom <= pages.size.height - MARGIN
        assert all(mark.size >= 9 for mark in texts(page))
    return laid_out


@pytest.mark.parametrize(
    ("text", "room", "lines"),
    [
        ("Tuesday night pairs", 12, ["Tuesday", "night pairs"]),
        ("two  spaces stay", 11, ["two  spaces", "stay"]),
        ("Seed: abcdefghijklm", 10, ["Seed: abcd", "efghijklm"]),
        ("one two · three", 7, ["one", "two ·", "three"]),
        ("星期二晚上双人赛", 3, ["星期二", "晚上双", "人赛"]),
        ("桥牌Stayman练习", 8, ["桥牌", "Stayman练", "习"]),
        ("星期二，晚上（双人）", 3, ["星期", "二，晚", "上（双", "人）"]),
        ("6 points, 5+ ♠", 13, ["6 points,", "5+ ♠"]),
        ("点，5+张♠", 5, ["点，", "5+张♠"]),
        ("", 5, []),
    ],
)
def test_text_breaks_between_words(text, room, lines):
    assert wrap_text(text, room, len) == lines


def test_only_a_suits_length_is_joined_for_qt():
    assert unbroken("3 ♠Q, 5+ ♠") == "3 ♠Q, 5+\N{NO-BREAK SPACE}♠"


def test_eliding_keeps_all_that_fits():
    assert [elide("Annabel", room, len) for room in (7, 6, 1)] == ["Annabel", "Annab…", "…"]


@pytest.mark.parametrize("fit", [wrap_text, elide])
@pytest.mark.parametrize("scrap", ["x", "ab ", "牌", "（", "。", " "])
def test_fitting_a_long_text_measures_each_character_a_few_times(fit, scrap):
    measured = []
    text = scrap * 50_000 + "."
    fit(text, 80, lambda part: measured.append(len(part)) or len(part))
    assert sum(measured) <= 4 * len(text)


@every_paper
def test_the_title_subtitle_and_footer_keep_their_words_whole(paper):
    title, about, seed = "Northumberland " * 7, "improvers " * 30, "horseradish " * 20
    [page] = pages_of(deals(1, 2, 5), "hands", paper, about, title=title, seed=seed)
    words = Counter(word for mark in texts(page) for word in mark.text.split())
    assert (words["Northumberland"], words["improvers"], words["horseradish"]) == (7, 30, 20)


@pytest.mark.slow
@every_paper
@pytest.mark.parametrize("layout", ["hands", "sheets", "slips"])
@pytest.mark.parametrize("letters", ["Wm", "长名"])
def test_very_long_titles_names_and_seeds_are_shortened(paper, layout, letters):
    names = tuple(f"{seat}{letters * 50}" for seat in "ABCD")
    pages = pages_of(
        deals(2, names=names), layout, paper, title="Wednesday " * 50, seed="s" * 50_000
    )
    laid_out = assert_within_margins(pages)
    lines = [mark.text for page in laid_out for mark in texts(page)]
    named = [line for line in lines if letters in line]
    assert len(named) == (4 if layout == "sheets" else 8)
    assert all(re.search(f"[A-D][{letters}]{{10,}}…$", line) for line in named)
    assert set(re.findall(r"Wed\S*", " ".join(lines))) == {"Wednesday", "Wednesday…"}
    assert ("The seed is too long to print." in lines) == (layout == "hands")


def slips_by_deal(pages):
    """The page and the place of each slip's title."""
    found = {}
    for number, page in enumerate(pages):
        for mark in texts(page):
            if match := re.fullmatch(r"\D*(\d+)\D* · [A-Z]\w\w", mark.text):
                found.setdefault(match[1], []).append((number, round(mark.x), round(mark.y)))
    return found


@pytest.mark.slow
@every_paper
@every_language
@pytest.mark.parametrize(
    ("players", "each"),
    [(2, 26), (3, 17), (4, 5), (4, 13), (4, 27), (5, 10), (6, 8), (7, 7), (8, 13)],
)
def test_a_deals_slips_are_an_even_grid_on_one_page(paper, language, players, each):
    speak(language)
    pages = pages_of(deals(5, players, each), "slips", paper)
    found = slips_by_deal(assert_within_margins(pages))
    assert list(map(len, found.values())) == [players] * 5
    for slips in found.values():
        sheets, columns, rows = map(set, zip(*slips, strict=True))
        assert len(sheets) == 1
        assert len(columns) * len(rows) - players <= (players in (5, 7))


def test_slips_too_many_for_a_page_start_their_own():
    found = slips_by_deal(pages_of(deals(2, 8, 27), "slips"))
    assert [{page for page, *_ in slips} for slips in found.values()] == [{0, 1}, {2, 3}]


def words_in(path):
    """Each word's box as poppler reads it, less the blank above and below the letters."""
    page = subprocess.check_output(["pdftotext", "-bbox", path, "-"], encoding="utf-8")
    for *box, word in re.findall(
        r'xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*)<', page
    ):
        left, top, right, bottom = map(float, box)
        yield word, left, top + (bottom - top) / 4, right, bottom - (bottom - top) / 4


@pytest.mark.slow
@pytest.mark.parametrize("paper", PAPERS[::2], ids=str)
@every_language
@pytest.mark.parametrize(("boards", "columns"), [(1, (1, 1)), (4, (2, 2)), (18, (3, 5))])
@pytest.mark.parametrize("swapped", [0, 3, 6])
def test_long_suits_overprint_nothing(needs, tmp_path, paper, language, boards, columns, swapped):
    needs("pdftotext")
    speak(language)
    north, east, south, west = (tuple(c for c in DECK if c.suit == suit) for suit in "SHDC")
    hands = (north[swapped:] + east[:swapped], east[swapped:] + north[:swapped], south, west)
    for turn in (0, 1, 2, 3)[:: 2 if swapped else 4]:
        record = Record(36, COMPASS, hands[turn:] + hands[:turn], dealer="S", vulnerable="All")
        pages = pages_of([record], f"records-{boards}", paper)
        assert_within_margins(pages)
        assert min(mark.stretch for page in pages for mark in texts(page)) >= 2 / 3
        list(write_pdf(pages, tmp_path / "a.pdf"))
        words = [w for w in words_in(tmp_path / "a.pdf") if 70 < w[2] < paper.points.height - 60]
        assert "".join(word for word, *_ in words).count("A") == 4
        edge = MARGIN + (paper.points.width - 2 * MARGIN) / columns[paper.landscape]
        assert all(MARGIN < left < right < edge for _, left, _, right, _ in words)
        for one, other in combinations(words, 2):
            across = min(one[3], other[3]) - max(one[1], other[1])
            down = min(one[4], other[4]) - max(one[2], other[2])
            assert across < 0.1 or down < 0, (one, other)


@pytest.mark.slow
@every_paper
@every_language
@pytest.mark.parametrize(
    ("count", "players", "each"), [(1, 8, 5), (2, 4, 27), (8, 3, 17), (36, 2, 13), (50, 2, 5)]
)
def test_each_page_of_a_sheet_names_its_player_once(paper, language, count, players, each):
    speak(language)
    pages = pages_of(deals(count, players, each), "sheets", paper)
    laid_out = assert_within_margins(pages)
    numbers = {}
    for page in laid_out:
        bold = " ".join(mark.text for mark in texts(page) if mark.bold)
        [name] = re.findall("|".join(NAMES), bold)
        numbers.setdefault(name, []).extend(map(int, re.findall(r"\d+", bold)))
    assert numbers == {name: list(range(1, count + 1)) for name in NAMES[:players]}


@pytest.mark.parametrize("paper", PAPERS[::2], ids=str)
@pytest.mark.parametrize(("count", "narrowest"), [(1, 150), (2, 90), (8, 56)])
def test_a_few_deals_fill_one_page_with_larger_cards(paper, count, narrowest):
    pages = list(pages_of(deals(count), "sheets", paper))
    assert len(pages) == 4
    cards = [mark for mark in pages[0] if isinstance(mark, Picture)]
    assert len(cards) == 13 * count
    assert min(card.width for card in cards) >= narrowest
    assert max(corner(card)[1] for card in cards) > 0.6 * paper.points.height


def test_a_few_deals_as_text_have_larger_type():
    page, *_ = pages_of(deals(2), "sheets", Paper(style=Style.TEXT))
    assert min(mark.size for mark in texts(page) if mark.text == "♠") >= 24


def test_a_sheet_names_a_seat_again_where_its_name_changes():
    records = [*deals(1, 2), deals(2, 3, names=("Zed", "Bob", "Cyd"))[1]]
    bold = [[m.text for m in texts(page) if m.bold][1:] for page in pages_of(records, "sheets")]
    assert bold == [
        ["Ann", "Deal 1", "Deal 2 · Zed"],
        ["Bob", "Deal 1", "Deal 2"],
        ["Cyd", "Deal 2"],
    ]


def test_a_hand_longer_than_a_page_keeps_its_players_name():
    pages = pages_of([Record(1, ("Ann",), (tuple(new_pack(10)),))], "sheets")
    assert_within_margins(pages)
    first, *others = ([mark.text for mark in texts(page) if mark.bold][1:] for page in pages)
    assert first == ["Ann", "Deal 1"]
    assert others
    assert all(page == ["Ann", "Deal 1 (continued)"] for page in others)


def test_a_short_set_is_not_dealt_again_for_each_players_sheet():
    passes = []
    plan = Plan()
    naming = Naming(plan, plan.customs.sorting)
    shown = ShownSet(lambda: passes.append(1) or deals(2, 8, 5), 2, False, naming, Heading(), "")
    assert Pages(deals_document(shown, Layout.SHEETS), Paper().points, Style.TEXT).count == 8
    assert len(passes) == 1


@pytest.mark.parametrize("count", [40, 104, 108, 416])
def test_a_long_pile_shows_each_index_with_room_to_spare(count):
    pile = NamedHand("Pack", tuple(new_pack(8)[:count]), is_pile=True)
    document = Document("", "", lambda: [Section([pile], compact=True)])
    pages = Pages(document, Paper().points, Style.PICTURES)
    cards = [mark for page in pages for mark in page if isinstance(mark, Picture)]
    assert tuple(card.face for card in cards) == pile.cards
    assert all(b.x - a.x > a.width * 0.3 for a, b in pairwise(cards) if a.y == b.y)
