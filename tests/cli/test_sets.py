import hashlib
import json
import re
from pathlib import Path

import pytest
from PIL import Image

BRIDGE = ("deal", "--preset", "bridge", "--seed", "card table")
PBN = (
    '[Board "7"]\n[Deal "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"]\n'
)


@pytest.fixture
def as_json(command):
    def call(*arguments):
        status, out, _ = command(*arguments, "--format", "json")
        assert status == 0
        return json.loads(out)

    return call


def test_bridge_boards(as_json):
    deals = as_json(*BRIDGE, "--count", 5)["deals"]
    assert [hand["seat"] for hand in deals[0]["hands"]] == list("NESW")
    assert [(deal["dealer"], deal["vulnerable"]) for deal in deals[3:]] == [
        ("W", "All"),
        ("N", "NS"),
    ]
    assert "".join(dict.fromkeys(card[1] for card in deals[0]["hands"][0]["cards"])) == "SHDC"


def test_flags_override_a_preset(as_json):
    [deal] = as_json("deal", "--preset", "skat", "--players", 2, "--cards", 3)["deals"]
    assert ([len(hand["cards"]) for hand in deal["hands"]], len(deal["rest"])) == ([3, 3], 26)


def test_deals_to_order_meet_their_conditions(as_json):
    for deal in as_json(
        *BRIDGE, "--count", 30, "--require", "N:points=15-17", "--require", "s:spades=6-"
    )["deals"]:
        north, _, south, _ = (hand["cards"] for hand in deal["hands"])
        assert 15 <= sum("_JQKA".find(card[0]) for card in north if card[0] in "JQKA") <= 17
        assert sum(card[1] == "S" for card in south) >= 6


@pytest.mark.parametrize("kind", ["pbn", "lin", "csv", "json"])
def test_convert_gives_back_what_deal_wrote(command, as_json, tmp_path, kind):
    path = tmp_path / f"set.{kind}"
    assert command(*BRIDGE, "--count", 20, "-o", path) == (0, "", "")
    misnamed = path.rename(tmp_path / "set.dat")
    assert as_json("convert", misnamed)["deals"] == as_json(*BRIDGE, "--count", 20)["deals"]


@pytest.mark.parametrize("kind", ["txt", "pbn", "lin", "csv", "json", "pdf"])
def test_a_sealed_set_carries_the_fingerprint_and_never_the_seed(
    command, tmp_path, pdf_pages, kind
):
    path = tmp_path / f"set.{kind}"
    _, _, err = command("deal", "--preset", "bridge", "--sealed", "-o", path)
    [seed] = re.findall("[0-9a-f]{64}", err)
    text = pdf_pages(path)[0] if kind == "pdf" else path.read_text("utf-8")
    assert hashlib.sha256(seed.encode()).hexdigest() in text
    assert seed[:12] not in text


@pytest.mark.parametrize(
    ("layout", "pages"), [("records-1", 20), ("records-4", 5), ("records-18", 2)]
)
@pytest.mark.parametrize("turn", [(), ("--landscape", "--paper", "letter")])
def test_hand_records(command, tmp_path, pdf_pages, layout, pages, turn):
    command(
        *BRIDGE,
        "--count",
        20,
        "--layout",
        layout,
        *turn,
        "--title",
        "<Club> & night",
        "-o",
        tmp_path / "a.pdf",
    )
    text = pdf_pages(tmp_path / "a.pdf")
    assert len(text) == pages
    assert "<Club> & night" in text[0]
    assert "Board 20 Dealer West Both vul." in text[-1]
    assert sum(page.count("♠") for page in text) == 4 * 20


def test_each_players_sheets_hold_their_hands_alone_and_no_seed(command, tmp_path, pdf_pages):
    command(
        *BRIDGE,
        "--count",
        24,
        "--layout",
        "sheets",
        "--require",
        "N:balanced",
        "-o",
        tmp_path / "a.pdf",
    )
    pages = pdf_pages(tmp_path / "a.pdf")
    hands = set()
    for page in pages:
        [seat] = re.findall(r"(?<!Dealer )(North|East|South|West)", page)
        hands |= {(seat, board) for board in re.findall(r"Board \d+", page)}
        assert "card table" not in page
        assert "Dealt to order" in page
    assert len(hands) == 24 * 4


def test_slips_name_their_board_and_carry_no_seed(command, tmp_path, pdf_pages):
    command(
        *BRIDGE, "--count", 24, "--layout", "slips", "--style", "text", "-o", tmp_path / "a.pdf"
    )
    text = " ".join(pdf_pages(tmp_path / "a.pdf"))
    assert (text.count("Board 24 "), text.count("Spades"), "card table" in text) == (4, 96, False)


@pytest.mark.slow
@pytest.mark.parametrize("preset", ["bridge", "colours"])
def test_black_and_white_has_no_colour_and_less_ink(command, tmp_path, preset):
    inks = []
    for flags in ([], ["--black-and-white"]):
        command("deal", "--preset", preset, "--seed", "s", *flags, "-o", tmp_path / "a.png")
        with Image.open(tmp_path / "a.png") as page:
            inks.append(
                sum((255 - shade) * n for shade, n in enumerate(page.convert("L").histogram()))
            )
            saturation = page.convert("HSV").getextrema()[1][1]
    assert saturation == 0
    assert inks[1] < 0.75 * inks[0]


def test_a_bad_board_is_named_and_can_be_skipped(command, as_json, tmp_path):
    path = tmp_path / "club.pbn"
    path.write_text(PBN + "\n" + PBN.replace('"7"', '"8"').replace(" .AKQ", " A.KQ"))
    status, out, err = command("convert", path)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert "Board 8, line 5: AS is there twice" in err
    assert [deal["number"] for deal in as_json("convert", path, "--skip-bad")["deals"]] == [7]


@pytest.mark.parametrize(
    ("name", "inside", "flags"),
    [("deals.txt", "pbn", ()), ("a.json", "json", ("--format", "pbn")), ("a.pdf", "csv", ())],
)
def test_convert_will_not_replace_its_input_by_a_poorer_format(
    command, tmp_path, name, inside, flags
):
    command(*BRIDGE, "--format", inside, "-o", path := tmp_path / name)
    before = path.read_bytes()
    status, _, error = command("convert", path, *flags, "-o", tmp_path / "." / name)
    assert (status, path.read_bytes()) == (2, before)
    assert "Write to another file." in error
    assert command("convert", path, "--format", inside, "-o", path)[0] == 0


def test_convert_warns_of_cards_that_it_did_not_use(command, tmp_path):
    (path := tmp_path / "a.pbn").write_text(f"{PBN}\nAS KS QS\n")
    status, _, error = command("convert", path)
    assert (status, error) == (0, "Line 4: “AS KS QS” looks like cards, and was not used.\n")


def test_convert_will_not_overwrite_a_file_that_holds_more(command, tmp_path):
    path = tmp_path / "club.pbn"
    path.write_text(original := PBN + "Ann made the grand slam.\n")
    status, _, err = command("convert", path, "-o", path)
    assert (status, path.read_text()) == (2, original)
    assert "holds more" in err


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("deal --preset poker", "no preset “poker”"),
        ("deal --players 5 --format pbn", "PBN holds four hands"),
        ("deal --cards 5 --format lin", "LIN cannot hold"),
        ("deal --decks 2 --require 1:balanced", "one deck of 52"),
        ("deal --require N:balanced", "no seat “N”"),
        ("deal --require 1:points=38", "No hand of 13 cards"),
        ("deal --require 1:has=AS --require 2:has=AS", "cannot both hold"),
        ("deal --require 1:points=21- --require 2:points=20-", "need 41 points"),
        ("deal --layout slips", "for pdf and png"),
        ("deal --sealed --seed secret", "fresh seed"),
        ("deal --preset skat --layout records-4 -o a.pdf", "Hand records need"),
        ("convert no-such.pbn", "no such file"),
        ("convert README.md", "No deal was found"),
        ("README.md other.pbn", "Unknown argument: other.pbn"),
        ("--lang zh README.md", "Unknown argument: --lang"),
        ("no-such.pbn", "neither a file nor a command"),
    ],
)
def test_bad_input_gets_one_line(command, line, cause):
    status, out, err = command(*line.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize(
    ("kind", "left_out"),
    [("csv", "CSV leaves out the notes, the auctions, the players’ names."), ("json", "")],
)
def test_convert_says_what_the_format_leaves_out(command, kind, left_out):
    lesson = Path(__file__).parents[1] / "formats" / "fixtures" / "lessons" / "lesson.pbn"
    status, _, errors = command("convert", lesson, "--format", kind)
    assert (status, errors.partition(" JSON")[0]) == (0, left_out)
