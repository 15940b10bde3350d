"""The base class of a game's view, which turns events into frames and runs auto-play."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, Generic

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QSlider, QWidget

from cardtable.engine.game import Action, Event, View
from cardtable.engine.scoring import Practice
from cardtable.engine.shuffle import clean_seed, fresh_seed
from cardtable.engine.steps import Moment
from cardtable.layout.geometry import Size
from cardtable.presenters.tableau import Frame, Tableau
from cardtable.ui.activities.game.controller import GameController
from cardtable.ui.activities.view import ActivityView
from cardtable.ui.dialogs.messages import confirm
from cardtable.ui.settings import PACES, Settings
from cardtable.wording.language import translate
from cardtable.wording.storage import giving_up_text

_FASTEST_PACE = 24


class GameView(ActivityView, Generic[Action, Event, View]):
    controller: GameController[Any, Action, Event, View]

    def __init__(
        self, controller: GameController[Any, Action, Event, View], settings: Settings
    ) -> None:
        super().__init__(controller, settings)
        self.model = model = controller.model
        self._next_move = QTimer(self, singleShot=True)
        self._next_move.timeout.connect(self.auto_play_once)
        (unplaced := QWidget(self)).hide()  # a game may have no use for the slider
        self.pace = QSlider(Qt.Orientation.Horizontal, unplaced)
        self.pace.setObjectName("pace")
        self.pace.setMaximum(PACES[-1])
        self.pace.setValue(settings.now.pace)
        self.pace.setPageStep(2)
        self.pace.setToolTip(translate("Game", "Auto-play speed"))
        self.pace.setAccessibleName(self.pace.toolTip())
        self.pace.setMinimumWidth(40)
        self.pace.setMaximumWidth(90)
        self.pace.valueChanged.connect(lambda pace: settings.adjust(pace=pace))
        settings.changed.connect(self._set_pace)
        self._add_shared_actions()

        if model.is_behind:  # it moved while no table was there to show it
            controller.catch_up()
        model.about_to_change.connect(self.felt.playback.finish)
        model.played.connect(self._animate)
        model.jumped.connect(self._jump)
        model.shown_changed.connect(self.refresh_later)
        self.felt.playback.settled.connect(self._settled)

    def table_layout(self, view: View, event: Event | None) -> Callable[[Size], Tableau]:
        """Return where everything lies just after `event`, or at rest."""
        raise NotImplementedError

    def frames(self, moment: Moment[Event, View]) -> list[Frame]:
        """Return the frames that show one event."""
        raise NotImplementedError

    def sound(self, moment: Moment[Event, View]) -> str:
        """Return the name of the sound for an event, or nothing."""
        raise NotImplementedError

    def auto_play_disabled_reason(self) -> str:
        raise NotImplementedError

    def auto_play_pause(self) -> int:
        return 0

    def show_present(self, rewind: bool = False) -> None:
        self.felt.play([Frame(self.table_layout(self.model.shown, None), rewind=rewind)])

    def game_menu_head(self) -> list[QAction | None]:
        return [
            self.action_set["new-game"],
            self.action_set["seeded-game"],
            self.action_set["copy-game-seed"],
            None,
        ]

    def undo(self) -> None:
        self.set_auto_play(False)
        super().undo()

    def redo(self) -> None:
        self.set_auto_play(False)
        super().redo()

    def stop_motion(self) -> None:
        self.set_auto_play(False)
        super().stop_motion()

    def detach(self) -> None:
        super().detach()
        self.model.played.disconnect(self._animate)

    def start(self, action: Action, seed: str | None = None, chosen: bool = False) -> None:
        """Start a new game. Cards that were `chosen`, and not left to chance, make it practice."""
        self.stop_motion()
        if not (question := self.question_before_leaving()) or confirm(self, question):
            self.controller.play(action, seed, Practice.SEED if chosen else None)

    def question_before_leaving(self) -> str:
        return giving_up_text() if self.controller.would_lose else ""

    def start_another(self) -> None:
        self.start(self.controller.new_game(), fresh_seed())

    def set_auto_play(self, on: bool) -> None:
        self.is_auto_playing = on
        self._next_move.stop()
        self._set_pace()
        if on and not self.felt.playback.is_busy:
            self._next_move.start(0)
        self.refresh_later()

    def _add_shared_actions(self) -> None:
        add = self.action_set.add
        add(
            "new-game",
            translate("Game", "&New Game"),
            self.start_another,
            keys=QKeySequence.StandardKey.New,
            icon="new",
        )
        add(
            "seeded-game",
            translate("Game", "New Game from a S&eed…"),
            self._start_from_a_seed,
        )
        add(
            "copy-game-seed",
            translate("Game", "Cop&y This Game's Seed"),
            lambda: self.copy(self.controller.reveal_seed()),
        )
        add(
            "auto-play",
            translate("Game", "&Auto-play"),
            lambda: self.set_auto_play(not self.is_auto_playing),
            keys="A",
            icon="auto",
            checked=lambda: self.is_auto_playing,
            disabled_reason=lambda: (
                "" if self.is_auto_playing else self.auto_play_disabled_reason()
            ),
        )
        copy = add(
            "copy-log",
            translate("Game", "Copy the &Log"),
            lambda: self.copy(self.model.log.text()),
            icon="copy",
        )
        copy.setIconText(translate("Window", "Copy"))

    def _start_from_a_seed(self) -> None:
        if seed := self.ask_for_seed():
            self.start(self.controller.new_game(), clean_seed(seed), chosen=True)

    def _set_pace(self) -> None:
        self.pace.setValue(self.settings.now.pace)
        pace = _FASTEST_PACE ** (self.pace.value() / PACES[-1])
        self.felt.playback.pace = pace if self.is_auto_playing else 1

    def _animate(self, moments: list[Moment[Event, View]]) -> None:
        frames = []
        for moment in moments:
            first, *others = self.frames(moment)
            frames += [
                replace(first, sound=self.sound(moment), on_shown=partial(self.model.show, moment)),
                *others,
            ]
        self.felt.play(frames, queued=True)  # a late reply waits for the move that it answers
        if not self.isVisible():
            self.felt.playback.finish()
        self.say()

    def _jump(self, backwards: bool) -> None:
        self.show_present(rewind=backwards)
        self.say()

    def _settled(self) -> None:
        if self.is_auto_playing:
            self._next_move.start(round(self.auto_play_pause() / self.felt.playback.pace))

    def auto_play_once(self) -> None:
        if self.felt.playback.is_busy:
            return
        action = self.controller.auto_play_action()
        if action is None:
            self.set_auto_play(False)
        else:
            self.controller.play(action)
