"""Opening files of deals, and exporting the set."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from cardtable.engine.dealing.desk import COUNTS
from cardtable.engine.dealing.plan import Plan
from cardtable.engine.dealing.record import Record, is_full_bridge_deal
from cardtable.engine.dealing.set_editing import added
from cardtable.engine.refusal import Reason, Refusal
from cardtable.engine.shuffle import fresh_seed
from cardtable.formats.deals import FORMATS, LARGEST_FILE, DealFile, read_deals, write_deals
from cardtable.formats.deals.any_pack import unmistakable
from cardtable.formats.headings import plan_of, with_order_marked
from cardtable.formats.presets import as_preset
from cardtable.formats.safe_write import drafts_of, is_same_file, text_draft_of
from cardtable.formats.saves.save_file import SUFFIX, will_open
from cardtable.ui.activities.dealing.controller import DealingController
from cardtable.ui.activities.dealing.export_questions import lesson_from, set_to_export
from cardtable.ui.activities.dealing.model import DealingModel
from cardtable.ui.activities.dealing.solving_dialog import solve_shown
from cardtable.ui.dialogs.files import ask_what_to_open, ask_where_to_save, export_with_progress
from cardtable.ui.dialogs.messages import ask, confirm, warn
from cardtable.ui.dialogs.progress import run_with_progress
from cardtable.ui.settings import Settings
from cardtable.wording.conditions import lessons_text
from cardtable.wording.dealing import ShownSet, hands_title
from cardtable.wording.files import fault_text, loss_text, warning_text
from cardtable.wording.joining import dotted
from cardtable.wording.language import spoken, translate
from cardtable.wording.refusals import explain, read_failure, reason_text, write_failure

T = TypeVar("T")
PATTERNS = "*.pbn *.lin *.csv *.json *.txt *.bri *.dge *.dup *.dlm"
_LINES_LISTED = 8
_DEALS_LOOKED_AT = 100  # to see whether the user has been finding makeable contracts


class ImportExport(QObject):
    opened = Signal()
    reported = Signal(str)

    def __init__(
        self, owner: QWidget, controller: Callable[[], DealingController], settings: Settings
    ) -> None:
        """`controller` is asked for only when it is needed."""
        super().__init__(owner)
        self._owner, self._controller, self._settings = owner, controller, settings

    @property
    def _model(self) -> DealingModel:
        return self._controller().model

    def ask_what_to_add(self) -> None:
        kinds = translate("Files", "Deals ({patterns});;All files (*)")
        ask_what_to_open(
            self._owner, self._settings, kinds.format(patterns=PATTERNS), self.add_file
        )

    def add_file(self, path: Path) -> None:
        if (data := read_file(self._owner, path)) is not None:
            self.read(data, path, is_added=True)

    def read(self, data: bytes | str, path: Path | None, is_added: bool = False) -> None:
        """Open the deals of a file or a paste, or else put them at the end of the set."""

        def steps() -> Generator[int, None, DealFile]:
            read = yield from read_deals(data, COUNTS[-1], language=spoken())
            if not is_added:
                yield from (100 for _ in self._controller().prepare(read.records))
            return read

        title = translate("Files", "Reading…")
        run_with_progress(
            self._owner, title, steps(), 100, lambda read: self._offer(read, path, is_added)
        )

    def _offer(self, read: DealFile, path: Path | None, is_added: bool) -> None:
        if read.faults:
            lines = _listed(read.faults, fault_text)
            if not read.records:
                warn(self._owner, "\n".join(lines))
                return
            question = translate(
                "Files", "Bad boards: {bad}. Good boards: {good}. Open the good ones?"
            )
            lines += ["", question.format(bad=len(read.faults), good=len(read.records))]
            if not confirm(self._owner, "\n".join(lines), is_harmless=True):
                return
        count = translate("Files", "Deals read: {count}").format(count=len(read.records))
        parts = [count, path.name if path else ""]
        if not is_added:
            self._open(read, path)
            if self._model.desk.is_locked:
                parts.append(translate("Files", "Sealed, so they lie face down"))
            parts.append(translate("Files", "Undo brings back the ones before"))
        elif not self._add(read):
            return
        self.reported.emit(dotted(*parts))
        if read.warnings:
            warn(self._owner, "\n".join([count, "", *_listed(read.warnings, warning_text)]))

    def _add(self, read: DealFile) -> bool:
        question = translate(
            "Files", "These deals are a sealed set, and adding them shows their cards. Add them?"
        )
        shows_a_secret = read.heading.fingerprint and not self._model.desk.is_locked
        if shows_a_secret and not confirm(self._owner, question):
            return False
        try:
            desk = added(self._model.desk, read.records, read.heading.to_order)
        except Refusal as refusal:
            warn(self._owner, explain(refusal))
            return False
        return self._controller().change(desk)

    def _open(self, read: DealFile, path: Path | None) -> None:
        self.opened.emit()
        desk, plan = self._model.desk, as_preset(plan_of(read.heading, read.records[0]))
        # A sealed file that lacks its recipe is checked against the setup chosen before it.
        chosen = (
            desk.plan != Plan() and not desk.opened and desk.plan.seats == read.records[0].seats
        )
        if read.heading.fingerprint and read.heading.recipe is None and chosen:
            plan = desk.plan
        self._controller().change(
            desk.reading(with_order_marked(read.heading, plan), read.records, plan, fresh_seed())
        )
        if path is not None:
            self._settings.remember_file(path, self._controller().identity)
            self._controller().sources[path] = read._replace(records=())

    def ask_to_export(self, kind: str) -> None:
        if not (shown := set_to_export(self._owner, self._model, _format_of(kind))):
            return
        analysis = self._controller().analysis
        if kind not in ("pbn", "json") or shown.naming.turned or not shown.is_bridge:
            self._ask_where(kind, shown)
            return
        full = filter(is_full_bridge_deal, islice(shown.records(), _DEALS_LOOKED_AT))
        are_solved = {bool(analysis.table(record)) for record in full}
        question = translate(
            "Files",
            "Only some of these boards have their makeable contracts. Find the others, and put "
            "them all in the file?",
        )
        solves = ask(self._owner, question) if len(are_solved) > 1 else True in are_solved
        if solves:
            solve_shown(analysis, shown, self._owner, partial(self._ask_where, kind))
        elif solves is not None:
            self._ask_where(kind, shown)

    def ask_to_export_lesson(self) -> None:
        from cardtable.formats.saves.bridge_lesson import file_for_pupils

        def write(path: Path) -> None:
            try:
                with drafts_of([path]) as [draft]:
                    draft.write_bytes(data)
            except OSError as error:
                warn(self._owner, write_failure(path, error))
            else:
                remark = translate(
                    "Lesson", "Saved {file}, of {count} boards. It opens with no hand on show."
                )
                self.reported.emit(remark.format(file=path.name, count=len(lesson.boards)))

        if not (found := lesson_from(self._owner, self._controller())):
            return
        lesson, data = found, file_for_pupils(found)
        if not will_open(data):
            warn(self._owner, reason_text(Reason.SAVE_TOO_LARGE))
            return
        name = translate("Lesson", "{title} (for pupils)").format(
            title=lesson.title or translate("Lesson", "Bridge Lesson")
        )
        title = translate("Lesson", "Lesson for Pupils")
        ask_where_to_save(self._owner, self._settings, name, SUFFIX[1:], write, title)

    def _ask_where(self, kind: str, shown: ShownSet) -> None:
        lesson = "" if shown.naming.turned else lessons_text(shown.plans)
        ask_where_to_save(
            self._owner,
            self._settings,
            shown.heading.title or shown.heading.event or lesson or hands_title(),
            kind,
            partial(self._export, shown, kind),
        )

    def _export(self, shown: ShownSet, kind: str, path: Path) -> None:
        format, sources = _format_of(kind), self._controller().sources
        for source, read in sources.items():
            if is_same_file(path, source) and not read.survives(format):
                question = translate("Files", "Replace it?")
                if not confirm(self._owner, f"{loss_text(path.name, read, format)} {question}"):
                    return
        done = 0

        def records() -> Iterator[Record]:
            nonlocal done
            for record in records_to_write(shown):
                done += 1
                yield record

        def steps() -> Generator[int, None, None]:
            if kind in FORMATS:
                parts, newline = write_deals(kind, shown.heading, records()), ""
            else:
                parts = replace(shown, records=records).text(self._settings.now.notation)
                newline = None
            with text_draft_of(path, newline) as file:
                for part in parts:
                    file.write(part)
                    yield done

        export_with_progress(self._owner, path, steps(), shown.count, partial(self._report, path))

    def _report(self, path: Path, saved: str) -> None:
        self.reported.emit(saved)
        with suppress(OSError):
            if path.stat().st_size > LARGEST_FILE:
                too_large = translate(
                    "Files",
                    "{file} is whole, but it is over {megabytes} MB, so Card Table cannot open it "
                    "again.",
                )
                warn(self._owner, too_large.format(file=path.name, megabytes=LARGEST_FILE >> 20))


def records_to_write(shown: ShownSet) -> Iterator[Record]:
    return (unmistakable(shown.naming.named(record)) for record in shown.records())


def _format_of(kind: str) -> str:
    return "text" if kind == "txt" else kind


def read_file(owner: QWidget, path: Path, most: int | None = LARGEST_FILE + 1) -> bytes | None:
    """Return a file's bytes, up to one past the limit, or else say why it cannot be read."""
    try:
        with path.open("rb") as file:
            return file.read(most)
    except OSError as error:
        warn(owner, read_failure(path, error))
        return None


def _listed(items: Sequence[T], text_of: Callable[[T], str]) -> list[str]:
    lines = list(map(text_of, items[:_LINES_LISTED]))
    return [*lines, "…"] if len(items) > _LINES_LISTED else lines
