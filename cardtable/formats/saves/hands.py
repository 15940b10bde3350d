"""The events that games of hands have in common, in a save."""

from collections.abc import Mapping
from typing import Any

from cardtable.engine.hands import events as e
from cardtable.engine.hands.game import HandsGame, T
from cardtable.engine.levels import Level
from cardtable.formats import fields as f
from cardtable.formats.saves.games import SaveNotation


def notation_of(
    game: HandsGame[T], options: f.Field, own: Mapping[str, tuple[Any, f.Field]]
) -> SaveNotation[T, e.Action, e.Event, T]:
    """Return a game's notation, in which its `own` events are added or replace the usual ones."""
    players = len(game.bare.seats)
    seat = f.number(0, players - 1)
    dealt = [f.COUNT, f.SEED, f.several(f.CARDS, players)]
    events = {
        "started": (e.Started, f.row(f.named(Level), options)),
        "played": (e.Played, f.row(seat, f.CARDS)),
        "trick": (e.TrickTaken, f.row(seat)),
        "scored": (e.Scored, f.row(f.several(f.SIGNED, players))),
    }
    if game.has_bidding:
        events["dealt"] = e.Dealt, f.row(*dealt, f.CARDS, seat)
        events["bid"] = e.BidMade, f.row(seat, f.one_of(*game.legal_bids(game.bare)))
        events["kitty"] = e.BiddingWon, f.row(seat)
    else:  # with no kitty, and no seat that bids first
        row = f.row(*dealt)
        events["dealt"] = e.Dealt, f.Field(row.read, lambda values: row.write(values[: len(dealt)]))
    return SaveNotation(game, events | dict(own), game.check)
