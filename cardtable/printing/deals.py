"""A set of deals as a document, in any of its layouts."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice

from cardtable.engine.refusal import Reason, Refusal
from cardtable.printing.compass import compass_marks
from cardtable.printing.document import BOARDS_A_PAGE, Document, Figure, Layout, Section
from cardtable.wording.dealing import ShownSet, board_lines, demands_text, hands_title, provenance
from cardtable.wording.language import translate


def deals_document(shown: ShownSet, layout: Layout = Layout.HANDS) -> Document:
    layouts = tuple(each for each in Layout if shown.is_bridge or each not in BOARDS_A_PAGE)
    if layout not in layouts:
        raise Refusal(Reason.NEEDS_BRIDGE)
    hides_hands = layout in (Layout.SHEETS, Layout.SLIPS) or bool(shown.naming.turned)
    if layout in BOARDS_A_PAGE:
        sections: Callable[[], Iterator[Section | Figure]] = partial(
            _records, shown, BOARDS_A_PAGE[layout]
        )
    else:
        sections = partial(
            {Layout.HANDS: _hands, Layout.SHEETS: _sheets, Layout.SLIPS: _slips}[layout], shown
        )
    return Document(
        shown.heading.title or hands_title(),
        # The conditions and the seed would both tell a player about the other hands.
        " · ".join(
            filter(None, [shown.subtitle, "" if hides_hands else demands_text(shown.naming.plan)])
        ),
        sections,
        provenance(shown.heading, with_seed=not hides_hands),
        has_hands=layout not in BOARDS_A_PAGE,
        layouts=layouts,
        laid_out=partial(deals_document, shown),
    )


def _hands(shown: ShownSet) -> Iterator[Section]:
    for record in shown.records():
        yield Section(shown.naming.hands(record), shown.deal_title(record), compact=shown.count > 1)


def _sheets(shown: ShownSet) -> Iterator[Section]:
    """Each player starts a page, with their hand from every deal."""
    seat, seats = 0, 1
    while seat < seats:
        records = iter(shown.records())
        is_first = True
        # In batches, so that short hands can stand side by side without the set being held whole.
        while batch := list(islice(records, 12)):
            seats = max(seats, *(len(record.hands) for record in batch))
            dealt = [
                (record, shown.naming.hand(record, seat))
                for record in batch
                if seat < len(record.hands)
            ]
            if dealt:
                hands = [
                    replace(
                        hand,
                        name=f"{board_lines(r)[0]} · {hand.name}",
                        note=" · ".join([*board_lines(r)[1:], hand.note]).strip(" ·"),
                    )
                    for r, hand in dealt
                ]
                yield Section(
                    hands,
                    dealt[0][1].name * is_first,
                    compact=shown.count > 1,
                    new_page=is_first,
                    flows=True,
                )
                is_first = False
        seat += 1


def _slips(shown: ShownSet) -> Iterator[Section]:
    for record in shown.records():
        hands = (shown.naming.hand(record, seat) for seat in range(len(record.hands)))
        board, *notes = board_lines(record)
        # A slip leaves its page behind, so it carries the warning itself.
        notes += [translate("Dealing", "dealt to order")] * shown.heading.to_order
        yield Section(
            [
                replace(hand, name=f"{board} · {hand.name}", note=" · ".join(notes))
                for hand in hands
            ],
            compact=True,
            framed=True,
            flows=True,
        )


def _records(shown: ShownSet, per_page: int) -> Iterator[Figure]:
    records = iter(shown.records())
    while batch := list(islice(records, per_page)):
        yield Figure(partial(compass_marks, batch, shown.naming.turned, per_page))
