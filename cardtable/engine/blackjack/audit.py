"""Checking a shoe against its fingerprint, from nothing but what the players saw."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from cardtable.engine.blackjack import events as e
from cardtable.engine.blackjack.game import shoe_order
from cardtable.engine.blackjack.table import Table
from cardtable.engine.cards import Card
from cardtable.engine.game import Moment
from cardtable.engine.shuffle import fingerprint


@dataclass
class ShoeRecord:
    fingerprint: str
    decks: int
    seed: str = ""  # once it has been revealed
    drawn: list[Card | None] = field(default_factory=list)  # None for a card that never turned
    ran_dry: bool = False
    number: int = field(default=0, compare=False)

    def has_seed(self, seed: str) -> bool:
        return fingerprint(seed) == self.fingerprint

    def was_dealt_from(self, seed: str) -> bool:
        order = shoe_order(seed, self.decks)
        return all(seen in (None, card) for seen, card in zip(self.drawn, order, strict=False))


def shoe_records(moments: Iterable[Moment[e.Event, Table]]) -> list[ShoeRecord]:
    """Return every shoe, oldest first, and last the promised one if the newest has ended."""
    records: list[ShoeRecord] = []
    hole: int | None = None
    for moment in moments:
        decks = moment.view.rules.decks
        match moment.event:
            case e.Shuffled(number, promise):
                # A promise that was not kept stays on the list, never to be revealed.
                if records and records[-1] == ShoeRecord(promise, records[-1].decks):
                    records.pop()
                records.append(ShoeRecord(promise, decks, number=number))
            case e.ShoeEnded(seed, promise):
                records[-1].seed = seed
                records.append(ShoeRecord(promise, decks, number=records[-1].number + 1))
            case e.Refilled():
                records[-1].ran_dry = True
            case e.Burnt():
                records[-1].drawn.append(None)
            case e.Dealt(card=card) if records and not records[-1].ran_dry:
                hole = len(records[-1].drawn) if card is None else hole
                records[-1].drawn.append(card)
            case e.HoleTurned(card) if hole is not None:
                records[-1].drawn[hole], hole = card, None
            case e.Opened():
                hole = None
                if records and not records[-1].drawn:
                    records.pop()  # a new game has a new seed, so that shoe will never be played
    return records
