"""The validator for JSON that we read: presets, files of deals, saves and stored state."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from typing import Any, NamedTuple

from cardtable.engine.cards import KNOWN_CARDS, Card
from cardtable.engine.refusal import Reason, Refusal

MOST_CARDS = 12_000
_LARGEST = 10**15  # exact in any JSON reader
_REQUIRED = object()


class Invalid(Exception):
    """A value is not of its field's kind. Any other exception is a fault in our own code."""


class Field(NamedTuple):
    """One kind of value: how it is read from JSON, and how it is written."""

    read: Callable[[Any], Any]
    write: Callable[[Any], Any] = lambda value: value

    def then(self, convert: Callable[[Any], Any]) -> "Field":
        """Return a field that passes what this one has read through `convert`."""
        return Field(lambda value: convert(self.read(value)), self.write)


def member(owner: object, key: str, field: Field, default: object = _REQUIRED) -> Any:
    """Read a key of an object, or else `default`. Refused by name if it is missing or wrong."""
    try:
        value = _typed(owner, dict).get(key, default)
        check(value is not _REQUIRED)
        return field.read(value)
    except Invalid:
        raise Refusal(Reason.SAVE_BAD_FIELD, field=key) from None


def check(condition: object) -> None:
    if not condition:
        raise Invalid


def number(low: int = 0, high: int = _LARGEST) -> Field:
    def read(value: Any) -> int:
        if type(value) is not int or not low <= value <= high:
            raise Invalid
        return value

    return Field(read)


def one_of(*values: object) -> Field:
    def read(value: Any) -> Any:
        check(any(type(each) is type(value) and each == value for each in values))
        return value

    return Field(read)


def keyed(values: Mapping[str, Any]) -> Field:
    """Return a field for one of `values`, written as its key."""

    def read(key: Any) -> Any:
        if type(key) is not str or key not in values:
            raise Invalid
        return values[key]

    return Field(read, {value: key for key, value in values.items()}.__getitem__)


def named(kind: type[Enum]) -> Field:
    """Return a field for an enumeration's member: its value if that is text, else its name."""
    return keyed(
        {each.value if isinstance(each, str) else each.name.lower(): each for each in kind}
    )


def optional(field: Field) -> Field:
    return Field(
        lambda value: None if value is None else field.read(value),
        lambda value: None if value is None else field.write(value),
    )


def by_type(fields: Mapping[type, Field]) -> Field:
    """Return a field that may be written in several ways, each with its own JSON type."""

    def read(value: Any) -> Any:
        check(type(value) in fields)
        return fields[type(value)].read(value)

    return Field(read)


def several(field: Field, most: int) -> Field:
    def read(values: Any) -> tuple[Any, ...]:
        check(len(_typed(values, list)) <= most)
        return tuple(map(field.read, values))

    return Field(read, lambda values: list(map(field.write, values)))


def row(*fields: Field, added: Sequence[object] = ()) -> Field:
    """Return a field for an array of each kind in turn. Older files lack the last, `added`."""

    def read(values: Any) -> tuple[Any, ...]:
        if len(_typed(values, list)) == len(fields) - len(added):
            values = [*values, *added]
        check(len(values) == len(fields))
        return tuple([f.read(v) for f, v in zip(fields, values, strict=True)])

    return Field(read, lambda values: [f.write(v) for f, v in zip(fields, values, strict=True)])


def record(kind: Callable[..., object], fields: Mapping[str, Field], **defaults: object) -> Field:
    """Return a field for an object with the attributes of `kind`. Older files lack `defaults`."""

    def read(data: Any) -> object:
        return kind(
            **{key: member(data, key, f, defaults.get(key, _REQUIRED)) for key, f in fields.items()}
        )

    return Field(
        read, lambda value: {key: field.write(getattr(value, key)) for key, field in fields.items()}
    )


def _typed(value: Any, kind: type) -> Any:
    if type(value) is not kind:
        raise Invalid
    return value


def _cards(text: str) -> tuple[Card, ...]:
    try:
        return tuple(map(KNOWN_CARDS.__getitem__, text.split(maxsplit=MOST_CARDS)))
    except KeyError:
        raise Invalid from None


COUNT = number()
SIGNED = number(-_LARGEST)
FLAG = Field(lambda value: _typed(value, bool))
TEXT = Field(lambda value: _typed(value, str))
ARRAY = Field(lambda value: _typed(value, list))
OBJECT = Field(lambda value: _typed(value, dict))
SEED = TEXT.then(lambda text: TEXT.read(text or None))
CARD = keyed(KNOWN_CARDS)
CARDS = Field(TEXT.then(_cards).read, lambda cards: " ".join(map(CARD.write, cards)))
