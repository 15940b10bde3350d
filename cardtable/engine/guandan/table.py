"""The table in 掼蛋: the levels, who is out, and the tribute. Seats 0 and 2 are side 0."""

from collections import Counter
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from cardtable.engine.cards import Card
from cardtable.engine.dealing.deal import Setup
from cardtable.engine.dealing.sorting import SortBy, Sorting
from cardtable.engine.guandan.events import Laid
from cardtable.engine.guandan.plays import LEVELS, Shape, height, wild_card
from cardtable.engine.hands import events as e
from cardtable.engine.hands.climbing import ClimbingTable
from cardtable.engine.scoring import Standing

SEATS = 4
HAND_SIZE = 27


@dataclass(frozen=True)
class Rules:
    to_ace: bool = False  # a game from 2 to the ace, in place of one deal at a random level


class Tribute(NamedTuple):
    """What is not yet settled is None."""

    payer: int
    card: Card | None = None
    taker: int | None = None
    returned: Card | None = None


@dataclass(frozen=True)
class Table(ClimbingTable):
    """A side's score for a deal is the levels that it goes up.

    The level of the deal is `rank`: `level` is the computers' difficulty, as in every game.
    No seat leads during the tribute, so `is_bidding` is true then.
    """

    SETUP: ClassVar = Setup(decks=2, jokers=2, players=SEATS)
    SORTING: ClassVar = Sorting(SortBy.RANK)

    rank: str = LEVELS[0]  # the level at which this deal is played
    orders: tuple[tuple[int, ...], ...] = ()  # the seats that went out, in each deal that is over
    tributes: tuple[Tribute, ...] = ()  # once taken, that of the first player out is first
    resisters: tuple[int, ...] = ()  # the seat of each big joker, after 抗贡

    @property
    def wild(self) -> Card:
        return wild_card(self.rank)

    @property
    def shape_to_beat(self) -> Shape | None:
        last = self.last_play
        return last.shape if isinstance(last, Laid) else None

    @property
    def is_partners_lead(self) -> bool:
        """Whether the seat in turn leads because its partner is out: 接风."""
        last = next((play for play in reversed(self.plays) if play.cards), None)
        return last is not None and self.last_play is None and self.turn not in (None, last.seat)

    @property
    def last_order(self) -> tuple[int, ...]:
        """The seats that went out in the deal before this one, if there was one."""
        return self.orders[self.number - 2] if self.number > 1 else ()

    @property
    def side_in_play(self) -> int | None:
        """The side at whose level this deal is played. The first deal is at nobody's."""
        return self.last_order[0] % 2 if self.last_order else None

    @property
    def side_levels(self) -> tuple[str, ...]:
        """The level that each side has reached, counting this deal once it is scored."""
        if not self.options.to_ace:
            return self.rank, self.rank
        return tuple(LEVELS[min(total, len(LEVELS) - 1)] for total in self.totals[:2])

    @property
    def to_pay(self) -> tuple[int, ...]:
        return tuple(each.payer for each in self.tributes if each.card is None)

    @property
    def to_return(self) -> tuple[int, ...]:
        return tuple(t.taker for t in self.tributes if t.taker is not None and not t.returned)

    @property
    def to_act(self) -> tuple[int, ...]:
        return self.to_pay or self.to_return or super().to_act

    @property
    def winners(self) -> list[int]:
        won = self.hand_winners
        if not (won and self.options.to_ace):
            return won
        is_own_ace = self.rank == LEVELS[-1] and self.side_in_play == won[0]
        return won if is_own_ace and self.scores[-1][won[0]] > 1 else []

    @property
    def standing(self) -> Standing:
        if self.options.to_ace or self.winners:
            return super().standing
        return Standing("cards_left", len(self.hands[self.seat]))

    def side(self, seat: int) -> list[int]:
        return [seat % 2, seat % 2 + 2]

    def partner(self, seat: int) -> int:
        return self.after(seat, 2)

    def givable(self, seat: int) -> e.Cards:
        """Return the different cards that a seat may pay as tribute, or else return for it."""
        cards = [card for card in dict.fromkeys(self.held(seat)) if card != self.wild]
        heights = {card: height(card, self.rank) for card in cards}
        if seat in self.to_pay:
            return tuple(card for card in cards if heights[card] == max(heights.values()))
        low = [card for card in cards if card.rank in "23456789T".replace(self.rank, "")]
        return tuple(low or (card for card in cards if heights[card] == min(heights.values())))

    def unseen(self) -> Counter[Card]:
        """Count the cards that the viewer neither holds nor has seen played."""
        unseen = Counter(self.SETUP.pack())
        unseen.subtract(() if self.viewer is None else self.held(self.viewer))
        unseen.subtract(card for play in self.plays for card in play.cards)
        return +unseen
