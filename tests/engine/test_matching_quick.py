import random
from itertools import combinations
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardtable.engine.levels import Level
from cardtable.engine.matching.counting import expected_gains
from cardtable.engine.matching.game import MATCHING, NewGame, Play
from cardtable.engine.matching.players import Contest, any_seat, hint, review
from cardtable.engine.matching.rules import Rules
from cardtable.engine.matching.scoring import MatchingScoring, next_level
from cardtable.engine.matching.state import Table
from cardtable.engine.matching.story import Story
from cardtable.engine.scoring import Result, Verdict
from cardtable.engine.session import Session
from tests.engine.test_matching import PEOPLE, game, random_play
from tests.engine.turns import ask, play, turn_view

QUICK = Rules(3, quick=True)


def by_the_written_rule(hands, seat, rules, dice):
    """The whole game on plain lists: its plays, its scores and the row that is left."""
    queues, row, scores, plays = [list(hand) for hand in hands], [], [0, 0], []
    while queues[0] or queues[1]:
        seat = seat if queues[seat] else 1 - seat
        plays.append((seat, place := dice.randrange(len(queues[seat][: rules.choose]))))
        card = queues[seat].pop(place)
        rank = card.rank if card.suit else "joker"
        start = row.index(rank) if rank in row else None
        start = 0 if rank == "J" and rules.jack_sweeps and row else start
        row.append(rank)
        if start is not None:
            scores[seat] += len(row) - start
            del row[start:]
        seat = seat if start is not None and rules.again else 1 - seat
    return plays, tuple(scores), len(row)


@given(
    st.builds(Rules, st.sampled_from([1, 3]), *[st.booleans()] * 4, st.just(True)),
    st.integers(0, 10**6),
)
def test_every_house_rule_follows_the_written_rule(rules, seed):
    session = Session(MATCHING, str(seed))
    session.begin(NewGame(rules=rules, players=PEOPLE))
    deal = session.state.deal
    plays, scores, left = by_the_written_rule(deal.hands, deal.first, rules, random.Random(seed))
    for seat, place in plays:
        assert session.view.turn == seat
        play(session, Play(place))
    table = session.view
    assert (table.is_over, table.scores, len(table.row)) == (True, scores, left)
    assert table.winner == (None if scores[0] == scores[1] else scores.index(max(scores)))
    story = Story(session.moments())
    assert [each.scores for each in story.tables] == list(zip(*story.counts, strict=True))


def test_an_empty_queue_is_skipped_and_equal_piles_draw():
    table = game("5 7", "5 9 2 7 3 3", quick=True, plays=[0] * 8).view
    assert (table.scores, table.winner) == ((0, 8), 1)
    table = game("5 6 6 K", "5 7 8", quick=True, again=True, plays=[0] * 7).view
    assert (table.scores, table.winner, table.plays) == ((3, 2), 0, 7)
    table = game("5 7 8", "5 8", quick=True, choose=3, plays=[0, 0, 0, 0, 0]).view
    assert (table.scores, table.winner, table.is_over) == ((2, 2), None, True)


@pytest.mark.parametrize("seed", range(6))
def test_hards_chances_of_a_reply_are_those_of_every_possible_hand(seed):
    rules = Rules(3, short=True, jack_sweeps=seed > 2, quick=True)
    *_, table = map(turn_view, random_play(rules, seed, 9))
    card = table.offers[table.turn][0]
    seen = {*filter(None, table.shown), card}
    row = [each.rank for each in table.row_cards]

    def run(rank):
        start = 0 if rank == "J" and rules.jack_sweeps and row else [*row, rank].index(rank)
        return len(row) + 1 - start if start < len(row) else 0

    gain = run(card.rank)
    row = [*row, card.rank][: len(row) + 1 - gain]
    hands = combinations([each for each in table.pack if each not in seen], 3)
    reply = mean(max(run(each.rank) for each in hand) for hand in hands)
    last_card = table._replace(offers=((card,), (card,)))
    assert expected_gains(last_card) == [pytest.approx(gain - reply)]


@pytest.mark.slow
@pytest.mark.parametrize("players", [(Level.MEDIUM, Level.EASY), (Level.HARD, Level.MEDIUM)])
def test_each_level_is_a_step_above_the_one_below(players):
    contest = Contest(QUICK, players, "steps")
    assert 0.6 < mean(contest.play(number)[0] == 0 for number in range(250)) < 0.8


def reviewed(session):
    events = [event for step in session.history.so_far for event in step.events]
    found = review(events, session.seed)
    for judge in found.judgements:
        found.note(judge())
    return found.mistakes


def test_the_review_names_a_capture_that_was_left_to_the_other_player():
    # The row is 2 3 4 5. The first player holds a 2, plays the king, and the other's 2 takes six.
    session = game("2S 4S KS 2H", "3S 5S 2D 9C", choose=3, quick=True, plays=[0] * 8)
    [worst] = [each for each in reviewed(session) if each.table.plays == 4]
    offer = worst.table.offers[0]
    assert (offer[worst.played].code, offer[worst.better].code) == ("KS", "2H")
    assert worst.table.offers[1] == ()


@pytest.mark.parametrize("rules", [QUICK, Rules(3, short=True)])
def test_the_review_agrees_with_the_hints_that_were_on_offer(rules):
    session, hints = Session(MATCHING, "3"), {}
    session.begin(NewGame(rules=rules, players=PEOPLE))
    while not session.view.is_over and session.view.plays < 60:
        hints[session.view.plays] = best = ask(session, hint).place
        play(session, Play(best if session.view.turn else 0))
    mistakes = reviewed(session)
    assert [each.table.turn for each in mistakes] == [0, 0, 0]
    assert all(each.better == hints[each.table.plays] for each in mistakes)


@pytest.mark.parametrize(
    ("level", "results", "offered"),
    [
        (Level.EASY, "lost won won won", Level.MEDIUM),
        (Level.MEDIUM, "won won won", Level.HARD),
        (Level.HARD, "won won won", None),
        (Level.EASY, "won won", None),
        (Level.EASY, "won drawn won won", None),
    ],
)
def test_three_wins_running_offer_the_next_level(level, results, offered):
    table = Table(rules=QUICK, players=(None, level), is_over=True, winner=0)
    played = [Result(Verdict(word), f"quick-{level}", (52,)) for word in results.split()]
    assert next_level(table, played) == offered
    assert next_level(table._replace(rules=Rules(3)), played) is None


def test_a_long_game_that_was_put_aside_by_the_first_release_is_still_known():
    assert MatchingScoring().progress(Table()) == (
        "(Rules(choose=1, again=False, jokers=False, jack_sweeps=False, short=False), "
        "(None, <Level.MEDIUM: 'medium'>), (b'', b''), 0)"
    )


def test_the_review_leaves_out_plays_that_were_made_for_a_person():
    session = Session(MATCHING, "3")
    session.begin(NewGame(rules=QUICK, players=PEOPLE, names=("Ann", " Ann")))
    list(session.play_out(any_seat))
    assert (reviewed(session), session.view.names) == ([], ("Ann 1", "Ann 2"))
