"""The events of Guandan in a save."""

from cardtable.engine.guandan import events as g
from cardtable.engine.guandan.game import GUANDAN
from cardtable.engine.guandan.plays import LEVELS, SHAPES
from cardtable.engine.guandan.table import SEATS, Rules
from cardtable.formats import fields as f
from cardtable.formats.saves.hands import notation_of

_SEAT = f.number(0, SEATS - 1)
_HANDS = f.several(f.CARDS, SEATS)
_OWN_EVENTS = {
    "dealt": (g.Dealt, f.row(f.COUNT, f.SEED, _HANDS, f.CARDS, _SEAT, f.one_of(*LEVELS))),
    "laid": (g.Laid, f.row(_SEAT, f.CARDS, f.keyed(SHAPES))),
    "tribute": (g.TributeDue, f.row(f.several(_SEAT, 2))),
    "resisted": (g.Resisted, f.row(f.several(_SEAT, 2))),
    "paid": (g.Paid, f.row(_SEAT, f.CARD)),
    "received": (g.Received, f.row()),
    "returned": (g.Returned, f.row(_SEAT, f.CARD)),
}
NOTATION = notation_of(GUANDAN, f.record(Rules, {"to_ace": f.FLAG}), _OWN_EVENTS)
