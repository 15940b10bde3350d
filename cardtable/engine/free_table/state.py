"""The bookkeeping of a free table, and what of it may be seen."""

from collections.abc import Container
from dataclasses import replace
from itertools import accumulate, pairwise
from typing import NamedTuple, assert_never

from cardtable.engine.cards import Card
from cardtable.engine.dealing.sorting import SortBy, Sorting
from cardtable.engine.free_table import events as e
from cardtable.engine.free_table.aliases import Aliases, after_leaving, disguised
from cardtable.engine.free_table.table import LastMove, Place, Run, Table, Tokens, Zone

_OWNED = (Zone.HAND, Zone.FRONT, Zone.TRICKS)


class State(NamedTuple):
    table: Table = Table()  # with no faces
    faces: tuple[Card, ...] = ()
    dealt: e.Dealt | None = None
    # At a shared table:
    sortings: tuple[Sorting, ...] = ()
    aliases: Aliases = ()

    def sorting_of(self, seat: int | None) -> Sorting:
        return self.sortings[seat] if self.sortings and seat is not None else self.table.sorting


def evolve(state: State, event: e.Event) -> State:
    table = state.table
    if table.is_shared and isinstance(event, e.Moved | e.Flipped):
        state = state._replace(aliases=after_leaving(state.aliases, table, event.tokens))
    match event:
        case e.Dealt(players, sorting, is_private, scores, turn, cards, sortings):
            edges = list(accumulate(players.hand_sizes, initial=0))
            hands = tuple(tuple(range(start, end)) for start, end in pairwise(edges))
            stock, faces = tuple(range(edges[-1], len(cards))), (None,) * len(cards)
            table = Table(
                players, sorting, is_private, scores, turn, hands, stock=stock, faces=faces
            )
            if not sortings:
                return State(table, cards, event)
            aliases = (tuple(range(len(cards))),) * (len(hands) + 1)
            return State(replace(table, is_shared=True), cards, event, sortings, aliases)
        case e.Reshuffled(cards):
            # The faces move and the tokens stay, so that no card can be followed into the stock.
            stock = (*table.stock, *table.discards)
            new = dict(zip(stock, cards, strict=True))
            table = replace(table, stock=stock, discards=(), shuffles=table.shuffles + 1)
            state = state._replace(faces=tuple(new.get(*each) for each in enumerate(state.faces)))
        case e.Moved():
            table = _moved(state, event)
        case e.Flipped(tokens):
            source = table.place_of(tokens[0])
            after = replace(table, flipped=table.flipped.symmetric_difference(tokens))
            seen = [t for t in tokens if after.is_public(t, source.zone)]
            table = replace(after, last=_last_move(state, event, source, source, seen))
        case e.Turn(seat):
            table = replace(table, turn=seat, has_drawn=table.has_drawn and seat == table.turn)
        case e.Passed(seat):
            table = replace(table, turn=(seat + 1) % len(table.hands), has_drawn=False)
        case e.Arranged(seat, tokens):
            table = _holding(table, seat, tokens)
        case e.Sorted(sorting, int(seat)):
            hand = sorting.arrange(sorted(table.hands[seat]), state.faces.__getitem__)
            sortings = (*state.sortings[:seat], sorting, *state.sortings[seat + 1 :])
            return state._replace(table=_holding(table, seat, hand), sortings=sortings)
        case e.Sorted(sorting):
            table = replace(table, sorting=sorting)
            for seat in [table.turn] if table.is_private else range(len(table.hands)):
                hand = sorting.arrange(sorted(table.hands[seat]), state.faces.__getitem__)
                table = _holding(table, seat, hand)
        case e.PrivacySet(is_private):
            table = replace(
                table, is_private=is_private, flipped=table.flipped.difference(*table.hands)
            )
        case e.TricksLaidOut():
            seats = range(len(table.hands))
            won = (Run(seat, table.at(Place(Zone.TRICKS, seat))) for seat in seats)
            fronts = (*table.fronts, *(run for run in won if run.tokens))
            table = replace(table, fronts=fronts, tricks=())
        case e.Scored(seat, points):
            *earlier, row = table.scores
            table = replace(table, scores=(*earlier, (*row[:seat], points, *row[seat + 1 :])))
        case e.ScoresCleared():
            table = replace(table, scores=((0,) * len(table.hands),))
        case e.Peeked():
            pass
        case _:
            assert_never(event)
    return state._replace(table=table)


def view(state: State, seat: int | None) -> Table:
    table = visible(state, seat)
    if not table.is_shared:
        return table
    names = state.aliases[-1 if seat is None else seat]
    return disguised(replace(table, sorting=state.sorting_of(seat)), names, seat)


def visible(state: State, seat: int | None) -> Table:
    """Return the table with the faces that all can see, and those of a seat's hidden hand."""
    table, faces = state.table, list[Card | None](state.table.faces)
    own = table.hands[seat] if seat is not None and table.is_private and table.hands else ()
    for token in (*own, *table.face_up()):
        faces[token] = state.faces[token]
    # The order of a hidden hand would tell where its cards were sorted to.
    hands = (
        tuple(sorted(hand)) if table.is_private and owner != seat else hand
        for owner, hand in enumerate(table.hands)
    )
    return replace(table, hands=tuple(hands), faces=tuple(faces))


def _mover(table: Table, move: e.Moved | e.Flipped, source: Place, target: Place) -> int:
    """Return the seat that a move is put down to."""
    if move.by is not None:
        return move.by
    return next((each.seat for each in (source, target) if each.zone in _OWNED), table.turn)


def _moved(state: State, move: e.Moved) -> Table:
    before, tokens, target = state.table, move.tokens, move.target
    source = before.place_of(tokens[0])
    table, seat = _without(before, set(tokens)), _mover(before, move, source, target)
    match target.zone:
        case Zone.HAND:
            hand = _taken_in(state, table.hands[target.seat], tokens, state.sorting_of(target.seat))
            table = _holding(table, target.seat, hand)
        case Zone.FRONT if move.beside is not None:
            fronts = (
                _added_to(state, run, move) if move.beside in run.tokens else run
                for run in table.fronts
            )
            table = replace(table, fronts=tuple(fronts))
        case Zone.FRONT:
            table = replace(table, fronts=(*table.fronts, Run(target.seat, tokens)))
        case Zone.TRICKS:
            table = replace(table, tricks=(*table.tricks, Run(target.seat, tokens)))
        case Zone.MIDDLE:
            table = replace(table, middle=(*table.middle, Run(seat, tokens)))
        case Zone.STOCK:
            table = replace(table, stock=(*table.stock, *tokens))
        case Zone.DISCARDS:
            table = replace(table, discards=(*reversed(tokens), *table.discards))
    if move.is_face_down:
        table = replace(table, flipped=table.flipped.union(tokens))
    seen = [
        t for t in tokens if before.is_public(t, source.zone) or table.is_public(t, target.zone)
    ]
    new = table.new.union(tokens) if target.zone is Zone.HAND else table.new
    if source.zone is Zone.HAND:
        new = new.difference(table.hands[source.seat])
    last = _last_move(state, move, source, target, seen)
    has_drawn = _has_drawn(table, source, target)
    return replace(table, new=new, out=_out(table, source), last=last, has_drawn=has_drawn)


def _has_drawn(table: Table, source: Place, target: Place) -> bool:
    """A play or a discard ends a turn, even if nobody else is left to take the next."""
    if source.zone is Zone.HAND and target.zone in (Zone.MIDDLE, Zone.DISCARDS):
        return False
    is_draw = source.zone in (Zone.STOCK, Zone.DISCARDS) and target == Place(Zone.HAND, table.turn)
    return table.has_drawn or is_draw


def _out(table: Table, source: Place) -> tuple[int, ...]:
    """Nobody goes out in the last trick of a game of tricks, where every hand runs out."""
    out = tuple(seat for seat in table.out if not table.hands[seat])
    is_last_trick = len(table.tricks) >= max(1, max(table.players.hand_sizes) - 1)
    goes_out = source.zone is Zone.HAND and not table.hands[source.seat] and not is_last_trick
    return (*out, source.seat) if goes_out else out


def _last_move(
    state: State, move: e.Moved | e.Flipped, source: Place, target: Place, seen: Container[int]
) -> LastMove:
    cards = tuple(state.faces[token] if token in seen else None for token in move.tokens)
    return LastMove(_mover(state.table, move, source, target), source, move.tokens, cards)


def _added_to(state: State, meld: Run, move: e.Moved) -> Run:
    """A meld with a card face down is not sorted, which would tell of that card."""
    if move.is_face_down or state.table.flipped.intersection(meld.tokens):
        return Run(meld.seat, (*meld.tokens, *move.tokens))
    return Run(meld.seat, _taken_in(state, meld.tokens, move.tokens, state.table.sorting))


def _taken_in(state: State, held: Tokens, tokens: Tokens, sorting: Sorting) -> Tokens:
    """New cards go into their places among sorted cards, and otherwise at the end."""
    face = state.faces.__getitem__
    if sorting.by is not SortBy.NONE and sorting.arrange(held, face) == held:
        return sorting.arrange((*held, *tokens), face)
    return (*held, *tokens)


def _holding(table: Table, seat: int, hand: Tokens) -> Table:
    return replace(table, hands=(*table.hands[:seat], hand, *table.hands[seat + 1 :]))


def _without(table: Table, gone: set[int]) -> Table:
    def kept(tokens: Tokens) -> Tokens:
        return tuple(token for token in tokens if token not in gone)

    def runs(before: tuple[Run, ...]) -> tuple[Run, ...]:
        return tuple(Run(seat, left) for seat, tokens in before if (left := kept(tokens)))

    return replace(
        table,
        hands=tuple(map(kept, table.hands)),
        fronts=runs(table.fronts),
        tricks=runs(table.tricks),
        middle=runs(table.middle),
        stock=kept(table.stock),
        discards=kept(table.discards),
        flipped=table.flipped - gone,
        new=table.new - gone,
    )
