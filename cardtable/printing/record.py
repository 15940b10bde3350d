"""The record of a matching game: its story, a plot of both counts, and every play."""

from collections.abc import Sequence
from functools import partial

from cardtable.engine.matching.story import Story
from cardtable.layout.geometry import Point, Size, round_numbers, thinned
from cardtable.layout.pages import Curve, Ink, Mark, Rule, Text
from cardtable.printing.document import Document, Figure, Listing
from cardtable.printing.marks import text_width
from cardtable.wording import matching as words
from cardtable.wording.hands import seed_text

_PLOT_HEIGHT = 170
_INKS = (Ink.BLACK, Ink.RED)


def record(story: Story, log: Sequence[str], seed: str | None) -> Document:
    table = story.tables[-1]
    summary = [
        words.tally_text(table.plays, table.captures),
        *words.story_lines(story, table),
    ]
    if table.is_over:
        score = [words.score_text(table)] if table.rules.quick else []
        summary.insert(0, " · ".join([words.result_title(table), *score]))
    names = [words.player_name(table, seat) for seat in range(2)]
    counts = [list(series) for series in story.counts]
    parts: list[Figure | Listing] = [
        Listing(summary, columns=1, size=11),
        Figure(partial(_plot, names, counts), _PLOT_HEIGHT),
        Listing(log, columns=3, size=9),
    ]
    # Before the end, the seed would give the hidden cards away.
    footnote = seed_text(seed) if table.is_over and seed else ""
    return Document(
        words.game_title(),
        words.setup_text(table.rules, table.players),
        lambda: parts,
        footnote,
        has_hands=False,
    )


def _plot(names: Sequence[str], counts: Sequence[Sequence[int]], room: Size) -> list[Mark]:
    levels, last = round_numbers(0, max(1, *map(max, counts))), max(1, len(counts[0]) - 1)
    left, top, width, height = 20, 22, room.width - 40, room.height - 38

    def point(play: float, count: float) -> Point:
        return Point(left + width * play / last, top + height * (1 - count / levels[-1]))

    marks: list[Mark] = []
    for level in levels:
        y = point(0, level).y
        marks += [
            Rule(left, y, width),
            Text(left - 4 - text_width(str(level), 9), y + 3, str(level), 9, Ink.GREY),
        ]
    plays = [play for play in round_numbers(0, last) if 0 < play <= last]
    for play in plays:
        text = words.play_label().format(number=play) if play == plays[0] else str(play)
        marks.append(
            Text(point(play, 0).x - text_width(text, 9) / 2, top + height + 12, text, 9, Ink.GREY)
        )
    x = float(left)
    for name, series, ink in zip(names, counts, _INKS, strict=True):
        dashed = ink is Ink.RED  # so that the two differ in black and white too
        marks.append(Curve(0, 0, [point(*pair) for pair in thinned(series, 600)], ink, dashed))
        marks += [Curve(x, 7, [Point(0, 0), Point(20, 0)], ink, dashed), Text(x + 25, 10, name, 9)]
        x += 45 + text_width(name, 9)
    return marks
