import json
import shlex
from pathlib import Path

import pytest

REFERENCE = Path(__file__).parents[1] / "reference"
GAMES = json.loads((REFERENCE / "matching-games.json").read_text())
ROUNDS = json.loads((REFERENCE / "blackjack-rounds.json").read_text())


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_reference_matching_games(command, game):
    one, other = game["hands"]
    _, out, _ = command(
        "matching",
        "play",
        "--hand",
        one,
        "--hand",
        other,
        "--first",
        game["first"],
        "--format",
        "json",
    )
    result = json.loads(out)
    assert " ".join(card[0] for card in result["row"]) == game["row"]
    for key in ("winner", "plays", "captures"):
        assert result[key] == game[key]


@pytest.mark.parametrize("case", ROUNDS, ids=lambda case: case["name"])
def test_reference_blackjack_rounds(command, case):
    rules = [word for name, value in case["rules"].items() for word in (f"--{name}", value)]
    play = ["--stack", case["stack"], "--bet", case["bet"], "--actions", ",".join(case["actions"])]
    status, out, err = command("blackjack", "play", *rules, *play, "--format", "json")
    assert (status, err) == (0, "")
    assert json.loads(out)["net"] == case["net"]


def test_the_json_of_a_round(command):
    _, out, _ = command(
        "blackjack", "play", "--stack", "AS 9D KH 7C", "--bet", 10, "--format", "json"
    )
    assert out == (
        '{"net": 15, "hands": [{"cards": ["AS", "KH"], "total": 21}], '
        '"dealer": {"cards": ["9D", "7C"], "total": 16}}\n'
    )


def test_the_text_of_a_round(command):
    _, out, _ = command(
        "blackjack", "play", "--stack", "5S 9D 6H 8C TH", "--bet", 2.5, "--actions", "double"
    )
    assert out.endswith("Dealer: ♦9 ♣8 (17)\nYou: ♠5 ♥6 ♥10 (21 · Bet 5 · You win 5)\nNet: +5\n")


def test_the_text_of_a_game_shows_each_play(command):
    _, out, _ = command("matching", "play", "--hand", "5S 6S", "--hand", "5H", "--first", 1)
    assert out.splitlines() == [
        "First to play: Player 1",
        "1. Player 1: ♠5",
        "2. Player 2: ♥5",
        "    captures 2: ♥5 ♠5",
        "3. Player 1: ♠6",
        "Winner: Player 2",
        "Plays 3 · Captures 1",
        "Row: ♠6",
    ]


def test_a_draw_has_no_winner(command):
    hands = ["--hand", "3 A 2 3 2 A", "--hand", "3 2 2 A 3 A"]
    _, out, _ = command("matching", "play", *hands, "--first", 1, "--again", "--format", "json")
    assert json.loads(out)["winner"] is None


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("blackjack", "Missing: play, advise, edge, simulate"),
        ("blackjack deal", "blackjack cannot be “deal”; choose from play,"),
        ("blackjack simulate --rounds", "--rounds needs a value."),
        ("blackjack simulate --fresh-shoe=yes", "--fresh-shoe takes no value."),
        ("blackjack edge --deck 2", "Unknown argument: --deck 2"),
        ("blackjack play --bet 10", "Missing: --stack"),
        ("blackjack play --stack '' --bet 10", "ran out of cards"),
        ("blackjack play --stack 'TS 9D 6H' --bet 10", "ran out of cards"),
        ("blackjack play --stack 'TS 9D 6H 7X' --bet 10", "“7X” is not a card"),
        ("blackjack play --stack 'TS 9D 6H 7C' --bet 10", "needs another action"),
        ("blackjack play --stack 'TS 9D 6H 7C' --bet 10 --actions fold", "“fold” is not an action"),
        ("blackjack play --stack 'TS 9D 6H 7C' --bet 10 --actions split", "same value"),
        ("blackjack play --stack 'TS AD 6H 7C' --bet 10 --actions stand", "insure or decline"),
        (
            "blackjack play --stack 'AS 9D KH 7C' --bet 10 --actions stand",
            "after the round is over",
        ),
        (
            "blackjack play --stack '5S 9D 6H 7C 2C' --bet 10 --bankroll 15 --actions double",
            "enough chips",
        ),
        ("blackjack play --stack 'AS 9D KH 7C' --bet 10 --bankroll 5", "enough chips"),
        (
            "blackjack play --stack 'AS 9D KH 7C' --bet 0",
            "from 1 to 1000000000 chips, in steps of 0.1",
        ),
        ("blackjack play --stack 'AS 9D KH 7C' --bet nan", "--bet must be"),
        ("blackjack play --stack 'AS 9D KH 7C' --bet 1.25", "steps of 0.1"),
        ("blackjack play --stack 'AS 9D KH 7C' --bet 10 --decks 9", "from 1 to 8"),
        ("matching play --hand 'A 2'", "two hands"),
        ("matching play --hand 'A 2' --hand ''", "at least one card"),
        ("matching play --hand 'AS 2' --hand AS", "AS is there 2 times"),
        ("matching play --hand 'K K K' --hand 'K K'", "K is there 5 times"),
        ("matching simulate --players hard", "two of easy, medium and hard"),
        ("matching simulate --choose 2", "--choose cannot be"),
        ("matching simulate --games 0", "--games must be from 1"),
        ("matching play --first 3", "from 1 to 2"),
    ],
)
def test_bad_input_gets_one_line(command, line, cause):
    status, out, err = command(*shlex.split(line))
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.slow
@pytest.mark.parametrize(("players", "games"), [("medium,easy", 60), ("hard,medium", 20)])
def test_each_level_beats_the_one_below(command, players, games):
    flags = ["--games", games, "--choose", 3, "--players", players, "--seed", "levels"]
    result = json.loads(command("matching", "simulate", *flags, "--format", "json")[1])
    assert result["games"] == sum(result["wins"]) + result["draws"] == games
    assert result["wins"][0] >= 0.85 * games
