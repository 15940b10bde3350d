"""What the games share: moments become frames, and auto-play makes the next move."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Generic

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QSlider

from cardtable.engine.game import Action, Event, State, View
from cardtable.engine.scoring import Practice
from cardtable.engine.shuffle import clean_seed, fresh_seed
from cardtable.engine.steps import Moment
from cardtable.layout.geometry import Size
from cardtable.ui.activities.activity import Activity
from cardtable.ui.activities.game_model import GameModel
from cardtable.ui.settings import Settings
from cardtable.ui.table.tableau import Frame, Tableau
from cardtable.ui.widgets import confirm
from cardtable.wording.keeping import giving_up_text
from cardtable.wording.language import translate

_FASTEST_PACE = 24
_PACE_NOTCHES = 10


class GameActivity(Activity, Generic[State, Action, Event, View]):
    model: GameModel[State, Action, Event, View]

    def __init__(
        self,
        model: GameModel[State, Action, Event, View],
        settings: Settings,
    ) -> None:
        super().__init__(model, settings)
        self.is_automatic = False
        self._next_move = QTimer(self, singleShot=True)
        self._next_move.timeout.connect(self._move_automatically)
        self.pace = QSlider(Qt.Orientation.Horizontal)
        self.pace.setObjectName("pace")
        self.pace.setMaximum(_PACE_NOTCHES)
        self.pace.setValue(settings.now.pace)
        self.pace.setPageStep(2)
        self.pace.setToolTip(translate("Game", "Auto-play speed"))
        self.pace.setAccessibleName(self.pace.toolTip())
        self.pace.setFixedWidth(90)
        self.pace.valueChanged.connect(lambda pace: settings.change(pace=pace))
        settings.changed.connect(self._set_pace)
        self._add_shared_commands()

        if model.is_behind:  # it moved while no table was there to show it
            model.catch_up()
        model.about_to_change.connect(self.felt.playback.finish)
        model.played.connect(self._animate)
        model.jumped.connect(self._jump)
        model.shown_changed.connect(self.refresh)
        self.felt.playback.settled.connect(self._settled)

    def new_game(self) -> Action:
        """The action that starts another game like this one."""
        raise NotImplementedError

    def arrangement(self, view: View, event: Event | None) -> Callable[[Size], Tableau]:
        """The table just after `event`, or at rest."""
        raise NotImplementedError

    def frames(self, moment: Moment[Event, View]) -> list[Frame]:
        """How one event is shown."""
        raise NotImplementedError

    def sound(self, moment: Moment[Event, View]) -> str:
        """What is heard as its first frame begins, if anything."""
        raise NotImplementedError

    def automatic_action(self) -> Action | None:
        """What auto-play does next; None stops it."""
        raise NotImplementedError

    def automatic_obstacle(self) -> str:
        raise NotImplementedError

    def pause_before_automatic_action(self) -> int:
        return 0

    def show_present(self, rewind: bool = False) -> None:
        self.felt.play([Frame(self.arrangement(self.model.shown, None), rewind=rewind)])

    def game_menu_head(self) -> list[QAction | None]:
        return [
            self.commands["new-game"],
            self.commands["seeded-game"],
            self.commands["copy-game-seed"],
            None,
        ]

    def undo(self) -> None:
        self.set_automatic(False)
        super().undo()

    def redo(self) -> None:
        self.set_automatic(False)
        super().redo()

    def leave(self) -> None:
        self.set_automatic(False)
        super().leave()

    def retire(self) -> None:
        super().retire()
        self.model.played.disconnect(self._animate)

    def start(self, action: Action, seed: str | None = None, chosen: bool = False) -> None:
        """Cards that were `chosen`, and not left to chance, make it a practice game."""
        self.leave()
        if not self.model.would_lose or confirm(self, giving_up_text()):
            self.model.play(action, seed, Practice.SEED if chosen else None)

    def set_automatic(self, on: bool) -> None:
        self.is_automatic = on
        self._next_move.stop()
        self._set_pace()
        if on and not self.felt.playback.is_busy:
            self._next_move.start(0)
        self.refresh()

    def _add_shared_commands(self) -> None:
        add = self.commands.add
        add(
            "new-game",
            translate("Game", "&New Game"),
            lambda: self._start(fresh_seed()),
            keys=QKeySequence.StandardKey.New,
            icon="new",
        )
        add(
            "seeded-game",
            translate("Game", "New Game from a S&eed…"),
            lambda: self._start(self.ask_for_seed(), chosen=True),
        )
        add(
            "copy-game-seed",
            translate("Game", "Cop&y This Game's Seed"),
            self._copy_seed,
        )
        add(
            "auto-play",
            translate("Game", "&Auto-play"),
            lambda: self.set_automatic(not self.is_automatic),
            keys="A",
            icon="auto",
            checked=lambda: self.is_automatic,
            obstacle=lambda: "" if self.is_automatic else self.automatic_obstacle(),
        )
        copy = add(
            "copy-log",
            translate("Game", "Copy the &Log"),
            lambda: self.copy(self.model.log_text()),
            icon="copy",
        )
        copy.setIconText(translate("Window", "Copy"))

    def _start(self, seed: str, chosen: bool = False) -> None:
        if seed:
            self.start(self.new_game(), clean_seed(seed), chosen)

    def _copy_seed(self) -> None:
        self.model.look_at_hidden_cards()
        self.copy(self.model.session.seed)

    def _set_pace(self) -> None:
        self.pace.setValue(self.settings.now.pace)
        pace = _FASTEST_PACE ** (self.pace.value() / _PACE_NOTCHES)
        self.felt.playback.pace = pace if self.is_automatic else 1

    def _animate(self, moments: list[Moment[Event, View]]) -> None:
        frames = []
        for moment in moments:
            first, *others = self.frames(moment)
            frames += [
                replace(first, sound=self.sound(moment), on_shown=partial(self.model.show, moment)),
                *others,
            ]
        self.remark = ""
        self.felt.play(frames)
        self.refresh()

    def _jump(self, backwards: bool) -> None:
        self.remark = ""
        self.show_present(rewind=backwards)
        self.refresh()

    def _settled(self) -> None:
        if self.is_automatic:
            self._next_move.start(
                round(self.pause_before_automatic_action() / self.felt.playback.pace)
            )

    def _move_automatically(self) -> None:
        if self.felt.playback.is_busy:
            return
        action = self.automatic_action()
        if action is None:
            self.set_automatic(False)
        else:
            self.model.play(action)
