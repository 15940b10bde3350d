"""What a lesson offers to the window: the pupil's view, with the note and remarks in its panel."""

import re
from collections.abc import Sequence
from html import escape
from typing import cast

from PySide6.QtWidgets import QTextEdit, QWidget

from cardtable.controllers.bridge_lesson import LessonController
from cardtable.engine.handover import FileToOpen
from cardtable.presenters.bridge.lesson import LessonPresenter
from cardtable.presenters.screen import Notes
from cardtable.ui.activities.bridge_lesson.sources import ReadyLessonDialog, open_lesson_file
from cardtable.ui.activities.game.panel import NotesPanel
from cardtable.ui.activities.game.view import GameView
from cardtable.ui.activities.hands import ScorePanel
from cardtable.ui.activities.plugin import Plugin
from cardtable.ui.dialogs.dialog import Dialog
from cardtable.ui.settings import Settings
from cardtable.ui.widgets.controls import column
from cardtable.ui.widgets.theme import colour
from cardtable.wording.language import translate


class Afterword(QTextEdit):
    """Plain texts under headings, with the red suits in red."""

    def __init__(self) -> None:
        super().__init__(readOnly=True, tabChangesFocus=True)
        self.setObjectName("afterword")
        self.setAccessibleName(translate("Lesson", "Teacher’s note"))
        self.document().setDocumentMargin(7)
        self.setMinimumHeight(self.fontMetrics().lineSpacing() * 3)
        self._parts: Sequence[tuple[str, str]] = ()

    def show_parts(self, parts: Sequence[tuple[str, str]]) -> None:
        if parts == self._parts:
            return
        self._parts = parts
        texts = (f"<b>{escape(heading)}</b>\n{escape(text)}".strip() for heading, text in parts)
        html = "".join(f"<p style='white-space: pre-wrap'>{text}</p>" for text in texts)
        self.setHtml(
            re.sub("[♥♦]", rf'<span style="color: {colour("red").name()}">\g<0></span>', html)
        )


class LessonPanel(NotesPanel):
    def __init__(self, view: GameView) -> None:
        super().__init__()
        self._presenter = cast(LessonPresenter, view.presenter)
        self._scores, self._afterword = ScorePanel(view), Afterword()
        layout = column(self._scores, self._afterword, None, parent=self, spacing=4)
        layout.setStretchFactor(self._afterword, 1)
        layout.setContentsMargins(0, 0, 0, 0)

    def show_notes(self, notes: Notes) -> None:
        self._scores.show_notes(notes)
        parts = self._presenter.afterword()
        self._afterword.show_parts(parts)
        self._afterword.setVisible(bool(parts))
        self.fills_panel = bool(parts)


class NoteDialog(Dialog):
    def __init__(self, parent: QWidget, presenter: LessonPresenter) -> None:
        super().__init__(parent, presenter.lesson_title)
        text = Afterword()
        text.show_parts(presenter.afterword())
        column(text, self.buttons, parent=self)
        self.resize(560, 420)


class LessonView(GameView):
    presenter: LessonPresenter

    def __init__(self, controller: LessonController, settings: Settings) -> None:
        dialogs = {"ready-lesson": ReadyLessonDialog, "lesson-note": NoteDialog}
        super().__init__(controller, settings, LessonPanel, dialogs)

    def open_dialog(self, name: str) -> None:
        if name == "open-lesson":
            self.file_requested.emit()
        else:
            super().open_dialog(name)

    def receive(self, handed: object) -> None:
        if isinstance(handed, FileToOpen):
            open_lesson_file(self, self.presenter, handed)
        else:
            super().receive(handed)


PLUGIN = Plugin(
    lambda _: LessonPresenter(LessonController()).controller,
    LessonView,
    show_statistics=lambda view: view.presenter.show_results(),
)
