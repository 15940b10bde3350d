"""Whether the recorded events of a bridge game agree with one another."""

from typing import assert_never

from cardtable.engine.bridge import events as e
from cardtable.engine.bridge.contract import COMPASS, TRICKS
from cardtable.engine.bridge.state import Table
from cardtable.engine.cards import DECK
from cardtable.engine.refusal import Reason, require

_CARD, _PACK, _TURN = Reason.WRONG_CARD, Reason.WRONG_PACK, Reason.WRONG_TURN


def check(table: Table, previous: e.Event | None, event: e.Event | None, seed: str) -> None:
    """Refuse an event that cannot follow. None is the end of a step."""
    position = table.position
    require(isinstance(event, e.Taken) == table.is_trick_lying, _TURN)
    require(isinstance(event, e.Ended) == (table.is_over and isinstance(previous, e.Taken)), _TURN)
    match event:
        case None:
            pass
        case e.Dealt(board):
            require(list(map(len, board.hands)) == [TRICKS] * len(COMPASS), _PACK)
            require(not set(DECK).difference(*board.hands), _PACK)
        case e.Started() | e.ComputerChosen():
            require(table.board, _TURN)
        case e.Seated():
            require(position, _TURN)
        case e.Played(seat, card):
            require(seat == table.turn, _TURN)
            require(position and card in position.legal, _CARD)
        case e.Taken(seat):
            require(position and seat == position.trick.leader, _TURN)
        case e.Rewound(count):
            require(count < len(table.played), _TURN)
        case e.Ended(tricks):
            require(position and tricks == position.won, _TURN)
        case _:
            assert_never(event)
