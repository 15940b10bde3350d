"""A second launch finds the first window, wherever its socket had to go."""

import subprocess
import sys
from pathlib import Path

import pytest

from cardtable.ui.app.single_instance import FileServer
from tests.ui.test_autosave import FIXTURES, PATIENT_COPY

pytestmark = [pytest.mark.linux, pytest.mark.slow]


@pytest.mark.parametrize("exists", [True, False])
def test_the_file_arrives_when_no_socket_fits_the_usual_folders(
    launch, tmp_path, monkeypatch, qtbot, exists
):
    folder = tmp_path / ("long" * 25)
    if exists:
        folder.mkdir()
    for name in ("TMPDIR", "XDG_RUNTIME_DIR"):
        monkeypatch.setenv(name, str(folder))
    user = launch()
    qtbot.waitUntil(lambda: user.window.findChild(FileServer) is not None)
    assert user.window.findChild(FileServer).isListening()
    command = [sys.executable, "-c", PATIENT_COPY, FIXTURES / "saves" / "matching-1.cardtable"]
    with subprocess.Popen(command, cwd=Path(__file__).parents[2]) as second_copy:
        try:
            qtbot.waitUntil(lambda: user.status.startswith("Opened matching-1"))
            assert second_copy.wait(60) == 0
        finally:
            second_copy.kill()
