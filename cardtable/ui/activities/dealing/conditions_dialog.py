"""The form for deals to order, which says how often such a deal occurs."""

from collections.abc import Callable, Generator
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QFrame,
    QGridLayout,
    QLineEdit,
    QScrollArea,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from cardtable.engine.dealing.demand import ANY_LENGTH, ANY_POINTS, BRIDGE_SUITS, Demand
from cardtable.engine.dealing.desk import Desk
from cardtable.engine.refusal import Refusal
from cardtable.formats.typed_cards import read_cards
from cardtable.ui.widgets import Notice, label, row
from cardtable.wording.cards import SUIT_SYMBOLS, suit_name
from cardtable.wording.dealing import seat_title, to_order_text
from cardtable.wording.language import translate
from cardtable.wording.refusals import explain
from cardtable.wording.spoken import listed

if TYPE_CHECKING:
    from cardtable.engine.dealing.to_order import Frequency


class _Range(QWidget):
    """Two numbers; moving one past the other takes the other along."""

    changed = Signal()

    def __init__(self, name: str, title: str, limits: tuple[int, int]) -> None:
        super().__init__()
        self._low, self._high = QSpinBox(), QSpinBox()
        for end, box, limit in (
            ("from", self._low, translate("Keys", "at least")),
            ("to", self._high, translate("Keys", "at most")),
        ):
            box.setObjectName(f"{name}-{end}")
            box.setAccessibleName(listed([title, limit]))
            box.setRange(*limits)
            box.setKeyboardTracking(False)
            box.valueChanged.connect(self.changed)
        self._low.valueChanged.connect(
            lambda low: self._high.setValue(max(low, self._high.value()))
        )
        self._high.valueChanged.connect(
            lambda high: self._low.setValue(min(high, self._low.value()))
        )
        self.setLayout(row(self._low, label("–"), self._high, None, spacing=5))

    @property
    def value(self) -> tuple[int, int]:
        return self._low.value(), self._high.value()

    def show_value(self, value: tuple[int, int]) -> None:
        self._high.setValue(value[1])
        self._low.setValue(value[0])


class _SeatForm:
    def __init__(
        self, grid: QGridLayout, seat: int, title: str, changed: Callable[[], None]
    ) -> None:
        self._points = _Range(
            f"points-{seat}", listed([title, translate("Sets", "Points")]), ANY_POINTS
        )
        self._lengths = [
            _Range(f"{suit}-{seat}", listed([title, suit_name(suit)]), ANY_LENGTH)
            for suit in BRIDGE_SUITS
        ]
        self._balanced, self._cards = (
            QCheckBox("4333, 4432, 5332"),
            QLineEdit(placeholderText=translate("Sets", "such as AS KS")),
        )
        self._balanced.setObjectName(f"balanced-{seat}")
        self._balanced.setAccessibleName(listed([title, translate("Sets", "Balanced")]))
        self._cards.setAccessibleName(listed([title, translate("Sets", "Given cards")]))
        self._cards.setObjectName(f"cards-{seat}")
        for line, widget in enumerate(
            (label(title, "heading"), self._points, *self._lengths, self._balanced, self._cards)
        ):
            grid.addWidget(widget, line, seat + 1)
        for signal in (
            self._points.changed,
            *(each.changed for each in self._lengths),
            self._balanced.toggled,
            self._cards.textChanged,
        ):
            signal.connect(lambda *_: changed())

    def demand(self) -> Demand:
        lengths = tuple(each.value for each in self._lengths)
        return Demand(
            self._points.value,
            lengths,
            self._balanced.isChecked(),
            frozenset(read_cards(self._cards.text())),
        )

    def show(self, demand: Demand) -> None:
        for field, value in zip(
            (self._points, *self._lengths), (demand.points, *demand.lengths), strict=True
        ):
            field.show_value(value)
        self._balanced.setChecked(demand.balanced)
        self._cards.setText(" ".join(sorted(card.code for card in demand.cards)))


class ConditionsDialog(QDialog):
    chosen = Signal(object)  # a demand for each seat

    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent)
        self.setWindowTitle(translate("Sets", "Deal to Order"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._plan = plan = desk.plan
        self._measuring: Generator[None, None, Frequency] | None = None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._measure)
        form = QWidget()
        grid = QGridLayout(form)
        grid.setHorizontalSpacing(18)
        suits = [f"{SUIT_SYMBOLS[suit]} {suit_name(suit)}" for suit in BRIDGE_SUITS]
        for line, title in enumerate(
            (
                translate("Sets", "Points"),
                *suits,
                translate("Sets", "Balanced"),
                translate("Sets", "Given cards"),
            ),
            1,
        ):
            grid.addWidget(label(title, ""), line, 0)
        self._seats = [
            _SeatForm(grid, seat, seat_title(plan.seats, seat), self._changed)
            for seat in range(plan.setup.players)
        ]
        area = QScrollArea(widgetResizable=True)
        area.setFrameShape(QFrame.Shape.NoFrame)
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        area.setWidget(form)
        self._verdict = Notice("frequency", "heading")
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self._deal = buttons.addButton(
            translate("Sets", "Deal"), QDialogButtonBox.ButtonRole.AcceptRole
        )
        clear = buttons.addButton(
            translate("Sets", "Clear All"), QDialogButtonBox.ButtonRole.ResetRole
        )
        clear.setAutoDefault(False)
        clear.setObjectName("clear-conditions")
        clear.clicked.connect(lambda: self._show(()))
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        about = translate(
            "Sets",
            "Points count A 4, K 3, Q 2, J 1. Every deal that meets the conditions is equally "
            "likely.",
        )
        for widget in (
            label(about, wrap=True),
            area,
            self._verdict,
            label(to_order_text()),
            buttons,
        ):
            layout.addWidget(widget)
        self.resize(min(780, form.sizeHint().width() + 40), form.sizeHint().height() + 170)
        self._deal.setDefault(True)
        self._show(plan.demands)

    def accept(self) -> None:
        if self._check():
            super().accept()
            self.chosen.emit(tuple(seat.demand() for seat in self._seats))

    def _show(self, demands: tuple[Demand, ...]) -> None:
        for seat, demand in zip(self._seats, demands or [Demand()] * len(self._seats), strict=True):
            seat.show(demand)
        self._changed()

    def _changed(self) -> None:
        self._measuring = None
        self._timer.start(0)

    def _check(self) -> bool:
        try:
            plan = self._plan.requiring(tuple(seat.demand() for seat in self._seats))
        except Refusal as refusal:
            self._verdict.setText(explain(refusal))
            self._deal.setEnabled(False)
            self._deal.setToolTip(explain(refusal))
            return False
        self._deal.setEnabled(True)
        self._deal.setToolTip("")
        self._measuring = plan.order().frequency() if plan.demands else None
        self._verdict.setText(
            translate("Coach", "Working it out…")
            if plan.demands
            else translate("Sets", "No conditions: any deal will do.")
        )
        return True

    def _measure(self) -> None:
        if self._measuring is None:
            self._check()
        try:
            if self._measuring is not None:
                next(self._measuring)
                return
        except StopIteration as done:
            self._verdict.setText(_frequency_text(done.value))
        self._timer.stop()


def _frequency_text(frequency: "Frequency") -> str:
    if frequency.is_upper_bound:
        sentence = translate("Sets", "Rarer than 1 deal in {count}, and perhaps impossible.")
    elif frequency.is_exact:
        sentence = translate("Sets", "This occurs in 1 deal in {count}.")
    else:
        sentence = translate("Sets", "This occurs in about 1 deal in {count}.")
    one_in = float(f"{1 / frequency.chance:.{4 if frequency.is_exact else 2}g}")
    return sentence.format(count=f"{one_in:,.0f}" if one_in >= 100 else f"{one_in:.3g}")
