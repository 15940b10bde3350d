"""The events of a bridge game in a save."""

from dataclasses import replace
from typing import Any

from cardtable.engine.bridge import events as e
from cardtable.engine.bridge.consistency import check
from cardtable.engine.bridge.contract import COMPASS, TRICKS, Contract
from cardtable.engine.bridge.events import PLAYERS, Board, Seating
from cardtable.engine.bridge.game import BRIDGE
from cardtable.engine.cards import in_new_order
from cardtable.engine.dealing.record import Record, board
from cardtable.formats import fields as f
from cardtable.formats.saves.games import SaveNotation
from cardtable.formats.saves.records import CONTRACT, read_record, record_data


def board_of(record: Record) -> Board:
    """Return what the play needs of a deal. Its number stands in for a dealer or vulnerability."""
    dealer, vulnerable = board(record.number)
    contract = record.contract_played
    return Board(
        record.number,
        tuple(in_new_order(hand or ()) for hand in record.hands),
        record.dealer or dealer,
        record.vulnerable or vulnerable,
        (*record.players, *[""] * len(COMPASS))[: len(COMPASS)],
        record.auction,
        contract if contract and contract.level else None,
        record.play,
        record.result,
        is_suggested=record.suggested,
    )


def record_of(played: Board) -> Record:
    number, hands, dealer, vulnerable, names, auction, contract, play, result, *_ = played
    record = Record(number, COMPASS, hands, (), dealer, vulnerable, auction=auction, play=play)
    return replace(
        record,
        players=names if any(names) else (),
        contract=contract,
        result=result,
        suggested=played.is_suggested,
    )


def _read_board(data: dict[str, Any]) -> Board:
    is_exercise = f.member(data, "exercise", f.FLAG, False)
    return board_of(read_record(data))._replace(is_exercise=is_exercise)


def _board_data(played: Board) -> dict[str, Any]:
    return record_data(record_of(played)) | ({"exercise": True} if played.is_exercise else {})


def _bid(contract: Contract) -> Contract:
    f.check(contract.level)
    return contract


def _seating(values: tuple[Any, ...]) -> Seating:
    people, is_open = values
    return Seating(tuple(sorted(set(people))), is_open)


_SEAT = f.one_of(*COMPASS)
_BOARD = f.Field(f.OBJECT.then(_read_board).read, _board_data)
_SEATING = f.row(f.several(f.one_of(*PLAYERS), len(PLAYERS)), f.FLAG).then(_seating)

NOTATION = SaveNotation(
    BRIDGE,
    {
        "dealt": (e.Dealt, f.row(_BOARD)),
        "started": (e.Started, f.row(CONTRACT.then(_bid), _SEATING)),
        "seated": (e.Seated, f.row(_SEATING)),
        "computer": (e.ComputerChosen, f.row(f.FLAG)),
        "played": (e.Played, f.row(_SEAT, f.CARD)),
        "taken": (e.Taken, f.row(_SEAT)),
        "rewound": (e.Rewound, f.row(f.COUNT)),
        "ended": (e.Ended, f.row(f.number(0, TRICKS))),
    },
    check,
)
