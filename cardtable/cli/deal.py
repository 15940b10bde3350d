"""`cardtable deal`."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import groupby
from typing import TYPE_CHECKING

from cardtable.cli.arguments import BadInput, whole_number
from cardtable.cli.output import chosen_format, show_progress, write_text, writing
from cardtable.engine.cards import Card
from cardtable.engine.dealing.deal import (
    DECKS,
    JOKERS,
    PLAYERS,
    Deal,
    Method,
    Setup,
    cut_position,
    deal,
)
from cardtable.engine.dealing.sorting import SortBy, Sorting
from cardtable.engine.shuffle import fresh_seed
from cardtable.formats.deals_json import deals_json
from cardtable.printing.document import Document, Paper, PaperSize, Section, Style
from cardtable.wording.dealing import deal_heading, hands_title, named_hands, seed_text, setup_text
from cardtable.wording.hands import Notation, hands_text
from cardtable.wording.language import translate

if TYPE_CHECKING:
    from cardtable.cli.arguments import Commands

_COUNTS = range(1, 1_000_001)
_CARDS_EACH = range(1, Setup(DECKS[-1], JOKERS[-1]).size + 1)


def add_to(commands: "Commands") -> None:
    about = translate("Commands", "shuffle and deal hands")
    parser = commands.add_parser("deal", help=about, description=about)
    parser.add_number("--decks", DECKS, 1, translate("Commands", "decks in the pack"))
    parser.add_number("--jokers", JOKERS, 0, translate("Commands", "jokers in each deck"))
    parser.add_number("--players", PLAYERS, 4, translate("Commands", "players"))
    parser.add_number(
        "--cards", _CARDS_EACH, None, translate("Commands", "cards each, instead of all")
    )
    parser.add_choice(
        "--method", list(Method), translate("Commands", "one card at a time, or in blocks")
    )
    parser.add_argument(
        "--cut",
        nargs="?",
        const=True,
        type=lambda text: whole_number("--cut", text),
        metavar="POSITION",
        help=translate(
            "Commands", "move this many cards to the bottom first; alone, cut at random"
        ),
    )
    sorts = [SortBy.SUIT, SortBy.RANK, SortBy.NONE]
    parser.add_choice("--sort", sorts, translate("Commands", "the order of each hand"))
    parser.add_seed()
    parser.add_number("--count", _COUNTS, 1, translate("Commands", "deals"))
    about = translate("Commands", "how text shows cards (default: suits; symbols with --sort none)")
    parser.add_argument("--notation", choices=list(map(str, Notation)), help=about)
    parser.add_choice("--style", list(Style), translate("Commands", "how pdf and png show cards"))
    parser.add_choice("--paper", list(PaperSize), translate("Commands", "paper size"))
    parser.add_argument(
        "--landscape", action="store_true", help=translate("Commands", "turn the paper")
    )
    parser.add_output(["text", "json", "pdf", "png"], _run)


@dataclass(frozen=True)
class _Deals:
    """A set of deals, made afresh each time it is read."""

    setup: Setup
    seed: str
    count: int
    sorting: Sorting

    def __iter__(self) -> Iterator[Deal[Card]]:
        pack = self.setup.pack()
        for number in range(1, self.count + 1):
            dealt = deal(pack, self.setup, self.seed, number)
            hands = tuple(self.sorting.arrange(hand, lambda card: card) for hand in dealt.hands)
            yield replace(dealt, hands=hands)

    def sections(self) -> Iterator[Section]:
        for dealt in self:
            yield Section(named_hands(dealt), deal_heading(dealt.number) if self.count > 1 else "")

    def document(self) -> Document:
        cut = cut_position(self.setup, self.seed) if self.count == 1 else None
        return Document(
            hands_title(), setup_text(self.setup, cut), self.sections, seed_text(self.seed)
        )


def _run(arguments: Namespace) -> None:
    setup = Setup(
        arguments.decks,
        arguments.jokers,
        arguments.players,
        arguments.cards,
        Method(arguments.method),
        "random" if arguments.cut is True else arguments.cut,
    )
    sorting = Sorting.usual(SortBy(arguments.sort))
    deals = _Deals(setup, arguments.seed or fresh_seed(), arguments.count, sorting)
    match chosen_format(arguments):
        case "json":
            write_text(deals_json(deals.seed, deals), arguments.output)
        case "text":
            # A line for each suit would lose the order that --sort none asks to see.
            usual = Notation.SYMBOLS if sorting.by is SortBy.NONE else Notation.SUITS
            write_text(_text(deals, Notation(arguments.notation or usual)), arguments.output)
        case kind:
            _write_pages(deals.document(), kind, arguments)


def _text(deals: _Deals, notation: Notation) -> Iterator[str]:
    document = deals.document()
    yield f"{document.subtitle}\n{document.footnote}\n"
    for section in deals.sections():
        heading = f"{section.heading}\n\n" if section.heading else ""
        yield f"\n{heading}{hands_text(section.hands, notation)}"


def _write_pages(document: Document, kind: str, arguments: Namespace) -> None:
    if arguments.output is None:
        raise BadInput(translate("Commands", "--format {kind} needs -o FILE.").format(kind=kind))
    try:
        from PySide6.QtGui import QGuiApplication
    except ImportError as error:
        message = translate(
            "Commands", "Qt cannot draw pages, because a library is missing: {error}"
        )
        raise BadInput(message.format(error=error)) from None
    from cardtable.printing.output import png_paths, write_pdf, write_pngs
    from cardtable.printing.typeset import Pages

    if QGuiApplication.instance() is None:
        # Windows and macOS need no display, and their offscreen platform finds no fonts.
        native = sys.platform in ("win32", "darwin")
        QGuiApplication(["cardtable"] if native else ["cardtable", "-platform", "offscreen"])
    paper = Paper(PaperSize(arguments.paper), arguments.landscape, Style(arguments.style))
    pages = Pages(document, paper.points, paper.style)
    write = write_pdf if kind == "pdf" else write_pngs
    progress = translate("Commands", "Page {number} of {count}")
    with writing(arguments.output), closing(write(pages, arguments.output)) as job:
        for done, _ in groupby(job):
            if pages.count > 1:
                show_progress(progress, done + 1, pages.count)
    if kind == "png" and pages.count > 1:
        first, *_, last = png_paths(arguments.output, pages.count)
        message = translate("Printing", "Saved {count} pictures, from {path} to {last}")
        print(message.format(count=pages.count, path=first, last=last.name), file=sys.stderr)
