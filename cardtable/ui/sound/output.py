"""The audio device, which a thread opens while there is sound and closes in silence."""

import ctypes
import linecache
import threading
import time
from collections.abc import Generator, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

from cardtable.ui.sound.mixer import RATE, Mixer

# Not JACK, which prints to standard error and may start a server.
_BACKENDS = ("WASAPI", "DSOUND", "COREAUDIO", "PULSEAUDIO", "ALSA", "SNDIO", "AUDIO4", "OSS")
_LINGER = 1.5  # seconds of silence before the device is closed
_STUCK = 5.0  # seconds after the last sound, for a device that has stopped taking samples
_RETRY = 30.0  # seconds before a device that failed is tried again
_IGNORE_ERROR = ctypes.CFUNCTYPE(None)(lambda: None)


class Output:
    def __init__(self, backends: Sequence[str] = _BACKENDS) -> None:
        self._backends = backends
        self._mixer = Mixer()
        self._lock = threading.Lock()
        self._wake = threading.Event()
        self._thread: threading.Thread | None = None
        self._open_until = 0.0
        self._resting_until = 0.0

    def play(self, name: str, gain: float) -> None:
        now = time.monotonic()
        with self._lock:
            if now < self._resting_until:
                return
            self._mixer.add(name, gain, now)
            self._open_until = now + _STUCK
            if self._thread is None:
                self._thread = threading.Thread(target=self._run, name="sound", daemon=True)
                self._thread.start()

    def load_library(self) -> None:
        """Import the audio library ahead. It brings NumPy, which would stall the first deal."""
        threading.Thread(target=_miniaudio, daemon=True).start()

    def clear(self) -> None:
        """Drop what is playing, and give a device that has failed another chance."""
        self._mixer.clear()
        self._resting_until = 0

    def close(self) -> None:
        with self._lock:
            thread, self._open_until = self._thread, 0
        self._wake.set()
        if thread is not None:
            thread.join(1)  # the device must not call back into a Python that is shutting down
        self._mixer.clear()

    def _is_wanted(self) -> bool:
        return self._mixer.silent_for < _LINGER and time.monotonic() < self._open_until

    def _run(self) -> None:
        while True:
            try:
                self._play_until_silent()
            except Exception:  # no library, no device or a lost one: silence is the answer to all
                with self._lock:
                    self._mixer.clear()
                    self._open_until, self._resting_until = 0, time.monotonic() + _RETRY
            with self._lock:
                if not self._is_wanted():  # a sound may have come while the device was closing
                    self._thread = None
                    return

    def _play_until_silent(self) -> None:
        library = _miniaudio()
        # Made in two steps, so that one that fails to open is closed in this thread too. Left to
        # the collector it would be closed in the window's, and on Windows end COM there, which
        # file dialogs and the clipboard need.
        with library.PlaybackDevice.__new__(library.PlaybackDevice) as device:
            device.__init__(
                nchannels=1,
                sample_rate=RATE,
                buffersize_msec=20,
                callback_periods=3,
                backends=[library.Backend[name] for name in self._backends],
                app_name="Card Table",
            )
            stream = self._stream()
            next(stream)
            device.start(stream)
            while self._is_wanted():
                self._wake.wait(self._open_until - time.monotonic())
                self._wake.clear()

    def _stream(self) -> Generator[object, int, None]:
        count = yield b""
        while True:
            count = yield self._mixer.take(count)
            if self._mixer.silent_for >= _LINGER:
                self._wake.set()


@cache
def _miniaudio() -> Any:
    try:
        import miniaudio
    except ImportError:
        return None
    linecache.clearcache()  # PySide has read the source of every module that came with it
    with suppress(OSError):  # ALSA prints a page of errors when there is no sound card
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(_IGNORE_ERROR)
    return miniaudio
