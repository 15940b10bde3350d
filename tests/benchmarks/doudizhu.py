"""斗地主: the computer's strength through `advise` against RLCard's rule agent, and its speed.

Run with: python -m tests.benchmarks.doudizhu [--deals N] [--level L] [--against L] [--seed N]

Each deal is played twice: once as the landlord, and once as both peasants.
"""

import argparse
import json
import os
import subprocess
import sys
from contextlib import contextmanager, nullcontext
from pathlib import Path
from statistics import mean, stdev

import numpy as np
from rlcard.games.doudizhu import Game
from rlcard.models.doudizhu_rule_models import DouDizhuRuleAgentV1

from cardtable.engine.doudizhu.plays import in_order
from tests.processes import stat

LEVELS = ("easy", "medium", "hard")


def position_of(state):
    """In RLCard the first seat is always the landlord."""
    return {
        "seat": state["self"] + 1,
        "landlord": 1,
        "kitty": state["kitty"],
        "hand": state["current_hand"],
        "plays": [play.replace("pass", "") for _, play in state["trace"]],
    }


def legal_in(state):
    return sorted({play.replace("pass", "") for play in state["actions"]})


def rule_agent(state):
    return str(
        DouDizhuRuleAgentV1().step({"raw_obs": state | {"actions": sorted(state["actions"])}})
    )


@contextmanager
def adviser(level, seed, seconds):
    """A player that asks `advise`, and notes the CPU time of each move that is a choice."""
    command = [sys.executable, "-m", "cardtable", "doudizhu", "advise", "--level", level]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*command, "--seed", str(seed)], text=True, **pipes) as process:

        def used():
            ticks = stat(Path("/proc", str(process.pid)))[11:13]
            return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")

        def ask(position):
            print(json.dumps(position), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        def play(state):
            before, answer = used(), ask(position_of(state))
            if sorted(answer.get("legal", ())) != legal_in(state):
                sys.exit(f"RLCard allows {legal_in(state)} in {position_of(state)}, not {answer}")
            if len(answer["legal"]) > 1:
                seconds.append(used() - before)
            return answer["best"] or "pass"

        ask({})  # so that the launch is not part of the first move
        yield play


def landlord_wins(seed, landlord, peasant):
    game = Game()
    game.np_random = np.random.RandomState(seed)
    np.random.seed(seed)  # the rule agent's chance
    state, seat = game.init_game()
    kitty = in_order(state["seen_cards"])
    while not game.is_over():
        state, seat = game.step((peasant if seat else landlord)(state | {"kitty": kitty}))
    return game.winner_id == 0


def share(results):
    return f"{mean(results):.1%} ± {100 * stdev(results) / len(results) ** 0.5:.1f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--level", choices=LEVELS, default="hard")
    parser.add_argument("--against", choices=("rlcard", *LEVELS), default="rlcard")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    seconds, results = [], []
    rival = nullcontext(rule_agent) if given.against == "rlcard" else adviser(given.against, 0, [])
    with adviser(given.level, given.seed, seconds) as ours, rival as theirs:
        for number in range(given.deals):
            seed = [given.seed, number]
            results.append(
                (landlord_wins(seed, ours, theirs), not landlord_wins(seed, theirs, ours))
            )
    as_landlord, as_peasants = zip(*results, strict=True)
    print(f"{given.level} against {given.against}, {given.deals} deals from each side")
    print(f"won {share([pair.count(True) / 2 for pair in results])} (one standard error)")
    print(f"as landlord {share(as_landlord)}, as peasants {share(as_peasants)}")
    print(f"{len(seconds)} choices: mean {mean(seconds):.3f} CPU s, worst {max(seconds):.2f}")


if __name__ == "__main__":
    main()
