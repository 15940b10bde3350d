"""What an activity offers to the window. The registry says where each one is."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from cardtable.controllers.activity import ActivityController
from cardtable.engine.scoring import Result
from cardtable.ui.activities.view import ActivityView
from cardtable.ui.settings import Settings

if TYPE_CHECKING:  # the start screen has neither
    from cardtable.ui.activities.statistics import GameStatistics
    from cardtable.ui.dialogs.topics import Topic


class Plugin(NamedTuple):
    controller: Callable[[Settings], ActivityController]
    view: Callable[[Any, Settings], ActivityView]  # given its controller
    guide: Callable[[Any], list["Topic"]] | None = None  # given the controller, for its house rules
    statistics: Callable[[Sequence[Result]], "GameStatistics"] | None = None
    # The title of the page that a result is on, if the game has kinds that are kept apart.
    statistics_page: Callable[[Result], str] = lambda result: ""
    # Given its view, shows statistics of the activity's own in place of the games'.
    show_statistics: Callable[[Any], None] | None = None
    # Given its view and its controller, takes what another activity has handed over.
    receive: Callable[[Any, Any, object], None] = lambda view, _, handed: view.receive(handed)
