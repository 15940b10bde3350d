"""What the coach asks the analysis, and what it makes of the answer. It sees the table only."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cardtable.engine.blackjack.events import Move, Phase
from cardtable.engine.blackjack.hand import Hand, points
from cardtable.engine.blackjack.legal import legal_moves, stake
from cardtable.engine.blackjack.position import Advice, Counts, DealerChances, Position, full_shoe
from cardtable.engine.blackjack.refusals import BlackjackReason
from cardtable.engine.blackjack.rules import CHIP, Rules
from cardtable.engine.blackjack.state import without
from cardtable.engine.blackjack.table import Seat, Shoe, Table
from cardtable.engine.cards import Card, Piece
from cardtable.engine.refusal import Refusal

# An answer of None: the cards could run out, so the position has no exact value.
Answers = Mapping[Position, Advice | None]


@dataclass(frozen=True, slots=True)
class Judgement:
    """What each legal move is worth, per unit of the hand's bet."""

    values: Mapping[Move, float]
    bet: int
    dealer: DealerChances | None = None  # None for insurance, whose values are the side bet's

    @property
    def best(self) -> Move:
        return max(self.values, key=self.values.__getitem__)

    def cost(self, move: Move) -> int:
        """Return what a move loses on average, in hundredths of a chip. 0 is no mistake."""
        return round((self.values[self.best] - self.values[move]) * self.bet)


def is_users_decision(table: Table) -> bool:
    return table.turn == table.user


def lone_decision(rules: Rules, cards: Sequence[Card], up: Card, unseen: Counts | None) -> Table:
    """Return the table for a hand that is given, not dealt. With no `unseen`, the shoe was full."""
    hand = Hand(tuple(Piece(token, card) for token, card in enumerate(cards)), CHIP)
    if len(cards) < 2:
        raise Refusal(BlackjackReason.HAND_TOO_SHORT)
    if hand.is_bust:
        raise Refusal(BlackjackReason.HAND_IS_BUST, total=hand.total)
    if unseen is None:
        unseen = without(full_shoe(rules.decks), [*cards, up])
        if min(unseen) < 0:
            raise Refusal(BlackjackReason.NOT_IN_SHOE, decks=rules.decks)
    ruled_out = _ruled_out(rules, up)
    if ruled_out is not None and 0 < unseen[ruled_out] == sum(unseen):
        raise Refusal(BlackjackReason.ONLY_NATURAL)
    dealer, shoe = Hand((Piece(len(cards), up),)), Shoe(unseen=unseen)
    return Table(rules, (Seat(hands=(hand,)),), dealer, shoe, Phase.PLAYING, turn=0)


def position_of(table: Table) -> Position | None:
    """Return the decision to analyse; None for insurance, or if no exact analysis can be."""
    if table.phase is not Phase.PLAYING or table.turn is None or table.shoe.hole_is_apart:
        return None
    return Position(
        table.rules,
        tuple(sorted(map(points, table.hand.cards))),
        points(table.dealer.cards[0]),
        table.shoe.unseen,
        tuple(legal_moves(table)),
        table.seats[table.turn].hands_on(table.hand.spot),
    )


def verdict(table: Table, answers: Answers) -> Judgement | None:
    """Return what each move is worth, or None if the analysis has not answered, or cannot."""
    if table.phase is Phase.INSURANCE and not table.shoe.hole_is_apart:
        worth = {Move.DECLINE: 0.0, Move.INSURE: insurance_value(table.shoe.unseen)}
        legal = legal_moves(table)
        bet = 2 * stake(table, Move.INSURE)
        return Judgement({move: worth[move] for move in worth if move in legal}, bet)
    position = position_of(table)
    advice = answers.get(position) if position else None
    return Judgement(advice.values, table.hand.bet, advice.dealer) if advice else None


def share_of_tens(unseen: Counts) -> float:
    return unseen[9] / sum(unseen)


def insurance_value(unseen: Counts) -> float:
    """Return the worth of insuring: half a bet, paid 2 to 1 if the hole card is a ten."""
    return (3 * unseen[9] - sum(unseen)) / (2 * sum(unseen))


def standing_chances(total: int, dealer: DealerChances) -> tuple[float, float]:
    """Return the chances of winning and of losing by standing on this total."""
    finals = list(enumerate(dealer[:5], 17))
    wins = dealer.bust + sum(chance for final, chance in finals if final < total)
    return wins, dealer.natural + sum(chance for final, chance in finals if final > total)


def next_card_chances(table: Table) -> tuple[float, float]:
    """Return the chances that one more card busts the hand, and that it makes 17 to 21."""
    unseen, hand = table.shoe.unseen, table.hand
    size, chances = sum(unseen), [count / sum(unseen) for count in unseen]
    ruled_out = _ruled_out(table.rules, table.dealer.cards[0])
    if ruled_out is not None:
        # The dealer has peeked, so the hole card is one of the other kinds.
        in_hole = [
            0 if kind == ruled_out else n / (size - unseen[ruled_out])
            for kind, n in enumerate(unseen)
        ]
        chances = [(count - held) / (size - 1) for count, held in zip(unseen, in_hole, strict=True)]
    has_ace = any(card.rank == "A" for card in hand.cards)
    busts = makes = 0.0
    for value, chance in enumerate(chances, 1):
        hard = hand.hard_total + value
        total = hard + 10 if hard <= 11 and (has_ace or value == 1) else hard
        if total > 21:
            busts += chance
        elif total >= 17:
            makes += chance
    return busts, makes


def _ruled_out(rules: Rules, up: Card) -> int | None:
    """Return the place in the counts of the value that a peek shows the hole card is not."""
    return {1: 9, 10: 0}.get(points(up)) if rules.hole_card else None
