"""Cards as people type them: AS, 10h, ♥10, H(10), with spaces or commas between."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from cardtable.engine.cards import RANKS, SUITS, Card
from cardtable.engine.refusal import Reason, Refusal

_SYMBOLS = str.maketrans("♠♤♥♡♣♧♦♢", "SSHHCCDD", "\ufe0e\ufe0f\ufeff\u200b")
_RANK = f"(?P<rank>10|[{''.join(RANKS)}])"
_SUIT = f"(?P<suit>[{''.join(SUITS)}])"
_SPELLINGS = [
    re.compile(p) for p in (f"{_RANK}{_SUIT}?", f"{_SUIT}{_RANK}", rf"{_SUIT}\({_RANK}\)")
]


def read_cards(text: str, *, suits_optional: bool = False) -> tuple[Card, ...]:
    """The cards of a 52-card deck named in `text`. A suit that is left out comes back empty."""
    # NFKC brings the full-width letters, digits and commas of a Chinese keyboard to ASCII.
    words = re.findall(r"[^\s,;、]+", unicodedata.normalize("NFKC", text))
    return tuple(_read_card(word, suits_optional) for word in words)


def from_one_deck(hands: Sequence[Sequence[Card]]) -> tuple[tuple[Card, ...], ...]:
    """The hands with each missing suit filled in, refused if one deck cannot hold them."""
    cards = [card for hand in hands for card in hand]
    for card, copies in Counter(card for card in cards if card.suit).items():
        if copies > 1:
            raise Refusal(Reason.TOO_MANY_COPIES, card=card.code, copies=copies, most=1)
    for rank, copies in Counter(card.rank for card in cards).items():
        if copies > len(SUITS):
            raise Refusal(Reason.TOO_MANY_COPIES, card=rank, copies=copies, most=len(SUITS))
    free = {rank: [suit for suit in SUITS if Card(rank, suit) not in cards] for rank in RANKS}
    return tuple(
        tuple(Card(rank, suit or free[rank].pop(0)) for rank, suit in hand) for hand in hands
    )


def _read_card(word: str, suits_optional: bool) -> Card:
    plain = word.translate(_SYMBOLS).upper()
    for spelling in _SPELLINGS:
        if found := spelling.fullmatch(plain):
            if not found["suit"] and not suits_optional:
                raise Refusal(Reason.SUIT_MISSING, word=word)
            return Card(found["rank"].replace("10", "T"), found["suit"] or "")
    raise Refusal(Reason.NOT_A_CARD, word=word[:20])
