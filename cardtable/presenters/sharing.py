"""What a game provides so that people can play it together, each with a screen of their own."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from cardtable.controllers.game import GameController, Guest
from cardtable.presenters.presenter import Presenter

AnyController = GameController[Any, Any, Any, Any]
AnyPresenter = Presenter[Any, Any, Any]


class SharedGame(NamedTuple):
    title: Callable[[], str]
    controller: Callable[[], AnyController]
    presenter: Callable[[Any, Guest], AnyPresenter]  # given that controller
    # What each seat is called before anyone sits in it, given the controller after its first deal.
    seat_names: Callable[[Any], Sequence[str]]
    has_computers: bool = True  # or else every seat needs a person
    has_rules: bool = True  # or else a round ends whenever its players agree that it has
    # Given that controller, the name of what is being played, if `title` does not say it.
    own_title: Callable[[Any], str] = lambda controller: ""
