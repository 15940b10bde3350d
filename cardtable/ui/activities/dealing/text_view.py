"""The model's hands as text that can be selected and copied."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFont, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from cardtable.ui.activities.dealing.model import HandsModel
from cardtable.ui.settings import Settings
from cardtable.ui.widgets.theme import colour
from cardtable.wording.cards import RED_CARD
from cardtable.wording.hands import hand_lines
from cardtable.wording.language import translate

_LONG = 600  # cards
_PAUSE = 80  # milliseconds


class TextView(QPlainTextEdit):
    def __init__(self, model: HandsModel, settings: Settings) -> None:
        super().__init__(readOnly=True, undoRedoEnabled=False)
        self.setObjectName("hands-text")
        self.setAccessibleName(translate("Dealing", "Hands as text"))
        # With a caret, a screen reader can go through it line by line.
        self.setTextInteractionFlags(
            self.textInteractionFlags() | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self._model, self._settings = model, settings
        self._later = QTimer(self, singleShot=True, interval=_PAUSE)
        self._later.timeout.connect(self._rewrite)
        model.changed.connect(self._follow)
        settings.changed.connect(self._rewrite)
        self._rewrite()

    def _follow(self) -> None:
        """Rewrite the text, after a pause if it is long, so that the felt is drawn first."""
        if len(self._model.dealing_order) > _LONG:
            self._later.start()
        else:
            self._rewrite()

    def _rewrite(self) -> None:
        bold, plain, red = QTextCharFormat(), QTextCharFormat(), QTextCharFormat()
        bold.setFontWeight(QFont.Weight.Bold)
        red.setForeground(colour("red"))
        scrolled = self.verticalScrollBar().value()
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        cursor.select(QTextCursor.SelectionType.Document)
        cursor.removeSelectedText()
        for number, hand in enumerate(self._model.text_hands()):
            name, *lines = hand_lines(hand, self._settings.now.notation)
            cursor.insertText(f"\n\n{name}\n" if number else f"{name}\n", bold)
            for place, part in enumerate(RED_CARD.split("\n".join(lines))):
                cursor.insertText(part, red if place % 2 else plain)
        cursor.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.Start)
        self.verticalScrollBar().setValue(scrolled)
