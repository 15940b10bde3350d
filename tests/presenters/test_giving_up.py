"""A move that is made for the user is not having played, and so leaving after it loses nothing."""

from dataclasses import replace

import pytest

from cardtable.controllers.hands import HandsController
from cardtable.engine.hands import events as e
from cardtable.engine.levels import Level
from cardtable.engine.scoring import Verdict
from cardtable.formats.saves import doudizhu, guandan
from cardtable.formats.typed_cards import read_cards
from cardtable.presenters.doudizhu.presenter import DoudizhuPresenter
from cardtable.presenters.guandan.presenter import GuandanPresenter
from tests.presenters.person import Person

GAMES = {"doudizhu": (doudizhu, DoudizhuPresenter), "guandan": (guandan, GuandanPresenter)}


@pytest.fixture
def sit(monkeypatch):
    """Sit after a computer that plays its cards in these groups. Any other computer passes."""

    def sit(name, own, groups):
        saves, presenter = GAMES[name]
        game = saves.NOTATION.game
        last, plays = game.bare.seats[-1], [tuple(read_cards(group)) for group in groups]
        others = [tuple(read_cards("3D 4D"))] * (last - 1)
        hands, usual = (tuple(read_cards(own)), *others, sum(plays, ())), type(game).dealt

        def dealt(game, *arguments):
            return replace(usual(game, *arguments), hands=hands, kitty=(), first=last)

        def choose(game, level, table, chance):
            if table.is_bidding:
                return e.Bid(3)
            left = [cards for cards in plays if cards[0] in table.held(table.seat)]
            return e.Play(left[0] if table.seat == last and not table.to_beat else ())

        monkeypatch.setattr(type(game), "dealt", dealt)
        monkeypatch.setattr(type(game), "choose", choose)
        person = Person(presenter(HandsController(saves.NOTATION)))
        person.controller.play(person.controller.new_game(Level.MEDIUM), seed="stacked")
        person.wait()
        return person

    return sit


def own_plays(person):
    return [play.cards for play in person.presenter.shown.plays if play.seat == 0]


def verdicts(person):
    return [result.verdict for result in person.controller.scorer.results]


@pytest.mark.parametrize("name", GAMES)
def test_leaving_after_a_forced_pass_asks_nothing_and_counts_nothing(sit, name):
    person = sit(name, "5C 9C", ["KS KH", "6S", "7S"])
    assert own_plays(person) == [()] and not person.controller.would_lose
    person.press("new-game")
    assert (person.questions, verdicts(person)) == ([], [])


@pytest.mark.parametrize("move", ["", "9C"])
@pytest.mark.parametrize("name", GAMES)
def test_leaving_after_a_chosen_pass_or_play_is_giving_up(sit, name, move):
    person = sit(name, "5C 9C", ["KS KH", "6S", "7S", "8S"])
    person.presenter.play(e.Play(tuple(read_cards(move)) if move else ()))
    person.press("new-game")
    assert (len(person.questions), verdicts(person)) == (1, [Verdict.LEFT])


def test_a_deal_that_ends_before_any_choice_is_no_loss(sit):
    person = sit("doudizhu", "5C 9C", ["KS KH", "AS"])
    assert person.presenter.shown.winners == [2] and verdicts(person) == []
