"""Reports what looks like cards in the text that a reader passes over."""

from cardtable.formats.deals.contents import LONGEST_GAP, MOST_WARNINGS, Contents
from cardtable.formats.deals.words import DOTTED_HAND, looks_like_cards


def pass_over(contents: Contents, start: int, end: int, *, is_commentary: bool = False) -> None:
    """In commentary, an auction or a play, cards are expected: only a whole hand is reported."""
    text = contents.text[start : min(end, start + LONGEST_GAP)]
    if not text.strip():
        return
    contents.holds_more = True
    has_cards = DOTTED_HAND.search if is_commentary else looks_like_cards
    if len(contents.warnings) < MOST_WARNINGS and has_cards(text):
        for number, line in enumerate(text.split("\n"), contents.line_at(start)):
            if line and has_cards(line):
                contents.warn_unused(number, line)
