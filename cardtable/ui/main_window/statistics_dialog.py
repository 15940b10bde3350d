"""The statistics dialog: a page for each game, with export and reset."""

from collections.abc import Generator
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTabWidget, QVBoxLayout, QWidget

from cardtable.engine.scoring import Result
from cardtable.formats.results import write_results
from cardtable.formats.safe_write import text_draft_of
from cardtable.ui.activities.registry import ACTIVITIES
from cardtable.ui.dialogs.dialog import Dialog
from cardtable.ui.dialogs.files import ask_where_to_save, export_with_progress
from cardtable.ui.dialogs.messages import confirm, warn
from cardtable.ui.main_window.autosave import Autosave
from cardtable.ui.main_window.statistics_page import StatisticsPage
from cardtable.ui.settings import Settings
from cardtable.ui.widgets.buttons import disable_for
from cardtable.ui.widgets.controls import Choice, column, label
from cardtable.wording.language import translate
from cardtable.wording.refusals import write_failure
from cardtable.wording.storage import practice_text, statistics_title


class StatisticsDialog(Dialog):
    def __init__(
        self, parent: QWidget, autosave: Autosave, settings: Settings, showing: str
    ) -> None:
        super().__init__(parent, statistics_title())
        self.setObjectName("statistics")
        self._autosave, self._settings = autosave, settings
        self._names = [name for name, kind in ACTIVITIES.items() if kind.is_game]
        self._results: list[Result] = []
        self._tabs = QTabWidget()
        self._tabs.setObjectName("games")
        self._tabs.setAccessibleName(statistics_title())
        for name in self._names:
            holder = QWidget()
            holder.setLayout(QVBoxLayout())
            self._tabs.addTab(holder, ACTIVITIES[name].title())
        self._page: QWidget | None = None
        self._kind: Choice[str] = Choice("kind", translate("Matching", "Game"), {}, self._show_page)
        self._kind.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        self._tabs.setCornerWidget(self._kind)
        self._pages: dict[str, list[Result]] = {}  # by title
        self._note = label("", wrap=True, name="statistics-note")
        self._export = self.add_button(
            "export-statistics", translate("Statistics", "&Export CSV…"), self._ask_to_export
        )
        self._reset = self.add_button(
            "reset-statistics", translate("Statistics", "&Reset…"), self._ask_to_reset
        )
        column(self._tabs, self._note, self.buttons, parent=self)
        self.resize(860, 560)
        self._tabs.setCurrentIndex(self._names.index(showing) if showing in self._names else 0)
        self._tabs.currentChanged.connect(self._show)
        self._show()

    @property
    def _name(self) -> str:
        return self._names[self._tabs.currentIndex()]

    def _show(self) -> None:
        scorer = self._autosave.controller(self._name).scorer
        assert scorer is not None
        self._results, self._scoring = self._autosave.results(self._name), scorer.scoring
        self._pages, latest = {}, ""
        page_of = ACTIVITIES[self._name].load().statistics_page
        for result in self._results:
            self._pages.setdefault(latest := page_of(result), []).append(result)
        self._kind.offer({title: title for title in self._pages})
        self._kind.setCurrentText(latest)
        self._kind.setVisible(bool(latest))
        self._show_page(latest)
        disable_for("" if self._results else _nothing_text(), self._export, self._reset)
        counted = translate(
            "Statistics",
            "Practice games are left out. "
            "Starting a new game in the middle of one counts as a loss.",
        )
        practice = scorer.practice and practice_text(scorer.practice)
        self._note.setText(self._autosave.trouble(self._name) or practice or counted)

    def _show_page(self, title: str) -> None:
        if self._page is not None:
            self._page.hide()
            self._page.deleteLater()
        if results := self._pages.get(title):
            statistics = ACTIVITIES[self._name].load().statistics
            assert statistics is not None
            self._page = StatisticsPage(results, statistics(results))
        else:
            self._page = empty = label(_nothing_text(), "heading")
            empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        holder = self._tabs.currentWidget().layout()
        assert holder is not None
        holder.addWidget(self._page)

    def _ask_to_export(self) -> None:
        name = f"{ACTIVITIES[self._name].title()} {statistics_title()}"
        ask_where_to_save(self, self._settings, name, "csv", self.export)

    def export(self, path: Path) -> None:
        def steps() -> Generator[int, None, None]:
            with text_draft_of(path, "") as file:
                yield from write_results(file, self._scoring, self._results)

        export_with_progress(self, path, steps(), len(self._results), self._note.setText)

    def _ask_to_reset(self) -> None:
        question = translate(
            "Statistics", "Erase all the statistics of “{title}”? This cannot be undone."
        )
        if confirm(self, question.format(title=ACTIVITIES[self._name].title())):
            try:
                self._autosave.reset_results(self._name)
            except OSError as error:
                warn(self, write_failure(self._autosave.state_store.folder, error))
            self._show()


def _nothing_text() -> str:
    return translate("Statistics", "Nothing has been recorded yet.")
