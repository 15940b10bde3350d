"""The parser, and the kinds of argument that commands share."""

import argparse
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn, TypeAlias

from cardtable.engine.refusal import Reason, Refusal, require_range
from cardtable.engine.shuffle import clean_seed
from cardtable.wording.language import LANGUAGES, translate

if TYPE_CHECKING:
    Commands: TypeAlias = argparse._SubParsersAction["Parser"]


class BadInput(Exception):
    """The message, already translated, names the cause."""


class Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # A shortened flag would stop working as soon as a later release added a similar one.
        super().__init__(allow_abbrev=False, add_help=False, **options)
        self._positionals.title = translate("Commands", "commands")
        self._optionals.title = translate("Commands", "options")
        self.add_argument(
            "-h", "--help", action="help", help=translate("Commands", "show this help")
        )
        language = translate("Commands", "the language of text (default: the system's)")
        self.add_argument("--language", choices=list(LANGUAGES), help=language)

    def format_help(self) -> str:
        return super().format_help().replace("usage: ", translate("Commands", "usage: "), 1)

    def error(self, message: str) -> NoReturn:
        sentences = {
            r"argument (\S+): invalid choice: '?(.*?)'? \(choose from (.*)\)": translate(
                "Commands", "{0} cannot be “{1}”; choose from {2}."
            ),
            r"argument (\S+): expected one argument": translate("Commands", "{0} needs a value."),
            r"unrecognized arguments: (.*)": translate("Commands", "Unknown argument: {0}"),
            r"the following arguments are required: (.*)": translate("Commands", "Missing: {0}"),
        }
        for pattern, sentence in sentences.items():
            if found := re.fullmatch(pattern, message):
                *parts, last = found.groups()
                choices = re.sub(r"[{}']", "", last).replace(", ", ",").replace(",", ", ")
                raise BadInput(sentence.format(*parts, choices))
        raise BadInput(message)

    def add_number(self, flag: str, allowed: range, default: int | None, about: str) -> None:
        """A whole number. `about` says what it is; the limits are added."""

        def read(text: str) -> int:
            number = whole_number(flag, text)
            require_range(flag, number, allowed)
            return number

        limits = translate("Commands", "{about} ({low} to {high})")
        about = limits.format(about=about, low=allowed[0], high=allowed[-1])
        self.add_argument(flag, type=read, default=default, metavar="N", help=about)

    def add_choice(self, flag: str, choices: Sequence[str], about: str) -> None:
        """One of some words; the first is the default."""
        words = [str(choice) for choice in choices]
        about = translate("Commands", "{about} (default: {word})").format(
            about=about, word=words[0]
        )
        self.add_argument(flag, choices=words, default=words[0], help=about)

    def add_seed(self) -> None:
        about = translate("Commands", "any text; the same seed gives the same cards")
        self.add_argument("--seed", type=clean_seed, metavar="TEXT", help=about)

    def add_input(self) -> None:
        self._positionals.title = translate("Commands", "input")
        about = translate("Commands", "the file to read")
        self.add_argument("file", type=Path, metavar="FILE", help=about)

    def add_output(self, formats: Sequence[str], run: Callable[[argparse.Namespace], None]) -> None:
        about = translate("Commands", "default: text, or what the output file's extension says")
        self.add_argument("--format", choices=formats, help=about)
        about = translate("Commands", "write to this file")
        self.add_argument("-o", "--output", type=Path, metavar="FILE", help=about)
        self.set_defaults(run=run, formats=formats)


def whole_number(flag: str, text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise Refusal(Reason.NOT_A_NUMBER, name=flag, text=text[:20]) from None
