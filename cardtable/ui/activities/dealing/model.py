"""The deal on the table and its set, with the item models that the felt, text and list read."""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain, zip_longest

from PySide6.QtCore import QAbstractListModel, QAbstractTableModel, QObject, Qt, Signal

from cardtable.engine.cards import COLOURS
from cardtable.engine.dealing.deal import Method
from cardtable.engine.dealing.desk import Desk
from cardtable.engine.dealing.measures import is_french, points, shape
from cardtable.engine.dealing.record import COMPASS, Heading, fits_bridge
from cardtable.formats.headings import heading_of
from cardtable.ui.widgets.controls import Index
from cardtable.wording.dealing import (
    ShownSet,
    board_lines,
    desk_naming,
    pack_name,
    plan_text,
    rest_name,
    seed_text,
)
from cardtable.wording.hands import NamedHand
from cardtable.wording.language import translate

ROW = Qt.ItemDataRole.UserRole  # a `HandRow`


@dataclass(frozen=True, slots=True)
class HandRow:
    """A seat's hand or the undealt cards, with no face for a card that is face down."""

    hand: NamedHand
    tokens: tuple[int, ...]
    seat: int | None = None
    is_vulnerable: bool = False


class HandsModel(QAbstractListModel):
    """A row for each hand on the table, and a last one for the undealt cards if there are any."""

    def show(self, desk: Desk) -> None:
        self.beginResetModel()
        self._rows: list[HandRow] = []
        self.board_lines: list[str] = []
        if desk.is_dealt:
            record, naming = desk.arranged(desk.index), desk_naming(desk)
            is_board = record.seats == COMPASS
            vulnerable = (record.vulnerable or "").replace("All", "NESW").replace("None", "")
            for seat, tokens in enumerate(desk.hands):
                is_vulnerable = is_board and record.seats[seat] in vulnerable
                self._rows.append(HandRow(naming.hand(record, seat), tokens, seat, is_vulnerable))
            self.board_lines = board_lines(record) if is_board else []
        if desk.rest:
            name = rest_name(desk.plan) if desk.is_dealt else pack_name(desk)
            faces = tuple(face for _, face in desk.visible_rest())
            self._rows.append(HandRow(NamedHand(name, faces, is_pile=True), desk.rest))
        # Reading this off the hands saves shuffling again.
        in_blocks = desk.setup.method is Method.BLOCK and not desk.written
        runs = desk.as_dealt if in_blocks else zip_longest(*desk.as_dealt, fillvalue=-1)
        self.dealing_order = {token: turn for turn, token in enumerate(chain(*runs, desk.rest))}
        self.endResetModel()

    def rows(self) -> list[HandRow]:
        return [self.index(row).data(ROW) for row in range(self.rowCount())]

    def listed_hands(self) -> list[NamedHand]:
        """Return the hands for text and paper, with the undealt cards only if they are spread."""
        return [
            row.hand for row in self.rows() if row.seat is not None or not row.hand.is_face_down
        ]

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else len(self._rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> HandRow | None:
        return self._rows[index.row()] if index.isValid() and role == ROW else None


class DealsModel(QAbstractTableModel):
    """A row for each deal of the set, and a column for each seat with its points and shape."""

    def show(self, desk: Desk) -> None:
        self.beginResetModel()
        self._desk = desk
        self._record = lru_cache(maxsize=64)(desk.record)
        self.endResetModel()

    def rowCount(self, parent: Index | None = None) -> int:
        return self._desk.count if self._desk.is_dealt and not (parent and parent.isValid()) else 0

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self._desk.hands)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        if orientation == Qt.Orientation.Vertical:
            return str(self._desk.written[section].number if self._desk.written else section + 1)
        seats = self._record(self._desk.index).seats
        return (translate("Bridge", "N E S W").split() if seats == COMPASS else seats)[section]

    def data(
        self, index: Index, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | Qt.AlignmentFlag | None:
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignCenter
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        hands, seat = self._record(index.row()).hands, index.column()
        hand = hands[seat] if seat < len(hands) and seat not in self._desk.turned else None
        if hand is None:
            return "?"
        if not is_french(hand):
            return "-".join(str(sum(card.suit == colour for card in hand)) for colour in COLOURS)
        lengths = shape(hand)
        return f"{points(hand)}\n" + ("" if max(lengths) < 10 else "-").join(map(str, lengths))


class DealingModel(QObject):
    changed = Signal(object)  # the desk before a new step; None after undo or redo

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.hands, self.deals = HandsModel(self), DealsModel(self)
        self.show(desk, None)

    def show(self, desk: Desk, before: Desk | None) -> None:
        self.desk = desk
        self.hands.show(desk)
        self.deals.show(desk)
        self.changed.emit(before)

    def shown_set(self) -> ShownSet:
        """Return the whole set as the table shows it, unaffected by later changes."""
        desk = self.desk
        heading: Heading = desk.opened or heading_of(desk.plan, desk.seed, desk.sealed, "")
        about = "" if desk.opened else plan_text(desk.plan, desk.cut if desk.count == 1 else None)
        if not desk.opened and desk.seed is None:
            about = f"{about} · {seed_text(None)}"
        return ShownSet(
            lambda: map(desk.arranged, range(desk.count)),
            desk.count,
            all(map(fits_bridge, desk.written if desk.opened else [desk.record(0)])),
            desk_naming(desk),
            replace(heading, title=desk.title or heading.title),
            about,
        )

    def shown_deal(self) -> ShownSet:
        """Return only the deal on the table. It gives its place, since the seed is the set's."""
        desk, whole = self.desk, self.shown_set()
        place = translate("Commands", "Deal {number} of {count}")
        parts = [whole.about, place.format(number=desk.index + 1, count=desk.count)]
        record = desk.arranged(desk.index)
        return replace(
            whole, records=lambda: [record], count=1, about=" · ".join(filter(None, parts))
        )
