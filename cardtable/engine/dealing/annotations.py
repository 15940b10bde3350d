"""What of a deal's auction, play and tags still fits it after an edit."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from cardtable.engine.bridge.auction import final_contract
from cardtable.engine.bridge.contract import COMPASS, STRAINS, TRICKS, Contract, seat_after
from cardtable.engine.cards import Card
from cardtable.engine.dealing.record import Record, Tag, board
from cardtable.engine.tricks import following, winning_place

SEAT_TAGS = ("North", "East", "South", "West")
# Tags, by their names in lower case, that hold only while something stays as it is.
_OF_THE_RESULT = {"score", "scoreimp", "scoremp", "scorepercentage", "lin:zz"}
_OF_THE_PAR = {"optimumscore", "parcontract", "minimax", "actiontable"}
_OF_THE_SCORING = {*_OF_THE_RESULT, *_OF_THE_PAR, "scoretable", "instantscoretable"}
_OF_THE_TRICKS = {"optimumresulttable", "doubledummytricks", "ability", "optimumplaytable"}
_OF_THE_CARDS = {*_OF_THE_SCORING, *_OF_THE_TRICKS, "dealid"}
_OF_THE_SEATS = {
    *("scoretable", "instantscoretable", "actiontable", "ability", "minimax", "dealid", "lin:zz"),
    *("optimumplaytable", "auctiontimetable", "playtimetable"),
}
_NAMING_SEATS = {
    *("dealer", "declarer", "auction", "play", "result", "optimumscore", "parcontract"),
    *("score", "scoreimp", "scoremp", "scorepercentage", "scorerubber", "scorerubberhistory"),
}


class Lost(Enum):
    AUCTION = auto()
    CONTRACT = auto()
    PLAY = auto()
    RESULT = auto()
    TABLES = auto()  # a file's analysis, scores, and other tags that depend on the cards or seats


_OWN_TAGS = {
    Lost.AUCTION: {"auction", "auctiontimetable"},
    Lost.CONTRACT: {"contract", "declarer"},
    Lost.PLAY: {"play", "playtimetable"},
    Lost.RESULT: {"result"},
}


class Ending(NamedTuple):
    """The last few tricks of a deal, which have trumps and a lead, but no contract."""

    strain: str
    leader: str | None


def ending(record: Record) -> Ending | None:
    """Return the ending that a deal is, if its hands are short and its tags name trumps alone."""
    if not record.tags or any(len(hand or ()) >= TRICKS for hand in record.hands):
        return None
    values = {tag.name: tag.value.strip().upper() for tag in reversed(record.tags)}
    strain = re.sub(r"\AN\Z", "NT", values.get("Contract", ""))
    if strain not in STRAINS or record.contract_played:
        return None
    leader, declarer = values.get("Play", "")[:1], values.get("Declarer", "")[:1]
    if leader in COMPASS:
        return Ending(strain, leader)
    return Ending(strain, seat_after(declarer) if declarer in COMPASS else None)


def played_in(record: Record) -> Contract | None:
    """Return the contract that orders a deal's play. An ending's has only its trumps and lead."""
    if (end := ending(record)) and end.leader:
        return Contract(1, end.strain, seat_after(end.leader, -1))
    return record.contract_played


def refitted(before: Record, after: Record) -> tuple[Record, tuple[Lost, ...]]:
    """Return an edited deal without whatever no longer fits it, and what that was.

    What the edit itself has put in is kept.
    """
    stale: set[Lost] = set()  # the parts whose text in the file no longer holds
    dropped: set[str] = set()
    fitted = after
    (dealer, vulnerable), (new_dealer, new_vulnerable) = before.conditions, after.conditions
    has_new_cards = before.holdings != after.holdings
    if has_new_cards:
        dropped |= _OF_THE_CARDS
    if vulnerable != new_vulnerable:
        dropped |= _OF_THE_SCORING
    if dealer != new_dealer:
        dropped |= _OF_THE_PAR
        stale.add(Lost.AUCTION)
        if after.auction == before.auction:
            fitted = replace(fitted, auction=())
    is_outdated = has_new_cards and after.suggested and after.auction == before.auction
    if is_outdated:  # the computer would not call so on other cards
        stale.add(Lost.AUCTION)
        fitted = replace(fitted, auction=())
    if not fitted.auction:
        fitted = replace(fitted, suggested=False)
    if dropped:
        fitted = replace(fitted, makeable=None)
    if after.auction != before.auction:
        stale.add(Lost.AUCTION)
        has_new_calls = [c.code for c in after.auction] != [c.code for c in before.auction]
        if has_new_calls and after.auction and after.contract == before.contract:
            fitted = replace(fitted, contract=None)
    if fitted.contract_played != before.contract_played:
        stale |= {Lost.CONTRACT, Lost.PLAY, Lost.RESULT}
    if after.play != before.play or (has_new_cards and _is_spoilt(before, fitted)):
        stale |= {Lost.PLAY, Lost.RESULT}
    is_played_out = len(fitted.play) == TRICKS * len(COMPASS)
    if after.result != before.result or (has_new_cards and not is_played_out):
        stale.add(Lost.RESULT)
    if Lost.PLAY in stale and after.play == before.play:
        fitted = replace(fitted, play=())
    if Lost.RESULT in stale:
        dropped |= _OF_THE_RESULT
        if after.result == before.result:
            fitted = replace(fitted, result=None)
    gone = dropped.union(*(_OWN_TAGS[part] for part in stale))
    fitted = replace(fitted, tags=without(after.tags, gone))
    texts = {tag.name.lower(): tag.body for tag in after.tags if tag.value or tag.body}
    # The text of an auction or a play may say more than the calls and cards that were read.
    said_more = any(re.search(r"[{;$?]", texts.get(n, "")) for n in gone & {"auction", "play"})
    stated = after.contract
    losses = {
        Lost.AUCTION: (dealer != new_dealer or is_outdated)
        and after.auction == before.auction
        and (after.auction or texts.get("auction")),
        Lost.CONTRACT: stated not in (fitted.contract, final_contract(fitted.auction, new_dealer))
        and stated,
        Lost.PLAY: Lost.PLAY in stale
        and after.play == before.play
        and (after.play or texts.get("play")),
        Lost.RESULT: fitted.result != after.result,
        Lost.TABLES: dropped & texts.keys() or said_more,
    }
    return fitted, tuple(part for part, is_lost in losses.items() if is_lost)


def rotated(record: Record, steps: int) -> tuple[Record, tuple[Lost, ...]]:
    """Return the deal with each hand moved this many seats clockwise, and what could not follow."""
    steps %= len(record.hands)
    if not steps:
        return record, ()
    turned = replace(
        record,
        hands=record.hands[-steps:] + record.hands[:-steps],
        players=record.players[-steps:] + record.players[:-steps],
        edited=True,
        makeable=None,
    )
    if len(record.hands) != len(COMPASS):
        return turned, ()
    dealer = record.dealer or (board(record.number)[0] if record.auction else None)
    contract = record.contract
    if contract and contract.level:
        contract = contract._replace(declarer=seat_after(contract.declarer, steps))
    tags = without(record.tags, _OF_THE_SEATS)
    turned = replace(
        turned,
        dealer=dealer and seat_after(dealer, steps),
        vulnerable=record.vulnerable and _turned_text(record.vulnerable, steps),
        contract=contract,
        tags=tuple(_turned_tag(tag, steps) for tag in tags),
    )
    return turned, (Lost.TABLES,) if len(tags) < len(record.tags) else ()


def seats_in_play(play: Sequence[Card], contract: Contract) -> list[str]:
    """Return the seat whose turn it is at each card of a play, and at the card after the last."""
    seats = [seat_after(contract.declarer)]
    for count in range(1, len(play) + 1):
        if count % len(COMPASS):
            seats.append(seat_after(seats[-1]))
        else:
            start = count - len(COMPASS)
            seats.append(seats[start + winning_place(play[start:count], contract.trumps)])
    return seats


def first_illegal_card(record: Record) -> int | None:
    """Return the place in the play of the first card that is not held or does not follow suit."""
    contract = played_in(record)
    if not (contract and contract.level and len(record.hands) == len(COMPASS)):
        return 0 if record.play else None
    hands = zip(COMPASS, record.hands, strict=True)
    held = {seat: list(hand) for seat, hand in hands if hand is not None}
    seen = {card for hand in record.hands for card in hand or ()}
    seats = seats_in_play(record.play, contract)
    for place, card in enumerate(record.play):
        hand, trick = held.get(seats[place]), record.play[place - place % len(COMPASS) : place]
        if card in seen if hand is None else card not in following(hand, trick):
            return place
        seen.add(card)
        if hand:
            hand.remove(card)
    return None


def without(tags: Sequence[Tag], names: Collection[str]) -> tuple[Tag, ...]:
    """Return the tags less those with these lower-case names. Notes go with their section."""
    return tuple(tag for tag, own in zip(tags, owners(tags), strict=True) if own not in names)


def owners(tags: Sequence[Tag]) -> list[str]:
    """Return each tag's name in lower case, but for a Note that of the section it explains."""
    names, play = [], ""
    for tag in tags:
        name = tag.name.lower()
        if name in ("auction", "play"):
            play = tag.body if name == "play" else ""
        elif name == "note":
            name = "play" if f"={tag.value.partition(':')[0].strip()}=" in play else "auction"
        names.append(name)
    return names


def _is_spoilt(before: Record, after: Record) -> bool:
    """Whether an edit has made the play illegal. An older revoke does not count."""
    return not after.play or first_illegal_card(after) not in (None, first_illegal_card(before))


def _turned_text(text: str, steps: int) -> str:
    def turned(word: re.Match[str]) -> str:
        seats = sorted((seat_after(seat, steps) for seat in word[0].upper()), key=COMPASS.index)
        return "".join(seats)

    return re.sub(r"(?i)\b(?:NS|EW|[NESW])\b", turned, text)


def _turned_tag(tag: Tag, steps: int) -> Tag:
    name, value, body = tag
    if seat := re.fullmatch(r"(North|East|South|West)(NA|Type|)", name):
        name = SEAT_TAGS[(SEAT_TAGS.index(seat[1]) + steps) % len(COMPASS)] + seat[2]
    elif side := re.fullmatch(r"(\w+)(NS|EW)", name):
        name = side[1] + _turned_text(side[2], steps)
    elif name in ("HomeTeam", "VisitTeam") and steps % 2:  # the home team sits North and South
        name = "VisitTeam" if name == "HomeTeam" else "HomeTeam"
    elif name.lower() in _NAMING_SEATS:
        value = _turned_text(value, steps)
    elif name.lower() == "hidden":
        value = re.sub("[NESW]", lambda seat: seat_after(seat[0], steps), value.upper())
    elif name.lower() == "doubledummytricks":  # five digits each for N, S, E and W
        parts = {seat_after(s, steps): value[5 * n : 5 * n + 5] for n, s in enumerate("NSEW")}
        value = "".join(map(parts.__getitem__, "NSEW"))
    elif name.lower() == "optimumresulttable":
        column = value.lower().partition("declarer")[0].count(";")
        cell = rf"(?m)^([ \t]*(?:\S+[ \t]+){{{column}}})(\S+)"
        body = re.sub(cell, lambda row: row[1] + _turned_text(row[2], steps), body)
    return Tag(name, value, body)
