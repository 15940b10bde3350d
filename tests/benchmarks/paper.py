"""CPU time and size of 100 pages of card pictures, beside the same pages with no picture.

Run with: python -m tests.benchmarks.paper
"""

import os
import tempfile
import time
from pathlib import Path
from statistics import median

from PySide6.QtGui import QGuiApplication

from cardtable.engine.dealing.plan import Plan
from cardtable.engine.dealing.record import Heading
from cardtable.printing.deals import deals_document
from cardtable.printing.document import Paper, Style
from cardtable.printing.output import write_pdf
from cardtable.printing.typeset import Pages
from cardtable.wording.dealing import Naming, ShownSet

DEALS = 200


def export(style, path):
    plan, start = Plan(), time.process_time()
    naming = Naming(plan, plan.customs.sorting)
    shown = ShownSet(lambda: plan.records("bench", DEALS), DEALS, True, naming, Heading(), "")
    pages = Pages(deals_document(shown), Paper().points, style)
    list(write_pdf(pages, path))
    return time.process_time() - start, pages.count, path.stat().st_size


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    QGuiApplication([])
    with tempfile.TemporaryDirectory() as folder:
        for style in Style:
            seconds, pages, sizes = zip(
                *(export(style, Path(folder, "a.pdf")) for _ in range(5)), strict=True
            )
            print(
                f"{style}: {pages[0]} pages, {median(seconds):.2f} CPU s, {sizes[0] / 1e6:.2f} MB"
            )


if __name__ == "__main__":
    main()
