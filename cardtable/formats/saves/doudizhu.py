"""The events of Dou Dizhu in a save."""

from cardtable.engine.doudizhu.game import DOUDIZHU, Settled
from cardtable.engine.doudizhu.rules import SEATS
from cardtable.formats import fields as f
from cardtable.formats.saves.hands import notation_of

_SCORES = f.row(*[f.SIGNED] * SEATS)
NOTATION = notation_of(DOUDIZHU, _SCORES, {"scored": (Settled, f.row(_SCORES, f.COUNT, f.FLAG))})
