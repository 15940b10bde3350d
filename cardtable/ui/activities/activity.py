"""What the window asks of an activity."""

from collections.abc import Callable, Generator
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, Signal, SignalInstance
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QInputDialog, QMenu, QWidget

from cardtable.formats.saves.document import Document as Save
from cardtable.layout.geometry import Size
from cardtable.printing.document import Document
from cardtable.ui.commands import Commands
from cardtable.ui.settings import Settings
from cardtable.ui.table.table import Table
from cardtable.ui.table.tableau import Tableau
from cardtable.wording.language import translate

if TYPE_CHECKING:
    from cardtable.engine.scoring import Scorer

Index = QModelIndex | QPersistentModelIndex


class Arrival(NamedTuple):
    """A save that has been read. Nothing changes until it is laid out."""

    lay_out: Callable[[], None]
    brings_a_loss: Callable[[], bool] = bool  # of the game that is on the table


class Model(Protocol):
    @property
    def worth_keeping(self) -> SignalInstance:
        """Emitted after each change and before any of it is shown."""

    @property
    def scorer(self) -> "Scorer[Any, Any] | None": ...

    @property
    def can_undo(self) -> bool: ...

    @property
    def can_redo(self) -> bool: ...

    def undo(self) -> None: ...

    def redo(self) -> None: ...

    def members(self) -> dict[str, bytes]:
        """Its part of a save, as JSON for each key."""

    def own_members(self) -> dict[str, bytes]:
        """What is kept between runs beside that, and belongs to the user and not to the game."""

    def resume(self, document: Save) -> None:
        """Go on from the last run."""

    def read(self, document: Save) -> Generator[int, None, Arrival]:
        """Read a save, yielding the percent done."""

    def saved(self) -> None:
        """It has been written to a save."""

    def catch_up(self) -> None:
        """Have its views show the present, whatever they were doing."""

    def close(self) -> None:
        """The window is closing."""


class Activity(Table):
    """A table that shows one model, and the menus, tools and side panel that go with it."""

    changed = Signal()
    paper_wanted = Signal(object)  # a document other than the hands, to preview and print

    panel: QWidget
    menus: list[QMenu]

    def __init__(self, model: Model, settings: Settings) -> None:
        super().__init__()
        self.model = model
        self.settings = settings
        self.commands = Commands(self)
        self.tools = QWidget(self)  # until the toolbar takes it, which it may never do
        self.tools.hide()
        self.remark = ""  # stands in for the status until the model next changes

    @staticmethod
    def new_model() -> Model:
        raise NotImplementedError

    @staticmethod
    def at_a_glance(model: Any) -> Callable[[Size], Tableau] | None:
        """Its table, if that is worth showing at launch before the activity has been made."""
        return None

    def status(self) -> str:
        """What happens next."""
        raise NotImplementedError

    def tally(self) -> str:
        """The figure at the right of the status line."""
        raise NotImplementedError

    def document(self) -> Document:
        """The visible hands, for paper."""
        raise NotImplementedError

    def print_obstacle(self) -> str:
        return ""

    def undo(self) -> None:
        self.model.undo()

    def redo(self) -> None:
        self.model.redo()

    def leave(self) -> None:
        """The activity is going out of sight, so nothing may go on moving."""
        self.felt.playback.finish()

    def retire(self) -> None:
        """Another is taking over its model. Qt deletes this one only later."""
        self.leave()

    def refresh(self) -> None:
        self.commands.refresh()
        self.changed.emit()

    def say(self, remark: str) -> None:
        self.remark = remark
        self.changed.emit()

    def copy(self, text: str, remark: str = "") -> None:
        QGuiApplication.clipboard().setText(text)
        self.say(remark or translate("Window", "Copied."))

    def ask_for_seed(self) -> str:
        """Empty if the user thinks better of it."""
        prompt = translate("Window", "Any text is a seed. The same seed gives the same cards:")
        text, accepted = QInputDialog.getText(self, translate("Window", "Enter a Seed"), prompt)
        return text.strip() if accepted else ""
