"""People at a shared table, each with a presenter of their own and no server between."""

from cardtable.controllers.game import Guest
from cardtable.engine.handover import Terms
from cardtable.engine.levels import Level
from cardtable.formats.saves.save_file import read_save, write_save
from tests.presenters.person import Person

PHONES = (360, 520), (540, 330), (390, 720), (1280, 600)
NAMES = "Ann", "<b>{Bo}", "小明", "Dee", "Grandmother Edith", "Fay", "Gus", "Hal", "Ida", "Jo"


class Phone(Person):
    has_desk = has_tips = agrees = False


def opened(game, people, like=None, seed="together"):
    """Return the controller of a table that has started, with people in these seats."""
    controller = game.controller()
    controller.deal_first(Terms(Level.MEDIUM, seed, like))
    controller.share(list(people), {seat: NAMES[seat] for seat in people})
    return controller


def guest(game, controller, seat, size=PHONES[0], language=None):
    return Phone(game.presenter(controller, Guest(seat)), size, language)


def reopened(game, controller):
    """Return a new controller that goes on from what this one would store."""
    again = game.controller()
    again.people, again.names, again.is_shared = controller.people, controller.names, True
    again.resume(read_save(write_save("game", controller.state_to_json())))
    return again


def touchable(sprites, place, side=28):
    """Whether a square of this side, at a corner of a sprite, is covered by no other card."""

    def edges(sprite):
        (x, y), (width, height) = sprite.centre, sprite.look.size()
        return x - width / 2, y - height / 2, x + width / 2, y + height / 2

    left, top, right, _ = edges(sprites[place])
    above = [edges(each) for each in sprites[place + 1 :] if each.key.kind != "new"]
    return any(
        not any(
            a < x + side - 0.01 and x < c and b < top + side - 0.01 and top < d
            for a, b, c, d in above
        )
        for x in (left, right - side)
    )


def check_fit(tableau, size):
    """Require that nothing is off the felt, and that each usable card can be touched."""
    sprites, depth = list(tableau.sprites), max(tableau.height, size[1])
    for place, sprite in enumerate(sprites):
        (x, y), (width, height) = sprite.centre, sprite.look.size()
        assert width / 2 <= x <= size[0] - width / 2, sprite
        assert height / 2 <= y <= depth - height / 2, sprite
        if sprite.usable and sprite.key.kind == "card":
            assert touchable(sprites, place), sprite
        elif sprite.usable:
            assert min(width, height) >= 44, sprite
