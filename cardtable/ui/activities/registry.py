"""The activities, in the order of the toolbar. Each is imported when it is first shown."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from cardtable.wording.language import translate

if TYPE_CHECKING:
    from cardtable.ui.activities.activity import Activity
    from cardtable.ui.how_to_play import Topic


class Listing(NamedTuple):
    title: Callable[[], str]
    load: "Callable[[], type[Activity]]"
    # The title and topics of its page in the Help menu.
    guide: "Callable[[], tuple[str, list[Topic]] | None]" = lambda: None
    is_scored: bool = False


def _dealing() -> "type[Activity]":
    from cardtable.ui.activities.dealing.activity import Dealing

    return Dealing


def _blackjack() -> "type[Activity]":
    from cardtable.ui.activities.blackjack.activity import Blackjack

    return Blackjack


def _matching() -> "type[Activity]":
    from cardtable.ui.activities.matching.activity import Matching

    return Matching


def _blackjack_guide() -> "tuple[str, list[Topic]]":
    from cardtable.ui.activities.blackjack.guide import guide

    return translate("Guide", "How to Play Blackjack"), guide()


def _matching_guide() -> "tuple[str, list[Topic]]":
    from cardtable.ui.activities.matching.guide import guide

    return translate("Guide", "How to Play the Matching Game"), guide()


# Each name is also that of its icon, and of its stored state.
ACTIVITIES = {
    "deal": Listing(lambda: translate("Window", "Deal"), _dealing),
    "blackjack": Listing(
        lambda: translate("Window", "Blackjack"), _blackjack, _blackjack_guide, is_scored=True
    ),
    "matching": Listing(
        lambda: translate("Matching", "Matching"), _matching, _matching_guide, is_scored=True
    ),
}
