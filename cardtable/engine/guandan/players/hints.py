"""Why a play is advised: the first true thing about it that a teacher would point out."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from cardtable.engine.cards import Card
from cardtable.engine.guandan.players import claims, views
from cardtable.engine.guandan.players import moves as m
from cardtable.engine.guandan.players.moves import BOMB, NO_MOVE, PASS, Move
from cardtable.engine.guandan.players.planning import LOSER_COST, cost_of, plan
from cardtable.engine.guandan.players.situation import (
    NEXT,
    PARTNER,
    PREVIOUS,
    RIDES,
    SHIELDS,
    SHORT_HAND,
    Option,
    Situation,
    cause_to_overtake,
    options,
    plain_plays,
)
from cardtable.engine.guandan.plays import Shape, plays_in
from cardtable.engine.guandan.table import Table


class HintReason(Enum):
    PAYS = auto()
    RETURNS = auto()
    GOES_OUT = auto()
    SURE = auto()
    ONE_PLAY_LEFT = auto()
    IS_TOP = auto()
    # A pass
    CANNOT_BEAT = auto()
    PARTNER_IS_AHEAD = auto()
    DECLINES_RIDE = auto()
    TAKES_PARTNERS_LEAD = auto()
    SAVES_BOMB = auto()
    SAVES_WILD = auto()
    KEEPS_WHOLE = auto()
    LEAVES_TO_PARTNER = auto()
    KEEPS_FOR_LATER = auto()
    # A lead
    FEEDS_PARTNER = auto()
    DENIES_EXIT = auto()
    REGAINS_LEAD = auto()
    RETURNS_PARTNERS_KIND = auto()
    SHEDS_MANY = auto()
    SHEDS_WEAK = auto()
    LEAVES_PLAYS = auto()
    SPLITS_TO_LEAD = auto()
    # An answer
    SHIELDS_PARTNER = auto()
    RIDES = auto()
    BLOCKS = auto()
    STOPS_OPPONENT = auto()
    STOPS_PARTNERS_LEAD = auto()
    LEADS_FOR_PARTNER = auto()
    BOMBS_TO_FINISH = auto()
    HAS_MORE_BOMBS = auto()
    BOMBS_FOR_LEAD = auto()
    FITS = auto()
    SPLITS_TO_ANSWER = auto()
    CONTESTS = auto()


class Advice(NamedTuple):
    why: HintReason
    shape: Shape | None = None  # of the play; None for a pass or a tribute
    other: Shape | None = None  # a part of the hand that the reason speaks of
    number: int = 0  # of cards or plays, if the reason has one
    gift: Card | None = None


class _Finding(NamedTuple):
    """An `Advice` in the players' numbers."""

    why: HintReason
    other: Move = NO_MOVE
    number: int = 0


def explained(table: Table, situation: Situation, best: Option) -> Advice:
    move = best.move
    if move.kind == PASS:
        found = _to_pass(table, situation)
    elif move.size == situation.hand.size:
        found = _Finding(HintReason.GOES_OUT)
    elif claims.starts_sure_line(situation, move):
        found = _Finding(HintReason.SURE)
    elif situation.last.kind == PASS:
        found = _to_lead(table, situation, best)
    elif situation.owner == PARTNER:
        found = _to_overtake(situation, best)
    else:
        found = _to_bomb(situation, best) if move.kind == BOMB else _to_answer(situation, best)
    shape, other = (views.shape_of(each, table.rank) for each in (move, found.other))
    return Advice(found.why, shape, other, found.number)


def _to_pass(table: Table, situation: Situation) -> _Finding:
    plays = [option for option in options(situation) if option.move.kind != PASS]
    if situation.owner == PARTNER:
        if not situation.left[PARTNER]:
            return _Finding(HintReason.TAKES_PARTNERS_LEAD)
        rides = [each.move for each in plays if cause_to_overtake(situation, each) == RIDES]
        return (
            _Finding(HintReason.DECLINES_RIDE, min(rides))
            if rides
            else _Finding(HintReason.PARTNER_IS_AHEAD)
        )
    if not plays:
        return _Finding(HintReason.CANNOT_BEAT)
    cheapest = min(plays, key=_dearness)
    if cheapest.move.kind == BOMB and not _can_follow(table):
        return _Finding(HintReason.SAVES_BOMB)
    if cheapest.move.kind == BOMB or cheapest.move.wilds:
        return _Finding(HintReason.SAVES_WILD)
    if broken := _broken(situation, cheapest):
        return _Finding(HintReason.KEEPS_WHOLE, broken)
    if situation.owner == PREVIOUS and situation.left[PARTNER] >= situation.last.size:
        return _Finding(HintReason.LEAVES_TO_PARTNER, cheapest.move)
    return _Finding(HintReason.KEEPS_FOR_LATER, cheapest.move)


def _can_follow(table: Table) -> bool:
    """Whether the rules allow an answer that is no bomb, even one too wasteful to be an option."""
    answers = plays_in(table.held(table.seat), table.rank, table.shape_to_beat)
    return any(not shape.power for shape, _ in answers)


def _dearness(option: Option) -> tuple[bool, int, int, Move]:
    move = option.move
    return move.kind == BOMB, move.wilds, option.damage, move


def _to_lead(table: Table, situation: Situation, best: Option) -> _Finding:
    move, left, groups = best.move, situation.left, best.after.groups
    rivals = claims.rival_plays(situation._replace(left=(situation.unseen.size,) * 4))
    is_top = move.kind != BOMB and claims.is_top(move, rivals)
    if left[PARTNER] == move.size < 6 and move.kind != BOMB and cost_of(move) > 0 and not is_top:
        return _Finding(HintReason.FEEDS_PARTNER, number=move.size)
    if rest := _last_play(situation, move):
        return _Finding(HintReason.ONE_PLAY_LEFT, rest)
    opponents = [left[seat] for seat in (NEXT, PREVIOUS) if left[seat]]
    if min(opponents) <= 3 and move.size not in opponents:
        return _Finding(HintReason.DENIES_EXIT, number=min(opponents))
    if is_top:
        return _Finding(HintReason.IS_TOP)
    if _blocks(situation, move):
        return _Finding(HintReason.BLOCKS, number=move.size)
    higher = max((group for group in groups if group.kind == move.kind), default=move)
    if higher.height > move.height and cost_of(higher) < LOSER_COST and move.kind != BOMB:
        return _Finding(HintReason.REGAINS_LEAD, higher)
    led = [
        made.kind
        for seat, made, met, _ in views.turns_of(table)
        if seat == PARTNER and met.kind == PASS
    ]
    if left[PARTNER] > move.size and led[-1:] == [move.kind] and cost_of(move) > LOSER_COST:
        return _Finding(HintReason.RETURNS_PARTNERS_KIND)
    if move.size >= 5 and move.kind != BOMB:
        return _Finding(HintReason.SHEDS_MANY, number=move.size)
    if broken := _broken(situation, best):
        return _Finding(HintReason.SPLITS_TO_LEAD, broken)
    if cost_of(move) > LOSER_COST:
        return _Finding(HintReason.SHEDS_WEAK)
    return _Finding(HintReason.LEAVES_PLAYS, number=len(groups))


def _to_overtake(situation: Situation, best: Option) -> _Finding:
    cause = cause_to_overtake(situation, best)
    if cause == SHIELDS:
        return _Finding(HintReason.SHIELDS_PARTNER, number=situation.last.size)
    if rest := _last_play(situation, best.move):
        return _Finding(HintReason.ONE_PLAY_LEFT, rest)
    if cause == RIDES:
        return _Finding(HintReason.RIDES)
    return _Finding(HintReason.LEAVES_PLAYS, number=len(best.after.groups))


def _to_bomb(situation: Situation, best: Option) -> _Finding:
    left, groups = situation.left, best.after.groups
    if rest := _last_play(situation, best.move):
        return _Finding(HintReason.ONE_PLAY_LEFT, rest)
    if not left[situation.owner]:
        return _Finding(HintReason.STOPS_PARTNERS_LEAD)
    if left[situation.owner] <= SHORT_HAND:
        return _Finding(HintReason.STOPS_OPPONENT, number=left[situation.owner])
    if 0 < left[PARTNER] <= 3:
        return _Finding(HintReason.LEADS_FOR_PARTNER, number=left[PARTNER])
    if plain_plays(groups) <= 3:
        return _Finding(HintReason.BOMBS_TO_FINISH, number=len(groups))
    if bombs := [group for group in groups if group.kind == BOMB]:
        return _Finding(HintReason.HAS_MORE_BOMBS, max(bombs))
    return _Finding(HintReason.BOMBS_FOR_LEAD)


def _to_answer(situation: Situation, best: Option) -> _Finding:
    move, left = best.move, situation.left
    if rest := _last_play(situation, move):
        return _Finding(HintReason.ONE_PLAY_LEFT, rest)
    if _blocks(situation, move):
        return _Finding(HintReason.BLOCKS, number=move.size)
    if claims.is_top(move, claims.rival_plays(situation)):
        return _Finding(HintReason.IS_TOP)
    broken = _broken(situation, best)
    if not (broken or move.wilds) and cost_of(move) > 0:
        return _Finding(HintReason.FITS)
    if not left[situation.owner]:
        return _Finding(HintReason.STOPS_PARTNERS_LEAD)
    if left[situation.owner] <= SHORT_HAND:
        return _Finding(HintReason.STOPS_OPPONENT, number=left[situation.owner])
    return (
        _Finding(HintReason.SPLITS_TO_ANSWER, broken) if broken else _Finding(HintReason.CONTESTS)
    )


def _last_play(situation: Situation, move: Move) -> Move | None:
    """Return what a move leaves, if that is one play."""
    rest = m.without(situation.hand, move)
    plays = m.all_moves(rest, situation.level, NO_MOVE)
    return max((play for play in plays if play.size == rest.size), default=None)


def _broken(situation: Situation, option: Option) -> Move | None:
    """Return the best part of the hand's plan that an option takes only some of the cards of."""
    hand, move = situation.hand, option.move
    groups, rest = plan(hand, m.runs_in(hand, situation.level)).groups, m.without(hand, move)
    lost = [  # four of a kind look like a bomb, whatever the plan makes of them
        m.of_a_rank(height, held, 0)
        for height in range(m.HEIGHTS)
        if (held := m.count_at(hand.counts, height)) >= 4 > m.count_at(rest.counts, height) > 0
    ]
    if move not in groups:
        kept, spent = rest.counts, move.counts
        for part in sorted(_parts(groups), key=_standing, reverse=True):
            if _is_within(part.counts, kept):
                kept -= part.counts
            elif _is_within(part.counts, spent):
                spent -= part.counts
            else:
                lost.append(part)
    return max(lost, key=_standing, default=None)


def _parts(groups: list[Move]) -> Iterator[Move]:
    """Yield the groups, with a full house as its trio and its pair, which is easily replaced."""
    for group in groups:
        if group.kind == m.FULL_HOUSE:
            held = ((height, m.count_at(group.counts, height)) for height in range(m.HEIGHTS))
            yield from (m.of_a_rank(height, cards, 0) for height, cards in held if cards)
        else:
            yield group


def _standing(group: Move) -> tuple[bool, int]:
    """Return a key by which bombs, and then longer plays, matter more."""
    return group.kind == BOMB, group.size


def _is_within(part: int, whole: int) -> bool:
    return all(m.count_at(part, at) <= m.count_at(whole, at) for at in range(m.HEIGHTS))


def _blocks(situation: Situation, move: Move) -> bool:
    """Whether a play is high, and may be too high for an opponent with just so many cards."""
    if move.size > 3 or move.size not in (situation.left[NEXT], situation.left[PREVIOUS]):
        return False
    no_higher = m.at_least(situation.unseen.counts, move.size) & (16 << 4 * move.height) - 1
    return cost_of(move) < LOSER_COST and no_higher > 0
