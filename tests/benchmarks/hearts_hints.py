"""How often each reason is given, in a game of Hearts to 100 in which all four follow the hints.

Run with: python -m tests.benchmarks.hearts_hints [SEED]
"""

import sys
import time
from collections import Counter

from cardtable.engine.cards import DECK
from cardtable.engine.hands import events as e
from cardtable.engine.hearts.game import HEARTS
from cardtable.engine.hearts.players.hints import Motive
from cardtable.engine.hearts.rules import Rules
from cardtable.engine.levels import Level
from cardtable.engine.shuffle import Chance
from cardtable.wording.hearts_hints import hint_text
from tests.benchmarks.estimates import mean_and_worst, with_error

NAMES = "Queen of Clubs", "King of Spades", "Jack of Diamonds", "Queen of Hearts"


def hints_of_game(seed):
    """Yield each hint that had a choice to make, with its CPU time."""
    chance, table = (
        Chance(seed, "hints"),
        HEARTS.evolve(HEARTS.bare, e.Started(Level.HARD, Rules())),
    )
    while not table.winners:
        pack = chance.shuffled(DECK)
        hands = tuple(pack[seat::4] for seat in range(4))
        table = HEARTS.evolve(table, e.Dealt(table.number + 1, "", hands))
        while table.to_act:
            seat, start = table.to_act[0], time.process_time()
            move, hint = HEARTS.hint(HEARTS.view(table, seat), chance)
            if hint.reason.motive is not Motive.ONLY_CARD:
                yield hint, time.process_time() - start
            for event in HEARTS.decide(table, seat, move, chance):
                table = HEARTS.evolve(table, event)


def main(seed="benchmark"):
    hints, seconds = zip(*hints_of_game(seed), strict=True)
    for motive, _ in Counter(hint.reason.motive for hint in hints).most_common():
        print(
            motive.name,
            with_error([1 if hint.reason.motive is motive else 0 for hint in hints], ".1%"),
        )
    print(f"{len(hints)} hints; with a warning:", sum(1 for hint in hints if hint.threat))
    print("longest:", max((hint_text(hint, NAMES) for hint in hints), key=len))
    print("a hint:", mean_and_worst(seconds))


if __name__ == "__main__":
    main(*sys.argv[1:])
