"""Seeded play of the two games, for tests that need a history."""

import random

from cardtable.engine.blackjack import events as e
from cardtable.engine.blackjack.game import BLACKJACK
from cardtable.engine.blackjack.legal import legal_moves, obstacle
from cardtable.engine.blackjack.rules import NAMED_TABLES, Rules, Strategy
from cardtable.engine.blackjack.state import State
from cardtable.engine.blackjack.strategy import choose
from cardtable.engine.matching import state as matching
from cardtable.engine.matching.game import MATCHING, NewGame, Play, Rematch
from cardtable.engine.matching.levels import reply
from cardtable.engine.matching.rules import Level
from cardtable.engine.matching.rules import Rules as MatchingRules
from cardtable.engine.session import Session

TABLES = [*NAMED_TABLES.values(), Rules(decks=1, depth=90, surrender=True)]


def blackjack_session(seed):
    def computer(table, chance):
        is_theirs = table.turn is not None and table.turn != table.user
        return choose(Strategy.MIMIC, table) if is_theirs else None

    session = Session(BLACKJACK, State(), seed, computer)
    session.begin(e.StartOver())
    return session


def blackjack_action(table, dice, restless=0.05):
    """Anything legal; `restless` is the chance of changing the shoe, the table or the game."""
    if dice.random() < restless:
        company = (Strategy.MIMIC,) * dice.randrange(5)
        change = dice.choice([e.NewShoe(), e.ChangeTable(dice.choice(TABLES), company)])
        if table.between_rounds or dice.random() < 0.1:
            return change if table.between_rounds else e.StartOver()
    if not table.between_rounds:
        return dice.choice(legal_moves(table))
    options = (e.Deal(), e.Deal(), e.Deal(), e.Bet(dice.choice([100, 550, 2500])), e.Rebuy())
    return dice.choice(
        [action for action in options if not obstacle(table, action)] or [e.Bet(100)]
    )


def matching_session(seed):
    session = Session(MATCHING, matching.State(), seed, reply)
    session.begin(NewGame(rules=MatchingRules(choose=3, short=True)))
    return session


def matching_action(table, dice, restless=0.02):
    if table.is_over or dice.random() < restless:
        rules = MatchingRules(dice.choice([1, 3]), *(dice.random() < 0.5 for _ in range(4)))
        players = dice.choice([(None, Level.EASY), (None, Level.MEDIUM), (None, None)])
        return dice.choice([NewGame(rules=rules, players=players), Rematch()])
    return Play(dice.randrange(min(table.rules.choose, len(table.queues[table.turn]))))


def played(session, choose_action, actions, seed=0, **options):
    dice = random.Random(seed)
    for _ in range(actions):
        session.play(choose_action(session.view, dice, **options))
    return session
