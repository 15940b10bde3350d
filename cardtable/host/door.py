"""What a guest's page shows until they are seated at a game that has begun."""

from cardtable.engine.seating import LONGEST_NAME, Person
from cardtable.host.phone import Message
from cardtable.host.table import SharedTable
from cardtable.wording import together as words
from cardtable.wording.language import translate


def door(table: SharedTable, person: Person, remark: str) -> Message:
    """Return a request for a name, or the seats, or why the guest must wait."""
    may_enter = person.is_admitted or (table.seating.host and not person.is_turned_away)
    has_seats = person.is_admitted and person.name
    return {
        "type": "door",
        "title": table.title,
        "text": _text(table, person),
        "remark": remark,
        "name": person.name,
        "longestName": LONGEST_NAME,
        "takesName": bool(may_enter),
        "seats": [_seat(table, person, seat) for seat in range(table.seating.size) if has_seats],
    }


def _text(table: SharedTable, person: Person) -> str:
    seating = table.seating
    if not person.is_admitted and not seating.host:
        return translate(
            "Together", "This table needs its key. Scan its code, or use the whole link."
        )
    if not person.is_admitted and person.is_turned_away:
        return translate("Together", "The host has not let you in.")
    if not person.name:
        return translate("Together", "What should the others call you?")
    if not person.is_admitted:
        return translate("Together", "Waiting for the host to let you in.")
    if person.seat is None:
        if any(_seat(table, person, seat)["isFree"] for seat in range(seating.size)):
            return translate("Together", "Tap a seat.")
        if len(seating.seated) == seating.size:
            return translate("Together", "Every seat is taken.")
        return translate("Together", "You can take a computer’s seat when this hand is over.")
    if table.starts_with is None:
        return translate("Together", "You are seated. The host starts the game.")
    sentence = translate("Together", "You are seated. The game starts when {count} have sat down.")
    return sentence.format(count=table.starts_with)


def _seat(table: SharedTable, person: Person, seat: int) -> Message:
    sitter = table.seating.seated.get(seat)
    is_computers = table.seating.has_started and table.game.has_computers
    obstacle = table.seating.obstacle(person, seat, table.controller.is_round_over)
    return {
        "seat": seat,
        "label": table.seat_names[seat],
        "name": words.shown_name(sitter.name) if sitter else words.empty_seat_text(is_computers),
        "isFree": obstacle is None and sitter is None,
        "isOwn": sitter is person,
    }
