"""The host's page for a table that was open when the app was last closed."""

from cardtable.engine.refusal import Refusal
from cardtable.host.address import own_addresses
from cardtable.host.hosting import HostController
from cardtable.presenters.tableau import Frame
from cardtable.ui.activities.together.layouts import BannerLayout
from cardtable.ui.activities.together.view import HostView, attempt
from cardtable.ui.dialogs.messages import confirm
from cardtable.ui.settings import Settings
from cardtable.wording.language import translate
from cardtable.wording.refusals import explain
from cardtable.wording.together import shown_name


class ReopenView(HostView):
    def __init__(self, controller: HostController, settings: Settings) -> None:
        super().__init__(controller, settings)
        table, add = controller.table, self.action_set.add
        assert table
        close = add("close-table", translate("Together", "Close the Table"), self.close_table)
        again = add(
            "reopen", translate("Together", "&Reopen the Table"), self._reopen, keys="Space"
        )
        self.menus = [self.action_set.menu(translate("Together", "T&ogether"), [again, close])]
        self.add_button(close)
        self.add_button(again, "primary")
        names = " · ".join(shown_name(person.name) for person in table.seating.seated.values())
        title = translate("Together", "Your table of {game}").format(game=table.title)
        if not (table.game.has_rules or table.game.own_title(table.controller)):
            title = translate("Together", "Your table")
        self.felt.play([Frame(BannerLayout(title, names[:60]), flight=0)])
        self.felt.mouse.clicked.connect(lambda key: self._reopen() if key else None)

    def status(self) -> str:
        return translate("Together", "Reopen the table, and the phones come back by themselves.")

    def _reopen(self) -> None:
        try:
            self.controller.reopen()
        except Refusal as refusal:
            question = translate(
                "Together",
                "{cause} The table can open at another address. Its guests must then scan the new "
                "code, and you free their old seats for them.",
            ).format(cause=explain(refusal))
            answers = translate("Together", "Open It There"), translate("Together", "Not Now")
            if confirm(self, question, is_harmless=True, answers=answers):
                attempt(self, lambda: self.controller.reopen(own_addresses()[0]))
