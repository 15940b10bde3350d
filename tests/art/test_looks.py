"""Our deck's forms, and print on the felt."""

from itertools import combinations

import pytest
from PIL import Image
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QImage, QPainter, qGray

from cardtable.art.announcements import EventSign
from cardtable.art.appearance import Appearance, Photo, current_appearance
from cardtable.art.cards import CardLook
from cardtable.art.deck import card_image, own_image
from cardtable.art.felt import CLOTHS, Inscription, Spot, cloth, dark_enough
from cardtable.art.labels import Plate
from cardtable.art.look import picture
from cardtable.engine.cards import Card
from cardtable.layout.geometry import Size

FORMS = [Appearance(four_colour=a, large_index=b) for a in (False, True) for b in (False, True)]


@pytest.fixture(autouse=True)
def _usual_outfit(qapp):
    yield
    current_appearance().apply(Appearance())


def corner(code, appearance):
    """The dark pixels, in grey, of what the tightest fan shows of a small card."""
    image = own_image(Card(*code), QSize(80, 112), appearance)
    return {(x, y) for x in range(2, 18) for y in range(3, 47) if qGray(image.pixel(x, y)) < 140}


@pytest.mark.parametrize("appearance", FORMS)
def test_suits_are_told_apart_in_grey(appearance):
    top = 27 if appearance.large_index else 20
    signs = [{(x, y) for x, y in corner("7" + suit, appearance) if y > top} for suit in "SHCD"]
    for first, second in combinations(signs, 2):
        assert len(first ^ second) > 0.12 * len(first | second)


@pytest.mark.parametrize("rank", "A7TK")
def test_the_large_index_is_larger(rank):
    assert len(corner(rank + "S", FORMS[1])) > 1.35 * len(corner(rank + "S", FORMS[0]))


@pytest.mark.parametrize("rank", "A7K")
def test_four_colours_are_black_red_green_and_blue(rank):
    black, *others = (
        own_image(Card(rank, suit), QSize(250, 350), FORMS[2]).pixelColor(28, 88) for suit in "SHCD"
    )
    assert black.value() < 50
    assert [round(colour.hue() / 120) % 3 for colour in others] == [0, 1, 2]


def test_paper_ignores_what_the_table_wears():
    before = [card_image(face, 50) for face in (None, Card("2", "D"))]
    current_appearance().apply(Appearance(four_colour=True, large_index=True, back="jade"))
    assert [card_image(face, 50) for face in (None, Card("2", "D"))] == before


@pytest.mark.parametrize("ratio", [1, 1.5, 2])
def test_a_card_is_drawn_pixel_for_pixel_at_any_scale(ratio):
    king, size = Card("K", "H"), QSize(round(95 * ratio), round(133 * ratio))
    whole = picture(CardLook(king, 95), ratio).toImage()
    whole.setDevicePixelRatio(1)
    margin, inside = (whole.width() - size.width()) // 2, (size.width() - 20, size.height() - 20)
    assert whole.copy(margin + 10, margin + 10, *inside) == own_image(
        king, size, Appearance()
    ).copy(10, 10, *inside)


def luminance(colour):
    """As the Web Content Accessibility Guidelines define it."""
    red, green, blue = (
        level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4
        for level in colour.getRgbF()[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("felt", [*CLOTHS.values(), "white", "yellow", "red", "black", "photo"])
def test_print_stands_out_on_any_felt(tmp_path, felt):
    if felt == "photo":
        Image.new("RGB", (64, 64), "white").save(tmp_path / "white.jpg")
        current_appearance().apply(Appearance(felt_photo=Photo(tmp_path / "white.jpg", 0)))
    else:
        current_appearance().apply(Appearance(cloth=dark_enough(QColor(felt)).name()))
    for look in (
        Plate("HHH", 100),
        Spot(300, 200, 9, "HHH"),
        Inscription("HHH", ("", ""), 300, 200),
    ):
        image = cloth(Size(600, 400), 1).toImage().convertToFormat(QImage.Format.Format_RGB32)
        width, height = look.size()
        with QPainter(image) as painter:
            painter.drawPixmap(300 - width // 2, 200 - height // 2, picture(look, 1))
        levels = sorted(
            luminance(image.pixelColor(x, y)) for x in range(260, 340) for y in range(160, 220, 4)
        )
        ground, ink = levels[len(levels) // 4], levels[-20]
        assert (ink + 0.05) / (ground + 0.05) >= 3, look


def test_a_sign_that_is_squeezed_leaves_the_next_one_its_size():
    later = EventSign("bomb", "A bomb, for double", "", height=91)
    width = later.size().width
    picture(EventSign("moon", "The Queen of Clubs shot the moon", "", height=91, room=300), 1)
    assert later.size().width == width
