"""Places a note, a hand's result, or the sign for a bomb or a moon, on a game's felt."""

from collections.abc import Sequence
from dataclasses import replace

from cardtable.art.announcements import EventSign, Note
from cardtable.art.result_card import ResultCard
from cardtable.layout.geometry import Point, Size
from cardtable.layout.phone import is_phone, is_upright, table_unit
from cardtable.presenters.flourish import flourish
from cardtable.presenters.tableau import BANNER, Frame, Group, Key, Layout, Sprite, Tableau
from cardtable.wording.spoken import in_words, listed

NOTE, EVENT = Key("note"), Key("event")


def note_sprite(text: str, foot: Point, plate_height: int, room: float) -> Sprite:
    """Return a note that stands on a point, and grows upwards with its text."""
    note = Note(text, round(max(12, plate_height * 0.52)), int(room))
    return Sprite(NOTE, note, foot.moved(dy=-note.size().height / 2))


def clear_note_sprite(text: str, others: Sequence[Sprite], plate_height: int, felt: Size) -> Sprite:
    """Return a note in the lowest gap down the felt's middle that holds it, or else at the foot."""
    for room in note_room(felt), felt.width * 0.66, felt.width * 0.5, felt.width * 0.33:
        note = note_sprite(text, felt.middle, plate_height, room)
        width, height = note.look.size()
        spans = []  # of what is in its way, from the top to the bottom of each
        for other in others:
            (x, y), size = other.centre, other.look.size()
            if abs(x - felt.width / 2) < (width + size.width) / 2:
                spans.append((y - size.height / 2 - 3, y + size.height / 2))
        for foot, _ in sorted(spans, reverse=True):
            if foot > height and all(top >= foot or end <= foot - height for top, end in spans):
                return note._replace(centre=Point(felt.width / 2, foot - height / 2))
    return note_sprite(text, Point(felt.width / 2, felt.height - 2), plate_height, note_room(felt))


def note_room(felt: Size) -> float:
    """Return the width for a note that has nothing beside it."""
    if is_phone(felt):
        return min(felt.width * 0.96, 560)
    return min(felt.width * 0.9, table_unit(felt) * 1.25)


def result_sprite(result: ResultCard, centre: Point, line: float, felt: Size) -> Sprite:
    if is_upright(felt):  # smaller gaps leave more for the names
        line = min(line, felt.width / 16)
    return Sprite(BANNER, replace(result, line=round(line), room=int(felt.width * 0.96)), centre)


def spoken_groups(result: ResultCard | None, note: str) -> list[Group]:
    """Return the result and the note as a screen reader finds them."""
    groups = [Group(BANNER, name=_spoken(result) if result else "")]
    return [*groups, Group(NOTE, name=in_words(note))]


def _spoken(result: ResultCard) -> str:
    parts = [result.title, result.detail]
    for row in result.rows:
        cells = zip(result.headings, row.cells, strict=True)
        parts += [f"{heading} {cell}".strip() for heading, cell in cells if cell]
    return in_words(listed(parts))


def event_frames(
    layout: Layout, sign: EventSign, sound: str, is_brief: bool = False
) -> list[Frame]:
    """Return frames that show a sign over the table, with sparks, and then take it away."""

    def with_sign(size: Size) -> Tableau:
        look = replace(sign, height=round(max(64, table_unit(size) * 0.2)))
        look = replace(look, room=int(size.width * 0.96))
        while look.wanted_width > look.room and look.height > 84:
            look = replace(look, height=look.height * 9 // 10)
        tableau = layout(size)
        return replace(tableau, sprites=[*tableau.sprites, Sprite(EVENT, look, size.middle)])

    burst, rest = flourish(with_sign, EVENT, 44, flight=480)
    shown = Frame(with_sign, flight=120, sound=sound)
    return [shown, burst, replace(rest, hold=0 if is_brief else 600), Frame(layout, flight=160)]
