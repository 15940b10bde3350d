"""The quiz between rounds, which asks for the running count and the true count."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from cardtable.engine.blackjack.counting import Count
from cardtable.ui.activities.blackjack.controller import BlackjackController
from cardtable.ui.widgets.buttons import disable_for, push_button
from cardtable.ui.widgets.controls import LiveLabel, Stepper, label
from cardtable.ui.widgets.focus import back_to_table
from cardtable.wording.coach import count_text
from cardtable.wording.language import translate

_MOST = 160  # eight decks hold this many low cards


class CountQuiz(QWidget):
    answered = Signal()

    def __init__(self, controller: BlackjackController) -> None:
        super().__init__()
        self._controller = controller
        self._model, self._marks = controller.presenter, controller.counts_marked
        self._running = Stepper("running-count", translate("Coach", "Running count"))
        self._true = Stepper("true-count", translate("Coach", "True count"))
        self._check = push_button("check-count", translate("Coach", "Check My Count"), self._mark)
        self._result = LiveLabel("count-result")
        how = translate(
            "Coach",
            "Hi-Lo: +1 for 2 to 6, −1 for tens and aces. The true count is that divided by the "
            "decks left: those not in the tray or on the felt.",
        )
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(4)
        grid.addWidget(label(how, wrap=True), 0, 0, 1, 2)
        for column, stepper in enumerate((self._running, self._true)):
            stepper.show_value(0, -_MOST, _MOST)
            stepper.chosen.connect(partial(stepper.show_value, low=-_MOST, high=_MOST))
            stepper.field.returnPressed.connect(
                self._check.click if column else self._true.field.setFocus
            )
            grid.addWidget(label(stepper.accessibleName()), 1, column)
            grid.addWidget(stepper, 2, column)
            grid.setColumnStretch(column, 1)
        grid.addWidget(self._check, 3, 0, 1, 2)
        grid.addWidget(self._result, 4, 0, 1, 2)

    def refresh(self) -> None:
        table, marks = self._model.shown, self._marks
        if self._controller.exam:  # which tells nothing until its report
            self._check.setText(translate("Course", "Give My Count"))
            self._check.setEnabled(True)
            self._result.setText("")
            return
        self._check.setText(translate("Coach", "Check My Count"))
        is_right = marks.get(self._controller.count_question)
        again = translate("Coach", "Play another round first.")
        disable_for("" if is_right is None else again, self._check)
        word = translate("Coach", "Right.") if is_right else translate("Coach", "Not quite.")
        score = translate("Coach", "Right so far: {right} of {asked}").format(
            right=list(marks.values()).count(True), asked=len(marks)
        )
        self._result.setText(
            "" if is_right is None else f"{word} {count_text(Count.of(table.shoe))}\n{score}"
        )

    def _mark(self) -> None:
        count = Count.of(self._model.shown.shoe)
        guesses = self._running.field.value(), self._true.field.value()
        back_to_table(self)  # before the button is disabled, when Qt would pass the focus on
        if self._controller.exam:
            self._controller.give_count(*guesses)
        else:
            self._marks[self._controller.count_question] = count.accepts(*guesses)
        self.answered.emit()
