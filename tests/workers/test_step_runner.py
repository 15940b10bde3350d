import time

from PySide6.QtCore import QObject, Qt, QTimer

from cardtable.workers.step_runner import StepRunner


def test_a_timer_that_falls_due_during_a_slice_fires_before_the_next(qtbot):
    heard, owner = [], QObject()

    def steps():
        for _ in range(6):
            heard.append("step")
            yield time.sleep(0.025)

    beat = QTimer(owner, interval=1, timerType=Qt.TimerType.PreciseTimer)
    beat.timeout.connect(lambda: heard.append("beat"))
    runner = StepRunner(owner)
    with qtbot.waitSignal(runner.finished):
        beat.start()
        runner.start(steps())
    assert "step step" not in " ".join(heard)
