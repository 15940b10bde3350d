"""Blackjack's page of the statistics: the bankroll round by round, and wins by table."""

from collections.abc import Sequence
from itertools import accumulate

from PySide6.QtCore import Qt

from cardtable.engine.blackjack.rules import CHIP
from cardtable.engine.blackjack.scoring import OWN_RULES
from cardtable.engine.scoring import Result
from cardtable.ui.activities.statistics import GameStatistics
from cardtable.ui.widgets.plots import Series
from cardtable.wording.blackjack import net_text
from cardtable.wording.blackjack_rules import table_names
from cardtable.wording.language import translate


def statistics(results: Sequence[Result]) -> GameStatistics:
    _, nets, chips = zip(*(result.figures for result in results), strict=True)
    start = chips[0] - nets[0]
    held = [value / CHIP for value in (start, *chips)]
    unbroken = [value / CHIP for value in accumulate(nets, initial=start)]
    series = [Series(translate("Review", "Bankroll"), held, "accent")]
    if unbroken != held:
        name = translate("Statistics", "If it had never been topped up")
        series.append(Series(name, unbroken, "loss", Qt.PenStyle.DashLine))
    return GameStatistics(
        translate("Statistics", "Rounds"),
        {"net": (translate("Statistics", "Chips won or lost"), net_text(sum(nets)))},
        translate("Blackjack", "Round {number}"),
        series,
        translate("Statistics", "Won, by table"),
        table_names() | {OWN_RULES: translate("Statistics", "Your own rules")},
    )
