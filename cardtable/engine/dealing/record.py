"""A deal as it is written down, and what is known of the set that it belongs to."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from cardtable.engine.bridge.auction import Call, final_contract
from cardtable.engine.bridge.contract import COMPASS as COMPASS
from cardtable.engine.bridge.contract import TRICKS, Contract, Makeable
from cardtable.engine.cards import RANKS, Card
from cardtable.engine.refusal import Reason, Refusal

VULNERABILITIES = ("None", "NS", "EW", "All")
MOST_DEALS = 1_000_000
LONGEST_NOTE = 20_000  # characters
CARD_BITS = {
    Card(rank, suit): 1 << (len(RANKS) * place + height)
    for place, suit in enumerate("SHDC")
    for height, rank in enumerate(RANKS)
}


class Tag(NamedTuple):
    """Something that a file says and that the app only keeps, to write it out again."""

    name: str
    value: str = ""
    body: str = ""  # what follows it in the file: a table, or comments


@dataclass(frozen=True, slots=True)
class Record:
    number: int
    seats: tuple[str, ...]  # the compass for bridge; otherwise each seat's name, or its number
    hands: tuple[tuple[Card, ...] | None, ...]  # None is a hand that is not known
    rest: tuple[Card, ...] = ()
    dealer: str | None = None
    vulnerable: str | None = None
    cut: int = 0
    edited: bool = False  # its cards were entered or moved by hand
    # Which deal of the set's seed it is: 0 if it is none of them, None if its number says.
    origin: int | None = None
    note: str = ""
    # The rest is for bridge.
    players: tuple[str, ...] = ()  # a name for each seat, or none
    auction: tuple[Call, ...] = ()  # legal calls, from the dealer on
    contract: Contract | None = None  # one that is stated; see `contract_played`
    play: tuple[Card, ...] = ()  # in the order played, from the opening lead
    result: int | None = None  # declarer's tricks
    makeable: Makeable | None = None  # only ever our own working, put here for output
    tags: tuple[Tag, ...] = ()
    entered: bool = False  # it was made by hand from no other deal, and so is `edited` too
    suggested: bool = False  # its auction is the computer's
    order: int = 0  # which of its set's `orders` it was dealt to, from 1; 0 is the set's own plan

    @property
    def room(self) -> str:
        """The room of a match that it was played in, "open" or "closed"; or else nothing."""
        rooms = (tag.value.lower() for tag in self.tags if tag.name == "Room")
        return next((room for room in rooms if room in ("open", "closed")), "")

    @property
    def is_from_seed(self) -> bool:
        """Whether the set's seed gives these cards for this number."""
        return not self.edited and self.origin in (None, self.number)

    @property
    def conditions(self) -> tuple[str, str]:
        """The dealer and the vulnerability, from the duplicate cycle where it has none."""
        dealer, vulnerable = board(self.number)
        return self.dealer or dealer, self.vulnerable or vulnerable

    @property
    def holdings(self) -> list[list[Card]]:
        """Each hand's cards in a fixed order, by which to compare two deals."""
        return [sorted(hand or ()) for hand in self.hands]

    @property
    def contract_played(self) -> Contract | None:
        """The contract that is stated, or else the one that the auction ends in."""
        return self.contract or final_contract(self.auction, self.conditions[0])


@dataclass(frozen=True, slots=True)
class Heading:
    title: str = ""
    seed: str | None = None
    fingerprint: str | None = None  # of a sealed set's seed, which is then left out
    to_order: bool = False
    # All that is needed beside the seed to deal the set again, as JSON values.
    recipe: Mapping[str, Any] | None = None
    event: str = ""
    site: str = ""
    date: str = ""  # as in 2026-12-27
    unseeded: tuple[int, ...] = ()  # the numbers of the deals that the seed does not give
    tags: tuple[Tag, ...] = ()  # what a file says before its first deal


def board(number: int) -> tuple[str, str]:
    """Return the dealer and the vulnerability of a duplicate board."""
    place = number - 1
    return COMPASS[place % 4], VULNERABILITIES[(place + place // 4) % 4]


def bridge_hands(record: Record) -> list[int | None]:
    """Return each hand as the sum of its `CARD_BITS`, or None if it is not known.

    Refused, with the cause, unless there are four hands of up to 13 cards from one 52-card deck.
    """
    if len(record.hands) != len(COMPASS):
        raise Refusal(Reason.NOT_FOUR_HANDS, count=len(record.hands))
    bit = CARD_BITS.__getitem__
    hands: list[int | None] = []
    try:
        total, count = sum(map(bit, record.rest)), len(record.rest)
        for hand in record.hands:
            hands.append(bits := None if hand is None else sum(map(bit, hand)))
            total += bits or 0
            count += len(hand or ())
    except KeyError:
        raise Refusal(Reason.NOT_ONE_DECK) from None
    # A card that is there twice makes the sum carry, which leaves it with fewer bits than cards.
    if total.bit_count() != count:
        raise Refusal(Reason.NOT_ONE_DECK)
    for seat, hand in zip(COMPASS, record.hands, strict=True):
        if hand and len(hand) > TRICKS:
            raise Refusal(Reason.HAND_TOO_LONG, seat=seat, count=len(hand))
    return hands


def bridge_fault(record: Record) -> Refusal | None:
    """Return why a deal is no bridge deal, if it is not one."""
    try:
        bridge_hands(record)
    except Refusal as refusal:
        return refusal
    return None


def fits_bridge(record: Record) -> bool:
    """Whether it is four hands of up to 13 cards from one 52-card deck."""
    return bridge_fault(record) is None


def is_full_bridge_deal(record: Record) -> bool:
    """Whether it is four known hands of 13 cards from one 52-card deck."""
    return fits_bridge(record) and all(len(hand or ()) == TRICKS for hand in record.hands)
