"""Hard at Hearts against another program's, two seats each, with every deal played from both sides.

Run with: python -m tests.benchmarks.hearts_rival CHECKOUT [--deals 400] [--games 0]
CHECKOUT is a folder with another version of Card Table. Both are asked through `advise`.
"""

import argparse
import json
import random
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from statistics import mean

from cardtable.engine.cards import DECK
from cardtable.engine.hands import events as e
from cardtable.engine.hearts.game import HEARTS
from cardtable.engine.hearts.rules import Rules, moon_shooter
from cardtable.engine.levels import Level
from cardtable.engine.shuffle import Chance
from tests.benchmarks.estimates import mean_and_worst, with_error

CARDS = {card.code: card for card in DECK}
SIDES = (0, 2), (1, 3)
TARGET = 100


class Adviser:
    """An `advise` process, with the CPU time of each choice that it has made."""

    def __init__(self, process):
        self.process, self.seconds = process, []

    def ask(self, fields, legal):
        start = self._clock()
        print(json.dumps(fields), file=self.process.stdin, flush=True)
        answer = json.loads(self.process.stdout.readline())
        if len(legal) > 1:  # forced cards would flatter the mean
            self.seconds.append(self._clock() - start)
        assert sorted(answer.get("legal", ())) == sorted(legal), (answer, fields)
        return answer["best"]

    def timing(self):
        return f"move: {mean_and_worst(self.seconds[1:])}"  # the first has the program's start

    def _clock(self):
        return int(Path(f"/proc/{self.process.pid}/schedstat").read_text().split()[0]) / 1e9


@contextmanager
def adviser(level, seed, checkout=None):
    command = [sys.executable, "-m", "cardtable", "hearts", "advise", "--level", level]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*command, "--seed", seed], cwd=checkout, **pipes) as process:
        yield Adviser(process)


def codes(cards):
    return [card.code for card in cards]


def play_hand(advisers, name, number, totals=None):
    """Return the table at the end of a deal, which has an adviser for each seat."""
    pack = random.Random(f"{name} {number}").sample(DECK, len(DECK))
    dealt = e.Dealt(number % 4 + 1, "", tuple(tuple(pack[seat::4]) for seat in range(4)))
    table = HEARTS.evolve(HEARTS.evolve(HEARTS.bare, e.Started(Level.HARD, Rules())), dealt)
    while table.to_act:
        seat = table.to_act[0]
        position = table.position(seat)
        fields = {
            "seat": seat + 1,
            "dealt": codes(position.dealt),
            "pass": position.direction,
            "passed": codes(position.passed),
            "received": codes(position.received),
            "leader": None if position.leader is None else position.leader + 1,
            "plays": codes(position.plays),
        }
        if totals:
            fields |= {"totals": totals, "target": TARGET}
        best = advisers[seat].ask(fields, codes(position.legal()))
        play = e.Play(tuple(CARDS[code] for code in best))
        for event in HEARTS.decide(table, seat, play, Chance(name, "unused")):
            table = HEARTS.evolve(table, event)
    return table


def seated(ours, theirs, side):
    return [ours if seat in side else theirs for seat in range(4)]


def compare_hands(ours, theirs, deals, seed):
    gaps, our_moons, their_moons = [], [], []
    for number in range(deals):
        gap, shooters = 0, []
        for side in SIDES:
            table = play_hand(seated(ours, theirs, side), seed, number)
            scores = table.scores[-1]
            gap += sum(scores) - 2 * sum(scores[seat] for seat in side)
            if (shooter := moon_shooter(table.leader, table.cards_played)) is not None:
                shooters.append(ours if shooter in side else theirs)
        gaps.append(gap / 4)
        our_moons.append(shooters.count(ours) / 2)
        their_moons.append(shooters.count(theirs) / 2)
        if len(gaps) % 20 == 0 or len(gaps) == deals:
            print(f"{len(gaps)} deals: {with_error(gaps)} points a hand fewer")
            moons = with_error(our_moons, ".1%"), with_error(their_moons, ".1%")
            print("  hands with a moon: {} ours, {} theirs".format(*moons))
            print(f"  our {ours.timing()}; their {theirs.timing()}", flush=True)


def our_share_of_game(advisers, side, name):
    totals, number = [0] * 4, 0
    while max(totals) < TARGET:
        scores = play_hand(advisers, name, number, totals).scores[-1]
        totals = [total + score for total, score in zip(totals, scores, strict=True)]
        number += 1
    winners = [seat for seat in range(4) if totals[seat] == min(totals)]
    return len(set(winners) & set(side)) / len(winners)


def compare_games(ours, theirs, pairs, seed):
    shares = []
    for number in range(pairs):
        name = f"{seed} game {number}"
        shares.append(
            mean(our_share_of_game(seated(ours, theirs, side), side, name) for side in SIDES)
        )
        won = f"{2 * sum(shares):g} won, {with_error(shares, '.0%')}"
        print(f"{2 * len(shares)} games: {won}; our {ours.timing()}", flush=True)


def main():
    parser = argparse.ArgumentParser("python -m tests.benchmarks.hearts_rival", description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--level", choices=list(Level), default="hard", help="the other's level")
    parser.add_argument("--deals", type=int, default=400)
    parser.add_argument("--games", type=int, default=0, help=f"to {TARGET}; an even number")
    parser.add_argument("--seed", default="benchmark")
    arguments = parser.parse_args()
    with (
        adviser("hard", arguments.seed) as ours,
        adviser(arguments.level, arguments.seed, arguments.checkout) as theirs,
    ):
        compare_hands(ours, theirs, arguments.deals, arguments.seed)
        compare_games(ours, theirs, arguments.games // 2, arguments.seed)


if __name__ == "__main__":
    main()
