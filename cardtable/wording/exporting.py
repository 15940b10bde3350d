"""What is said when a file or a page would lack something of its set."""

from collections.abc import Iterable

from cardtable.formats.deals.omissions import Omission
from cardtable.wording.language import translate
from cardtable.wording.spoken import listed


def omissions_text(format: str, parts: Iterable[Omission]) -> str:
    names = {
        Omission.NOTES: translate("Exporting", "the notes"),
        Omission.AUCTIONS: translate("Exporting", "the auctions"),
        Omission.CONTRACTS: translate("Exporting", "the contracts"),
        Omission.PLAY: translate("Exporting", "the play and results"),
        Omission.PLAYERS: translate("Exporting", "the players’ names"),
        Omission.OCCASION: translate("Exporting", "the event, site and date"),
        Omission.TAGS: translate("Exporting", "the other tags and tables of the PBN file"),
        Omission.UNDEALT: translate("Exporting", "the undealt cards"),
    }
    sentence = translate("Exporting", "{format} leaves out {parts}. JSON keeps everything.")
    name = translate("Files", "Text") if format == "text" else format.upper()
    return sentence.format(format=name, parts=listed(map(names.__getitem__, parts)))


def face_down_question() -> str:
    return translate(
        "Exporting",
        "Every hand is turned over. Put all their cards in? They stay face down on the screen.",
    )


def secrets_in_save_text() -> str:
    return translate("Exporting", "It holds the hidden cards too. To hand out deals, export them.")


def no_cards_text() -> str:
    return translate("Exporting", "There is no card to put in: no hand that is face up has one.")
