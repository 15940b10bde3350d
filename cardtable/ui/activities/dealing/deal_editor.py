"""Entering a deal: a click gives a card of the pack to the chosen hand, or each hand is typed."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QLineEdit, QPushButton, QWidget

from cardtable.engine.cards import Card
from cardtable.engine.dealing.deal_editing import with_cards
from cardtable.engine.dealing.demand import points
from cardtable.engine.dealing.draft import Draft, entered_record
from cardtable.engine.dealing.record import COMPASS
from cardtable.engine.dealing.set_editing import added
from cardtable.engine.dealing.small_cards import is_small
from cardtable.engine.refusal import Refusal
from cardtable.engine.shuffle import Chance, fresh_seed
from cardtable.formats.typed_cards import read_hand
from cardtable.ui.activities.dealing.card_grid import CardGrid
from cardtable.ui.activities.dealing.controller import DealingController
from cardtable.ui.dialogs.dialog import Button, Dialog, Role
from cardtable.ui.widgets.buttons import disable_for
from cardtable.ui.widgets.controls import LiveLabel, column, label, scrolling
from cardtable.wording.bridge import seat_letter
from cardtable.wording.cards import SUIT_SYMBOLS, card_count, in_symbols
from cardtable.wording.dealing import points_text, seat_title
from cardtable.wording.editing import typed_text
from cardtable.wording.hands import labelled
from cardtable.wording.language import translate
from cardtable.wording.refusals import explain

_SEATS_SHOWN = 5
_LONGEST_TYPED = 100_000  # characters, which hold any hand


class DealEditor(Dialog):
    def __init__(self, parent: QWidget, controller: DealingController, is_new: bool) -> None:
        title = (
            translate("Editing", "Enter a Deal")
            if is_new
            else translate("Editing", "Edit the Cards")
        )
        super().__init__(parent, title, Button.Ok | Button.Cancel)
        self._controller, self._is_new, desk = controller, is_new, controller.model.desk
        self._seats = seats = desk.current.seats
        self._draft = Draft.for_deal(desk)
        if is_new:
            self._draft = replace(self._draft.cleared(), rest_order=())
        self._names = [seat_title(seats, seat, desk.name(seat)) for seat in range(len(seats))]
        self._faults: dict[int, str] = {}  # of the hands whose text cannot be used
        self._outlined: set[int] = set()  # the hands that are typed with an x
        self._grid = CardGrid(self._draft.pack)
        self._grid.clicked.connect(self._give)
        self._chosen = QButtonGroup(self)
        self._chosen.idClicked.connect(self._choose)
        self._fields: list[QLineEdit] = []
        self._counts: list[QWidget] = []
        self._hands = hands = scrolling(self._hands_form())
        line = self._fields[0].sizeHint().height() + 6
        hands.setMinimumHeight(line * min(len(seats), _SEATS_SHOWN))
        self._message = LiveLabel("draft-message")
        self._message.setMinimumHeight(self.fontMetrics().lineSpacing() * 2)
        self._random = self.add_button(
            "deal-rest",
            translate("Editing", "Deal the Rest at Random"),
            lambda: self._show(self._draft.dealt_out(Chance(fresh_seed(), "deal"))),
            Role.ResetRole,
        )
        self.add_button("clear-hands", translate("Editing", "Clear"), self._clear, Role.ResetRole)
        how = translate(
            "Editing",
            "Choose a hand and click its cards, or type it: ♠AKQ ♥J9, AKQ.J9.. or AKxx Qxx xxx Kxx",
        )
        column(label(how, wrap=True), self._grid, hands, self._message, self.buttons, parent=self)
        self.buttons.button(Button.Ok).setDefault(True)
        self._show(self._draft)
        self._choose(0)

    def accept(self) -> None:
        desk, draft = self._controller.model.desk, self._draft.completed()
        super().accept()
        if not self._is_new:
            self._controller.edit(with_cards(desk, draft.hands, draft.rest))
            return
        self._controller.change(added(desk, [entered_record(desk, draft)]))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn and isinstance(watched, QLineEdit):
            self._chosen.button(self._fields.index(watched)).setChecked(True)
        return False

    def _hands_form(self) -> QWidget:
        form = QWidget()
        grid = QGridLayout(form)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(3)
        for seat, name in enumerate(self._names):
            button = QPushButton(name.replace("&", "&&"), autoDefault=False)
            button.setCheckable(True)
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Tab goes from hand to hand
            button.setObjectName(f"seat-{seat}")
            button.setProperty("role", "step")
            button.setMaximumWidth(160)
            self._chosen.addButton(button, seat)
            field = QLineEdit(maxLength=_LONGEST_TYPED)
            field.setObjectName(f"hand-{seat}")
            field.setAccessibleName(name)
            field.textEdited.connect(partial(self._typed, seat))
            field.installEventFilter(self)
            count = label("")
            count.setMinimumWidth(self.fontMetrics().horizontalAdvance("00 / 00 · 00 pts "))
            self._fields.append(field)
            self._counts.append(count)
            for place, widget in enumerate((button, field, count)):
                grid.addWidget(widget, seat, place)
        grid.setRowStretch(len(self._names), 1)
        return form

    def _choose(self, seat: int) -> None:
        """Make a hand the one that takes both clicked cards and typing."""
        self._chosen.button(seat).setChecked(True)
        self._fields[seat].setFocus()
        self._hands.ensureWidgetVisible(self._fields[seat], 0, 0)

    def _give(self, card: Card) -> None:
        seat = self._chosen.checkedId()
        was_short = self._draft.lacking[seat]
        self._faults.pop(seat, None)
        self._show(self._draft.toggled(seat, card), self._faults)
        short = [each for each, lacks in enumerate(self._draft.lacking) if lacks]
        if was_short and short and seat not in short:
            seat = min(short, key=lambda each: each < seat)
            self._chosen.button(seat).setChecked(True)
        if not self._grid.isAncestorOf(self.focusWidget()):  # where the arrow keys are in use
            self._choose(seat)

    def _clear(self) -> None:
        self._show(self._draft.cleared())
        self._choose(0)

    def _typed(self, seat: int, _: str) -> None:
        typed, faults = {}, {}
        # The others too, since this hand may have let go of a card that one of them wanted, or
        # have named one that stood for an x.
        for each in dict.fromkeys([seat, *self._faults, *self._outlined]):
            try:
                typed[each] = read_hand(self._fields[each].text(), with_small=True)
            except Refusal as refusal:
                faults[each] = refusal
        self._outlined = {each for each, hand in typed.items() if any(map(is_small, hand))}
        draft, refused = self._draft.with_typed(typed)
        texts = {each: self._explained(refusal) for each, refusal in (faults | refused).items()}
        self._show(draft, texts, typing=seat)

    def _explained(self, refusal: Refusal) -> str:
        details = dict(refusal.details)
        if isinstance(card := details.get("card"), Card):
            details["card"] = in_symbols(card)
        if isinstance(suit := details.get("suit"), str):
            details["suit"] = SUIT_SYMBOLS[suit]
        if isinstance(seat := details.get("seat"), int):
            details["seat"] = self._names[seat]
        return explain(Refusal(refusal.reason, **details))

    def _show(
        self, draft: Draft, faults: dict[int, str] | None = None, typing: int | None = None
    ) -> None:
        self._draft, self._faults, whole = draft, dict(faults or {}), draft.completed()
        is_bridge = self._seats == COMPASS
        if typing is None:  # a click settles every x
            self._outlined.clear()
        for seat, (field, count) in enumerate(zip(self._fields, self._counts, strict=True)):
            hand = whole.hands[seat]
            if seat != typing and seat not in {*self._faults, *self._outlined}:
                field.setText(typed_text(draft.hands[seat]))
            field.setPlaceholderText("" if draft.hands[seat] else typed_text(hand))
            figures = f"{len(hand)} / {draft.sizes[seat]}"
            if is_bridge:
                figures += f" · {points_text(points(hand))}"
            count.setProperty("text", "✗" if seat in self._faults else figures)
        marks = [seat_letter(s) for s in COMPASS] if is_bridge else range(1, len(self._seats) + 1)
        self._grid.show_holders(draft.hands, list(map(str, marks)), self._names)
        self._random.setEnabled(bool(draft.rest) and any(draft.lacking) and not self._faults)
        self._say(whole)

    def _say(self, whole: Draft) -> None:
        obstacle = next((labelled(self._names[s], text) for s, text in self._faults.items()), "")
        if not (obstacle or any(whole.hands)):
            obstacle = translate("Editing", "No hand has a card yet.")
        if whole is not self._draft:
            remark = translate("Editing", "The last hand takes the cards that are left.")
        elif tuple(map(len, whole.hands)) == whole.sizes:
            remark = translate("Editing", "Every hand is full.")
        else:
            remark = translate("Editing", "Not every hand is its full size. Left undealt: {cards}.")
        self._message.setText(obstacle or remark.format(cards=card_count(len(whole.rest))))
        self._message.setProperty("role", "fault" if self._faults else "caption")
        self._message.style().polish(self._message)
        disable_for(obstacle, self.buttons.button(Button.Ok))
