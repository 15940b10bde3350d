"""The matching game's events in a save."""

from cardtable.engine.levels import Level
from cardtable.engine.matching.consistency import check
from cardtable.engine.matching.game import MATCHING
from cardtable.engine.matching.rules import CHOICES, Rules, tidy_name
from cardtable.engine.matching.state import Captured, Dealt, Ended, Played, Turn
from cardtable.formats.fields import (
    CARD,
    CARDS,
    COUNT,
    FLAG,
    TEXT,
    named,
    number,
    one_of,
    optional,
    record,
    row,
    several,
)
from cardtable.formats.saves.games import SaveNotation

_SEAT = number(0, 1)
_RULES = record(
    Rules,
    {
        "choose": one_of(*CHOICES),
        "again": FLAG,
        "jokers": FLAG,
        "jack_sweeps": FLAG,
        "short": FLAG,
        "quick": FLAG,
    },
    quick=False,
)
_PLAYERS = several(optional(named(Level)), 2)
_NAMES = several(TEXT.then(tidy_name), 2)

NOTATION = SaveNotation(
    MATCHING,
    {
        "dealt": (Dealt, row(_RULES, _PLAYERS, several(CARDS, 2), _SEAT, FLAG, _NAMES, added=[[]])),
        "turn": (Turn, row(_SEAT)),
        "played": (Played, row(COUNT, _SEAT, COUNT, CARD, COUNT, FLAG, added=[False])),
        "captured": (Captured, row(_SEAT, CARDS)),
        "ended": (Ended, row(optional(_SEAT))),
    },
    check,
)
