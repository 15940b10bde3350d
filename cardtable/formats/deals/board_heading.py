"""Finds a board's number, dealer and vulnerability in a line of text, however it words them."""

import re
from typing import NamedTuple

from cardtable.formats.deals.words import VULNERABILITIES, key

_UNITS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
_TEENS = ["ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen"]
_TEENS += ["eighteen", "nineteen"]
_ZH_UNITS = "一二三四五六七八九"
_NUMBERS = {word: number for number, word in enumerate(_UNITS + _TEENS, 1)}
_NUMBERS |= {word: number for number, word in enumerate(_ZH_UNITS, 1)}
_NUMBERS |= {
    tens + unit: 10 * count + number
    for units, all_tens in ((_UNITS, ("", "twenty", "thirty")), (_ZH_UNITS, ("十", "二十", "三十")))
    for count, tens in enumerate(all_tens, 1)
    for number, unit in enumerate(("", *units))
    if tens
}

_SEAT = r"(?:north|east|south|west|[nesw])(?![a-z])|[北东東南西]家?"
_SIDE = r"n[-/&]?s|e[-/&]?w|north(?:\ and\ |.?)south|east(?:\ and\ |.?)west"
_SIDES = rf"(?:none|love|neither|nil|nobody|no\ one|both|all|everyone|everybody|{_SIDE})(?![a-z])"
_ZH_SIDE = "南北|[东東]西"
_ZH_SIDES = rf"[双雙]方[有无無]局|(?:{_ZH_SIDE})有?局|[双雙][有无無]"
_SPELT = rf"(?:(?:twenty|thirty)[-\ ]?)?(?:{'|'.join(_TEENS + _UNITS)})|twenty|thirty"
_FACT = re.compile(
    rf"""
      (?<![a-z])(?:board|deal|hand|bd|[牌副][号號]|^problem|^exercise|^example)
        (?:\ ?(?:no\.?|number))?(?:[\s:.#]{{0,3}}|,(?=\d+,*\Z))
        (?P<number>\d{{1,9}})(?![\w.]*[a-z]|\d|\.\d)(?:\ of\ \d+)?
        (?:[\ ,]+(?P<dealer_bare>{_SEAT})[\ ,]+(?P<vulnerable_bare>{_SIDES})(?!\ ?vul))?
    | (?<![a-z])board\ (?P<number_spelt>{_SPELT})(?![a-z])
    | 第\ ?(?P<number_zh>\d{{1,9}}|[{_ZH_UNITS}十]{{1,3}})\ ?(?:副|局|[号號]|次发牌)
    | (?<!\d)(?P<number_before>\d{{1,9}})\ ?[号號]牌
    | ^(?P<number_first>\d{{1,9}})[\s,;]+(?P<dealer_second>{_SEAT})
        [\s,;]+(?P<vulnerable_third>{_SIDES})
    | (?<![a-z])(?:dealer|dlr|dealt\ by|d(?=\ ?:\ ?[nesw]\b)
        | [发發]牌[人者方]?|开叫人|庄家|开叫(?=:))
        (?:\ is|[\s:=,*]){{0,4}}(?P<dealer>{_SEAT})
    | (?<![a-z])(?P<dealer_first>{_SEAT})(?:\ is(?:\ the)?)?\ ?
        (?:deals(?!\ with)|dealer(?![\s:=]*+(?:{_SEAT}))|[发發](?:牌|\b)|开叫(?!\ ?[\w]))
    | (?<![a-z])(?:vul\w*+\.?|v(?=\ ?:)|局[况況]|身[价價])(?:
          [\s:=,*]{{0,4}}(?P<vulnerable>{_SIDES}|{_ZH_SIDES}|{_ZH_SIDE})(?!\ (?:not\ |non-?)vul)
        | (?<!v)\ ?[:=][\ *]{{0,3}}(?P<vulnerable_other>[^\s,;)*]+))
    | (?<![a-z])(?P<safe>{_SIDE})\ (?:is\ |are\ )?(?:not\ |non-?\ ?)vul\w*+\.?
    | (?P<safe_zh>{_ZH_SIDE})[无無]局
    | (?<![a-z])(?P<vulnerable_first>{_SIDES})\ (?:sides?\ )?(?:is\ |are\ )?vul\w*+\.?
    | (?<![a-z])(?P<vulnerable_game>{_SIDE})\ game(?=\s*(?:\Z|[,.;)]))
    | (?P<vulnerable_alone>(?:love|game)\ all|{_ZH_SIDES})
    | (?<![a-z])(?P<dealer_short>{_SEAT})\ ?/\ ?(?P<vulnerable_short>{_SIDES}|-)(?![a-z])
    | \(?(?<![\w.])\d{{1,2}}\ ?(?:hcp|pts|points|点)\)?
    """,
    re.VERBOSE | re.IGNORECASE,
)
_MARKED_DEALER = re.compile(rf"(?<![a-z])({_SEAT}) ?\((?:dealer|dlr|发牌人?)\)", re.IGNORECASE)
_TOPICS = {
    "dealer": re.compile(r"(?<![a-z])(?:dealer|dlr)(?![a-z])|[发發]牌[人者方:]", re.IGNORECASE),
    "vulnerable": re.compile(r"(?<![a-z])vul(?:n\w*)?(?![a-z])|局[况況]|[有无無]局", re.IGNORECASE),
}
_MOST_OTHER_WORDS = 4  # in a heading; with more it is a sentence


class BoardHeading(NamedTuple):
    facts: dict[str, str]  # any of number, dealer and vulnerable, as the record readers take them
    pieces: list[str]  # the text before, between and after them

    @property
    def is_a_sentence(self) -> bool:
        """Whether it says so much else that it may be about another deal, or none."""
        rest = " ".join(self.pieces)[:500]
        return len(re.findall(r"[A-Za-z]+|[一-鿿]{1,2}", rest)) > _MOST_OTHER_WORDS

    @property
    def unclear(self) -> list[str]:
        """The facts that it speaks of in words that were not understood."""
        return topics_in(" ".join(self.pieces))


def read_heading(text: str) -> BoardHeading:
    """Read a `plain` line. The first of each fact counts, but each side may be told of in turn."""
    facts: dict[str, str] = {}
    pieces, end, sides = [], 0, set[str]()
    for found in _FACT.finditer(text):
        pieces.append(text[end : found.start()])
        end = found.end()
        for group, value in found.groupdict().items():
            name = group.partition("_")[0]
            if value and name == "safe":
                sides.add("")
            elif value and name == "vulnerable" and VULNERABILITIES.get(key(value)) in ("NS", "EW"):
                sides.add(VULNERABILITIES[key(value)])
            elif value:
                facts.setdefault(
                    name, str(_NUMBERS.get(key(value), value)) if name == "number" else value
                )
    if sides:
        facts.setdefault("vulnerable", vulnerability("NS" in sides, "EW" in sides))
    if marked := _MARKED_DEALER.search(text):
        facts.setdefault("dealer", marked[1])
    if not facts.get("number", "0").isdecimal():
        del facts["number"]
    return BoardHeading(facts, [*pieces, text[end:]])


def topics_in(text: str) -> list[str]:
    """Return which of dealer and vulnerable a text mentions."""
    return [name for name, topic in _TOPICS.items() if topic.search(text)]


def vulnerability(north_south: bool, east_west: bool) -> str:
    return ("None", "NS", "EW", "All")[north_south + 2 * east_west]
