"""Endings of which a seat can be sure from its own view."""

from functools import cache, lru_cache

from cardtable.engine.doudizhu.plays import is_bomb, plays_in, shapes_in, without
from cardtable.engine.doudizhu.position import Position
from cardtable.engine.doudizhu.rules import SEATS


@lru_cache(maxsize=4)  # it is asked whenever the buttons are shown
def sure_line(position: Position) -> tuple[str, ...]:
    """Return plays that empty the hand while nobody can beat any but the last, or none.

    Of several such lines it takes the one with most bombs, since each doubles the score.
    """
    unseen = position.unseen
    most = max(position.cards_left(seat) for seat in range(SEATS) if seat != position.seat)

    @cache
    def stands(play: str) -> bool:
        answers = shapes_in(unseen, play)
        return all(shape.kind.size(shape.length) > most for shape in answers)

    @cache
    def leads(hand: str, has_last: bool) -> tuple[str, ...]:
        # The order of the leads is free, so only those with the lowest card need be tried.
        lines: list[tuple[str, ...]] = []
        for play in plays_in(hand):
            if play[0] != hand[0] or (has_last and not stands(play)):
                continue
            left = without(hand, play)
            if not left:
                lines.append((play,))
            elif rest := leads(left, has_last or not stands(play)):
                lines.append((play, *rest) if stands(play) else (*rest, play))
        return max(lines, key=_merit, default=())

    hand = position.hand
    if not position.to_beat:
        return leads(hand, False)
    lines = []
    for play in plays_in(hand, position.to_beat):
        rest = leads(without(hand, play), False) if stands(play) else ()
        if rest or play == hand:
            lines.append((play, *rest))
    return max(lines, key=_merit, default=())


def _merit(line: tuple[str, ...]) -> tuple[int, int]:
    return sum(1 for play in line if is_bomb(play)), -len(line)
