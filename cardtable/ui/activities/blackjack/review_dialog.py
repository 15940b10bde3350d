"""The review of a game: mistakes and their cost, accuracy, and luck beside skill."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QHeaderView, QProgressBar, QTableView, QWidget

from cardtable.engine.blackjack.review import (
    Review,
    positions_in,
    review,
    rounds_played,
    wrong_bets,
)
from cardtable.engine.blackjack.rules import CHIP
from cardtable.ui.activities.blackjack.coach import judge_names
from cardtable.ui.activities.blackjack.controller import BlackjackController, Judge, Options
from cardtable.ui.dialogs.dialog import Dialog
from cardtable.ui.settings import Settings
from cardtable.ui.widgets.controls import LiveLabel, column, label, row, text_table
from cardtable.ui.widgets.plots import Lines, Series
from cardtable.wording.blackjack import chips_text, net_text
from cardtable.wording.coach import kind_names
from cardtable.wording.course import bet_row, mistake_headings, move_row
from cardtable.wording.language import translate


class ReviewDialog(Dialog):
    def __init__(
        self, parent: QWidget, controller: BlackjackController, settings: Settings
    ) -> None:
        super().__init__(parent, translate("Review", "Review"))
        self._analysis = analysis = controller.analysis
        self._settings, self._ramp = settings, controller.course.ramp
        self._rounds = rounds_played(controller.shown_moments())
        self._rules = {played.rules for played in self._rounds}
        self._missing = {p for p in positions_in(self._rounds) if p not in analysis.advice}
        self._summary = LiveLabel("review-summary", "heading")
        self._progress = QProgressBar(maximum=len(self._missing) + 1, textVisible=False)
        self.plot = Lines(translate("Blackjack", "Round {number}"))
        self.plot.setAccessibleName(translate("Review", "Bankroll"))
        self._accuracy = label("", "", wrap=True, name="review-accuracy")
        self.mistakes = QStandardItemModel(self)
        parts = self._summary, self._progress, self.plot, self._accuracy, self._mistakes_view()
        title = translate("Coach", "Judge")
        judge = settings.choice("review-judge", "judge", title, judge_names())
        layout = column(
            *parts, row(label(title, "heading"), judge, None, self.buttons, spacing=8), parent=self
        )
        for stretched in parts[2::2]:
            layout.setStretchFactor(stretched, 1)
        self.resize(720, 550)

        self.finished.connect(lambda: analysis.cancel(self))
        for position in positions_in(self._rounds):  # so that none is forgotten meanwhile
            analysis.ask_advice(position, self)
        # Looking now and then costs less than looking after each of thousands of answers.
        self._poll_timer = QTimer(self, interval=100)
        self._poll_timer.timeout.connect(self._show_if_ready)
        settings.changed.connect(self._judge_again)
        self._judge_again()

    def _judge_again(self) -> None:
        self.mistakes.setRowCount(0)
        self._progress.show()
        self._poll_timer.start()
        self._show_if_ready()

    def _mistakes_view(self) -> QTableView:
        headings = [*mistake_headings(), translate("Review", "Cost")]
        view = text_table("mistakes", translate("Review", "Mistakes"), self.mistakes, headings)
        view.horizontalHeader().setSectionResizeMode(1, QHeaderView.ResizeMode.Fixed)
        view.setColumnWidth(1, 190)
        return view

    def _show_if_ready(self) -> None:
        analysis = self._analysis
        self._missing = {position for position in self._missing if position not in analysis.advice}
        self._progress.setValue(self._progress.maximum() - 1 - len(self._missing))
        judge = self._settings.of(Options).judge
        wanted = set() if judge is Judge.EXACT else self._rules
        methods = {r: m for r in wanted if (m := analysis.method(r, judge is Judge.COUNTER))}
        edges = [analysis.edge(rules) for rules in self._rules]
        if None not in edges and not self._missing and len(methods) == len(wanted):
            self._show(review(self._rounds, analysis.advice, analysis.edges, methods), judge)
            self._poll_timer.stop()
            self._progress.hide()
        else:
            self._summary.setText(analysis.waiting_text())

    def _show(self, result: Review, judge: Judge) -> None:
        start, net = result.bankroll[0], result.bankroll[-1]
        house = round(result.without_mistakes[-1] - start)
        mistakes = round(result.expected[-1] - result.without_mistakes[-1])
        summary = translate(
            "Review", "Your result {net}  =  perfect play {house}, mistakes {mistakes}, luck {luck}"
        )
        if judge is not Judge.EXACT:
            summary = translate(
                "Review",
                "Your result {net}  =  faultless play {house}, mistakes {mistakes}, luck {luck}",
            )
        total = round(net - start)
        self._summary.setText(
            summary.format(
                net=net_text(total),
                house=net_text(house),
                mistakes=net_text(mistakes),
                luck=net_text(total - house - mistakes),
            )
        )
        lines = (
            (translate("Review", "Bankroll"), result.bankroll, "accent", Qt.PenStyle.SolidLine),
            (
                translate("Review", "Expected, as played"),
                result.expected,
                "loss",
                Qt.PenStyle.DashLine,
            ),
            (
                translate("Review", "Expected, with no mistakes"),
                result.without_mistakes,
                "quiet",
                Qt.PenStyle.DotLine,
            ),
        )
        self.plot.show_series(
            [
                Series(name, [v / CHIP for v in values], ink, style)
                for name, values, ink, style in lines
            ]
        )
        kinds = kind_names() | {None: translate("Coach", "Insurance")}
        share = translate("Review", "{kind} {right} of {decided} ({share:.0%})")
        shares = [
            share.format(
                kind=name,
                right=result.right[kind],
                decided=decided,
                share=result.right[kind] / decided,
            )
            for kind, name in kinds.items()
            if (decided := result.decided[kind])
        ]
        bets = wrong_bets(self._rounds, self._ramp) if judge is Judge.COUNTER else []
        if judge is Judge.COUNTER and (rounds := len(self._rounds)):
            right, name = rounds - len(bets), translate("Course", "Bets")
            shares.append(
                share.format(kind=name, right=right, decided=rounds, share=right / rounds)
            )
        accuracy = (
            translate("Review", "Right: {shares}")
            if shares
            else translate("Review", "You have made no decision yourself yet.")
        )
        sentences = [accuracy.format(shares=" · ".join(shares))]
        if result.automatic_cost:
            automatic = translate(
                "Review", "Auto-play's mistakes cost {chips}, and are not listed."
            )
            sentences.append(automatic.format(chips=chips_text(result.automatic_cost)))
        self._accuracy.setText("\n".join(sentences))
        rows = [[*move_row(m.decision, m.best), chips_text(m.cost)] for m in result.mistakes]
        rows += ([*bet_row(table, self._ramp), ""] for table in bets)
        for cells in sorted(rows, key=lambda cells: int(cells[0]))[::-1]:
            self.mistakes.appendRow([QStandardItem(text) for text in cells])
