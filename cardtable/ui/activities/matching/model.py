"""The matching game as it is on the screen, with the story of the game so far."""

from cardtable.engine.cards import Card
from cardtable.engine.matching.review import Mistake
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
        self.wants_choice = False  # the games on offer cover the one that is on the table
        self.mistakes: list[Mistake] | None = None  # once a finished game has been reviewed

    @property
    def is_choosing(self) -> bool:
        return self.wants_choice or not self.shown.is_dealt

    def mistake_after(self, plays: int | None) -> Mistake | None:
        return next((each for each in self.mistakes or () if each.table.plays == plays), None)

    def _note(self, moment: Moment[Event, Table]) -> Moment[Event, Table]:
        self.story.tell(moment)
        return moment
