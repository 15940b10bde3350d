import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardtable.controllers.matching import MatchingController
from cardtable.engine.cards import BLACK_JOKER, RED_JOKER
from cardtable.engine.levels import Level
from cardtable.engine.matching.game import MATCHING, NewGame, Play, Rematch
from cardtable.engine.matching.players import any_seat, choose, hint, reply
from cardtable.engine.matching.rules import Rules
from cardtable.engine.matching.scoring import MatchingScoring
from cardtable.engine.matching.state import Ended, Played, Turn
from cardtable.engine.matching.story import Story
from cardtable.engine.refusal import Refusal
from cardtable.engine.scoring import ScoredSession
from cardtable.engine.session import Session
from cardtable.engine.shuffle import Chance
from cardtable.formats.typed_cards import from_one_deck, read_cards
from cardtable.presenters.matching.presenter import MatchingPresenter
from cardtable.wording.matching import gist, hint_text, moment_text
from tests.engine.turns import ask, play, turn_view

PEOPLE = (None, None)
any_rules = st.builds(Rules, st.sampled_from([1, 3]), *[st.booleans()] * 5)


def game(one, other, players=PEOPLE, plays=(), **rules):
    hands = from_one_deck([read_cards(hand, suits_optional=True) for hand in (one, other)])
    session = Session(MATCHING, "seed", reply)
    session.begin(NewGame(hands, 0, Rules(**rules), players))
    for place in plays:
        play(session, Play(place))
    return session


def queue(session, seat):
    state = session.state
    return " ".join(state.faces[token].code for token in state.table.queues[seat])


def test_a_capture_joins_the_queue_played_card_first_then_newest_to_oldest():
    session = game("9S 5S 2S 3S", "7S 8S 7H 4S")
    for _ in range(6):
        play(session, Play())
    assert queue(session, 1) == "4S 7H 2S 8S 5S 7S"
    assert (session.view.row_cards, session.view.turn) == (read_cards("9S"), 0)


def test_a_last_card_that_captures_keeps_its_player_in():
    session = game("5 6 7", "5")
    play(session, Play())
    play(session, Play())
    assert (session.view.is_over, len(session.view.queues[1])) == (False, 2)


def test_a_player_left_with_no_cards_loses():
    session = game("5", "6 7")
    play(session, Play())
    assert (session.view.is_over, session.view.winner) == (True, 1)
    with pytest.raises(Refusal):
        play(session, Play())


@pytest.mark.parametrize(
    ("one", "other", "again"), [("3 2 4 4", "2 A A 3", False), ("3 A 2 3 2 A", "3 2 2 A 3 A", True)]
)
@pytest.mark.parametrize(("choose", "occurrences"), [(1, 2), (3, 3)])
def test_a_loop_is_a_draw_at_the_second_occurrence_or_with_a_choice_the_third(
    one, other, again, choose, occurrences
):
    session, met = game(one, other, again=again, choose=choose), Counter()
    while not session.view.is_over:
        met[
            queue(session, 0)[::3],
            queue(session, 1)[::3],
            "".join(c.rank for c in session.view.row_cards),
            session.view.turn,
        ] += 1
        play(session, Play())
    final = (
        queue(session, 0)[::3],
        queue(session, 1)[::3],
        "".join(c.rank for c in session.view.row_cards),
    )
    assert session.view.winner is None
    assert max(met.values()) == met[(*final, 0)] + met[(*final, 1)] == occurrences - 1


def test_the_queues_never_reach_the_players():
    one, other = game("2S 3S 4S", "5S 6S 7S"), game("2S 7S 6S", "4S 3S 5S")
    assert play(one, Play()) == play(other, Play())
    for seat in (None, 0, 1):
        assert list(one.moments(seat)) == list(other.moments(seat))


def test_the_coin_is_fair():
    def first(seed):
        return play(Session(MATCHING, str(seed)), NewGame())[-1].view.turn

    assert 450 < sum(map(first, range(1000))) < 550  # three standard deviations is 47


def test_undo_takes_back_the_computers_reply_too():
    session = game("2 3 4", "5 6 7", players=(None, Level.EASY))
    assert not session.history.can_undo
    play(session, Play())
    after = session.view
    session.undo()
    assert (after.plays, session.view.plays, session.history.can_undo) == (2, 0, False)
    session.history.redo()
    assert (session.view, session.history.can_redo) == (after, False)


def test_undo_cannot_buy_a_different_shuffle():
    session = game("2", "3")
    session.play(NewGame())
    dealt = session.state
    session.undo()
    session.play(NewGame())
    assert session.state == dealt


def test_any_of_the_front_three_may_be_played_and_the_others_keep_their_order():
    session = game("2S 3S 4S 5S", "6S 7S", choose=3, plays=[1])
    assert queue(session, 0) == "2S 4S 5S"
    with pytest.raises(Refusal):
        play(session, Play(2))
    with pytest.raises(Refusal):
        game("2S 3S", "6S 7S", plays=[1])


@pytest.mark.parametrize(
    ("players", "offers"),
    [
        ((None, Level.HARD), ("2S 3S 4S", "")),
        (PEOPLE, ("2S 3S 4S", "")),
        ((Level.EASY,) * 2, ("2S 3S 4S", "6S 7S")),
    ],
)
def test_the_screen_shows_a_choice_only_to_its_player_or_to_a_watcher(qapp, players, offers):
    presenter = MatchingPresenter(MatchingController())
    hands = read_cards("2S 3S 4S 5S"), read_cards("6S 7S")
    presenter.controller.play(NewGame(hands, 0, Rules(choose=3), players))
    assert presenter.shown.offers == tuple(map(read_cards, offers))


@pytest.mark.parametrize(("sweeps", "expected"), [(True, "9S JS 5S 2S"), (False, "9S")])
def test_a_jack_takes_the_whole_row(sweeps, expected):
    assert queue(game("2S JS 9S", "5S 6S", jack_sweeps=sweeps, plays=[0, 0, 0]), 0) == expected


def test_a_jack_on_an_empty_row_stays_there():
    assert game("JS 2S", "5S", jack_sweeps=True, plays=[0]).view.row_cards == read_cards("JS")


def test_the_two_jokers_match_each_other():
    session = Session(MATCHING, "seed")
    session.begin(NewGame(((RED_JOKER, *read_cards("2S")), (BLACK_JOKER,)), 0, players=PEOPLE))
    play(session, Play())
    play(session, Play())
    assert queue(session, 1) == "BJ RJ"


def test_a_capture_earns_another_turn():
    assert game("5 6", "5 7", again=True, plays=[0, 0]).view.turn == 1


def test_packs():
    sizes = [
        len(Rules(jokers=jokers, short=short).pack())
        for short in (False, True)
        for jokers in (False, True)
    ]
    assert sizes == [52, 54, 24, 26]


def test_a_rematch_swaps_the_hands_as_they_were_dealt():
    session = game("2S 3S 4S", "6S 2H 8S", choose=3, plays=[0, 1])
    session.play(Rematch())
    assert (queue(session, 0), queue(session, 1), session.view.plays) == ("6S 2H 8S", "2S 3S 4S", 0)
    assert not any(session.view.shown)


def test_medium_takes_the_largest_capture_and_easy_any_card():
    table = turn_view(game("2S 4S 3H 2H 9S", "3S 5S 8S", choose=3, plays=[0, 0, 0, 0]))
    chances = [Chance(str(seed), "computer") for seed in range(40)]
    assert {choose(Level.MEDIUM, table, chance).place for chance in chances} == {1}
    assert {choose(Level.EASY, table, chance).place for chance in chances} == {0, 1, 2}


def test_the_hint_sees_that_a_smaller_capture_can_be_better():
    # The 3 leaves ♠2 in the row for the 2 to capture next turn, with whatever follows it.
    session = game("2S 4S 3H 2H 9S 9H 9C", "3S 5S 8S TS JS QS KS", choose=3, plays=[0, 0, 0, 0])
    assert hint_text(ask(session, hint)).startswith("Play ♥3. The ♥2 captures more now")


def test_hard_finds_the_only_play_that_saves_the_game():
    # With two cards left, the 5 must capture now: the other player's 5 would take it away.
    session = game("5S 9S 5H", "2S 5C 3S 4S 6S 7S", choose=3, plays=[0, 0])
    assert ask(session, lambda table, chance: choose(Level.HARD, table, chance)) == Play(1)
    assert hint_text(ask(session, hint)) == "Play ♥5: it captures 3 cards, more than any other."


def random_play(rules, seed, plays):
    """Yields the session before each play."""
    session, choices = Session(MATCHING, str(seed)), random.Random(seed)
    session.begin(NewGame(rules=rules, players=PEOPLE))
    while not session.view.is_over and session.view.plays < plays:
        yield session
        play(
            session,
            Play(choices.randrange(min(rules.choose, len(session.view.queues[session.view.turn])))),
        )


@given(any_rules, st.integers(0, 10**6))
def test_cards_are_conserved_and_the_row_holds_no_match(rules, seed):
    for session in random_play(rules, seed, 80):
        table = session.view
        assert sorted(b"".join([*table.queues, *table.piles, table.row])) == list(
            range(len(rules.pack()))
        )
        assert len({card.rank if card.suit else "joker" for card in table.row_cards}) == len(
            table.row
        )
    assert sorted(session.state.faces) == sorted(rules.pack())


@given(any_rules.filter(lambda rules: rules.choose == 3), st.integers(0, 10**6), st.integers(1, 50))
def test_permuting_the_unseen_cards_changes_no_levels_play_and_no_hint(rules, seed, plays):
    """The same plays from another deal, which differs only in cards that this seat has not seen."""
    for session in random_play(rules, seed, plays):
        state = session.state
    table = state.table
    played = [m.event for m in session.moments() if hasattr(m.event, "place")][: table.plays]
    seen = {event.card for event in played} | {state.faces[t] for t in table.queues[table.turn][:3]}
    unseen = [card for card in state.faces if card not in seen]
    random.Random(seed).shuffle(unseen)
    hands = tuple(
        tuple(card if card in seen else unseen.pop() for card in hand) for hand in state.deal.hands
    )
    other = Session(MATCHING, str(seed))
    other.begin(NewGame(hands, state.deal.first, rules, PEOPLE))
    for event in played:
        play(other, Play(event.place))
    one_view, other_view = MATCHING.view(state, table.turn), turn_view(other)
    chance = Chance("s", "computer")
    assert one_view == other_view
    for level in Level:
        assert choose(level, one_view, chance) == choose(level, other_view, chance)
    assert hint(one_view, chance) == hint(other_view, chance)


def test_the_story():
    session = game("2S 4S 2H 6S 7S KS", "3S 5S 9S 6H 8H 9H", plays=[0] * 12)
    story = Story(session.moments())
    assert story.counts == (
        [6, 5, 5, 4, 4, 8, 8, 7, 7, 6, 6, 5, 5],
        [6, 6, 5, 5, 4, 4, 3, 3, 4, 4, 3, 3, 7],
    )
    assert (story.largest.seat, len(story.largest.cards), story.largest_at) == (0, 5, 5)
    assert story.lead_changes == 1


def test_playing_out_changes_nothing_if_it_is_abandoned():
    session = game("2 3 4 5", "6 7 8 9")
    steps = session.play_out(any_seat)
    next(steps)
    steps.close()
    assert (session.view.plays, session.history.can_undo) == (0, False)


def skipped_and_played(rules, players):
    """One game as a single long step, and play by play."""
    skipped, played = (
        ScoredSession(MATCHING, "1", lambda *_: None, MatchingScoring(), lambda: 0)
        for _ in range(2)
    )
    for session in (skipped, played):
        session.begin(NewGame(rules=rules, players=players))
    list(skipped.play_out(any_seat))
    for event in skipped.history.current.events:
        if isinstance(event, Played):
            play(played, Play(event.place, event.automatic))
    return skipped, played


@pytest.mark.slow
@pytest.mark.parametrize("players", [(None, Level.EASY), (None, None), (Level.EASY, Level.EASY)])
@pytest.mark.parametrize("rules", [Rules(), Rules(choose=3, again=True, jokers=True)])
def test_a_long_game_is_kept_small_and_reads_back_whole(rules, players):
    skipped, played = skipped_and_played(rules, players)
    seat = 0 if None in players else None
    moments = list(played.moments(seat))
    assert not isinstance(skipped.history.current.moments, list)
    assert list(skipped.moments(seat)) == moments == list(skipped.moments(seat))
    assert [moment_text(gist(moment)) for moment in moments] == list(map(moment_text, moments))
    tables = [table for event, table in moments if isinstance(event, Turn | Ended)]
    if not any(players):  # neither of two people sees a choice of the past
        tables = [table._replace(offers=((), ())) for table in tables]
    assert list(Story(skipped.moments(seat)).tables) == tables


def test_a_long_game_that_is_skipped_has_its_result():
    skipped, played = skipped_and_played(Rules(), (None, Level.EASY))
    verdict = {0: "won", 1: "lost", None: "drawn"}[played.view.winner]
    assert skipped.scorer.results == [(verdict, "classic", (played.view.plays,), 0)]
    assert len(skipped.history.current.events) > 200
