"""A pupil's results in a lesson: beside the felt, and on paper."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from cardtable.engine.bridge.auction import Call
from cardtable.engine.bridge_lesson.game import Attempt, LessonTable
from cardtable.engine.dealing.record import Record
from cardtable.layout.geometry import Size
from cardtable.layout.pages import Block, Line, Rule, Text
from cardtable.presenters.screen import Sheet
from cardtable.printing.document import Document, Flow
from cardtable.wording import lesson as words
from cardtable.wording.auctions import explained
from cardtable.wording.bridge import contract_text
from cardtable.wording.bridge_match import short_outcome_text
from cardtable.wording.hands import compass_names, labelled, signed
from cardtable.wording.joining import dotted
from cardtable.wording.language import translate

_COLUMNS = 0, 0.09, 0.2, 0.48, 0.69, 0.9, 1  # the edges of the printed table's, across the page


def score_sheet(table: LessonTable) -> Sheet:
    attempts = table.attempts
    rows = [
        (
            str(each.board.number),
            [_mark(each), short_outcome_text(each.result.here), signed(each.result.here.score)],
        )
        for each in attempts
    ]
    marks = list(map(_mark, attempts))
    judged = len(list(filter(None, marks)))
    right = f"{marks.count('✓')} / {judged}" if judged else ""
    total = signed(sum(each.result.here.score for each in attempts))
    names = [
        translate("Lesson", "Bidding"),
        translate("BridgePlay", "Contract"),
        translate("BridgePlay", "Score"),
    ]
    return Sheet(names, [*rows, (translate("Opponents", "Total"), [right, "", total])])


def results_document(table: LessonTable, title: str) -> Document:
    """Return a line for each board that is over, and then each with its hands and remarks."""
    attempts = table.attempts
    progress = translate("Lesson", "Results as {role}, after {done} of {count} boards").format(
        role=words.role_names()[table.options.role], done=len(attempts), count=table.board_count
    )
    parts = [
        Flow(partial(_overview, attempts)),
        *(Flow(partial(_board, each)) for each in attempts),
    ]
    return Document(title, "", lambda: parts, has_hands=False, occasion=(progress,))


def attempt_document(attempt: Attempt, title: str) -> Document:
    return Document(title, "", lambda: [Flow(partial(_board, attempt))], has_hands=False)


def _mark(attempt: Attempt) -> str:
    if not attempt.is_judged:
        return ""
    return "✓" if attempt.is_right else "×"


def _overview(attempts: Sequence[Attempt], room: Size) -> Iterator[Block]:
    from cardtable.printing.text import BODY, LEADING, coloured, fitted  # which loads the printing

    def line(cells: Sequence[str], is_heading: bool = False) -> Line:
        marks: list[Text] = []
        for text, left, right in zip(cells, _COLUMNS, _COLUMNS[1:], strict=False):
            stretch = fitted(text, BODY, (right - left) * room.width - 6, is_heading)
            runs = coloured(text, left * room.width, BODY, BODY, stretch=stretch)
            marks += [replace(run, bold=is_heading) for run in runs]
        return Line(BODY * LEADING + 2, marks)

    headings = [
        translate("Lesson", "Board"),
        translate("Lesson", "Seat"),
        translate("Lesson", "Bidding"),
        translate("Lesson", "The lesson"),
        translate("Lesson", "Your table"),
        translate("BridgePlay", "Score"),
    ]
    head = [line(headings, is_heading=True), Line(4, [Rule(0, 0, room.width)])]
    summary = Line(
        BODY * 2.4, [Text(0, BODY + 2, words.summary_text(attempts), BODY + 1, bold=True)]
    )
    caption = labelled(translate("Lesson", "Name"), "")
    name = Line(
        BODY * 3, [Text(0, BODY * 1.4, caption, BODY), Rule(BODY * 4, BODY * 1.6, BODY * 20)]
    )
    yield Block([name, summary, *head, *(line(_cells(each)) for each in attempts)], head)


def _cells(attempt: Attempt) -> list[str]:
    (deal, here, _), taught = attempt.result, attempt.board.contract_played
    return [
        str(deal.board),
        compass_names()[deal.point],
        words.verdict_text(attempt),
        contract_text(taught) if taught else "–",
        contract_text(here.contract, here.tricks),
        translate("Lesson", "helped") if attempt.help.in_play else signed(here.score),
    ]


def _board(attempt: Attempt, room: Size) -> Iterator[Block]:
    from cardtable.printing.lesson import board_blocks  # which loads the printing

    return board_blocks(_as_played(attempt), (), (), room)


def _as_played(attempt: Attempt) -> Record:
    board, (deal, here, _) = attempt.board, attempt.result
    taught = [
        call._replace(meaning=words.teachers_meaning(board, call))
        for call in board.auction[: attempt.calls_followed]
    ]
    auction = (*taught, *map(Call, here.calls[len(taught) :]))
    if board.suggested:
        auction = explained(here.calls)
    seat = labelled(translate("Lesson", "Seat"), compass_names()[deal.point])
    note = labelled(translate("Lesson", "Teacher’s note"), board.note) if board.note else ""
    paragraphs = [dotted(seat, words.verdict_text(attempt)), *words.remarks(attempt), note]
    return replace(
        board,
        auction=auction,
        suggested=False,
        contract=None,
        play=here.cards,
        result=here.tricks if here.contract.level else None,
        note="\n\n".join(filter(None, paragraphs)),
    )
