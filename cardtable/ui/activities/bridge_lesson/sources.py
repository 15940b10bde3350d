"""Where a pupil's lesson comes from: a file, or one of the ready lessons. Neither shows a card."""

from collections.abc import Callable, Generator, Iterable
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path

from PySide6.QtWidgets import QWidget

from cardtable.engine.bridge.auction import Call
from cardtable.engine.bridge_lesson.boards import MOST_BOARDS, Lesson, lesson_of
from cardtable.engine.dealing.desk import COUNTS
from cardtable.engine.dealing.plan import Plan
from cardtable.engine.dealing.record import Record
from cardtable.engine.dealing.suggesting import can_be_bid, suggested_calls
from cardtable.engine.handover import FileToOpen
from cardtable.engine.shuffle import fresh_seed
from cardtable.formats.deals import read_deals
from cardtable.formats.headings import plan_of
from cardtable.formats.lessons import BOARDS, lesson_plan
from cardtable.formats.saves.desks import read_desks
from cardtable.formats.saves.save_file import is_save, read_save
from cardtable.presenters.bridge.lesson import LessonPresenter
from cardtable.ui.dialogs.dialog import Button, Dialog, Role
from cardtable.ui.dialogs.lesson_list import LessonList
from cardtable.ui.dialogs.messages import confirm, warn
from cardtable.ui.dialogs.progress import run_with_progress
from cardtable.ui.widgets.controls import column, label
from cardtable.wording.conditions import lesson_text, lessons_text
from cardtable.wording.dealing import local
from cardtable.wording.files import fault_text
from cardtable.wording.language import spoken, translate


def open_lesson_file(owner: QWidget, presenter: LessonPresenter, file: FileToOpen) -> None:
    """Read a file of deals, or a save of Deal, and give its boards to the pupil."""

    def begin(lesson: Lesson, is_sealed: bool, unread: int) -> None:
        question = translate(
            "Lesson", "These deals are a sealed set, and playing them shows their cards. Go on?"
        )
        if is_sealed and not confirm(owner, question):
            return
        presenter.receive(lesson._replace(title=lesson.title or Path(file.name).stem))
        if unread:  # the causes would name cards
            message = translate(
                "Lesson",
                "Deals that are damaged or lack four full hands were left out: {count}. Opening "
                "the file in Deal gives the details, and shows the cards.",
            )
            warn(owner, message.format(count=unread))

    steps = _read_set(file.data, begin) if is_save(file.data) else _read_deals(owner, file, begin)
    run_with_progress(owner, translate("Files", "Reading…"), steps, 100, lambda go_on: go_on())


_Begin = Callable[[Lesson, bool, int], None]
_Steps = Generator[int, None, Callable[[], object]]


def _read_deals(owner: QWidget, file: FileToOpen, begin: _Begin) -> _Steps:
    read = yield from read_deals(file.data, COUNTS[-1], language=spoken())
    if not read.records:
        return partial(warn, owner, fault_text(read.faults[0]))
    heading = read.heading
    title = heading.title or heading.event or lesson_text(plan_of(heading, read.records[0]))
    lesson = lesson_of(title, read.records)
    unread = len(read.faults) + _left_out(read.records)
    return partial(begin, lesson, bool(heading.fingerprint), unread)


def _read_set(data: bytes, begin: _Begin) -> _Steps:
    desk = (yield from read_desks(read_save(data))).current
    title = desk.title or (desk.opened.title if desk.opened else "") or lessons_text(desk.plans)
    records = list(map(desk.record, range(min(desk.count, MOST_BOARDS))))
    return partial(begin, lesson_of(title, records), desk.is_sealed, _left_out(records))


def _left_out(records: Iterable[Record]) -> int:
    return sum(1 for record in islice(records, MOST_BOARDS) if not can_be_bid(record))


class ReadyLessonDialog(Dialog):
    def __init__(self, parent: QWidget, presenter: LessonPresenter) -> None:
        super().__init__(parent, translate("Lesson", "Ready Lessons"), Button.Cancel)
        self._owner, self._presenter = parent, presenter
        self._lessons = LessonList(offers_own=False)
        self._lessons.setCurrentRow(0)
        self._lessons.itemDoubleClicked.connect(self.accept)
        about = translate("Lesson", "{count} fresh boards, checked against the computer’s bidding.")
        start = self.buttons.addButton(translate("Sets", "Deal"), Role.AcceptRole)
        start.setObjectName("deal-lesson")
        column(
            self._lessons, label(about.format(count=BOARDS), wrap=True), self.buttons, parent=self
        )
        start.setDefault(True)
        self.resize(self.minimumWidth(), 520)

    def accept(self) -> None:
        super().accept()
        assert self._lessons.lesson
        plan = lesson_plan(self._lessons.lesson, Plan())
        title = translate("Sets", "Looking for deals…")
        run_with_progress(self._owner, title, _dealt(plan), BOARDS, self._presenter.receive)


def _dealt(plan: Plan) -> Generator[int, None, Lesson]:
    boards = []
    for record in plan.records(fresh_seed(), BOARDS):
        if record:
            auction = tuple(map(Call, suggested_calls(record)))
            boards.append(replace(record, auction=auction, suggested=True))
        yield len(boards)
    return lesson_of(local(plan.lesson), boards)
