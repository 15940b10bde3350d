"""The pinned shuffle. A seed must give the same cards for ever: see docs/reference/shuffle.md."""

import hashlib
import secrets
import struct
import unicodedata
from collections.abc import Iterator, Sequence
from typing import TypeVar

from cardtable.engine.refusal import Reason, Refusal

T = TypeVar("T")

_WORD_VALUES = 1 << 32


def fresh_seed() -> str:
    """Return 256 bits from the operating system, in hexadecimal."""
    return secrets.token_hex(32)


def could_be_fresh(seed: str) -> bool:
    return len(seed) == 64 and set(seed) <= set("0123456789abcdef")


def fingerprint(seed: str) -> str:
    """Return the hash that, shown beforehand, proves later that the seed was not changed."""
    return hashlib.sha256(seed.encode("utf-8", "surrogatepass")).hexdigest()


def clean_seed(text: str) -> str:
    """Return the seed that was meant, whatever space or accent encoding a paste brought with it."""
    seed = unicodedata.normalize("NFC", text.strip())
    if not seed:
        raise Refusal(Reason.EMPTY_SEED)
    return seed


class Streams:
    """The numbered streams of chance that a seed has for one purpose.

    A game is handed this, and not a stream, because a stream starts afresh at every step. It must
    ask by a number that it uses once: that of the deal, the shoe or the play.
    """

    def __init__(self, seed: str, purpose: str) -> None:
        self._seed, self._purpose = seed, purpose

    def numbered(self, number: int) -> "Chance":
        """Return the stream of this seed and purpose with that number, from its start."""
        return Chance(self._seed, self._purpose, number)


class Chance(Streams):
    """Random choices from a SHAKE-256 stream. Each purpose and number has a stream of its own."""

    def __init__(self, seed: str, purpose: str, number: int = 1) -> None:
        super().__init__(seed, purpose)
        self._words = _words(f"cardtable\n{purpose}\n{number}\n{seed}")

    def below(self, limit: int) -> int:
        """Return a number from 0 to `limit` - 1, each exactly as likely as the others."""
        fair = _WORD_VALUES - _WORD_VALUES % limit
        word = next(self._words)
        while word >= fair:
            word = next(self._words)
        return word % limit

    def shuffled(self, items: Sequence[T]) -> tuple[T, ...]:
        """Shuffle by Fisher-Yates, from the last place down to the second."""
        order, words = list(items), self._words
        for size in range(len(order), 1, -1):
            # `below`, written out: this loop is most of the work of a simulation.
            word = next(words)
            while word >= _WORD_VALUES - _WORD_VALUES % size:
                word = next(words)
            order[size - 1], order[word % size] = order[word % size], order[size - 1]
        return tuple(order)

    def seed(self) -> str:
        """Return a seed that can be revealed without giving away the one it came from."""
        return "".join(f"{next(self._words):08x}" for _ in range(8))


def _words(key: str) -> Iterator[int]:
    stream = hashlib.shake_256(key.encode("utf-8", "surrogatepass"))
    read, wanted = 0, 64
    while True:
        # hashlib can only read the stream from its start, so read twice as far each time.
        yield from struct.unpack_from(f">{wanted - read}I", stream.digest(4 * wanted), 4 * read)
        read, wanted = wanted, 2 * wanted
