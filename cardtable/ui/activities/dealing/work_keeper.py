"""Makes a save of an edited or sealed set before a step takes it off the table."""

from copy import copy
from itertools import pairwise

from cardtable.engine.dealing.desk import Desk
from cardtable.engine.dealing.handiwork import (
    gives_up_work,
    is_same_work,
    is_work,
    loses_work,
    replaces_work,
)
from cardtable.engine.history import History
from cardtable.formats.saves.desks import DeskWriter
from cardtable.formats.saves.save_file import encoded, write_save
from cardtable.wording.editing import work_label


class WorkKeeper:
    def __init__(self, writer: DeskWriter, saves: list[bytes]) -> None:
        """Each save that is made is added to `saves`."""
        self._writer, self._saves = writer, saves
        self._saved: Desk | None = None  # the last that went into a file or came from one

    def note_saved(self, desk: Desk) -> None:
        self._saved = desk

    def is_unsaved(self, desk: Desk) -> bool:
        return is_work(desk) and not is_same_work(desk, self._saved)

    def keep_lost_work(self, history: History[Desk], later: Desk, goes_on: bool) -> None:
        """Save the work that a step will lose. If it `goes_on` with the last, the two are one."""
        undone = history.entries[history.cursor + 1 :]
        if gives_up_work(undone, history.current, later):
            self._keep(undone[-1])
        earlier = history.so_far[-2] if goes_on and history.can_undo else history.current
        if loses_work(earlier, later, self._saved):
            self._keep(earlier)
        if later.opened and not is_work(later):
            self.note_saved(later)

    def keep_all(self, history: History[Desk]) -> None:
        """Save the work in a history that is about to be given up."""
        self._keep(history.current)
        self._keep(history.entries[-1])

    def keep_replaced(self, history: History[Desk]) -> None:
        """Keep the work that the steps of a history have replaced."""
        for earlier, later in pairwise(history.entries):
            if replaces_work(earlier, later):
                self._keep(earlier)

    def _keep(self, desk: Desk) -> None:
        if self.is_unsaved(desk):
            members = {"label": encoded(work_label(desk)), "title": encoded(desk.title)}
            members |= copy(self._writer).to_json(History(desk))
            self._saves.append(write_save("deal", members))
            self.note_saved(desk)
