"""Tells the parts of a line that are a heading from those that are a sentence.

The line comes with `FACT` in place of the words that give a number, dealer or vulnerability.
"""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from cardtable.formats.deals.words import DOTTED_HAND
from cardtable.formats.typed_cards import SUIT_WORDS

FACT = "\0"
_MOST_TITLE_WORDS = 4  # beside a fact; with more it is a sentence


def _any_of(english: str, chinese: str) -> re.Pattern[str]:
    words, characters = "|".join(english.split()), "|".join(chinese.split())
    return re.compile(rf"(?<![a-z])(?:{words})(?![a-z])|{characters}", re.IGNORECASE)


_HEADING_WORDS = _any_of(
    "and with at is are the a of no side sides both dealer dlr vul vuln vulnerable vulnerability"
    " north east south west ns ew board deal hand lesson round session set table room open closed"
    " pairs teams match rubber imps? mps? matchpoints? scoring void " + " ".join(SUIT_WORDS),
    "[北东東南西]家? [发發]牌[人者方]? 局[况況] [有无無]局"
    " [队隊]式[赛賽] [双雙]人[赛賽] 由 是 为 牌",
)
_SENTENCE_WORDS = _any_of(
    "i we you he she they it me us him them my our your his her their was were had has have been"
    " would could should might will can did does if when unless because but though although than"
    " then as on after before since unlike like see cf compare suppose imagine remember recall"
    " again also too only never that which who what why how",
    "我 你 您 他 她 它 如果 假如 假设 要是 若 就 会 了 吗 呢 吧 时 但 因为 所以 比(?![赛分]) 更"
    " 也 还 再 才 都 很 在 见 像 跟 不同 一样 类似 相同 应该 可以",
)
_SUPPOSING = _any_of("if had would unless suppose imagine", "如果 假如 假设 要是 若")
# A sentence that only presents the deal.
_PRESENTING = _any_of(r"(?:here|this)(?:\sis|['’]s)(?=\s\0)", r"(?:这|這|下面|以下)是(?=\0)")
_WORD = re.compile(r"(?<![\w'’])[^\W\d_一-鿿]{2,}+(?!\w)|[一-鿿]{1,2}")
_CARDS = re.compile(
    rf"(?:(?<![a-z])[NESW]:\s?)?(?:{DOTTED_HAND.pattern})|[♠♥♦♣][\s0-9TJQKAx-]*+(?![a-z])"
    r"|(?-i:(?<!\w)[SHDC]?[0-9TJQKA]++[SHDC]?(?!\w)(?<!\d)(?<!\bA))|https?://\S++",
    re.IGNORECASE,
)
_STOP = re.compile(r"[.!?]++[\"'”’)*]*+(?=[\s\0一-鿿]|\Z)")
_FIELD = re.compile(r"(?P<clause>[:;()\[\]【】])|\s-+\s|[|\t·•]|\s\s++")
_CLAUSE = re.compile(r"[,、]|(?<=[\0一-鿿]) (?=[一-鿿])|(?<=[一-鿿]) (?=\0)")


class Kind(Enum):
    HEADING = auto()
    DOUBTFUL = auto()  # a sentence that begins as a heading does, or leads up to the deal
    SENTENCE = auto()


class Part(NamedTuple):
    start: int
    end: int
    kind: Kind
    has_other_words: bool  # than a heading's


def parts_of(line: str, above: str) -> list[Part]:
    """Return the whole line in parts. A sentence may have been wrapped from the line `above`."""
    line = _CARDS.sub(lambda cards: "\t" * len(cards[0]), line)
    parts: list[Part] = []
    start = 0
    for end in [*(stop.end() for stop in _STOP.finditer(line)), len(line)]:
        if start < end:
            is_wrapped = not start and _STOP.search(line) and _is_unfinished(above)
            parts += _parts_of_sentence(line[start:end], start, bool(is_wrapped))
        start = end
    return parts


def is_worded(text: str) -> bool:
    """Whether some text has a word that sentences have and headings lack, such as "would"."""
    return bool(_SENTENCE_WORDS.search(text))


def is_supposed(text: str) -> bool:
    """Whether some text tells of what might have been."""
    return bool(_SUPPOSING.search(text))


def _is_unfinished(line: str) -> bool:
    """Whether a line is a sentence that breaks off."""
    last = _STOP.split(line[-200:].rstrip())[-1]
    has_no_end = bool(re.search(r"(?:[a-z]{2},?|[一-鿿，])\Z", last))
    return has_no_end and is_worded(last) and len(_WORD.findall(last)) > _MOST_TITLE_WORDS


def _parts_of_sentence(text: str, offset: int, is_wrapped: bool) -> Iterator[Part]:
    """Yield the fields of some text that has no stop inside it.

    Once a field is prose, so are those after it, up to the next column of a line with no stop.
    """
    has_stop = bool(_STOP.search(text)) or text.rstrip().endswith(",")
    leads_on = text.rstrip().endswith(":")
    gaps = list(_FIELD.finditer(text))
    # A question after a colon or a dash may be a board's title.
    is_prose = is_wrapped or (text.rstrip().endswith("?") and not gaps)
    is_presented, start = False, 0
    for gap in [*gaps, None]:
        end = gap.end() if gap else len(text)
        field = text[start:end]
        is_presented = is_presented or bool(_PRESENTING.search(field))
        if is_presented:
            kind = Kind.HEADING
        elif is_prose:
            kind = Kind.SENTENCE if has_stop else Kind.DOUBTFUL
        else:
            kind = _kind(field, has_stop and not _WORD.search(text, end))
            if kind is Kind.SENTENCE and leads_on:
                kind = Kind.DOUBTFUL
        has_other_words = not is_presented and bool(_other_words(field))
        yield Part(offset + start, offset + end, kind, has_other_words)
        is_a_column = gap and not gap["clause"] and ("\t" in gap[0] or not has_stop)
        is_prose = kind is not Kind.HEADING and not is_a_column
        start = end


def _kind(field: str, has_stop: bool) -> Kind:
    """Tell a field by its words. A heading may have a short title or a name beside its own."""
    words, has_sentence_words = _other_words(field), is_worded(field)
    if not (words or has_sentence_words):
        return Kind.HEADING
    is_bare = not (has_sentence_words or has_stop)
    is_short = len(words) <= _MOST_TITLE_WORDS
    if FACT not in field:
        is_title = is_bare and (is_short or all(word[0].isupper() for word in words))
        return Kind.HEADING if is_title else Kind.SENTENCE
    clauses = _CLAUSE.split(field)
    opening = field.partition(FACT)[0]
    begins_with_a_fact = not (_other_words(opening) or is_worded(opening))
    if all(_is_named_fact(clause) for clause in clauses if FACT in clause):
        is_apart = not any(_other_words(clause) for clause in clauses if FACT in clause)
        if is_bare or (is_apart and is_short and not (has_sentence_words or words[-1].islower())):
            return Kind.HEADING
        if begins_with_a_fact and not has_stop and not _other_words(clauses[0]):
            return Kind.HEADING  # with a remark after it
    if begins_with_a_fact and is_bare and is_short and len(re.findall(f"{FACT}+", field)) > 1:
        return Kind.HEADING
    return Kind.DOUBTFUL if begins_with_a_fact or is_bare else Kind.SENTENCE


def _is_named_fact(clause: str) -> bool:
    """Whether a clause has at most a name beside its facts, as has "Friday Pairs Board 3"."""
    if is_worded(clause) or any(map(str.islower, _other_words(clause))):
        return False
    # Chinese has no capitals. It puts a name before a number, and a verb after it.
    return all(word[0].isupper() for word in _other_words(clause.partition(FACT)[2]))


def _other_words(text: str) -> list[str]:
    return _WORD.findall(_HEADING_WORDS.sub(" ", text))
