"""The end of today's deal on the felt, in every game that a presenter shows."""

from dataclasses import replace
from datetime import date

import pytest

from cardtable.presenters.comparison import COMPARISON
from cardtable.ui.activities.registry import TODAYS
from tests.presenters.person import Person

# In blackjack and bridge the figure to compare with is known as soon as the deal ends.
GAMES = [name for name in TODAYS if name not in ("today-blackjack", "today-bridge-match")]


def begin(name, best, size=(532, 430)):
    """Sit down to a day's deal, for which Hard's figure will be `best`."""
    person = Person(TODAYS[name].load().controller(None).presenter, size)
    person.measure, person.streak = TODAYS[name].daily.measure, lambda: 3
    today = person.controller.today
    today.deal = replace(today.deal, hards_figure=lambda seed: best)
    person.presenter.receive(date(2027, 3, 1))
    return person


def play_to_the_end(person, choice=-1):
    """Hard's figure is left to be worked out."""
    controller, presenter = person.controller, person.presenter
    while controller.today.deal.figure(table := controller.view_of(presenter)) is None:
        assert not person.sprites("comparison")
        if 0 in controller._session.to_act:
            presenter.play(controller.game.legal(table, 0)[choice])
        else:
            task, done, _ = controller.worker.jobs.pop(0)
            done(task())
    return controller.today.deal.figure(table)


def last_shown(person):
    sprites = person.frames[-1].arrange(person.felt_size).sprites
    return next(sprite for sprite in sprites if sprite.key == COMPARISON)


@pytest.mark.parametrize("name", GAMES)
def test_the_comparison_comes_to_the_felt_clear_of_the_banner(name):
    person = begin(name, best=77)
    own = person.measure.figure_text(play_to_the_end(person))
    board = last_shown(person).look
    assert (board.left, board.right) == (("You", own), ("Expert", "…"))
    frames = len(person.frames)
    person.wait()
    assert len(person.frames) > frames
    sprite, banner = last_shown(person), person.sprite("banner")
    assert sprite == person.sprite("comparison")
    assert sprite.look.right[1].endswith("77") and sprite.look.footnote.endswith("Streak: 3 days")
    assert sprite.look.left_is_gold is (name == "today-hearts")
    (width, height), felt = sprite.look.size(), person.felt_size
    assert abs(sprite.centre.y - banner.centre.y) >= (height + banner.look.size().height) / 2
    assert width <= felt.width and height / 2 <= sprite.centre.y <= felt.height - height / 2
    assert next(iter(person.screen.felt(felt).groups())).name.startswith(sprite.look.title)
    assert person.screen.rail[-2:] == ["today-again", "today-results"]
    assert person.screen.rail[-3].startswith("print-")


def test_a_second_try_is_called_practice_and_the_first_stands():
    person = begin("today-matching", best=0)
    first = play_to_the_end(person)
    person.wait()
    assert person.status == f"Cards won: you {first}, expert 0. This is your result for the day."
    person.click("today-again")
    assert person.controller.is_replaying_the_day
    second = play_to_the_end(person, choice=0)
    board = person.look("comparison")
    assert first != second
    assert board.left == ("Practice", str(second))
    assert board.footnote.endswith(f"First try: {first}")
    assert person.status.startswith(
        f"That was practice. Your first try stands. Cards won: you {first},"
    )


def test_the_comparison_gives_way_to_a_look_at_an_earlier_play():
    person = begin("today-matching", best=0)
    play_to_the_end(person)
    person.presenter.look_at(3)
    assert not person.sprites("comparison")
    assert person.screen.gold == "today-results"
