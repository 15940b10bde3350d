"""Reads a PBN board's contract, play and result, and warns where the file contradicts itself."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardtable.engine.bridge.contract import COMPASS, TRICKS, Contract, are_partners, seat_after
from cardtable.engine.cards import Card
from cardtable.engine.dealing.annotations import ending, first_illegal_card, played_in
from cardtable.engine.dealing.record import Record, Tag
from cardtable.engine.refusal import Refusal
from cardtable.formats.deals import calls
from cardtable.formats.deals import pbn_sections as sections
from cardtable.formats.deals.contents import FileReason, unreadable
from cardtable.formats.deals.pbn_strings import read_value

Named = Mapping[str, Tag]  # a board's tags by their names
Warnings = list[tuple[str, Refusal]]  # each with the name of its tag
_SIDES_TRICKS = re.compile(r"(NS|EW)\s*(\d{1,9})", re.IGNORECASE)
_IRREGULAR = "^"  # begins a Declarer or Result that is known not to follow from the table


class _Play(NamedTuple):
    cards: tuple[Card, ...]
    warning: Refusal | None


def value_of(named: Named, name: str) -> str:
    return read_value(named[name].value) if name in named else ""


def with_outcome(
    record: Record, named: Named, reached: Contract | None, *, trusts_tags: bool
) -> tuple[Record, Warnings]:
    """Return the record with its contract, play and result. Its auction has `reached` a contract.

    Where they disagree, the contract is the one that the play bears out. If the play does not
    tell, it is the auction's, or with `trusts_tags` that of the tags.
    """
    stated = stated_contract(named, reached)
    choices = [stated, reached] if trusts_tags else [reached, stated]
    leader = sections.leader_of(named.get("Play"))
    if stated and stated.level and leader and not reached:
        choices.append(stated._replace(declarer=seat_after(leader, -1)))
    if value_of(named, "Declarer").startswith(_IRREGULAR) and _is_swapped(stated, reached):
        reached, choices = stated, [stated]
    contracts = [contract for contract in dict.fromkeys(choices) if contract]
    contract = contracts[0] if contracts else None
    if len(contracts) > 1:
        contract = max(contracts, key=lambda each: _fit(replace(record, contract=each), named))
    if contract != record.contract_played:
        record = replace(record, contract=contract)
    play = _play(record, named.get("Play"))
    record = replace(record, play=play.cards)
    record = replace(record, result=final_result(record, named))
    warnings = [
        ("Declarer", _declarer_warning(named)),
        ("Contract", _contract_warning(record, named, stated, reached)),
        ("Play", play.warning),
        ("Result", _result_warning(record, named)),
    ]
    return record, [(name, warning) for name, warning in warnings if warning]


def stated_contract(named: Named, reached: Contract | None) -> Contract | None:
    """Return the contract in the tags. The auction or the lead gives what they leave out."""
    text, declarer = value_of(named, "Contract"), sections.seat_of(named.get("Declarer"))
    if not text and declarer and reached and reached.level:
        return reached._replace(declarer=declarer)
    if not declarer and reached and reached.level:
        declarer = reached.declarer
    if not declarer and (leader := sections.seat_of(named.get("Play"))):
        declarer = seat_after(leader, -1)
    return calls.read_contract(text, declarer)


def stated_result(named: Named, contract: Contract | None) -> int | None:
    """Return declarer's tricks, from "9", "NS 9" or "EW 4 NS 9"."""
    text = value_of(named, "Result").strip("^ ")
    if not (contract and _SIDES_TRICKS.match(text)):
        return calls.read_tricks(text)
    sides = [(side.upper(), int(tricks)) for side, tricks in _SIDES_TRICKS.findall(text)]
    own = [tricks for side, tricks in sides if contract.declarer in side]
    return calls.read_tricks(str(own[0] if own else TRICKS - sides[0][1]))


def final_result(record: Record, named: Named) -> int | None:
    """Return the stated result, unless it only counts the tricks of a play that is to go on."""
    contract, play = played_in(record), named.get("Play")
    result, end = stated_result(named, contract), sections.end_of(play)
    if result is None or not play or end == "*" or len(record.play) == calls.WHOLE_PLAY:
        return result
    if end == "+":
        return None
    # Many files give a few cards and the final result, with no sign to end the play.
    is_so_far = len(record.play) >= len(COMPASS) and result == _tricks_so_far(record, named)
    return None if is_so_far else result


def _tricks_so_far(record: Record, named: Named) -> int | None:
    """Return what `stated_result` gives for a Result that counts the finished tricks alone."""
    if not (sides := calls.tricks_taken(record)):
        return None
    contract, given = played_in(record), _SIDES_TRICKS.findall(value_of(named, "Result"))
    is_the_defenders = contract and len(given) == 1 and contract.declarer not in given[0][0].upper()
    return TRICKS - sides[1] if is_the_defenders else sides[0]


def _is_swapped(stated: Contract | None, reached: Contract | None) -> bool:
    """Whether two contracts differ at most in which partner declares."""
    if not (stated and reached):
        return False
    return stated.code == reached.code and are_partners(stated.declarer, reached.declarer)


def _fit(record: Record, named: Named) -> tuple[bool, int, bool]:
    """Return how well the play bears out a record's contract: its lead, cards and tricks."""
    contract, play = record.contract, named.get("Play")
    if not (contract and contract.level and sections.has_cards(play)):
        return False, 0, False
    record = replace(record, play=sections.read_play(play, contract)[0])
    legal, taken = first_illegal_card(record), calls.tricks_taken(record)
    is_played_out = len(record.play) == calls.WHOLE_PLAY
    return (
        sections.leader_of(play) == seat_after(contract.declarer),
        len(record.play) if legal is None else legal,
        bool(is_played_out and taken and taken[0] == stated_result(named, contract)),
    )


def _play(record: Record, tag: Tag | None) -> _Play:
    """Return the cards in the order played, as far as that is certain."""
    contract = played_in(record)
    cards, is_whole = sections.read_play(tag, contract)
    warning = calls.play_warning(replace(record, play=cards), is_whole)
    if not (contract and contract.level and sections.has_cards(tag)):
        return _Play(cards, warning)
    leader, stated = seat_after(contract.declarer), sections.leader_of(tag)
    if trick := sections.trick_led_out_of_turn(tag):
        return _Play(cards, Refusal(FileReason.LED_OUT_OF_TURN, trick=trick))
    # Some people list each trick from its lead, where PBN has a column for each seat.
    listed = sections.cards_as_listed(tag) if warning and all(record.hands) else ()
    if listed and first_illegal_card(replace(record, play=listed)) is None:
        return _Play(listed, Refusal(FileReason.PLAY_AS_LISTED))
    if stated not in ("", leader):
        wrong = Refusal(FileReason.NOT_ON_LEAD, seat=stated, leader=leader, contract=contract)
        return _Play((), wrong)
    return _Play(cards, warning)


def _declarer_warning(named: Named) -> Refusal | None:
    text = value_of(named, "Declarer")
    if text and not sections.seat_of(named["Declarer"]):
        return unreadable(f"Declarer {text}")
    return None


def _contract_warning(
    record: Record, named: Named, stated: Contract | None, reached: Contract | None
) -> Refusal | None:
    text, used = value_of(named, "Contract"), record.contract_played
    if text and not stated:
        if ending(record):
            return None
        if bid := calls.read_contract(text, COMPASS[0]):
            return Refusal(FileReason.NO_DECLARER, bid=bid)
        return unreadable(f"Contract {text}")
    if stated and reached and stated != reached:
        return Refusal(FileReason.OTHER_CONTRACT, stated=stated, reached=reached, used=used)
    if stated and stated != used:
        leader = sections.leader_of(named.get("Play"))
        return Refusal(FileReason.OTHER_DECLARER, stated=stated, leader=leader, used=used)
    return None if reached else calls.contract_warning(record)


def _result_warning(record: Record, named: Named) -> Refusal | None:
    text, contract = value_of(named, "Result"), played_in(record)
    if not text:
        return None
    if (stated := stated_result(named, contract)) is None:
        return unreadable(f"Result {text}")
    if text.startswith(_IRREGULAR):
        return None
    if record.result is None:
        # With more tricks than were played, it was probably meant to be final.
        counts = map(int, re.findall(r"\d{1,9}", text))
        if (taken := calls.tricks_taken(record)) and sum(counts) > sum(taken):
            return Refusal(FileReason.RESULT_OF_UNFINISHED, text=text[:20], won=taken[0])
        return None
    sides = [int(tricks) for _, tricks in _SIDES_TRICKS.findall(text)]
    if len(sides) > 1 and sum(sides) != TRICKS and record.contract_played:
        return Refusal(FileReason.SIDES_DO_NOT_ADD_UP, text=text[:20], stated=stated)
    return calls.result_warning(record)


def overrules_a_tag(warnings: Sequence[tuple[str, Refusal]], record: Record) -> bool:
    """Whether a tag or the play will be written otherwise than the file had it."""
    return any(
        warning.reason in (FileReason.OTHER_DECLARER, FileReason.PLAY_AS_LISTED)
        or (
            warning.reason is FileReason.OTHER_CONTRACT
            and warning.details["stated"] != record.contract_played
        )
        for _, warning in warnings
    )
