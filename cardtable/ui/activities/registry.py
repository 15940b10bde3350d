"""The activities, in the order of the toolbar's menu. Each is imported when it is first needed.

This is the one shared module that names games.
"""

from collections.abc import Callable, Mapping
from pkgutil import resolve_name
from typing import TYPE_CHECKING, NamedTuple, cast

from cardtable.engine.scoring import Standing
from cardtable.ui.activities.plugin import Plugin
from cardtable.wording.language import translate
from cardtable.wording.today import Measure

if TYPE_CHECKING:  # it brings the dealing engine
    from cardtable.engine.handover import DealToPlay

START, TOGETHER, LESSON = "start", "together", "bridge-lesson"


class Daily(NamedTuple):
    """A game's deal of the day."""

    plugin: str
    measure: Measure


class Activity(NamedTuple):
    plugin: str  # its module in this package, and the name there
    title: Callable[[], str]
    guide_title: Callable[[], str] = str  # in the Help menu; every game has one
    about: Callable[[], str] = str  # on its tile of the start screen
    picture: str = ""  # the cards on that tile
    standings: Callable[[], Mapping[str, str]] = dict  # what the tile says of each kind
    long_title: Callable[[], str] = str  # where there is room
    entered_from: str = ""  # the activity that leads to it, if it is not in that menu
    preset: str = ""  # the key of the one in Deal that offers this game
    plays: Callable[["DealToPlay"], bool] = lambda deal: False  # whether Play Out may come here
    shared_as: str = ""  # the game that Play Together opens for such a deal, if it is another
    daily: Daily | None = None
    deal_of: str = ""  # the game, if this is its deal for today
    # Modules to import one at a time before the plugin, so that the window is never deaf for long.
    parts: tuple[str, ...] = ()

    @property
    def is_game(self) -> bool:
        return bool(self.guide_title())

    def load(self) -> Plugin:
        return cast(Plugin, resolve_name(f"{__package__}.{self.plugin}"))

    def standing_text(self, standing: Standing) -> str:
        texts = {"game_over": translate("Start", "Game over"), **self.standings()}
        return texts.get(standing.kind, "").format(number=standing.number).replace("-", "−")


def _about_bridge() -> str:
    from cardtable.engine.bridge.solver import library_path  # which loads ctypes

    if library_path() is None:
        return translate("Start", "Needs the Python package endplay")
    return translate("Start", "Bid and play a match with a partner")


# Each name is also that of its icon, and of its saves and stored state.
ON_TOOLBAR = {
    "deal": Activity(
        "dealing.view:PLUGIN",
        lambda: translate("Window", "Deal"),
        about=lambda: translate("Start", "Any pack, for any game or lesson"),
        picture="AS KH QC JD TS",
        standings=lambda: {
            "deals": translate("Start", "A set of {number:,}"),
            "hands_dealt": translate("Start", "Dealt to {number}"),
        },
        long_title=lambda: translate("Start", "Deal and Print"),
        parts=(
            "engine.dealing.deal_editing",
            "formats.saves.desks",
            "ui.activities.dealing.analysis",
            "ui.activities.dealing.controller",
            "ui.activities.dealing.table_layout",
            "ui.activities.dealing.panel",
        ),
    ),
    "blackjack": Activity(
        "blackjack.view:PLUGIN",
        lambda: translate("Window", "Blackjack"),
        lambda: translate("Guide", "How to Play Blackjack"),
        lambda: translate("Start", "Casino rules, with a coach and a trainer"),
        "AC JS",
        lambda: {"chips": translate("Start", "Chips: {number:,}")},
        daily=Daily(
            "blackjack.today:PLUGIN",
            Measure(lambda: translate("Today", "Right moves"), best_is_perfect=True),
        ),
        parts=(
            "engine.blackjack.events",
            "ui.activities.blackjack.controller",
            "ui.activities.blackjack.presenter",
        ),
    ),
    "matching": Activity(
        "matching.plugin:PLUGIN",
        lambda: translate("Matching", "Matching"),
        lambda: translate("Guide", "How to Play the Matching Game"),
        lambda: translate("Start", "Match a rank, and take all between"),
        "7H* 3C 9D 7S*",
        lambda: {"plays": translate("Start", "At play {number}")},
        long_title=lambda: translate("Start", "Matching"),
        daily=Daily("matching.plugin:TODAY", Measure(lambda: translate("Today", "Cards won"))),
        parts=("controllers.matching", "presenters.matching.presenter"),
    ),
    "hearts": Activity(
        "hearts:PLUGIN",
        lambda: translate("Hearts", "Hearts"),
        lambda: translate("Guide", "How to Play Hearts"),
        lambda: translate("Start", "Dodge the hearts and the queen of spades"),
        "AH KH QS",
        lambda: {"hand": translate("Start", "In hand {number}")},
        preset="hearts",
        daily=Daily(
            "hearts:TODAY",
            Measure(lambda: translate("Today", "Points"), fewer_is_better=True),
        ),
        parts=("formats.saves.hearts", "presenters.hearts"),
    ),
    "doudizhu": Activity(
        "doudizhu:PLUGIN",
        lambda: translate("Doudizhu", "Dou Dizhu"),
        lambda: translate("Guide", "How to Play Dou Dizhu"),
        lambda: translate("Start", "The landlord against two peasants"),
        "2S BJ RJ",
        lambda: {
            "cards_left": translate("Start", "Cards left: {number}"),
            "score": translate("Start", "Score: {number:+}"),
        },
        preset="dou-dizhu",
        daily=Daily(
            "doudizhu:TODAY",
            Measure(lambda: translate("Today", "Score"), is_signed=True),
        ),
        parts=("formats.saves.doudizhu", "presenters.doudizhu.presenter"),
    ),
    "bridge-match": Activity(
        "bridge_match:PLUGIN",
        lambda: translate("BridgePlay", "Bridge"),
        lambda: translate("Guide", "How to Play Bridge"),
        _about_bridge,
        "AS KS QS JS",
        lambda: {"board": translate("Start", "At board {number}")},
        preset="bridge",
        daily=Daily(
            "bridge_match:TODAY",
            Measure(lambda: translate("Today", "Score"), is_signed=True),
        ),
        parts=(
            "engine.bridge.players.play",
            "formats.saves.bridge_match",
            "controllers.bridge_match",
            "presenters.bridge.auction_layout",
            "presenters.hands.presenter",
            "presenters.bridge.match",
        ),
    ),
    "guandan": Activity(
        "guandan:PLUGIN",
        lambda: translate("Guandan", "Guandan"),
        lambda: translate("Guide", "How to Play Guandan"),
        lambda: translate("Start", "Partners, bombs and wild cards"),
        "8S 8H* 8C 8D",
        lambda: {
            "cards_left": translate("Start", "Cards left: {number}"),
            "hand": translate("Start", "In hand {number}"),
        },
        preset="guandan",
        daily=Daily("guandan:TODAY", Measure(lambda: translate("Today", "Levels won"))),
        parts=(
            "engine.guandan.events",
            "formats.saves.guandan",
            "presenters.hands.presenter",
            "presenters.guandan.presenter",
        ),
    ),
}
WITH_SAVES = ON_TOOLBAR | {
    "bridge": Activity(
        "bridge.panel:PLUGIN",
        lambda: translate("BridgePlay", "Bridge Play"),
        entered_from="deal",
        plays=lambda deal: deal.is_bridge,
        shared_as="bridge-match",
        parts=("controllers.bridge", "presenters.bridge.presenter"),
    ),
    LESSON: Activity(
        "bridge_lesson.plugin:PLUGIN",
        lambda: translate("Lesson", "Lesson"),
        entered_from="bridge-match",
        parts=(
            "formats.saves.bridge_lesson",
            "controllers.bridge_lesson",
            "presenters.bridge.lesson",
            "engine.bridge.bidding.bidder",
        ),
    ),
    "free-table": Activity(
        "free_table:PLUGIN",
        lambda: translate("Playing", "Free Table"),
        about=lambda: translate("Start", "Any pack from Deal, by your own rules"),
        picture="7C 7D ? 5Y",
        long_title=lambda: translate("Start", "Other Games"),
        entered_from="deal",
        plays=lambda deal: True,
        parts=("controllers.free_table", "presenters.free_table.presenter"),
    ),
}
# Every game has a deal for each day, on a table of its own.
TODAYS = {
    f"today-{name}": Activity(
        entry.daily.plugin,
        entry.title,
        entered_from=START,
        daily=entry.daily,
        deal_of=name,
        parts=entry.parts,
    )
    for name, entry in ON_TOOLBAR.items()
    if entry.daily
}
_START = Activity("start.view:PLUGIN", lambda: translate("Start", "Start"))
_TOGETHER = Activity(
    "together.plugin:PLUGIN",
    lambda: translate("Together", "Play Together"),
    about=lambda: translate("Start", "Each phone is a hand"),
    picture="? QH KS ?",
    standings=lambda: {"table": translate("Start", "Waiting")},
    parts=("host.table", "host.hosting"),
)
IN_THE_MENU = ON_TOOLBAR | {TOGETHER: _TOGETHER}
ACTIVITIES = WITH_SAVES | IN_THE_MENU | TODAYS | {START: _START}
