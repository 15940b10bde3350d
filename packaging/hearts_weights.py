"""Learn the weights of the play-outs of Hearts by self-play, and write them to resources/players.

Run with: PYTHONPATH=. python packaging/hearts_weights.py [ROUNDS]
"""

import sys

import numpy as np

from cardtable.engine.cards import DECK, RANKS
from cardtable.engine.hearts.players import policy
from cardtable.engine.hearts.players.playouts import NOBODY, Numbers, Playouts, bits
from cardtable.engine.hearts.rules import HAND_SIZE, MOON, SEATS
from cardtable.resources import RESOURCES

ROUNDS = 2400
DEALS = 256
REPEATS = 8  # plays of each deal, which are judged against each other
SHOOTING_STRENGTH = 29  # the best hand has as much in about one deal of seven
SCALE = 8  # steps of a stored weight to one unit of log odds


class Learner:
    """Chooses by the softmax of the merits, and follows the policy gradient with Adam."""

    def __init__(self) -> None:
        self.random = np.random.default_rng(0)
        self.weights = np.zeros(policy.WEIGHT_COUNT, np.float32)
        self._mean, self._square = np.zeros((2, policy.WEIGHT_COUNT))
        self._choices: list[tuple[Numbers, Numbers, Numbers]] = []

    def choose(self, candidates: policy.Candidates) -> Numbers:
        places, offered = np.array(candidates.places), candidates.cards != 0
        odds = np.exp(self.weights.take(places).sum(axis=0)) * offered
        odds /= odds.sum(axis=0)
        keys = odds / (self.random.standard_exponential(odds.shape, np.float32) + 1e-20)
        chosen = keys == keys.max(axis=0)
        cells = np.flatnonzero(offered & (odds < 1))
        owners = (
            candidates.shooting * SEATS + candidates.seats
        ) * DEALS * REPEATS + candidates.columns
        self._choices.append(
            (
                places.reshape(len(places), -1).take(cells, axis=1),
                (chosen - odds).take(cells),
                owners.take(cells % max(len(owners), 1)),
            )
        )
        return np.asarray((candidates.cards * chosen).max(axis=0))

    def learn(self, playouts: Playouts, rate: float) -> None:
        """A shooter's choices are rewarded for the moon alone, or it would learn not to try.

        The others' are rewarded for a low score. Were it a score lower than the rest, they would
        all shoot, in a quarter of the hands, and Hard would expect its opponents to.
        """
        moons = playouts.taken == MOON
        scores = np.where(moons.any(axis=0), MOON - playouts.taken, playouts.taken)
        jacks = playouts.jack_taker == np.arange(SEATS)[:, None]
        rewards = np.array([10 * jacks - scores, MOON * moons])
        rewards = rewards.reshape(-1, REPEATS)
        gains = rewards - rewards.mean(axis=1, keepdims=True)
        gradient = -0.3 * self.weights.astype(float)  # rare positions keep small weights
        for places, surprise, owners in self._choices:
            pull = np.tile(surprise * gains.take(owners), len(places))
            np.add.at(gradient, places.ravel(), pull)
        self._choices.clear()
        self._mean += 0.2 * (gradient - self._mean)
        self._square += 0.02 * (gradient**2 - self._square)
        self.weights += rate * self._mean / (np.sqrt(self._square) + 3)


def play_round(learner: Learner, offset: int) -> Playouts:
    random = learner.random
    order = random.random((len(DECK), DEALS)).argsort(axis=0).reshape(SEATS, HAND_SIZE, DEALS)
    hands = np.array([bits([card]) for card in DECK])[order].sum(axis=1)
    heights = [max(RANKS.index(card.rank) - 7, 0) + (card.suit == "H") for card in DECK]
    strength = np.array(heights)[order].sum(axis=1)
    shooter = np.where(strength.max(axis=0) >= SHOOTING_STRENGTH, strength.argmax(axis=0), NOBODY)
    jack_counts = random.random(DEALS) < 0.25
    playouts = Playouts(*(each.repeat(REPEATS, axis=-1) for each in (hands, shooter, jack_counts)))
    if offset:
        playouts.exchange(policy.passes(playouts, learner.choose), offset)
    policy.play_out(playouts, learner.choose)
    return playouts


def main(rounds: int) -> None:
    learner = Learner()
    for number in range(rounds):
        playouts = play_round(learner, number % SEATS)
        learner.learn(playouts, 0.08 * (1 - number / rounds))
        if number % 101 == 0:
            moons, tries = (playouts.taken == MOON).any(axis=0), playouts.shooter != NOBODY
            print(f"{number}: {tries.mean():.0%} try for the moon, {moons.mean():.1%} make it")
    weights = np.round(learner.weights * SCALE).clip(-127, 127).astype(np.int8)
    np.savez_compressed(RESOURCES / "players" / "hearts.npz", weights=weights)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else ROUNDS)
