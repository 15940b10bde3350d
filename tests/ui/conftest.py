import pytest
from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QApplication, QMessageBox

from cardtable.engine.blackjack.rules import Rules
from cardtable.engine.blackjack.state import stacked
from cardtable.formats.typed_cards import read_cards
from cardtable.formats.vault import Vault
from cardtable.ui.activities.blackjack.activity import Blackjack
from cardtable.ui.activities.blackjack.model import BlackjackModel
from cardtable.ui.settings import Settings
from cardtable.ui.window import Window
from tests.ui.user import User


@pytest.fixture
def store(tmp_path):
    return QSettings(str(tmp_path / "settings.ini"), QSettings.Format.IniFormat)


@pytest.fixture
def launch(qtbot, store, tmp_path):
    """Open a window on the test's own settings and state."""
    # A test clicks faster than any double click; tests of double clicks set this themselves.
    QApplication.setDoubleClickInterval(0)

    def launch(settings=store, size=None):
        vault = Vault(tmp_path / "state")
        window = Window(Settings(settings, vault), vault)
        qtbot.addWidget(window)
        if size:
            window.resize(*size)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return User(window, qtbot)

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
def sit(user, monkeypatch):
    """Sit down at a stacked blackjack shoe and bet 10."""

    def sit(stack, bankroll=1000, **rules):
        start = stacked(Rules(**rules), read_cards(stack), bankroll * 100)
        monkeypatch.setattr(Blackjack, "new_model", lambda: BlackjackModel(start))
        for name in ("show-blackjack", "chip-5", "chip-5"):
            user.click(name)
        return user

    return sit
