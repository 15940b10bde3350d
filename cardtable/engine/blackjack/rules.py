"""The house rules, and money, which is a whole number of hundredths of a chip."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from cardtable.engine.refusal import require_range

CHIP = 100
SMALLEST_BET = CHIP
# With bets in tenths of a chip, half a bet, 3:2 and 6:5 are all whole hundredths.
BET_STEP = 10
BANKROLL = 1000 * CHIP

_MOST_CHIPS = 10**9 * CHIP

DECKS = range(1, 9)
MAX_HANDS = range(1, 5)
DEPTHS = range(50, 91)
MOST_COMPUTERS = 4
PLACES = 1 + MOST_COMPUTERS  # at the table, which the user's hands share with the computers
SPOTS = range(1, 4)  # the hands that the user may play at once
COMPUTER_BET = 10 * CHIP


class Strategy(StrEnum):
    BASIC = "basic"
    STAND_17 = "stand-17"
    MIMIC = "mimic"


class Doubling(StrEnum):
    ANY = "any"
    NINE_TO_ELEVEN = "9-11"
    TEN_TO_ELEVEN = "10-11"


class Payout(StrEnum):
    THREE_TO_TWO = "3:2"
    SIX_TO_FIVE = "6:5"

    @property
    def odds(self) -> Fraction:
        return Fraction(self.replace(":", "/"))


@dataclass(frozen=True, slots=True)
class Rules:
    decks: int = 6
    hits_soft_17: bool = False
    doubling: Doubling = Doubling.ANY
    double_after_split: bool = True
    max_hands: int = 4
    resplit_aces: bool = False
    surrender: bool = False
    payout: Payout = Payout.THREE_TO_TWO
    hole_card: bool = True
    depth: int = 75  # the percentage of the shoe that lies in front of the cut card

    def __post_init__(self) -> None:
        require_range("decks", self.decks, DECKS)
        require_range("max-hands", self.max_hands, MAX_HANDS)
        require_range("depth", self.depth, DEPTHS)


@dataclass(frozen=True, slots=True)
class Stakes:
    """The table's limits for a first bet, and the chips that a player sits down with."""

    lowest: int = SMALLEST_BET
    highest: int | None = None
    bankroll: int = BANKROLL

    def __post_init__(self) -> None:
        require_range("lowest", self.lowest, range(SMALLEST_BET, BANKROLL + 1, BET_STEP))
        require_range("bankroll", self.bankroll, range(self.lowest, _MOST_CHIPS + 1))
        if self.highest is not None:
            require_range("highest", self.highest, range(self.lowest, _MOST_CHIPS + 1, BET_STEP))

    def nearest(self, bet: int) -> int:
        return max(self.lowest, min(bet, self.highest or bet))


# Rules that are typical of each place; casinos there differ.
NAMED_TABLES = {
    "standard": Rules(),
    "strip": Rules(resplit_aces=True, surrender=True),
    "downtown": Rules(decks=2, hits_soft_17=True, depth=65),
    "atlantic-city": Rules(decks=8, surrender=True),
    "europe": Rules(doubling=Doubling.NINE_TO_ELEVEN, max_hands=2, hole_card=False),
    "single-deck": Rules(
        decks=1, hits_soft_17=True, double_after_split=False, payout=Payout.SIX_TO_FIVE, depth=60
    ),
}
