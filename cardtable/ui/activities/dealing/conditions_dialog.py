"""Deal to Order: a lesson or one's own conditions, how often they occur, and how many deals."""

from collections.abc import Generator
from contextlib import suppress
from dataclasses import replace
from itertools import combinations

from PySide6.QtCore import QSize, QTimer, Signal, SignalInstance
from PySide6.QtWidgets import QWidget

from cardtable.engine.dealing.demand import Seats, by_seats, seat_demands
from cardtable.engine.dealing.desk import COUNTS, Desk
from cardtable.engine.dealing.plan import Names, Plan
from cardtable.engine.dealing.set_editing import can_take, extended
from cardtable.engine.refusal import Refusal
from cardtable.engine.shuffle import fresh_seed
from cardtable.formats.lessons import BOARDS, bridge_table
from cardtable.ui.activities.dealing.conditions_form import ConditionsForm, Holder
from cardtable.ui.activities.dealing.controller import DealingController
from cardtable.ui.dialogs.dialog import Button, Dialog, Role
from cardtable.ui.dialogs.lesson_list import LessonList
from cardtable.ui.dialogs.messages import confirm
from cardtable.ui.widgets.buttons import check_box, disable_for
from cardtable.ui.widgets.controls import LiveLabel, Stepper, column, label, row, scrolling
from cardtable.wording.conditions import copies_warning, frequency_text, group_title
from cardtable.wording.dealing import to_order_text
from cardtable.wording.language import translate
from cardtable.wording.refusals import explain
from cardtable.workers.step_runner import StepRunner

_SEATS_PAIRED = 10  # with more, the list of every two of them would be too long to choose from


class ConditionsDialog(Dialog):
    # Each gives a plan, and the number of deals.
    chosen = Signal(object, int)
    added = Signal(object, int)

    def __init__(
        self, parent: QWidget, desk: Desk, for_lesson: bool = False, is_adding: bool = False
    ) -> None:
        super().__init__(parent, translate("Sets", "Deal to Order"), Button.Cancel)
        if for_lesson:
            self.setWindowTitle(translate("Lesson", "Prepare a Bridge Lesson"))
        self._desk, self._table = desk, desk.plan
        # `_shown` has the seats of the form; `_own` is what the list's first row brings back.
        self._shown = desk.plan if desk.plan.takes_conditions else bridge_table(desk.plan)
        self._lessons = LessonList()
        names = [lesson and lesson.name for lesson in self._lessons.lessons]
        start = names.index(desk.plan.lesson) if desk.plan.lesson in names else 0
        self._own = self._shown.without_conditions() if start else self._shown
        self._is_own, self._is_count_chosen = not start, bool(start)
        self._measuring = StepRunner(self)
        self._holders: dict[Seats, Holder] = {}
        self._area = scrolling(QWidget())
        self._finding = LiveLabel("frequency", "heading")
        self._note = label("", wrap=True, name="order-note")

        count = translate("Sets", "Deals")
        self._count = Stepper("order-count", count)
        self._count.setFixedWidth(116)
        self._count.chosen.connect(self._choose_count)
        self._show_count(desk.count)
        self._rotate = check_box("rotate", translate("Conditions", "The opener deals"))
        self._rotate.toggled.connect(self._changed)
        self._deal = self.buttons.addButton(translate("Sets", "Deal"), Role.AcceptRole)
        self._deal.setObjectName("deal-to-order")
        add = translate("Sets", "Add to the Set")
        self._add = self.add_button("add-to-set", add, lambda: self._finish(self.added))
        clear = translate("Sets", "Clear All")
        self.add_button("clear-conditions", clear, self._clear, Role.ResetRole)

        right = column(self._area, self._finding, self._note, spacing=4)
        bottom = row(label(count, ""), self._count, self._rotate, None, self.buttons, spacing=12)
        column(row(self._lessons, right, spacing=14), bottom, parent=self, spacing=10)
        self.resize(QSize(1000, 570).boundedTo(self.screen().availableSize()))
        (self._add if is_adding else self._deal).setDefault(True)
        self._lessons.setCurrentRow(start)
        self._lessons.currentRowChanged.connect(self._pick)
        self._show(self._shown)
        if for_lesson and not desk.plan.demands:
            self._lessons.setCurrentRow(1)
        self._lessons.setFocus()

    def accept(self) -> None:
        self._finish(self.chosen)

    def _finish(self, answer: SignalInstance) -> None:
        if not (plan := self._checked_plan()):
            return
        count = self._count.field.value()
        question = translate("Conditions", "{warning} Deal them anyway?")
        warning = copies_warning(plan, count)
        if not warning or confirm(self, question.format(warning=warning)):
            super().accept()
            answer.emit(plan, count)

    def _pick(self) -> None:
        if self._is_own:
            with suppress(Refusal):
                self._own = self._described()
        lesson = self._lessons.lesson
        self._is_own = lesson is None
        if lesson is None:
            self._show(self._own)
            return
        table = bridge_table(self._table)
        self._show(replace(table, demands=lesson.demands, rotate=True, lesson=lesson.name))
        if not self._is_count_chosen:
            self._show_count(BOARDS)

    def _clear(self) -> None:
        self._is_own, self._own = False, self._own.without_conditions()
        if self._lessons.currentRow():
            self._lessons.setCurrentRow(0)
        else:
            self._pick()

    def _choose_count(self, count: int) -> None:
        self._is_count_chosen = True
        self._show_count(count)
        self._changed()

    def _show_count(self, count: int) -> None:
        self._count.show_value(min(count, COUNTS[-1]), COUNTS[0], COUNTS[-1])

    def _show(self, plan: Plan) -> None:
        self._shown = plan
        if (holders := _holders(plan)) != self._holders:
            self._holders, self._form = holders, ConditionsForm(holders)
            self._form.changed.connect(self._changed)
            self._form.widened.connect(self._reveal)
            self._area.setWidget(self._form)
            self._form.follow_in_tab_order(self._lessons)
        self._rotate.setChecked(plan.rotate)
        self._rotate.setEnabled(plan.has_boards)
        turning = translate(
            "Conditions",
            "Describe the opener's hand as North's. Each deal is turned so that it goes to the "
            "board's dealer.",
        )
        no_boards = translate("Sets", "Only bridge boards have a dealer. Choose the Bridge preset.")
        self._rotate.setToolTip(turning if plan.has_boards else no_boards)
        notes = [
            translate(
                "Sets",
                "Points count A 4, K 3, Q 2, J 1. Every deal that meets the conditions is equally "
                "likely.",
            ),
            to_order_text(),
        ]
        if plan.without_conditions() != self._table.without_conditions():
            notes[1] += " · " + translate("Conditions", "The table will change to Bridge")
        self._note.setText("\n".join(notes))
        self._form.show_asked(by_seats(plan.demands))

    def _reveal(self, heading: QWidget) -> None:
        # Later, when the form has been laid out again.
        QTimer.singleShot(20, heading, lambda: self._area.ensureWidgetVisible(heading))

    def _changed(self) -> None:
        is_turned = self._rotate.isChecked()
        for seat, heading in enumerate(self._form.headings):
            turn = "\n" + group_title((), (seat,), rotate=True) if is_turned else ""
            heading.setText(self._holders[seat,].title + turn)
        self._measuring.start(self._measure())

    def _described(self) -> Plan:
        """Return what the form says, possible or not."""
        demands = seat_demands(self._form.asked(), self._shown.setup.players)
        # A name that is in no list could never be taken off changed conditions.
        lesson = Names() if self._is_own and demands != self._shown.demands else self._shown.lesson
        return replace(self._shown, demands=demands, rotate=self._rotate.isChecked(), lesson=lesson)

    def _checked_plan(self) -> Plan | None:
        try:
            described = self._described()
            plan = described.requiring(described.demands)
        except Refusal as refusal:
            self._finding.setText(explain(refusal))
            disable_for(explain(refusal), self._deal, self._add)
            return None
        disable_for("", self._deal)
        other_kind = translate("Sets", "The set on the table has deals of another kind, or none.")
        disable_for("" if can_take(self._desk, plan) else other_kind, self._add)
        return plan

    def _measure(self) -> Generator[None, None, None]:
        if not (plan := self._checked_plan()):
            return
        if not plan.demands:
            self._finding.setText(translate("Sets", "No conditions: any deal will do."))
        elif warning := copies_warning(plan, self._count.field.value()):
            self._finding.setText(warning)
        else:
            self._finding.setText(translate("Coach", "Working it out…"))
            yield
            self._finding.setText(frequency_text((yield from plan.order().frequency())))


def _holders(plan: Plan) -> dict[Seats, Holder]:
    """Return each seat, then partners across the table, then any other two."""
    sizes = plan.setup.hand_sizes()
    pairs = combinations(range(min(len(sizes), _SEATS_PAIRED)), 2)
    groups = [
        *((seat,) for seat in range(len(sizes))),
        *sorted(pairs, key=lambda pair: 2 * (pair[1] - pair[0]) != len(sizes)),
        *by_seats(plan.demands),
    ]
    return {
        group: Holder(group_title(plan.seats, group), sum(sizes[seat] for seat in group))
        for group in groups
    }


def ask_for_conditions(
    owner: QWidget, controller: DealingController, for_lesson: bool = False, is_adding: bool = False
) -> None:
    """Open the form, at a lesson if `for_lesson`, and deal or add what is chosen there."""

    def add(plan: Plan, count: int) -> None:
        controller.work_on(extended(controller.model.desk, count, fresh_seed(), plan), count, plan)

    def order(plan: Plan, count: int) -> None:
        desk, seed = controller.model.desk, controller.next_seed()
        if plan.customs != desk.plan.customs:  # another preset, which sorts in its own way
            desk = desk.planned(plan.without_conditions(), seed)
        controller.change(desk.ordered(plan, count, seed))

    desk = controller.model.desk
    question = translate(
        "Sets", "The conditions tell of the hands that are turned over. Show them?"
    )
    if controller.unmet_order:
        desk = replace(desk, plan=controller.unmet_order)
    elif desk.turned and desk.plan.demands and not confirm(owner, question):
        return
    dialog = ConditionsDialog(owner, desk, for_lesson, is_adding)
    dialog.added.connect(add)
    dialog.chosen.connect(order)
    dialog.open()
