"""The activities, in the order of the toolbar. Each name is also its icon's."""

from cardtable.ui.activities.activity import Activity
from cardtable.ui.activities.blackjack.activity import Blackjack
from cardtable.ui.activities.dealing.activity import Dealing
from cardtable.ui.activities.matching.activity import Matching

ACTIVITIES: dict[str, type[Activity]] = {
    "deal": Dealing,
    "blackjack": Blackjack,
    "matching": Matching,
}
