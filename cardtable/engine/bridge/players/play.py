"""The computer's card, a hint, the cost of a card that was played, and claims.

Each is a pure function of what the player in turn has seen, and of a seeded chance. All but Easy
and claims need DDS and may take seconds, so they belong in a worker.
"""

from typing import NamedTuple

from cardtable.engine.bridge.players.claims import winning_card
from cardtable.engine.bridge.players.customs import customs
from cardtable.engine.bridge.players.outlook import Outlook
from cardtable.engine.bridge.players.seen import Seen
from cardtable.engine.bridge.players.tactics import Tactic
from cardtable.engine.bridge.players.trials import Trials
from cardtable.engine.cards import Card
from cardtable.engine.levels import Level
from cardtable.engine.shuffle import Streams

_DEALS = {Level.MEDIUM: 4, Level.HARD: 12}


class Comparison(NamedTuple):
    """How a card and a rival did on the deals that were tried. Each pair has the card first."""

    rival: Card
    success: tuple[float, float]  # the share of deals on which the contract is made, or beaten
    tricks: tuple[float, float]  # of the player's side, on average


class Hint(NamedTuple):
    card: Card
    tactic: Tactic
    declares: bool
    comparison: Comparison | None = None  # None if no other card is clearly worse


class Judgement(NamedTuple):
    """A card that was played, judged by what its player could know."""

    better: Hint  # its rival is the card played
    cost: float  # in IMPs, on average; 0 if it was no clear mistake


def legal_cards(seen: Seen) -> list[Card]:
    return Outlook(seen).legal


def sure_card(seen: Seen) -> Card | None:
    """Return a card that makes sure of all the remaining tricks however the unseen cards lie."""
    return winning_card(Outlook(seen))


def choose_card(seen: Seen, chance: Streams, level: Level = Level.HARD) -> Card:
    """Return the computer's card. Easy goes by rules of thumb alone."""
    return hint(seen, chance, level).card


def hint(seen: Seen, chance: Streams, level: Level = Level.HARD) -> Hint:
    outlook = Outlook(seen)
    options = customs(outlook)
    if len(options) == 1 or level is Level.EASY:
        return Hint(*options[0], outlook.declares)
    if card := winning_card(outlook):
        return Hint(card, Tactic.CLAIM, outlook.declares)
    trials = Trials(outlook, chance.numbered(len(seen.played)), _DEALS[level])
    return Hint(*min(options, key=lambda option: trials.loss(option.card)), outlook.declares)


def judge(seen: Seen, card: Card, chance: Streams) -> Judgement:
    outlook = Outlook(seen)
    trials = Trials(outlook, chance.numbered(len(seen.played)), _DEALS[Level.HARD])
    best, tactic = min(customs(outlook), key=lambda option: trials.loss(option.card))
    success = trials.success(best), trials.success(card)
    comparison = Comparison(card, success, (trials.tricks(best), trials.tricks(card)))
    cost = trials.loss(card) - trials.loss(best)
    return Judgement(Hint(best, tactic, outlook.declares, comparison), cost if cost > 1 else 0)
