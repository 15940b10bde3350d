"""Checking a sealed set once its seed has been revealed."""

from collections.abc import Generator

from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from cardtable.engine.dealing.plan import differing, missing_numbers, with_other_dealers
from cardtable.engine.dealing.record import Record
from cardtable.engine.dealing.set_editing import number_of
from cardtable.engine.shuffle import clean_seed, fingerprint
from cardtable.ui.activities.dealing.controller import DealingController
from cardtable.ui.dialogs.dialog import Dialog
from cardtable.ui.dialogs.progress import run_with_progress
from cardtable.ui.widgets.controls import LiveLabel, label
from cardtable.wording.conditions import demands_text
from cardtable.wording.dealing import dealer_names, plan_text, to_order_text
from cardtable.wording.joining import dotted
from cardtable.wording.language import translate
from cardtable.wording.seal import SealFindings, findings_text


class SealDialog(Dialog):
    def __init__(self, parent: QWidget, controller: DealingController) -> None:
        super().__init__(parent, translate("Sets", "Check a Sealed Set"))
        self._controller, desk = controller, controller.model.desk
        self._fingerprint = QLineEdit(controller.model.shown_set().heading.fingerprint or "")
        self._seed = QLineEdit()
        self._fingerprint.setObjectName("set-fingerprint")
        self._seed.setObjectName("set-seed")
        self._finding = LiveLabel("finding", "heading")
        self._finding.setMinimumHeight(self.fontMetrics().lineSpacing() * 2)
        if desk.opened or desk.revised or desk.sealed:
            about = translate(
                "Sets",
                "The deals on the table will be compared with those that the seed gives for: "
                "{plan}",
            )
        else:
            about = translate(
                "Sets",
                "To check a file, open it first. To check paper, choose its setup and number of "
                "deals first; the seed will then be dealt for you to compare. Now: {plan}",
            )
        check = self.add_button("check-set", translate("Sets", "Check"), self._check)
        setup = [
            plan_text(desk.plan),
            dealer_names()[desk.plan.customs.dealer] if desk.plan.customs.dealer else "",
            to_order_text() if desk.plan.demands else "",
            "" if desk.turned else demands_text(desk.plan, in_full=True),
        ]
        form = QFormLayout(self)
        form.addRow(label(about.format(plan=dotted(*setup)), wrap=True))
        form.addRow(translate("Shoe", "Fingerprint"), self._fingerprint)
        form.addRow(translate("Shoe", "Seed"), self._seed)
        form.addRow(self._finding)
        form.addRow(self.buttons)
        check.setDefault(True)
        self.resize(660, self.sizeHint().height())

    def _check(self) -> None:
        desk = self._controller.model.desk
        promised = "".join(self._fingerprint.text().split()).lower()
        if not (promised and self._seed.text().strip()):
            self._finding.setText(translate("Sets", "Enter the fingerprint and the seed."))
            return
        seed = clean_seed(self._seed.text())
        if fingerprint(seed) != promised:
            self._finding.setText(translate("Shoe", "✗ This seed does not have that fingerprint."))
        elif desk.opened or desk.revised or (desk.sealed and seed == desk.seed):
            self._finding.clear()
            run_with_progress(self, self.windowTitle(), self._compare(seed))
        else:
            self._controller.change(desk.dealt_from(seed))
            self._finding.setText(
                translate(
                    "Sets", "✓ The seed has that fingerprint. Its deals are now on the table."
                )
            )

    def _compare(self, seed: str) -> Generator[int, None, None]:
        desk, wrong = self._controller.model.desk, []
        records = tuple(entry for entry in desk.written if isinstance(entry, Record))
        if seed != desk.seed or not records:  # the others are the table's own seed's, by definition
            records = tuple(map(desk.record, range(desk.count)))
        for tried, number in enumerate(differing(desk.plan, seed, records)):
            wrong += [] if number is None else [number]
            yield tried
        numbers = list(map(number_of, desk.entries))
        changed = set(with_other_dealers(desk.plan, records)).difference(wrong)
        file = desk.opened
        # A file that has had hands left out does not give their conditions.
        lacks_conditions = bool(file and file.to_order and not desk.plan.demands)
        lacks_setup = lacks_conditions or bool(file and file.recipe is None)
        findings = SealFindings(numbers, wrong, changed, missing_numbers(numbers), lacks_setup)
        self._finding.setText(findings_text(findings))
        self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))
