from pathlib import Path

import pytest
from PySide6.QtWidgets import QFileDialog, QWidget

from cardtable.ui.file_dialogs import ask_where_to_save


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
def test_the_name_that_is_offered_suits_every_system(qtbot, title, offered):
    parent = QWidget()
    qtbot.addWidget(parent)
    ask_where_to_save(parent, title, "pdf", pytest.fail)
    dialog = parent.findChild(QFileDialog)
    assert [Path(file).name for file in dialog.selectedFiles()] == [offered]
    dialog.reject()
