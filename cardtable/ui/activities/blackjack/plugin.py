"""What blackjack offers to the window."""

from cardtable.ui.activities.blackjack.controller import BlackjackController
from cardtable.ui.activities.blackjack.guide import guide
from cardtable.ui.activities.blackjack.presenter import BlackjackPresenter
from cardtable.ui.activities.blackjack.statistics import statistics
from cardtable.ui.activities.blackjack.view import BlackjackView
from cardtable.ui.activities.plugin import Plugin

PLUGIN = Plugin(
    lambda settings: BlackjackPresenter(BlackjackController(settings), settings).controller,
    BlackjackView,
    guide,
    statistics,
)
