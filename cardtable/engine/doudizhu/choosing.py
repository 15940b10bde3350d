"""The play that a person most likely means by a click or a sweep."""

from cardtable.engine.doudizhu.players.planning import cheapest_plays, cost_after
from cardtable.engine.doudizhu.plays import Kind, is_bomb, plays_in, shape_of


def swept_play(swept: str, to_beat: str) -> str:
    """Return the best play among cards that are not one themselves, or else those cards.

    A lead of under five cards is left alone, as the start of something longer.
    """
    plays = plays_in(swept, to_beat)
    if not to_beat:
        plays = [play for play in plays if len(play) >= Kind.STRAIGHT.shortest]
    if swept in plays or not plays:
        return swept
    if to_beat:
        return min(plays, key=is_bomb)
    return max(plays, key=lambda play: (len(play), len(set(play))))


def answer_with(rank: str, hand: str, to_beat: str) -> str:
    """Return the likeliest answer that has a rank among its main cards, or nothing."""
    plays = [play for play in cheapest_plays(hand, to_beat) if rank in main_ranks(play)]
    return min(plays, key=lambda play: (is_bomb(play), cost_after(hand, play)), default="")


def main_ranks(play: str) -> str:
    shape = shape_of(play)
    return shape.ranks if shape else ""
