import pytest

from cardtable.art.cards import CardLook
from cardtable.art.deck import own_image
from cardtable.art.head_start import draw_ahead, drawn_ahead
from cardtable.art.wardrobe import Outfit
from cardtable.engine.cards import DECK


@pytest.mark.parametrize("ratio", [1, 1.5])
def test_faces_drawn_ahead_are_the_same_and_serve_only_the_size_that_was_guessed(qapp, ratio):
    size = CardLook(None, 111).pixels(ratio)
    draw_ahead(111, ratio).join()
    assert drawn_ahead(DECK[0], size * 2) is None
    assert [f for f in DECK[1:] if drawn_ahead(f, size) != own_image(f, size, Outfit())] == []
