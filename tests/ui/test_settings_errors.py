"""Settings report the write that has just failed, and no other."""

import pytest
from PySide6.QtCore import QSettings

from cardtable.ui.settings import Settings
from tests.ui.test_failed_writes import room_for

pytestmark = pytest.mark.linux


@pytest.mark.parametrize("text", ["", "[General\nno equals sign\n"], ids=["sound", "damaged"])
def test_each_write_reports_its_own_result(qapp, tmp_path, text):
    path, failures = tmp_path / "settings.ini", []
    path.write_text(text)
    settings = Settings(QSettings(str(path), QSettings.Format.IniFormat))
    settings.failed.connect(lambda *_: failures.append(settings.now.volume))
    for volume in (1, 3):
        with room_for(0):
            settings.change(volume=volume)
        settings.change(volume=volume + 1)
    assert failures == [1, 3]
    with room_for(0):
        settings.change(volume=5)
    settings.store_now()
    assert "volume=5" in path.read_text()


def test_the_window_tells_of_a_new_failure_after_a_recovery(user):
    settings = user.window.settings
    for volume in (1, 3):
        with room_for(0):
            settings.change(volume=volume)
        assert "disk is full" in user.window.services.autosave.notice
        settings.change(volume=volume + 1)
        assert user.window.services.autosave.notice == ""
