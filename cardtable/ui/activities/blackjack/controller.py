"""Plays blackjack, and keeps the analysis and the training that outlast the widgets."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from cardtable.controllers.game import GameController
from cardtable.engine.blackjack import events as e
from cardtable.engine.blackjack.betting import CountTally
from cardtable.engine.blackjack.coach import is_users_decision, position_of
from cardtable.engine.blackjack.course import LONGEST_ANSWER, Course, Score, Step
from cardtable.engine.blackjack.drill import Drill
from cardtable.engine.blackjack.events import Action, Event, Move, Phase
from cardtable.engine.blackjack.exam import Exam, Report, report
from cardtable.engine.blackjack.legal import obstacle
from cardtable.engine.blackjack.refusals import BlackjackReason
from cardtable.engine.blackjack.review import rounds_played
from cardtable.engine.blackjack.rules import CHIP, Rules, Strategy
from cardtable.engine.blackjack.scoring import BlackjackScoring
from cardtable.engine.blackjack.state import State
from cardtable.engine.blackjack.strategy import choose, keep_playing
from cardtable.engine.blackjack.table import Shoe, Table
from cardtable.engine.game import Moment
from cardtable.engine.scoring import Standing
from cardtable.engine.shuffle import Chance, Streams, fingerprint, fresh_seed
from cardtable.formats import fields
from cardtable.formats.saves.blackjack import NOTATION
from cardtable.formats.saves.save_file import SaveData, encoded
from cardtable.formats.saves.training import COURSE, INDICES, PROGRESS
from cardtable.ui.activities.blackjack.analysis import Analysis
from cardtable.ui.settings import Settings
from cardtable.wording.course import exam_text
from cardtable.wording.language import translate
from cardtable.wording.refusals import reason_text


class CoachMode(StrEnum):
    OFF = "off"
    HINT = "hint"
    WARN = "warn"
    ALWAYS = "always"


class Judge(StrEnum):
    CHART = "chart"
    COUNTER = "counter"
    EXACT = "exact"


class CountMode(StrEnum):
    HIDDEN = "hidden"
    SHOWN = "shown"
    QUIZZED = "quizzed"


@dataclass(frozen=True)
class Options:
    coach: CoachMode = CoachMode.HINT
    judge: Judge = Judge.EXACT
    count: CountMode = CountMode.HIDDEN
    auto_follows_chart: bool = True  # or else auto-play stands on 17
    chart_indices: bool = False


class BlackjackController(GameController[State, Action, Event, Table]):
    def __init__(self, settings: Settings) -> None:
        super().__init__(NOTATION, BlackjackScoring(), self._computers_move)
        self._settings = settings
        self.analysis = Analysis(self.worker)
        self.drill = Drill(Chance(fresh_seed(), "drill"), self.state_changed.emit)
        self.counts_marked: dict[Shoe, bool] = {}  # the shoe as it stood when the round ended
        self.course = Course()
        self.last_report: Report | None = None
        # Simulated play for the betting plan, by its rules and whether it used the indices.
        self.simulated: dict[tuple[Rules, bool], tuple[int, CountTally]] = {}  # with its batches
        self._indices_json = encoded([])
        self._last_move_at = round(time.monotonic())
        self.analysis.indices_found.connect(self._keep_indices)
        self._begin(e.StartOver())
        self.state_changed.connect(self._ask_ahead)
        settings.changed.connect(self._ask_ahead)

    @property
    def options(self) -> Options:
        return self._settings.of(Options)

    @property
    def wager(self) -> int:
        """The latest bet, since chips may be clicked faster than they land."""
        table = self._session.view
        return table.seats[table.user].wager

    @property
    def count_question(self) -> Shoe:
        """The key of `counts_marked`. Clearing the table changes nothing that is asked."""
        shoe: Shoe = self.presenter.shown.shoe
        return shoe._replace(discarded=0)

    @property
    def exam(self) -> Exam | None:
        """The test, while its shoe is the one on the table."""
        exam, session = self.course.exam, self._session
        is_on = exam and (exam.game, exam.shoe) == (
            fingerprint(session.seed),
            session.view.shoe.number,
        )
        return exam if is_on else None

    @property
    def can_undo(self) -> bool:
        return super().can_undo and not self.exam

    @property
    def auto_strategy(self) -> Strategy:
        return Strategy.BASIC if self.options.auto_follows_chart else Strategy.STAND_17

    @property
    def standing(self) -> Standing | None:
        table = self._session.view
        return Standing("chips", table.seats[table.user].funds // CHIP)

    def start_exam(self) -> None:
        self.play(e.NewShoe())
        table = self._session.view
        self.course.exam = Exam(fingerprint(self._session.seed), table.shoe.number, table.round)
        self._last_move_at = round(time.monotonic())
        self.state_changed.emit()

    def give_count(self, running: int, true: int) -> None:
        if exam := self.exam:
            self.course.exam = exam.with_count(self._session.view, running, true)
            self.state_changed.emit()

    def end_exam(self) -> Report | None:
        """Mark the test if its shoe is over. None until then, and until the analysis is ready."""
        exam, table = self.exam, self._session.view
        if not (exam and exam.is_over(table)) or self.presenter.is_behind:
            return None
        if not (method := self.analysis.method(table.rules, counts=True)):
            return None
        found = report(exam, rounds_played(self._session.moments()), method, self.course.ramp)
        right, asked = map(sum, zip(*found.marks, strict=True))
        self.course.scores[Step.TEST], self.course.test_seconds = Score(asked, right), exam.seconds
        self.last_report = found
        self.drop_exam()
        return found

    def drop_exam(self) -> None:
        self.course.exam = None
        self.state_changed.emit()

    def new_game(self) -> Action:
        return e.StartOver()

    def auto_play_action(self) -> Action | None:
        table = self._session.view
        if self.computers_disabled_reason():
            return None
        return keep_playing(table, self.auto_strategy, self.analysis.charts.get(table.rules))

    def disabled_reason(self, action: Action, further: str = "") -> str:
        """Say why an action cannot be taken. Only a round in play comes before `further`."""
        table = self._session.view
        if self.presenter.is_behind and table.phase is not Phase.BETTING:
            # What is allowed would give away the cards that are on their way.
            return translate("Blackjack", "Wait for the cards, or click to hurry them.")
        if (exam := self.exam) and isinstance(action, e.NewShoe):
            return exam_text()
        if exam and exam.asks_for_count(table):
            return translate("Course", "Give your count first, in the side panel.")
        if exam and exam.is_over(table):
            return self.analysis.waiting_text()
        reason = obstacle(table, action)
        if further and reason is not BlackjackReason.ROUND_IN_PLAY:
            return further
        return reason_text(reason) if reason else ""

    def computers_disabled_reason(self) -> str:
        """Say why the computers cannot play: basic strategy is worked out once for each table."""
        table = self._session.view
        is_waiting = Strategy.BASIC in table.computers and self.analysis.chart(table.rules) is None
        return self.analysis.waiting_text() if is_waiting else ""

    def shown_moments(self) -> Iterator[Moment[Event, Table]]:
        """Return all that is remembered of the game, having had any motion finished."""
        if self.presenter.is_behind:
            self.about_to_change.emit(None)
        return self._session.moments()

    def state_to_json(self) -> dict[str, bytes]:
        return self.to_json() | {
            "drill": encoded(PROGRESS.write(self.drill.progress)),
            "course": encoded(COURSE.write(self.course)),
            "indices": self._indices_json,
        }

    def resume(self, save: SaveData) -> None:
        self.drill.progress = drilled = fields.member(save, "drill", PROGRESS)
        from_drills = COURSE.write(Course({Step.STRATEGY: Score(drilled.asked, drilled.right)}))
        self.course = fields.member(save, "course", COURSE, from_drills)
        self.analysis.known_indices = fields.member(save, "indices", INDICES, [])
        self._indices_json = encoded(save.get("indices", []))
        super().resume(save)

    def _keep_indices(self) -> None:
        self._indices_json = encoded(INDICES.write(self.analysis.known_indices))
        self.state_changed.emit()

    def _game_replaced(self) -> None:
        self.course.exam = None

    def _note_step(self) -> None:
        super()._note_step()
        now = round(time.monotonic())
        if exam := self.exam:
            seconds = min(now - self._last_move_at, LONGEST_ANSWER // 1000)
            self.course.exam = replace(exam, seconds=exam.seconds + seconds)
        self._last_move_at = now

    def _ask_ahead(self) -> None:
        """Have the coach's advice worked out while the cards are still moving."""
        table = self._session.view
        if self.options.coach is not CoachMode.OFF and is_users_decision(table):
            if position := position_of(table):
                self.analysis.ask_advice(position)
            self.analysis.method(table.rules, self.options.judge is Judge.COUNTER)

    def _computers_move(self, table: Table, chance: Streams) -> Move | None:
        strategy = None if table.turn is None else table.seats[table.turn].strategy
        return choose(strategy, table, self.analysis.charts.get(table.rules)) if strategy else None
