"""The File menu's Open, Save As and Paste, for saves of any activity and for files of deals."""

import time
from collections.abc import Callable, Generator
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from cardtable.controllers.activity import ActivityController, OpenedSave
from cardtable.engine.refusal import Reason, Refusal, require
from cardtable.formats import fields
from cardtable.formats.deals import LARGEST_FILE
from cardtable.formats.deals.contents import excerpt
from cardtable.formats.safe_write import drafts_of
from cardtable.formats.saves.save_file import (
    SUFFIX,
    is_save,
    read_save,
    read_state,
    will_open,
    write_save,
)
from cardtable.ui.activities.registry import ACTIVITIES, LESSON, START, WITH_SAVES
from cardtable.ui.dialogs.files import ask_what_to_open, ask_where_to_save
from cardtable.ui.dialogs.messages import confirm, warn
from cardtable.ui.dialogs.progress import run_with_progress
from cardtable.ui.main_window.autosave import Autosave
from cardtable.ui.settings import Settings
from cardtable.ui.widgets.actions import ActionSet, Entry
from cardtable.wording.language import translate
from cardtable.wording.refusals import explain, write_failure
from cardtable.wording.storage import giving_up_text

if TYPE_CHECKING:
    from cardtable.ui.activities.dealing.controller import DealingController
    from cardtable.ui.activities.dealing.import_export import ImportExport
    from cardtable.ui.activities.start.controller import StartController

_DEALS = "deal"  # the activity that files of deals open in
_WORK_LISTED = 15  # in one menu


class FileActions(QObject):
    opening = Signal(str)  # the name of the activity
    handed_over = Signal(str, object)  # an activity, and the file that it is to read
    reported = Signal(str)

    def __init__(
        self, owner: QWidget, autosave: Autosave, settings: Settings, showing: Callable[[], str]
    ) -> None:
        super().__init__(owner)
        self._owner = owner
        self._autosave = autosave
        self._settings = settings
        self._showing = showing
        self._backups = autosave.backups

    def menu_entries(self, actions: ActionSet) -> list[Entry]:
        keys = QKeySequence.StandardKey
        self._recent = actions.menu(translate("Files", "Open &Recent"), [])
        self._earlier = actions.menu(translate("Files", "Replaced Saves"), [])
        self._recent.aboutToShow.connect(self._list_recent)
        return [
            actions.add("open", translate("Files", "&Open…"), self.ask_to_open, keys=keys.Open),
            self._recent,
            actions.add(
                "open-as-lesson",
                translate("Lesson", "Open as a &Bridge Lesson…"),
                partial(self.ask_to_open, as_lesson=True),
                tip=translate("Lesson", "Bid and play a file’s boards, seeing only your own hand"),
            ),
            actions.add(
                "save",
                translate("Files", "&Save As…"),
                self._ask_to_save,
                keys=keys.Save,
                disabled_reason=self._why_no_save,
            ),
            None,
            actions.add(
                "paste",
                translate("Files", "Paste Dea&ls"),
                lambda: self.open_mime_data(QGuiApplication.clipboard().mimeData()),
                keys=keys.Paste,
            ),
            self._export_menu(actions),
        ]

    def open_mime_data(self, data: QMimeData | None) -> None:
        """Open what was dropped or pasted: a file, or the text of one."""
        files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
        if files:
            self.open(Path(files[0]))
            return
        pasted = (text := data.text() if data else "").encode("utf-8", "replace")
        if is_save(pasted) or self._showing() == LESSON:
            self._read(pasted, None)
        else:
            self._import_export.read(text, None)

    def open(self, path: Path, as_lesson: bool = False) -> None:
        from cardtable.ui.activities.dealing.import_export import read_file

        # Our own copies have no limit, or the largest work could be kept and not brought back.
        most = None if self._backups.holds(path.resolve()) else LARGEST_FILE + 1
        if (data := read_file(self._owner, path, most)) is not None:
            self._read(data, path.resolve(), as_lesson)

    def save(self, path: Path) -> None:
        if not (chosen := self._to_save()):  # a shared table has gone on under the dialog
            warn(self._owner, self._why_no_save())
            return
        name, controller = chosen
        try:
            self._write(name, path, controller)
        except OSError as error:
            warn(self._owner, write_failure(path, error))
        except Refusal as refusal:
            warn(self._owner, explain(refusal))
        else:
            self._autosave.note_saved(self._activity_to_save())
            self._settings.remember_file(path, controller.identity)
            remark = controller.remark_on_saves
            saved = translate("Printing", "Saved {path}").format(path=path.name if remark else path)
            self.reported.emit(f"{saved} · {remark}" if remark else saved)

    @cached_property
    def _import_export(self) -> "ImportExport":
        """The reader of deals, made late since it brings Deal: a tenth of any other launch."""
        from cardtable.ui.activities.dealing.import_export import ImportExport

        files = ImportExport(self._owner, self._dealing, self._settings)
        files.opened.connect(partial(self.opening.emit, _DEALS))
        files.reported.connect(self.reported)
        return files

    def _dealing(self) -> "DealingController":
        return cast("DealingController", self._autosave.controller(_DEALS))

    def _start(self) -> "StartController":
        return cast("StartController", self._autosave.controller(START))

    def _export_menu(self, actions: ActionSet) -> QMenu:
        def disabled_reason() -> str:
            is_dealt = self._showing() == _DEALS and self._dealing().model.desk.is_dealt
            return "" if is_dealt else translate("Files", "Deal some hands first.")

        def export(kind: str) -> None:
            self._import_export.ask_to_export(kind)

        kinds = {kind: kind.upper() for kind in ("pbn", "lin", "csv", "json")}
        exports = [
            actions.add(
                f"export-{kind}", f"{name}…", partial(export, kind), disabled_reason=disabled_reason
            )
            for kind, name in (kinds | {"txt": translate("Files", "Text")}).items()
        ]
        for_pupils = actions.add(
            "export-lesson",
            translate("Lesson", "Lesson for Pupils…"),
            lambda: self._import_export.ask_to_export_lesson(),
            tip=translate("Lesson", "A file that opens as a lesson, and shows no other hand"),
            disabled_reason=disabled_reason,
        )
        return actions.menu(translate("Files", "E&xport Deals"), [*exports, None, for_pupils])

    def _activity_to_save(self) -> str:
        """Return the one that is showing. The start screen stands for the one that it suggests."""
        if self._showing() == START:
            name = self._start().suggested
            return name if name in WITH_SAVES else _DEALS
        return self._showing()

    def _to_save(self) -> tuple[str, ActivityController] | None:
        name = self._activity_to_save()
        return self._autosave.controller(name).to_save(ACTIVITIES[name].deal_of or name)

    def _why_no_save(self) -> str:
        if self._showing() == START or self._to_save():  # which loads no game to find out
            return ""
        return self._autosave.controller(self._showing()).why_no_save()

    def ask_to_open(self, as_lesson: bool = False) -> None:
        from cardtable.ui.activities.dealing.import_export import PATTERNS

        kinds = translate("Files", "Saves and deals ({patterns});;All files (*)")
        patterns = f"*{SUFFIX} {PATTERNS}"
        open_file = partial(self.open, as_lesson=as_lesson)
        ask_what_to_open(self._owner, self._settings, kinds.format(patterns=patterns), open_file)

    def _ask_to_save(self) -> None:
        activity, _ = self._to_save() or (self._activity_to_save(), None)
        name = f"{ACTIVITIES[activity].title()} {time.strftime('%Y-%m-%d')}"
        title = translate("Files", "Save As")
        ask_where_to_save(self._owner, self._settings, name, SUFFIX[1:], self.save, title)

    def _list_recent(self) -> None:
        self._recent.clear()
        for path in self._settings.recent_files():
            self._recent.addAction(str(path).replace("&", "&&"), partial(self.open, path))
        self._list_replaced()
        if not self._earlier.isEmpty():
            self._recent.addSeparator()
            self._recent.addMenu(self._earlier)
        if self._recent.isEmpty():
            nothing = translate("Files", "No file has been opened yet")
            self._recent.addAction(nothing).setEnabled(False)

    def _list_replaced(self) -> None:
        """List the work made by hand, with the older in submenus, and then the games."""
        menu, entries = self._earlier, self._backups.newest_first()
        for older in menu.findChildren(QMenu):
            older.deleteLater()
        menu.clear()
        for place, entry in enumerate(each for each in entries if each.is_work):
            if place and place % _WORK_LISTED == 0:
                menu = menu.addMenu(translate("Files", "Older"))
            title = excerpt(entry.label(), 70) or WITH_SAVES[_DEALS].title()
            text = f"{title} · {entry.when}".replace("&", "&&")
            menu.addAction(text, partial(self.open, entry.path))
        if not self._earlier.isEmpty():
            self._earlier.addSeparator()
        for path, name, when in entries:
            if name in WITH_SAVES:
                title = f"{WITH_SAVES[name].title()} · {when}"
                self._earlier.addAction(title, partial(self.open, path))

    def _write(self, name: str, path: Path, controller: ActivityController) -> None:
        """Write a save that will open, or raise `OSError` or `Refusal`."""
        data = write_save(name, controller.to_json())
        require(will_open(data), Reason.SAVE_TOO_LARGE)
        with drafts_of([path]) as [draft]:
            draft.write_bytes(data)
        controller.mark_saved()

    def _read(self, data: bytes, path: Path | None, as_lesson: bool = False) -> None:
        """Open a file. Deals that a pupil opens must not go to Deal, which would show them."""
        as_lesson = as_lesson or self._showing() == LESSON
        if is_save(data) or (path and path.suffix.lower() == SUFFIX):
            title, steps = translate("Files", "Reading…"), self._read_save(data, path, as_lesson)
            run_with_progress(self._owner, title, steps, 100, done=lambda go_on: go_on())
        elif as_lesson:
            self._give_to_the_pupil(data, path)
        else:
            self._import_export.read(data, path)

    def _give_to_the_pupil(self, data: bytes, path: Path | None) -> None:
        from cardtable.engine.handover import FileToOpen  # it brings the dealing engine

        self.handed_over.emit(LESSON, FileToOpen(path.name if path else "", data))

    def _read_save(
        self, data: bytes, path: Path | None, as_lesson: bool
    ) -> Generator[int, None, Callable[[], object]]:
        """Yield the percent done, and return what is to be done once the save has been read."""
        try:
            save = read_state(data) if path and self._backups.holds(path) else read_save(data)
            name = fields.member(save, "activity", fields.one_of(*WITH_SAVES))
            if as_lesson and name == _DEALS:
                return partial(self._give_to_the_pupil, data, path)
            opened = yield from self._autosave.controller(name).read(save)
        except Refusal as refusal:
            return partial(self._refuse, path, explain(refusal))
        if self._start().days.is_trying(name, opened.seed):  # hints and Undo would help with it
            cause = translate(
                "Today", "It would show the cards of today’s deal. Finish that first."
            )
            return partial(self._refuse, path, cause)
        return partial(self._put_on_table, name, opened, path)

    def _refuse(self, path: Path | None, cause: str) -> None:
        refused = translate("Files", "Cannot open {file}. {cause}")
        warn(self._owner, refused.format(file=_name_of(path), cause=cause))

    def _put_on_table(self, name: str, opened: OpenedSave, path: Path | None) -> None:
        file = _name_of(path)
        self.opening.emit(name)
        if opened.would_lose() and not confirm(self._owner, giving_up_text()):
            return
        remark = translate("Files", "Opened {file}.")
        try:
            if self._back_up(name):
                remark = translate(
                    "Files", "Opened {file}. What it replaced is in File › Open Recent."
                )
        except (OSError, Refusal) as error:
            risk = translate(
                "Files", "{failure} What is on the table would be lost. Open {file} anyway?"
            )
            folder = self._autosave.state_store.folder
            failure = explain(error) if isinstance(error, Refusal) else write_failure(folder, error)
            if not confirm(self._owner, risk.format(failure=failure, file=file)):
                return
        opened.put_on_table()
        self._autosave.note_saved(name)
        if path and not self._backups.holds(path):
            self._settings.remember_file(path, self._autosave.controller(name).identity)
        self.reported.emit(remark.format(file=file))

    def _back_up(self, name: str) -> bool:
        """Save what is on the table, if anything has been done there. Raises as `_write` does."""
        controller = self._autosave.controller(name)
        if controller.has_unsaved_work:  # it is kept as work, as soon as it is replaced
            return True
        return controller.is_used and self._backups.keep(
            name, partial(self._write, name, controller=controller)
        )


def _name_of(path: Path | None) -> str:
    return path.name if path else translate("Files", "the save")
