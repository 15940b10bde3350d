"""Blackjack's events in a save."""

from cardtable.engine.blackjack import events as e
from cardtable.engine.blackjack.consistency import check
from cardtable.engine.blackjack.game import BLACKJACK
from cardtable.engine.blackjack.hand import Outcome
from cardtable.engine.blackjack.rules import (
    MOST_COMPUTERS,
    Doubling,
    Payout,
    Rules,
    Stakes,
    Strategy,
)
from cardtable.formats.fields import (
    CARD,
    CARDS,
    COUNT,
    FLAG,
    SEED,
    SIGNED,
    TEXT,
    named,
    optional,
    record,
    row,
    several,
)
from cardtable.formats.saves.games import SaveNotation

_SEATS = 1 + MOST_COMPUTERS
_STRATEGY = optional(named(Strategy))
RULES = record(
    Rules,
    {
        "decks": COUNT,
        "hits_soft_17": FLAG,
        "doubling": named(Doubling),
        "double_after_split": FLAG,
        "max_hands": COUNT,
        "resplit_aces": FLAG,
        "surrender": FLAG,
        "payout": named(Payout),
        "hole_card": FLAG,
        "depth": COUNT,
    },
)
_STAKES = record(Stakes, {"lowest": COUNT, "highest": optional(COUNT), "bankroll": COUNT})
_NO_LIMITS = _STAKES.write(Stakes())
_PLAYERS = several(row(_STRATEGY, COUNT, COUNT, COUNT), _SEATS)

NOTATION = SaveNotation(
    BLACKJACK,
    {
        "opened": (e.Opened, row(COUNT)),
        "resumed": (
            e.Resumed,
            row(RULES, _PLAYERS, COUNT, COUNT, _STAKES, COUNT, added=[_NO_LIMITS, 1]),
        ),
        "table": (
            e.TableChanged,
            row(RULES, several(_STRATEGY, _SEATS), COUNT, _STAKES, added=[_NO_LIMITS]),
        ),
        "spots": (e.SpotsTaken, row(COUNT, COUNT)),
        "shuffled": (e.Shuffled, row(COUNT, TEXT, SEED, CARDS, COUNT)),
        "burnt": (e.Burnt, row()),
        "refilled": (e.Refilled, row(CARDS)),
        "shoe-ended": (e.ShoeEnded, row(SEED, TEXT)),
        "cleared": (e.Cleared, row()),
        "rebought": (e.Rebought, row(COUNT, COUNT)),
        "bet": (e.Wagered, row(COUNT, COUNT)),
        "round": (e.Began, row(COUNT)),
        "card": (e.Dealt, row(optional(COUNT), COUNT, CARD, FLAG)),
        "peeked": (e.Peeked, row()),
        "turn": (e.Turn, row(named(e.Phase), optional(COUNT), COUNT)),
        "move": (e.Chose, row(COUNT, COUNT, named(e.Move), COUNT, FLAG)),
        "hole": (e.HoleTurned, row(CARD)),
        "insurance": (e.InsuranceSettled, row(COUNT, SIGNED)),
        "settled": (e.Settled, row(COUNT, COUNT, named(Outcome), SIGNED)),
    },
    check,
)
