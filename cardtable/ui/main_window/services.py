"""The objects that outlast a change of language or theme: autosave, printing, appearance, sound."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from cardtable.printing.document import Document
from cardtable.storage.state_store import StateStore
from cardtable.ui.appearance.controller import AppearanceController
from cardtable.ui.dialogs.messages import confirm
from cardtable.ui.dialogs.progress import ProgressDialog
from cardtable.ui.main_window.autosave import Autosave
from cardtable.ui.main_window.print_actions import PrintActions
from cardtable.ui.settings import Settings
from cardtable.ui.sound.player import SoundPlayer
from cardtable.wording.language import translate


class Services:
    def __init__(
        self,
        window: QWidget,
        settings: Settings,
        state_store: StateStore,
        document: Callable[[], Document],
    ) -> None:
        self._window = window
        self.settings = settings
        self.autosave = Autosave(window, state_store, settings)
        self.print_actions = PrintActions(window, settings, document)
        self.appearance = AppearanceController(window, settings)
        self.sound = SoundPlayer(window, settings)

    def confirm_quit(self) -> bool:
        """Whether to quit. The user is asked only if that would lose something."""
        question = translate(
            "Storage",
            "Your latest play could not be stored, and would be lost. File › Save As can put it "
            "somewhere else. Quit anyway?",
        )
        return self.autosave.has_stored_all() or confirm(self._window, question)

    def close(self) -> None:
        for dialog in self._window.findChildren(ProgressDialog):
            dialog.reject()
        self.appearance.close()
        self.sound.close()
        self.settings.store_now()
        self.autosave.close()
