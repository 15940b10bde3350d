"""Dou Dizhu, as a climbing game with bids for the landlord's place. A game is one deal."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import ClassVar, Self

from cardtable.engine.cards import Card
from cardtable.engine.dealing.deal import Setup
from cardtable.engine.dealing.sorting import SortBy, Sorting
from cardtable.engine.doudizhu import choosing, claims, players, plays, rules
from cardtable.engine.doudizhu.auction import NO, YES, Auction, Call, Question
from cardtable.engine.doudizhu.players.bidding import Asked
from cardtable.engine.doudizhu.plays import is_bomb, ranks_of
from cardtable.engine.doudizhu.position import Position
from cardtable.engine.doudizhu.refusals import DoudizhuReason
from cardtable.engine.doudizhu.rules import HAND_SIZE, HIGHEST_BID, KITTY_SIZE, SEATS, Rules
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
    """Its `leader` is the landlord."""

    SETUP: ClassVar = Setup(jokers=2, players=SEATS, cards_each=HAND_SIZE)
    SORTING: ClassVar = Sorting(SortBy.RANK, ranks=tuple("3456789TJQKA2"))

    auction: Auction = field(default_factory=Auction)
    question: Question | None = None  # for the seat whose turn it is
    settled: Settled | None = None

    @property
    def is_bidding(self) -> bool:
        return super().is_bidding or self.question is not None

    @property
    def is_open(self) -> bool:
        """Whether the landlord's cards lie face up."""
        return bool(self.auction.accepted(Question.SHOW))

    @property
    def stake(self) -> int:
        return self.auction.stake

    @property
    def ranks_played(self) -> tuple[str, ...]:
        return tuple([ranks_of(play.cards) for play in self.plays])

    @property
    def raised_stake(self) -> int:
        """The stake, doubled for each robbery and for an open hand."""
        return self.stake << len(self.auction.accepted(Question.ROB, Question.SHOW))

    @property
    def multiplier(self) -> int:
        """What the bombs so far, and at the end a spring, multiply the stake by."""
        if self.settled:
            return self.settled.multiplier
        return 1 << sum(1 for play in self.ranks_played if is_bomb(play))

    @property
    def totals(self) -> list[int]:
        return list(map(sum, zip(self.options.totals, super().totals, strict=True)))

    @property
    def standing(self) -> Standing:
        if self.is_hand_over:
            return Standing("score", self.totals[self.seat])
        return Standing("cards_left", len(self.hands[self.seat]))

    @property
    def hand_winners(self) -> list[int]:
        """Those who gain, since a peasant who has doubled gains more than the other."""
        return [seat for seat in self.seats if self.is_hand_over and self.scores[-1][seat] > 0]

    def side(self, seat: int) -> list[int]:
        if seat == self.leader:
            return [seat]
        return [peasant for peasant in self.seats if peasant != self.leader]

    def at_stake(self, peasant: int) -> int:
        """Return what would pass between the landlord and a peasant if the deal ended now."""
        doubled = {peasant, self.leader}.intersection(self.auction.accepted(Question.DOUBLE))
        return self.raised_stake * self.multiplier << len(doubled)

    @property
    def own_stake(self) -> int:
        """What the seat that is to play would win or lose if the deal ended now."""
        if self.seat == self.leader:
            return sum(self.at_stake(seat) for seat in self.seats if seat != self.leader)
        return self.at_stake(self.seat)

    def seen_by(self, seat: int | None) -> Self:
        view = super().seen_by(seat)
        if self.leader is not None and self.is_open:
            return view.holding(self.leader, self.held(self.leader))
        return view

    def unseen(self) -> Counter[str]:
        """Count, by rank, the cards that the viewer neither holds nor has seen played."""
        own = () if self.viewer is None else self.held(self.viewer)
        seen = sum((play.cards for play in self.plays), own)
        return Counter(ranks_of(self.SETUP.pack())) - Counter(ranks_of(seen))

    def position(self, seat: int) -> Position:
        landlord, hand = self.leader or 0, ranks_of(self.held(seat))
        shown = ranks_of(self.held(landlord)) if self.is_open else ""
        return Position(seat, landlord, ranks_of(self.kitty), hand, self.ranks_played, shown)

    def asked(self, question: Question) -> Asked:
        hand = ranks_of(self.held(self.seat))
        kitty = "" if self.leader is None else ranks_of(self.kitty)
        return Asked(question, self.seat, hand, self.auction, self.options, kitty)

    def cards_for(self, seat: int, ranks: str) -> e.Cards:
        """Return cards of a seat's hand that have these ranks."""
        return _with_ranks(self.held(seat), ranks)


class Doudizhu(ClimbingGame[Table]):
    name = "doudizhu"
    bare = Table(options=Rules())
    has_bidding = True
    quick_levels = (Level.EASY,)
    figure_names = "points", "landlord"

    def legal_bids(self, table: Table) -> Sequence[int]:
        """Return a pass, and every bid above the highest so far or else a yes."""
        if table.question in (None, Question.POINTS):
            return [NO, *range(table.stake + 1, HIGHEST_BID + 1)]
        return NO, YES

    def refusal_of(self, table: Table, seat: int | None, move: e.Move) -> Refusal | None:
        refusal = super().refusal_of(table, seat, move)
        is_too_low = refusal and refusal.reason is e.HandReason.BID_TOO_LOW
        if is_too_low and table.question is not Question.POINTS:
            return Refusal(DoudizhuReason.YES_OR_NO)
        return refusal

    def highest_bidder(self, table: Table) -> int | None:
        return table.auction.landlord

    def obstacle(self, table: Table, seat: int, cards: e.Cards) -> Refusal | None:
        return plays.obstacle(ranks_of(cards), ranks_of(table.to_beat))

    def legal_plays(self, table: Table, seat: int) -> Sequence[e.Cards]:
        return [table.cards_for(seat, play) for play in table.position(seat).legal()]

    def score(self, table: Table) -> e.Scored:
        landlord, doubled = table.leader or 0, table.auction.accepted(Question.DOUBLE)
        return Settled(*rules.settlement(table.raised_stake, landlord, table.ranks_played, doubled))

    def sure_move(self, table: Table) -> e.Play | None:
        line = claims.sure_line(table.position(table.seat))
        return e.Play(table.cards_for(table.seat, line[0])) if line else None

    def swept_play(self, table: Table, swept: e.Cards) -> e.Cards:
        return _with_ranks(swept, choosing.swept_play(ranks_of(swept), ranks_of(table.to_beat)))

    def answer_with(self, table: Table, card: Card) -> e.Cards:
        hand = table.held(table.seat)
        answer = choosing.answer_with(card.rank[0], ranks_of(hand), ranks_of(table.to_beat))
        return _with_ranks((*(other for other in hand if other != card), card), answer)

    def new_game(self, table: Table, level: Level) -> e.Started:
        return e.Started(level, replace(table.options, totals=self.bare.options.totals))

    def go_on(self, table: Table) -> e.Action:
        options = replace(table.options, totals=tuple(table.totals))
        return e.Started(table.level or Level.EASY, options)

    def evolve(self, state: Table, event: e.Event) -> Table:
        state = super().evolve(state, event)
        match event:
            case e.BidMade(seat, bid):
                assert state.question
                calls = *state.auction.calls, Call(seat, state.question, bid)
                return _asking(replace(state, auction=Auction(calls)))
            case e.Dealt() | e.BiddingWon():
                return _asking(state)
            case Settled():
                return replace(state, settled=event)
        return state

    def choose(self, level: Level, table: Table, chance: Chance) -> e.Move:
        if table.question:
            return e.Bid(players.bid(table.asked(table.question), level, chance))
        play = players.choose(table.position(table.seat), level, chance)
        return e.Play(table.cards_for(table.seat, play))

    def hint(self, table: Table, chance: Chance) -> Hint:
        if table.question:
            weighed = players.bid_hint(table.asked(table.question), chance)
            return Hint(e.Bid(weighed.bid), weighed)
        found = players.hint(table.position(table.seat), chance)
        move = e.Play(table.cards_for(table.seat, found.play))
        return Hint(move, found._replace(at_stake=table.own_stake))

    def suggestions(self, table: Table) -> Iterable[e.Cards]:
        sensible = players.suggestions(table.position(table.seat))
        return [table.cards_for(table.seat, play) for play in sensible]

    def cost(self, table: Table, played: e.Cards, chance: Chance) -> tuple[e.Cards, float]:
        better, lost = players.cost(table.position(table.seat), ranks_of(played), chance)
        return table.as_laid(table.cards_for(table.seat, better)), lost * table.own_stake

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


def _asking(table: Table) -> Table:
    """Return the table with the turn at the next seat to be asked, or else at the landlord."""
    if table.leader is None:
        turn = table.auction.turn_to_bid(table.options, table.deals[-1].first)
    else:
        turn = table.auction.turn_to_raise(table.options, table.leader)
    if turn is None:
        return replace(table, turn=table.leader, question=None)
    return replace(table, turn=turn.seat, question=turn.question)


def _with_ranks(cards: e.Cards, ranks: str) -> e.Cards:
    """Return the last of the cards that have these ranks."""
    found = list[Card]()
    for rank in dict.fromkeys(ranks):
        found += [card for card in reversed(cards) if card.rank[0] == rank][: ranks.count(rank)]
    return tuple(found)


DOUDIZHU = Doudizhu()
