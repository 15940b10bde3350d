import subprocess
import sys
from collections import Counter
from dataclasses import replace
from functools import reduce
from itertools import permutations

import numpy as np
import pytest

from cardtable.engine.cards import DECK, Card
from cardtable.engine.hands import events as e
from cardtable.engine.hands.computers import Contest, move
from cardtable.engine.hearts.game import HEARTS, Passed
from cardtable.engine.hearts.players import choose, network
from cardtable.engine.hearts.players.endings import Solution
from cardtable.engine.hearts.players.options import keeps_queen_for_nothing
from cardtable.engine.hearts.players.outlook import Outlook
from cardtable.engine.hearts.players.playouts import Playouts, bits
from cardtable.engine.hearts.players.sampling import FittingDeals
from cardtable.engine.hearts.players.stakes import MOON_SHAME, Stakes
from cardtable.engine.hearts.players.trials import Trials
from cardtable.engine.hearts.rules import (
    Direction,
    Position,
    Rules,
    hand_scores,
    moon_shooter,
    obstacle,
)
from cardtable.engine.levels import Level
from cardtable.engine.shuffle import Chance, Streams
from cardtable.resources import RESOURCES
from tests.engine.test_hearts_rules import cards, turn

CARDS = {bits([card]): card for card in DECK}
MIXED = "AC 5C 3C 9D 5D 3D KH 9H 2H KS 9S 4S 2S"


def chance(number=1):
    return Chance("test", "hearts", number)


def after(dealt, plays, **rules):
    """Seat 0 led, and it is this hand's turn."""
    plays = cards(plays)
    return Position(turn(0, plays), cards(dealt), leader=0, plays=plays, rules=Rules(**rules))


# The ace of spades is winning the trick, and three seats have points.
QUEEN_OR_KING = Position(
    2,
    cards("3D 2C 9H TS 8C 2S 8H KS 6S AH TH 4S QS"),
    leader=2,
    plays=cards(
        "2C 7C 4C TC  JC 8C 5C 3C  5D 3D 7D 8D  9S 5S 4S 9D  4D KD 9H QD  6C 8H QC 6D  2H 7H KH AH "
        "TH 4H 3H 5H  6S KC JS 3S  AS 2D"
    ),
)


def sample_hands(position, count, chance):
    return FittingDeals(position).sample(count, chance)


def positions(pack, direction, level=Level.MEDIUM, rules=None):
    """Every position that the players of one hand are shown."""
    number, hands = list(Direction).index(direction) + 1, tuple(pack[seat::4] for seat in range(4))
    table = HEARTS.evolve(HEARTS.bare, e.Started(level, rules or Rules()))
    table, shown = HEARTS.evolve(table, e.Dealt(number, "", hands)), []
    while table.to_act:
        seat = table.to_act[0]
        shown.append(position := table.position(seat))
        chosen = choose(position, level, chance(len(shown)))
        assert len(set(chosen) & set(position.legal())) == (3 if position.is_passing else 1)
        table = reduce(HEARTS.evolve, HEARTS.decide(table, seat, e.Play(chosen), chance()), table)
    return shown


def can_be_played(hands, leader, plays):
    hands = [list(hand) for hand in hands]
    for count, card in enumerate(plays):
        hand = hands[turn(leader, plays[:count])]
        if obstacle(card, hand, plays[:count]):
            return False
        hand.remove(card)
    return True


def unpacked(column):
    return [[card for bit, card in CARDS.items() if bit & hand] for hand in column.tolist()]


@pytest.mark.parametrize("level", [Level.EASY, Level.MEDIUM])
def test_the_quick_levels_choose_legal_cards(level):
    for number, direction in enumerate([*Direction] * 3):
        rules = Rules(jack_of_diamonds=number > 7)
        shown = positions(chance(number).shuffled(DECK), direction, level, rules)
        assert len(shown) == (52 if direction is Direction.NONE else 56)


def with_unseen_cards_permuted(table, events, number):
    """Return the table after the same plays, from another deal that this seat cannot tell apart."""
    seat, leader = table.to_act[0], table.leader
    if table.is_passing:
        unseen = [card for card in DECK if card not in table.hands[seat]]
        unseen = iter(chance(number).shuffled(unseen))
        dealt = [[next(unseen) for _ in range(13)] if at != seat else [] for at in range(4)]
        dealt[seat] = table.deals[-1].hands[seat]
        passes = [tuple(hand[:3]) for hand in dealt]
    else:
        held = unpacked(sample_hands(table.position(seat), 1, chance(number))[:, 0])
        assert can_be_played(held, leader, table.cards_played)
        passes = [tuple(held[table.receiver(at)][:3]) for at in range(4)]
        passes[seat], passes[table.giver(seat)] = table.passes[seat], table.received(seat)
        dealt = [sorted({*held[at], *passes[at]} - {*passes[table.giver(at)]}) for at in range(4)]
        dealt[seat] = table.deals[-1].hands[seat]
    twin = HEARTS.bare
    for event in events:
        if isinstance(event, e.Dealt):
            twin = HEARTS.evolve(twin, e.Dealt(1, "another seed", tuple(map(tuple, dealt))))
        elif isinstance(event, Passed):
            twin = HEARTS.evolve(twin, Passed(event.seat, passes[event.seat]))
        else:
            twin = HEARTS.evolve(twin, event)
    return twin


@pytest.mark.slow
@pytest.mark.parametrize("level", Level)
def test_permuting_the_unseen_cards_changes_no_choice(level):
    streams, table, events, changed = Streams("test", "hearts"), HEARTS.bare, [], 0
    seat, action = None, e.Started(level, Rules())
    while True:
        for event in HEARTS.decide(table, seat, action, streams):
            table = HEARTS.evolve(table, event)
            events.append(event)
        if table.is_hand_over:
            break
        seat, twin = table.to_act[0], with_unseen_cards_permuted(table, events, len(events))
        if twin.hands != table.hands:
            changed += 1
        assert twin.position(seat) == table.position(seat)
        if level is not Level.HARD or len(events) % 5 == 0:  # Hard takes long
            views = HEARTS.view(table, seat), HEARTS.view(twin, seat)
            one, other = (move(HEARTS, level, view, streams) for view in views)
            assert one == other
        action = e.Play(choose(table.position(seat), Level.MEDIUM, chance()))
    assert changed > 45


@pytest.mark.slow
def test_the_quick_levels_load_no_numpy():
    script = (
        "import sys; from cardtable.engine.hands.computers import Contest, Level;"
        "from cardtable.engine.hearts.game import HEARTS;"
        "Contest(HEARTS, (Level.EASY, Level.MEDIUM) * 2, 'a').play(0);"
        "sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_a_seat_in_a_play_out_cannot_see_the_other_hands_either():
    position = after(MIXED, "2C 4C KC AC")
    position = replace(position, seat=3)
    playouts = Playouts(sample_hands(position, 50, chance()), False, 0)
    for card in position.plays:
        playouts.play(np.full(50, bits([card])))
    assert len(set(playouts.hands[0].tolist())) == 50
    assert len(set(network.next_cards(playouts).tolist())) == 1


def test_sampled_deals_fit_the_plays_and_the_pass():
    for position in positions(chance(3).shuffled(DECK), Direction.RIGHT)[4::6]:
        for column in sample_hands(position, 5, chance()).T:
            hands = unpacked(column)
            assert sorted(card for hand in hands for card in hand) == sorted(DECK)
            assert list(map(len, hands)) == [13] * 4
            assert set(position.hand) <= set(hands[position.seat])
            assert set(position.passed) <= set(hands[position.seat - 1])
            assert can_be_played(hands, position.leader, position.plays)


@pytest.mark.slow
def test_every_deal_that_fits_is_sampled_equally_often():
    position = positions(chance(4).shuffled(DECK), Direction.NONE)[44]
    seats = [seat for seat in range(4) if seat != position.seat]
    played = [[] for _ in range(4)]
    for count, card in enumerate(position.plays):
        played[turn(position.leader, position.plays[:count])].append(card)
    played[position.seat] += position.hand
    deals = set()
    for order in permutations(Outlook(position).others):
        extra = dict(zip(seats, (order[:2], order[2:4], order[4:]), strict=True))
        deals.add(tuple(bits([*played[seat], *extra.get(seat, ())]) for seat in range(4)))
    fitting = {
        deal
        for deal in deals
        if can_be_played(unpacked(np.array(deal)), position.leader, position.plays)
    }
    assert 5 < len(fitting) < len(deals)
    assert sorted(map(tuple, FittingDeals(position).every().T.tolist())) == sorted(fitting)
    counts = Counter(map(tuple, sample_hands(position, 900 * len(fitting), chance()).T.tolist()))
    assert set(counts) == fitting
    assert all(abs(count - 900) < 4 * 30 for count in counts.values())


@pytest.mark.slow
@pytest.mark.parametrize("has_jack", [False, True])
def test_play_outs_keep_the_rules_and_the_score(has_jack):
    packs = [chance(number).shuffled(DECK) for number in range(60)]
    hands = np.array([[bits(pack[seat::4]) for pack in packs] for seat in range(4)])
    playouts = Playouts(hands, has_jack, 1)
    playouts.bold[0] = True
    network.choose_passes(playouts, range(4))
    passes = playouts.passes
    assert (passes & hands == passes).all()
    assert {each.bit_count() for each in passes.ravel().tolist()} == {3}
    playouts.exchange()
    assert (playouts.hands[1] & passes[0] == passes[0]).all()
    leaders, record = playouts.turn.tolist(), []
    for _ in DECK:
        record.append(network.next_cards(playouts))
        playouts.play(record[-1])
    assert (playouts.taken == 26).any()
    for column, leader in enumerate(leaders):
        plays = [CARDS[int(step[column])] for step in record]
        assert can_be_played(unpacked(playouts.hands[:, column]), leader, plays)
        for subtracts in (False, True):
            scores = hand_scores(leader, plays, Rules(100, has_jack, subtracts))
            assert tuple(playouts.scores(subtracts)[:, column]) == scores


@pytest.mark.slow
def test_medium_beats_easy():
    contest = Contest(HEARTS, (Level.MEDIUM, Level.EASY) * 2, "levels")
    totals = np.sum([contest.play(number)[1] for number in range(80)], axis=0)
    assert totals[0] + totals[2] < 0.8 * (totals[1] + totals[3])


@pytest.mark.parametrize("level", Level)
def test_no_level_wins_a_trick_with_the_queen_for_nothing(level):
    position = after("3C 5C 6C 9D 5D 3D KH 9H 2H 3H 4H QS KS", "2C 4C KC 3C 2S")
    assert position.seat == 3
    assert choose(position, level, chance()) == cards("KS")


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD])
def test_the_jack_is_taken_when_it_counts(level):
    dealt, plays = "AC 2D 3D 4D 5D AD KH 9H 2H KS 9S 4S 2S", "2C 3C 4C AC  2S AS 3S 5S  JD 6D 7D"
    assert choose(after(dealt, plays, jack_of_diamonds=True), level, chance()) == cards("AD")


def test_the_networks_sums_are_small_enough_to_be_exact():
    with np.load(RESOURCES / "players" / "hearts.npz") as layers:
        first, second, last = (abs(layers[name].astype(int)).sum(axis=0).max() for name in layers)
    assert first * 127 < 2**24
    assert max(second, last) * network.MOST_ACTIVE < 2**24


def test_a_seat_that_kept_the_queen_from_under_the_ace_is_read_as_not_having_her():
    position = after(MIXED, "2C 4C KC 3C  AS 2S 5S 6S  4D")
    trials = Trials(position, 400, chance())
    has_queen = (trials.deals.hands & bits(cards("QS")) != 0) @ trials.counts / 400
    assert has_queen[2] > 0.55  # the rules alone give each of three seats a third


def test_a_seat_that_passed_the_queen_is_read_as_short_of_spades():
    def givers_spades(received):
        dealt, passed = cards(MIXED), cards("AC KH 9H")
        position = Position(1, dealt, Direction.LEFT, passed, cards(received), 0, cards("2C"))
        trials = Trials(position, 400, chance())
        low = bits(cards("3S 5S 6S 7S 8S TS JS"))
        return [(hand & low).bit_count() for hand in trials.deals.hands[0].tolist()] @ trials.counts

    assert givers_spades("QS AD KD") / 400 < 2.25  # the rules alone give it 7 * 12 / 35 = 2.4


def test_hard_never_keeps_the_queen_from_an_ace_for_nothing():
    for number in range(12):
        assert choose(QUEEN_OR_KING, Level.HARD, chance(number)) == cards("QS")


def test_nor_does_it_before_the_ending_can_be_solved():
    plays = "2C 3C AC 4C  AD 2D 3D 2H  KD 4D 5D 3H  6D QD 7D 4H  5H 8H 7H 6H  AS"
    position = after("3C 2H 3H 4H 7H QS KS 2S 3S 4S 5S 6S 7S", plays)
    outlook = Outlook(position)
    assert [card for card in outlook.legal if keeps_queen_for_nothing(outlook, card)] == [
        Card("K", "S")
    ]
    for number in range(6):
        assert choose(position, Level.HARD, chance(number)) != cards("KS")


def open_cards_loss(hands, leader, plays, seat):
    """Return each seat's loss if all see everything; a seat that does not care hurts `seat`."""
    if len(plays) == 52:
        scores, shooter = hand_scores(leader, plays, Rules()), moon_shooter(leader, plays)
        shames = [0 if shooter in (None, at) else MOON_SHAME for at in range(4)]
        return [
            4 * score - sum(scores) + shame for score, shame in zip(scores, shames, strict=True)
        ]
    mover = turn(leader, plays)
    hand = [card for card in hands[mover] if card not in plays]
    legal = [card for card in hand if not obstacle(card, hand, plays)]
    ends = [open_cards_loss(hands, leader, (*plays, card), seat) for card in legal]
    return min(ends, key=lambda losses: (losses[mover], -losses[seat]))


def test_endings_are_solved_as_a_plain_search_by_the_rules_solves_them():
    varied = 0
    for number in range(14):
        position = positions(chance(number).shuffled(DECK), Direction.NONE, Level.EASY)[
            40 + number % 4
        ]
        trials, legal = Trials(position, 10, chance()), position.legal()
        losses = trials.solve([(card,) for card in legal]).losses
        assert losses.shape == (len(legal), FittingDeals(position).count)
        for column in range(0, losses.shape[1], losses.shape[1] // 2 + 1):
            hands, seat = unpacked(trials.deals.hands[:, column]), position.seat
            ends = [
                open_cards_loss(hands, position.leader, (*position.plays, card), seat)[seat]
                for card in legal
            ]
            assert losses[:, column].tolist() == ends
            if len(set(ends)) > 1:
                varied += 1
    assert varied >= 3


def test_a_card_beats_another_only_if_it_is_never_worse():
    losses = np.array([[0, 4], [0, 8], [4, 0], [0, 4]])
    solution = Solution(losses, np.array([[1, 1], [0, 0], [0, 0], [1, 2]]))
    beaten = {(row, other) for row in range(4) for other in range(4) if solution.beats(row, other)}
    assert beaten == {(0, 1), (3, 1), (0, 3)}


@pytest.mark.parametrize(
    ("totals", "gives_queen"),
    [
        ((87, 15, 55, 15), False),  # her 13 points would end a game that this seat is losing
        ((87, 55, 15, 55), True),  # they win it
        ((20, 70, 30, 70), True),  # they go to the leader
        ((70, 20, 30, 70), False),  # the leader may yet get them
    ],
)
def test_hard_plays_to_win_the_game(totals, gives_queen):
    chosen = choose(replace(QUEEN_OR_KING, totals=totals), Level.HARD, chance())
    assert (chosen == cards("QS")) == gives_queen


@pytest.mark.parametrize(("subtracts", "is_lost"), [(False, True), (True, False)])
def test_a_moon_ends_the_game_only_if_it_adds(subtracts, is_lost):
    playouts = Playouts(np.zeros((4, 1), np.int64), False, 0)
    playouts.taken[0] = 26
    position = Position(0, (), rules=Rules(moon_subtracts=subtracts), totals=(60, 20, 80, 50))
    won, lost = Stakes(position).verdicts(playouts)
    assert (bool(won[1, 0]), bool(lost[0, 0])) == (is_lost, is_lost)


def test_the_table_gives_a_player_the_totals_once_there_are_any():
    table = Contest(HEARTS, [Level.EASY] * 4, "totals").table_after(0)
    hands = table.deals[-1].hands
    assert replace(table, scores=()).position(0).totals is None
    assert HEARTS.evolve(table, e.Dealt(2, "", hands)).position(0).totals == table.scores[0]
