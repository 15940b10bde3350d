"""A set of deals as a document, in any of its layouts."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice, starmap

from cardtable.engine.cards import DECK
from cardtable.engine.dealing.deal import ready_pack
from cardtable.engine.dealing.plan import Plan
from cardtable.engine.dealing.record import COMPASS, Record, fits_bridge
from cardtable.engine.refusal import Reason, Refusal, require
from cardtable.printing.compass import record_pages
from cardtable.printing.document import (
    BOARDS_A_PAGE,
    HAND_RECORDS,
    Document,
    Flow,
    Layout,
    Part,
    Section,
    Solve,
)
from cardtable.printing.lesson import board_blocks, boards_with_auctions
from cardtable.wording.bridge import with_suit_symbols
from cardtable.wording.conditions import demands_text, lessons_text
from cardtable.wording.dealing import (
    ShownSet,
    board_lines,
    hands_title,
    misfits_text,
    no_hand_record,
    pack_names,
    provenance,
)
from cardtable.wording.files import face_down_question, no_cards_text
from cardtable.wording.hands import NamedHand
from cardtable.wording.joining import dotted
from cardtable.wording.language import translate

_DEALS_FITTED = 48  # a sheet's cards are sized for these, so that a long set is never held whole


def deals_document(
    shown: ShownSet,
    layout: Layout = Layout.HANDS,
    solve: Solve[ShownSet] | None = None,
    cannot_solve: str = "",
    is_handout: bool = False,
    board_layout: Layout | None = None,
) -> Document:
    """Return the pages of a set. Records that have `makeable` print it.

    `solve(parent, done, cancelled)` lets the user ask for the tables of records that lack them. It
    shows its own progress over `parent`, and ends in one call, at once or later: `done` with the
    set whose records have their tables, or `cancelled` if it was stopped or failed. The document
    of a single deal takes a `solve` of its own. `cannot_solve` disables the choice and says why.
    A handout leaves out the setup, the conditions, the seed and the marks of editing.
    """
    whole, shown = shown, shown.as_handout() if is_handout else shown
    alike = partial(deals_document, layout=layout, board_layout=board_layout)
    layouts = tuple(each for each in Layout if shown.is_bridge or each not in HAND_RECORDS)
    if not _shows_its_shuffle(whole):
        require(layout is not Layout.PACKS, Reason.NO_SHUFFLE_TO_SHOW)
        layouts = tuple(each for each in layouts if each is not Layout.PACKS)
    if layout not in layouts:
        raise no_hand_record(shown.misfits[0]) if shown.misfits else Refusal(Reason.NEEDS_BRIDGE)
    left_out = misfits_text(shown.misfits) if shown.misfits else ""
    hides_hands = layout in (Layout.SHEETS, Layout.SLIPS) or bool(shown.naming.turned)
    setters: dict[Layout, Callable[[ShownSet], Iterator[Part]]] = {
        Layout.HANDS: _hands,
        Layout.PACKS: partial(_packs_and_hands, whole.heading.seed),
        Layout.SHEETS: _sheets,
        Layout.SLIPS: _slips,
        Layout.LESSON: _lesson,
        Layout.AUCTIONS_4: _records_with_auctions,
        **{each: partial(_records, per_page=count) for each, count in BOARDS_A_PAGE.items()},
    }
    is_diagram = (
        layout is Layout.LESSON
        and all(map(_has_diagram, islice(shown.records(), 1)))
        and shown.is_bridge
    )
    if solve and shown.naming.turned:
        cannot_solve = translate("Printing", "Turn every hand face up first.")
    heading = shown.heading
    # The lesson, its conditions and the seed would all tell a player about the other hands.
    plans = [Plan()] if hides_hands else shown.plans
    lesson = lessons_text(plans)
    about, footnote = [shown.subtitle], provenance(heading, with_seed=not hides_hands)
    if len(plans) == 1 and not is_handout:
        about.append(demands_text(plans[0], with_lesson=False))
    return Document(
        heading.title or lesson or heading.event or hands_title(),
        dotted(*about, left_out if layout in HAND_RECORDS else ""),
        partial(setters[layout], shown),
        footnote,
        has_hands=not (layout in HAND_RECORDS or is_diagram),
        layouts=layouts,
        laid_out=lambda layout, is_handout: deals_document(whole, layout, is_handout=is_handout),
        board_layout=board_layout,
        remark=" ".join(filter(None, [left_out, _notes_remark(shown, layout)])),
        question=face_down_question() if shown.unseen and not whole.heading.fingerprint else "",
        obstacle=lambda: "" if shown.has_a_card() else no_cards_text(),
        on_screen=(lambda: alike(whole.on_screen())) if shown.unseen else None,
        date=heading.date,
        occasion=(lesson, heading.event, heading.site),
        solve=partial(_solved, whole, alike, solve) if solve and not cannot_solve else None,
        cannot_solve=cannot_solve,
    )


def _notes_remark(shown: ShownSet, layout: Layout) -> str:
    """Say where the notes are printed whole, if a set's first boards have any."""
    if layout not in HAND_RECORDS or shown.naming.turned:
        return ""
    if not any(record.note for record in islice(shown.records(), _DEALS_FITTED)):
        return ""
    if layout is Layout.AUCTIONS_4:
        return translate("Printing", "A long note is cut short. “Lesson, with Notes” has it whole.")
    return translate("Printing", "This layout has no notes. “Lesson, with Notes” has them.")


def _solved(
    shown: ShownSet,
    document_of: Callable[[ShownSet], Document],
    solve: Solve[ShownSet],
    parent: object,
    done: Callable[[Document], object],
    cancelled: Callable[[], object],
) -> None:
    def take(solved: ShownSet) -> None:
        done(document_of(replace(shown, records=solved.records)))

    solve(parent, take, cancelled)


def _hands(shown: ShownSet) -> Iterator[Section]:
    for record in shown.records():
        yield Section(shown.naming.hands(record), _title(shown, record), compact=shown.count > 1)


def _title(shown: ShownSet, record: Record) -> str:
    return shown.deal_title(record) or " · ".join(board_lines(record)[1:])


def _shows_its_shuffle(shown: ShownSet) -> bool:
    is_hidden = shown.naming.turned or shown.unseen
    return bool(shown.heading.seed) and not (shown.heading.to_order or is_hidden)


def _packs_and_hands(seed: str | None, shown: ShownSet) -> Iterator[Section]:
    """Yield each deal under the pack as it was before and after its shuffle, with the rest."""
    naming = replace(shown.naming, with_rest=True)
    pack = naming.plan.setup.pack()
    # Larger packs leave no room for the hands, and so may as well fill their page.
    compact = shown.count > 1 or len(pack) < 2 * len(DECK)
    for record in shown.records():
        title, hands = _title(shown, record), naming.hands(record)
        if naming.plan.record(seed, record.number).holdings != record.holdings:
            yield Section(hands, title, True, note=translate("Editing", "No seed gives this deal"))
            continue
        shuffled = ready_pack(pack, seed, record.cut, record.number)
        packs = zip(pack_names(record.cut), (pack, shuffled), strict=True)
        yield Section([NamedHand(*each, is_pile=True) for each in packs], title, compact)
        yield Section(hands, compact=True)


def _sheets(shown: ShownSet) -> Iterator[Section]:
    """Yield a section for each player, on pages of its own, with their hand from every deal."""
    seat, seats = 0, 1
    # Dealing afresh for each player takes time that grows with the square of their number.
    held = list(shown.records()) if shown.count <= _DEALS_FITTED else []

    def dealt(seat: int) -> Iterator[tuple[Record, NamedHand]]:
        nonlocal seats  # the deals of a file may differ in their number of players
        for record in held or shown.records():
            seats = max(seats, len(record.hands))
            if seat < len(record.hands):
                yield record, shown.naming.hand(record, seat)

    while seat < seats:
        deals = dealt(seat)
        if first := list(islice(deals, _DEALS_FITTED)):
            player = first[0][1].name
            titled = partial(_titled_by_board, player)
            yield Section(
                list(starmap(titled, first)), player, is_sheet=True, more=starmap(titled, deals)
            )
        seat += 1


def _titled_by_board(player: str, record: Record, hand: NamedHand) -> NamedHand:
    board, *notes = board_lines(record, for_players=True)
    # In a file, a seat may change its name from one deal to the next.
    name = board if hand.name == player else f"{board} · {hand.name}"
    return replace(hand, name=name, note=dotted(*notes, hand.note))


def _slips(shown: ShownSet) -> Iterator[Section]:
    for record in shown.records():
        hands = (shown.naming.hand(record, seat) for seat in range(len(record.hands)))
        board, *notes = board_lines(record, for_players=True)
        # A slip leaves its page behind, so it carries the warning itself.
        if shown.heading.to_order:
            notes.append(translate("Dealing", "dealt to order"))
        yield Section(
            [
                replace(hand, name=f"{board} · {hand.name}", note=" · ".join(notes))
                for hand in hands
            ],
            framed=True,
        )


def _records(shown: ShownSet, per_page: int) -> Iterator[Flow]:
    boards = filter(fits_bridge, _printable(shown))
    yield Flow(partial(record_pages, boards, shown.naming.turned, per_page))


def _records_with_auctions(shown: ShownSet) -> Iterator[Flow]:
    boards = filter(fits_bridge, _printable(shown))
    yield Flow(partial(boards_with_auctions, boards, shown.naming.turned))


def _lesson(shown: ShownSet) -> Iterator[Part]:
    naming = shown.naming
    for record in _printable(shown):
        if _has_diagram(record):
            yield Flow(partial(board_blocks, record, naming.turned, naming.names))
        else:
            title = " · ".join(board_lines(record))
            note = with_suit_symbols(record.note)
            yield Section(naming.hands(record), title, compact=True, note=note)


def _has_diagram(record: Record) -> bool:
    return record.seats == COMPASS and fits_bridge(record)


def _printable(shown: ShownSet) -> Iterator[Record]:
    """Return the records, without anything that would tell of a hand that is turned over."""
    if not shown.naming.turned:
        return iter(shown.records())
    bare = partial(
        replace, note="", auction=(), suggested=False, contract=None, play=(), makeable=None
    )
    return map(bare, shown.records())
