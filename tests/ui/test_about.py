import pytest
from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QComboBox, QLabel, QPlainTextEdit, QPushButton, QWidget

from cardtable import __version__
from cardtable.ui.dialogs import licences as notices
from cardtable.ui.dialogs.about import show_about


@pytest.fixture
def window(qtbot):
    widget = QWidget()
    qtbot.addWidget(widget)
    show_about(widget)
    return widget


def licences(window, qtbot):
    """Each notice, as someone who goes down the list reads it."""
    qtbot.mouseClick(window.findChild(QPushButton, "licences"), Qt.MouseButton.LeftButton)
    part, page = window.findChild(QComboBox, "part"), window.findChild(QPlainTextEdit, "notice")
    read = {}
    for _ in range(part.count()):
        read[part.currentText()] = page.toPlainText()
        qtbot.keyClick(part, Qt.Key.Key_Down)
    return read


def test_about_gives_the_version(window):
    assert f"Card Table {__version__}" in [label.text() for label in window.findChildren(QLabel)]


def test_a_source_run_shows_the_notices_of_the_installed_packages(window, qtbot):
    read = licences(window, qtbot)
    assert list(read) == [
        *("Qt and PySide6", "cffi", "charset-normalizer", "DDS", "endplay"),
        *("miniaudio", "NumPy", "Pillow", "Python", "segno", "websockets"),
    ]
    assert f"Qt {qVersion()}" in read["Qt and PySide6"]
    assert "Permission is hereby granted" in read["charset-normalizer"]
    assert "NumPy Developers" in read["NumPy"]
    assert "Secret Labs" in read["Pillow"]
    assert "Python Software Foundation" in read["Python"]


def test_dds_has_its_licence_on_a_system_that_lacks_the_text(monkeypatch, tmp_path):
    monkeypatch.setattr(notices, "_APACHE", tmp_path / "absent")
    notice = notices.notices()["DDS"]
    assert "Bo Haglund" in notice and "END OF TERMS AND CONDITIONS" in notice


def test_the_links_to_qt_name_the_versions_in_use(monkeypatch):
    monkeypatch.setattr(notices, "qVersion", lambda: "6.20.3")
    monkeypatch.setattr(notices, "pyside_version", "6.20.4")
    notice = notices.notices()["Qt and PySide6"]
    for link in ("/archive/qt/6.20/6.20.3/", "/PySide6-6.20.4-src/", "doc.qt.io/qt-6.20/"):
        assert link in notice


def test_the_packaged_app_shows_those_of_its_build(window, qtbot, tmp_path, monkeypatch):
    monkeypatch.setattr(notices, "FOLDER", tmp_path)
    for name in ("libffi8", "Qt and PySide6"):
        (tmp_path / f"{name}.txt").write_text(f"© <b>{name}", "utf-8")
    assert licences(window, qtbot) == {
        "Qt and PySide6": "© <b>Qt and PySide6",
        "libffi8": "© <b>libffi8",
    }


def test_a_package_that_is_not_installed_has_no_notice():
    assert notices.package_notice("no-such-package") == ""
