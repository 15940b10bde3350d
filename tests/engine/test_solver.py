import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from cardtable.engine.bridge import solver
from cardtable.engine.bridge.contract import COMPASS, STRAINS, Contract
from cardtable.engine.bridge.solver import SolverReason, card_values, makeable, with_par
from cardtable.engine.cards import DECK, RANKS, RED_JOKER
from cardtable.engine.dealing.record import VULNERABILITIES
from cardtable.engine.refusal import Refusal
from tests.double_dummy import REFERENCE, hands_of, needs_dds, one_suit_each, record_of, tricks_of

pytestmark = needs_dds
BOARD = one_suit_each()


@pytest.fixture(autouse=True)
def _nothing_is_dumped(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    yield
    assert not (tmp_path / "dump.txt").exists()


@pytest.mark.slow
def test_the_reference_deals_have_their_tricks_and_par():
    for entry in REFERENCE:
        assert makeable(record_of(entry))[:2] == (tricks_of(entry), entry["par"])


def test_par_contracts_have_their_declarers_and_a_sacrifice_is_doubled():
    # Nothing outbids seven spades at a profit.
    assert makeable(BOARD)[1:] == (1510, (Contract(7, "S", "N"), Contract(7, "S", "S")))
    tricks = ((3, 3, 10, 4, 3), (3, 3, 3, 9, 3)) * 2
    sacrifice = (Contract(4, "S", "E", 1), Contract(4, "S", "W", 1))
    assert with_par(tricks, BOARD)[1:] == (100, sacrifice)
    assert with_par(tricks, replace(BOARD, vulnerable="EW"))[1:] == (200, sacrifice)
    assert with_par(((6,) * 5,) * 4, BOARD)[1:] == (0, ())


def test_the_dealer_gets_a_contract_that_both_sides_make():
    tricks = ((4, 4, 4, 4, 7),) * 4
    assert with_par(tricks, BOARD).par == 90
    assert with_par(tricks, replace(BOARD, dealer="E")).par == -90


def test_a_deal_with_no_dealer_or_vulnerability_has_those_that_its_pbn_is_given():
    tricks = ((4, 4, 4, 4, 9),) * 4
    for number in range(1, 18):
        bare = replace(BOARD, number=number, dealer=None, vulnerable=None)
        dealer, vulnerable = bare.conditions
        stated = replace(BOARD, dealer=dealer, vulnerable=vulnerable)
        assert with_par(tricks, bare) == with_par(tricks, stated)


def test_any_stored_tricks_give_a_par_that_its_contracts_bear_out():
    chance = Random(1)
    for _ in range(2000):
        tricks = tuple(tuple(chance.randint(0, 13) for _ in STRAINS) for _ in COMPASS)
        record = replace(
            BOARD, dealer=chance.choice(COMPASS), vulnerable=chance.choice(VULNERABILITIES)
        )
        table = with_par(tricks, record)
        for contract in table.par_contracts:
            assert 1 <= contract.level <= 7
            assert (table.par > 0) == ((contract.declarer in "NS") != contract.doubled)


def by_brute_force(hands, trumps, leader, trick):
    """Return North-South's tricks after each legal card."""
    seat = (leader + len(trick)) % 4
    following = [card for card in hands[seat] if trick and card.suit == trick[0].suit]
    values = {}
    for card in following or hands[seat]:
        left = [[each for each in hand if each != card] for hand in hands]
        lying, first, won = [*trick, card], leader, 0
        if len(lying) == 4:
            power = [
                (c.suit == trumps, c.suit == lying[0].suit, RANKS.index(c.rank)) for c in lying
            ]
            first = (leader + power.index(max(power))) % 4
            lying, won = [], 1 - first % 2
        best = min if (first + len(lying)) % 2 else max
        values[card] = won + best(by_brute_force(left, trumps, first, lying).values(), default=0)
    return values


@pytest.mark.slow
def test_every_legal_card_of_an_ending_has_the_value_that_brute_force_gives():
    chance = Random(2)
    for _ in range(150):
        size, leader = chance.randint(1, 3), chance.randrange(4)
        cards = chance.sample([card for card in DECK if card.rank in "AKQ32"], size * 4)
        hands, trick = [cards[seat::4] for seat in range(4)], []
        trumps = chance.choice([None, *"SHDC"])
        for turn in range(4):
            seat = (leader + turn) % 4
            expected = by_brute_force(hands, trumps, leader, trick)
            if seat % 2:
                expected = {card: size - tricks for card, tricks in expected.items()}
            assert card_values(hands, trumps, COMPASS[leader], trick) == expected
            trick.append(chance.choice(list(expected)))
            hands[seat].remove(trick[-1])
    assert card_values([()] * 4, None, "N") == {}


def test_the_best_opening_lead_holds_declarer_to_the_reference():
    values = card_values(hands_of(REFERENCE[0]["pbn"]), "D", "E")
    assert len(values) == 13
    assert 13 - max(values.values()) == REFERENCE[0]["tricks"]["N"]["D"]


NORTH, *OTHERS = BOARD.hands


@pytest.mark.parametrize(
    "north", [None, NORTH[1:], (*NORTH[1:], NORTH[1]), (*NORTH[1:], RED_JOKER), (*NORTH, NORTH[0])]
)
def test_what_is_no_bridge_deal_never_reaches_the_library(north):
    with pytest.raises(Refusal, match="NOT_A_FULL_DEAL"):
        makeable(replace(BOARD, hands=(north, *OTHERS)))
    with pytest.raises(Refusal, match="NOT_A_POSITION"):
        card_values((north or (), *OTHERS), None, "N")


@pytest.mark.parametrize(
    "position",
    [
        (BOARD.hands, "X", "N", ()),
        (BOARD.hands, None, "X", ()),
        (BOARD.hands[:3], None, "N", ()),
        (BOARD.hands, None, "N", NORTH[:1]),
        ((NORTH[1:], *OTHERS), None, "E", NORTH[:1]),
        ([hand[1:] for hand in BOARD.hands], None, "N", [hand[0] for hand in BOARD.hands]),
    ],
)
def test_an_impossible_position_is_refused(position):
    with pytest.raises(Refusal, match="NOT_A_POSITION"):
        card_values(*position)


def test_a_missing_or_damaged_library_is_named(tmp_path, monkeypatch):
    name = solver.library_path().name
    monkeypatch.setattr(solver, "_library", solver._library.__wrapped__)
    monkeypatch.setattr(sys, "_MEIPASS", str(tmp_path), raising=False)
    assert solver.why_unavailable().reason is SolverReason.NOT_INSTALLED
    (tmp_path / name).write_text("damaged")
    assert solver.why_unavailable().reason is SolverReason.NOT_LOADED
    assert not solver.is_available()


def test_the_rest_of_endplay_is_not_imported(pytestconfig):
    program = (
        "import sys; from cardtable.engine.bridge import solver; assert solver.is_available();"
        "assert not {'endplay', 'matplotlib', 'numpy'} & set(sys.modules)"
    )
    assert subprocess.call([sys.executable, "-c", program], cwd=pytestconfig.rootpath) == 0
