"""Deals in links: LIN, and the parameters of Bridge Base's viewer, Bridge Solver and Xinrui."""

import html
import re
from collections.abc import Iterator
from dataclasses import replace

from cardtable.engine.dealing.record import COMPASS, Record, board
from cardtable.engine.refusal import Refusal
from cardtable.formats.deals import bridge, calls, lin_play, lin_reader
from cardtable.formats.deals.contents import Contents, malformed, unreadable
from cardtable.formats.deals.lin_play import Event, escaped, unescaped
from cardtable.formats.deals.pbn_strings import read_comment
from cardtable.formats.typed_cards import SEATS

# A comment in a value may hold any sign that begins no parameter.
_PARAMETER = re.compile(
    r"[?&#]([a-z]+)=((?:\{[^{}]*+\}|(?![?&#][a-z]\w{0,30}=).)*+)", re.IGNORECASE
)
_LIN = re.compile(r"lin(?:=|%(?:25){0,2}3D)(?=[a-z]{2}(?:\||%))", re.IGNORECASE)
_ESCAPED_BAR = re.compile(r"%(?:25)+7C", re.IGNORECASE)
_SPELT_SPACE = re.compile(r"[ |]|%(?:25){0,2}20")
_FORM_SIGN = re.compile(r"%2B|[a-z]{2}\+\w", re.IGNORECASE)
_XINRUI_BOARD = re.compile(r"牌号 ?(\d{1,9})")
_SEAT_NAMES = ("north", "east", "south", "west")
_ASIDE = re.compile(r"\{([^{}]*+)\}?|\(((?:[^()]|\([^()]*+\))*+)\)?|([^{(]++)")
_ONLY_A_CONTRACT = re.compile(r"-(\w+?)([NESW])(X{0,2})", re.IGNORECASE)
_CARD = re.compile(r"[NESW]:|([SHDC](?:10|[2-9TJQKA])|(?:10|[2-9TJQKA])[SHDC]|[^\s,;]++)", re.I)


def read_link(contents: Contents, link: str, position: int, heading: dict[str, str]) -> bool:
    """Read the deal in a link, and return whether it has one. A `heading` gives what it lacks."""
    link = html.unescape(link) if "&amp;" in link else link
    if sign := lin_reader.SIGN.search(link):
        parameter, place = _LIN.search(link, 0, sign.start()), contents.place
        pairs = link[parameter.end() if parameter else sign.start() :]
        pairs = re.split(r"&\w+=", pairs, maxsplit=1)[0]
        # Mail wraps one link in another, which encodes it again.
        if parameter and "%" in parameter[0]:
            pairs = _decoded(pairs)
        for _ in range(2):
            if _ESCAPED_BAR.search(pairs):
                pairs = _decoded(pairs)
        lin_reader.read_link(contents, _decoded(pairs), position, heading)
        return contents.place > place
    if re.search(r"%3F\w+%3D", link, re.IGNORECASE):
        link = _decoded(link)
    values: dict[str, str] = {}
    for name, value in _PARAMETER.findall(link):
        values.setdefault(name.lower(), _decoded(re.sub(r"[&#][\w-]*\Z", "", value)).strip())
    hands = [values.get(name[0]) or values.get(name, "") for name in _SEAT_NAMES]
    is_by_seat = any(re.match(r"(?i)[shdc].*[shdc]|\w*\.\w*\.\w*\.", hand) for hand in hands)
    if not is_by_seat and "." not in values.get("deal", ""):
        return False
    numbered = re.match(r"(\d{1,9})", values.get("b") or values.get("board", ""))
    numbered = numbered or _XINRUI_BOARD.search(values.get("str", ""))
    number = int(numbered[1] if numbered else heading.get("number", contents.place))
    dealer = values.get("d") or values.get("dealer") or heading.get("dealer", "")
    vulnerable = values.get("v") or values.get("vul") or heading.get("vulnerable", "")
    if not dealer and values.get("a"):  # its calls must not move with its place among the deals
        dealer = board(number if numbered else 1)[0]
    try:
        typed = [hand.replace("+", " ") for hand in hands] if is_by_seat else _from_dealer(values)
        bits = bridge.with_fourth_hand([bridge.read_typed_hand(hand) or None for hand in typed])
        record = bridge.bridge_record(number, bits, dealer, vulnerable)
    except Refusal as refusal:
        contents.leave_out(number, contents.line_at(position), refusal)
    else:
        contents.keep(_annotated(contents, record, values, position))
    contents.holds_more = True
    return True


def _decoded(text: str) -> str:
    """Undo one encoding. `+` is a plus, as in 5+ spades, unless a web form wrote it for a space."""
    if _FORM_SIGN.search(text) and not _SPELT_SPACE.search(text):
        text = text.replace("+", " ")
    return unescaped(text)


def _from_dealer(values: dict[str, str]) -> list[str]:
    """Return the hands with North's first. They begin at the dealer's, unless a seat is named."""
    named, _, deal = values["deal"].rpartition(":")
    first = bridge.read_dealer(named or values.get("dealer", ""))
    if first is None or len(hands := deal.replace("+", " ").split()) not in (3, 4):
        raise malformed(values["deal"])
    hands, north = [*hands, ""][:4], -COMPASS.index(first)
    return hands[north:] + hands[:north]


def _annotated(contents: Contents, record: Record, values: dict[str, str], position: int) -> Record:
    """Return the record with the link's names, contract, auction, play, claim and comments."""

    def warn(warning: Refusal) -> None:
        contents.warn(contents.line_at(position), warning, record.number)

    names = calls.read_players([values.get(f"{seat}n", "") for seat in "nesw"])
    bid, declarer = values.get("contract", ""), values.get("declarer", "")
    auction, events = values.get("a") or values.get("bidlog", ""), list[Event]()
    for key, value in _pairs("mb", auction):
        if key == "mb" and (alone := _ONLY_A_CONTRACT.fullmatch(value)):
            bid, declarer = alone[1] + alone[3], alone[2]
        else:
            events.append(Event(key, value, position))
    play = values.get("p") or values.get("playlog") or values.get("lead", "")
    events += [Event(key, value, position) for key, value in _pairs("pc", play)]
    if claim := values.get("c") or values.get("wintrick"):
        if calls.read_tricks(claim) is None:
            warn(unreadable(f"c={claim}"))
        else:
            events.append(Event("mc", claim, position))
    contract = calls.read_contract(bid, SEATS.get(declarer.lower(), ""))
    if bid and not contract:
        warn(unreadable(f"{bid} {declarer}"))
    record = replace(record, players=names, contract=contract)
    if events:
        record = lin_play.with_events(contents, record, events)
    if warning := calls.contract_warning(record):
        warn(warning)
    return record


def _pairs(key: str, text: str) -> Iterator[tuple[str, str]]:
    """Yield calls or cards, their {comments} and a call's (meaning) as LIN's pairs."""
    for comment, meaning, words in _ASIDE.findall(text):
        if comment := read_comment(comment or (meaning if key == "pc" else "")):
            yield "nt", escaped(comment)
        elif meaning.strip():
            yield "an", escaped(meaning)
        elif key == "mb" and words.strip():
            yield key, words.strip()
        else:
            for word in filter(None, _CARD.findall(words)):
                card = calls.read_card(word)
                yield key, card.suit + card.rank if card else word
