"""One game's results as figures and plots."""

from collections.abc import Sequence
from itertools import accumulate

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QVBoxLayout,
    QWidget,
)

from cardtable.engine.blackjack.rules import CHIP
from cardtable.engine.scoring import Result, Verdict
from cardtable.engine.statistics import Summary, summarise
from cardtable.ui.plots import SHARES, Bar, Bars, Columns, Lines, Series, Swings
from cardtable.ui.widgets import label
from cardtable.wording.blackjack import net_text
from cardtable.wording.language import translate
from cardtable.wording.statistics import all_level_names, streak_text, verdict_names

_STREAKS_SHOWN = 40
_INKS = {1: "accent", 0: "faint", -1: "loss"}
_GROWTH = 3
_SCORES = {Verdict.WON: 1, Verdict.DRAWN: 0, Verdict.LOST: -1, Verdict.LEFT: -1}


class StatisticsPage(QWidget):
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
                translate("Statistics", "Share won"),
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
        streaks.growth = _GROWTH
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
    plot.growth = _GROWTH
    plot.show_bars(
        [
            Bar(name, counts[verdict], f"{counts[verdict]:,}", ink=_INKS[_SCORES[verdict]])
            for verdict, name in verdict_names().items()
        ]
    )
    return plot


def _levels(summary: Summary) -> Bars:
    plot, names, bars = Bars("levels", span=SHARES), all_level_names(), []
    for level, name in names.items():
        if counts := summary.by_level.get(level):
            won, played = counts[Verdict.WON], counts.total()
            text = translate("Statistics", "{won:,} of {played:,}").format(won=won, played=played)
            bars.append(Bar(name, won / played, text))
    plot.show_bars(bars)
    return plot
