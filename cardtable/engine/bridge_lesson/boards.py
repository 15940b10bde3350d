"""The boards of a lesson, and the seat that a pupil takes at each."""

from collections.abc import Iterable
from dataclasses import replace
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from cardtable.engine.bridge.auction import BIDS, PASS
from cardtable.engine.bridge.contract import COMPASS, are_partners, seat_after
from cardtable.engine.cards import Card, in_new_order
from cardtable.engine.dealing.demand import points
from cardtable.engine.dealing.record import Record
from cardtable.engine.dealing.suggesting import can_be_bid
from cardtable.engine.refusal import require

MOST_BOARDS = 200  # in one sitting, since all are stored again after every card
_OPENING_POINTS, _PRE_EMPT_POINTS, _PRE_EMPT_CARDS = 12, 5, 6


class LessonReason(Enum):
    NO_BOARDS = auto()
    NO_LESSON = auto()


class Role(StrEnum):
    """Who the pupil is: a player in the auction, whose seat changes with the board, or a seat."""

    OPENER = "opener"
    RESPONDER = "responder"
    OVERCALLER = "overcaller"
    NORTH = "N"
    EAST = "E"
    SOUTH = "S"
    WEST = "W"


class Lesson(NamedTuple):
    title: str = ""
    boards: tuple[Record, ...] = ()


def lesson_of(title: str, records: Iterable[Record]) -> Lesson:
    """Return the first `MOST_BOARDS` deals that have four full hands, or refuse if none has.

    A board that was played at several tables is taken once, since its cards are known afterwards.
    """
    boards: dict[object, Record] = {}
    for board in map(_for_a_pupil, filter(can_be_bid, records)):
        boards.setdefault((board.number, board.hands), board)
        if len(boards) == MOST_BOARDS:
            break
    require(boards, LessonReason.NO_BOARDS)
    return Lesson(title, tuple(boards.values()))


def seat_of(role: Role, board: Record) -> str:
    """Return the pupil's point of the compass at a board."""
    opener = _opener(board)
    if role is Role.OPENER:
        return opener
    if role is Role.RESPONDER:
        return seat_after(opener, 2)
    if role is Role.OVERCALLER:
        return _overcaller(board) or seat_after(opener)
    return role.value


def may_be_overcalled(board: Record) -> bool:
    """Whether both sides bid on a board, or it has no auction to tell."""
    return not board.auction or _overcaller(board) is not None


def _overcaller(board: Record) -> str | None:
    callers, opener = (seat for seat, code in _calls(board) if code != PASS), _opener(board)
    return next((seat for seat in callers if not are_partners(seat, opener)), None)


def _for_a_pupil(record: Record) -> Record:
    """Return a board with no more than a lesson uses: of its play, only a lead that can be led."""
    dealer, vulnerable = record.conditions
    hands, contract = tuple(in_new_order(h or ()) for h in record.hands), record.contract_played
    lead: tuple[Card, ...] = ()
    if contract and contract.level:
        held = hands[COMPASS.index(seat_after(contract.declarer))]
        lead = tuple(card for card in record.play[:1] if card in held)
    board = Record(record.number, COMPASS, hands, (), dealer, vulnerable, note=record.note)
    return replace(
        board,
        auction=record.auction,
        suggested=record.suggested,
        contract=record.contract,
        play=lead,
    )


def _calls(board: Record) -> list[tuple[str, str]]:
    dealer = board.conditions[0]
    return [(seat_after(dealer, turn), call.code) for turn, call in enumerate(board.auction)]


def _opener(board: Record) -> str:
    """Return who opens the board's auction, or if it has none, who looks likely to."""
    if bidders := [seat for seat, code in _calls(board) if code in BIDS]:
        return bidders[0]
    dealer = board.conditions[0]
    seats = (seat_after(dealer, turn) for turn in range(len(COMPASS)))
    return next((seat for seat in seats if _may_open(board.hands[COMPASS.index(seat)])), dealer)


def _may_open(hand: tuple[Card, ...] | None) -> bool:
    cards = hand or ()
    suits = [card.suit for card in cards]
    can_pre_empt = (
        max(map(suits.count, suits)) >= _PRE_EMPT_CARDS and points(cards) >= _PRE_EMPT_POINTS
    )
    return can_pre_empt or points(cards) >= _OPENING_POINTS
