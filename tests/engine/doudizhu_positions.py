"""Positions for the tests of 斗地主's players. The first seat is the landlord."""

import json
from pathlib import Path

from cardtable.engine.doudizhu import players
from cardtable.engine.doudizhu.plays import PACK, in_order, without
from cardtable.engine.doudizhu.position import Position
from cardtable.engine.levels import Level
from cardtable.engine.shuffle import Chance

ROOT = Path(__file__).parents[2]
POSITIONS = [
    Position(row["seat"] - 1, 0, row["kitty"], row["hand"], tuple(row["plays"]))
    for row in json.loads((ROOT / "tests/reference/doudizhu-legal.json").read_text())["positions"]
]
# The landlord has played all but two cards, and the peasants nothing.
TWO_LEFT = ("3456789TJQKA", "", "", "34567", "", "", "3", "", "")


def chance(number=1):
    return Chance("test", "players", number)


def checked(seat, kitty, hand, plays):
    position = Position(seat, 0, kitty, hand, plays)
    position.check()
    return position


def last_card_to_come(hand):
    """The seat before the landlord must answer a 4, and the landlord has one card."""
    return checked(2, "345", hand, (*TWO_LEFT, "4", ""))


def deal_among_mediums(number):
    """Return each turn's position with the three hands."""
    pack = "".join(chance(number).shuffled(PACK))
    kitty, plays, turns = in_order(pack[51:]), (), []
    hands = [in_order(pack[:17] + kitty), in_order(pack[17:34]), in_order(pack[34:51])]
    while all(hands):
        seat = len(plays) % 3
        position = Position(seat, 0, kitty, hands[seat], plays)
        turns.append((position, tuple(hands)))
        plays += (players.choose(position, Level.MEDIUM, chance()),)
        hands[seat] = without(hands[seat], plays[-1])
    return turns
