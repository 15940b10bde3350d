"""The matching game in words."""

from collections.abc import Sequence

from cardtable.engine.matching.state import Captured, Dealt, Ended, Event, Played
from cardtable.wording.cards import in_symbols
from cardtable.wording.language import translate


def event_text(event: Event, names: Sequence[str]) -> str:
    """The event's line in the log; empty for bookkeeping that needs none."""
    match event:
        case Dealt(_, first):
            return translate("Matching", "First to play: {name}").format(name=names[first])
        case Played(number, seat, card):
            line = translate("Matching", "{number}. {name}: {card}")
            return line.format(number=number, name=names[seat], card=in_symbols(card))
        case Captured(_, cards):
            line = translate("Matching", "    captures {count}: {cards}")
            return line.format(count=len(cards), cards=" ".join(map(in_symbols, cards)))
        case Ended(None):
            return repetition_text()
        case Ended(int(winner)):
            return translate("Matching", "Winner: {name}").format(name=names[winner])
    return ""


def repetition_text() -> str:
    return translate(
        "Matching", "A draw: this position has come up before, so play would never end."
    )


def tally_text(plays: int, captures: int) -> str:
    return translate("Matching", "Plays {plays} · Captures {captures}").format(
        plays=plays, captures=captures
    )


def row_name() -> str:
    return translate("Matching", "Row")
