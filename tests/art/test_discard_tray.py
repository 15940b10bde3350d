import pytest

from cardtable.art.discard_tray import DiscardTray
from cardtable.art.look import picture


@pytest.mark.usefixtures("qapp")
@pytest.mark.parametrize("discards", [26, 104, 130, 390])
def test_the_stack_is_as_high_as_real_cards(discards):
    """A deck is 15 mm thick and its cards 88 mm long. Here a millimetre is three pixels."""
    image = picture(DiscardTray(discards, 8, 264), 1.0).toImage()
    colours = [image.pixelColor(image.width() // 2, y) for y in range(image.height())]
    height = sum(colour.alpha() == 255 for colour in colours)
    assert height == pytest.approx(discards / 52 * 45, abs=2)
