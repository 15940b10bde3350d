"""A counter's bets, and what they win. Money is in betting units. None of this loads NumPy."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import groupby
from math import erfc, exp, fsum, inf, sqrt
from statistics import fmean
from typing import NamedTuple

from cardtable.engine.blackjack.rules import CHIP
from cardtable.engine.blackjack.simulation import Tally
from cardtable.engine.refusal import Refusal

USUAL_RAMP = (1.0, 2.0, 4.0, 8.0, 12.0)
USUAL_BANKROLL = 1000.0
MOST_STEPS = 20
SMALLEST_STEP, LARGEST_STEP = 0.01, 1000
SMALLEST_BANKROLL, LARGEST_BANKROLL = 1, 1_000_000_000

# Standard deviations either side of the mean that hold 95% of a normal distribution.
LIKELY = 1.96
# With fewer rounds, their own spread is too rough a measure of luck for any verdict.
_FEWEST_ROUNDS = 1000

_NUMBER = re.compile(r"-?([0-9]+\.?[0-9]*|\.[0-9]+)")
# A dash parts two bets if it touches both or neither. Otherwise it is a minus sign.
_SEPARATOR = re.compile(r" ?[,、;] ?|(?<=[0-9.])-(?=[-0-9.])| -+ | ")
_DASHES = str.maketrans("‐‒–—−", "-----")
_QUOTED = 20  # characters of a bad word that a refusal repeats
_LARGEST_POWER = 700  # of e that a float holds


class CountingReason(Enum):
    RAMP_EMPTY = auto()
    RAMP_TOO_LONG = auto()
    RAMP_STEP_MISSING = auto()
    RAMP_NOT_A_NUMBER = auto()
    RAMP_NEGATIVE = auto()
    RAMP_ZERO = auto()
    RAMP_STEP_OUT_OF_RANGE = auto()
    BAD_BANKROLL = auto()


def read_ramp(text: str) -> tuple[float, ...]:
    """Return the bets at a true count of 1 or less, 2, 3 and so on, from text such as "1,2,4".

    A bet of 0 is refused: no cards are dealt while the only player sits out.
    """
    words = _SEPARATOR.split(_plain(text).rstrip(",、; "))
    if not any(words):
        raise Refusal(CountingReason.RAMP_EMPTY)
    if len(words) > MOST_STEPS:
        raise Refusal(CountingReason.RAMP_TOO_LONG, steps=len(words), most=MOST_STEPS)
    return tuple(map(_read_step, words))


def _read_step(word: str) -> float:
    if not word:
        raise Refusal(CountingReason.RAMP_STEP_MISSING)
    if not _NUMBER.fullmatch(word):
        raise Refusal(CountingReason.RAMP_NOT_A_NUMBER, text=word[:_QUOTED])
    bet = float(word)
    if bet < 0:
        raise Refusal(CountingReason.RAMP_NEGATIVE, text=word[:_QUOTED])
    if bet == 0:
        raise Refusal(CountingReason.RAMP_ZERO)
    if not SMALLEST_STEP <= bet <= LARGEST_STEP:
        limits = {"low": SMALLEST_STEP, "high": LARGEST_STEP}
        raise Refusal(CountingReason.RAMP_STEP_OUT_OF_RANGE, text=word[:_QUOTED], **limits)
    return bet


def read_bankroll(text: str) -> float:
    """Return a bankroll in units, from text such as "1000" or "2,500"."""
    word = re.sub(r"(?<=[0-9]),(?=[0-9]{3}\b)", "", _plain(text))
    if not (_NUMBER.fullmatch(word) and SMALLEST_BANKROLL <= float(word) <= LARGEST_BANKROLL):
        raise _bad_bankroll(text)
    return float(word)


def _bad_bankroll(text: str) -> Refusal:
    limits = {"low": SMALLEST_BANKROLL, "high": LARGEST_BANKROLL}
    return Refusal(CountingReason.BAD_BANKROLL, text=text[:_QUOTED], **limits)


def _plain(text: str) -> str:
    """Return the text with ASCII for its full-width signs and dashes, and with single spaces."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(_DASHES).split())


def bet_at(ramp: Sequence[float], true_count: int) -> float:
    """Return the ramp's bet. Its first step holds for 1 or less, and its last for all above."""
    return ramp[min(max(true_count, 1), len(ramp)) - 1]


class AtTrueCount(NamedTuple):
    true_count: int
    share: float  # of all rounds
    player_ev: float  # per unit of the first bet


class BettingVerdict(Enum):
    WINS = auto()
    LOSES = auto()
    TOO_FEW_ROUNDS = auto()


class Outlook(NamedTuple):
    """What a betting plan can expect."""

    rounds: int
    win_per_round: float
    standard_error: float  # of the win; infinite until there are two rounds
    sd_per_round: float
    average_bet: float  # before doubles, splits and insurance
    risk_of_ruin: float
    by_true_count: tuple[AtTrueCount, ...]  # each count that came up, from the lowest

    @property
    def margin(self) -> float:
        """How far the true win of a round may lie from this one, 19 times in 20."""
        return LIKELY * self.standard_error

    @property
    def verdict(self) -> BettingVerdict:
        """Whether the plan is known to win or to lose. Until it is, no risk of ruin is stated."""
        if self.rounds < _FEWEST_ROUNDS or abs(self.win_per_round) <= self.margin:
            return BettingVerdict.TOO_FEW_ROUNDS
        return BettingVerdict.WINS if self.win_per_round > 0 else BettingVerdict.LOSES

    def pooled(self, lowest: int, highest: int) -> Iterator[AtTrueCount]:
        """Yield the counts of a range, with those beyond each end joined to it."""
        ends = groupby(self.by_true_count, lambda at: min(max(at.true_count, lowest), highest))
        for count, group in ends:
            shares, evs = zip(*((at.share, at.player_ev) for at in group), strict=True)
            yield AtTrueCount(count, sum(shares), fmean(evs, shares))


@dataclass(frozen=True, slots=True)
class CountTally:
    """Results of a flat bet, by the true count before the deal. Any ramp can be applied to it."""

    tallies: Mapping[int, Tally] = field(default_factory=dict)

    def __add__(self, other: "CountTally") -> "CountTally":
        sums = dict(self.tallies)
        for count, tally in other.tallies.items():
            sums[count] = sums.get(count, Tally()) + tally
        return CountTally(sums)

    @property
    def rounds(self) -> int:
        return sum(tally.rounds for tally in self.tallies.values())

    def outlook(self, ramp: Sequence[float], bankroll: float) -> Outlook:
        """Return what these rounds would have won with a ramp, and its risk to a bankroll."""
        if not bankroll > 0:
            raise _bad_bankroll(f"{bankroll:g}")
        rounds = self.rounds
        if not rounds:
            return Outlook(0, 0.0, inf, 0.0, 0.0, 1.0, ())
        bets = [(bet_at(ramp, count), tally) for count, tally in self.tallies.items()]
        # fsum gives the same answer in whatever order the batches arrived.
        win = fsum(bet * tally.total for bet, tally in bets) / CHIP / rounds
        squares = fsum(bet**2 * tally.squares for bet, tally in bets) / CHIP**2
        variance = max(0.0, squares - rounds * win**2) / (rounds - 1) if rounds > 1 else 0.0
        return Outlook(
            rounds,
            win_per_round=win,
            standard_error=sqrt(variance / rounds) if rounds > 1 else inf,
            sd_per_round=sqrt(variance),
            average_bet=fsum(bet * tally.rounds for bet, tally in bets) / rounds,
            risk_of_ruin=_risk_of_ruin(bankroll, win, variance),
            by_true_count=tuple(
                AtTrueCount(count, tally.rounds / rounds, tally.mean)
                for count, tally in sorted(self.tallies.items())
            ),
        )


def _risk_of_ruin(bankroll: float, win: float, variance: float) -> float:
    if win <= 0:
        return 1.0
    return exp(-2 * bankroll * win / variance) if variance else 0.0


def likely_bankroll(start: float, win: float, spread: float, share_above: float) -> float:
    """Return the bankroll that this share of players ends above.

    `win` and `spread` are the mean and standard deviation of the whole spell of play, which is
    taken as a Brownian motion that ends at 0.
    """
    if not spread:
        return start
    mirrored = exp(min(-2 * win * start / spread**2, _LARGEST_POWER))

    def share(level: float) -> float:
        free, ruined = (erfc((level - win - at) / spread / sqrt(2)) / 2 for at in (start, -start))
        return free - mirrored * ruined

    low, high = 0.0, start + abs(win) + 5 * spread
    for _ in range(16):
        middle = (low + high) / 2
        low, high = (middle, high) if share(middle) > share_above else (low, middle)
    return low
