"""Blackjack as it is on the screen."""

from cardtable.engine.blackjack import events as e
from cardtable.engine.blackjack.table import Seat, Table
from cardtable.engine.session import REMEMBERED_EVENTS
from cardtable.ui.activities.game.log_model import LogModel
from cardtable.ui.activities.game.model import GameModel
from cardtable.wording.blackjack import moment_text


class BlackjackModel(GameModel[e.Event, Table]):
    def __init__(self) -> None:
        super().__init__(
            LogModel(moment_text, e.Opened, (e.Began, e.Turn), longest=REMEMBERED_EVENTS)
        )

    @property
    def seat(self) -> Seat:
        """The user's own seat."""
        return self.shown.seats[self.shown.user]
