"""A game looked back on: its mistakes, and how much of its result was luck."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from cardtable.engine.blackjack import events as e
from cardtable.engine.blackjack.coach import Answers, position_of, verdict
from cardtable.engine.blackjack.events import Move, Phase
from cardtable.engine.blackjack.method import Method, Ramp
from cardtable.engine.blackjack.position import Kind, Position
from cardtable.engine.blackjack.rules import BANKROLL, Rules
from cardtable.engine.blackjack.strategy import current_cell
from cardtable.engine.blackjack.table import Table
from cardtable.engine.game import Moment


@dataclass(frozen=True, slots=True)
class Decision:
    table: Table  # just before the move
    move: Move
    automatic: bool

    @property
    def kind(self) -> Kind | None:
        """The kind of hand on the chart, or None for insurance."""
        return None if self.table.phase is Phase.INSURANCE else current_cell(self.table).kind


@dataclass
class Round:
    rules: Rules
    bet: int
    chips: int  # before the bet
    betting: Table = field(default_factory=Table)  # with the bet on its spot
    decisions: list[Decision] = field(default_factory=list)
    net: int | None = None  # None while it is being played


@dataclass(frozen=True, slots=True)
class Mistake:
    decision: Decision
    best: Move
    cost: int


@dataclass
class Review:
    # After each round, leaving out fresh bankrolls.
    bankroll: list[float]
    expected: list[float]
    without_mistakes: list[float]
    mistakes: list[Mistake] = field(default_factory=list)
    decided: Counter[Kind | None] = field(default_factory=Counter)
    right: Counter[Kind | None] = field(default_factory=Counter)
    automatic_cost: int = 0  # of auto-play's mistakes, which are not listed


def rounds_played(moments: Iterable[Moment[e.Event, Table]]) -> list[Round]:
    """Return the user's rounds since the game began, as far back as the moments go."""
    rounds: list[Round] = []
    before = Table()
    for moment in moments:
        table = moment.view
        match moment.event:
            case e.Opened():
                rounds.clear()
            case e.Began():
                user = table.seats[table.user]
                bet = user.last_bet * user.spots
                rounds.append(Round(table.rules, bet, user.chips + bet, before))
            case e.Chose(seat, move=move, automatic=automatic) if seat == table.user:
                rounds[-1].decisions.append(Decision(before, move, automatic))
            case e.Turn(Phase.SETTLED):
                rounds[-1].net = table.seats[table.user].net
        before = table
    return rounds


def positions_in(rounds: Iterable[Round]) -> list[Position]:
    positions = (position_of(decision.table) for played in rounds for decision in played.decisions)
    return [position for position in positions if position]


def wrong_bets(rounds: Iterable[Round], ramp: Ramp) -> list[Table]:
    tables = (played.betting for played in rounds)
    return [table for table in tables if table.seats[table.user].wager not in ramp.bets(table)]


def review(
    rounds: Sequence[Round],
    answers: Answers,
    edges: Mapping[Rules, float],
    methods: Mapping[Rules, Method] | None = None,
) -> Review:
    """Return the mistakes and the luck. A round should bring bet times edge, less mistakes.

    With `methods`, a mistake is a departure from the table's method, and may even have gained.
    """
    start = rounds[0].chips if rounds else BANKROLL
    result = Review([start], [start], [start])
    for played in rounds:
        lost = beside_edge = 0.0
        for decision in played.decisions:
            judged = verdict(decision.table, answers)
            if judged is None or len(judged.values) == 1:
                continue
            best, is_right = judged.best, not judged.cost(decision.move)
            if methods:
                is_right = methods[played.rules].accepts(decision.table, decision.move)
                best = decision.move if is_right else methods[played.rules].move(decision.table)
            cost = judged.cost(decision.move) - judged.cost(best)
            lost += cost
            beside_edge -= judged.cost(best)
            if decision.kind is None:  # the edge assumes that insurance is never taken
                beside_edge += judged.values[judged.best] * judged.bet
            if decision.automatic:
                result.automatic_cost += cost
            else:
                result.decided[decision.kind] += 1
                if is_right:
                    result.right[decision.kind] += 1
                else:
                    result.mistakes.append(Mistake(decision, best, cost))
        if played.net is not None:
            best_play = played.bet * edges[played.rules] + beside_edge
            result.bankroll.append(result.bankroll[-1] + played.net)
            result.expected.append(result.expected[-1] + best_play - lost)
            result.without_mistakes.append(result.without_mistakes[-1] + best_play)
    return result
