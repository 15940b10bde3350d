"""The matching session, with the story of the game so far."""

from cardtable.engine.cards import Card
from cardtable.engine.matching.game import MATCHING, Action, NewGame
from cardtable.engine.matching.levels import reply
from cardtable.engine.matching.scoring import SCORING
from cardtable.engine.matching.state import Dealt, Ended, Event, State, Table
from cardtable.engine.matching.story import Story
from cardtable.engine.session import Session
from cardtable.engine.shuffle import fresh_seed
from cardtable.engine.steps import Moment
from cardtable.formats.saves.document import Document, encoded
from cardtable.formats.saves.matching import NOTATION
from cardtable.ui.activities.game_model import GameModel
from cardtable.wording.matching import gist, moment_text


class MatchingModel(GameModel[State, Action, Event, Table]):
    def __init__(self) -> None:
        session = Session(MATCHING, State(), fresh_seed(), reply)
        session.begin(NewGame())
        self.story = Story()
        self.queues_face_up = False
        super().__init__(session, moment_text, NOTATION, SCORING, (Dealt, Ended))

    def note(self, moment: Moment[Event, Table]) -> None:
        self.story.tell(moment)

    def for_the_log(self, moment: Moment[Event, Table]) -> Moment[Event, Table]:
        return gist(moment)

    def turn_queues(self) -> None:
        self.queues_face_up = not self.queues_face_up
        if self.queues_face_up:
            self.look_at_hidden_cards()
        self.worth_keeping.emit()

    def look_at_hidden_cards(self) -> None:
        if not self.session.view.is_over:
            super().look_at_hidden_cards()

    def another_game(self) -> None:
        self.queues_face_up = False

    def own_members(self) -> dict[str, bytes]:
        return {"queues_face_up": encoded(True)} if self.queues_face_up else {}

    def resume(self, document: Document) -> None:
        super().resume(document)
        self.queues_face_up = document.get("queues_face_up") is True

    def faces(self) -> tuple[Card, ...] | None:
        """Every card's face by its token, if the user has asked to see the queues."""
        return self.session.uncovered().faces if self.queues_face_up else None
