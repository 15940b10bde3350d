"""Dealing a sealed set, getting its file and hand records, and the questions that guard it."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QFormLayout, QWidget

from cardtable.engine.dealing.desk import COUNTS
from cardtable.engine.dealing.plan import Plan
from cardtable.engine.dealing.record import fits_bridge
from cardtable.engine.dealing.secrecy import Breach
from cardtable.engine.shuffle import fresh_seed
from cardtable.printing.document import BOARDS_A_PAGE, Layout
from cardtable.ui.activities.dealing.controller import DealingController
from cardtable.ui.activities.dealing.import_export import ImportExport
from cardtable.ui.activities.dealing.preset_actions import PresetActions
from cardtable.ui.activities.view import ActivityView
from cardtable.ui.dialogs.dialog import Button, Dialog, Role
from cardtable.ui.dialogs.messages import confirm
from cardtable.ui.widgets.actions import rename
from cardtable.ui.widgets.controls import Choice, Stepper, label
from cardtable.wording.language import translate
from cardtable.wording.seal import breach_question

_SESSION = 32  # boards, unless the set on the table already has a number of its own
_ON_THE_TABLE = ""  # in the list of presets


class SealedSetActions(QObject):
    def __init__(
        self, view: ActivityView, controller: DealingController, presets: PresetActions
    ) -> None:
        super().__init__(view)
        self._view, self._model = view, controller.model
        self._files = ImportExport(view, lambda: controller, view.settings)
        self._files.reported.connect(view.say)
        controller.consents = self._ask
        add, model = view.action_set.add, self._model
        not_sealed = translate("Sets", "This set was not dealt sealed here.")

        def needs_own_seal() -> str:
            return "" if model.desk.sealed else not_sealed

        self.deal = add(
            "seal",
            translate("Sets", "Deal a &Sealed Set…"),
            lambda: SealedSetDialog(view, controller, presets).open(),
            tip=translate("Sets", "Deal new boards face down, to export and print them unseen"),
        )
        add(
            "unseal",
            translate("Sets", "&Unseal"),
            lambda: controller.change(model.desk.unsealed()),
            tip=translate("Sets", "Turn the set up, and put its seed on its pages and files"),
            disabled_reason=needs_own_seal,
        )
        self.turn_up = add(
            "turn-up",
            translate("Sets", "Turn Up…"),
            lambda: controller.change(model.desk.all_turned(False)),
        )
        self.copy_seed = add(
            "copy-sealed-seed",
            translate("Sets", "Copy the Seed"),
            self._copy_seed,
            tip=translate("Sets", "Keep it secret until the set has been played"),
            disabled_reason=needs_own_seal,
        )
        self.pages = add("print-sealed", "", self._preview)
        self.export = add("export-sealed", "", self._export)

    def refresh(self) -> None:
        """Name the file and the pages that suit the set's game."""
        if self._is_bridge():
            pages, kind = translate("Sets", "Hand Records…"), "PBN"
        else:
            pages, kind = translate("Sets", "Print…"), "CSV"
        rename(self.pages, pages)
        rename(self.export, translate("Printing", "Export {format}").format(format=kind))
        unseen = translate("Sets", "Has every card, and shows none on the screen")
        for action in (self.pages, self.export):
            action.setToolTip(unseen)

    def _is_bridge(self) -> bool:
        return fits_bridge(self._model.desk.current)

    def _ask(self, breach: Breach) -> bool:
        question, *answers = breach_question(breach)
        return confirm(self._view, question, answers=tuple(answers))

    def _copy_seed(self) -> None:
        remark = translate(
            "Sets", "Seed copied. Keep it secret, and give it out once the set has been played."
        )
        self._view.copy(self._model.desk.seed or "", remark)

    def _export(self) -> None:
        self._files.ask_to_export("pbn" if self._is_bridge() else "csv")

    def _preview(self) -> None:
        settings, document = self._view.settings, self._view.document()
        if self._is_bridge() and settings.layout_of(document) not in BOARDS_A_PAGE:
            settings.choose_layout(document, Layout.RECORDS_18)
        self._view.preview_requested.emit(document)


class SealedSetDialog(Dialog):
    def __init__(
        self, parent: QWidget, controller: DealingController, presets: PresetActions
    ) -> None:
        super().__init__(parent, translate("Sets", "Deal a Sealed Set"), Button.Cancel)
        self._controller, desk = controller, controller.model.desk
        self._plans, names = dict(presets.plans), presets.names()
        key = presets.current()
        if self._plans.get(key) != desk.plan:
            self._plans[_ON_THE_TABLE] = desk.plan
            names[_ON_THE_TABLE] = translate("Sets", "The Setup on the Table")
            if desk.plan.demands:
                names[_ON_THE_TABLE] = translate("Sets", "The Conditions on the Table")
        if desk.plan == Plan() and "bridge" in names:  # nothing has been chosen yet
            key = "bridge"
        self._preset = Choice("sealed-preset", translate("Packs", "Preset"), names, bool)
        self._preset.setMaxVisibleItems(24)
        self._preset.show_value(key)
        self._count = Stepper("sealed-count", translate("Sets", "Deals in the set"))
        self._count.chosen.connect(self._show_count)
        self._show_count(desk.count if desk.count > 1 else _SESSION)
        about = translate(
            "Sets",
            "New deals, from a fresh seed, face down and locked. Their files and pages have every "
            "card, and none appears on the screen. They carry the seed’s fingerprint, so that "
            "anyone can check them once you give out the seed.",
        )
        deal = self.buttons.addButton(translate("Sets", "Deal"), Role.AcceptRole)
        deal.setObjectName("deal-sealed")
        form = QFormLayout(self)
        form.addRow(label(about, "", wrap=True))
        form.addRow(self._preset.accessibleName(), self._preset)
        form.addRow(self._count.accessibleName(), self._count)
        form.addRow(self.buttons)
        deal.setDefault(True)
        self.resize(440, self.heightForWidth(440))

    def _show_count(self, count: int) -> None:
        self._count.show_value(count, COUNTS[0], COUNTS[-1])

    def accept(self) -> None:
        self._count.field.interpretText()
        plan, count = self._plans[self._preset.value], self._count.field.value()
        super().accept()
        self._controller.change(self._controller.model.desk.dealt_sealed(plan, count, fresh_seed()))
