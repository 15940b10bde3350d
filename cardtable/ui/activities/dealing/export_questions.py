"""The questions that settle what goes into an exported file. Each gives None if it is declined."""

from PySide6.QtWidgets import QWidget

from cardtable.engine.bridge_lesson.boards import MOST_BOARDS, Lesson, lesson_of
from cardtable.engine.dealing.record import Heading, Record, fits_bridge, is_full_bridge_deal
from cardtable.engine.dealing.secrecy import Breach, without_hands
from cardtable.engine.refusal import Refusal
from cardtable.formats.deals import FORMATS, write_deals
from cardtable.formats.deals.omissions import omissions
from cardtable.ui.activities.dealing.controller import DealingController
from cardtable.ui.activities.dealing.model import DealingModel
from cardtable.ui.dialogs.messages import ask, confirm, warn
from cardtable.wording.conditions import lessons_text
from cardtable.wording.dealing import ShownSet, boards_text
from cardtable.wording.files import face_down_question, no_cards_text, omissions_text
from cardtable.wording.language import translate
from cardtable.wording.refusals import explain

_HOLDS = {"pbn": fits_bridge, "lin": is_full_bridge_deal}


def set_to_export(owner: QWidget, model: DealingModel, format: str) -> ShownSet | None:
    """Return as much of the set as the format can hold and the user wants in the file."""
    if not (shown := _boards_that_fit(owner, model, format)):
        return None
    if not (shown := _hands_wanted(owner, model, format, shown)):
        return None
    if not shown.has_a_card():
        warn(owner, no_cards_text())
        return None
    try:
        if format in FORMATS:  # say now if the format cannot hold such deals
            next(write_deals(format, shown.heading, shown.records()))
    except Refusal as refusal:
        warn(owner, explain(refusal))
        return None
    return shown if _accepts_omissions(owner, model, format, shown) else None


def lesson_from(owner: QWidget, controller: DealingController) -> Lesson | None:
    """Return the set as a pupil gets it. One that is too long starts at the deal on the table."""
    desk, shown = controller.model.desk, controller.model.shown_set()
    if desk.is_locked and not controller.consents(Breach.TURNS_UP):
        return None
    first = desk.index if desk.count > MOST_BOARDS else 0
    places = range(desk.count)[first : first + MOST_BOARDS]
    title = shown.heading.title or lessons_text(desk.plans) or shown.heading.event
    try:
        lesson = lesson_of(title, map(desk.record, places))
    except Refusal as refusal:
        warn(owner, explain(refusal))
        return None
    question = translate(
        "Lesson",
        "The lesson will have {count} of these {total} deals: it takes up to {most} bridge boards "
        "with four full hands, each once. Go on?",
    ).format(count=len(lesson.boards), total=desk.count, most=MOST_BOARDS)
    is_whole = len(lesson.boards) == desk.count
    return lesson if is_whole or confirm(owner, question, is_harmless=True) else None


def _boards_that_fit(owner: QWidget, model: DealingModel, format: str) -> ShownSet | None:
    shown, holds = model.shown_set(), _HOLDS.get(format)
    if not holds or not (unfit := model.failing(holds)) or len(unfit) == shown.count:
        return shown
    try:
        next(write_deals(format, Heading(), unfit))
    except Refusal as refusal:
        question = translate("Files", "Export the other boards, without {boards}?")
        question = question.format(boards=boards_text([record.number for record in unfit]))
        if not confirm(owner, f"{explain(refusal)}\n\n{question}"):
            return None
    return shown.only(holds, shown.count - len(unfit))


def _hands_wanted(
    owner: QWidget, model: DealingModel, format: str, shown: ShownSet
) -> ShownSet | None:
    desk = model.desk
    if desk.is_face_down:
        is_wanted = desk.is_locked or confirm(owner, face_down_question(), is_harmless=True)
        return shown.whole() if is_wanted else None
    if not desk.turned or format not in FORMATS:  # text has what the felt shows
        return shown
    if format == "lin":
        question = translate(
            "Files", "LIN cannot leave out the hands that are turned over. Put them in?"
        )
        return shown.whole() if confirm(owner, question) else None
    question = translate(
        "Files",
        "Some hands are turned over. Leave them out of the file, and with them the seed, the "
        "conditions, the notes and the play?",
    )
    if (hides := ask(owner, question)) is None:
        return None
    return shown.without_turned_hands() if hides else shown.whole()


def _accepts_omissions(owner: QWidget, model: DealingModel, format: str, shown: ShownSet) -> bool:
    desk, naming = model.desk, shown.naming
    # The seed's own deals are all alike in this, so the one on the table stands for them.
    records = [desk.current, *(each for each in desk.written if isinstance(each, Record))]
    records = list(filter(_HOLDS.get(format), records))
    if naming.turned:
        records = [without_hands(each, naming.turned, naming.with_rest) for each in records]
    if not (parts := omissions(format, shown.heading, map(naming.named, records))):
        return True
    question = translate("Files", "{omissions} Export the rest?")
    text = question.format(omissions=omissions_text(format, parts))
    return confirm(owner, text, is_harmless=True)
