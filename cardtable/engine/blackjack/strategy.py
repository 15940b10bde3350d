"""Ways for the computer to play a seat. They see the table only."""

from cardtable.engine.blackjack.events import Action, Bet, Deal, Move, Phase
from cardtable.engine.blackjack.legal import next_bet, obstacle
from cardtable.engine.blackjack.rules import CHIP
from cardtable.engine.blackjack.state import Table


def stand_on_17(table: Table) -> Move:
    """Stand on any total from 17 to 21, otherwise hit. Never insure."""
    assert table.turn is not None
    if table.phase is Phase.INSURANCE:
        return Move.DECLINE
    hand = table.seats[table.turn].hands[table.hand_in_play]
    return Move.STAND if hand.total >= 17 or obstacle(table, Move.HIT) else Move.HIT


def keep_playing(table: Table) -> Action | None:
    """Round after round at the same bet, or at 10 chips if there is none; None once broke."""
    seat = table.seats[0]
    if not table.between_rounds:
        return stand_on_17(table)
    if next_bet(seat):
        return Deal()
    return None if seat.is_broke else Bet(min(10, seat.chips // CHIP) * CHIP)
