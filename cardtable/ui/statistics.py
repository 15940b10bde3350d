"""The statistics of each game: figures, plots, export and reset."""

from collections.abc import Generator, Sequence
from itertools import accumulate
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from cardtable.engine.blackjack.rules import CHIP
from cardtable.engine.scoring import Result, Verdict
from cardtable.engine.statistics import Summary, summarise
from cardtable.formats.results import write_results
from cardtable.formats.safe_write import text_draft_of
from cardtable.ui.activities.registry import ACTIVITIES
from cardtable.ui.file_dialogs import ask_where_to_save
from cardtable.ui.jobs import JobDialog
from cardtable.ui.keeper import Keeper
from cardtable.ui.plots import Bar, Bars, Columns, Lines, Series, Swings
from cardtable.ui.widgets import confirm, label, tell
from cardtable.wording.blackjack import net_text
from cardtable.wording.keeping import practice_text, statistics_title
from cardtable.wording.language import translate
from cardtable.wording.refusals import write_failure
from cardtable.wording.statistics import all_level_names, streak_text, verdict_names

_STREAKS_SHOWN = 40
_SCORES = {Verdict.WON: 1, Verdict.DRAWN: 0, Verdict.LOST: -1, Verdict.LEFT: -1}


class StatisticsDialog(QDialog):
    def __init__(self, parent: QWidget, keeper: Keeper, showing: str) -> None:
        super().__init__(parent)
        self.setObjectName("statistics")
        self.setWindowTitle(statistics_title())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._keeper = keeper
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
            self._page = _Page(self._results, self._figures)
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
            "Play against the computer counts, unless it is practice. What you give up is a loss.",
        )
        practice = scorer.practice and practice_text(scorer.practice)
        self._note.setText(self._keeper.trouble(self._name) or practice or counted)

    def _ask_to_export(self) -> None:
        name = f"{ACTIVITIES[self._name].title()} {statistics_title()}"
        ask_where_to_save(self, name, "csv", self.export)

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


class _Page(QWidget):
    def __init__(self, results: Sequence[Result], figures: Sequence[str]) -> None:
        super().__init__()
        summary = summarise(results)
        columns = dict(zip(figures, zip(*(r.figures for r in results), strict=True), strict=True))
        has_chips = "chips" in columns
        tiles = {
            "played": (
                translate("Statistics", "Rounds")
                if has_chips
                else translate("Statistics", "Games"),
                f"{len(results):,}",
            ),
            "won": (
                verdict_names()[Verdict.WON],
                f"{summary.verdicts[Verdict.WON] / len(results):.0%}",
            ),
            "streak": (translate("Statistics", "Streak now"), streak_text(summary.streak)),
            "best": (translate("Statistics", "Best streak"), streak_text(summary.most_wins)),
            "worst": (translate("Statistics", "Worst streak"), streak_text(-summary.most_losses)),
        }
        if has_chips:
            tiles["net"] = (
                translate("Statistics", "Chips won or lost"),
                net_text(sum(columns["net"])),
            )
            course = _bankroll(columns["chips"], columns["net"])
        else:
            course = _lead(results)
        streaks = Swings("streaks")
        streaks.show_bars(
            [Bar("", run, streak_text(run)) for run in summary.streaks[-_STREAKS_SHOWN:]]
        )

        top = QHBoxLayout()
        for name, (caption, figure) in tiles.items():
            top.addLayout(_tile(name, caption, figure), 1)
        right = QVBoxLayout()
        for heading, plot in (
            (translate("Statistics", "Results"), _verdicts(summary)),
            (translate("Statistics", "Latest streaks"), streaks),
            (
                translate("Statistics", "Won, by table")
                if has_chips
                else translate("Statistics", "Won, by level"),
                _levels(summary),
            ),
        ):
            plot.setAccessibleName(heading)
            right.addWidget(label(heading, "heading"))
            right.addWidget(plot)
            right.addSpacing(16)
        right.addStretch()
        grid = QGridLayout(self)
        grid.setContentsMargins(4, 0, 4, 0)
        grid.setHorizontalSpacing(24)
        grid.setVerticalSpacing(12)
        grid.addLayout(top, 0, 0, 1, 2)
        grid.addWidget(course, 1, 0)
        grid.addLayout(right, 1, 1)
        grid.setColumnStretch(0, 4)
        grid.setColumnStretch(1, 3)
        grid.setRowStretch(1, 1)


def _tile(name: str, caption: str, figure: str) -> QVBoxLayout:
    number = QLabel(figure)
    number.setObjectName(f"figure-{name}")
    number.setAccessibleName(f"{caption} {figure}")
    number.setStyleSheet("font-size: 22px; font-weight: bold")
    tile = QVBoxLayout()
    tile.setSpacing(0)
    tile.addWidget(label(caption))
    tile.addWidget(number)
    return tile


def _bankroll(chips: Sequence[int], nets: Sequence[int]) -> Lines:
    start = chips[0] - nets[0]
    held = [value / CHIP for value in (start, *chips)]
    unbroken = [value / CHIP for value in accumulate(nets, initial=start)]
    series = [Series(translate("Review", "Bankroll"), held, "accent")]
    if unbroken != held:
        name = translate("Statistics", "If it had never been topped up")
        series.append(Series(name, unbroken, "loss", Qt.PenStyle.DashLine))
    return _lines(translate("Blackjack", "Round {number}"), series)


def _lead(results: Sequence[Result]) -> Lines:
    lead = list(accumulate((_SCORES[result.verdict] for result in results), initial=0))
    series = [Series(translate("Statistics", "Games won less games lost"), lead, "accent")]
    return _lines(translate("Statistics", "Game {number}"), series)


def _lines(across: str, series: list[Series]) -> Lines:
    plot = Lines(across)
    plot.setObjectName("course")
    plot.setAccessibleName(series[0].name)
    plot.show_series(series)
    return plot


def _verdicts(summary: Summary) -> Columns:
    plot, counts = Columns("results"), summary.verdicts
    plot.show_bars(
        [
            Bar(name, counts[verdict], f"{counts[verdict]:,}", verdict is Verdict.WON)
            for verdict, name in verdict_names().items()
        ]
    )
    return plot


def _levels(summary: Summary) -> Bars:
    plot, names, bars = Bars("levels", span=(0, 1)), all_level_names(), []
    for level, name in names.items():
        if counts := summary.by_level.get(level):
            won, played = counts[Verdict.WON], counts.total()
            text = translate("Statistics", "{won:,} of {played:,}").format(won=won, played=played)
            bars.append(Bar(name, won / played, text))
    plot.show_bars(bars)
    return plot
