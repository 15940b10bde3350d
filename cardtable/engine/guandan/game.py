"""掼蛋, as a climbing game with partners, levels, and a tribute before each deal but the first."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from cardtable.engine.cards import RED_JOKER, Card
from cardtable.engine.guandan import choosing, players, plays
from cardtable.engine.guandan.events import (
    Dealt,
    Laid,
    Lay,
    Paid,
    Received,
    Resisted,
    Returned,
    TributeDue,
)
from cardtable.engine.guandan.plays import LEVELS
from cardtable.engine.guandan.refusals import GuandanReason
from cardtable.engine.guandan.table import SEATS, Rules, Table, Tribute
from cardtable.engine.hands import events as e
from cardtable.engine.hands.climbing import ClimbingGame
from cardtable.engine.hands.game import Hint, holds
from cardtable.engine.levels import Level
from cardtable.engine.refusal import Reason, Refusal, require
from cardtable.engine.shuffle import Chance, Streams


class Guandan(ClimbingGame[Table]):
    name = "guandan"
    bare = Table(options=Rules())
    quick_levels = (Level.EASY,)
    figure_names = "levels", "hands"

    def dealt(self, number: int, chance: Streams, options: Rules | None = None) -> Dealt:
        deal = super().dealt(number, chance, options)
        lot = Chance(deal.seed, "guandan lot")
        first, rank = lot.below(SEATS), LEVELS[lot.below(len(LEVELS))]
        return Dealt(number, deal.seed, deal.hands, (), first, rank)

    def readings(self, table: Table, cards: e.Cards) -> list[Lay]:
        """Return each way in which these cards may be played now, the strongest first."""
        found = plays.readings(cards, table.rank, table.shape_to_beat)
        return [Lay(laid, shape) for shape, laid in found]

    def legal(self, view: Table, seat: int) -> Sequence[e.Play]:
        """Return the cards that may be given, or else any pass and each shape once."""
        if view.is_bidding:
            return [e.Play((card,)) for card in view.givable(seat)]
        found = plays.plays_in(view.held(seat), view.rank, view.shape_to_beat)
        moves = [Lay(cards, shape) for shape, cards in found]
        return [e.Play(), *moves] if view.to_beat else moves

    def legal_plays(self, table: Table, seat: int) -> Sequence[e.Cards]:
        return [move.cards for move in self.legal(table, seat)]

    def obstacle(self, table: Table, seat: int, cards: e.Cards) -> Refusal | None:
        if not table.is_bidding:
            return plays.obstacle(cards, table.rank, table.shape_to_beat)
        if cards in self.legal_plays(table, seat):
            return None
        return Refusal(GuandanReason.PAY_HIGHEST if table.to_pay else GuandanReason.RETURN_LOW)

    def refusal_of(self, table: Table, seat: int | None, move: e.Move) -> Refusal | None:
        refusal = super().refusal_of(table, seat, move)
        if refusal is None and isinstance(move, Lay) and not table.is_bidding:
            return plays.obstacle(move.cards, table.rank, table.shape_to_beat, move.shape)
        return refusal

    def play_event(self, table: Table, seat: int, play: e.Play) -> e.Event:
        if table.is_bidding:
            return (Paid if table.to_pay else Returned)(seat, play.cards[0])
        if not play.cards:
            return e.Played(seat, ())
        ways = self.readings(table, table.SORTING.arrange_cards(play.cards))
        lay = next(way for way in ways if not isinstance(play, Lay) or play.shape == way.shape)
        assert lay.shape
        return Laid(seat, lay.cards, lay.shape)

    def next_player(self, table: Table, last: int) -> int | None:
        if any(table.partner(seat) in table.out for seat in table.out):
            return None
        if table.last_play:
            later = (table.after(last, places) for places in range(1, SEATS))
            return next(seat for seat in later if table.hands[seat])
        winner = next(play.seat for play in reversed(table.plays) if play.cards)
        return winner if table.hands[winner] else table.partner(winner)

    def next_event(self, table: Table, chance: Streams) -> e.Event:
        if not table.is_bidding:
            return self.score(table)
        if table.tributes:
            return Received()
        payers = tuple(seat for seat in table.seats if seat not in table.last_order)
        holders = tuple(seat for seat in payers for card in table.held(seat) if card == RED_JOKER)
        return Resisted(holders) if len(holders) == 2 else TributeDue(payers)

    def score(self, table: Table) -> e.Scored:
        first, *later = table.out
        gain = 3 - later.index(table.partner(first)) if table.partner(first) in later else 1
        return e.Scored(tuple(gain if seat in table.side(first) else 0 for seat in table.seats))

    def evolve(self, state: Table, event: e.Event) -> Table:
        match event:
            case Dealt(number):
                table = replace(super().evolve(state, event), orders=state.orders[: number - 1])
                if table.side_in_play is None:
                    return table if table.options.to_ace else replace(table, rank=event.rank)
                rank = table.side_levels[table.side_in_play]
                return replace(table, rank=rank, leader=None, turn=None)
            case Resisted(holders):
                first = state.last_order[0]
                return replace(state, resisters=holders, leader=first, turn=first)
            case TributeDue(payers):
                return replace(state, tributes=tuple(map(Tribute, payers)))
            case Paid(seat, card):
                paid = (t._replace(card=card) if t.payer == seat else t for t in state.tributes)
                return replace(state.without(seat, (card,)), tributes=tuple(paid))
            case Received():
                return _received(state)
            case Returned(seat, card):
                return _returned(state, seat, card)
            case e.Scored():
                state = replace(state, orders=(*state.orders, state.out))
        return super().evolve(state, event)

    def check(
        self, state: Table, previous: e.Event | None, event: e.Event | None, seed: str
    ) -> None:
        if isinstance(event, Paid | Returned):
            due = state.to_pay if isinstance(event, Paid) else state.to_return
            require(event.seat in due, Reason.WRONG_TURN)
            require(holds(state, event.seat, (event.card,)), Reason.WRONG_CARD)
            return
        super().check(state, previous, event, seed)
        if isinstance(event, Laid):
            laid = plays.cards_for(event.shape, event.cards, state.rank)
            require(laid and laid == event.cards, Reason.WRONG_CARD)
        elif isinstance(event, e.Played):
            require(state.to_beat and not event.cards, Reason.WRONG_CARD)
        elif isinstance(event, e.Dealt) and event.number > state.number:
            require(state.is_hand_over or not state.deals, Reason.WRONG_TURN)

    def forced_move(self, table: Table) -> e.Play | None:
        """A tribute is left to its payer, who should see it go."""
        return None if table.is_bidding else super().forced_move(table)

    def can_play(self, table: Table) -> bool:
        """It stops at the first play, since listing them all takes milliseconds."""
        return any(plays.plays_in(table.held(table.seat), table.rank, table.shape_to_beat))

    def sure_move(self, table: Table) -> e.Play | None:
        return players.sure_move(table)

    def choose(self, level: Level, table: Table, chance: Chance) -> e.Move:
        return players.choose(table, level)

    def hint(self, table: Table, chance: Chance) -> Hint:
        return players.hint(table)

    def cost(self, table: Table, played: e.Cards, chance: Chance) -> tuple[e.Cards, float]:
        return players.cost(table, played)

    def swept_play(self, table: Table, swept: e.Cards) -> e.Cards:
        return choosing.swept_play(table, swept)

    def answer_with(self, table: Table, card: Card) -> e.Cards:
        return choosing.answer_with(table, card)

    def suggestions(self, table: Table) -> Iterable[e.Cards]:
        return choosing.suggestions(table)


def _received(table: Table) -> Table:
    """Give the first player out the higher tribute, or of equal ones that of the next seat."""
    first = table.last_order[0]

    def claim(tribute: Tribute) -> tuple[int, bool]:
        assert tribute.card
        return plays.height(tribute.card, table.rank), tribute.payer == table.after(first)

    ranked = sorted(table.tributes, key=claim, reverse=True)
    taken = []
    for tribute, taker in zip(ranked, (first, table.partner(first)), strict=False):
        assert tribute.card
        table = table.holding(taker, (*table.held(taker), tribute.card))
        taken.append(tribute._replace(taker=taker))
    return replace(table, tributes=tuple(taken))


def _returned(table: Table, seat: int, card: Card) -> Table:
    payer = next(each.payer for each in table.tributes if each.taker == seat)
    tributes = tuple(t._replace(returned=card) if t.taker == seat else t for t in table.tributes)
    table = replace(table.without(seat, (card,)), tributes=tributes)
    table = table.holding(payer, (*table.held(payer), card))
    leader = None if table.to_return else tributes[0].payer
    return replace(table, leader=leader, turn=leader)


GUANDAN = Guandan()
