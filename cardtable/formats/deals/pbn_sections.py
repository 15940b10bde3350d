"""PBN's auction and play: a tag that names a seat, and a table with a column for each seat."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count

from cardtable.engine.bridge.auction import CALLS, MOST_CALLS, PASS, Call, final_contract, is_over
from cardtable.engine.bridge.contract import COMPASS, Contract, seat_after
from cardtable.engine.cards import Card
from cardtable.engine.dealing.annotations import owners, played_in, seats_in_play
from cardtable.engine.dealing.record import Record, Tag
from cardtable.engine.tricks import winning_place
from cardtable.formats.deals import calls
from cardtable.formats.deals.pbn_strings import as_value, read_value
from cardtable.formats.typed_cards import plain

_COMMENT = re.compile(r"\{[^}]*+\}?|;.*|^[ \t]*+%.*", re.MULTILINE)
_WORD = re.compile(r"=\d++=|\$\d++|[!?]++|\^[A-Za-z]|[*+]|(?i:all pass)|[^\s=$!?^*+,]++|[^\s,]")
_SUFFIX = re.compile(r"[!?]{2,}|\?")  # but for a lone !
_MOST_WORDS = 5000
# PBN has no sign for an alert, so an alerted call says so in its note.
_ALERT = "Alert"
_ALERTED = re.compile(rf"{_ALERT}: |(?i:alert(?:ed)?[.!]?\Z)")
INSUFFICIENT, SKIPPED = "^I", "^S"  # before an insufficient bid; for a player who lost the turn
_REVOKE, _OUT_OF_TURN = "^R", "^L"
_SEATS = len(COMPASS)


def seat_of(tag: Tag | None) -> str:
    """Return the seat that a tag names, or nothing."""
    seat = tag.value.strip(" ^").upper() if tag else ""
    return seat[:1] if seat in (*COMPASS, "NORTH", "EAST", "SOUTH", "WEST") else ""


def begins_a_row(name: str, line: str) -> bool:
    """Whether a line begins as one of an Auction's or a Play's does."""
    word = next(_words(line[:100]), "")
    is_call = re.fullmatch(r"[1-7]([SHDC]|NT)|Pass|XX?|AP", calls.read_call(word))
    return word in tuple("-*+") or bool(is_call if name == "Auction" else calls.read_card(word))


def read_auction(tags: Sequence[Tag], *, marks_alerts: bool = False) -> tuple[str, list[Call]]:
    """Return the seat that calls first, if it is named, and all the calls, legal or not.

    `!` praises a call, unless it `marks_alerts`. A sign of an irregularity stands as a call.
    """
    if not (auction := next((tag for tag in tags if tag.name == "Auction"), None)):
        return "", []
    notes: dict[str, str] = {}
    for at in _auction_notes(tags):
        notes.setdefault(_reference(tags[at]), read_value(tags[at].value).partition(":")[2].strip())
    seat, made = seat_of(auction), list[Call]()
    for word in _words(auction.body):
        if word == "-" and not made:
            seat = seat and seat_after(seat)
        elif word == "!" and made and marks_alerts:
            made[-1] = made[-1]._replace(alerted=True)
        elif word in ("*", "+") or word[0] in "$?!":
            pass
        elif word[0] == "=" and made:
            made[-1] = _explained(made[-1], notes.get(word, ""))
        elif word.upper() in ("AP", "ALL PASS"):
            while not is_over(made):
                made.append(Call(PASS))
        else:
            made.append(Call(calls.read_call(word)))
    while made and made[-1].code == "-":  # they only fill up the last row
        made.pop()
    return seat, made[: MOST_CALLS + 1]


def is_irregular(made: Sequence[Call]) -> bool:
    """Whether an auction has an insufficient bid or a call out of turn that was accepted."""
    return any(call.code in (INSUFFICIENT, SKIPPED) for call in made)


def irregular_contract(made: Sequence[Call], dealer: str) -> Contract | None:
    """Return the contract that an irregular auction ends in, if it ends."""
    turns = [Call(PASS) if c.code == SKIPPED else c for c in made if c.code != INSUFFICIENT]
    return final_contract(turns, dealer) if all(c.code in CALLS for c in turns) else None


def auction_tags(dealer: str, auction: Sequence[Call]) -> list[Tag]:
    """Return the Auction and its Notes."""
    references, notes = _notes_for(auction, set())
    words = [call.code + sign for call, sign in zip(auction, references, strict=True)]
    rows = [" ".join(words[at : at + _SEATS]) + "\n" for at in range(0, len(words), _SEATS)]
    if not is_over(auction):
        rows.append("+\n")
    return [Tag("Auction", dealer, "".join(rows)), *notes]


def with_notes_of(tags: Sequence[Tag], auction: Sequence[Call]) -> list[Tag]:
    """Return the tags with notes that give these calls their alerts and meanings.

    The `!` of an alerted call goes. Comments, other annotations and the layout stay.
    """
    at = next(at for at, tag in enumerate(tags) if tag.name == "Auction")
    body = tags[at].body
    bare = _COMMENT.sub(lambda comment: " " * len(comment[0]), body)
    used = {word for word in _words(body) if word[0] == "="}
    old = {place for place in _auction_notes(tags) if _reference(tags[place]) in used}
    others = {_reference(tags[place]) for place in _auction_notes(tags) if place not in old}
    references, notes = _notes_for(auction, others)
    pieces, end, turn = list[str](), 0, -1
    for word in _WORD.finditer(bare):
        is_alert = word[0] == "!" and turn in range(len(auction)) and auction[turn].alerted
        if word[0][0] == "=" or is_alert:
            pieces.append(body[end : word.start()].rstrip(" "))
            end = word.end()
        elif word[0][0] not in "$?!*+" and (word[0] != "-" or turn >= 0):
            turn += 1
            if word[0].upper() in ("AP", "ALL PASS"):
                turn = len(auction) - 1
            suffix = _SUFFIX.match(bare, word.end())
            after_it = suffix.end() if suffix else word.end()
            pieces += [body[end:after_it], *references[turn : turn + 1]]
            end = after_it
    section = [tags[at]._replace(body="".join(pieces) + body[end:]), *notes]
    before, after = range(at), range(at + 1, len(tags))
    return [
        *(tags[place] for place in before if place not in old),
        *section,
        *(tags[place] for place in after if place not in old),
    ]


def has_cards(play: Tag | None) -> bool:
    return any(cell.strip("-+*") for cell in _cells(play))


def leader_of(play: Tag | None) -> str:
    """Return the seat that a Play begins with, if it has cards and is not led out of turn."""
    return seat_of(play) if has_cards(play) and trick_led_out_of_turn(play) != 1 else ""


def end_of(play: Tag | None) -> str:
    """Return `*` if a Play gives no more cards, `+` if it is to go on, and else nothing."""
    cells = _cells(play)
    return next((sign for sign in "+*" if sign in cells), "")


def trick_led_out_of_turn(play: Tag | None) -> int | None:
    cells = _cells(play)
    return cells.index(_OUT_OF_TURN) // _SEATS + 1 if _OUT_OF_TURN in cells else None


def cards_as_listed(play: Tag | None) -> tuple[Card, ...]:
    """Return a Play's cards from left to right, or none if it holds anything else."""
    cards = [calls.read_card(cell) for cell in _cells(play) if cell.strip("-+*")]
    return tuple(filter(None, cards[: calls.WHOLE_PLAY])) if all(cards) else ()


def read_play(play: Tag | None, contract: Contract | None) -> tuple[tuple[Card, ...], bool]:
    """Return the cards that can be put in the order played, and whether those are all."""
    cells = _cells(play)
    total = sum(1 for cell in cells if cell.strip("-+*"))
    if not (contract and contract.level):
        return (), not total
    leader = COMPASS.index(seat_after(contract.declarer))
    leader -= COMPASS.index(seat_of(play) or COMPASS[leader])
    played: list[Card] = []
    for start in range(0, calls.WHOLE_PLAY, _SEATS):
        if _OUT_OF_TURN in cells[start : start + _SEATS]:
            break
        row = [*cells[start : start + _SEATS], *"-" * _SEATS]
        for turn in range(_SEATS):
            if not (card := calls.read_card(row[(leader + turn) % _SEATS])):
                return tuple(played), len(played) == total
            played.append(card)
        leader += winning_place(played[-_SEATS:], contract.trumps)
    return tuple(played), len(played) == total


def play_tag(record: Record) -> Tag:
    contract = played_in(record)
    if contract and contract.level:
        seats = seats_in_play(record.play, contract)
    else:  # with no trumps to go by, each trick is led by the hand that has its first card
        hands = zip(COMPASS, record.hands, strict=True)
        holders = {card: seat for seat, hand in hands for card in hand or ()}
        leaders = (holders.get(card, COMPASS[0]) for card in record.play[::_SEATS])
        seats = [seat_after(leader, turn) for leader in leaders for turn in range(_SEATS)]
    rows = []
    for start in range(0, len(record.play), _SEATS):
        trick = dict(zip(seats[start:], record.play[start : start + _SEATS], strict=False))
        cards = (trick.get(seat_after(seats[0], column)) for column in range(_SEATS))
        rows.append(" ".join(card.suit + card.rank if card else "-" for card in cards) + "\n")
    if len(record.play) < calls.WHOLE_PLAY:
        rows.append("*\n")
    return Tag("Play", seats[0], "".join(rows))


def _words(body: str) -> Iterator[str]:
    found = _WORD.finditer(plain(_COMMENT.sub(" ", body)))
    return (word[0] for word, _ in zip(found, range(_MOST_WORDS), strict=False))


@lru_cache(maxsize=1)  # a board's play is asked about several times in a row
def _cells(play: Tag | None) -> tuple[str, ...]:
    """Return a Play's words without their annotations. The rules will find a revoke."""
    words = map(str.upper, _words(play.body if play else ""))
    return tuple(word for word in words if word[0] not in "=$!?" and word != _REVOKE)


def _auction_notes(tags: Sequence[Tag]) -> list[int]:
    """Return the places of the Notes that explain calls."""
    pairs = enumerate(zip(tags, owners(tags), strict=True))
    return [at for at, (tag, owner) in pairs if tag.name == "Note" and owner == "auction"]


def _reference(note: Tag) -> str:
    return f"={read_value(note.value).partition(':')[0].strip()}="


def _notes_for(auction: Sequence[Call], taken: set[str]) -> tuple[list[str], list[Tag]]:
    """Return what follows each call, and the Notes. PBN allows 32, so equal ones are shared."""
    free = (number for number in count(1) if f"={number}=" not in taken)
    numbers: dict[str, int] = {}
    references = []
    for _, alerted, text in auction:
        if alerted:
            text = f"{_ALERT}: {text}" if text else _ALERT
        if text and text not in numbers:
            numbers[text] = next(free)
        references.append(f" ={numbers[text]}=" if text else "")
    room = 4 * calls.LONGEST_MEANING
    return references, [Tag("Note", as_value(f"{n}:{text}", room)) for text, n in numbers.items()]


def _explained(call: Call, note: str) -> Call:
    """Return a call with its note. A reference with no words to it can only be an alert."""
    if alert := _ALERTED.match(note or _ALERT):
        call, note = call._replace(alerted=True), note[alert.end() :]
    return call._replace(meaning=calls.read_meaning("; ".join(filter(None, (call.meaning, note)))))
