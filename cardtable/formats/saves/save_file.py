"""What every save has in common: its JSON, its format version and the name of its activity."""

import json
import re
from collections.abc import Generator, Iterable, Mapping
from typing import Any, TypeVar, cast

from cardtable.engine.refusal import Reason, Refusal
from cardtable.formats import fields
from cardtable.formats.deals import LARGEST_FILE
from cardtable.formats.deals.contents import excerpt
from cardtable.formats.deals.marks import as_json

T = TypeVar("T")

SUFFIX = ".cardtable"
FORMAT = "cardtable-save"
VERSION = 3

SaveData = dict[str, Any]

_SIGN = re.compile(rb'"format"\s*+:\s*+"cardtable-save"')
# Counted before parsing, because 50 MB of brackets would take seconds and a gigabyte.
_MOST_BRACKETS = 500_000
_MOST_COMMAS = 3_000_000


def encoded(value: object) -> bytes:
    return as_json(value, (",", ":")).encode()


def joined(members: Mapping[str, bytes], between: bytes = b",") -> bytes:
    """Return a JSON object from values that are already encoded."""
    pairs = (b'"%s":%s' % (key.encode(), value) for key, value in members.items())
    return b"{%s}" % between.join(pairs)


def listed(items: Iterable[bytes]) -> bytes:
    """Return a JSON array from values that are already encoded, a line each."""
    return b"[\n%s\n]" % b",\n".join(items)


def write_save(activity: str, members: Mapping[str, bytes]) -> bytes:
    head = {"format": FORMAT, "version": VERSION, "activity": activity}
    return (
        joined({key: encoded(value) for key, value in head.items()} | dict(members), b",\n") + b"\n"
    )


def will_open(data: bytes) -> bool:
    """Whether a save is within the limits of `read_save`."""
    brackets = data.count(b"[") + data.count(b"{")
    return (
        len(data) <= LARGEST_FILE
        and brackets <= _MOST_BRACKETS
        and data.count(b",") <= _MOST_COMMAS
    )


def is_save(data: bytes) -> bool:
    """Whether the bytes are a save, whatever the file is called and in any Unicode encoding."""
    return _SIGN.search(data.replace(b"\0", b"")) is not None


def read_save(data: bytes) -> SaveData:
    if len(data) > LARGEST_FILE:
        raise Refusal(Reason.FILE_TOO_LARGE, megabytes=LARGEST_FILE >> 20)
    if not will_open(data):
        is_deep = re.search(rb"(?:[\[{][^\[\]{}]{0,20}+){50}", data[:100_000])
        raise Refusal(Reason.SAVE_TOO_DEEP if is_deep else Reason.SAVE_TOO_LONG)
    return read_state(data)


def read_state(data: bytes) -> SaveData:
    """Read a save of any size, as the app has stored it for itself."""
    save = _parsed(data)
    if isinstance(save, dict) and "crc32" in save:  # a stored state that was set aside as damaged
        save = save.get("state")
    if not isinstance(save, dict) or save.get("format") != FORMAT:
        raise Refusal(Reason.SAVE_BAD_FIELD, field="format")
    if (version := fields.member(save, "version", fields.number(1))) > VERSION:
        raise Refusal(Reason.SAVE_IS_NEWER, version=version)
    return save


def _parsed(data: bytes) -> object:
    try:
        return json.loads(data, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        if error.pos >= len(error.doc.rstrip()) - len("false") or error.msg.startswith(
            "Unterminated"
        ):
            raise Refusal(Reason.SAVE_CUT_SHORT) from None
        raise Refusal(Reason.SAVE_NOT_JSON, line=error.lineno, column=error.colno) from None
    except UnicodeDecodeError as error:
        if error.end == len(error.object):
            raise Refusal(Reason.SAVE_CUT_SHORT) from None
        *above, last = data[: error.start].split(b"\n")
        raise Refusal(Reason.SAVE_NOT_JSON, line=len(above) + 1, column=len(last) + 1) from None
    except RecursionError:
        raise Refusal(Reason.SAVE_TOO_DEEP) from None
    except ValueError:  # a number of thousands of digits
        raise Refusal(Reason.SAVE_TOO_LONG) from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> SaveData:
    members: SaveData = {}
    for key, value in pairs:
        if key in members:
            raise Refusal(Reason.SAVE_KEY_TWICE, field=excerpt(key, 40))
        members[key] = value
    return members


def at_once(steps: Generator[int, None, T]) -> T:
    """Run a reader to its end, with no pause for its progress, and return its result."""
    while True:
        try:
            next(steps)
        except StopIteration as end:
            return cast(T, end.value)
