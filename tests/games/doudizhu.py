from cardtable.engine.doudizhu.refusals import DoudizhuReason
from cardtable.engine.doudizhu.rules import Rules
from cardtable.engine.hands import events as e
from cardtable.engine.levels import Level
from cardtable.formats.saves.doudizhu import NOTATION
from cardtable.presenters.doudizhu.presenter import DoudizhuPresenter
from tests.games.hands import HandsKit


class DoudizhuKit(HandsKit):
    def first_game(self, dice):
        return e.Started(Level.EASY, Rules(dice.random() < 0.5, doubling=True, showing=True))

    def another_game(self, table, dice):
        return e.Started(Level.EASY, Rules(*(dice.random() < 0.5 for _ in range(3))))

    def known(self, state, seat):
        cards = super().known(state, seat)
        return cards | set(state.held(state.leader)) if state.is_open else cards


KIT = DoudizhuKit(NOTATION, DoudizhuPresenter)
KIT.refusals += DoudizhuReason
