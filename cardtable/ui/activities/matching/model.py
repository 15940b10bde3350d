"""The matching session, with the story of the game so far."""

from collections.abc import Callable, Generator

from cardtable.engine.cards import Card
from cardtable.engine.matching.game import MATCHING, Action, NewGame
from cardtable.engine.matching.levels import reply
from cardtable.engine.matching.scoring import SCORING
from cardtable.engine.matching.state import Dealt, Ended, Event, State, Table
from cardtable.engine.matching.story import Story
from cardtable.engine.session import Moment, Session
from cardtable.engine.shuffle import fresh_seed
from cardtable.formats.saves.document import Document
from cardtable.formats.saves.matching import NOTATION
from cardtable.ui.activities.game_model import GameModel
from cardtable.wording.matching import moment_text


class MatchingModel(GameModel[State, Action, Event, Table]):
    def __init__(self) -> None:
        session = Session(MATCHING, State(), fresh_seed(), reply)
        session.begin(NewGame())
        self.story = Story()
        self.queues_face_up = False
        super().__init__(session, moment_text, NOTATION, SCORING, (Dealt, Ended))

    def note(self, moment: Moment[Event, Table]) -> None:
        self.story.tell(moment)

    def turn_queues(self) -> None:
        self.queues_face_up = not self.queues_face_up
        if self.queues_face_up:
            self.look_at_hidden_cards()

    def look_at_hidden_cards(self) -> None:
        if not self.session.view.is_over:
            super().look_at_hidden_cards()

    def read(self, document: Document) -> Generator[int, None, Callable[[], None]]:
        lay_out = yield from super().read(document)
        self.queues_face_up = False
        return lay_out

    def faces(self) -> tuple[Card, ...] | None:
        """Every card's face by its token, if the user has asked to see the queues."""
        return self.session.uncovered().faces if self.queues_face_up else None
