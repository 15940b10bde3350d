"""The base class of a game's controller: the only owner of its session, and so of hidden cards."""

import time
from collections.abc import Callable, Generator
from itertools import chain
from typing import Generic

from cardtable.engine.game import Action, Event, State, View
from cardtable.engine.scored_session import ScoredSession
from cardtable.engine.scoring import Practice, Scorer, Scoring
from cardtable.engine.session import Player
from cardtable.engine.shuffle import Streams, fresh_seed
from cardtable.formats.saves.games import GameWriter, SaveNotation, read_practice, read_steps
from cardtable.formats.saves.save_file import SaveData, at_once
from cardtable.ui.activities.controller import ActivityController, OpenedSave
from cardtable.ui.activities.game.model import GameModel
from cardtable.workers.task_queue import TaskQueue

_TIME_LIMIT = 60  # seconds for one task in the worker


class GameController(ActivityController, Generic[State, Action, Event, View]):
    scorer: Scorer[Event, View]

    def __init__(
        self,
        notation: SaveNotation[State, Action, Event, View],
        scoring: Scoring[Event, View],
        model: GameModel[Event, View],
        computer: Player[View, Action],
    ) -> None:
        """`computer` makes the moves that are quick to choose. A subclass then calls `_begin`."""
        super().__init__()
        self.model = model
        self.worker = TaskQueue(_TIME_LIMIT)
        self._notation, self._writer = notation, GameWriter(notation)
        game, bare = notation.game, notation.bare
        self._session = ScoredSession(game, bare, fresh_seed(), computer, scoring, time.time)
        self.scorer = self._session.scorer

    def new_game(self) -> Action:
        """Return the action that starts another game like this one."""
        raise NotImplementedError

    def auto_play_action(self) -> Action | None:
        """Return what auto-play does next, or None to stop it."""
        raise NotImplementedError

    def _slow_player(self, table: View) -> Callable[[View, Streams], Action] | None:
        """Return the function that chooses the next move in the worker, if it is such a turn."""
        return None

    def _game_replaced(self) -> None:
        """Forget what belonged to the last game, before the one in its place is stored."""

    @property
    def can_undo(self) -> bool:
        return self._session.can_undo

    @property
    def can_redo(self) -> bool:
        return self._session.can_redo

    @property
    def is_used(self) -> bool:
        return self._session.can_undo or self._session.can_redo

    @property
    def identity(self) -> str:
        return self._session.seed

    @property
    def would_lose(self) -> bool:
        """Whether a new game would record this one as given up."""
        return self._session.would_lose

    def play(
        self, action: Action, seed: str | None = None, practice: Practice | None = None
    ) -> None:
        self.model.about_to_change.emit()
        moments = self._session.play(action, seed=seed)
        self._note_step()
        if practice:
            self.scorer.mark(practice)
        self._store_and_go_on()
        self.model.expect(moments)

    def play_out(self, stand_in: Callable[[View, Streams], Action]) -> Generator[int, None, None]:
        """Play the rest of the game unseen, yielding the number of actions so far.

        It comes to nothing if the game changes meanwhile.
        """
        start = self._session.history.current
        for count, _ in enumerate(self._session.play_out(stand_in)):
            yield count
            if self._session.history.current is not start:
                return
        self.catch_up()

    def undo(self) -> None:
        if self.can_undo:
            self._note_step()
        self._jump(self._session.undo, backwards=True)

    def redo(self) -> None:
        def forward() -> None:
            if self.can_redo:
                self._session.redo()
                self._note_step()

        self._jump(forward)

    def reveal_seed(self) -> str:
        """Return the game's seed, which counts as a look at its hidden cards."""
        self._note_look()
        return self._session.seed

    def to_json(self) -> dict[str, bytes]:
        return self._writer.to_json(self._session.history, self.scorer.practice)

    def read(self, save: SaveData) -> Generator[int, None, OpenedSave]:
        practice = read_practice(save)
        history = yield from read_steps(self._notation, save)

        def swap() -> None:
            self._session.open(history, practice)
            self._game_replaced()

        return OpenedSave(lambda: self._jump(swap), lambda: self._session.would_lose_to(history))

    def resume(self, save: SaveData) -> None:
        self.scorer.practice = read_practice(save)
        self._session.history = at_once(read_steps(self._notation, save))
        self.catch_up()

    def mark_saved(self) -> None:
        self._session.mark_saved()
        self.state_changed.emit()

    def catch_up(self) -> None:
        self._jump(lambda: None)

    def close(self) -> None:
        self.worker.close()

    def _begin(self, first_game: Action) -> None:
        self._session.begin(first_game)
        self.catch_up()

    def _note_step(self) -> None:
        if self.scorer.scoring.opens(self._session.history.current):
            self._game_replaced()

    def _note_look(self) -> None:
        self._session.mark_looked_at()
        self.state_changed.emit()

    def _store_and_go_on(self) -> None:
        """Store the game before any card turns, and ask a slow computer whose turn it now is."""
        self.state_changed.emit()
        self.worker.cancel(self)  # what it was thinking about is no longer on the table
        if player := self._slow_player(self._session.view):
            self.worker.submit(self._session.question(player), self._reply, urgent=True, owner=self)

    def _reply(self, action: Action) -> None:
        moments = self._session.reply(action)
        self._store_and_go_on()
        self.model.expect(moments)

    def _jump(self, change: Callable[[], object], backwards: bool = False) -> None:
        self.model.about_to_change.emit()
        change()
        self._store_and_go_on()
        steps = self._session.history.so_far
        openings = (n for n in reversed(range(len(steps))) if self.scorer.scoring.opens(steps[n]))
        moments = chain.from_iterable(step.moments for step in steps[next(openings, 0) :])
        self.model.jump(self._session.view, moments, backwards)
