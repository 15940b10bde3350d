"""The table in a game of hands. A seat's view is a table too, less what that seat may not know."""

from collections.abc import Container, Iterable
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from cardtable.engine.cards import Card
from cardtable.engine.dealing.deal import Setup
from cardtable.engine.dealing.sorting import Sorting
from cardtable.engine.hands import events as e
from cardtable.engine.levels import Level
from cardtable.engine.scoring import Standing, Verdict

Hand = tuple[Card | None, ...]  # None is a card that cannot be seen


@dataclass(frozen=True)
class Table:
    SETUP: ClassVar = Setup()  # with which Deal gives the same hands from a deal's seed
    SORTING: ClassVar = Sorting()
    LOWEST_WINS: ClassVar = False

    level: Level | None = None  # of the computers; None before a game has begun
    options: Any = None
    deals: tuple[e.Dealt, ...] = ()  # of this game; the last is the present hand's
    scores: tuple[tuple[int, ...], ...] = ()  # of each hand that is over; empty if thrown in
    fingerprint: str = ""  # of the deal's seed
    hands: tuple[Hand, ...] = ()
    bids: tuple[e.BidMade, ...] = ()
    leader: int | None = None  # who makes the first play; None until that is known
    plays: tuple[e.Played, ...] = ()
    turn: int | None = None
    viewer: int | None = None  # the seat whose view this is

    @property
    def seats(self) -> range:
        return range(self.SETUP.players)

    @property
    def seat(self) -> int:
        """The viewer's seat, where the view is known to be a player's."""
        assert self.viewer is not None
        return self.viewer

    @property
    def clockwise(self) -> list[int]:
        """The seats in the order of play, from the viewer's, or for an onlooker from the first."""
        return [self.after(self.viewer or 0, places) for places in self.seats]

    @property
    def awaited(self) -> int | None:
        """The viewer if they are to act, or else the first seat that is."""
        return self.viewer if self.viewer in self.to_act else next(iter(self.to_act), None)

    @property
    def to_act(self) -> tuple[int, ...]:
        return () if self.turn is None else (self.turn,)

    @property
    def number(self) -> int:
        return self.deals[-1].number if self.deals else 0

    @property
    def seed(self) -> str:
        """The seed of this deal alone, which is seen only once the hand is over."""
        return self.deals[-1].seed if self.deals else ""

    @property
    def kitty(self) -> e.Cards:
        return self.deals[-1].kitty if self.deals else ()

    @property
    def is_bidding(self) -> bool:
        """Whether play has yet to begin. In a game with no bids, cards are then being passed."""
        return bool(self.deals) and self.leader is None

    @property
    def is_hand_over(self) -> bool:
        return len(self.scores) == self.number > 0

    @property
    def is_committed(self) -> bool:
        """Whether the viewer has won this hand's bidding, or has played a card in it."""
        has_won_bidding = bool(self.bids) and self.leader == self.seat
        return has_won_bidding or any(play.seat == self.seat and play.cards for play in self.plays)

    @property
    def goes_on_by_itself(self) -> bool:
        """Whether an event is due that no seat has to ask for."""
        return not (self.to_act or self.is_hand_over)

    @property
    def totals(self) -> list[int]:
        return [sum(row[seat] for row in self.scores if row) for seat in self.seats]

    @property
    def winners(self) -> list[int]:
        """The seats that have won, once the game is over. By default it is one hand."""
        return self.hand_winners

    @property
    def hand_winners(self) -> list[int]:
        """The seats with the best score for the hand, once it is over."""
        if not self.is_hand_over:
            return []
        best = min(self.scores[-1]) if self.LOWEST_WINS else max(self.scores[-1])
        return [seat for seat in self.seats if self.scores[-1][seat] == best]

    @property
    def standing(self) -> Standing:
        return Standing("game_over") if self.winners else Standing("hand", self.number)

    def side(self, seat: int) -> list[int]:
        """Return a seat and its partners, in order."""
        return [seat]

    def hand_in_turn(self, seat: int) -> int:
        """Return the hand from which a seat that is to act must play: its own, or a dummy."""
        return seat

    def open_hands(self, seat: int | None) -> Container[int | None]:
        """Return the hands that a seat can see while cards are held."""
        return [seat]

    def verdict(self, seat: int, for_the_hand: bool = False) -> Verdict:
        winners = self.hand_winners if for_the_hand else self.winners
        if seat not in winners:
            return Verdict.LOST
        return Verdict.WON if winners == self.side(seat) else Verdict.DRAWN

    def after(self, seat: int, places: int = 1) -> int:
        """Return the seat that is so many places later in the order of play."""
        return (seat + places) % len(self.seats)

    def held(self, seat: int) -> e.Cards:
        """Return the cards of a hand that can be seen."""
        return faces(self.hands[seat])

    def holding(self, seat: int, cards: Iterable[Card]) -> Self:
        hand = self.SORTING.arrange_cards(tuple(cards))
        return replace(self, hands=(*self.hands[:seat], hand, *self.hands[seat + 1 :]))

    def without(self, seat: int, cards: e.Cards) -> Self:
        """Return the table less these cards of a hand: one copy of each, if it has several."""
        left = list(self.hands[seat])
        for card in cards:
            left.remove(card)
        return replace(self, hands=(*self.hands[:seat], tuple(left), *self.hands[seat + 1 :]))

    def seen_by(self, seat: int | None) -> Self:
        """Return what a seat knows. Nothing stays hidden once the hand is over."""
        if self.is_hand_over or not self.deals:
            return replace(self, viewer=seat)
        deal, seen = self.deals[-1], self.open_hands(seat)
        own = tuple(hand if at in seen else () for at, hand in enumerate(deal.hands))
        kitty = () if self.leader is None else deal.kitty
        deal = replace(deal, seed="", hands=own, kitty=kitty)
        hands = hidden(self.hands, seen)
        return replace(self, viewer=seat, deals=(*self.deals[:-1], deal), hands=hands)


def hidden(hands: Iterable[Hand], but: Container[int | None]) -> tuple[Hand, ...]:
    """Return the hands face down, but for those of some seats."""
    return tuple(hand if at in but else (None,) * len(hand) for at, hand in enumerate(hands))


def faces(hand: Hand) -> e.Cards:
    return tuple(card for card in hand if card)
