"""A small game that the app does not have, to prove that a family needs no edit for a new one.

Partners sit opposite, and spades are trumps. Each seat bids once, for 7 to 10 tricks or none. The
highest bidder leads, and that side scores its bid if it takes as many, or else loses it. The first
side to reach 15, or the other when one falls to −15, wins.
"""

from dataclasses import dataclass

from cardtable.engine.hands import events as e
from cardtable.engine.hands.trick_taking import TrickGame, TrickTable
from cardtable.engine.levels import Level
from cardtable.formats import fields
from cardtable.formats.saves.hands import notation_of
from cardtable.presenters.hands.trick_taking import TrickPresenter
from tests.games.hands import HandsKit

TARGET = 15


@dataclass(frozen=True)
class Table(TrickTable):
    @property
    def trumps(self):
        return "S"

    @property
    def highest_bid(self):
        return max((made.bid for made in self.bids), default=0)

    @property
    def winners(self):
        totals = self.totals
        if not self.is_hand_over or max(map(abs, totals)) < TARGET:
            return []
        return [seat for seat in self.seats if totals[seat] == max(totals)]

    def side(self, seat):
        return sorted([seat, self.after(seat, 2)])


class Partners(TrickGame):
    name = "partners"
    bare = Table(options=False)
    has_bidding = True

    def legal_bids(self, table):
        return [0, *range(max(7, table.highest_bid + 1), 11)]

    def score(self, table):
        side, bid = table.side(table.leader), table.highest_bid
        points = bid if sum(map(table.takers.count, side)) >= bid else -bid
        return e.Scored(tuple(points if seat in side else 0 for seat in table.seats))

    def choose(self, level, table, chance):
        moves = self.legal(table, table.seat)
        if table.is_bidding:
            spades = [card for card in table.held(table.seat) if card.suit == "S"]
            return moves[1] if len(spades) > 3 and len(moves) > 1 else moves[0]
        return moves[chance.below(len(moves))] if level is Level.EASY else moves[0]


class PartnersPresenter(TrickPresenter):
    @staticmethod
    def title():
        return "Partners"


KIT = HandsKit(notation_of(Partners(), fields.FLAG, {}), PartnersPresenter)
