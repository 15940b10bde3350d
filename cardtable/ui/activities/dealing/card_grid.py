"""A pack laid out by suit and rank, as buttons that show who holds each card."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QToolButton, QWidget

from cardtable.art.cards import CardLook
from cardtable.art.fonts import sized_font
from cardtable.art.look import picture
from cardtable.engine.cards import Card
from cardtable.engine.dealing.demand import BRIDGE_SUITS
from cardtable.engine.dealing.sorting import Sorting
from cardtable.ui.widgets.theme import colour
from cardtable.wording.spoken import card_name, listed

_CARD = 44


class CardGrid(QWidget):
    clicked = Signal(object)  # the card

    def __init__(self, pack: Sequence[Card]) -> None:
        super().__init__()
        self._copies = Counter(Sorting(suits=BRIDGE_SUITS).arrange_cards(pack))
        self._buttons: dict[Card, QToolButton] = {}
        self._shown: dict[Card, list[int]] = {}  # the seats that hold each
        grid, group = QGridLayout(self), QButtonGroup(self, exclusive=False)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        for card, (line, place) in grid_places(list(self._copies)).items():
            button = self._buttons[card] = QToolButton()
            button.setObjectName(f"card-{card.code}")
            button.setProperty("role", "card")
            button.clicked.connect(partial(self._emit, card))
            group.addButton(button)  # in a group, the arrow keys move about the grid
            grid.addWidget(button, line, place)

    def show_holders(
        self, hands: Sequence[Sequence[Card]], marks: Sequence[str], names: Sequence[str]
    ) -> None:
        """Mark each card with its holder, and fade it if the pack has no more of it."""
        holders: dict[Card, list[int]] = {card: [] for card in self._buttons}
        for seat, hand in enumerate(hands):
            for card in hand:
                holders[card].append(seat)
        for card, seats in holders.items():
            if self._shown.get(card) == seats:
                continue
            self._shown[card] = seats
            mark = " ".join(marks[seat] for seat in seats) if len(seats) < 3 else f"{len(seats)}×"
            button = self._buttons[card]
            button.setAccessibleName(listed([card_name(card), *(names[s] for s in seats[:4])]))
            face = self._face(card, mark, is_used_up=len(seats) == self._copies[card])
            button.setIcon(QIcon(face))
            button.setIconSize(face.deviceIndependentSize().toSize())

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Make Tab leave the grid in one step."""
        list(self._buttons.values())[-1 if forward else 0].setFocus()
        return super().focusNextPrevChild(forward)

    def _emit(self, card: Card, _: bool = False) -> None:
        self.clicked.emit(card)

    def _face(self, card: Card, mark: str, is_used_up: bool) -> QPixmap:
        face = picture(CardLook(card, _CARD, shadow=False), self.devicePixelRatioF())
        marked = faded_pixmap(face, 0.35 if is_used_up else 1)
        if mark:
            with QPainter(marked) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setFont(sized_font(13, bold=True))
                width = max(22, painter.fontMetrics().horizontalAdvance(mark) + 8)
                badge = QRectF(0, 0, width, 22)
                badge.moveCenter(QRectF(QPointF(), face.deviceIndependentSize()).center())
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(colour("accent"))
                painter.drawRoundedRect(badge.translated(0, 10), 11, 11)
                painter.setPen(Qt.GlobalColor.white)
                painter.drawText(badge.translated(0, 10), Qt.AlignmentFlag.AlignCenter, mark)
        return marked


def grid_places(cards: Sequence[Card]) -> dict[Card, tuple[int, int]]:
    """Return each card's row and column. Those with no suit stand in a last column."""
    ranks = list(dict.fromkeys(card.rank for card in cards if card.suit))
    suits = list(dict.fromkeys(card.suit for card in cards if card.suit))
    extras = [card for card in cards if not card.suit]
    return {
        card: (suits.index(card.suit), ranks.index(card.rank))
        if card.suit
        else (extras.index(card), len(ranks))
        for card in cards
    }


def faded_pixmap(pixmap: QPixmap, opacity: float) -> QPixmap:
    faint = QPixmap(pixmap)
    faint.fill(Qt.GlobalColor.transparent)
    with QPainter(faint) as painter:
        painter.setOpacity(opacity)
        painter.drawPixmap(0, 0, pixmap)
    return faint
