"""The computer players. Each answer depends on a seat's own view and its chance alone."""

from cardtable.engine.doudizhu.players.hints import Hint as Hint
from cardtable.engine.doudizhu.players.hints import reason_for
from cardtable.engine.doudizhu.players.planning import partition
from cardtable.engine.doudizhu.players.rules_of_thumb import easy_play, high_cards, medium_play
from cardtable.engine.doudizhu.players.rules_of_thumb import suggestions as suggestions
from cardtable.engine.doudizhu.position import Position
from cardtable.engine.levels import Level
from cardtable.engine.shuffle import Chance


def bid(hand: str, highest: int, level: Level, chance: Chance) -> int:
    """Return what the hand is worth, from 1 to 3, or 0 to pass if that is not above `highest`."""
    if level is Level.EASY:
        strength, needed = high_cards(hand), (8, 10, 12)
    elif level is Level.MEDIUM:
        strength, needed = 3 * high_cards(hand) - partition(hand).cost, (-10, 5, 20)
    else:
        from cardtable.engine.doudizhu.players.hard.search import landlord_wins

        strength, needed = landlord_wins(hand, chance), (47, 56, 66)
    worth = sum(1 for least in needed if strength >= least)
    return worth if worth > highest else 0


def choose(position: Position, level: Level, chance: Chance) -> str:
    if level is not Level.HARD:
        return easy_play(position) if level is Level.EASY else medium_play(position)
    from cardtable.engine.doudizhu.players.hard.search import best_play

    return best_play(position, chance)


def hint(position: Position, chance: Chance) -> Hint:
    play = choose(position, Level.HARD, chance)
    return Hint(play, reason_for(play, position))


def cost(position: Position, played: str, chance: Chance) -> tuple[str, float]:
    """Return Hard's play, and the chance of winning that `played` gives up; 0 within noise."""
    from cardtable.engine.doudizhu.players.hard.search import chance_lost

    best = choose(position, Level.HARD, chance)
    # Fresh deals, since those that chose `best` flatter it.
    return best, 0.0 if played == best else chance_lost(position, best, played, chance)
