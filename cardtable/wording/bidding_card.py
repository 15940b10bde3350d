"""The system card: the chief auctions, with the meanings that the computer bids by."""

from typing import NamedTuple

from cardtable.engine.bridge.auction import PASS
from cardtable.engine.bridge.bidding.reading import meaning_of
from cardtable.wording.bidding import meaning_text
from cardtable.wording.bridge import call_text
from cardtable.wording.language import translate


class Row(NamedTuple):
    call: str
    text: str


class Section(NamedTuple):
    title: str
    rows: list[Row]


# Each auction so far, and the calls to explain after it.
_CONTENTS = (
    ("", "1C 1D 1H 1S 1NT 2C 2H 2NT 3D 4S"),
    ("1NT Pass", "2C 2D 2H 2S 2NT 3NT 4C 4NT"),
    ("1NT Pass 2C Pass", "2D 2H 2S"),
    ("1NT Pass 2C Pass 2D Pass", "2S 2NT 3S 3NT"),
    ("1NT Pass 2C Pass 2H Pass", "2NT 3H 3NT 4H"),
    ("1NT Pass 2D Pass", "2H 3H"),
    ("1NT Pass 2D Pass 2H Pass", "Pass 2NT 3H 3NT 4H"),
    ("2NT Pass", "3C 3D 3H 3NT 4NT"),
    ("1H Pass", "1S 1NT 2C 2H 2S 2NT 3H 3NT 4H"),
    ("1H Pass 2NT Pass", "3C 3H 3NT 4H"),
    ("1D Pass", "1H 1NT 2C 2D 2NT 3D 3NT"),
    ("1D Pass 1S Pass", "1NT 2C 2D 2H 2S 2NT 3S 4S"),
    ("2C Pass", "2D 2H 2NT"),
    ("2H Pass", "2S 2NT 3H"),
    ("1D", "X 1S 1NT 2C 2D 2S 2NT"),
    ("1D X Pass", "1S 1NT 2D 2S"),
    ("1D 1S Pass", "1NT 2D 2S 3S"),
    ("1D 1S", "X 1NT 2H 2S"),
    ("1H X", "XX 2NT"),
    ("1D Pass Pass", "X 1NT"),
    ("1S Pass 3S Pass", "4C 4NT"),
    ("1S Pass 3S Pass 4NT Pass", "5C 5D 5H 5S"),
    ("1NT Pass 4C Pass", "4D 4H 4S 4NT"),
)


def card_title() -> str:
    return translate("Bidding", "Standard American Yellow Card")


def system_card() -> list[Section]:
    auctions = [_section(calls.split(), listed.split()) for calls, listed in _CONTENTS]
    return [_counting(), *auctions, _defence()]


def _section(calls: list[str], listed: list[str]) -> Section:
    rows = [Row(call_text(call), meaning_text(meaning_of(calls, call))) for call in listed]
    if not calls:
        return Section(translate("Bidding", "Opening bids"), rows)
    # The opponents' calls stand in brackets, and their passes are left out.
    words = [
        f"({call_text(call)})" if (len(calls) - turn) % 2 else call_text(call)
        for turn, call in enumerate(calls)
        if call != PASS or calls[-2:] == [PASS, PASS]
    ]
    return Section(translate("Bidding", "After {calls}").format(calls=" – ".join(words)), rows)


def _counting() -> Section:
    rows = [
        Row(
            translate("Bidding", "High cards"),
            translate(
                "Bidding",
                "Ace 4, king 3, queen 2, jack 1. No-trumps, doubles, pre-empts and "
                "one-level overcalls count these alone.",
            ),
        ),
        Row(
            translate("Bidding", "Length"),
            translate("Bidding", "To bid a suit, add 1 for each card of a suit after its fourth."),
        ),
        Row(
            translate("Bidding", "With a fit"),
            translate(
                "Bidding",
                "Add instead 1 for a doubleton, 2 for a singleton, 3 for a void, "
                "and 1 for each trump after the fifth.",
            ),
        ),
        Row(
            translate("Bidding", "Opening"),
            translate(
                "Bidding",
                "Have 12 in high cards, or 10 if they and your two longest suits make 20.",
            ),
        ),
        Row(
            translate("Bidding", "Together"),
            translate(
                "Bidding",
                "25 for 3NT, 26 for 4♥ or 4♠, 29 for 5♣ or 5♦, 33 for a small slam, "
                "37 for a grand slam.",
            ),
        ),
        Row(
            translate("Bidding", "Other suits"),
            translate(
                "Bidding", "Where this card shows one suit, the others are bid in the same way."
            ),
        ),
    ]
    return Section(translate("Bidding", "Counting points"), rows)


def _defence() -> Section:
    rows = [
        Row(
            translate("Bidding", "Honours"),
            translate("Bidding", "Lead the top of a sequence, and the ace from ace and king."),
        ),
        Row(
            translate("Bidding", "Small cards"),
            translate(
                "Bidding",
                "Lead the fourth highest, the lowest of three, or the higher of two. "
                "At no-trumps, lead the top of three small.",
            ),
        ),
        Row(
            translate("Bidding", "Signals"),
            translate(
                "Bidding",
                "A high card encourages partner's lead. On declarer's, it shows an even number.",
            ),
        ),
    ]
    return Section(translate("Bidding", "Leads and signals"), rows)
