"""The dialogs for a whole set: its event, site and date, and its numbering."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from cardtable.engine.dealing.desk import COUNTS, Occasion
from cardtable.engine.dealing.record import COMPASS, Record
from cardtable.engine.dealing.set_editing import mixed, renumbered
from cardtable.engine.refusal import Refusal
from cardtable.engine.shuffle import Chance, fresh_seed
from cardtable.printing.document import LONGEST_TITLE
from cardtable.ui.activities.dealing.controller import DealingController
from cardtable.ui.dialogs.dialog import Button, Dialog
from cardtable.ui.widgets.buttons import check_box, disable_for
from cardtable.ui.widgets.controls import LiveLabel, Stepper, label
from cardtable.ui.widgets.dates import DateField
from cardtable.ui.widgets.theme import restyle
from cardtable.wording.dates import date_text
from cardtable.wording.language import translate
from cardtable.wording.refusals import explain


class OccasionDialog(Dialog):
    def __init__(self, parent: QWidget, controller: DealingController) -> None:
        title = translate("Editing", "Event, Site and Date")
        super().__init__(parent, title, Button.Ok | Button.Cancel)
        self._controller, (event, site, date) = controller, controller.model.desk.occasion
        form = QFormLayout(self)
        self._texts = [
            QLineEdit(text, maxLength=max(LONGEST_TITLE, len(text))) for text in (event, site)
        ]
        captions = {"event": translate("Editing", "Event"), "site": translate("Editing", "Site")}
        for field, (name, caption) in zip(self._texts, captions.items(), strict=True):
            field.setObjectName(name)
            form.addRow(caption, field)
        self._date = DateField(date)
        self._date.setObjectName("date")
        self._date.setAccessibleName(translate("Editing", "Date"))
        self._date.setPlaceholderText(translate("Editing", "The day of printing"))
        self._date.textChanged.connect(self._show_reading)
        self._reading = LiveLabel("date-reading")
        self._reading.setMinimumHeight(self.fontMetrics().lineSpacing() * 2)
        self._reading.setAlignment(Qt.AlignmentFlag.AlignTop)
        form.addRow(self._date.accessibleName(), self._date)
        form.addRow("", self._reading)
        form.addRow(self.buttons)
        self._show_reading()
        self.resize(480, self.sizeHint().height())

    def _show_reading(self) -> None:
        """Say in words which day the field gives, or why it gives none."""
        day, fault = None, ""
        try:
            day = self._date.day()
        except Refusal as refusal:
            fault = explain(refusal)
        self._reading.setText(date_text(day) if day else fault)
        self._reading.setProperty("role", "fault" if fault else "caption")
        restyle(self._reading)
        disable_for(fault, self.buttons.button(Button.Ok))

    def accept(self) -> None:
        day = self._date.day()
        date = day.isoformat() if day else ""
        event, site = (" ".join(field.text().split()) for field in self._texts)
        desk = self._controller.model.desk
        self._controller.change(replace(desk, occasion=Occasion(event, site, date)))
        super().accept()


class RenumberDialog(Dialog):
    def __init__(self, parent: QWidget, controller: DealingController, shuffles: bool) -> None:
        """If it `shuffles`, the deals are put in a random order before they are numbered."""
        title = translate("Editing", "Renumber")
        if shuffles:
            title = translate("Editing", "Shuffle the Order")
        super().__init__(parent, title, Button.Ok | Button.Cancel)
        self._controller, self._shuffles = controller, shuffles
        self._first = Stepper("first-number", translate("Editing", "First number"))
        self._first.chosen.connect(self._show_first)
        self._show_first(1)
        cycle = translate("Editing", "Give each board its number’s dealer and vulnerability")
        # Turning the hands would spoil any note that names a seat.
        written = controller.model.desk.written
        has_notes = any(isinstance(entry, Record) and entry.note for entry in written)
        self._cycle = check_box("follow-cycle", cycle, not (shuffles and has_notes))
        form = QFormLayout(self)
        if shuffles:
            what = translate("Editing", "The deals are put in a random order, and numbered afresh.")
            form.addRow(label(what, "", wrap=True))
        form.addRow(self._first.accessibleName(), self._first)
        if controller.model.desk.current.seats == COMPASS:
            how = translate(
                "Editing", "The hands turn with the dealer, so that every auction still fits."
            )
            form.addRow(self._cycle)
            form.addRow(label(how, wrap=True))
        else:
            self._cycle.setParent(self)
            self._cycle.hide()
        form.addRow(self.buttons)

    def _show_first(self, number: int) -> None:
        self._first.show_value(number, COUNTS[0], COUNTS[-1])

    def accept(self) -> None:
        self._first.field.interpretText()
        desk, first = self._controller.model.desk, self._first.field.value()
        super().accept()
        if self._shuffles:
            desk = mixed(desk, Chance(fresh_seed(), "order"))
        self._controller.work_on(renumbered(desk, first, self._cycle.isChecked()), desk.count)
