"""The matching game's commands, status and timing."""

from dataclasses import replace
from functools import partial

from PySide6.QtGui import QKeySequence

from cardtable.engine.matching.game import Action, NewGame, Play, Rematch
from cardtable.engine.matching.levels import Hint, any_seat, hint
from cardtable.engine.matching.state import Captured, Dealt, Ended, Event, Played, State, Table
from cardtable.engine.refusal import Reason
from cardtable.engine.session import Moment
from cardtable.engine.shuffle import fresh_seed
from cardtable.layout.geometry import Point
from cardtable.printing.document import Document, Section
from cardtable.printing.record import record
from cardtable.ui.activities.game_activity import GameActivity
from cardtable.ui.activities.game_panel import GamePanel
from cardtable.ui.activities.matching.arrangement import Arrangement, is_over_row
from cardtable.ui.activities.matching.model import MatchingModel
from cardtable.ui.activities.matching.setup_dialog import SetupDialog
from cardtable.ui.activities.matching.story_panel import StoryPanel
from cardtable.ui.jobs import JobDialog
from cardtable.ui.settings import Settings
from cardtable.ui.table.tableau import Frame, Key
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
        self._pointed: int | None = None
        self._under_pointer: int | None = None
        self._hint: Hint | None = None
        self._looking_at: int | None = None  # a play of the past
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

        model.about_to_change.connect(self._forget)
        self._story.slider.valueChanged.connect(self._look_at)
        self.felt.pointer.clicked.connect(self._clicked)
        self.felt.pointer.dropped.connect(self._dropped)
        self.felt.pointed.connect(self._point)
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
            "play-card", translate("Matching", "&Play Card"), lambda: self._play(0), obstacle=over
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
                partial(self._play, place),
                keys=str(place + 1),
                obstacle=partial(not_on_offer, place),
            )
        add(
            "hint",
            translate("Coach", "&Hint"),
            self._give_hint,
            keys="T",
            obstacle=partial(not_on_offer, 0),
        )
        add(
            "skip", translate("Matching", "&Skip to the End"), self._skip, keys="End", obstacle=over
        )

    @property
    def _on_screen(self) -> Table:
        return (
            self.model.shown
            if self._looking_at is None
            else self.model.story.tables[self._looking_at]
        )

    def new_game(self) -> Action:
        table = self.model.session.view
        return NewGame(rules=table.rules, players=table.players)

    def start(self, action: Action, seed: str | None = None, chosen: bool = False) -> None:
        self.model.queues_face_up = False
        super().start(action, seed, chosen)
        self.set_automatic(None not in self.model.session.view.players)

    def arrangement(self, view: Table, event: Event | None) -> Arrangement:
        if event is not None:
            return Arrangement(view, event, self.model.faces())
        marked = self._hint.place if self._pointed is None and self._hint else self._pointed
        return Arrangement(
            self._on_screen, None, self.model.faces(), marked, self._looking_at is not None
        )

    def frames(self, moment: Moment[Event, Table]) -> list[Frame]:
        arrange, table = self.arrangement(moment.view, moment.event), moment.view
        match moment.event:
            case Dealt():
                return [
                    Frame(replace(arrange, gathered=True)),
                    Frame(arrange, stagger=600, hold=150),
                ]
            case Played(run=run) if run:
                return [Frame(arrange, hold=550)]
            case Played(seat=seat):
                return [Frame(arrange, hold=130 if table.players[1 - seat] else 0)]
            case Captured():
                return [Frame(arrange, flight=260, stagger=140)]
        # With two people, the choice that is face up changes with the turn.
        turns_over = table.players == (None, None) and not table.rules.is_classic
        return [Frame(arrange, flight=200 if table.is_over or turns_over else 0)]

    def sound(self, moment: Moment[Event, Table]) -> str:
        match moment.event:
            case Ended(None):
                return "push"
            case Ended(int(winner)):
                beaten = moment.view.players[1 - winner] is None and moment.view.players[winner]
                return "loss" if beaten else "win"
            case Dealt():
                return "shuffle"
            case Played() | Captured():
                return "card"
        return ""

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
        self._story.refresh(self._looking_at, words.hint_text(self._hint) if self._hint else "")
        super().refresh()

    def status(self) -> str:
        table = self.model.shown
        if self._looking_at is not None:
            return translate(
                "Matching", "After play {number} of {count}. Click the felt to come back."
            ).format(number=self._looking_at, count=table.plays)
        if table.is_over:
            return translate("Matching", "{result} · Click New Game to play again.").format(
                result=words.result_title(table)
            )
        if self.is_automatic:
            return translate("Game", "Playing by itself. Click Auto-play again to take over.")
        if self._hint:
            return words.hint_text(self._hint)
        if None not in table.players:
            return translate("Matching", "Click Auto-play to watch, or Play Card for one play.")
        if table.turn is None:
            return translate("Matching", "The cards are being dealt…")
        if table.players[table.turn]:
            return translate("Matching", "The computer plays.")
        who = words.player_name(table.players, table.turn)
        if table.rules.is_classic:
            sentence = translate(
                "Matching", "{name} to play: click the front card, or drag it to the row."
            )
        else:
            sentence = translate(
                "Matching", "{name} to play: point at a card to see its capture, and click it."
            )
        return sentence.format(name=who)

    def tally(self) -> str:
        return words.tally_text(self._on_screen.plays, self._on_screen.captures)

    def document(self) -> Document:
        self.leave()
        table, faces = self._on_screen, self.model.faces()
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

    def _forget(self) -> None:
        self._pointed = self._hint = self._looking_at = None

    def _restage(self, flight: int = 0) -> None:
        self.felt.playback.play([Frame(self.arrangement(self.model.shown, None), flight=flight)])
        self.refresh()

    def _play(self, place: int) -> None:
        self.felt.playback.finish()
        table = self.model.shown
        if self._looking_at is not None:  # nobody plays a card that they cannot see
            self._look_at(table.plays)
        elif table.turn is not None:
            if table.players[table.turn]:
                self.model.play(self.model.session.ask(any_seat))
            elif place < len(table.queues[table.turn]):
                self.model.play(Play(place))

    def _skip(self) -> None:
        self.leave()
        if not self.model.shown.is_over:
            job = JobDialog(
                self, translate("Matching", "Playing to the end…"), self.model.play_out(any_seat)
            )
            self.model.played.connect(job.reject)
            job.start()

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

    def _give_hint(self) -> None:
        self.leave()
        table = self.model.shown
        if table.turn is not None and table.offers[table.turn]:
            self._forget()
            self._hint = self.model.session.ask(hint)
            self._restage()

    def _look_at(self, play: int) -> None:
        self.leave()
        self._forget()
        self._looking_at = play if play < self.model.shown.plays else None
        self._restage(flight=120)

    def _place_of(self, key: Key | None) -> int | None:
        table = self.model.shown
        if key is None or table.turn is None or key.number not in table.queues[table.turn]:
            return None
        return table.queues[table.turn].index(key.number)

    def _point(self, key: Key | None) -> None:
        place = None if self.model.shown.rules.is_classic else self._place_of(key)
        moved, self._under_pointer = place != self._under_pointer, place
        if self._hint and not moved:  # a pointer at rest does not outrank the hint
            return
        if place != self._pointed and not self.model.is_behind and not self.felt.playback.is_busy:
            self._pointed = place
            self._restage()

    def _clicked(self, key: Key | None) -> None:
        if self._looking_at is not None:
            self._look_at(self.model.shown.plays)
        elif (place := self._place_of(key)) is not None:
            self._play(place)

    def _dropped(self, key: Key, centre: Point) -> None:
        if is_over_row(centre, self.felt.table_size):
            self._clicked(key)
        else:
            self.show_present()
            self.say(translate("Matching", "To play the card, drop it on the row in the middle."))
