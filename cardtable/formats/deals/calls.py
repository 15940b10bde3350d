"""Calls, cards played and contracts, as PBN, LIN and JSON spell them."""

import re
from collections.abc import Sequence

from cardtable.engine.bridge.auction import (
    BIDS,
    DOUBLE,
    MOST_CALLS,
    PASS,
    REDOUBLE,
    Call,
    final_contract,
    legal_part,
)
from cardtable.engine.bridge.contract import COMPASS, PASSED_OUT, TRICKS, Contract, are_partners
from cardtable.engine.cards import DECK, Card
from cardtable.engine.dealing.annotations import first_illegal_card, played_in, seats_in_play
from cardtable.engine.dealing.record import LONGEST_NOTE, Record
from cardtable.engine.refusal import Refusal
from cardtable.formats.deals.contents import FileReason, excerpt, on_one_line
from cardtable.formats.typed_cards import plain

WHOLE_PLAY = len(DECK)
LONGEST_MEANING = 1000
_LONGEST_NAME = 100
_SUIT_LETTERS = str.maketrans("♠♥♦♣", "SHDC")
_WORDS = {
    **dict.fromkeys(("P", "PASS"), PASS),
    **dict.fromkeys(("X", "D", "DBL", "DOUBLE"), DOUBLE),
    **dict.fromkeys(("XX", "R", "RDBL", "REDBL", "REDOUBLE"), REDOUBLE),
}
_CARDS = {
    word: card
    for card in DECK
    for rank in {card.rank, card.rank.replace("T", "10")}
    for word in (card.suit + rank, rank + card.suit)
}
_CONTRACT = re.compile(r"([1-7])([SHDC]|NT?)(X{0,2})")


def read_call(word: str) -> str:
    """Return a call's code. A word that is no call comes back as no legal code."""
    code = plain(word).strip().upper().translate(_SUIT_LETTERS)
    if len(code) == 2 and code[1] == "N":
        return code + "T"
    return _WORDS.get(code, code)


def read_card(word: str) -> Card | None:
    return _CARDS.get(word) or _CARDS.get(plain(word).strip().upper().translate(_SUIT_LETTERS))


def read_contract(text: str, declarer: str) -> Contract | None:
    code = "".join(plain(text).upper().translate(_SUIT_LETTERS).split())
    if code in ("PASS", "P", "AP"):
        return PASSED_OUT
    if not (found := _CONTRACT.fullmatch(code)) or declarer not in COMPASS:
        return None
    return Contract(int(found[1]), read_call(found[1] + found[2])[1:], declarer, len(found[3]))


def read_tricks(text: str) -> int | None:
    return int(text) if re.fullmatch("[0-9]{1,2}", text) and int(text) <= TRICKS else None


def read_meaning(text: str) -> str:
    return on_one_line(text.strip(), LONGEST_MEANING).strip()


def read_players(names: Sequence[str]) -> tuple[str, ...]:
    names = [on_one_line(name.strip(), _LONGEST_NAME) for name in names]
    return tuple(names) if any(names) else ()


def checked_auction(calls: Sequence[Call]) -> tuple[tuple[Call, ...], Refusal | None]:
    """Return the legal calls, and a warning if an illegal one follows."""
    legal = legal_part(calls[: MOST_CALLS + 1])
    if len(legal) == len(calls):
        return legal, None
    word = excerpt(calls[len(legal)].code, 20)
    return legal, Refusal(FileReason.ILLEGAL_CALL, place=len(legal) + 1, call=word)


def checked_note(text: str) -> tuple[str, Refusal | None]:
    is_long = len(text) > LONGEST_NOTE
    warning = Refusal(FileReason.NOTE_TOO_LONG, most=LONGEST_NOTE) if is_long else None
    return text[:LONGEST_NOTE], warning


def play_warning(record: Record, is_whole: bool = True) -> Refusal | None:
    """Say what is wrong with the play. It is not whole if the file has more than was read."""
    contract = played_in(record)
    if (record.play or not is_whole) and not (contract and contract.level):
        return Refusal(FileReason.PLAY_WITHOUT_CONTRACT)
    if record.play and (place := first_illegal_card(record)) is not None:
        trick = place // len(COMPASS) + 1
        return Refusal(FileReason.ILLEGAL_CARD, card=record.play[place], trick=trick)
    return None if is_whole else Refusal(FileReason.PLAY_OUT_OF_ORDER, count=len(record.play))


def contract_warning(record: Record) -> Refusal | None:
    """Say how the auction denies a stated contract."""
    if not (stated := record.contract):
        return None
    if reached := final_contract(record.auction, record.conditions[0]):
        if reached == stated:
            return None
        return Refusal(FileReason.OTHER_CONTRACT, stated=stated, reached=reached, used=stated)
    bids = [call.code for call in record.auction if call.code in BIDS]
    if bids and f"{stated.level}{stated.strain}" not in BIDS[BIDS.index(bids[-1]) :]:
        return Refusal(FileReason.BELOW_THE_BIDDING, stated=stated, last=bids[-1])
    return None


def result_warning(record: Record) -> Refusal | None:
    """Say how the play denies the result."""
    if record.result is None or not record.play or not (taken := tricks_taken(record)):
        return None
    least, most = taken[0], TRICKS - taken[1]
    if least <= record.result <= most:
        return None
    if least == most:
        return Refusal(FileReason.OTHER_RESULT, stated=record.result, won=least)
    return Refusal(FileReason.IMPOSSIBLE_CLAIM, stated=record.result, least=least, most=most)


def tricks_taken(record: Record) -> tuple[int, int] | None:
    """Return the tricks that declarer and the defenders have won, if the play is legal.

    An ending has no declarer to count them for.
    """
    contract = record.contract_played
    if not (contract and contract.level) or first_illegal_card(record) is not None:
        return None
    winners = seats_in_play(record.play, contract)[len(COMPASS) :: len(COMPASS)]
    won = sum(1 for seat in winners if are_partners(seat, contract.declarer))
    return won, len(winners) - won
