"""One game's results as figures and plots."""

from collections.abc import Mapping, Sequence

from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from cardtable.engine.scoring import Result, Verdict
from cardtable.engine.statistics import Summary, summarise
from cardtable.ui.activities.statistics import SCORES, GameStatistics
from cardtable.ui.widgets.controls import figure_tile, label
from cardtable.ui.widgets.plots import SHARES, Bar, Bars, Columns, Lines, Swings
from cardtable.wording.language import translate

_STREAKS_SHOWN = 40
_INKS = {1: "accent", 0: "faint", -1: "loss"}
_GROWTH = 3


class StatisticsPage(QWidget):
    def __init__(self, results: Sequence[Result], game: GameStatistics) -> None:
        super().__init__()
        summary = summarise(results)
        share = f"{summary.verdicts[Verdict.WON] / len(results):.0%}"
        tiles = {
            "played": (game.played_caption, f"{len(results):,}"),
            "won": (translate("Statistics", "Share won"), share),
            "streak": (translate("Statistics", "Streak now"), streak_text(summary.streak)),
            "best": (translate("Statistics", "Best streak"), streak_text(summary.most_wins)),
            "worst": (translate("Statistics", "Worst streak"), streak_text(-summary.most_losses)),
            **game.tiles,
        }
        course = Lines(game.axis_label)
        course.setObjectName("course")
        course.setAccessibleName(game.series[0].name)
        course.show_series(game.series)
        streaks = Swings("streaks")
        streaks.growth = _GROWTH
        streaks.show_bars(
            [Bar("", run, streak_text(run)) for run in summary.streaks[-_STREAKS_SHOWN:]]
        )

        top = QHBoxLayout()
        for name, (caption, figure) in tiles.items():
            top.addLayout(figure_tile(name, caption, figure)[0], 1)
        right = QVBoxLayout()
        for heading, plot in (
            (translate("Statistics", "Results"), _verdicts(summary)),
            (translate("Statistics", "Latest streaks"), streaks),
            (game.levels_heading, _levels(summary, game.level_names)),
        ):
            plot.setAccessibleName(heading)
            right.addWidget(label(heading, "heading"))
            right.addWidget(plot, plot.growth - 1)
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


def _verdicts(summary: Summary) -> Columns:
    plot, counts = Columns("results"), summary.verdicts
    plot.growth = _GROWTH
    plot.show_bars(
        [
            Bar(name, counts[verdict], f"{counts[verdict]:,}", ink=_INKS[SCORES[verdict]])
            for verdict, name in verdict_names().items()
        ]
    )
    return plot


def _levels(summary: Summary, names: Mapping[str, str]) -> Bars:
    plot, bars = Bars("levels", span=SHARES), []
    for level, name in names.items():
        if counts := summary.by_level.get(level):
            won, played = counts[Verdict.WON], counts.total()
            text = translate("Statistics", "{won:,} of {played:,}").format(won=won, played=played)
            bars.append(Bar(name, won / played, text))
    plot.show_bars(bars)
    return plot


def verdict_names() -> dict[Verdict, str]:
    return {
        Verdict.WON: translate("Statistics", "Won"),
        Verdict.DRAWN: translate("Statistics", "Drawn"),
        Verdict.LOST: translate("Statistics", "Lost"),
        Verdict.LEFT: translate("Statistics", "Given up"),
    }


def streak_text(streak: int) -> str:
    if not streak:
        return "–"
    text = (
        translate("Statistics", "{count} won")
        if streak > 0
        else translate("Statistics", "{count} lost")
    )
    return text.format(count=abs(streak))
