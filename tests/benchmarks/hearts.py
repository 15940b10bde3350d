"""Hearts through `advise`, against three of OpenSpiel's ISMCTS bots or of our own players.

Run with: python -m tests.benchmarks.hearts
It needs `pip install open_spiel==2.0.2`. OpenSpiel referees, and must agree on the legal cards.
"""

import argparse
import random
from statistics import mean

import pyspiel

from tests.benchmarks.estimates import count, mean_and_worst, with_error
from tests.benchmarks.hearts_rival import adviser

GAME = pyspiel.load_game("hearts")
LEVELS = ("easy", "medium", "hard")
DIRECTIONS = {"none": 0, "left": 1, "across": 2, "right": 3}  # OpenSpiel's action, and the offset
CODES = [rank + suit for rank in "23456789TJQKA" for suit in "CDHS"]  # by OpenSpiel's action


class Hand:
    """OpenSpiel's state, with the record from which a seat's position is written."""

    def __init__(self, direction, pack):
        self.direction, self.state = direction, GAME.new_initial_state()
        for action in (DIRECTIONS[direction], *pack):
            self.state.apply_action(action)
        self.dealt = [[CODES[card] for card in pack[seat::4]] for seat in range(4)]
        self.passed, self.leader, self.plays = [[], [], [], []], None, []

    @property
    def is_passing(self):
        return self.direction != "none" and not all(self.passed)

    def legal(self):
        return [CODES[action] for action in self.state.legal_actions()]

    def position(self):
        seat = self.state.current_player()
        giver = seat - DIRECTIONS[self.direction]
        return {
            "seat": seat + 1,
            "dealt": self.dealt[seat],
            "pass": self.direction,
            "passed": self.passed[seat],
            "received": [] if self.is_passing else self.passed[giver],
            "leader": None if self.is_passing else self.leader or seat + 1,
            "plays": list(self.plays),
        }

    def play(self, codes):
        seat = self.state.current_player()
        if self.is_passing:
            self.passed[seat] = codes
        else:
            self.leader = self.leader or seat + 1
            self.plays += codes
        for code in codes:
            assert code in self.legal()
            self.state.apply_action(CODES.index(code))


def ismcts(hand, exploration, chance):
    seed, policy = chance.getrandbits(30), pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
    evaluator = pyspiel.RandomRolloutEvaluator(1, seed)
    bot = pyspiel.ISMCTSBot(seed, evaluator, exploration, 1000, -1, policy)
    return [CODES[bot.step(hand.state)]]


def new_hand(number, seed):
    pack = random.Random(f"{seed} {number}").sample(range(52), 52)
    return Hand(list(DIRECTIONS)[number % 4], pack)


def match(arguments):
    """Our seat and the pass rotate. The bots can crash on a pass, so Medium passes for them."""
    has_bots, seed = arguments.against == "ismcts", arguments.seed
    chance, results = random.Random(seed), []
    with (
        adviser(arguments.level, seed) as ours,
        adviser("medium" if has_bots else arguments.against, seed) as theirs,
    ):
        for number in range(arguments.hands):
            hand, seat = new_hand(number, seed), number // 4 % 4
            while not hand.state.is_terminal():
                if hand.state.current_player() == seat:
                    hand.play(ours.ask(hand.position(), hand.legal()))
                elif has_bots and not hand.is_passing:
                    hand.play(ismcts(hand, arguments.exploration, chance))
                else:
                    hand.play(theirs.ask(hand.position(), hand.legal()))
            scores = [26 - value for value in hand.state.returns()]
            results.append((scores[seat], (sum(scores) - scores[seat]) / 3))
            if len(results) % 100 == 0 or len(results) == arguments.hands:
                report(results, ours.seconds[1:])  # the first includes the program's start


def report(results, seconds):
    gaps = [theirs - ours for ours, theirs in results]
    lead = f"{with_error(gaps)} fewer"
    ours, theirs = map(mean, zip(*results, strict=True))
    print(f"{len(results)} hands: {ours:.2f} points a hand to their {theirs:.2f}, {lead}")
    against = sum(ours == 26 for ours, _ in results)
    print(f"  moons: {results.count((0, 26))} ours, {against} theirs")
    print("  a move:", mean_and_worst(seconds))


def main():
    parser = argparse.ArgumentParser("python -m tests.benchmarks.hearts", description=__doc__)
    parser.add_argument("--hands", type=count, default=600)
    parser.add_argument("--level", choices=LEVELS, default="hard")
    parser.add_argument("--against", choices=("ismcts", *LEVELS), default="ismcts")
    parser.add_argument("--exploration", type=float, default=13, help="the bots' UCT constant")
    parser.add_argument("--seed", default="benchmark")
    match(parser.parse_args())


if __name__ == "__main__":
    main()
