import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardtable.engine.cards import DECK, Card
from cardtable.engine.refusal import Refusal
from cardtable.formats.typed_cards import from_one_deck, read_cards


@pytest.mark.parametrize(
    "text",
    [
        "TH AS",
        "10h,as",
        "♥10, ♠A",
        "H(10) s(a)",
        "10♡\tA♠\ufe0f\r\n",
        "ＴＨ，ＡＳ",
        "H（10）、S（A）",
        "\ufeffTH; AS,",
    ],
)
def test_every_spelling_reads_the_same(text):
    assert read_cards(text) == (Card("T", "H"), Card("A", "S"))


@pytest.mark.parametrize("text", ["1S", "11H", "AX", "H(10", "ASKS", "RJ", "A", "S"])
def test_what_is_not_a_card_is_refused_by_name(text):
    with pytest.raises(Refusal) as refusal:
        read_cards(f"2C {text}")
    assert refusal.value.details["word"] == text


@given(st.text(alphabet="AT10Sh♥(), \n\x00é", max_size=8))
def test_any_text_gives_real_cards_or_a_refusal(text):
    try:
        cards = read_cards(text)
    except Refusal:
        return
    assert set(cards) <= set(DECK)


def test_missing_suits_are_those_that_the_deck_has_left():
    hands = from_one_deck([read_cards(text, suits_optional=True) for text in ("K K", "KS KC")])
    assert hands == (read_cards("KH KD"), read_cards("KS KC"))
