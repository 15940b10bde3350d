import io
import json
import subprocess
import sys

import pytest

from tests.engine.test_hearts_players import QUEEN_OR_KING

DEALT = "4C JC QS AH KH 2D 3D 4D 5D 2S 3S 2H 3H".split()  # noqa: SIM905
POSITION = {
    "seat": 2,
    "dealt": DEALT,
    "pass": "left",
    "passed": ["QS", "AH", "KH"],
    "received": ["AD", "KD", "AS"],
    "leader": 4,
    "plays": ["2C", "8C"],
}
PASSING = POSITION | {"passed": [], "received": [], "leader": None, "plays": []}


@pytest.fixture
def advise(command, monkeypatch):
    def ask(*lines, level="medium"):
        data = [line if isinstance(line, bytes) else json.dumps(line).encode() for line in lines]
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"\n".join(data))))
        status, out, err = command("hearts", "advise", "--level", level, "--seed", "a")
        assert (status, err) == (0, "")
        return [json.loads(line) for line in out.splitlines()]

    return ask


@pytest.mark.slow
@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_advise_plays_and_passes(advise, level):
    play, passing, again = advise(POSITION, PASSING, POSITION, level=level)
    assert play == again
    assert play["legal"] == ["4C", "JC"]
    assert play["best"] in (["4C"], ["JC"])
    assert passing["legal"] == DEALT
    assert len(set(passing["best"]) & set(DEALT)) == 3


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"seat": 5}, "seat must be from 1 to 4"),
        ({"seat": True}, "“seat” is missing or wrong"),
        ({"pass": ["left"]}, "“pass” is missing or wrong"),
        ({"plays": "2C 8C"}, "“plays” is missing or wrong"),
        ({"jack_of_diamonds": "no"}, "“jack_of_diamonds” is missing or wrong"),
        ({"totals": [1, 2, 3]}, "“totals” is missing or wrong"),
        ({"totals": [1, 2, 3, True]}, "“totals” is missing or wrong"),
        ({"totals": [1, 2, 3, -(10**30)]}, "“totals” is missing or wrong"),
        ({"totals": [1, 2, 3, 100]}, "The game is over: one of the “totals” has reached 100"),
        ({"totals": [1, 2, 3, 60], "target": 50}, "has reached 50"),
        ({"target": "100"}, "“target” is missing or wrong"),
        ({"target": 0}, "target must be from 1 to"),
        ({"plays": ["2C", "RJ"]}, "“RJ” is not a card"),
        ({"dealt": DEALT[1:]}, "“dealt” must have 13 cards here, not 12"),
        ({"pass": "none"}, "“passed” must have 0 cards here, not 3"),
        ({"received": []}, "“received” must have 3 cards here, not 0"),
        ({"plays": ["2C", "2C"]}, "2C is there twice"),
        ({"passed": ["QS", "AH", "9H"]}, "9H was passed, but was not dealt"),
        ({"received": ["AD", "KD", "QS"]}, "QS was received, but was dealt"),
        ({"passed": [], "received": []}, "no plays before the pass"),
        ({"leader": None}, "“leader” must be"),
        ({"seat": 3}, "the turn of seat 2, not of seat 3"),
        ({"leader": 2, "plays": []}, "The two of clubs must lead"),
        ({"plays": ["3C", "8C"]}, "Play 1, 3C by seat 4, breaks a rule. The two of clubs"),
        ({"plays": ["2C", "8C", "2D"]}, "Play 3, 2D by seat 2, breaks a rule. You must follow"),
        ({"plays": ["2C", "JC"]}, "JC by seat 1, but another seat holds"),
        ({"plays": ["2C", "QS"]}, "QS by seat 1, but another seat holds"),
        ({"plays": ["2C", "9D", "4C", "AC", "3C", "5C", "6C"]}, "6C by seat 1, whose earlier"),
        ({"plays": ["2C", "9H"]}, "No deal fits"),
    ],
)
def test_an_impossible_position_names_its_cause_and_the_next_is_answered(advise, change, cause):
    refused, answered = advise(POSITION | change, POSITION)
    assert cause in refused["error"]
    assert answered["legal"] == ["4C", "JC"]


def test_advise_does_not_end_a_game_that_it_is_losing(advise):
    dealt, plays = ([c.code for c in each] for each in (QUEEN_OR_KING.dealt, QUEEN_OR_KING.plays))
    position = {"seat": 3, "dealt": dealt, "pass": "none", "leader": 3, "plays": plays}
    losing = position | {"totals": [37, -10, 25, 15], "target": 50}
    for_the_hand, for_the_game = advise(position, losing, level="hard")
    assert for_the_hand["best"] == ["QS"] != for_the_game["best"]


def test_each_line_that_is_no_position_gets_one_error(advise):
    answers = advise(b"", b"[1]", b"\xff{", b"[" * 60_000, b" " * 200_000, {}, POSITION)
    assert [list(answer) for answer in answers] == [["error"]] * 6 + [["legal", "best"]]


@pytest.mark.slow
def test_an_answer_comes_before_the_input_ends():
    command = [sys.executable, "-m", "cardtable", "hearts", "advise"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as app:
        print(json.dumps(POSITION), file=app.stdin, flush=True)
        assert json.loads(app.stdout.readline())["legal"] == ["4C", "JC"]
    assert app.returncode == 0


@pytest.mark.parametrize(("flags", "total"), [([], 26), (["--jack-of-diamonds"], 16)])
def test_simulate_gives_each_seats_mean(command, flags, total):
    words = ["hearts", "simulate", "--hands", 4, "--players", "medium,easy,easy,easy", *flags]
    runs = [command(*words, "--seed", "a", "--format", "json") for _ in range(2)]
    assert runs[0] == runs[1]
    result = json.loads(runs[0][1])
    assert (result["hands"], len(result["mean_points"])) == (4, 4)
    assert (4 * sum(result["mean_points"])) % 52 == 4 * total % 52  # a moon adds 52
    assert "Player 2 (Easy): " in command(*words)[1]


def test_simulate_counts_the_moons(command):
    words = ["--hands", 40, "--players", "easy,easy,easy,easy", "--seed", "a", "--format", "json"]
    result = json.loads(command("hearts", "simulate", *words)[1])
    assert result["moons"] > 0
    assert round(40 * sum(result["mean_points"])) == 40 * 26 + 52 * result["moons"]


def test_simulate_needs_four_levels(command):
    status, _, err = command("hearts", "simulate", "--players", "hard,easy")
    assert status == 2
    assert "four of easy, medium and hard" in err
