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
from cardtable.formats import fields as f
from cardtable.formats.saves.games import SaveNotation

_SEATS = 1 + MOST_COMPUTERS
_STRATEGY = f.optional(f.named(Strategy))
RULES = f.record(
    Rules,
    {
        "decks": f.COUNT,
        "hits_soft_17": f.FLAG,
        "doubling": f.named(Doubling),
        "double_after_split": f.FLAG,
        "max_hands": f.COUNT,
        "resplit_aces": f.FLAG,
        "surrender": f.FLAG,
        "payout": f.named(Payout),
        "hole_card": f.FLAG,
        "depth": f.COUNT,
    },
)
_STAKES = f.record(Stakes, {"lowest": f.COUNT, "highest": f.optional(f.COUNT), "bankroll": f.COUNT})
_NO_LIMITS = _STAKES.write(Stakes())
_PLAYERS = f.several(f.row(_STRATEGY, f.COUNT, f.COUNT, f.COUNT), _SEATS)

NOTATION = SaveNotation(
    BLACKJACK,
    {
        "opened": (e.Opened, f.row(f.COUNT)),
        "resumed": (
            e.Resumed,
            f.row(RULES, _PLAYERS, f.COUNT, f.COUNT, _STAKES, f.COUNT, added=[_NO_LIMITS, 1]),
        ),
        "table": (
            e.TableChanged,
            f.row(RULES, f.several(_STRATEGY, _SEATS), f.COUNT, _STAKES, added=[_NO_LIMITS]),
        ),
        "spots": (e.SpotsTaken, f.row(f.COUNT, f.COUNT)),
        "shuffled": (e.Shuffled, f.row(f.COUNT, f.TEXT, f.SEED, f.CARDS, f.COUNT)),
        "burnt": (e.Burnt, f.row()),
        "refilled": (e.Refilled, f.row(f.CARDS)),
        "shoe-ended": (e.ShoeEnded, f.row(f.SEED, f.TEXT)),
        "cleared": (e.Cleared, f.row()),
        "rebought": (e.Rebought, f.row(f.COUNT, f.COUNT)),
        "bet": (e.Wagered, f.row(f.COUNT, f.COUNT)),
        "round": (e.Began, f.row(f.COUNT)),
        "card": (e.Dealt, f.row(f.optional(f.COUNT), f.COUNT, f.CARD, f.FLAG)),
        "peeked": (e.Peeked, f.row()),
        "turn": (e.Turn, f.row(f.named(e.Phase), f.optional(f.COUNT), f.COUNT)),
        "move": (e.Chose, f.row(f.COUNT, f.COUNT, f.named(e.Move), f.COUNT, f.FLAG)),
        "hole": (e.HoleTurned, f.row(f.CARD)),
        "insurance": (e.InsuranceSettled, f.row(f.COUNT, f.SIGNED)),
        "settled": (e.Settled, f.row(f.COUNT, f.COUNT, f.named(Outcome), f.SIGNED)),
    },
    check,
)
