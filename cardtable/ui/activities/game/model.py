"""A game as it is on the screen, which follows the felt and so gives no card away early."""

from collections.abc import Iterable
from typing import Generic

from PySide6.QtCore import QObject, Signal

from cardtable.engine.game import Event, View
from cardtable.engine.steps import Moment
from cardtable.ui.activities.game.log_model import LogModel


class GameModel(QObject, Generic[Event, View]):
    about_to_change = Signal()  # any motion must be finished now
    played = Signal(object)  # the moments to animate, each to be passed to `show` as it lands
    jumped = Signal(bool)  # straight to another table; true if that was backwards
    shown_changed = Signal()

    shown: View

    def __init__(self, log: LogModel[Event, View]) -> None:
        super().__init__()
        self.log = log
        self._unshown = 0

    @property
    def is_behind(self) -> bool:
        """Whether some of what has been played has yet to be shown."""
        return self._unshown > 0

    def expect(self, moments: list[Moment[Event, View]]) -> None:
        self._unshown += len(moments)
        self.played.emit(moments)

    def show(self, moment: Moment[Event, View]) -> None:
        self.shown = moment.view
        self._unshown -= 1
        self.log.append(self._note(moment))
        self.shown_changed.emit()

    def jump(self, table: View, moments: Iterable[Moment[Event, View]], backwards: bool) -> None:
        """Show `table` at once. `moments` are those of its game so far."""
        self.shown, self._unshown = table, 0
        self.log.reset(map(self._note, moments))
        self.jumped.emit(backwards)

    def _note(self, moment: Moment[Event, View]) -> Moment[Event, View]:
        """Return the moment, having noted whatever a game's own model keeps of it."""
        return moment
