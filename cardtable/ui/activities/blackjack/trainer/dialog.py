"""The Trainer window: the path of steps, each with its accuracy and time, beside the open one."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QPushButton, QStackedWidget, QTabWidget, QWidget

from cardtable.engine.blackjack.course import LATEST, PASS_MARK, Step
from cardtable.engine.blackjack.events import NewShoe
from cardtable.ui.activities.blackjack.controller import BlackjackController
from cardtable.ui.activities.blackjack.trainer.hand_pages import IndexList, IndexPage, StrategyPage
from cardtable.ui.activities.blackjack.trainer.page import QuizPage
from cardtable.ui.activities.blackjack.trainer.plan_page import RAMP_COUNTS, PlanPage, ramp_heading
from cardtable.ui.activities.blackjack.trainer.report_dialog import ReportDialog
from cardtable.ui.activities.blackjack.trainer.running_page import RunningPage
from cardtable.ui.activities.blackjack.trainer.tray_pages import BetPage, DecksPage, TrueCountPage
from cardtable.ui.dialogs.dialog import Button, Dialog
from cardtable.ui.widgets.buttons import push_button
from cardtable.ui.widgets.controls import column, figure_tile, label, row
from cardtable.wording.blackjack import chips_text
from cardtable.wording.blackjack_rules import house_rules_text
from cardtable.wording.course import lesson_text, progress_text, step_names
from cardtable.wording.language import translate
from cardtable.wording.spoken import listed


class TrainerDialog(Dialog):
    test_requested = Signal()

    def __init__(self, parent: QWidget, controller: BlackjackController, slowness: float) -> None:
        super().__init__(parent, translate("Course", "Trainer"), Button.NoButton)
        self.setObjectName("trainer")
        self._controller, self._course, self._slowness = controller, controller.course, slowness
        self._pages: dict[Step, QWidget] = {}  # each made when it is first opened
        self._stack = QStackedWidget()
        self._lesson = label("", "", wrap=True)
        self._lesson.setMinimumHeight(self.fontMetrics().lineSpacing() * 2)
        self._steps = {step: self._step_button(step) for step in Step}
        mark = translate(
            "Course", "A step is passed with {share:.0%} of the last {count} answers right."
        )
        close = QPushButton(translate("Printing", "Close"), autoDefault=False)
        close.clicked.connect(self.reject)
        path = QWidget()
        path.setFixedWidth(max(180, self.fontMetrics().height() * 12))
        hint = label(mark.format(share=PASS_MARK, count=LATEST), wrap=True)
        column(*self._steps.values(), hint, None, close, parent=path, spacing=4).setContentsMargins(
            0, 0, 0, 0
        )
        whole = row(path, column(self._lesson, self._stack, spacing=2), spacing=14)
        whole.setContentsMargins(10, 10, 10, 10)
        self.setLayout(whole)
        self.setMinimumSize(780, 520)
        size = parent.window().size()
        self.resize(min(1150, size.width() - 20), min(760, size.height() - 40))
        self._open(self._course.step)

    @property
    def page(self) -> QWidget:
        page = self._pages[self._course.step]
        return page.currentWidget() if isinstance(page, QTabWidget) else page

    def _step_button(self, step: Step) -> QPushButton:
        button = push_button(f"step-{step}", "", partial(self._choose, step))
        button.setCheckable(True)
        button.setProperty("role", "step")
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return button

    def _choose(self, step: Step) -> None:
        self._course.step = step
        self._controller.state_changed.emit()
        self._open(step)

    def _open(self, step: Step) -> None:
        if step is Step.TEST and step in self._pages:  # which names the ramp as it now is
            self._pages.pop(step).deleteLater()
        if step not in self._pages:
            self._pages[step] = page = self._make_page(step)
            self._stack.addWidget(page)
            for quiz in (page, *page.findChildren(QuizPage)):
                if isinstance(quiz, QuizPage):
                    quiz.marked.connect(self._show_progress)
        self._stack.setCurrentWidget(self._pages[step])
        self._lesson.setText(lesson_text(step))
        self._show_progress()

    def _make_page(self, step: Step) -> QWidget:
        controller, slowness, drill = self._controller, self._slowness, translate("Course", "Drill")
        match step:
            case Step.STRATEGY:
                return StrategyPage(controller, slowness)
            case Step.RUNNING:
                return RunningPage(controller, slowness)
            case Step.DECKS:
                return DecksPage(controller, slowness)
            case Step.TRUE:
                return TrueCountPage(controller, slowness)
            case Step.INDICES:
                return _tabs(
                    {
                        translate("Course", "The List"): IndexList(controller),
                        drill: IndexPage(controller, slowness),
                    }
                )
            case Step.BETTING:
                plan, bets = PlanPage(controller), BetPage(controller, slowness)
                plan.ramp_changed.connect(bets.go_on)
                return _tabs({translate("Course", "Your Plan"): plan, drill: bets})
            case Step.TEST:
                return self._test_page()

    def _test_page(self) -> QWidget:
        page, ramp, controller = QWidget(), self._course.ramp, self._controller
        bets = row(spacing=12)
        for count in RAMP_COUNTS:
            chips = chips_text(ramp.chips_at(count, controller.presenter.shown.stakes))
            bets.addLayout(figure_tile(f"bet-{count}", ramp_heading(count), chips)[0], 1)
        unpassed = [
            name
            for step, name in step_names().items()
            if step is not Step.TEST and not self._course.score(step).is_passed
        ]
        to_do = translate("Course", "Not yet passed: {steps}. You may take the test anyway.")
        start = QPushButton(translate("Course", "Start the Test"), default=True)
        start.setObjectName("start-test")
        start.clicked.connect(self.accept)
        start.clicked.connect(self.test_requested)
        obstacle = controller.disabled_reason(NewShoe())
        start.setEnabled(not obstacle)
        last = QPushButton(translate("Course", "The Last Report"), page, autoDefault=False)
        last.setVisible(controller.last_report is not None)
        if report := controller.last_report:
            last.clicked.connect(lambda: ReportDialog(self, report).open())
        controller.analysis.method(controller.presenter.shown.rules, counts=True)  # for the report
        rules = label(house_rules_text(controller.presenter.shown.rules), wrap=True)
        parts = (
            label(translate("Course", "Chips to bet, by true count"), "heading"),
            bets,
            label(translate("Rules", "Table"), "heading"),
            rules,
            label(to_do.format(steps=listed(unpassed)) if unpassed else "", "", wrap=True),
            row(start, last, label(obstacle), None, spacing=8),
        )
        column(*parts, None, parent=page, spacing=14).setContentsMargins(0, 14, 0, 0)
        return page

    def _show_progress(self) -> None:
        for number, (step, button) in enumerate(self._steps.items(), 1):
            mark = "✓" if self._course.score(step).is_passed else f"{number}."
            button.setText(f"{mark} {step_names()[step]}\n     {progress_text(self._course, step)}")
            button.setChecked(step is self._course.step)


def _tabs(pages: dict[str, QWidget]) -> QTabWidget:
    tabs = QTabWidget()
    tabs.setObjectName("trainer-tabs")
    tabs.setAccessibleName(" / ".join(pages))
    for title, page in pages.items():
        tabs.addTab(page, title)
    return tabs
