from cardtable.controllers.bridge_match import MatchController
from cardtable.engine.bridge_match.game import MatchReason
from cardtable.engine.bridge_match.table import LENGTHS, Compared, Options
from cardtable.engine.hands import events as e
from cardtable.engine.levels import Level
from cardtable.formats.saves.bridge_match import NOTATION
from cardtable.presenters.bridge.match import MatchPresenter
from tests.games.hands import HandsKit

PASSED_OUT = Compared((0, 0, 0, 0), ())


class MatchKit(HandsKit):
    def sit_down(self, dice):
        """The other table is not played, and passes every board out."""
        people = dice.sample(self.seats, dice.choice([1, 2, len(self.seats)]))
        controller = MatchController(people=people)
        controller._boards_ahead = list
        presenter = MatchPresenter(controller)
        controller.play(self.first_game(dice), seed=str(dice.random()))
        return presenter

    def another_game(self, table, dice):
        return e.Started(Level.EASY, Options(dice.choice(LENGTHS), dice.random() < 0.5))

    def random_action(self, table, dice):
        if table.awaits_other_table:
            return PASSED_OUT
        if table.is_bidding and dice.random() < 0.6:  # or every contract would be a grand slam
            return dice.choice([e.Bid(0), dice.choice(self.game.legal(table, table.seat)[:9])])
        return super().random_action(table, dice)

    def known(self, state, seat):
        """After the opening lead everyone knows dummy's cards, and dummy declarer's too."""
        cards, hands = super().known(state, seat), state.deals[-1].hands
        if [made.bid for made in state.bids] == [0] * 4:  # the board is over
            return set(self.pack(state))
        if state.plays:
            dummy = (state.plays[0].seat + 1) % 4
            cards.update(hands[dummy])
            if seat == dummy:
                cards.update(hands[(dummy + 2) % 4])
        return cards


KIT = MatchKit(NOTATION, MatchPresenter)
KIT.refusals += MatchReason
