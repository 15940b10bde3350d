"""The top of the matching game's side panel: the setup, a plot of both counts, and the slider."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QSlider, QWidget

from cardtable.ui.activities.matching.model import MatchingModel
from cardtable.ui.widgets.controls import column, label
from cardtable.ui.widgets.plots import Lines, Series
from cardtable.wording import matching as words
from cardtable.wording.language import translate


class StoryPanel(QWidget):
    def __init__(self, model: MatchingModel) -> None:
        super().__init__()
        self._model = model
        self._setup, self._note = label("", "heading", wrap=True), label("", wrap=True)
        self._note.setObjectName("story")
        self._note.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._note.setMinimumHeight(self.fontMetrics().lineSpacing() * 4)
        self._plot = Lines(words.play_label(), marks=3)
        self._plot.setObjectName("counts")
        self._plot.setAccessibleName(
            translate("Keys", "The cards that each side holds, play by play")
        )
        self._plot.setFixedHeight(self.fontMetrics().height() * 10)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setObjectName("plays")
        self.slider.setToolTip(translate("Matching", "Drag to go back through the plays"))
        self.slider.setAccessibleName(self.slider.toolTip())
        layout = column(self._setup, self._note, self._plot, self.slider, parent=self, spacing=4)
        layout.setContentsMargins(0, 0, 0, 0)

    def refresh(self, looking_at: int | None, hint: str) -> None:
        story, table = self._model.story, self._model.shown
        self._setup.setText(words.setup_text(table.rules, table.players))
        if table.is_over:
            note = "\n".join(words.story_lines(story, table.players))
        elif table.rules.is_classic:
            note = translate(
                "Matching",
                "Play your front card. If its rank is in the row, you capture both cards and all "
                "between. Whoever runs out of cards loses.",
            )
        else:
            note = translate(
                "Matching",
                "Play any of your three cards. If its rank is in the row, you capture both cards "
                "and all between. Whoever runs out of cards loses.",
            )
        self._note.setText(hint or note)
        lines = zip(
            story.counts,
            ("accent", "loss"),
            (Qt.PenStyle.SolidLine, Qt.PenStyle.DotLine),
            strict=True,
        )
        series = [
            Series(words.player_name(table.players, seat), *line) for seat, line in enumerate(lines)
        ]
        self._plot.show_series(
            series if story.tables else [], looking_at, span=(0, len(table.pack))
        )
        with QSignalBlocker(self.slider):
            last = max(0, len(story.tables) - 1)
            self.slider.setMaximum(last)
            self.slider.setValue(last if looking_at is None else looking_at)
