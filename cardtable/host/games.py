"""The games that can be played together, by the names of their saves. Each loads when asked for."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING, cast

if TYPE_CHECKING:
    from cardtable.presenters.sharing import SharedGame

# The module in `presenters` that has each one's `SHARED`.
GAMES = {
    "hearts": "hearts",
    "doudizhu": "doudizhu.presenter",
    "guandan": "guandan.presenter",
    "matching": "matching.presenter",
    "bridge-match": "bridge.match",
    "free-table": "free_table.presenter",
}


def shared_game(name: str) -> "SharedGame":
    return cast("SharedGame", resolve_name(f"cardtable.presenters.{GAMES[name]}:SHARED"))
