"""Hands as text, in three notations."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from cardtable.engine.cards import SUITS, Card
from cardtable.engine.dealing.demand import is_french
from cardtable.engine.dealing.record import COMPASS
from cardtable.engine.dealing.sorting import ALL_SUITS
from cardtable.wording.cards import (
    card_count,
    in_letters,
    in_symbols,
    listing_names,
    rank_text,
    suit_name,
)
from cardtable.wording.language import translate


class Notation(StrEnum):
    SUITS = "suits"
    SYMBOLS = "symbols"
    LETTERS = "letters"


@dataclass(frozen=True, slots=True)
class NamedHand:
    """A hand as the user sees it: in the order shown, with None for a face-down card."""

    name: str
    cards: tuple[Card | None, ...]
    note: str = ""
    is_pile: bool = False  # its order is the point, so it is never split into suits
    suits: tuple[str, ...] = ALL_SUITS  # the order of its lines
    breaks: tuple[int, ...] = ()  # where in a pile each meld or play after the first begins

    @property
    def runs(self) -> list[tuple[Card | None, ...]]:
        edges = (0, *self.breaks, len(self.cards))
        return [self.cards[start:end] for start, end in pairwise(edges)]

    @property
    def is_face_down(self) -> bool:
        return bool(self.cards) and not any(self.cards)


class SuitLine(NamedTuple):
    suit: str | None  # "" for the jokers, None for the cards that lie face down
    label: str
    words: tuple[str, ...]


def labelled(label: str, text: str = "") -> str:
    return translate("Hands", "{label}: {text}").format(label=label, text=text).rstrip()


def suit_lines(hand: NamedHand) -> list[SuitLine]:
    """Return a line for every suit, and for jokers and face-down cards if there are any."""
    lines = []
    if not hand.is_face_down:
        held = {card.suit for card in hand.cards if card}
        french = is_french(filter(None, hand.cards))
        for suit in (*(s for s in hand.suits if (s in SUITS) == french or s in held), ""):
            ranks = tuple(rank_text(card) for card in hand.cards if card and card.suit == suit)
            if ranks or suit:
                name = suit_name(suit) if suit or french else translate("Colours", "Any colour")
                lines.append(SuitLine(suit, name, ranks or ("—",)))
    if hidden := hand.cards.count(None):
        lines.append(SuitLine(None, translate("Hands", "Face down"), (card_count(hidden),)))
    return lines


@listing_names()
def hand_lines(hand: NamedHand, notation: Notation) -> list[str]:
    """Return a hand as a text listing: its name, then its cards."""
    if hand.is_face_down or (notation is Notation.SUITS and not hand.is_pile):
        with listing_names():
            body = [labelled(line.label, " ".join(line.words)) for line in suit_lines(hand)]
    else:
        spell = in_letters if notation is Notation.LETTERS else in_symbols
        body = [" ".join(map(spell, hand.cards)) or hand.note]
    return [labelled(hand.name), *body]


def hands_text(hands: Iterable[NamedHand], notation: Notation) -> str:
    return "\n\n".join("\n".join(hand_lines(hand, notation)) for hand in hands) + "\n"


def compass_names() -> dict[str, str]:
    names = (
        translate("Bridge", "North"),
        translate("Bridge", "East"),
        translate("Bridge", "South"),
        translate("Bridge", "West"),
    )
    return dict(zip(COMPASS, names, strict=True))


def seed_text(seed: str | None) -> str:
    if seed is None:
        return translate("Dealing", "Not shuffled")
    return labelled(translate("Dealing", "Seed"), seed)


def signed(number: float, decimals: int = 0) -> str:
    digits = f"{abs(number):.{decimals}f}"
    return ("" if not float(digits) else "+" if number > 0 else "−") + digits


def vulnerability_names() -> dict[str, str]:
    return {
        "None": translate("Bridge", "None vul."),
        "NS": translate("Bridge", "N–S vul."),
        "EW": translate("Bridge", "E–W vul."),
        "All": translate("Bridge", "Both vul."),
    }
