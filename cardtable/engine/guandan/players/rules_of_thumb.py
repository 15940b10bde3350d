"""Easy, which sheds its lowest cards, and Medium, which follows a club player's maxims.

Worths, prices and damage are in the costs of `planning`: hundredths of a lead.
"""

from cardtable.engine.guandan.players import claims
from cardtable.engine.guandan.players import moves as m
from cardtable.engine.guandan.players.moves import BOMB, PASS, Move
from cardtable.engine.guandan.players.planning import LOSER_COST, cost_of
from cardtable.engine.guandan.players.situation import (
    LITTLE_DAMAGE,
    NEARLY_OUT,
    NEXT,
    PARTNER,
    PREVIOUS,
    RIDES,
    SHORT_HAND,
    Option,
    Situation,
    cause_to_overtake,
    plain_plays,
)

_LAST_PLAY_SIZES = 1, 2, 3, 5, 6  # of a hand that may be one play other than a bomb
_FEEDING_WORTH = 0, 420, 420, 130, 0, 130, 0  # of a lead as long as the partner's hand, by its size
_LONG_WAY_OUT = 17  # cards, above which an opponent is no danger yet


def easy_play(situation: Situation) -> Move:
    """Play the lowest cards that break no set. Bombs and wild cards wait for the ending."""
    hand, last, owner = situation.hand, situation.last, situation.owner
    moves = m.all_moves(hand, situation.level, last)
    if final := [move for move in moves if move.size == hand.size]:
        return max(final)

    def waste(move: Move) -> tuple[bool, int, int, int]:
        broken = m.total(m.at_least(move.counts, 1) & m.at_least(hand.counts - move.counts, 1))
        return move.kind == BOMB, move.wilds + broken, move.height, -move.size

    if last.size and situation.left[owner] > SHORT_HAND:
        bombs = m.at_least(hand.counts, 4)
        moves = [move for move in moves if move.kind != BOMB and not move.counts & 15 * bombs]
        moves = [move for move in moves if not move.wilds]
    return m.NO_MOVE if owner == PARTNER else min(moves, key=waste, default=m.NO_MOVE)


def medium_play(situation: Situation, options: list[Option]) -> Option:
    """Return the option that a club player would take. Any pass comes first among them."""
    if len(options) == 1:
        return options[0]
    rivals = claims.rival_plays(situation)
    if situation.last.kind == PASS:
        return _least(options, [-_worth_as_lead(situation, option, rivals) for option in options])
    if situation.owner == PARTNER:
        return _over_partner(situation, options, rivals)
    return _answer(situation, options, rivals)


def _least(options: list[Option], prices: list[int]) -> Option:
    return options[prices.index(min(prices))]


def _cheapest(options: list[Option]) -> Option:
    """Return the option that leaves the best plan, and of equals the weakest play."""
    return _least(options, [256 * option.after.cost + option.move.height for option in options])


def _bombs(option: Option) -> int:
    return len([group for group in option.after.groups if group.kind == BOMB])


def _losers(option: Option, rivals: list[Move]) -> int:
    """Count the plays left that will need a lead, less the bombs and top cards that win one."""
    count = 0
    for group in option.after.groups:
        if group.kind == BOMB or (group.kind == m.SINGLE and group.height == m.BIG_JOKER):
            count -= 1
        elif group.counts and cost_of(group) > 0 and not claims.is_top(group, rivals):
            count += 1
    return count


def _worth_as_lead(situation: Situation, option: Option, rivals: list[Move]) -> int:
    move, groups, left = option.move, option.after.groups, situation.left
    is_top, worth = claims.is_top(move, rivals), -option.after.cost + 3 * move.size
    if move.kind == BOMB:
        return worth - 200
    higher = [group for group in groups if group.kind == move.kind and cost_of(group) < LOSER_COST]
    if higher and cost_of(move) > LOSER_COST:
        worth += 20  # a higher one may win the lead back
    if len(groups) == 1 and groups[0].kind != BOMB and (is_top or move.size > 3):
        worth += 250 if is_top else 60  # it should stand, and then the last play goes out
    threats = [seat for seat in (NEXT, PREVIOUS) if left[seat] == move.size]
    if threats and not is_top:
        worth -= (450 if move.size < 3 else 200) - (15 if NEXT in threats else 9) * move.height
    if left[PARTNER] == move.size in _LAST_PLAY_SIZES and NEXT not in threats:
        worth += _FEEDING_WORTH[move.size] - 12 * move.height
    return worth


def _over_partner(situation: Situation, options: list[Option], rivals: list[Move]) -> Option:
    passing, plays = options[0], options[1:]
    left, last = situation.left, situation.last
    plain = [option for option in plays if option.move.kind != BOMB]
    is_exposed = left[NEXT] == last.size < 4 and last.height < m.ACE
    if plain and is_exposed and not claims.is_top(last, rivals):
        return _highest(plain, rivals)
    if not left[PARTNER]:
        return passing  # and take the lead that the partner leaves
    worthwhile = []
    for option in plain:
        move, cause = option.move, cause_to_overtake(situation, option)
        is_gain = claims.is_top(move, rivals) or cost_of(last) > LOSER_COST
        is_ride = cause == RIDES and left[PARTNER] > SHORT_HAND and move.size < 3
        is_finish = cause == NEARLY_OUT and option.damage <= LITTLE_DAMAGE and is_gain
        if is_finish or (is_ride and cost_of(move) > 45):
            worthwhile.append(option)
    return _cheapest(worthwhile) if worthwhile else passing


def _highest(options: list[Option], rivals: list[Move]) -> Option:
    """Return the cheapest play that nothing of its kind beats, or else a high one."""
    tops = [each for each in options if claims.is_top(each.move, rivals)]
    if tops:
        return _cheapest(tops)
    return _least(options, [option.damage - 40 * option.move.height for option in options])


def _answer(situation: Situation, options: list[Option], rivals: list[Move]) -> Option:
    """Answer an opponent: cheaply as a rule, and at a price if that seat is nearly out."""
    passing, plays = options[0], options[1:]
    left, last = situation.left, situation.last
    # When the owner is out, it is the partner who would take the lead.
    cards = left[situation.owner] or left[NEXT] + left[PREVIOUS]
    plain = [option for option in plays if option.move.kind != BOMB]
    bombs = [option for option in plays if option.move.kind == BOMB]
    finishing = [
        each for each in plain if claims.is_top(each.move, rivals) and _losers(each, rivals) <= 1
    ]
    if finishing and situation.hand.size <= SHORT_HAND:
        best = _cheapest(finishing)
        if plain_plays(best.after.groups) <= 1:
            return best
    spare = _most_to_pay(cards, len(bombs) > 0)
    affordable = [option for option in plain if _price(option, passing, cards) <= spare]
    if affordable:
        if last.size < 4 and last.size in (left[NEXT], left[PREVIOUS]):
            return _highest(affordable, rivals)
        best = _least(affordable, [option.after.cost + option.damage // 2 for option in affordable])
        is_early = cards > _LONG_WAY_OUT and situation.owner == PREVIOUS and left[PARTNER] > 0
        if not (is_early and cost_of(best.move) < -30 and cost_of(last) > 60):
            return best
        return passing  # the partner may well beat it for less
    if bombs and _should_bomb(situation, _cheapest(bombs), cards, rivals):
        return _cheapest(bombs)
    return passing


def _most_to_pay(cards: int, has_bomb: bool) -> int:
    """Return the price of the dearest answer to an opponent who has so many cards left."""
    if cards > _LONG_WAY_OUT:
        return 45
    if cards > SHORT_HAND:
        return 80
    if cards > 6:
        return 130
    return 260 if cards > 3 or has_bomb else 1000


def _price(option: Option, passing: Option, cards: int) -> int:
    """Return an answer's damage, and more for wild cards and bombs, which can be used at will."""
    wilds = option.move.wilds if cards > SHORT_HAND else 0
    return option.damage + 60 * wilds + 80 * max(0, _bombs(passing) - _bombs(option))


def _should_bomb(situation: Situation, bomb: Option, cards: int, rivals: list[Move]) -> bool:
    last, left = situation.last, situation.left
    if cards > SHORT_HAND and situation.hand.size > 15 and cost_of(last) > LOSER_COST:
        return False
    if _losers(bomb, rivals) <= 1 and bomb.damage <= 100:
        return True  # the lead will see the hand out
    if cards <= 3 or (0 < left[PARTNER] <= 2 and situation.owner == NEXT):
        return True
    partner_may_beat = situation.owner == PREVIOUS and left[PARTNER] >= last.size
    if partner_may_beat and cost_of(last) > LOSER_COST and last.size < 4:
        return False
    if cards <= SHORT_HAND:
        return cards != 4 and bomb.damage <= 150  # four cards are a bomb, or two more plays
    is_worth_it = cost_of(last) < LOSER_COST and last.kind != BOMB
    return (
        bomb.damage <= 40 and is_worth_it and _bombs(bomb) >= (1 if cards <= _LONG_WAY_OUT else 2)
    )
