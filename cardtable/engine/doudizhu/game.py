"""Dou Dizhu, as a climbing game with bids for the landlord's place. A game is one deal."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import ClassVar

from cardtable.engine.cards import Card
from cardtable.engine.dealing.deal import Setup
from cardtable.engine.dealing.sorting import SortBy, Sorting
from cardtable.engine.doudizhu import players, plays, rules
from cardtable.engine.doudizhu.plays import is_bomb, ranks_of
from cardtable.engine.doudizhu.position import Position
from cardtable.engine.doudizhu.rules import HAND_SIZE, HIGHEST_BID, KITTY_SIZE, SEATS
from cardtable.engine.hands import events as e
from cardtable.engine.hands.climbing import ClimbingGame, ClimbingTable
from cardtable.engine.hands.game import Hint
from cardtable.engine.levels import Level
from cardtable.engine.refusal import Refusal
from cardtable.engine.scoring import Standing
from cardtable.engine.shuffle import Chance


@dataclass(frozen=True, slots=True)
class Settled(e.Scored):
    multiplier: int
    is_spring: bool


@dataclass(frozen=True)
class Table(ClimbingTable):
    """Its `leader` is the landlord, and its `options` are each seat's total before this deal."""

    SETUP: ClassVar = Setup(jokers=2, players=SEATS, cards_each=HAND_SIZE)
    SORTING: ClassVar = Sorting(SortBy.RANK, ranks=tuple("3456789TJQKA2"))

    settled: Settled | None = None

    @property
    def stake(self) -> int:
        return max((each.bid for each in self.bids), default=0)

    @property
    def ranks_played(self) -> tuple[str, ...]:
        return tuple([ranks_of(play.cards) for play in self.plays])

    @property
    def multiplier(self) -> int:
        if self.settled:
            return self.settled.multiplier
        return 1 << sum(1 for play in self.ranks_played if is_bomb(play))

    @property
    def totals(self) -> list[int]:
        return list(map(sum, zip(self.options, super().totals, strict=True)))

    @property
    def standing(self) -> Standing:
        if self.is_hand_over:
            return Standing("score", self.totals[self.seat])
        return Standing("cards_left", len(self.hands[self.seat]))

    def side(self, seat: int) -> list[int]:
        if seat == self.leader:
            return [seat]
        return [peasant for peasant in self.seats if peasant != self.leader]

    def unseen(self) -> Counter[str]:
        """Count, by rank, the cards that the viewer neither holds nor has seen played."""
        own = () if self.viewer is None else self.held(self.viewer)
        seen = sum((play.cards for play in self.plays), own)
        return Counter(ranks_of(self.SETUP.pack())) - Counter(ranks_of(seen))

    def position(self, seat: int) -> Position:
        hand = ranks_of(self.held(seat))
        return Position(seat, self.leader or 0, ranks_of(self.kitty), hand, self.ranks_played)

    def cards_for(self, seat: int, ranks: str) -> e.Cards:
        """Return cards of a seat's hand that have these ranks."""
        held, cards = self.held(seat)[::-1], list[Card]()
        for rank in dict.fromkeys(ranks):
            cards += [card for card in held if card.rank[0] == rank][: ranks.count(rank)]
        return tuple(cards)


class Doudizhu(ClimbingGame[Table]):
    name = "doudizhu"
    bare = Table(options=(0,) * SEATS)
    has_bidding = True
    quick_levels = (Level.EASY,)
    figure_names = "points", "landlord"

    def legal_bids(self, table: Table) -> Sequence[int]:
        """Return a pass, which is 0, and every bid above the highest so far."""
        return [0, *range(table.stake + 1, HIGHEST_BID + 1)]

    def next_bidder(self, table: Table) -> int | None:
        return None if table.stake == HIGHEST_BID else super().next_bidder(table)

    def obstacle(self, table: Table, seat: int, cards: e.Cards) -> Refusal | None:
        return plays.obstacle(ranks_of(cards), ranks_of(table.to_beat))

    def legal_plays(self, table: Table, seat: int) -> Sequence[e.Cards]:
        return [table.cards_for(seat, play) for play in table.position(seat).legal()]

    def score(self, table: Table) -> e.Scored:
        return Settled(*rules.settlement(table.stake, table.leader or 0, table.ranks_played))

    def new_game(self, table: Table, level: Level) -> e.Started:
        return e.Started(level, self.bare.options)

    def go_on(self, table: Table) -> e.Action:
        return e.Started(table.level or Level.EASY, tuple(table.totals))

    def evolve(self, state: Table, event: e.Event) -> Table:
        state = super().evolve(state, event)
        return replace(state, settled=event) if isinstance(event, Settled) else state

    def choose(self, level: Level, table: Table, chance: Chance) -> e.Move:
        if table.is_bidding:
            return e.Bid(players.bid(ranks_of(table.held(table.seat)), table.stake, level, chance))
        play = players.choose(table.position(table.seat), level, chance)
        return e.Play(table.cards_for(table.seat, play))

    def hint(self, table: Table, chance: Chance) -> Hint:
        if table.is_bidding:
            return super().hint(table, chance)
        found = players.hint(table.position(table.seat), chance)
        return Hint(e.Play(table.cards_for(table.seat, found.play)), found)

    def suggestions(self, table: Table) -> Iterable[e.Cards]:
        sensible = players.suggestions(table.position(table.seat))
        return [table.cards_for(table.seat, play) for play in sensible]

    def cost(self, table: Table, played: e.Cards, chance: Chance) -> tuple[e.Cards, float]:
        better, lost = players.cost(table.position(table.seat), ranks_of(played), chance)
        return table.as_laid(table.cards_for(table.seat, better)), lost

    def contest_deals(self, seed: str, number: int) -> tuple[Iterator[e.Dealt], Chance]:
        """The cards have a stream of their own, so that other players meet the same deals."""
        shuffles = Chance(seed, "doudizhu contest cards", number)
        pack = sorted(Table.SETUP.pack(), key=lambda card: plays.RANKS.index(card.rank[0]))

        def dealt(attempt: int) -> e.Dealt:
            cards = shuffles.shuffled(pack)
            hands = tuple(cards[seat * HAND_SIZE :][:HAND_SIZE] for seat in range(SEATS))
            return e.Dealt(attempt, "", hands, cards[-KITTY_SIZE:], number % SEATS)

        return map(dealt, count(1)), Chance(seed, "doudizhu contest players", number)

    def figures(self, table: Table) -> tuple[int, ...]:
        points = table.scores[-1][table.seat] if table.is_hand_over else 0
        return points, 1 if table.leader == table.seat else 0


DOUDIZHU = Doudizhu()
