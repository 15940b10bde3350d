from cardtable.engine.blackjack import events as e
from cardtable.engine.blackjack.game import BLACKJACK
from cardtable.engine.blackjack.legal import legal_moves, obstacle
from cardtable.engine.blackjack.refusals import BlackjackReason
from cardtable.engine.blackjack.rules import NAMED_TABLES, Rules, Stakes, Strategy
from cardtable.engine.blackjack.strategy import choose
from cardtable.engine.cards import new_pack
from cardtable.engine.session import Session

REFUSALS = BlackjackReason
TABLES = [*NAMED_TABLES.values(), Rules(decks=1, depth=90, surrender=True)]


def new_session(seed):
    def computer(table, chance):
        is_theirs = table.turn is not None and table.turn != table.user
        return choose(Strategy.MIMIC, table) if is_theirs else None

    session = Session(BLACKJACK, seed, computer)
    session.begin(e.StartOver())
    return session


def random_action(table, dice, restless=0.05):
    """Anything legal; `restless` is the chance of changing the shoe, the table or the game."""
    if dice.random() < restless:
        company = (Strategy.MIMIC,) * dice.randrange(5)
        stakes = dice.choice([Stakes(), Stakes(500, 2000, 20_000)])
        change = dice.choice([e.NewShoe(), e.ChangeTable(dice.choice(TABLES), company, stakes)])
        if table.between_rounds or dice.random() < 0.1:
            return change if table.between_rounds else e.StartOver()
    if not table.between_rounds:
        return dice.choice(legal_moves(table))
    bet, hands = e.Bet(dice.choice([100, 550, 2500])), e.PlayHands(dice.choice([1, 1, 2, 3]))
    options = (e.Deal(), e.Deal(), e.Deal(), bet, hands, e.Rebuy())
    return dice.choice(
        [action for action in options if not obstacle(table, action)] or [e.PlayHands(1)]
    )


def illegal_action(table):
    return e.Move.HIT if table.between_rounds else e.Bet(100)


def starts_a_game(action):
    return isinstance(action, e.StartOver)


def pack(state):
    return new_pack(state.table.rules.decks)


def cards(state):
    face_up = [card for hand in (*state.table.hands, state.table.dealer) for card in hand.cards]
    return [*face_up, *state.tray, *_unseen(state)]


def with_unseen_shuffled(state, dice):
    unseen = dice.sample(_unseen(state), len(_unseen(state)))
    hole = unseen.pop() if state.hole else None
    drawn = state.cards[: len(state.cards) - len(unseen)]
    return state._replace(cards=(*drawn, *unseen), hole=hole, seed="another")


def _unseen(state):
    in_shoe = state.cards[len(state.cards) - state.table.shoe.left :]
    return [*in_shoe, *filter(None, [state.hole])]
