"""Hard tries each of its choices in many deals of the hidden cards, and plays them all out."""

from collections.abc import Sequence
from functools import partial
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from cardtable.engine.cards import SUITS, Card, in_new_order
from cardtable.engine.hearts.players import policy
from cardtable.engine.hearts.players.outlook import Outlook, height
from cardtable.engine.hearts.players.playouts import NOBODY, Numbers, Playouts, bits
from cardtable.engine.hearts.players.sampling import sample_hands
from cardtable.engine.hearts.rules import MOON, PASS_SIZE, QUEEN_OF_SPADES, SEATS, Position
from cardtable.engine.shuffle import Chance
from cardtable.resources import RESOURCES

# For each round of trials: the most options that stay in it, and the play-outs that they share.
_PLAY_ROUNDS = ((26, 1200), (5, 1200), (2, 1000))
_PASS_ROUNDS = ((80, 2800), (16, 2000), (6, 1800), (2, 1000))
_REVIEW_DEALS = 500
_SURE = 3  # standard errors behind the best, at which a option is dropped

_WEIGHTS = np.load(RESOURCES / "players" / "hearts.npz")["weights"].astype(np.int16)
_choose = partial(policy.best_card, _WEIGHTS)


class Option(NamedTuple):
    """The cards to pass or play now, and whether to go on for the moon."""

    cards: tuple[Card, ...]
    shoots: bool


def best_option(position: Position, chance: Chance) -> Option:
    """Give the options that do best more and more deals, until one choice of cards is left."""
    options = _options(Outlook(position))
    losses = np.zeros((len(options), 0), np.int64)
    for most, work in _PASS_ROUNDS if position.is_passing else _PLAY_ROUNDS:
        options, losses = options[:most], losses[:most]
        if len({option.cards for option in options}) == 1:
            break
        losses = np.hstack([losses, _losses(position, options, work // len(options), chance)])
        ranked = np.argsort(losses.sum(axis=1), kind="stable")
        order = [row for row in ranked if not _is_worse(losses[row], losses[ranked[0]], _SURE)]
        options, losses = [options[row] for row in order], losses[order]
    return options[0]


def cost(position: Position, played: Card, chance: Chance) -> tuple[Card, float]:
    """Return the best card, and the points that `played` loses against it."""
    # The two meet in new deals, because the deals that chose the best would flatter it.
    best, outlook = best_option(position, chance).cards[0], Outlook(position)
    if _kind(outlook, played) == _kind(outlook, best):
        return best, 0.0
    options = [Option((card,), shoots) for card in (played, best) for shoots in _aims(outlook)]
    losses = _losses(position, options, _REVIEW_DEALS, chance).reshape(2, -1, _REVIEW_DEALS)
    ours, better = (rows[rows.sum(axis=1).argmin()] for rows in losses)
    gap = int((ours - better).sum()) / (SEATS * _REVIEW_DEALS)
    return best, gap if _is_worse(ours, better, 2) else 0.0


def moon_share(position: Position, option: Option, chance: Chance) -> float:
    """Return the share of play-outs in which the seat shoots the moon."""
    taken = _played_out(position, [option], _REVIEW_DEALS, chance).taken[position.seat]
    return int((taken == MOON).sum()) / _REVIEW_DEALS


def _is_worse(losses: Numbers, rivals: Numbers, errors: int) -> bool:
    """Whether the mean gap is over so many standard errors, worked out in whole numbers."""
    gaps = losses - rivals
    total, squares, count = int(gaps.sum()), int((gaps * gaps).sum()), len(gaps)
    return total > 0 and total**2 * count > errors**2 * (count * squares - total**2)


def _losses(position: Position, options: Sequence[Option], deals: int, chance: Chance) -> Numbers:
    losses = _played_out(position, options, deals, chance).losses()
    return np.asarray(losses[position.seat]).reshape(len(options), deals)


def _played_out(
    position: Position, options: Sequence[Option], deals: int, chance: Chance
) -> Playouts:
    """Play out every option in the same deals, option after option along the columns."""
    hands, has_jack = sample_hands(position, deals, chance), position.rules.jack_of_diamonds
    shooter = np.repeat([position.seat if option.shoots else NOBODY for option in options], deals)
    chosen = np.repeat([bits(option.cards) for option in options], deals)
    playouts = Playouts(np.tile(hands, len(options)), shooter, has_jack)
    if position.is_passing:
        passes = policy.passes(Playouts(hands, np.full(deals, NOBODY), has_jack), _choose)
        passes = np.tile(passes, len(options))
        passes[position.seat] = chosen
        playouts.exchange(passes, position.direction.offset)
    else:
        for card in position.plays:
            playouts.play(np.full_like(chosen, bits([card])))
        playouts.play(chosen)
    policy.play_out(playouts, _choose)
    return playouts


def _aims(outlook: Outlook) -> tuple[bool, ...]:
    return (False, True) if outlook.scorers in ([], [outlook.position.seat]) else (False,)


def _kind(outlook: Outlook, card: Card) -> object:
    """Return a value that is equal for cards between which there is nothing to choose."""
    if card in (QUEEN_OF_SPADES, outlook.prize):
        return card
    return card.suit, outlook.lower(card), outlook.wins_so_far(card)


def _options(outlook: Outlook) -> list[Option]:
    if outlook.position.is_passing:
        return [
            Option(cards, shoots) for shoots in (False, True) for cards in _passes(outlook, shoots)
        ]
    cards = {_kind(outlook, card): card for card in sorted(outlook.legal, key=height)}
    return [Option((card,), shoots) for card in cards.values() for shoots in _aims(outlook)]


def _passes(outlook: Outlook, shoots: bool) -> list[tuple[Card, ...]]:
    """Return each way to take three from the tops of the suits; for a moon, from the bottoms."""
    alone = [card for card in outlook.legal if card in (QUEEN_OF_SPADES, outlook.prize)]
    rest = sorted((c for c in outlook.legal if c not in alone), key=height, reverse=not shoots)
    piles = [[card for card in rest if card.suit == suit] for suit in SUITS]
    piles += [[card] for card in alone if not shoots]
    passes = (
        [card for number, pile in enumerate(piles) for card in pile[: choice.count(number)]]
        for choice in combinations_with_replacement(range(len(piles)), PASS_SIZE)
    )
    return [in_new_order(cards) for cards in passes if len(cards) == PASS_SIZE]
