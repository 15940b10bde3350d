"""The computer players of Hearts. Each sees a `Position` and its chance, and nothing else.

Hard is imported late, because it needs NumPy.
"""

from collections.abc import Sequence

from cardtable.engine.hands.events import Cards
from cardtable.engine.hearts.players.hints import Hint
from cardtable.engine.hearts.players.rules_of_thumb import easy_choice, medium_choice
from cardtable.engine.hearts.rules import Position
from cardtable.engine.levels import Level
from cardtable.engine.shuffle import Chance


def choose(position: Position, level: Level, chance: Chance) -> Cards:
    """Return three cards to pass, or one to play."""
    if level is Level.EASY:
        return easy_choice(position, chance)
    if level is Level.MEDIUM:
        return medium_choice(position)
    from cardtable.engine.hearts.players import hard

    return hard.rank(position, chance).choices[0]


def hint(position: Position, chance: Chance) -> Hint:
    """Return what Hard would choose with this chance, and why."""
    from cardtable.engine.hearts.players import reasons

    return reasons.hint(position, chance)


def cost(position: Position, played: Cards, chance: Chance) -> tuple[Cards, float]:
    """Return Hard's choice, and the points that `played` is estimated to cost against it."""
    from cardtable.engine.hearts.players import judging

    return judging.cost(position, played, chance)


def moon_blame(
    position: Position,
    dealt: Sequence[Cards],
    passes: Sequence[Cards],
    shooter: int,
    choices: tuple[Cards, Cards],
    chance: Chance,
) -> float:
    """Return how much likelier the first choice made a moon than the second, as the cards lay."""
    from cardtable.engine.hearts.players import judging

    return judging.moon_blame(position, dealt, passes, shooter, choices, chance)
