"""The matching game's commands, status and timing."""

from dataclasses import replace

from cardtable.engine.cards import Card
from cardtable.engine.matching.game import MATCHING, Action, NewGame, Play, front_card
from cardtable.engine.matching.state import Captured, Dealt, Ended, Event, Played, State, Table
from cardtable.engine.refusal import Reason
from cardtable.engine.session import Moment, Session
from cardtable.engine.shuffle import fresh_seed
from cardtable.layout.geometry import Point
from cardtable.printing.document import Document, Section
from cardtable.ui.activities.game_activity import GameActivity
from cardtable.ui.activities.game_model import GameModel
from cardtable.ui.activities.game_panel import GamePanel
from cardtable.ui.activities.matching.arrangement import (
    COMPUTER,
    USER,
    Arrangement,
    is_over_row,
    result_title,
    seat_names,
)
from cardtable.ui.settings import Settings
from cardtable.ui.table.tableau import Frame, Key
from cardtable.ui.widgets import label, row, tool_button
from cardtable.wording.hands import NamedHand
from cardtable.wording.language import translate
from cardtable.wording.matching import event_text, row_name, tally_text
from cardtable.wording.refusals import reason_text


class MatchingModel(GameModel[State, Action, Event, Table]):
    def __init__(self) -> None:
        session = Session(
            MATCHING,
            State(),
            fresh_seed(),
            lambda table: Play() if table.turn == COMPUTER else None,
        )
        session.begin(NewGame())
        super().__init__(
            session, lambda moment: event_text(moment.event, seat_names()), Dealt, (Dealt, Ended)
        )
        self.queues_face_up = False

    def faces(self) -> dict[int, Card | None] | None:
        """Every card's face by its token, if the user has asked to see the queues."""
        if not self.queues_face_up:
            return None
        table = self.session.uncovered().table
        return {token: face for line in (*table.queues, table.row) for token, face in line}


class Matching(GameActivity[State, Action, Event, Table]):
    model: MatchingModel

    def __init__(self, model: MatchingModel, settings: Settings) -> None:
        rules = translate(
            "Matching",
            "Take turns to play your front card onto the row. If its rank is already there, you "
            "capture both cards and all between, and they join the back of your queue. Whoever "
            "runs out of cards loses.",
        )
        super().__init__(model, settings, NewGame())
        how = [label(translate("Game", "How to play"), "heading"), label(rules, wrap=True)]
        self.panel = GamePanel(how, model, self.commands["copy-log"])
        add, commands = self.commands.add, self.commands
        play = add(
            "play-card",
            translate("Matching", "&Play Card"),
            self._play,
            keys="Space",
            obstacle=self.automatic_obstacle,
        )
        skip = add(
            "skip",
            translate("Matching", "&Skip to the End"),
            self._skip,
            keys="End",
            obstacle=self.automatic_obstacle,
        )
        queues = add(
            "show-queues",
            translate("Matching", "Show &Queues"),
            self._turn_queues,
            keys="Q",
            icon="eye",
            tip=translate("Matching", "Show both queues face up, front card at the left"),
            checked=lambda: model.queues_face_up,
        )
        entries = [
            *self.game_menu_head(),
            play,
            commands["auto-play"],
            skip,
            None,
            queues,
            commands["copy-log"],
        ]
        self.menus = [commands.menu(translate("Game", "&Game"), entries)]
        self.tools.setLayout(
            row(tool_button(commands["new-game"], text=True), tool_button(queues, text=True), None)
        )
        self._play_button = self.add_button(play, "primary")
        self._again_button = self.add_button(commands["new-game"], "primary")
        self._again_button.setObjectName("play-again")
        self.add_button(commands["auto-play"])
        self.controls.addWidget(label(translate("Game", "Speed")))
        self.controls.addWidget(self.pace)
        self.add_button(skip)
        self.felt.pointer.clicked.connect(self._clicked)
        self.felt.pointer.dropped.connect(self._dropped)
        self.show_present()

    @staticmethod
    def title() -> str:
        return translate("Matching", "Matching")

    @staticmethod
    def new_model() -> MatchingModel:
        return MatchingModel()

    def arrangement(self, view: Table, event: Event | None) -> Arrangement:
        return Arrangement(view, event, self.model.faces())

    def frames(self, moment: Moment[Event, Table]) -> list[Frame]:
        arrange = self.arrangement(moment.view, moment.event)
        match moment.event:
            case Dealt():
                return [
                    Frame(replace(arrange, gathered=True)),
                    Frame(arrange, stagger=600, hold=150),
                ]
            case Played(run=run) if run:
                return [Frame(arrange, hold=550)]
            case Played(seat=seat):
                return [Frame(arrange, hold=130 if seat == USER else 0)]
            case Captured():
                return [Frame(arrange, flight=260, stagger=140)]
        return [Frame(arrange, flight=200 if moment.view.is_over else 0)]

    def automatic_action(self) -> Action | None:
        return None if self.model.session.view.is_over else Play()

    def automatic_obstacle(self) -> str:
        return reason_text(Reason.GAME_OVER) if self.model.shown.is_over else ""

    def pause_before_automatic_action(self) -> int:
        return 130

    def refresh(self) -> None:
        self._play_button.setVisible(not self.model.shown.is_over)
        self._again_button.setVisible(self.model.shown.is_over)
        super().refresh()

    def status(self) -> str:
        table = self.model.shown
        if table.is_over:
            return translate("Matching", "{result} · Click New Game to play again.").format(
                result=result_title(table)
            )
        if self.is_automatic:
            return translate("Game", "Playing by itself. Click Auto-play again to take over.")
        if table.turn == COMPUTER:
            return translate("Matching", "The computer plays.")
        return translate("Matching", "Your turn: click your front card, or drag it to the row.")

    def tally(self) -> str:
        return tally_text(self.model.shown.plays, self.model.shown.captures)

    def document(self) -> Document:
        self.leave()
        table, faces = self.model.shown, self.model.faces() or {}
        names = seat_names()
        computer, user = (
            NamedHand(
                names[seat],
                tuple(faces.get(piece.token) for piece in table.queues[seat]),
                is_pile=True,
            )
            for seat in (COMPUTER, USER)
        )
        hands = [
            computer,
            NamedHand(row_name(), tuple(piece.face for piece in table.row), is_pile=True),
            user,
        ]
        subtitle = f"{self.tally()} · {result_title(table)}" if table.is_over else self.tally()
        return Document(
            translate("Matching", "The matching game"), subtitle, lambda: [Section(hands)]
        )

    def _play(self) -> None:
        self.felt.playback.finish()
        if not self.model.shown.is_over:
            self.model.play(Play())

    def _skip(self) -> None:
        self.leave()
        if not self.model.shown.is_over:
            self.model.play_out(front_card)

    def _turn_queues(self) -> None:
        self.felt.playback.finish()
        self.model.queues_face_up = not self.model.queues_face_up
        self.show_present()

    def _clicked(self, key: Key | None) -> None:
        if key is not None:
            self._play()

    def _dropped(self, key: Key, centre: Point) -> None:
        if is_over_row(centre, self.felt.table_size):
            self._play()
        else:
            self.show_present()
            self.say(translate("Matching", "To play the card, drop it on the row in the middle."))
