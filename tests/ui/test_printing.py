import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPageRanges
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLabel, QMessageBox

from cardtable.engine.blackjack.events import StartOver
from cardtable.ui.dialogs.progress import ProgressDialog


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
    timers = user.widget("preview").findChildren(QTimer)
    user.qtbot.waitUntil(lambda: not any(timer.isActive() for timer in timers))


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
    user.activity.controller.play(StartOver(), "card table")  # burn 5S, then 4C KD 4D TS
    for name in ("chip-5", "deal-round"):
        user.settle()
        user.click(name)
    export(user, "pdf", tmp_path / "round.pdf")
    wait_until_saved(user)
    [page] = pdf_pages(tmp_path / "round.pdf")
    assert "Dealer 10 ♦K ? You 8 · Bet 5 ♣4 ♦4" in page
    assert "card table" not in page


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


def test_a_page_range_is_honoured(user, tmp_path, pdf_pages):
    user.type("decks", "20")
    printer = printer_to(tmp_path / "job.pdf")
    printer.setPageRanges(QPageRanges.fromString("2-3"))
    user.window.services.print_actions.send(user.activity.document(), printer)
    wait_until_saved(user)
    second, third = pdf_pages(tmp_path / "job.pdf")
    assert "Page 2 of" in second
    assert "Page 3 of" in third


@pytest.mark.parametrize("kind", ["pdf", "png"])
def test_an_unwritable_path_gives_a_message(user, tmp_path, kind):
    path = tmp_path / "gone" / f"hands.{kind}"
    export(user, kind, path)
    assert message(user) == f"Cannot write {path}: the folder does not exist."


def test_a_failed_job_gives_a_message(user, tmp_path):
    user.window.services.print_actions.send(
        user.activity.document(), printer_to(tmp_path / "gone" / "job.pdf")
    )
    assert message(user).startswith("Cannot print to")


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
