"""The tokens by which each viewer of a shared table knows its cards.

A true token would tell where a card was sorted to, or that the card played face down is the one
that was picked up. So each viewer has aliases, and the card that comes out of another's hand always
has the last of those that the hand held.
"""

from collections.abc import Sequence
from dataclasses import replace

from cardtable.engine.cards import Card
from cardtable.engine.free_table import events as e
from cardtable.engine.free_table.table import Run, Table, Tokens, Zone
from cardtable.engine.refusal import Reason, require

Aliases = tuple[Tokens, ...]  # by token: for each seat, and last for an onlooker


def after_leaving(aliases: Aliases, table: Table, tokens: Tokens) -> Aliases:
    """Return the aliases once these cards have been taken or turned up from where they lie."""
    source = table.place_of(tokens[0])
    if source.zone is not Zone.HAND:
        return aliases
    hidden = [token for token in table.at(source) if token not in table.flipped]
    leaving = [token for token in tokens if token in hidden]
    order = [*(token for token in hidden if token not in leaving), *leaving]

    def renamed(names: Tokens) -> Tokens:
        new = list(names)
        for token, name in zip(order, sorted(names[token] for token in hidden), strict=True):
            new[token] = name
        return tuple(new)

    return tuple(
        names if viewer == source.seat else renamed(names) for viewer, names in enumerate(aliases)
    )


def disguised(table: Table, names: Tokens, seat: int | None) -> Table:
    """Return a seat's view with each token replaced by its alias."""

    def named(tokens: Sequence[int]) -> Tokens:
        return tuple([names[token] for token in tokens])

    def runs(true: tuple[Run, ...]) -> tuple[Run, ...]:
        return tuple([Run(run.seat, named(run.tokens)) for run in true])

    faces: list[Card | None] = [None] * len(names)
    for name, face in zip(names, table.faces, strict=True):
        faces[name] = face
    own = () if seat is None else table.hands[seat]
    hands = (
        named(hand) if owner == seat else tuple(sorted(named(hand)))
        for owner, hand in enumerate(table.hands)
    )
    return replace(
        table,
        hands=tuple(hands),
        fronts=runs(table.fronts),
        tricks=runs(table.tricks),
        middle=runs(table.middle),
        stock=named(table.stock),
        discards=named(table.discards),
        flipped=frozenset(named(list(table.flipped))),
        new=frozenset(named([token for token in own if token in table.new])),
        last=table.last and table.last._replace(tokens=named(table.last.tokens)),
        faces=tuple(faces),
    )


def undisguised(action: e.Action, names: Tokens) -> e.Action:
    """Return a seat's action with the true tokens in place of its aliases."""
    if not isinstance(action, e.Moved | e.Flipped | e.Arranged):
        return action

    def true(name: int) -> int:
        require(name in names, Reason.WRONG_CARD)
        return names.index(name)

    if isinstance(action, e.Moved) and action.beside is not None:
        action = replace(action, beside=true(action.beside))
    return replace(action, tokens=tuple(map(true, action.tokens)))
