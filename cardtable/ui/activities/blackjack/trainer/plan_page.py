"""The betting plan: a ramp to edit, beside what it brings in a simulation that runs as you look."""

from functools import partial
from math import sqrt

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QProgressBar, QWidget

from cardtable.engine.blackjack.betting import BettingVerdict, CountTally, Outlook, likely_bankroll
from cardtable.engine.blackjack.method import Ramp
from cardtable.engine.blackjack.rules import CHIP
from cardtable.ui.activities.blackjack.analysis import INDEX_PARTS
from cardtable.ui.activities.blackjack.controller import BlackjackController
from cardtable.ui.activities.blackjack.worker_tasks import simulate_batch
from cardtable.ui.widgets.buttons import check_box, push_button
from cardtable.ui.widgets.controls import Stepper, column, figure_tile, label, row
from cardtable.ui.widgets.plots import Bar, Bars, Lines, Series
from cardtable.wording.blackjack import chips_text
from cardtable.wording.hands import signed
from cardtable.wording.language import translate
from cardtable.wording.spoken import listed

_ENOUGH = 100_000_000  # rounds
_STEPS, _MOST_UNITS = 6, 100
RAMP_COUNTS = range(1, _STEPS + 1)
_HOURS, _ROUNDS_AN_HOUR = 200, 100
_LIKELY_RUIN = 0.25
_SEED = "plan"  # the same shoes for every plan, so that a difference is the plan's


def ramp_heading(true_count: int, lowest: int = 1) -> str:
    return {lowest: "≤ ", _STEPS: "≥ "}.get(true_count, "") + signed(true_count)


class PlanPage(QWidget):
    ramp_changed = Signal()

    def __init__(self, controller: BlackjackController) -> None:
        super().__init__()
        self._controller, self._course = controller, controller.course
        self._rules, self._is_running, self._is_waiting = (
            controller.presenter.shown.rules,
            True,
            False,
        )
        self._store = QTimer(self, singleShot=True, interval=500)  # once, for a run of clicks
        self._store.timeout.connect(controller.state_changed)
        self._with_indices = check_box("plan-indices", translate("Chart", "Index plays"), True)
        self._with_indices.toggled.connect(self._restart)
        self._figures: dict[str, tuple[str, QLabel]] = {}
        self._verdict = label("", "", wrap=True, name="plan-verdict")
        self._verdict.setMinimumHeight(self.fontMetrics().lineSpacing() * 2)
        self._caution = label("", "heading", wrap=True, name="plan-warning")
        self._edges = Bars("advantage", span=(-0.02, 0.03))
        self._edges.growth = 2
        self._edges.setAccessibleName(translate("Course", "Your advantage, by true count"))
        self._bankrolls = Lines(translate("Course", "Hour {number}"), marks=4)
        self._bankrolls.setObjectName("bankrolls")
        self._bankrolls.setAccessibleName(
            translate("Course", "Likely bankrolls, at 100 rounds an hour")
        )
        self._rounds = label("", name="plan-rounds")
        self._progress = QProgressBar(maximum=100, textVisible=False)
        self._progress.setFixedHeight(8)
        self._stop = push_button("plan-stop", "", self._toggle_running)

        plots = row(spacing=18)
        for plot in (self._edges, self._bankrolls):
            part = column(label(plot.accessibleName(), "heading"), plot, None, spacing=2)
            part.setStretchFactor(plot, 100)
            plots.addLayout(part, 1)
        status = row(self._with_indices, self._rounds, self._progress, self._stop, spacing=10)
        layout = column(
            self._editor(),
            self._tiles(),
            self._caution,
            self._verdict,
            plots,
            status,
            parent=self,
            spacing=6,
        )
        layout.setStretchFactor(plots, 1)
        layout.setContentsMargins(0, 6, 0, 0)
        controller.analysis.answered.connect(self._simulate_more)

    def _editor(self) -> QGridLayout:
        grid, self._steppers = QGridLayout(), list[Stepper]()
        grid.setSpacing(3)
        top = row(label(translate("Course", "Units to bet, by true count"), "heading"), spacing=5)
        top.addStretch()
        grid.addLayout(top, 0, 0, 1, _STEPS)
        fields = [
            (f"ramp-{n}", ramp_heading(n), self._course.ramp.units_at(n), _MOST_UNITS)
            for n in RAMP_COUNTS
        ]
        fields += [
            ("unit", translate("Course", "Chips a unit"), self._course.ramp.unit // CHIP, 1000),
            ("bankroll", translate("Course", "Bankroll, units"), self._course.bankroll, 99_999),
        ]
        for place, (name, title, value, most) in enumerate(fields):
            stepper = Stepper(name, title)
            stepper.show_value(value, 1, most)
            stepper.field.setSingleStep(50 if name == "bankroll" else 1)
            stepper.chosen.connect(partial(stepper.show_value, low=1, high=most))
            stepper.chosen.connect(self._edited)
            self._steppers.append(stepper)
            if place < _STEPS:
                grid.addWidget(label(title), 1, place, Qt.AlignmentFlag.AlignHCenter)
                grid.addWidget(stepper, 2, place)
                grid.setColumnStretch(place, 1)
            else:
                digits = self.fontMetrics().horizontalAdvance(str(most))
                stepper.setFixedWidth(stepper.sizeHint().width() + digits + 6)
                top.addWidget(label(title))
                top.addWidget(stepper)
        return grid

    def _tiles(self) -> QGridLayout:
        grid = QGridLayout()
        captions = {
            "win": translate("Course", "Chips won in 100 rounds"),
            "spread": translate("Course", "Their usual spread"),
            "average-bet": translate("Course", "Average bet"),
            "ruin": translate("Course", "Risk of ruin"),
        }
        for place, (name, caption) in enumerate(captions.items()):
            tile, figure = figure_tile(name, caption, "…")
            self._figures[name] = caption, figure
            grid.addLayout(tile, 0, place)
            grid.setColumnStretch(place, 4 if name == "win" else 3)
        return grid

    @property
    def _simulated(self) -> tuple[int, CountTally]:
        return self._controller.simulated.get(
            (self._rules, self._with_indices.isChecked()), (0, CountTally())
        )

    def showEvent(self, event: QShowEvent) -> None:
        self._simulate_more()

    def hideEvent(self, event: QHideEvent) -> None:
        self._is_waiting = False
        self._controller.worker.cancel(self)
        if self._store.isActive():
            self._store.stop()
            self._controller.state_changed.emit()

    def _edited(self) -> None:
        *units, unit, self._course.bankroll = (each.field.value() for each in self._steppers)
        self._course.ramp = Ramp(tuple(units), unit * CHIP)
        self._store.start()
        self.ramp_changed.emit()
        self._refresh()

    def _toggle_running(self) -> None:
        self._is_running = not self._is_running
        self._restart()

    def _restart(self) -> None:
        self._is_waiting = False
        self._controller.worker.cancel(self)
        self._simulate_more()

    def _simulate_more(self) -> None:
        if not self.isVisible():
            return
        batches, tally = self._simulated
        method = self._controller.analysis.method(self._rules, self._with_indices.isChecked())
        if method and self._is_running and not self._is_waiting and tally.rounds < _ENOUGH:
            self._is_waiting = True
            task = partial(simulate_batch, self._rules, method, _SEED, batches)
            self._controller.worker.submit(task, self._add, owner=self)
        self._refresh()

    def _add(self, more: CountTally) -> None:
        batches, tally = self._simulated
        self._controller.simulated[self._rules, self._with_indices.isChecked()] = (
            batches + 1,
            tally + more,
        )
        self._is_waiting = False
        self._simulate_more()

    def _refresh(self) -> None:
        tally = self._simulated[1]
        self._stop.setText(
            translate("Course", "Stop") if self._is_running else translate("Course", "Go On")
        )
        self._stop.setVisible(tally.rounds < _ENOUGH)
        indices_done = self._controller.analysis.index_parts_done(self._rules) / INDEX_PARTS
        self._progress.setValue(round(100 * min(1, tally.rounds / _ENOUGH or indices_done)))
        played = translate("Course", "{count:,} rounds played").format(count=tally.rounds)
        is_starting = self._is_running and not tally.rounds
        self._rounds.setText(self._controller.analysis.waiting_text() if is_starting else played)
        if tally.rounds:
            units = [bet / self._course.ramp.unit for bet in self._bets()]
            self._show(tally.outlook(units, self._course.bankroll))

    def _bets(self) -> list[int]:
        stakes = self._controller.presenter.shown.stakes
        return [self._course.ramp.chips_at(count, stakes) for count in RAMP_COUNTS]

    def _warning(self, outlook: Outlook) -> str:
        ramp, bets, parts = self._course.ramp, self._bets(), []
        if bets != [ramp.units_at(count) * ramp.unit for count in RAMP_COUNTS]:
            limited = translate("Course", "The table's limits make these bets {bets}.")
            parts.append(limited.format(bets=listed(list(map(chips_text, bets)))))
        bankroll = self._course.bankroll * ramp.unit
        if bankroll < max(bets):
            short = translate("Course", "A bankroll of {chips} cannot cover a bet of {bet}.")
            parts.append(short.format(chips=chips_text(bankroll), bet=chips_text(max(bets))))
        elif outlook.verdict is BettingVerdict.WINS and outlook.risk_of_ruin > _LIKELY_RUIN:
            small = translate("Course", "A bankroll of {chips} is too small for these bets.")
            parts.append(small.format(chips=chips_text(bankroll)))
        return " ".join(parts)

    def _show(self, outlook: Outlook) -> None:
        unit = self._course.ramp.unit / CHIP
        win, error = (
            each * unit * _ROUNDS_AN_HOUR for each in (outlook.win_per_round, outlook.margin)
        )
        spread = outlook.sd_per_round * unit * sqrt(_ROUNDS_AN_HOUR)
        ruin = f"{outlook.risk_of_ruin:.1%}"
        if outlook.verdict is BettingVerdict.TOO_FEW_ROUNDS:
            ruin = translate("Course", "Unknown")
        for name, text in {
            "win": f"{signed(win, 1)} ± {error:.1f}",
            "spread": f"± {spread:,.0f}",
            "average-bet": f"{outlook.average_bet * unit:,.1f}",
            "ruin": ruin,
        }.items():
            caption, figure = self._figures[name]
            figure.setText(text)
            figure.setAccessibleName(f"{caption} {text}")
        self._verdict.setText(_verdict_text(outlook.verdict, win, spread))
        self._caution.setText(warning := self._warning(outlook))
        self._caution.setVisible(bool(warning))
        share = translate("Course", "{count} · {share:.0%} of rounds")
        self._edges.show_bars(
            [
                Bar(
                    share.format(count=ramp_heading(each.true_count, -2), share=each.share),
                    each.player_ev,
                    f"{signed(100 * each.player_ev, 1)}%",
                )
                for each in outlook.pooled(-2, _STEPS)
            ]
        )
        start = self._course.bankroll * unit

        def course(share_above: float) -> list[float]:
            return [
                likely_bankroll(start, win * hour, spread * sqrt(hour), share_above)
                for hour in range(_HOURS + 1)
            ]

        self._bankrolls.show_series(
            [
                Series(translate("Course", "Typical"), course(0.5), "accent"),
                Series(
                    translate("Course", "Best 5%"),
                    course(0.05),
                    "quiet",
                    Qt.PenStyle.DotLine,
                ),
                Series(
                    translate("Course", "Worst 5%"),
                    course(0.95),
                    "loss",
                    Qt.PenStyle.DashLine,
                ),
            ]
        )


def _verdict_text(verdict: BettingVerdict, win: float, spread: float) -> str:
    if verdict is BettingVerdict.TOO_FEW_ROUNDS:
        sentence = translate(
            "Course",
            "Too few rounds to tell whether this plan wins or loses. In one hour of "
            "three you win or lose over {spread:,.0f} chips.",
        )
    elif verdict is BettingVerdict.LOSES:
        sentence = translate(
            "Course",
            "This plan loses, and in the end takes any bankroll. Luck hides that: in one "
            "hour of three you win or lose over {spread:,.0f} chips.",
        )
    else:
        sentence = translate(
            "Course",
            "This plan wins, but luck is far wider: in one hour of three you are over "
            "{spread:,.0f} chips from the average. After {hours:,.0f} hours, "
            "one player in six is still behind.",
        )
    return sentence.format(spread=spread, hours=(spread / win) ** 2 if win else 0)
