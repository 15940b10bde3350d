"""The hints and the review of Hearts."""

from dataclasses import replace
from itertools import product

import pytest

from cardtable.engine.cards import DECK, RANKS, Card
from cardtable.engine.hands import events as e
from cardtable.engine.hands.computers import HandReview
from cardtable.engine.hearts.game import HEARTS
from cardtable.engine.hearts.players import cost, hint
from cardtable.engine.hearts.players.hints import Hint, Motive, Reason, Tactic, Threat
from cardtable.engine.hearts.players.outlook import Outlook
from cardtable.engine.hearts.players.tactics import tactic
from cardtable.engine.hearts.rules import Direction, Position, Rules, moon_shooter
from cardtable.engine.levels import Level
from cardtable.engine.review import Mistake, Review
from cardtable.engine.tricks import tricks
from cardtable.wording.hearts_hints import hint_text, mistake_texts
from tests.engine.test_hearts_players import QUEEN_OR_KING, after, chance, positions
from tests.engine.test_hearts_rules import cards

NAMES = "Ann", "Bo", "Cy", "Di"
# Cy has taken every trick, and leads the queen of hearts with nothing but winners left.
MOON_RUN = "2C 3C AC 4C  AS 2S 3S QS  AD 2D 3D 4D  KC 2H 3H 8D  QC 4H 5H 9D"


def text(position):
    return hint_text(hint(position, chance()), NAMES)


def test_the_queen_is_given_away_and_keeping_her_has_a_cost():
    position = after("3C 5C 6C 9D 5D 3D KH 9H 2H 3H 4H QS 3S", "2C 4C KC 3C AS")
    assert text(position).startswith("Play ♠Q to be rid of her: you take ♠Q in 0% of deals")
    best, points = cost(position, cards("3S"), chance())
    assert best == cards("QS")
    assert 3 < points < 13
    assert cost(position, best, chance()) == (best, 0)


def test_top_hearts_are_kept_to_shoot_the_moon():
    position = Position(0, cards("AH KH QH JH TH 9H AS KS QS AC 2D 3D 4C"), Direction.LEFT)
    advice = hint(position, chance())
    assert advice.reason.motive is Motive.SHOOT_MOON
    assert not set(advice.cards) & set(cards("AH KH QH JH"))


def test_a_hint_warns_of_a_moon_and_takes_points_to_stop_it():
    position = after("3C QS 4D 8D 9D KH 7H 5D 6D 7D 4S 5S 6S", MOON_RUN + " QH 6H 8H")
    assert text(position).startswith(
        "Cy has all 17 points so far. Play ♥K to take this trick: a moon in 0% of deals, against "
    )


def test_a_hint_keeps_a_stopper():
    position = after("3C QS 4D 8D 9D AH 7H 5D 6D 7D 4S 5S 6S", MOON_RUN + " JC 6H 8H")
    advice = hint(position, chance())
    assert advice.cards != cards("AH")
    assert (advice.reason.motive, advice.reason.seat) == (Motive.STOP_MOON, 2)
    assert advice.threat == (2, 17)


def test_a_hint_says_when_the_game_is_at_stake():
    advice = text(replace(QUEEN_OR_KING, totals=(87, 55, 15, 55)))
    assert advice.startswith("Play ♠Q: you win the game now in 100% of deals, against ")


@pytest.mark.slow
def test_no_hint_gives_figures_that_speak_against_it():
    shown = positions(chance(3).shuffled(DECK), Direction.NONE)[:36]
    hints = [hint(replace(each, totals=(20, 70, 45, 5)), chance()) for each in shown]
    close = [each.reason.figures for each in hints if each.reason.motive is Motive.CLOSE]
    assert close
    assert all(ours <= theirs for ours, theirs in close)


def test_a_hint_says_when_the_cards_are_equal():
    position = after("3C 4C 5C 9D 5D 3D KH 9H 2H KS 9S 4S 2S", "2C")
    assert text(position) == "Play ♣5: the cards that you may play all come to the same."


def test_a_kept_queen_is_explained():
    outlook = Outlook(after("AD KD 5D 3D KH 9H 2H QS 9S 7S 4S 2S 3C", "2C 4C KC 3C  AC"))
    found = tactic(outlook, cards("AD"), cards("QS"), Motive.POINTS)
    assert found == (Tactic.KEEP_GUARDED, Card("Q", "S"))


@pytest.mark.slow
def test_what_a_tactic_promises_comes_true():
    queen, seen = Card("Q", "S"), set()
    for number in range(12):
        shown = positions(chance(number).shuffled(DECK), Direction.NONE, Level.EASY)
        leader, plays = shown[-1].leader, shown[-1].plays + shown[-1].hand
        for count, position in enumerate(shown):
            trick, card = list(tricks(leader, plays))[count // 4], plays[count]
            takes, outlook = trick.winner == position.seat, Outlook(position)
            promises = {
                Tactic.TAKE_POINTS: takes and moon_shooter(leader, plays) in (None, position.seat),
                Tactic.GIVE_QUEEN: not takes and card == queen,
                Tactic.DUCK: not takes,
                Tactic.LOSE_LEAD: not takes,
                Tactic.DRAW_QUEEN: queen in plays[count:] and not (takes and queen in trick.cards),
                Tactic.EMPTY_SUIT: [held.suit for held in position.hand].count(card.suit) == 1,
            }
            for other, motive in product(outlook.legal, (Motive.QUEEN, Motive.STOP_MOON)):
                if other != card:
                    found, _ = tactic(outlook, (card,), (other,), motive)
                    assert promises.get(found, True), (found, position)
                    seen.add(found)
    assert seen >= set(promises)


def test_every_hint_has_a_short_sentence():
    names, queen = ["Queen of Diamonds"] * 4, Card("Q", "S")
    for motive, how in product(Motive, Tactic):
        advice = Hint(cards("TD"), Reason(motive, (0.12, 0.4)), cards("TC"), how, queen)
        assert hint_text(advice, names).startswith("Play ♦10")
        assert len(hint_text(advice, names)) <= 130
    warned = hint_text(advice._replace(threat=Threat(1, 18)), names)
    assert warned.startswith("Queen of Diamonds has all 18 points so far. Play ♦10")


def test_what_is_nearly_certain_is_not_called_certain():
    advice = Hint(cards("TD"), Reason(Motive.QUEEN, (1 / 600, 599 / 600)), cards("TC"))
    assert "you take ♠Q in 1% of deals, against 99% with" in hint_text(advice, NAMES)


def review_of(hands, number, actions):
    """Return seat 0's review of a hand in which, after these actions, all play their highest."""
    events = [e.Started(Level.EASY, Rules()), e.Dealt(number, "", tuple(map(cards, hands)))]
    table, actions = HEARTS.evolve(HEARTS.evolve(HEARTS.bare, events[0]), events[1]), iter(actions)
    while table.to_act:
        seat = table.to_act[0]
        highest = max(table.position(seat).legal(), key=lambda card: RANKS.index(card.rank))
        play = e.Play(cards(next(actions, highest.code)))
        for event in HEARTS.decide(table, seat, play, chance()):
            table = HEARTS.evolve(table, event)
            events.append(event)
    assert moon_shooter(table.leader, table.cards_played) == 1
    return HandReview(HEARTS, events, number, 0, "review")


@pytest.mark.slow
def test_the_review_finds_the_pass_that_let_a_moon_through():
    hands = [
        "AH 2H 3H 4H 2S 3S 4S 5S 2D 3D KD QC JC",
        "KH QH JH TH 9H AS KS QS AC KC 6D 7D 8D",
        "5H 6H 6S 7S 8S 4D 5D 9D 2C 3C 4C 5C 6C",
        "7H 8H 9S TS JS TD JD QD AD 7C 8C 9C TC",
    ]
    review = review_of(hands, 1, ["AH QC JC", "6D 7D 8D", "4D 5D 9D", "TD JD QD"])
    for judge in review.judgements[:2]:
        review.note(judge())
    worst = review.mistakes[0]
    assert (worst.place, review.plays[0].cards) == (0, cards("AH QC JC"))
    short, full = mistake_texts(worst, "Bo")
    assert short == "The pass: ♥A ♣Q ♣J let the moon through"
    assert full.startswith("You passed ♥A ♣Q ♣J, which let Bo shoot the moon.")


@pytest.mark.slow
def test_the_review_finds_the_play_that_let_a_moon_through():
    hands = [
        "AH 2H 3H 2S 3S 4S 5S 2D 3D 4D 5D 6D 3C",
        "KH QH JH TH 9H 8H AS KS QS AC KC QC JC",
        "4H 5H 6S 7S 8S 7D 8D 9D TD 2C 4C 5C 6C",
        "6H 7H 9S TS JS JD QD KD AD 7C 8C 9C TC",
    ]
    plays = "2C 7C 3C AC  AS 6S 9S 5S  KS 7S TS 4S  QS 8S JS 3S  KC 4C 8C AH"
    review = review_of(hands, 4, plays.split())
    for judge in review.judgements[3:6]:
        review.note(judge())
    assert mistake_texts(review.mistakes[0], "Bo")[0] == "Trick 5: ♥A let the moon through"


def test_only_the_last_of_the_plays_most_to_blame_is_blamed():
    review = Review([])
    for place, points, blame in [(0, 5, 0), (1, 2, 1), (2, 0, 1), (3, 1, 0.5), (4, 0, 0)]:
        review.note(Mistake(place, None, (), (), points, blame))
    assert [(each.place, each.blame) for each in review.mistakes] == [(2, 1), (0, 0), (1, 0)]
