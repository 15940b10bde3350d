"""The questions that guard a sealed set, and what the check of one has found."""

from collections.abc import Collection
from typing import NamedTuple

from cardtable.engine.dealing.secrecy import Breach
from cardtable.wording.dealing import boards_text
from cardtable.wording.language import translate


class SealFindings(NamedTuple):
    """The boards, by number, of a set whose seed has the promised fingerprint."""

    present: Collection[int]
    other_cards: Collection[int]
    other_dealers: Collection[int]  # or another vulnerability
    missing: Collection[int]
    lacks_setup: bool  # its file does not say how it was dealt


def breach_question(breach: Breach) -> tuple[str, str, str]:
    """Return the question, and the words for yes and for no."""
    keep = translate("Sets", "Leave It as It Is")
    match breach:
        case Breach.TURNS_UP:
            question = translate(
                "Sets",
                "This set is sealed. Whoever sees its cards can no longer play them fairly. "
                "Show them?",
            )
            return question, translate("Sets", "Show the Cards"), keep
        case Breach.EDITS:
            question = translate(
                "Sets",
                "This set is sealed. If you change it, the files and pages that were made from it "
                "no longer match it. It stays face down. Change it?",
            )
            return question, translate("Sets", "Change It"), keep
        case Breach.REPLACES:
            question = translate(
                "Sets",
                "This set is sealed. Another setup deals other cards in its place, face up and not "
                "sealed. Replace it?",
            )
            return question, translate("Sets", "Replace It"), keep


def findings_text(findings: SealFindings) -> str:
    cards = translate("Sets", "The seed does not give the cards of {boards}.")
    dealers = translate("Sets", "The dealer or the vulnerability is changed on {boards}.")
    kinds = (
        (cards, findings.other_cards),
        (dealers, findings.other_dealers),
        (translate("Sets", "The set lacks {boards}."), findings.missing),
    )
    faults = [text.format(boards=boards_text(numbers)) for text, numbers in kinds if numbers]
    if not faults:
        return translate(
            "Sets",
            "✓ The seed has that fingerprint, and gives every deal in the set: {boards}. A seal "
            "does not say how many were dealt, so check that none is missing from the end.",
        ).format(boards=boards_text(findings.present))
    if findings.lacks_setup and (findings.other_cards or findings.other_dealers):
        advice = translate(
            "Sets",
            "The file does not record its setup. If it had another, choose that and open it again.",
        )
        faults.append(advice)
    opening = translate("Sets", "✗ The seed has that fingerprint, but the set is not as dealt.")
    return "\n".join([opening, *faults])
