"""Tables of 掼蛋 that tests set up by hand."""

import json
from collections import Counter
from dataclasses import replace
from pathlib import Path

from cardtable.engine.cards import KNOWN_CARDS
from cardtable.engine.guandan.events import Dealt, Lay
from cardtable.engine.guandan.game import GUANDAN
from cardtable.engine.guandan.plays import SHAPES
from cardtable.engine.guandan.table import Rules, Table
from cardtable.engine.hands import events as e
from cardtable.engine.levels import Level
from cardtable.engine.shuffle import Chance, Streams

REFERENCE = json.loads(
    (Path(__file__).parents[1] / "reference/guandan-legal.json").read_text("utf-8")
)
CHANCE = Streams("tests", "game")


def cards(text):
    return tuple(KNOWN_CARDS[code] for code in text.split())


def dealt(*hands, rank="2", leader=0):
    table = GUANDAN.evolve(GUANDAN.bare, e.Started(Level.EASY, Rules()))
    return GUANDAN.evolve(table, Dealt(1, "seed", tuple(map(cards, hands)), (), leader, rank))


def later_deal(orders, scores, *hands):
    """Return a game to the ace, as the deal after those that went so has been dealt."""
    table = GUANDAN.evolve(GUANDAN.bare, e.Started(Level.EASY, Rules(to_ace=True)))
    deals = [Dealt(n + 1, "seed", tuple(map(cards, hands))) for n in range(len(orders) + 1)]
    table = replace(table, deals=tuple(deals), orders=tuple(orders), scores=tuple(scores))
    return after(table, None, e.PlayAgain(len(deals)))


def after(table, seat, action):
    for event in GUANDAN.decide(table, seat, action, CHANCE):
        table = GUANDAN.evolve(table, event)
    return table


def move_of(text, code=None):
    return Lay(cards(text), SHAPES[code]) if code in SHAPES else e.Play(cards(text))


def played(table, *plays):
    """Return the table after the seats in turn have played these cards; "" is a pass."""
    for play in plays:
        table = after(table, table.to_act[0], move_of(play))
    return table


def code_of(move):
    return move.shape.code if move.cards else "pass"


def ending(*hands):
    """Return a deal at twos. A number is a hand of so many cards, from those that no other has."""
    spare = Counter(Table.SETUP.pack())
    spare.subtract(card for hand in hands if isinstance(hand, str) for card in cards(hand))
    spare = list(Chance("ending", "tests").shuffled(list(spare.elements())))
    return dealt(
        *(
            hand if isinstance(hand, str) else " ".join(spare.pop().code for _ in range(hand))
            for hand in hands
        )
    )
