"""Blackjack in words."""

from cardtable.engine.blackjack import events as e
from cardtable.engine.blackjack.events import Move, Phase
from cardtable.engine.blackjack.hand import Hand, Outcome
from cardtable.engine.blackjack.refusals import BlackjackReason
from cardtable.engine.blackjack.rules import CHIP, Stakes
from cardtable.engine.blackjack.table import Seat, Table
from cardtable.engine.cards import Card
from cardtable.engine.game import Moment
from cardtable.wording.cards import in_symbols, seat_name
from cardtable.wording.hands import NamedHand, labelled
from cardtable.wording.language import translate
from cardtable.wording.refusals import reason_text


def chips_text(amount: int) -> str:
    whole, hundredths = divmod(abs(amount), CHIP)
    return ("−" if amount < 0 else "") + f"{whole:,}" + (f".{hundredths:02}" if hundredths else "")


def net_text(net: int) -> str:
    return ("+" if net > 0 else "") + chips_text(net)


def total_text(hand: Hand, *, final: bool = False) -> str:
    """Return a hand's total; both for a soft one, until it is `final` or takes no more."""
    if hand.is_natural:
        return translate("Blackjack", "Blackjack")
    if hand.is_bust:
        return translate("Blackjack", "Bust {total}").format(total=hand.total)
    if hand.is_soft and hand.total < 21 and not (final or hand.stood or hand.outcome):
        return translate("Blackjack", "{low} or {high}").format(
            low=hand.hard_total, high=hand.total
        )
    return str(hand.total)


def dealer_total_text(table: Table) -> str:
    return total_text(table.dealer, final=any(hand.outcome for hand in table.hands))


def move_text(move: Move, table: Table | None = None) -> str:
    if table is not None and table.offers_even_money:
        if move is Move.INSURE:
            return translate("Blackjack", "Even Money")
        return translate("Blackjack", "Play On")
    return {
        Move.HIT: translate("Blackjack", "Hit"),
        Move.STAND: translate("Blackjack", "Stand"),
        Move.DOUBLE: translate("Blackjack", "Double"),
        Move.SPLIT: translate("Blackjack", "Split"),
        Move.SURRENDER: translate("Blackjack", "Surrender"),
        Move.INSURE: translate("Blackjack", "Insure"),
        Move.DECLINE: translate("Blackjack", "No Insurance"),
    }[move]


def dealer_name() -> str:
    return translate("Blackjack", "Dealer")


def player_name(table: Table, seat: int) -> str:
    return translate("Blackjack", "You") if seat == table.user else seat_name(seat)


def hand_name(table: Table, seat: int, place: int) -> str:
    if len(table.seats[seat].hands) == 1:
        return player_name(table, seat)
    if seat == table.user:
        return translate("Blackjack", "Hand {number}").format(number=place + 1)
    return translate("Blackjack", "{name}, hand {number}").format(
        name=seat_name(seat), number=place + 1
    )


def visible_hands(table: Table) -> list[NamedHand]:
    if not table.dealer.pieces:
        return []
    hands = [NamedHand(dealer_name(), _faces(table.dealer), dealer_total_text(table))]
    for index, seat in enumerate(table.seats):
        for place, hand in enumerate(seat.hands):
            notes = [total_text(hand), bet_text(hand.bet)]
            if hand.outcome:
                notes.append(
                    net_text(hand.net) if seat.strategy else result_text(hand.outcome, hand.net)
                )
            hands.append(NamedHand(hand_name(table, index, place), _faces(hand), " · ".join(notes)))
    return hands


def bet_text(amount: int) -> str:
    return translate("Blackjack", "Bet {chips}").format(chips=chips_text(amount))


def spots_text(count: int) -> str:
    if count == 1:
        return translate("Blackjack", "1 Hand")
    return translate("Blackjack", "{count} Hands").format(count=count)


def limits_text(stakes: Stakes) -> str:
    """Return the table's limits, or nothing if it has none."""
    low, high = chips_text(stakes.lowest), stakes.highest
    if high is not None:
        return translate("Blackjack", "Bets {low} to {high}").format(low=low, high=chips_text(high))
    if stakes.lowest > CHIP:
        return translate("Blackjack", "Bets from {low}").format(low=low)
    return ""


def bankroll_text(amount: int) -> str:
    return translate("Blackjack", "Chips {chips}").format(chips=chips_text(amount))


def result_text(outcome: Outcome, net: int) -> str:
    sentence = {
        Outcome.NATURAL: translate("Blackjack", "Blackjack! You win {chips}"),
        Outcome.WIN: translate("Blackjack", "You win {chips}"),
        Outcome.PUSH: translate("Blackjack", "Push"),
        Outcome.LOSS: translate("Blackjack", "You lose {chips}"),
        Outcome.BUST: translate("Blackjack", "Bust: you lose {chips}"),
        Outcome.SURRENDERED: translate("Blackjack", "You give up {chips}"),
    }[outcome]
    return sentence.format(chips=chips_text(abs(net)))


def round_result(seat: Seat) -> tuple[str, str]:
    """Return the result of the whole round, and of its insurance if there was any."""
    [first, *others] = seat.hands
    if first.outcome and not others and not seat.insurance_net:
        return result_text(first.outcome, first.net), ""
    if first.is_natural and seat.insurance_net and seat.net == first.bet:
        return result_text(Outcome.WIN, seat.net), translate("Blackjack", "Even Money")
    overall = Outcome.WIN if seat.net > 0 else Outcome.LOSS if seat.net < 0 else Outcome.PUSH
    title = result_text(overall, seat.net) if seat.net else translate("Blackjack", "You break even")
    return title, _insurance_text(seat.insurance_net) if seat.insurance_net else ""


def moment_text(moment: Moment[e.Event, Table]) -> str:
    """Return a line of the log; empty for bookkeeping that needs none."""
    event, table = moment.event, moment.view
    match event:
        case e.Turn(Phase.SETTLED):
            return round_result(table.seats[table.user])[0]
        case e.Dealt(int(seat), place) | e.Chose(seat, place) | e.Settled(seat, place) if (
            seat != table.user
        ):
            return labelled(hand_name(table, seat, place), _briefly(event))
        case e.Rebought(seat) if seat != table.user:
            return labelled(seat_name(seat), translate("Blackjack", "a fresh bankroll"))
        case e.Dealt(int(seat), place) | e.Chose(seat, place) | e.Settled(seat, place):
            if len(table.seats[seat].hands) > 1 and not (
                isinstance(event, e.Chose) and event.move in (Move.SPLIT, Move.INSURE, Move.DECLINE)
            ):
                return labelled(hand_name(table, seat, place), _event_text(event))
            if isinstance(event, e.Settled) and not table.seats[seat].insurance_net:
                return ""  # the round's result says the same
    return _event_text(event)


def _briefly(event: e.Dealt | e.Chose | e.Settled) -> str:
    if isinstance(event, e.Dealt):
        return in_symbols(event.card)
    if isinstance(event, e.Chose):
        return move_text(event.move)
    return net_text(event.net) if event.net else result_text(event.outcome, 0)


def _event_text(event: e.Event) -> str:
    match event:
        case e.Opened(bankroll) | e.Rebought(_, bankroll):
            return translate("Blackjack", "You sit down with {chips} chips.").format(
                chips=chips_text(bankroll)
            )
        case e.TableChanged():
            return translate("Blackjack", "You move to another table.")
        case e.Refilled():
            return translate("Blackjack", "The shoe is empty: the discards are shuffled.")
        case e.Shuffled(fingerprint=promise):
            return translate("Blackjack", "A new shoe, with fingerprint {start}").format(
                start=_abridged(promise)
            )
        case e.ShoeEnded(seed):
            return translate("Blackjack", "The shoe ends. Its seed was {start}").format(
                start=_abridged(seed)
            )
        case e.Burnt():
            return translate("Blackjack", "The top card is burnt, unseen.")
        case e.Began(number):
            return round_text(number)
        case e.Dealt(card=None):
            return translate("Blackjack", "Dealer takes a card face down.")
        case e.Dealt(None, _, card):
            return translate("Blackjack", "Dealer gets {card}.").format(card=in_symbols(card))
        case e.Dealt(card=card):
            return translate("Blackjack", "You get {card}.").format(card=in_symbols(card))
        case e.Peeked():
            return translate("Blackjack", "Dealer peeks: no blackjack.")
        case e.Chose(move=move):
            return translate("Blackjack", "You choose {move}.").format(move=move_text(move))
        case e.HoleTurned(card):
            return translate("Blackjack", "Dealer turns over {card}.").format(card=in_symbols(card))
        case e.InsuranceSettled(_, net):
            return _insurance_text(net)
        case e.Settled(outcome=outcome, net=net):
            return result_text(outcome, net)
    return ""


def _abridged(digits: str) -> str:
    return f"{digits[:8]}…"


def round_text(number: int) -> str:
    return translate("Blackjack", "Round {number}").format(number=number)


def _insurance_text(net: int) -> str:
    return translate("Blackjack", "Insurance {net}").format(net=net_text(net))


def _faces(hand: Hand) -> tuple[Card | None, ...]:
    return tuple(piece.face for piece in hand.pieces)


@reason_text.register
def _refusal_text(reason: BlackjackReason) -> str:
    return {
        BlackjackReason.NOT_AN_AMOUNT: translate(
            "Refusals",
            "{name} must be a number of chips from 0.01 to {high}, with at most two decimals, "
            "not “{text}”.",
        ),
        BlackjackReason.NOT_A_BET: translate(
            "Refusals", "{name} must be from 1 to {high} chips, in steps of 0.1, not “{text}”."
        ),
        BlackjackReason.BET_TOO_SMALL: translate("Refusals", "The smallest bet is 1 chip."),
        BlackjackReason.BET_TOO_FINE: translate(
            "Refusals", "A bet goes in steps of 0.1 chip, so that every payout is exact."
        ),
        BlackjackReason.UNDER_THE_LIMIT: translate(
            "Refusals", "The bet is under the table's minimum."
        ),
        BlackjackReason.OVER_THE_LIMIT: translate(
            "Refusals", "That would be over the table's maximum."
        ),
        BlackjackReason.NO_FREE_PLACE: translate(
            "Refusals", "You can play up to three hands, and the table has five places in all."
        ),
        BlackjackReason.NO_BET: translate("Refusals", "Click a chip to bet first."),
        BlackjackReason.NOT_ENOUGH_CHIPS: translate("Refusals", "You do not have enough chips."),
        BlackjackReason.NOT_BROKE: translate("Refusals", "You still have chips to bet."),
        BlackjackReason.ROUND_IN_PLAY: translate("Refusals", "Finish this round first."),
        BlackjackReason.NO_HAND_IN_PLAY: translate("Refusals", "No hand is in play."),
        BlackjackReason.INSURANCE_FIRST: translate(
            "Refusals", "The dealer shows an ace: insure or decline first."
        ),
        BlackjackReason.NO_INSURANCE_OFFERED: translate(
            "Refusals", "Insurance is offered only at the start of a round, against an ace."
        ),
        BlackjackReason.FIRST_TWO_CARDS_ONLY: translate(
            "Refusals", "That is allowed only on a hand's first two cards."
        ),
        BlackjackReason.DOUBLE_TOTAL: translate(
            "Refusals", "This table does not allow a double on that total."
        ),
        BlackjackReason.NOT_AFTER_SPLIT: translate(
            "Refusals", "That is not allowed after a split."
        ),
        BlackjackReason.NOT_A_PAIR: translate(
            "Refusals", "Only two cards of the same value can be split."
        ),
        BlackjackReason.TOO_MANY_HANDS: translate("Refusals", "This table allows no more hands."),
        BlackjackReason.SPLIT_ACE: translate("Refusals", "A split ace takes one card only."),
        BlackjackReason.NO_SURRENDER: translate("Refusals", "This table does not allow surrender."),
        BlackjackReason.SHOE_EMPTY: translate(
            "Refusals", "The stack ran out of cards before the round ended."
        ),
        BlackjackReason.TOO_FEW_UNSEEN: translate(
            "Refusals", "The unseen cards could run out before the hand ends."
        ),
        BlackjackReason.HAND_TOO_SHORT: translate("Refusals", "A hand has at least two cards."),
        BlackjackReason.HAND_IS_BUST: translate(
            "Refusals", "The hand is bust at {total}, so there is nothing to choose."
        ),
        BlackjackReason.HAND_AT_21: translate("Refusals", "A hand at 21 takes no more cards."),
        BlackjackReason.NOT_IN_SHOE: translate(
            "Refusals", "With --decks {decks}, the shoe does not hold those cards."
        ),
        BlackjackReason.ONLY_NATURAL: translate(
            "Refusals",
            "A dealer who has peeked has no natural, but every unseen card would make one.",
        ),
        BlackjackReason.WRONG_CHIPS: translate("Refusals", "The chips do not add up."),
    }[reason]
