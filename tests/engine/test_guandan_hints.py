"""The reason that a hint of 掼蛋 gives for a play, and its words."""

import pytest

from cardtable.engine.guandan import players
from cardtable.engine.guandan.game import GUANDAN
from cardtable.engine.guandan.players import views
from cardtable.engine.guandan.players.hints import Advice, HintReason, explained
from cardtable.engine.guandan.players.situation import options
from cardtable.engine.guandan.plays import SHAPES
from cardtable.wording.guandan_hints import hint_text
from tests.engine.guandan_tables import ending, later_deal, played

HAND = "3S 4C 5D 6S 7C 9S 9C 9D 9H JS JC KD AS AC RJ"
FILLING = [rank + suit for rank in "8T" for suit in "SHCD" * 2]


def words_for(table, code):
    """Return the reason that would be given if Hard chose this play."""
    view = GUANDAN.view(table, table.turn)
    situation = views.situation_of(view)
    found = options(situation)
    alike = [each for each in found if views.shape_of(each.move, "2") == SHAPES.get(code)]
    return hint_text(explained(view, situation, alike[0]))


def answering(play, left=14, passes=0, hand=HAND, others=(15, 15)):
    """The second seat after the first one's lead, or with passes a later seat."""
    hands = [" ".join([play, *FILLING[:left]]), *others]
    hands.insert(1 + passes, hand)
    return played(ending(*hands), play, *[""] * passes)


@pytest.mark.parametrize(
    ("table", "code", "words"),
    [
        (answering("QS", hand="BJ 3S 5C"), "single:B", "it takes the lead, or makes"),
        (answering("4S 4D"), "pair:J", "without breaking up a better play"),
        (answering("QS"), "single:R", "Big joker: no opponent can have a higher one"),
        (answering("QS"), "single:A", "worth splitting a play (Pair of As)"),
        (
            answering("QS"),
            "pass",
            "your partner has yet to answer, so you can keep yours (Single K)",
        ),
        (answering("QS", passes=2), "pass", "your answer (Single K) is worth more later"),
        (answering("KS", passes=1), "pass", "your partner’s play. Let it stand"),
        (answering("QS", left=0, passes=1), "pass", "the lead comes to you"),
        (
            answering("4S", hand="5S 6S 7C 8D 9S 9C 9D 9H KS"),
            "single:9",
            "a play (4-card bomb of 9s)",
        ),
        (
            answering("4D", hand="AS 2C 3S 4C 5D 4S 5C 6S 7C 8D QD"),
            "single:5",
            "splitting a play (Str",
        ),
        (answering("4S 4D", passes=1), "pass", "you could follow your partner"),
        (answering("QS QC QD"), "pass", "you would have to bomb it"),
        (  # the kings would make a full house with two of the nines
            answering("QS QC QD 4S 4D", hand="KS KC KD 9S 9C 9D 9H 3S 5C 7D JS"),
            "pass",
            "would cost a wild card or a bomb",
        ),
        (answering("KS KC", hand="AS 2H 4D"), "pass", "would cost a wild card"),
        (answering("5S", hand="3S 4C 5D 6S 7C"), "pass", "break up a play of yours (Straight 3–7)"),
        (answering("RJ", hand="3S 4C"), "pass", "nothing in your hand beats it"),
        (
            answering("RJ", left=3),
            "bomb4:9",
            "4-card bomb of 9s: that opponent has only 3 cards left",
        ),
        (answering("RJ", left=0), "bomb4:9", "their partner gets the lead"),
        (answering("RJ", others=(15, 2)), "bomb4:9", "your partner has only 2 cards left"),
        (answering("4S", left=1), "single:A", "has 1 card left, so play high"),
        (answering("4S", passes=1, others=(15, 1)), "single:A", "go out on your partner’s play"),
        (answering("4S 4D", passes=1), "pair:J", "sheds low cards on your partner’s play"),
        (answering("4S", hand="KS 6D 6C"), "single:K", "one play (Pair of 6s)"),
        (ending(HAND, 15, 2, 15), "pair:J", "your partner has 2 cards left"),
        (ending(HAND, 1, 15, 15), "pair:J", "1 card left, and cannot go out on this"),
        (ending(HAND, 15, 15, 15), "pair:J", "your higher one (Pair of As) may win the lead back"),
        (ending(HAND, 15, 15, 15), "straight:3", "Straight 3–7: it sheds 5 cards at once"),
        (ending("3S 6D 6C 9S", 15, 15, 15), "single:3", "seldom win a lead"),
    ],
)
def test_the_reason_is_true_of_the_position(table, code, words):
    assert words in words_for(table, code)


def test_the_tribute_has_hints():
    table = later_deal([(0, 1, 2)], [(2, 0, 2, 0)], "3S 3C 9D", "5S", "6S", "AS 7S")
    assert "A: you must pay" in hint_text(players.hint(GUANDAN.view(table, 3)).reason).replace(
        "♠", ""
    )
    assert players.hint(GUANDAN.view(played(table, "AS"), 0)).reason.why is HintReason.RETURNS


def test_every_reason_has_words_of_its_own():
    assert len({hint_text(Advice(why)) for why in HintReason}) == len(HintReason)
