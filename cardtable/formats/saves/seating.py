"""The people of a shared table, in the stored state."""

from cardtable.engine.handover import MOST_PLAYERS
from cardtable.engine.seating import Person, Seating
from cardtable.formats import fields as f

_SEAT = f.number(0, MOST_PLAYERS - 1)
_PERSON = f.record(
    Person,
    {
        "token": f.TEXT,
        "name": f.TEXT,
        "seat": f.optional(_SEAT),
        "is_admitted": f.FLAG,
        "has_stand_in": f.FLAG,
    },
)
SEATING = f.record(
    Seating,
    {
        "size": f.number(0, MOST_PLAYERS),
        "host": f.optional(_PERSON),
        "guests": f.several(_PERSON, 1000).then(list),
        "has_started": f.FLAG,
        "freed": f.several(_SEAT, MOST_PLAYERS).then(set),
    },
)
