"""Choosing, saving and deleting presets."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QLineEdit, QWidget

from cardtable.engine.dealing.desk import LONGEST_NAME
from cardtable.engine.dealing.plan import Names, Plan
from cardtable.formats.presets import all_presets, path_for, preset_paths, save_preset
from cardtable.ui.activities.dealing.model import DeskModel
from cardtable.ui.commands import Commands
from cardtable.ui.widgets import confirm, tell
from cardtable.wording.dealing import local, rest_name
from cardtable.wording.language import translate
from cardtable.wording.refusals import explain, write_failure


class Presets(QObject):
    changed = Signal()
    remarked = Signal(str)

    def __init__(
        self, owner: QWidget, commands: Commands, model: DeskModel, next_seed: Callable[[], str]
    ) -> None:
        super().__init__(owner)
        self._owner, self._model, self._next_seed = owner, model, next_seed
        self.menu = commands.menu(translate("Packs", "P&resets"), [])
        self.menu.aboutToShow.connect(self._fill_menu)
        not_yours = translate("Packs", "Choose a preset that you saved.")
        self._save = commands.add(
            "save-preset", translate("Packs", "Save as a Preset…"), self._ask_to_save
        )
        self._delete = commands.add(
            "delete-preset",
            translate("Packs", "Delete This Preset"),
            self._ask_to_delete,
            obstacle=lambda: "" if self.current().startswith("my-") else not_yours,
        )
        self._load()

    def names(self) -> dict[str, str]:
        standard = translate("Packs", "Standard Deck")
        return {key: local(plan.customs.name) or standard for key, plan in self._plans.items()}

    def current(self) -> str:
        """The key of the preset that the desk still matches; empty if there is none."""
        now = self._model.desk.plan
        return next(
            (
                key
                for key, plan in reversed(self._plans.items())
                if plan
                in (now, replace(now, demands=(), customs=replace(now.customs, dealer=None)))
            ),
            "",
        )

    def choose(self, key: str) -> None:
        if key in self._plans:
            self._model.change(self._model.desk.planned(self._plans[key], self._next_seed()))

    def _load(self) -> None:
        plans, self._faults = all_presets()
        self._plans = {"standard": Plan()} | plans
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
        dialog = QDialog(self._owner)
        dialog.setWindowTitle(self._save.iconText())
        name = QLineEdit(maxLength=LONGEST_NAME)
        name.setObjectName("preset-name")
        rest = QLineEdit(rest_name(self._model.desk.plan), maxLength=LONGEST_NAME)
        buttons = QDialogButtonBox(
            QDialogButtonBox.StandardButton.Save | QDialogButtonBox.StandardButton.Cancel
        )
        save = buttons.button(QDialogButtonBox.StandardButton.Save)
        save.setEnabled(False)
        name.textChanged.connect(lambda text: save.setEnabled(bool(text.strip())))
        buttons.accepted.connect(dialog.accept)
        buttons.rejected.connect(dialog.reject)
        form = QFormLayout(dialog)
        form.addRow(translate("Packs", "Name"), name)
        form.addRow(translate("Packs", "The cards left over are called"), rest)
        form.addRow(buttons)
        dialog.accepted.connect(lambda: self._save_as(name.text().strip(), rest.text().strip()))
        dialog.finished.connect(dialog.deleteLater)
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
            sorting=desk.sorting,
        )
        plan = replace(desk.plan, customs=customs)
        try:
            save_preset(plan)
        except OSError as error:
            tell(self._owner, write_failure(path, error))
            return
        self._load()
        self._model.change(replace(desk, plan=plan))
        self.remarked.emit(translate("Printing", "Saved {path}").format(path=path))

    def _ask_to_delete(self) -> None:
        path, name = preset_paths()[self.current()], self.names()[self.current()]
        if confirm(
            self._owner, translate("Packs", "Delete the preset “{name}”?").format(name=name)
        ):
            try:
                path.unlink()
            except OSError as error:
                tell(self._owner, write_failure(path, error))
            self._load()
