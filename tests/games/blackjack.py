from dataclasses import replace

from PySide6.QtCore import QSettings

from cardtable.engine.blackjack import events as e
from cardtable.engine.blackjack.game import BLACKJACK
from cardtable.engine.blackjack.legal import legal_moves, obstacle
from cardtable.engine.blackjack.refusals import BlackjackReason
from cardtable.engine.blackjack.rules import NAMED_TABLES, Rules, Stakes, Strategy
from cardtable.engine.blackjack.strategy import choose
from cardtable.engine.cards import new_pack
from cardtable.engine.session import Session
from cardtable.resources import user_folder
from cardtable.ui.activities.blackjack.controller import CoachMode, Options
from cardtable.ui.activities.blackjack.view import PLUGIN
from cardtable.ui.settings import Settings
from tests.games import Kit, latest, permutation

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


class BlackjackKit(Kit):
    refusals = tuple(BlackjackReason)
    random_action = staticmethod(random_action)

    def sit_down(self, dice):
        store = QSettings(str(user_folder() / "settings.ini"), QSettings.Format.IniFormat)
        settings = Settings(store)
        settings.of(Options)
        settings.apply(coach=CoachMode.OFF)
        controller = PLUGIN.controller(settings)
        controller.play(e.StartOver(), seed=str(dice.random()))
        return controller.presenter

    def illegal_action(self, table):
        return e.Move.HIT if table.between_rounds else e.Bet(100)

    def starts_a_game(self, action):
        return isinstance(action, e.StartOver)

    def pack(self, state):
        return new_pack(state.table.rules.decks)

    def cards(self, state):
        face_up = [card for hand in (*state.table.hands, state.table.dealer) for card in hand.cards]
        in_shoe = state.cards[len(state.cards) - state.table.shoe.left :]
        return [*face_up, *state.tray, *in_shoe, *filter(None, [state.hole])]

    def twin(self, moments, seat, dice):
        """The burnt card, the hole card and the rest of the shoe are shuffled."""
        events, state = [moment.event for moment in moments], moments[-1].view
        start = latest(moments, e.Shuffled | e.Refilled)
        if state.table.shoe.has_ended or isinstance(events[start], e.Refilled):
            return events
        draws = [at for at in range(start, len(events)) if type(events[at]) in (e.Burnt, e.Dealt)]
        unseen = [0, *range(len(draws), len(state.cards))]
        if state.hole:
            hole = max(at for at in draws[1:] if not events[at].face_up)
            unseen.append(draws.index(hole))
        other = permutation(unseen, dice)
        cards = tuple(state.cards[other(place)] for place in range(len(state.cards)))
        events[start] = replace(events[start], seed="another", cards=cards)
        if state.hole:
            events[hole] = replace(events[hole], card=cards[unseen[-1]])
        return events


KIT = BlackjackKit()
