import runpy
import wave
from pathlib import Path

import numpy as np
import pytest

ROOT = Path(__file__).parents[2]
LONGEST = {"shuffle": 1.0, "card": 0.2, "chip": 0.2, "win": 1.0, "loss": 0.8, "push": 0.6}
LONGEST |= {"bomb": 1, "flourish": 1}


def stored(name):
    with wave.open(str(ROOT / "resources" / "sounds" / f"{name}.wav")) as file:
        assert file.getparams()[:3] == (1, 2, 48_000)
        return np.frombuffer(file.readframes(file.getnframes()), np.int16).astype(float)


def test_the_files_are_what_the_program_makes():
    made = runpy.run_path(ROOT / "packaging" / "sounds.py")["sounds"]()
    assert set(made) == set(LONGEST) == {path.stem for path in ROOT.glob("resources/sounds/*")}
    for name, samples in made.items():
        assert np.abs(stored(name) - samples).max() <= 1  # sines differ in the last bit by system


@pytest.mark.parametrize("name", LONGEST)
def test_a_sound_is_short_quiet_and_soft_at_its_edges(name):
    signal = stored(name) / 32768
    assert 0.05 < len(signal) / 48_000 < LONGEST[name]
    assert -18 < 20 * np.log10(np.abs(signal).max()) < -8
    assert -36 < 10 * np.log10(np.mean(signal**2)) < -22
    assert max(abs(signal[0]), np.abs(signal[-48:]).max(), abs(signal.mean())) < 0.002
    power = np.abs(np.fft.rfft(signal)) ** 2
    assert power[np.fft.rfftfreq(len(signal), 1 / 48_000) > 8000].sum() < 0.02 * power.sum()


@pytest.mark.parametrize(("name", "direction"), [("win", 1), ("loss", -1), ("push", 0)])
def test_a_win_rises_a_loss_falls_and_a_push_stays(name, direction):
    signal = stored(name)
    first, last = (
        np.abs(np.fft.rfft(signal[start : start + 3200])).argmax() for start in (0, 12_000)
    )
    assert np.sign(last - first) == direction
