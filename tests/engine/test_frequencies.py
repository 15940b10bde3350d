"""The exact chances of hands, and the count of a set."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import combinations, combinations_with_replacement
from math import comb

import pytest

from cardtable.engine.cards import COLOUR_DECK, DECK, KNOWN_CARDS, RANKS, Card, new_pack
from cardtable.engine.dealing.deal import Setup
from cardtable.engine.dealing.demand import Demand
from cardtable.engine.dealing.desk import Desk
from cardtable.engine.dealing.frequencies.census import Caveat, Census, can_deal_again
from cardtable.engine.dealing.frequencies.poker import PokerHand, poker_hand
from cardtable.engine.dealing.frequencies.theory import Measure, Pack
from cardtable.engine.dealing.plan import Plan
from cardtable.engine.dealing.record import Heading, Record
from cardtable.formats.saves.save_file import at_once


def cards(codes):
    return tuple(KNOWN_CARDS[code] for code in codes.split())


def ways(pack, measure, size):
    return at_once(Pack(pack).ways(measure, size))


def counted(desk):
    census = Census(desk)
    at_once(census.counting())
    return census


def dealt(count=1, **setup):
    return Desk(Plan(Setup(**setup)), count=count).dealt_from("lesson")


def opened(*deals, rest=""):
    records = tuple(
        Record(number, ("1", "2"), tuple(hand and cards(hand) for hand in hands), cards(rest))
        for number, hands in enumerate(deals, 1)
    )
    return Desk().reading(Heading(), records, Plan(), "next")


def test_bridge_points_shapes_and_aces_are_the_published_ones():
    points, shapes = ways(DECK, Measure.POINTS, 13), ways(DECK, Measure.SHAPES, 13)
    assert points.total() == shapes.total() == 635_013_559_600
    assert [points[n] for n in (0, 10, 37, 38)] == [2_310_789_600, 59_723_754_816, 4, 0]
    assert (len(shapes), shapes[4, 4, 3, 2], shapes[13, 0, 0, 0]) == (39, 136_852_887_600, 4)
    assert (shapes[5, 3, 3, 2], shapes[4, 3, 3, 3]) == (98_534_079_072, 66_905_856_160)
    aces = counted(dealt()).table(Measure.ACES, None).rows
    assert [round(100 * float(row.chance), 2) for row in aces] == [30.38, 43.88, 21.35, 4.12, 0.26]


@pytest.mark.parametrize(
    ("jokers", "published"),
    [
        (0, [1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 36, 4, 0]),
        (1, [1302540, 1268088, 123552, 137280, 20532, 7804, 6552, 3120, 180, 24, 13]),
        (2, [1302540, 1437936, 123552, 232968, 34704, 11388, 9360, 9360, 540, 84, 78]),
    ],
)
def test_the_poker_table_is_the_published_one(jokers, published):
    table = ways(new_pack(1, jokers), Measure.POKER, 5)
    assert [table[hand] for hand in PokerHand] == published


def plain_poker(hand):
    """A second way to rank a hand, which tries every rank for each joker."""
    real = [card for card in hand if card.suit]
    is_flush, best = len({card.suit for card in real}) <= 1, 1
    for wild in combinations_with_replacement(RANKS, 5 - len(real)):
        ranks = sorted(map(RANKS.index, [*wild, *(card.rank for card in real)]))
        groups = "".join(map(str, sorted(Counter(ranks).values())))
        is_run = groups == "11111" and (ranks[4] - ranks[0] == 4 or ranks == [0, 1, 2, 3, 12])
        matches = {"1112": 2, "122": 3, "113": 4, "23": 7, "14": 8, "5": 11}.get(groups, 1)
        best = max(best, matches)
        if is_run and is_flush:
            best = max(best, 10 if ranks[0] == 8 else 9)
        elif is_run or is_flush:
            best = max(best, 6 if is_flush else 5)
    return best


@pytest.mark.slow
@pytest.mark.parametrize(
    ("pack", "size"),
    [
        (cards("AS KS QS JS TS 9S AH KH JH AD 2S 3S 4D 5S RJ BJ"), 5),
        (new_pack(2, 1, cards("AS KS QS JS TS AH KH")), 5),
        (new_pack(5, 1, cards("AS 7H")), 5),
        (new_pack(1, 0, cards("AS KS 9S AH QH JC TC 9C JD QD KD AD")), 7),
        (COLOUR_DECK[::8], 4),
    ],
)
def test_theory_and_counting_agree_with_every_hand_of_a_small_pack(pack, size):
    subject, suits = Pack(pack), {card.suit for card in pack} - {""}
    expected, measured = {measure: Counter() for measure in Measure}, Counter()
    for hand, times in Counter(combinations(sorted(pack), size)).items():
        lengths = [sum(card.suit == suit for card in hand) for suit in suits]
        worth = sum("JQKA".find(card.rank) + 1 for card in hand if card.suit)
        expected[Measure.POINTS][worth] += times
        expected[Measure.LENGTHS].update(lengths * times)
        expected[Measure.SHAPES][tuple(sorted(lengths)[::-1])] += times
        expected[Measure.ACES][sum(card.rank == "A" for card in hand)] += times
        expected[Measure.JOKERS][sum(not card.suit for card in hand)] += times
        if size == 5:
            expected[Measure.POKER][plain_poker(hand)] += times
        measured.update(subject.measured(hand) * times)
    for measure in set(subject.measures) - ({Measure.POKER} if size != 5 else set()):
        assert ways(pack, measure, size) == expected[measure]
        assert {v: n for (of, v), n in measured.items() if of is measure} == expected[measure]


@pytest.mark.parametrize(
    ("hand", "name"),
    [
        ("AS AS KS 7S 2S", "FLUSH"),
        ("AS AS AS 7S 7S", "FULL_HOUSE"),
        ("QS KH AD 2C 3C", "HIGH_CARD"),
    ],
)
def test_duplicates_may_be_in_a_flush_and_a_straight_does_not_turn_the_corner(hand, name):
    assert poker_hand(cards(hand)).name == name


def test_only_the_measures_that_mean_something_are_offered():
    def names(**setup):
        return [measure.name for measure in counted(dealt(**setup)).measures]

    assert names() == ["POINTS", "LENGTHS", "SHAPES", "ACES"]
    assert names(jokers=1, cards_each=5)[-2:] == ["JOKERS", "POKER"]
    assert names(deck=COLOUR_DECK, cards_each=5) == ["LENGTHS", "SHAPES", "JOKERS"]


def test_uneven_hands_weigh_as_many_as_there_are():
    census = counted(dealt(3, players=3))  # 18, 17 and 17 cards
    long, short = (Fraction(comb(48, size), comb(52, size)) for size in (18, 17))
    chances = [census.table(Measure.ACES, seat).rows[0].chance for seat in (0, 1, None)]
    assert chances == [long, short, (long + 2 * short) / 3]
    assert census.table(Measure.POINTS, None).means() == (Fraction(40, 3),) * 2
    assert counted(dealt(players=10)).table(Measure.POKER, None).total == 8


def test_rare_shapes_share_a_row_and_huge_hands_have_no_theory():
    table = counted(dealt(20, decks=2, jokers=2)).table(Measure.SHAPES, None)
    assert (len(table.rows), table.rows[-1].value) == (61, None)
    assert [sum(part) for part in list(zip(*table.rows, strict=True))[1:]] == [80, 1]
    huge = counted(dealt(decks=100, players=1)).table(Measure.POINTS, None)
    assert huge.rows == [(4000, 1, None)]


def test_hidden_hands_are_left_out_and_an_undealt_pack_has_only_theory():
    census = counted(dealt(5).turned_over(1))
    assert (census.seats, census.hands(None), census.caveats) == ([0, 2, 3], 15, {Caveat.TURNED})
    for desk in (Desk().gathered(), dealt().all_turned(True)):
        table = counted(desk).table(Measure.POINTS, None)
        assert (table.total, table.means()) == (0, (None, 10))


def test_the_pack_of_a_file_is_told_from_its_cards():
    short = counted(opened(("AS KS", "AH KH"), ("AS AH", "KS KH")))
    assert short.table(Measure.ACES, None).rows[0] == (0, 1, Fraction(1, 6))
    assert counted(opened(("AS", "KS"), rest="AH KH QH")).pack.size == 5
    partial = counted(opened(("AS KS", None), ("2C 3C", "4C 5C")))
    assert (partial.pack.size, partial.hands(None)) == (52, 3)
    assert partial.caveats == {Caveat.FROM_FILE, Caveat.UNKNOWN_HANDS}
    unknown = counted(opened(("AS AS", "KH 2C")))
    assert Caveat.UNKNOWN_PACK in unknown.caveats
    assert not unknown.table(Measure.ACES, None).has_theory


def test_a_set_that_is_not_random_says_so_and_what_would_be_lost_is_not_dealt_again():
    plan = Plan().requiring((Demand(cards=frozenset({Card("A", "S")})), *[Demand()] * 3))
    records = tuple(filter(None, plan.records("lesson", 2)))
    to_order = Desk(plan, "lesson", count=2, written=records).dealt()
    edited = replace(to_order, written=(records[0], replace(records[1], edited=True)), revised=True)
    desks = [dealt(), Desk().dealt(), to_order, edited, opened(("AS", "KS"))]
    assert [counted(desk).caveats for desk in desks[:4]] == [
        set(),
        {Caveat.NOT_SHUFFLED},
        {Caveat.TO_ORDER},
        {Caveat.TO_ORDER, Caveat.EDITED},
    ]
    assert list(map(can_deal_again, desks)) == [True, True, True, False, False]
