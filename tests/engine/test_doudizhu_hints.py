"""The reason that a hint of 斗地主 gives, and its words."""

import pytest

from cardtable.engine.doudizhu import players
from cardtable.engine.doudizhu.auction import Question
from cardtable.engine.doudizhu.players.bidding import BidHint
from cardtable.engine.doudizhu.players.hints import Hint, HintReason, Prospect, explained
from cardtable.engine.doudizhu.position import Position
from cardtable.engine.levels import Level
from cardtable.wording.doudizhu_hints import hint_text
from tests.engine.doudizhu_positions import chance, checked, deal_among_mediums, last_card_to_come

HAND = "3345678TJJJKK2"
LEAD, ANSWER, ON_PARTNER = ("3", "4", "", ""), ("3",), ("3", "9")


def better(play, **figures):
    return Prospect(play, **{"wins": 0.61} | figures)


def worse(play, **figures):
    return Prospect(play, **{"wins": 0.48} | figures)


@pytest.mark.parametrize(
    ("plays", "best", "other", "words"),
    [
        (
            ANSWER,
            better(""),
            worse("2"),
            "Pass: keep 2 for later. You win 61% of deals, and 48% with 2.",
        ),
        (
            ANSWER,
            better("T"),
            worse(""),
            "10: it sheds cards that you can spare. You win 61% of deals, and 48% by passing.",
        ),
        (ANSWER, better("T"), worse("K"), "it keeps K K together"),
        (ANSWER, better("2"), worse("T"), "the other side must pay more"),
        (ANSWER, better("K"), worse("J"), "K: it leaves you fewer plays"),  # each splits a group
        (ANSWER, better("2", stands=0.8), worse("T"), "it holds the lead 80% of the time"),
        (
            ANSWER,
            better("2", loses_at_once=0.1),
            worse("T", loses_at_once=0.5),
            "in 10% of deals, but in 50% with 10",
        ),
        (ANSWER, better(""), worse("9999"), "your bomb is needed later"),
        (
            ANSWER,
            better("9999", wins=0.9, score=1.6),
            worse("", score=0.9),
            "it doubles a deal that you win 90%",
        ),
        (
            ANSWER,
            worse("", score=-0.1),
            worse("9999", score=-0.3),
            "double a deal that you lose 52%",
        ),
        (ANSWER, worse("T", score=-1), worse("", score=-1.8), "it stops a spring"),
        (
            ANSWER,
            worse("T", solved=0.5),
            worse("2", solved=0.25),
            "you win 50% of the possible deals, and 25%",
        ),
        (
            ANSWER,
            worse("T"),
            worse("2"),
            "nothing to choose. You win 48% of deals, and 48%",
        ),
        (ANSWER, worse("T", wins=0), worse("2", wins=0), "the deal looks lost"),
        (ANSWER, worse("T"), worse("K", wins=0.47), "together. You would do about as well with"),
        (("3", ""), better("T"), worse(""), "a pass gives the other side the lead"),
        (ON_PARTNER, better(""), worse("T"), "let your partner’s play stand"),
        (LEAD, better("3", wins_at_once=0.4), worse("KK"), "your partner goes out next in 40%"),
        (LEAD, better("T"), worse("KK"), "2 may win the lead back"),
        (LEAD, better("3JJJ"), worse("TJJJ"), "keep 10 for later"),
        (LEAD, better("345678"), worse("T"), "Straight 3–8: it sheds 6 cards at once"),
    ],
)
def test_the_reason_is_what_differs_from_the_runner_up(plays, best, other, words):
    position = Position(len(plays) % 3, 0, "QQA", HAND, plays)
    assert words in hint_text(explained(position, [best, other]))


def test_a_hint_says_that_it_breaks_up_a_bomb_and_counts_in_points():
    position = Position(2, 0, "QQK", "345AAAA", ("33", "88"))
    hint = explained(position, [worse("AA", score=0.5), worse("", score=-0.25)])
    assert hint_text(hint._replace(at_stake=6)) == (
        "A A: it breaks up your bomb, and still scores more. "
        "Expect +3.0 points, and −1.5 by passing."
    )


def test_a_play_from_a_bomb_is_not_said_to_save_it():
    position = Position(1, 0, "QQK", "3457BR", ("2",))
    assert hint_text(explained(position, [better("B"), worse("BR")])).startswith(
        "Small joker: Big joker may win the lead back."
    )


def test_hints_from_the_cards():
    def said(position):
        return hint_text(players.hint(position, chance()))

    plays = ("3456789TJQKA", "", "", "B", "", "", "R", "", "")
    assert (
        said(checked(0, "222", "332222", plays)) == "2 2 2 2: a sure win, and your bomb doubles it."
    )
    assert (
        said(checked(1, "QQK", "33445566778899TTJ", ("2",)))
        == "Pass: nothing in your hand beats it."
    )
    assert said(last_card_to_come("55668899TTJJQQKKR")).startswith(
        "Big joker: the other side goes out at once in 0% of deals, but in "
    )


@pytest.mark.slow
def test_the_hint_is_hards_play_and_fits_the_felt():
    for position, _ in deal_among_mediums(2)[::4]:
        hint = players.hint(position, chance())
        assert hint.play == players.choose(position, Level.HARD, chance())
        assert len(hint_text(hint)) <= 130


def test_each_reason_has_its_own_words():
    hints = [Hint(reason, better("3"), worse("4"), "5") for reason in HintReason]
    assert len(set(map(hint_text, hints))) == len(HintReason)


def test_what_is_nearly_certain_is_not_called_certain():
    hint = Hint(HintReason.EQUAL, better("3", wins=0.999), worse("4", wins=0.998))
    assert "100%" not in hint_text(hint)


def test_the_hint_for_a_call_gives_its_figures():
    assert hint_text(BidHint(Question.ROB, 1, 2.44, 0, -0.31, 0.68)) == (
        "Rob: as the landlord you win 68% of deals. Expect +2.4 points, and −0.3 with “No Rob”."
    )


def test_a_play_that_leaves_one_play_says_so():
    position = Position(1, 0, "AAA", "TQQ", ("99",))
    assert "the rest of your hand is one play" in hint_text(
        explained(position, [better("QQ"), worse("")])
    )
