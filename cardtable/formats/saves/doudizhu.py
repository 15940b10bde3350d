"""The events of Dou Dizhu in a save."""

from cardtable.engine.doudizhu.game import DOUDIZHU, Settled
from cardtable.engine.doudizhu.rules import SEATS, Rules
from cardtable.formats import fields as f
from cardtable.formats.saves.hands import notation_of

_SCORES = f.row(*[f.SIGNED] * SEATS)
_RULES = f.record(
    Rules, {"robbing": f.FLAG, "doubling": f.FLAG, "showing": f.FLAG, "totals": _SCORES}
)
# Version 2 has only the totals.
_ANY_RULES = f.by_type({dict: _RULES, list: _SCORES.then(lambda totals: Rules(totals=totals))})
_OPTIONS = f.Field(_ANY_RULES.read, _RULES.write)
NOTATION = notation_of(DOUDIZHU, _OPTIONS, {"scored": (Settled, f.row(_SCORES, f.COUNT, f.FLAG))})
