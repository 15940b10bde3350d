"""Making a pack: a click takes a card out or puts it back, and a rank's heading does all of it."""

from collections import Counter
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QToolButton, QWidget

from cardtable.art.cards import CardLook
from cardtable.art.look import picture
from cardtable.engine.cards import COLOUR_DECK, DECK, Card, in_new_order
from cardtable.engine.dealing.deal import JOKERS
from cardtable.engine.dealing.demand import is_french
from cardtable.ui.activities.dealing.card_grid import faded_pixmap, grid_places
from cardtable.ui.activities.dealing.controller import DealingController
from cardtable.ui.dialogs.dialog import Button, Dialog
from cardtable.ui.widgets.buttons import disable_for
from cardtable.ui.widgets.controls import Choice, LiveLabel, Stepper, column, label, row
from cardtable.ui.widgets.theme import icon
from cardtable.wording.cards import card_count, in_symbols, rank_text
from cardtable.wording.language import translate
from cardtable.wording.spoken import card_name, rank_name

_CARD = 40
_RANK_ICONS = {"X": "skip-turn", "V": "reverse"}


class PackEditor(Dialog):
    def __init__(self, parent: QWidget, controller: DealingController) -> None:
        super().__init__(parent, translate("Packs", "Edit the Pack"), Button.Ok | Button.Cancel)
        self._controller, setup = controller, controller.model.desk.setup
        self._buttons: dict[Card, QToolButton] = {}
        self._copies: Counter[Card] = Counter()
        self._cards = QButtonGroup(self, exclusive=False)
        kinds = {
            True: translate("Packs", "French suits"),
            False: translate("Packs", "Colours and numbers"),
        }
        self._kind = Choice(
            "pack-kind",
            translate("Packs", "Pack"),
            kinds,
            lambda french: self._lay_out(DECK if french else COLOUR_DECK),
        )
        self._kind.show_value(is_french(setup.deck))
        self._jokers = Stepper("pack-jokers", translate("Dealing", "Jokers per deck"))
        self._jokers.setFixedWidth(110)
        self._jokers.chosen.connect(self._set_jokers)
        self._grid = QGridLayout()
        self._grid.setSpacing(0)
        self._size = LiveLabel("pack-size", "heading", wrap=False)
        top = row(self._kind, None, label(self._jokers.accessibleName()), self._jokers, spacing=8)
        how = translate(
            "Packs",
            "Click a card to take it out or put it back. Click a heading for the whole rank.",
        )
        column(top, label(how), self._grid, row(self._size, None, self.buttons), parent=self)
        self._set_jokers(setup.jokers)
        self._lay_out(setup.deck)

    def accept(self) -> None:
        super().accept()
        self._controller.set_up(deck=self._deck(), jokers=self._jokers.field.value())

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Make Tab leave the grid of cards in one step."""
        cards = list(self._buttons.values())
        if self.focusWidget() in cards:
            cards[-1 if forward else 0].setFocus()
        return super().focusNextPrevChild(forward)

    def _deck(self) -> tuple[Card, ...]:
        return in_new_order(
            card for card in self._copies.elements() if self._buttons[card].isChecked()
        )

    def _lay_out(self, deck: tuple[Card, ...]) -> None:
        while item := self._grid.takeAt(0):
            if widget := item.widget():
                widget.hide()
                widget.deleteLater()
        self._copies = Counter(
            dict(Counter(DECK if is_french(deck) else COLOUR_DECK)) | Counter(deck)
        )
        ranks = list(dict.fromkeys(card.rank for card in self._copies if card.suit))
        suits = list(dict.fromkeys(card.suit for card in self._copies if card.suit))
        self._buttons = {}
        for card, (line, place) in grid_places(list(self._copies)).items():
            button = self._buttons[card] = self._card_button(card, card in deck)
            self._grid.addWidget(button, line + 1, place)
        headings = []
        for across, rank in enumerate(ranks):
            heading = QToolButton()
            heading.setObjectName(f"rank-{rank}")
            if rank in _RANK_ICONS:
                heading.setIcon(icon(_RANK_ICONS[rank]))
            else:
                heading.setText(rank_text(Card(rank, suits[0])))
            heading.setAccessibleName(rank_name(Card(rank, suits[0])))
            headings.append(heading)
            heading.clicked.connect(partial(self._toggle_rank, rank))
            self._grid.addWidget(heading, 0, across, Qt.AlignmentFlag.AlignHCenter)
        for button in self._buttons.values():
            self._cards.addButton(button)  # in a group, the arrow keys move about the grid
        for earlier, later in pairwise([self._jokers.field, *headings, *self._buttons.values()]):
            self.setTabOrder(earlier, later)
        self._count()

    def _card_button(self, card: Card, is_in: bool) -> QToolButton:
        face = picture(CardLook(card, _CARD, shadow=False), self.devicePixelRatioF())
        icon = QIcon()
        icon.addPixmap(face, state=QIcon.State.On)
        icon.addPixmap(faded_pixmap(face, 0.2), state=QIcon.State.Off)
        button = QToolButton()
        button.setObjectName(f"card-{card.code}")
        button.setProperty("role", "card")
        button.setAccessibleName(card_name(card))
        button.setToolTip(f"{in_symbols(card)} × {self._copies[card]}")
        button.setIcon(icon)
        button.setIconSize(face.deviceIndependentSize().toSize())
        button.setCheckable(True)
        button.setChecked(is_in)
        button.toggled.connect(self._count)
        return button

    def _toggle_rank(self, rank: str) -> None:
        buttons = [button for card, button in self._buttons.items() if card.rank == rank]
        put_back = not any(button.isChecked() for button in buttons)
        for button in buttons:
            button.setChecked(put_back)

    def _set_jokers(self, count: int) -> None:
        self._jokers.show_value(count, JOKERS[0], JOKERS[-1])
        self._count()

    def _count(self) -> None:
        size = len(self._deck())
        self._size.setText(card_count(size + self._jokers.field.value()))
        too_few = translate("Packs", "A pack needs at least two cards.")
        disable_for("" if size >= 2 else too_few, self.buttons.button(Button.Ok))
