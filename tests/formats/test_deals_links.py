"""All that a link carries."""

from urllib.parse import quote, quote_plus

import pytest

from cardtable.engine.bridge.auction import Call
from cardtable.engine.bridge.contract import Contract
from tests.formats.test_deals_annotated import codes, warnings
from tests.formats.test_deals_misread import FOUR_SPADES
from tests.formats.test_deals_pbn_outcome import DEAL, PLAYED
from tests.formats.test_deals_writing import cards
from tests.formats.typed import read, summary

S, W, N = "SQ963HA75DK842CK7", "S4H963DJT63CQT952", "SAKJ52HK84DQ7CA63"
VIEWER = f"https://example.org/handviewer.html?s={S}&w={W}&n={N}"
LIN = f"sv|e|ah|Board 4|md|3{S},{W},{N},|mb|1S|an|{{}}|"


def board(text):
    found = read(text)
    assert (found.faults, warnings(found)) == ((), [])
    [record] = found.records
    assert DEAL in summary(record)
    return record


@pytest.mark.parametrize(
    "around",
    [
        "{}",
        "See {}.",
        "(see {})",
        "[deal]({}) is fun",
        '<a href="{}">x</a>',
        "看这副：{}，很有意思",
        "{}&tbt=y&k=s#top",
    ],
)
def test_every_parameter_of_the_viewer(around):
    link = (
        f"{VIEWER}&d=w&v=e&b=12&nn=Ann%20Lee&en=Bo+Li&sn=%E5%BC%A0&wn=O'Neil&c=10"
        "&p=c4{Why%20not%20a%20heart?}c7c9ca"
        "&a={Lesson%20#1}p1s(5+%20!S)d2n!(raise)d(oops)rp3sp4sppp(end)"
    )
    record = board(around.format(link))
    assert (record.number, record.dealer, record.vulnerable) == (12, "W", "EW")
    assert record.players == ("Ann Lee", "Bo Li", "张", "O'Neil")
    assert codes(record) == "Pass 1S X 2NT X XX Pass 3S Pass 4S Pass Pass Pass"
    assert (record.auction[1], record.auction[3]) == (
        Call("1S", False, "5+ !S"),
        Call("2NT", True, "raise"),
    )
    assert (record.auction[-1].meaning, record.note) == ("end", "Lesson #1\nWhy not a heart?")
    assert (record.contract_played, record.play, record.result) == (FOUR_SPADES, PLAYED[:4], 10)


@pytest.mark.parametrize(
    ("auction", "calls"),
    [
        ("1sp3n", "1S Pass 3NT"),
        ("1Dd1NTx", "1D X 1NT X"),
        ("1s,X,XX,Pass", "1S X XX Pass"),
        ("1sp?", "1S Pass"),
        ("1s(five or more (or six))p", "1S Pass"),
        ("1sap", "1S Pass Pass Pass"),
    ],
)
def test_ways_to_spell_an_auction(auction, calls):
    assert codes(board(f"{VIEWER}&a={auction}&d=n")) == calls


@pytest.mark.parametrize(
    ("auction", "contract"), [("-4sn", FOUR_SPADES), ("-3NxN", Contract(3, "NT", "N", 1))]
)
def test_a_contract_with_no_auction(auction, contract):
    record = board(f"{VIEWER}&a={auction}&p=c4c7c10")
    assert (record.contract_played, record.auction) == (contract, ())
    assert record.play == cards("4C 7C TC")


def test_an_auction_with_no_dealer_begins_where_its_heading_or_board_says():
    link = f"{VIEWER}&a=4sppp"
    found = read(f"{link}\n{link}\n{link}&b=4\nDealer South\n{link}")
    assert [record.contract_played.declarer for record in found.records] == list("NNWS")


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ("a=1s1h", "“1H”, is not legal"),
        ("a=4sppp&p=ca", "♣A cannot be played"),
        ("p=c4", "has no contract"),
        ("a=4sppp&p=c4z9", "cannot be followed to its end"),
        ("a=4sppp&c=all", "“c=all” was not understood"),
        ("a=-9sn", "was not understood"),
        ("a=4sppp&contract=4H&declarer=N", "the auction ends in 4♠"),
    ],
)
def test_what_is_amiss_in_a_link_is_reported(more, cause):
    [warning] = warnings(read(f"{VIEWER}&d=n&{more}"))
    assert cause in warning


@pytest.mark.parametrize("space", ["%20", "+"])
def test_xinrui(space):
    record = board(
        "http://example.org/DealLog.html?bidlog=1S,P,3S%3BP,4S,P,P%3BP%3B"
        f"&playlog=E:4C,7C,9C,AC%3BN:KS,7S,3S,4S%3BN:&deal={DEAL[2:].replace(' ', space)}"
        "&vul=NS&dealer=N&contract=4S&declarer=N&wintrick=11&score=650"
    )
    assert (len(record.auction), record.play, record.result) == (8, PLAYED[:8], 11)


def test_bridge_solver():
    hands = "north={}&east={}&south={}&west={}".format(*DEAL[2:].split())
    record = board(
        f"https://example.org/ddummy.htm?board=5&dealer=E&vul=All&contract=4S&declarer=N&lead=4C&{hands}"
    )
    assert (record.number, record.dealer, record.vulnerable) == (5, "E", "All")
    assert (record.contract_played, record.play) == (FOUR_SPADES, PLAYED[:1])


@pytest.mark.parametrize("meaning", ["5+ !S; 12+ HCP", "5+!S", "four or more", "100%ac 强"])
@pytest.mark.parametrize(
    "encode",
    [quote, quote_plus, lambda text: quote(text, safe="+|,;!"), lambda text: quote(text, safe="+")],
)
def test_a_plus_stays_a_plus_and_a_space_a_space(meaning, encode):
    link = f"https://example.org/v.html?lin={encode(LIN.format(meaning))}"
    for text in (link, f"https://example.org/safe?url={quote(link, safe='')}&x=1"):
        record = board(text)
        assert (record.number, record.vulnerable, record.auction[0].meaning) == (4, "EW", meaning)


@pytest.mark.parametrize("text", ["100%ac", "50%50%", "60%40%", "75%de tout", "99%", "5%ADD"])
def test_a_per_cent_sign_in_lin_is_no_escape(text):
    record = board(f"pn|{text},,,|{LIN.format(text)}nt|{text}|")
    assert (record.players[2], record.auction[0].meaning, record.note) == (text,) * 3
