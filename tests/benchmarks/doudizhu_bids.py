"""斗地主: the score that Hard's calls earn, beside other ways of calling on the same deals.

Run with: python -m tests.benchmarks.doudizhu_bids [--deals N] [--against L] [--robbing]
    [--doubling]

One seat calls in each way in turn, and the other two at a level. Hard's policy then plays all three
hands to the end, with no search and no critic. A deal that nobody bids for scores nothing.
"""

import argparse
from functools import cache, partial

import numpy as np

from cardtable.engine.doudizhu import players
from cardtable.engine.doudizhu.auction import Auction, Call, Question
from cardtable.engine.doudizhu.players.bidding import Asked, Needs
from cardtable.engine.doudizhu.players.hard.deals import Deals
from cardtable.engine.doudizhu.players.hard.masks import packed
from cardtable.engine.doudizhu.players.hard.network import WHOLE
from cardtable.engine.doudizhu.players.hard.trials import play_on
from cardtable.engine.doudizhu.plays import PACK, in_order
from cardtable.engine.doudizhu.rules import Rules
from cardtable.engine.levels import Level
from cardtable.engine.shuffle import Chance
from tests.benchmarks.estimates import count, with_error

NEVER = 1000  # a turn that no deal reaches, and a percentage too


@cache
def weighed(asked):
    return players.bid_hint(asked, Chance("bids", asked.hand))


def at_level(level, asked):
    return weighed(asked).bid if level is Level.HARD else players.bid(asked, level, None)


def by_chance_of_winning(points, asked):
    """Call by the percentage that the hand wins against unknown hands, as 0.2.0 did."""
    if asked.kitty:
        return at_level(Level.HARD, asked)
    blind = Asked(Question.CALL, 0, asked.hand, Auction(), Rules(robbing=True))
    needs = Needs(points, points[2], NEVER, NEVER, NEVER)
    return needs.answer(asked.question, 100 * weighed(blind).wins, asked.auction.stake, False)


WAYS = {
    "hard": partial(at_level, Level.HARD),
    "47, 56, 66%": partial(by_chance_of_winning, (47, 56, 66)),
    "40, 45, 50%": partial(by_chance_of_winning, (40, 45, 50)),
    "medium": partial(at_level, Level.MEDIUM),
    "easy": partial(at_level, Level.EASY),
}


def auction_of(hands, kitty, rules, first, callers):
    auction = Auction()

    def call(turn, hand, kitty=""):
        bid = callers[turn.seat](Asked(turn.question, turn.seat, hand, auction, rules, kitty))
        return Auction((*auction.calls, Call(turn.seat, turn.question, bid)))

    while turn := auction.turn_to_bid(rules, first):
        auction = call(turn, hands[turn.seat])
    while auction.stake and (turn := auction.turn_to_raise(rules, auction.landlord)):
        hand = hands[turn.seat] + kitty if turn.seat == auction.landlord else hands[turn.seat]
        auction = call(turn, in_order(hand), kitty)
    return auction


def stakes_won(deals):
    """Return by landlord and deal what the landlord wins from each peasant."""
    hands = np.array([[packed(hand) for hand in hands] for hands, _ in deals]).T
    kitties = np.array([packed(kitty) for _, kitty in deals])
    results = []
    for landlord in range(3):
        turned = np.roll(hands, -landlord, axis=0)
        turned[0] += kitties
        results.append((play_on(Deals.dealt(turned, kitties), [NEVER]).score // WHOLE).tolist())
    return results


def first_seats_score(auction, won):
    if auction.landlord is None:
        return 0
    landlord, doubled = auction.landlord, set(auction.accepted(Question.DOUBLE))
    stake = won[landlord] * auction.stake << len(auction.accepted(Question.ROB))
    if landlord == 0:
        return sum(stake << len(doubled & {0, peasant}) for peasant in (1, 2))
    return -stake << len(doubled & {0, landlord})


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=count, default=3000)
    parser.add_argument("--against", choices=WAYS, default="medium")
    parser.add_argument("--robbing", action="store_true")
    parser.add_argument("--doubling", action="store_true")
    parser.add_argument("--seed", default="bids")
    given = parser.parse_args()
    rules, deals = Rules(robbing=given.robbing, doubling=given.doubling), []
    for number in range(given.deals):
        pack = Chance(given.seed, "deal", number).shuffled(PACK)
        deals.append(([in_order(pack[n : n + 17]) for n in (0, 17, 34)], in_order(pack[51:])))
    won, scores = list(zip(*stakes_won(deals), strict=True)), {}
    for name, way in WAYS.items():
        callers = way, WAYS[given.against], WAYS[given.against]
        auctions = [auction_of(*deal, rules, n % 3, callers) for n, deal in enumerate(deals)]
        scores[name] = list(map(first_seats_score, auctions, won))
        behind = [own - hard for own, hard in zip(scores[name], scores["hard"], strict=True)]
        landlord = sum(1 for auction in auctions if auction.landlord == 0) / given.deals
        print(
            f"{name:12} {with_error(scores[name], '+.2f')} a deal, "
            f"{with_error(behind, '+.2f')} beside Hard; "
            f"the landlord in {landlord:.0%}"
        )


if __name__ == "__main__":
    main()
