"""The events of a bridge match in a save."""

from cardtable.engine.bridge.auction import CALLS, MOST_CALLS
from cardtable.engine.bridge.contract import COMPASS
from cardtable.engine.bridge_match.game import MATCH
from cardtable.engine.bridge_match.table import LENGTHS, BoardDealt, Compared, Options
from cardtable.engine.dealing.record import VULNERABILITIES
from cardtable.engine.hands import events as e
from cardtable.formats import fields as f
from cardtable.formats.saves.hands import notation_of

_SEAT = f.number(0, len(COMPASS) - 1)
CALL = f.keyed({call: bid for bid, call in enumerate(CALLS)})
_DEAL = f.COUNT, f.SEED, f.several(f.CARDS, len(COMPASS)), f.CARDS, _SEAT
_CONDITIONS = f.COUNT, f.one_of(*VULNERABILITIES), f.one_of(*COMPASS)
_OPTIONS = {"boards": f.one_of(1, *LENGTHS), "perfect_defence": f.FLAG}

OTHER_TABLE = f.row(f.several(CALL, MOST_CALLS), f.CARDS)
OWN_EVENTS = {
    "dealt": (BoardDealt, f.row(*_DEAL, *_CONDITIONS)),
    "bid": (e.BidMade, f.row(_SEAT, CALL)),
    "declarer": (e.BiddingWon, f.row(_SEAT)),
    "compared": (Compared, OTHER_TABLE),
}
NOTATION = notation_of(MATCH, f.record(Options, _OPTIONS), OWN_EVENTS)
