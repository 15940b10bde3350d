import io
import json

import pytest

from tests.engine.guandan_tables import REFERENCE


def position(deal, place):
    turns = [{"play": turn["play"], "cards": turn["cards"].split()} for turn in deal["turns"]]
    seat = deal["turns"][min(place, len(turns) - 1)]["seat"]
    hand = deal["hands"][seat - 1].split()
    return {key: deal[key] for key in ("level", "leader")} | {
        "seat": seat,
        "hand": hand,
        "plays": turns[:place],
    }


EXAMPLE = position(REFERENCE[0], 1)  # seat 4, after a trio of queens


@pytest.fixture
def advise(command, monkeypatch):
    def ask(*positions, flags=()):
        lines = "".join(f"{json.dumps(position)}\n" for position in positions)
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(lines.encode())))
        status, out, errors = command("guandan", "advise", *flags)
        assert (status, errors) == (0, "")
        return [json.loads(line) for line in out.splitlines()]

    return ask


@pytest.mark.parametrize(("number", "level"), [(1, "easy"), (2, "medium"), (9, "hard")])
def test_advise_lists_the_legal_plays_and_picks_one(advise, number, level):
    deal = REFERENCE[number]
    places = range(len(deal["turns"]) - 1, 0, -19)
    answers = advise(*(position(deal, place) for place in places), flags=["--level", level])
    for place, answer in zip(places, answers, strict=True):
        assert sorted(answer["legal"]) == deal["turns"][place]["legal"].split()
        assert answer["best"]["play"] in answer["legal"]


def lead(play, cards):
    return {"plays": [{"play": play, "cards": cards.split()}]}


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"seat": 5}, "seat must be from 1 to 4"),
        ({"seat": 1}, "the turn of seat 4, not of seat 1"),
        ({"level": "23"}, "“level” is missing"),
        ({"leader": None}, "“leader” is missing"),
        ({"hand": ["3S"]}, "27 cards, not 1"),
        ({"hand": ["3S"] * 27}, "too few of 3S"),
        ({"hand": ["1X"]}, "1X"),
        ({"plays": ["pass"]}, "“plays” is missing"),
        (lead("pass", "3D"), "“play” is missing"),
        (lead("trio:Z", "3D"), "“play” is missing"),
        (lead("pass", ""), "Play 1 breaks a rule. Whoever leads must play"),
        (lead("pair:K", "QS QC"), "do not make that play"),
        (lead("pair:3", "3S 3S"), "too few of 3S"),
        (position(REFERENCE[0], 999), "over"),
    ],
)
def test_a_position_that_cannot_be_gets_its_reason_and_the_next_is_answered(advise, change, words):
    refused, answered = advise(EXAMPLE | change, EXAMPLE, flags=["--level", "easy"])
    assert words in refused["error"]
    assert answered["legal"] == ["pass", "trio:2", "trio:K"]


def test_simulate_counts_each_sides_wins_and_levels(command):
    flags = "--deals", "3", "--players", "easy,easy", "--seed", "a", "--format", "json"
    result = json.loads(command("guandan", "simulate", *flags)[1])
    assert sum(result["wins"]) == result["deals"] == 3
    assert all(w <= up <= 3 * w for w, up in zip(result["wins"], result["levels"], strict=True))
    status, _, errors = command("guandan", "simulate", "--players", "hard")
    assert (status, "two of easy" in errors) == (2, True)
