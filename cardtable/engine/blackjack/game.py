"""The course of a round: what the dealer does in answer to each action."""

from dataclasses import replace

from cardtable.engine.blackjack import events as e
from cardtable.engine.blackjack.events import Move, Phase
from cardtable.engine.blackjack.hand import Hand, Outcome, points
from cardtable.engine.blackjack.legal import next_bet, obstacle, stake
from cardtable.engine.blackjack.rules import BANKROLL, PENETRATION, Rules
from cardtable.engine.blackjack.state import State, Table, evolve, view, view_event
from cardtable.engine.cards import Card, new_pack
from cardtable.engine.game import Game
from cardtable.engine.refusal import Reason, Refusal
from cardtable.engine.shuffle import Chance


def decide(state: State, action: e.Action, chance: Chance) -> list[e.Event]:
    if reason := obstacle(state.table, action):
        raise Refusal(reason)
    dealer = _Dealer(state, chance)
    dealer.answer(action)
    return dealer.events


BLACKJACK: Game[State, e.Action, e.Event, Table] = Game(
    decide, evolve, view, view_event, turn=lambda table: table.turn
)


class _Dealer:
    """Works forward from one action to the next decision, recording the events."""

    def __init__(self, state: State, chance: Chance) -> None:
        self.events: list[e.Event] = []
        self._state = state
        self._chance = chance

    @property
    def _table(self) -> Table:
        return self._state.table

    def answer(self, action: e.Action) -> None:
        if self._table.phase is Phase.SETTLED:
            self._record(e.Cleared())
        match action:
            case e.StartOver():
                self._record(e.Opened(BANKROLL))
                self._new_shoe()
            case e.Rebuy(seat):
                self._record(e.Rebought(seat, BANKROLL))
            case e.Bet(amount, seat):
                self._record(e.Wagered(seat, amount))
            case e.Deal():
                self._begin_round()
            case Move():
                self._take(action)

    def _record(self, event: e.Event) -> None:
        self.events.append(event)
        self._state = evolve(self._state, event)

    def _new_shoe(self) -> None:
        pack = new_pack(self._table.rules.decks)
        self._shuffle(pack, len(pack) - int(len(pack) * PENETRATION))
        self._record(e.Burnt())

    def _shuffle(self, cards: tuple[Card, ...], behind: int, discards_only: bool = False) -> None:
        seed = self._chance.seed()
        self._record(e.Shuffled(seed, Chance(seed, "shoe").shuffled(cards), behind, discards_only))

    def _draw(self, seat: int | None, hand: int = 0, face_up: bool = True) -> None:
        if not self._table.in_shoe:
            tray = self._state.tray
            if not tray:
                raise Refusal(Reason.SHOE_EMPTY)
            # All of it lies behind the cut card, so the next round has a whole new shoe.
            self._shuffle(tray, len(tray), discards_only=True)
        self._record(e.Dealt(seat, hand, self._state.top_card, face_up))

    def _begin_round(self) -> None:
        if self._table.in_shoe <= self._state.behind_cut_card:
            self._new_shoe()
        for index, seat in enumerate(self._table.seats):
            if next_bet(seat) != seat.wager:
                self._record(e.Wagered(index, next_bet(seat)))
        self._record(e.Began(self._table.round + 1))
        for first in (True, False):
            for index in self._seats_in_round():
                self._draw(index)
            if first or self._table.rules.hole_card:
                self._draw(None, face_up=first)
        self._offer_insurance(after=-1)

    def _seats_in_round(self) -> list[int]:
        return [index for index, seat in enumerate(self._table.seats) if seat.hands]

    def _offer_insurance(self, after: int) -> None:
        waiting = [index for index in self._seats_in_round() if index > after]
        if waiting and self._table.dealer.cards[0].rank == "A":
            self._record(e.Turn(Phase.INSURANCE, waiting[0]))
        else:
            self._peek()

    def _may_have_natural(self) -> bool:
        return points(self._table.dealer.cards[0]) in (1, 10)

    def _peek(self) -> None:
        hole = self._state.hole
        if hole and self._may_have_natural():
            if evolve(self._state, e.HoleTurned(hole)).table.dealer.is_natural:
                self._finish_round()
                return
            self._record(e.Peeked())
            self._settle_insurance()
        self._play_on(0, 0)

    def _take(self, move: Move) -> None:
        seat, place = self._table.turn, self._table.hand_in_play
        assert seat is not None
        self._record(e.Chose(seat, place, move, stake(self._table.seats[seat].hands[place], move)))
        if self._table.phase is Phase.INSURANCE:
            self._offer_insurance(after=seat)
            return
        if move in (Move.HIT, Move.DOUBLE):
            self._draw(seat, place)
        self._play_on(seat, place)

    def _play_on(self, first_seat: int, first_place: int) -> None:
        """Go to the next hand that has a decision to make; if there is none, finish the round."""
        for seat in range(first_seat, len(self._table.seats)):
            start = first_place if seat == first_seat else 0
            for place in range(start, len(self._table.seats[seat].hands)):
                if len(self._table.seats[seat].hands[place].pieces) == 1:
                    self._draw(seat, place)
                if self._has_decision(seat, place):
                    self._record(e.Turn(Phase.PLAYING, seat, place))
                    return
        self._finish_round()

    def _has_decision(self, seat: int, place: int) -> bool:
        hand = self._table.seats[seat].hands[place]
        if hand.stood or hand.doubled or hand.surrendered or hand.total >= 21:
            return False
        if hand.is_split_ace:
            its_turn = replace(self._table, phase=Phase.PLAYING, turn=seat, hand_in_play=place)
            return obstacle(its_turn, Move.SPLIT) is None
        return True

    def _finish_round(self) -> None:
        self._record(e.Turn(Phase.DEALING))
        unbust = [hand for hand in self._table.hands if not hand.is_bust]
        contested = any(not (hand.is_natural or hand.surrendered) for hand in unbust)
        insured = any(seat.insurance for seat in self._table.seats)
        if self._state.hole:
            self._record(e.HoleTurned(self._state.hole))
        elif contested or insured or (unbust and self._may_have_natural()):
            self._draw(None)
        self._settle_insurance()
        while contested and _must_draw(self._table.dealer, self._table.rules):
            self._draw(None)
        for index, seat in enumerate(self._table.seats):
            for place, hand in enumerate(seat.hands):
                outcome = _outcome(hand, self._table.dealer)
                self._record(
                    e.Settled(index, place, outcome, _net(outcome, hand, self._table.rules))
                )
        self._record(e.Turn(Phase.SETTLED))

    def _settle_insurance(self) -> None:
        odds = 2 if self._table.dealer.is_natural else -1
        for index, seat in enumerate(self._table.seats):
            if seat.insurance:
                self._record(e.InsuranceSettled(index, odds * seat.insurance))


def _must_draw(dealer: Hand, rules: Rules) -> bool:
    return dealer.total < 17 or (dealer.total == 17 and dealer.is_soft and rules.hits_soft_17)


def _outcome(hand: Hand, dealer: Hand) -> Outcome:
    if hand.is_bust:
        return Outcome.BUST
    if dealer.is_natural:
        return Outcome.PUSH if hand.is_natural else Outcome.LOSS
    if hand.surrendered:
        return Outcome.SURRENDERED
    if hand.is_natural:
        return Outcome.NATURAL
    if dealer.is_bust or hand.total > dealer.total:
        return Outcome.WIN
    return Outcome.PUSH if hand.total == dealer.total else Outcome.LOSS


def _net(outcome: Outcome, hand: Hand, rules: Rules) -> int:
    match outcome:
        case Outcome.NATURAL:
            return int(hand.bet * rules.payout.odds)
        case Outcome.WIN:
            return hand.bet
        case Outcome.PUSH:
            return 0
        case Outcome.SURRENDERED:
            return -hand.bet // 2
        case Outcome.LOSS | Outcome.BUST:
            return -hand.bet
