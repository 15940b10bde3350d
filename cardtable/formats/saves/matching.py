"""The matching game's events in a save."""

from cardtable.engine.levels import Level
from cardtable.engine.matching.consistency import check
from cardtable.engine.matching.game import MATCHING
from cardtable.engine.matching.rules import CHOICES, Rules, tidy_name
from cardtable.engine.matching.state import Captured, Dealt, Ended, Played, Turn
from cardtable.formats import fields as f
from cardtable.formats.saves.games import SaveNotation

_SEAT = f.number(0, 1)
_RULES = f.record(
    Rules,
    {
        "choose": f.one_of(*CHOICES),
        "again": f.FLAG,
        "jokers": f.FLAG,
        "jack_sweeps": f.FLAG,
        "short": f.FLAG,
        "quick": f.FLAG,
    },
    quick=False,
)
_PLAYERS = f.several(f.optional(f.named(Level)), 2)
_HANDS = f.several(f.CARDS, 2)
_NAMES = f.several(f.TEXT.then(tidy_name), 2)

NOTATION = SaveNotation(
    MATCHING,
    {
        "dealt": (Dealt, f.row(_RULES, _PLAYERS, _HANDS, _SEAT, f.FLAG, _NAMES, added=[[]])),
        "turn": (Turn, f.row(_SEAT)),
        "played": (Played, f.row(f.COUNT, _SEAT, f.COUNT, f.CARD, f.COUNT, f.FLAG, added=[False])),
        "captured": (Captured, f.row(_SEAT, f.CARDS)),
        "ended": (Ended, f.row(f.optional(_SEAT))),
    },
    check,
)
