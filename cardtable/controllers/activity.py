"""The base class of an activity's controller, which owns its state and makes every change to it."""

from collections.abc import Callable, Generator
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from cardtable.engine.scoring import Scorer, Standing
from cardtable.formats.saves.save_file import SaveData


class OpenedSave(NamedTuple):
    """A save that has been read. Nothing changes until it is put on the table."""

    put_on_table: Callable[[], None]
    would_lose: Callable[[], bool] = bool  # the game that is there now
    seed: str = ""  # of a game


class ActivityController(QObject):
    """Outlasts the activity's views, which are made again for each language and theme."""

    state_changed = Signal()  # after each change, and before any of it is shown
    day_played = Signal(object)  # the result of the first try at a day's deal, perhaps repeated
    view_outdated = Signal()  # the activity now needs another kind of view
    scorer: Scorer | None = None
    keeps_statistics = True  # if it has a scorer; if not, nothing that is done there is practice
    is_shared = False  # among people with screens of their own. Then it keeps no statistics

    def __init__(self) -> None:
        super().__init__()
        # Saves of work that has left the table. Autosave takes each out once it has kept a copy.
        self.replaced_work: list[bytes] = []

    @property
    def can_undo(self) -> bool:
        return False

    @property
    def can_redo(self) -> bool:
        return False

    @property
    def is_used(self) -> bool:
        """Whether anything has been done, even if it cannot be undone just now."""
        return self.can_undo or self.can_redo

    @property
    def is_replaying_the_day(self) -> bool:
        """Whether this is a day's deal after its first try, and so practice."""
        return False

    @property
    def has_unsaved_work(self) -> bool:
        """Whether the table would go into `replaced_work` if a save were opened."""
        return False

    @property
    def remark_on_saves(self) -> str:
        """What the user should know before handing a save to someone."""
        return ""

    @property
    def identity(self) -> str:
        """Text that changes with each new game or set, and not with a move. It may be secret."""
        return ""

    @property
    def standing(self) -> Standing | None:
        """How far it has got, for its tile on the start screen."""
        return None

    def to_save(self, name: str) -> "tuple[str, ActivityController] | None":
        """Return the activity that Save As writes, with its controller, given this one's name."""
        return name, self

    def why_no_save(self) -> str:
        return ""

    def undo(self) -> None:
        raise NotImplementedError

    def redo(self) -> None:
        raise NotImplementedError

    def to_json(self) -> dict[str, bytes]:
        """Return the activity's part of a save, as JSON for each key."""
        raise NotImplementedError

    def read(self, save: SaveData) -> Generator[int, None, OpenedSave]:
        """Read what `to_json` wrote, yielding the percent done."""
        raise NotImplementedError

    def state_to_json(self) -> dict[str, bytes]:
        """Return what is kept between runs, which may hold things that are the user's own."""
        return self.to_json()

    def resume(self, save: SaveData) -> None:
        """Go on from what `state_to_json` wrote in the last run."""
        raise NotImplementedError

    def mark_saved(self) -> None:
        """Note that what is on the table has been written to a save."""

    def catch_up(self) -> None:
        """Make the models show the present, whatever their views were doing."""
        raise NotImplementedError

    def close(self) -> None:
        """Stop any work that is running, since the window is closing."""
