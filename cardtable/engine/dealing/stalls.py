"""How a search for deals tells whoever runs it that a deal is overdue."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_handler: ContextVar[Callable[[int], object] | None] = ContextVar("stall", default=None)


@contextmanager
def on_stall(handler: Callable[[int], object]) -> Iterator[None]:
    """Have searches that are advanced within this call `handler` when a deal is overdue.

    It is given the number of fruitless tries, and may raise to end the search. Otherwise the search
    yields None, and can be resumed for as long as it takes, with the same deals to come.
    """
    token = _handler.set(handler)
    try:
        yield
    finally:
        _handler.reset(token)


def stall_handler() -> Callable[[int], object] | None:
    return _handler.get()
