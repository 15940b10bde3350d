"""Writing a set of deals in any format, for `deal` and `convert`."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterable
from contextlib import closing
from functools import partial
from itertools import groupby

from cardtable.cli.arguments import BadInput, Parser
from cardtable.cli.output import chosen_format, show_progress, write_text, writing
from cardtable.engine.dealing.sorting import SortBy, Sorting
from cardtable.formats.deals import FORMATS, write_deals
from cardtable.printing.document import WITH_MAKEABLE, Layout, Paper, PaperSize, Style
from cardtable.wording.cards import listing_names
from cardtable.wording.dealing import ShownSet
from cardtable.wording.hands import Notation
from cardtable.wording.language import translate

ALL_FORMATS = ["text", *FORMATS, "pdf", "png"]


def add_appearance(parser: Parser) -> None:
    about = translate("Commands", "the order of each hand (default: suit, or the preset's)")
    parser.add_argument("--sort", choices=list(map(str, SortBy)), help=about)
    parser.add_argument(
        "--title", default="", metavar="TEXT", help=translate("Commands", "a title for the set")
    )
    about = translate("Commands", "how text shows cards (default: suits; symbols with --sort none)")
    parser.add_argument("--notation", choices=list(map(str, Notation)), help=about)
    parser.add_choice(
        "--layout", list(Layout), translate("Commands", "what a page of pdf or png holds")
    )
    parser.add_choice("--style", list(Style), translate("Commands", "how pdf and png show cards"))
    parser.add_choice("--paper", list(PaperSize), translate("Commands", "paper size"))
    parser.add_flag("--landscape", translate("Commands", "turn the paper"))
    parser.add_flag("--black-and-white", translate("Commands", "save ink"))
    about = translate("Commands", "pages leave out the setup, conditions, seed and “Edited”")
    parser.add_flag("--handout", about)
    about = translate("Commands", "add the makeable contracts and par of each full bridge deal")
    parser.add_flag("--makeable", about)


def chosen_sorting(arguments: Namespace, usual: Sorting) -> Sorting:
    return usual.switched(SortBy(arguments.sort)) if arguments.sort else usual


def write_set(shown: ShownSet, arguments: Namespace) -> None:
    kind = chosen_format(arguments)
    if arguments.layout != Layout.HANDS and kind not in ("pdf", "png"):
        raise BadInput(translate("Commands", "--layout is for pdf and png."))
    if not arguments.makeable:
        _write(shown, kind, arguments, shown.text)
    elif kind in ("text", "json", "pbn") or arguments.layout in WITH_MAKEABLE:
        from cardtable.cli.makeable import solving, text_with_tables

        with solving(shown, arguments) as solved:
            _write(solved, kind, arguments, partial(text_with_tables, solved))
    else:
        _write(shown, kind, arguments, shown.text)
        message = translate(
            "Commands",
            "--makeable is left out: it is for text, json, pbn, and pages with --layout {layouts}.",
        )
        print(message.format(layouts="|".join(WITH_MAKEABLE)), file=sys.stderr)


def _write(
    shown: ShownSet, kind: str, arguments: Namespace, text: Callable[[Notation], Iterable[str]]
) -> None:
    if kind in FORMATS:
        write_text(write_deals(kind, shown.heading, shown.records()), arguments.output, newline="")
    elif kind == "text":
        # A line for each suit would lose the order that --sort none asks to see.
        usual = Notation.SYMBOLS if shown.naming.sorting.by is SortBy.NONE else Notation.SUITS
        write_text(text(Notation(arguments.notation or usual)), arguments.output)
    else:
        with listing_names(False):
            _write_pages(shown, kind, arguments)


def _write_pages(shown: ShownSet, kind: str, arguments: Namespace) -> None:
    if arguments.output is None:
        raise BadInput(translate("Commands", "--format {kind} needs -o FILE.").format(kind=kind))
    from PySide6.QtGui import QGuiApplication

    from cardtable.printing.deals import deals_document
    from cardtable.printing.output import png_paths, write_pdf, write_pngs
    from cardtable.printing.typeset import Pages

    if QGuiApplication.instance() is None:
        # Windows and macOS need no display, and their offscreen platform finds no fonts.
        native = sys.platform in ("win32", "darwin")
        QGuiApplication(["cardtable"] if native else ["cardtable", "-platform", "offscreen"])
    paper = Paper(PaperSize(arguments.paper), arguments.landscape, Style(arguments.style))
    pages = Pages(
        deals_document(shown, Layout(arguments.layout), is_handout=arguments.handout),
        paper.points,
        paper.style,
        arguments.black_and_white,
    )
    write = write_pdf if kind == "pdf" else write_pngs
    with writing(arguments.output), closing(write(pages, arguments.output)) as job:
        for done, _ in groupby(job):
            if pages.count > 1:
                show_progress(
                    translate("Commands", "Page {number} of {count}"), done + 1, pages.count
                )
    if kind == "png" and pages.count > 1:
        first, *_, last = png_paths(arguments.output, pages.count)
        message = translate("Printing", "Saved {count} pictures, from {path} to {last}")
        print(message.format(count=pages.count, path=first, last=last.name), file=sys.stderr)
