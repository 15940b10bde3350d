"""Copies of what has been replaced on the table: the latest games, and all work made by hand."""

import json
import re
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from cardtable.formats.safe_write import drafts_of
from cardtable.formats.saves.save_file import SUFFIX

_KEPT = 20
_WORK = "work"  # in a file's name, in place of the activity
_NAME = re.compile(r"([0-9-]{10} [0-9.]{8}) ([a-z-]+)\+*")
_LABEL = b'"label":'
_HEAD_LINES = 4  # of a save: its format, version, activity and label


class Entry(NamedTuple):
    path: Path
    activity: str
    when: str

    @property
    def is_work(self) -> bool:
        return self.activity == _WORK

    def label(self) -> str:
        """Return what a copy of work calls itself; nothing if that cannot be read."""
        with suppress(OSError, ValueError), self.path.open("rb") as file:
            for line in islice(file, _HEAD_LINES):
                if line.startswith(_LABEL):
                    return str(json.loads(line.removeprefix(_LABEL).rstrip(b",\r\n")))
        return ""


class Backups:
    def __init__(self, state_folder: Path | None) -> None:
        self._folder = state_folder and state_folder / "replaced"

    def holds(self, path: Path) -> bool:
        return self._folder is not None and path.parent == self._folder.resolve()

    def newest_first(self) -> list[Entry]:
        """List the backups. Files that the user has named or put there are left out."""
        paths: list[Path] = []
        with suppress(OSError):
            paths += self._folder.glob(f"*{SUFFIX}") if self._folder else ()
        return [
            Entry(path, name[2], name[1].replace(".", ":"))
            for path in sorted(paths, key=lambda path: path.stem, reverse=True)
            if (name := _NAME.fullmatch(path.stem))
        ]

    def keep(self, activity: str, write: Callable[[Path], None]) -> bool:
        """Write a backup, and return whether there is a folder for it. Raises OSError."""
        if self._folder is None:
            return False
        write(path := _new_path(self._folder, activity))
        # Not this one, even if the clock has been put back.
        others = [each for each in self.newest_first() if each.path != path and not each.is_work]
        for old in others[_KEPT - 1 :]:
            with suppress(OSError):
                if not _is_work_of_version_2(old):
                    old.path.unlink()
        return True

    def keep_work(self, save: bytes) -> None:
        """Write a save that nothing will push out, unless it is here already. Raises OSError."""
        if self._folder is None:
            return
        for entry in self.newest_first():
            with suppress(OSError):
                is_like = entry.is_work and entry.path.stat().st_size == len(save)
                if is_like and entry.path.read_bytes() == save:
                    return
        with drafts_of([_new_path(self._folder, _WORK)]) as [draft]:
            draft.write_bytes(save)


def _new_path(folder: Path, activity: str) -> Path:
    folder.mkdir(exist_ok=True)
    when = time.strftime("%Y-%m-%d %H.%M.%S")
    path = folder / f"{when} {activity}{SUFFIX}"
    while path.exists():
        path = path.with_stem(f"{path.stem}+")
    return path


def _is_work_of_version_2(entry: Entry) -> bool:
    """Whether it is an edited set that version 2 kept among the games, and nowhere else."""
    if entry.activity != "deal":
        return False
    save = entry.path.read_bytes()
    return b'\n"version":2,\n' in save and b'"revised":true' in save
