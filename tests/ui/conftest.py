import pytest
from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QApplication

from cardtable.ui.settings import Settings
from cardtable.ui.window import Window
from tests.ui.user import User


@pytest.fixture
def store(tmp_path):
    return QSettings(str(tmp_path / "settings.ini"), QSettings.Format.IniFormat)


@pytest.fixture
def user(qtbot, store):
    # A test clicks faster than any double click; tests of double clicks set this themselves.
    QApplication.setDoubleClickInterval(0)
    window = Window(Settings(store))
    qtbot.addWidget(window)
    window.resize(1100, 720)
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    return User(window, qtbot)
