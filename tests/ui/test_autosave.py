"""Resuming, saves, and what is done about faults."""

import errno
import json
import re
import shutil
import subprocess
import sys
import traceback
from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMenu, QPushButton, QTabWidget

from cardtable.engine.blackjack import events as e
from cardtable.engine.blackjack.position import Cell, Kind
from cardtable.engine.blackjack.rules import Rules, Strategy
from cardtable.printing.output import write_pdf
from cardtable.resources import data_folder, user_folder
from cardtable.storage.state_store import StateStore
from cardtable.ui.activities.blackjack.controller import Options
from cardtable.ui.app.error_dialog import ErrorDialog, ErrorReporter
from cardtable.ui.app.single_instance import send_to_running_window
from cardtable.ui.settings import Speed
from tests.ui.user import handle_events

FIXTURES = Path(__file__).parents[1] / "formats" / "fixtures"
HOME_OF_0_1_0 = Path(__file__).parent / "fixtures" / "home-0.1.0"
pytestmark = [pytest.mark.usefixtures("state_folder"), pytest.mark.slow]
# The program, but one that waits for the first copy however busy the machine is.
PATIENT_COPY = """
import sys
from cardtable.__main__ import main
from cardtable.ui.app import single_instance
single_instance._WAIT = 120_000
sys.exit(main())
"""
NAMES = ("deal", "blackjack", "matching")


@pytest.fixture(autouse=True)
def _known_cards(monkeypatch):
    """Blackjack's first round then waits for a move."""
    monkeypatch.setattr("cardtable.controllers.game.fresh_seed", lambda: "kept")


def play_a_little(user):
    for name in ("show-deal", "shuffle-and-deal", "reverse", "classic-game", "play-card"):
        user.click(name)
    for name in ("play-card", "show-blackjack", "chip-25", "deal-round"):
        user.click(name)
    assert user.action("stand").isEnabled()


def everything(user):
    seen = {}
    for name in NAMES:
        user.click(f"show-{name}")
        controller = user.activity.controller
        log = controller.presenter.log.text() if controller.scorer else ""
        history = controller.can_undo, controller.can_redo
        seen[name] = user.faces(), user.widget("tally").text(), log, *history
    return seen


def state_files(slot):
    paths = (data_folder()).glob(f"{slot}.*.json")
    return sorted(paths, key=lambda path: int(path.suffixes[0][1:]))


def dealing(user):
    return user.window.services.autosave.controller("deal")


def title(user):
    return dealing(user).model.desk.title


def test_the_app_reopens_where_it_was(launch):
    user = launch(size=(800, 600))
    play_a_little(user)
    user.click("show-deal")
    user.click("undo")
    dealing(user).retitle("<b>Club</b> 🂡")
    before = everything(user)
    user.window.close()
    again = launch()
    assert again.window.central.showing == "matching"
    assert again.window.height() == 600
    assert title(again) == "<b>Club</b> 🂡"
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
    assert user.activity.presenter.is_behind
    state = json.loads(state_files("blackjack")[-1].read_bytes())["state"]
    [[_, _, [bet, net, chips], _]] = state["records"]["latest"]
    assert (bet, chips) == (2500, 100_000 + net)
    assert ["turn", "settled", None, 0] in state["steps"][-1]["events"]


@pytest.mark.usefixtures("real_worker")
def test_computer_players_finish_a_resumed_round(launch, qtbot):
    user = launch()
    user.click("show-blackjack")
    controller = user.activity.controller
    controller.play(e.ChangeTable(Rules(decks=1), (Strategy.BASIC,) * 2))
    qtbot.waitUntil(lambda: not controller.computers_disabled_reason())
    controller.play(e.Bet(1000))
    while controller._session.view.phase is not e.Phase.PLAYING:
        controller.play(e.Deal() if controller._session.view.between_rounds else e.Move.DECLINE)
    user.window.close()
    again = launch()
    assert not again.action("stand").isEnabled()
    qtbot.waitUntil(again.action("stand").isEnabled)
    again.click("stand")
    assert again.activity.presenter.shown.between_rounds


def test_the_drills_remember_their_misses(launch):
    user = launch()
    user.click("show-blackjack")
    controller = user.activity.controller
    controller.drill.progress.misses[Cell(Kind.SOFT, 18, 9)] = (2, 0)
    controller.drill.note_misses([], Rules(), {}, {})
    user.window.close()
    assert launch().activity.controller.drill.progress.misses == {(Kind.SOFT, 18, 9): (2, 0)}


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
    for step in ("shuffle-and-deal", "reverse") if name == "deal" else ("new-game",):
        user.menu(step)
    replaced = everything(user)
    user.click("show-matching" if name == "deal" else "show-deal")
    user.window.central.files.open(path)
    user.wait_for_jobs()
    assert user.window.central.showing == name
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
    user.window.central.files.open(FIXTURES / "saves" / "deal-1.cardtable")
    user.wait_for_jobs()
    plates = " ".join(repr(sprite.look) for sprite in user.felt.tableau.sprites)
    assert "<i>Ann</i>" in plates and '"Bo" 🙂' in plates
    list(write_pdf(user.window.settings.pages(user.activity.document()), tmp_path / "out.pdf"))
    page = pdf_pages(tmp_path / "out.pdf")[0]
    assert all(text in page for text in ("Lesson 3", "<i>Ann</i>", '"Bo"', "李"))


def test_a_newer_save_is_refused_and_nothing_changes(user, tmp_path):
    data = (FIXTURES / "saves" / "matching-1.cardtable").read_bytes()
    (path := tmp_path / "new.json").write_bytes(
        data := data.replace(b'"version":1', b'"version":99')
    )
    before = everything(user)
    user.window.central.files.open(path)
    user.wait_for_jobs()
    assert user.messages() == [
        "Cannot open new.json. A newer Card Table wrote it, in format 99. "
        "Update this one to open it."
    ]
    assert (everything(user), path.read_bytes()) == (before, data)


def test_the_first_format_of_the_stored_state_opens(launch, tmp_path):
    shutil.copytree(FIXTURES / "state-1", data_folder())
    user_folder().mkdir(parents=True)
    shutil.move(data_folder() / "settings.ini", user_folder())
    user = launch()
    settings, autosave = user.window.settings, user.window.services.autosave
    assert (user.window.central.showing, settings.now.speed, settings.now.volume) == (
        "blackjack",
        Speed.FAST,
        75,
    )
    assert (title(user), settings.recent_files()) == ("Lesson 3", [Path("lesson.pbn")])
    assert len(autosave.results("blackjack")) == 103 + user.activity.presenter.shown.round
    assert [result.level for result in autosave.results("matching")] == ["classic"]
    assert autosave.controller("deal").model.desk.seed == "tuesday"
    assert autosave.controller("matching").faces
    assert (settings.now.set_page, settings.last_folder()) == (True, Path())
    assert user.messages() == []


def test_the_second_format_of_the_stored_state_opens(launch):
    shutil.copytree(FIXTURES / "state-2", data_folder())
    user = launch()
    user.click("show-blackjack")
    controller = user.activity.controller
    course, [indices] = controller.course, controller.analysis.known_indices.values()
    assert (course.score("decks").accuracy, course.score("decks").seconds_each) == (0.5, 2)
    assert (course.best_countdown, course.ramp.units[-1], course.ramp.unit) == (31_400, 6, 1000)
    assert (indices.insurance, indices.plays[0].cell) == (1, (Kind.HARD, 16, 10))
    assert (user.status, user.shows("stop-test")) == ("Hand 3 of 3: 9 against ♥3", True)


def test_damaged_state_is_set_aside_and_the_last_good_copy_loads(launch, tmp_path):
    user = launch()
    for name in ("show-blackjack", "chip-25", "chip-5"):
        user.click(name)
    user.window.close()
    newest = state_files("blackjack")[-1]
    newest.write_bytes(cut := newest.read_bytes()[:200])
    again = launch()
    [message] = again.messages()
    assert "“Blackjack” could not be read, so the last good copy has been loaded" in message
    assert again.activity.presenter.seat.wager == 2500
    assert [path.read_bytes() for path in (data_folder() / "damaged").iterdir()] == [cut]


def test_with_no_good_copy_the_game_starts_afresh(launch, tmp_path):
    launch().window.close()
    for path in state_files("deal"):
        path.write_bytes(b"\0" * 100)
    again = launch()
    [message] = again.messages()
    assert "there is no good copy" in message and len(again.faces()) == 52


@pytest.fixture
def home_of_0_1_0(tmp_path):
    """Written by that release, with what it showed in each activity."""
    shutil.copytree(HOME_OF_0_1_0, tmp_path, dirs_exist_ok=True)
    return json.loads((tmp_path / "shown.json").read_bytes())


def test_all_that_release_0_1_0_stored_resumes(launch, home_of_0_1_0):
    user = launch()
    settings, autosave = user.window.settings, user.window.services.autosave
    assert (user.window.central.showing, user.window.height()) == ("blackjack", 700)
    for name, shown in home_of_0_1_0.items():
        user.click(f"show-{name}")
        controller = user.activity.controller
        results = autosave.results(name) if controller.scorer else []
        shown["status"] = shown["status"].replace("You to play", "Your turn")
        shown["status"] = shown["status"].replace(
            "to reorder a hand, or click",
            "along its hand, or onto another hand’s to swap them. Click",
        )
        assert shown == {
            "faces": " ".join(user.faces()),
            "tally": user.widget("tally").text(),
            "status": user.status,
            "log": controller.presenter.log.text() if controller.scorer else "",
            "can_undo": controller.can_undo,
            "can_redo": controller.can_redo,
            "results": json.loads(json.dumps(results[-3:])),
            "result_count": len(results),
        }
    assert controller.drill.progress.misses == {(Kind.SOFT, 18, 9): (2, 0)}
    now = settings.now
    coach = settings.of(Options).coach
    assert (now.speed, now.volume, coach, now.felt) == ("fast", 75, "warn", "blue")
    assert (title(user), settings.recent_files()) == ("Tuesday 课", [Path("mine.cardtable")])
    user.click("show-deal")
    assert user.widget("preset").findText("Club euchre") > 0
    [backup] = (data_folder() / "replaced").iterdir()
    user.window.central.files.open(backup)
    user.wait_for_jobs()
    assert (len(user.faces()), user.messages(), state_files("settings")) == (24, [], [])


@pytest.mark.parametrize(("left", "speed"), [(b"[General]\npan", "fast"), (None, "normal")])
def test_the_copy_that_0_1_0_kept_mends_damaged_settings_once(launch, home_of_0_1_0, left, speed):
    path = user_folder() / "settings.ini"
    path.write_bytes(left) if left else path.unlink()
    user = launch()
    assert user.window.settings.now.speed == speed
    user.window.settings.change(volume=25)
    assert state_files("settings") == []


def test_a_fault_while_resuming_is_raised_and_leaves_the_files_alone(launch, qtbot):
    user = launch()
    play_a_little(user)
    before = everything(user)
    user.window.close()
    files = {path: path.read_bytes() for path in state_files("matching")}
    with pytest.MonkeyPatch.context() as patch, qtbot.captureExceptions() as raised:
        patch.setattr("cardtable.controllers.game.read_steps", lambda *_: {}["oops"])
        faulty = launch()
        qtbot.waitUntil(lambda: len(raised) == 1)
    assert "<lambda>" in "".join(traceback.format_exception(raised[0][1]))
    faulty.click("quick-game")
    assert "A fault in Card Table" in faulty.widget("trouble").toolTip()
    faulty.window.close()
    assert {path: path.read_bytes() for path in state_files("matching")} == files
    assert not (data_folder() / "damaged").exists()
    assert everything(launch()) == before


@pytest.mark.parametrize(("code", "cause"), [(errno.ENOSPC, "full"), (errno.EROFS, "read-only")])
def test_a_disk_that_takes_nothing_gives_one_message_and_play_goes_on(launch, code, cause):
    def fail(*_):
        raise OSError(code, "")

    user = launch()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "rename", fail)
        play_a_little(user)
        assert f"the disk is {cause}" in user.widget("notice").text() and user.shows("trouble")
    user.click("stand")
    assert (user.messages(), user.shows("notice"), user.shows("trouble")) == ([], False, False)
    before = everything(user)
    user.window.close()
    assert everything(launch()) == before


def test_a_folder_that_cannot_be_made_gives_one_message(launch, tmp_path):
    (data_folder()).write_text("a file is in the way", "utf-8")
    user = launch()
    play_a_little(user)
    assert len(user.messages()) == 1 and user.shows("trouble")


@pytest.mark.parametrize("noticed_by", ["chip-5", "quit"])
def test_games_that_were_out_of_reach_at_launch_are_not_replaced(
    launch, tmp_path, questions, noticed_by
):
    user, folder = launch(), data_folder()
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
        message = meanwhile.widget("notice").text()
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
    state_store = StateStore(data_folder())
    state_store.store("deal", b'{"format":"cardtable-save","version":99}')
    state_store.close()
    user = launch()
    assert "stored by a newer Card Table" in user.messages()[0]
    for _ in range(3):
        user.click("shuffle-and-deal")
    user.window.close()
    [only] = state_files("deal")
    assert b'"version":99' in only.read_bytes()


def test_an_exception_is_logged_and_shown_once_and_the_game_is_kept(user, tmp_path, qtbot):
    play_a_little(user)
    user.click("stand", settle=False)
    errors, central = ErrorReporter(tmp_path / "errors.log"), user.window.central
    errors.window = user.window
    for _ in range(2):
        try:
            raise ValueError("<b>odd</b>")
        except ValueError as error:
            errors.report(error)
    [dialog] = user.window.findChildren(ErrorDialog)
    dialog.findChild(QPushButton, "copy-error").click()
    assert QApplication.clipboard().text().endswith("ValueError: <b>odd</b>\n")
    assert (tmp_path / "errors.log").read_text("utf-8").count("Traceback") == 2
    dialog.reject()
    qtbot.waitUntil(lambda: user.window.central is not central and user.felt.isVisible())
    user.settle()
    assert user.activity.presenter.shown.between_rounds and user.misplaced() == []


def test_quit_asks_first_if_play_has_not_been_stored(launch, tmp_path, monkeypatch):
    (data_folder()).write_text("a file is in the way", "utf-8")
    user, asked = launch(), []
    user.messages()
    monkeypatch.setattr(
        "cardtable.ui.main_window.services.confirm", lambda _, text: asked.append(text)
    )
    user.menu("quit")
    assert user.window.isVisible() and "would be lost" in asked[0]
    (data_folder()).unlink()
    user.menu("quit")
    assert not user.window.isVisible() and len(asked) == len(state_files("deal")) == 1


@pytest.mark.parametrize("cause", ["second copy", "newer version"])
def test_quit_asks_until_play_that_is_not_kept_has_been_saved(launch, tmp_path, questions, cause):
    other = StateStore(data_folder())
    if cause == "newer version":
        other.store("blackjack", b'{"format":"cardtable-save","version":99}')
        other.close()
    user, questions.agrees = launch(), False
    user.click("show-blackjack")
    user.messages()
    assert user.window.services.confirm_quit()
    user.click("chip-5")
    user.menu("quit")
    assert user.window.isVisible() and "would be lost" in questions[0]
    user.window.central.files.save(tmp_path / "mine.cardtable")
    assert user.window.services.confirm_quit()
    user.click("chip-5")
    user.window.central.files.open(tmp_path / "mine.cardtable")
    user.wait_for_jobs()
    user.menu("quit")
    assert not user.window.isVisible() and len(questions) == 1
    other.close()


def test_only_a_save_of_deals_brings_its_title(user):
    dealing(user).retitle("Mine")
    for name, wanted in (("matching", "Mine"), ("deal", "Lesson 3")):
        user.window.central.files.open(FIXTURES / "saves" / f"{name}-1.cardtable")
        user.wait_for_jobs()
        assert (user.window.central.showing, title(user)) == (name, wanted)


def test_the_title_of_the_deals_and_that_of_a_game_are_not_the_same(user):
    dealing(user).retitle("Lesson 3")
    for name in ("classic-game", "print-preview"):
        user.click(name)
    assert user.widget("title", QLineEdit).text() == ""
    user.type("title", "Final", enter=False)
    user.widget("preview").reject()
    user.click("print-preview")
    assert (user.widget("title", QLineEdit).text(), title(user)) == ("Final", "Lesson 3")


def test_a_file_for_a_second_copy_goes_to_the_first(user, tmp_path, qtbot):
    file = shutil.copy(
        FIXTURES / "saves" / "matching-1.cardtable", tmp_path / "我的 game.cardtable"
    )
    command = [sys.executable, "-c", PATIENT_COPY, file]
    with subprocess.Popen(command, cwd=Path(__file__).parents[2]) as second_copy:
        try:
            qtbot.waitUntil(lambda: user.status.startswith("Opened 我的 game"))
            assert (second_copy.wait(60), user.window.central.showing) == (0, "matching")
        finally:
            second_copy.kill()


def test_a_window_that_is_too_busy_or_gone_takes_no_file(user, monkeypatch):
    monkeypatch.setattr("cardtable.ui.app.single_instance._WAIT", 50)
    file = FIXTURES / "saves" / "matching-1.cardtable"
    assert not send_to_running_window(data_folder(), file)  # its event loop is not turning
    handle_events()
    assert user.window.central.showing == "deal"
    user.window.close()
    assert not send_to_running_window(data_folder(), file)
