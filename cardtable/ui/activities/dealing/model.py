"""The deal on the table and its set, with the rows of hands that the felt and the text read."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import chain, zip_longest

from PySide6.QtCore import QObject, Signal

from cardtable.engine.dealing.deal import Method
from cardtable.engine.dealing.desk import Desk
from cardtable.engine.dealing.draft import excess
from cardtable.engine.dealing.record import COMPASS, Heading, Record, fits_bridge
from cardtable.engine.dealing.set_editing import unseeded_numbers, with_seed_claim
from cardtable.formats.headings import heading_of
from cardtable.ui.activities.dealing.deals_model import DealsModel
from cardtable.wording.cards import listing_names
from cardtable.wording.dealing import (
    ShownSet,
    board_lines,
    desk_naming,
    pack_name,
    pack_names,
    plan_text,
    rest_name,
)
from cardtable.wording.hands import NamedHand, seed_text
from cardtable.wording.joining import dotted
from cardtable.wording.language import translate


@dataclass(frozen=True, slots=True)
class HandRow:
    """A seat's hand or the undealt cards, with no face for a card that is face down."""

    hand: NamedHand
    tokens: tuple[int, ...]
    seat: int | None = None
    is_vulnerable: bool = False
    excess: int = 0  # cards too many, or too few


class HandsModel(QObject):
    """A row for each hand on the table, and a last one for the undealt cards if there are any."""

    changed = Signal()

    def show(self, desk: Desk) -> None:
        self._desk = desk
        self.rows: list[HandRow] = []
        self.board_lines: list[str] = []
        if desk.is_dealt:
            record, naming = desk.arranged(desk.index), desk_naming(desk)
            is_board = record.seats == COMPASS
            vulnerable = (record.vulnerable or "").replace("All", "NESW").replace("None", "")
            over = excess(record, desk.setup)
            for seat, tokens in enumerate(desk.hands):
                is_vulnerable = is_board and record.seats[seat] in vulnerable
                self.rows.append(
                    HandRow(naming.hand(record, seat), tokens, seat, is_vulnerable, over[seat])
                )
            self.board_lines = board_lines(record) if is_board or record.edited else []
        elif desk.comparing:
            # Tokens of their own, since each card lies on the table twice.
            tokens = tuple(range(len(desk.faces), 2 * len(desk.faces)))
            name, _ = pack_names(desk.cut)
            self.rows.append(HandRow(NamedHand(name, desk.faces, is_pile=True), tokens))
        if desk.rest:
            name = rest_name(desk.plan) if desk.is_dealt else pack_name(desk)
            faces = tuple(face for _, face in desk.visible_rest())
            note = ""
            if desk.comparing:
                _, name = pack_names(desk.cut)
                stayed = sum(1 for place, token in enumerate(desk.rest) if place == token)
                note = translate("Dealing", "in the same place: {count}").format(count=stayed)
            self.rows.append(HandRow(NamedHand(name, faces, note, is_pile=True), desk.rest))
        # Reading this off the hands saves shuffling again.
        in_blocks = desk.setup.method is Method.BLOCK and not (desk.opened or desk.plan.demands)
        runs = desk.as_dealt if in_blocks else zip_longest(*desk.as_dealt, fillvalue=-1)
        self.dealing_order = {token: turn for turn, token in enumerate(chain(*runs, desk.rest))}
        self.changed.emit()

    def listed_hands(self) -> list[NamedHand]:
        """Return the hands for text and paper, with the undealt cards only if they are spread."""
        return [row.hand for row in self.rows if row.seat is not None or not row.hand.is_face_down]

    def text_hands(self) -> list[NamedHand]:
        """Return the `listed_hands` under the names that they have in text."""
        hands, desk = self.listed_hands(), self._desk
        if desk.is_dealt:
            record, naming = desk.current, desk_naming(desk)
            with listing_names():
                for seat in range(len(desk.hands)):
                    hands[seat] = replace(hands[seat], name=naming.name(record, seat))
        return hands


class DealingModel(QObject):
    changed = Signal(object)  # the desk before a new step; None after undo or redo

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.hands, self.deals = HandsModel(self), DealsModel(self)
        self.show(desk, None)

    def show(self, desk: Desk, before: Desk | None) -> None:
        self.desk = desk
        self.reword()
        self.changed.emit(before)

    def reword(self) -> None:
        """Make the rows, in the language now spoken."""
        self.hands.show(self.desk)
        self.deals.show(self.desk)

    def shown_set(self) -> ShownSet:
        """Return the whole set as the table shows it, unaffected by later changes."""
        desk = self.desk
        heading: Heading = desk.opened or heading_of(desk.plan, desk.seed, desk.sealed, "")
        heading = replace(
            heading,
            title=desk.title or heading.title,
            to_order=heading.to_order or desk.mixes_ordered,
            event=desk.occasion.event,
            site=desk.occasion.site,
            date=desk.occasion.date,
        )
        unseeded = unseeded_numbers(desk)
        about = "" if desk.opened else plan_text(desk.plan, desk.cut if desk.count == 1 else None)
        if not desk.opened and desk.seed is None:
            about = f"{about} · {seed_text(None)}"
        misfits = self.failing(fits_bridge)
        is_bridge = misfits is not None and len(misfits) < desk.count
        return ShownSet(
            lambda: map(desk.arranged, range(desk.count)),
            desk.count,
            is_bridge,
            desk_naming(desk),
            with_seed_claim(heading, unseeded, desk.count),
            about if len(unseeded) < desk.count else "",
            misfits if misfits and (is_bridge or desk.current.seats == COMPASS) else (),
            others=desk.plans if desk.plans != [desk.plan] else (),
        )

    def failing(self, test: Callable[[Record], bool]) -> list[Record] | None:
        """Return the deals that fail a test of their pack and hand sizes.

        None if they are all the seed's own and all fail, which spares dealing them.
        """
        desk = self.desk
        usual = desk.plan.record(None, 1) if _has_seeded(desk) else None
        if usual is None or test(usual):
            return [each for each in desk.written if isinstance(each, Record) and not test(each)]
        records = (replace(usual, number=e) if isinstance(e, int) else e for e in desk.written)
        return [record for record in records if not test(record)] if desk.written else None

    def shown_deal(self) -> ShownSet:
        """Return only the deal on the table. It gives its place, since the seed is the set's."""
        desk, whole = self.desk, self.shown_set()
        place = translate("Commands", "Deal {number} of {count}")
        parts = [whole.about, place.format(number=desk.index + 1, count=desk.count)]
        record = desk.arranged(desk.index)
        return replace(
            whole,
            records=lambda: [record],
            count=1,
            is_bridge=fits_bridge(record),
            misfits=[record] if whole.misfits and not fits_bridge(record) else [],
            heading=with_seed_claim(
                whole.heading, () if record.is_from_seed else (record.number,), 1
            ),
            about=dotted(*parts),
            others=[desk.plan_of(record)] if record.order else (),
        )


def _has_seeded(desk: Desk) -> bool:
    return any(isinstance(entry, int) for entry in desk.entries)
