"""A plan, its deals and the choices for them in words."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby, zip_longest

from cardtable.engine.bridge_lesson.boards import LessonReason
from cardtable.engine.cards import DECK
from cardtable.engine.dealing.annotations import Ending
from cardtable.engine.dealing.deal import Cut, Method, Setup
from cardtable.engine.dealing.demand import points
from cardtable.engine.dealing.desk import Desk, QuickSetup
from cardtable.engine.dealing.draft import excess
from cardtable.engine.dealing.plan import Names, Plan
from cardtable.engine.dealing.record import COMPASS, Heading, Record, bridge_fault
from cardtable.engine.dealing.secrecy import without_hands
from cardtable.engine.dealing.sorting import SortBy, Sorting
from cardtable.engine.refusal import Reason, Refusal
from cardtable.formats.presets import plan_data
from cardtable.wording.bridge import strain_text
from cardtable.wording.cards import card_count, deck_count, listing_names, or_listed, seat_name
from cardtable.wording.hands import (
    NamedHand,
    Notation,
    compass_names,
    hands_text,
    labelled,
    seed_text,
    vulnerability_names,
)
from cardtable.wording.joining import dotted
from cardtable.wording.language import spoken, translate
from cardtable.wording.refusals import explain, reason_text

_RUNS_LISTED = 12


def local(names: Names) -> str:
    return names.zh if spoken() == "zh" else names.en


def pack_text(setup: Setup, cut: int | None = None) -> str:
    """Describe a pack. `cut` is where a random cut fell, if there is one deal to speak of."""
    parts = [deck_count(setup.decks) if setup.deck == DECK else card_count(setup.size)]
    if setup.jokers:
        jokers = or_listed(
            translate("Dealing", "jokers per deck: {count}"),
            translate("Listing", "jokers per deck: {count}"),
        )
        parts.append(jokers.format(count=setup.jokers))
    if position := cut or (setup.cut if isinstance(setup.cut, int) else 0):
        parts.append(translate("Dealing", "cut after {cards}").format(cards=card_count(position)))
    elif setup.cut and cut is None:
        parts.append(translate("Dealing", "cut at random"))
    return " · ".join(parts)


def plan_text(plan: Plan, cut: int | None = None) -> str:
    # A deal to order is drawn hand by hand, so no cut or method bears on it.
    setup = replace(plan.setup, cut=None) if plan.demands else plan.setup
    parts = [local(plan.customs.name), pack_text(setup, None if plan.demands else cut)]
    if setup.players == 1:
        parts.append(translate("Dealing", "1 player"))
    else:
        parts.append(translate("Dealing", "{count} players").format(count=setup.players))
    if setup.cards_each is None:
        parts.append(translate("Dealing", "all cards dealt"))
    else:
        parts.append(
            translate("Dealing", "{cards} each").format(cards=card_count(setup.cards_each))
        )
    if not plan.demands:
        parts.append(
            translate("Dealing", "in rounds")
            if setup.method is Method.ROUND
            else or_listed(translate("Dealing", "in blocks"), translate("Listing", "in blocks"))
        )
    return dotted(*parts)


def to_order_text() -> str:
    return translate("Dealing", "Dealt to order: not for tournament play")


def provenance(heading: Heading, *, with_seed: bool = True) -> str:
    """Return the seal or the seed, and name any deals that it does not give."""
    if heading.fingerprint:
        source = labelled(translate("Dealing", "Sealed"), heading.fingerprint)
    else:
        source = seed_text(heading.seed) if heading.seed and with_seed else ""
    if source and heading.unseeded:
        sentence = translate("Dealing", "{source} · not for {boards}")
        return sentence.format(source=source, boards=boards_text(heading.unseeded))
    return source


def numbers_text(numbers: Iterable[int]) -> str:
    """Return deal numbers in short, as in "1–3, 7". A long list is cut off."""
    places = groupby(enumerate(sorted(set(numbers))), lambda pair: pair[1] - pair[0])
    runs = [[number for _, number in run] for _, run in places]
    texts = [f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs[:_RUNS_LISTED]]
    return ", ".join(texts) + ("…" if len(runs) > _RUNS_LISTED else "")


def boards_text(numbers: Collection[int]) -> str:
    """Return "board 2" or "boards 1–3, 7"."""
    if len(set(numbers)) == 1:
        return translate("Bridge", "board {number}").format(number=numbers_text(numbers))
    return translate("Bridge", "boards {numbers}").format(numbers=numbers_text(numbers))


def hands_title() -> str:
    return translate("Dealing", "Dealt hands")


def seat_title(seats: Sequence[str], seat: int, name: str = "") -> str:
    label = seats[seat]
    if tuple(seats) == COMPASS:
        return dotted(compass_names()[label], name)
    return name or (seat_name(seat) if label in ("", str(seat + 1)) else label)


def dealer_names() -> dict[str | None, str]:
    always = translate("Bridge", "{seat} Always Deals")
    names: dict[str | None, str] = {None: translate("Bridge", "Each Seat Deals in Turn")}
    return names | {seat: always.format(seat=name) for seat, name in compass_names().items()}


def board_lines(record: Record, *, for_players: bool = False) -> list[str]:
    """Return its number, any dealer and vulnerability, and a line for its room and any editing.

    Players are not told that their cards were chosen.
    """
    title = (
        translate("Bridge", "Board {number}")
        if record.seats == COMPASS
        else translate("Dealing", "Deal {number}")
    )
    lines = [title.format(number=record.number)]
    if record.dealer:
        lines.append(
            translate("Bridge", "Dealer {seat}").format(seat=compass_names()[record.dealer])
        )
    if record.vulnerable:
        lines.append(vulnerability_names()[record.vulnerable])
    edited = "" if for_players else edited_text(record)
    marks = dotted(_room_text(record), edited)
    return [*lines, marks] if marks else lines


def ending_text(ending: Ending) -> str:
    """Return an ending's trumps, and who leads if that is known."""
    if ending.strain == "NT":
        trumps = translate("Files", "Ending in no trumps")
    else:
        trumps = translate("Files", "Ending with {suit} as trumps")
        trumps = trumps.format(suit=strain_text(ending.strain))
    if not ending.leader:
        return trumps
    sentence = translate("Files", "{ending}, {leader} to lead")
    return sentence.format(ending=trumps, leader=compass_names()[ending.leader])


def board_title(record: Record) -> str:
    """Return its number, with its room if it is from a match."""
    return dotted(board_lines(record)[0], _room_text(record))


def edited_text(record: Record) -> str:
    if record.entered:
        return translate("Dealing", "Entered")
    return translate("Dealing", "Edited") if record.edited else ""


def _room_text(record: Record) -> str:
    return {
        "open": translate("Bridge", "Open room"),
        "closed": translate("Bridge", "Closed room"),
    }.get(record.room, "")


def misfits_text(misfits: Sequence[Record]) -> str:
    """Say which boards have no hand record, and why the first has none."""
    first, *others = misfits
    text = explain(no_hand_record(first))
    more = translate("Bridge", "Also without one: {numbers}.")
    numbers = numbers_text(record.number for record in others)
    return f"{text} {more.format(numbers=numbers)}" if others else text


def no_hand_record(record: Record) -> Refusal:
    return Refusal(Reason.NO_HAND_RECORD, number=record.number, cause=bridge_fault(record))


def points_text(count: int | str) -> str:
    if str(count) == "1":
        return translate("Bridge", "1 pt")
    return translate("Bridge", "{count} pts").format(count=count)


def excess_text(cards: int) -> str:
    if cards > 0:
        return translate("Editing", "{count} too many").format(count=cards)
    return translate("Editing", "{count} short").format(count=-cards)


def rest_name(plan: Plan) -> str:
    return local(plan.customs.rest_name) or translate("Dealing", "Undealt")


@dataclass(frozen=True)
class Naming:
    """How the hands of a set are named, and which of them may be seen."""

    plan: Plan
    sorting: Sorting
    names: Sequence[str] = ()
    turned: frozenset[int] = frozenset()
    with_rest: bool = True

    def name(self, record: Record, seat: int) -> str:
        own, given = (each[seat : seat + 1] for each in (self.names, record.players))
        return seat_title(record.seats, seat, next(filter(None, (*own, *given)), ""))

    def named(self, record: Record) -> Record:
        """Return a deal as a file has it: the names are its seats, or a board's players."""
        names = self.names[: len(record.seats)]
        if record.seats != COMPASS:
            seats = zip_longest(names, record.seats)
            return replace(record, seats=tuple(own or given for own, given in seats))
        if not any(names):
            return record
        players = zip_longest(names, record.players, COMPASS)
        return replace(record, players=tuple(own or given or "" for own, given, _ in players))

    def hand(self, record: Record, seat: int) -> NamedHand:
        name, cards = self.name(record, seat), record.hands[seat]
        if cards is None:
            return NamedHand(name, (), translate("Dealing", "not known"), is_pile=True)
        if seat in self.turned:
            return NamedHand(name, (None,) * len(cards))
        note = points_text(points(cards)) if record.seats == COMPASS else ""
        if record.edited and (over := excess(record, self.plan.setup)[seat]):
            note = f"{note or card_count(len(cards))} · {excess_text(over)}"
        return NamedHand(name, cards, note, suits=self.sorting.suit_order)

    def hands(self, record: Record) -> list[NamedHand]:
        hands = [self.hand(record, seat) for seat in range(len(record.hands))]
        if record.rest and self.with_rest:
            hands.append(NamedHand(rest_name(self.plan), record.rest, is_pile=True))
        return hands


@dataclass(frozen=True)
class ShownSet:
    """A set of deals ready for text or paper. `records` is called afresh for each pass."""

    records: Callable[[], Iterable[Record]]
    count: int
    is_bridge: bool
    naming: Naming
    heading: Heading
    about: str
    misfits: Sequence[Record] = ()  # the deals of a bridge set that are no bridge deals
    unseen: frozenset[int] = frozenset()  # the seats that are face up only on paper and in files
    others: Sequence[Plan] = ()  # every plan of a set that has deals to others than its own

    @property
    def subtitle(self) -> str:
        to_order = to_order_text() if self.heading.to_order else ""
        return dotted(self.about, to_order)

    @property
    def plans(self) -> Sequence[Plan]:
        """The plans that its deals were dealt to."""
        return self.others or [self.naming.plan]

    def as_handout(self) -> "ShownSet":
        """Return the set with no word of its setup, its seed, or which deals were edited."""
        unedited = partial(replace, edited=False, entered=False)
        heading = replace(self.heading, seed=None, fingerprint=None, unseeded=(), to_order=False)
        return replace(
            self, records=lambda: map(unedited, self.records()), heading=heading, about=""
        )

    def whole(self) -> "ShownSet":
        """Return the set with every hand in it, for a file or for paper but not for the screen."""
        face_up = replace(self.naming, turned=frozenset())
        return replace(self, naming=face_up, unseen=self.naming.turned)

    def on_screen(self) -> "ShownSet":
        """Return a `whole` set as the table shows it."""
        return replace(self, naming=replace(self.naming, turned=self.unseen), unseen=frozenset())

    def without_turned_hands(self) -> "ShownSet":
        """Return the set with those hands unknown, and no seed or conditions to tell of them."""
        naming, heading = self.naming, self.heading
        plan = naming.plan.without_conditions()

        def records() -> Iterator[Record]:
            for record in self.records():
                yield without_hands(record, naming.turned, naming.with_rest)

        return replace(
            self,
            records=records,
            naming=replace(naming, plan=plan),
            others=(),
            heading=replace(
                heading,
                seed=None,
                recipe=heading.recipe and plan_data(plan),
                unseeded=heading.unseeded if heading.fingerprint else (),
                tags=(),
            ),
        )

    def has_a_card(self) -> bool:
        """Whether any hand that is face up holds a card."""
        return any(
            hand and seat not in self.naming.turned
            for record in self.records()
            for seat, hand in enumerate(record.hands)
        )

    def only(self, is_kept: Callable[[Record], bool], count: int) -> "ShownSet":
        """Return the `count` deals that pass a test."""
        misfits = tuple(filter(is_kept, self.misfits))
        return replace(
            self, records=lambda: filter(is_kept, self.records()), count=count, misfits=misfits
        )

    def deal_title(self, record: Record) -> str:
        return " · ".join(board_lines(record)) if self.count > 1 or record.seats == COMPASS else ""

    def text(self, notation: Notation) -> Iterator[str]:
        origin = [self.subtitle, provenance(self.heading, with_seed=not self.naming.turned)]
        if not any(origin) and (self.misfits or not self.is_bridge):
            # Without some line of ours, the reader would take long hands for a typist's slips.
            origin = [translate("Dealing", "Exported by Card Table")]
        lines = filter(None, [self.heading.title or self.heading.event, *origin])
        top = "".join(f"{line}\n" for line in lines)
        for record in self.records():
            title = self.deal_title(record)
            with listing_names():
                hands = self.naming.hands(record)
            yield top + "\n" + (title and f"{title}\n\n") + hands_text(hands, notation)
            top = ""


def pack_name(desk: Desk) -> str:
    if desk.seed is None:
        return translate("Dealing", "New pack")
    return translate("Dealing", "Shuffled pack")


def pack_names(cut: int) -> tuple[str, str]:
    """Return the names of the pack before its shuffle, and as it is dealt from."""
    after = translate("Dealing", "After the shuffle")
    if cut:
        after = translate("Dealing", "After the shuffle and the cut")
    return translate("Dealing", "Before the shuffle"), after


def desk_naming(desk: Desk) -> Naming:
    return Naming(desk.plan, desk.sorting, desk.names, desk.turned, desk.rest_spread)


def method_names() -> dict[Method, str]:
    return {
        Method.ROUND: translate("Dealing", "In Rounds"),
        Method.BLOCK: translate("Dealing", "In Blocks"),
    }


def cut_names() -> dict[Cut, str]:
    return {None: translate("Dealing", "No Cut"), "random": translate("Dealing", "At Random")}


def sort_names() -> dict[SortBy, str]:
    return {
        SortBy.SUIT: translate("Dealing", "By Suit"),
        SortBy.RANK: translate("Dealing", "By Rank"),
        SortBy.NONE: translate("Dealing", "As Dealt"),
    }


def direction_names() -> dict[bool, str]:
    return {False: translate("Dealing", "Ascending"), True: translate("Dealing", "Descending")}


def notation_names() -> dict[Notation, str]:
    return {
        Notation.SUITS: translate("Dealing", "One Line per Suit"),
        Notation.SYMBOLS: translate("Dealing", "Symbols: ♥A"),
        Notation.LETTERS: translate("Dealing", "Letters: H(A)"),
    }


def quick_setup_names() -> dict[QuickSetup, str]:
    return {
        QuickSetup.SHARED_OUT: translate("Dealing", "All the Decks, Shared Out in Blocks"),
        QuickSetup.THREE_OF_FIVE: translate("Dealing", "3 Players, 5 Cards Each, the Rest Shown"),
        QuickSetup.FOUR_OF_THIRTEEN: translate("Dealing", "4 Hands of 13 after a Cut, by Rank"),
    }


@reason_text.register
def _refusal_text(reason: LessonReason) -> str:
    return {
        LessonReason.NO_BOARDS: translate(
            "Lesson",
            "A lesson needs a bridge board with four hands of 13 cards, and there is none.",
        ),
        LessonReason.NO_LESSON: translate("Lesson", "Open a lesson first."),
    }[reason]
