"""Choosing the command, and turning every kind of bad input into one line and exit status 2."""

import io
import os
import signal
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from importlib import import_module
from itertools import pairwise
from pathlib import Path

from cardtable import __version__
from cardtable.cli.arguments import BadInput, Parser, first_word
from cardtable.cli.output import write_text
from cardtable.engine.refusal import Refusal
from cardtable.wording.cards import listing_names
from cardtable.wording.language import LANGUAGES, speak, system_language, translate
from cardtable.wording.refusals import explain
from cardtable.workers.process import WorkerFailed

_COMMANDS = (
    "deal",
    "convert",
    "solve",
    "blackjack",
    "matching",
    "hearts",
    "doudizhu",
    "guandan",
    "bridge",
    "host",
)


def run(argv: Sequence[str], open_window: Callable[[str | None, Path | None], int]) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    language = _language_in(argv)
    speak(language or system_language())
    try:
        word = first_word(argv)
        parser = _parser(word)
        if word is not None and word not in _COMMANDS:
            _parse(parser, [other for other in argv if other != word])
            return open_window(language, _existing(Path(word)))
        arguments = _parse(parser, argv)
        if arguments.command is None:
            return open_window(language, None)
        signal.signal(signal.SIGINT, signal.default_int_handler)
        with listing_names():
            arguments.run(arguments)
    except Refusal as refusal:
        return _fail(explain(refusal))
    except BadInput as error:
        return _fail(str(error))
    except WorkerFailed:
        _fail(translate("Commands", "A worker process keeps ending. The memory may have run out."))
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        pass
    return 0


def _parse(parser: Parser, argv: Sequence[str]) -> Namespace:
    try:
        with redirect_stdout(io.StringIO()) as help_text:  # argparse ignores a write that fails
            return parser.parse(argv)
    except SystemExit:
        write_text([help_text.getvalue()], None)
        raise


def _language_in(argv: Sequence[str]) -> str | None:
    """Return the value of --language, ahead of parsing, whose help and errors need it."""
    words = [part for word in argv for part in (word.split("=", 1) if word[:2] == "--" else [word])]
    chosen = [value for flag, value in pairwise(words) if flag == "--language"]
    return chosen[-1] if chosen and chosen[-1] in LANGUAGES else None


def _existing(path: Path) -> Path:
    if not os.path.exists(path):  # noqa: PTH110 - Path.exists raises on a name that is too long
        message = translate("Commands", "“{word}” is neither a file nor a command ({commands}).")
        raise BadInput(message.format(word=path, commands=", ".join(_COMMANDS)))
    return path


def _parser(word: str | None) -> Parser:
    """Return a parser with only the command asked for, which halves the time of a short one."""
    about = translate(
        "Commands",
        "With no command, opens the Card Table window; with a FILE, opens that save or "
        "file of deals there.",
    )
    parser = Parser(prog="cardtable", description=about)
    version = translate("Commands", "show the version")
    parser.add_argument(
        "--version", action="version", version=f"Card Table {__version__}", help=version
    )
    if word is None or word in _COMMANDS:
        commands = parser.add_subparsers(dest="command", parser_class=Parser)
        for name in _COMMANDS if word is None else [word]:
            import_module(f"cardtable.cli.{name}").add_to(commands)
    return parser


def _fail(message: str) -> int:
    print(f"cardtable: {' '.join(message.splitlines())}", file=sys.stderr)
    return 2
