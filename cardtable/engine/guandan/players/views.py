"""From a seat's view to the players' numbers, and from their moves back to cards."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from cardtable.engine.cards import SUITS, Card
from cardtable.engine.guandan import plays
from cardtable.engine.guandan.events import Laid, Lay
from cardtable.engine.guandan.players import moves as m
from cardtable.engine.guandan.players.moves import Hand, Move
from cardtable.engine.guandan.players.planning import Plan, plan
from cardtable.engine.guandan.players.situation import SELF, Situation
from cardtable.engine.guandan.plays import LEVELS, SEQUENCE, Kind, Shape
from cardtable.engine.guandan.table import SEATS, Table
from cardtable.engine.hands import events as e

_PLAIN_KINDS = list(Kind)[: m.TRIOS]  # in the order of their numbers, from `m.SINGLE`


def hand_of(cards: Iterable[Card], level: str) -> Hand:
    counts = wilds = suits = size = 0
    for card in cards:
        size += 1
        if card == plays.wild_card(level):
            wilds += 1
        else:
            counts += 1 << 4 * plays.height(card, level)
            suits |= _suit_bit(card, level)
    return Hand(counts, wilds, suits, size)


def plan_of(cards: Iterable[Card], level: str) -> Plan:
    hand = hand_of(cards, level)
    return plan(hand, m.runs_in(hand, LEVELS.index(level)))


def move_of(cards: e.Cards, shape: Shape | None, level: str) -> Move:
    if shape is None:
        return m.NO_MOVE
    if shape.kind is Kind.JOKERS:
        return m.four_jokers()
    counts, wilds, suits, size = hand_of(cards, level)
    height = shape.height(level)
    if shape.kind is Kind.STRAIGHT_FLUSH:
        return Move(m.BOMB, m.FLUSH_TIER * m.TIER + height, size, counts, wilds, suits)
    if shape.kind is Kind.BOMB:
        return Move(m.BOMB, m.bomb_tier(size) * m.TIER + height, size, counts, wilds, 0)
    return Move(_PLAIN_KINDS.index(shape.kind) + m.SINGLE, height, size, counts, wilds, 0)


def move_made(play: e.Played | None, level: str) -> Move:
    return move_of(play.cards, play.shape, level) if isinstance(play, Laid) else m.NO_MOVE


def shape_of(move: Move, level: str) -> Shape | None:
    if move.kind == m.PASS:
        return None
    tier, height = divmod(move.height, m.TIER)
    if move.kind != m.BOMB:
        kind = _PLAIN_KINDS[move.kind - m.SINGLE]
    elif tier == m.JOKERS_TIER:
        return plays.SHAPES[Kind.JOKERS]
    else:
        kind = Kind.STRAIGHT_FLUSH if tier == m.FLUSH_TIER else Kind.BOMB
    ranks = SEQUENCE if kind in plays.RUNS else plays.rank_order(level)
    return Shape(kind, ranks[height], move.size)


def cards_of(move: Move, hand: Sequence[Card], level: str, kept: Iterable[Move] = ()) -> e.Cards:
    """Return a move's cards as laid, in suits that spare the straight flushes among `kept`."""
    shape = shape_of(move, level)
    if shape is None:
        return ()
    wild, needed = plays.wild_card(level), 0
    for group in kept:
        needed |= group.suits
    copies, cards = Counter[Card](), [wild] * move.wilds
    worth: list[tuple[int, Card]] = []
    for card in hand:
        bit = _suit_bit(card, level)
        if card != wild and (bit & move.suits or not move.suits):
            neighbours = sum(1 for other in set(hand) if _could_join(card, other))
            loss = len(hand) if bit & needed else neighbours
            worth.append((0 if copies[card] else loss, card))  # no flush needs a second copy
            copies[card] += 1
    for height in range(m.HEIGHTS):
        of_rank = [card for _, card in sorted(worth) if plays.height(card, level) == height]
        cards += of_rank[: m.count_at(move.counts, height)]
    return plays.cards_for(shape, Table.SORTING.arrange_cards(cards), level)


def laid_out(hand: Sequence[Card], level: str) -> list[tuple[Move, e.Cards]]:
    """Return each group of a hand's plan, with its cards."""
    left, laid = list(hand), []
    # Straight flushes have the first pick of the suits.
    for group in sorted(plan_of(hand, level).groups, key=lambda group: not group.suits):
        laid.append((group, cards := cards_of(group, left, level)))
        for card in cards:
            left.remove(card)
    return laid


def play_of(move: Move, table: Table, kept: Sequence[Move] = ()) -> e.Play:
    """Return a move in cards. The groups that are `kept` stay as `laid_out` has them."""
    if move.kind == m.PASS:
        return e.Play()
    hand, level = table.held(table.seat), table.rank
    laid, free = laid_out(hand, level) if kept else [], Counter(hand)
    staying = Counter(kept)
    for group, cards in laid:
        if staying[group]:
            staying[group] -= 1
            free.subtract(cards)
    if move.suits or any(group.suits for group in staying.elements()):
        free = Counter(hand)  # the suits matter more
    return Lay(cards_of(move, list(free.elements()), level, kept), shape_of(move, level))


def situation_of(table: Table) -> Situation:
    level, last = table.rank, table.last_play
    own, following, partner, previous = (len(table.hands[seat]) for seat in table.clockwise)
    return Situation(
        hand_of(table.held(table.seat), level),
        LEVELS.index(level),
        move_made(last, level),
        (last.seat - table.seat) % SEATS if last else SELF,
        (own, following, partner, previous),
        hand_of(table.unseen().elements(), level),
    )


def turns_of(table: Table) -> Iterator[tuple[int, Move, Move, bool]]:
    """Yield each turn so far, as `features.note` takes it.

    That is its seat, counted from the viewer's; its move; the play to beat; and whether that play
    was the partner's.
    """
    left = [len(hand) for hand in table.hands]
    for play in table.plays:
        left[play.seat] += len(play.cards)
    last, owner, to_pass = m.NO_MOVE, 0, 0
    for play in table.plays:
        move = move_made(play, table.rank)
        yield (play.seat - table.seat) % SEATS, move, last, owner == table.partner(play.seat)
        left[play.seat] -= move.size
        to_pass -= 1
        if move.size:
            last, owner = move, play.seat
            to_pass = sum(1 for seat in table.seats if seat != owner and left[seat])
        elif not to_pass:
            last = m.NO_MOVE


def _suit_bit(card: Card, level: str) -> int:
    return 1 << 4 * plays.height(card, level) + SUITS.index(card.suit) if card.suit else 0


def _could_join(card: Card, other: Card) -> bool:
    """Whether two cards are near enough in one suit to be part of a straight flush."""
    if not card.suit or card.suit != other.suit:
        return False
    return abs(LEVELS.index(card.rank) - LEVELS.index(other.rank)) < 4
