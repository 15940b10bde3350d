"""The matching game's commands, buttons and paper."""

from functools import partial

from PySide6.QtGui import QKeySequence

from cardtable.engine.matching.game import Action, NewGame, Rematch
from cardtable.engine.matching.levels import any_seat
from cardtable.engine.matching.state import Event, State, Table
from cardtable.engine.refusal import Reason
from cardtable.engine.shuffle import fresh_seed
from cardtable.engine.steps import Moment
from cardtable.printing.document import Document, Section
from cardtable.printing.record import record
from cardtable.ui.activities.game_activity import GameActivity
from cardtable.ui.activities.game_panel import GamePanel
from cardtable.ui.activities.matching.arrangement import Arrangement
from cardtable.ui.activities.matching.handling import Handling
from cardtable.ui.activities.matching.model import MatchingModel
from cardtable.ui.activities.matching.setup_dialog import SetupDialog
from cardtable.ui.activities.matching.status import status_text
from cardtable.ui.activities.matching.story_panel import StoryPanel
from cardtable.ui.activities.matching.timing import motion_of, sound_of
from cardtable.ui.jobs import JobDialog
from cardtable.ui.settings import Settings
from cardtable.ui.table.tableau import Frame
from cardtable.ui.widgets import label, row, tool_button
from cardtable.wording import matching as words
from cardtable.wording.hands import NamedHand
from cardtable.wording.language import translate
from cardtable.wording.refusals import reason_text


class Matching(GameActivity[State, Action, Event, Table]):
    model: MatchingModel

    def __init__(self, model: MatchingModel, settings: Settings) -> None:
        super().__init__(model, settings)
        commands = self.commands
        self._handling = Handling(self, model)
        self._story = StoryPanel(model)
        self.panel = GamePanel([self._story], model, commands["copy-log"])
        self._add_commands()
        self._add_playing_commands()
        groups = [
            ("setup", "rematch"),
            ("play-card", "play-2", "play-3", "hint", "auto-play", "skip"),
            ("show-queues", "print-record", "copy-log"),
        ]
        entries = [
            entry for group in groups for entry in (*(commands[name] for name in group), None)
        ]
        self.menus = [commands.menu(translate("Game", "&Game"), [*self.game_menu_head(), *entries])]
        self.tools.setLayout(
            row(
                *(
                    tool_button(commands[name], text=True)
                    for name in ("new-game", "setup", "show-queues")
                )
            )
        )

        self._play_button, self._hint_button = (
            self.add_button(commands["play-card"], "primary"),
            self.add_button(commands["hint"], "primary"),
        )
        auto, speed = self.add_button(commands["auto-play"]), label(translate("Game", "Speed"))
        self.controls.addWidget(speed)
        self.controls.addWidget(self.pace)
        self._during = [auto, speed, self.pace, self.add_button(commands["skip"])]
        # What lands under a pointer that was on Play Card must do no harm.
        self._after = [self.add_button(commands[name]) for name in ("print-record", "rematch")]
        self._after.append(self.add_button(commands["new-game"], "primary"))
        self._after[-1].setObjectName("play-again")

        self._story.slider.valueChanged.connect(self._handling.look_at)
        self.show_present()

    @staticmethod
    def new_model() -> MatchingModel:
        return MatchingModel()

    def _add_commands(self) -> None:
        add, model = self.commands.add, self.model
        setup = add(
            "setup",
            translate("Matching", "Game Se&tup…"),
            self._set_up,
            icon="rules",
            tip=translate("Matching", "Choice mode, levels, seats and house rules"),
        )
        setup.setIconText(translate("Dealing", "Setup"))
        add(
            "rematch",
            translate("Matching", "&Rematch"),
            lambda: self.start(Rematch(), chosen=True),
            tip=translate("Matching", "The same deal, with the hands swapped"),
        )
        add("print-record", translate("Matching", "Print the Re&cord…"), self._print_record)
        add(
            "show-queues",
            translate("Matching", "Show &Queues"),
            self._turn_queues,
            keys="Q",
            icon="eye",
            tip=translate("Matching", "Show both queues face up"),
            checked=lambda: model.queues_face_up,
        )

    def _add_playing_commands(self) -> None:
        add, over = self.commands.add, self.automatic_obstacle
        no_choice = translate("Matching", "There is no such card to choose.")

        def not_on_offer(place: int) -> str:
            table = self.model.session.view
            is_person = table.turn is not None and table.players[table.turn] is None
            return over() or (
                ""
                if is_person and table.turn is not None and place < len(table.offers[table.turn])
                else no_choice
            )

        add(
            "play-card",
            translate("Matching", "&Play Card"),
            lambda: self._handling.play(0),
            obstacle=over,
        ).setShortcuts([QKeySequence("Space"), QKeySequence("1")])
        for place, text in enumerate(
            (
                translate("Matching", "Play the Second Card"),
                translate("Matching", "Play the Third Card"),
            ),
            1,
        ):
            add(
                f"play-{place + 1}",
                text,
                partial(self._handling.play, place),
                keys=str(place + 1),
                obstacle=partial(not_on_offer, place),
            )
        add(
            "hint",
            translate("Coach", "&Hint"),
            self._handling.give_hint,
            keys="T",
            obstacle=partial(not_on_offer, 0),
        )
        add(
            "skip", translate("Matching", "&Skip to the End"), self._skip, keys="End", obstacle=over
        )

    def new_game(self) -> Action:
        table = self.model.session.view
        return NewGame(rules=table.rules, players=table.players)

    def start(self, action: Action, seed: str | None = None, chosen: bool = False) -> None:
        super().start(action, seed, chosen)
        self.set_automatic(None not in self.model.session.view.players)

    def arrangement(self, view: Table, event: Event | None) -> Arrangement:
        if event is not None:
            return Arrangement(view, event, self.model.faces())
        return self._handling.at_rest()

    def frames(self, moment: Moment[Event, Table]) -> list[Frame]:
        return motion_of(moment, self.arrangement(moment.view, moment.event))

    def sound(self, moment: Moment[Event, Table]) -> str:
        return sound_of(moment)

    def automatic_action(self) -> Action | None:
        return None if self.model.session.view.is_over else self.model.session.ask(any_seat)

    def automatic_obstacle(self) -> str:
        return reason_text(Reason.GAME_OVER) if self.model.shown.is_over else ""

    def pause_before_automatic_action(self) -> int:
        return 130 if self.model.shown.rules.is_classic else 450

    def refresh(self) -> None:
        table = self.model.shown
        chooses = not table.rules.is_classic and None in table.players
        self._play_button.setVisible(not table.is_over and not chooses)
        self._hint_button.setVisible(not table.is_over and chooses)
        for widget in (*self._during, *self._after):
            widget.setVisible((widget in self._after) == table.is_over)
        self._story.refresh(
            self._handling.looking_at,
            words.hint_text(self._handling.hint) if self._handling.hint else "",
        )
        super().refresh()

    def status(self) -> str:
        handling = self._handling
        return status_text(self.model.shown, handling.looking_at, self.is_automatic, handling.hint)

    def tally(self) -> str:
        return words.tally_text(self._handling.on_screen.plays, self._handling.on_screen.captures)

    def document(self) -> Document:
        self.leave()
        table, faces = self._handling.on_screen, self.model.faces()
        top, bottom = (
            NamedHand(
                words.player_name(table.players, seat),
                tuple(faces[token] if faces else face for token, face in table.pieces(seat)),
                is_pile=True,
            )
            for seat in (1, 0)
        )
        hands = [top, NamedHand(words.row_name(), table.row_cards, is_pile=True), bottom]
        subtitle = (
            f"{self.tally()} · {words.result_title(table)}" if table.is_over else self.tally()
        )
        return Document(words.game_title(), subtitle, lambda: [Section(hands)])

    def _skip(self) -> None:
        self.leave()
        if not self.model.shown.is_over:
            title = translate("Matching", "Playing to the end…")
            JobDialog(self, title, self.model.play_out(any_seat)).start()

    def _set_up(self) -> None:
        self.leave()
        dialog = SetupDialog(self, self.model.shown)
        dialog.chosen.connect(self._start_fresh)
        dialog.open()

    def _start_fresh(self, game: NewGame) -> None:
        self.start(game, fresh_seed())

    def _print_record(self) -> None:
        self.leave()
        session = self.model.session
        # The seed would give away a game in play, and deal a rematch's hands the other way round.
        is_told = session.view.is_over and not session.uncovered().deal.is_swapped
        seed = session.seed if is_told else None
        log = self.model.log_text().splitlines()
        self.paper_wanted.emit(record(self.model.story, log, seed))

    def _turn_queues(self) -> None:
        self.felt.playback.finish()
        self.model.turn_queues()
        self.show_present()
        self.refresh()
