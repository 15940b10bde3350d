"""The File menu's Open and Save: saves of any activity, and through `Filing`, files of deals."""

import time
from collections.abc import Callable, Generator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, Signal
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtWidgets import QWidget

from cardtable.engine.refusal import Refusal
from cardtable.formats.deals import LARGEST_FILE
from cardtable.formats.safe_write import drafts_of
from cardtable.formats.saves import fields
from cardtable.formats.saves.document import SUFFIX, encoded, is_save, read_document, write_document
from cardtable.formats.saves.replaced import Replaced
from cardtable.ui.activities.activity import Arrival
from cardtable.ui.activities.dealing.filing import Filing
from cardtable.ui.activities.dealing.model import DeskModel
from cardtable.ui.activities.registry import ACTIVITIES
from cardtable.ui.commands import Commands, Entry
from cardtable.ui.file_dialogs import ask_what_to_open, ask_where_to_save
from cardtable.ui.jobs import JobDialog
from cardtable.ui.keeper import Keeper
from cardtable.ui.settings import Settings
from cardtable.ui.widgets import confirm, tell
from cardtable.wording.keeping import giving_up_text
from cardtable.wording.language import translate
from cardtable.wording.refusals import explain, read_failure, write_failure

_DEALS = "deal"  # the activity that files of deals open in


class Files(QObject):
    opening = Signal(str)  # the name of the activity
    reported = Signal(str)

    def __init__(
        self, owner: QWidget, keeper: Keeper, settings: Settings, showing: Callable[[], str]
    ) -> None:
        super().__init__(owner)
        self._owner, self._keeper, self._settings, self._showing = owner, keeper, settings, showing
        self._replaced = Replaced(keeper.vault.folder)
        self._filing = Filing(owner, self._desks, settings)
        self._filing.opened.connect(partial(self.opening.emit, _DEALS))
        self._filing.reported.connect(self.reported)

    def menu_entries(self, commands: Commands) -> list[Entry]:
        keys = QKeySequence.StandardKey
        self._recent = commands.menu(translate("Files", "Open &Recent"), [])
        self._earlier = commands.menu(translate("Files", "Replaced by Open"), [])
        self._recent.aboutToShow.connect(self._list_recent)
        return [
            commands.add("open", translate("Files", "&Open…"), self._ask_to_open, keys=keys.Open),
            self._recent,
            commands.add(
                "save", translate("Files", "&Save As…"), self._ask_to_save, keys=keys.Save
            ),
            None,
            commands.add(
                "paste",
                translate("Files", "Paste Dea&ls"),
                lambda: self.take(QGuiApplication.clipboard().mimeData()),
                keys=keys.Paste,
            ),
            self._filing.export_menu(commands, lambda: self._showing() == _DEALS),
        ]

    def take(self, data: QMimeData | None) -> None:
        """What was dropped or pasted: a file, or the text of one."""
        files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
        if files:
            self.open(Path(files[0]))
        else:
            self._read((data.text() if data else "").encode("utf-8", "replace"), None)

    def open(self, path: Path) -> None:
        try:
            with path.open("rb") as file:
                data = file.read(LARGEST_FILE + 1)
        except OSError as error:
            tell(self._owner, read_failure(path, error))
        else:
            self._read(data, path.resolve())

    def save(self, path: Path) -> None:
        try:
            self._write(self._showing(), path)
        except OSError as error:
            tell(self._owner, write_failure(path, error))
        else:
            self._settings.remember_file(path)
            self.reported.emit(translate("Printing", "Saved {path}").format(path=path))

    def _desks(self) -> DeskModel:
        model = self._keeper.model(_DEALS)
        assert isinstance(model, DeskModel)
        return model

    def _ask_to_open(self) -> None:
        kinds = translate("Files", "Saves and deals ({patterns});;All files (*)")
        patterns = f"*{SUFFIX} *.pbn *.lin *.csv *.json *.txt"
        ask_what_to_open(self._owner, self._settings, kinds.format(patterns=patterns), self.open)

    def _ask_to_save(self) -> None:
        name = f"{ACTIVITIES[self._showing()].title()} {time.strftime('%Y-%m-%d')}"
        title = translate("Files", "Save As")
        ask_where_to_save(self._owner, self._settings, name, SUFFIX[1:], self.save, title)

    def _list_recent(self) -> None:
        self._recent.clear()
        for path in self._settings.recent_files():
            self._recent.addAction(str(path).replace("&", "&&"), partial(self.open, path))
        self._earlier.clear()
        for path, name, when in self._replaced.newest_first():
            if name in ACTIVITIES:
                title = f"{ACTIVITIES[name].title()} · {when}"
                self._earlier.addAction(title, partial(self.open, path))
        if not self._earlier.isEmpty():
            self._recent.addSeparator()
            self._recent.addMenu(self._earlier)
        if self._recent.isEmpty():
            nothing = translate("Files", "No file has been opened yet")
            self._recent.addAction(nothing).setEnabled(False)

    def _write(self, name: str, path: Path) -> None:
        model = self._keeper.model(name)
        title = {"title": encoded(self._settings.title)} if name == _DEALS else {}
        with drafts_of([path]) as [draft]:
            draft.write_bytes(write_document(name, title | model.members()))
        model.saved()
        self._keeper.note_saved(name)

    def _read(self, data: bytes, path: Path | None) -> None:
        if is_save(data) or (path and path.suffix.lower() == SUFFIX):
            steps = self._steps(data, path)
            job = JobDialog(self._owner, translate("Files", "Reading…"), steps, 100)
            job.produced.connect(lambda go_on: go_on())
            job.start()
        else:
            self._filing.read(data, path)

    def _steps(self, data: bytes, path: Path | None) -> Generator[int, None, Callable[[], object]]:
        """Returns what is to be done once the save has been read."""
        try:
            document = read_document(data)
            name = fields.member(document, "activity", fields.one_of(*ACTIVITIES))
            title = fields.member(document, "title", fields.TEXT) if name == _DEALS else None
            arrival = yield from self._keeper.model(name).read(document)
        except Refusal as refusal:
            refused = translate("Files", "Cannot open {file}. {cause}")
            message = refused.format(file=_name_of(path), cause=explain(refusal))
            return partial(tell, self._owner, message)
        return partial(self._put_on_table, name, arrival, title, path)

    def _put_on_table(
        self, name: str, arrival: Arrival, title: str | None, path: Path | None
    ) -> None:
        file = _name_of(path)
        self.opening.emit(name)
        if arrival.brings_a_loss() and not confirm(self._owner, giving_up_text()):
            return
        remark = translate("Files", "Opened {file}.")
        try:
            if self._keep_replaced(name):
                remark = translate(
                    "Files", "Opened {file}. What it replaced is in File › Open Recent."
                )
        except OSError as error:
            risk = translate(
                "Files", "{failure} What is on the table would be lost. Open {file} anyway?"
            )
            failure = write_failure(self._keeper.vault.folder, error)
            if not confirm(self._owner, risk.format(failure=failure, file=file)):
                return
        arrival.lay_out()
        self._keeper.note_saved(name)
        if title is not None:
            self._settings.retitle(title)
        if path and not self._replaced.holds(path):
            self._settings.remember_file(path)
        self.reported.emit(remark.format(file=file))

    def _keep_replaced(self, name: str) -> bool:
        """Save what is on the table, if anything has been done there. Raises OSError."""
        model = self._keeper.model(name)
        is_used = model.can_undo or model.can_redo
        return is_used and self._replaced.keep(name, partial(self._write, name))


def _name_of(path: Path | None) -> str:
    return path.name if path else translate("Files", "the save")
