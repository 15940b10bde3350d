"""What the tests must know of each game, in a module named as in the window's registry.

`new_session(seed)`                 a session with a game begun
`random_action(table, dice)`        anything legal, which now and then starts another game
`illegal_action(table)`             something that must be refused
`starts_a_game(action)`             whether the window would give it a fresh seed
`pack(state)`, `cards(state)`       the cards that there should be, and those found in all places
`with_unseen_shuffled(state, dice)` a state that nobody at the table can tell from this one
`REFUSALS`                          its own codes
"""

import random
from importlib import import_module


def kit_of(name):
    return import_module(f"{__name__}.{name}")


def played(session, choose_action, actions, seed=0, **options):
    dice = random.Random(seed)
    for _ in range(actions):
        session.play(choose_action(session.view, dice, **options))
    return session
