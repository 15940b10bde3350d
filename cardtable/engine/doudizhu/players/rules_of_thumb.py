"""Easy and Medium, who play by rules of thumb, and the plays that are suggested to a person."""

from cardtable.engine.doudizhu.players.planning import (
    cheapest_plays,
    cost_after,
    partition,
    planned_leads,
)
from cardtable.engine.doudizhu.plays import (
    RANKS,
    ROCKET,
    is_bomb,
    kind_of,
    obstacle,
    shape_of,
    shapes_in,
    without,
)
from cardtable.engine.doudizhu.position import Position
from cardtable.engine.doudizhu.rules import SEATS

_KING = RANKS.index("K")
_NEARLY_OUT = 4  # cards, at which an opponent must be stopped
# In the costs of `planning`: a hand that is left with this little is worth a bomb, and
# an answer may spoil a hand by this much, less when the opponent is far from out.
_WORTH_A_BOMB, _MOST_SPOILT = 15, 20


def suggestions(position: Position) -> list[str]:
    """Return the sensible plays, cheapest first and bombs last. Empty if the seat can only pass."""
    hand, to_beat = position.hand, position.to_beat
    plays = cheapest_plays(hand, to_beat) if to_beat else planned_leads(hand)
    if hand not in plays and not obstacle(hand, to_beat):
        plays.append(hand)

    def price(play: str) -> tuple[int, ...]:
        # A long lead is seldom answered, and a high one is better kept for winning the lead back.
        haste = 0 if to_beat else _low(play) - len(play)
        return play != hand, is_bomb(play), cost_after(hand, play) + haste, _low(play)

    return sorted(plays, key=price)


def easy_play(position: Position) -> str:
    """Play the lowest cards that will do, whatever runs and pairs they break."""
    hand, to_beat = position.hand, position.to_beat
    plays = cheapest_plays(hand, to_beat)
    if hand in plays:
        return hand
    if not to_beat:
        plays = [play for play in plays if not _takes_from_bomb(play, hand)] or plays
        return min(plays, key=lambda play: (_low(play), -len(play)))
    if position.last_player == position.partner:
        return ""
    is_urgent = position.cards_left(position.last_player) <= _NEARLY_OUT
    ordinary = [play for play in plays if not _takes_from_bomb(play, hand)]
    return next(iter(ordinary or (filter(is_bomb, plays) if is_urgent else ())), "")


def medium_play(position: Position) -> str:
    """Leave the cheapest hand, let the partner's plays stand, and stop a seat that is near out."""
    hand, plays = position.hand, suggestions(position)
    if not plays:
        return ""
    if plays[0] == hand:
        return hand
    for play in plays:
        if kind_of(without(hand, play)) and _is_unbeatable(play, position):
            return play
    if position.shown and position.seat != position.landlord:
        # Keep to the plays on which the open hand cannot go out.
        plays = [play for play in plays if obstacle(position.shown, play)] or plays
    return _medium_answer(position, plays) if position.to_beat else _medium_lead(position, plays)


def _is_unbeatable(play: str, position: Position) -> bool:
    """Whether the other side can hold nothing of this kind that beats it."""
    if len(play) > max(map(position.cards_left, position.opponents)):
        return True
    return all(
        shape.kind is not kind_of(play) for shape in shapes_in(position.opposing_cards, play)
    )


def _medium_lead(position: Position, plays: list[str]) -> str:
    hand, following = position.hand, (position.seat + 1) % SEATS
    if following == position.partner and position.cards_left(following) == 1:
        return hand[0]
    last_cards = {position.cards_left(seat) for seat in position.opponents} & {1, 2}
    plays = [play for play in plays if not is_bomb(play)] or plays
    if safe := [play for play in plays if len(play) not in last_cards]:
        return safe[0]
    return max(plays, key=_low) if len(plays[0]) == 1 or 1 in last_cards else hand[0]


def _medium_answer(position: Position, plays: list[str]) -> str:
    hand, to_beat, best = position.hand, position.to_beat, plays[0]
    loss = cost_after(hand, best) - partition(hand).cost
    following = (position.seat + 1) % SEATS
    ordinary = [play for play in plays if not is_bomb(play)]
    may_go_out = following != position.partner and position.cards_left(following) == len(to_beat)
    if position.shown and following == position.landlord:
        if not obstacle(position.shown, to_beat):
            return best
    elif may_go_out and len(to_beat) <= 2 and ordinary and not _is_unbeatable(to_beat, position):
        return max(ordinary, key=_low)
    if position.last_player == position.partner:
        is_modest = ordinary and loss < 0 and _low(best) < _KING and len(best) <= 2
        return best if is_modest and position.cards_left(position.last_player) > 2 else ""
    left = position.cards_left(position.last_player)
    if is_bomb(best):
        return best if left <= _NEARLY_OUT or cost_after(hand, best) <= _WORTH_A_BOMB else ""
    return best if left <= _NEARLY_OUT or loss <= _MOST_SPOILT - left // 2 else ""


def _low(play: str) -> int:
    """Return the place among the ranks of a play's lowest main card."""
    shape = shape_of(play)
    return shape.low if shape else 0


def _takes_from_bomb(play: str, hand: str) -> bool:
    return any(rank * 4 in hand or (rank in ROCKET and ROCKET in hand) for rank in play)
