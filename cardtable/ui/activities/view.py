"""The base class of an activity's view: its table, with its menus, tools and side panel."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QInputDialog, QMenu, QWidget

from cardtable.controllers.activity import ActivityController
from cardtable.printing.document import Document
from cardtable.ui.settings import Settings
from cardtable.ui.table.widget import TableWidget
from cardtable.ui.widgets.actions import ActionSet
from cardtable.wording.language import translate
from cardtable.wording.today import Measure


class ActivityView(TableWidget):
    refreshed = Signal()
    preview_requested = Signal(object)  # a document other than the hands, to preview and print
    handed_over = Signal(str, object)  # go to this activity, and let it `receive` this or nothing
    sent_to = Signal(str, str)  # go to this activity, and say this there
    file_requested = Signal()  # ask the user for one to open
    play_out_requested = Signal(object)  # a `DealToPlay`, for the first activity that plays it

    panel: QWidget
    menus: list[QMenu]
    is_auto_playing = False
    # From the window, which has the registry: each game's name and title by its preset, and for a
    # deal of the day, what its figures count and how many days in a row have been played.
    games_by_preset: Mapping[str, tuple[str, str]] = {}
    measure = Measure(str)
    streak: Callable[[], int] = int

    def __init__(self, controller: ActivityController, settings: Settings) -> None:
        super().__init__()
        self.controller = controller
        self.settings = settings
        self.action_set = ActionSet(self, self.refresh)
        self.tools = QWidget(self)  # until the toolbar takes it, which it may never do
        self.tools.hide()
        self.remark = ""  # shown in place of the status until the model next changes
        self._refresh_timer = QTimer(self, singleShot=True)
        self._refresh_timer.timeout.connect(self.refresh)

    def status(self) -> str:
        """Return the status line's sentence, which says what happens next."""
        raise NotImplementedError

    def tally(self) -> str:
        """Return the figure at the right of the status line."""
        raise NotImplementedError

    def document(self) -> Document:
        """Return the visible hands, for printing."""
        raise NotImplementedError

    def update_controls(self) -> None:
        """Bring the buttons and the panel up to date with the model."""
        raise NotImplementedError

    def receive(self, handed: object) -> None:
        """Take what another activity has handed over: one of `engine.handover`."""
        raise NotImplementedError

    def print_disabled_reason(self) -> str:
        return ""

    def undo(self) -> None:
        self.controller.undo()

    def redo(self) -> None:
        self.controller.redo()

    def set_auto_play(self, on: bool) -> None:
        """Start or stop playing by itself, if the activity can."""

    def stop_motion(self) -> None:
        """Finish the frames that are running, as when the view is hidden or a dialog covers it."""
        self.felt.playback.finish()

    def detach(self) -> None:
        """Let go of the model for another view. Qt deletes this one only later."""
        self.stop_motion()
        self._refresh_timer.blockSignals(True)

    def refresh(self) -> None:
        """Bring the actions, the controls and then the window's bars up to date."""
        self._refresh_timer.stop()
        self.action_set.refresh()
        self.update_controls()
        self.refreshed.emit()

    def refresh_later(self) -> None:
        """Ask for one `refresh`, however many changes come in this turn of the event loop."""
        self._refresh_timer.start()

    def say(self, remark: str = "") -> None:
        self.remark = remark
        self.refresh_later()

    def copy(self, text: str, remark: str = "") -> None:
        QGuiApplication.clipboard().setText(text)
        self.say(remark or translate("Window", "Copied."))

    def ask_for_seed(self) -> str:
        """Return the seed that the user types, or nothing if they cancel."""
        prompt = translate("Window", "Any text is a seed. The same seed gives the same cards:")
        text, accepted = QInputDialog.getText(self, translate("Window", "Enter a Seed"), prompt)
        return text.strip() if accepted else ""
