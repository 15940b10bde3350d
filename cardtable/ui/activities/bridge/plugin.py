"""What the bridge table offers to the window."""

from functools import partial

from cardtable.controllers.bridge import BridgeController
from cardtable.presenters.bridge.presenter import BridgePresenter
from cardtable.ui.activities.bridge.contract_dialog import ContractDialog
from cardtable.ui.activities.bridge.panel import BoardPanel
from cardtable.ui.activities.game.view import GameView
from cardtable.ui.activities.plugin import Plugin
from cardtable.ui.dialogs.score_sheet import show_score_sheet

PLUGIN = Plugin(
    lambda _: BridgePresenter(BridgeController()).controller,
    partial(GameView, notes=BoardPanel, dialogs={"contract": ContractDialog}),
    show_statistics=lambda view: show_score_sheet(view, *view.presenter.score_sheet()),
)
