"""The questions of the counting course, made from a stream of chance."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import islice
from typing import NamedTuple

from cardtable.engine.blackjack.counting import Count, tag
from cardtable.engine.blackjack.drill import Question, hand_for
from cardtable.engine.blackjack.events import Move
from cardtable.engine.blackjack.hand import Hand
from cardtable.engine.blackjack.index_plays import IndexPlay, Indices, ranked_moves
from cardtable.engine.blackjack.legal import INSURANCE_MOVES, allowed_moves
from cardtable.engine.blackjack.position import Cell, Chart, Kind
from cardtable.engine.blackjack.rules import Rules
from cardtable.engine.cards import DECK, Card, Piece, new_pack
from cardtable.engine.shuffle import Chance

OPTIONS = 11  # numbers to choose an answer from
_HALF_DECK = len(DECK) // 2
_MOST_OFF = 5  # cards from a half deck, so that one answer is clearly the nearest
_SEATS = 3

Hands = tuple[tuple[Card, ...], ...]


class Flash(StrEnum):
    SINGLES = "singles"
    PAIRS = "pairs"
    TABLES = "tables"
    COUNTDOWN = "countdown"


def flashes(kind: Flash, chance: Chance) -> list[Hands]:
    """Return what is shown in turn. At a table, the first hand is the dealer's."""
    if kind is Flash.COUNTDOWN:  # with a few cards held back, or it would always come to 0
        return [((card,),) for card in chance.shuffled(DECK)[: -1 - chance.below(3)]]
    shoe = iter(chance.shuffled(new_pack(2)))
    if kind is Flash.TABLES:
        return [
            tuple(_drawn_to(17 if seat == 0 else 14, shoe) for seat in range(1 + _SEATS))
            for _ in range(3)
        ]
    size, times = (1, 12) if kind is Flash.SINGLES else (2, 8)
    return [(tuple(islice(shoe, size)),) for _ in range(times)]


def cards_in(shown: list[Hands]) -> list[Card]:
    return [card for hands in shown for hand in hands for card in hand]


def running_count(shown: list[Hands]) -> int:
    return sum(map(tag, cards_in(shown)))


def _drawn_to(total: int, shoe: Iterator[Card]) -> tuple[Card, ...]:
    hand = Hand()
    while hand.total < total:
        hand = Hand((*hand.pieces, Piece(0, next(shoe))))
    return hand.cards


def options_around(answer: int, chance: Chance) -> range:
    """Return numbers in a row, with the answer as likely at one place as at another."""
    first = answer - chance.below(OPTIONS)
    return range(first, first + OPTIONS)


class Tray(NamedTuple):
    """A discard tray, part of the way through a shoe."""

    decks: int
    discards: int
    running: int

    @property
    def decks_left(self) -> float:
        return self.decks - self.discards / len(DECK)

    @property
    def true_counts(self) -> set[int]:
        """The true counts that are right: by the nearest half deck, or by a keener eye."""
        return Count(self.running, self.decks_left).readings

    @property
    def half_decks_left(self) -> int:
        return round(2 * self.decks_left)

    @property
    def true_count(self) -> int:
        """The true count as at a table: by the nearest half deck, and rounded down."""
        return 2 * self.running // self.half_decks_left


def some_tray(decks: int, chance: Chance) -> Tray:
    halves = 1 + chance.below(2 * decks - 1)
    discards = halves * _HALF_DECK + chance.below(2 * _MOST_OFF + 1) - _MOST_OFF
    left = 2 * decks - halves
    # True counts from -3 to +7, where bets and plays change.
    return Tray(decks, discards, chance.below(5 * left + 1) - 3 * left // 2)


class IndexQuestion(NamedTuple):
    question: Question
    true_count: int
    play: IndexPlay | None  # None is insurance


def index_question(
    rules: Rules, chart: Chart, indices: Indices, most: int, chance: Chance
) -> IndexQuestion:
    """Ask about insurance or one of the `most` valuable plays, at a count near to its index."""
    plays = [None, *indices.plays[:most]]
    while True:
        play = plays[chance.below(len(plays))]
        true_count = (play.at if play else indices.insurance) + chance.below(6) - 3
        if play is None:
            hand, up = hand_for(cell := Cell(Kind.HARD, 12 + chance.below(8), 1), chance)
            answer = Move.INSURE if true_count >= indices.insurance else Move.DECLINE
            return IndexQuestion(
                Question(cell, hand, up, INSURANCE_MOVES, answer), true_count, None
            )
        # A third card where a double or a surrender would hide the choice between hit and stand.
        for size in (2, 3) if play.cell.kind is not Kind.PAIR and play.cell.number > 13 else (2,):
            hand, up = hand_for(play.cell, chance, size)
            may_split = play.cell.kind is Kind.PAIR
            moves = tuple(m for m in allowed_moves(rules, hand) if may_split or m is not Move.SPLIT)
            ranked = ranked_moves(chart, indices, play.cell, true_count)
            answer = next(move for move in ranked if move in moves)
            if answer is play.move(true_count) and {play.at_or_above, play.below} <= set(moves):
                return IndexQuestion(Question(play.cell, hand, up, moves, answer), true_count, play)
