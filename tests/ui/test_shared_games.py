"""Each game's own view and panel, shown to a guest's presenter as at a shared table."""

import random

import pytest
from PySide6.QtWidgets import QDialog, QLabel, QLineEdit

from cardtable.art.cards import CardLook
from cardtable.controllers.game import Guest
from cardtable.engine.shuffle import fingerprint
from cardtable.host.games import shared_game
from cardtable.ui.activities.registry import WITH_SAVES
from tests.games import all_kits
from tests.presenters.company import NAMES, opened
from tests.presenters.person import WaitingWorker


@pytest.mark.parametrize("seat", [1, None])
@pytest.mark.parametrize("name", ["matching", "bridge-match", "free-table"])
def test_the_window_shows_a_guests_table_and_only_the_fingerprint(user, monkeypatch, name, seat):
    monkeypatch.setattr("cardtable.controllers.game.TaskQueue", WaitingWorker)
    monkeypatch.setattr("cardtable.controllers.other_table.TaskQueue", WaitingWorker)
    game, kit, dice = shared_game(name), all_kits()[name], random.Random(3)
    controller = opened(game, kit.seats, kit.like)
    presenter = game.presenter(controller, Guest(seat))
    view = WITH_SAVES[name].load().view(controller, user.activity.settings)
    for widget in (view, view.panel, view.tools):
        widget.setParent(user.window)
    view.refresh()
    sprites = presenter.screen().felt(view.felt_size).sprites
    assert seat or not any(isinstance(each.look, CardLook) and each.look.face for each in sprites)
    for _ in range(4):
        kit.take_a_turn(controller, dice)
        view.finish_frames()
        view.refresh()
    assert view.document().title
    for text in view.panel.findChildren(QLabel):
        assert NAMES[1] not in text.text() or text.textFormat().name == "PlainText"
    view.action_set["verify-deal"].trigger()
    dialog = view.findChild(QDialog)
    deals = getattr(controller._session.state, "deals", ())  # which have seeds of their own
    sealed = fingerprint(deals[-1].seed if deals else "together")
    assert [field.text() for field in dialog.findChildren(QLineEdit)] == [sealed, ""]
    dialog.reject()
    view.detach()
