"""Hearts, as a game of tricks with a pass before each hand."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import ClassVar, Self

from cardtable.engine.cards import DECK
from cardtable.engine.hands import events as e
from cardtable.engine.hands.game import Hint, holds
from cardtable.engine.hands.table import Hand, faces, hidden
from cardtable.engine.hands.trick_taking import TrickGame, TrickTable
from cardtable.engine.hearts import claims, players, rules
from cardtable.engine.hearts.rules import PASS_SIZE, SEATS, Direction, HeartsReason, Position
from cardtable.engine.levels import Level
from cardtable.engine.refusal import Reason, Refusal, require
from cardtable.engine.shuffle import Chance, Streams


@dataclass(frozen=True, slots=True)
class Passed(e.Event):
    seat: int
    cards: e.Cards


@dataclass(frozen=True, slots=True)
class Exchanged(e.Event):
    pass


@dataclass(frozen=True)
class Table(TrickTable):
    LOWEST_WINS: ClassVar = True

    passes: tuple[Hand, ...] = ((),) * SEATS

    @property
    def direction(self) -> Direction:
        return list(Direction)[(self.number - 1) % len(Direction)]

    @property
    def is_passing(self) -> bool:
        return self.is_bidding  # the pass takes the place of bids

    @property
    def to_act(self) -> tuple[int, ...]:
        if self.is_passing:
            return tuple(seat for seat in self.seats if not self.passes[seat])
        return super().to_act

    @property
    def winners(self) -> list[int]:
        """The seats with the lowest total, once a total has reached the target."""
        if not (self.is_hand_over and max(totals := self.totals) >= self.options.target):
            return []
        return [seat for seat in self.seats if totals[seat] == min(totals)]

    def receiver(self, seat: int) -> int:
        return self.after(seat, self.direction.offset)

    def giver(self, seat: int) -> int:
        return self.after(seat, -self.direction.offset)

    def received(self, seat: int) -> e.Cards:
        return () if self.is_passing else faces(self.passes[self.giver(seat)])

    def position(self, seat: int) -> Position:
        dealt, passes = self.deals[-1].hands[seat], (faces(self.passes[seat]), self.received(seat))
        # A first hand may be the only one, as today's deal is, and nobody leads in it.
        totals = tuple(self.totals) if any(self.scores) else None
        plays, options = self.cards_played, self.options
        return Position(seat, dealt, self.direction, *passes, self.leader, plays, options, totals)

    def seen_by(self, seat: int | None) -> Self:
        if self.is_hand_over:
            return super().seen_by(seat)
        known = [seat] if seat is None or self.is_passing else [seat, self.giver(seat)]
        return replace(super().seen_by(seat), passes=hidden(self.passes, known))


class Hearts(TrickGame[Table]):
    name = "hearts"
    bare = Table(options=rules.Rules())
    quick_levels = Level.EASY, Level.MEDIUM
    records_hands = True
    silent_events = e.Started | Passed

    def obstacle(self, table: Table, seat: int, cards: e.Cards) -> Refusal | None:
        if table.is_passing:
            return None if len(cards) == PASS_SIZE else Refusal(HeartsReason.PASS_THREE)
        if len(cards) != 1:
            return super().obstacle(table, seat, cards)
        reason = rules.obstacle(cards[0], table.held(seat), table.cards_played)
        return reason and Refusal(reason)

    def legal_plays(self, table: Table, seat: int) -> Sequence[e.Cards]:
        if table.is_passing:
            return list(combinations(table.held(seat), PASS_SIZE))
        return super().legal_plays(table, seat)

    def play_event(self, table: Table, seat: int, play: e.Play) -> e.Event:
        return Passed(seat, play.cards) if table.is_passing else e.Played(seat, play.cards)

    def next_event(self, table: Table, chance: Streams) -> e.Event:
        return Exchanged() if table.is_passing else super().next_event(table, chance)

    def score(self, table: Table) -> e.Scored:
        return e.Scored(rules.hand_scores(table.leader or 0, table.cards_played, table.options))

    def sure_move(self, table: Table) -> e.Play | None:
        card = claims.sure_card(table.position(table.seat))
        return card and e.Play((card,))

    def evolve(self, state: Table, event: e.Event) -> Table:
        match event:
            case e.Dealt():
                state = replace(super().evolve(state, event), leader=None, turn=None)
                return _led(state) if state.direction is Direction.NONE else state
            case Passed(seat, cards):
                passes = (*state.passes[:seat], cards, *state.passes[seat + 1 :])
                return replace(state.without(seat, cards), passes=passes)
            case Exchanged():
                for seat in state.seats:
                    received = faces(state.passes[state.giver(seat)])
                    state = state.holding(seat, state.held(seat) + received)
                return _led(state)
        return super().evolve(state, event)

    def check(
        self, state: Table, previous: e.Event | None, event: e.Event | None, seed: str
    ) -> None:
        if isinstance(event, Passed):
            require(state.is_passing and event.seat in state.to_act, Reason.WRONG_TURN)
            is_three = len(event.cards) == PASS_SIZE
            require(is_three and holds(state, event.seat, event.cards), Reason.WRONG_CARD)
        else:
            super().check(state, previous, event, seed)

    def view_event(self, event: e.Event, seat: int | None) -> e.Event:
        if isinstance(event, Passed) and event.seat != seat:
            return Passed(event.seat, ())
        return super().view_event(event, seat)

    def choose(self, level: Level, table: Table, chance: Chance) -> e.Move:
        return e.Play(players.choose(table.position(table.seat), level, chance))

    def hint(self, table: Table, chance: Chance) -> Hint:
        found = players.hint(table.position(table.seat), chance)
        return Hint(e.Play(found.cards), found)

    def cost(self, table: Table, played: e.Cards, chance: Chance) -> tuple[e.Cards, float]:
        return players.cost(table.position(table.seat), played, chance)

    def blame(
        self, table: Table, played: e.Cards, better: e.Cards, end: Table, chance: Chance
    ) -> float:
        shooter = rules.moon_shooter(end.leader or 0, end.cards_played)
        if shooter is None or shooter == table.seat or played == better:
            return 0
        position, dealt = table.position(table.seat), end.deals[-1].hands
        passes = [faces(cards) for cards in end.passes]
        return players.moon_blame(position, dealt, passes, shooter, (played, better), chance)

    def cards_passed(self, table: Table, seat: int) -> e.Cards:
        return faces(table.passes[seat])

    def turn_number(self, table: Table) -> int:
        passes = table.seat if table.is_passing else sum(1 for cards in table.passes if cards)
        return 100 * table.number + passes + len(table.plays)

    def contest_deals(self, seed: str, number: int) -> tuple[Iterator[e.Dealt], Chance]:
        chance = Chance(seed, "hearts contest", number + 1)
        pack = chance.shuffled(DECK)
        hands = tuple(pack[seat::SEATS] for seat in range(SEATS))
        return iter([e.Dealt(number % len(Direction) + 1, "", hands)]), chance

    def progress(self, table: Table) -> object:
        plays = tuple((play.seat, play.cards[0]) for play in table.plays)
        return table.level, table.options, table.number, tuple(filter(None, table.passes)), plays


def _led(table: Table) -> Table:
    leader = next(seat for seat in table.seats if rules.TWO_OF_CLUBS in table.hands[seat])
    return replace(table, leader=leader, turn=leader)


HEARTS = Hearts()
