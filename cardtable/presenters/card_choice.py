"""Choosing several cards on the felt before they are played together."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from cardtable.art.cards import CardLook
from cardtable.layout.phone import RAISED
from cardtable.presenters.tableau import Key, Sprite
from cardtable.wording.language import translate


class CardChoice:
    """The tokens that are chosen."""

    def __init__(self) -> None:
        self.tokens: frozenset[int] = frozenset()
        self._before_sweep = 0, self.tokens

    def __bool__(self) -> bool:
        return bool(self.tokens)

    def choose(self, tokens: Iterable[int] = ()) -> None:
        self.tokens = frozenset(tokens)

    def toggle(self, tokens: Iterable[int], among: Collection[int]) -> None:
        """Add these cards or put them back. Any that are not `among` their fellows go back."""
        self.tokens = self.tokens.intersection(among).symmetric_difference(tokens)

    @property
    def sweep_began_empty(self) -> bool:
        return not self._before_sweep[1]

    def sweep(self, tokens: Iterable[int], number: int) -> None:
        """Toggle the cards that a sweep covers. A sweep goes on while its `number` does."""
        if self._before_sweep[0] != number:
            self._before_sweep = number, self.tokens
        self.tokens = self._before_sweep[1].symmetric_difference(tokens)

    def in_order(self, held: Sequence[int]) -> tuple[int, ...]:
        return tuple(token for token in held if token in self.tokens)


def between(hand: Sequence[int], first: Key, last: Key) -> Sequence[int]:
    """Return the tokens of a hand from one card to another, in either direction."""
    start, end = sorted(map(hand.index, (first.number, last.number)))
    return hand[start : end + 1]


def raised(sprite: Sprite) -> Sprite:
    """Return a chosen card's sprite. It is drawn out as well as lit, so that it needs no colour."""
    assert isinstance(sprite.look, CardLook)
    return sprite._replace(
        look=replace(sprite.look, lit=True),
        centre=sprite.centre.moved(dy=-sprite.look.width * RAISED),
        note=translate("Spoken", "chosen"),
        lifts=False,
    )
