"""What Play Together offers to the window. Once a game has begun, its view is that game's own."""

from cardtable.engine.handover import DealToPlay
from cardtable.host.hosting import HostController
from cardtable.ui.activities.plugin import Plugin
from cardtable.ui.activities.registry import WITH_SAVES
from cardtable.ui.activities.together.choice import ChoiceView, open_like
from cardtable.ui.activities.together.reopening import ReopenView
from cardtable.ui.activities.together.seats import SeatsView
from cardtable.ui.activities.view import ActivityView
from cardtable.ui.settings import Settings


def _view(host: HostController, settings: Settings) -> ActivityView:
    if host.table is None or host.is_choosing:
        return ChoiceView(host, settings)
    if host.reception is None:
        return ReopenView(host, settings)
    if host.shows_game:
        return WITH_SAVES[host.table.name].load().view(host.table.controller, settings)
    return SeatsView(host, settings)


def _receive(view: ActivityView, host: HostController, handed: object) -> None:
    assert isinstance(handed, DealToPlay)
    open_like(view, host, handed)


PLUGIN = Plugin(lambda _: HostController(), _view, receive=_receive)
