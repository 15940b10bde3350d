from cardtable.engine.levels import Level
from cardtable.engine.matching.game import MATCHING, NewGame, Play, Rematch
from cardtable.engine.matching.players import reply
from cardtable.engine.matching.game import MatchingReason
from cardtable.engine.matching.rules import Rules
from cardtable.engine.matching.state import State
from cardtable.engine.session import Session

REFUSALS = MatchingReason


def new_session(seed):
    session = Session(MATCHING, State(), seed, reply)
    session.begin(NewGame(rules=Rules(choose=3, short=True)))
    return session


def random_action(table, dice, restless=0.02):
    if table.is_over or dice.random() < restless:
        rules = Rules(dice.choice([1, 3]), *(dice.random() < 0.5 for _ in range(5)))
        players = dice.choice([(None, Level.EASY), (None, Level.MEDIUM), (None, None)])
        return dice.choice([NewGame(rules=rules, players=players, names=("Ann", "李")), Rematch()])
    return Play(dice.randrange(min(table.rules.choose, len(table.queues[table.turn]))))


def illegal_action(table):
    return Play(table.rules.choose)


def starts_a_game(action):
    return isinstance(action, NewGame)


def pack(state):
    return state.table.rules.pack()


def cards(state):
    table = state.table
    return [
        state.faces[token] for pile in (*table.queues, *table.piles, table.row) for token in pile
    ]


def with_unseen_shuffled(state, dice):
    table = state.table
    chooses = not table.rules.is_classic and table.turn is not None
    lone_person = table.players.count(None) == 1 and not table.rules.is_classic
    in_view = table.queues[0 if lone_person else table.turn][:3] if chooses or lone_person else b""
    unseen = [t for t, face in enumerate(table.shown) if face is None and t not in in_view]
    faces = list(state.faces)
    for token, other in zip(unseen, dice.sample(unseen, len(unseen)), strict=True):
        faces[token] = state.faces[other]
    return state._replace(faces=tuple(faces))
