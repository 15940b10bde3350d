"""A sitting at any game of hands. Its slower computers, hints and reviews run in a worker."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain
from typing import Any

from cardtable.controllers.arrangement import BY_SEAT, Arrangement
from cardtable.controllers.game import GameController
from cardtable.engine.handover import Terms
from cardtable.engine.hands import computers
from cardtable.engine.hands import events as e
from cardtable.engine.hands.computers import HandReview
from cardtable.engine.hands.game import HandsGame, Hint, T
from cardtable.engine.hands.scoring import HandsScoring
from cardtable.engine.levels import Level
from cardtable.engine.refusal import Refusal
from cardtable.engine.review import Mistake
from cardtable.engine.scoring import Standing
from cardtable.engine.shuffle import Streams
from cardtable.engine.today import TodaysDeal
from cardtable.formats import fields
from cardtable.formats.saves.games import SaveNotation
from cardtable.formats.saves.save_file import SaveData, encoded


class HandsController(GameController[T, e.Action, e.Event, T]):
    game: HandsGame[T]
    review_type: type[HandReview[Any]] = HandReview

    def __init__(
        self,
        notation: SaveNotation[T, e.Action, e.Event, T],
        people: Sequence[int] = (0,),
        is_todays: bool = False,
    ) -> None:
        """The first of the `people` is at the table's own screen. Other seats are computers."""
        game = notation.game
        assert isinstance(game, HandsGame)
        today = self._todays_deal(game) if is_todays else None
        super().__init__(notation, HandsScoring(game), self._quick_move, today, people[0])
        self.people = people
        self.claimer: int | None = None  # whose certain cards are playing themselves
        self.arrangements: dict[int | None, Arrangement] = {}  # by seat
        self.about_to_change.connect(self._end_claim)

    @property
    def standing(self) -> Standing | None:
        table = self.game.view(self._session.state, self.people[0])
        return table.standing if table.level else None

    def new_game(self, level: Level | None = None) -> e.Action:
        table = self._session.view
        return self.game.new_game(table, level or table.level or Level.EASY)

    def go_on(self) -> e.Action:
        """Return the action that follows a hand. A replay changes no total that is carried on."""
        table, steps = self._session.state, self._session.steps_of_this_game()
        if table.winners:
            table = next(step.state for step in steps if step.state.winners)
        return self.game.go_on(table)

    def deal_first(self, terms: Terms) -> None:
        self.people = self.game.bare.seats
        self._begin(self.new_game(terms.level), terms.seed)

    def deal_next(self, seed: str) -> None:
        self.play(self.go_on(), seed=seed)

    def arrange(self, seat: int, arrangement: Arrangement) -> None:
        """Keep the order of a seat's hand, so that it outlasts a connection or a launch."""
        self.arrangements[seat], self.is_tidying = arrangement, True
        self.state_changed.emit()
        self.is_tidying = False

    def state_to_json(self) -> dict[str, bytes]:
        members = super().state_to_json()
        if self.arrangements:
            members["arrangements"] = encoded(BY_SEAT.write(self.arrangements.items()))
        return members

    def resume(self, save: SaveData) -> None:
        self.arrangements = dict(fields.member(save, "arrangements", BY_SEAT, []))
        super().resume(save)

    def ask_for_hint(self, seat: int, show: Callable[[Hint], None]) -> None:
        task = self._session.question(seat, partial(computers.hint, self.game))
        self.worker.submit(task, show, urgent=True, owner=self)

    def unasked_move(self, table: T) -> e.Play | None:
        """Return the move that is made for the viewer, if they have claimed or have no choice.

        With other people at the table a forced move waits, since its speed would tell.
        """
        if table.is_bidding or table.viewer not in table.to_act:
            return None
        if table.viewer == self.claimer:
            return self._claimed_move(table)
        is_alone = {*self.people, *self.names} == {table.viewer}
        return self.game.forced_move(table) if is_alone else None

    def claim(self, seat: int) -> None:
        """Play out a hand whose rest is certain for a seat."""
        table = self.game.view(self._session.state, seat)
        move = self._claimed_move(table) if seat in table.to_act else None
        if move is None:
            raise Refusal(e.HandReason.NOT_CERTAIN)
        self.about_to_change.emit(seat)
        self.claimer = seat
        self._session.play(move, seat)
        self._go_on(None)

    def ask_for_move(self, seat: int, take: Callable[[e.Move], None]) -> None:
        """Ask what Hard would do in a person's seat."""
        task = self._session.question(seat, partial(computers.move, self.game, Level.HARD))
        self.worker.submit(task, take, urgent=True, owner=self)

    def as_dealt(self, number: int, seat: int | None) -> T:
        """Return a hand's table with all its cards, which in play counts as a look at them."""
        table = self._laid_open(number, seat).positions[-1]
        if not table.is_hand_over:
            self._note_look()
        return table

    def review(self, number: int, seat: int | None) -> HandReview[T] | None:
        """Lay open a hand that is over, and begin to judge a seat's plays in it."""

        def note(judged: Mistake[T, e.Cards]) -> None:
            review.note(judged)
            self.analysed.emit()

        review = self._laid_open(number, seat)
        if not review.positions[-1].is_hand_over:
            return None
        for judge in review.judgements:
            self.worker.submit(judge, note, owner=review)
        return review

    def _claimed_move(self, table: T) -> e.Play | None:
        return self.game.sure_move(table)

    def _todays_deal(self, game: HandsGame[T]) -> TodaysDeal[e.Action, T]:
        return computers.todays_deal(game)

    def _laid_open(self, number: int, seat: int | None) -> HandReview[T]:
        events = chain.from_iterable(step.events for step in self._session.steps_of_this_game())
        return self.review_type(self.game, events, number, seat, self._session.seed)

    def _end_claim(self, seat: int | None) -> None:
        if seat is None:  # a new hand, Undo or a save, and not another person's move
            self.claimer = None

    def _seat_on_screen(self, state: T) -> int:
        return self.people[0]

    def _quick_move(self, table: T, chance: Streams) -> e.Action | None:
        if table.viewer in self.people:
            return self.unasked_move(table)
        if table.level not in self.game.quick_levels:
            return None
        return computers.move(self.game, None, table, chance)

    def _slow_player(self, seat: int) -> Callable[[T, Streams], e.Action] | None:
        return None if seat in self.people else partial(computers.move, self.game, None)
