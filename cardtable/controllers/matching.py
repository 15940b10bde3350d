"""A sitting at the matching game, with its hints, its review, and its queues face up."""

from collections.abc import Callable, Generator
from functools import partial
from itertools import chain

from cardtable.controllers.game import GameController
from cardtable.engine.cards import Card
from cardtable.engine.handover import Terms
from cardtable.engine.levels import Level
from cardtable.engine.matching import players
from cardtable.engine.matching.game import Action, NewGame
from cardtable.engine.matching.rules import Rules
from cardtable.engine.matching.scoring import MatchingScoring, next_level
from cardtable.engine.matching.state import Event, State, Table
from cardtable.engine.review import Review
from cardtable.engine.scoring import Standing
from cardtable.engine.shuffle import Streams
from cardtable.formats import fields
from cardtable.formats.saves.matching import NOTATION
from cardtable.formats.saves.save_file import SaveData, encoded
from cardtable.workers.step_runner import StepRunner

SEATS = range(2)
TWO_PEOPLE = NewGame(rules=Rules(choose=3, quick=True), players=(None, None))
_LEVEL = fields.named(Level)


class MatchingController(GameController[State, Action, Event, Table]):
    def __init__(self, is_todays: bool = False) -> None:
        today = players.TODAY if is_todays else None
        super().__init__(NOTATION, MatchingScoring(), self._quick_move, today)
        self.level = Level.EASY  # of the computer at a shared table
        self.faces: tuple[Card, ...] | None = None  # by token, once the queues are turned face up
        self.wants_choice = False  # the games on offer cover the one that is on the table
        self.review: Review[Table, int] | None = None  # once a finished game has been judged
        self._judging = StepRunner(self)
        self._judging.finished.connect(self._note_review)

    @property
    def last_names(self) -> tuple[str, ...]:
        """Those of the latest two people that are remembered."""
        deals = (step.state.deal for step in reversed(self._session.history.entries))
        return next((deal.names for deal in deals if any(deal.names)), ())

    @property
    def standing(self) -> Standing | None:
        table = self._session.view
        if table.is_over:
            return Standing("game_over")
        return Standing("plays", table.plays + 1) if table.is_dealt else None

    def next_level(self, table: Table) -> Level | None:
        """Return the level to offer after a run of wins."""
        is_counted = not (self.scorer.practice or self.is_shared)
        return next_level(table, self.scorer.results) if is_counted else None

    def new_game(self) -> NewGame:
        table = self._session.view
        return NewGame(rules=table.rules, players=table.players, names=table.names)

    def deal_first(self, terms: Terms) -> None:
        self.is_shared, self.people, self.level = True, SEATS, terms.level
        self._begin(TWO_PEOPLE, terms.seed)

    def play_by_itself(self) -> bool:
        """Let the computer make the next play, for a person too. False if there is none."""
        for seat in self._session.to_act:
            self.play(self._session.question(seat, players.any_seat)(), seat)
            return True
        return False

    def hint(self, seat: int) -> players.Hint:
        return self._session.question(seat, players.hint)()

    def seed_for_the_record(self) -> str | None:
        """Return the seed, unless the game is in play or is a rematch, which it would not deal."""
        is_told = self._session.view.is_over and not self._session.state.deal.is_swapped
        return self._session.seed if is_told else None

    def turn_queues(self) -> None:
        self.faces = None if self.faces else self._session.state.faces
        if self.faces:
            self._note_look()
        self.state_changed.emit()

    def state_to_json(self) -> dict[str, bytes]:
        members = super().state_to_json()
        if self.faces:
            members["queues_face_up"] = encoded(True)
        if self.is_shared:
            members["level"] = encoded(_LEVEL.write(self.level))
        return members

    def resume(self, save: SaveData) -> None:
        if "level" in save:
            self.level = fields.member(save, "level", _LEVEL)
        super().resume(save)
        # Release 0.1.0 dealt a game unasked, which is no reason to hide the others.
        self.wants_choice = save["version"] == 1 and not self.is_used
        if save.get("queues_face_up") is True:
            self.faces = self._session.state.faces

    def close(self) -> None:
        self._judging.stop()
        super().close()

    def _seat_on_screen(self, state: State) -> int | None:
        """Return a lone person's seat, or of two people the one in turn."""
        table = state.table
        if table.players == (None, None):
            return table.turn
        return table.players.index(None) if None in table.players else None

    def _view(self, state: State, seat: int | None) -> Table:
        table = super()._view(state, seat)
        if not self.is_shared:
            return table
        taken = {*self.people, *self.names}
        return table._replace(
            players=tuple(None if each in taken else self.level for each in SEATS),
            names=tuple(self.names.get(each, "") for each in SEATS),
            is_shared=True,
            viewer=seat,
        )

    def _quick_move(self, table: Table, chance: Streams) -> Action | None:
        if not self.is_shared:
            return players.reply(table, chance)
        return None if table.turn in self.people else players.stand_in(self.level, table, chance)

    def _slow_player(self, seat: int) -> Callable[[Table, Streams], Action] | None:
        """The worker is asked only when the computer is given a seat that is in turn."""
        is_computers = self.is_shared and seat not in self.people
        return partial(players.stand_in, self.level) if is_computers else None

    def _commit(self) -> None:
        super()._commit()
        self.wants_choice, self.review = False, None
        self._judging.stop()
        table = self._session.view
        has_choices = not table.rules.is_classic and None in table.players
        if table.is_over and has_choices and not self.is_shared:
            self._judging.start(self._judge())

    def _judge(self) -> Generator[None, None, Review[Table, int]]:
        events = chain.from_iterable(step.events for step in self._session.steps_of_this_game())
        review = players.review(events, self._session.seed)
        for judge in review.judgements:
            review.note(judge())
            yield
        return review

    def _note_review(self, review: Review[Table, int]) -> None:
        self.review = review
        self.analysed.emit()

    def _note_look(self) -> None:
        if not self._session.view.is_over:
            super()._note_look()

    def _game_replaced(self) -> None:
        self.faces = None
