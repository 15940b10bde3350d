from dataclasses import replace

from cardtable.controllers.bridge_lesson import LessonController
from cardtable.engine.bridge.auction import Call
from cardtable.engine.bridge_lesson.boards import LessonReason, Role, lesson_of
from cardtable.engine.bridge_lesson.game import LessonOptions, Opened
from cardtable.engine.hands import events as e
from cardtable.engine.levels import Level
from cardtable.formats.presets import find_preset
from cardtable.formats.saves.bridge_lesson import NOTATION
from cardtable.presenters.bridge.lesson import LessonPresenter
from tests.games import latest
from tests.games.bridge_match import MatchKit

AUCTION = tuple(map(Call, ["1C", "Pass", "1H", "Pass", "2H", "Pass", "Pass", "Pass"]))


def _board(number):
    board = find_preset("bridge").record("a lesson", number)
    return replace(board, auction=AUCTION, note=f"The note of board {number}")


class LessonKit(MatchKit):
    def sit_down(self, dice):
        presenter = LessonPresenter(LessonController())
        presenter.controller.open_lesson(lesson_of("A lesson", map(_board, range(1, 4))))
        presenter.controller.play(self.another_game(None, dice), seed=str(dice.random()))
        return presenter

    def another_game(self, table, dice):
        return e.Started(Level.EASY, LessonOptions(role=dice.choice(list(Role))))

    def random_action(self, table, dice):
        """It starts again only at the end, or boards that were shown would be hidden again."""
        action = super().random_action(table, dice)
        is_early = isinstance(action, e.Started) and not table.winners
        return self.random_action(table, dice) if is_early else action

    def twin(self, moments, seat, dice):
        """The board in play has other hidden cards and another note, and so have later ones."""
        events, state = super().twin(moments, seat, dice), moments[-1].view
        if state.is_hand_over:
            return events
        boards, place = list(state.lesson.boards), state.number - 1
        boards[place] = replace(boards[place], hands=events[latest(moments, e.Dealt)].from_north)
        boards[place:] = [replace(board, note="Another note") for board in boards[place:]]
        boards[place + 1 :] = [_board(99)] * len(boards[place + 1 :])
        return [Opened(state.lesson._replace(boards=tuple(boards))), *events[1:]]


KIT = LessonKit(NOTATION, LessonPresenter)
KIT.seats, KIT.refusals = range(0), list(LessonReason)
