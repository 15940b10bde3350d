"""Hands that go out whatever the others hold, as far as one seat's view can tell."""

from functools import lru_cache

from cardtable.engine.guandan.players import moves as m
from cardtable.engine.guandan.players.moves import Hand, Move
from cardtable.engine.guandan.players.situation import NEXT, PARTNER, PREVIOUS, SELF, Situation

_MOST_CARDS = 12  # in a hand that is searched


def rival_plays(situation: Situation) -> list[Move]:
    """Return the highest play of each kind that an opponent could make of the unseen cards."""
    unseen, most = situation.unseen, max(situation.left[NEXT], situation.left[PREVIOUS])
    highest = [m.NO_MOVE] * m.KINDS
    for move in m.all_moves(unseen, situation.level, m.NO_MOVE):
        if move.size <= most and move > highest[move.kind]:
            highest[move.kind] = move
    trio = highest[m.TRIO]
    if trio.size and most >= 5:  # whatever pair it may find
        highest[m.FULL_HOUSE] = m.full_house(trio, m.NO_MOVE)
    return [move for move in highest if move.size]


def is_unbeatable(move: Move, rivals: list[Move]) -> bool:
    return not any(m.beats(rival, move) for rival in rivals)


def is_top(move: Move, rivals: list[Move]) -> bool:
    """Whether no opponent can have a higher play of the same kind."""
    return not len([rival for rival in rivals if rival.kind == move.kind and m.beats(rival, move)])


@lru_cache(maxsize=8)  # the window asks several times for each screen
def sure_line(situation: Situation) -> tuple[Move, ...]:
    """Return plays that empty the hand and that no opponent can beat, but for the last; or none.

    A partner's play is beaten only to go out at once.
    """
    hand, last = situation.hand, situation.last
    if hand.size > _MOST_CARDS:
        return ()
    rivals, failed = rival_plays(situation), set[Hand]()
    runs = m.runs_in(hand, situation.level)

    def line(hand: Hand, last: Move) -> tuple[Move, ...]:
        fitting = [run for run in runs if m.fitted(run, hand).wilds <= hand.wilds]
        moves = m.moves_in(hand, fitting, last)
        if final := [move for move in moves if move.size == hand.size]:
            return (max(final),)
        for move in sorted(moves, key=lambda move: (move.kind == m.BOMB, -move.size, move)):
            rest = m.without(hand, move)
            if rest not in failed and is_unbeatable(move, rivals):
                if later := line(rest, m.NO_MOVE):
                    return move, *later
                failed.add(rest)
        return ()

    found = line(hand, last)
    return () if situation.owner == PARTNER and found[1:] else found


def starts_sure_line(situation: Situation, move: Move) -> bool:
    rest = situation._replace(hand=m.without(situation.hand, move), last=m.NO_MOVE, owner=SELF)
    if not rest.hand.size:
        return True
    return move.size > 0 and is_unbeatable(move, rival_plays(situation)) and bool(sure_line(rest))
