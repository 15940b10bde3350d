"""Other people's card sets, read in this process."""

import gzip
from pathlib import Path

import pytest
from PIL import Image
from PySide6.QtCore import QSize

from cardtable.art.appearance import Appearance
from cardtable.art.deck import own_image
from cardtable.art.sets import tasks
from cardtable.engine.cards import DECK, RED_JOKER, Card
from cardtable.formats.card_sets import (
    Flaw,
    Unusable,
    card_named,
    described,
    installed_sets,
    sets_at,
)
from cardtable.wording.appearance import flaw_text
from tests.art.made import BACK, colour_of, folder_set, middle_of, pysol_set, sheet_set

pytestmark = pytest.mark.usefixtures("qapp")
ROOM = QSize(100, 140)


def drawn(path, face, **appearance):
    return tasks.card(face, ROOM, Appearance(path, **appearance)).image()


def refusal(path):
    with pytest.raises(Unusable) as raised:
        tasks.sample(path, ROOM)
    return raised.value


@pytest.mark.parametrize(
    ("code", "names"),
    {
        "AS": "ace_of_spades AS as ACESPADES 1_spade spade_1 01s cardSpadesA ace_of_spades2 14s",
        "TC": "10_of_clubs 10C TC 0C cardClubs10 club_10 10c Ten-of-Clubs c10",
        "JC": "jack_of_clubs2 11c card_clubs_J",
        "2D": "2D 02d diamonds_2 2_of_diamonds",
        "QH": "12h queen_heart HQ",
        "RJ": "red_joker joker_red joker2 RJ",
        "BJ": "black_joker cardJoker 1J",
        "back": "back cardBack_blue1 red_back 2B",
        None: "shadow01 bottom02 l01 15s readme spades 牌",
    }.items(),
)
def test_the_namings_in_the_wild(code, names):
    assert {name: card_named(name) for name in names.split()} == dict.fromkeys(names.split(), code)


@pytest.mark.parametrize(
    "make", [folder_set, pysol_set, lambda path: sheet_set(path.with_suffix(".svg"))]
)
def test_each_card_is_its_own_picture_in_its_own_shape(tmp_path, make):
    path = make(tmp_path / "套牌")
    for card in DECK:
        image = drawn(path, card)
        assert (middle_of(image), image.size()) == (colour_of(card.code), QSize(84, 140))


def test_a_pysol_set_has_its_name_and_its_usual_back(tmp_path):
    path = pysol_set(tmp_path / "cardset-flat")
    assert described(path).name == "Flat Colours"
    assert middle_of(drawn(path, None)) == BACK
    assert drawn(path, None, back="jade") == own_image(
        None, QSize(84, 140), Appearance(back="jade")
    )
    assert sets_at(path / "config.txt") == sets_at(path) == sets_at(tmp_path) == [path]


def test_what_a_set_does_not_have_comes_from_ours(tmp_path):
    path = folder_set(tmp_path / "set")
    for face in (None, RED_JOKER):
        assert drawn(path, face) == own_image(face, QSize(84, 140), Appearance())
    assert drawn(path, Card("7", "R")) == own_image(Card("7", "R"), ROOM, Appearance())


def test_a_card_that_is_only_ink_gets_paper(tmp_path):
    path = folder_set(tmp_path / "set")
    Image.new("RGBA", (60, 100)).save(path / "AS.png")
    assert drawn(path, Card("A", "S")).pixelColor(40, 70).getRgb() == (255, 255, 255, 255)


def test_a_set_that_lacks_cards_names_them(tmp_path):
    for path in (
        folder_set(tmp_path / "set", without=["TS", "QD"]),
        sheet_set(tmp_path / "set.svg", without=["TS", "QD"]),
    ):
        assert flaw_text(refusal(path)) == "It lacks these cards: ♠10 ♦Q"


def test_other_things_are_refused_with_the_cause(tmp_path):
    assert refusal(tmp_path).flaw is Flaw.NO_CARDS
    assert refusal(tmp_path / "gone").flaw is Flaw.GONE
    assert refusal(pysol_set(tmp_path / "tarock", kind=3)).flaw is Flaw.OTHER_GAME
    (folder_set(tmp_path / "set") / "5H.png").write_text("not a picture")
    assert flaw_text(refusal(tmp_path / "set")).startswith("5H.png is damaged")
    file = tmp_path / "set.svgz"
    file.write_bytes(gzip.compress(sheet_set(tmp_path / "set.svg").read_bytes())[:-40])
    assert refusal(file).flaw is Flaw.DAMAGED
    file.write_bytes(gzip.compress(bytes(65 * 2**20), 1))
    assert refusal(file).flaw is Flaw.TOO_LARGE


@pytest.mark.parametrize(
    "part",
    [
        '<symbol id="pip" viewBox="0 0 9 9"><rect width="9" height="9"/></symbol>',
        '<clipPath id="edge"><rect width="60" height="100"/></clipPath>'
        '<rect width="90" height="20" clip-path="url(#edge)"/>',
    ],
)
def test_what_qt_would_garble_is_told_from_the_file(tmp_path, part):
    path = sheet_set(tmp_path / "set.svg", lambda code: part if code == "9D" else "")
    assert refusal(path).flaw is Flaw.GARBLED


@pytest.mark.slow
@pytest.mark.linux
def test_debians_sets_are_found_and_drawn_or_left_out(monkeypatch, tmp_path):
    if not all(
        Path("/usr/share", name).exists()
        for name in ("carddecks/svg-penguins", "aisleriot/cards/berlin.svgz")
    ):
        pytest.skip("kdegames-card-data-kf5 and gnome-cards-data are not installed")
    monkeypatch.setenv("XDG_DATA_DIRS", "/usr/share")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    left_out, samples = set(), {}
    for path in installed_sets():
        try:
            samples[path.stem] = tasks.sample(path, QSize(30, 42))
        except Unusable:
            left_out.add(path.stem)
    assert left_out == {"anglo_poker", "simplistic", "tango_nuevo"}
    assert len(samples) >= 43
    assert all(len(set(sample)) == 3 for sample in samples.values())
    # Qt spoils this set's back alone.
    assert samples["berlin"][0].image() == own_image(None, QSize(28, 42), Appearance())
    assert samples["bellot"][0].image() != own_image(None, QSize(28, 42), Appearance())
