"""Nothing on the screen, on paper or in a file depends on the hands that are turned over."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QFileDialog, QLabel, QLineEdit, QPlainTextEdit, QWidget

from cardtable.engine.dealing.record import Tag
from cardtable.engine.shuffle import Chance
from cardtable.formats.conditions import read_conditions
from cardtable.formats.deals import read_deals
from cardtable.formats.headings import heading_of, plan_of
from cardtable.formats.lessons import all_lessons, lesson_plan
from cardtable.formats.presets import find_preset
from cardtable.formats.saves.save_file import at_once
from cardtable.printing.document import Paper, Style
from cardtable.printing.typeset import Pages
from cardtable.ui.activities.dealing.export_questions import set_to_export
from tests.ui.test_editing import page
from tests.ui.test_every_edit import FIXTURES
from tests.ui.test_printing import wait_until_saved

pytestmark = pytest.mark.slow

EAST_WEST = frozenset({1, 3})


def ordered():
    read = at_once(read_deals((FIXTURES / "lessons" / "ordered.pbn").read_bytes()))
    return plan_of(read.heading, read.records[0]), read.records


def with_a_stock():
    plan = find_preset("gin-rummy")
    return plan.requiring(read_conditions(["2:has=KS"], plan.seats)), (plan.record("stock", 1),)


def other_secrets(plan, records, turned):
    """Return the same hands face up, with all that is hidden drawn anew."""

    def redealt(record):
        hidden = [card for seat in turned for card in record.hands[seat]] + list(record.rest)
        cards = iter(Chance("other", "deal").shuffled(hidden))
        hands = tuple(
            tuple(next(cards) for _ in hand) if seat in turned else hand
            for seat, hand in enumerate(record.hands)
        )
        analysis = (Tag("OptimumScore", "EW 420"),)
        return replace(record, hands=hands, rest=tuple(cards), note="East has it", tags=analysis)

    if plan.has_boards:
        plan = lesson_plan(all_lessons()["overcalls"], plan)
    else:
        plan = plan.requiring(read_conditions(["2:points=15-"], plan.seats))
    return plan, tuple(map(redealt, records))


def on_the_screen(user):
    words = [user.faces(), [sprite.look for sprite in user.sprites("seat")]]
    for number in range(3):
        widgets = [w for w in page(user, number).window.findChildren(QWidget) if w.isVisible()]
        words += [each.toolTip() for each in widgets]
        words += [each.text() for each in widgets if isinstance(each, QLabel | QLineEdit)]
        words += [each.toPlainText() for each in widgets if isinstance(each, QPlainTextEdit)]
    deals = user.activity.model.deals
    return words + [deals.summary(row)[1:] for row in range(deals.rowCount())]


def on_paper(user):
    document = user.activity.document()
    laid_out = [document.laid_out(each, on) for each in document.layouts for on in (False, True)]
    return [list(Pages(each, Paper().points, Style.TEXT)) for each in laid_out]


def in_files(user, folder, kinds):
    files = {}
    for kind in kinds:
        user.activity.say()
        user.menu(f"export-{kind}")
        [chooser] = [each for each in user.window.findChildren(QFileDialog) if each.isVisible()]
        offered = chooser.selectedFiles()[0].rpartition("/")[2]
        chooser.fileSelected.emit(str(path := folder / f"out.{kind}"))
        chooser.reject()
        wait_until_saved(user)
        files[offered] = path.read_text("utf-8")
    return files


@pytest.mark.parametrize("is_from_a_file", [True, False])
@pytest.mark.parametrize(
    ("source", "turned", "kinds"),
    [
        (ordered, EAST_WEST, ["pbn", "csv", "json", "txt"]),
        (with_a_stock, frozenset({1}), ["csv", "json", "txt"]),
    ],
)
def test_no_output_changes_when_only_hidden_cards_and_their_conditions_do(
    user, questions, tmp_path, source, turned, kinds, is_from_a_file
):
    user.click("more-options")
    outputs, controller = [], user.activity.controller
    for seed, (plan, records) in {"one": source(), "two": other_secrets(*source(), turned)}.items():
        desk = user.activity.model.desk
        if is_from_a_file:
            desk = desk.reading(heading_of(plan, seed, False, ""), records, plan, "next")
        else:
            desk = desk.planned(plan.without_conditions(), seed).ordered(plan, len(records), seed)
            desk = desk.found(records)
        controller.change(replace(desk, turned=turned))
        page(user, 0).activity.say()
        user.settle()
        copied = user.copied("copy-hands")
        outputs.append(
            [on_the_screen(user), on_paper(user), copied, in_files(user, tmp_path, kinds)]
        )
    for one, other in zip(*outputs, strict=True):
        assert one == other
    for text in outputs[0][-1].values():  # and what lies face up is all there
        north = at_once(read_deals(text)).records[0].hands[0]
        assert sorted(north) == sorted(source()[1][0].hands[0])


def test_the_conditions_come_back_with_the_hands(user):
    plan, records = ordered()
    desk = user.activity.model.desk.reading(heading_of(plan, "a", False, ""), records, plan, "b")
    user.activity.controller.change(replace(desk, turned=EAST_WEST))
    assert "West" not in page(user, 1).widget("conditions-text").text()
    user.menu("face-up")
    assert "West: 12–14 pts" in user.widget("conditions-text").text()


def test_no_card_can_be_followed_into_a_hand_that_is_turned_over(user, monkeypatch):
    user.choose("preset", "Bridge")
    user.activity.controller.resize(3)
    user.settle()
    flights = []
    monkeypatch.setattr(user.felt, "play", lambda frames: flights.append(frames[-1].flight))
    user.click("next-deal")
    user.activity.controller.change(user.activity.model.desk.turned_over(1))
    user.click("next-deal")
    assert list(map(bool, flights)) == [True, True, False]


def test_the_form_of_conditions_and_lin_ask_first_and_a_save_says_what_it_holds(
    user, questions, tmp_path
):
    plan, records = ordered()
    desk = user.activity.model.desk.reading(heading_of(plan, "a", False, ""), records, plan, "b")
    user.activity.controller.change(replace(desk, turned=EAST_WEST))
    questions.agrees = False
    user.menu("conditions")
    assert set_to_export(user.window, user.activity.model, "lin") is None
    assert [question.split(" ")[1] for question in questions] == ["conditions", "cannot"]
    assert not user.shows("order-note")
    user.window.central.files.save(tmp_path / "set.cardtable")
    user.settle()
    assert user.status.startswith("Saved set.cardtable · It holds the hidden cards too.")
