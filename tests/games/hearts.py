from cardtable.engine.hands import events as e
from cardtable.engine.hearts.rules import TARGETS, TWO_OF_CLUBS, HeartsReason, Rules
from cardtable.engine.levels import Level
from cardtable.formats.saves.hearts import NOTATION
from cardtable.presenters.hearts import HeartsPresenter
from tests.games.hands import HandsKit


class HeartsKit(HandsKit):
    def another_game(self, table, dice):
        rules = Rules(dice.choice(TARGETS), dice.random() < 0.5, dice.random() < 0.5)
        return e.Started(dice.choice([Level.EASY, Level.MEDIUM]), rules)

    def cards(self, state):
        on_their_way = [card for cards in state.passes for card in cards if state.is_passing]
        return [*super().cards(state), *on_their_way]

    def known(self, state, seat):
        cards = super().known(state, seat)
        if not state.is_passing:
            cards.add(TWO_OF_CLUBS)  # whoever is to lead has it
            if seat is not None:
                cards.update(state.received(seat))
        return cards


KIT = HeartsKit(NOTATION, HeartsPresenter)
KIT.refusals += HeartsReason
