"""The matching game's view: its actions, buttons, status line and printed pages."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import cast

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QToolButton, QWidget

from cardtable.engine.matching.game import Action, NewGame, Rematch
from cardtable.engine.matching.levels import any_seat
from cardtable.engine.matching.refusals import MatchingReason
from cardtable.engine.matching.state import Event, Played, Table
from cardtable.engine.shuffle import fresh_seed
from cardtable.engine.steps import Moment
from cardtable.layout.geometry import Size
from cardtable.presenters.tableau import Frame, Tableau
from cardtable.printing.document import Document, Section
from cardtable.printing.record import record
from cardtable.ui.activities.game.panel import GamePanel
from cardtable.ui.activities.game.view import GameView
from cardtable.ui.activities.matching.animation import frames_of, sound_of
from cardtable.ui.activities.matching.chooser import QUICK_GAME
from cardtable.ui.activities.matching.controller import MatchingController
from cardtable.ui.activities.matching.model import MatchingModel
from cardtable.ui.activities.matching.names_dialog import NamesDialog
from cardtable.ui.activities.matching.panel import StoryPanel
from cardtable.ui.activities.matching.setup_dialog import SetupDialog
from cardtable.ui.activities.matching.status import status_text
from cardtable.ui.activities.matching.table_input import TableInput
from cardtable.ui.activities.matching.table_layout import TableLayout
from cardtable.ui.dialogs.progress import run_with_progress
from cardtable.ui.settings import Settings
from cardtable.ui.table.widget import set_gold
from cardtable.ui.widgets.controls import Index, label, row, tool_button
from cardtable.wording import matching as words
from cardtable.wording.hands import NamedHand
from cardtable.wording.language import translate
from cardtable.wording.levels import level_names
from cardtable.wording.refusals import reason_text


class MatchingView(GameView[Action, Event, Table]):
    controller: MatchingController
    model: MatchingModel
    panel: GamePanel

    def __init__(self, controller: MatchingController, settings: Settings) -> None:
        super().__init__(controller, settings)
        actions = self.action_set
        self._input = TableInput(self, controller)
        self._story = StoryPanel(self.model)
        self.panel = GamePanel([self._story], self.model.log, actions["copy-log"])
        self._add_starting_actions()
        self._add_actions()
        self._add_playing_actions()
        groups = [
            ("choose-game", "setup", "rematch"),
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

        self._buttons: dict[str, QWidget] = {}
        self._add_buttons("back-to-game", "quick-game", "play-card", "hint", "auto-play")
        self._buttons |= {"speed": label(translate("Game", "Speed")), "pace": self.pace}
        for name in ("speed", "pace"):
            self._buttons[name].setObjectName(name)
            self.controls.addWidget(self._buttons[name])
        # What lands under a pointer that was on Play Card must do no harm.
        self._add_buttons(
            "skip", "print-record", "rematch", "choose-game", "play-again", "next-level"
        )

        self._again = cast(QToolButton, self._buttons["play-again"])

        self._input.game_chosen.connect(self._start_chosen)
        self._story.play_chosen.connect(self._input.look_at)
        self.panel.log_view.clicked.connect(self._look_at_row)
        self.show_present()

    def _add_buttons(self, *names: str) -> None:
        for name in names:
            is_gold = name in ("quick-game", "play-card", "play-again", "next-level")
            self._buttons[name] = self.add_button(self.action_set[name], "primary" * is_gold)

    def _add_starting_actions(self) -> None:
        add, model = self.action_set.add, self.model
        offered = translate("Matching", "The games to choose from are on the felt.")
        in_play = translate("Matching", "A game is on the table.")
        add(
            "choose-game",
            translate("Matching", "Choose a &Game"),
            partial(self._offer_games, True),
            disabled_reason=lambda: offered if model.is_choosing else "",
        )
        add(
            "back-to-game",
            translate("Matching", "Back to the Game"),
            partial(self._offer_games, False),
        )
        add(
            "quick-game",
            translate("Matching", "Play a Quick Game"),
            partial(self._start_fresh, QUICK_GAME),
            keys="Space",
            disabled_reason=lambda: "" if model.is_choosing else in_play,
        )
        add("play-again", translate("Matching", "Play Again"), self.start_another)
        add("next-level", translate("Matching", "Try the Next Level"), self._move_up)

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
            disabled_reason=self.print_disabled_reason,
        )
        add(
            "print-record",
            translate("Matching", "Print the Re&cord…"),
            self._print_record,
            disabled_reason=self.print_disabled_reason,
        )
        add(
            "show-queues",
            translate("Matching", "Show &Queues"),
            self._turn_queues,
            keys="Q",
            icon="eye",
            tip=translate("Matching", "Show both queues face up"),
            checked=lambda: model.faces is not None,
            disabled_reason=self.print_disabled_reason,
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

    def undo(self) -> None:
        """From the choice of games, go back to the one on the table and take back none of it."""
        self._offer_games(False) if self.model.wants_choice else super().undo()

    def start_another(self) -> None:
        self._start_fresh(self.controller.new_game() if self.model.shown.is_dealt else QUICK_GAME)

    def print_disabled_reason(self) -> str:
        return translate("Matching", "Choose a game first.") if self.model.is_choosing else ""

    def table_layout(self, view: Table, event: Event | None) -> Callable[[Size], Tableau]:
        if event is not None:
            return TableLayout(view, event, self.model.faces)
        return self._input.at_rest()

    def frames(self, moment: Moment[Event, Table]) -> list[Frame]:
        return frames_of(moment, TableLayout(moment.view, moment.event, self.model.faces))

    def sound(self, moment: Moment[Event, Table]) -> str:
        return sound_of(moment)

    def auto_play_disabled_reason(self) -> str:
        is_over = self.model.shown.is_over
        return self.print_disabled_reason() or reason_text(MatchingReason.GAME_OVER) * is_over

    def auto_play_pause(self) -> int:
        return 130 if self.model.shown.rules.is_classic else 450

    def update_controls(self) -> None:
        table, level = self.model.shown, self.controller.next_level
        if self.model.is_choosing:
            shown = ["quick-game", "back-to-game" * table.is_dealt]
        elif table.is_over:
            shown = [
                "print-record",
                "rematch",
                "choose-game",
                "next-level" if level else "play-again",
            ]
        else:
            chooses = not table.rules.is_classic and None in table.players
            shown = ["hint" if chooses else "play-card", "auto-play", "speed", "pace", "skip"]
        set_gold(self._again, level is None)
        if level and not self.model.is_choosing:
            shown[0] = "play-again"  # beside the offer, in the room of Print the Record
            text = translate("Matching", "Try {level}").format(level=level_names()[level])
            self.action_set["next-level"].setIconText(text)
        for name, button in self._buttons.items():
            button.setVisible(name in shown)
        self.panel.show_log(not self.model.is_choosing)
        self.panel.log_view.mark(self._row_of(self._input.looking_at))
        self._story.refresh(
            self._input.looking_at, words.hint_text(self._input.hint) if self._input.hint else ""
        )

    def status(self) -> str:
        table_input, level = self._input, self.controller.next_level
        if self.model.is_choosing:
            return translate(
                "Matching", "Click a game to start it. Setup has levels and house rules."
            )
        if level and table_input.looking_at is None:
            sentence = translate("Matching", "That is three wins running. Try {level} next.")
            return sentence.format(level=level_names()[level])
        return status_text(
            self.model.shown, table_input.looking_at, self.is_auto_playing, table_input.hint
        )

    def tally(self) -> str:
        table = self._input.on_screen
        return "" if self.model.is_choosing else words.tally_text(table.plays, table.captures)

    def document(self) -> Document:
        self.stop_motion()
        table, faces = self._input.on_screen, self.model.faces
        top, bottom = (
            NamedHand(
                words.player_name(table, seat),
                tuple(faces[token] if faces else face for token, face in table.pieces(seat)),
                is_pile=True,
            )
            for seat in (1, 0)
        )
        hands = [top, NamedHand(words.row_name(), table.row_cards, is_pile=True), bottom]
        if table.rules.quick:
            hands += (
                NamedHand(
                    words.pile_name(table, seat), tuple(table.shown[t] for t in pile), is_pile=True
                )
                for seat, pile in enumerate(table.piles)
            )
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
        game = self.controller.new_game() if self.model.shown.is_dealt else QUICK_GAME
        dialog = SetupDialog(self, game, self.controller.last_names)
        dialog.chosen.connect(self._start_fresh)
        dialog.open()

    def _offer_games(self, on: bool) -> None:
        self.stop_motion()
        self.controller.offer_games(on)
        self.show_present()

    def _start_chosen(self, game: NewGame) -> None:
        if any(game.players):
            self._start_fresh(game)
        else:
            dialog = NamesDialog(self, game, self.controller.last_names)
            dialog.chosen.connect(self._start_fresh)
            dialog.open()

    def _move_up(self) -> None:
        game, level = self.controller.new_game(), self.controller.next_level
        self._start_fresh(
            replace(game, players=tuple(each and (level or each) for each in game.players))
        )

    def _look_at_row(self, index: Index) -> None:
        earlier = self.model.log.events()[: index.row() + 1]
        self._input.look_at(sum(isinstance(event, Played) for event in earlier))

    def _row_of(self, plays: int | None) -> int | None:
        """Return the log's row for the play that led to a position, or that a review is about."""
        if plays is None:
            return None
        plays += self.model.mistake_after(plays) is not None
        rows = enumerate(self.model.log.events())
        return next(
            (n for n, event in rows if isinstance(event, Played) and event.number == plays), 0
        )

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
