"""Makes each activity's controller when it is first needed, and stores it after every action."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NoReturn, cast

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from cardtable.controllers.activity import ActivityController
from cardtable.engine.refusal import Refusal
from cardtable.engine.scoring import Result
from cardtable.formats import fields
from cardtable.formats.saves.save_file import read_state, write_save
from cardtable.storage.backups import Backups
from cardtable.storage.results_store import ResultsStore
from cardtable.storage.state_store import StateStore
from cardtable.ui.activities.registry import ACTIVITIES, IN_THE_MENU, START, WITH_SAVES
from cardtable.ui.activities.start.controller import StartController
from cardtable.ui.dialogs.messages import warn
from cardtable.ui.settings import Settings
from cardtable.wording import storage as words


class Autosave(QObject):
    trouble_changed = Signal()
    view_outdated = Signal(str)  # the name of the activity

    def __init__(self, window: QWidget, state_store: StateStore, settings: Settings) -> None:
        super().__init__(window)
        self._window, self._settings = window, settings
        self.state_store = state_store
        self.backups = Backups(state_store.folder)
        self.notice = ""  # for the bar above the table, until it is dismissed or no longer true
        self._results: dict[str, ResultsStore] = {}
        self._controllers: dict[str, ActivityController] = {}
        self._unstored: set[str] = set()
        self._not_resumed: dict[str, Callable[[str], str]] = {}  # and why, given its title
        self._unsaved: set[str] = set()  # changed since a save was last written or opened
        self._failure: tuple[Path | None, OSError] | None = None
        self._has_told_of_failure = False  # to store, since the last success
        self._has_told_of_unread = False
        self._settings_notice = ""  # while the settings cannot be written
        settings.failed.connect(self._report_settings_failure)
        settings.recovered.connect(self._forget_settings_failure)
        if state_store.unlisted:
            self._has_told_of_failure = True
            self._failure = (state_store.folder, state_store.unlisted)
            self._warn_later(words.unlisted_text(*self._failure))
        if state_store.is_taken:
            self._warn_later(words.second_copy_text())

    def trouble(self, name: str) -> str:
        """Return why this activity is not being stored, if it is not."""
        if self.state_store.is_taken:
            return words.second_copy_text()
        if name in self.state_store.unread:
            return words.unread_text()
        if name in self._not_resumed:
            return self._not_resumed[name](ACTIVITIES[name].title())
        return words.not_stored_text(*self._failure) if self._failure and self._unstored else ""

    def controller(self, name: str) -> ActivityController:
        if name not in self._controllers:
            self._controllers[name] = controller = self._resumed(name)
            if name in WITH_SAVES:
                controller.state_changed.connect(partial(self._unsaved.add, name))
            controller.state_changed.connect(partial(self.store, name))
            controller.view_outdated.connect(partial(self.view_outdated.emit, name))
            controller.day_played.connect(lambda result: self._start().note_result(name, result))
        return self._controllers[name]

    def note_standing(self, name: str) -> None:
        """Tell the start screen how an activity is being left."""
        if name in IN_THE_MENU:
            self._start().note_standing(name, self.controller(name).standing)

    def streak(self) -> int:
        """Return how many days in a row one of the day's deals has been played."""
        return self._start().days.streak()

    def note_saved(self, name: str) -> None:
        """Note that what is on this activity's table is also in a save."""
        self._unsaved.discard(name)

    def store(self, name: str) -> None:
        """Store an activity, along with any that could not be stored before."""
        had_failed, had_trouble = bool(self._unstored), self.trouble(name)
        self._unstored.add(name)
        self._attempt(self._store_all)
        if self._must_report_unread():
            self._has_told_of_unread = True
            self._notify(words.unread_text())
        if (bool(self._unstored), self.trouble(name)) != (had_failed, had_trouble):
            self.trouble_changed.emit()

    def results(self, name: str) -> list[Result]:
        self.controller(name)
        return self._results[name].results()

    def reset_results(self, name: str) -> None:
        """Erase a game's results, or raise OSError, having changed nothing."""
        self._results[name].reset()
        for _ in range(2):  # so that the copy behind the newest has none either
            self.store(name)

    def catch_up(self) -> None:
        for controller in self._controllers.values():
            controller.catch_up()

    def dismiss_notice(self) -> None:
        self._notify("")

    def _notify(self, notice: str) -> None:
        self.notice = notice
        self.trouble_changed.emit()

    def _attempt(self, write: Callable[[], object]) -> None:
        """Write, and give notice of only the first of a run of failures, since play goes on."""
        try:
            write()
        except OSError as error:
            self._failure = (self.state_store.folder, error)
            if not self._has_told_of_failure:
                self._has_told_of_failure = True
                self._notify(words.not_stored_text(*self._failure))

    def _report_settings_failure(self, folder: Path, error: OSError) -> None:
        if not self._settings_notice:
            self._settings_notice = words.not_stored_text(folder, error)
            self._notify(self._settings_notice)

    def _forget_settings_failure(self) -> None:
        if self.notice == self._settings_notice:
            self.dismiss_notice()
        self._settings_notice = ""

    def has_stored_all(self) -> bool:
        """Whether nothing would be lost, after one more try.

        Where the state folder may not be written, a save will do.
        """
        self._attempt(self._store_all)
        is_left_out = self.state_store.folder and not all(
            map(self.state_store.keeps, self._unsaved)
        )
        return not (self._unstored or is_left_out)

    def close(self) -> None:
        self._attempt(self._store_all)
        for controller in self._controllers.values():
            controller.close()
        self.state_store.close()

    def _start(self) -> StartController:
        return cast(StartController, self.controller(START))

    def _must_report_unread(self) -> bool:
        return not (self._has_told_of_unread or self.state_store.unread.isdisjoint(ACTIVITIES))

    def _store_all(self) -> None:
        has_failed_before = self._has_told_of_failure and bool(self._unstored)
        for name in sorted(self._unstored):
            controller = self._controllers[name]
            # First, since the state that is stored next may no longer reach back to that work.
            while controller.replaced_work:
                self.backups.keep_work(controller.replaced_work[0])
                del controller.replaced_work[0]
            if self.state_store.keeps(name):
                members = controller.state_to_json()
                if name in self._results:
                    members["records"] = self._results[name].to_json()
                self.state_store.store(name, write_save(name, members))
            self._unstored.discard(name)
        if has_failed_before:
            self._has_told_of_failure = False
            if self._failure and self.notice == words.not_stored_text(*self._failure):
                self.dismiss_notice()

    def _resumed(self, name: str) -> ActivityController:
        title = ACTIVITIES[name].title()

        def resume(data: bytes) -> ActivityController:
            controller, save = self._fresh(name), read_state(data)
            controller.resume(save)
            if name in self._results:
                self._results[name].resume(fields.member(save, "records", fields.OBJECT))
            return controller

        try:
            controller, damaged = self.state_store.load(name, resume)
        except Refusal:
            self._not_resumed[name] = words.newer_state_text
            self._warn_later(self.trouble(name))
            return self._fresh(name, kept=False)
        except Exception as fault:  # raised here, it would stop every launch from now on
            self._not_resumed[name] = words.faulty_resume_text
            QTimer.singleShot(0, self, partial(_raise, fault))
            return self._fresh(name, kept=False)
        if damaged:
            self._report_damage(title, controller is not None, ACTIVITIES[name].is_game)
        if controller is None:
            self._controllers[name] = controller = self._fresh(name)
            if name in self._results:
                self._attempt(self._results[name].adopt_archive)
            self.store(name)
        return controller

    def _fresh(self, name: str, kept: bool = True) -> ActivityController:
        controller = ACTIVITIES[name].load().controller(self._settings)
        if controller.scorer is not None:
            state_store = self.state_store if kept else StateStore()
            self._results[name] = ResultsStore(
                state_store, name, controller.scorer, self._report_loss
            )
        return controller

    def _warn_later(self, message: str) -> None:
        # Later, since the window may not be showing yet.
        QTimer.singleShot(0, self, partial(warn, self._window, message))

    def _report_loss(self, results: int) -> None:
        if results:
            self._warn_later(words.lost_results_text(results))
        else:
            self._report_damage(words.statistics_title(), has_copy=True)

    def _report_damage(self, title: str, has_copy: bool, is_scored: bool = False) -> None:
        self._warn_later(
            words.damage_text(title, self.state_store.set_aside_folder, has_copy, is_scored)
        )


def _raise(error: Exception) -> NoReturn:
    raise error
