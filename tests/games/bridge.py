from cardtable.controllers.bridge import BridgeController
from cardtable.engine.bridge.contract import COMPASS, LEVELS, STRAINS, Contract
from cardtable.engine.bridge.events import (
    PLAYERS,
    Board,
    ComputerChosen,
    Dealt,
    Seated,
    Seating,
    Started,
)
from cardtable.engine.bridge.game import Play, Reach
from cardtable.engine.bridge.position import BridgeReason
from cardtable.engine.cards import DECK, in_new_order
from cardtable.presenters.bridge.presenter import BridgePresenter
from tests.games import Kit, latest, permutation


def random_board(dice):
    pack = dice.sample(DECK, len(DECK))
    return Board(1, tuple(in_new_order(pack[seat::4]) for seat in range(4)), "N", "NS")


def random_contract(dice):
    return Contract(*map(dice.choice, (LEVELS, STRAINS, COMPASS, range(3))))


def random_action(state, dice):
    seating = Seating(tuple(p for p in PLAYERS if dice.random() < 0.6), dice.random() < 0.2)
    luck = dice.random()
    if state.board is None or luck < 0.005:
        return Dealt(random_board(dice))
    if state.position is None or state.is_over:
        return Started(random_contract(dice), seating)
    if luck < 0.02:
        return ComputerChosen(not state.is_computer_perfect)
    if luck < 0.06:
        return Seated(seating)
    if luck < 0.08 and state.played:
        return Reach(state.played[: -dice.randint(1, 6)])
    return Play(dice.choice(state.position.legal))


def with_unseen_shuffled(state, dice, seen):
    """Return a state whose cards are shuffled among the hands that are not in `seen`."""
    held = state.position.hands if state.position else state.board.hands
    unseen = [c for seat, hand in zip(COMPASS, held, strict=True) if seat not in seen for c in hand]
    others = dict(zip(unseen, dice.sample(unseen, len(unseen)), strict=True))

    def swapped(hands):
        return tuple(in_new_order(others.get(card, card) for card in hand) for hand in hands)

    position = state.position and state.position._replace(hands=swapped(held))
    board = state.board._replace(hands=swapped(state.board.hands))
    return state._replace(board=board, position=position)


class BridgeKit(Kit):
    """Three people play with their hands hidden."""

    seats, refusals = range(4), list(BridgeReason)

    def presenter(self, controller, guest):
        """Play Out is never shared. A guest here stands for what one seat may see."""
        presenter = BridgePresenter(controller)
        controller.viewers.clear()
        presenter.guest = guest
        controller.admit(presenter)
        return presenter

    def sit_down(self, dice):
        presenter = BridgePresenter(BridgeController())
        presenter.controller.play(Dealt(random_board(dice)), seed=str(dice.random()))
        return presenter

    def random_action(self, table, dice):
        if table.is_over or dice.random() < 0.02:
            return Dealt(random_board(dice))
        if table.position is None:
            return Started(random_contract(dice), Seating(PLAYERS))
        return Play(dice.choice(table.position.legal))

    def illegal_action(self, table):
        return Reach(DECK[:1] * 2)

    def starts_a_game(self, action):
        return isinstance(action, Dealt)

    def pack(self, state):
        return DECK

    def cards(self, state):
        hands = (state.position or state.board).hands
        return [card for place in (*hands, state.played) for card in place]

    def twin(self, moments, seat, dice):
        events, state = [moment.event for moment in moments], moments[-1].view
        known = set(state.played)
        for at, hand in enumerate(state.board.hands):
            is_dummy = state.played and COMPASS[at] == state.position.dummy
            if is_dummy or at == seat:
                known.update(hand)
        unseen, hands = [card for card in DECK if card not in known], state.board.hands
        tricks = [*state.position.tricks, state.position.trick] if state.position else []
        is_void_known = any(len({card.suit for card in trick.cards}) > 1 for trick in tricks)
        for suits in "SHDC" if is_void_known else ["SHDC"]:
            other = permutation([card for card in unseen if card.suit in suits], dice)
            hands = tuple(in_new_order(map(other, hand)) for hand in hands)
        events[latest(moments, Dealt)] = Dealt(state.board._replace(hands=hands))
        return events


KIT = BridgeKit()
