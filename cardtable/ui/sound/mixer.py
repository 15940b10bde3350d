"""Sounds added together. The window adds them, and the device's thread takes the samples."""

import threading
import wave
from array import array
from collections import deque
from dataclasses import dataclass
from functools import cache

from cardtable.resources import RESOURCES

RATE = 48_000
_MOST_AT_ONCE = 4
# Seconds before a sound of the same kind is heard again. Results and events are one kind.
_RESTS = {"card": 0.07, "chip": 0.09, "shuffle": 0.9, "result": 0.7}
_MEMORY = 2.0  # seconds for which a sound makes the next of its kind softer


@dataclass(slots=True)
class _Voice:
    name: str
    gain: float
    played: int = 0


class Mixer:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._voices: list[_Voice] = []
        self._heard: dict[str, deque[float]] = {kind: deque(maxlen=6) for kind in _RESTS}
        self.silent_for = 0.0  # seconds of samples taken since the last sound

    def add(self, name: str, gain: float, now: float) -> None:
        """Start a sound. Quick repeats grow softer, and the quickest are dropped."""
        kind = name if name in _RESTS else "result"
        heard = self._heard[kind]
        with self._lock:
            if len(self._voices) >= _MOST_AT_ONCE or (heard and now - heard[-1] < _RESTS[kind]):
                return
            repeats = sum(1 for time in heard if now - time < _MEMORY)
            self._voices.append(_Voice(name, gain / (1 + repeats / 5)))
            self.silent_for = 0
        heard.append(now)

    def clear(self) -> None:
        with self._lock:
            self._voices.clear()
            for heard in self._heard.values():
                heard.clear()

    def take(self, count: int) -> "array[int]":
        with self._lock:
            voices = list(self._voices)
            if not voices:
                self.silent_for += count / RATE
                return array("h", bytes(2 * count))
        total = [0.0] * count
        for voice in voices:
            for place, sample in enumerate(_samples(voice.name)[voice.played :][:count]):
                total[place] += sample * voice.gain
            voice.played += count
        ended = [voice for voice in voices if voice.played >= len(_samples(voice.name))]
        with self._lock:
            self._voices = [voice for voice in self._voices if voice not in ended]
        return array("h", [int(max(-32767, min(32767, value))) for value in total])


@cache
def _samples(name: str) -> memoryview:
    try:
        with wave.open(str(RESOURCES / "sounds" / f"{name}.wav")) as file:
            return memoryview(file.readframes(file.getnframes())).cast("h")
    except (OSError, EOFError, wave.Error):
        return memoryview(b"")
