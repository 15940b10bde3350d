"""What one activity hands to another, since they do not know each other."""

from typing import TYPE_CHECKING, NamedTuple

from cardtable.engine.dealing.record import Record
from cardtable.engine.dealing.sorting import Sorting
from cardtable.engine.levels import Level

if TYPE_CHECKING:  # it brings deals to order, which no game needs at its launch
    from cardtable.engine.dealing.plan import Customs

MOST_PLAYERS, MOST_CARDS = 10, 432  # in a deal to play: eight decks with their jokers


class DealToPlay(NamedTuple):
    """The deal on the table, with its hands in the order shown."""

    record: Record
    names: tuple[str, ...]  # one for each seat, which is empty if nobody has named it
    sorting: Sorting
    customs: "Customs"
    turned: frozenset[int]  # the seats whose hands are face down
    is_bridge: bool = False  # a full bridge deal, to be played by the rules


class Terms(NamedTuple):
    """How the first round at a shared table is dealt."""

    level: Level  # of any computers
    seed: str
    like: DealToPlay | None = None  # a deal from Deal, whose pack and hand sizes it is to have


class PlayToKeep(NamedTuple):
    """A board that was handed over, with the `contract`, `play` and `result` to keep."""

    record: Record


class FileToOpen(NamedTuple):
    """A file of deals, or a save of Deal, for an activity that reads it without showing it."""

    name: str
    data: bytes
