"""The play of a contract, card by card: whose turn it is, what is legal, and who wins a trick."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from cardtable.engine.bridge.contract import COMPASS, TRICKS, Contract, are_partners, seat_after
from cardtable.engine.cards import Card
from cardtable.engine.refusal import Refusal, require
from cardtable.engine.tricks import Trick, following

Hands = tuple[tuple[Card, ...], ...]  # from North on


class BridgeReason(Enum):
    NO_CONTRACT = auto()
    PLAY_IS_OVER = auto()
    ALREADY_PLAYED = auto()
    OUT_OF_TURN = auto()
    MUST_FOLLOW = auto()


class Position(NamedTuple):
    contract: Contract
    hands: Hands  # the cards still held
    trick: Trick[str]
    tricks: tuple[Trick[str], ...] = ()  # those that are complete
    won: int = 0  # by declarer

    @classmethod
    def opening(cls, hands: Hands, contract: Contract) -> "Position":
        return cls(
            contract, hands, Trick(COMPASS, seat_after(contract.declarer), (), contract.trumps)
        )

    @property
    def turn(self) -> str | None:
        return None if len(self.tricks) == TRICKS else self.trick.turn

    @property
    def dummy(self) -> str:
        return seat_after(self.contract.declarer, 2)

    @property
    def played(self) -> tuple[Card, ...]:
        return tuple(card for trick in (*self.tricks, self.trick) for card in trick.cards)

    @property
    def legal(self) -> list[Card]:
        return following(self.hand(self.turn), self.trick.cards) if self.turn else []

    def hand(self, seat: str) -> tuple[Card, ...]:
        return self.hands[COMPASS.index(seat)]

    def played_by(self, seat: str) -> list[Card]:
        return [card for t in (*self.tricks, self.trick) if (card := t.by_seat.get(seat))]

    def declares(self, seat: str) -> bool:
        """Whether a seat is declarer or dummy."""
        return are_partners(seat, self.contract.declarer)

    def after(self, card: Card) -> "Position":
        """Return the position once the seat in turn has played a card, or refuse the card."""
        seat = self.turn
        if seat is None:
            raise Refusal(BridgeReason.PLAY_IS_OVER)
        if card not in self.hand(seat):
            require(card not in self.played, BridgeReason.ALREADY_PLAYED)
            raise Refusal(BridgeReason.OUT_OF_TURN, seat=seat)
        if card not in self.legal:
            raise Refusal(BridgeReason.MUST_FOLLOW, seat=seat, suit=self.trick.cards[0].suit)
        hands = list(self.hands)
        hands[COMPASS.index(seat)] = tuple(each for each in self.hand(seat) if each != card)
        trick = self.trick._replace(cards=(*self.trick.cards, card))
        if not trick.is_full:
            return self._replace(hands=tuple(hands), trick=trick)
        won = self.won + 1 if self.declares(trick.winner) else self.won
        led = trick._replace(leader=trick.winner, cards=())
        return Position(self.contract, tuple(hands), led, (*self.tricks, trick), won)

    def refusal_of(self, card: Card) -> Refusal | None:
        """Return why a card cannot be played now, if it cannot."""
        try:
            self.after(card)
        except Refusal as refusal:
            return refusal
        return None

    def after_legal(self, cards: Iterable[Card]) -> "Position":
        """Return the position after these cards, or just before the first that is refused."""
        position = self
        for card in cards:
            if card not in position.legal:
                break
            position = position.after(card)
        return position


def in_common(line: Sequence[Card], other: Sequence[Card]) -> int:
    """Return the number of cards for which two lines of play agree."""
    pairs = enumerate(zip(line, other, strict=False))
    return next((n for n, (ours, theirs) in pairs if ours != theirs), min(len(line), len(other)))
