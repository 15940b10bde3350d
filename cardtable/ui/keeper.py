"""The models: resumed when first needed, and stored after every action."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from cardtable.engine.refusal import Refusal
from cardtable.formats.saves import fields
from cardtable.formats.saves.document import read_document, write_document
from cardtable.formats.vault import Vault
from cardtable.ui.activities.activity import Model
from cardtable.ui.activities.registry import ACTIVITIES
from cardtable.ui.settings import Settings
from cardtable.ui.widgets import tell
from cardtable.wording import keeping as words

if TYPE_CHECKING:
    from cardtable.engine.scoring import Result
    from cardtable.formats.ledger import Ledger


class Keeper(QObject):
    changed = Signal()  # of `trouble`

    def __init__(self, window: QWidget, vault: Vault, settings: Settings) -> None:
        super().__init__(window)
        self._window = window
        self.vault = vault
        self._ledgers: dict[str, Ledger] = {}
        self._models: dict[str, Model] = {}
        self._unstored: set[str] = set()
        self._unsaved: set[str] = set()  # changed since a save was last written or opened
        self._failure: tuple[Path | None, OSError] | None = None
        self._has_told_of_unread = False
        settings.failed.connect(self.report)
        if vault.unlisted:
            self._failure = (vault.folder, vault.unlisted)
            self._notice(words.unlisted_text(*self._failure))
        if vault.is_taken:
            self._notice(words.second_copy_text())
        if settings.was_mended:
            self._report_damage(words.settings_title(), has_copy=True)

    def trouble(self, name: str) -> str:
        """Why this activity is not being stored, if it is not."""
        if self.vault.is_taken:
            return words.second_copy_text()
        if name in self.vault.unread:
            return words.unread_text()
        if self.vault.folder and not self.vault.keeps(name):
            return words.newer_state_text(ACTIVITIES[name].title())
        return words.not_stored_text(*self._failure) if self._failure and self._unstored else ""

    def model(self, name: str) -> Model:
        if name not in self._models:
            self._models[name] = model = self._resumed(name)
            model.worth_keeping.connect(partial(self._unsaved.add, name))
            model.worth_keeping.connect(partial(self.store, name))
        return self._models[name]

    def note_saved(self, name: str) -> None:
        """What is on its table is also in a save."""
        self._unsaved.discard(name)

    def store(self, name: str) -> None:
        """Along with any that could not be stored before."""
        had_failed, had_trouble = bool(self._unstored), self.trouble(name)
        self._unstored.add(name)
        self._attempt(self._store_all)
        if self._has_unread_to_tell_of():
            self._has_told_of_unread = True
            self._notice(words.unread_text())
        if (bool(self._unstored), self.trouble(name)) != (had_failed, had_trouble):
            self.changed.emit()

    def results(self, name: str) -> "list[Result]":
        self.model(name)
        return self._ledgers[name].results()

    def reset_results(self, name: str) -> None:
        """Raises OSError, having changed nothing."""
        self._ledgers[name].reset()
        for _ in range(2):  # so that the copy behind the newest has none either
            self.store(name)

    def catch_up(self) -> None:
        for model in self._models.values():
            model.catch_up()

    def _attempt(self, write: Callable[[], object]) -> None:
        try:
            write()
        except OSError as error:
            self.report(self.vault.folder, error)

    def report(self, place: Path | None, error: OSError) -> None:
        """Only the first failure is a message, since play goes on."""
        is_first, self._failure = self._failure is None, (place, error)
        if is_first:
            self._notice(words.not_stored_text(place, error))

    def has_stored_all(self) -> bool:
        """After one more try. Where the vault may not be written, a save will do."""
        self._attempt(self._store_all)
        is_left_out = self.vault.folder and not all(map(self.vault.keeps, self._unsaved))
        return not (self._unstored or is_left_out)

    def close(self) -> None:
        self._attempt(self._store_all)
        for model in self._models.values():
            model.close()
        self.vault.close()

    def _has_unread_to_tell_of(self) -> bool:
        return not (self._has_told_of_unread or self.vault.unread.isdisjoint(ACTIVITIES))

    def _store_all(self) -> None:
        for name in sorted(self._unstored):
            if self.vault.keeps(name):
                model = self._models[name]
                members = model.members() | model.own_members()
                if name in self._ledgers:
                    members["records"] = self._ledgers[name].member()
                self.vault.store(name, write_document(name, members))
            self._unstored.discard(name)

    def _resumed(self, name: str) -> Model:
        title = ACTIVITIES[name].title()

        def resume(data: bytes) -> Model:
            model, document = self._fresh(name), read_document(data)
            model.resume(document)
            if name in self._ledgers:
                self._ledgers[name].resume(fields.member(document, "records", fields.OBJECT))
            return model

        try:
            model, damaged = self.vault.load(name, resume)
        except Refusal:
            self._notice(words.newer_state_text(title))
            return self._fresh(name, kept=False)
        if damaged:
            self._report_damage(title, model is not None, ACTIVITIES[name].is_scored)
        if model is None:
            self._models[name] = model = self._fresh(name)
            if name in self._ledgers:
                self._attempt(self._ledgers[name].adopt_archive)
            self.store(name)
        return model

    def _fresh(self, name: str, kept: bool = True) -> Model:
        model = ACTIVITIES[name].load().new_model()
        if model.scorer is not None:
            from cardtable.formats.ledger import Ledger

            vault = self.vault if kept else Vault()
            self._ledgers[name] = Ledger(vault, name, model.scorer, self._report_loss)
        return model

    def _notice(self, message: str) -> None:
        # Later, since the window may not be showing yet.
        QTimer.singleShot(0, self, partial(tell, self._window, message))

    def _report_loss(self, results: int) -> None:
        if results:
            self._notice(words.lost_results_text(results))
        else:
            self._report_damage(words.statistics_title(), has_copy=True)

    def _report_damage(self, title: str, has_copy: bool, is_scored: bool = False) -> None:
        self._notice(words.damage_text(title, self.vault.set_aside_folder, has_copy, is_scored))
