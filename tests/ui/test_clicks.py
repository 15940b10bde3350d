import time
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPointF

from cardtable.ui.table.mouse import ClickGuard


@pytest.mark.parametrize(
    ("seconds", "admitted"),
    [([0, 0.15, 0.3, 1], "ynny"), ([0, 0.5, 1], "yyy"), ([0, 0.33, 0.66, 0.99, 1.32], "ynyny")],
)
def test_which_clicks_count(qapp, monkeypatch, seconds, admitted):
    qapp.setDoubleClickInterval(400)
    guard, event, answers = ClickGuard(), SimpleNamespace(globalPosition=QPointF), ""
    for second in seconds:
        with monkeypatch.context() as patch:
            patch.setattr(time, "monotonic", lambda second=second: 100 + second)
            answers += "y" if guard.admits(event) else "n"
    assert answers == admitted
