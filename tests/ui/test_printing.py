import re
import sys
from argparse import Namespace

import pytest
from PySide6.QtCore import QDir, Qt, QTimer
from PySide6.QtGui import QPageRanges
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLabel, QMessageBox, QPushButton

from cardtable.engine.blackjack.events import StartOver
from cardtable.printing.document import Style
from cardtable.printing.output import PageChoice
from cardtable.ui.dialogs.progress import ProgressDialog
from cardtable.ui.main_window import print_actions


def export(user, kind, path):
    user.menu(f"export-{kind}")
    [dialog] = [found for found in user.window.findChildren(QFileDialog) if found.isVisible()]
    dialog.fileSelected.emit(str(path))
    dialog.reject()


def wait_until_saved(user):
    user.qtbot.waitUntil(lambda: user.status.startswith("Saved"))


def message(user):
    user.qtbot.waitUntil(lambda: user.window.findChild(QMessageBox) is not None)
    return user.window.findChild(QMessageBox).text()


def wait_for_preview(user):
    preview = user.widget("preview")
    user.qtbot.waitUntil(lambda: not any(map(QTimer.isActive, preview.findChildren(QTimer))))


def printer_to(path):
    printer = QPrinter()
    printer.setOutputFileName(str(path))
    return printer


def test_a_pdf_has_the_hands_in_the_order_shown(user, tmp_path, pdf_pages):
    user.type("players", "2")
    user.type("cards-each", "3")
    user.type("seed", "card table")
    user.click_on(user.sprites("card")[2])
    user.click_on(user.sprites("card")[0])
    user.click_on(user.sprites("seat")[1])
    export(user, "pdf", tmp_path / "hands.pdf")
    wait_until_saved(user)
    [page] = pdf_pages(tmp_path / "hands.pdf")
    assert "Player 1 3 cards ♦3 ♠Q ♥K Player 2 3 cards Face down Page 1 of 1" in page
    assert "card table" not in page  # it would give the turned hand away


def test_a_game_prints_its_visible_hands_and_no_seed(user, tmp_path, pdf_pages):
    user.click("show-blackjack")
    assert "no cards" in user.widget("print-preview").toolTip()
    user.activity.controller.play(StartOver(), seed="card table")  # burn 5S, then 4C KD 4D TS
    for name in ("chip-5", "deal-round"):
        user.settle()
        user.click(name)
    export(user, "pdf", tmp_path / "round.pdf")
    wait_until_saved(user)
    [page] = pdf_pages(tmp_path / "round.pdf")
    assert "Dealer 10 ♦K ? You 8 · Bet 5 ♣4 ♦4" in page
    assert "card table" not in page


@pytest.mark.slow
def test_the_preview_follows_its_choices(user):
    user.type("decks", "8")
    user.type("players", "23")
    user.click("print-preview")
    page = user.widget("preview-page")
    wait_for_preview(user)
    first = page.pixmap().toImage()
    user.click("next-page")
    wait_for_preview(user)
    assert page.pixmap().toImage() != first
    user.click("previous-page")
    wait_for_preview(user)
    assert page.pixmap().toImage() == first
    user.choose("orientation", "Landscape")
    wait_for_preview(user)
    assert page.pixmap().width() > page.pixmap().height()
    smallest = user.widget("preview").minimumSizeHint()
    assert smallest.width() <= 1024
    assert smallest.height() <= 600


def test_turning_faster_than_the_count_stops_at_the_last_page(user):
    user.type("decks", "8")
    count = user.window.settings.pages(user.activity.document()).count
    user.click("print-preview")
    for _ in range(count + 3):
        user.click("next-page")
    wait_for_preview(user)
    texts = [label.text() for label in user.widget("preview").findChildren(QLabel)]
    assert f"Page {count} of {count}" in texts
    assert not user.widget("next-page").isEnabled()


def send(user, printer):
    user.window.services.print_actions.send(user.activity.document(), printer)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("ranges", "is_reversed", "copies", "is_collated", "printed"),
    [
        ("2-3", False, 1, True, "2 3"),
        ("1-3", True, 1, True, "3 2 1"),
        ("1,3", False, 2, True, "1 3 1 3"),
        ("1-2", True, 3, False, "2 2 2 1 1 1"),
        ("3-9", False, 1, True, "3 4"),
        ("", True, 1, True, "4 3 2 1"),
    ],
)
def test_the_range_order_and_copies_are_honoured(
    user, tmp_path, pdf_pages, ranges, is_reversed, copies, is_collated, printed
):
    four_sheets(user)
    user.window.settings.change(print_style=Style.TEXT)  # a pack of large pictures takes a second
    printer = printer_to(tmp_path / "job.pdf")
    printer.setPageRanges(QPageRanges.fromString(ranges))
    printer.setPageOrder(QPrinter.PageOrder(int(is_reversed)))
    printer.setCopyCount(copies)
    printer.setCollateCopies(is_collated)
    send(user, printer)
    wait_until_saved(user)
    numbers = [re.search(r"Page (\d) of 4", page)[1] for page in pdf_pages(tmp_path / "job.pdf")]
    assert " ".join(numbers) == printed


def four_sheets(user):
    user.window.settings.change(layout="sheets")


def test_a_range_beyond_the_last_page_prints_nothing_and_says_so(user, tmp_path):
    four_sheets(user)
    printer = printer_to(tmp_path / "job.pdf")
    printer.setFromTo(7, 9)
    send(user, printer)
    assert message(user) == "Nothing was printed: there is no page 7. The last is page 4."
    assert not (tmp_path / "job.pdf").exists()


def test_macos_applies_the_range_for_a_printer_but_not_for_a_file(qapp, tmp_path, monkeypatch):
    printer = printer_to(tmp_path / "job.pdf")
    printer.setFromTo(2, 3)
    monkeypatch.setattr(sys, "platform", "darwin")
    assert not PageChoice.of(printer).has(1)
    monkeypatch.setattr(printer, "outputFormat", lambda: QPrinter.OutputFormat.NativeFormat)
    assert PageChoice.of(printer).has(1)


@pytest.mark.slow
def test_open_in_preview_finds_its_file_before_the_next_event(
    user, tmp_path, pdf_pages, monkeypatch
):
    def choose_preview(dialog):
        dialog.printer().setOutputFileName(str(tmp_path / f"{dialog.printer().docName()}.pdf"))
        return True

    four_sheets(user)
    user.activity.controller.set_up(cards_each=1)  # each picture takes long to write
    user.activity.controller.retitle("Pairs 1/2")
    monkeypatch.setattr(print_actions, "_has_print_dialog", lambda _: True)
    monkeypatch.setattr(QPrintDialog, "exec", choose_preview)
    monkeypatch.setattr(QDir, "tempPath", lambda: str(tmp_path))
    monkeypatch.setattr(sys, "platform", "darwin")
    user.action("print").trigger()
    assert len(pdf_pages(tmp_path / "Pairs 1 2.pdf")) == 4


@pytest.mark.parametrize("system", ["win32", "darwin"])
def test_with_no_printer_a_pdf_is_offered(user, tmp_path, monkeypatch, questions, system):
    monkeypatch.setattr(QPrinter, "outputFormat", lambda _: QPrinter.OutputFormat.PdfFormat)
    monkeypatch.setattr(QPrintDialog, "exec", lambda _: pytest.fail("it would not open"))
    monkeypatch.setattr(print_actions, "sys", Namespace(platform=system))
    questions.agrees = False
    user.menu("print")
    assert user.window.findChild(QFileDialog) is None
    questions.agrees = True
    user.menu("print")
    assert [each.partition(".")[0] for each in questions] == ["No printer is installed"] * 2
    dialog = user.window.findChild(QFileDialog)
    dialog.fileSelected.emit(str(tmp_path / "hands.pdf"))
    dialog.reject()
    wait_until_saved(user)
    assert (tmp_path / "hands.pdf").read_bytes().startswith(b"%PDF")


def press(user, text):
    [button] = [b for b in user.widget("preview").findChildren(QPushButton) if b.text() == text]
    button.click()


@pytest.mark.slow
def test_the_preview_stays_open_after_an_export_or_a_cancel(user, tmp_path, monkeypatch):
    monkeypatch.setattr(print_actions, "_has_print_dialog", lambda _: True)
    monkeypatch.setattr(QPrintDialog, "exec", lambda _: False)
    user.click("print-preview")
    press(user, "&Print…")
    press(user, "Export P&DF…")
    dialog = user.widget("preview").findChild(QFileDialog)
    dialog.fileSelected.emit(str(tmp_path / "hands.pdf"))
    dialog.reject()
    wait_until_saved(user)
    assert user.widget("preview-remark").text() == f"Saved {tmp_path / 'hands.pdf'}"


@pytest.mark.slow
def test_this_deal_only_prints_the_one_on_the_table_and_says_which(user, tmp_path, pdf_pages):
    user.click("print-preview")
    assert not user.shows("one-deal")
    user.widget("preview").reject()
    desk = user.activity.model.desk
    user.activity.controller.change(desk.with_count(30).showing(2))
    user.click("print-preview")
    user.widget("one-deal").click()
    user.type("title", "Only this", enter=False)
    press(user, "Export P&DF…")
    dialog = user.widget("preview").findChild(QFileDialog)
    dialog.fileSelected.emit(str(tmp_path / "one.pdf"))
    dialog.reject()
    wait_until_saved(user)
    [page] = pdf_pages(tmp_path / "one.pdf")
    assert page.startswith("Only this")
    assert ("Deal 3 of 30" in page, page.count("Player 1")) == (True, 1)


@pytest.mark.parametrize("kind", ["pdf", "png"])
def test_an_unwritable_path_gives_a_message(user, tmp_path, kind):
    path = tmp_path / "gone" / f"hands.{kind}"
    export(user, kind, path)
    assert message(user) == f"Cannot write {path}: the folder does not exist."


def test_a_failed_job_gives_a_message(user, tmp_path):
    user.window.services.print_actions.send(
        user.activity.document(), printer_to(tmp_path / "gone" / "job.pdf")
    )
    assert message(user).endswith("job.pdf: the folder does not exist.")


def test_a_long_export_shows_progress_and_can_be_cancelled(user, tmp_path):
    user.type("decks", "100")
    folder = tmp_path / "pages"
    folder.mkdir()
    export(user, "png", folder / "hands.png")

    def showing():
        return [job for job in user.window.findChildren(ProgressDialog) if job.isVisible()]

    user.qtbot.waitUntil(lambda: bool(showing() and list(folder.iterdir())))
    QTest.keyClick(*showing(), Qt.Key.Key_Escape)
    assert list(folder.iterdir()) == []


def test_older_pages_are_not_replaced_unasked(user, tmp_path, monkeypatch):
    user.type("decks", "8")
    older = tmp_path / "hands_2.png"
    older.write_text("kept")
    asked = []
    monkeypatch.setattr(QMessageBox, "exec", lambda box: asked.append(box.text()))
    export(user, "png", tmp_path / "hands.png")
    user.qtbot.waitUntil(lambda: bool(asked))
    assert "hands_2.png already exists" in asked[0]
    assert ([path.name for path in tmp_path.glob("*.png")], older.read_text()) == (
        ["hands_2.png"],
        "kept",
    )
