"""Synthesize the app's sounds into resources/sounds: python3 packaging/sounds.py"""

import math
import struct
import wave
from collections.abc import Iterable
from pathlib import Path
from random import Random

RATE = 48_000  # what most devices run at, so that they need not resample
FOLDER = Path(__file__).resolve().parent.parent / "resources" / "sounds"

Signal = list[float]


def _times(seconds: float) -> Signal:
    return [step / RATE for step in range(round(seconds * RATE))]


def _band(signal: Signal, hertz: float, sharpness: float) -> Signal:
    """Return a two-pole band-pass filter."""
    turn = math.tau * hertz / RATE
    width = math.sin(turn) / (2 * sharpness)
    result, in1, in2, out1, out2 = [], 0.0, 0.0, 0.0, 0.0
    for value in signal:
        out = (width * (value - in2) + 2 * math.cos(turn) * out1 - (1 - width) * out2) / (1 + width)
        result.append(out)
        in1, in2, out1, out2 = value, in1, out, out1
    return result


def _swell(time: float, rise: float, fall: float) -> float:
    return math.sin(min(1, time / rise) * math.pi / 2) ** 2 * math.exp(-max(0, time - rise) / fall)


def _rustle(chance: Random, hertz: float, rise: float, fall: float) -> Signal:
    """Make the sound of paper on paper or cloth. Filtered twice, since once leaves a hiss."""
    noise = [(chance.random() - 0.5) * _swell(t, rise, fall) for t in _times(rise + 7 * fall)]
    return _band(_band(noise, hertz, 0.8), hertz, 0.6)


def _ring(hertz: float, rise: float, fall: float) -> Signal:
    return [math.sin(math.tau * hertz * t) * _swell(t, rise, fall) for t in _times(rise + 7 * fall)]


def _mix(parts: Iterable[tuple[float, float, Signal]]) -> Signal:
    """Add up parts, each given as its start in seconds, its strength and its signal."""
    result: Signal = []
    for start, strength, signal in parts:
        first = round(start * RATE)
        result += [0.0] * (first + len(signal) - len(result))
        for place, value in enumerate(signal, first):
            result[place] += strength * value
    return result


def _pat(chance: Random) -> Signal:
    return _mix([(0, 1, _rustle(chance, 700, 0.002, 0.011)), (0, 0.03, _ring(170, 0.002, 0.012))])


def _card() -> Signal:
    """Make the sound of a card that slides off the pack and lands on the cloth."""
    chance = Random(1)
    return _mix([(0, 0.4, _rustle(chance, 2600, 0.04, 0.016)), (0.052, 1.5, _pat(chance))])


def _shuffle() -> Signal:
    """Make a riffle that gathers speed, the halves sliding together, and two squaring taps."""
    chance = Random(2)
    parts = []
    for card in range(30):
        share = card / 29
        start = 0.42 * share**0.8 + 0.005 * chance.random()
        strength = (0.35 + 0.65 * math.sin(math.pi * share)) * (0.7 + 0.3 * chance.random())
        hertz = 1700 + 900 * share + 500 * chance.random()
        parts.append((start, strength, _rustle(chance, hertz, 0.001, 0.005)))
    parts.append((0.43, 0.28, _rustle(chance, 1800, 0.08, 0.035)))
    return _mix([*parts, (0.64, 1.1, _pat(chance)), (0.74, 0.7, _pat(chance))])


def _chip() -> Signal:
    """Make clay on clay: a click with a few short overtones, and two smaller bounces."""
    chance = Random(3)
    parts = []
    for start, strength, pitch in ((0, 1, 1), (0.046, 0.5, 1.06), (0.075, 0.18, 0.97)):
        parts.append((start, strength * 1.6, _rustle(chance, 3000, 0.0006, 0.002)))
        for hertz, share, fall in ((940, 0.2, 0.006), (2350, 0.5, 0.007), (3870, 0.3, 0.005)):
            parts.append((start, strength * share, _ring(hertz * pitch, 0.0006, fall)))
    return _mix(parts)


def _bomb() -> Signal:
    """Make a distant blast: a crack, a thump that falls in pitch, and a rumble."""
    chance = Random(4)
    thump = [
        math.sin(math.tau * (55 * t - 9 * math.exp(-t / 0.07))) * _swell(t, 0.004, 0.1)
        for t in _times(0.7)
    ]
    crack, rumble = _rustle(chance, 1400, 0.002, 0.025), _rustle(chance, 240, 0.01, 0.11)
    return _mix([(0, 1.2, crack), (0, 0.22, thump), (0.01, 4, rumble)])


def _tune(semitones: list[int], beat: float, fall: float) -> Signal:
    """Play notes with soft mallets on wooden bars. They count from A at 440 Hz."""
    parts = []
    for place, note in enumerate(semitones):
        hertz = 440 * 2 ** (note / 12)
        for overtone, share in ((1, 1), (2, 0.16), (4, 0.07)):
            parts.append((place * beat, share, _ring(hertz * overtone, 0.006, fall / overtone)))
    return _mix(parts)


def sounds() -> dict[str, list[int]]:
    """Return each sound as 16-bit samples. A tone gets less, as it sounds louder than a click."""
    made = {
        "shuffle": (_shuffle(), 0.36),
        "card": (_card(), 0.34),
        "chip": (_chip(), 0.36),
        "win": (_tune([3, 7, 10, 15], 0.075, 0.085), 0.26),
        "bomb": (_bomb(), 0.38),
        "flourish": (_tune([-2, 3, 5, 7, 10, 15, 17, 19], 0.05, 0.07), 0.26),
        "loss": (_tune([-2, -5], 0.14, 0.07), 0.18),
        "push": (_tune([3, 3], 0.12, 0.045), 0.17),
    }
    return {name: _scaled(*each) for name, each in made.items()}


def _scaled(signal: Signal, peak: float) -> list[int]:
    scale = peak * 32767 / max(map(abs, signal))
    return [round(value * scale) for value in signal]


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, samples in sounds().items():
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(struct.pack(f"={len(samples)}h", *samples))


if __name__ == "__main__":
    main()
