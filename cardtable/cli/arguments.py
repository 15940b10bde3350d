"""The parser, and the kinds of argument that commands share."""

import argparse
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any, NoReturn, TypeAlias

from cardtable.engine.levels import Level
from cardtable.engine.refusal import Reason, Refusal, require_range
from cardtable.engine.shuffle import clean_seed
from cardtable.wording.language import LANGUAGES, translate

Commands: TypeAlias = "argparse._SubParsersAction[Parser]"


class BadInput(Exception):
    """A fault in the user's input, with a translated message that names the cause."""


class Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # A shortened flag would stop working as soon as a later release added a similar one.
        super().__init__(allow_abbrev=False, add_help=False, exit_on_error=False, **options)
        self._positionals.title = translate("Commands", "commands")
        self._optionals.title = translate("Commands", "options")
        self.add_argument(
            "-h", "--help", action="help", help=translate("Commands", "show this help")
        )
        language = translate("Commands", "the language of text (default: the system's)")
        self.add_argument("--language", choices=list(LANGUAGES), help=language)

    def format_help(self) -> str:
        return super().format_help().replace("usage: ", translate("Commands", "usage: "), 1)

    def add_argument(self, *names: Any, **options: Any) -> argparse.Action:
        if choices := options.get("choices"):
            options["type"] = partial(_chosen, names[-1], choices)
        return super().add_argument(*names, **options)

    def parse(self, words: Sequence[str]) -> argparse.Namespace:
        """Parse the words, raising `BadInput` where argparse would print English and exit."""
        arguments = argparse.Namespace()
        _, unknown = self.parse_known_args(words, arguments)
        if unknown:
            raise BadInput(translate("Commands", "Unknown argument: {0}").format(" ".join(unknown)))
        return arguments

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        namespace = argparse.Namespace() if namespace is None else namespace
        try:
            return super().parse_known_args(args, namespace)
        except argparse.ArgumentError as error:
            raise BadInput(self._explain(error, args, namespace)) from None

    def error(self, message: str) -> NoReturn:
        raise argparse.ArgumentError(None, message)

    def _explain(self, error: argparse.ArgumentError, words: Sequence[str], given: object) -> str:
        """Say what is wrong, from the argument that the error names and what has been given."""
        for action in self._actions:
            if argparse.ArgumentError(action, "").argument_name != error.argument_name:
                continue
            if not action.option_strings:
                return _not_among(self.prog.split()[-1], first_word(words), action.choices or ())
            if action.nargs == 0:
                return translate("Commands", "{0} takes no value.").format(error.argument_name)
            return translate("Commands", "{0} needs a value.").format(error.argument_name)
        missing = [
            str(
                action.option_strings[-1]
                if action.option_strings
                else action.metavar or ", ".join(action.choices or ())
            )
            for action in self._actions
            if action.required and getattr(given, action.dest, None) is None
        ]
        return translate("Commands", "Missing: {0}").format(", ".join(missing))

    def add_number(self, flag: str, allowed: range, default: int | None, about: str) -> None:
        """Add a flag for a whole number. Its help is `about`, and then the limits."""

        def read(text: str) -> int:
            number = whole_number(flag, text)
            require_range(flag, number, allowed)
            return number

        limits = translate("Commands", "{about} ({low} to {high})")
        about = limits.format(about=about, low=allowed[0], high=allowed[-1])
        self.add_argument(flag, type=read, default=default, metavar="N", help=about)

    def add_choice(self, flag: str, choices: Sequence[str], about: str) -> None:
        """Add a flag that takes one of some words; the first is the default."""
        words = [str(choice) for choice in choices]
        about = translate("Commands", "{about} (default: {word})").format(
            about=about, word=words[0]
        )
        self.add_argument(flag, choices=words, default=words[0], help=about)

    def add_computers_level(self) -> None:
        levels = [Level.MEDIUM, Level.EASY, Level.HARD]
        self.add_choice("--level", levels, translate("Commands", "the computers’ level"))

    def add_flag(self, flag: str, about: str) -> None:
        self.add_argument(flag, action="store_true", help=about)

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


def first_word(words: Sequence[str]) -> str | None:
    """Return the command or the file: the first word that is no flag and no flag's value."""
    pairs = pairwise(["", *words])
    return next(
        (word for before, word in pairs if word[:1] != "-" and before != "--language"), None
    )


def _chosen(flag: str, choices: Sequence[str], word: str) -> str:
    if word not in choices:
        raise BadInput(_not_among(flag, word, choices))
    return word


def _not_among(name: str, word: str | None, choices: Iterable[str]) -> str:
    sentence = translate("Commands", "{0} cannot be “{1}”; choose from {2}.")
    return sentence.format(name, word, ", ".join(choices))


def levels_in(text: str, count: int, complaint: str) -> tuple[Level, ...]:
    """Return the levels that `--players` names. The complaint has a place for the {text}."""
    words = text.lower().replace("，", " ").replace(",", " ").split()
    if len(words) != count or not set(words) <= set(Level):
        raise BadInput(complaint.format(text=text[:40]))
    return tuple(map(Level, words))


def whole_number(flag: str, text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise Refusal(Reason.NOT_A_NUMBER, name=flag, text=text[:20]) from None
