"""Judging a pass or a play for the review: by what its seat knew, and by how the cards lay."""

from collections.abc import Sequence

import numpy as np

from cardtable.engine.hands.events import Cards
from cardtable.engine.hearts.players import hard, network, reading
from cardtable.engine.hearts.players.outlook import Outlook
from cardtable.engine.hearts.players.playouts import bits
from cardtable.engine.hearts.players.stakes import POINT
from cardtable.engine.hearts.players.trials import Trials
from cardtable.engine.hearts.rules import SEATS, Position
from cardtable.engine.shuffle import Chance

_DRAWS = 500
_REPLAYS = 200  # of the real deal, after each choice
_LEAST_BLAME = 0.3  # of a moon's chance


def cost(position: Position, played: Cards, chance: Chance) -> tuple[Cards, float]:
    """Return Hard's choice, and what `played` loses against it, as so many points taken."""
    outlook, ranking = Outlook(position), hard.rank(position, chance)
    best = ranking.choices[0]
    is_same = set(played) == set(best)
    if not position.is_passing:
        is_same = len(ranking.choices) == 1 or outlook.kind(played[0]) == outlook.kind(best[0])
    if is_same:
        return played, 0.0
    # The two meet in new deals, because the deals that chose the best would flatter it.
    trials = Trials(position, _DRAWS, chance)
    ours, better = trials.losses([played, best], trials.drawn)
    gaps, counts = ours - better, trials.counts[trials.drawn]
    return best, int(gaps @ counts) / (POINT * _DRAWS) if trials.is_real(gaps) else 0.0


def moon_blame(
    position: Position,
    dealt: Sequence[Cards],
    passes: Sequence[Cards],
    shooter: int,
    choices: tuple[Cards, Cards],
    chance: Chance,
) -> float:
    """Return how much likelier the first choice made this moon than the second would have.

    Both are played out in the real deal, by seats that vary their play. A small gap counts as 0.
    """
    hands = np.array([[bits(hand)] for hand in dealt]).repeat(2 * _REPLAYS, axis=1)
    chosen = np.repeat([bits(cards) for cards in choices], _REPLAYS)
    playouts = reading.set_up(position, hands)
    playouts.passes[:] = [[bits(passes[seat])] for seat in range(SEATS)]
    playouts.bold[shooter] = True
    if position.is_passing:
        playouts.passes[position.seat] = chosen
    playouts.exchange()
    if not position.is_passing:
        for card in position.plays:
            playouts.play(np.full_like(chosen, bits([card])))
        playouts.play(chosen)
    while not playouts.is_over:
        playouts.play(network.varied_cards(playouts, chance))
    made, otherwise = playouts.moons[shooter].reshape(2, _REPLAYS).sum(axis=1).tolist()
    blame = float(made - otherwise) / _REPLAYS
    return blame if blame >= _LEAST_BLAME else 0.0
