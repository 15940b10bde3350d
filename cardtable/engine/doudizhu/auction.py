"""The calls before the play: who is asked what, who is the landlord, and for what stake."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from cardtable.engine.doudizhu.rules import HIGHEST_BID, SEATS, Rules

NO, YES = 0, 1


class Question(Enum):
    """What a seat is asked. All but the first are answered with `YES` or `NO`."""

    POINTS = auto()  # 叫分
    CALL = auto()  # 叫地主
    ROB = auto()  # 抢地主
    DOUBLE = auto()  # 加倍
    SHOW = auto()  # 明牌


class Call(NamedTuple):
    seat: int
    question: Question
    bid: int


class Turn(NamedTuple):
    seat: int
    question: Question


@dataclass(frozen=True)
class Auction:
    calls: tuple[Call, ...] = ()

    @property
    def stake(self) -> int:
        """The highest bid, or 1 once the landlord's place has been called for."""
        opening = Question.POINTS, Question.CALL
        return max((call.bid for call in self.calls if call.question in opening), default=0)

    @property
    def landlord(self) -> int | None:
        """The last seat so far to have bid, called or robbed."""
        bidders = self.accepted(Question.POINTS, Question.CALL, Question.ROB)
        return bidders[-1] if bidders else None

    def accepted(self, *questions: Question) -> list[int]:
        """Return the seat of each answer to these questions that was not a no."""
        return [call.seat for call in self.calls if call.bid and call.question in questions]

    def turn_to_bid(self, rules: Rules, first: int) -> Turn | None:
        """Return the next turn in the bidding for the landlord's place, or None if it is over."""
        seat = (first + len(self.calls)) % SEATS
        if not rules.robbing:
            is_over = len(self.calls) == SEATS or self.stake == HIGHEST_BID
            return None if is_over else Turn(seat, Question.POINTS)
        if len(self.calls) < SEATS:
            return Turn(seat, Question.ROB if self.stake else Question.CALL)
        if len(self.calls) == SEATS and self.accepted(Question.ROB):
            return Turn(self.accepted(Question.CALL)[0], Question.ROB)
        return None

    def turn_to_raise(self, rules: Rules, landlord: int) -> Turn | None:
        """Return the next turn after the kitty has been taken, or None if play is to begin."""
        turns = []
        if rules.doubling:
            turns += [Turn((landlord + n) % SEATS, Question.DOUBLE) for n in range(1, SEATS + 1)]
        if rules.showing:
            turns.append(Turn(landlord, Question.SHOW))
        taken = {Turn(call.seat, call.question) for call in self.calls}
        return next((turn for turn in turns if turn not in taken), None)
