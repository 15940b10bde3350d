"""The end of today's deal on the felt: the user's figure beside the best, over any game's table."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

from cardtable.art.cards import CardLook
from cardtable.art.felt import Spot
from cardtable.art.scoreboard import Scoreboard
from cardtable.engine.today import DayResult
from cardtable.layout.geometry import Point, Size
from cardtable.presenters.tableau import BANNER, Group, Key, Layout, Sprite, Tableau
from cardtable.wording.joining import dotted
from cardtable.wording.language import translate
from cardtable.wording.spoken import listed
from cardtable.wording.today import Measure, streak_text

COMPARISON = Key("comparison")
_PLACES_TRIED = 60


class Comparison(NamedTuple):
    measure: Measure
    first: DayResult  # of the first try
    practised: int | None  # the figure of a later try, if that is what has ended
    streak: int  # days

    def look(self, size: Size) -> Scoreboard:
        measure, result = self.measure, self.first
        own, remark = translate("Opponents", "You"), streak_text(self.streak)
        if self.practised is not None:
            own = translate("Storage", "Practice")
            result = result._replace(own=self.practised)
            remark = translate("Today", "First try: {figure}")
            remark = remark.format(figure=measure.figure_text(self.first.own))
        return Scoreboard(
            measure.verdict_text(result),
            measure.rival_text(),
            dotted(measure.scale_text(), remark),
            (own, measure.figure_text(result.own)),
            (measure.rival_name(), measure.figure_text(result.best)),
            round(max(68, min(size.height * 0.15, size.width * 0.11))),
            left_is_gold=measure.matches_the_best(result),
        )


def spoken_group(board: Scoreboard) -> Group:
    figures = " ".join(board.left), " ".join(board.right)
    return Group(COMPARISON, name=listed([board.title, *figures, board.detail, board.footnote]))


@dataclass(frozen=True)
class ComparedLayout:
    """A game's table with the comparison, if there is one, where it hides least."""

    table: Layout
    # Asked as the felt is laid out, since the expert's figure may come while cards still move.
    comparison: Callable[[], Comparison | None]

    def __call__(self, size: Size) -> Tableau:
        tableau, comparison = self.table(size), self.comparison()
        if comparison is None:
            return tableau
        board = comparison.look(size)
        sprite = Sprite(COMPARISON, board, _clearest_place(board.size(), tableau, size))
        return replace(
            tableau,
            sprites=[*tableau.sprites, sprite],
            groups=lambda: [spoken_group(board), *tableau.groups()],
        )


def _clearest_place(board: Size, tableau: Tableau, felt: Size) -> Point:
    """Return a centre on the felt's middle line. Of places that are as clear, the most central."""
    gap = board.height * 0.12
    room = Size(board.width, board.height + 2 * gap)
    things = [(_worth(each), each.centre, each.look.size()) for each in tableau.sprites]

    def cost(centre: Point) -> float:
        hidden = sum(worth * _overlap(at, size, centre, room) for worth, at, size in things)
        return hidden + abs(centre.y - felt.height * 0.52)

    step = (felt.height - room.height) / _PLACES_TRIED
    places = (Point(felt.width / 2, room.height / 2 + n * step) for n in range(_PLACES_TRIED + 1))
    return min(places, key=cost)


def _worth(sprite: Sprite) -> float:
    """Return how much it matters that a sprite stays in view."""
    if sprite.key == BANNER:
        return 1000
    if isinstance(sprite.look, Spot):
        return 0
    if isinstance(sprite.look, CardLook):
        return 0.04 if sprite.look.face else 0.01
    return 1


def _overlap(centre: Point, size: Size, other_centre: Point, other_size: Size) -> float:
    """Return the area that two boxes share."""
    area = 1.0
    for at, length, other_at, span in zip(centre, size, other_centre, other_size, strict=True):
        area *= max(0, min(length, span, (length + span) / 2 - abs(at - other_at)))
    return area
