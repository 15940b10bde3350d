"""The committed cards are what the generator draws, and Qt can draw them."""

import subprocess
import sys
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter, qGray
from PySide6.QtSvg import QSvgRenderer

pytestmark = pytest.mark.slow

ROOT = Path(__file__).resolve().parents[2]
RESOURCES = ROOT / "resources"
SUITS = "SHDC"
COLOURS, PACK_RANKS = "RYGB", "0123456789XVP"
PACK = [rank + colour for colour in COLOURS for rank in PACK_RANKS] + ["WW", "W4"]
FACES = [rank + suit for suit in SUITS for rank in "A23456789TJQK"] + ["RJ", "BJ", *PACK]
BACKS = ["cards/back", *(f"backs/{name}" for name in ("blue", "jade", "deco", "stars", "tartan"))]
FILES = [f"cards/{name}.svg" for name in FACES] + [f"{name}.svg" for name in [*BACKS, "app-icon"]]
LINK = "{http://www.w3.org/1999/xlink}href"
WHITE = 0xFFFFFFFF

ELEMENTS = {"svg", "defs", "g", "use", "path", "rect", "circle"}
ATTRIBUTES = {
    *("viewBox", "id", LINK, "transform", "d", "x", "y", "width", "height", "rx", "cx", "cy", "r"),
    "color",
    *("fill", "fill-rule", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin"),
}


# Qt matches tags and links by their literal prefixes.
ElementTree.register_namespace("", "http://www.w3.org/2000/svg")
ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")


def parse(name):
    return ElementTree.parse(RESOURCES / "cards" / f"{name}.svg").getroot()


def render(root):
    renderer = QSvgRenderer(ElementTree.tostring(root))
    assert renderer.isValid()
    image = QImage(250, 350, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    painter = QPainter(image)
    renderer.render(painter)
    painter.end()
    return image


def inked(image, columns, rows):
    return {(x, y) for x in columns for y in rows if image.pixel(x, y) != WHITE}


def test_committed_files_are_the_generators_output(tmp_path):
    subprocess.run([sys.executable, ROOT / "packaging" / "artwork", tmp_path], check=True)
    assert {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*.svg")} == set(FILES)
    stale = [f for f in FILES if (tmp_path / f).read_bytes() != (RESOURCES / f).read_bytes()]
    assert not stale, "run: python packaging/artwork"


@pytest.mark.parametrize("file", FILES)
def test_only_svg_that_qt_draws_is_used(file):
    root = ElementTree.parse(RESOURCES / file).getroot()
    assert root.get("viewBox") == ("0 0 256 256" if file == "app-icon.svg" else "0 0 250 350")
    for element in root.iter():
        assert element.tag.rpartition("}")[2] in ELEMENTS
        assert set(element.attrib) <= ATTRIBUTES
        assert element.get("d") != ""


@pytest.mark.parametrize("suit", SUITS)
@pytest.mark.parametrize(("rank", "count"), list(zip("23456789T", range(2, 11), strict=True)))
def test_number_cards_have_their_count_of_pips(rank, count, suit):
    places = [e.get("transform") for e in parse(rank + suit).iter() if e.get(LINK) == "#pip"]
    assert len(places) == len(set(places)) == count


def test_the_courts_have_twelve_different_heads(qapp):
    courts = [render(parse(rank + suit)) for rank in "JQK" for suit in SUITS]
    heads = [court.copy(90, 20, 70, 90) for court in courts]
    assert len({bytes(head.constBits()) for head in heads}) == 12


@pytest.mark.parametrize("name", FACES)
def test_the_corner_of_a_fanned_card_holds_the_whole_index_and_nothing_else(qapp, name):
    root = parse(name)
    drawing = root[0]
    _paper, *parts = drawing
    index = next(part for part in parts if part.get("id") == "index")

    drawing[:] = [index]
    marks = inked(render(root), range(80), range(140))
    assert marks
    assert all(6 <= x < 50 and 8 <= y < 108 for x, y in marks)

    drawing[:] = [part for part in parts if part is not index and part.get(LINK) != "#index"]
    assert not inked(render(root), range(6, 50), range(8, 108))


def unlike(first, second):
    """The share of two marks that is in only one of them."""
    return len(first ^ second) / len(first | second)


def sign(name):
    return inked(render(parse(name)), range(6, 50), range(8, 66))


def test_each_colour_has_an_emblem_of_its_own_shape(qapp):
    names = ["0" + colour for colour in COLOURS] + ["WW"]
    emblems = {name: inked(render(parse(name)), range(6, 50), range(66, 108)) for name in names}
    for first, second in combinations(names, 2):
        assert unlike(emblems[first], emblems[second]) > 0.1, (first, second)


def test_each_rank_of_the_colour_pack_has_its_own_sign(qapp):
    signs = {name: sign(name) for name in [*(rank + "B" for rank in PACK_RANKS), "WW", "W4"]}
    for first, second in combinations(signs, 2):
        assert unlike(signs[first], signs[second]) > 0.1, (first, second)


@pytest.mark.parametrize("name", ["6R", "9R"])
def test_six_and_nine_are_underlined(qapp, name):
    rows = {y for _, y in sign(name)}
    assert len([y for y in rows if y - 1 not in rows]) == 2


@pytest.mark.parametrize("name", PACK)
def test_the_colour_pack_prints_a_dark_index_on_a_light_card(qapp, name):
    image = render(parse(name))
    assert min(qGray(image.pixel(x, y)) for x in range(6, 50) for y in range(8, 60)) < 128
    greys = [qGray(image.pixel(x, y)) for x in range(0, 250, 3) for y in range(0, 350, 3)]
    assert sum(grey > 200 for grey in greys) > 0.6 * len(greys)


@pytest.mark.parametrize("name", BACKS)
def test_a_back_is_the_same_either_way_up(qapp, name):
    back = render(ElementTree.parse(RESOURCES / f"{name}.svg").getroot())
    for x in range(250):
        for y in range(175):
            here, opposite = qGray(back.pixel(x, y)), qGray(back.pixel(249 - x, 349 - y))
            # Edges are antialiased a little differently in the two directions.
            assert abs(here - opposite) < 48, (x, y)
