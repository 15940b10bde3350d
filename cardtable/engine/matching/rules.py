"""The matching game's options, and what a card captures."""

from dataclasses import dataclass, field

from cardtable.engine.cards import Card, new_pack
from cardtable.engine.levels import Level

CHOICES = (1, 3)
LONGEST_NAME = 20
_SHORT_RANKS = "9TJQKA"
_JOKER, _JACK = ord("*"), ord("J")


# For each of the two seats, the computer's level, or None for a person.
Players = tuple[Level | None, ...]


def tidy_name(name: str) -> str:
    return " ".join(name[:1000].split())[:LONGEST_NAME]


def told_apart(names: tuple[str, ...]) -> tuple[str, ...]:
    """Return the names tidied, and numbered if they are the same."""
    names = tuple(map(tidy_name, names))
    if len(names) == 2 and names[0] and names[0] == names[1]:
        return tuple(f"{names[0][: LONGEST_NAME - 2]} {number}" for number in (1, 2))
    return names


def mark(card: Card) -> int:
    """A byte that is the same for cards that match: their rank, or one for both jokers."""
    return ord(card.rank) if card.suit else _JOKER


@dataclass(frozen=True, slots=True)
class Rules:
    choose: int = 1  # from this many cards at the front of the queue
    again: bool = False  # a capture earns another turn
    jokers: bool = False
    jack_sweeps: bool = False
    short: bool = False
    # Captures go to a score pile. Not in the repr, by which release 0.1.0 knew a saved game.
    quick: bool = field(default=False, repr=False)

    @property
    def is_classic(self) -> bool:
        return self.choose == 1

    @property
    def draws_at(self) -> int:
        """How often a position comes up before it is a draw. With a choice, play can still vary."""
        return 2 if self.is_classic else 3

    @property
    def sweeper(self) -> int | None:
        """The mark that takes the whole row."""
        return _JACK if self.jack_sweeps else None

    def pack(self) -> tuple[Card, ...]:
        cards = new_pack(jokers=2 if self.jokers else 0)
        return tuple(c for c in cards if not (self.short and c.suit) or c.rank in _SHORT_RANKS)


def run_length(row: bytes, played: int, sweeper: int | None) -> int:
    """How many cards a play captures, itself included, given the marks of the row."""
    start = 0 if played == sweeper and row else row.find(played)
    return 0 if start < 0 else len(row) - start + 1
