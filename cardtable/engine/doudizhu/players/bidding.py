"""The calls before the play: what a seat knows then, and how Easy and Medium answer."""

from typing import NamedTuple

from cardtable.engine.doudizhu.auction import NO, YES, Auction, Question
from cardtable.engine.doudizhu.players.planning import partition
from cardtable.engine.doudizhu.plays import RANKS
from cardtable.engine.doudizhu.rules import Rules

HIGH_CARD_POINTS, BOMB_POINTS = {"A": 1, "2": 2, "B": 3, "R": 4}, 4


class Asked(NamedTuple):
    """All that one seat knows when it is asked a question."""

    question: Question
    seat: int
    hand: str
    auction: Auction
    rules: Rules
    kitty: str = ""  # once the landlord has taken it

    @property
    def is_landlord(self) -> bool:
        return bool(self.kitty) and self.seat == self.auction.landlord


class BidHint(NamedTuple):
    """Hard's answer and the runner-up, with the points that it expects of each."""

    question: Question
    bid: int
    points: float
    other: int
    other_points: float
    wins: float  # as the landlord, or once that is settled in the seat's own place


class Needs(NamedTuple):
    """The least strength of hand for each answer."""

    points: tuple[int, int, int]  # the first also serves for calling
    rob: int
    peasants_double: int
    landlords_double: int  # this and the next count the kitty
    show: int

    def answer(self, question: Question, strength: int, stake: int, is_landlord: bool) -> int:
        if question is Question.POINTS:
            worth = sum(1 for least in self.points if strength >= least)
            return worth if worth > stake else NO
        needed = {
            Question.CALL: self.points[0],
            Question.ROB: self.rob,
            Question.DOUBLE: self.landlords_double if is_landlord else self.peasants_double,
            Question.SHOW: self.show,
        }
        return YES if strength >= needed[question] else NO


_EASY = Needs((8, 10, 12), rob=10, peasants_double=10, landlords_double=11, show=16)
_MEDIUM = Needs((-10, 5, 20), rob=5, peasants_double=15, landlords_double=10, show=50)


def high_cards(hand: str) -> int:
    """Return points for the cards that win the lead back."""
    bombs = sum(1 for rank in RANKS if rank * 4 in hand)
    return BOMB_POINTS * bombs + sum(HIGH_CARD_POINTS.get(rank, 0) for rank in hand)


def easy_bid(asked: Asked) -> int:
    strength = high_cards(asked.hand)
    return _EASY.answer(asked.question, strength, asked.auction.stake, asked.is_landlord)


def medium_bid(asked: Asked) -> int:
    strength = 3 * high_cards(asked.hand) - partition(asked.hand).cost
    return _MEDIUM.answer(asked.question, strength, asked.auction.stake, asked.is_landlord)
