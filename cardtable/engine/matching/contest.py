"""Whole games between two computers."""

from dataclasses import dataclass

from cardtable.engine.matching.game import MATCHING, NewGame
from cardtable.engine.matching.levels import any_seat
from cardtable.engine.matching.rules import Players, Rules
from cardtable.engine.matching.state import State
from cardtable.engine.session import Session
from cardtable.engine.shuffle import Chance


@dataclass(frozen=True)
class Contest:
    rules: Rules
    players: Players
    seed: str

    def play(self, number: int) -> tuple[int | None, int]:
        """The winner of one game, and its length. The seats take turns to start."""
        session = Session(MATCHING, State(), Chance(self.seed, "contest", number).seed(), any_seat)
        session.play(NewGame(None, number % 2, self.rules, self.players))
        return session.view.winner, session.view.plays
