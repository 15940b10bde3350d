"""Where a command's result goes, and in which format."""

import errno
import io
import os
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from cardtable.cli.arguments import BadInput
from cardtable.formats.safe_write import text_draft_of
from cardtable.wording.language import translate
from cardtable.wording.refusals import write_failure


def chosen_format(arguments: Namespace) -> str:
    extension: str = arguments.output.suffix.lower()[1:] if arguments.output else ""
    if arguments.format:
        return str(arguments.format)
    if extension in ("", "txt"):
        return "text"
    if extension not in arguments.formats:
        message = translate(
            "Commands", "No format has the extension .{extension}; give --format {formats}."
        )
        raise BadInput(message.format(extension=extension, formats="|".join(arguments.formats)))
    return extension


@contextmanager
def writing(path: Path | None) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if path is None:
            # Python flushes standard output as it exits, and would complain a second time.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            raise
        if path is None and error.errno == errno.EINVAL:  # how Windows reports a closed pipe
            raise BrokenPipeError from None
        name = path or translate("Commands", "standard output")
        raise BadInput(write_failure(name, error)) from None


def write_text(parts: Iterable[str], path: Path | None, newline: str | None = None) -> None:
    """Write to a file, or to standard output. A `newline` of "" leaves line ends alone."""
    with writing(path):
        if path is None:
            if isinstance(sys.stdout, io.TextIOWrapper):
                sys.stdout.reconfigure(newline="")  # a script gets the same bytes on every system
            sys.stdout.writelines(parts)
            sys.stdout.flush()
            return
        with text_draft_of(path, newline) as file:
            file.writelines(parts)


def write_lines(lines: Iterable[str], path: Path | None) -> None:
    write_text((f"{line}\n" for line in lines), path)


def show_progress(sentence: str, number: int, count: int) -> None:
    """Show progress on standard error, if that is a terminal and so someone is watching."""
    if sys.stderr.isatty():
        end = "\n" if number == count else "\r"
        print(sentence.format(number=number, count=count), end=end, file=sys.stderr)
