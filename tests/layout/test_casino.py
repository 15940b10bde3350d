from hypothesis import example, given
from hypothesis import strategies as st

from cardtable.layout.casino import lay_out
from cardtable.layout.geometry import Size

SMALLEST_FELT = Size(532, 396)
seats = st.lists(st.lists(st.integers(1, 11), min_size=1, max_size=4), min_size=1, max_size=5)
felts = st.builds(Size, st.integers(532, 3800), st.integers(390, 2000))


def overlap(one, other):
    return all(
        one[axis] < other[axis + 2] - 0.5 and other[axis] < one[axis + 2] - 0.5 for axis in (0, 1)
    )


@given(seats, felts)
@example([[5] * 4] * 5, SMALLEST_FELT)
@example([[11] * 4] * 5, SMALLEST_FELT)
def test_no_corner_is_covered_by_a_later_card_or_by_a_total(seats, felt):
    casino = lay_out(seats, felt)
    width, height = casino.card, casino.card * 1.4
    corners = []
    for hand in (hand for seat in casino.seats for hand in seat.hands):
        for x, y in hand.fan.centres(hand.middle):
            left, top = x - width / 2, y - height / 2
            assert 0 <= left <= felt.width - width
            assert casino.dealer.y + height / 2 <= top <= casino.height - height
            assert not any(
                overlap(corner, (left, top, left + width, top + height)) for corner in corners
            )
            corners.append((left, top, left + width * 0.2, top + height * 0.31))
        x, y = hand.plate
        plate = (x - hand.room / 2, y - casino.plate / 2, x + hand.room / 2, y + casino.plate / 2)
        assert not any(overlap(corner, plate) for corner in corners)


def test_five_seats_of_four_hands_fit_the_smallest_window_without_scrolling():
    casino = lay_out([[5] * 4] * 5, SMALLEST_FELT)
    assert (casino.height, casino.card >= 44) == (SMALLEST_FELT.height, True)
