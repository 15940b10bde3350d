"""Finds a board's number, dealer and vulnerability in a heading, however it words them."""

import re
from bisect import bisect_right
from typing import NamedTuple

from cardtable.formats.deals import prose
from cardtable.formats.deals.words import VULNERABILITIES, key
from cardtable.formats.typed_cards import SEATS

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
_EACH_SIDE = rf"(?:both\ )?(?:{_SIDE})\ ?(?:and|[&+/,]|\ )\ ?(?:{_SIDE})(?:\ both)?"
_NO_SIDE = rf"neither\ (?:{_SIDE})\ nor\ (?:{_SIDE})|no\ side"
_SIDES = (
    rf"(?:{_NO_SIDE}|(?:{_EACH_SIDE})(?!\ ?\+?\d|\ -\d|\ (?:is\ |are\ )?(?:no[tn]|to)\b)"
    rf"|none|love|neither|nil|nobody|no[-\ ]one|both|all|everyone|everybody|{_SIDE})(?![a-z])"
)
_ZH_SIDE = "(?:南北|[东東]西)方?"
_ZH_BOTH = rf"(?:[双雙两兩]方|{_ZH_SIDE}[和与與及、/]?{_ZH_SIDE}(?:[双雙]方)?)[都均皆]?"
_ZH_SIDES = rf"{_ZH_BOTH}(?:[有无無]|[没沒]有)局|{_ZH_SIDE}有?局|[双雙][有无無]局?"
_NOT_VULNERABLE = r"\ (?:is\ |are\ )?(?:not\ |non-?\ ?)vul\w*+\.?"
_SPELT = rf"(?:(?:twenty|thirty)[-\ ]?)?(?:{'|'.join(_TEENS + _UNITS)})|twenty|thirty"
_FACT = re.compile(
    rf"""
      (?<![a-z])(?:board|deal|hand|bd|[牌副][号號]|^problem|^exercise|^example)
        (?:\ ?(?:n[or]\.?|number))?(?:[\s:.#]{{0,3}}|,(?=\d+,*\Z))
        (?P<number>\d{{1,9}})(?![\w.]*[a-z]|\d|\.\d)(?:\ of\ \d+|/\d+)?
        (?:[\ ,]+(?P<dealer_bare>{_SEAT})[\ ,]+(?P<vulnerable_bare>{_SIDES})(?!\ ?vul))?
    | (?<![a-z])board\ (?P<number_spelt>{_SPELT})(?![a-z])
    | 第\ ?(?P<number_zh>\d{{1,9}}|[{_ZH_UNITS}十]{{1,3}})\ ?(?:副|局|[号號]|次发牌)
    | (?<!\d)(?P<number_before>\d{{1,9}})\ ?[号號]牌
    | ^(?P<number_counted>\d{{1,9}})副(?!\w)
    | ^(?P<number_first>\d{{1,9}})[\s,;]+(?P<dealer_second>{_SEAT})
        [\s,;]+(?P<vulnerable_third>{_SIDES})
    | (?<![a-z])(?:dealer|dlr|dealt\ by|d(?=\ ?:\ ?[nesw]\b)
        | [发發]牌[人者方]?|开叫人|庄家|开叫(?=:))
        (?:\ is|[\s:=,*是为為-]){{0,4}}(?P<dealer>{_SEAT})
    | (?<![a-z])(?P<dealer_first>{_SEAT})(?:\ is(?:\ the)?)?\ ?
        (?:deals(?!\ with)|dealer(?![\s:=]*+(?:{_SEAT}))|[发發](?:牌|\b)|开叫(?!\ ?[\w]))
    | (?<![a-z])(?:vul\w*+\.?|v(?=\ ?:)|局[况況]|身[价價]|有局方?(?=:))(?:
          (?:\ -\ |[\s:=,*是为為]{{0,4}})(?P<vulnerable>{_SIDES}|{_ZH_SIDES}|{_ZH_SIDE})
          (?!{_NOT_VULNERABLE}|\ not\b|[无無]局)
        | (?<!v)\ ?[:=][\ *]{{0,3}}(?P<vulnerable_other>[^\s,;)*]+))
    | (?<![a-z])(?P<safe_both>both(?:\ sides)?|all|(?:{_SIDE})\ ?(?:and|&)\ ?(?:{_SIDE}))
        {_NOT_VULNERABLE}
    | (?<![a-z])(?P<safe>{_SIDE})(?:{_NOT_VULNERABLE}|\ not(?=\s*(?:\Z|[,.;)])))
    | (?P<safe_zh>{_ZH_SIDE})(?:[无無]|[没沒]有)局
    | (?<![a-z])(?P<vulnerable_first>{_SIDES})\ (?:sides?\ )?(?:is\ |are\ )?vul\w*+\.?
    | (?<![a-z])(?P<vulnerable_game>{_SIDE})\ game(?=\s*(?:\Z|[,.;)]))
    | (?P<vulnerable_alone>(?<![a-z])(?:love|game)\ all(?![a-z])|{_ZH_SIDES})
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
_UNREAD_NUMBER = re.compile(
    r"\W*+(?:board[\s#:]++(?:\d++[a-z]|[ivx]++)(?![a-z])|第[^\s副]{1,6}副)", re.IGNORECASE
)
_COLOURS = re.compile(
    r"(?<![a-z])(?:red|white|green|amber|(?:un)?favou?rable|[rw]/[rw]|nv)(?![a-z])", re.IGNORECASE
)
# Beside other facts, a field that holds nothing else needs no name.
_UNNAMED = re.compile(
    rf"""(?:(?<=[\0,;|(\t·/])|(?<=\ -)|(?<=\0[:.-]))\ *+
    (?:(?P<dealer>{_SEAT})[\ ,;.|\t-]++)?(?P<vulnerable>{_SIDES}|{_ZH_SIDE}|[双雙]方|[无無]局?)
    (?=[\ *]*+(?:\Z|[\0,;|)\t·.]|-\ |[NESW]:)|\ \ )""",
    re.VERBOSE | re.IGNORECASE,
)
_CONDITIONS = ("dealer", "vulnerable")


class BoardHeading(NamedTuple):
    facts: dict[str, str]  # any of number, dealer and vulnerable, as the record readers take them
    pieces: list[str]  # the text before, between and after the words for them
    unclear: list[str]  # the facts that it speaks of in words that were not understood
    mentioned: list[str]  # the facts in a sentence that may have been meant as a heading


def read_heading(text: str, above: str = "") -> BoardHeading:
    """Read a `plain` line. What a sentence in it says is no fact; one may begin `above` it."""
    found = list(_FACT.finditer(text))
    marked = _MARKED_DEALER.search(text)
    if not (found or marked or topics_in(text) or _UNREAD_NUMBER.match(text)):
        return BoardHeading({}, [text], [], [])
    if any(map(_named, found)):
        found += _UNNAMED.finditer(_masked(text, found))
        found.sort(key=re.Match.start)
    ends = [0, *(end for each in found for end in each.span()), len(text)]
    pieces = [text[start:end] for start, end in zip(ends[::2], ends[1::2], strict=True)]
    rest = _masked(text, found)
    parts = prose.parts_of(rest, above)
    starts = [part.start for part in parts]
    is_supposed = prose.is_supposed(text)
    said, mentioned = list[tuple[str, str]](), list[str]()
    for each in found:
        part = parts[bisect_right(starts, each.start()) - 1]
        if part.kind is prose.Kind.HEADING:
            said += _named(each)
        elif part.kind is prose.Kind.DOUBTFUL or not is_supposed:
            names = {name.replace("safe", "vulnerable") for name, _ in _named(each)}
            # Commentary often names other boards.
            mentioned += names if part.kind is prose.Kind.DOUBTFUL else names - {"number"}
    for part in parts:
        if part.kind is prose.Kind.DOUBTFUL or not is_supposed:
            mentioned += topics_in(rest[part.start : part.end])
    if marked and parts[bisect_right(starts, marked.start()) - 1].kind is prose.Kind.HEADING:
        said.append(("dealer", marked[1]))
    facts, unclear = _agreed(said)
    headings = [part for part in parts if part.kind is prose.Kind.HEADING]
    left = " ".join(rest[part.start : part.end] for part in headings)
    unclear += topics_in(left)
    if _UNREAD_NUMBER.match(left):
        unclear.append("number")
    if facts and _COLOURS.search(left):
        unclear.append("vulnerable")
    if facts.keys() & _CONDITIONS and any(part.has_other_words for part in headings):
        unclear += _CONDITIONS  # the other of the two may be in those words
    unclear = [name for name in dict.fromkeys(unclear) if name not in facts]
    return BoardHeading(facts, pieces, unclear, mentioned)


def _named(found: re.Match[str]) -> list[tuple[str, str]]:
    """Return each fact in a match, as its name and its words."""
    return [(name.partition("_")[0], text) for name, text in found.groupdict().items() if text]


def _masked(text: str, found: list[re.Match[str]]) -> str:
    """Return the text, at its length, with `prose.FACT` for each sign of a fact."""
    pieces, end = [], 0
    for each in found:
        words = each[0]
        if words.endswith(".") and not re.match(r" ?[a-z,:]", text[each.end() : each.end() + 2]):
            words = words[:-1]  # the stop after "vul" ends its sentence too
        pieces += [text[end : each.start()], (prose.FACT if _named(each) else " ") * len(words)]
        end = each.start() + len(words)
    return "".join(pieces) + text[end:]


def _agreed(said: list[tuple[str, str]]) -> tuple[dict[str, str], list[str]]:
    """Return the facts, and the names of those that were given in two ways or by half."""
    values: dict[str, dict[str, str]] = {}  # for each fact, the words for each meaning
    exposed, safe = set[str](), set[str]()
    for name, text in said:
        if name == "number":
            if (number := str(_NUMBERS.get(key(text), text))).isdecimal():
                values.setdefault(name, {number: number})  # the first, as in "Board 3, hand 2"
        elif name == "dealer":
            values.setdefault(name, {}).setdefault(SEATS.get(key(text), text), text)
        elif name == "safe":
            safe |= {"NS", "EW"} if _sides(text) == "All" else {_sides(text)}
        elif (sides := _sides(text)) in ("NS", "EW"):
            exposed.add(sides)
        else:
            values.setdefault(name, {})[sides] = sides
    if exposed or len(safe) == 2:
        sides = vulnerability("NS" in exposed, "EW" in exposed)
        values.setdefault("vulnerable", {})[sides] = sides
    if exposed & safe or (safe and "vulnerable" not in values):
        values["vulnerable"] = {}
    facts = {name: next(iter(each.values())) for name, each in values.items() if len(each) == 1}
    return facts, [name for name in values if name not in facts]


def _sides(text: str) -> str:
    """Return the vulnerability that some words give, or the words if they give none."""
    if known := VULNERABILITIES.get(key(text).replace("方", "")):
        return known
    if re.fullmatch(rf"{_NO_SIDE}|{_ZH_BOTH}(?:[无無]|[没沒]有)局|[双雙][无無]局", text, re.I):
        return "None"
    if re.fullmatch(rf"{_EACH_SIDE}|both\ sides|{_ZH_BOTH}(?:有局)?|[双雙]有局", text, re.I):
        return "All"
    return VULNERABILITIES.get(key(text), text)


def topics_in(text: str) -> list[str]:
    """Return which of dealer and vulnerable a text mentions."""
    return [name for name, topic in _TOPICS.items() if topic.search(text)]


def vulnerability(north_south: bool, east_west: bool) -> str:
    if north_south:
        return "All" if east_west else "NS"
    return "EW" if east_west else "None"
