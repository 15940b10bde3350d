"""A board's tags: what they give the record's fields, and which of them still say the same.

`Record.tags` has a board's PBN tags in their order, with values escaped as in the file. It is
empty if the fields alone give the same board. A tag that a field stands for is written as it was
only while it reads as the field does, and with no value it only marks the field's place. The names
that are not PBN's are the constants below.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from cardtable.engine.bridge.auction import CALLS, Call, final_contract
from cardtable.engine.bridge.contract import COMPASS, STRAINS, Makeable, seat_after
from cardtable.engine.dealing.annotations import SEAT_TAGS, ending, owners, played_in
from cardtable.engine.dealing.record import LONGEST_NOTE, Heading, Record, Tag, board
from cardtable.engine.refusal import Refusal
from cardtable.formats.deals import bridge, calls
from cardtable.formats.deals import pbn_outcome as outcome
from cardtable.formats.deals import pbn_sections as sections
from cardtable.formats.deals.contents import FileReason, excerpt
from cardtable.formats.deals.pbn_outcome import value_of
from cardtable.formats.deals.pbn_strings import as_comment, as_value, read_comment, read_value

COMMENT = "{"  # its body is a part of the note
REMARK = ""  # its body is lines that begin with % or ;
GAP = "/"  # a blank line, before a game that has no deal
FOREIGN = "-"  # begins the name of each tag of such a game
LIN = "lin:"  # begins the name of a LIN pair, whose value is in the body
LIN_NOTE = LIN + "nt"  # a part of the note; its value counts the calls, cards and claim before it

PLACE = ("Event", "Site", "Date")
MANDATORY = (
    *(*PLACE, "Board", "West", "North", "East", "South", "Dealer", "Vulnerable", "Deal"),
    *("Scoring", "Declarer", "Contract", "Result"),
)
KNOWN = (*MANDATORY, COMMENT, "Auction", "Note", "Play")
BOARD_NUMBER = re.compile(r"\d{1,9}")
_OF_THE_BIDDING = (FileReason.OTHER_CONTRACT, FileReason.BELOW_THE_BIDDING)
_DECLARERS = "NSEW"
_COLUMNS = r"Declarer;Denomination\2R;Result\2R"


def annotated(
    record: Record, tags: Sequence[Tag], *, is_old_export: bool, is_stated: bool
) -> tuple[Record, outcome.Warnings]:
    """Return the record with all that its tags say, and each warning with the name of its tag.

    In an export of release 0.2.0, `!` is an alert. `is_stated`: the user chose the contract.
    """
    seat, made = sections.read_auction(tags, marks_alerts=is_old_export)
    if is_old_export and made != sections.read_auction(tags)[1]:
        tags = sections.with_notes_of(tags, made)
    named = _by_name(tags)
    dealer = record.dealer or (seat if made else None) or None
    is_at_odds = seat not in ("", dealer)
    auction, call_warning = calls.checked_auction(made)
    reached = final_contract(auction, dealer or board(record.number)[0])
    if made and is_at_odds:
        auction, reached = (), None
        call_warning = Refusal(FileReason.NOT_THE_DEALER, seat=seat, dealer=dealer)
    elif sections.is_irregular(made):
        auction, call_warning = (), Refusal(FileReason.IRREGULAR_AUCTION)
        reached = sections.irregular_contract(made, dealer or board(record.number)[0])
    if is_stated:
        reached = outcome.stated_contract(named, reached) or reached
    note, note_warning = calls.checked_note(_note(tags))
    record = replace(
        record, dealer=dealer, note=note, players=_players(named), auction=auction, tags=tuple(tags)
    )
    record, warnings = outcome.with_outcome(record, named, reached, trusts_tags=is_old_export)
    if is_stated:
        warnings = [each for each in warnings if each[1].reason not in _OF_THE_BIDDING]
    kept = (tag if is_at_odds or tag.name != "Dealer" else Tag(tag.name) for tag in tags)
    record = replace(record, tags=() if _is_usual(tags, record) else tuple(kept))
    others = [("Auction", call_warning), (COMMENT, note_warning), *_given_twice(tags, named)]
    return record, [(name, warning) for name, warning in others if warning] + warnings


def current_tags(record: Record, heading: Heading) -> list[Tag]:
    """Return the record's tags without anything that its fields, or the heading, now deny."""
    record = _with_its_alerts(record)
    stale = _stale(record)
    stale.update(name.lower() for name in PLACE if getattr(heading, name.lower()))
    tags = [
        Tag(tag.name) if owner in stale else tag
        for tag, owner in zip(record.tags, owners(record.tags), strict=True)
        if owner not in stale or tag.name in (*MANDATORY, "Auction", "Play")
    ]
    return in_agreement(tags, record.makeable) if record.makeable else tags


def every_tag(record: Record, heading: Heading, given: dict[str, str]) -> list[Tag]:
    """Return all the tags to write for a board. `given` has the values of its place and deal."""
    fresh = _field_tags(record, given)
    tags = current_tags(record, heading)
    names = [tag.name for tag in tags]
    at = next((n for n, name in enumerate(names) if name not in (COMMENT, REMARK)), len(names))
    for name in fresh:
        if name not in names:
            names.insert(at, name)
            tags.insert(at, Tag(name))
            at += 1
        elif name != COMMENT:
            at = names.index(name) + 1
            while names[at : at + 1] in ([COMMENT], [REMARK], ["Note"]):
                at += 1
    if record.makeable:
        at, have = [*names, GAP].index(GAP), set(map(str.lower, names))
        tags[at:at] = [
            tag for tag in makeable_tags(record.makeable) if tag.name.lower() not in have
        ]
    return [
        each
        for tag in tags
        for each in ([tag] if tag.value or tag.body else fresh.get(tag.name, [tag]))
    ]


def written_auction(record: Record) -> Sequence[Call]:
    """Return the auction, with the illegal calls that followed it in its file."""
    record = _with_its_alerts(record)
    if record.tags and "auction" not in _stale(record):
        seat, made = sections.read_auction(record.tags)
        are_calls = all(call.code in CALLS for call in made)
        if made and are_calls and seat in ("", record.conditions[0]):
            return made
    return record.auction


@lru_cache(maxsize=64)
def is_in_order(names: tuple[str, ...]) -> bool:
    """Whether these are mandatory tags, in the standard's order."""
    return names == tuple(name for name in MANDATORY if name in names)


def _field_tags(record: Record, given: dict[str, str]) -> dict[str, list[Tag]]:
    """Return the tags that the fields give, in the usual order."""
    contract, dealer = record.contract_played, record.conditions[0]
    names = record.players or bridge.player_names(record.seats)
    values = dict(zip(SEAT_TAGS, map(as_value, names), strict=True)) | given
    values["Declarer"] = contract.declarer if contract and contract.level else ""
    values["Contract"] = contract.code if contract else ""
    values["Result"] = "" if record.result is None else str(record.result)
    return {name: [Tag(name, values.get(name, ""))] for name in MANDATORY} | {
        # Here, since some readers take a comment that follows the auction for more calls.
        COMMENT: [Tag(COMMENT, body=as_comment(record.note))] if record.note else [],
        "Auction": sections.auction_tags(dealer, record.auction) if record.auction else [],
        "Play": [sections.play_tag(record)] if record.play else [],
    }


def _is_usual(tags: Sequence[Tag], record: Record) -> bool:
    """Whether the fields give these very tags, and perhaps some that the file left out."""
    if not all(tag.name in KNOWN for tag in tags):
        return False
    usual: Iterator[Tag] = (tag for each in _field_tags(record, {}).values() for tag in each)
    for tag in tags:
        same = next((each for each in usual if each.name == tag.name), None)
        if not same or tag.body.split() != same.body.split():
            return False
        if tag.value not in ("", same.value) and tag.name != "Dealer":
            return False
    return True


def _with_its_alerts(record: Record) -> Record:
    """Return a record whose tags have its alerts as notes. Release 0.2.0 stored them as `!`."""
    if not (record.tags and record.auction):
        return record
    made = sections.read_auction(record.tags)[1]
    start = made[: len(record.auction)]
    has_the_calls = [call.code for call in start] == [call.code for call in record.auction]
    if tuple(start) == record.auction or not has_the_calls:
        return record
    tags = sections.with_notes_of(record.tags, [*record.auction, *made[len(start) :]])
    return replace(record, tags=tuple(tags))


def _given_twice(tags: Sequence[Tag], named: dict[str, Tag]) -> outcome.Warnings:
    """Return a warning for each tag of the outcome that a later one denies."""
    warnings: outcome.Warnings = []
    for name, value, _ in tags:
        if name in ("Declarer", "Contract", "Result"):
            first, second = (excerpt(t, 20) for t in (value_of(named, name), read_value(value)))
            if second.upper() not in ("", first.upper()):
                twice = Refusal(FileReason.TAG_TWICE, name=name, first=first, second=second)
                warnings.append((name, twice))
    return warnings


def _holds_the_play(record: Record, named: dict[str, Tag], has_contract: bool) -> bool:
    """Whether the Play tag gives the record's play, or else is all that there is of one."""
    play, contract = named.get("Play"), played_in(record)
    is_led = contract and sections.leader_of(play) in ("", seat_after(contract.declarer))
    cards = sections.read_play(play, contract)[0] if is_led else ()
    if not record.play:
        # Release 0.2.0 could not read an ending's play.
        return has_contract and (not cards or bool(ending(record)))
    # A result that was given since would be read as part of a play that is to go on.
    is_ended_since = record.result not in (None, outcome.stated_result(named, contract))
    return cards == record.play and not (is_ended_since and sections.end_of(play) != "*")


def _stale(record: Record) -> set[str]:
    """Return the lower-case names of the tags that no longer say what the fields do."""
    if not record.tags:
        return set()
    named, contract = _by_name(record.tags), record.contract_played
    dealer = record.conditions[0]
    seat, made = sections.read_auction(record.tags)
    # A file whose auction began at the wrong seat has kept its Dealer, and given no calls.
    is_at_odds = seat not in ("", dealer)
    auction = () if is_at_odds else calls.checked_auction(made)[0]
    # Release 0.2.0 kept the calls before an irregularity.
    has_calls = auction == record.auction or (sections.is_irregular(made) and not record.auction)
    has_auction = has_calls and value_of(named, "Dealer") == (dealer if is_at_odds else "")
    reached = final_contract(auction, dealer)
    if sections.is_irregular(made):
        reached = sections.irregular_contract(made, dealer)
    stated = outcome.stated_contract(named, reached)
    has_contract = stated == contract if stated else has_auction and not record.contract
    has_play = _holds_the_play(record, named, has_contract)
    result = outcome.stated_result(named, played_in(record))
    if has_play and record.result is None:
        result = outcome.final_result(record, named)
    number = BOARD_NUMBER.search(value_of(named, "Board"))
    names = record.players or ("",) * len(COMPASS)
    lin_note = "\n".join(tag.body for tag in record.tags if tag.name == LIN_NOTE)
    holds = {
        "board": not number or int(number[0]) == record.number,
        **dict.fromkeys(("auction", "dealer"), has_auction),
        **dict.fromkeys(("contract", "declarer"), has_contract),
        "play": has_play,
        "result": result == record.result,
        COMMENT: _note(record.tags)[:LONGEST_NOTE] == record.note,
        LIN_NOTE: lin_note[:LONGEST_NOTE] == record.note,
        "deal": False,
        "vulnerable": False,
    }
    for tag, said, name in zip(SEAT_TAGS, _players(named) or ("",) * 4, names, strict=True):
        holds[tag.lower()] = said == name
    return {name for name, still_holds in holds.items() if not still_holds}


def _by_name(tags: Sequence[Tag]) -> dict[str, Tag]:
    """Return the first tag of each name."""
    return {tag.name: tag for tag in reversed(tags)}


def _players(named: dict[str, Tag]) -> tuple[str, ...]:
    return calls.read_players([value_of(named, name) for name in SEAT_TAGS])


def _note(tags: Sequence[Tag]) -> str:
    parts = (read_comment(tag.body) for tag in tags if tag.name == COMMENT)
    return "\n\n".join(filter(None, parts))


def makeable_tags(makeable: Makeable) -> list[Tag]:
    """Return the standard's two tags."""
    rows = (
        f"{seat} {strain:>2} {makeable.taken(seat, strain):2}\n"
        for seat in _DECLARERS
        for strain in reversed(STRAINS)
    )
    table = Tag("OptimumResultTable", _COLUMNS, "".join(rows))
    return [Tag("OptimumScore", f"NS {makeable.par}"), table]


def in_agreement(tags: Sequence[Tag], makeable: Makeable) -> list[Tag]:
    """Return the tags with our analysis in place of the file's, BridgeComposer's tags included."""
    digits = (f"{makeable.taken(seat, s):x}" for seat in _DECLARERS for s in reversed(STRAINS))
    ours = [
        *makeable_tags(makeable),
        Tag("DoubleDummyTricks", "".join(digits)),
        Tag("ParContract", _par_contracts(makeable)),
    ]
    by_name = {tag.name.lower(): tag for tag in ours}
    return [by_name.get(tag.name.lower(), tag) for tag in tags]


def _par_contracts(makeable: Makeable) -> str:
    """Return the par contracts as text, such as "NS 4H=; N 3N+1"."""
    seats: dict[str, str] = {}
    for contract in sorted(makeable.par_contracts, key=lambda c: _DECLARERS.index(c.declarer)):
        over = makeable.taken(contract.declarer, contract.strain) - contract.target
        text = contract.code.replace("NT", "N") + (f"{over:+}" if over else "=")
        seats[text] = seats.get(text, "") + contract.declarer
    return "; ".join(f"{seats[text]} {text}" for text in sorted(seats)) or "Pass"
