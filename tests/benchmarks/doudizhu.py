"""斗地主: the computer's strength through `advise` against another player, and its speed.

Run with: python -m tests.benchmarks.doudizhu [--deals N] [--level L] [--against L] [--seed N]
    [--checkout FOLDER]

Each deal is played twice: once as the landlord, and once as both peasants. RLCard is the referee.
"""

import argparse
import json
import os
import subprocess
import sys
from contextlib import contextmanager, nullcontext
from pathlib import Path
from statistics import mean

import numpy as np
from rlcard.games.doudizhu import Game
from rlcard.models.doudizhu_rule_models import DouDizhuRuleAgentV1

from cardtable.engine.doudizhu.plays import in_order
from cardtable.engine.doudizhu.rules import settlement
from tests.benchmarks.estimates import count, mean_and_worst, with_error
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
def adviser(level, seed, seconds, checkout=None):
    """A player that asks `advise`, and notes the CPU time of each move that is a choice."""
    command = [sys.executable, "-m", "cardtable", "doudizhu", "advise", "--level", level]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    command += ["--seed", str(seed)]
    with subprocess.Popen(command, cwd=checkout, text=True, **pipes) as process:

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


def landlords_score(seed, landlord, peasant):
    """For a bid of 1, so that a plain win is 2."""
    game = Game()
    game.np_random = np.random.RandomState(seed)
    np.random.seed(seed)  # the rule agent's chance
    state, seat = game.init_game()
    kitty = in_order(state["seen_cards"])
    while not game.is_over():
        state, seat = game.step((peasant if seat else landlord)(state | {"kitty": kitty}))
    score = settlement(1, 0, position_of(state | {"kitty": kitty})["plays"]).scores[0]
    assert (score > 0) == (game.winner_id == 0)
    return score


def report(results, seconds):
    """The two plays of a deal are one trial."""
    wins = [[1 if score > 0 else 0 for score in pair] for pair in results]
    both, as_landlord, as_peasants = (
        with_error(column, ".1%") for column in (list(map(mean, wins)), *zip(*wins, strict=True))
    )
    print(
        f"{len(results)} deals: won {both} (landlord {as_landlord}, peasants {as_peasants}), "
        f"the side's score {with_error(list(map(mean, results)), '+.2f')} a deal; "
        f"{len(seconds)} choices: {mean_and_worst(seconds)}",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=count, default=500)
    parser.add_argument("--level", choices=LEVELS, default="hard")
    parser.add_argument("--against", choices=("rlcard", *LEVELS), default="rlcard")
    parser.add_argument("--checkout", type=Path, help="another version, whose level is the rival")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    if given.checkout and (
        given.against == "rlcard" or not (given.checkout / "cardtable").is_dir()
    ):
        parser.error("--checkout takes a folder of Card Table's source, and --against a level")
    seconds, results = [], []
    rival = nullcontext(rule_agent)
    if given.against != "rlcard":
        rival = adviser(given.against, 0, [], given.checkout)
    print(f"{given.level} against {given.against}, with one standard error")
    with adviser(given.level, given.seed, seconds) as ours, rival as theirs:
        for number in range(given.deals):
            seed = [given.seed, number]
            results.append(
                (landlords_score(seed, ours, theirs), -landlords_score(seed, theirs, ours))
            )
            if len(results) % 50 == 0 or len(results) == given.deals:
                report(results, seconds)


if __name__ == "__main__":
    main()
