"""The top of the matching game's side panel: the setup, a plot of both counts, and the review."""

from typing import cast

from PySide6.QtCore import Qt

from cardtable.presenters.matching.presenter import MatchingPresenter
from cardtable.presenters.screen import Notes
from cardtable.ui.activities.game.panel import NotesPanel, ReviewControls
from cardtable.ui.activities.game.view import GameView
from cardtable.ui.widgets.controls import column, label
from cardtable.ui.widgets.plots import Lines, Series
from cardtable.wording import matching as words
from cardtable.wording.language import translate

_LINES = (("accent", Qt.PenStyle.SolidLine), ("loss", Qt.PenStyle.DotLine))


class StoryPanel(NotesPanel):
    def __init__(self, view: GameView) -> None:
        super().__init__()
        self._view, self._presenter = view, cast(MatchingPresenter, view.presenter)
        self._setup, self._note = label("", "heading", wrap=True), label("", wrap=True)
        self._note.setObjectName("story")
        self._note.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._note.setMinimumHeight(self.fontMetrics().lineSpacing() * 5 + 4)
        self._plot = Lines(words.play_label(), marks=3)
        self._plot.setObjectName("counts")
        self._plot.setAccessibleName(
            translate("Keys", "The cards that each side holds, play by play")
        )
        self._plot.setFixedHeight(self.fontMetrics().height() * 10)
        self._plot.step_chosen.connect(self._presenter.look_at)
        self._review = ReviewControls(self._presenter.look_at)
        layout = column(self._setup, self._note, self._plot, self._review, parent=self, spacing=4)
        layout.setContentsMargins(0, 0, 0, 0)

    def show_notes(self, notes: Notes) -> None:
        presenter, table, story = self._presenter, self._presenter.shown, self._presenter.story
        self._setup.setText(notes.title)
        self._note.setText(notes.note)
        self._review.show_timeline(notes.timeline)
        self._view.panel.log_view.mark(presenter.marked_row)
        self._plot.setVisible(not presenter.is_choosing)
        self._plot.pins = [
            (each.place, each.table.scores[each.table.turn or 0]) for each in presenter.mistakes
        ]
        series = [
            Series(words.player_name(table, seat), story.counts[seat], *line)
            for seat, line in enumerate(_LINES)
            if story.tables
        ]
        size = len(table.pack)
        highest, steps = (max(size // 2, *table.scores), size) if table.rules.quick else (size, 0)
        self._plot.show_series(series, presenter.looking_at, (0, highest), steps=steps)
