"""What a shared table tells its people, and the words of the guest's page."""

from collections.abc import Sequence

from cardtable.engine.seating import Person, SeatingReason
from cardtable.wording.language import LANGUAGES, speaking, spoken, translate
from cardtable.wording.refusals import reason_text

HOST = "Host"  # the name of a host who has typed none, which each viewer has in their own language
_MOST_NAMED = 4


def shown_name(name: str) -> str:
    return translate("Together", "Host") if name == HOST else name


def stored_name(typed: str) -> str:
    """Return a name as it is kept, so that no guest passes for the host in another language."""
    for language in LANGUAGES:
        with speaking(language):
            if typed.strip() == shown_name(HOST):
                return HOST
    return typed


def offline_text() -> str:
    return translate("Together", "Offline")


def together_title() -> str:
    return translate("Together", "Play Together")


def trust_text() -> str:
    return translate(
        "Together", "The link is not encrypted, so use it only on a network that you trust."
    )


def nobody_text() -> str:
    return translate(
        "Together",
        "Nobody has connected. The phones may be on another network, such as mobile data or a "
        "guest Wi-Fi, or this computer’s firewall may be blocking Card Table.",
    )


def no_network_text() -> str:
    return translate("Together", "Only a browser on this computer can reach this address.")


def seat_label(seat: int) -> str:
    return translate("Together", "Seat {number}").format(number=seat + 1)


def empty_seat_text(is_computers: bool) -> str:
    return translate("Together", "Computer") if is_computers else translate("Together", "Empty")


def chosen_seed_text() -> str:
    return translate("Together", "The host has chosen the seed, and so could know the cards.")


def knock_text(knocking: Sequence[Person]) -> str:
    sentence = translate("Together", "{name} asks to join.")
    if len(knocking) > 1:
        sentence = translate("Together", "{name} asks to join. Waiting after that: {others}.")
    return sentence.format(name=knocking[0].name, others=_first_few(knocking[1:]))


def unseated_text(unseated: Sequence[Person]) -> str:
    return translate("Together", "Not yet seated: {names}.").format(names=_first_few(unseated))


def names_text(people: Sequence[Person]) -> str:
    return translate("Together", ", ").join(shown_name(person.name) for person in people)


def _first_few(people: Sequence[Person]) -> str:
    return names_text(people[:_MOST_NAMED])


def waiting_text(people: Sequence[Person]) -> str:
    return translate("Together", "Waiting for {names}.").format(names=names_text(people))


def in_a_row(first: str, second: str) -> str:
    """Join two sentences, of which either may be empty."""
    return translate("Together", "{first} {second}").format(first=first, second=second).strip()


def joined_text(name: str) -> str:
    return translate("Together", "{name} has taken a seat.").format(name=shown_name(name))


def missing_text(name: str) -> str:
    return translate("Together", "Waiting for {name}, who is not connected.").format(name=name)


def stand_in_text(name: str) -> str:
    return translate("Together", "The computer plays for {name} until they are back.").format(
        name=name
    )


def back_text(name: str) -> str:
    return translate("Together", "{name} is back.").format(name=name)


def freed_text(name: str) -> str:
    return translate("Together", "The host has freed {name}’s seat.").format(name=name)


def refused_text(name: str) -> str:
    return translate("Together", "{name} does not agree.").format(name=shown_name(name))


def undone_text() -> str:
    return translate("Together", "The last move has been taken back.")


def closed_text() -> str:
    return translate("Together", "The host has closed the table. Thank you for playing.")


def elsewhere_text() -> str:
    return translate("Together", "You are now playing on another page.")


def page_words() -> dict[str, str]:
    """Return what the page says by itself, which it needs even when it is not connected."""
    other = next(code for code in LANGUAGES if code != spoken())
    return {
        "app": translate("Window", "Card Table"),
        "name": translate("Together", "Your name"),
        "join": translate("Together", "Join"),
        "rename": translate("Together", "Change My Name"),
        "more": translate("Together", "Scores and more"),
        "close": translate("Together", "Close"),
        "log": translate("Game", "Log"),
        "table": translate("Keys", "Table"),
        "lost": translate("Together", "The connection is lost. Your seat is kept. Trying again…"),
        "again": translate("Together", "Connect Again"),
        "otherLanguage": LANGUAGES[other],
        "otherCode": other,
    }


@reason_text.register
def _seating_text(reason: SeatingReason) -> str:
    return {
        SeatingReason.NO_NAME: translate("Together", "Type a name first."),
        SeatingReason.NAME_TOO_LONG: translate("Together", "A name has at most {most} characters."),
        SeatingReason.NAME_TAKEN: translate(
            "Together",
            "Someone here is already called {name}. If that is you on another phone or browser, "
            "go back to it, or ask the host to free the seat.",
        ),
        SeatingReason.NOT_ADMITTED: translate("Together", "Waiting for the host to let you in."),
        SeatingReason.SEAT_TAKEN: translate("Together", "That seat is taken."),
        SeatingReason.SEAT_IN_PLAY: translate(
            "Together", "You can take a computer’s seat when this hand is over."
        ),
        SeatingReason.KEEPS_SEAT: translate(
            "Together", "Seats and names stay as they are once the game has begun."
        ),
        SeatingReason.SEATS_EMPTY: translate(
            "Together", "No computer plays this game, so every seat needs a person."
        ),
        SeatingReason.NOBODY_SEATED: translate("Together", "Nobody has sat down yet."),
    }[reason]
