"""What the computer players' networks share: stored weights, and odds in whole numbers."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cardtable.resources import RESOURCES

WEIGHTS_FOLDER = RESOURCES / "players"


@cache
def stored_layers(path: Path, *names: str, kind: type = np.float64) -> list[NDArray[Any]]:
    """Return these layers of a file of weights, or else all of them, as floats of this kind."""
    with np.load(path) as file:
        return [file[name].astype(kind) for name in names or file.files]


def falling_odds(first: int, steps: int) -> NDArray[np.int64]:
    """Return about `first * exp(-n / steps)` for n = 0, 1, 2 and so on, until it is 0.

    Only whole numbers are used, since `exp` may differ in its last bit between processors.
    """
    odds = [first]
    while odds[-1]:
        odds.append(odds[-1] * (2 * steps - 1) // (2 * steps + 1))
    return np.array(odds, np.int64)
