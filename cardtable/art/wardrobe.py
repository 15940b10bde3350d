"""What the table is wearing: its cards, their back and the felt."""

from functools import cache

from PySide6.QtCore import QObject, Signal


class Wardrobe(QObject):
    changed = Signal()  # every picture on a table must be fetched again

    def __init__(self) -> None:
        super().__init__()
        self.fans_leftward = False  # for cards whose index is at the top right


@cache
def wardrobe() -> Wardrobe:
    return Wardrobe()
