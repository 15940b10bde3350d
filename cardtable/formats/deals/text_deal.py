"""Gathers the labels, hands and headings that are found in text into deals."""

import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property

from cardtable.engine.cards import Card
from cardtable.engine.dealing.record import COMPASS, Record
from cardtable.engine.refusal import Reason, Refusal
from cardtable.formats.deals import any_pack, bridge
from cardtable.formats.deals.board_heading import BoardHeading
from cardtable.formats.deals.contents import Contents, excerpt, malformed
from cardtable.formats.deals.links import read_link
from cardtable.formats.deals.words import COLUMNS, key, looks_like_cards
from cardtable.formats.presets import all_presets
from cardtable.formats.typed_cards import SEATS, scan_hand

Cards = tuple[Card, ...]
# The seats of hands with no labels, by how many stand side by side from the top down.
_DIAGRAMS = {(1, 2, 1): "NWES", (4,): "NESW"}
_AUCTION = re.compile(
    r"\s*(?:bidding|auction|叫牌)[^:]{0,12}:.{0,200}?[1-7] ?[NSHDC♠♥♦♣]", re.IGNORECASE
)


@dataclass(eq=False)
class _Hand:
    label: str | None
    cards: list[Card] | None
    line: int
    text: str
    suits: str = ""  # the signs of the lines that it has had, in a diagram


@dataclass
class _Draft:
    hands: list[_Hand] = field(default_factory=list)
    rows: list[int] = field(default_factory=list)  # how many hands stand side by side
    about: dict[str, str] = field(default_factory=dict)
    weak: set[str] = field(default_factory=set)  # a number that may only count the lines
    unclear: dict[str, tuple[int, str]] = field(default_factory=dict)  # a line and its text
    dotted_in_turn: int = 0  # hands with dots since the last label
    fault: Refusal | None = None


class DealInText:
    def __init__(self, contents: Contents) -> None:
        self._contents = contents
        self.is_our_export = False
        self.position, self.line, self.is_after_a_blank = 0, "", False
        self._draft = _Draft()
        self._expected: list[str] = []  # labels that wait for their cards
        self._open: list[_Hand] = []  # the hands that the next line may add to
        self._has_blank = self._has_gap = False  # since the last line; since the last cards
        self._follows_a_deal = self._is_caption = False
        self._labels_age = 0  # lines since the expected labels
        self._ahead: dict[str, tuple[int, str]] = {}  # what is unclear, for the next deal

    @property
    def has_hands(self) -> bool:
        return bool(self._draft.hands)

    @property
    def is_expecting(self) -> bool:
        return bool(self._expected)

    @property
    def is_at_a_name(self) -> bool:
        """Whether the next cards would go to a player who has a name, and no compass point."""
        labels: Sequence[str | None] = self._expected or [hand.label for hand in self._open]
        return len(labels) == 1 and labels[0] is not None and not _point(labels[0])

    @property
    def is_in_turn(self) -> bool:
        """Whether a deal with dots has begun, and lacks hands that would follow clockwise."""
        return (
            bool(self._draft.dotted_in_turn) and len(self._draft.hands) < 4 and not self._expected
        )

    def next_line(self, position: int, line: str, is_caption: bool) -> None:
        """Start a line. A caption is right under a deal with no heading, apart from the next."""
        draft = self._draft
        self._is_caption = is_caption and not (self._has_gap or "number" in draft.about)
        self.position, self.line = position, line
        self._labels_age += 1
        self.is_after_a_blank, self._has_blank = self._has_blank, False

    def blank_line(self) -> None:
        self._has_blank = self._has_gap = True
        if self.is_our_export:
            self._add_empty_hand()
        # Mail can put a blank line after every line of a diagram.
        if not all(0 < len(hand.suits) < 4 for hand in self._open):
            self._open = []

    def note(self, name: str, value: str, is_weak: bool) -> None:
        """Note a number, dealer or vulnerability. After a whole deal it may begin the next."""
        draft, is_number = self._draft, name == "number"
        if not draft.hands:
            if is_weak and name in draft.about and not (is_number and name in draft.weak):
                return
            if is_number:
                self._begin_heading()
            elif {value, draft.about.get(name)} == {"NS", "EW"} and not self.is_after_a_blank:
                value = "All"  # each side on a line of its own
        elif name in draft.about or not (
            self._is_caption or draft.hands[-1].line == self._line_number
        ):
            is_whole = len(draft.hands) >= 4 and not self._is_mid_hand
            if (is_number and not is_weak) or (
                is_whole and (is_number or self._has_gap or name in draft.about)
            ):
                self.finish()
            elif name in draft.about or is_number:
                return
        self._draft.about[name] = value
        self._draft.weak = self._draft.weak | {name} if is_weak else self._draft.weak - {name}
        self._contents.holds_more = True

    def note_unclear(self, heading: BoardHeading) -> None:
        """Note what a line may have meant to give, to report it if its deal ends up without."""
        where = (self._line_number, self.line)
        for name in heading.unclear:
            self._draft.unclear.setdefault(name, where)
        if self._has_gap or not self.has_hands:
            for name in (*heading.unclear, *heading.mentioned):
                self._ahead.setdefault(name, where)

    def _report(self, unclear: dict[str, tuple[int, str]], given: Collection[str]) -> None:
        lines = {where: name for name, where in sorted(unclear.items()) if name not in given}
        for (line, text), name in lines.items():
            self._contents.warn_unclear(line, text, name)

    def _begin_heading(self) -> None:
        """At a board's number, forget what was said of another board, or in passing."""
        self._apply_trailing_conditions()
        draft = self._draft
        stale = set(draft.about) if "number" in draft.about else draft.weak
        draft.about = {name: value for name, value in draft.about.items() if name not in stale}

    def expect(self, labels: list[str]) -> None:
        self._expected, self._open, self._labels_age = labels, [], 0

    def add(self, cards: Cards, text: str) -> bool:
        """Add a line's cards to the hand that awaits them. False if none does."""
        signs = set(text) & set("♠♥♦♣")
        sign = signs.pop() if len(signs) == 1 and text.count(text[0]) == 1 else ""
        if len(self._expected) == 1:
            self._begin([self._expected.pop()])
        elif sign and self.takes_columns(1):
            self.add_columns([cards], sign)
            return True
        elif len(self._open) != 1 or self._is_full(self._open[0]):
            return False
        self._extend([cards], sign)
        return True

    def add_unknown(self) -> None:
        if len(self._expected) == 1:
            self._begin([self._expected.pop()])[0].cards = None

    def add_dotted(self, cards: Cards | None) -> None:
        draft = self._draft
        if len(self._expected) > 1 and self._labels_age <= 1:  # West North East South, above them
            first, *others = self._expected
            self._begin([first])[0].cards = None if cards is None else list(cards)
            self.expect(others)
            return
        named = self._expected[-1] if len(self._expected) == 1 else None
        # A label such as "The deal:" before a line of several hands is nobody's name.
        if named and (_point(named) or self.line.count(".") < 6):
            label: str | None = named
        elif self.is_in_turn:
            last = _point(draft.hands[-1].label or "")
            label = last and COMPASS[(COMPASS.index(last) + 1) % 4]
        else:
            if draft.hands:
                self.finish()
            label = None
        in_turn = 1 if label is named and named else self._draft.dotted_in_turn + 1
        self._expected = []
        [hand] = self._begin([label])
        hand.cards, self._open = None if cards is None else list(cards), []
        self._draft.dotted_in_turn = in_turn

    def takes_columns(self, count: int) -> bool:
        """Whether a line of one suit may belong to this many hands, and not all to one."""
        if self._expected:
            return len(self._expected) == count
        return not self.is_our_export and (
            len(self._open) == count or not self._open or all(len(h.suits) == 4 for h in self._open)
        )

    def add_columns(self, columns: Sequence[Cards], sign: str) -> None:
        is_new = len(self._open) != len(columns) or sign in self._open[0].suits
        if self._expected or is_new or self._is_full(self._open[0]):
            unlabelled: Sequence[str | None] = [None] * len(columns)
            self._begin(self._expected or unlabelled)
            self._expected = []
        self._extend(columns, sign)

    def add_rank_columns(self, columns: Sequence[str]) -> None:
        """Add a line of four holdings with no sign, whose suit is that of its place."""
        done = len(self._open[0].suits) if len(self._open) == 4 else 0
        sign = "♠♥♦♣"[done % 4]
        self.add_columns([scan_hand(f"{sign}{column}")[0] for column in columns], sign)

    def spoil(self, fault: Refusal) -> None:
        self._draft.fault = self._draft.fault or fault

    def pass_over(self, text: str) -> None:
        self._contents.holds_more = True
        if looks_like_cards(text):
            self._contents.warn_unused(self._line_number, text)
        elif _AUCTION.match(text):
            unread = Refusal(Reason.AUCTION_UNUSED, text=excerpt(text.strip(), 60))
            self._contents.warn(self._line_number, unread)

    def read_link(self, link: str, heading: BoardHeading) -> bool:
        """Read a link's deal, after the one in hand. Headings before it give what it lacks."""
        contents = self._contents
        if self.has_hands and (len(self._draft.hands) >= 4 or "=" in link or "|" in link):
            self.finish()
        place, kept = contents.place, len(contents.records)
        about = self._draft.about | heading.facts
        if not read_link(contents, link, self.position, about):
            return False
        self.note_unclear(heading)
        draft, self._draft = self._draft, _Draft()
        if len(contents.records) > kept:
            last = contents.records[-1]
            given = {"dealer": last.dealer, "vulnerable": last.vulnerable}
            given["number"] = about.get("number") or (None if last.number == place else "its own")
            self._report(self._ahead | draft.unclear, {name for name in given if given[name]})
        self._ahead = {}
        contents.format = (
            "lin" if place == 1 and "|" in link.replace("%7C", "|") else contents.format
        )
        self._follows_a_deal = False
        return True

    def close(self) -> None:
        self.blank_line()
        self.finish()

    def finish(self) -> None:
        if not self.has_hands:
            self._apply_trailing_conditions()
            return
        contents, draft = self._contents, self._draft
        self._draft, self._open, self._follows_a_deal = _Draft(), [], False
        number, line = int(draft.about.get("number", contents.place)), draft.hands[0].line
        try:
            record = self._record(draft, number)
        except Refusal as refusal:
            contents.leave_out(number, line, refusal)
            return
        if record is None:
            for hand in draft.hands:
                if len(hand.cards or ()) > 1:
                    contents.warn_unused(hand.line, hand.text)
            return
        if contents.place == 1 and draft.dotted_in_turn == 4:
            contents.format = "pbn"  # as a deal without its tag always has been
        contents.keep(record)
        self._report(draft.unclear, draft.about)
        self._follows_a_deal = True
        sizes = [len(hand or ()) for hand in record.hands]
        if record.seats == COMPASS and max(sizes) == 13 and not self.is_our_export:
            for seat, size in zip(COMPASS, sizes, strict=True):
                if 0 < size < 13:
                    contents.warn(line, Refusal(Reason.HAND_TOO_LONG, seat=seat, count=size))

    @property
    def _line_number(self) -> int:
        return self._contents.line_at(self.position)

    @property
    def _is_mid_hand(self) -> bool:
        return any(0 < len(hand.suits) < 4 for hand in self._open)

    @cached_property
    def _rest_names(self) -> set[str]:
        names = (name for plan in all_presets()[0].values() for name in plan.customs.rest_name)
        return {key(name) for name in names if name} | {n for n in COLUMNS if COLUMNS[n] == "rest"}

    def _is_full(self, hand: _Hand) -> bool:
        is_bridge = not self.is_our_export and (hand.label is None or _point(hand.label))
        return hand.cards is None or bool(
            is_bridge and len(hand.cards) >= 13 and not self._is_mid_hand
        )

    def _add_empty_hand(self) -> None:
        if len(self._expected) == 1:
            self._begin([self._expected.pop()])

    def _begin(self, labels: Sequence[str | None]) -> list[_Hand]:
        """Start hands side by side, in a new deal if they do not belong with those so far."""
        if not self.is_our_export and not self._belongs(labels):
            self.finish()
        draft = self._draft
        if not draft.hands:
            draft.unclear = self._ahead | draft.unclear
        self._ahead = {}
        self._open = [_Hand(label, [], self._line_number, self.line) for label in labels]
        draft.hands += self._open
        draft.rows.append(len(labels))
        draft.dotted_in_turn, self._has_gap = 0, False
        return self._open

    def _belongs(self, labels: Sequence[str | None]) -> bool:
        held = [hand.label and (_point(hand.label) or hand.label) for hand in self._draft.hands]
        new = [label and (_point(label) or label) for label in labels]
        if not held or (new[0] and not _point(new[0]) and key(new[0]) in self._rest_names):
            return True
        if len(held) > any_pack.MOST_SEATS or set(filter(None, new)) & set(held):
            return False
        kinds = {label and label in COMPASS for label in (*held, *new)}
        return len(kinds) == 1 and (kinds == {False} or len(held) + len(new) <= 4)

    def _extend(self, columns: Sequence[Cards], sign: str) -> None:
        for hand, cards in zip(self._open, columns, strict=True):
            hand.cards = hand.cards or []
            hand.cards += cards
            hand.suits += sign
        self._has_gap = False

    def _apply_trailing_conditions(self) -> None:
        """Give the last deal a dealer or vulnerability that follows it, if it has none."""
        draft, records = self._draft, self._contents.records
        if self._follows_a_deal and "number" not in draft.about:
            for name in draft.about.keys() - draft.weak:
                if not getattr(records[-1], name):
                    records[-1] = _with_conditions(records[-1], {name: draft.about.pop(name)})

    def _record(self, draft: _Draft, number: int) -> Record | None:
        """Return the deal, or None for what is none, as a lone hand or an auction's bids."""
        rest = [
            h
            for h in draft.hands
            if h.label and not _point(h.label) and key(h.label) in self._rest_names
        ]
        hands = [hand for hand in draft.hands if hand not in rest]
        longest = max((len(hand.cards or ()) for hand in hands), default=0)
        if draft.fault and (longest > 3 or draft.dotted_in_turn):
            raise draft.fault
        if not hands or not (
            self.is_our_export or (len(hands) > 1 and (longest > 1 or draft.dotted_in_turn))
        ):
            return None
        seats = [hand.label or "" for hand in hands]
        if not any(seats):
            in_turn = "NESW" if draft.dotted_in_turn == 4 else ""
            seats = list(_DIAGRAMS.get(tuple(draft.rows), in_turn))
            if not seats or longest < 2:
                return None
            if draft.dotted_in_turn:
                text = excerpt(hands[0].text.strip(), 40)
                self._contents.warn(hands[0].line, Refusal(Reason.SEATS_ASSUMED, text=text))
        if (
            1 < draft.dotted_in_turn < 4
            and len(hands) < 4
            and [len(h.cards or ()) for h in hands] != [13] * 3
        ):
            raise malformed(hands[0].text.strip())
        record = Record(
            number,
            tuple(_numbered(seat, place) for place, seat in enumerate(seats, 1)),
            tuple(None if hand.cards is None else tuple(hand.cards) for hand in hands),
            tuple(card for hand in rest for card in hand.cards or ()),
            bridge.read_dealer(draft.about.get("dealer", "")),
            bridge.read_vulnerable(draft.about.get("vulnerable", "")),
        )
        is_other_game = self.is_our_export and not record.dealer
        if is_other_game and record.seats == COMPASS:  # its players are called N, E, S and W
            record = any_pack.unmistakable(record)
        record = any_pack.checked(any_pack.at_the_compass(record, is_other_game))
        if record.seats == COMPASS and not rest and len(hands) == 3:
            return _completed(record)
        return record if self.is_our_export else _sized(record)  # an edit may leave a hand long


def _with_conditions(record: Record, about: dict[str, str]) -> Record:
    """Return the record with any dealer or vulnerability that it lacked."""
    with suppress(Refusal):
        dealer = record.dealer or bridge.read_dealer(about.get("dealer", ""))
        vulnerable = record.vulnerable or bridge.read_vulnerable(about.get("vulnerable", ""))
        return replace(record, dealer=dealer, vulnerable=vulnerable)
    return record


def _point(label: str) -> str | None:
    return SEATS.get(key(label.partition(" · ")[0]))


def _numbered(seat: str, place: int) -> str:
    """Return "1" for the first seat if it has only the name that we gave it."""
    return str(place) if seat in (f"Player {place}", f"第{place}个人") else seat


def _sized(record: Record) -> Record:
    if record.seats == COMPASS:
        for seat, hand in zip(COMPASS, record.hands, strict=True):
            if hand and len(hand) > bridge.FULL_HAND:
                raise Refusal(Reason.HAND_TOO_LONG, seat=seat, count=len(hand))
    return record


def _completed(record: Record) -> Record:
    hands = bridge.with_fourth_hand([bridge.bits_of(hand or ()) or None for hand in record.hands])
    return replace(record, hands=bridge.bridge_record(record.number, hands, "", "").hands)
