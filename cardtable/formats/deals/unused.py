"""The text that a reader passes over: cards in it are reported, and a board's heading is used."""

from collections.abc import Callable

from cardtable.formats.deals.board_heading import read_heading
from cardtable.formats.deals.contents import LONGEST_GAP, MOST_WARNINGS, Contents
from cardtable.formats.deals.words import DOTTED_HAND, looks_like_cards
from cardtable.formats.typed_cards import plain


def pass_over(contents: Contents, start: int, end: int, *, is_commentary: bool = False) -> None:
    """Skip text and report its cards; in commentary, an auction or a play only a whole hand."""
    if contents.text[start : min(end, start + LONGEST_GAP)].strip():
        contents.holds_more = True
        _warn(contents, start, end, DOTTED_HAND.search if is_commentary else looks_like_cards)


def warn_of_hands(contents: Contents, start: int, end: int) -> None:
    """Report a whole hand in text that is kept, since it may be meant as a deal."""
    held_more = contents.holds_more
    if contents.text.count(".", start, end) >= 3:
        _warn(contents, start, end, DOTTED_HAND.search)
    contents.holds_more = held_more


def _warn(contents: Contents, start: int, end: int, has_cards: Callable[[str], object]) -> None:
    text = contents.text[start : min(end, start + LONGEST_GAP)]
    if len(contents.warnings) < MOST_WARNINGS and has_cards(text):
        for number, line in enumerate(text.split("\n"), contents.line_at(start)):
            if line and has_cards(line):
                contents.warn_unused(number, line)


def heading_in(contents: Contents, start: int, end: int) -> dict[str, str]:
    """Return the facts that the headings among the last lines of some text give the next deal."""
    facts: dict[str, str] = {}
    position = max(start, end - 500)
    above = contents.text[max(0, position - 200) : position].removesuffix("\n").rpartition("\n")[2]
    for line in contents.text[position:end].splitlines(keepends=True):
        heading = read_heading(plain(line).strip().strip(' ,;\t|"'), above)
        facts |= heading.facts
        if heading.facts and heading.unclear:
            contents.warn_unclear(contents.line_at(position), line, heading.unclear[0])
        position, above = position + len(line), line
    return facts
