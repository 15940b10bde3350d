"""`cardtable bridge advise`."""

from typing import Any

from cardtable.cli.advising import add_advise, bad_field, cards_in, words_in
from cardtable.cli.arguments import BadInput, Commands
from cardtable.cli.bridge.plays import check_plays, check_turn
from cardtable.engine.bridge.auction import CALLS, Call, final_contract
from cardtable.engine.bridge.bidding.laws import check_call
from cardtable.engine.bridge.contract import COMPASS, TRICKS, seat_after
from cardtable.engine.bridge.players.seen import Seen
from cardtable.engine.cards import DECK, Card, in_new_order
from cardtable.engine.dealing.record import VULNERABILITIES
from cardtable.engine.levels import Level
from cardtable.engine.refusal import Reason, Refusal
from cardtable.engine.shuffle import Streams
from cardtable.wording.language import translate
from cardtable.wording.refusals import explain

_CALLS = {call.upper(): call for call in CALLS}


def add_to(commands: Commands) -> None:
    add_advise(commands, _answer)


def _answer(fields: dict[str, Any], level: Level, seed: str) -> dict[str, Any]:
    # These load NumPy and the whole system, which the other commands do without.
    import cardtable.wording.solver  # noqa: F401 - registers the sentences of the refusals
    from cardtable.engine.bridge.bidding.bidder import choose_call
    from cardtable.engine.bridge.bidding.reading import meaning_of
    from cardtable.engine.bridge.players.play import choose_card, legal_cards
    from cardtable.wording.bidding import meaning_text

    seat, dealer = _one_of(fields, "seat", COMPASS), _one_of(fields, "dealer", COMPASS)
    vulnerable = _one_of(fields, "vulnerable", VULNERABILITIES)
    hand, calls, plays = _hand(fields, "hand"), _auction(fields), _cards(fields, "plays")
    contract = final_contract([Call(code) for code in calls], dealer)
    chance = Streams(seed, "bridge advice")
    if contract is None:
        if plays:
            raise BadInput(translate("Commands", "No card is played before the auction is over."))
        check_turn(seat, seat_after(dealer, len(calls)))
        call = choose_call(hand, calls, dealer, vulnerable, None if level is Level.EASY else chance)
        return {"best": call, "meaning": meaning_text(meaning_of(calls, call))}
    if not contract.level:
        raise BadInput(translate("Commands", "The deal was passed out, so there is no play."))
    dummy = _hand(fields, "dummy") if plays else None
    _check_distinct(hand + (dummy or ()))
    seen = Seen(seat, dealer, vulnerable, calls, contract, hand, dummy, plays)
    check_plays(seen)
    legal = [card.code for card in legal_cards(seen)]
    return {"legal": legal, "best": choose_card(seen, chance, level).code}


def _one_of(fields: dict[str, Any], name: str, allowed: tuple[str, ...]) -> str:
    if fields.get(name) not in allowed:
        raise bad_field(name)
    return str(fields[name])


def _auction(fields: dict[str, Any]) -> tuple[str, ...]:
    calls = tuple(_CALLS.get(word.upper(), word) for word in words_in(fields, "auction"))
    for turn, call in enumerate(calls):
        try:
            check_call(calls[:turn], call)
        except Refusal as refusal:
            message = translate("Commands", "Call {number}, {call}, is illegal. {reason}")
            reason = explain(refusal)
            raise BadInput(message.format(number=turn + 1, call=call[:20], reason=reason)) from None
    return calls


def _cards(fields: dict[str, Any], name: str) -> tuple[Card, ...]:
    cards = cards_in(fields, name, DECK)
    _check_distinct(cards)
    return cards


def _hand(fields: dict[str, Any], name: str) -> tuple[Card, ...]:
    if not fields.get(name):
        raise bad_field(name)
    cards = _cards(fields, name)
    if len(cards) != TRICKS:
        message = translate("Commands", "“{field}” must have the 13 cards as dealt, not {count}.")
        raise BadInput(message.format(field=name, count=len(cards)))
    return in_new_order(cards)


def _check_distinct(cards: tuple[Card, ...]) -> None:
    for place, card in enumerate(cards):
        if card in cards[:place]:
            raise Refusal(Reason.DUPLICATE_CARD, card=card.code)
