"""Whether recorded events agree with one another.

It never asks who should play or when a game is drawn, so a corrected rule does not spoil a save.
"""

from collections import Counter
from typing import assert_never

from cardtable.engine.matching.state import Captured, Dealt, Ended, Event, Played, State, Turn
from cardtable.engine.refusal import Reason, require
from cardtable.engine.shuffle import Chance

_CARD, _PACK, _TURN = Reason.WRONG_CARD, Reason.WRONG_PACK, Reason.WRONG_TURN


def check(state: State, previous: Event | None, event: Event | None, seed: str) -> None:
    """Refuse an event that cannot follow. None is the end of a step, where play may go on."""
    table = state.table
    run = previous.run if isinstance(previous, Played) else 0
    require(isinstance(event, Captured) == bool(run), _TURN)
    match event:
        case None:
            require(isinstance(previous, Turn | Ended) or not (previous or table.is_dealt), _TURN)
        case Dealt(rules, players, hands):
            require(previous is None and len(players) == len(hands) == 2 and all(hands), _TURN)
            require(Counter(hands[0] + hands[1]) == Counter(rules.pack()), _PACK)
            pack = Chance(seed, "game").shuffled(rules.pack())
            as_dealt = hands[::-1] if event.is_swapped else hands
            require(as_dealt == (pack[0::2], pack[1::2]), Reason.WRONG_SEED)
        case Played(number, seat, place, card):
            require(previous is None or isinstance(previous, Turn), _TURN)
            require(seat == table.turn and number == table.plays + 1, _TURN)
            offer = table.queues[seat][: table.rules.choose]
            require(place < len(offer) and card == state.faces[offer[place]], _CARD)
            require(event.run == table.run_of(card), _CARD)
        case Captured(seat, cards):
            require(seat == table.turn, _TURN)
            require(cards == table.row_cards[-run:][::-1], _CARD)
        case Turn(seat):
            require(isinstance(previous, Dealt | Played | Captured), _TURN)
            require(bool(table.queues[seat]) if table.rules.quick else all(table.queues), _TURN)
            require(not isinstance(previous, Dealt) or seat == previous.first, _TURN)
        case Ended(winner) if table.rules.quick:
            require(isinstance(previous, Played | Captured), _TURN)
            require(not table.plays_left and winner == table.leader, _TURN)
        case Ended(winner):
            require(isinstance(previous, Played | Captured), _TURN)
            holders = [seat for seat, queue in enumerate(table.queues) if queue]
            require(holders == ([0, 1] if winner is None else [winner]), _TURN)
        case _:
            assert_never(event)
