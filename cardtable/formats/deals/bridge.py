"""Four hands from one deck, as PBN and LIN both spell them: the ranks held in each suit.

A hand is a number with a bit for each card, so that sorting it is free and checking it is a sum.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce

from cardtable.engine.cards import RANKS, Card
from cardtable.engine.dealing.record import CARD_BITS, COMPASS, Record, bridge_hands
from cardtable.engine.refusal import Reason, Refusal
from cardtable.formats.deals import any_pack, words
from cardtable.formats.deals.contents import excerpt, malformed
from cardtable.formats.typed_cards import SEATS, plain

SUITS = "SHDC"
FULL_HAND = 13
WHOLE_DECK = (1 << 52) - 1
_SUIT = (1 << 13) - 1
_DEAL = re.compile(r"([NESW])\s*:(.*)", re.DOTALL)
_CARDS = {bit: card for card, bit in CARD_BITS.items()}


def _every_holding() -> list[str]:
    holdings = [""]
    for rank in RANKS:
        holdings += [rank + lower for lower in holdings]
    return holdings


_HOLDINGS = _every_holding()


def hands_to_write(record: Record, format: str) -> list[int | None]:
    """Return the record's hands as bits, or refuse it by its number."""
    try:
        return bridge_hands(record)
    except Refusal as cause:
        raise Refusal(
            Reason.FORMAT_NEEDS_BRIDGE, format=format, number=record.number, cause=cause
        ) from None


def holdings(hand: int) -> tuple[str, str, str, str]:
    """Return the ranks in spades, hearts, diamonds and clubs, each from high to low."""
    return (
        _HOLDINGS[hand & _SUIT],
        _HOLDINGS[hand >> 13 & _SUIT],
        _HOLDINGS[hand >> 26 & _SUIT],
        _HOLDINGS[hand >> 39],
    )


def is_annotated(record: Record) -> bool:
    """Whether there is more to write than the deal."""
    return bool(
        record.tags
        or record.edited
        or record.note
        or record.players
        or record.auction
        or record.contract
        or record.play
        or record.makeable
        or record.result is not None
    )


def player_names(seats: tuple[str, ...]) -> tuple[str, ...]:
    """Return each seat's name, which is empty if it is only its letter or its number."""
    return tuple(
        "" if seat in (point, str(number)) else seat
        for number, (seat, point) in enumerate(zip(seats, COMPASS, strict=True), 1)
    )


def read_hand(holdings: Iterable[tuple[str, str]]) -> int:
    """Return the bits of a hand that is given as pairs of a suit and its ranks, in upper case."""
    hand = 0
    for suit, ranks in holdings:
        hand = joined(hand, _read_holding(suit, ranks))
    return hand


def read_pbn_hands(deal: str) -> list[int | None]:
    """Return the hands of a Deal tag, North's first, whichever seat it begins with."""
    found = _DEAL.fullmatch(plain(deal).upper())
    if not found or len(words := found[2].split()) != len(COMPASS):
        raise malformed(deal)
    hands: list[int | None] = []
    for word in words:
        if word == "-":
            hands.append(None)
        elif len(suits := word.split(".")) == len(SUITS):
            ranks = map(str.lstrip, suits, ("S♠", "H♥", "D♦", "C♣"))
            hands.append(read_hand(zip(SUITS, ranks, strict=True)))
        else:
            raise malformed(deal)
    north = -COMPASS.index(found[1])
    return hands[north:] + hands[:north]


def bridge_record(number: int, hands: Sequence[int | None], dealer: str, vulnerable: str) -> Record:
    """Make a record from hands, North's first, and a file's words for dealer and vulnerable."""
    seen = 0
    for hand in hands:
        seen = joined(seen, hand or 0)
    for seat, hand in zip(COMPASS, hands, strict=True):
        if hand and hand.bit_count() > FULL_HAND:
            raise Refusal(Reason.HAND_TOO_LONG, seat=seat, count=hand.bit_count())
    cards = tuple(None if hand is None else _cards(hand) for hand in hands)
    return Record(number, COMPASS, cards, (), read_dealer(dealer), read_vulnerable(vulnerable))


def with_fourth_hand(hands: Sequence[int | None]) -> list[int | None]:
    """Fill in the fourth hand if three are full, since most programs leave it out."""
    known = [hand for hand in hands if hand]
    if [hand.bit_count() for hand in known] != [FULL_HAND] * 3:
        return list(hands)
    return [hand or WHOLE_DECK & ~(known[0] | known[1] | known[2]) for hand in hands]


def read_typed_hand(text: str) -> int:
    """Return the bits of a hand that is written in any way that people type one."""
    return bits_of(any_pack.read_words(text))


def bits_of(cards: Iterable[Card]) -> int:
    try:
        return reduce(joined, map(CARD_BITS.__getitem__, cards), 0)
    except KeyError as error:
        raise Refusal(Reason.IMPOSSIBLE_CARD, word=error.args[0].code) from None


@lru_cache(maxsize=64)
def read_dealer(text: str) -> str | None:
    return _look_up(text, words.key(text), SEATS, "Dealer")


@lru_cache(maxsize=64)
def read_vulnerable(text: str) -> str | None:
    word = "none" if plain(text).strip() == "-" else re.sub("vul[a-z]*", "", words.key(text))
    return _look_up(text, word, words.VULNERABILITIES, "Vulnerable")


def is_ticked(text: str) -> bool:
    """Read a yes or a no. Nothing is no."""
    return _look_up(text, words.key(text), words.TICKS, "Vulnerable") == "yes"


def _look_up(text: str, word: str, spellings: dict[str, str], name: str) -> str | None:
    if word not in spellings and words.key(text) not in ("", "?"):
        raise malformed(f"{name} {text}")
    return spellings.get(word)


@lru_cache(maxsize=1 << 15)
def _read_holding(suit: str, ranks: str) -> int:
    holding = 0
    for rank in "" if ranks == "-" else ranks.replace("10", "T"):
        if rank not in RANKS:
            raise Refusal(Reason.IMPOSSIBLE_CARD, word=excerpt(rank + suit, 2))
        holding = joined(holding, CARD_BITS[Card(rank, suit)])
    return holding


def joined(cards: int, more: int) -> int:
    if both := cards & more:
        raise Refusal(Reason.DUPLICATE_CARD, card=_CARDS[both & -both].code)
    return cards | more


def _cards(hand: int) -> tuple[Card, ...]:
    spades, hearts, diamonds, clubs = map(_suit_cards, SUITS, holdings(hand))
    return spades + hearts + diamonds + clubs


@lru_cache(maxsize=1 << 15)
def _suit_cards(suit: str, ranks: str) -> tuple[Card, ...]:
    return tuple(_CARDS[CARD_BITS[Card(rank, suit)]] for rank in ranks)
