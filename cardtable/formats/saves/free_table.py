"""The free table's events in a save."""

from collections.abc import Sequence

from cardtable.engine.dealing.plan import Names
from cardtable.engine.free_table import events as e
from cardtable.engine.free_table.consistency import MOST_SCORED_DEALS, POINTS, check
from cardtable.engine.free_table.game import FREE_TABLE
from cardtable.engine.free_table.table import Place, Players, Zone
from cardtable.engine.handover import MOST_CARDS, MOST_PLAYERS
from cardtable.formats import fields as f
from cardtable.formats.saves.desks import SORTING
from cardtable.formats.saves.games import SaveNotation

_TOKENS = f.several(f.COUNT, MOST_CARDS)
_NAMES = f.row(f.TEXT, f.TEXT).then(Names._make)
_TEXTS = f.several(f.TEXT, MOST_PLAYERS)
_PLAYERS = f.row(_TEXTS, _TEXTS, f.several(f.COUNT, MOST_PLAYERS), _NAMES, _NAMES).then(
    Players._make
)
_SCORES = f.several(f.several(f.SIGNED, MOST_PLAYERS), MOST_SCORED_DEALS)
_PLACE = f.row(f.named(Zone), f.COUNT).then(Place._make)
_DEAL = _PLAYERS, SORTING, f.FLAG, _SCORES, f.COUNT, f.CARDS


def _with_shared(fields: Sequence[f.Field], last: f.Field, absent: object) -> f.Field:
    """Return an event's row, whose `last` value is written only at a shared table."""
    row = f.row(*fields, last, added=[absent])

    def write(values: Sequence[object]) -> object:
        written = row.write(values)
        return written[:-1] if written[-1] == absent else written

    return f.Field(row.read, write)


def _signed(*fields: f.Field) -> f.Field:
    return _with_shared(fields, f.optional(f.COUNT), None)


NOTATION = SaveNotation(
    FREE_TABLE,
    {
        "dealt": (e.Dealt, _with_shared(_DEAL, f.several(SORTING, MOST_PLAYERS), [])),
        "moved": (e.Moved, _signed(_TOKENS, _PLACE, f.optional(f.COUNT), f.FLAG)),
        "flipped": (e.Flipped, _signed(_TOKENS)),
        "reshuffled": (e.Reshuffled, _signed(f.CARDS)),
        "turn": (e.Turn, _signed(f.COUNT, f.FLAG)),
        "passed": (e.Passed, f.row(f.COUNT)),
        "arranged": (e.Arranged, f.row(f.COUNT, _TOKENS)),
        "sorted": (e.Sorted, _signed(SORTING)),
        "privacy": (e.PrivacySet, f.row(f.FLAG)),
        "tricks-laid-out": (e.TricksLaidOut, _signed()),
        "scored": (e.Scored, f.row(f.COUNT, f.number(POINTS[0], POINTS[-1]))),
        "scores-cleared": (e.ScoresCleared, f.row()),
        "peeked": (e.Peeked, f.row(f.COUNT, f.number(1, MOST_CARDS))),
    },
    check,
)
