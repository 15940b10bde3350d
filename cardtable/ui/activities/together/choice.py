"""The host's choice of a game: from the tiles on offer, or by a deal that comes from Deal."""

from functools import partial

from cardtable.engine.handover import DealToPlay
from cardtable.host.games import GAMES
from cardtable.host.hosting import HostController
from cardtable.presenters.tableau import Frame, Key, Layout
from cardtable.presenters.tiles import Offer, TileLayout, fan_of
from cardtable.ui.activities.registry import WITH_SAVES
from cardtable.ui.activities.together.view import HostView, agrees_to_change, attempt
from cardtable.ui.activities.view import ActivityView
from cardtable.ui.settings import Settings
from cardtable.wording.language import translate

_FREE_TABLE = "free-table"  # whose pack is chosen in Deal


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
            attempt(self, partial(self.controller.open, game))


def open_like(view: ActivityView, host: HostController, deal: DealToPlay) -> None:
    """Open a table for a deal from Deal."""
    if agrees_to_change(view, host):
        games = (kind.shared_as or name for name, kind in WITH_SAVES.items() if kind.plays(deal))
        attempt(view, partial(host.open, next(games), deal))


def _offer(game: str) -> Offer:
    entry = WITH_SAVES[game]
    return Offer(entry.long_title() or entry.title(), entry.about(), fan_of(entry.picture))
