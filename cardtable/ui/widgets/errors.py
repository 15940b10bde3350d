"""Sends an exception in one of Qt's event handlers to the error dialog, as PySide does for a slot.

PySide 6.12 on Python 3.11 crashes instead if Python led to the event, as by `show` or `event`.
"""

import sys
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
T = TypeVar("T")


def reports_errors(handler: Callable[Arguments, T]) -> Callable[Arguments, T | None]:
    """Mark a handler that lays out a table or runs a game's code."""

    @wraps(handler)
    def handle(*arguments: Arguments.args, **named: Arguments.kwargs) -> T | None:
        try:
            return handler(*arguments, **named)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
            return None

    return handle
