"""Why a card set or a photo cannot be used."""

from enum import Enum, auto


class Flaw(Enum):
    GONE = auto()
    NO_CARDS = auto()
    LACKS_CARDS = auto()
    OTHER_GAME = auto()
    DAMAGED = auto()
    TOO_LARGE = auto()
    GARBLED = auto()
    NOT_DRAWN = auto()
    FILE_ERROR = auto()


class Unusable(Exception):
    """`details` are the codes of the cards at fault, or the name of the file, or the error."""

    def __init__(self, flaw: Flaw, *details: str) -> None:
        super().__init__(flaw, *details)
        self.flaw, self.details = flaw, details
