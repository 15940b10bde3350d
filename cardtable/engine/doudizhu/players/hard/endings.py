"""Endings solved exactly: each play, in every deal that fits a seat's view, with open cards."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from math import comb, prod
from typing import NamedTuple, TypeAlias

from cardtable.engine.doudizhu.plays import bombs_in, is_bomb, plays_in, without
from cardtable.engine.doudizhu.position import Position
from cardtable.engine.doudizhu.rules import SEATS

Hands: TypeAlias = tuple[str, ...]  # from the landlord's on
# Plain tuples, since the solver makes one at every step.
Turn: TypeAlias = tuple[int, str, bool]  # the seat, the play to beat, and whether one has passed it
# Whether the landlord is to win, with how many doublings, and whether a spring may be one of them.
Aim: TypeAlias = tuple[bool, int, bool]

_LANDLORD_WINS = True, 0, False
_MOST_CARDS = 20  # in all hands
_MOST_OPEN_CARDS = 30  # if there is only one possible deal
_MOST_DEALS = 200
_MOST_STEPS = 100_000


class Ending(NamedTuple):
    scores: dict[str, list[int]]  # by play and deal: the stakes that the seat's side wins or loses
    ways: list[int]  # in which the cards can fall to make each deal

    def winning_share(self, play: str) -> float:
        pairs = zip(self.scores[play], self.ways, strict=True)
        return sum(ways for score, ways in pairs if score > 0) / sum(self.ways)


class _TooLong(Exception):
    """The solver has used up its steps."""


def solve(position: Position) -> Ending | None:
    """Return the result of every legal play, or None if that is too much work."""
    cards = len(position.hand) + len(position.unseen)
    if cards > _MOST_OPEN_CARDS:
        return None
    deals = list(islice(_possible_deals(position), _MOST_DEALS + 1))
    if len(deals) > (_MOST_DEALS if cards <= _MOST_CARDS else 1):
        return None
    plays, to_beat, solver = position.plays, position.to_beat, _Solver()
    turn = len(plays) % SEATS, to_beat, bool(to_beat) and not plays[-1]
    springs = not any(plays[1::SEATS] + plays[2::SEATS]), not any(plays[SEATS::SEATS])
    sign = 1 if position.seat == position.landlord else -1
    try:
        scores = {
            move.play: [sign * solver.score(hands, turn, move, springs) for hands, _ in deals]
            for move in _moves(position.hand, to_beat)
        }
    except _TooLong:
        return None
    return Ending(scores, [ways for _, ways in deals])


def _possible_deals(position: Position) -> Iterator[tuple[Hands, int]]:
    """Yield each deal with the number of ways to deal it."""
    own = len(position.plays) % SEATS
    first = 0 if own else 1
    known = position.known_of_landlord if own else ""
    free = without(position.unseen, known)
    size = position.cards_left((position.landlord + first) % SEATS) - len(known)
    for drawn in _parts(free, size):
        rest = without(free, drawn)
        hands = [without(position.unseen, rest), rest]
        hands.insert(own, position.hand)
        ways = prod(comb(free.count(rank), count) for rank, count in Counter(drawn).items())
        yield tuple(hands), ways


def _parts(cards: str, size: int) -> Iterator[str]:
    """Yield each different choice of so many cards."""
    if size == 0:
        yield ""
    elif len(cards) >= size:
        yield from (cards[0] + rest for rest in _parts(cards[1:], size - 1))
        yield from _parts(cards.lstrip(cards[0]), size)


class _Move(NamedTuple):
    play: str
    rest: str
    doublings: int  # 1 for a bomb


class _Solver:
    """Answers whether a side can force a win with so many doublings. Seats count from the landlord.

    Each such question ends at the first move that settles it, which a search for the score cannot.
    """

    def __init__(self) -> None:
        self._known: dict[tuple[Hands, Turn, Aim], bool] = {}
        self._steps = 0

    def score(self, hands: Hands, turn: Turn, move: _Move, springs: tuple[bool, bool]) -> int:
        """Return the landlord's stakes after a move, when both sides play for the best score."""
        is_landlords = self._after(hands, turn, move, _LANDLORD_WINS)
        spring, doublings = springs[0] if is_landlords else springs[1], 0
        while self._after(hands, turn, move, (is_landlords, doublings + 1, spring)):
            doublings += 1
        return (1 if is_landlords else -1) << doublings

    def _after(self, hands: Hands, turn: Turn, move: _Move, aim: Aim) -> bool:
        self._steps += 1
        if self._steps > _MOST_STEPS:
            raise _TooLong
        (seat, to_beat, has_passed), (is_landlords, doublings, spring) = turn, aim
        is_own, following = is_landlords == (seat == 0), (seat + 1) % SEATS
        if not move.play:
            turn = (following, "", False) if has_passed else (following, to_beat, True)
            return self._can_force(hands, turn, aim)
        doublings -= move.doublings
        if not move.rest:
            return is_own and doublings <= (1 if spring else 0)
        hands = (*hands[:seat], move.rest, *hands[seat + 1 :])
        turn = following, move.play, False
        if doublings <= 0:
            return self._can_force(hands, turn, _LANDLORD_WINS) == is_landlords
        return self._can_force(hands, turn, (is_landlords, doublings, spring and is_own))

    def _can_force(self, hands: Hands, turn: Turn, aim: Aim) -> bool:
        found = self._known.get((hands, turn, aim))
        if found is not None:
            return found
        (seat, to_beat, _), (is_landlords, doublings, spring) = turn, aim
        if doublings and doublings > sum(map(_bombs, hands)) + (1 if spring else 0):
            return False
        is_own = is_landlords == (seat == 0)
        found = not is_own
        for move in _moves(hands[seat], to_beat):
            if self._after(hands, turn, move, aim) == is_own:
                found = is_own
                break
        self._known[hands, turn, aim] = found
        return found


@lru_cache(maxsize=1 << 14)
def _moves(hand: str, to_beat: str) -> list[_Move]:
    """Return the longest plays first, since they most often end the search, and the pass last."""
    plays = sorted(plays_in(hand, to_beat), key=len, reverse=True)
    if to_beat:
        plays.append("")
    return [_move(hand, play) for play in plays]


def _move(hand: str, play: str) -> _Move:
    return _Move(play, without(hand, play), 1 if is_bomb(play) else 0)


@lru_cache(maxsize=1 << 12)
def _bombs(hand: str) -> int:
    return len(bombs_in(hand))
