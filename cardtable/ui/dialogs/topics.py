"""What a guide to a game is made of. Games state theirs without loading the dialog."""

from collections.abc import Sequence
from typing import NamedTuple


class Example(NamedTuple):
    cards: str  # ? is a card face down, and a * after a card lights it
    caption: str


class Topic(NamedTuple):
    heading: str
    text: str
    examples: Sequence[Example] = ()
