"""掼蛋: one level's strength against another, its speed, and its deals to read.

Run with: python -m tests.benchmarks.guandan [--deals N] [--level L] [--against L] [--seed TEXT]
    [--show]

Each deal is played twice, with the sides changed. `--show` prints the first playing of each, with
Hard's hints.
"""

import argparse
import time
from statistics import mean

from cardtable.engine.guandan import players, plays
from cardtable.engine.guandan.game import GUANDAN
from cardtable.engine.guandan.players import moves, views
from cardtable.engine.hands import events as e
from cardtable.engine.levels import Level
from cardtable.wording.guandan_hints import hint_text
from tests.benchmarks.estimates import count, mean_and_worst, with_error
from tests.engine.guandan_tables import after, code_of, ending

# Both wild cards, a whole suit, and a second suit but for its ace.
SUITS = [rank + suit for suit in "SC" for rank in plays.LEVELS]
RICHEST = ending(" ".join(["2H", "2H", *SUITS[:-1]]), 27, 27, 27)


def written(cards, table):
    """Ranks alone, with * for a wild card."""
    return "".join("*" if card == table.wild else card.rank[0] for card in cards)


def can_play(table):
    seen = views.situation_of(table)
    return bool(moves.all_moves(seen.hand, seen.level, seen.last))


def show(table, seat, move, level):
    """Print a turn that was a choice: the cards left in each hand, this hand, and its play."""
    if move.cards or can_play(table):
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
        if seconds[seat % 2] is not None and (move.cards or can_play(view)):
            seconds[seat % 2].append(taken)
        if is_shown:
            show(view, seat, move, levels[seat % 2])
        table = after(table, seat, move)
    return table.scores[0][0] - table.scores[0][1]


def richest_hand():
    view = GUANDAN.view(RICHEST, 0)
    started = time.process_time()
    counts = [len(GUANDAN.legal(view, 0)) for _ in range(100)]
    listed = time.process_time()
    players.choose(view, Level.HARD)
    leading = f"Hard leads in {time.process_time() - listed:.2f} CPU s"
    return f"{counts[0]} plays listed in {10 * (listed - started):.1f} CPU ms; {leading}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=count, default=500)
    parser.add_argument("--level", type=Level, default=Level.HARD)
    parser.add_argument("--against", type=Level, default=Level.MEDIUM)
    parser.add_argument("--seed", default="strength")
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
    print("a choice:", mean_and_worst(seconds))
    print("the richest hand:", richest_hand())


if __name__ == "__main__":
    main()
