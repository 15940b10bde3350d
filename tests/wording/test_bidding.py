import random

import pytest

from cardtable.engine.bridge.auction import Call, legal_calls
from cardtable.engine.bridge.bidding.bidder import misses
from cardtable.engine.bridge.bidding.reading import meaning_of
from cardtable.wording.bidding import meaning_text, miss_text
from cardtable.wording.bidding_card import system_card
from cardtable.wording.language import speaking
from tests.engine.test_bidding import calls, deal, hand


@pytest.mark.parametrize(
    ("auction", "call", "text"),
    [
        ("", "1NT", "Opening: 15–17 points, a balanced hand"),
        ("1H -", "3H", "Limit raise: 10–12 points, 3+ ♥; invitational"),
        ("1NT -", "2D", "Jacoby transfer: 5+ ♥, and asks partner to bid ♥"),
        ("1D 1S", "X", "Negative double: 6+ points, 4+ ♥"),
        ("1S - 3S - 4NT -", "5D", "Answer: 1 ace"),
        ("1H X -", "1S", "Up to 8 points, 3+ ♠"),
        ("1NT - 2C -", "2H", "Answer to Stayman: 4+ ♥"),
        ("1NT - 2D - 2H - 3NT -", "4H", "To play: 3+ ♥"),
        ("- 1C - 1H", "Pass", "Nothing to say"),
    ],
)
def test_meanings(auction, call, text):
    assert meaning_text(meaning_of(calls(auction), call)) == text


@pytest.mark.parametrize(
    ("cards", "call", "text"),
    [
        ("AQ84.KJ7.K92.853", "1NT", "1NT shows 15–17 points, and you have 13."),
        ("AQ84.KJ7.K92.853", "1S", "1♠ shows 5+ ♠, and you have 4."),
        ("AQ84.KJ7.K92.853", "1C", ""),
        ("AQ84.KJ73.AQ92.8", "1NT", "1NT shows a balanced hand, and you have an unbalanced hand."),
    ],
)
def test_how_a_hand_misses_an_opening(cards, call, text):
    assert miss_text(call, misses(hand(cards), (), call)) == text


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_legal_call_of_any_auction_is_worded(language):
    dice = random.Random(language)
    with speaking(language):
        for number in range(4):
            auction = ()
            while legal := legal_calls([Call(code) for code in auction]):
                for call in legal:
                    text = meaning_text(meaning_of(auction, call))
                    assert text
                    text += miss_text(call, misses(deal(number)[0], auction, call))
                    assert "{" not in text
                    assert language == "en" or not any(map(str.islower, text)), text
                auction += (dice.choice(legal[: dice.choice([1, 4, 8])]),)


def test_the_card_has_each_convention_of_the_lessons():
    text = " ".join(row.text for section in system_card() for row in section.rows)
    names = "Stayman,Jacoby transfer,Jacoby 2NT,Weak two,Pre-empt,Strong 2♣,Overcall,Takeout double"
    for name in [*names.split(","), "Negative double", "Blackwood", "Gerber", "Quantitative"]:
        assert f"{name}:" in text
