"""Names for our deck's forms, backs and felts, and why a set or a photo cannot be used."""

from pathlib import PurePath

from cardtable.engine.cards import KNOWN_CARDS
from cardtable.formats.card_sets import Flaw, Unusable
from cardtable.wording.cards import in_symbols
from cardtable.wording.language import translate


def form_names() -> dict[str, tuple[str, str]]:
    classic, large = translate("Appearance", "Classic"), translate("Appearance", "Large Index")
    two, four = translate("Appearance", "Two colours"), translate("Appearance", "Four colours")
    return {
        "": (classic, two),
        "four-colour": (classic, four),
        "large": (large, two),
        "large-four-colour": (large, four),
    }


def back_names() -> dict[str, str]:
    return {
        "": translate("Appearance", "The set's own back"),
        "red": translate("Appearance", "Red rosette"),
        "blue": translate("Appearance", "Blue rosette"),
        "jade": translate("Appearance", "Jade coins"),
        "deco": translate("Appearance", "Gold rays"),
        "stars": translate("Appearance", "Night sky"),
        "tartan": translate("Appearance", "Tartan"),
    }


def cloth_names() -> dict[str, str]:
    return {
        "green": translate("Appearance", "Green"),
        "teal": translate("Appearance", "Teal"),
        "blue": translate("Appearance", "Blue"),
        "purple": translate("Appearance", "Purple"),
        "red": translate("Appearance", "Wine red"),
        "brown": translate("Appearance", "Brown"),
        "grey": translate("Appearance", "Slate grey"),
    }


def flaw_text(why: Unusable) -> str:
    match why.flaw:
        case Flaw.GONE:
            return translate("Appearance", "It has been moved or removed.")
        case Flaw.NO_CARDS:
            return translate(
                "Appearance",
                "No cards were found in it. Pictures need names such as AS.png or "
                "ace_of_spades.png.",
            )
        case Flaw.LACKS_CARDS:
            cards = " ".join(in_symbols(KNOWN_CARDS[code]) for code in why.details)
            return translate("Appearance", "It lacks these cards: {cards}").format(cards=cards)
        case Flaw.OTHER_GAME:
            return translate("Appearance", "It is made for another pack than the usual 52 cards.")
        case Flaw.GARBLED:
            return translate(
                "Appearance", "Its cards would be garbled: they use parts of SVG that Qt misdraws."
            )
        case Flaw.NOT_DRAWN:
            return translate("Appearance", "Reading it failed or took too long.")
        case Flaw.DAMAGED:
            sentence = translate(
                "Appearance", "{file} is damaged, or is not a kind of picture that can be read."
            )
        case Flaw.TOO_LARGE if why.details[0].lower().endswith((".svg", ".svgz")):
            sentence = translate("Appearance", "{file} is too large. The most is 64 MB.")
        case Flaw.TOO_LARGE:
            sentence = translate(
                "Appearance", "{file} is too large. The most is 120 million pixels."
            )
        case Flaw.FILE_ERROR:
            return f"{PurePath(why.details[0]).name}: {why.details[1]}".removeprefix(": ")
    return sentence.format(file=why.details[0])


def refusal_text(name: str, why: Unusable) -> str:
    sentence = translate("Appearance", "“{name}” cannot be used. {reason}")
    return sentence.format(name=name, reason=flaw_text(why))
