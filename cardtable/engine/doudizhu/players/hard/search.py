"""Choosing a play, or valuing one, by playing likely deals to the end."""

import numpy as np

from cardtable.engine.doudizhu.players.hard import masks, network
from cardtable.engine.doudizhu.players.hard.deals import Deals, Moves
from cardtable.engine.doudizhu.players.hard.masks import Ints
from cardtable.engine.doudizhu.players.hard.sampling import any_deal, likely_deals, shuffled
from cardtable.engine.doudizhu.players.planning import cheapest_plays
from cardtable.engine.doudizhu.plays import PACK, is_bomb, without
from cardtable.engine.doudizhu.position import Position
from cardtable.engine.doudizhu.rules import HAND_SIZE, KITTY_SIZE
from cardtable.engine.shuffle import Chance

_WORK = 24_000  # deals played out for one choice, times the cards that are left in each
_MOST_DEALS = 300
_BIDDING_DEALS = 200
_ENDING = 20  # cards in all hands, from which more plays are tried
# Chances are in thousandths.
_TRUST = 6  # what a unit of the network's score is worth against the noise of the trials
_DOUBLING = 30  # what a bomb adds to a sure win, and takes from a sure loss


def best_play(position: Position, chance: Chance) -> str:
    scores = _candidates(position)
    plays = list(scores)
    if len(plays) == 1:
        return plays[0]
    deals = min(_WORK // (_cards_left(position) * len(plays)), _MOST_DEALS)
    wins, counts = _trials(position, plays, deals, chance)
    chances = dict(zip(plays, (1000 * wins @ counts // deals).tolist(), strict=True))

    def worth(play: str) -> int:
        doubling = _DOUBLING * (2 * chances[play] - 1000) // 1000 if is_bomb(play) else 0
        return int(chances[play] + doubling + _TRUST * scores[play] // network.UNIT)

    return max(plays, key=worth)


def chance_lost(position: Position, best: str, played: str, chance: Chance) -> float:
    """Return how much more often `best` wins than `played`; 0 within two standard errors."""
    wins, counts = _trials(position, [best, played], _MOST_DEALS, chance)
    gains = wins[0] - wins[1]
    total, squares = int(gains @ counts), int(gains**2 @ counts)
    # A deal that was drawn several times is still one trial.
    spread = int((gains * _MOST_DEALS - total) ** 2 @ counts**2)
    certain = len(counts) <= 8 and total == squares
    return (
        max(total, 0) / _MOST_DEALS if certain or (total * _MOST_DEALS) ** 2 > 4 * spread else 0.0
    )


def landlord_wins(hand: str, chance: Chance) -> int:
    """Return the percentage of deals that these 17 cards win, with whatever the kitty brings."""
    cards = shuffled(without(PACK, hand), _BIDDING_DEALS, chance)
    parts = np.split(cards, [KITTY_SIZE, KITTY_SIZE + HAND_SIZE], axis=1)
    hands = np.array([part.sum(axis=1) for part in parts])
    hands[0] += masks.packed(hand)
    return 100 * int(network.play_out(Deals.dealt(hands)).sum()) // _BIDDING_DEALS


def _candidates(position: Position) -> dict[str, int]:
    """Return the plays that the network likes best, with their scores."""
    legal = position.legal()
    if len(legal) == 1 or position.hand in legal:
        return {position.hand if position.hand in legal else legal[0]: 0}
    deal, ending = any_deal(position), _cards_left(position) <= _ENDING
    usual = {*map(masks.unpacked, deal.moves().cards.tolist()), ""}
    usual.update(cheapest_plays(position.hand, position.to_beat))
    plays = [play for play in legal if play in usual or len(position.hand) <= 7]
    scores = network.scores(deal, _moves(plays, 1)._replace(deal=np.zeros(len(plays), int)))[0]
    most, margin = (6, 16) if ending else (4, 8)
    best = np.argsort(-scores, kind="stable")[:most]
    return {
        plays[n]: int(scores[n])
        for n in best
        if scores[n] >= scores[best[0]] - margin * network.UNIT
    }


def _trials(position: Position, plays: list[str], most: int, chance: Chance) -> tuple[Ints, Ints]:
    """Return 1 by play and deal where the seat's side wins, and the weight of each deal."""
    deals, counts = likely_deals(position, most, chance)
    deals = deals.only(np.tile(np.arange(len(counts)), len(plays)))
    deals.play(_moves(plays, len(counts)))
    wins = network.play_out(deals).reshape(len(plays), -1)
    return wins if position.seat == position.landlord else 1 - wins, counts


def _moves(plays: list[str], times: int) -> Moves:
    """Return each play as a move in so many deals of its own."""
    columns = np.array([(*masks.form_and_low(play), masks.packed(play)) for play in plays]).T
    return Moves(np.arange(len(plays) * times), *columns.repeat(times, axis=1))


def _cards_left(position: Position) -> int:
    return len(PACK) - sum(map(len, position.plays))
