"""A module for each game, whose `KIT` is what the tests of every game must know of it."""

import pkgutil
from importlib import import_module


class Kit:
    """Its answers come from the rules as people know them, and never from the game's `view`."""

    seats = range(0)  # that a guest can take
    refusals = ()  # the game's own codes
    like = None  # the deal that a shared table copies

    def sit_down(self, dice):
        """Return the presenter of the window, at a game that has begun."""
        raise NotImplementedError

    def random_action(self, table, dice):
        """Return anything legal for the seat with this view, and now and then another game."""
        raise NotImplementedError

    def illegal_action(self, table):
        raise NotImplementedError

    def starts_a_game(self, action):
        """Whether the window would give it a fresh seed."""
        raise NotImplementedError

    def pack(self, state):
        raise NotImplementedError

    def cards(self, state):
        """Return the cards that are found in all places."""
        raise NotImplementedError

    def twin(self, moments, seat, dice):
        """Return the events of a game that this seat could not tell from the one so far."""
        raise NotImplementedError

    def take_a_turn(self, controller, dice):
        """Play a random action for a seat that is to act, and let the computers reply."""
        session = controller._session
        seat = dice.choice(session.to_act or [None])
        action = self.random_action(session.game.view(session.state, seat), dice)
        actor = seat if isinstance(action, session.game.moves) else None
        controller.play(action, actor, str(dice.random()) if self.starts_a_game(action) else None)


def permutation(things, dice):
    """Return a function that shuffles these things among themselves, and leaves others alone."""
    others = dict(zip(things, dice.sample(things, len(things)), strict=True))
    return lambda thing: others.get(thing, thing)


def latest(moments, kinds):
    """Return the place of the last event of these kinds."""
    return max(at for at, moment in enumerate(moments) if isinstance(moment.event, kinds))


def all_kits():
    modules = (module.name for module in pkgutil.iter_modules(__path__) if module.name != "hands")
    return {name.replace("_", "-"): import_module(f"{__name__}.{name}").KIT for name in modules}
