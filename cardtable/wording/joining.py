"""Several short texts as one line."""


def dotted(*parts: str | None) -> str:
    """Return those parts that are not empty, with dots between them."""
    return " · ".join(filter(None, parts))
