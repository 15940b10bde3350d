"""Why something cannot be done, as a sentence."""

import errno
import sys
from enum import Enum
from functools import singledispatch

from cardtable.engine.refusal import Reason, Refusal
from cardtable.wording.language import translate


def explain(refusal: Refusal) -> str:
    details = {
        name: explain(value) if isinstance(value, Refusal) else value
        for name, value in refusal.details.items()
    }
    return reason_text(refusal.reason).format(**details)


@singledispatch
def reason_text(reason: Enum) -> str:
    """Return the sentence for a code. Each game's wording registers a function for its own."""
    raise NotImplementedError(reason)


@reason_text.register
def _shared_text(reason: Reason) -> str:
    return {
        Reason.NOT_A_NUMBER: translate("Refusals", "{name} must be a whole number, not “{text}”."),
        Reason.OUT_OF_RANGE: translate(
            "Refusals", "{name} must be from {low} to {high}, not {value}."
        ),
        Reason.NOT_A_CARD: translate(
            "Refusals", "“{word}” is not a card of a 52-card deck. Write AS, 10h, ♥10 or H(10)."
        ),
        Reason.SUIT_MISSING: translate("Refusals", "“{word}” needs a suit: S, H, C or D."),
        Reason.TOO_MANY_COPIES: translate(
            "Refusals", "{card} is there {copies} times, but one deck holds {most}."
        ),
        Reason.EMPTY_SEED: translate("Refusals", "The seed is empty. Any other text will do."),
        Reason.MORE_PLAYERS_THAN_CARDS: translate(
            "Refusals", "There are more players ({players}) than cards ({size})."
        ),
        Reason.PACK_TOO_SMALL: translate(
            "Refusals",
            "Dealing {each} each to {players} takes {needed} cards, but the pack has {size}.",
        ),
        Reason.CUT_OUTSIDE_PACK: translate(
            "Refusals", "The cut must be from 1 to {high}, not {cut}."
        ),
        Reason.NOT_A_CONDITION: translate(
            "Refusals",
            "“{text}” is not a condition. Write N:points=15-17, S:spades=6-, N:balanced or "
            "N:has=AS,KS.",
        ),
        Reason.UNKNOWN_SEAT: translate(
            "Refusals", "There is no seat “{seat}”; the seats are {seats}."
        ),
        Reason.NEEDS_ONE_DECK: translate(
            "Refusals", "Conditions need one deck of 52 cards, with no jokers."
        ),
        Reason.IMPOSSIBLE_SEAT: translate(
            "Refusals", "No hand of {size} cards can meet the conditions for seat {seat}."
        ),
        Reason.CLASHING_CARD: translate(
            "Refusals", "Seats {seat} and {other} cannot both hold {card}."
        ),
        Reason.TOO_MANY_POINTS: translate(
            "Refusals", "The seats need {needed} points, but the deck has 40."
        ),
        Reason.TOO_FEW_POINTS: translate(
            "Refusals", "The seats may hold only {most} of the deck's 40 points."
        ),
        Reason.SUIT_TOO_LONG: translate(
            "Refusals", "The seats need {needed} cards of {suit}, but the deck has 13."
        ),
        Reason.SUIT_TOO_SHORT: translate(
            "Refusals", "The seats may hold only {most} of the 13 cards of {suit}."
        ),
        Reason.SEARCH_GAVE_UP: translate(
            "Refusals", "No deal met the conditions in {tries:,} tries. Loosen one of them."
        ),
        Reason.FILE_TOO_LARGE: translate(
            "Refusals", "The file is larger than the limit of {megabytes} MB."
        ),
        Reason.TOO_MANY_DEALS: translate(
            "Refusals", "The file has more deals than the limit of {most:,}."
        ),
        Reason.NO_DEALS: translate(
            "Refusals",
            "No deal was found. Card Table reads PBN, LIN, CSV, JSON, BRI, DGE, DUP and DLM files, "
            "and deals in text or links.",
        ),
        Reason.CARDS_BUT_NO_DEAL: translate(
            "Refusals",
            "No deal was found. Line {line} has cards, “{text}”, but a deal needs two hands or "
            "more, each with its seat, such as “North:”.",
        ),
        Reason.TOO_MANY_FAULTS: translate(
            "Refusals",
            "Reading stopped after {most:,} bad boards. The first, at line {line}: {cause}",
        ),
        Reason.LONG_GAP: translate(
            "Refusals",
            "Reading stopped, because no deal was found in a long stretch after line {line}.",
        ),
        Reason.CUT_OFF: translate("Refusals", "Cards are missing: the deal has been cut off."),
        Reason.CARDS_UNUSED: translate("Refusals", "“{text}” looks like cards, and was not used."),
        Reason.AUCTION_UNUSED: translate(
            "Refusals", "“{text}” was not used. An auction is read from PBN, LIN and links."
        ),
        Reason.NOT_UNDERSTOOD: translate(
            "Refusals", "“{text}” may give the dealer or vulnerability, and was not understood."
        ),
        Reason.SEATS_ASSUMED: translate(
            "Refusals", "“{text}” names no seat, and was read as North, East, South and West."
        ),
        Reason.SAVE_TOO_LARGE: translate(
            "Refusals",
            "This is too large for a save, so none was written. Deals can be exported as CSV.",
        ),
        Reason.NO_SUCH_PAGE: translate(
            "Refusals", "Nothing was printed: there is no page {number}. The last is page {last}."
        ),
        Reason.MALFORMED_DEAL: translate("Refusals", "“{text}” cannot be read as a deal."),
        Reason.IMPOSSIBLE_CARD: translate("Refusals", "“{word}” is not a card."),
        Reason.DUPLICATE_CARD: translate("Refusals", "{card} is there twice."),
        Reason.HAND_TOO_LONG: translate("Refusals", "Seat {seat} has {count} cards."),
        Reason.FORMAT_NEEDS_BRIDGE: translate(
            "Refusals",
            "{format} cannot hold board {number}. {cause} {format} holds four hands of up to 13 "
            "cards from one 52-card deck; CSV and JSON hold any deal.",
        ),
        Reason.NO_HAND_RECORD: translate("Refusals", "Board {number} has no hand record. {cause}"),
        Reason.NOT_FOUR_HANDS: translate("Refusals", "The number of its hands is {count}."),
        Reason.NOT_ONE_DECK: translate("Refusals", "Its cards are not from one 52-card deck."),
        Reason.FORMAT_NEEDS_FULL_HANDS: translate(
            "Refusals",
            "{format} cannot hold deal {number}, which has an unknown or a short hand. Use PBN, "
            "CSV or JSON.",
        ),
        Reason.UNKNOWN_PRESET: translate(
            "Refusals", "There is no preset “{name}”. See --list-presets."
        ),
        Reason.BAD_PRESET: translate(
            "Refusals", "The preset {name} cannot be used: its “{field}” is missing or wrong."
        ),
        Reason.NO_SHUFFLE_TO_SHOW: translate(
            "Refusals", "The packs can be printed only for a plain shuffle whose seed is known."
        ),
        Reason.NEEDS_BRIDGE: translate(
            "Refusals", "Hand records need four hands of up to 13 cards from one 52-card deck."
        ),
        Reason.SAVE_NOT_JSON: translate(
            "Refusals", "The save is damaged at line {line}, column {column}."
        ),
        Reason.SAVE_CUT_SHORT: translate("Refusals", "The save is cut short."),
        Reason.SAVE_TOO_DEEP: translate("Refusals", "The save is nested too deeply."),
        Reason.SAVE_TOO_LONG: translate("Refusals", "The save holds more than any game can."),
        Reason.SAVE_IS_NEWER: translate(
            "Refusals",
            "A newer Card Table wrote it, in format {version}. Update this one to open it.",
        ),
        Reason.SAVE_BAD_FIELD: translate("Refusals", "Its “{field}” is missing or wrong."),
        Reason.SAVE_KEY_TWICE: translate("Refusals", "It gives “{field}” twice."),
        Reason.SAVE_CONTRADICTS: translate(
            "Refusals", "The save goes wrong at step {step}. {cause}"
        ),
        Reason.WRONG_CARD: translate(
            "Refusals", "A card is not the one that was next to be played or dealt."
        ),
        Reason.WRONG_PACK: translate("Refusals", "The cards do not make up the pack."),
        Reason.NOT_YOUR_TURN: translate("Refusals", "Wait for your turn."),
        Reason.NOT_A_SEATS_ACTION: translate("Refusals", "That is for whoever runs the table."),
        Reason.WRONG_TURN: translate("Refusals", "Something happens out of turn."),
        Reason.WRONG_SEED: translate("Refusals", "The seed does not give these cards."),
    }[reason]


def write_failure(path: object, error: OSError) -> str:
    return translate("Refusals", "Cannot write {path}: {cause}.").format(
        path=path, cause=_cause(error)
    )


def read_failure(path: object, error: OSError) -> str:
    cause = (
        translate("Refusals", "there is no such file")
        if error.errno == errno.ENOENT
        else _cause(error)
    )
    return translate("Refusals", "Cannot read {path}: {cause}.").format(path=path, cause=cause)


def _cause(error: OSError) -> str:
    if sys.platform == "win32" and error.errno == errno.EACCES:
        return translate(
            "Refusals", "it is probably open in another program, or else permission is denied"
        )
    in_the_way = translate("Refusals", "there is a file where the folder should be")
    return {
        errno.ENOENT: translate("Refusals", "the folder does not exist"),
        errno.ENOTDIR: in_the_way,
        errno.EEXIST: in_the_way,
        errno.EISDIR: translate("Refusals", "it is a folder"),
        errno.EACCES: translate("Refusals", "permission is denied"),
        errno.EPERM: translate("Refusals", "permission is denied"),
        errno.EROFS: translate("Refusals", "the disk is read-only"),
        errno.ENOSPC: translate("Refusals", "the disk is full"),
        errno.EDQUOT: translate("Refusals", "your share of the disk is full"),
        errno.EFBIG: translate("Refusals", "the file would be larger than is allowed there"),
    }.get(error.errno or 0, error.strerror or str(error))
