import json
from collections import Counter

import pytest

from cardtable.engine.cards import COLOUR_DECK
from cardtable.engine.dealing.plan import Plan
from cardtable.engine.dealing.record import board
from cardtable.engine.refusal import Refusal
from cardtable.formats.presets import all_presets, find_preset, load_preset, plan_data, read_plan

# Cards in the pack, players, cards each, and cards left over.
GAMES = {
    "bridge": (52, 4, 13, 0),
    "hearts": (52, 4, 13, 0),
    "spades": (52, 4, 13, 0),
    "texas-holdem": (52, 6, 2, 40),
    "gin-rummy": (52, 2, 10, 32),
    "skat": (32, 3, 10, 2),
    "euchre": (24, 4, 5, 4),
    "pinochle": (48, 4, 12, 0),
    "斗地主": (54, 3, 17, 3),
    "dou-dizhu-108": (108, 4, 25, 8),
    "掼蛋": (108, 4, 27, 0),
    "升级": (108, 4, 25, 8),
    "跑得快": (48, 3, 16, 0),
    "锄大地": (52, 4, 13, 0),
    "够级": (216, 6, 36, 0),
    "colours": (108, 4, 7, 80),
}


@pytest.mark.parametrize("name", GAMES)
def test_each_preset_deals_its_game_and_survives_being_saved(name):
    size, players, each, left = GAMES[name]
    plan = find_preset(name)
    record = plan.record("seed", 1)
    assert (plan.setup.size, [len(hand) for hand in record.hands], len(record.rest)) == (
        size,
        [each] * players,
        left,
    )
    assert read_plan(json.loads(json.dumps(plan_data(plan))), name) == plan


def test_there_are_no_others_and_none_is_faulty():
    plans, faults = all_presets()
    assert (len(plans), faults) == (len(GAMES), [])


@pytest.mark.parametrize("name", ["斗地主", "跑得快", "锄大地", "够级"])
def test_the_two_ranks_above_the_ace_and_jokers_above_that(name):
    plan = find_preset(name)
    ranks = dict.fromkeys(
        card.rank for card in plan.customs.sorting.arrange_cards(plan.setup.pack())
    )
    jokers = ["RJ", "BJ"] if plan.setup.jokers else []
    assert list(ranks) == [*jokers, *"2AKQJT9876543"]


def test_paodekuai_has_one_two_and_three_aces():
    ranks = Counter(card.rank for card in find_preset("paodekuai").setup.pack())
    assert (ranks["2"], ranks["A"], ranks["K"]) == (1, 3, 4)


def test_the_colour_pack():
    pack = find_preset("colours").setup.pack()
    assert pack == COLOUR_DECK
    assert Counter(card.rank for card in pack) == {"0": 4, "WW": 4, "W4": 4} | dict.fromkeys(
        "123456789XVP", 8
    )


def test_a_presets_order_does_not_change_its_shuffle():
    assert find_preset("bridge").record("seed", 3).hands == Plan().record("seed", 3).hands


def test_the_duplicate_cycle():
    rows = ("None NS EW All", "NS EW All None", "EW All None NS", "All None NS EW")
    cycle = " ".join(rows).split()
    assert [board(number) for number in range(1, 33)] == list(
        zip("NESW" * 8, cycle * 2, strict=True)
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_preset_typed_by_a_person_needs_little(tmp_path, encoding):
    path = tmp_path / "mine.json"
    path.write_text(
        '{"name": "打五十K", "pack": {"ranks": "5, 10, k"}, "players": 2}\r\n', encoding
    )
    plan = load_preset(path)
    assert (plan.customs.name.en, plan.setup.hand_sizes()) == ("打五十K", [6, 6])


@pytest.mark.parametrize(
    ("text", "field"),
    [
        ("{", "JSON"),
        ("[]", "format"),
        ('{"format": 2}', "format"),
        ('{"players": "four"}', "players"),
        ('{"players": 60}', "players"),
        ('{"cards": 14}', "cards"),
        ('{"pack": {"ranks": "Z"}}', "pack"),
        ('{"pack": {"copies": 1000000}}', "pack"),
        ('{"pack": {"ranks": "0"}}', "pack"),
        ('{"sort": {"by": "colour"}}', "sort"),
        ('{"name": 5}', "name"),
        ('{"require": ["1:points=38"]}', "require"),
    ],
)
def test_a_bad_preset_names_its_field(tmp_path, text, field):
    path = tmp_path / "bad.json"
    path.write_text(text)
    with pytest.raises(Refusal) as refusal:
        load_preset(path)
    assert refusal.value.details == {"name": "bad.json", "field": field}
