"""Ways for the computer to play a seat. They see the table only, and never insure."""

from cardtable.engine.blackjack.events import Action, AutoMove, Bet, Deal, Move, Phase, PlayHands
from cardtable.engine.blackjack.game import must_draw
from cardtable.engine.blackjack.hand import Hand, points
from cardtable.engine.blackjack.legal import obstacle
from cardtable.engine.blackjack.position import Cell, Chart, Kind
from cardtable.engine.blackjack.rules import CHIP, COMPUTER_BET, Strategy
from cardtable.engine.blackjack.table import Table


def choose(strategy: Strategy, table: Table, chart: Chart | None = None) -> Move:
    """Return the move for the hand in play. Basic strategy needs the chart of the table's rules."""
    if table.phase is Phase.INSURANCE:
        return Move.DECLINE
    if strategy is Strategy.BASIC:
        assert chart is not None
        liked = chart[current_cell(table)]
    else:
        hand = table.hand
        draws = must_draw(hand, table.rules) if strategy is Strategy.MIMIC else hand.total < 17
        liked = (Move.HIT, Move.STAND) if draws else (Move.STAND,)
    return next(move for move in liked if obstacle(table, move) is None)


def _cell_of(hand: Hand, up: int, may_split: bool) -> Cell:
    if may_split:
        return Cell(Kind.PAIR, points(hand.cards[0]), up)
    return Cell(Kind.SOFT if hand.is_soft else Kind.HARD, hand.total, up)


def current_cell(table: Table) -> Cell:
    """Return where the hand in play stands on the chart."""
    may_split = obstacle(table, Move.SPLIT) is None
    return _cell_of(table.hand, points(table.dealer.cards[0]), may_split)


def keep_playing(table: Table, strategy: Strategy, chart: Chart | None = None) -> Action | None:
    """Return auto-play's next action, always at the same bet, or None once broke."""
    seat = table.seats[table.user]
    if not table.between_rounds:
        return AutoMove(choose(strategy, table, chart))
    if obstacle(table, Deal()) is None:
        return Deal()
    if table.is_user_broke:
        return None
    bet = table.stakes.nearest(min(COMPUTER_BET, seat.funds // seat.spots // CHIP * CHIP))
    return PlayHands(1) if obstacle(table, Bet(bet)) else Bet(bet)
