"""Ways for the computer to play a seat. They see the table only."""

from cardtable.engine.blackjack.events import Move, Phase
from cardtable.engine.blackjack.legal import obstacle
from cardtable.engine.blackjack.state import Table


def stand_on_17(table: Table) -> Move:
    """Stand on any total from 17 to 21, otherwise hit. Never insure."""
    assert table.turn is not None
    if table.phase is Phase.INSURANCE:
        return Move.DECLINE
    hand = table.seats[table.turn].hands[table.hand_in_play]
    return Move.STAND if hand.total >= 17 or obstacle(table, Move.HIT) else Move.HIT
