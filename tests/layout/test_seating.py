from itertools import combinations
from math import inf

from hypothesis import example, given
from hypothesis import strategies as st
from pytest import approx

from cardtable.layout.fan import Fan
from cardtable.layout.geometry import Point, Size
from cardtable.layout.seating import seat_hands

SMALLEST_FELT, FULL_HD_FELT = Size(532, 400), Size(1504, 890)
felts = st.builds(Size, st.integers(532, 3800), st.integers(390, 2000))


def box(place, plate_height):
    half = place.fan.width / 2
    bottom = place.middle.y + place.fan.height / 2
    return place.middle.x - half, place.plate.y - plate_height / 2, place.middle.x + half, bottom


@given(
    st.integers(1, 12) | st.integers(1, 100),
    st.integers(1, 60),
    st.integers(0, 200),
    st.booleans(),
    felts,
)
@example(23, 18, 0, False, SMALLEST_FELT)
@example(1, 5600, 0, False, SMALLEST_FELT)
@example(8, 2, 36, False, SMALLEST_FELT)
def test_hands_stay_on_the_felt_apart_and_readable(players, each, rest, spread, felt):
    seating = seat_hands((each,) * players, rest, spread, felt)
    places = [*seating.hands, *([seating.rest] if rest else [])]
    boxes = [box(place, seating.plate_height) for place in places]
    assert seating.card >= 52
    for left, top, right, bottom in boxes:
        assert 0 <= left < right <= felt.width
        assert 0 <= top < bottom <= seating.height
    for one, other in combinations(boxes, 2):
        assert one[2] <= other[0] or other[2] <= one[0] or one[3] <= other[1] or other[3] <= one[1]
    # The index fills the left fifth of a card.
    assert all(p.fan.per_line == 1 or p.fan.step >= 0.2 * seating.card for p in places)


def test_four_hands_sit_clockwise_from_the_top_without_scrolling():
    for felt in (SMALLEST_FELT, FULL_HD_FELT):
        seating = seat_hands((13,) * 4, 0, False, felt)
        top, right, bottom, left = (place.middle for place in seating.hands)
        assert top.y < right.y == left.y < bottom.y
        assert left.x < top.x == bottom.x < right.x
        assert seating.height == felt.height


def test_cards_grow_with_the_window():
    small, large = (
        seat_hands((13,) * 4, 0, False, felt).card for felt in (SMALLEST_FELT, FULL_HD_FELT)
    )
    assert large > 2 * small


def test_the_cards_level_with_a_band_are_found_without_placing_the_others():
    fan, middle = Fan.within(500, 60, 400), Point(300, 600)
    centres = fan.centres(middle)
    for top, bottom in ((-inf, inf), (0, 10), (400, 700), (800, 5000), (5000, 6000)):
        expected = [place for place, centre in enumerate(centres) if top <= centre.y <= bottom]
        assert list(fan.places_between(middle, top, bottom)) == expected


def test_a_leftward_fan_is_the_mirror_image():
    fan, middle = Fan.within(40, 60, 400), Point(300, 200)
    mirrored = fan.centres(middle, leftward=True)
    assert [600 - centre.x for centre in mirrored] == approx([c.x for c in fan.centres(middle)])
    assert [fan.place_at(middle, centre, leftward=True) for centre in mirrored] == list(range(40))


def test_a_card_held_over_a_place_takes_that_place():
    fan, middle = Fan.within(40, 60, 400), Point(300, 200)
    assert fan.lines == 2
    assert [fan.place_at(middle, centre) for centre in fan.centres(middle)] == list(range(40))
    assert fan.place_at(middle, Point(300, 400)) is None
