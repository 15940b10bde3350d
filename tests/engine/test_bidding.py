"""The bidder against the textbook, against random auctions, and its sampling against the odds."""

import random
from collections import Counter
from math import comb

import numpy as np
import pytest

from cardtable.engine.bridge.auction import CALLS, PASS, Call, is_over, legal_calls
from cardtable.engine.bridge.bidding import tricks
from cardtable.engine.bridge.bidding.bidder import bid_out, choose_call, misses
from cardtable.engine.bridge.bidding.hands import holdings_of
from cardtable.engine.bridge.bidding.laws import CallReason, check_call
from cardtable.engine.bridge.bidding.limits import SUITS, Trait
from cardtable.engine.bridge.bidding.reading import meaning_of, meanings_of, shown_by
from cardtable.engine.bridge.bidding.sampling import sample_holdings
from cardtable.engine.bridge.contract import COMPASS, STRAINS
from cardtable.engine.cards import DECK, RANKS, Card
from cardtable.engine.refusal import Refusal
from cardtable.engine.shuffle import Chance, Streams
from tests.double_dummy import REFERENCE, record_of

CHANCE = Streams("tests", "bidding")


def hand(text):
    suits = zip("SHDC", text.split("."), strict=True)
    cards = [Card(rank, suit) for suit, ranks in suits for rank in ranks]
    assert len(set(cards)) == 13
    return cards


def calls(text):
    return tuple(PASS if word == "-" else word for word in text.split())


def deal(number):
    pack = Chance("tests", "deal", number).shuffled(DECK)
    return [pack[seat::4] for seat in range(4)]


def high_cards(cards):
    return sum("JQKA".find(card.rank) + 1 for card in cards)


def lengths(cards):
    return Counter(card.suit for card in cards)


@pytest.mark.parametrize(
    ("cards", "auction", "call"),
    [
        ("K84.Q73.A962.Q85", "", "Pass"),
        ("AQ842.KJ763.92.8", "", "1S"),
        ("AQ84.KJ73.K92.85", "", "1D"),
        ("AQ84.KJ7.K92.853", "", "1C"),
        ("KQJ842.73.962.85", "", "2S"),
        ("KQJ842.73.962.85", "- - -", "Pass"),
        ("84.732.QT86432.5", "1NT -", "2S"),
        ("84.732.QT86432.5", "1NT - 2S - 3C -", "3D"),
        ("AQ84.KJ73.K92.K5", "1NT - 2C - 2H - 3NT -", "4S"),
        ("AQ8.KJ73.K932.K5", "1NT - 2H - 2S - 3NT -", "4S"),
        ("AQ842.KJ73.K92.5", "1S - 2NT -", "3C"),
        ("A4.KQ73.AKJ92.85", "1D - 1S -", "2H"),
        ("A4.Q873.AQJ92.85", "1D - 1S -", "1NT"),
        ("AQ842.K73.A92.85", "1D - 1S - 2C -", "2H"),
        ("KQ4.K73.AQJ92.85", "1S - 2D - 2H -", "3S"),
        ("AKJ3.85.KT765.65", "1D 2C 2H -", "3D"),
        ("QJ4.AT8.A72.K764", "1C 2D X -", "2NT"),
        ("KT.72.K.AQJ98432", "1C - 1S - 2C - 2D -", "3C"),
        ("KQJ842.73.K62.85", "2S - 3C -", "3S"),
        ("Q983.63.AK864.AT", "1C - 1S 3H - -", "X"),
        ("8743.AJ2.JT7.AK6", "1C - - X", "Pass"),
        ("AK872.7.AKQ2.AKT", "3H X - 4C -", "4S"),
        ("AKQ94.A98.A93.95", "1NT - 2NT -", "3NT"),
        ("JT2.A643.QT83.A8", "1C - 1H - 1NT - 2NT - 3H -", "3NT"),
        ("AJ64.K7.T9.AT654", "1C - 1H - 1S - 2D -", "3C"),
        ("AKJ54.AK3.AKJ.84", "2C - 2NT -", "3S"),
        ("AJT8.4.Q42.KT643", "1H X 3H", "3S"),
        ("832.KJ42.JT2.AK9", "1C 1S X - 1NT -", "2NT"),
        ("QT93.J2.AQ4.J654", "1H - 3H - -", "Pass"),
        ("972.Q9432.K43.A4", "1NT - 2D - 2H -", "2NT"),
        ("KQ65.KJ.KJT5.QJ8", "- 1H X - 1S X", "2S"),
        ("T72.QT.8432.A943", "- 1H X - 1S X -", "2D"),
        ("A96.AK3.AK72.975", "1D 2C - -", "X"),
        ("8642.973.962.853", "1H X -", "1S"),
        ("86.QJT984.A62.K5", "1H X -", "Pass"),
        ("KQ842.AJ763.92.8", "1D", "2D"),
        ("8.92.KQ842.AJT63", "1S", "2NT"),
        ("K842.7.A962.Q853", "1H - -", "X"),
        ("K842.7.A962.Q853", "1H", "Pass"),
        ("AKJT.72.Q75.5432", "1H - 2D - 2NT - -", "Pass"),
        ("AKJT.72.Q75.5432", "1H - 2D - 2H - -", "Pass"),
        ("AKJT.72.Q75.5432", "1H - 1NT - 2NT - -", "Pass"),
        ("AKJT.72.Q75.5432", "1H - 2H - -", "X"),
        ("AQJT9.T3.732.AT4", "1NT - 2D - 2H - -", "2S"),
        ("Q8742.T3.J32.AT4", "1NT - 2D - 2H - -", "Pass"),
        ("863.9752.84.J973", "- 1C 1D - - 1H - 1S - 2S X -", "3D"),
        ("7.AQ84.KJ962.A53", "1D 1S - -", "X"),
        ("K842.A73.A962.85", "1S - 3S - 4NT -", "5H"),
        ("K842.A73.Q962.85", "1S - 3S - 4NT 5D", "Pass"),
        ("AQJ842.KQ.KQJ9.K", "1S - 3S - 4NT - 5D -", "5S"),
        ("AQJ842.AK.KQJ9.5", "1S - 3S - 4NT - 5D -", "6S"),
        ("AQ84.KJ7.K92.K53", "1NT - 4C -", "4H"),
        ("AQ84.KJ7.AT92.K5", "1NT - 4NT -", "6NT"),
        ("AQ84.KJ7.Q92.K53", "1NT - 4NT -", "Pass"),
    ],
)
def test_textbook_calls(cards, auction, call):
    assert choose_call(hand(cards), calls(auction), "N", "None", None) == call


def test_judgement_counts_tricks_where_the_rules_count_points():
    # Partner has invited game. Both hands have the same points and shape.
    prime, soft = hand("AT984.AT9.AT92.5"), hand("J5432.QJ2.KQJ2.Q")
    auction = calls("1S - 3S -")
    assert {choose_call(each, auction, "N", "All", None) for each in (prime, soft)} == {"Pass"}
    assert choose_call(prime, auction, "N", "All", CHANCE) == "4S"
    assert choose_call(soft, auction, "N", "All", CHANCE) == "Pass"


def test_an_auction_is_the_calls_that_each_hand_would_choose_alone():
    for number in range(3):
        hands = deal(number)
        auction = bid_out(hands, "E", "NS", CHANCE)
        assert is_over([Call(code) for code in auction])
        for turn, call in enumerate(auction):
            check_call(auction[:turn], call)
            cards = hands[(turn + 1) % 4]
            assert choose_call(cards[::-1], auction[:turn], "E", "NS", CHANCE) == call
            assert misses(cards, auction[:turn], call) == ()


@pytest.mark.parametrize(
    ("straying", "boards", "chance"), [(0, 150, None), (0.25, 250, None), (0.25, 10, CHANCE)]
)
def test_no_forcing_call_is_passed_and_no_artificial_one_left(straying, boards, chance):
    dice, forced = random.Random(1), 0
    for number in range(boards):
        hands, auction = deal(number), ()
        while legal := legal_calls([Call(code) for code in auction]):
            if dice.random() < straying:
                auction += (dice.choice(legal[: dice.choice([3, 8, 14, 38])]),)
                continue
            call = choose_call(hands[len(auction) % 4], auction, "N", "All", chance)
            assert call in legal
            meanings = meanings_of(auction)
            if auction[-1:] == (PASS,) and meanings[-2:-1] and meanings[-2].is_forcing:
                forced += 1
                assert call != PASS, auction
            bids = [turn for turn, code in enumerate(auction) if code[0].isdigit()]
            if bids and (len(auction) - bids[-1]) % 2 == 0 and meanings[bids[-1]].artificial:
                assert call != PASS, auction
            auction += (call,)
    assert forced > boards / 10


def test_the_longest_auction_can_be_read():
    auction = [PASS] * 3
    for bid in CALLS[3:]:
        auction += [bid, PASS, PASS, "X", PASS, PASS, "XX", PASS, PASS]
    assert choose_call(deal(0)[0], auction, "N", "None", CHANCE) == PASS
    assert len(sample_deals([*auction, PASS], "N", {"N": deal(0)[0]}, 3, CHANCE.numbered(1))) == 3


@pytest.mark.parametrize(
    ("auction", "call", "reason"),
    [
        ("1S", "1H", CallReason.INSUFFICIENT),
        ("1S", "1S", CallReason.INSUFFICIENT),
        ("-", "X", CallReason.NOTHING_TO_DOUBLE),
        ("1S -", "X", CallReason.OWN_SIDES_BID),
        ("1S X -", "X", CallReason.ALREADY_DOUBLED),
        ("1S X -", "XX", CallReason.NOTHING_TO_REDOUBLE),
        ("1S - - -", "2S", CallReason.AUCTION_IS_OVER),
        ("", "8C", CallReason.NOT_A_CALL),
    ],
)
def test_an_illegal_call_names_its_law(auction, call, reason):
    with pytest.raises(Refusal) as caught:
        check_call(calls(auction), call)
    assert caught.value.reason is reason


def test_what_is_shown_adds_up_over_the_auction():
    shown = shown_by(calls("1NT - 2C - 2S - 2NT"), "W")
    assert (shown["W"].low, shown["W"].high, shown["W"].balanced) == (15, 17, True)
    assert (shown["W"].shortest["S"], shown["W"].longest["H"]) == (4, 3)
    assert (shown["E"].low, shown["E"].high, shown["E"].shortest["H"]) == (8, 9, 4)
    assert meaning_of(calls("1NT -"), "2D").artificial
    assert not meaning_of(calls("1NT 2C"), "2D").artificial


@pytest.mark.parametrize(
    ("auction", "call", "most"),
    [("1H - 2D - 2NT - - X - 3S - -", "X", 14), ("1H - 2H - -", "X", 17), ("- 1H - 2H", "X", 12)],
)
def test_a_call_is_not_explained_by_points_that_the_hand_has_denied(auction, call, most):
    kinds = meaning_of(calls(auction), call).hands
    least = [each.low for kind in kinds for each in kind if each.trait is Trait.HIGH_CARDS]
    assert least and max(least) <= most


def sample_deals(auction, dealer, known, count, chance, voids=None):
    """Return sampled deals as cards, each from North on. `known` and `voids` are by seat."""

    def cards_of(holdings):
        suits = zip(SUITS, holdings, strict=True)
        return tuple(Card(r, s) for s, bits in suits for n, r in enumerate(RANKS) if bits >> n & 1)

    first = COMPASS.index(dealer)
    seats = COMPASS[first:] + COMPASS[:first]
    given = np.array([holdings_of(known.get(seat, ())) for seat in seats])
    closed = [(voids or {}).get(seat, ()) for seat in seats]
    deals = np.roll(sample_holdings(auction, given, count, chance, closed), first, axis=0)
    return [tuple(map(cards_of, deal)) for deal in deals.transpose(2, 0, 1).tolist()]


def test_sampled_deals_fit_the_auction_the_known_cards_and_the_voids():
    own = hand("T95.8642.J7.Q642")
    known = {"N": own, "W": [Card("A", "S")], "S": [Card("3", "C")]}
    auction = calls("1NT - 2D - 2H - 3NT - - -")
    deals = sample_deals(auction, "E", known, 200, CHANCE.numbered(1), {"S": "C"})
    assert len(set(deals)) > 150
    for north, east, south, west in deals:
        assert sorted(north + east + south + west) == sorted(DECK)
        assert (set(north), len(east), len(south)) == (set(own), 13, 13)
        assert Card("A", "S") in west
        assert [card for card in south if card.suit == "C"] == known["S"]
    fitting = [
        15 <= high_cards(east) <= 17 and lengths(west)["H"] == 5 for _, east, _, west in deals
    ]
    assert sum(fitting) >= 180


def test_with_no_calls_a_suit_breaks_at_its_true_odds():
    known = {"N": hand("AKQ2.432.432.432"), "S": hand("6543.AKQ.AKQ.AKQ")}
    deals = sample_deals((), "N", known, 1500, CHANCE.numbered(1))
    seen = Counter(lengths(each[1])["S"] for each in deals)
    for held in range(6):
        assert seen[held] / 1500 == pytest.approx(
            comb(5, held) * comb(21, 13 - held) / comb(26, 13), abs=0.03
        )


def test_calls_that_cannot_be_true_still_give_varied_deals():
    known = {"S": hand("AKQJT9876.AK.A.A")}
    assert len(set(sample_deals(calls("2C 4S"), "N", known, 50, CHANCE.numbered(1)))) > 10


def test_the_estimate_is_near_the_tricks_of_solved_deals():
    errors = []
    for solved in REFERENCE:
        holdings = np.array([holdings_of(each) for each in record_of(solved).hands])[:, :, None]
        for seat, declarer in enumerate(COMPASS):
            for strain in STRAINS:
                estimate = tricks.estimate(holdings, seat, strain)[0]
                errors.append(estimate - solved["tricks"][declarer][strain])
    assert np.sqrt(np.mean(np.square(errors))) < 1
