"""The activities, in the order of the toolbar. Each is imported when it is first shown."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from cardtable.wording.language import translate

if TYPE_CHECKING:
    from cardtable.ui.activities.activity import Activity
    from cardtable.ui.how_to_play import Topic


class Guide(NamedTuple):
    """A page in the Help menu."""

    title: Callable[[], str]
    topics: "Callable[[], list[Topic]]"


class Listing(NamedTuple):
    title: Callable[[], str]
    load: "Callable[[], type[Activity]]"
    guide: Guide | None = None
    is_scored: bool = False
    # Modules to import beforehand, one at a time, where `load` alone would stall the window.
    heavy_parts: tuple[str, ...] = ()


def _dealing() -> "type[Activity]":
    from cardtable.ui.activities.dealing.activity import Dealing

    return Dealing


def _blackjack() -> "type[Activity]":
    from cardtable.ui.activities.blackjack.activity import Blackjack

    return Blackjack


def _matching() -> "type[Activity]":
    from cardtable.ui.activities.matching.activity import Matching

    return Matching


def _blackjack_topics() -> "list[Topic]":
    from cardtable.ui.activities.blackjack.guide import guide

    return guide()


def _matching_topics() -> "list[Topic]":
    from cardtable.ui.activities.matching.guide import guide

    return guide()


# Each name is also that of its icon, and of its stored state.
ACTIVITIES = {
    "deal": Listing(lambda: translate("Window", "Deal"), _dealing),
    "blackjack": Listing(
        lambda: translate("Window", "Blackjack"),
        _blackjack,
        Guide(lambda: translate("Guide", "How to Play Blackjack"), _blackjack_topics),
        is_scored=True,
        heavy_parts=(
            "cardtable.ui.activities.blackjack.model",
            "cardtable.ui.activities.game_panel",
        ),
    ),
    "matching": Listing(
        lambda: translate("Matching", "Matching"),
        _matching,
        Guide(lambda: translate("Guide", "How to Play the Matching Game"), _matching_topics),
        is_scored=True,
    ),
}
