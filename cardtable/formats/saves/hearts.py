"""The events of Hearts in a save."""

from cardtable.engine.hearts.game import HEARTS, Exchanged, Passed
from cardtable.engine.hearts.rules import SEATS, TARGETS, Rules
from cardtable.formats import fields as f
from cardtable.formats.saves.hands import notation_of

_RULES = {"target": f.one_of(*TARGETS), "jack_of_diamonds": f.FLAG, "moon_subtracts": f.FLAG}
_OWN_EVENTS = {
    "passed": (Passed, f.row(f.number(0, SEATS - 1), f.CARDS)),
    "exchanged": (Exchanged, f.row()),
}
NOTATION = notation_of(HEARTS, f.record(Rules, _RULES), _OWN_EVENTS)
