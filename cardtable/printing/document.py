"""What is to be printed and on what, with the names of those choices."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from cardtable.layout.geometry import Size
from cardtable.wording.hands import NamedHand
from cardtable.wording.language import translate

if TYPE_CHECKING:
    from cardtable.layout.pages import Block, Mark

LONGEST_TITLE = 120  # characters
T = TypeVar("T")
# Called with the parent for its dialog, what takes its answer, and what to call if there is none.
Solve = Callable[[Any, Callable[[T], object], Callable[[], object]], object]


class Style(StrEnum):
    PICTURES = "pictures"
    TEXT = "text"


class Layout(StrEnum):
    HANDS = "hands"
    PACKS = "packs"
    SHEETS = "sheets"
    SLIPS = "slips"
    RECORDS_1 = "records-1"
    RECORDS_4 = "records-4"
    AUCTIONS_4 = "auctions-4"
    RECORDS_18 = "records-18"
    LESSON = "lesson"


BOARDS_A_PAGE = {Layout.RECORDS_1: 1, Layout.RECORDS_4: 4, Layout.RECORDS_18: 18}
HAND_RECORDS = (*BOARDS_A_PAGE, Layout.AUCTIONS_4)
WITH_MAKEABLE = (*HAND_RECORDS, Layout.LESSON)


class PaperSize(StrEnum):
    A4 = "a4"
    LETTER = "letter"


_POINTS = {PaperSize.A4: Size(595, 842), PaperSize.LETTER: Size(612, 792)}


class Paper(NamedTuple):
    size: PaperSize = PaperSize.A4
    landscape: bool = False
    style: Style = Style.PICTURES

    @property
    def points(self) -> Size:
        width, height = _POINTS[self.size]
        return Size(height, width) if self.landscape else Size(width, height)


@dataclass(frozen=True, slots=True)
class Section:
    hands: Sequence[NamedHand]
    heading: str = ""
    compact: bool = False  # small cards, so that several deals share a page
    framed: bool = False  # each hand in a dashed line, to be cut out
    is_sheet: bool = False  # has pages of its own, each under the heading
    more: Iterable[NamedHand] = ()  # the rest of a long sheet, read as its pages are set
    note: str = ""  # plain text below the hands


class Figure(NamedTuple):
    """Drawn to the room that there is."""

    marks: Callable[[Size], Sequence["Mark"]]
    height: float | None = None  # None is a whole page


class Flow(NamedTuple):
    """Blocks that are made as they are needed, for the size of a page's body."""

    blocks: Callable[[Size], Iterable["Block"]]


class Listing(NamedTuple):
    """Lines of text, which run down each column in turn."""

    lines: Sequence[str]
    columns: int
    size: float


Part = Section | Figure | Flow | Listing


@dataclass(frozen=True, slots=True)
class Document:
    title: str
    subtitle: str
    # Called once to count the pages and again to draw them, so a long set is never held whole.
    sections: Callable[[], Iterable[Part]]
    footnote: str = ""
    has_hands: bool = True  # and so a choice of style
    own_title: str = ""  # the user's, which takes the place of `title`
    keep_title: Callable[[str], object] | None = None  # stores a new one with what is printed
    one_deal: Callable[[], "Document"] | None = None  # of a set: only the deal on the table
    layouts: tuple[Layout, ...] = ()
    # Given a layout, and whether it is a handout, which says nothing of how the deals were made.
    laid_out: Callable[[Layout, bool], "Document"] | None = None
    board_layout: Layout | None = None  # for a set of bridge boards, until the user chooses one
    remark: str = ""  # for the preview: what a layout has to leave out
    date: str = ""  # empty is today's
    occasion: tuple[str, ...] = ()  # the lesson, the event and the site
    solve: Solve["Document"] | None = None  # gives the same pages with their makeable contracts
    # The same pages for the preview, where the table has cards face down that these have not.
    on_screen: Callable[[], "Document"] | None = None
    question: str = ""  # is asked before it is printed or exported
    obstacle: Callable[[], str] = str  # says why it cannot be, or nothing
    cannot_solve: str = ""  # says why there is no `solve`, where the user would look for one


def style_names() -> dict[Style, str]:
    return {
        Style.PICTURES: translate("Printing", "Card Pictures"),
        Style.TEXT: translate("Printing", "Text by Suit"),
    }


def paper_names() -> dict[PaperSize, str]:
    return {PaperSize.A4: "A4", PaperSize.LETTER: translate("Printing", "US Letter")}


def orientation_names() -> dict[bool, str]:
    return {False: translate("Printing", "Portrait"), True: translate("Printing", "Landscape")}


def layout_names() -> dict[Layout, str]:
    records = translate("Printing", "Hand Records, {count} to a Page")
    return {
        Layout.HANDS: translate("Printing", "All the Hands"),
        Layout.PACKS: translate("Printing", "Before, After and Hands"),
        Layout.SHEETS: translate("Printing", "A Sheet for Each Player"),
        Layout.SLIPS: translate("Printing", "Slips to Cut Out"),
        **{layout: records.format(count=count) for layout, count in BOARDS_A_PAGE.items()},
        Layout.AUCTIONS_4: translate("Printing", "4 to a Page, with Auctions"),
        Layout.LESSON: translate("Printing", "Lesson, with Notes"),
    }
