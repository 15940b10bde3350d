import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture
def deals(command):
    def call(*arguments):
        status, out, err = command("deal", "--seed", "card table", "--format", "json", *arguments)
        assert (status, err) == (0, "")
        return json.loads(out)["deals"]

    return call


def test_the_json_of_a_deal(deals):
    # The seed's pack begins KH 2C QS 8D 3D 5H JC.
    [deal] = deals("--players", 2, "--cards", 3)
    assert deal["number"] == 1
    assert deal["hands"] == [
        {"seat": "1", "cards": ["QS", "KH", "3D"]},
        {"seat": "2", "cards": ["5H", "2C", "8D"]},
    ]
    assert (deal["rest"][:2], len(deal["rest"])) == (["JC", "AC"], 46)


@pytest.mark.parametrize(
    ("flags", "first_hand"),
    [
        ("--sort none", "KH QS 3D"),
        ("--sort rank", "3D QS KH"),
        ("--sort none --method block", "KH 2C QS"),
        ("--sort none --cut 1", "2C 8D 5H"),
        ("--sort none --cut", "8D 5H AC"),
    ],
)
def test_method_cut_and_sort(deals, flags, first_hand):
    [deal] = deals("--players", 2, "--cards", 3, *flags.split())
    assert deal["hands"][0]["cards"] == first_hand.split()


def test_a_deal_does_not_depend_on_how_many_follow(deals):
    five = deals("--count", 5, "--players", 1, "--sort", "none")
    assert [deal["number"] for deal in five] == [1, 2, 3, 4, 5]
    assert five[:2] == deals("--count", 2, "--players", 1, "--sort", "none")
    assert five[1]["hands"][0]["cards"][:3] == ["7C", "JC", "2D"]


def test_a_fresh_seed_brings_its_deal_back(command):
    first = json.loads(command("deal", "--format", "json")[1])
    assert json.loads(command("deal", "--format", "json", "--seed", first["seed"])[1]) == first
    assert json.loads(command("deal", "--format", "json")[1])["deals"] != first["deals"]


@pytest.mark.parametrize("order", [("--language", "zh", "deal"), ("deal", "--language=zh")])
def test_text_in_chinese(command, order):
    _, out, _ = command(*order, "--seed", "card table", "--players", 2, "--cards", 3)
    assert "第1个人：\n黑桃：Q\n红心：K\n草花：—\n方块：3\n" in out


@pytest.mark.slow
def test_the_extension_chooses_the_format(command, tmp_path, pdf_pages):
    for name in ("a.JSON", "a.txt", "a.pdf", "a.png"):
        assert command(
            "deal", "--seed", "card table", "--players", 2, "--cards", 3, "-o", tmp_path / name
        ) == (0, "", "")
    assert json.loads((tmp_path / "a.JSON").read_text())["seed"] == "card table"
    assert "Player 1:\nSpades: Q\n" in (tmp_path / "a.txt").read_text("utf-8")
    assert "Player 1 3 cards ♠Q ♥K ♦3" in pdf_pages(tmp_path / "a.pdf")[0]
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--decks 0", "--decks must be from 1 to 100, not 0"),
        ("--decks two", "--decks must be a whole number"),
        ("--players 101 --decks 9", "--players must be from 1 to 100"),
        ("--players -1", "--players must be from 1 to 100"),
        ("--players 53", "more players (53) than cards (52)"),
        ("--cards 14", "takes 56 cards, but the pack has 52"),
        ("--cut 52", "from 1 to 51"),
        ("--cut 0", "from 1 to 51"),
        ("--count 1000001", "1000000"),
        ("--sort colour", "--sort cannot be “colour”"),
        ("--seed=", "seed is empty"),
        ("--shuffle", "Unknown argument: --shuffle"),
        ("--players 53 --language zh", "人数（53）多于牌数（52）"),
    ],
)
def test_bad_input_gets_one_line_and_touches_no_file(command, tmp_path, flags, cause):
    path = tmp_path / "hands.txt"
    path.write_text("kept")
    status, out, err = command("deal", *flags.split(), "-o", path)
    assert (status, out, err.count("\n"), path.read_text()) == (2, "", 1, "kept")
    assert cause in err


@pytest.mark.parametrize("kind", ["text", "pdf", "png"])
@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("{}/no/file", "does not exist"),
        ("{}", "is a folder"),
        pytest.param("/dev/full", "full|space", marks=pytest.mark.linux),
    ],
)
def test_a_path_that_cannot_be_written_is_named(command, tmp_path, kind, path, cause):
    path = path.format(tmp_path)
    status, _, err = command("deal", "--format", kind, "-o", path)
    assert status == 2
    assert str(Path(path)) in err
    assert re.search(cause, err)


def start(*arguments, **environment):
    bare = {
        name: value
        for name, value in os.environ.items()
        if "DISPLAY" not in name and "QT_" not in name
    }
    return subprocess.Popen(
        [sys.executable, "-m", "cardtable", *map(str, arguments)],
        env=bare | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    )


@pytest.mark.slow
def test_a_pdf_needs_no_display(tmp_path, pdf_pages):
    with start("deal", "-o", tmp_path / "a.pdf") as process:
        assert (process.communicate(), process.returncode) == (("", ""), 0)
    assert "Player 4" in pdf_pages(tmp_path / "a.pdf")[0]


@pytest.mark.linux
def test_text_follows_the_systems_language_whatever_its_encoding():
    with start("deal", LANGUAGE="zh_CN", LC_ALL="zh_CN.GBK", PYTHONIOENCODING="ascii") as process:
        assert "第1个人：" in process.communicate()[0]


@pytest.mark.parametrize("ending", ["closed pipe", "interrupt"])
@pytest.mark.linux
def test_a_closed_pipe_and_ctrl_c_end_quietly(ending):
    with start("deal", "--count", 1_000_000) as process:
        process.stdout.readline()
        if ending == "interrupt":
            process.send_signal(signal.SIGINT)
            process.stdout.read()
        process.stdout.close()
        assert process.stderr.read() == ""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize(
    ("environment", "cause"),
    [({}, "no display"), ({"DISPLAY": "not a display"}, "Cannot open a window")],
)
def test_with_no_display_the_window_says_so(environment, cause):
    with start(**environment) as process:
        _, err = process.communicate(timeout=120)
    assert (process.returncode, err.count("\n")) == (1, 1)
    assert cause in err


def test_one_player_unsorted_shows_the_pack_top_card_first(command):
    _, out, _ = command("deal", "--seed", "card table", "--players", 1, "--sort", "none")
    assert "Player 1:\n♥K ♣2 ♠Q ♦8 " in out
