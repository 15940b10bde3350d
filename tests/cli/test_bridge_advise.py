import io
import json

import pytest

from cardtable.engine.bridge import solver
from cardtable.engine.bridge.contract import Makeable
from cardtable.engine.bridge_match.game import BridgeMatch
from cardtable.engine.bridge_match.table import BoardDealt
from tests.double_dummy import hands_of

SOUTH = "KS 9S 7S 2S AH 4H QD JD 6D 3D 8C 5C 2C".split()  # noqa: SIM905
NORTH = "AS QS 8S 3S 9H 6H 2H AD KD 5D KC 7C 4C".split()  # noqa: SIM905
BIDDING = {
    "seat": "S",
    "dealer": "N",
    "vulnerable": "NS",
    "hand": SOUTH,
    "auction": ["1NT", "Pass"],
}
LEADING = BIDDING | {"auction": ["Pass", "1NT", "Pass", "Pass", "Pass"], "dummy": None, "plays": []}
DECLARING = BIDDING | {
    "auction": ["Pass", "Pass", "4S", "Pass", "Pass", "Pass"],
    "dummy": NORTH,
    "plays": ["KH", "2H", "3H"],
}
# East shows out of hearts and diamonds, with too few black cards left, and then plays a diamond.
REVOKES = "KH 2H 3C AH 3D 4D AD 6C KC 7D".split()  # noqa: SIM905


@pytest.fixture
def advise(command, monkeypatch):
    def ask(*lines, level="easy"):
        data = "\n".join(map(json.dumps, lines)).encode()
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))
        flags = ["--level", level] if level else []
        status, out, err = command("bridge", "advise", *flags, "--seed", "a")
        assert (status, err) == (0, "")
        return [json.loads(line) for line in out.splitlines()]

    return ask


def test_a_call_comes_with_its_meaning(advise):
    meaning = "Stayman: 8+ points, 4+ ♥ or 4+ ♠, and asks for a four-card major"
    assert advise(BIDDING, level="hard") == [{"best": "2C", "meaning": meaning}]


def test_an_auction_that_the_system_would_not_bid_gets_an_answer(advise):
    [answer] = advise(BIDDING | {"auction": ["5NT", "X", "XX", "6D", "7C", "Pass"]}, level="hard")
    assert answer["best"] in ("Pass", "7D", "7H", "7S", "7NT")


def test_cards_come_from_the_hand_in_turn(advise):
    lead, own, dummys = advise(LEADING, DECLARING, DECLARING | {"plays": ["KH"]})
    assert sorted(lead["legal"]) == sorted(SOUTH)
    assert sorted(own["legal"]) == ["4H", "AH"]
    assert sorted(dummys["legal"]) == ["2H", "6H", "9H"]
    assert all(answer["best"] in answer["legal"] for answer in (lead, own, dummys))


def test_at_the_default_level_a_defender_and_dummy_find_the_plain_card(advise):
    # South defends 4♠ by East, holds ♥A4, and sees partner's ♥K win: the ace would crash it.
    defending = DECLARING | {"auction": ["Pass", "4S", "Pass", "Pass", "Pass"]}
    defending["plays"] = ["3D", "5D", "2D", "4D", "2H", "KH", "3H"]
    north = ["KH" if card == "9H" else card for card in NORTH]
    defender, dummy = advise(defending, DECLARING | {"dummy": north, "plays": ["QH"]}, level=None)
    assert (sorted(defender["legal"]), defender["best"]) == (["4H", "AH"], "4H")
    assert sorted(dummy["legal"]) == ["2H", "6H", "KH"] and dummy["best"] in dummy["legal"]


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        (BIDDING | {"seat": ["S"]}, "“seat” is missing or wrong"),
        (BIDDING | {"seat": "W"}, "It is South's turn"),
        (BIDDING | {"vulnerable": "we"}, "“vulnerable” is missing or wrong"),
        (BIDDING | {"hand": SOUTH[1:]}, "13 cards as dealt, not 12"),
        (BIDDING | {"hand": [*SOUTH[1:], "AH"]}, "AH is there twice"),
        (BIDDING | {"auction": ["1NT", "1S"]}, "Call 2, 1S, is illegal. A bid must be higher"),
        (BIDDING | {"auction": ["1NT", "8S"]}, "“8S” is not a call"),
        (BIDDING | {"plays": ["KH"]}, "before the auction is over"),
        (BIDDING | {"auction": ["Pass"] * 4}, "passed out"),
        (DECLARING | {"dummy": None}, "“dummy” is missing or wrong"),
        (DECLARING | {"dummy": [*NORTH[1:], "KS"]}, "KS is there twice"),
        (DECLARING | {"seat": "N"}, "“seat” is the declarer"),
        (DECLARING | {"plays": ["KH", "2H"]}, "It is East's turn"),
        (DECLARING | {"plays": ["AH"]}, "that card is in another hand"),
        (DECLARING | {"plays": ["KH", "3S", "3H"]}, "North still holds hearts"),
        (DECLARING | {"plays": REVOKES[:8]}, "A hidden hand has failed to follow suit"),
        (DECLARING | {"plays": REVOKES}, "East still holds diamonds"),
    ],
)
def test_a_position_that_cannot_be_names_the_cause(advise, position, cause):
    [answer] = advise(position)
    assert cause in answer["error"]


def test_simulate_counts_boards_and_their_distance_from_par(command, monkeypatch):
    def dealt(game, number, *_):  # from South, who deals. Only on the first can anyone open
        hands = (
            "AKQJT98765432... .AKQ32.AK32.JT98 .8765.7654.65432 .JT94.QJT98.AKQ7",
            "A432.K32.Q32.J32 K65.Q654.J54.A54 Q87.J87.AT98.K76 JT9.AT9.K76.QT98",
        )
        return BoardDealt(number, "stacked", hands_of(hands[number > 1]), (), 0, number)

    monkeypatch.setattr(BridgeMatch, "dealt", dealt)
    pars = {1: 9000, 2: -110, 3: 50}  # which are 24, 3 and 2 IMPs away
    monkeypatch.setattr(solver, "makeable", lambda board: Makeable((), pars[board.number], ()))
    words = "bridge", "simulate", "--boards", 3, "--level", "easy", "--format", "json"
    figures = json.loads(command(*words)[1])
    assert (figures["boards"], figures["passed_out"], figures["mean_imps_from_par"]) == (
        3,
        2,
        29 / 3,
    )
