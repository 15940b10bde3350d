"""A claim is checked by playing on from it, against opponents who choose at random."""

import random

import pytest

from cardtable.engine.doudizhu.claims import sure_line
from cardtable.engine.doudizhu.game import DOUDIZHU
from cardtable.engine.doudizhu.position import Position
from cardtable.engine.hands import events as e
from cardtable.engine.hearts.claims import Ending, sure_ending
from cardtable.engine.hearts.game import HEARTS
from cardtable.engine.levels import Level
from cardtable.engine.shuffle import Chance, Streams


def moved(game, table, move):
    for event in game.decide(table, table.to_act[0], move, Streams("any", "game")):
        table = game.evolve(table, event)
    return table


def claims(game, deals):
    """Yield each table at which a seat could first claim, with two cards or more left."""
    for number in range(deals):
        dealt, chance = game.contest_deals("claims", number)[0], Chance("claims", "play", number)
        table = game.evolve(game.bare, e.Started(Level.EASY, game.bare.options))
        table = game.evolve(table, next(dealt))
        while table.to_act and not table.scores:
            view = game.view(table, table.to_act[0])
            if not table.is_bidding and len(view.hands[view.seat]) > 1 and game.sure_move(view):
                yield table
                break
            table = moved(game, table, game.choose(Level.EASY, view, chance))


def played_out(game, table, dice):
    claimer = table.turn
    while table.to_act:
        view = game.view(table, table.turn)
        if table.turn == claimer:
            table = moved(game, table, game.sure_move(view))
        else:
            table = moved(game, table, dice.choice(game.legal(view, table.turn)))
    return table


def scores_after(game, table, dice):
    return played_out(game, table, dice).scores[-1]


def test_a_claim_at_hearts_ends_as_it_says():
    dice, said = random.Random(1), set()
    for table in claims(HEARTS, 60):
        seat, end = table.turn, played_out(HEARTS, table, dice)
        ending, takers = sure_ending(table.position(seat)), end.takers[len(table.takers) :]
        said.add(ending)
        if ending is Ending.MOON:
            assert (end.scores[-1][seat], sum(end.scores[-1])) == (0, 78)
        elif ending is Ending.EVERY_TRICK:
            assert set(takers) == {seat}
        elif ending is Ending.NO_MORE_TRICKS:
            assert seat not in takers
    assert len(said) >= 3


def test_a_claim_at_hearts_settles_the_claimers_own_points():
    dice, found = random.Random(1), list(claims(HEARTS, 40))
    for table in found:
        seat = table.turn
        endings = {scores_after(HEARTS, table, dice) for _ in range(6)}
        # Another seat's moon is out of the claimer's hands.
        assert len({scores[seat] for scores in endings if sum(scores) == 26}) <= 1
        assert len({scores[seat] == 0 and sum(scores) == 78 for scores in endings}) == 1
    assert len(found) > 8


def test_a_claim_at_dou_dizhu_always_wins():
    dice, found = random.Random(1), list(claims(DOUDIZHU, 20))
    for table in found:
        assert all(scores_after(DOUDIZHU, table, dice)[table.turn] > 0 for _ in range(3))
    assert len(found) > 8


@pytest.mark.parametrize(
    ("hand", "jokers", "line"),
    [
        ("332222", ("B", "", "", "R", "", ""), ("2222", "33")),
        ("342222BR", (), ("342222", "BR")),
    ],
)
def test_a_claim_plays_its_bombs_for_their_doubling(hand, jokers, line):
    position = Position(0, 0, "222", hand, ("3456789TJQKA", "", "", *jokers))
    assert sure_line(position) == line
