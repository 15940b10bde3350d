"""The host's view apart from a table: the games on offer, or the table that was left."""

from collections.abc import Callable
from functools import partial

from cardtable.engine.handover import DealToPlay
from cardtable.engine.refusal import Refusal
from cardtable.host.address import own_addresses
from cardtable.host.games import GAMES
from cardtable.host.hosting import HostController
from cardtable.presenters.tableau import Frame, Key, Layout
from cardtable.presenters.tiles import Offer, TileLayout, fan_of
from cardtable.ui.activities.registry import WITH_SAVES
from cardtable.ui.activities.together.layouts import BannerLayout
from cardtable.ui.activities.together.panel import JoiningPanel
from cardtable.ui.activities.view import ActivityView
from cardtable.ui.dialogs.messages import confirm, warn
from cardtable.ui.settings import Settings
from cardtable.wording.language import translate
from cardtable.wording.refusals import explain
from cardtable.wording.together import shown_name

_FREE_TABLE = "free-table"  # whose pack is chosen in Deal


class HostView(ActivityView):
    """What the host's pages have in common."""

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

    def attempt(self, act: Callable[[], object]) -> None:
        try:
            act()
        except Refusal as refusal:
            warn(self, explain(refusal))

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


def open_like(view: ActivityView, host: HostController, deal: DealToPlay) -> None:
    """Open a table for a deal from Deal."""
    if agrees_to_change(view, host):
        games = (kind.shared_as or name for name, kind in WITH_SAVES.items() if kind.plays(deal))
        try:
            host.open(next(games), deal)
        except Refusal as refusal:
            warn(view, explain(refusal))


class ChoiceView(HostView):
    def __init__(self, controller: HostController, settings: Settings) -> None:
        super().__init__(controller, settings)
        self._pointed: int | None = None
        opening = [
            self.action_set.add(f"host-{name}", _offer(name).title, partial(self._choose, name))
            for name in GAMES
        ]
        self.menus = [self.action_set.menu(translate("Together", "T&ogether"), opening)]
        if controller.is_choosing:
            text = translate("Together", "Back to the Table")
            stay = partial(controller.choose_another_game, False)
            self.add_button(self.action_set.add("go-on", text, stay))
        self.felt.mouse.clicked.connect(self._clicked)
        self.felt.pointed.connect(self._point)
        self.felt.play([Frame(self._tiles(), flight=0)])

    def status(self) -> str:
        if self.controller.is_choosing:
            return translate("Together", "Click a game. The guests come with you.")
        return translate(
            "Together", "Click a game. Its table opens, with a code for guests to scan."
        )

    def _tiles(self) -> Layout:
        return TileLayout(list(map(_offer, GAMES)), self._pointed, suggested=None)

    def _point(self, key: Key | None) -> None:
        number = key.number if key else None
        if number != self._pointed and not self.felt.playback.is_busy:
            self._pointed = number
            self.felt.playback.play([Frame(self._tiles(), flight=110)])

    def _clicked(self, key: Key | None) -> None:
        if key:
            self._choose(list(GAMES)[key.number])

    def _choose(self, game: str) -> None:
        if game == _FREE_TABLE:
            advice = translate(
                "Together", "Choose the pack and the players, deal, and click Play Together."
            )
            self.sent_to.emit("deal", advice)
        elif agrees_to_change(self, self.controller):
            self.attempt(lambda: self.controller.open(game))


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
        title = translate("Together", "Your table of {game}").format(game=table.game.title())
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
                self.attempt(lambda: self.controller.reopen(own_addresses()[0]))


def _offer(game: str) -> Offer:
    entry = WITH_SAVES[game]
    return Offer(entry.long_title() or entry.title(), entry.about(), fan_of(entry.picture))
