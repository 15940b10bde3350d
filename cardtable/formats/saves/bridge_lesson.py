"""The events of a bridge lesson in a save, which is also the file that pupils are given."""

from cardtable.engine.bridge_lesson.boards import MOST_BOARDS, Lesson, Role, lesson_of
from cardtable.engine.bridge_lesson.game import LESSON, SEED, Helped, LessonOptions, Opened, Strayed
from cardtable.engine.history import History
from cardtable.engine.steps import Recorder
from cardtable.formats import fields as f
from cardtable.formats.saves.bridge_match import CALL, OWN_EVENTS
from cardtable.formats.saves.games import GameWriter
from cardtable.formats.saves.hands import notation_of
from cardtable.formats.saves.records import read_record, record_data
from cardtable.formats.saves.save_file import write_save


def _checked(lesson: Lesson) -> Lesson:
    f.check(lesson_of(*lesson) == lesson)
    return lesson


_BOARDS = f.several(f.Field(f.OBJECT.then(read_record).read, record_data), MOST_BOARDS)
_LESSON = f.record(Lesson, {"title": f.TEXT, "boards": _BOARDS}).then(_checked)
_EVENTS = {name: event for name, event in OWN_EVENTS.items() if name != "compared"} | {
    "opened": (Opened, f.row(_LESSON)),
    "helped": (Helped, f.row()),
    "strayed": (Strayed, f.row(CALL)),
}
NOTATION = notation_of(LESSON, f.record(LessonOptions, {"role": f.named(Role)}), _EVENTS)


def file_for_pupils(lesson: Lesson) -> bytes:
    """Return a save that opens at the choice of a seat, with no hand on show."""
    recorder = Recorder(LESSON, LESSON.bare)
    recorder.add(Opened(lesson))
    history = History(recorder.step(SEED))
    return write_save(LESSON.name, GameWriter(NOTATION).to_json(history, None))
