"""What the worker runs for the coach. Only that process imports NumPy, and it imports no Qt."""

from cardtable.engine.refusal import Refusal


def analyse(function: str, argument: object) -> object:
    """Call one of the analysis's functions. None means that there is no answer."""
    from cardtable.engine.blackjack import analysis

    try:
        return getattr(analysis, function)(argument)
    except Refusal:
        return None
