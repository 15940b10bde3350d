import pickle
import time
from functools import lru_cache

import pytest
from PySide6.QtCore import QSettings, QTimer
from PySide6.QtWidgets import QApplication, QMessageBox

from cardtable.art.deck import own_image
from cardtable.resources import data_folder, user_folder
from cardtable.ui.activities.blackjack.worker_tasks import analyse
from cardtable.workers.process import WorkerProcess
from tests.ui.user import User


@pytest.fixture(autouse=True)
def _cards_are_drawn_once(monkeypatch):
    """Drawing the same faces for every new window would take an eighth of these tests' time."""
    monkeypatch.setattr("cardtable.art.card_renderer.cached_image", _drawn)
    monkeypatch.setattr("cardtable.art.cards.own_image", _drawn)


@pytest.fixture(autouse=True)
def _no_question_goes_unanswered(monkeypatch):
    """A question that a test does not expect would wait for ever."""
    ask = QMessageBox.exec

    def ask_for_a_while(box):
        patience = QTimer(box, singleShot=True)
        patience.timeout.connect(box.reject)
        patience.start(20_000)
        answer = ask(box)
        assert patience.isActive(), f"Nobody answered: {box.text()}"
        return answer

    monkeypatch.setattr(QMessageBox, "exec", ask_for_a_while)


class _WorkClock:
    """A `QElapsedTimer` that stands still while this thread waits for a processor."""

    def start(self):
        self._began = time.thread_time()

    def elapsed(self):
        return 1000 * (time.thread_time() - self._began)


@pytest.fixture(autouse=True)
def _short_work_is_short_on_a_busy_machine(monkeypatch):
    """Or it would be put off to the event loop, and its progress dialog would take the focus."""
    monkeypatch.setattr("cardtable.workers.step_runner.QElapsedTimer", _WorkClock)
    monkeypatch.setattr("cardtable.ui.dialogs.progress.QElapsedTimer", _WorkClock)


@lru_cache(maxsize=1500)
def _drawn(face, size, appearance):
    return own_image(face, size, appearance)


_analysed = {}


@pytest.fixture
def real_worker():
    """For a test that needs every task to go to the worker's process."""


@pytest.fixture(autouse=True)
def _blackjack_is_analysed_once(monkeypatch, request):
    """Or each test would start a process to work out the same chart and advice again.

    An answer still comes later, through the event loop.
    """
    if "real_worker" in request.fixturenames:
        return
    run = WorkerProcess.run

    def run_once(process, task, time_limit=None):
        if getattr(task, "func", None) is not analyse:
            return run(process, task, time_limit)
        if task.args not in _analysed:
            _analysed[task.args] = pickle.dumps(run(process, task, time_limit))
        return pickle.loads(_analysed[task.args])

    monkeypatch.setattr(WorkerProcess, "run", run_once)


@pytest.fixture
def store():
    """The settings file that a launch reads."""
    return QSettings(str(user_folder() / "settings.ini"), QSettings.Format.IniFormat)


@pytest.fixture
def state_folder():
    data_folder().parent.mkdir(exist_ok=True)
    return data_folder()


@pytest.fixture
def launch(qtbot, qapp):
    """Open the window as the program does, on the test's own settings and state."""
    # A test clicks faster than any double click; tests of double clicks set this themselves.
    QApplication.setDoubleClickInterval(0)

    def launch(size=None, stays_at_the_start=False, **options):
        with pytest.MonkeyPatch.context() as patch:
            if not stays_at_the_start:  # a first launch would make it only to leave it
                patch.setattr("cardtable.ui.main_window.window.START", "deal")
            window = qapp.open_window(**options)
        qtbot.addWidget(window)
        if size:
            window.resize(*size)
        with qtbot.waitActive(window):
            window.activateWindow()
        user = User(window, qtbot)
        if window.central.showing == "start" and not stays_at_the_start:
            window.central.switch_to("deal")
        user.wait_for_the_felt()
        return user

    return launch


@pytest.fixture
def user(launch):
    return launch(size=(1100, 720))


@pytest.fixture
def questions(monkeypatch):
    """Those that have been asked. Each is answered Yes until `agrees` is set to False."""

    class Questions(list):
        agrees = True

    def answer(box):
        asked.append(box.text())
        return QMessageBox.StandardButton.Yes if asked.agrees else QMessageBox.StandardButton.No

    asked = Questions()
    monkeypatch.setattr(QMessageBox, "exec", answer)
    return asked


@pytest.fixture
def sit(user):
    """Sit down at a stacked blackjack shoe and bet 10."""

    def sit(stack, bankroll=1000, **rules):
        user.stack_the_shoe(stack, bankroll, **rules)
        for name in ("show-blackjack", "chip-5", "chip-5"):
            user.click(name)
        return user

    return sit
