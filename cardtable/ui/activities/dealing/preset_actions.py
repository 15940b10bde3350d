"""Choosing, saving and deleting presets."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from cardtable.engine.dealing.desk import LONGEST_NAME
from cardtable.engine.dealing.plan import Names, Plan
from cardtable.formats.presets import all_presets, path_for, preset_paths, save_preset
from cardtable.ui.activities.dealing.controller import DealingController
from cardtable.ui.dialogs.dialog import Button, Dialog
from cardtable.ui.dialogs.messages import confirm, warn
from cardtable.ui.widgets.actions import ActionSet
from cardtable.wording.dealing import local, rest_name
from cardtable.wording.language import spoken, translate
from cardtable.wording.refusals import explain, write_failure

_CHINESE_GAMES = (
    "dou-dizhu",
    "dou-dizhu-108",
    "guandan",
    "shengji",
    "paodekuai",
    "gouji",
    "big-two",
)


class PresetActions(QObject):
    changed = Signal()
    remarked = Signal(str)

    def __init__(self, owner: QWidget, actions: ActionSet, controller: DealingController) -> None:
        super().__init__(owner)
        self._owner = owner
        self._controller, self._model = controller, controller.model
        self.menu = actions.menu(translate("Packs", "P&resets"), [])
        self.menu.aboutToShow.connect(self._fill_menu)
        not_yours = translate("Packs", "Choose a preset that you saved.")
        self._save = actions.add(
            "save-preset", translate("Packs", "Save as a Preset…"), self._ask_to_save
        )
        self._delete = actions.add(
            "delete-preset",
            translate("Packs", "Delete This Preset"),
            self._ask_to_delete,
            disabled_reason=lambda: "" if self.current().startswith("my-") else not_yours,
        )
        self._load()

    def names(self) -> dict[str, str]:
        standard = translate("Packs", "Standard Deck")
        return {key: local(plan.customs.name) or standard for key, plan in self.plans.items()}

    def current(self) -> str:
        """Return the key of the preset that the desk still matches; empty if there is none."""
        now = self._model.desk.plan
        bare = replace(now.without_conditions(), customs=replace(now.customs, dealer=None))
        return next((key for key, plan in reversed(self.plans.items()) if plan in (now, bare)), "")

    def choose(self, key: str) -> None:
        if key in self.plans:
            self._controller.change(
                self._model.desk.planned(self.plans[key], self._controller.next_seed())
            )

    def _load(self) -> None:
        plans, self._faults = all_presets()
        if spoken() == "zh":
            plans = {key: plans[key] for key in _CHINESE_GAMES if key in plans} | plans
        self.plans = {"standard": Plan()} | plans
        self.changed.emit()

    def _fill_menu(self) -> None:
        self.menu.clear()
        for key, name in self.names().items():
            action = self.menu.addAction(name.replace("&", "&&"), partial(self.choose, key))
            action.setCheckable(True)
            action.setChecked(key == self.current())
        for fault in self._faults:
            self.menu.addAction(explain(fault).replace("&", "&&")).setEnabled(False)
        self.menu.addSeparator()
        self.menu.addActions([self._save, self._delete])

    def _ask_to_save(self) -> None:
        dialog = Dialog(self._owner, self._save.iconText(), Button.Save | Button.Cancel)
        name = QLineEdit(maxLength=LONGEST_NAME)
        name.setObjectName("preset-name")
        rest = QLineEdit(rest_name(self._model.desk.plan), maxLength=LONGEST_NAME)
        save = dialog.buttons.button(Button.Save)
        save.setEnabled(False)
        name.textChanged.connect(lambda text: save.setEnabled(bool(text.strip())))
        form = QFormLayout(dialog)
        form.addRow(translate("Packs", "Name"), name)
        form.addRow(translate("Packs", "The cards left over are called"), rest)
        form.addRow(dialog.buttons)
        dialog.accepted.connect(lambda: self._save_as(name.text().strip(), rest.text().strip()))
        dialog.resize(440, dialog.sizeHint().height())
        dialog.open()

    def _save_as(self, name: str, rest: str) -> None:
        desk, path = self._model.desk, path_for(name)
        if path.exists() and not confirm(
            self._owner,
            translate("Packs", "You have a preset named like “{name}”. Replace it?").format(
                name=name
            ),
        ):
            return
        customs = replace(
            desk.plan.customs,
            name=Names(name, name),
            rest_name=Names(rest, rest),
            sorting=replace(desk.sorting, trumps=()),
            trumps=desk.sorting.trumps,
        )
        plan = replace(desk.plan, customs=customs)
        try:
            save_preset(plan)
        except OSError as error:
            warn(self._owner, write_failure(path, error))
            return
        self._load()
        self._controller.change(replace(desk, plan=plan))
        self.remarked.emit(translate("Printing", "Saved {path}").format(path=path))

    def _ask_to_delete(self) -> None:
        path, name = preset_paths()[self.current()], self.names()[self.current()]
        if confirm(
            self._owner, translate("Packs", "Delete the preset “{name}”?").format(name=name)
        ):
            try:
                path.unlink()
            except OSError as error:
                warn(self._owner, write_failure(path, error))
            self._load()
