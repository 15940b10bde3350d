"""The course of a round: what the dealer does in answer to each action."""

from cardtable.engine.blackjack import events as e
from cardtable.engine.blackjack.events import Move, Phase
from cardtable.engine.blackjack.hand import Hand, Outcome, points
from cardtable.engine.blackjack.legal import next_bet, obstacle, stake
from cardtable.engine.blackjack.refusals import BlackjackReason
from cardtable.engine.blackjack.rules import BANKROLL, COMPUTER_BET, PLACES, Rules
from cardtable.engine.blackjack.state import State, abridge, evolve, view_event
from cardtable.engine.blackjack.table import Table
from cardtable.engine.cards import Card, new_pack
from cardtable.engine.game import Game
from cardtable.engine.refusal import Reason, Refusal, require
from cardtable.engine.shuffle import Chance, Streams, fingerprint


def advance(state: State, action: e.Action, chance: Streams) -> State:
    """Return the state that an action leads to, for play that nobody watches."""
    return _Dealer(state, action, chance).state


def shoe_order(seed: str, decks: int) -> tuple[Card, ...]:
    return Chance(seed, "shoe").shuffled(new_pack(decks))


class Blackjack(Game[State, e.Action, e.Event, Table]):
    """One person runs the table and plays at it, and every seat sees the same cards."""

    bare = State()
    opening = e.Opened
    evolve = staticmethod(evolve)
    abridge = staticmethod(abridge)

    def resolve(
        self, state: State, seat: int | None, action: e.Action, chance: Streams
    ) -> list[e.Event]:
        return _Dealer(state, action, chance).events

    def decide(
        self, state: State, seat: int | None, action: e.Action, chance: Streams
    ) -> list[e.Event]:
        require(seat in (None, state.table.turn), Reason.NOT_YOUR_TURN)
        return self.resolve(state, seat, action, chance)

    def to_act(self, state: State) -> tuple[int, ...]:
        return () if state.table.turn is None else (state.table.turn,)

    def view(self, state: State, seat: int | None) -> Table:
        return state.table

    def view_event(self, event: e.Event, seat: int | None) -> e.Event:
        return view_event(event)


BLACKJACK = Blackjack()


class _Dealer:
    """Works forward from one action to the next decision, recording the events."""

    def __init__(self, state: State, action: e.Action, chance: Streams) -> None:
        if reason := obstacle(state.table, action):
            raise Refusal(reason)
        self.events: list[e.Event] = []
        self.state, self._table = state, state.table
        self._chance = chance
        self._answer(action)

    def _answer(self, action: e.Action) -> None:
        if self._table.phase is Phase.SETTLED:
            self._record(e.Cleared())
        match action:
            case Move():
                self._take(action, automatic=False)
            case e.AutoMove(move):
                self._take(move, automatic=True)
            case e.StartOver():
                self._end_shoe(following=1)
                self._record(e.Opened(self._table.stakes.bankroll))
                self._new_shoe()
            case e.NewShoe():
                self._new_shoe()
            case e.ChangeTable(rules, computers, stakes):
                user = self._table.seats[self._table.user]
                if user.wager > stakes.nearest(user.wager):
                    self._record(e.Wagered(self._table.user, 0))
                if user.spots > PLACES - len(computers):
                    self._take_spots(PLACES - len(computers))
                middle = (len(computers) + 1) // 2
                seats = (*computers[:middle], None, *computers[middle:])
                self._record(e.TableChanged(rules, seats, BANKROLL, stakes))
                self._new_shoe()
            case e.Rebuy():
                self._record(e.Rebought(self._table.user, self._table.stakes.bankroll))
            case e.Bet(amount):
                self._replace_spent_shoe()
                self._record(e.Wagered(self._table.user, amount))
            case e.PlayHands(count):
                self._replace_spent_shoe()
                self._take_spots(count)
            case e.Deal():
                self._replace_spent_shoe()
                self._begin_round()

    def _record(self, event: e.Event) -> None:
        self.events.append(event)
        self.state = evolve(self.state, event)
        self._table = self.state.table

    def _take_spots(self, count: int) -> None:
        """Each hand gets the bet that was waiting, if there are the chips."""
        index = self._table.user
        seat = self._table.seats[index]
        if seat.wager * count > seat.funds:
            self._record(e.Wagered(index, 0))
        self._record(e.SpotsTaken(index, count))

    def _shoe_seed(self, number: int) -> str:
        return self._chance.numbered(number).seed()

    def _end_shoe(self, following: int) -> None:
        if self.state.seed and not self._table.shoe.has_ended:
            self._record(e.ShoeEnded(self.state.seed, fingerprint(self._shoe_seed(following))))

    def _replace_spent_shoe(self) -> None:
        if self._table.shoe.has_ended:
            self._new_shoe()

    def _new_shoe(self) -> None:
        rules, number = self._table.rules, self._table.shoe.number + 1
        self._end_shoe(following=number)
        seed = self._shoe_seed(number)
        cards = shoe_order(seed, rules.decks)
        behind = len(cards) - len(cards) * rules.depth // 100
        self._record(e.Shuffled(number, fingerprint(seed), seed, cards, behind))
        self._record(e.Burnt())

    def _draw(self, seat: int | None, hand: int = 0, face_up: bool = True) -> None:
        if not self._table.shoe.left:
            if not self.state.tray:
                raise Refusal(BlackjackReason.SHOE_EMPTY)
            self._record(e.Refilled(Chance(self.state.seed, "discards").shuffled(self.state.tray)))
        self._record(e.Dealt(seat, hand, self.state.top_card, face_up))

    def _begin_round(self) -> None:
        usual = self._table.stakes.nearest(COMPUTER_BET)
        for index, seat in enumerate(self._table.seats):
            if seat.strategy and seat.chips < usual:
                self._record(e.Rebought(index, BANKROLL))
            if not seat.wager:
                self._record(e.Wagered(index, usual if seat.strategy else next_bet(seat)))
        self._record(e.Began(self._table.round + 1))
        for first in (True, False):
            for index, seat in enumerate(self._table.seats):
                for spot in range(seat.spots):
                    self._draw(index, spot)
            if first or self._table.rules.hole_card:
                self._draw(None, face_up=first)
        self._offer_insurance(0)

    def _offer_insurance(self, seat: int) -> None:
        if seat < len(self._table.seats) and self._table.dealer.cards[0].rank == "A":
            self._record(e.Turn(Phase.INSURANCE, seat))
        else:
            self._peek()

    def _may_have_natural(self) -> bool:
        return points(self._table.dealer.cards[0]) in (1, 10)

    def _peek(self) -> None:
        hole = self.state.hole
        if hole and self._may_have_natural():
            if evolve(self.state, e.HoleTurned(hole)).table.dealer.is_natural:
                self._finish_round()
                return
            self._record(e.Peeked())
            self._settle_insurance()
        self._play_on(0, 0)

    def _take(self, move: Move, automatic: bool) -> None:
        seat, place = self._table.turn, self._table.hand_in_play
        assert seat is not None
        self._record(e.Chose(seat, place, move, stake(self._table, move), automatic))
        if self._table.phase is Phase.INSURANCE:
            self._offer_insurance(seat + 1)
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
            its_turn = self._table._replace(phase=Phase.PLAYING, turn=seat, hand_in_play=place)
            return obstacle(its_turn, Move.SPLIT) is None
        return True

    def _finish_round(self) -> None:
        self._record(e.Turn(Phase.DEALING))
        unbust = [hand for hand in self._table.hands if not hand.is_bust]
        contested = any(not (hand.is_natural or hand.surrendered) for hand in unbust)
        insured = any(seat.insurance for seat in self._table.seats)
        if self.state.hole:
            self._record(e.HoleTurned(self.state.hole))
        elif contested or insured or (unbust and self._may_have_natural()):
            self._draw(None)
        self._settle_insurance()
        while contested and must_draw(self._table.dealer, self._table.rules):
            self._draw(None)
        for index, seat in enumerate(self._table.seats):
            for place, hand in enumerate(seat.hands):
                outcome = _outcome(hand, self._table.dealer)
                self._record(
                    e.Settled(index, place, outcome, winnings(outcome, hand, self._table.rules))
                )
        self._record(e.Turn(Phase.SETTLED))
        if self._table.shoe.cut_card_is_out:
            self._end_shoe(following=self._table.shoe.number + 1)

    def _settle_insurance(self) -> None:
        odds = 2 if self._table.dealer.is_natural else -1
        for index, seat in enumerate(self._table.seats):
            if seat.insurance:
                self._record(e.InsuranceSettled(index, odds * seat.insurance))


def must_draw(dealer: Hand, rules: Rules) -> bool:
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


def winnings(outcome: Outcome, hand: Hand, rules: Rules) -> int:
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
