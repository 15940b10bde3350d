"""Resuming, saves, and what is done about faults."""

import errno
import json
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMenu, QPushButton, QTabWidget

from cardtable.engine.blackjack import events as e
from cardtable.engine.blackjack.position import Cell, Kind
from cardtable.engine.blackjack.rules import Rules, Strategy
from cardtable.formats.vault import Vault
from cardtable.printing.output import write_pdf
from cardtable.ui.letterbox import Letterbox, hand_over
from cardtable.ui.mishaps import MishapDialog, Mishaps
from cardtable.ui.settings import Speed

FIXTURES = Path(__file__).parents[1] / "formats" / "fixtures"
NAMES = ("deal", "blackjack", "matching")


@pytest.fixture(autouse=True)
def _known_cards(monkeypatch):
    """Blackjack's first round then waits for a move."""
    for game in ("blackjack", "matching"):
        monkeypatch.setattr(f"cardtable.ui.activities.{game}.model.fresh_seed", lambda: "kept")


def play_a_little(user):
    for name in ("show-deal", "shuffle-and-deal", "reverse", "show-matching", "play-card"):
        user.click(name)
    for name in ("play-card", "show-blackjack", "chip-25", "deal-round"):
        user.click(name)
    assert user.action("stand").isEnabled()


def everything(user):
    seen = {}
    for name in NAMES:
        user.click(f"show-{name}")
        model = user.activity.model
        log = model.log_text() if model.scorer else ""
        seen[name] = user.faces(), user.widget("tally").text(), log, model.can_undo, model.can_redo
    return seen


def state_files(tmp_path, slot):
    paths = (tmp_path / "state").glob(f"{slot}.*.json")
    return sorted(paths, key=lambda path: int(path.suffixes[0][1:]))


def test_the_app_reopens_where_it_was(launch):
    user = launch(size=(800, 600))
    play_a_little(user)
    user.click("show-deal")
    user.click("undo")
    user.window.settings.retitle("<b>Club</b> 🂡")
    before = everything(user)
    user.window.close()
    again = launch()
    assert again.window.room.showing == "matching"
    assert again.window.height() == 600
    assert again.window.settings.title == "<b>Club</b> 🂡"
    assert everything(again) == before
    assert again.messages() == []


def test_the_panels_page_and_the_shown_queues_come_back(launch):
    user = launch()
    user.widget("dealing-pages", QTabWidget).setCurrentIndex(1)
    for name in ("show-matching", "show-queues"):
        user.click(name)
    faces = user.faces()
    user.window.close()
    again = launch()
    assert again.faces() == faces and "?" not in faces
    again.click("show-deal")
    assert again.widget("dealing-pages", QTabWidget).currentIndex() == 1


def test_a_result_is_stored_before_it_is_shown(user, tmp_path):
    play_a_little(user)
    user.click("stand", settle=False)
    assert user.activity.model.is_behind
    state = json.loads(state_files(tmp_path, "blackjack")[-1].read_bytes())["state"]
    [[_, _, [bet, net, chips], _]] = state["records"]["latest"]
    assert (bet, chips) == (2500, 100_000 + net)
    assert ["turn", "settled", None, 0] in state["steps"][-1]["events"]


def test_computer_players_finish_a_resumed_round(launch, qtbot):
    user = launch()
    user.click("show-blackjack")
    model = user.activity.model
    model.play(e.ChangeTable(Rules(decks=1), (Strategy.BASIC,) * 2))
    qtbot.waitUntil(model.computers_are_ready)
    model.play(e.Bet(1000))
    while model.session.view.phase is not e.Phase.PLAYING:
        model.play(e.Deal() if model.session.view.between_rounds else e.Move.DECLINE)
    user.window.close()
    again = launch()
    assert not again.action("stand").isEnabled()
    qtbot.waitUntil(again.action("stand").isEnabled)
    again.click("stand")
    assert again.activity.model.shown.between_rounds


def test_the_drills_remember_their_misses(launch):
    user = launch()
    user.click("show-blackjack")
    model = user.activity.model
    model.drill.progress.misses[Cell(Kind.SOFT, 18, 9)] = (2, 0)
    model.drill.note_misses([], Rules(), {}, {})
    user.window.close()
    assert launch().activity.model.drill.progress.misses == {(Kind.SOFT, 18, 9): (2, 0)}


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.usefixtures("questions")
def test_save_as_and_open_bring_back_the_table_and_its_history(user, tmp_path, qtbot, name):
    play_a_little(user)
    before = everything(user)
    user.click(f"show-{name}")
    user.menu("save")
    dialog = user.window.findChild(QFileDialog)
    assert dialog.selectedFiles()[0].endswith(".cardtable")
    dialog.fileSelected.emit(str(path := tmp_path / "mine.cardtable"))
    dialog.reject()
    qtbot.waitUntil(path.exists)
    user.menu("shuffle-and-deal" if name == "deal" else "new-game")
    replaced = everything(user)
    user.click("show-matching" if name == "deal" else "show-deal")
    user.window.room.files.open(path)
    user.wait_for_jobs()
    assert user.window.room.showing == name
    assert user.status == "Opened mine.cardtable. What it replaced is in File › Open Recent."
    assert user.misplaced() == []
    assert everything(user) == before != replaced
    recent = next(m for m in user.window.findChildren(QMenu) if m.title() == "Open &Recent")
    recent.aboutToShow.emit()
    mine, _, earlier = recent.actions()
    [entry] = earlier.menu().actions()
    assert mine.text() == str(path)
    assert re.fullmatch(rf"{name.title()} · \d{{4}}-\d\d-\d\d \d\d:\d\d:\d\d", entry.text())
    entry.trigger()
    user.wait_for_jobs()
    assert everything(user) == replaced
    assert user.window.settings.recent_files() == [path]


def test_names_in_a_save_show_and_print_as_typed(user, pdf_pages, tmp_path):
    user.window.room.files.open(FIXTURES / "saves" / "deal-1.cardtable")
    user.wait_for_jobs()
    plates = " ".join(repr(sprite.look) for sprite in user.felt.tableau.sprites)
    assert "<i>Ann</i>" in plates and '"Bo" 🙂' in plates
    list(write_pdf(user.window.settings.pages(user.activity.document()), tmp_path / "out.pdf"))
    page = pdf_pages(tmp_path / "out.pdf")[0]
    assert all(text in page for text in ("Lesson 3", "<i>Ann</i>", '"Bo"', "李"))


def test_a_newer_save_is_refused_and_nothing_changes(user, tmp_path):
    data = (FIXTURES / "saves" / "matching-1.cardtable").read_bytes()
    (path := tmp_path / "new.json").write_bytes(
        data := data.replace(b'"version":1', b'"version":2')
    )
    before = everything(user)
    user.window.room.files.open(path)
    user.wait_for_jobs()
    assert user.messages() == [
        "Cannot open new.json. A newer Card Table wrote it, in format 2. "
        "Update this one to open it."
    ]
    assert (everything(user), path.read_bytes()) == (before, data)


def test_the_first_format_of_the_stored_state_opens(launch, tmp_path):
    shutil.copytree(FIXTURES / "state-1", tmp_path / "state")
    shutil.move(tmp_path / "state" / "settings.ini", tmp_path / "old.ini")
    user = launch(QSettings(str(tmp_path / "old.ini"), QSettings.Format.IniFormat))
    settings, keeper = user.window.settings, user.window.staff.keeper
    assert (user.window.room.showing, settings.now.speed, settings.now.volume) == (
        "blackjack",
        Speed.FAST,
        75,
    )
    assert (settings.title, settings.recent_files()) == ("Lesson 3", [Path("lesson.pbn")])
    assert len(keeper.results("blackjack")) == 103 + user.activity.model.shown.round
    assert [result.level for result in keeper.results("matching")] == ["classic"]
    assert keeper.model("deal").desk.seed == "tuesday"
    assert keeper.model("matching").queues_face_up
    assert (settings.now.set_page, settings.last_folder()) == (True, Path())
    assert user.messages() == []


def test_damaged_state_is_set_aside_and_the_last_good_copy_loads(launch, tmp_path):
    user = launch()
    for name in ("show-blackjack", "chip-25", "chip-5"):
        user.click(name)
    user.window.close()
    newest = state_files(tmp_path, "blackjack")[-1]
    newest.write_bytes(cut := newest.read_bytes()[:200])
    again = launch()
    [message] = again.messages()
    assert "“Blackjack” could not be read, so the last good copy has been loaded" in message
    assert again.activity.model.seat.wager == 2500
    assert [path.read_bytes() for path in (tmp_path / "state" / "damaged").iterdir()] == [cut]


def test_with_no_good_copy_the_game_starts_afresh(launch, tmp_path):
    launch().window.close()
    for path in state_files(tmp_path, "deal"):
        path.write_bytes(b"\0" * 100)
    again = launch()
    [message] = again.messages()
    assert "there is no good copy" in message and len(again.faces()) == 52


def test_damaged_settings_come_back_from_their_copy(launch, tmp_path):
    user = launch()
    user.window.settings.change(speed=Speed.OFF, panel=False)
    user.window.close()
    (broken := tmp_path / "broken.ini").write_bytes(b"[General]\npan")
    again = launch(QSettings(str(broken), QSettings.Format.IniFormat))
    assert "“Settings” could not be read" in again.messages()[0]
    assert (again.window.settings.now.speed, again.window.settings.now.panel) == (Speed.OFF, False)
    assert [p.read_bytes() for p in (tmp_path / "state" / "damaged").iterdir()] == [
        b"[General]\npan"
    ]
    assert "off" in broken.read_text("utf-8")


@pytest.mark.parametrize(("code", "cause"), [(errno.ENOSPC, "full"), (errno.EROFS, "read-only")])
def test_a_disk_that_takes_nothing_gives_one_message_and_play_goes_on(launch, code, cause):
    def fail(*_):
        raise OSError(code, "")

    user = launch()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "rename", fail)
        play_a_little(user)
        [message] = user.messages()
        assert f"the disk is {cause}" in message and user.shows("trouble")
    user.click("stand")
    assert user.messages() == [] and not user.shows("trouble")
    before = everything(user)
    user.window.close()
    assert everything(launch()) == before


def test_a_folder_that_cannot_be_made_gives_one_message(launch, tmp_path):
    (tmp_path / "state").write_text("a file is in the way", "utf-8")
    user = launch()
    play_a_little(user)
    assert len(user.messages()) == 1 and user.shows("trouble")


@pytest.mark.parametrize("noticed_by", ["chip-5", "quit"])
def test_games_that_were_out_of_reach_at_launch_are_not_replaced(
    launch, tmp_path, questions, noticed_by
):
    user, folder = launch(), tmp_path / "state"
    play_a_little(user)
    before = everything(user)
    user.window.close()
    away = folder.rename(tmp_path / "away")
    folder.touch()
    meanwhile = launch()
    for name in ("show-blackjack", "chip-5"):
        meanwhile.click(name)
    [message] = meanwhile.messages()
    assert "a file where the folder should be" in message and "left as they are" in message
    folder.unlink()
    away.rename(folder)
    meanwhile.menu(noticed_by)
    if noticed_by == "quit":
        assert "would be lost" in questions[0]
    else:
        for _ in range(3):
            meanwhile.click("chip-5")
        [message] = meanwhile.messages()
        assert "Restart Card Table" in message and meanwhile.shows("trouble")
    meanwhile.window.close()
    assert everything(launch()) == before


def test_a_second_copy_says_so_and_leaves_the_first_alone(launch, tmp_path):
    first = launch()
    play_a_little(first)
    before = everything(first)
    second = launch()
    assert "already open in another window" in second.messages()[0] and second.shows("trouble")
    play_a_little(second)
    second.click("stand")
    first.window.close()
    second.window.close()
    assert everything(launch()) == before


def test_state_from_a_newer_version_is_left_alone(launch, tmp_path):
    vault = Vault(tmp_path / "state")
    vault.store("deal", b'{"format":"cardtable-save","version":2}')
    vault.close()
    user = launch()
    assert "stored by a newer Card Table" in user.messages()[0]
    for _ in range(3):
        user.click("shuffle-and-deal")
    user.window.close()
    [only] = state_files(tmp_path, "deal")
    assert b'"version":2' in only.read_bytes()


def test_an_exception_is_logged_and_shown_once_and_the_game_is_kept(user, tmp_path, qtbot):
    play_a_little(user)
    user.click("stand", settle=False)
    mishaps, room = (
        Mishaps(user.window, tmp_path / "errors.log", user.window.recover),
        user.window.room,
    )
    for _ in range(2):
        try:
            raise ValueError("<b>odd</b>")
        except ValueError as error:
            mishaps.note(error)
    [dialog] = user.window.findChildren(MishapDialog)
    dialog.findChild(QPushButton, "copy-mishap").click()
    assert QApplication.clipboard().text().endswith("ValueError: <b>odd</b>\n")
    assert (tmp_path / "errors.log").read_text("utf-8").count("Traceback") == 2
    dialog.reject()
    qtbot.waitUntil(lambda: user.window.room is not room and user.felt.isVisible())
    user.settle()
    assert user.activity.model.shown.between_rounds and user.misplaced() == []


def test_quit_asks_first_if_play_has_not_been_stored(launch, tmp_path, monkeypatch):
    (tmp_path / "state").write_text("a file is in the way", "utf-8")
    user, asked = launch(), []
    user.messages()
    monkeypatch.setattr("cardtable.ui.staff.confirm", lambda _, text: asked.append(text))
    user.menu("quit")
    assert user.window.isVisible() and "would be lost" in asked[0]
    (tmp_path / "state").unlink()
    user.menu("quit")
    assert not user.window.isVisible() and len(asked) == len(state_files(tmp_path, "deal")) == 1


@pytest.mark.parametrize("cause", ["second copy", "newer version"])
def test_quit_asks_until_play_that_is_not_kept_has_been_saved(launch, tmp_path, questions, cause):
    other = Vault(tmp_path / "state")
    if cause == "newer version":
        other.store("blackjack", b'{"format":"cardtable-save","version":2}')
        other.close()
    user, questions.agrees = launch(), False
    user.click("show-blackjack")
    user.messages()
    assert user.window.staff.may_go()
    user.click("chip-5")
    user.menu("quit")
    assert user.window.isVisible() and "would be lost" in questions[0]
    user.window.room.files.save(tmp_path / "mine.cardtable")
    assert user.window.staff.may_go()
    user.click("chip-5")
    user.window.room.files.open(tmp_path / "mine.cardtable")
    user.wait_for_jobs()
    user.menu("quit")
    assert not user.window.isVisible() and len(questions) == 1
    other.close()


def test_only_a_save_of_deals_brings_its_title(user):
    user.window.settings.retitle("Mine")
    for name, title in (("matching", "Mine"), ("deal", "Lesson 3")):
        user.window.room.files.open(FIXTURES / "saves" / f"{name}-1.cardtable")
        user.wait_for_jobs()
        assert (user.window.room.showing, user.window.settings.title) == (name, title)


def test_the_title_of_the_deals_and_that_of_a_game_are_not_the_same(user):
    settings = user.window.settings
    settings.retitle("Lesson 3")
    for name in ("show-matching", "print-preview"):
        user.click(name)
    assert user.widget("title", QLineEdit).text() == ""
    user.type("title", "Final", enter=False)
    assert settings.pages(user.activity.document()).document.title == "Final"
    assert settings.title == "Lesson 3"


def test_a_file_for_a_second_copy_goes_to_the_first(user, tmp_path, qtbot, monkeypatch):
    folder, file = tmp_path / "letters", FIXTURES / "saves" / "matching-1.cardtable"
    assert not hand_over(folder, file)
    Letterbox(user.window, folder, user.window.open)
    with ThreadPoolExecutor() as second_copy:
        taken = second_copy.submit(hand_over, folder, file)
        qtbot.waitUntil(lambda: user.window.room.showing == "matching")
    assert taken.result()
    monkeypatch.setattr("cardtable.ui.letterbox._PATIENCE", 0.05)
    assert not hand_over(folder, file)  # this window is too busy to answer
    assert list(folder.iterdir()) == []
