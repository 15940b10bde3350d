"""How each event of the matching game moves and sounds."""

from dataclasses import replace

from cardtable.engine.game import Moment
from cardtable.engine.matching.state import Captured, Dealt, Ended, Event, Played, Table
from cardtable.presenters.flourish import flourish
from cardtable.presenters.matching.layout import TableLayout
from cardtable.presenters.tableau import BANNER, Frame, Key

_BIG_CAPTURE = 6  # cards


def frames_of(moment: Moment[Event, Table], arrange: TableLayout) -> list[Frame]:
    table = moment.view
    match moment.event:
        case Dealt():
            return [Frame(replace(arrange, gathered=True)), Frame(arrange, stagger=600, hold=150)]
        case Played(run=run) if run:
            return [Frame(arrange, hold=550)]
        case Played(seat=seat):
            return [Frame(arrange, hold=130 if table.players[1 - seat] else 0)]
        case Captured(seat, cards):
            sweep = Frame(arrange, flight=260, stagger=140)
            if len(cards) < _BIG_CAPTURE or table.is_against_the_viewer(seat):
                return [sweep]
            source = Key("score" if table.rules.quick else "plate", seat)
            return [sweep, *flourish(arrange, source, 2 * len(cards), flight=330)]
        case Ended(int(winner)) if not table.is_against_the_viewer(winner):
            return [Frame(arrange, flight=200), *flourish(arrange, BANNER, 70, flight=800)]
        case Ended():  # held, or one more of a long run of Spaces would start the next game
            return [Frame(arrange, flight=200, hold=1000)]
    # With two people, the choice that is face up changes with the turn.
    turns_over = table.players == (None, None) and not (table.rules.is_classic or table.is_shared)
    return [Frame(arrange, flight=200 if turns_over else 0)]


def sound_of(moment: Moment[Event, Table]) -> str:
    match moment.event:
        case Ended(None):
            return "push"
        case Ended(int(winner)):
            return "loss" if moment.view.is_against_the_viewer(winner) else "win"
        case Dealt():
            return "shuffle"
        case Played() | Captured():
            return "card"
    return ""
