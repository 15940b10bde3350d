"""Seeded random play of every game, with people in any seats."""

import random
from collections import Counter

import pytest

from cardtable.engine.refusal import Reason, Refusal
from cardtable.engine.shuffle import Chance, Streams
from cardtable.formats.saves.save_file import at_once, read_save, write_save
from cardtable.ui.activities.registry import WITH_SAVES
from cardtable.wording.refusals import explain, reason_text
from tests.games import all_kits
from tests.presenters.person import Person

KITS = all_kits()
every_game = pytest.mark.parametrize("kit", KITS.values(), ids=KITS)


def on_screen(presenter):
    """The table, the latest lines of the log and their number, and whether Undo is offered."""
    log, count = presenter.log, presenter.log.rowCount()
    lines = [log.index(row).data() for row in range(max(0, count - 12), count)]
    return presenter.shown, count, lines, presenter.controller.can_undo


def check_undo_and_a_save(kit, presenter, before, seed):
    controller = presenter.controller
    after, state = on_screen(presenter), controller._session.state
    controller.undo()
    assert on_screen(presenter) == before
    reopened = kit.sit_down(random.Random(seed))
    save = read_save(write_save("any", controller.to_json()))
    at_once(reopened.controller.read(save)).put_on_table()
    assert on_screen(reopened) == before
    for each in (presenter, reopened):
        each.controller.redo()
        assert (on_screen(each), each.controller._session.state) == (after, state)
    assert reopened.log.text() == presenter.log.text()


def test_every_game_of_the_app_has_a_kit():
    assert set(WITH_SAVES) - set(KITS) == {"deal"}


@every_game
def test_h_is_the_key_of_the_hint(kit):
    buttons = kit.sit_down(random.Random(0)).buttons()
    if "hint" in [button.name for button in buttons]:
        assert [button.name for button in buttons if "H" in button.keys.split("; ")] == ["hint"]


@pytest.mark.slow
@every_game
@pytest.mark.parametrize("seed", range(2))
def test_random_play(kit, seed):
    dice = random.Random(seed)
    presenter = kit.sit_down(dice)
    person, controller = Person(presenter), presenter.controller
    session = controller._session
    for turn in range(200):
        before = on_screen(presenter)
        with pytest.raises(Refusal) as refused:
            controller.play_for(presenter, kit.illegal_action(presenter.shown))
        assert explain(refused.value) and on_screen(presenter) == before

        kit.take_a_turn(controller, dice)
        assert Counter(kit.cards(session.state)) == Counter(kit.pack(session.state))
        assert presenter.shown == controller.view_of(presenter)
        if turn % 10 == 0:
            screen = person.screen
            assert screen.status and person.sprites()
            assert screen.gold in ("", *screen.buttons) or kit is KITS["blackjack"]
            if controller.can_undo and kit is not KITS["free-table"]:  # whose Undo notes a peek
                check_undo_and_a_save(kit, presenter, before, seed)


@every_game
def test_a_seat_that_is_not_to_act_is_refused(kit):
    dice, refused = random.Random(4), 0
    controller = kit.sit_down(dice).controller
    session, game = controller._session, controller.game
    for _ in range(40):
        for seat in session.to_act:
            action = kit.random_action(game.view(session.state, seat), dice)
            is_a_move = isinstance(action, game.moves)
            others = [other for other in (*kit.seats, None) if other not in session.to_act]
            for actor in others if is_a_move else [seat + 1]:
                with pytest.raises(Refusal) as refusal:
                    session.play(action, actor)
                assert refusal.value.reason in (Reason.NOT_YOUR_TURN, Reason.NOT_A_SEATS_ACTION)
                refused += 1
        kit.take_a_turn(controller, dice)
    assert refused > 10


@pytest.mark.parametrize("name", sorted(set(KITS) - {"bridge", "bridge-lesson"}))  # given boards
def test_one_seed_never_gives_the_same_shuffle_twice(name, monkeypatch):
    kit, dice, orders, shuffle = KITS[name], random.Random(1), [], Chance.shuffled
    monkeypatch.setattr(
        Chance, "shuffled", lambda *call: orders.append(shuffle(*call)) or orders[-1]
    )
    presenter = kit.sit_down(dice)
    presenter.withdraw()  # since nobody looks at the felt
    controller = presenter.controller
    for _ in range(400):
        kit.take_a_turn(controller, dice)
    orders = [order for order in orders if len(order) > 13]  # and not a player's own cards
    assert len(set(orders)) == len(orders) > 3


def test_a_game_cannot_draw_on_chance_without_a_number():
    session = KITS["hearts"].sit_down(random.Random(0)).controller._session
    given = session.question(0, lambda table, chance: chance)()
    assert type(given) is Streams and not hasattr(given, "shuffled")


@every_game
def test_each_refusal_has_a_sentence_of_its_own(kit):
    codes = [*Reason, *kit.refusals]
    assert len(set(map(reason_text, codes))) == len(codes)


@pytest.mark.parametrize("name", [name for name, entry in WITH_SAVES.items() if entry.is_game])
def test_a_game_on_the_toolbar_has_a_guide_and_statistics(name):
    plugin = WITH_SAVES[name].load()
    assert plugin.guide and plugin.statistics
