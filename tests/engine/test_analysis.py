"""Cases worked out on paper, and the edge against the advice that it should sum up."""

from itertools import combinations_with_replacement

import pytest

from cardtable.engine.blackjack.analysis import advise, edge
from cardtable.engine.blackjack.events import Move
from cardtable.engine.blackjack.position import Position, full_shoe
from cardtable.engine.blackjack.refusals import BlackjackReason
from cardtable.engine.blackjack.rules import Payout, Rules
from cardtable.engine.refusal import Refusal


def advice(hand, up, cards, moves="stand", hands=1, **rules):
    unseen = tuple(cards.count(card) for card in range(1, 11))
    return advise(
        Position(Rules(**rules), hand, up, unseen, tuple(map(Move, moves.split())), hands)
    )


def test_the_peek_tells_the_player_which_card_comes_next():
    # The hole card is not the ten, so it is the nine, and the player draws the ten.
    given = advice((5, 6), 1, [9, 10], "stand hit double")
    assert given.values == pytest.approx({"stand": -1, "hit": 1, "double": 2})
    assert given.dealer.twenty == pytest.approx(1)
    assert given.dealer.natural == 0


def test_without_a_hole_card_a_natural_takes_every_bet_whole():
    given = advice((5, 6), 1, [10] * 9, "hit double surrender", hole_card=False, surrender=True)
    assert given.values == pytest.approx({"hit": -1, "double": -2, "surrender": -1})
    assert given.dealer.natural == pytest.approx(1)
    split = advice((8, 8), 1, [10] * 9, "split", hole_card=False)
    assert split.values == pytest.approx({"split": -2})


def test_a_natural_is_paid_its_odds_but_not_after_a_split():
    cards = [1, 9, 9, 9]
    assert advice((1, 10), 10, cards).values == pytest.approx({"stand": 1.5})
    assert advice((1, 10), 10, cards, hole_card=False).values == pytest.approx({"stand": 1.125})
    assert advice((1, 10), 10, cards, hands=2).values == pytest.approx({"stand": 1})


def test_a_further_split_counts_the_hands_that_the_seat_has():
    # Every hand of two tens beats the dealer's 19.
    values = [advice((10, 10), 9, [10] * 20, "split", hands).values for hands in (1, 2, 3)]
    assert values == [pytest.approx({"split": won}) for won in (4, 3, 2)]


def test_one_card_is_enough_if_it_ends_the_dealers_hand():
    assert advice((10, 10), 10, [9]).values == pytest.approx({"stand": 1})


@pytest.mark.parametrize(
    ("up", "cards", "moves"),
    [(10, [], "stand"), (10, [9], "hit"), (6, [10], "stand"), (1, [10] * 30, "stand")],
    ids=["no cards", "only the hole card", "dealer cannot finish", "only a natural is possible"],
)
def test_too_few_cards_are_refused(up, cards, moves):
    with pytest.raises(Refusal) as refusal:
        advice((10, 6), up, cards, moves)
    assert refusal.value.reason is BlackjackReason.TOO_FEW_UNSEEN


def test_answers_are_plain_floats():
    given = advice((8, 8), 10, [*range(1, 11)] * 4, "hit stand double split surrender")
    figures = [*given.values.values(), *given.dealer, edge(Rules(max_hands=1))]
    assert {type(figure) for figure in figures} == {float}


def value_of_deal(rules, hand, up, unseen):
    natural = {1: unseen[9], 10: unseen[0]}.get(up, 0) / sum(unseen)
    if hand == (1, 10):
        return (1 - natural) * rules.payout.odds
    moves = [Move.STAND, Move.HIT, Move.DOUBLE]
    if rules.surrender:
        moves.append(Move.SURRENDER)
    if hand[0] == hand[1] and rules.max_hands > 1:
        moves.append(Move.SPLIT)
    best = max(advise(Position(rules, hand, up, tuple(unseen), tuple(moves))).values.values())
    return (1 - natural) * best - natural if rules.hole_card else best


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules",
    [
        Rules(decks=1, resplit_aces=True, surrender=True, hole_card=False),
        Rules(decks=3, hits_soft_17=True, max_hands=3, payout=Payout.SIX_TO_FIVE),
        Rules(decks=8, max_hands=1, hole_card=False),
    ],
)
def test_the_edge_is_the_best_advice_averaged_over_all_deals(rules):
    expectation = 0
    for up in range(1, 11):
        for hand in combinations_with_replacement(range(1, 11), 2):
            unseen, chance = list(full_shoe(rules.decks)), len(set(hand))
            for card in (up, *hand):
                chance *= unseen[card - 1] / sum(unseen)
                unseen[card - 1] -= 1
            expectation += chance * value_of_deal(rules, hand, up, unseen)
    assert edge(rules) == pytest.approx(expectation, abs=1e-12)
