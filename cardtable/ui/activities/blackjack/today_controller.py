"""Keeps the answers to today's ten blackjack decisions."""

from datetime import date

from PySide6.QtCore import Signal

from cardtable.controllers.activity import ActivityController
from cardtable.engine.blackjack.drill import Question
from cardtable.engine.blackjack.events import Move
from cardtable.engine.blackjack.today import QUESTIONS, RULES, questions
from cardtable.engine.today import DayResult
from cardtable.formats import fields
from cardtable.formats.saves.save_file import SaveData, encoded
from cardtable.formats.saves.today import DAY, RESULT
from cardtable.ui.activities.blackjack.analysis import Analysis
from cardtable.wording.language import translate
from cardtable.workers.task_queue import TaskQueue

_TIME_LIMIT = 60  # seconds for the chart
_ANSWERS = fields.several(fields.named(Move), QUESTIONS)


class DecisionsController(ActivityController):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.day: date | None = None
        self.answers: tuple[Move, ...] = ()
        self.result: DayResult | None = None  # of the first try
        self.number = 0  # of the question on the table. After the last comes the summary
        self._is_replay = False
        self._worker = TaskQueue(_TIME_LIMIT)
        self.analysis = Analysis(self._worker)
        self.analysis.answered.connect(self.changed)

    @property
    def questions(self) -> list[Question]:
        """Empty until the chart has been worked out."""
        chart = self.analysis.chart(RULES)
        return questions(self.day, chart) if self.day and chart else []

    @property
    def is_open(self) -> bool:
        """Whether the question on the table awaits its answer."""
        return self.number == len(self.answers) < QUESTIONS

    @property
    def is_at_summary(self) -> bool:
        return self.number == QUESTIONS

    @property
    def is_replaying_the_day(self) -> bool:
        return self._is_replay

    @property
    def marks(self) -> list[bool]:
        return [q.answer is move for q, move in zip(self.questions, self.answers, strict=False)]

    def begin(self, day: date) -> None:
        if day != self.day:
            self.day, self.result = day, None
            self.start_again()

    def start_again(self) -> None:
        self.answers, self.number, self._is_replay = (), 0, self.result is not None
        self._note_change()

    def answer(self, move: Move) -> None:
        self.answers += (move,)
        if self.day and self.result is None and len(self.answers) == QUESTIONS:
            self.result = DayResult(self.day, self.marks.count(True), QUESTIONS)
            self.day_played.emit(self.result)
        self._note_change()

    def look_at(self, number: int) -> None:
        """Put a question on the table, or the first that has no answer if that is earlier."""
        self.number = min(number, len(self.answers))
        self.changed.emit()

    def to_save(self, name: str) -> None:
        return None

    def why_no_save(self) -> str:
        return translate("Today", "These are questions, not a game. Your answers are kept for you.")

    def to_json(self) -> dict[str, bytes]:
        return {
            "day": encoded(fields.optional(DAY).write(self.day)),
            "result": encoded(fields.optional(RESULT).write(self.result)),
            "answers": encoded(_ANSWERS.write(self.answers)),
            "is_replay": encoded(self._is_replay),
        }

    def resume(self, save: SaveData) -> None:
        self.day = fields.member(save, "day", fields.optional(DAY))
        self.result = fields.member(save, "result", fields.optional(RESULT))
        self.answers = fields.member(save, "answers", _ANSWERS)
        is_unfinished = self.result is not None and len(self.answers) < QUESTIONS
        self._is_replay = is_unfinished or save.get("is_replay") is True
        self.look_at(QUESTIONS)

    def catch_up(self) -> None:
        self.changed.emit()

    def close(self) -> None:
        self._worker.close()

    def _note_change(self) -> None:
        self.state_changed.emit()
        self.changed.emit()
