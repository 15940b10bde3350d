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
from cardtable.engine.hearts.players import choose, cost, hard, hint, policy
from cardtable.engine.hearts.players.hints import Hint, Motive, explained
from cardtable.engine.hearts.players.outlook import Outlook
from cardtable.engine.hearts.players.playouts import NOBODY, Playouts, bits
from cardtable.engine.hearts.players.sampling import sample_hands
from cardtable.engine.hearts.rules import (
    Direction,
    Position,
    Rules,
    hand_scores,
    moon_shooter,
    obstacle,
    points,
)
from cardtable.engine.levels import Level
from cardtable.engine.shuffle import Chance, Streams
from cardtable.engine.tricks import tricks
from cardtable.wording.hearts_advice import hint_text
from tests.engine.test_hearts_rules import cards, turn

CARDS = {bits([card]): card for card in DECK}
MIXED = "AC 5C 3C 9D 5D 3D KH 9H 2H KS 9S 4S 2S"


def chance(number=1):
    return Chance("test", "hearts", number)


def after(dealt, plays, **rules):
    """Seat 0 led, and it is this hand's turn."""
    plays = cards(plays)
    return Position(turn(0, plays), cards(dealt), leader=0, plays=plays, rules=Rules(**rules))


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
        if level is not Level.HARD or len(events) % 3 == 0:  # Hard takes long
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
    playouts = Playouts(sample_hands(position, 50, chance()), np.full(50, NOBODY), False)
    for card in position.plays:
        playouts.play(np.full(50, bits([card])))
    assert len(set(playouts.hands[0].tolist())) == 50
    assert len(set(policy.next_cards(playouts, hard._choose).tolist())) == 1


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
    counts = Counter(map(tuple, sample_hands(position, 900 * len(fitting), chance()).T.tolist()))
    assert set(counts) == fitting
    assert all(abs(count - 900) < 4 * 30 for count in counts.values())


@pytest.mark.slow
@pytest.mark.parametrize("has_jack", [False, True])
def test_play_outs_keep_the_rules_and_the_score(has_jack):
    packs = [chance(number).shuffled(DECK) for number in range(60)]
    hands = np.array([[bits(pack[seat::4]) for pack in packs] for seat in range(4)])
    playouts = Playouts(hands, np.arange(60) % 5 - 1, has_jack)
    passes = policy.passes(playouts, hard._choose)
    assert (passes & hands == passes).all()
    assert {each.bit_count() for each in passes.ravel().tolist()} == {3}
    playouts.exchange(passes, 1)
    assert (playouts.hands[1] & passes[0] == passes[0]).all()
    leaders, record = playouts.turn.tolist(), []
    for _ in DECK:
        record.append(policy.next_cards(playouts, hard._choose))
        playouts.play(record[-1])
    assert (playouts.taken == 26).any()
    for column, leader in enumerate(leaders):
        plays = [CARDS[int(step[column])] for step in record]
        assert can_be_played(unpacked(playouts.hands[:, column]), leader, plays)
        for subtracts in (False, True):
            scores = hand_scores(leader, plays, Rules(100, has_jack, subtracts))
            assert playouts.losses()[:, column].tolist() == [4 * s - sum(scores) for s in scores]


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


def test_hard_gives_away_the_queen_and_the_review_sees_the_cost_of_keeping_her():
    position = after("3C 5C 6C 9D 5D 3D KH 9H 2H 3H 4H QS 3S", "2C 4C KC 3C AS")
    assert hint_text(hint(position, chance())) == "Play ♠Q: her 13 points go to someone else."
    best, points = cost(position, Card("3", "S"), chance())
    assert best == Card("Q", "S")
    assert 3 < points < 13
    assert cost(position, best, chance()) == (best, 0)


@pytest.mark.slow
def test_hard_keeps_its_top_hearts_to_shoot_the_moon():
    position = Position(0, cards("AH KH QH JH TH 9H AS KS QS AC 2D 3D 4C"), Direction.LEFT)
    advice = hint(position, chance())
    assert advice.reason is Motive.SHOOT_MOON
    assert not set(advice.cards) & set(cards("AH KH QH JH"))


def test_hard_takes_four_points_to_stop_a_moon():
    # The others have shown out of clubs, so the shooter's last seven cards all win.
    plays = "2C 3C AC 4C  AS 2S 3S QS  AD 2D 3D 4D  KC 2H 3H 8D  QC 4H 5H 9D  QH 6H 8H"
    position = after("3C QS 4D 8D 9D KH 7H 5D 6D 7D 4S 5S 6S", plays)
    assert hint(position, chance())[:2] == (cards("KH"), Motive.STOP_MOON)


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD])
def test_the_jack_is_taken_when_it_counts(level):
    dealt, plays = "AC 2D 3D 4D 5D AD KH 9H 2H KS 9S 4S 2S", "2C 3C 4C AC  2S AS 3S 5S  JD 6D 7D"
    assert choose(after(dealt, plays, jack_of_diamonds=True), level, chance()) == cards("AD")


@pytest.mark.parametrize(
    ("plays", "card", "motive"),
    [
        ("2C", "AC", Motive.FIRST_TRICK),
        ("2C AC 4C 6C", "9S", Motive.DRAW_QUEEN),
        ("2C AC 4C 6C", "KS", Motive.BEST_ON_AVERAGE),
        ("2C AC 4C 6C", "3C", Motive.LOSE_LEAD),
        ("2C AC 4C 6C", "9D", Motive.SHORTEN_SUIT),
        ("2C 3C KC 4C 2D 4D 6D", "9D", Motive.WIN_CLEAN),
        ("2C 3C KC 4C 2D 4D 6D", "5D", Motive.DUCK),
        ("2C 3C KC 4C 2D 3H 4H", "9D", Motive.CANNOT_DUCK),
    ],
)
def test_a_reason_fits_the_card(plays, card, motive):
    assert explained(Outlook(after(MIXED, plays)), cards(card), 0).reason is motive


@pytest.mark.slow
def test_what_a_reason_promises_comes_true():
    rules, queen, jack, seen = Rules(jack_of_diamonds=True), Card("Q", "S"), Card("J", "D"), set()
    for number in range(60):
        shown = positions(chance(number).shuffled(DECK), Direction.NONE, Level.EASY, rules)
        leader, plays = shown[-1].leader, shown[-1].plays + shown[-1].hand
        for count, position in enumerate(shown):
            trick = list(tricks(leader, plays))[count // 4]
            takes, rest = trick.winner == position.seat, plays[count // 4 * 4 :]
            promises = {
                Motive.NO_POINTS_LEFT: not any(points([card], rules) for card in rest),
                Motive.STOP_MOON: takes and moon_shooter(leader, plays) is None,
                Motive.GIVE_QUEEN: not takes and queen in trick.cards,
                Motive.GIVE_HEART: not takes,
                Motive.TAKE_JACK: takes and jack in trick.cards,
                Motive.DUCK: not takes,
                Motive.WIN_CLEAN: takes and points(trick.cards, rules) == 0,
                Motive.DRAW_QUEEN: queen in rest and not (takes and queen in trick.cards),
                Motive.LOSE_LEAD: not takes,
            }
            reason = explained(Outlook(position), plays[count : count + 1], 0).reason
            assert promises.get(reason, True), (reason, position)
            seen.add(reason)
    assert seen >= set(promises) - {Motive.STOP_MOON}


@pytest.mark.parametrize("motive", Motive)
def test_every_reason_has_a_sentence(motive):
    assert hint_text(Hint(cards("QS AH KH"), motive, "D", 0.4)).startswith("Pass ♠Q ♥A ♥K: ")
