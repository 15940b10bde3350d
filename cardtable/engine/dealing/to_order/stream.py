"""The pinned random numbers of a search.

`Chance` will not do: counts of hands need more than its 32 bits, and it keeps the whole of its
stream, which a long search could not afford.
"""

import hashlib
import struct
from collections.abc import Iterator
from itertools import chain, count

from cardtable.engine.cards import Card

_WORD_VALUES = 1 << 64
_BLOCK = struct.Struct(">1024Q")
# No limit reaches 2**49, which is more than C(52, 26), so a word below this is always fair.
_SURELY_FAIR = _WORD_VALUES - (1 << 49)


class Stream:
    def __init__(self, seed: str, purpose: str) -> None:
        self.words_made = 0  # a block at a time
        self._words = chain.from_iterable(self._blocks(seed, purpose))

    def below(self, limit: int) -> int:
        """Return a number from 0 to `limit` - 1, each exactly as likely as the others."""
        word = next(self._words)
        return word % limit if word < _SURELY_FAIR else self._checked(word, limit)

    # The next two write `below` out, since calling it for each card was much of a deal's cost.

    def shuffle(self, cards: list[Card]) -> None:
        """Shuffle in place by Fisher-Yates, from the last place down to the second."""
        for last, word in zip(range(len(cards) - 1, 0, -1), self._words, strict=False):
            other = word % (last + 1) if word < _SURELY_FAIR else self._checked(word, last + 1)
            cards[last], cards[other] = cards[other], cards[last]

    def scatter(self, cards: list[Card], vacant: list[int], piles: list[list[Card]]) -> None:
        """Put each card in a random one of the vacant places, which name their piles."""
        for card, word in zip(cards, self._words, strict=False):
            left = len(vacant)
            place = word % left if word < _SURELY_FAIR else self._checked(word, left)
            piles[vacant.pop(place)].append(card)

    def _blocks(self, seed: str, purpose: str) -> Iterator[tuple[int, ...]]:
        for number in count(1):
            block = _block(f"cardtable\n{purpose}\n{number}\n{seed}")
            self.words_made += len(block)
            yield block

    def _checked(self, word: int, limit: int) -> int:
        while word >= _WORD_VALUES - _WORD_VALUES % limit:
            word = next(self._words)
        return word % limit


def _block(key: str) -> tuple[int, ...]:
    stream = hashlib.shake_256(key.encode("utf-8", "surrogatepass"))
    return _BLOCK.unpack(stream.digest(_BLOCK.size))
