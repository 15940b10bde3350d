"""What dealing offers to the window."""

from cardtable.ui.activities.dealing.controller import DealingController
from cardtable.ui.activities.dealing.view import DealingView
from cardtable.ui.activities.plugin import Plugin

PLUGIN = Plugin(DealingController, DealingView)
