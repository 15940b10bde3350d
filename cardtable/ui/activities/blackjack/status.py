"""What happens next at blackjack, for the status line."""

from cardtable.engine.blackjack.events import Move, Phase
from cardtable.engine.blackjack.legal import next_bet, stake
from cardtable.engine.blackjack.rules import CHIP
from cardtable.engine.blackjack.table import Table
from cardtable.wording.blackjack import chips_text, limits_text, player_name, total_text
from cardtable.wording.cards import in_symbols
from cardtable.wording.language import translate


def status_text(table: Table, is_moving: bool) -> str:
    if table.between_rounds:
        betting = _betting(table)
        if table.shoe.has_ended:
            return translate("Blackjack", "The next round has a new shoe. {betting}").format(
                betting=betting
            )
        return betting
    if table.turn is not None and table.turn != table.user:
        return translate("Blackjack", "{name} plays…").format(name=player_name(table, table.turn))
    if table.turn is None or is_moving:
        return translate("Blackjack", "The dealer deals…")
    if table.offers_even_money:
        return translate(
            "Blackjack", "Even Money is a sure win of 1 to 1. Play on for 3 to 2, or a push."
        )
    if table.phase is Phase.INSURANCE and table.seats[table.user].spots > 1:
        sentence = translate(
            "Blackjack", "The dealer shows an ace. Insuring all your hands costs {chips}."
        )
        return sentence.format(chips=chips_text(stake(table, Move.INSURE)))
    if table.phase is Phase.INSURANCE:
        return translate(
            "Blackjack", "The dealer shows an ace. Insurance costs half your bet, and pays 2 to 1."
        )
    move = translate("Blackjack", "Your move: {total} against {card}")
    hands = len(table.seats[table.user].hands)
    if hands > 1:
        move = translate("Blackjack", "Hand {number} of {count}: {total} against {card}")
    up = in_symbols(table.dealer.cards[0])
    return move.format(
        number=table.hand_in_play + 1, count=hands, total=total_text(table.hand), card=up
    )


def _betting(table: Table) -> str:
    seat = table.seats[table.user]
    if table.is_user_broke:
        sentence = translate("Blackjack", "You are out of chips. Take a fresh bankroll to play on.")
    elif next_bet(seat) != table.stakes.nearest(next_bet(seat)) and limits_text(table.stakes):
        return translate("Blackjack", "Click chips to bet. {limits}.").format(
            limits=limits_text(table.stakes)
        )
    elif seat.wager and seat.spots > 1:
        sentence = translate(
            "Blackjack", "Your bet is {chips} on each hand. Add chips, or click Deal."
        )
    elif seat.wager and seat.chips < CHIP:
        sentence = translate("Blackjack", "You have bet all your chips. Click Deal.")
    elif seat.wager:
        sentence = translate("Blackjack", "Your bet is {chips}. Add chips, or click Deal.")
    elif next_bet(seat):
        sentence = translate(
            "Blackjack", "Repeat your bet of {chips}, or click chips for a new one."
        )
    else:
        sentence = translate("Blackjack", "Click chips to bet, then Deal.")
    return sentence.format(chips=chips_text(next_bet(seat)))
