"""What an export of deals would leave out, since its format has no place for it."""

from collections.abc import Iterable
from enum import Enum, auto

from cardtable.engine.dealing.record import COMPASS, Heading, Record


class Omission(Enum):
    NOTES = auto()
    AUCTIONS = auto()
    CONTRACTS = auto()  # those that no auction gives
    PLAY = auto()  # and results
    PLAYERS = auto()
    OCCASION = auto()
    TAGS = auto()
    UNDEALT = auto()


_ANNOTATIONS = {Omission.NOTES, Omission.AUCTIONS, Omission.CONTRACTS, Omission.PLAY, Omission.TAGS}
_NO_PLACE_FOR = {
    "json": set[Omission](),
    "pbn": {Omission.UNDEALT},
    "lin": {Omission.CONTRACTS, Omission.TAGS},
    "csv": {*_ANNOTATIONS, Omission.PLAYERS},
    "text": {*_ANNOTATIONS, Omission.OCCASION},
}
# The tags of a PBN file whose contents are a record's own fields too.
_READ_TAGS = {
    *("event", "site", "date", "board", "north", "east", "south", "west", "dealer", "vulnerable"),
    *("deal", "declarer", "contract", "result", "auction", "play", "note"),
}


def omissions(format: str, heading: Heading, records: Iterable[Record]) -> list[Omission]:
    """Return what these deals have that a file in this format would lack."""
    from cardtable.formats.deals.lin_match import is_a_match  # heavy, as every format is

    missing = _NO_PLACE_FOR[format]
    if format == "lin" and is_a_match(heading):  # its heading lists the contracts and the rooms
        missing = set()
    held = {part for record in records for part in _parts(record)} if missing else set()
    if heading.site or heading.date or (heading.title and heading.event not in ("", heading.title)):
        held.add(Omission.OCCASION)
    return [part for part in Omission if part in held & missing]


def _parts(record: Record) -> list[Omission]:
    parts = {
        Omission.NOTES: record.note,
        Omission.AUCTIONS: record.auction,
        Omission.CONTRACTS: record.contract and not record.auction,
        Omission.PLAY: record.play or record.result is not None,
        Omission.PLAYERS: record.seats == COMPASS and any(record.players),
        Omission.TAGS: any(
            name.isalpha() and name.lower() not in _READ_TAGS and (value.strip(" ?") or body)
            for name, value, body in record.tags
        ),
        Omission.UNDEALT: record.rest,
    }
    return [part for part, value in parts.items() if value]
