from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from cardtable.ui.dialogs.files import ask_where_to_save
from cardtable.ui.settings import Settings


@pytest.mark.parametrize(
    ("title", "offered"),
    [
        ("周五: 1/2?", "周五 1 2.pdf"),
        ("Pairs\x07night", "Pairs night.pdf"),
        ("...and more", "and more.pdf"),
        ("???", "Card Table.pdf"),
        ("Con", "_Con.pdf"),
        ("Aux. table", "_Aux. table.pdf"),
        ("Congress", "Congress.pdf"),
    ],
)
def test_the_name_that_is_offered_suits_every_system(qtbot, store, title, offered):
    parent = QWidget()
    qtbot.addWidget(parent)
    ask_where_to_save(parent, Settings(store), title, "pdf", pytest.fail)
    dialog = parent.findChild(QFileDialog)
    assert [Path(file).name for file in dialog.selectedFiles()] == [offered]
    dialog.reject()


def saved_as(qtbot, store, path):
    """The name that is used when `path` is typed, or None."""
    parent, paths = QWidget(), []
    qtbot.addWidget(parent)
    ask_where_to_save(parent, Settings(store), "Hands", "pdf", paths.append)
    dialog = parent.findChild(QFileDialog)
    dialog.findChild(QWidget, "fileNameEdit").setText(str(path))
    dialog.accept()
    QApplication.processEvents()
    return paths[0].name if paths else None


@pytest.mark.parametrize(
    ("typed", "used"),
    [
        ("Club night", "Club night.pdf"),
        ("Club night 25.12", "Club night 25.12.pdf"),
        ("Mr.Lee", "Mr.Lee.pdf"),
        ("Pairs etc.", "Pairs etc.pdf"),
        ("v1.2.PDF", "v1.2.PDF"),
    ],
)
def test_a_typed_name_ends_in_its_suffix(qtbot, store, tmp_path, typed, used):
    assert saved_as(qtbot, store, tmp_path / typed) == used


def test_a_file_of_the_completed_name_is_replaced_only_if_agreed(qtbot, store, tmp_path, questions):
    (tmp_path / "25.12.pdf").touch()
    assert saved_as(qtbot, store, tmp_path / "25.12") == "25.12.pdf"
    questions.agrees = False
    assert saved_as(qtbot, store, tmp_path / "25.12") is None
    assert questions == ["25.12.pdf already exists. Replace it?"] * 2


def test_the_last_folder_is_offered_in_the_next_run_while_it_exists(launch, tmp_path):
    def offered():
        user = launch()
        user.menu("open")
        dialog = user.window.findChild(QFileDialog)
        place = Path(dialog.directory().path())
        dialog.reject()
        user.window.close()
        return place

    (folder := tmp_path / "俱乐部, 2").mkdir()
    user = launch()
    user.menu("save")
    dialog = user.window.findChild(QFileDialog)
    dialog.fileSelected.emit(str(path := folder / "mine.cardtable"))
    dialog.reject()
    user.qtbot.waitUntil(path.exists)
    user.window.close()
    assert offered() == folder
    path.unlink()
    folder.rmdir()
    assert offered().is_dir()
