"""The words that people use for vulnerability and columns, in English and Chinese."""

import re
from collections.abc import Mapping

from cardtable.formats.typed_cards import SEATS, SUIT_WORDS, plain


def _meanings(spellings: Mapping[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, words in spellings.items() for word in words.split()}


# Every spelling is as `key` gives it.
VULNERABILITIES = _meanings(
    {
        "None": "none love loveall neither nil nobody noone o 0"
        " 无 无局 双无 双方无局 雙無 雙方無局",
        "NS": "ns northsouth northandsouth n 南北 南北局 南北有局",
        "EW": "ew eastwest eastandwest e 东西 东西局 东西有局 東西 東西局 東西有局",
        "All": "all both everyone everybody gameall b 双 双方 双有 双方有局 雙有 雙方有局",
    }
)
# They outrank the other words for a number, which may only count the rows.
BOARD_WORDS = ("board", "bd", "牌号", "牌號", "副号", "牌副")
TICKS = _meanings({"yes": "yes y x true 1 ✓ 是 有", "no": "no false 0 否"})
COLUMNS = _meanings(
    {
        "number": " ".join(BOARD_WORDS) + " boardno boardnumber boardnum deal number no nr dealno"
        " dealnumber handno 副数 副 编号 序号",
        "dealer": "dealer dlr 发牌 发牌人 发牌者 发牌方 开叫人 庄家",
        "vulnerable": "vulnerable vulnerability vul vuln 局况 有局 有局方",
        "rest": "rest undealt kitty stock 底牌 剩余的牌 牌堆",
        "cut": "cut 切牌",
        "title": "title event 标题",
        "seed": "seed 种子",
        "fingerprint": "fingerprint",
        "to_order": "toorder",
        "unseeded": "unseeded",
        "edited": "edited",
        "event": "setevent",
        "site": "setsite",
        "date": "setdate",
        "seat": "seat player direction position name 方位 座位 玩家",
        "cards": "cards hand hands 手牌 牌",
        "note": "note notes comment comments contract lead openinglead bid par result declarer"
        " auction bidding play 备注 定约 首攻 叫牌",
    }
) | {
    word.lower(): suit
    for word, suit in (SUIT_WORDS | dict(zip("♠♥♦♣", "SHDC", strict=True))).items()
}

_RANK = "(?:10|[2-9TJQKA])"
_HOLDING = rf"[SHDC♠♥♦♣]?(?:{_RANK}{{0,13}}+|-)"
# One side of a dot has a letter or two ranks, which an address or a version such as 2.3.4.5 lacks.
DOTTED_HAND = re.compile(
    rf"(?<![A-Z0-9.])(?=[\w.♠-♧-]{{0,30}}?(?:[AKQJT]|\d\d))(?=\.*+[^.\s])"
    rf"(?:(?:{_HOLDING}|-)\.){{3}}(?:{_HOLDING}|-)(?![A-Z0-9])"
    rf"|(?<![A-Z0-9])md(?:\||%7C)\d?S|[?&][nesw]=s{_RANK}*+h",
    re.IGNORECASE,
)
# A letter or a character alone could be an initial, or part of a name.
_SEAT_WORD = (  # left for `re` to compile on first use, which takes 10 ms
    r"(?i)(?<![a-z])(?:north|east|south|west)(?![a-z])|[北东東南西]家|(?<![一-鿿])[北东東南西](?![一-鿿])"
    r"|(?<=\()[nesw](?=\))|^[nesw](?=[ _]?(?:hand|cards|\(|[♠♥♦♣]))"
)
_CARD = rf"(?:{_RANK}[SHDC♠♥♦♣]|[SHDC]\(?{_RANK}\)?|[RB]J)"
_SUIT = rf"(?:[♠♥♦♣]|{'|'.join(SUIT_WORDS)})[: ]{{0,3}}"
_SEVERAL_CARDS = re.compile(
    rf"(?<![A-Za-z0-9])(?:(?:{_CARD}[\s,;、]{{1,3}}){{2}}{_CARD}"
    rf"|(?-i:{_CARD}[\s,、]{{1,3}}{_CARD})"
    rf"|{_SUIT}(?:{_RANK} ?){{2,13}}|(?:{_SUIT}{_RANK}[ ,]*+){{2}}"
    rf"|(?-i:(?:[SHDC]:? ?{_RANK}{{1,13}}+[ ,]?){{3,4}}|(?:[AKQJT] ){{3}}{_RANK}))(?![A-Za-z0-9])",
    re.IGNORECASE,
)


def key(text: str) -> str:
    """Return a word without its case, spaces and punctuation."""
    return re.sub(r"[\s_.:#/()&-]", "", plain(text[:100])).lower()


def seat_in(label: str) -> str | None:
    """Return the seat if a label names just one, as do "North's hand" and "Ann (N)"."""
    if seat := SEATS.get(key(label.partition(" · ")[0])):
        return seat
    seats = {SEATS[word.lower()] for word in re.findall(_SEAT_WORD, plain(label[:100]))}
    return seats.pop() if len(seats) == 1 else None


def looks_like_cards(text: str) -> bool:
    """Whether the text holds a hand or part of one. One card may be a bid, and does not count."""
    text = plain(text)
    if not re.search(_RANK, text, re.IGNORECASE) and "=" not in text:  # quick, for Chinese prose
        return False
    return bool(DOTTED_HAND.search(text) or _SEVERAL_CARDS.search(text))
