"""What a file says of the set that it holds."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from math import gcd

from cardtable.engine.cards import in_new_order
from cardtable.engine.dealing.deal import Setup
from cardtable.engine.dealing.plan import Plan
from cardtable.engine.dealing.record import COMPASS, Heading, Record
from cardtable.engine.refusal import Refusal
from cardtable.engine.shuffle import fingerprint
from cardtable.formats.presets import find_preset, plan_data, read_plan


def heading_of(plan: Plan, seed: str | None, sealed: bool, title: str) -> Heading:
    mark = fingerprint(seed) if sealed and seed else None
    return Heading(title, None if sealed else seed, mark, bool(plan.demands), plan_data(plan))


def with_order_marked(heading: Heading, plan: Plan) -> Heading:
    """Mark a heading as dealt to order if its recipe has conditions, whatever the file says."""
    return replace(heading, to_order=heading.to_order or bool(plan.demands))


def plan_of(heading: Heading, first: Record) -> Plan:
    """Return the file's own recipe or, failing that, the likeliest one."""
    with suppress(Refusal):
        if heading.recipe is not None:
            return read_plan(heading.recipe, "")
    with suppress(Refusal):
        if first.seats == COMPASS:
            return find_preset("bridge")
    with suppress(Refusal):
        cards = [card for hand in (*first.hands, first.rest) for card in hand or ()]
        decks = gcd(*Counter(cards).values()) or 1
        deck = in_new_order(
            card for card, count in Counter(cards).items() for _ in range(count // decks)
        )
        each = len(first.hands[0] or ()) if first.rest else None
        return Plan(Setup(decks, 0, len(first.hands), each, deck=deck))
    return Plan()
