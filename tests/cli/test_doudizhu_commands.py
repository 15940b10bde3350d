import io
import json

import pytest

EXAMPLE = {"seat": 2, "landlord": 1, "kitty": "999", "hand": "33355678TJQKKAA2R", "plays": ["44"]}
ALL_BUT_THREE = ["3456789TJQKA", "", "", "45678", "", ""]


@pytest.fixture
def advise(command, monkeypatch):
    def ask(*positions, flags=()):
        lines = "".join(f"{json.dumps(position)}\n" for position in positions)
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(lines.encode())))
        status, out, errors = command("doudizhu", "advise", *flags)
        assert (status, errors) == (0, "")
        return [json.loads(line) for line in out.splitlines()]

    return ask


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_advise_gives_the_same_answer_to_the_same_position(advise, level):
    first, again = advise(EXAMPLE, EXAMPLE, flags=["--level", level, "--seed", "a"])
    assert first == again
    assert first["legal"] == ["", "55", "KK", "AA"]
    assert first["best"] in first["legal"]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"seat": 4}, "seat must be from 1 to 3"),
        ({"landlord": True}, "“landlord” is missing"),
        ({"plays": "44"}, "“plays” is missing"),
        ({"plays": [44]}, "“plays” is missing"),
        ({"hand": None}, "“hand” is missing"),
        ({"hand": "10"}, "“1” is not a rank"),
        ({"kitty": "99"}, "three cards, not 2"),
        ({"kitty": "RR9"}, "2 cards of rank R"),
        ({"kitty": "99R"}, "cannot have held the kitty"),
        ({"shown": 9}, "“shown” is missing"),
        ({"shown": "999"}, "hand cannot be 999"),
        ({"shown": "44566778899TTJJQQR"}, "hand cannot be"),
        ({"seat": 3}, "turn of seat 2"),
        ({"hand": "333"}, "17 cards, not 3"),
        ({"plays": ["33"]}, "5 cards of rank 3"),
        ({"plays": [""]}, "Play 1 breaks a rule. Whoever leads"),
        ({"plays": ["44", "33"]}, "Play 2 breaks a rule. The answer must be of a higher"),
        ({"plays": [*ALL_BUT_THREE, "999"]}, "seat 1 went out at play 7"),
        ({"plays": [*ALL_BUT_THREE, "4999"]}, "more cards than it has"),
        ({"plays": [*ALL_BUT_THREE, "22"], "kitty": "99B"}, "cannot have held the kitty"),
    ],
)
def test_an_impossible_position_names_its_cause_and_the_next_is_read(advise, change, words):
    refused, answered = advise(EXAMPLE | change, EXAMPLE, flags=["--level", "easy"])
    assert words in refused["error"]
    assert answered["best"] == "55"


def test_advise_uses_an_open_hand(advise):
    plays = ["3456789TJQKA", "", "", "34567", "", "", "3", "", "", "4", ""]
    position = {
        "seat": 3,
        "landlord": 1,
        "kitty": "345",
        "hand": "55669TTJJQQKKAA2R",
        "plays": plays,
    }
    answers = advise(position, position | {"shown": "8"}, flags=["--level", "medium"])
    assert [answer["best"] for answer in answers] == ["R", "9"]


@pytest.mark.slow
def test_simulate(command):
    words = ["doudizhu", "simulate", "--deals", 2, "--players", "hard,medium,easy", "--seed", "a"]
    result = json.loads(command(*words, "--format", "json")[1])
    assert result["deals"] == sum(result["landlord"]) == 2
    assert 2 <= sum(result["wins"]) <= 4
    assert sum(result["scores"]) == 0
    assert f"(Hard): Wins {result['wins'][0]} · " in command(*words)[1]


@pytest.mark.parametrize("players", ["hard,easy", "hard,easy,clever"])
def test_simulate_needs_three_levels(command, players):
    status, _, errors = command("doudizhu", "simulate", "--players", players)
    assert status == 2
    assert "three of easy, medium and hard" in errors
