"""The chosen language, and look-up in its Qt translation file."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING

from cardtable.resources import RESOURCES

if TYPE_CHECKING:
    from PySide6.QtCore import QTranslator

# Each language under its own name, so that it can be found from any other.
LANGUAGES = {"en": "English", "zh": "简体中文"}
LOCALES = {"en": "en_US", "zh": "zh_CN"}
# Sentences are written for the mouse. Chinese has one word, 点, for a click and a tap.
ENGLISH_BY_TOUCH = "en-touch"

_own = "en"  # the app's language, to which `speaking` is an exception
_translator: "QTranslator | None" = None
_is_by_touch = False


def system_language() -> str:
    """Return the first of the user's preferred languages that we speak."""
    if sys.platform == "linux":
        # As Qt would, but a command in English then never has to load it.
        locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
        names = [*os.environ.get("LANGUAGE", "").split(":"), locale]
    else:
        from PySide6.QtCore import QLocale

        names = QLocale.system().uiLanguages()
    preferred = (name[:2] for name in names)
    return next((code for code in preferred if code in LANGUAGES), "en")


def speak(language: str) -> None:
    global _own
    _own = language
    _switch_to(language)


def _switch_to(language: str) -> None:
    global _translator, _is_by_touch
    _is_by_touch = language == ENGLISH_BY_TOUCH
    _translator = None if language == "en" or _is_by_touch else _translator_for(language)


@contextmanager
def speaking(language: str | None) -> Iterator[None]:
    """Speak one viewer's language for a while. None is the app's, even within another's."""
    usual = ENGLISH_BY_TOUCH if _is_by_touch else spoken()
    _switch_to(language or _own)
    try:
        yield
    finally:
        _switch_to(usual)


@cache
def _translator_for(language: str) -> "QTranslator":
    from PySide6.QtCore import QTranslator

    translator = QTranslator()
    translator.load(str(RESOURCES / "translations" / f"cardtable_{LOCALES[language]}.qm"))
    return translator


def spoken() -> str:
    return "en" if _translator is None else "zh"


def translate(context: str, text: str) -> str:
    """Return a text in the chosen language. It needs no application, nor Qt for English.

    lupdate finds calls by this name, and only with two literal arguments outside any f-string.
    """
    if _is_by_touch:
        return _for_a_finger(text)
    return (_translator.translate(context, text) if _translator is not None else None) or text


@cache
def _for_a_finger(text: str) -> str:
    """Say "tap" for "click". No name has been put in the text yet, so none is changed."""
    return re.sub(r"\bclick(?=s?\b)", "tap", re.sub(r"\bClick\b", "Tap", text))
