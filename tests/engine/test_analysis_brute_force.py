"""The analysis against a plain recursion that deals card by card and shares no code with it."""

import random
from dataclasses import replace
from functools import cache

import pytest

from cardtable.engine.blackjack.analysis import advise
from cardtable.engine.blackjack.events import Move
from cardtable.engine.blackjack.position import Position
from cardtable.engine.blackjack.refusals import BlackjackReason
from cardtable.engine.blackjack.rules import Doubling, Rules
from cardtable.engine.refusal import Refusal

pytestmark = pytest.mark.slow

ENDINGS = (17, 18, 19, 20, 21, "natural", "bust")
DOUBLE_ON = {"any": range(21), "9-11": (9, 10, 11), "10-11": (10, 11)}


class RanDry(Exception):
    pass


def total(cards):
    low = sum(cards)
    return low + 10 if low <= 11 and 1 in cards else low


def moved(shoe, card, by):
    return (*shoe[: card - 1], shoe[card - 1] + by, *shoe[card:])


def plus(cards, card):
    return tuple(sorted((*cards, card)))


def may_double(rules, hand):
    return len(hand) == 2 and total(hand) in DOUBLE_ON[rules.doubling]


class BruteForce:
    def __init__(self, rules, up, if_dry):
        self.rules, self.up = rules, up
        self.if_dry = if_dry  # what a bet wins when the cards run out
        for name in ("draws", "dealer", "stand", "hit", "split_hand_move"):
            setattr(self, name, cache(getattr(self, name)))

    def holes(self, shoe):
        """The cards that the dealer's second may be, with their chances."""
        counts = {
            card: count
            for card, count in enumerate(shoe, 1)
            if count and not (self.rules.hole_card and total((self.up, card)) == 21)
        }
        return [(card, count / sum(counts.values())) for card, count in counts.items()]

    def draws(self, shoe):
        """The player's next card. It is never the hole card."""
        sources = [(shoe, 1)]
        if self.rules.hole_card:
            sources = [(moved(shoe, hole, -1), chance) for hole, chance in self.holes(shoe)]
        chances = {
            card: sum(p * left[card - 1] / sum(left) for left, p in sources if any(left))
            for card in range(1, 11)
        }
        return [(card, p, moved(shoe, card, -1)) for card, p in chances.items() if p]

    def dealer(self, shoe, drawn=()):
        cards = (self.up, *drawn)
        points = total(cards)
        soft_17 = points == 17 and sum(cards) == 7
        if points >= 17 and not (soft_17 and self.rules.hits_soft_17):
            if points == 21 and len(cards) == 2:
                return {"natural": 1}
            return {"bust" if points > 21 else points: 1}
        if not any(shoe):
            return {"dry": 1}
        size = sum(shoe)
        any_card = [(card, count / size) for card, count in enumerate(shoe, 1) if count]
        endings = {}
        for card, p in any_card if drawn else self.holes(shoe):
            for ending, q in self.dealer(moved(shoe, card, -1), plus(drawn, card)).items():
                endings[ending] = endings.get(ending, 0) + p * q
        return endings

    def stand(self, points, shoe):
        if points > 21:
            return -1
        wins = {"bust": 1, "natural": -1, "dry": self.if_dry}
        wins |= {dealer: max(-1, min(1, points - dealer)) for dealer in range(17, 22)}
        return sum(p * wins[ending] for ending, p in self.dealer(shoe).items())

    def hit(self, hand, shoe):
        draws = self.draws(shoe)
        if not draws:
            return self.if_dry
        return sum(p * self.best(plus(hand, card), left) for card, p, left in draws)

    def best(self, hand, shoe):
        standing = self.stand(total(hand), shoe)
        return standing if total(hand) >= 21 else max(standing, self.hit(hand, shoe))

    def double(self, hand, shoe):
        draws = self.draws(shoe)
        if not draws:
            return 2 * self.if_dry
        return 2 * sum(p * self.stand(total((*hand, card)), left) for card, p, left in draws)

    def split_hand_move(self, card, hand, shoe):
        """What the same cards would do unsplit, when dealt from `shoe`."""
        if card == 1 or total(hand) >= 21:
            return Move.STAND
        for held in hand:
            shoe = moved(shoe, held, -1)
        allowed = self.rules.double_after_split and may_double(self.rules, hand)
        if allowed and self.double(hand, shoe) > self.best(hand, shoe) + 1e-10:
            return Move.DOUBLE
        hits = self.hit(hand, shoe) > self.stand(total(hand), shoe) + 1e-10
        return Move.HIT if hits else Move.STAND

    def split(self, card, unseen, limit):
        """All the hands in their real order, from one shoe."""

        @cache
        def finish(done, waiting, shoe):
            if waiting:
                return draw((card,), done, waiting - 1, shoe)
            if any(points <= 21 for points, _ in done) and "dry" in self.dealer(shoe):
                raise RanDry
            return sum(bet * self.stand(points, shoe) for points, bet in done)

        @cache
        def draw(hand, done, waiting, shoe, bet=1):
            if not self.draws(shoe):
                raise RanDry
            value = 0
            for drawn, p, left in self.draws(shoe):
                made = plus(hand, drawn)
                if made == (card, card) and len(done) + 1 + waiting < limit:
                    value += p * draw((card,), done, waiting + 1, left)
                    continue
                move = self.split_hand_move(card, made, moved(unseen, card, 2))
                if bet == 2 or move is Move.STAND:
                    points = min(max(total(made), 16), 22)
                    value += p * finish(plus(done, (points, bet)), waiting, left)
                else:
                    value += p * draw(made, done, waiting, left, 2 if move is Move.DOUBLE else 1)
            return value

        return finish((), 2, unseen)

    def value(self, position, move):
        hand, shoe = tuple(sorted(position.hand)), position.unseen
        match move:
            case Move.STAND:
                return self.stand(total(hand), shoe)
            case Move.HIT:
                return self.hit(hand, shoe)
            case Move.DOUBLE:
                return self.double(hand, shoe)
            case Move.SURRENDER:
                return -0.5 - 0.5 * self.dealer(shoe).get("natural", 0)
            case Move.SPLIT:
                limit = self.rules.max_hands - position.hands + 1
                if hand == (1, 1) and not self.rules.resplit_aces:
                    limit = 2
                return max(self.split(hand[0], shoe, hands) for hands in {2, limit})


def by_brute_force(position):
    """The moves' values and the dealer's chances, or None if they depend on cards beyond."""
    lose, win = (BruteForce(position.rules, position.up, if_dry) for if_dry in (-1, 1))
    endings = lose.dealer(position.unseen)
    if not endings or "dry" in endings:
        return None
    try:
        low, high = ({m: play.value(position, m) for m in position.moves} for play in (lose, win))
    except RanDry:
        return None
    if low != pytest.approx(high, abs=1e-12):
        return None
    return low, [endings.get(ending, 0) for ending in ENDINGS]


def random_position(seed, sizes, pair=False):
    chance = random.Random(seed)
    hits_soft_17, double_after_split, resplit_aces, hole_card = chance.choices([True, False], k=4)
    rules = Rules(
        hits_soft_17=hits_soft_17,
        doubling=chance.choice(list(Doubling)),
        double_after_split=double_after_split,
        max_hands=chance.randint(2, 4),
        resplit_aces=resplit_aces,
        surrender=True,
        hole_card=hole_card,
    )
    pack = [*range(1, 11), 10, 10, 10]
    up = chance.choice([*pack, 1, 1])
    hand = (21,)
    while total(hand) >= 21:
        hand = (chance.choice(pack),) * 2 if pair else chance.choices(pack, k=chance.randint(2, 5))
    # Few kinds of card keep the recursion quick, and make further pairs common.
    kinds = [hand[0], 10, *chance.choices(pack, k=3)] if pair else chance.sample(pack, 6)
    cards = chance.choices(kinds, k=chance.choice(sizes))
    unseen = tuple(cards.count(card) for card in range(1, 11))
    position = Position(rules, tuple(hand), up, unseen, (Move.STAND, Move.HIT))
    if pair:
        return replace(position, moves=(Move.SPLIT,), hands=chance.randrange(1, rules.max_hands))
    if len(hand) == 2:
        return replace(position, moves=(Move.STAND, Move.HIT, Move.DOUBLE, Move.SURRENDER))
    return position


def compare(position):
    """Whether the position has an answer. Both sides must say the same."""
    expected = by_brute_force(position)
    if expected is None:
        with pytest.raises(Refusal) as refusal:
            advise(position)
        assert refusal.value.reason is BlackjackReason.TOO_FEW_UNSEEN
        return False
    advice = advise(position)
    assert advice.values == pytest.approx(expected[0], abs=1e-11), position
    assert advice.dealer == pytest.approx(expected[1], abs=1e-11), position
    return True


def test_hands_of_two_to_five_cards():
    assert all(compare(random_position(seed, range(20, 400))) for seed in range(40))


def test_a_nearly_spent_shoe_is_refused_exactly_when_the_value_is_unknown():
    answered = [compare(random_position(seed, range(10))) for seed in range(500)]
    assert 100 < answered.count(True) < 400


def test_splits_played_out_hand_after_hand():
    answered = [compare(random_position(seed, range(18, 40), pair=True)) for seed in range(30)]
    assert answered.count(True) > 25


def test_a_split_is_refused_exactly_when_its_hands_can_use_up_the_shoe():
    answered = [compare(random_position(seed, range(2, 16), pair=True)) for seed in range(150)]
    assert 30 < answered.count(True) < 120
