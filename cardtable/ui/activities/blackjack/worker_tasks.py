"""What the worker runs for the coach and the course. It imports NumPy, and no Qt."""

from cardtable.engine.blackjack.betting import CountTally
from cardtable.engine.blackjack.method import Method
from cardtable.engine.blackjack.rules import Rules
from cardtable.engine.refusal import Refusal


def analyse(function: str, argument: object) -> object:
    """Call one of the analysis's functions. None means that there is no answer."""
    from cardtable.engine.blackjack import analysis

    try:
        return getattr(analysis, function)(argument)
    except Refusal:
        return None


def index_part(rules: Rules, up: int) -> object:
    """Return the index plays against an up card, or with 0 the index of insurance."""
    from cardtable.engine.blackjack.analysis.indices import column_indices, insurance_index

    return column_indices(rules, up) if up else insurance_index(rules)


def simulate_batch(rules: Rules, method: Method, seed: str, number: int) -> CountTally:
    from cardtable.engine.blackjack.shoe_simulator import CountSimulation

    simulation = CountSimulation(rules, method.chart, method.indices, 10**10, seed)
    return simulation.play(simulation.batches[number])
