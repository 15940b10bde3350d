"""A deal that is being entered, card by card or hand by hand."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain, islice

from cardtable.engine.cards import DECK, Card, in_new_order
from cardtable.engine.dealing.deal import Setup
from cardtable.engine.dealing.desk import Desk
from cardtable.engine.dealing.record import COMPASS, Record
from cardtable.engine.dealing.set_editing import EditReason, next_number, plan_for_deal
from cardtable.engine.dealing.small_cards import is_small, with_small_cards
from cardtable.engine.refusal import Refusal
from cardtable.engine.shuffle import Chance

Hand = tuple[Card, ...]
_hand_sizes = lru_cache(maxsize=4)(Setup.hand_sizes)


@dataclass(frozen=True)
class Draft:
    pack: Hand
    sizes: tuple[int, ...]  # of full hands
    hands: tuple[Hand, ...]
    rest_order: Hand = ()  # undealt cards keep this order, where they can

    @classmethod
    def blank(cls, setup: Setup) -> "Draft":
        return cls(setup.pack(), tuple(_hand_sizes(setup)), ((),) * setup.players)

    @classmethod
    def of(cls, record: Record, setup: Setup) -> "Draft":
        """Start from a deal. Its pack is the setup's, unless it came from some other pack."""
        hands = tuple(hand or () for hand in record.hands)
        cards = Counter(chain(*hands, record.rest))
        if len(hands) == setup.players and cards <= Counter(setup.pack()):
            return replace(cls.blank(setup), hands=hands, rest_order=record.rest)
        if record.seats == COMPASS and cards <= Counter(DECK):
            return replace(cls.blank(Setup()), hands=hands, rest_order=record.rest)
        return cls(in_new_order(cards.elements()), tuple(map(len, hands)), hands, record.rest)

    @classmethod
    def for_deal(cls, desk: Desk) -> "Draft":
        """Start from the deal on the table."""
        return cls.of(desk.current, plan_for_deal(desk).setup)

    @property
    def rest(self) -> Hand:
        """The cards that are in no hand."""
        left = Counter(self.pack) - Counter(chain(*self.hands))
        rest = []
        for card in (*self.rest_order, *self.pack):
            if left[card]:
                left[card] -= 1
                rest.append(card)
        return tuple(rest)

    @property
    def lacking(self) -> list[int]:
        """How many cards each hand is short of a full one."""
        return [max(0, size - len(hand)) for size, hand in zip(self.sizes, self.hands, strict=True)]

    def holding(self, seat: int, cards: Sequence[Card]) -> "Draft":
        """Replace a hand. Refused if the pack, less the other hands, does not have its cards."""
        pack, others = Counter(self.pack), self._with(seat, ())
        left = Counter(others.rest)
        for card, copies in Counter(cards).items():
            if not pack[card]:
                raise Refusal(EditReason.NOT_IN_PACK, card=card)
            if copies > pack[card]:
                raise Refusal(EditReason.TYPED_TWICE, card=card, copies=copies, most=pack[card])
            if copies > left[card]:
                raise Refusal(EditReason.HELD_ELSEWHERE, card=card, seat=others.holders(card)[0])
        return self._with(seat, tuple(cards))

    def with_typed(self, typed: Mapping[int, Hand]) -> tuple["Draft", dict[int, Refusal]]:
        """Replace hands in turn, and then give each x a card that no hand has named.

        Also returns why any of them could not be used.
        """
        draft, faults = self, {}
        outlined = [seat for seat, hand in typed.items() if any(map(is_small, hand))]
        for seat, hand in typed.items():  # first, so that two hands can swap cards
            kept = Counter(self.hands[seat]) & Counter(hand)
            draft = draft._with(seat, tuple(kept.elements()))
        for seat, hand in typed.items():
            try:
                draft = draft.holding(seat, [card for card in hand if not is_small(card)])
            except Refusal as refusal:
                faults[seat] = refusal
        outlined = sorted(seat for seat in outlined if seat not in faults)
        filled = with_small_cards([typed[seat] for seat in outlined], draft.rest)
        for seat, hand in zip(outlined, filled, strict=True):
            if unfilled := next(filter(is_small, hand), None):
                faults[seat] = Refusal(EditReason.NO_SMALL_CARD, suit=unfilled.suit)
            else:
                draft = draft._with(seat, hand)
        return draft, faults

    def holders(self, card: Card) -> list[int]:
        return [seat for seat, hand in enumerate(self.hands) if card in hand]

    def toggled(self, seat: int, card: Card) -> "Draft":
        """Give a seat a card from the pack, or else from another hand; or else take it back."""
        draft, holders = self, self.holders(card)
        if card not in self.rest:
            giver = seat if seat in holders else holders[0]
            hand = list(self.hands[giver])
            hand.remove(card)
            draft = self._with(giver, tuple(hand))
            if giver == seat:
                return draft
        return draft._with(seat, (*draft.hands[seat], card))

    def completed(self) -> "Draft":
        """Fill in the one empty hand, if the others are full and the cards left are just enough."""
        short = [seat for seat, lacks in enumerate(self.lacking) if lacks]
        if len(short) == 1 and not self.hands[short[0]] and len(self.rest) == self.sizes[short[0]]:
            return self._with(short[0], self.rest)
        return self

    def dealt_out(self, chance: Chance) -> "Draft":
        """Fill up every hand from the shuffled rest, as far as that goes."""
        cards = iter(chance.shuffled(self.rest))
        pairs = zip(self.hands, self.lacking, strict=True)
        hands = tuple((*hand, *islice(cards, lacks)) for hand, lacks in pairs)
        return replace(self, hands=hands, rest_order=tuple(cards))

    def cleared(self) -> "Draft":
        return replace(self, hands=((),) * len(self.hands))

    def _with(self, seat: int, hand: Hand) -> "Draft":
        return replace(self, hands=(*self.hands[:seat], hand, *self.hands[seat + 1 :]))


def entered_record(desk: Desk, draft: Draft) -> Record:
    """Return a draft as the set's next deal, with the seats of the deal on the table."""
    seats, board = desk.current.seats, plan_for_deal(desk).board(next_number(desk))
    dealer, vulnerable = board if seats == COMPASS else (None, None)
    return Record(0, seats, draft.hands, draft.rest, dealer, vulnerable, edited=True, entered=True)


def excess(record: Record, setup: Setup) -> list[int]:
    """Return how many cards each hand has too many, or too few, after an edit."""
    sizes = [len(hand or ()) for hand in record.hands]
    if not record.edited or len(set(sizes)) == 1:
        return [0] * len(sizes)
    due = _hand_sizes(setup)
    if len(due) != len(sizes) or abs(sum(due) - sum(sizes)) > sum(sizes) // 2:
        due = [Counter(sizes).most_common(1)[0][0]] * len(sizes)
    elif sorted(due) == sorted(sizes):
        due = sizes
    return [size - full for size, full in zip(sizes, due, strict=True)]
