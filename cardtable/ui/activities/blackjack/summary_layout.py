"""The end of today's decisions on the felt: the comparison, and each answer with its mark."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil

from cardtable.art.labels import Plate, Tone
from cardtable.engine.blackjack.drill import Question
from cardtable.engine.blackjack.events import Move
from cardtable.layout.geometry import Point, Size
from cardtable.presenters.comparison import COMPARISON, Comparison, spoken_group
from cardtable.presenters.tableau import Group, Key, Sprite, Tableau
from cardtable.wording.blackjack import move_text
from cardtable.wording.coach import cell_text
from cardtable.wording.language import translate


@dataclass(frozen=True)
class SummaryLayout:
    questions: Sequence[Question]
    answers: Sequence[Move]
    comparison: Callable[[], Comparison]

    def __call__(self, size: Size) -> Tableau:
        board = self.comparison().look(size)
        top = board.height * 1.4
        sprites = [Sprite(COMPARISON, board, Point(size.width / 2, board.height * 0.75))]
        pitch = (size.height * 0.97 - top) / len(self.questions)
        for number, (question, move) in enumerate(zip(self.questions, self.answers, strict=True)):
            plate = _plate(question, move, ceil(pitch * 0.86))
            centre = Point(size.width / 2, top + (number + 0.5) * pitch)
            sprites.append(Sprite(Key("answer", number), plate, centre, usable=True))
        groups = [spoken_group(board), *(Group(sprite.key) for sprite in sprites[1:])]
        return Tableau(sprites, {"card": Point(-size.width, 0)}, groups=lambda: groups)


def _plate(question: Question, move: Move, height: int) -> Plate:
    hand = cell_text(question.cell)
    if move is question.answer:
        return Plate(f"✓ {hand}", height, move_text(move))
    better = translate("Today", "{right}, not {wrong}")
    better = better.format(right=move_text(question.answer), wrong=move_text(move))
    return Plate(hand, height, better, Tone.BAD)
