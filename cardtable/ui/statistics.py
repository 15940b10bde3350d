"""The statistics dialog: a page for each game, with export and reset."""

from collections.abc import Generator, Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QPushButton,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from cardtable.engine.scoring import Result
from cardtable.formats.results import write_results
from cardtable.formats.safe_write import text_draft_of
from cardtable.ui.activities.registry import ACTIVITIES
from cardtable.ui.file_dialogs import ask_where_to_save
from cardtable.ui.jobs import JobDialog
from cardtable.ui.keeper import Keeper
from cardtable.ui.settings import Settings
from cardtable.ui.statistics_page import StatisticsPage
from cardtable.ui.widgets import confirm, label, tell
from cardtable.wording.keeping import practice_text, statistics_title
from cardtable.wording.language import translate
from cardtable.wording.refusals import write_failure


class StatisticsDialog(QDialog):
    def __init__(self, parent: QWidget, keeper: Keeper, settings: Settings, showing: str) -> None:
        super().__init__(parent)
        self.setObjectName("statistics")
        self.setWindowTitle(statistics_title())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._keeper, self._settings = keeper, settings
        self._names = [name for name, kind in ACTIVITIES.items() if kind.is_scored]
        self._results: list[Result] = []
        self._figures: Sequence[str] = ()
        self._tabs = QTabWidget()
        self._tabs.setObjectName("games")
        self._tabs.setAccessibleName(statistics_title())
        for name in self._names:
            holder = QWidget()
            holder.setLayout(QVBoxLayout())
            self._tabs.addTab(holder, ACTIVITIES[name].title())
        self._page: QWidget | None = None
        self._note = label("", wrap=True)
        self._note.setObjectName("statistics-note")
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        self._export = QPushButton(translate("Statistics", "&Export CSV…"), autoDefault=False)
        self._reset = QPushButton(translate("Statistics", "&Reset…"), autoDefault=False)
        for button, name, act in (
            (self._export, "export-statistics", self._ask_to_export),
            (self._reset, "reset-statistics", self._ask_to_reset),
        ):
            button.setObjectName(name)
            button.clicked.connect(act)
            buttons.addButton(button, QDialogButtonBox.ButtonRole.ActionRole)
        layout = QVBoxLayout(self)
        for widget in (self._tabs, self._note, buttons):
            layout.addWidget(widget)
        self.resize(860, 560)
        self._tabs.setCurrentIndex(self._names.index(showing) if showing in self._names else 0)
        self._tabs.currentChanged.connect(self._show)
        self._show()

    @property
    def _name(self) -> str:
        return self._names[self._tabs.currentIndex()]

    def _show(self) -> None:
        scorer = self._keeper.model(self._name).scorer
        assert scorer is not None
        self._results, self._figures = self._keeper.results(self._name), scorer.scoring.figures
        if self._page is not None:
            self._page.hide()
            self._page.deleteLater()
        nothing = translate("Statistics", "Nothing has been recorded yet.")
        if self._results:
            self._page = StatisticsPage(self._results, self._figures)
        else:
            self._page = empty = label(nothing, "heading")
            empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        holder = self._tabs.currentWidget().layout()
        assert holder is not None
        holder.addWidget(self._page)
        for button in (self._export, self._reset):
            button.setEnabled(bool(self._results))
            button.setToolTip("" if self._results else nothing)
        counted = translate(
            "Statistics",
            "Practice games are left out. "
            "Starting a new game in the middle of one counts as a loss.",
        )
        practice = scorer.practice and practice_text(scorer.practice)
        self._note.setText(self._keeper.trouble(self._name) or practice or counted)

    def _ask_to_export(self) -> None:
        name = f"{ACTIVITIES[self._name].title()} {statistics_title()}"
        ask_where_to_save(self, self._settings, name, "csv", self.export)

    def export(self, path: Path) -> None:
        def steps() -> Generator[int, None, None]:
            with text_draft_of(path, "") as file:
                yield from write_results(file, self._figures, self._results)

        job = JobDialog(self, translate("Printing", "Exporting…"), steps(), len(self._results))
        job.failed.connect(lambda error: tell(self, write_failure(path, error)))
        job.accepted.connect(
            lambda: self._note.setText(translate("Printing", "Saved {path}").format(path=path))
        )
        job.start()

    def _ask_to_reset(self) -> None:
        question = translate(
            "Statistics",
            "Erase all the statistics of “{title}”? This cannot be undone.",
        )
        if confirm(self, question.format(title=ACTIVITIES[self._name].title())):
            try:
                self._keeper.reset_results(self._name)
            except OSError as error:
                tell(self, write_failure(self._keeper.vault.folder, error))
            self._show()
