"""The computer players of 斗地主. Each sees its own seat's view and its chance, and nothing else.

Hard is imported late, because it needs NumPy.
"""

from cardtable.engine.doudizhu.players.bidding import Asked, BidHint, easy_bid, medium_bid
from cardtable.engine.doudizhu.players.hints import Hint as Hint
from cardtable.engine.doudizhu.players.hints import explained
from cardtable.engine.doudizhu.players.rules_of_thumb import easy_play, medium_play
from cardtable.engine.doudizhu.players.rules_of_thumb import suggestions as suggestions
from cardtable.engine.doudizhu.position import Position
from cardtable.engine.levels import Level
from cardtable.engine.shuffle import Chance


def bid(asked: Asked, level: Level, chance: Chance) -> int:
    if level is Level.EASY:
        return easy_bid(asked)
    if level is Level.MEDIUM:
        return medium_bid(asked)
    return bid_hint(asked, chance).bid


def bid_hint(asked: Asked, chance: Chance) -> BidHint:
    from cardtable.engine.doudizhu.players.hard.bids import weigh_answers

    return weigh_answers(asked, chance)


def choose(position: Position, level: Level, chance: Chance) -> str:
    if level is Level.EASY:
        return easy_play(position)
    if level is Level.MEDIUM:
        return medium_play(position)
    from cardtable.engine.doudizhu.players.hard.search import best_play

    return best_play(position, chance)


def hint(position: Position, chance: Chance) -> Hint:
    from cardtable.engine.doudizhu.players.hard.search import prospects

    return explained(position, prospects(position, chance, with_runner_up=True))


def cost(position: Position, played: str, chance: Chance) -> tuple[str, float]:
    """Return Hard's play, and the stakes that `played` may expect to give up; 0 within noise."""
    from cardtable.engine.doudizhu.players.hard.search import stakes_lost

    best = choose(position, Level.HARD, chance)
    # Fresh deals, since those that chose `best` flatter it.
    return best, 0.0 if played == best else stakes_lost(position, best, played, chance)
