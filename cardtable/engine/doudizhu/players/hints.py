"""The reason for a play: what differs between it and the runner-up."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from cardtable.engine.doudizhu.players.planning import cost_after, partition, plays_needed
from cardtable.engine.doudizhu.plays import (
    RANKS,
    bombs_in,
    is_bomb,
    kind_of,
    plays_in,
    shape_of,
    without,
)
from cardtable.engine.doudizhu.position import Position
from cardtable.engine.doudizhu.rules import SEATS

# The least differences that are worth telling.
_CLEARLY_MORE_WINS = 0.02
_MORE_STAKES = 0.1
_MORE_OFTEN = 0.1
_ANY_MORE_STAKES = 0.01
# Shares of deals.
_HOPELESS, _EVEN, _LIKELY = 0.025, 0.5, 0.75


class Prospect(NamedTuple):
    """What Hard expects of a play, for the seat's side. All but the score are shares of deals."""

    play: str
    wins: float = 0
    score: float = 0  # in what is now at stake
    stands: float = 0  # both other seats pass
    wins_at_once: float = 0  # before the seat's next turn
    loses_at_once: float = 0
    solved: float | None = None  # the possible deals that it wins with open cards, in an ending
    line: tuple[str, ...] = ()  # a sure win that starts with it


class HintReason(Enum):
    # No other play comes into it.
    CANNOT_BEAT = auto()
    GOES_OUT = auto()
    SURE_WIN = auto()
    SURE_DOUBLING = auto()
    # The runner-up wins about as often.
    DOUBLES = auto()
    SPARES_DOUBLING = auto()
    STOPS_SPRING = auto()
    SPLITS_BOMB = auto()
    SCORES_MORE = auto()
    SOLVED = auto()
    HOPELESS = auto()
    EQUAL = auto()
    # It wins less often.
    STOPS_GOING_OUT = auto()
    FEEDS_PARTNER = auto()
    PARTNER_IS_AHEAD = auto()
    SAVES_BOMB = auto()
    KEEPS_WHOLE = auto()
    HOLDS_LEAD = auto()
    ONE_PLAY_LEFT = auto()
    FEWER_PLAYS = auto()
    DENIES_LEAD = auto()
    SHEDS = auto()
    FORCES = auto()
    REGAINS_LEAD = auto()
    MORE_CARDS = auto()
    NEEDED_LATER = auto()


class Hint(NamedTuple):
    reason: HintReason
    best: Prospect
    other: Prospect = Prospect("")
    cards: str = ""  # that the reason names
    at_stake: int = 1  # the seat's points that a score of 1 stands for

    @property
    def is_close(self) -> bool:
        return _is_close(self.best, self.other)

    @property
    def play(self) -> str:
        return self.best.play


def explained(position: Position, prospects: Sequence[Prospect]) -> Hint:
    """Return the hint for the first of these prospects."""
    best = prospects[0]
    if best.play == position.hand:
        return Hint(HintReason.GOES_OUT, best)
    if best.line:
        doubles = any(map(is_bomb, best.line))
        return Hint(HintReason.SURE_DOUBLING if doubles else HintReason.SURE_WIN, best)
    if len(prospects) == 1:
        return Hint(HintReason.CANNOT_BEAT, best)
    other = prospects[1]
    if is_bomb(best.play) and best.wins > _LIKELY and best.score >= other.score + _MORE_STAKES:
        return Hint(HintReason.DOUBLES, best, other)
    if _is_close(best, other) and (reason := _why_if_as_often(position, best, other)):
        return Hint(reason, best, other)
    if other.loses_at_once >= best.loses_at_once + _MORE_OFTEN:
        return Hint(HintReason.STOPS_GOING_OUT, best, other)
    if best.wins_at_once >= other.wins_at_once + _MORE_OFTEN:
        return Hint(HintReason.FEEDS_PARTNER, best, other)
    if not best.play and position.last_player == position.partner:
        return Hint(HintReason.PARTNER_IS_AHEAD, best, other)
    if (
        is_bomb(other.play)
        and not is_bomb(best.play)
        and not _splits_bomb(position.hand, best.play)
    ):
        return Hint(HintReason.SAVES_BOMB, best, other)
    return _why_these_cards(position, best, other)


def _is_close(best: Prospect, other: Prospect) -> bool:
    return best.wins < other.wins + _CLEARLY_MORE_WINS


def _why_if_as_often(position: Position, best: Prospect, other: Prospect) -> HintReason | None:
    """Return why a play is better than one that wins about as often, if anything stands out."""
    wins_less = best.wins <= other.wins - _CLEARLY_MORE_WINS
    makes_up_for_it = wins_less and best.score > other.score + _ANY_MORE_STAKES
    if best.score >= other.score + _MORE_STAKES or makes_up_for_it:
        is_landlord, plays = position.seat == position.landlord, position.plays
        own_side = plays[SEATS::SEATS] if is_landlord else plays[1::SEATS] + plays[2::SEATS]
        if is_bomb(other.play) and not is_bomb(best.play) and other.wins < _EVEN:
            return HintReason.SPARES_DOUBLING
        if not other.play and not any(own_side) and other.score < -1:
            return HintReason.STOPS_SPRING
        if _splits_bomb(position.hand, best.play):
            return HintReason.SPLITS_BOMB
        return HintReason.SCORES_MORE
    if (best.solved or 0) > (other.solved or 0) + (0 if wins_less else _CLEARLY_MORE_WINS):
        return HintReason.SOLVED
    if max(best.wins, other.wins) < _HOPELESS:
        return HintReason.HOPELESS
    return HintReason.EQUAL if round(best.wins, 2) <= round(other.wins, 2) else None


def _why_these_cards(position: Position, best: Prospect, other: Prospect) -> Hint:
    """Return why a play wins more often than another, from the cards that each leaves."""
    hand, play = position.hand, best.play
    rest, kept = without(hand, play), without(other.play, play)
    broken = _broken_group(hand, other.play)
    if broken and not without(broken, rest) and not _broken_group(hand, play):
        return Hint(HintReason.KEEPS_WHOLE, best, other, broken)
    if not play or shape_of(play) == shape_of(other.play):
        return Hint(HintReason.NEEDED_LATER, best, other, kept)
    if best.stands >= _EVEN and (not other.play or best.stands >= other.stands + 2 * _MORE_OFTEN):
        return Hint(HintReason.HOLDS_LEAD, best, other)
    if kind_of(rest) and not kind_of(without(hand, other.play)):
        return Hint(HintReason.ONE_PLAY_LEFT, best, other)
    if not other.play:
        if not position.plays[-1] and position.last_player != position.partner:
            return Hint(HintReason.DENIES_LEAD, best, other)
        is_spare = cost_after(hand, play) < partition(hand).cost
        return Hint(HintReason.SHEDS if is_spare else HintReason.FORCES, best, other)
    if plays_needed(rest) < plays_needed(without(hand, other.play)):
        return Hint(HintReason.FEWER_PLAYS, best, other)
    if kind_of(play) is kind_of(other.play) and len(play) == len(other.play):
        if RANKS.index(_main_rank(play)) > RANKS.index(_main_rank(other.play)):
            return Hint(HintReason.FORCES, best, other)
    elif higher := _high_answer(rest, play):
        return Hint(HintReason.REGAINS_LEAD, best, other, higher)
    elif len(play) > len(other.play):
        return Hint(HintReason.MORE_CARDS, best, other)
    if not kept:
        return Hint(HintReason.MORE_CARDS, best, other)
    return Hint(HintReason.NEEDED_LATER, best, other, kept)


def _splits_bomb(hand: str, play: str) -> bool:
    return not is_bomb(play) and len(bombs_in(without(hand, play))) < len(bombs_in(hand))


def _broken_group(hand: str, play: str) -> str:
    """Return the longest of the hand's natural plays of which this play takes only a part."""
    rest = without(hand, play)
    broken = [
        each for each in partition(hand).groups if without(each, rest) and without(each, play)
    ]
    return max(broken, key=len, default="")


def _main_rank(play: str) -> str:
    shape = shape_of(play)
    return shape.ranks[-1] if shape else RANKS[0]


def _high_answer(hand: str, play: str) -> str:
    """Return the main cards of the hand's highest play of this kind, if it is a king or better."""
    answers = [each for each in plays_in(hand, play) if kind_of(each) is kind_of(play)]
    shape = shape_of(answers[-1]) if answers else None
    return shape.cards if shape and shape.ranks[-1] in "KA2BR" else ""
