"""The fields that describe one hand, or two together: points, suit lengths, shape and cards."""

from functools import cache
from itertools import combinations_with_replacement

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QLineEdit, QSpinBox, QWidget

from cardtable.engine.dealing.demand import (
    ANY_LENGTH,
    ANY_POINTS,
    BALANCED,
    BRIDGE_SUITS,
    Demand,
    Range,
)
from cardtable.formats.typed_cards import read_cards
from cardtable.ui.widgets.controls import Choice, label, row
from cardtable.wording.cards import SUIT_SYMBOLS, suit_name
from cardtable.wording.conditions import cards_text, pattern_text
from cardtable.wording.language import translate
from cardtable.wording.spoken import listed


def field_titles() -> list[str]:
    return [
        translate("Sets", "Points"),
        *(f"{SUIT_SYMBOLS[suit]} {suit_name(suit)}" for suit in BRIDGE_SUITS),
        translate("Conditions", "Shape"),
        translate("Sets", "Given cards"),
    ]


@cache
def _shapes_of(size: int) -> list[Demand]:
    """Return what may be asked of this many cards' shape: nothing, then the flattest first."""
    lengths = combinations_with_replacement(range(ANY_LENGTH[1], -1, -1), len(BRIDGE_SUITS))
    patterns = sorted(each for each in lengths if sum(each) == size)
    balanced = [Demand(balanced=True)] if BALANCED[0] in patterns else []
    return [Demand(), *balanced, *(Demand(pattern=each) for each in patterns)]


def _tint(field: QWidget, is_narrowed: bool) -> None:
    if field.property("narrowed") != is_narrowed:
        field.setProperty("narrowed", is_narrowed)
        field.style().polish(field)


class _RangeField(QWidget):
    """Two numbers; moving one past the other takes the other along."""

    changed = Signal()

    def __init__(self, name: str, title: str, limits: Range) -> None:
        super().__init__()
        self._low, self._high, self._limits = QSpinBox(), QSpinBox(), limits
        for end, box, limit in (
            ("from", self._low, translate("Keys", "at least")),
            ("to", self._high, translate("Keys", "at most")),
        ):
            box.setObjectName(f"{name}-{end}")
            box.setAccessibleName(listed([title, limit]))
            box.setRange(*limits)
            box.setKeyboardTracking(False)
            box.setMinimumWidth(box.fontMetrics().horizontalAdvance("40") + 38)
        self._high.setValue(limits[1])
        self._low.valueChanged.connect(lambda low: self._move(low, max(low, self.value[1])))
        self._high.valueChanged.connect(lambda high: self._move(min(high, self.value[0]), high))
        self.boxes = self._low, self._high
        self.setLayout(layout := row(self._low, label("–"), self._high, spacing=4))
        for box in self.boxes:
            layout.setStretchFactor(box, 1)
        self._mark()

    @property
    def value(self) -> Range:
        return self._low.value(), self._high.value()

    def show_value(self, value: Range) -> None:
        self._high.setValue(value[1])
        self._low.setValue(value[0])

    def _move(self, low: int, high: int) -> None:
        self._low.setValue(low)
        self._high.setValue(high)
        self._mark()
        self.changed.emit()

    def _mark(self) -> None:
        for box in self.boxes:
            _tint(box, self.value != self._limits)


class HandFields(QObject):
    """The fields for one hand. Its `widgets` go beside the `field_titles`."""

    changed = Signal()

    def __init__(self, parent: QWidget, name: str, title: str, size: int) -> None:
        super().__init__(parent)
        self._size = size
        points, *_, shape, cards = (listed([title, each]) for each in field_titles())
        self._ranges = [_RangeField(f"points-{name}", points, ANY_POINTS)] + [
            _RangeField(f"{suit}-{name}", listed([title, suit_name(suit)]), ANY_LENGTH)
            for suit in BRIDGE_SUITS
        ]
        self._shape = Choice(f"shape-{name}", shape, self._shapes(), lambda _: self.changed.emit())
        self._shape.setSizeAdjustPolicy(
            Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self._cards = QLineEdit(placeholderText=translate("Sets", "such as AS KS"))
        self._cards.setAccessibleName(cards)
        self._cards.setObjectName(f"cards-{name}")
        self.widgets: list[QWidget] = [*self._ranges, self._shape, self._cards]
        boxes = (box for each in self._ranges for box in each.boxes)
        self.controls: list[QWidget] = [*boxes, self._shape, self._cards]
        for signal in (*(each.changed for each in self._ranges), self._cards.textChanged):
            signal.connect(self.changed)
        self._shape.currentIndexChanged.connect(lambda index: _tint(self._shape, index > 0))

    def demand(self) -> Demand:
        """Return what the fields ask, or refuse if what is typed is not cards."""
        points, *lengths = (each.value for each in self._ranges)
        cards = frozenset(read_cards(self._cards.text()))
        return Demand(points, tuple(lengths), cards=cards) & self._shape.value

    def show(self, demand: Demand) -> None:
        for field, value in zip(self._ranges, (demand.points, *demand.lengths), strict=True):
            field.show_value(value)
        shape = Demand(balanced=demand.balanced, pattern=demand.pattern)
        self._shape.offer(self._shapes(shape))
        self._shape.show_value(shape)
        self._cards.setText(cards_text(demand))

    def _shapes(self, *also: Demand) -> dict[Demand, str]:
        shapes = (*_shapes_of(self._size), *also)
        balanced, anything = translate("Sets", "Balanced"), translate("Conditions", "Any")
        return {
            shape: listed([balanced if shape.balanced else "", pattern_text(shape.pattern)])
            or anything
            for shape in shapes
        }
