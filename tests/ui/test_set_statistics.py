"""The statistics of a set of deals."""

import csv
from dataclasses import replace

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog

from cardtable.engine.dealing.demand import Demand
from cardtable.engine.dealing.desk import Desk
from cardtable.engine.dealing.plan import Plan
from cardtable.engine.dealing.record import Heading
from cardtable.layout.pages import Text
from cardtable.printing.document import Paper, Style
from cardtable.printing.typeset import Pages
from tests.ui.user import handle_events

pytestmark = pytest.mark.slow


@pytest.fixture
def teacher(user):
    user.click("show-deal")
    user.menu("statistics")
    wait(user)
    return user


def wait(user):
    user.qtbot.waitUntil(user.widget("export-statistics").isEnabled)


def press(user, name):
    QTest.mouseClick(user.widget(name), Qt.MouseButton.LeftButton)
    wait(user)


def change(user, make):
    controller = user.activity.controller
    controller.change(make(controller.model.desk))
    wait(user)


def figures(user):
    model = user.widget("frequency-table").model()
    rows = [[model.index(r, c).data() for c in range(6)] for r in range(model.rowCount())]
    return {name: cells for name, *cells in rows}


def test_one_click_deals_a_hundred_and_undo_takes_them_back(teacher):
    assert not teacher.shows("games") and not teacher.shows("caveats")
    press(teacher, "deal-100")
    desk = teacher.activity.controller.model.desk
    hands = [hand for index in range(100) for hand in desk.record(index).hands]
    tens = sum(sum("JQKA".find(card.rank) + 1 for card in hand) == 10 for hand in hands)
    assert figures(teacher)["10"] == [str(tens), "37.6", f"{tens / 4:.2f}%", "9.41%", "10.6"]
    assert figures(teacher)["37"][3:] == ["6.3×10⁻¹⁰%", "158,753,389,900"]
    assert teacher.widget("means").text() == "Mean in this set: 10.000 · Mean in theory: 10.000"
    teacher.choose("counted-hands", "Player 2")
    assert teacher.widget("sample").text().startswith("Deals: 100 · Hands: 100 ·")
    teacher.menu("undo")
    wait(teacher)
    assert teacher.widget("sample").text().startswith("Deals: 1 · Hands: 1 ·")
    teacher.menu("statistics")
    assert len(teacher.window.findChildren(QDialog, "set-statistics")) == 1


def test_five_cards_show_poker_and_a_click_on_a_bar_gives_its_fraction(teacher):
    teacher.activity.controller.set_up(cards_each=5)
    wait(teacher)
    assert figures(teacher)["Royal flush"][3:] == ["0.00015%", "649,740"]
    plot = teacher.widget("frequency-plot")
    plot.repaint()
    QTest.mouseClick(plot, Qt.MouseButton.LeftButton, pos=plot.bands[6].center().toPoint())
    assert teacher.widget("ways").text() == "Full house: 3,744 of the 2,598,960 possible hands"


def test_a_new_pack_shows_theory_and_is_shuffled_before_it_is_dealt(teacher):
    change(teacher, Desk.new_pack)
    assert "theory alone" in teacher.widget("caveats").text()
    assert figures(teacher)["0"] == ["–", "–", "–", "0.36%", "274.8"]
    press(teacher, "deal-100")
    desk = teacher.activity.controller.model.desk
    assert desk.record(0).hands != desk.record(1).hands and not teacher.shows("caveats")
    press(teacher, "deal-anew")
    assert teacher.activity.controller.model.desk.record(0).hands != desk.record(0).hands


def test_a_long_count_shows_progress_and_gives_way_to_a_change(teacher):
    teacher.widget("deal-10000").click()
    teacher.qtbot.waitUntil(lambda: teacher.shows("counting"))
    assert "still being counted" in teacher.widget("export-statistics").toolTip()
    teacher.activity.controller.set_up(decks=100, players=1)
    change(teacher, lambda desk: desk.with_count(2))
    assert "up to 120 cards" in teacher.widget("caveats").text()
    assert figures(teacher) == {"4000": ["2", "–", "100.00%", "–", "–"]}
    assert not teacher.shows("counting")


def test_edited_deals_are_marked_and_kept(teacher):
    record = replace(Plan().record("file", 1), edited=True)
    change(teacher, lambda desk: desk.reading(Heading(), (record,), Plan(), "next"))
    assert "edited deals, so it is not expected" in teacher.widget("caveats").text()
    button = teacher.widget("deal-100")
    assert not button.isEnabled() and "would be lost" in button.toolTip()


def test_the_csv_has_every_table_and_no_date_or_formula(teacher, tmp_path):
    change(teacher, lambda desk: desk.named(["=1+1;=2"]).with_count(8))
    teacher.choose("counted-hands", "=1+1;=2")
    teacher.widget("set-statistics").export(tmp_path / "out.csv")
    teacher.wait_for_jobs()
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert {row["Hands"] for row in rows} == {"Seat: =1+1 =2"}
    for measure, seen in {"Points": 8, "Suit lengths": 32, "Shapes": 8, "Aces": 8}.items():
        part = [row for row in rows if row["Measure"] == measure]
        assert sum(int(row["Seen"]) for row in part) == seen
        assert sum(float(row["Exact chance"]) for row in part) == pytest.approx(1)
    [shape] = [row for row in rows if row["Value"] == "[4-4-3-2]"]
    assert float(shape["Expected"]) == pytest.approx(8 * 0.215512, abs=1e-5)


def test_the_plot_and_its_table_are_printed(teacher):
    with teacher.qtbot.waitSignal(teacher.activity.preview_requested) as asked:
        teacher.widget("print-statistics").click()
    pages = Pages(asked.args[0], Paper().points, Style.TEXT)
    texts = {mark.text for page in pages for mark in page if isinstance(mark, Text)}
    assert {"Statistics: Points", "Share in this set", "9.41%", "158,753,389,900"} <= texts


def test_a_set_to_order_is_searched_for_again_and_says_so(teacher):
    strong = (Demand(points=(15, 17)), *[Demand()] * 3)
    change(teacher, lambda desk: desk.ordered(desk.plan.requiring(strong), desk.count, "lesson"))
    teacher.wait_for_jobs()
    press(teacher, "deal-100")
    teacher.wait_for_jobs()
    wait(teacher)
    teacher.choose("counted-hands", "Player 1")
    assert sum(int(figures(teacher)[points][0]) for points in ("15", "16", "17")) == 100
    assert "dealt to order, so it is not expected" in teacher.widget("caveats").text()


def test_the_type_grows_with_the_dialog_which_can_shrink_again(teacher):
    dialog, table = teacher.widget("set-statistics"), teacher.widget("frequency-table")
    heights = []
    for size in (QSize(1900, 1000), QSize(1000, 570)):
        dialog.resize(size)
        handle_events()
        assert dialog.size() == size and not table.horizontalScrollBar().maximum()
        heights.append(table.fontMetrics().height())
    assert heights[0] > 1.5 * heights[1]


def test_a_screen_reader_finds_each_plot_as_a_table(teacher):
    table = QAccessible.queryAccessibleInterface(teacher.widget("frequency-table"))
    assert table.role() == QAccessible.Role.Table
    assert table.text(QAccessible.Text.Name) == teacher.widget("frequency-plot").accessibleName()
    read = {table.child(n).text(QAccessible.Text.Name) for n in range(table.childCount())}
    assert {cell for cells in figures(teacher).values() for cell in cells} <= read
