from PySide6.QtCore import QSize

from cardtable.art.deck import own_image
from cardtable.art.head_start import HeadStart
from cardtable.art.wardrobe import Outfit
from cardtable.engine.cards import DECK


def test_faces_drawn_ahead_are_the_same_and_serve_only_the_size_that_was_guessed(qtbot):
    size, outfit = QSize(111, 155), Outfit()
    ahead, taken = HeadStart(size), {}

    def has_all():
        taken.update({face: image for face in DECK if (image := ahead.take(face, size, outfit))})
        return len(taken) == len(DECK)

    qtbot.waitUntil(has_all)
    assert [face for face in DECK if taken[face] != own_image(face, size, outfit)] == []

    other = HeadStart(size)
    qtbot.waitUntil(lambda: other.take(DECK[-4], size, outfit) is not None)  # the last to be drawn
    assert other.take(DECK[0], size * 2, outfit) is None
    assert other.take(DECK[0], size, Outfit(four_colour=True)) is None
