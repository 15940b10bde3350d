"""The course of any game of hands: the deal, bids, plays, the score, and the next hand."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from types import UnionType
from typing import Any, NamedTuple, TypeVar

from cardtable.engine.dealing.deal import deal
from cardtable.engine.game import Game
from cardtable.engine.hands import events as e
from cardtable.engine.hands.events import HandReason
from cardtable.engine.hands.table import Table
from cardtable.engine.levels import Level
from cardtable.engine.refusal import Reason, Refusal, require
from cardtable.engine.shuffle import Chance, Streams, fingerprint

T = TypeVar("T", bound=Table)


class Hint(NamedTuple):
    move: e.Move
    reason: Any = None  # in the game's own terms


class HandsGame(Game[T, e.Action, e.Event, T]):
    """A game overrides what it does differently. Its players are given a seat's view."""

    name: str
    bare: T  # with the usual options
    has_bidding = False
    quick_levels: Sequence[Level] = tuple(Level)  # those that need no worker
    silent_events: type | UnionType = e.Started  # which show nobody a card
    figure_names: tuple[str, ...] = ("points", "hands")
    records_hands = False  # in the statistics, as well as whole games
    opening: type = e.Started
    moves = e.Move

    # The rules.

    @abstractmethod
    def obstacle(self, table: T, seat: int, cards: e.Cards) -> Refusal | None:
        """Return the rule that forbids a seat to play these cards of its own now."""

    @abstractmethod
    def legal_plays(self, table: T, seat: int) -> Sequence[e.Cards]: ...

    @abstractmethod
    def score(self, table: T) -> e.Scored:
        """Return the score of a hand that has been played out."""

    def awaits_bids(self, table: T) -> bool:
        return self.has_bidding and table.is_bidding

    def legal_bids(self, table: T) -> Sequence[int]:
        return ()

    def next_bidder(self, table: T) -> int | None:
        """Return the seat that bids next, or None. By default each bids once."""
        return None if len(table.bids) == len(table.seats) else table.after(table.bids[-1].seat)

    def highest_bidder(self, table: T) -> int | None:
        """Return the seat that has won the bidding, or None to throw the hand in."""
        highest = max(table.bids, key=lambda made: made.bid)
        return highest.seat if highest.bid else None

    def new_game(self, table: T, level: Level) -> e.Started:
        """Return the action that starts another game like the one on the table."""
        return e.Started(level, table.options)

    def go_on(self, table: T) -> e.Action:
        """Return the action that follows a hand."""
        return self.new_game(table, table.level or Level.EASY) if table.winners else e.NextHand()

    def play_event(self, table: T, seat: int, play: e.Play) -> e.Event:
        return e.Played(seat, play.cards)

    def next_event(self, table: T, chance: Streams) -> e.Event:
        """Return what happens by itself when no seat is to act, and the hand is not over."""
        if not table.is_bidding:
            return self.score(table)
        if (winner := self.highest_bidder(table)) is None:
            return self.dealt(table.number + 1, chance, table.options)
        return e.BiddingWon(winner)

    def dealt(self, number: int, chance: Streams, options: Any = None) -> e.Dealt:
        """Return the deal that Deal gives for a seed, so that anyone can check it there."""
        stream, setup = chance.numbered(number), self.bare.SETUP
        cards = deal(setup.pack(), setup, seed := stream.seed())
        first = stream.below(setup.players) if self.has_bidding else 0
        return e.Dealt(number, seed, cards.hands, cards.rest, first)

    # The plays that are made for a seat without asking. Each is judged from its own view alone.

    def forced_move(self, table: T) -> e.Play | None:
        """Return the viewer's move if nobody would make another. By default it is a last card."""
        hand = table.held(table.hand_in_turn(table.seat))
        return e.Play(hand) if len(hand) == 1 else None

    def sure_move(self, table: T) -> e.Play | None:
        """Return the viewer's next move if the rest of the hand is certain, and may be claimed."""
        return None

    # The computer players.

    @abstractmethod
    def choose(self, level: Level, table: T, chance: Chance) -> e.Move: ...

    def hint(self, table: T, chance: Chance) -> Hint:
        return Hint(self.choose(Level.HARD, table, chance))

    def cost(self, table: T, played: e.Cards, chance: Chance) -> tuple[e.Cards, float]:
        """Return Hard's play, and its estimate of what `played` gives up against that."""
        return played, 0

    def blame(self, table: T, played: e.Cards, better: e.Cards, end: T, chance: Chance) -> float:
        """Return how much likelier than `better` a play made a disaster that the `end` shows."""
        return 0

    def cards_passed(self, table: T, seat: int) -> e.Cards:
        """Return the cards that a seat gave away before the play, for the review to judge."""
        return ()

    def turn_number(self, table: T) -> int:
        """Return a number that no other decision of the game has, for its chance."""
        return 1000 * table.number + len(table.bids) + len(table.plays)

    def contest_deals(self, seed: str, number: int) -> tuple[Iterator[e.Dealt], Chance]:
        """Return the deals to try in turn for one hand of a contest, and the players' chance."""
        cards = Streams(Chance(seed, "contest cards", number).seed(), "game")
        return (self.dealt(n, cards) for n in count(1)), Chance(seed, "contest players", number)

    # What is recorded of a game, from the user's view.

    def has_played(self, table: T) -> bool:
        """Whether the viewer has chosen so much in this hand that leaving it is giving up."""
        return table.is_committed

    def figures(self, table: T) -> tuple[int, ...]:
        """Return the figures of a result, in the order of `figure_names`."""
        return table.totals[table.seat], len(table.scores)

    def progress(self, table: T) -> object:
        """Return a value that differs at each point of a game, for `Scoring.progress`."""
        return table.level, table.number, table.bids, table.plays

    # What a session needs.

    def to_act(self, state: T) -> Sequence[int]:
        return state.to_act

    def legal(self, view: T, seat: int) -> Sequence[e.Move]:
        if self.awaits_bids(view):
            return list(map(e.Bid, self.legal_bids(view)))
        return list(map(e.Play, self.legal_plays(view, view.hand_in_turn(seat))))

    def refusal_of(self, table: T, seat: int | None, move: e.Move) -> Refusal | None:
        """Return why a seat may not make a move now. Its own view is enough to tell."""
        if seat is None or seat not in table.to_act:
            return Refusal(Reason.NOT_YOUR_TURN if table.to_act else HandReason.HAND_IS_OVER)
        if isinstance(move, e.Bid):
            if not self.awaits_bids(table):
                return Refusal(HandReason.BIDDING_IS_OVER)
            return None if move.bid in self.legal_bids(table) else Refusal(HandReason.BID_TOO_LOW)
        if self.awaits_bids(table):
            return Refusal(HandReason.BID_FIRST)
        hand = table.hand_in_turn(seat)
        if not holds(table, hand, move.cards):
            return Refusal(HandReason.NOT_HELD)
        return self.obstacle(table, hand, move.cards)

    def resolve(
        self, state: T, seat: int | None, action: e.Action, chance: Streams
    ) -> Sequence[e.Event]:
        match action:
            case e.Started():
                return [action, self.dealt(1, chance, action.options)]
            case e.NextHand():
                require(state.is_hand_over, HandReason.HAND_IS_NOT_OVER)
                require(not state.winners, HandReason.GAME_IS_OVER)
                deal = self.dealt(state.number + 1, chance, state.options)
                return self._with_sequel(state, deal, chance)
            case e.PlayAgain(number):
                require(0 < number <= state.number, HandReason.HAND_IS_NOT_OVER)
                return self._with_sequel(state, state.deals[number - 1], chance)
        assert not isinstance(action, e.Report)
        if refusal := self.refusal_of(state, seat, action):
            raise refusal
        assert seat is not None
        if isinstance(action, e.Bid):
            return self._with_sequel(state, e.BidMade(seat, action.bid), chance)
        played = self.play_event(state, state.hand_in_turn(seat), action)
        return self._with_sequel(state, played, chance)

    def _with_sequel(self, state: T, event: e.Event, chance: Streams) -> list[e.Event]:
        """Return an event, and all that then happens by itself."""
        events = [event]
        while (state := self.evolve(state, events[-1])).goes_on_by_itself:
            events.append(self.next_event(state, chance))
        return events

    def evolve(self, state: T, event: e.Event) -> T:
        match event:
            case e.Started(level, options):
                return replace(self.bare, level=level, options=options)
            case e.Dealt(number, seed, hands, _, first):
                thrown_in = ((),) * (number - 1 - len(state.scores))
                return replace(
                    self.bare,
                    level=state.level,
                    options=state.options,
                    deals=(*state.deals[: number - 1], event),
                    scores=(*state.scores[: number - 1], *thrown_in),
                    fingerprint=fingerprint(seed),
                    hands=tuple(map(state.SORTING.arrange_cards, hands)),
                    leader=None if self.has_bidding else first,
                    turn=first,
                )
            case e.BidMade():
                state = replace(state, bids=(*state.bids, event))
                return replace(state, turn=self.next_bidder(state))
            case e.BiddingWon(seat):
                state = state.holding(seat, state.held(seat) + state.kitty)
                return replace(state, leader=seat, turn=seat)
            case e.Played(seat, cards):
                state = replace(state.without(seat, cards), plays=(*state.plays, event))
                return replace(state, turn=self.next_player(state, seat))
            case e.Scored(scores):
                return replace(state, scores=(*state.scores, scores))
        raise TypeError(event)

    @abstractmethod
    def next_player(self, table: T, last: int) -> int | None:
        """Return the seat that plays after this one, or None if something else comes first."""

    def check(self, state: T, previous: e.Event | None, event: e.Event | None, seed: str) -> None:
        """Refuse a saved event that contradicts those before it. None is the edge of a step."""
        chance = Streams(seed, "game")
        match event:
            case None:
                require(not (state.level and state.goes_on_by_itself), Reason.WRONG_TURN)
            case e.Started():
                require(previous is None, Reason.WRONG_TURN)
            case e.Dealt(number):
                is_next = number == state.number + 1 and not state.to_act
                require(state.level and (is_next or 0 < number <= state.number), Reason.WRONG_TURN)
                require(event == self.dealt(number, chance, state.options), Reason.WRONG_SEED)
            case e.BidMade(seat, bid):
                require(state.is_bidding and seat in state.to_act, Reason.WRONG_TURN)
                require(bid in self.legal_bids(state), HandReason.BID_TOO_LOW)
            case e.Played(seat, cards):
                require(not state.is_bidding and seat in state.to_act, Reason.WRONG_TURN)
                require(holds(state, seat, cards), Reason.WRONG_CARD)
            case _:
                require(state.deals and state.goes_on_by_itself, Reason.WRONG_TURN)
                due = self.next_event(state, chance)
                # A score is not judged again, so that a corrected rule spoils no save.
                if isinstance(event, e.Scored) and isinstance(due, e.Scored):
                    require(len(event.scores) == len(state.seats), Reason.WRONG_TURN)
                else:
                    require(event == due, Reason.WRONG_TURN)

    def view(self, state: T, seat: int | None) -> T:
        return state.seen_by(seat)

    def view_event(self, event: e.Event, seat: int | None) -> e.Event:
        if isinstance(event, e.Dealt):
            return replace(event, seed="", hands=(), kitty=())
        return event


def holds(table: Table, seat: int, cards: e.Cards) -> bool:
    if len(cards) == 1:
        return cards[0] in table.hands[seat]
    return Counter(cards) <= Counter(table.held(seat))
