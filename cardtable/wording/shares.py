"""A share of likely deals, as the hints of every game give it."""


def share_text(share: float) -> str:
    """Return a whole percentage, which is never 0% or 100% for what is only nearly so."""
    if 0 < share < 1:
        share = min(max(share, 0.01), 0.99)
    return f"{share:.0%}"
