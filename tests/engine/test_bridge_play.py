"""The duplicate score, the tricks of recorded plays, the computer's cards, and saves."""

import json
import random
import subprocess
import sys
from dataclasses import replace
from itertools import product

import pytest

from cardtable.engine.bridge import double_dummy
from cardtable.engine.bridge.contract import COMPASS, LEVELS, STRAINS, Contract, seat_after
from cardtable.engine.bridge.events import Dealt, Seating, Started
from cardtable.engine.bridge.game import BRIDGE, Play
from cardtable.engine.bridge.position import BridgeReason, Position
from cardtable.engine.bridge.score import is_vulnerable, score
from cardtable.engine.cards import DECK
from cardtable.engine.dealing.record import is_full_bridge_deal
from cardtable.engine.refusal import Refusal
from cardtable.engine.session import Session
from cardtable.engine.tricks import Trick
from cardtable.formats.deals import read_deals
from cardtable.formats.saves.bridge import NOTATION, board_of
from cardtable.formats.saves.games import GameWriter, read_steps
from cardtable.formats.saves.save_file import at_once, read_save, write_save
from cardtable.formats.typed_cards import read_cards
from cardtable.wording.bridge_play import refusal_text
from tests.double_dummy import REFERENCE, hands_of, needs_dds, one_suit_each, record_of
from tests.engine.turns import play
from tests.formats.test_deals_real_files import FOLDER
from tests.games.bridge import random_action, random_contract, with_unseen_shuffled

# From the scoring table of duplicate bridge (Law 77): not vulnerable, then vulnerable.
MADE = """
1C 7 70 70 | 2H 8 110 110 | 1NT 7 90 90 | 2NT 9 150 150 | 3NT 9 400 600 | 3NT 11 460 660
4S 10 420 620 | 4H 11 450 650 | 4D 10 130 130 | 5C 11 400 600 | 6D 12 920 1370 | 6S 12 980 1430
6NT 13 1020 1470 | 7C 13 1440 2140 | 7H 13 1510 2210 | 7NT 13 1520 2220 | 1CX 7 140 140
1NTX 7 180 180 | 1NTX 8 280 380 | 2DX 8 180 180 | 2SX 8 470 670 | 3NTX 9 550 750 | 4HX 10 590 790
1CXX 7 230 230 | 1SXX 7 520 720 | 1NTXX 13 1760 3160 | 4SXX 10 880 1080 | 7NTXX 13 2280 2980
"""
PENALTIES = {
    (0, False): [50, 100, 150, 200, 250],
    (0, True): [100, 200, 300, 400, 500],
    (1, False): [100, 300, 500, 800, 1100, 1400, 1700, 2000, 2300, 2600, 2900, 3200, 3500],
    (1, True): [200, 500, 800, 1100, 1400, 1700, 2000, 2300, 2600, 2900, 3200, 3500, 3800],
    (2, False): [200, 600, 1000, 1600, 2200],
    (2, True): [400, 1000, 1600, 2200, 2800],
}


def test_scores_are_those_of_the_duplicate_table():
    for entry in MADE.strip().replace("\n", "|").split("|"):
        code, tricks, *scores = entry.split()
        contract = Contract(int(code[0]), code[1:].rstrip("X"), "S", code.count("X"))
        assert [str(score(contract, int(tricks), v)) for v in (False, True)] == scores, code
    for (doubled, vulnerable), penalties in PENALTIES.items():
        contract = Contract(7, "H", "S", doubled)
        assert [-score(contract, 12 - n, vulnerable) for n in range(len(penalties))] == penalties
    sides = [[is_vulnerable(seat, v) for seat in "NESW"] for v in ("None", "NS", "EW", "All")]
    assert sides == [[0, 0, 0, 0], [1, 0, 1, 0], [0, 1, 0, 1], [1, 1, 1, 1]]


@needs_dds
@pytest.mark.slow
def test_every_score_agrees_with_endplay():
    cases = list(product(LEVELS, STRAINS, range(3), range(14), (False, True)))
    program = """
import json, sys
from endplay.types import Contract, Vul
def score(level, strain, doubled, tricks, vulnerable):
    contract = Contract(f"{level}{strain}S{'x' * doubled}=")
    contract.result = tricks - level - 6
    return contract.score(Vul.both if vulnerable else Vul.none)
print(json.dumps([score(*case) for case in json.load(sys.stdin)]))
"""
    theirs = subprocess.check_output(
        [sys.executable, "-c", program], input=json.dumps(cases).encode()
    )
    ours = [score(Contract(n, strain, "S", x), *outcome) for n, strain, x, *outcome in cases]
    assert ours == json.loads(theirs)


@pytest.mark.slow
def test_the_tricks_of_recorded_plays_give_their_recorded_results():
    if not FOLDER.is_dir():
        pytest.skip("the real deal files are not in ../shared/reference/deal-files")
    whole = claimed = 0
    for path in (*FOLDER.glob("*.pbn"), *FOLDER.glob("*.lin")):
        for record in at_once(read_deals(path.read_bytes())).records:
            board = board_of(record)
            if not (is_full_bridge_deal(record) and board.play and board.result is not None):
                continue
            end = Position.opening(board.hands, board.contract).after_legal(board.play)
            assert end.played == board.play, (path.name, board.number)
            assert end.won <= board.result <= end.won + 13 - len(end.tricks), path.name
            if end.turn:
                claimed += 1
            else:
                whole += 1
    assert whole >= 14 and claimed >= 46


def test_each_illegal_card_is_refused_for_its_own_reason():
    position = Position.opening(hands_of(REFERENCE[0]["pbn"]), Contract(3, "NT", "S"))
    lead = next(c for c in position.legal if any(o.suit == c.suit for o in position.hand("N")))
    position = position.after(lead)
    revoke = next(card for card in position.hand("N") if card.suit != lead.suit)
    refusals = [position.refusal_of(card) for card in (lead, position.hand("E")[0], revoke)]
    assert [each.reason.name for each in refusals] == [
        "ALREADY_PLAYED",
        "OUT_OF_TURN",
        "MUST_FOLLOW",
    ]
    assert refusal_text(refusals[2]).startswith("North still holds")
    assert len({refusal_text(Refusal(reason)) for reason in BridgeReason}) == len(BridgeReason)


def ending(hands, strain="NT", leader="W", played=""):
    contract = Contract(1, strain, "S")
    trick = Trick(COMPASS, leader, (), contract.trumps)
    return Position(contract, hands_of(hands), trick).after_legal(read_cards(played))


@needs_dds
@pytest.mark.parametrize(
    ("hands", "strain", "played", "card"),
    [
        ("AKQ... 543... 876... JT9...", "NT", "9S", "QS"),  # the cheapest winner
        ("J42... 653... T87... AKQ...", "NT", "AS", "2S"),  # low when losing
        (".K3.2. 543... 876... AKQ...", "NT", "AS", "2D"),  # no honour is thrown or bared
        (".AQ2.. 543... 876... AKQ...", "H", "AS", "2H"),  # the lowest ruff
        ("...AKQJT 65432... ..AKQJT. QJT.32..", "C", "", "QS"),  # the top of a sequence
        ("...AKQJT .65432.. ..AKQJT. K8642...", "C", "", "4S"),  # the fourth highest
    ],
)
def test_among_equal_cards_the_computer_plays_as_a_person_would(hands, strain, played, card):
    position = ending(hands, strain, played=played)
    assert len(set(double_dummy.side_values(position).values())) == 1
    assert double_dummy.best_card(position).code == card


@needs_dds
@pytest.mark.slow
@pytest.mark.parametrize("number", range(4))
def test_perfect_play_takes_the_reference_tricks_and_mistakes_explain_any_others(number):
    entry, dice = REFERENCE[number], random.Random(number)
    contract = random_contract(dice)
    start = Position.opening(hands_of(entry["pbn"]), contract)
    makeable = entry["tricks"][contract.declarer][contract.strain]
    assert start.after_legal(double_dummy.best_line(start)).won == makeable
    end = start
    while end.turn:
        end = end.after(dice.choice(end.legal))
    found = double_dummy.mistakes(start, end.played)
    assert found and all(each.card == end.played[len(each.line)] for each in found)
    assert makeable + sum(m.cost * (-1 if end.declares(m.seat) else 1) for m in found) == end.won


def saved(session):
    return write_save("bridge", GameWriter(NOTATION).to_json(session.history, None))


@pytest.mark.parametrize("seed", range(3))
def test_random_play_loses_no_card_shows_no_hidden_one_and_survives_a_save(seed):
    session, dice, hidden = Session(BRIDGE, "seed"), random.Random(seed), 0
    for _ in range(250):
        play(session, random_action(session.state, dice))
        state, seat, seen = session.state, None, set()
        if position := state.position:
            assert sorted(sum(position.hands, position.played)) == sorted(DECK)
            people = [seat_after(position.contract.declarer, n) for n in state.seating.people]
            if len(people) == 1:
                seat, seen = COMPASS.index(people[0]), set(people)
            if position.played:
                seen.add(position.dummy)
            if state.seating.is_open or not people:
                seen = COMPASS
        other = with_unseen_shuffled(state, dice, seen)
        assert BRIDGE.view(state, seat) == BRIDGE.view(other, seat)
        if other != state:
            hidden += 1
    assert hidden > 50
    history = at_once(read_steps(NOTATION, read_save(saved(session))))
    assert [step.state for step in history.entries] == [s.state for s in session.history.entries]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b'"played","E","AH"', b'"played","E","AD"'),
        (b'"played","E"', b'"played","W"'),
        (b'"taken","N"', b'"taken","E"'),
        (b',["taken","N"]', b""),
        (b'"AS 2S', b'"AH 2S'),
        (b'[7,"S"', b'[0,"S"'),
        (b"[[0],false]", b"[[2],false]"),
        (b'"started",[7,"S","N",0],[[0],false]', b'"rewound",3'),
    ],
)
def test_a_save_that_contradicts_itself_is_refused(old, new):
    session = Session(BRIDGE, "seed")
    session.play(Dealt(board_of(one_suit_each())))
    session.play(Started(Contract(7, "S", "N"), Seating()))
    for card in read_cards("AH AD AC 2S"):
        play(session, Play(card))
    assert old in saved(session)
    with pytest.raises(Refusal):
        at_once(read_steps(NOTATION, read_save(saved(session).replace(old, new))))


def test_the_number_of_a_board_stands_in_for_its_dealer_and_vulnerability():
    record = replace(record_of(REFERENCE[0], 7), dealer=None, vulnerable=None)
    assert board_of(record)[2:4] == ("S", "All")
