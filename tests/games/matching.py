from dataclasses import replace

from cardtable.controllers.matching import MatchingController
from cardtable.engine.levels import Level
from cardtable.engine.matching.game import MatchingReason, NewGame, Play, Rematch
from cardtable.engine.matching.rules import Rules
from cardtable.engine.matching.state import Dealt
from cardtable.presenters.matching.presenter import MatchingPresenter
from tests.games import Kit, latest, permutation

PLAYERS = [(None, Level.EASY), (Level.EASY, None), (None, None), (None, Level.MEDIUM)]


class MatchingKit(Kit):
    seats, refusals, presenter = range(2), list(MatchingReason), MatchingPresenter

    def sit_down(self, dice):
        presenter = MatchingPresenter(MatchingController())
        first = NewGame(rules=Rules(choose=3, short=True), players=dice.choice(PLAYERS))
        presenter.controller.play(first, seed=str(dice.random()))
        return presenter

    def random_action(self, table, dice):
        if table.is_over or dice.random() < 0.02:
            rules = Rules(dice.choice([1, 3]), *(dice.random() < 0.5 for _ in range(5)))
            another = NewGame(rules=rules, players=dice.choice(PLAYERS), names=("Ann", "李"))
            return dice.choice([another, Rematch()])
        return Play(dice.randrange(min(table.rules.choose, len(table.queues[table.turn]))))

    def illegal_action(self, table):
        return Play(table.rules.choose)

    def starts_a_game(self, action):
        return isinstance(action, NewGame)

    def pack(self, state):
        return state.table.rules.pack()

    def cards(self, state):
        piles = *state.table.queues, *state.table.piles, state.table.row
        return [state.faces[token] for pile in piles for token in pile]

    def twin(self, moments, seat, dice):
        events, state = [moment.event for moment in moments], moments[-1].view
        table, start = state.table, latest(moments, Dealt)
        choice = b"" if seat is None or table.rules.is_classic else table.queues[seat]
        unplayed = [token for token, face in enumerate(table.shown) if face is None]
        other = permutation([t for t in unplayed if t not in choice[: table.rules.choose]], dice)
        faces = tuple(state.faces[other(token)] for token in range(len(state.faces)))
        cut = len(state.deal.hands[0])
        events[start] = replace(state.deal, hands=(faces[:cut], faces[cut:]))
        return events


KIT = MatchingKit()
