from itertools import combinations

import pytest

from cardtable.layout.fan import TIGHTEST_STEP
from cardtable.layout.geometry import CARD_ASPECT, Size
from cardtable.layout.trick_table import PLACES, TrickTable

PHONES = [(360, 520), (540, 330), (390, 720), (744, 360)]
WINDOWS = [(532, 410), (784, 410), (995, 630), (700, 1100), (3420, 1900)]


def box(centres, card):
    xs, ys = zip(*centres, strict=True)
    half = card * CARD_ASPECT / 2
    return min(xs) - card / 2, min(ys) - half, max(xs) + card / 2, max(ys) + half


@pytest.mark.parametrize("size", PHONES + WINDOWS)
@pytest.mark.parametrize("suits", [(4, 3, 3, 3), (1, 7, 4, 1), (13,), (1,)])
def test_four_open_hands_and_a_trick_fit_and_every_index_shows(size, suits):
    table = TrickTable(Size(*size), PLACES)
    spreads = [table.opened(place, suits) for place in PLACES]
    assert all(each.step >= each.card * TIGHTEST_STEP - 1e-9 for each in spreads)
    boxes = [box(each.centres, each.card) for each in spreads]
    boxes += [box([table.trick_centre(place)], table.trick_card) for place in PLACES]
    assert all(min(each) >= 0 and each[2] <= size[0] and each[3] <= size[1] for each in boxes)
    for a, b in combinations(boxes, 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]
    for place, spread in enumerate(spreads):
        assert table.is_in_the_middle(table.trick_centre(place), place)
        assert not table.is_in_the_middle(spread.centres[0], place)
