"""Writing files so that a failure or a cancellation leaves the old ones as they were."""

import errno
import os
import secrets
import shutil
import signal
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

_ENDINGS = [
    getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGINT") if hasattr(signal, name)
]
_unfinished: set[Path] = set()


@contextmanager
def drafts_of(paths: Sequence[Path]) -> Iterator[list[Path]]:
    """Yield an empty file for each path; they replace the paths only if the block succeeds."""
    drafts: list[Path] = []
    targets: dict[Path, Path] = {}  # by draft
    _swap_handlers(signal.SIG_DFL, _delete_drafts_and_end)
    try:
        for path in paths:
            if path.is_dir():
                raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
            if path.exists() and not os.access(path, os.W_OK):
                raise OSError(errno.EACCES, os.strerror(errno.EACCES))
            if path.exists() and not path.is_file():
                drafts.append(path)  # a pipe or a device must be written to, not replaced
                continue
            target = Path(os.path.realpath(path))
            draft = target.with_name(f".cardtable-{secrets.token_hex(6)}.part")
            _unfinished.add(draft)
            targets[draft] = target
            draft.touch(exist_ok=False)
            drafts.append(draft)
        yield drafts
        for draft in targets:
            wait_for_disk(draft)
        for draft, target in targets.items():
            with suppress(OSError):
                shutil.copymode(target, draft)
            draft.replace(target)
    finally:
        _delete(list(targets))
        if not _unfinished:
            _swap_handlers(_delete_drafts_and_end, signal.SIG_DFL)


@contextmanager
def text_draft_of(path: Path, newline: str | None) -> Iterator[TextIO]:
    """Open a draft for UTF-8 text. With a `newline` of "", line ends are left as given."""
    with (
        drafts_of([path]) as [draft],
        draft.open("w", encoding="utf-8", errors="backslashreplace", newline=newline) as file,
    ):
        yield file


def is_same_file(path: Path, other: Path | None) -> bool:
    with suppress(OSError):
        return other is not None and path.samefile(other)
    return False


def wait_for_disk(draft: Path) -> None:
    """Return once a file is on its disk. A network drive may say only now that it is full."""
    if draft.is_file():
        with draft.open("r+b") as file:
            os.fsync(file.fileno())


def _delete(drafts: list[Path]) -> None:
    for draft in drafts:
        with suppress(OSError):
            draft.unlink()
        _unfinished.discard(draft)


def _swap_handlers(old: "signal._HANDLER", new: "signal._HANDLER") -> None:
    # Only while there are drafts: an idle window runs no Python, and would not heed the signal.
    if threading.current_thread() is threading.main_thread():
        for number in _ENDINGS:
            if signal.getsignal(number) == old:
                signal.signal(number, new)


def _delete_drafts_and_end(number: int, frame: object) -> None:
    _delete(list(_unfinished))
    signal.signal(number, signal.SIG_DFL)
    signal.raise_signal(number)
