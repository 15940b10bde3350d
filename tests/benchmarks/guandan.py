"""掼蛋: one level's strength against another, its speed, and its deals to read.

Run with: python -m tests.benchmarks.guandan [--deals N] [--level L] [--against L] [--seed TEXT]
    [--show]

Each deal is played twice, with the sides changed. `--show` prints the first playing of each, with
Hard's hints.
"""

import argparse
import time
from statistics import mean, stdev

from cardtable.engine.guandan import players, plays
from cardtable.engine.guandan.game import GUANDAN
from cardtable.engine.hands import events as e
from cardtable.engine.levels import Level
from cardtable.wording.guandan_hints import hint_text
from tests.engine.guandan_tables import RICHEST, after, code_of


def written(cards, table):
    """Ranks alone, with * for a wild card."""
    return "".join("*" if card == table.wild else card.rank[0] for card in cards)


def show(table, seat, move, level):
    """Print a turn that was a choice: the cards left in each hand, this hand, and its play."""
    if len(GUANDAN.legal(table, seat)) > 1 or move.cards:
        hand = sorted(table.held(seat), key=lambda card: plays.height(card, table.rank))
        counts = " ".join(f"{len(hand):2}" for hand in table.hands)
        verb = "leads" if not table.to_beat else "     "
        name = "flush" if code_of(move).startswith("straight-") else ""
        play = written(move.cards, table) or "-"
        hint = hint_text(players.hint(table).reason) if level is Level.HARD else ""
        print(f"{counts} | {seat + 1} {written(hand, table):27} {verb} {play:6} {hint or name}")


def play(seed, number, levels, seconds, is_shown=False):
    """Return the levels that the first seat's side wins, or below 0 loses."""
    deals, chance = GUANDAN.contest_deals(seed, number)
    table = GUANDAN.evolve(GUANDAN.bare, e.Started(Level.EASY, GUANDAN.bare.options))
    table = GUANDAN.evolve(table, next(deals))
    if is_shown:
        print(f"Deal {number}, at level {table.rank}")
    while table.to_act:
        [seat] = table.to_act
        view, started = GUANDAN.view(table, seat), time.process_time()
        move = GUANDAN.choose(levels[seat % 2], view, chance)
        taken = time.process_time() - started
        if seconds[seat % 2] is not None and (move.cards or len(GUANDAN.legal(view, seat)) > 1):
            seconds[seat % 2].append(taken)
        if is_shown:
            show(view, seat, move, levels[seat % 2])
        table = after(table, seat, move)
    return table.scores[0][0] - table.scores[0][1]


def with_error(values, form):
    return f"{mean(values):{form}} ± {stdev(values) / len(values) ** 0.5:{form}}"


def listing_time():
    view = GUANDAN.view(RICHEST, 0)
    started = time.process_time()
    counts = [len(GUANDAN.legal(view, 0)) for _ in range(100)]
    return f"{counts[0]} plays in {10 * (time.process_time() - started):.1f} CPU ms"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=500)
    parser.add_argument("--level", type=Level, default=Level.HARD)
    parser.add_argument("--against", type=Level, default=Level.MEDIUM)
    parser.add_argument("--seed", default="benchmark")
    parser.add_argument("--show", action="store_true")
    given, seconds, pairs = parser.parse_args(), [], []
    levels = given.level, given.against
    for number in range(given.deals):
        ours = play(given.seed, number, levels, (seconds, None), given.show)
        pairs.append((ours, -play(given.seed, number, levels[::-1], (None, seconds))))
    wins = [sum(1 for levels in pair if levels > 0) / 2 for pair in pairs]
    print(f"{given.level} against {given.against}, {given.deals} deals, with one standard error")
    print("out first:", with_error(wins, ".1%"))
    print("net levels a deal:", with_error(list(map(mean, pairs)), ".2f"))
    print(f"a choice: mean {mean(seconds):.4f} CPU s, worst {max(seconds):.3f}")
    print("the richest hand:", listing_time())


if __name__ == "__main__":
    main()
