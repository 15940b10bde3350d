"""Headings, sentences that only look like them, and hands in emoji."""

import pytest

from tests.formats.test_deals_typed import (
    HANDS,
    LABELLED,
    LETTERS,
    NEWSPAPER,
    VIEWER,
    deals,
    signs,
)
from tests.formats.typed import A, B, E, N, S, W, read, summary

PLACES = {
    "dots": f"{{}}\n{A}",
    "labels": f"{{}}\n\n{HANDS}",
    "one line": f"{{}}  {A}",
    "link": f"{{}}\n{VIEWER}",
    "pbn": f'{{}}\n[Deal "{A}"]',
    "lin": f"{{}}\nmd|{LETTERS[2]},{LETTERS[3]},{LETTERS[0]},|",
    "table": f'"{{}}"\nNorth,East,South,West\n{N},{E},{S},{W}',
}
HEADINGS = {
    "3 S NS": [
        "Board 3 - dealer S - NS",
        "Board 3 – Dealer South – N/S",
        "Board 3 | Dealer: S | NS",
        "Board 3, dealer South, North-South",
        "Board 3 - S - NS",
        "Board 3. S. NS.",
        "Board 3. You are North. Dealer South, NS vul.",
        "Board 3, dealer S, vul NS, EW 110",
        "3副 发牌人：南 有局方：南北",
        "第3副，南发牌，南北有局。你坐北。",
        "Board 3 (dealer S, NS)",
        "Board 3. Dealer South. N-S vulnerable. You are in 4S and West leads a trump.",
        "Board 3: How would you play this? Dealer South, NS vul",
        "Board 3 - The finesse that failed - Dealer South - NS Vul",
        "Friday Pairs Board 3 Dealer S Vul NS",
        "Lesson 2, board 3, dealer S, NS vul, IMPs",
        "Board 3 Stayman, dealer S, NS vul",
        "Board 3/24 Dealer - South Vul - NS",
        "Board 3. South is the dealer and North-South are vulnerable.",
        "Board 3, dealer South, NS vulnerable, EW not",
        "Board 3, dealer South, EW not vulnerable, NS vulnerable",
        "## Board 3 — *Dealer South*, *NS vul*",
        "Here is board 3, dealer South, NS vul:",
        "第3副 南发牌 南北",
        "第3副，发牌：南，局况：南北方",
        "第三副 南家发牌，南北方有局，东西方无局。",
        "周五双人赛第3副 南发牌 南北有局",
        "第3副 飞牌的技巧 南发牌 南北有局",
        "【第3副】发牌人是南，局况为南北有局",
        "这是第3副，南发牌，南北有局：",
    ],
    "1 W All": [
        "Dealer West, N-S and E-W vulnerable",
        "Dealer West, NS & EW vul",
        "Dealer West, both North-South and East-West are vulnerable",
        "Dealer West, Vul: NS, EW",
        "Dealer West, Vul: EW/NS",
        "Dealer West, NS vul, EW vul",
        "Dealer West with both sides vulnerable",
        "Dealer W - Both",
        "西发牌，南北和东西都有局",
        "西发牌 双方均有局",
        "西发牌 双方",
    ],
    "1 W None": [
        "Dealer West, neither N-S nor E-W vulnerable",
        "Dealer West, NS and EW not vulnerable",
        "Dealer West, both non-vul",
        "Dealer West, neither side vulnerable",
        "Dealer West; none",
        "At love all, West deals",
        "西发牌，双方都无局",
        "西发牌，南北无局，东西无局",
        "西发牌 无局",
    ],
}
SENTENCES = [
    "Had East been the dealer, with both vulnerable, he would pass.",
    "On board 9 we did better.",
    "On board 9 we did better",
    "See board 9.",
    "Try Board 9.",
    "Compare Board 9",
    "Board 9 was better.",
    "Board 9 proved harder.",
    "Both vulnerable, he would pass.",
    "If both vulnerable, pass.",
    "Both vulnerable?",
    "Nobody bids this with NS vulnerable.",
    "The same squeeze came up again (board 9, both vulnerable) and we missed it.",
    "It was the same last week: dealer East, both vulnerable.",
    "We did well - both vulnerable - to stay out of it.",
    "A sacrifice costs too much at game all.",
    "I think that he would have passed this hand with\nboth vulnerable.",
    "East deals a blow to the contract.",
    "The dealer passed.",
    "如果双方有局，他就不会叫了。",
    "第9副我们打得更好。",
    "参见第9副",
    "若东发牌，结果不同",
    "双方有局时应该不叫",
    "这和第9副一样。",
]


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("facts", HEADINGS)
def test_a_heading_gives_its_facts(facts, place):
    for heading in HEADINGS[facts]:
        found = read(PLACES[place].format(heading))
        [record] = found.records
        given = f"{record.number} {record.dealer} {record.vulnerable}"
        assert (given, found.warnings) == (facts, ()), heading


@pytest.mark.parametrize("sentence", SENTENCES)
def test_a_sentence_sets_nothing(sentence):
    assert deals(f"Board 3\n{A}\n{sentence}\n\n{B}") == [f"3 {A}", f"2 {B}"]
    assert deals(f"Board 3 S/NS\n{sentence}\n{A}") == [f"3 {A} S NS"]
    for place in PLACES.keys() - {"table"}:
        [record] = read(PLACES[place].format(sentence)).records
        assert (record.number, record.dealer, record.vulnerable) == (1, None, None), place


@pytest.mark.parametrize("place", [place for place in PLACES if place != "one line"])
@pytest.mark.parametrize(
    "heading",
    [
        "Board 3 - dealer S - red",
        "Board 3, dealer S, favourable",
        "Board 3 - dealer S - NZ",
        "Board 3, dealer Sud, NS vul",
        "Board 3, dealer S, EW not vulnerable",
        "Board 3, dealer S, none vul, NS vul",
        "Board 3, dealer S, dealer N, NS vul",
        "Board III, dealer S, NS vul",
        "第3副 南发牌 我方有局",
        "第3副 南发牌 单有",
    ],
)
def test_a_heading_that_is_partly_understood_is_reported(heading, place):
    found = read(PLACES[place].format(heading))
    assert [warning.line for warning in found.warnings] == [1]
    assert found.records[0].dealer == "S" or found.records[0].vulnerable == "NS"


@pytest.mark.parametrize(
    "line",
    [
        "South deals and opens 1NT.",
        "Dealer South, both vulnerable, you hold these cards.",
        "We met this on board 9:",
        "Board 9 squeeze",
        "South was the dealer and both sides were vulnerable.",
        "As South, vulnerable against not, you hold:",
        "Dealer: partner",
    ],
)
def test_what_may_be_meant_for_the_next_deal_is_reported(line):
    found = read(f"Board 3 S/NS\n{A}\n\n{line}\n{B}")
    assert list(map(summary, found.records)) == [f"3 {A} S NS", f"2 {B}"]
    assert [warning.line for warning in found.warnings] == [4]


def test_each_side_may_have_a_line_of_its_own():
    assert deals(f"NS vulnerable\nEW vulnerable\n{A}") == [f"1 {A} All"]
    assert deals(f"NS vulnerable\nEW not vulnerable\n{A}") == [f"1 {A} NS"]


@pytest.mark.parametrize(
    "suits",
    [
        ["♠️", "❤️", "♦️", "♣️"],
        ["♠︎", "❤", "🔶", "🍀"],
        ["♤", "🖤", "💎", "☘️"],
        ["♠", "❣️", "🔷", "♧"],
        [":spades:", ":hearts:", ":diamonds:", ":clubs:"],
    ],
)
def test_suits_from_a_phone(suits):
    hands = [signs(hand, " ", suits).replace("T", "🔟") for hand in (N, E, S, W)]
    assert deals("North: {}\nEast: {}\nSouth: {}\nWest: {}".format(*hands)) == [f"1 {A}"]
    assert deals("North,East,South,West\n" + ",".join(hands)) == [f"1 {A}"]


def test_a_diagram_with_emoji_hearts():
    assert deals(NEWSPAPER.replace("♥", "❤️")) == [f"7 {A} S All"]
    assert deals(LABELLED.replace("♥", "❤️")) == [f"1 {A}"]


def test_cards_as_single_characters_and_keycaps():
    assert deals("North: 🂡🂮🂭 🂻 🃊 🃒\nSouth: ♠️2️⃣3️⃣") == ["1 N:AKQ.J.T.2 - 32... -"]


@pytest.mark.parametrize("digits", ["65658888888843433232", "ABab--99" + "0" * 12])
def test_gibs_lines_begin_with_west(digits):
    lines = f"{W} {N} {E} {S}:{digits}\r\n{N} {E} {S} {W}:{digits}\r\n"
    assert deals(lines) == [f"1 {A}", f"2 {B}"]


def test_an_auction_in_text_is_reported_as_unread():
    found = read(f"{A}\nBidding: P P P 1NT P 3NT all pass\nThe auction was short.")
    assert [each.refusal.reason.name for each in found.warnings] == ["AUCTION_UNUSED"]
