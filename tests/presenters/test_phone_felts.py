"""Hearts, bridge and Dou Dizhu on phones, on a laptop, and as the table that only looks on."""

from itertools import combinations

import pytest
from PySide6.QtCore import QRectF

from cardtable.art.card_marks import CardMark
from cardtable.art.cards import CardLook
from cardtable.art.labels import Plate
from cardtable.art.look import picture
from cardtable.art.seat import Initial, SeatPlate
from cardtable.layout.geometry import Size
from cardtable.layout.phone import first_row
from cardtable.wording.language import speaking
from tests.presenters import stages

GUESTS = [(360, 520), (540, 330), (390, 720), (744, 360), (1280, 600)]
WINDOWS = [(532, 399), (1000, 640)]
WORDS = {"plate", "corner", "stake", "counter", "caption", "warning", "level", "tray", "count"}


def box(sprite):
    width, height = sprite.look.size()
    return QRectF(sprite.centre.x - width / 2, sprite.centre.y - height / 2, width, height)


def meets(one, other):
    shared = one & other
    return min(shared.width(), shared.height()) > 0.5


def faults(sprites, size, has_fingers):
    """Yield what is off the felt, hidden, or too small to tap."""
    boxes = [box(sprite) for sprite in sprites]
    for number, (sprite, own) in enumerate(zip(sprites, boxes, strict=True)):
        if not QRectF(0, 0, *size).contains(own):
            yield "off the felt", sprite.key
        if not (isinstance(sprite.look, CardLook) and sprite.look.face):
            continue
        needs = {"corner": QRectF(own.x(), own.y(), own.width() * 0.21, own.height() * 0.32)}
        if sprite.usable and has_fingers:
            needs["finger"] = QRectF(own.x(), own.y(), 28, 28)
        for later, cover in zip(sprites[number + 1 :], boxes[number + 1 :], strict=True):
            if isinstance(later.look, CardMark):  # a tint, through which its card shows
                continue
            for need, area in needs.items():
                # A tap goes through a mark to its card.
                if meets(area, cover) and (need, later.key.kind) != ("finger", "mark"):
                    yield need, sprite.key, later.key
    words = [sprite for sprite in sprites if sprite.key.kind in WORDS]
    for one, other in combinations(words, 2):
        if meets(box(one), box(other)):
            yield "overlap", one.key, other.key


def all_faults(layouts, sizes):
    return [
        (stage, size, *fault)
        for stage, layout in layouts
        for size in sizes
        for fault in faults(layout(Size(*size)).sprites, size, has_fingers=size in GUESTS)
    ]


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("game", [stages.hearts, stages.bridge, stages.doudizhu])
def test_all_is_on_the_felt_and_every_card_can_be_read_and_tapped(game, language):
    with speaking(language):
        assert all_faults(game(), GUESTS + WINDOWS) == []


@pytest.mark.parametrize("game", [stages.hearts, stages.doudizhu])
def test_an_onlooker_sees_backs_and_a_name_at_every_seat(game):
    layouts = list(game(viewer=None))
    assert all_faults(layouts, WINDOWS) == []
    sprites = layouts[0][1](Size(*WINDOWS[0])).sprites
    assert not any(isinstance(each.look, CardLook) and each.look.face for each in sprites)
    plates = {each.look.text: each.look for each in sprites if each.key.kind == "plate"}
    assert all(isinstance(plate, SeatPlate) for plate in plates.values())
    initials = [plates[name].figure for name in stages.NAMES.values()]
    assert initials == [Initial("A", 0), Initial("M", 1), Initial("欧", 2)]


def test_a_name_that_begins_with_a_mark_is_drawn_as_text():
    review = dict(stages.hearts())["review"](Size(1000, 640))
    [plate] = [s.look for s in review.sprites if getattr(s.look, "text", "") == stages.NAMES[1]]
    marked = Plate(plate.text, plate.height, plate.detail, plate.tone, plate.room)
    assert picture(plate, 1).toImage() != picture(marked, 1).toImage()


@pytest.mark.parametrize(
    ("groups", "first"), [((4, 3, 2), 9), ((5, 3, 3, 2), 5), ((2, 2, 4, 5), 8), ((1, 11, 1), 7)]
)
def test_a_long_hand_breaks_between_suits_where_it_can(groups, first):
    assert first_row(groups, most=9) == first
