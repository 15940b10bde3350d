"""The real mixer and device thread, on miniaudio's null back end, which keeps time in silence."""

import os
import subprocess
import sys
import threading
import wave
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtWidgets import QWidget

from cardtable.resources import RESOURCES
from cardtable.ui.settings import Settings
from cardtable.ui.sound import output, player
from cardtable.ui.sound.mixer import RATE, Mixer
from cardtable.ui.widgets.actions import ActionSet

pytestmark = pytest.mark.slow


def samples(name):
    with wave.open(str(RESOURCES / "sounds" / f"{name}.wav")) as file:
        return np.frombuffer(file.readframes(file.getnframes()), np.int16).astype(float)


def is_sounding():
    return any(thread.name == "sound" for thread in threading.enumerate())


@pytest.fixture
def loud(qtbot, store, monkeypatch):
    """A player, its actions, and a function that waits for and gives all the device took."""
    taken, take = [], Mixer.take
    monkeypatch.setattr(Mixer, "take", lambda *call: taken.append(take(*call)) or taken[-1])
    monkeypatch.setattr(output, "_LINGER", 0.05)
    window = QWidget()
    qtbot.addWidget(window)
    commands, voice = ActionSet(window), player.SoundPlayer(window, Settings(store))
    voice._output = output.Output(["NULL"])
    voice.menu(commands)
    commands.refresh()

    def heard():
        qtbot.waitUntil(lambda: not is_sounding())
        result = np.concatenate([[], *taken])
        taken.clear()
        return result

    yield voice, commands, heard
    voice.close()


def test_the_device_gets_the_sound_is_closed_after_it_and_opens_again(loud):
    voice, _, heard = loud
    for name in ("card", "push"):
        voice.play(name)
        signal, expected = heard(), samples(name) * 0.3536  # half volume is 9 dB down
        assert np.abs(signal[: len(expected)] - expected).max() < 2
        assert not signal[len(expected) :].any()


def test_a_change_of_volume_plays_a_sample_and_is_kept(loud, store):
    _, commands, heard = loud
    assert commands["volume-50"].isChecked()
    commands["volume-100"].trigger()
    assert heard().max() == samples("chip").max()
    commands["volume-25"].trigger()
    assert heard().max() == samples("chip").max() // 8
    assert Settings(store).now.volume == 25


def test_mute_opens_no_device_and_choosing_a_volume_ends_it(loud, store):
    voice, commands, heard = loud
    commands["mute"].trigger()
    voice.play("win")
    assert len(heard()) == 0
    assert Settings(store).now.muted
    commands["volume-75"].trigger()
    assert heard().any()
    assert not commands["mute"].isChecked()


def test_closing_stops_the_device_in_mid_sound(loud):
    voice, _, heard = loud
    voice.play("shuffle")
    voice.close()
    assert len(heard()) < len(samples("shuffle"))


def test_a_device_that_fails_to_open_is_closed_in_the_sound_thread(qtbot, monkeypatch):
    """Closed in the window's thread, it would end COM there on Windows."""
    device, closers = output._miniaudio().PlaybackDevice, []
    close = device.close

    def close_and_note(self):
        closers.append(threading.current_thread().name)
        close(self)

    def fail(self, **options):
        super(device, self).__init__()
        self.cycle = self  # as a real one is in, so that only the collector would free it
        raise OSError("no device")

    monkeypatch.setattr(device, "__init__", fail)
    monkeypatch.setattr(device, "close", close_and_note)
    output.Output(["NULL"]).play("card", 1)
    qtbot.waitUntil(lambda: not is_sounding())
    assert closers == ["sound"]


def test_a_window_off_the_screen_is_silent(qapp, store):
    player.SoundPlayer(qapp, Settings(store)).play("win")
    assert not is_sounding()


def test_sounds_overlap():
    mixer = Mixer()
    mixer.add("win", 1, now=0)
    mixer.take(1000)
    mixer.add("chip", 1, now=0.02)
    expected = samples("win")[1000:3000] + samples("chip")[:2000]
    assert list(mixer.take(2000)) == list(expected)


def test_a_hundred_sounds_a_second_are_no_louder_than_one_win():
    mixer, signal = Mixer(), []
    for step in range(400):
        mixer.add(["card", "chip", "card", "win", "loss"][step % 5], 1, now=step / 100)
        signal += mixer.take(RATE // 100)
    assert 0.2 < np.std(signal[2 * RATE :]) / np.std(samples("win")) < 1
    assert max(map(abs, signal)) < 32767


PLAY = """
import sys
from cardtable.ui.sound.output import Output
{before}
output = Output({backends})
output.play("card", 0)
thread = output._thread
thread and thread.join()
output.play("chip", 0)
print(output._thread is not None)
output.close()
"""


@pytest.mark.parametrize(
    ("before", "backends", "plays_again"),
    [
        ("", ["NULL"], True),
        ("", ["ALSA"], False),
        ("sys.modules['miniaudio'] = None", ["NULL"], False),
        ("sys.modules['_miniaudio'] = None", ["NULL"], False),
    ],
    ids=["a device", "no device", "no library", "half a library"],
)
def test_nothing_is_printed(tmp_path, before, backends, plays_again):
    no_cards = tmp_path / "alsa.conf"
    no_cards.touch()
    result = subprocess.run(
        [sys.executable, "-c", PLAY.format(before=before, backends=backends)],
        env=os.environ | {"ALSA_CONFIG_PATH": str(no_cards)},
        cwd=Path(__file__).parents[2],
        capture_output=True,
        encoding="utf-8",
        timeout=60,
    )
    assert (result.stderr, result.stdout) == ("", f"{plays_again}\n")
