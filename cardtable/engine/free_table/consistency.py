"""Refuses what cannot be done with real cards, whether it is asked for or read from a save."""

from collections import Counter
from enum import Enum, auto

from cardtable.engine.free_table import events as e
from cardtable.engine.free_table.state import State
from cardtable.engine.free_table.table import Place, Table, Tokens, Zone
from cardtable.engine.handover import MOST_CARDS, MOST_PLAYERS
from cardtable.engine.refusal import Reason, require

POINTS = range(-99_999, 100_000)
MOST_SCORED_DEALS = 200  # on the pad; older ones are added into its first row


class TableReason(Enum):
    NO_CARDS = auto()
    FROM_TWO_PLACES = auto()
    ALREADY_THERE = auto()
    NOT_FROM_THE_TOP = auto()
    ANOTHERS_HAND = auto()
    CANNOT_BE_TURNED = auto()
    NOT_YOUR_HAND = auto()
    NOT_YOUR_SCORE = auto()
    ONLY_LOOKING_ON = auto()


def check(state: State, previous: e.Event | None, event: e.Event | None, seed: str = "") -> None:
    """None is the end of a step, which may come after any event."""
    table, seats = state.table, range(len(state.table.hands))
    require(seats or event is None or isinstance(event, e.Dealt), Reason.WRONG_TURN)
    if isinstance(event, e.Signed) and event.by is not None:
        require(table.is_shared and event.by in seats, Reason.WRONG_TURN)
    match event:
        case e.Dealt(players, _, is_private, scores, turn, cards, sortings):
            is_shared = is_private and len(sortings) == len(players.seats)
            require(is_shared or not sortings, Reason.WRONG_PACK)
            lengths = set(map(len, (players.seats, players.names, players.hand_sizes, *scores)))
            require(scores and lengths == {len(players.seats)}, Reason.WRONG_PACK)
            require(turn < len(players.seats) <= MOST_PLAYERS, Reason.WRONG_TURN)
            require(sum(players.hand_sizes) <= len(cards) <= MOST_CARDS, Reason.WRONG_PACK)
        case e.Reshuffled(cards):
            gathered = (state.faces[token] for token in (*table.stock, *table.discards))
            require(Counter(cards) == Counter(gathered), Reason.WRONG_PACK)
        case e.Moved(tokens, target, beside, is_face_down, by):
            source = _source(table, tokens, by)
            require(target in table.places(), Reason.WRONG_TURN)
            require(source != target or target.zone is Zone.FRONT, TableReason.ALREADY_THERE)
            if beside is not None:
                is_meld = target.zone is Zone.FRONT and beside in table.at(target)
                require(is_meld and beside not in tokens, TableReason.ALREADY_THERE)
            can_lie_down = target.zone in (Zone.MIDDLE, Zone.FRONT)
            require(can_lie_down or not is_face_down, TableReason.CANNOT_BE_TURNED)
        case e.Flipped(tokens, by):
            zone = _source(table, tokens, by).zone
            require(zone in (Zone.HAND, Zone.FRONT, Zone.MIDDLE), TableReason.CANNOT_BE_TURNED)
        case e.Arranged(seat, tokens):
            require(
                seat in seats and sorted(tokens) == sorted(table.hands[seat]), Reason.WRONG_CARD
            )
        case e.Turn(seat) | e.Passed(seat) | e.Scored(seat) | e.Peeked(seat):
            require(seat in seats, Reason.WRONG_TURN)


def _source(table: Table, tokens: Tokens, by: int | None) -> Place:
    require(tokens, TableReason.NO_CARDS)
    require(len(set(tokens)) == len(tokens) and max(tokens) < len(table.faces), Reason.WRONG_CARD)
    source = table.place_of(tokens[0])
    require(set(tokens) <= set(table.at(source)), TableReason.FROM_TWO_PLACES)
    if source.zone in (Zone.STOCK, Zone.DISCARDS):
        require(set(tokens) == set(table.at(source)[: len(tokens)]), TableReason.NOT_FROM_THE_TOP)
    if source.zone is Zone.HAND and table.is_shared:
        require(source.seat == by, TableReason.NOT_YOUR_HAND)
    elif source.zone is Zone.HAND and table.is_private:
        require(source.seat == table.turn, TableReason.ANOTHERS_HAND)
    return source
