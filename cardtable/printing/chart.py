"""The basic-strategy chart as marks, for the window and for paper alike."""

from collections.abc import Iterator
from itertools import groupby

from cardtable.engine.blackjack.events import Move
from cardtable.engine.blackjack.index_plays import IndexPlay, Indices
from cardtable.engine.blackjack.position import Cell, Chart, Kind
from cardtable.layout.geometry import Size
from cardtable.layout.pages import Ink, Mark, Patch, Text
from cardtable.printing.marks import text_width
from cardtable.wording.blackjack import move_text
from cardtable.wording.coach import (
    index_line_text,
    insurance_index_text,
    kind_names,
    move_letter,
    points_text,
)
from cardtable.wording.language import translate

_UP_CARDS = (*range(2, 11), 1)
# Light, for little ink; the letters carry the meaning where the colours cannot be told apart.
_COLOURS = {
    Move.HIT: "#f6c9c4",
    Move.STAND: "#fbeaa6",
    Move.DOUBLE: "#aee0bd",
    Move.SPLIT: "#b4d2f2",
    Move.SURRENDER: "#dcdcdc",
}
_INDICES_SHOWN = 30  # the most valuable; all of them would bury the chart
_NUMBERS = {Kind.HARD: range(4, 21), Kind.SOFT: range(12, 21), Kind.PAIR: _UP_CARDS}


def chart_marks(
    chart: Chart, lit: Cell | None, room: Size, indices: Indices | None = None
) -> list[Mark]:
    departures, unmarked = _departures(chart, indices)
    rows = {kind: list(_rows(chart, kind, departures)) for kind in Kind}
    notes = [
        translate("Chart", "Down: your hand. Across: the dealer's card."),
        translate("Chart", "Soft: an ace counts 11. Hard: no ace does."),
        translate("Chart", "Second letter: what to do if the first is not allowed."),
    ]
    if indices:
        notes.append(translate("Chart", "Red: the main changes of play, by true count."))
        notes.append(insurance_index_text(indices.insurance))
        notes += map(index_line_text, unmarked[:3])
    lines = sum(len(part) + 1.2 for part in rows.values()) + 1.7 + 0.9 * len(notes)
    pitch = min(24, room.height / lines)
    size = max(9, round(pitch * 0.55))
    column = min(room.width / 11.7, 48)
    left, y = 1.7 * column, 0.0
    marks: list[Mark] = []
    highlight: list[Mark] = []

    def centred(
        text: str, x: float, width: float, ink: Ink = Ink.BLACK, bold: bool = False
    ) -> Text:
        stretch = min(1, width / text_width(text, size, bold))
        x += (width - text_width(text, size, bold) * stretch) / 2
        return Text(x, y + pitch / 2 + size * 0.36, text, size, ink, bold, stretch)

    for kind, part in rows.items():
        marks.append(centred(kind_names()[kind], 0, left, bold=True))
        for place, up in enumerate(_UP_CARDS):
            marks.append(centred(points_text(up), left + place * column, column, bold=True))
        for label, numbers in part:
            y += pitch
            marks.append(centred(label, 0, left))
            for place, up in enumerate(_UP_CARDS):
                moves, x = _shown(chart[Cell(kind, numbers[0], up)]), left + place * column
                is_lit = (
                    lit is not None and (lit.kind, lit.up) == (kind, up) and lit.number in numbers
                )
                letters = move_letter(moves[0]) + "".join(map(move_letter, moves[1:])).lower()
                patch = Patch(x + 0.5, y + 0.5, column - 1, pitch - 1, _COLOURS[moves[0]], is_lit)
                text = centred(letters, x, column, bold=is_lit)
                if departure := departures.get(Cell(kind, numbers[0], up)):
                    text = centred(departure, x + 1.5, column - 3, Ink.RED, bold=True)
                (highlight if is_lit else marks).extend([patch, text])
        y += pitch * 1.2

    x = 0.0
    used = {moves[0] for moves in chart.values()}
    for move, colour in ((move, colour) for move, colour in _COLOURS.items() if move in used):
        name, box = move_text(move), size * 1.5
        marks += [Patch(x, y + 0.5, box, pitch - 1, colour), centred(move_letter(move), x, box)]
        marks.append(centred(name, x + box + 3, text_width(name, size), Ink.GREY))
        x += box + text_width(name, size) + size * 0.9
    y += pitch * 1.2
    for note in notes:
        marks.append(centred(note, 0, text_width(note, size), Ink.GREY))
        y += pitch * 0.9
    return [*marks, *highlight]


def chart_in_words(chart: Chart, indices: Indices | None) -> tuple[list[str], list[list[str]]]:
    """Return the dealer's cards, and for each hand its name and its moves against them."""
    plays = {
        play.cell: play for play in reversed(indices.plays[:_INDICES_SHOWN] if indices else ())
    }

    def cell(place: Cell) -> str:
        first, *others = map(move_text, _shown(chart[place]))
        text = translate("Chart", "{first}, or else {second}") if others else "{first}"
        text = text.format(first=first, second="".join(others))
        return f"{text} · {index_line_text(plays[place])}" if place in plays else text

    rows = [
        [f"{kind_names()[kind]} {points_text(number) if kind is Kind.PAIR else number}"]
        + [cell(Cell(kind, number, up)) for up in _UP_CARDS]
        for kind in Kind
        for number in _NUMBERS[kind]
    ]
    return list(map(points_text, _UP_CARDS)), rows


def _departures(chart: Chart, indices: Indices | None) -> tuple[dict[Cell, str], list[IndexPlay]]:
    """Return a text such as S≥4 for each cell whose first move changes, and the other plays."""
    texts: dict[Cell, str] = {}
    others = []
    for play in indices.plays[:_INDICES_SHOWN] if indices else ():
        usual = chart[play.cell][0]
        is_taken = play.cell in texts
        if usual is play.below and not is_taken:
            texts[play.cell] = f"{move_letter(play.at_or_above)}≥{play.at}"
        elif usual is play.at_or_above and not is_taken:
            texts[play.cell] = f"{move_letter(play.below)}<{play.at}"
        else:
            others.append(play)
    return texts, others


def _shown(moves: tuple[Move, ...]) -> tuple[Move, ...]:
    """Return the best move, and the next too after a double or surrender, which may be barred."""
    if moves[0] not in (Move.DOUBLE, Move.SURRENDER):
        return moves[:1]
    return moves[0], next(move for move in moves if move not in (Move.DOUBLE, Move.SURRENDER))


def _rows(chart: Chart, kind: Kind, departures: dict[Cell, str]) -> Iterator[tuple[str, list[int]]]:
    """Yield each row's label and totals. The lowest and highest share one while alike."""
    if kind is Kind.PAIR:
        yield from ((f"{points_text(n)},{points_text(n)}", [n]) for n in _NUMBERS[kind])
        return

    def plays(number: int) -> list[object]:
        cells = (Cell(kind, number, up) for up in _UP_CARDS)
        return [(_shown(chart[cell]), departures.get(cell)) for cell in cells]

    low, *middle, high = (list(run) for _, run in groupby(_NUMBERS[kind], plays))
    yield (f"≤ {low[-1]}" if len(low) > 1 else str(low[0])), low
    yield from ((str(number), [number]) for run in middle for number in run)
    yield f"{high[0]}+" if len(high) > 1 else str(high[0]), high
