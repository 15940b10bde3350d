"""What the host's pages have in common: their panel, and asking before a game is ended."""

from collections.abc import Callable

from cardtable.engine.refusal import Refusal
from cardtable.host.hosting import HostController
from cardtable.ui.activities.together.panel import JoiningPanel
from cardtable.ui.activities.view import ActivityView
from cardtable.ui.dialogs.messages import confirm, warn
from cardtable.ui.settings import Settings
from cardtable.wording.language import translate
from cardtable.wording.refusals import explain


class HostView(ActivityView):
    controller: HostController

    def __init__(self, controller: HostController, settings: Settings) -> None:
        super().__init__(controller, settings)
        self.panel = JoiningPanel()

    def tally(self) -> str:
        return ""

    def print_disabled_reason(self) -> str:
        return translate("Today", "There is nothing here to print.")

    def update_controls(self) -> None:
        pass

    def close_table(self) -> None:
        if agrees_to_close(self, self.controller):
            self.controller.close_table()


def agrees_to_close(view: ActivityView, host: HostController) -> bool:
    seating = host.table and host.table.seating
    if not seating or not (seating.has_started or any(guest.name for guest in seating.guests)):
        return True
    question = translate("Together", "Closing the table ends its game for everyone.")
    answers = translate("Together", "Close the Table"), translate("Together", "Keep It")
    return confirm(view, question, answers=answers)


def agrees_to_change(view: ActivityView, host: HostController) -> bool:
    if not (host.table and host.reception):
        return agrees_to_close(view, host)
    question = translate("Together", "This ends the game at the table. The guests stay.")
    answers = translate("Together", "Change the Game"), translate("Together", "Keep It")
    return not host.table.seating.has_started or confirm(view, question, answers=answers)


def attempt(view: ActivityView, act: Callable[[], object]) -> None:
    """Do something, or else show why it was refused."""
    try:
        act()
    except Refusal as refusal:
        warn(view, explain(refusal))
