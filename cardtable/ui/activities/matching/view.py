"""The matching game's view: its actions, buttons, status line and printed pages."""

from functools import partial

from PySide6.QtGui import QKeySequence

from cardtable.engine.matching.game import Action, NewGame, Rematch
from cardtable.engine.matching.levels import any_seat
from cardtable.engine.matching.refusals import MatchingReason
from cardtable.engine.matching.state import Event, Table
from cardtable.engine.shuffle import fresh_seed
from cardtable.engine.steps import Moment
from cardtable.printing.document import Document, Section
from cardtable.printing.record import record
from cardtable.ui.activities.game.panel import GamePanel
from cardtable.ui.activities.game.view import GameView
from cardtable.ui.activities.matching.animation import frames_of, sound_of
from cardtable.ui.activities.matching.controller import MatchingController
from cardtable.ui.activities.matching.model import MatchingModel
from cardtable.ui.activities.matching.panel import StoryPanel
from cardtable.ui.activities.matching.setup_dialog import SetupDialog
from cardtable.ui.activities.matching.status import status_text
from cardtable.ui.activities.matching.table_input import TableInput
from cardtable.ui.activities.matching.table_layout import TableLayout
from cardtable.ui.dialogs.progress import run_with_progress
from cardtable.ui.settings import Settings
from cardtable.ui.table.tableau import Frame
from cardtable.ui.widgets.controls import label, row, tool_button
from cardtable.wording import matching as words
from cardtable.wording.hands import NamedHand
from cardtable.wording.language import translate
from cardtable.wording.refusals import reason_text


class MatchingView(GameView[Action, Event, Table]):
    controller: MatchingController
    model: MatchingModel

    def __init__(self, controller: MatchingController, settings: Settings) -> None:
        super().__init__(controller, settings)
        actions = self.action_set
        self._input = TableInput(self, controller)
        self._story = StoryPanel(self.model)
        self.panel = GamePanel([self._story], self.model.log, actions["copy-log"])
        self._add_actions()
        self._add_playing_actions()
        groups = [
            ("setup", "rematch"),
            ("play-card", "play-2", "play-3", "hint", "auto-play", "skip"),
            ("show-queues", "print-record", "copy-log"),
        ]
        entries = [
            entry for group in groups for entry in (*(actions[name] for name in group), None)
        ]
        self.menus = [actions.menu(translate("Game", "&Game"), [*self.game_menu_head(), *entries])]
        self.tools.setLayout(
            row(
                *(
                    tool_button(actions[name], text=True)
                    for name in ("new-game", "setup", "show-queues")
                )
            )
        )

        self._play_button = self.add_button(actions["play-card"], "primary")
        self._hint_button = self.add_button(actions["hint"], "primary")
        auto, speed = self.add_button(actions["auto-play"]), label(translate("Game", "Speed"))
        self.controls.addWidget(speed)
        self.controls.addWidget(self.pace)
        self._during = [auto, speed, self.pace, self.add_button(actions["skip"])]
        # What lands under a pointer that was on Play Card must do no harm.
        self._after = [self.add_button(actions[name]) for name in ("print-record", "rematch")]
        self._after.append(self.add_button(actions["new-game"], "primary"))
        self._after[-1].setObjectName("play-again")

        self._story.slider.valueChanged.connect(self._input.look_at)
        self.show_present()

    def _add_actions(self) -> None:
        add, model = self.action_set.add, self.model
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
            checked=lambda: model.faces is not None,
        )

    def _add_playing_actions(self) -> None:
        add, over = self.action_set.add, self.auto_play_disabled_reason
        no_choice = translate("Matching", "There is no such card to choose.")

        def not_on_offer(place: int) -> str:
            return over() or ("" if self.controller.offers(place) else no_choice)

        add(
            "play-card",
            translate("Matching", "&Play Card"),
            lambda: self._input.play(0),
            disabled_reason=over,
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
                partial(self._input.play, place),
                keys=str(place + 1),
                disabled_reason=partial(not_on_offer, place),
            )
        add(
            "hint",
            translate("Coach", "&Hint"),
            self._input.give_hint,
            keys="T",
            disabled_reason=partial(not_on_offer, 0),
        )
        add(
            "skip",
            translate("Matching", "&Skip to the End"),
            self._skip,
            keys="End",
            disabled_reason=over,
        )

    def start(self, action: Action, seed: str | None = None, chosen: bool = False) -> None:
        super().start(action, seed, chosen)
        self.set_auto_play(self.controller.has_no_person)

    def table_layout(self, view: Table, event: Event | None) -> TableLayout:
        if event is not None:
            return TableLayout(view, event, self.model.faces)
        return self._input.at_rest()

    def frames(self, moment: Moment[Event, Table]) -> list[Frame]:
        return frames_of(moment, self.table_layout(moment.view, moment.event))

    def sound(self, moment: Moment[Event, Table]) -> str:
        return sound_of(moment)

    def auto_play_disabled_reason(self) -> str:
        return reason_text(MatchingReason.GAME_OVER) if self.model.shown.is_over else ""

    def auto_play_pause(self) -> int:
        return 130 if self.model.shown.rules.is_classic else 450

    def update_controls(self) -> None:
        table = self.model.shown
        chooses = not table.rules.is_classic and None in table.players
        self._play_button.setVisible(not table.is_over and not chooses)
        self._hint_button.setVisible(not table.is_over and chooses)
        for widget in (*self._during, *self._after):
            widget.setVisible((widget in self._after) == table.is_over)
        self._story.refresh(
            self._input.looking_at, words.hint_text(self._input.hint) if self._input.hint else ""
        )

    def status(self) -> str:
        table_input = self._input
        return status_text(
            self.model.shown, table_input.looking_at, self.is_auto_playing, table_input.hint
        )

    def tally(self) -> str:
        return words.tally_text(self._input.on_screen.plays, self._input.on_screen.captures)

    def document(self) -> Document:
        self.stop_motion()
        table, faces = self._input.on_screen, self.model.faces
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
        self.stop_motion()
        if not self.model.shown.is_over:
            title = translate("Matching", "Playing to the end…")
            run_with_progress(self, title, self.controller.play_out(any_seat))

    def _set_up(self) -> None:
        self.stop_motion()
        dialog = SetupDialog(self, self.model.shown)
        dialog.chosen.connect(self._start_fresh)
        dialog.open()

    def _start_fresh(self, game: NewGame) -> None:
        self.start(game, fresh_seed())

    def _print_record(self) -> None:
        self.stop_motion()
        log, seed = self.model.log.text().splitlines(), self.controller.seed_for_the_record()
        self.preview_requested.emit(record(self.model.story, log, seed))

    def _turn_queues(self) -> None:
        self.felt.playback.finish()
        self.controller.turn_queues()
        self.show_present()
