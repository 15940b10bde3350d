"""The folder where the app keeps its state between runs.

Each store is a new numbered file, written in full and then renamed, so that a kill leaves either
the old state or the new one. Nothing is written over. Waiting for the disk is left to a thread,
which deletes older files only when a newer one is safe from a power cut too.
"""

import errno
import os
import re
import sys
import threading
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, Generic, NamedTuple, TypeVar

from cardtable.engine.refusal import Reason, Refusal

T = TypeVar("T")

_NAME = re.compile(r"([a-z-]+)\.([0-9]+)\.json")
_HEAD = b'{"crc32":"%08x","state":\n'
_HEAD_SIZE = len(_HEAD % 0)
_COPIES = 2
_SECONDS_BETWEEN_FLUSHES = 0.5


class Loaded(NamedTuple, Generic[T]):
    value: T | None
    damaged: int  # files that were set aside


class StateStore:
    """Stores JSON in named slots. With no folder, or one that is taken, it keeps nothing."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder
        self.is_taken = False
        self.unlisted: OSError | None = None  # why its files could not be looked for at first
        self.unread: set[str] = set()  # slots whose files came to light later, and are left be
        self._knows_its_files = False
        self._lock: BinaryIO | None = None
        self._files: dict[str, list[Path]] = {}  # by slot, oldest first
        self._seen_before: set[Path] = set()  # those that it had before the folder was exchanged
        self._last_number = 0
        self._untouchable: set[str] = set()
        self._to_set_aside: list[Path] = []
        self._unflushed: set[str] = set()
        self._guard = threading.Lock()
        self._closing = threading.Event()
        self._flusher: threading.Thread | None = None
        with suppress(OSError):  # the first store will try again, and report it
            self._lock_folder()
        try:
            self._files = self._listing()
            self._knows_its_files = self._lock is not None
        except FileNotFoundError:
            pass
        except OSError as error:
            self.unlisted = error

    @property
    def set_aside_folder(self) -> Path:
        assert self.folder is not None
        return self.folder / "damaged"

    def keeps(self, slot: str) -> bool:
        return not (self.folder is None or self.is_taken or slot in self._untouchable)

    def load(self, slot: str, read: Callable[[bytes], T]) -> Loaded[T]:
        """Read the newest copy that is not damaged, and set aside those that are.

        Damage is an I/O error, a bad checksum, or a refusal by `read`. State from a newer version
        or a fault in `read` is none: it is raised, and the slot is left as it is from then on.
        """
        damaged = 0
        for path in reversed(self._files.get(slot, [])[:]):
            try:
                if (state := _checked_state(path)) is not None:
                    return Loaded(read(state), damaged)
            except Exception as error:
                if not isinstance(error, Refusal) or error.reason is Reason.SAVE_IS_NEWER:
                    self._untouchable.add(slot)
                    raise
            with self._guard:
                self._files[slot].remove(path)
            self._to_set_aside.append(path)
            self._move_aside()
            damaged += 1
        return Loaded(None, damaged)

    def store(self, slot: str, data: bytes) -> None:
        """Write JSON to a slot, or raise OSError and leave the last state as it was."""
        self._lock_folder()
        if not self._knows_its_files and self._lock is not None:
            self._rescan()
        if self.folder is None or not self.keeps(slot):
            return
        self._move_aside()
        draft = self.folder / f"{slot}.part"
        self._last_number += 1
        path = self.folder / f"{slot}.{self._last_number}.json"
        try:
            with draft.open("wb") as file:
                file.writelines([_HEAD % zlib.crc32(data), data, b"}"])
            draft.rename(path)
        except OSError:
            with suppress(OSError):
                draft.unlink()
            raise
        with self._guard:
            self._files.setdefault(slot, []).append(path)
            self._unflushed.add(slot)
            if self._flusher is None:
                self._flusher = threading.Thread(target=self._flush_until_done, daemon=True)
                self._flusher.start()

    def discard(self, slot: str) -> None:
        """Delete a slot that is no longer used, as far as that can be done."""
        for path in self._files.pop(slot, []):
            with suppress(OSError):
                path.unlink()

    def close(self) -> None:
        self._closing.set()
        if flusher := self._flusher:
            flusher.join()
        if self._lock is not None:
            self._lock.close()
        self.folder = self._lock = None

    def _lock_folder(self) -> None:
        """Lock the folder. The system lets go when the process ends, however it ends."""
        if self.folder is None or self.is_taken:
            return
        self.folder.mkdir(parents=True, exist_ok=True)
        if self._lock is not None and not _is_still_there(self._lock):
            self._lock.close()  # the folder has been exchanged, as by a disk that is mounted late
            self._lock, self._knows_its_files = None, False
        if self._lock is None:
            file = (self.folder / "lock").open("ab")
            self.is_taken = _is_locked_by_another(file)
            if self.is_taken:
                file.close()
            else:
                self._lock = file

    def _listing(self) -> dict[str, list[Path]]:
        files: dict[str, list[Path]] = {}
        if self.folder is not None and not self.is_taken:
            names = [_NAME.fullmatch(path.name) for path in self.folder.iterdir()]
            for name in sorted(filter(None, names), key=lambda name: int(name[2])):
                files.setdefault(name[1], []).append(self.folder / name[0])
                self._last_number = max(self._last_number, int(name[2]))
        return files

    def _rescan(self) -> None:
        """List a folder that was out of reach, and protect any files in it that were never read."""
        self._seen_before.update(self._to_set_aside, *self._files.values())
        listing = self._listing()
        self.unread |= {slot for slot in listing if not self._seen_before.issuperset(listing[slot])}
        self._untouchable |= self.unread
        self._knows_its_files = True

    def _move_aside(self) -> None:
        """Move damaged files to their own folder, where no later run deletes them as old copies."""
        for path in self._to_set_aside:
            with suppress(OSError):
                self.set_aside_folder.mkdir(exist_ok=True)
                path.rename(self.set_aside_folder / f"{time.time_ns()}-{path.name}")
        self._to_set_aside = list(filter(os.path.lexists, self._to_set_aside))

    def _flush_until_done(self) -> None:
        while True:
            self._closing.wait(_SECONDS_BETWEEN_FLUSHES)
            with self._guard:
                due = {slot: self._files[slot][:] for slot in self._unflushed}
                self._unflushed.clear()
                if not due:
                    self._flusher = None
                    return
            for slot, paths in due.items():
                with suppress(OSError):
                    self._flush(slot, paths)

    def _flush(self, slot: str, paths: list[Path]) -> None:
        for path in paths[-_COPIES:]:
            with path.open("r+b") as file:
                os.fsync(file.fileno())
        if sys.platform != "win32" and paths:
            folder = os.open(paths[0].parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)
        for path in paths[:-_COPIES]:
            with self._guard:
                self._files[slot] = [other for other in self._files[slot] if other != path]
            path.unlink(missing_ok=True)


def _checked_state(path: Path) -> bytes | None:
    """Return the JSON in a file, or None if the file cannot be read or fails its checksum."""
    try:
        data = path.read_bytes()
    except OSError:
        return None
    state = data[_HEAD_SIZE:-1]
    return state if data[:_HEAD_SIZE] == _HEAD % zlib.crc32(state) and data[-1:] == b"}" else None


def _is_still_there(file: BinaryIO) -> bool:
    try:
        return os.path.samestat(os.fstat(file.fileno()), Path(file.name).stat())
    except OSError:
        return False


def _is_locked_by_another(file: BinaryIO) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        # Any other error is a file system that has no locks.
        return error.errno in (errno.EAGAIN, errno.EACCES)
    return False
