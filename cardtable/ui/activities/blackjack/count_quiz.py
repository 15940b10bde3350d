"""Between rounds: what is the count?"""

from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from cardtable.engine.blackjack.counting import Count
from cardtable.engine.blackjack.events import Phase
from cardtable.engine.blackjack.table import Shoe
from cardtable.ui.activities.blackjack.model import BlackjackModel
from cardtable.ui.widgets import Stepper, label
from cardtable.wording.coach import count_text
from cardtable.wording.language import translate

_MOST = 160  # eight decks hold this many low cards


class CountQuiz(QWidget):
    def __init__(self, model: BlackjackModel) -> None:
        super().__init__()
        self._model = model
        self._answered: Shoe | None = None
        self._running = Stepper("running-count", translate("Coach", "Running count"))
        self._true = Stepper("true-count", translate("Coach", "True count"))
        self._check = QPushButton(translate("Coach", "Check My Count"))
        self._check.setObjectName("check-count")
        self._check.clicked.connect(self._mark)
        self._result = label("", "", wrap=True)
        self._result.setObjectName("count-result")
        how = translate(
            "Coach",
            "Hi-Lo: +1 for 2 to 6, −1 for tens and aces. The true count is that divided by the "
            "decks left.",
        )
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(4)
        grid.addWidget(label(how, wrap=True), 0, 0, 1, 2)
        for column, stepper in enumerate((self._running, self._true)):
            stepper.show_value(0, -_MOST, _MOST)
            stepper.chosen.connect(
                lambda value, stepper=stepper: stepper.show_value(value, -_MOST, _MOST)
            )
            grid.addWidget(label(stepper.accessibleName()), 1, column)
            grid.addWidget(stepper, 2, column)
            grid.setColumnStretch(column, 1)
        grid.addWidget(self._check, 3, 0, 1, 2)
        grid.addWidget(self._result, 4, 0, 1, 2)

    def refresh(self) -> bool:
        """Whether there is a question: from the end of a round until the next begins."""
        table = self._model.shown
        is_new = table.shoe.unseen != (self._answered.unseen if self._answered else None)
        self._check.setEnabled(is_new)
        self._check.setToolTip("" if is_new else translate("Coach", "Play another round first."))
        if is_new:
            self._result.clear()
        has_seen_cards = table.phase is Phase.SETTLED or table.shoe.discarded > 1
        return table.between_rounds and has_seen_cards

    def _mark(self) -> None:
        self._answered = shoe = self._model.shown.shoe
        count, marks = Count.of(shoe), self._model.counts_marked
        marks.append(count.accepts(self._running.field.value(), self._true.field.value()))
        word = translate("Coach", "Right.") if marks[-1] else translate("Coach", "Not quite.")
        score = translate("Coach", "Right so far: {right} of {asked}").format(
            right=sum(marks), asked=len(marks)
        )
        self._result.setText(f"{word} {count_text(count)}\n{score}")
        self.refresh()
