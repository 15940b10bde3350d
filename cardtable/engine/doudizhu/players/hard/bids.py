"""Hard's calls before the play: each answer is valued by the score that it may expect."""

import numpy as np

from cardtable.engine.doudizhu.auction import NO, YES, Auction, Call, Question
from cardtable.engine.doudizhu.players.bidding import (
    BOMB_POINTS,
    HIGH_CARD_POINTS,
    Asked,
    BidHint,
    Needs,
)
from cardtable.engine.doudizhu.players.hard import masks, network
from cardtable.engine.doudizhu.players.hard.deals import Deals
from cardtable.engine.doudizhu.players.hard.masks import Ints
from cardtable.engine.doudizhu.players.hard.network import UNIT, WHOLE, Forecast
from cardtable.engine.doudizhu.players.hard.sampling import shuffled
from cardtable.engine.doudizhu.plays import PACK, RANKS, without
from cardtable.engine.doudizhu.rules import HAND_SIZE, HIGHEST_BID, KITTY_SIZE, SEATS
from cardtable.engine.shuffle import Chance

_DRAWN = 2000
_DEALS = 400  # of those, that best fit the calls so far
# How the others are imagined to call, by their high cards and a whim of up to two either way.
_USUAL = Needs((7, 9, 10), rob=9, peasants_double=9, landlords_double=11, show=18)
_WHIM = 2
_OPEN_HANDICAP = UNIT  # what the peasants gain by seeing the landlord's hand


def weigh_answers(asked: Asked, chance: Chance) -> BidHint:
    hands, kitty, strengths = _likely_deals(asked, chance)
    if asked.kitty:
        points, wins = _weigh_raising(asked, hands, kitty)
    else:
        points, wins = _weigh_bidding(asked, hands, kitty, strengths)
    bid, other = sorted(points, key=lambda answer: -points[answer])[:2]
    whole = WHOLE * len(kitty)
    return BidHint(
        asked.question, bid, points[bid] / whole, other, points[other] / whole, wins / whole
    )


def _weigh_bidding(
    asked: Asked, hands: Ints, kitty: Ints, strengths: Ints
) -> tuple[dict[int, int], int]:
    """Return the total points of each answer, with the bidding imagined to its end, and wins."""
    forecasts = [_forecast(hands, kitty, landlord) for landlord in range(SEATS)]
    calls = asked.auction.calls
    first = calls[0].seat if calls else asked.seat

    def by_answer(auction: Auction, question: Question, deals: Ints) -> dict[int, int]:
        answers = [NO, YES]
        if question is Question.POINTS:
            answers = [NO, *range(auction.stake + 1, HIGHEST_BID + 1)]
        return {bid: total(_after(auction, asked.seat, question, bid), deals) for bid in answers}

    def total(auction: Auction, deals: Ints) -> int:
        turn = auction.turn_to_bid(asked.rules, first)
        if turn is None:
            if auction.landlord is None:
                return 0
            score = int(forecasts[auction.landlord].score[deals].sum()) * _stake(auction)
            return 2 * score if auction.landlord == asked.seat else -score
        seat, question = turn
        if seat == asked.seat:
            return max(by_answer(auction, question, deals).values())
        bids = _usual_bids(question, strengths[seat, deals], auction.stake, False)
        return sum(
            total(_after(auction, seat, question, bid), deals[bids == bid])
            for bid in set(bids.tolist())
        )

    points = by_answer(asked.auction, asked.question, np.arange(len(kitty)))
    return points, int(forecasts[asked.seat].wins.sum())


def _weigh_raising(asked: Asked, hands: Ints, kitty: Ints) -> tuple[dict[int, int], int]:
    """Return the total points with and without doubling or showing, and the wins if so."""
    landlord, doubled = asked.auction.landlord or 0, asked.auction.accepted(Question.DOUBLE)
    plain = raised = _forecast(hands, kitty, landlord)
    if asked.question is Question.SHOW:
        raised = _forecast(hands, kitty, landlord, _OPEN_HANDICAP)
    wins = int(raised.wins.sum())
    if asked.is_landlord:
        peasants = [seat for seat in range(SEATS) if seat != landlord]
        stakes = sum(1 << len({seat, landlord}.intersection(doubled)) for seat in peasants)
    else:
        stakes, wins = -1, WHOLE * len(kitty) - wins
    stakes *= _stake(asked.auction)
    return {NO: stakes * int(plain.score.sum()), YES: 2 * stakes * int(raised.score.sum())}, wins


def _usual_bids(question: Question, strengths: Ints, stake: int, is_landlord: bool) -> Ints:
    levels, level = np.unique(strengths, return_inverse=True)
    bids: Ints = np.array([_USUAL.answer(question, each, stake, is_landlord) for each in levels])
    return bids[level]


def _after(auction: Auction, seat: int, question: Question, bid: int) -> Auction:
    return Auction((*auction.calls, Call(seat, question, bid)))


def _stake(auction: Auction) -> int:
    return auction.stake << len(auction.accepted(Question.ROB))


def _forecast(hands: Ints, kitty: Ints, landlord: int, handicap: int = 0) -> Forecast:
    hands = np.roll(hands, -landlord, axis=0)
    hands[0] += kitty
    return network.judge(Deals.dealt(hands, kitty), handicap)


def _likely_deals(asked: Asked, chance: Chance) -> tuple[Ints, Ints, Ints]:
    """Return by deal the hands as dealt, the kitty, and how strong each seat thinks its hand."""
    own = without(asked.hand, asked.kitty) if asked.is_landlord else asked.hand
    cards = shuffled(without(PACK, own + asked.kitty), _DRAWN, chance)
    others = cards[:, : 2 * HAND_SIZE].reshape(_DRAWN, 2, HAND_SIZE).sum(axis=2).T
    hands = np.insert(others, asked.seat, masks.packed(own), axis=0)
    kitty = (
        np.full(_DRAWN, masks.packed(asked.kitty))
        if asked.kitty
        else cards[:, -KITTY_SIZE:].sum(axis=1)
    )
    span = 2 * _WHIM + 1
    whims = np.arange(_DRAWN) // span ** np.arange(SEATS)[:, None] % span - _WHIM
    whims[asked.seat] = 0
    strengths = _high_cards(hands) + whims
    misfits = np.zeros(_DRAWN, np.int64)
    for place, call in enumerate(asked.auction.calls):
        if call.seat != asked.seat:
            before = Auction(asked.auction.calls[:place])
            is_landlord = call.question is Question.DOUBLE and call.seat == before.landlord
            with_kitty = _high_cards(hands[call.seat] + kitty) + whims[call.seat]
            strength = with_kitty if is_landlord else strengths[call.seat]
            usual = _usual_bids(call.question, strength, before.stake, is_landlord)
            misfits += np.abs(usual - call.bid)
    fitting = np.argsort(misfits, kind="stable")[:_DEALS]
    return hands[:, fitting], kitty[fitting], strengths[:, fitting]


def _high_cards(hands: Ints) -> Ints:
    """Return `bidding.high_cards` for many hands."""
    points: Ints = BOMB_POINTS * masks.COUNT[masks.layer(masks.layers(hands), 4)]
    for rank, worth in HIGH_CARD_POINTS.items():
        points += worth * (hands >> 4 * RANKS.index(rank) & 15)
    return points
