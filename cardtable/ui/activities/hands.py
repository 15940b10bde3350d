"""The side panel and the dialogs of any game of hands, and its plugins."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QCheckBox, QFormLayout, QHeaderView, QTableView, QWidget

from cardtable.engine.hands.events import Started
from cardtable.engine.hands.game import HandsGame
from cardtable.engine.hands.scoring import ONE_HAND
from cardtable.engine.levels import Level
from cardtable.engine.scoring import Result
from cardtable.engine.shuffle import fresh_seed
from cardtable.formats.saves.games import SaveNotation
from cardtable.presenters.hands.presenter import HandsPresenter
from cardtable.presenters.screen import Notes, Sheet
from cardtable.ui.activities.game.panel import NotesPanel, ReviewControls
from cardtable.ui.activities.game.view import GameView
from cardtable.ui.activities.plugin import Plugin
from cardtable.ui.activities.statistics import GameStatistics, by_level
from cardtable.ui.dialogs.dialog import Button, Dialog, Role
from cardtable.ui.dialogs.topics import Topic
from cardtable.ui.widgets.buttons import check_box
from cardtable.ui.widgets.controls import Choice, LiveLabel, column, label, text_table
from cardtable.wording.language import translate
from cardtable.wording.levels import level_names

_ROWS_SHOWN = 6


def plugins(
    notation: SaveNotation[Any, Any, Any, Any],
    presenter: type[HandsPresenter[Any]],
    guide: Callable[[Any], list[Topic]],
    statistics: Callable[[Sequence[Result]], GameStatistics] = by_level,
) -> tuple[Plugin, Plugin]:
    """Return what a game offers to the window, and what its deal of the day does.

    The guide is given the options of the game on the table.
    """
    game = notation.game
    assert isinstance(game, HandsGame)

    def how_to_play(parent: QWidget, shown_by: HandsPresenter[Any]) -> Dialog:
        from cardtable.ui.dialogs.how_to_play import HowToPlay

        return HowToPlay(parent, shown_by.title(), guide(shown_by.shown.options))

    controller, dialogs = presenter.controller_type, {"setup": SetupDialog, "guide": how_to_play}
    view = partial(GameView, notes=ScorePanel, dialogs=dialogs)
    return (
        Plugin(
            lambda _: presenter(controller(notation)).controller,
            view,
            lambda sitting: guide(sitting.presenter.shown.options),
            statistics,
            _page_title if game.records_hands else lambda result: "",
        ),
        Plugin(lambda _: presenter(controller(notation, is_todays=True)).controller, view),
    )


def _page_title(result: Result) -> str:
    if result.level.startswith(ONE_HAND):
        return translate("Statistics", "Single hands")
    return translate("Statistics", "Whole games")


class ScorePanel(NotesPanel):
    def __init__(self, view: GameView) -> None:
        super().__init__()
        presenter = cast(HandsPresenter[Any], view.presenter)
        self._title, self._note = label("", "heading", wrap=True), LiveLabel("advice", "caption")
        self._note.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._note.setMinimumHeight(self.fontMetrics().lineSpacing() * 3 + 4)
        self._scores, self._shown = QStandardItemModel(self), Sheet((), ())
        self._sheet = text_table("score-sheet", translate("Playing", "Scores"), self._scores, [])
        self._sheet.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self._sheet.verticalHeader().show()
        self._sheet.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 4)
        self._sheet.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignCenter)
        self._sheet.horizontalHeader().setMinimumSectionSize(20)
        self._sheet.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)
        self._sheet.clicked.connect(lambda cell: presenter.review_row(cell.row()))
        self._review = ReviewControls(presenter.look_at)
        layout = column(self._title, self._sheet, self._review, self._note, parent=self, spacing=4)
        layout.setContentsMargins(0, 0, 0, 0)

    def show_notes(self, notes: Notes) -> None:
        title, note, sheet, timeline, _ = notes
        self._review.show_timeline(timeline)
        self._title.setText(title)
        self._note.setText(note)
        self._sheet.setVisible(sheet is not None)
        if sheet is None or sheet == self._shown:
            return
        self._shown = sheet
        self._scores.clear()
        self._scores.setHorizontalHeaderLabels(list(sheet.names))
        for _, figures in sheet.rows:
            self._scores.appendRow([QStandardItem(str(n).replace("-", "−")) for n in figures])
        self._scores.setVerticalHeaderLabels([title for title, _ in sheet.rows])
        if any(isinstance(figures[0], str) for _, figures in sheet.rows):  # such as a contract
            self._make_room_for_words()
        for row in range(len(sheet.rows)):
            for seat in range(len(sheet.names)):
                item, font = self._scores.item(row, seat), self._sheet.font()
                font.setBold(row == len(sheet.rows) - 1)
                item.setFont(font)
                item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
        rows = min(len(sheet.rows), _ROWS_SHOWN) * self._sheet.verticalHeader().defaultSectionSize()
        self._sheet.setFixedHeight(self._sheet.horizontalHeader().sizeHint().height() + rows + 4)
        self._sheet.scrollToBottom()

    def _make_room_for_words(self) -> None:
        size, header = self.fontInfo().pixelSize() - 1, self._sheet.horizontalHeader()
        style = f"* {{ font-size: {size}px }} QHeaderView::section {{ padding: 4px 1px }}"
        self._sheet.setStyleSheet(style)
        self._sheet.ensurePolished()
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)


class SetupDialog(Dialog):
    """Chooses the level and the house rules of a new game."""

    def __init__(self, parent: QWidget, presenter: HandsPresenter[Any]) -> None:
        super().__init__(parent, translate("Game", "Game Setup"), Button.Cancel)
        self._presenter, table, form = presenter, presenter.shown, QFormLayout(self)
        self._level = Choice("level", presenter.difficulty_text(), level_names(), bool)
        self._level.show_value(table.level or Level.EASY)
        form.addRow(self._level.accessibleName(), self._level)
        self._fields: dict[str, QCheckBox | Choice[Any]] = {}
        options = presenter.game.new_game(table, Level.EASY).options
        for field, caption, choices in presenter.house_rules():
            name, value = field.replace("_", "-"), getattr(options, field)
            if choices:
                self._fields[field] = choice = Choice(name, caption, choices, bool)
                choice.show_value(value)
                form.addRow(caption, choice)
            else:
                self._fields[field] = box = check_box(name, caption, value)
                form.addRow(box)
        form.addRow(self.buttons)
        start = self.buttons.addButton(translate("Opponents", "Start the Game"), Role.AcceptRole)
        start.setObjectName("start")
        start.setDefault(True)

    def accept(self) -> None:
        super().accept()
        values = {
            field: widget.isChecked() if isinstance(widget, QCheckBox) else widget.value
            for field, widget in self._fields.items()
        }
        usual = self._presenter.game.new_game(self._presenter.shown, self._level.value)
        self._presenter.start(Started(usual.level, replace(usual.options, **values)), fresh_seed())
