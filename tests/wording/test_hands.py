import pytest

from cardtable.engine.blackjack.hand import Hand
from cardtable.engine.cards import BLACK_JOKER, RED_JOKER, Piece
from cardtable.engine.refusal import Reason
from cardtable.formats.typed_cards import read_cards
from cardtable.wording.blackjack import chips_text, total_text
from cardtable.wording.cards import in_symbols, listing_names, seat_name
from cardtable.wording.editing import typed_text
from cardtable.wording.hands import NamedHand, Notation, hands_text
from cardtable.wording.language import speak
from cardtable.wording.refusals import reason_text


@pytest.mark.parametrize(
    ("language", "notation", "expected"),
    [
        (
            "en",
            Notation.SUITS,
            "Player 1:\nSpades: A 2\nHearts: 10\nClubs: —\nDiamonds: K\nJokers: Red\n",
        ),
        ("zh", Notation.SUITS, "第1个人：\n黑桃：A 2\n红心：10\n草花：—\n方块：K\n王牌：大王\n"),
        ("en", Notation.SYMBOLS, "Player 1:\n♠A ♥10 ♦K ♠2 RJ\n"),
        ("en", Notation.LETTERS, "Player 1:\nS(A) H(10) D(K) S(2) RJ\n"),
    ],
)
def test_notations(language, notation, expected):
    speak(language)
    with listing_names():
        hand = NamedHand(seat_name(0), (*read_cards("AS TH KD 2S"), RED_JOKER))
    assert hands_text([hand], notation) == expected


def test_a_name_is_never_read_as_a_template():
    assert (
        hands_text([NamedHand("{text}", (None, None))], Notation.SYMBOLS)
        == "{text}:\nFace down: 2 cards\n"
    )


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("AS 6H", "7 or 17"),
        ("AS 6H TC", "17"),
        ("AS AH", "2 or 12"),
        ("AS 5H 5C", "21"),
        ("AS KH", "Blackjack"),
        ("KS QH 2C", "Bust 22"),
    ],
)
def test_totals(cards, expected):
    assert (
        total_text(Hand(tuple(Piece(*pair) for pair in enumerate(read_cards(cards))))) == expected
    )


def test_chips_show_hundredths_only_when_there_are_some():
    assert [chips_text(amount) for amount in (750, 100_000, -505)] == ["7.50", "1,000", "−5.05"]


def test_every_reason_has_a_sentence_of_its_own():
    assert len({reason_text(reason) for reason in Reason}) == len(Reason)


def test_a_joker_has_its_name_except_in_a_listing_that_a_program_may_read():
    hand = NamedHand("Ann", (RED_JOKER, BLACK_JOKER, *read_cards("AS")))
    assert list(map(in_symbols, hand.cards)) == ["Red Joker", "Black Joker", "♠A"]
    assert hands_text([hand], Notation.SYMBOLS) == "Ann:\nRJ BJ ♠A\n"
    assert typed_text(hand.cards) == "♠A RJ BJ"
    speak("zh")
    assert list(map(in_symbols, hand.cards)) == ["大王", "小王", "♠A"]
