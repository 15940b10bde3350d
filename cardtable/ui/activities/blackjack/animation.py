"""How each event of blackjack moves and sounds."""

from dataclasses import replace

from cardtable.engine.blackjack import events as e
from cardtable.engine.blackjack.events import Event, Phase
from cardtable.engine.blackjack.table import Table
from cardtable.engine.game import Moment
from cardtable.presenters.tableau import Frame
from cardtable.ui.activities.blackjack.table_layout import TableLayout


def frames_of(moment: Moment[Event, Table], shown: TableLayout) -> list[Frame]:
    table = moment.view
    match moment.event:
        case e.Turn(Phase.SETTLED):
            return [Frame(shown, hold=800), Frame(replace(shown, event=None), flight=320)]
        case e.HoleTurned():
            return [Frame(shown, hold=380)]
        case e.Dealt(seat=None) if len(table.dealer.pieces) > 2:
            return [Frame(shown, hold=380)]
        case e.Dealt() if table.phase is Phase.DEALING:
            # A full table is dealt faster, so that it takes little longer than one seat.
            return [Frame(shown, flight=min(220, 1300 // (2 * len(table.seats) + 2)))]
        case e.Dealt(int(seat), place) if (
            seat != table.user or table.seats[seat].hands[place].total >= 21
        ):
            return [Frame(shown, hold=250)]
        case e.Chose(seat) if seat != table.user and table.phase is Phase.PLAYING:
            return [Frame(shown, flight=200 if moment.event.stake else 0, hold=420)]
        case e.Wagered(seat) | e.Settled(seat) | e.Chose(seat) if seat != table.user:
            return [Frame(shown, flight=110)]
        case e.Began() | e.Burnt() | e.Peeked() | e.Turn():
            return [Frame(shown, flight=0)]
    return [Frame(shown)]


def sound_of(moment: Moment[Event, Table]) -> str:
    match moment.event:
        case e.Turn(Phase.SETTLED):
            net = moment.view.seats[moment.view.user].net
            return "win" if net > 0 else "loss" if net else "push"
        case e.Shuffled() | e.Refilled():
            return "shuffle"
        case e.Dealt() | e.HoleTurned():
            return "card"
        case e.Wagered() | e.Rebought():
            return "chip"
        case e.Chose(stake=stake) if stake:
            return "chip"
    return ""
