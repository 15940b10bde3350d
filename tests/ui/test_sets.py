import json

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QMessageBox, QTabWidget

from cardtable.formats.conditions import read_conditions
from tests.cli.test_sets import PBN
from tests.ui.test_coach import dialog, press, wait_for
from tests.ui.test_editing import seal
from tests.ui.test_printing import export, message, wait_until_saved

pytestmark = pytest.mark.slow


@pytest.fixture
def bridge(user):
    user.type("seed", "card table", enter=False)
    user.choose("preset", "Bridge")
    user.widget("dealing-pages", QTabWidget).setCurrentIndex(1)
    return user


@pytest.fixture
def answer(monkeypatch):
    """Answers each question with `answer.yes`, and keeps the questions in the list."""

    class Questions(list):
        yes = True

    asked = Questions()

    def reply(box):
        asked.append(box.text())
        return QMessageBox.StandardButton.Yes if asked.yes else QMessageBox.StandardButton.No

    monkeypatch.setattr(QMessageBox, "exec", reply)
    return asked


def board(user):
    return [sprite.look.text for sprite in user.sprites("board")]


def opened(user, path):
    user.window.central.files.open(path)
    wait_for(user, lambda: user.status.startswith("Deals read"))
    user.settle()


def test_a_preset_brings_its_pack_order_and_name_for_the_rest(user):
    user.choose("preset", "Dou Dizhu")
    assert [sprite.look.detail for sprite in user.sprites("seat")] == ["17 cards"] * 3
    assert (user.look("rest").text, user.widget("sort").currentText()) == ("Kitty", "By Rank")
    user.choose("preset", "Colours and Numbers")
    assert "\nYellow: " in user.widget("hands-text").toPlainText()
    user.click("players-more")
    assert (user.widget("preset").currentText(), user.misplaced()) == ("Your Own Setup", [])


def test_an_edited_pack_can_be_saved_as_a_preset(user, command):
    user.click("edit-pack")
    for name in ("rank-2", "rank-3", "card-QS", "pack-jokers-more"):
        user.click(name)
    assert user.widget("pack-size").text() == "44 cards"
    dialog(user).accept()
    user.settle()
    assert len(user.faces()) == 44
    assert ("RJ" in user.faces(), "QS" in user.faces(), "2H" in user.faces()) == (
        True,
        False,
        False,
    )
    user.menu("save-preset")
    user.widget("preset-name").setText("老 Maid/1")
    dialog(user).accept()
    assert user.widget("preset").currentText() == "老 Maid/1"
    [deal] = json.loads(command("deal", "--preset", "老 maid/1", "--format", "json")[1])["deals"]
    assert sorted(card for hand in deal["hands"] for card in hand["cards"]) == sorted(user.faces())


def test_paging_through_a_set(bridge, command):
    bridge.type("count", "16")
    deals = bridge.widget("set-list")
    assert deals.model().rowCount() == 16
    bridge.click("next-deal")
    assert board(bridge) == ["Board 2", "Dealer East", "N–S vul."]
    QTest.mouseClick(
        deals.viewport(),
        Qt.MouseButton.LeftButton,
        pos=deals.visualRect(deals.model().index(3)).center(),
    )
    bridge.settle()
    assert (board(bridge), bridge.widget("tally").text()) == (
        ["Board 4", "Dealer West", "Both vul."],
        "Deal 4 of 16",
    )
    expected = json.loads(
        command(
            "deal", "--preset", "bridge", "--seed", "card table", "--count", 4, "--format", "json"
        )[1]
    )
    assert bridge.faces() == [
        card for hand in expected["deals"][3]["hands"] for card in hand["cards"]
    ]
    # North of board 1 holds every fourth card: KH 3D KD 4S 3H 6D 3C KS QH 7C 6C 7S JS.
    assert deals.model().summary(0).hands[0][:3] == ("N", "12", "4333")
    bridge.click_on(bridge.sprites("seat")[0])
    assert deals.model().summary(0).hands[0][:3] == ("N", "", "?")


@pytest.mark.parametrize("kind", ["pbn", "lin", "csv", "json"])
def test_anyone_can_check_a_sealed_set_once_the_seed_is_revealed(bridge, tmp_path, kind):
    seed = seal(bridge, 6)
    export(bridge, kind, path := tmp_path / f"set.{kind}")
    wait_until_saved(bridge)
    assert seed not in path.read_text("utf-8")
    bridge.menu("three_of_five")
    opened(bridge, path)
    bridge.menu("check-seal")
    for typed, finding in (
        (seed[::-1], "✗ This seed"),
        (seed, "✓ The seed has that fingerprint, and gives every"),
    ):
        bridge.widget("set-seed").setText(typed)
        press(bridge, "check-set")
        wait_for(
            bridge, lambda finding=finding: bridge.widget("finding").text().startswith(finding)
        )


def test_the_check_names_a_deal_that_was_tampered_with(user, command, tmp_path):
    seed, path = "ab" * 32, tmp_path / "set.json"
    command("deal", "--count", 3, "--sealed", "--seed", seed, "--require", "1:balanced", "-o", path)
    data = json.loads(path.read_text())
    one, other = (hand["cards"] for hand in data["deals"][1]["hands"][:2])
    one[0], other[0] = other[0], one[0]
    path.write_text(json.dumps(data))
    opened(user, path)
    user.menu("check-seal")
    user.widget("set-seed").setText(seed)
    press(user, "check-set")
    wait_for(user, lambda: user.widget("finding").text().endswith("the cards of board 2."))


def test_enter_checks_the_seal_and_leaves_the_dialog_open(bridge):
    bridge.menu("check-seal")
    bridge.type("set-seed", "any")
    assert bridge.widget("finding").text()


def test_a_chosen_seed_breaks_the_seal(bridge):
    seal(bridge, 1)
    bridge.widget("dealing-pages", QTabWidget).setCurrentIndex(0)
    bridge.type("seed", "guessable")
    assert bridge.activity.document().footnote == "Seed: guessable"


def test_pasted_and_dropped_deals_open_from_any_activity(user, tmp_path):
    user.click("show-matching")
    QApplication.clipboard().setText(PBN)
    user.menu("paste")
    user.wait_for_jobs()
    assert (board(user), user.faces()[0], user.misplaced()) == (["Board 7"], "AS", [])
    path = tmp_path / "dropped"
    path.write_text(PBN.replace('"7"', '"9"').replace("...AKQJT98765432", "-"), "utf-16")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    how = (
        Qt.DropAction.CopyAction,
        data,
        Qt.MouseButton.LeftButton,
        Qt.KeyboardModifier.NoModifier,
    )
    QApplication.sendEvent(user.window, QDragEnterEvent(QPointF(99, 199), *how))
    QApplication.sendEvent(user.window, QDropEvent(QPointF(99, 199), *how))
    wait_for(user, lambda: board(user) == ["Board 9"])
    assert user.look("seat", 3).detail == "not known"
    assert user.window.settings.recent_files() == [path]


def test_the_good_boards_are_offered_and_the_file_is_not_overwritten_unasked(
    user, tmp_path, answer
):
    path = tmp_path / "club.pbn"
    path.write_text(original := PBN + "\n" + PBN.replace('"7"', '"8"').replace(" .AKQ", " A.KQ"))
    opened(user, path)
    assert "Board 8, line 5: AS is there twice" in answer[0]
    assert board(user) == ["Board 7"]
    answer.yes = False
    export(user, "pbn", path)
    wait_for(user, lambda: len(answer) == 2)
    assert ("holds more" in answer[1], path.read_text()) == (True, original)


def test_what_cannot_be_opened_or_exported_says_why(user, tmp_path):
    user.window.central.files.open(tmp_path / "gone.pbn")
    assert "no such file" in message(user)
    user.window.findChild(QMessageBox).setParent(None)
    user.click("players-more")
    user.menu("export-pbn")
    assert message(user).startswith("PBN cannot hold board 1. The number of its hands is 5.")


def test_names_reach_the_file_and_come_back(user, tmp_path):
    model = user.activity.model
    user.activity.controller.change(model.desk.named(["=1+1", "王小明"]))
    export(user, "csv", tmp_path / "hands.csv")
    wait_until_saved(user)
    user.click("undo")
    opened(user, tmp_path / "hands.csv")
    assert [sprite.look.text for sprite in user.sprites("seat")] == [
        "=1+1",
        "王小明",
        "Player 3",
        "Player 4",
    ]


def test_the_previews_layout_and_title_reach_the_pdf(bridge, tmp_path, pdf_pages):
    bridge.type("count", "24")
    bridge.click("print-preview")
    bridge.choose("layout", "Hand Records, 18 to a Page")
    bridge.type("title", "Tuesday", enter=False)
    bridge.window.settings.change(print_makeable=False)
    bridge.widget("preview", QDialog).reject()
    export(bridge, "pdf", tmp_path / "a.pdf")
    wait_until_saved(bridge)
    first, second = pdf_pages(tmp_path / "a.pdf")
    assert (first[:7], "Board 19" in second) == ("Tuesday", True)


def test_a_sealed_seed_is_not_dealt_again_after_a_file_is_opened(bridge):
    secret = seal(bridge, 1)
    QApplication.clipboard().setText(PBN)
    bridge.menu("paste")
    bridge.wait_for_jobs()
    bridge.menu("players-3")
    assert secret not in bridge.activity.document().footnote


def test_a_recipe_with_conditions_cannot_pass_as_a_random_set(user, command, tmp_path):
    path = tmp_path / "set.json"
    command("deal", "--preset", "bridge", "--sealed", "--require", "N:points=25-", "-o", path)
    path.write_text(json.dumps(json.loads(path.read_text()) | {"to_order": False}))
    opened(user, path)
    assert (
        user.activity.document().subtitle
        == "Dealt to order: not for tournament play · North: 25+ pts"
    )


def test_a_sealed_csv_is_checked_against_the_setup_chosen_before_it(bridge, command, tmp_path):
    seed, path = "ab" * 32, tmp_path / "set.csv"
    command(
        "deal", "--preset", "bridge", "--method", "block", "--sealed", "--seed", seed, "-o", path
    )
    bridge.menu("method-block")
    opened(bridge, path)
    bridge.menu("check-seal")
    bridge.widget("set-seed").setText(seed)
    press(bridge, "check-set")
    wait_for(bridge, lambda: bridge.widget("finding").text().startswith("✓"))


def test_turned_hands_can_be_left_out_of_a_file_with_the_seed(bridge, tmp_path, answer):
    bridge.click_on(bridge.sprites("seat")[1])
    export(bridge, "json", tmp_path / "problem.json")
    wait_until_saved(bridge)
    data = json.loads((tmp_path / "problem.json").read_text())
    assert (data["seed"], [hand["cards"] is None for hand in data["deals"][0]["hands"]]) == (
        None,
        [False, True, False, False],
    )


def test_one_seat_can_deal_every_board_of_a_lesson(bridge, launch):
    model = bridge.activity.model
    bridge.activity.controller.change(
        model.desk.ordered(
            model.desk.plan.requiring(read_conditions(["N:points=15-17"], "NESW")), 4, "x"
        )
    )
    bridge.wait_for_jobs()
    before = model.desk.written
    bridge.choose("dealer", "North Always Deals")
    bridge.window.close()
    boards = list(launch().activity.model.shown_set().records())
    assert [(b.dealer, b.vulnerable) for b in boards] == [
        ("N", v) for v in ("None", "NS", "EW", "All")
    ]
    assert [set(b.hands[0]) for b in boards] == [set(b.hands[0]) for b in before]
