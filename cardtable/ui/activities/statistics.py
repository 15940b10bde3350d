"""What a game puts on its page of the statistics, beside the figures that all games have."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QWidget

from cardtable.engine.scoring import Result, Verdict
from cardtable.ui.dialogs.dialog import Dialog
from cardtable.ui.widgets.controls import column, label, text_table
from cardtable.ui.widgets.plots import Series
from cardtable.wording.language import translate
from cardtable.wording.levels import level_names
from cardtable.wording.storage import statistics_title

SCORES = {Verdict.WON: 1, Verdict.DRAWN: 0, Verdict.LOST: -1, Verdict.LEFT: -1}


class GameStatistics(NamedTuple):
    played_caption: str
    tiles: Mapping[str, tuple[str, str]]  # further figures by name: the caption, and the figure
    axis_label: str  # of the plot, with a {number}
    series: Sequence[Series]
    levels_heading: str
    level_names: Mapping[str, str]


def won_and_lost(results: Sequence[Result], levels: Mapping[str, str]) -> GameStatistics:
    """Return the page of a game that is only won or lost: a plot of the lead, and wins by level."""
    lead = list(accumulate((SCORES[result.verdict] for result in results), initial=0))
    series = [Series(translate("Statistics", "Games won less games lost"), lead, "accent")]
    games, axis = translate("Statistics", "Games"), translate("Statistics", "Game {number}")
    return GameStatistics(games, {}, axis, series, translate("Statistics", "Won, by level"), levels)


def by_level(results: Sequence[Result]) -> GameStatistics:
    """Return the page of a game whose levels are Easy, Medium and Hard."""
    return won_and_lost(results, {str(level): name for level, name in level_names().items()})


def show_score_sheet(
    parent: QWidget, headings: Sequence[str], rows: Sequence[Sequence[str]], note: str
) -> None:
    dialog = Dialog(parent, statistics_title())
    dialog.setObjectName("score-sheet")
    model = QStandardItemModel(dialog)
    for row in rows:
        model.appendRow([QStandardItem(text) for text in row])
    table = text_table("scores", statistics_title(), model, list(headings))
    column(table, label(note, wrap=True), dialog.buttons, parent=dialog)
    dialog.resize(min(max(520, 96 * len(headings)), 960), 360)
    dialog.open()
