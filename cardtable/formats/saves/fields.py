"""The kinds of value in a save. Each is read strictly, and raises ValueError if it is wrong."""

from collections.abc import Callable, Mapping
from enum import Enum
from typing import Any, NamedTuple

from cardtable.engine.cards import KNOWN_CARDS, Card
from cardtable.engine.refusal import Reason, Refusal
from cardtable.formats.deals import any_pack

_LARGEST = 10**15  # exact in any JSON reader


class Field(NamedTuple):
    read: Callable[[Any], Any]
    write: Callable[[Any], Any] = lambda value: value


def member(owner: object, key: str, field: Field) -> Any:
    """Refused by name if it is missing or wrong."""
    try:
        return field.read(_typed(owner, dict)[key])
    except (KeyError, ValueError):
        raise Refusal(Reason.SAVE_BAD_FIELD, field=key) from None


def number(low: int = 0, high: int = _LARGEST) -> Field:
    def read(value: Any) -> int:
        if type(value) is not int or not low <= value <= high:
            raise ValueError
        return value

    return Field(read)


def one_of(*values: object) -> Field:
    def read(value: Any) -> Any:
        return values[[(type(each), each) for each in values].index((type(value), value))]

    return Field(read)


def named(kind: type[Enum]) -> Field:
    """A member of an enumeration, by its value if that is text and else by its name."""
    names = {each: each.value if isinstance(each, str) else each.name.lower() for each in kind}
    members = {name: each for each, name in names.items()}
    return Field(lambda value: members[_typed(value, str)], names.__getitem__)


def optional(field: Field) -> Field:
    return Field(
        lambda value: None if value is None else field.read(value),
        lambda value: None if value is None else field.write(value),
    )


def several(field: Field, most: int) -> Field:
    def read(values: Any) -> tuple[Any, ...]:
        if len(_typed(values, list)) > most:
            raise ValueError
        return tuple(map(field.read, values))

    return Field(read, lambda values: list(map(field.write, values)))


def row(*fields: Field) -> Field:
    """An array with a value of each kind in turn."""
    return Field(
        lambda values: tuple(
            [f.read(v) for f, v in zip(fields, _typed(values, list), strict=True)]
        ),
        lambda values: [f.write(v) for f, v in zip(fields, values, strict=True)],
    )


def record(kind: Callable[..., object], fields: Mapping[str, Field]) -> Field:
    """An object whose keys are the attributes of `kind`."""
    return Field(
        lambda data: kind(**{key: member(data, key, field) for key, field in fields.items()}),
        lambda value: {key: field.write(getattr(value, key)) for key, field in fields.items()},
    )


def _typed(value: Any, kind: type) -> Any:
    if type(value) is not kind:
        raise ValueError
    return value


def _cards(text: Any) -> tuple[Card, ...]:
    codes = _typed(text, str).split(maxsplit=any_pack.MOST_CARDS)
    return tuple(map(KNOWN_CARDS.__getitem__, codes))


def _seed(text: Any) -> str:
    if not _typed(text, str):
        raise ValueError
    return str(text)


COUNT = number()
SIGNED = number(-_LARGEST)
FLAG = Field(lambda value: _typed(value, bool))
TEXT = Field(lambda value: _typed(value, str))
ARRAY = Field(lambda value: _typed(value, list))
OBJECT = Field(lambda value: _typed(value, dict))
SEED = Field(_seed)
CARD = Field(lambda code: KNOWN_CARDS[_typed(code, str)], lambda card: card.code)
CARDS = Field(_cards, lambda cards: any_pack.codes(cards, " "))
