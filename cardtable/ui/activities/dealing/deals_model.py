"""The item model of the set: a row for each deal, with each hand's points and shape."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QAbstractListModel, QObject, Qt

from cardtable.engine.cards import COLOURS, Card
from cardtable.engine.dealing.demand import is_french, points, shape
from cardtable.engine.dealing.desk import Desk
from cardtable.engine.dealing.draft import excess
from cardtable.engine.dealing.record import COMPASS, Record
from cardtable.engine.dealing.sorting import SortBy, Sorting
from cardtable.ui.widgets.controls import Index
from cardtable.wording.bridge import bid_text, seat_letter
from cardtable.wording.cards import in_symbols
from cardtable.wording.dealing import board_title, edited_text, points_text
from cardtable.wording.language import translate
from cardtable.wording.spoken import listed

MOST_CARDS_LISTED = 5  # a longer hand is summed up


class HandSummary(NamedTuple):
    name: str
    points: str
    shape: str
    is_uneven: bool = False


class DealSummary(NamedTuple):
    record: Record
    title: str
    marks: list[str]
    hands: list[HandSummary]


class DealsModel(QAbstractListModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._count = 0

    def show(self, desk: Desk) -> None:
        """Show a set. Rows are reset only if their number changes, so that a drag can go on."""
        self._desk = desk
        self._summary = lru_cache(maxsize=64)(self._summarise)
        if self._count != (count := desk.count if desk.is_dealt else 0):
            self.beginResetModel()
            self._count = count
            self.endResetModel()
        elif count:
            self.dataChanged.emit(self.index(0), self.index(count - 1))

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else self._count

    def flags(self, index: Index) -> Qt.ItemFlag:
        flag = Qt.ItemFlag.ItemIsDragEnabled if index.isValid() else Qt.ItemFlag.ItemIsDropEnabled
        return super().flags(index) | flag

    def supportedDropActions(self) -> Qt.DropAction:
        return Qt.DropAction.MoveAction

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role != Qt.ItemDataRole.AccessibleTextRole:
            return None
        _, title, marks, hands = self.summary(index.row())
        spoken = (f"{h.name} {points_text(h.points) if h.points else ''} {h.shape}" for h in hands)
        return listed([title, *marks, *spoken])

    def summary(self, row: int) -> DealSummary:
        return self._summary(row)

    def _summarise(self, row: int) -> DealSummary:
        desk, record = self._desk, self._desk.record(row)
        marks = [edited_text(record)] if record.edited else []
        if (contract := record.contract_played) and contract.level:
            marks.append(f"{bid_text(contract)} {seat_letter(contract.declarer)}")
        if record.note and not desk.turned:
            marks.append(translate("Editing", "Note"))
        hands = [
            HandSummary(
                self._name(record, seat),
                *_figures(None if seat in desk.turned else hand),
                is_uneven=bool(over),
            )
            for seat, (hand, over) in enumerate(
                zip(record.hands, excess(record, desk.setup), strict=True)
            )
        ]
        return DealSummary(record, board_title(record), marks, hands)

    def _name(self, record: Record, seat: int) -> str:
        name = self._desk.name(seat) or "".join(record.players[seat : seat + 1])
        if record.seats == COMPASS:
            return f"{seat_letter(COMPASS[seat])} {name}".strip()
        return name or record.seats[seat] or str(seat + 1)


def _figures(hand: tuple[Card, ...] | None) -> tuple[str, str]:
    if hand is None:
        return "", "?"
    if len(hand) <= MOST_CARDS_LISTED:
        return "", " ".join(map(in_symbols, Sorting(SortBy.RANK).arrange_cards(hand)))
    if not is_french(hand):
        return "", "-".join(
            str(sum(1 for card in hand if card.suit == colour)) for colour in COLOURS
        )
    lengths = shape(hand)
    return str(points(hand)), ("" if max(lengths) < 10 else "-").join(map(str, lengths))
