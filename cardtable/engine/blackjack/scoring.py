"""How blackjack is scored: a result for each round, at the level of its table."""

from cardtable.engine.blackjack import events as e
from cardtable.engine.blackjack.rules import NAMED_TABLES
from cardtable.engine.blackjack.table import Table
from cardtable.engine.game import Moment
from cardtable.engine.scoring import Result, Scoring, Verdict

OWN_RULES = "own"
_TABLE_NAMES = {rules: name for name, rules in NAMED_TABLES.items()}


class BlackjackScoring(Scoring[e.Event, Table]):
    figures = "bet", "net", "chips"
    level_heading = "Table"
    figures_are_chips = True
    saving_avoids_forfeit = False  # or a save would be a way out of a bad hand

    def reveals(self, event: e.Event) -> bool:
        return isinstance(event, e.Turn | e.ShoeEnded | e.Opened)

    def results(self, moment: Moment[e.Event, Table]) -> list[Result | None]:
        if moment.event != e.Turn(e.Phase.SETTLED):
            return []
        net = moment.view.seats[moment.view.user].net
        verdict = Verdict.WON if net > 0 else Verdict.LOST if net else Verdict.DRAWN
        return [_round(moment.view, verdict, net)]

    def forfeit(self, table: Table) -> Result | None:
        if table.between_rounds:
            return None
        seat = table.seats[table.user]
        at_stake = seat.insurance + sum(hand.bet for hand in seat.hands)
        return _round(table, Verdict.LEFT, seat.net - at_stake)

    def progress(self, table: Table) -> str:
        user, shoe = table.seats[table.user], table.shoe
        # A bet clears the table and may bring the shoe that was promised, and reveals nothing.
        within = (
            ()
            if table.between_rounds
            else (shoe.left, table.phase.name, table.hand_in_play, user.last_bet)
        )
        return repr((table.rules, table.round, shoe.fingerprint, user.funds, *within))


def _round(table: Table, verdict: Verdict, net: int) -> Result:
    seat, level = table.seats[table.user], _TABLE_NAMES.get(table.rules, OWN_RULES)
    return Result(verdict, level, (seat.last_bet * seat.spots, net, seat.chips))
