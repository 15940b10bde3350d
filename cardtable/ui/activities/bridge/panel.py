"""What the bridge table offers to the window, with its panel for the board and the review."""

import re
from functools import partial
from html import escape
from typing import cast

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QListWidget, QListWidgetItem, QScrollArea

from cardtable.controllers.bridge import BridgeController
from cardtable.engine.bridge.double_dummy import Review
from cardtable.engine.bridge.events import Board
from cardtable.presenters.bridge.presenter import BridgePresenter
from cardtable.presenters.screen import Notes
from cardtable.ui.activities.bridge.contract_dialog import ContractDialog
from cardtable.ui.activities.game.panel import NotesPanel
from cardtable.ui.activities.game.view import GameView
from cardtable.ui.activities.plugin import Plugin
from cardtable.ui.activities.statistics import show_score_sheet
from cardtable.ui.widgets.controls import column, label, scrolling
from cardtable.ui.widgets.theme import colour
from cardtable.wording import bridge_play as words
from cardtable.wording.bridge import call_text, seat_letter, suggested_text
from cardtable.wording.language import translate
from cardtable.wording.spoken import in_words, listed

_COLUMNS = "WNES"
_LEAST_WIDTH = 220  # pixels, of the panel
_MOST_LINES = 5  # of the review, before it scrolls


class BoardPanel(NotesPanel):
    def __init__(self, view: GameView) -> None:
        super().__init__()
        self._presenter = cast(BridgePresenter, view.presenter)
        self._board: Board | None = None
        self._review: Review | None = None
        self._title, self._conditions = label("", "heading"), label("", wrap=True)
        self._calls = QLabel(textFormat=Qt.TextFormat.RichText, wordWrap=True)
        self._calls.setObjectName("calls")
        self._calls.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._auction: QScrollArea = scrolling(self._calls)
        self._auction.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._auction.setAccessibleName(translate("Editing", "Auction"))
        self._note, self._verdict = label("", wrap=True), label("", "heading", wrap=True)
        self._perfect = label("", wrap=True)
        self._perfect.setObjectName("perfect")
        self._note.setObjectName("seats-note")
        self._verdict.setObjectName("verdict")
        self._mistakes = QListWidget()
        self._mistakes.setObjectName("mistakes")
        self._mistakes.setWordWrap(True)
        self._mistakes.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._mistakes.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._mistakes.setAccessibleName(translate("BridgePlay", "Cards that gave away a trick"))
        self._mistakes.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self._mistakes.itemClicked.connect(self._choose)
        self._mistakes.itemActivated.connect(self._choose)
        parts = (
            self._title,
            self._conditions,
            self._auction,
            self._note,
            self._perfect,
            self._verdict,
        )
        column(*parts, self._mistakes, None, parent=self, spacing=5).setContentsMargins(0, 0, 0, 0)

    def show_notes(self, notes: Notes) -> None:
        table, review = self._presenter.shown, self._presenter.controller.review
        if table.board and table.board != self._board:
            self._show_board(table.board)
        self.setVisible(table.board is not None)
        self._title.setText(notes.title)
        self._note.setText(notes.note)
        self._note.setVisible(bool(notes.note))
        self._verdict.setVisible(review is not None)
        self._perfect.setVisible(review is not None)
        self._mistakes.setVisible(bool(review and review.mistakes))
        if review and review != self._review:
            self._show_review(review)

    def _show_board(self, board: Board) -> None:
        self._board = board
        self._conditions.setText(words.conditions_text(board))
        calls = [call_text(c.code) + ("*" if c.alerted or c.meaning else "") for c in board.auction]
        cells = [f"<b>{seat_letter(seat)}</b>" for seat in _COLUMNS]
        cells += [""] * _COLUMNS.index(board.dealer) + calls
        cells = [f"<td width='25%' align='center'>{cell}</td>" for cell in cells]
        rows = ["".join(["<tr>", *cells[n : n + 4], "</tr>"]) for n in range(0, len(cells), 4)]
        meanings = [words.footnote_text(c) for c in board.auction if c.meaning]
        if board.is_suggested:
            meanings.insert(0, suggested_text())
        text = f"<table width='100%'>{''.join(rows)}</table>" + "<br>".join(map(escape, meanings))
        red = rf'<span style="color: {colour("red").name()}">\g<0></span>'
        self._calls.setText(re.sub("[♥♦]", red, text))
        self._calls.setAccessibleName(listed([*calls, *meanings]))
        self._auction.setAccessibleDescription(self._calls.accessibleName())
        height = self._calls.heightForWidth(_LEAST_WIDTH)
        self._auction.setFixedHeight(min(height, self.fontMetrics().lineSpacing() * 9))
        self._auction.setVisible(bool(calls))

    def _show_review(self, review: Review) -> None:
        self._review = review
        clean = translate("BridgePlay", "No card gave away a trick. Neither side could do better.")
        self._verdict.setText(self._mistakes.accessibleName() if review.mistakes else clean)
        self._perfect.setText(words.perfect_text(review.perfect))
        self._mistakes.clear()
        for text in map(words.mistake_text, review.mistakes):
            item = QListWidgetItem(text, self._mistakes)
            item.setData(Qt.ItemDataRole.AccessibleTextRole, in_words(text))
            item.setForeground(colour("link"))
        lines = min(2 * len(review.mistakes), _MOST_LINES)
        self._mistakes.setFixedHeight(lines * (self.fontMetrics().lineSpacing() + 1) + 14)

    def _choose(self, item: QListWidgetItem) -> None:
        if self._review:
            self._presenter.go_back_to(self._review.mistakes[self._mistakes.row(item)])


PLUGIN = Plugin(
    lambda _: BridgePresenter(BridgeController()).controller,
    partial(GameView, notes=BoardPanel, dialogs={"contract": ContractDialog}),
    show_statistics=lambda view: show_score_sheet(view, *view.presenter.score_sheet()),
)
