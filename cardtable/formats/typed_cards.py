"""The one reader of a hand as text: AS 10h, ♠AK ♥- ♦10, H(10), AK.Q..9, 黑桃：A K."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from cardtable.engine.cards import DECK, KNOWN_CARDS, RANKS, SUITS, Card
from cardtable.engine.dealing.small_cards import SMALL
from cardtable.engine.refusal import Reason, Refusal

# What a phone's keyboard offers for each suit, beside the suit's own sign.
_LOOK_ALIKES = {"♠": "♤", "♥": "♡❤❣🖤🧡💛💚💙💜🤍🤎💗💖", "♦": "♢◇◆◊⬥⬦🔶🔷🔸🔹💎", "♣": "♧☘🍀"}
_FIRST_CARD_SIGN = 0x1F0A1  # 🂡; each suit has 16 places, with a knight between jack and queen
_SIGNS = str.maketrans(
    {sign: suit for suit, signs in _LOOK_ALIKES.items() for sign in signs}
    | {
        chr(_FIRST_CARD_SIGN + 16 * row + column): f"{rank}{suit} "
        for row, suit in enumerate("SHDC")
        for column, rank in enumerate("A23456789TJ QK")
        if rank != " "
    }
    | {"。": ".", "🔟": "10"}
    | dict.fromkeys("–—−―‐➖", "-")
    | dict.fromkeys("\ufe0e\ufe0f\ufeff\u200b\u200e\u200f\u2060\u20e3", "")
)
_LETTERS = str.maketrans("♠♥♦♣", "SHDC", "-")
SUIT_WORDS = {
    **dict.fromkeys(("SPADES", "SPADE", "黑桃"), "S"),
    **dict.fromkeys(("HEARTS", "HEART", "红心", "红桃", "紅心", "紅桃"), "H"),
    **dict.fromkeys(("DIAMONDS", "DIAMOND", "方块", "方片", "方塊"), "D"),
    **dict.fromkeys(("CLUBS", "CLUB", "草花", "梅花"), "C"),
}
_VOID_WORDS = ("VOID", "NONE", "缺门", "缺", "无")
_WORDS = SUIT_WORDS | {
    **dict(
        zip(("RED", "YELLOW", "GREEN", "BLUE", "红", "黄", "绿", "蓝"), "RYGB" * 2, strict=True)
    ),
    "SKIP": "X",
    "跳过": "X",
    "REVERSE": "V",
    "反转": "V",
    "+2": "P",
    "WILD+4": "W4",
    "万能+4": "W4",
    "WILD": "WW",
    "万能": "WW",
    "大王": "RJ",
    "小王": "BJ",
    "BLACK": "BJ",
    "JOKERS": "J:",
    "王牌": "J:",
    **dict.fromkeys((*_VOID_WORDS, "ANY", "COLOUR", "任意颜色"), ""),
}
_NAMED = re.compile("|".join(map(re.escape, _WORDS)))
_WORD = re.compile(r"[^\s,;、:/]+")
_BRACKETED = re.compile(r"(?<=[SHDCRYGB])\((\w+)\)")
_RANKS = "[2-9TJQKA]"
_HELD = f"[2-9TJQKA{SMALL}]"
_DOTTED = re.compile(rf"S?({_HELD}*)\.H?({_HELD}*)\.D?({_HELD}*)\.C?({_HELD}*)\.?")
_RANKS_FIRST = re.compile(rf"({_HELD}++)([SHDC])")
_BY_POSITION = re.compile(rf"{_HELD}*+(?:\.{_HELD}*+){{3}}")
_VOID = re.compile("|".join(_VOID_WORDS))
_SMALL_CARDS = frozenset(Card(SMALL, suit) for suit in SUITS)
_FORUM_SUIT = re.compile(
    r"!([SHDC])|\[(?=sp|he|di|cl)(.).\]|(黑|红|方|梅)(?=[0-9TJQKAX无-])", re.IGNORECASE
)
_SUIT_FIRST = re.compile(r"(^|[SHDCRYGB])([0-9TJQKAXVP]*)")
# The words that people use for the seats at bridge, in lower case.
SEATS = {
    word: seat
    for seat, words in {
        "N": "n north 北 北家",
        "E": "e east 东 东家 東 東家",
        "S": "s south 南 南家",
        "W": "w west 西 西家",
    }.items()
    for word in words.split()
}


def plain(text: str) -> str:
    """Return the text with one form of each sign: no wide letters, odd suits or dashes."""
    return text if text.isascii() else unicodedata.normalize("NFKC", text).translate(_SIGNS)


def read_hand(
    text: str, *, suits_optional: bool = False, with_small: bool = False
) -> tuple[Card, ...]:
    """Read cards of any pack. A suit that may be left out comes back empty.

    `with_small`, an x is some small card of its suit, and comes back with the rank `SMALL`.
    """
    text = plain(text).replace("×", "x") if with_small else plain(text)
    if text.count(".") == 3:
        text = "".join(text.split())
    cards, rest = scan_hand(text, suits_optional, with_small)
    if word := _WORD.search(rest):
        lacks_suit = re.fullmatch(f"10|{_RANKS}", word[0].upper())
        raise Refusal(Reason.SUIT_MISSING if lacks_suit else Reason.NOT_A_CARD, word=word[0][:20])
    return cards


def read_cards(text: str, *, suits_optional: bool = False) -> tuple[Card, ...]:
    """Read a hand of cards from a 52-card deck."""
    cards = read_hand(text, suits_optional=suits_optional)
    for card in cards:
        if card not in DECK and card.code not in RANKS:
            raise Refusal(Reason.NOT_A_CARD, word=card.code)
    return cards


def scan_hand(
    text: str, suits_optional: bool = False, with_small: bool = False
) -> tuple[tuple[Card, ...], str]:
    """Return the cards that a `plain` text begins with, and the text that is left."""
    text, suit, is_by_suit = _in_usual_signs(text, with_small), "", True
    cards: list[Card] = []
    for word in _WORD.finditer(text):
        spelling = _spelling(word[0][:200])
        if suits_optional and spelling in RANKS:
            cards.append(Card(spelling))
        elif (read := _read_word(spelling, suit, with_small)) and (
            # After whole cards a suit alone is a card cut short, unless it is as in Red/7.
            read[0] or is_by_suit or not spelling or text.startswith("/", word.end())
        ):
            cards += read[0]
            suit = read[1]
            is_by_suit = bool(suit) or (is_by_suit and not spelling)
        else:
            return tuple(cards), text[word.start() :]
    return tuple(cards), ""


def _in_usual_signs(text: str, with_small: bool) -> str:
    """Return a hand such as "!SAK !HQ" or "AK/Q/-/9" with suit signs or dots; else the text."""
    if len(text) > 80:
        return text
    # 红 alone is the colour pack's red, unless there are spades.
    if "!" in text or "[" in text or "黑" in text:
        signs = dict(zip("SHDC黑红方梅", "♠♥♦♣" * 2, strict=True))
        text = _FORUM_SUIT.sub(lambda suit: f" {signs[suit[suit.lastindex or 0].upper()]}", text)
    for between in (r"\s*[,/]\s*", r"\r?\n", r" +", "-"):
        dotted = re.sub(between, ".", text.strip(" ")).upper().replace("10", "T").replace("-", "")
        dotted = _VOID.sub("", dotted)
        # Only a bridge hand, where everybody gives the suits in one order. One that is being
        # entered may be a card or two out.
        is_a_hand = abs(len(dotted) - 16) <= 2 if with_small else len(dotted) == 16
        if is_a_hand and _BY_POSITION.fullmatch(dotted) and (with_small or SMALL not in dotted):
            return dotted
    return text


def heads_cards(text: str) -> bool:
    """Whether the text before a colon ends with a suit or a colour, as in "♠AK Hearts:"."""
    last = _WORD.findall(text[-40:])[-1:]
    return bool(last) and _spelling(last[0]) in ("J:", "", *"SHDCRYGB")


@lru_cache(maxsize=4096)
def _spelling(word: str) -> str:
    """Return a word in our own letters."""
    word = _NAMED.sub(lambda name: _WORDS[name[0]], word.upper()).translate(_LETTERS)
    word = _BRACKETED.sub(r"\1", word).replace("10", "T")
    return word.removesuffix(".") if word.count(".") == 1 else word


@lru_cache(maxsize=4096)
def _read_word(word: str, suit: str, with_small: bool) -> tuple[tuple[Card, ...], str] | None:
    """Return a word's cards, and the suit that the next ranks are in. None if it is not cards."""
    if word == "J:" or (suit == "J:" and word == "R"):  # as in "Jokers: Red Black"
        return (KNOWN_CARDS["RJ"],) if word == "R" else (), "J:"
    if card := KNOWN_CARDS.get(word):
        return (card,), suit if suit == "J:" else ""
    if dotted := _DOTTED.fullmatch(word):
        holdings, suit = list(zip("SHDC", dotted.groups(), strict=True)), ""
    elif word and not suit and not _RANKS_FIRST.sub("", word):
        holdings = [(its_suit, ranks) for ranks, its_suit in _RANKS_FIRST.findall(word)]
    elif not _SUIT_FIRST.sub("", word):
        holdings = [(its_suit or suit, ranks) for its_suit, ranks in _SUIT_FIRST.findall(word)]
        suit = holdings[-1][0]
    else:
        return None
    cards = tuple(Card(rank, its_suit) for its_suit, ranks in holdings for rank in ranks)
    unknown = {card for card in cards if KNOWN_CARDS.get(card.code) != card}
    return (cards, suit) if not unknown or (with_small and unknown <= _SMALL_CARDS) else None


def from_one_deck(hands: Sequence[Sequence[Card]]) -> tuple[tuple[Card, ...], ...]:
    """Return the hands with each missing suit filled in, refused if one deck cannot hold them."""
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
