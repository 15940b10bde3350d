"""The computer players of Hearts. Each sees a `Position` and its chance, and nothing else.

Hard is imported late, because it needs NumPy.
"""

from cardtable.engine.cards import Card
from cardtable.engine.hearts.players.hints import Hint as Hint
from cardtable.engine.hearts.players.hints import explained
from cardtable.engine.hearts.players.outlook import Outlook
from cardtable.engine.hearts.players.rules_of_thumb import easy_choice, medium_choice
from cardtable.engine.hearts.rules import Position
from cardtable.engine.levels import Level
from cardtable.engine.shuffle import Chance


def choose(position: Position, level: Level, chance: Chance) -> tuple[Card, ...]:
    """Return three cards to pass, or one to play."""
    if level is Level.EASY:
        return easy_choice(position, chance)
    if level is Level.MEDIUM:
        return medium_choice(position)
    from cardtable.engine.hearts.players import hard

    return hard.best_option(position, chance).cards


def hint(position: Position, chance: Chance) -> Hint:
    """Return what Hard would choose with this chance, and why."""
    from cardtable.engine.hearts.players import hard

    option = hard.best_option(position, chance)
    moons = hard.moon_share(position, option, chance)
    return explained(Outlook(position), option.cards, moons)


def cost(position: Position, played: Card, chance: Chance) -> tuple[Card, float]:
    """Return Hard's card, and the points that `played` is estimated to cost against it."""
    from cardtable.engine.hearts.players import hard

    return hard.cost(position, played, chance)
