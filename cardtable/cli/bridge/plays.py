"""Checks the cards played in a position for `bridge advise`, from one hand and dummy's."""

from cardtable.cli.arguments import BadInput
from cardtable.engine.bridge.contract import COMPASS, TRICKS, seat_after
from cardtable.engine.bridge.players.seen import Seen
from cardtable.engine.bridge.position import Position
from cardtable.engine.cards import DECK, Card
from cardtable.engine.tricks import tricks
from cardtable.wording.bridge_play import illegal_card_text
from cardtable.wording.hands import compass_names
from cardtable.wording.language import translate


def check_turn(seat: str, turn: str) -> None:
    if seat != turn:
        message = translate("Commands", "It is {turn}'s turn, and “seat” is {seat}.")
        raise BadInput(message.format(turn=compass_names()[turn], seat=seat))


def check_plays(seen: Seen) -> None:
    """Raise `BadInput` unless the cards played are legal, and it is the seat's turn."""
    dummy = seat_after(seen.contract.declarer, 2)
    if seen.seat == dummy:
        raise BadInput(translate("Commands", "For dummy's card, “seat” is the declarer."))
    known = {seen.seat: seen.hand, dummy: seen.dummy or ()}
    unseen = [card for card in DECK if card not in seen.hand + known[dummy]]
    leader = COMPASS.index(seat_after(seen.contract.declarer))
    played: dict[str, list[Card]] = {seat: [] for seat in COMPASS}
    voids: dict[str, set[str]] = {seat: set() for seat in COMPASS}
    for trick in tricks(leader, seen.played, trumps=seen.contract.trumps):
        for place, card in trick.by_seat.items():
            played[COMPASS[place]].append(card)
            if card.suit != trick.cards[0].suit:
                voids[COMPASS[place]].add(trick.cards[0].suit)
    # A hidden hand is known to have held only the cards that it played.
    hands = [known.get(seat, [card for card in played[seat] if card in unseen]) for seat in COMPASS]
    position = Position.opening(tuple(map(tuple, hands)), seen.contract)
    for card in seen.played:
        if fault := illegal_card_text(position, card):
            raise BadInput(fault)
        position = position.after(card)
    if position.turn is None:
        raise BadInput(translate("BridgePlay", "All 13 tricks have been played."))
    left = [card for card in unseen if card not in seen.played]
    hidden = [seat for seat in COMPASS if seat not in known]
    could_hold = {seat: {card for card in left if card.suit not in voids[seat]} for seat in hidden}
    is_short = any(len(could_hold[seat]) < TRICKS - len(played[seat]) for seat in hidden)
    if is_short or len(set().union(*could_hold.values())) < len(left):
        raise BadInput(translate("Commands", "A hidden hand has failed to follow suit."))
    check_turn(seen.seat, seen.contract.declarer if position.turn == dummy else position.turn)
