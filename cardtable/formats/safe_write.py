"""Writing files so that a failure or a cancellation leaves the old ones as they were."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO


@contextmanager
def drafts_of(paths: Sequence[Path]) -> Iterator[list[Path]]:
    """Yield an empty file for each path; they replace the paths only if the block succeeds."""
    drafts: list[Path] = []
    moves: list[tuple[Path, Path]] = []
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
            draft.touch(exist_ok=False)
            drafts.append(draft)
            moves.append((draft, target))
        yield drafts
        for draft, target in moves:
            with suppress(OSError):
                shutil.copymode(target, draft)
            draft.replace(target)
    finally:
        for draft, _ in moves:
            draft.unlink(missing_ok=True)


@contextmanager
def text_draft_of(path: Path, newline: str | None) -> Iterator[TextIO]:
    """A draft that is open for UTF-8 text. With a `newline` of "", line ends are left as given."""
    with (
        drafts_of([path]) as [draft],
        draft.open("w", encoding="utf-8", errors="backslashreplace", newline=newline) as file,
    ):
        yield file
