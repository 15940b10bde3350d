"""The window's side of the worker process: it asks, remembers the answers, and never waits."""

import os
import pickle
import sys
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QProcess, QProcessEnvironment, Signal

from cardtable import worker
from cardtable.engine.blackjack.position import Advice, Chart, Position
from cardtable.engine.blackjack.rules import Rules

_TRIES = 3
_MOST_ADVICE = 3000  # a review needs about 1,000 positions at once


class Analyst(QObject):
    answered = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.advice: dict[Position, Advice | None] = {}
        self.edges: dict[Rules, float] = {}
        self.charts: dict[Rules, Chart] = {}
        self._deaths = 0  # since the last answer
        self._waiting: dict[tuple[worker.Task, Any], None] = {}  # the last is the most urgent
        self._asked: tuple[worker.Task, Any] | None = None
        self._received = b""
        self._process = QProcess(self)
        self._process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
        self._process.readyReadStandardOutput.connect(self._read)
        self._process.finished.connect(self._died)
        self._process.errorOccurred.connect(self._failed)

    @property
    def is_broken(self) -> bool:
        return self._deaths >= _TRIES

    def ask_advice(self, position: Position) -> None:
        """The answer comes in `advice`, which forgets those that were asked for longest ago."""
        if position in self.advice:
            self.advice[position] = self.advice.pop(position)
        self._ask("advise", position)

    def edge(self, rules: Rules) -> float | None:
        """The answer if it is known; otherwise None now, and `answered` later."""
        self._ask("edge", rules)
        return self.edges.get(rules)

    def chart(self, rules: Rules) -> Chart | None:
        self._ask("chart", rules)
        return self.charts.get(rules)

    def drop_questions(self) -> None:
        self._waiting.clear()

    def close(self) -> None:
        self._waiting.clear()
        self._asked = None
        self._process.kill()
        self._process.waitForFinished(1000)

    def _answers_to(self, task: worker.Task) -> dict[Any, Any]:
        return self.advice if task == "advise" else self.edges if task == "edge" else self.charts

    def _ask(self, task: worker.Task, argument: Any) -> None:
        if argument not in self._answers_to(task) and (task, argument) != self._asked:
            self._waiting.pop((task, argument), None)
            self._waiting[task, argument] = None
            self._send()

    def _send(self) -> None:
        if self._asked is not None or not self._waiting or self.is_broken:
            return
        self._asked = question = self._waiting.popitem()[0]
        if self._process.state() == QProcess.ProcessState.NotRunning:
            self._start()
        if self._asked is question:  # unless the start has already failed
            self._process.write(worker.packed(question))

    def _start(self) -> None:
        self._received, arguments = b"", [worker.FLAG]
        if not getattr(sys, "frozen", False):
            # This very copy of the package, whatever the current folder holds.
            arguments = ["-P", "-m", "cardtable", *arguments]
            environment = QProcessEnvironment.systemEnvironment()
            paths = [str(Path(worker.__file__).parent.parent), environment.value("PYTHONPATH")]
            environment.insert("PYTHONPATH", os.pathsep.join(filter(None, paths)))
            self._process.setProcessEnvironment(environment)
        self._process.start(sys.executable, arguments)

    def _read(self) -> None:
        self._received += bytes(self._process.readAllStandardOutput().data())
        size = worker.HEADER.size
        if self._asked is None or len(self._received) < size:
            return
        if len(self._received) - size == worker.HEADER.unpack_from(self._received)[0]:
            task, argument = self._asked
            self._answers_to(task)[argument] = pickle.loads(self._received[size:])
            if len(self.advice) > _MOST_ADVICE:
                del self.advice[next(iter(self.advice))]
            self._asked, self._received, self._deaths = None, b"", 0
            self._send()
            self.answered.emit()

    def _failed(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            self._deaths = _TRIES
            self._died()

    def _died(self) -> None:
        if self._asked is not None:
            self._deaths += 1
            self._waiting[self._asked], self._asked = None, None
            self._send()
            self.answered.emit()
