import pytest

from cardtable.printing.system_card import system_card_document
from cardtable.printing.typeset import Pages
from cardtable.wording.language import speaking
from tests.printing.test_layout import PAPERS


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("paper", [each for each in PAPERS if not each.landscape])
def test_the_card_fits_on_the_two_sides_of_a_sheet(qapp, paper, language):
    with speaking(language):
        assert Pages(system_card_document(), paper.points, paper.style).count == 2
