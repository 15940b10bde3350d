"""The free table as a game: how it is dealt, and where the turn goes after a move."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, chain, pairwise

from cardtable.engine.dealing.record import COMPASS
from cardtable.engine.free_table import events as e
from cardtable.engine.free_table.aliases import undisguised
from cardtable.engine.free_table.consistency import MOST_SCORED_DEALS, TableReason, check
from cardtable.engine.free_table.state import State, evolve, view
from cardtable.engine.free_table.table import Place, Players, Table, Tokens, Zone
from cardtable.engine.game import Game
from cardtable.engine.handover import DealToPlay
from cardtable.engine.refusal import Reason, Refusal, require
from cardtable.engine.shuffle import Streams


class FreeTable(Game[State, e.Action, e.Event, Table]):
    bare = State()
    opening = e.Dealt
    moves = e.Move
    evolve = staticmethod(evolve)
    view = staticmethod(view)

    def decide(
        self, state: State, seat: int | None, action: e.Action, chance: Streams
    ) -> Sequence[e.Event]:
        if not state.table.is_shared:
            return super().decide(state, seat, action, chance)
        if seat is None:
            require(not isinstance(action, e.Move), TableReason.ONLY_LOOKING_ON)
        else:
            action = undisguised(action, state.aliases[seat])
            _check_actor(state.table, seat, action)
        if isinstance(action, e.Signed):
            action = replace(action, by=seat)
        return self.resolve(state, seat, action, chance)

    def resolve(
        self, state: State, seat: int | None, action: e.Action, chance: Streams
    ) -> Sequence[e.Event]:
        table = state.table
        event: e.Event
        match action:
            case e.Begin(deal):
                event = _begun(table, deal)
            case e.BeginShared(like):
                sortings = (like.sorting,) * len(like.record.hands)
                model = replace(_begun(Table(), like), is_private=True, sortings=sortings)
                event = _dealt_again(evolve(state, model), chance, is_secret=True)
            case e.NewDeal(is_secret):
                require(table.hands, TableReason.NO_CARDS)
                event = _dealt_again(state, chance, is_secret)
            case e.Reshuffle():
                require(table.discards, TableReason.NO_CARDS)
                gathered = [state.faces[token] for token in (*table.stock, *table.discards)]
                event = e.Reshuffled(chance.numbered(2 + table.shuffles).shuffled(gathered), seat)
            case e.Arranged(owner) | e.Passed(owner) if table.is_private and owner != seat:
                raise Refusal(TableReason.ANOTHERS_HAND)
            case _:
                event = action
        check(state, None, event)
        after = evolve(state, event).table
        turn = _turn_after(table, event, after)
        return [event] if turn == after.turn else [event, e.Turn(turn, is_asked=False)]

    def to_act(self, state: State) -> Sequence[int]:
        """While the hands are open, anyone may move any card."""
        return (state.table.turn,) if state.table.is_private else range(len(state.table.hands))

    def view_event(self, event: e.Event, seat: int | None) -> e.Event:
        """A shared table's true tokens are nobody's to know. The view says which cards moved."""
        match event:
            case e.Moved(by=int()):
                return replace(event, tokens=(), beside=None)
            case e.Flipped(by=int()) | e.Arranged():
                return replace(event, tokens=())
            case e.Dealt() | e.Reshuffled():
                return replace(event, cards=())
        return event


FREE_TABLE = FreeTable()


def _check_actor(table: Table, seat: int, action: e.Action) -> None:
    """Refuse what is not this player's to do now, at a shared table."""
    match action:
        case e.Moved(tokens, target) if _is_allowed_out_of_turn(table, seat, tokens, target):
            pass
        case e.Moved() | e.Flipped() | e.Passed():
            require(seat == table.turn, Reason.NOT_YOUR_TURN)
        case e.Scored(owner):
            require(owner == seat, TableReason.NOT_YOUR_SCORE)
        case _:
            is_anyones = isinstance(action, e.Tidying | e.Turn | e.Reshuffle | e.TricksLaidOut)
            require(is_anyones, Reason.NOT_A_SEATS_ACTION)


def _is_allowed_out_of_turn(table: Table, seat: int, tokens: Tokens, target: Place) -> bool:
    """Whether a move takes a trick, or lays down one's own cards, as at the end of a round."""
    if target.zone is Zone.TRICKS:
        return set(tokens) <= set(table.at(Place(Zone.MIDDLE)))
    return target == Place(Zone.FRONT, seat) and set(tokens) <= set(table.hands[seat])


def is_in_play(state: State, deal: DealToPlay) -> bool:
    """Whether this deal is the one on the table, however far it has been played."""
    if state.dealt is None or state.dealt.players != _players(deal):
        return False
    return _holdings(state.dealt) == _holdings(_begun(state.table, deal))


def _holdings(dealt: e.Dealt) -> list[object]:
    edges = list(accumulate(dealt.players.hand_sizes, initial=0))
    return [*(sorted(dealt.cards[a:b]) for a, b in pairwise(edges)), dealt.cards[edges[-1] :]]


def _turn_after(table: Table, event: e.Event, after: Table) -> int:
    """A play or a discard passes the turn on, and whoever takes a trick leads."""
    if isinstance(event, e.Passed):
        return still_in(after, after.turn)
    if isinstance(event, e.Moved):
        source, target = table.place_of(event.tokens[0]), event.target
        if source.zone is Zone.HAND and target.zone in (Zone.MIDDLE, Zone.DISCARDS):
            return still_in(after, source.seat + 1)
        if target.zone is Zone.TRICKS:
            return still_in(after, target.seat)
    return after.turn


def still_in(table: Table, first: int) -> int:
    """Return the first seat from this one on that has not gone out."""
    seats = [(first + n) % len(table.hands) for n in range(len(table.hands))]
    return next((seat for seat in seats if seat not in table.out), seats[0])


def would_lose_scores(table: Table, deal: DealToPlay) -> bool:
    return any(map(any, table.scores)) and not _is_same_game(table.players, _players(deal))


def _is_same_game(players: Players, others: Players) -> bool:
    return (players.seats, players.game_name) == (others.seats, others.game_name)


def _players(deal: DealToPlay) -> Players:
    sizes = tuple(len(hand or ()) for hand in deal.record.hands)
    return Players(deal.record.seats, deal.names, sizes, deal.customs.name, deal.customs.rest_name)


def _begun(table: Table, deal: DealToPlay) -> e.Dealt:
    record, players = deal.record, _players(deal)
    is_same_game = _is_same_game(players, table.players)
    scores = _with_a_new_row(table.scores) if is_same_game else ((0,) * len(players.seats),)
    is_private = bool(deal.turned) or table.is_private
    first = COMPASS.index(record.dealer) % len(players.seats) if record.dealer else 0
    cards = (*chain(*filter(None, record.hands)), *record.rest)
    return e.Dealt(players, deal.sorting, is_private, scores, first, cards)


def _dealt_again(state: State, chance: Streams, is_secret: bool) -> e.Dealt:
    table = state.table
    assert state.dealt is not None
    pack = chance.numbered(1).shuffled(sorted(state.faces))
    edges = list(accumulate(table.players.hand_sizes, initial=0))
    hands = (
        state.sorting_of(seat).arrange_cards(pack[start:end])
        for seat, (start, end) in enumerate(pairwise(edges))
    )
    first = state.dealt.turn if is_secret else (state.dealt.turn + 1) % len(table.hands)
    cards = (*chain(*hands), *pack[edges[-1] :])
    scores = _with_a_new_row(table.scores)
    is_private = table.is_private or is_secret
    return e.Dealt(table.players, table.sorting, is_private, scores, first, cards, state.sortings)


def _with_a_new_row(scores: tuple[tuple[int, ...], ...]) -> tuple[tuple[int, ...], ...]:
    if not any(scores[-1]):
        return scores
    if len(scores) == MOST_SCORED_DEALS:
        scores = (tuple(map(sum, zip(*scores[:2], strict=True))), *scores[2:])
    return (*scores, (0,) * len(scores[0]))
