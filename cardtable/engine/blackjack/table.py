"""All that the players can see at blackjack.

These are named tuples because a long simulation changes them millions of times.
"""

from typing import NamedTuple

from cardtable.engine.blackjack.events import Phase
from cardtable.engine.blackjack.hand import Hand
from cardtable.engine.blackjack.position import Counts
from cardtable.engine.blackjack.rules import BANKROLL, Payout, Rules, Stakes, Strategy


class Seat(NamedTuple):
    strategy: Strategy | None = None  # None is the user
    chips: int = BANKROLL  # not counting any that are at stake
    wager: int = 0  # on the spot, waiting for the deal
    last_bet: int = 0
    hands: tuple[Hand, ...] = ()
    insurance: int = 0  # at stake until it is settled
    insurance_net: int = 0
    spots: int = 1  # hands played at once. The wager and the last bet are those of each

    @property
    def net(self) -> int:
        return self.insurance_net + sum(hand.net for hand in self.hands)

    @property
    def funds(self) -> int:
        """Its chips, with any that wait for the deal."""
        return self.chips + self.wager * self.spots

    def hands_on(self, spot: int) -> int:
        return sum(1 for hand in self.hands if hand.spot == spot)


class Shoe(NamedTuple):
    number: int = 0
    fingerprint: str = ""
    left: int = 0
    behind_cut_card: int = 0
    discarded: int = 0
    unseen: Counts = (0,) * 10  # with the hole card and the burnt card
    is_refilled: bool = False
    hole_is_apart: bool = False  # it was dealt before the refill, so it is none of the discards
    has_ended: bool = False

    @property
    def cut_card_is_out(self) -> bool:
        return self.is_refilled or self.left <= self.behind_cut_card


class Table(NamedTuple):
    rules: Rules = Rules()
    seats: tuple[Seat, ...] = (Seat(),)
    dealer: Hand = Hand()
    shoe: Shoe = Shoe()
    phase: Phase = Phase.BETTING
    turn: int | None = None
    hand_in_play: int = 0
    round: int = 0
    stakes: Stakes = Stakes()

    @property
    def between_rounds(self) -> bool:
        return self.phase is Phase.BETTING or self.phase is Phase.SETTLED

    @property
    def hands(self) -> list[Hand]:
        return [hand for seat in self.seats for hand in seat.hands]

    @property
    def user(self) -> int:
        return [seat.strategy for seat in self.seats].index(None)

    @property
    def is_user_broke(self) -> bool:
        return self.seats[self.user].funds < self.stakes.lowest

    @property
    def computers(self) -> tuple[Strategy, ...]:
        return tuple(seat.strategy for seat in self.seats if seat.strategy)

    @property
    def offers_even_money(self) -> bool:
        """Whether insuring is sure to win one bet, as with a natural that pays 3 to 2."""
        pays_enough = self.rules.payout is Payout.THREE_TO_TWO
        is_asked = self.phase is Phase.INSURANCE and self.seats[self.turn or 0].spots == 1
        return is_asked and self.hand.is_natural and pays_enough

    @property
    def hand(self) -> Hand:
        """The hand that is being played."""
        assert self.turn is not None
        return self.seats[self.turn].hands[self.hand_in_play]
