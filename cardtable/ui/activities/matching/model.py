"""The matching game as it is on the screen, with the story of the game so far."""

from cardtable.engine.cards import Card
from cardtable.engine.matching.state import Dealt, Ended, Event, Table
from cardtable.engine.matching.story import Story
from cardtable.engine.steps import Moment
from cardtable.ui.activities.game.log_model import LogModel
from cardtable.ui.activities.game.model import GameModel
from cardtable.wording.matching import gist, moment_text


class MatchingModel(GameModel[Event, Table]):
    def __init__(self) -> None:
        super().__init__(LogModel(moment_text, Dealt, (Dealt, Ended), trim=gist))
        self.story = Story()
        self.faces: tuple[Card, ...] | None = None  # by token, once the queues are turned face up

    def _note(self, moment: Moment[Event, Table]) -> Moment[Event, Table]:
        self.story.tell(moment)
        return moment
