"""A LIN board's auction, play, claim and commentary."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple
from urllib.parse import quote, unquote_to_bytes

from cardtable.engine.bridge.auction import (
    CALLS,
    DOUBLE,
    PASS,
    REDOUBLE,
    Call,
    final_contract,
    passed_to_the_end,
)
from cardtable.engine.bridge.contract import COMPASS
from cardtable.engine.cards import Card
from cardtable.engine.dealing.record import Heading, Record, Tag
from cardtable.formats.deals import calls
from cardtable.formats.deals.contents import Contents, unreadable
from cardtable.formats.deals.marks import encodable, within_limits
from cardtable.formats.deals.pbn_sections import auction_tags
from cardtable.formats.deals.tags import LIN, LIN_NOTE, current_tags, written_auction

TEXT_KEYS = ("nt", "at")
KEYS = ("mb", "an", "pc", "mc", "zz")
_SCORE, _UNREAD_CARDS = LIN + "zz", LIN + "pc"
_UNSAFE = re.compile(r"[%|,^\0-\x1f\x7f-\x9f]|[^\S ]|\A | \Z|(?<=p)n\Z")
# People read these, so they keep their commas and plain per cent signs.
_UNSAFE_IN_TEXT = re.compile(
    r"%(?=[\da-fA-F]{2})|[|^\0-\x1f\x7f-\x9f]|\A\s|\s\Z|(?<=p)n\Z|\AC(?=ard\sTable)"
)
_ESCAPES = re.compile(r"(?:%[\da-fA-F]{2})++")
_TWO_SHARES = re.compile(r"(?<=\d)%[2-6]\d%(?![\da-fA-F]{2})")  # as in 60%40%
_NEW_LINE = "^-"
_STYLE = re.compile(r"\^\*[a-zA-Z]")
_OUR_CONTRACT = re.compile(r"Card Table contract: (\w+) ?([NESW]?)")
_SUGGESTED = "Card Table: auction suggested by the computer"
_CALL = re.compile(
    r"[1-7](?:NT?|[SHDC])|pass|ap|redbl|rdbl|dbl|xx|[pdrx!?]|[^\s,;-]++", re.IGNORECASE
)
_CARD = re.compile(r"[SHDC](?:10|[2-9TJQKA])|\S++", re.IGNORECASE)
_LETTERS = {PASS: "p", DOUBLE: "d", REDOUBLE: "r"}
_MOST_WORDS = 400


class Event(NamedTuple):
    key: str
    value: str
    position: int


def escaped(text: str, unsafe: re.Pattern[str] = _UNSAFE) -> str:
    """Escape text as in a link, since LIN has no escape. Some readers split a file at "pn|"."""
    return unsafe.sub(
        lambda sign: f"%{ord(sign[0]):X}" if sign[0].isalpha() else quote(sign[0]), encodable(text)
    )


def unescaped(text: str) -> str:
    """Undo a link's escapes. Programs write a per cent sign as it is, so "100%ac" has none."""

    def signs(run: re.Match[str]) -> str:
        try:
            decoded = unquote_to_bytes(run[0]).decode()
        except UnicodeError:
            return run[0]
        # Nobody escapes a digit or a letter, but for the two that `escaped` does.
        is_escape = not re.search("[0-9ABD-Za-mo-z]", decoded)
        return decoded if is_escape and not _TWO_SHARES.match(text, run.start()) else run[0]

    return _ESCAPES.sub(signs, text)


def with_events(contents: Contents, record: Record, events: Sequence[Event]) -> Record:
    """Return the record with what its pairs say, and warn of what is amiss in them."""
    made: list[Call] = []
    words: list[str] = []  # the cards
    notes, tags = list[Tag](), list(record.tags)
    stated, result, is_suggested = record.contract, None, False
    unread: list[Event] = []
    for event in events:
        key, value, _ = event
        if key == "mb" and len(made) < _MOST_WORDS:
            for word in _CALL.findall(value[: 5 * _MOST_WORDS]):
                if word == "!" and made:
                    made[-1] = made[-1]._replace(alerted=True)
                elif word == "?":  # asks the reader for the next call
                    contents.holds_more = True
                elif word.lower() == "ap":
                    made = list(passed_to_the_end(made))
                else:
                    made.append(Call(calls.read_call(re.sub(r"\W", "_", word[:20]))))
        elif key == "an" and made and len(made[-1].meaning) < calls.LONGEST_MEANING - 1:
            meanings = filter(None, (made[-1].meaning, unescaped(value)))
            made[-1] = made[-1]._replace(meaning=calls.read_meaning("; ".join(meanings)))
        elif key == "pc" and len(words) < _MOST_WORDS:
            words += _CARD.findall(value[:_MOST_WORDS])
        elif key == "mc" and (claim := calls.read_tricks(value)) is not None:
            result = claim
        elif key in TEXT_KEYS and (ours := _OUR_CONTRACT.fullmatch(value)):
            stated = calls.read_contract(ours[1], ours[2])
        elif key in TEXT_KEYS and value == _SUGGESTED:
            is_suggested = True
        elif key in TEXT_KEYS:
            text = unescaped(_STYLE.sub("", value).replace(_NEW_LINE, "\n"))
            step = len(made) + len(words) + (0 if result is None else 1)
            notes.append(Tag(LIN_NOTE, str(step), text))
        elif key == "zz":
            tags.append(Tag(_SCORE, body=value))
        else:
            contents.holds_more = True
            if key == "mc":
                unread.append(event)
    dealer, play = record.conditions[0], _readable(words)
    auction, call_warning = calls.checked_auction(made)
    note, note_warning = calls.checked_note("\n".join(tag.body for tag in notes))
    if call_warning:
        tags += auction_tags(dealer, made)
        contents.holds_more |= any(call.code not in CALLS for call in made)
    if len(play) < len(words):
        tags.append(Tag(_UNREAD_CARDS, body=" ".join(words)))
    if note and notes != [Tag(LIN_NOTE, str(len(made)), note)]:
        tags += notes
    record = replace(
        record,
        note=note,
        auction=auction,
        suggested=is_suggested and bool(auction),
        contract=None if stated == final_contract(auction, dealer) else stated,
        play=play,
        result=result,
        tags=tuple(within_limits(contents, tags, events[0].position)),
    )
    play_warning = calls.play_warning(record, len(play) == len(words))
    for key, value, position in unread[:1]:
        contents.warn(contents.line_at(position), unreadable(f"{key}|{value}|"), record.number)
    warnings = {"mb": call_warning, "pc": play_warning, "nt at": note_warning}
    for keys, warning in (warnings | {"mc": calls.result_warning(record)}).items():
        if warning:
            position = next(event.position for event in events if event.key in keys)
            contents.warn(contents.line_at(position), warning, record.number)
    if result is None and not play_warning:
        return replace(record, result=_tricks_won(record))
    return record


def pairs_of(record: Record) -> str:
    """Return the pairs that follow a board's deal."""
    tags = current_tags(record, Heading())
    steps = [_call_pairs(call) for call in written_auction(record)]
    notes = [(tag.value, tag.body) for tag in tags if tag.name == LIN_NOTE]
    if record.note and not notes:
        notes = [(str(len(steps)), record.note)]
    words = next((tag.body.split() for tag in tags if tag.name == _UNREAD_CARDS), [])
    if _readable(words) != record.play:
        words = [card.suit + card.rank for card in record.play]
    for place, word in enumerate(words):
        new_trick = "pg||" if place % len(COMPASS) == 0 else ""
        steps.append(f"{new_trick}pc|{escaped(word)}|")
    if record.result is not None and record.result != _tricks_won(record):
        steps.append(f"mc|{record.result}|")
    steps.insert(0, "")
    if contract := record.contract:  # which only an auction could give
        steps[0] = f"at|Card Table contract: {contract.code} {contract.declarer}|"
    if record.suggested:
        steps[0] += f"at|{_SUGGESTED}|"
    for after, text in notes:
        place = min(int(after) if re.fullmatch("[0-9]{1,4}", after) else 0, len(steps) - 1)
        text = escaped(text, _UNSAFE_IN_TEXT).replace("%0A", _NEW_LINE)
        # Some readers take any nt for the meaning of the last call, and fail if there is none.
        steps[place] += f"{'nt' if place and record.auction else 'at'}|{text}|"
    steps += [f"zz|{escaped(tag.body)}|" for tag in tags if tag.name == _SCORE]
    return "".join(steps)


def _call_pairs(call: Call) -> str:
    word = _LETTERS.get(call.code) or escaped(call.code.replace("NT", "N"))
    meaning = f"an|{escaped(call.meaning, _UNSAFE_IN_TEXT)}|" if call.meaning else ""
    return f"mb|{word}{'!' if call.alerted else ''}|{meaning}"


def _readable(words: Sequence[str]) -> tuple[Card, ...]:
    cards = takewhile(bool, map(calls.read_card, words[: calls.WHOLE_PLAY]))
    return tuple(filter(None, cards))


def _tricks_won(record: Record) -> int | None:
    """Return declarer's tricks, if all were played."""
    taken = calls.tricks_taken(record) if len(record.play) == calls.WHOLE_PLAY else None
    return taken[0] if taken else None
