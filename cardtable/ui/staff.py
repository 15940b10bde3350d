"""What serves the window for as long as it is open, whatever its language and theme."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from cardtable.formats.vault import Vault
from cardtable.printing.document import Document
from cardtable.ui.appearance.dresser import Dresser
from cardtable.ui.jobs import JobDialog
from cardtable.ui.keeper import Keeper
from cardtable.ui.paperwork import Paperwork
from cardtable.ui.settings import Settings
from cardtable.ui.sound.speaker import Speaker
from cardtable.ui.widgets import confirm
from cardtable.wording.language import translate


class Staff:
    def __init__(
        self, window: QWidget, settings: Settings, vault: Vault, document: Callable[[], Document]
    ) -> None:
        self._window = window
        self.settings = settings
        self.keeper = Keeper(window, vault, settings)
        self.paperwork = Paperwork(window, settings, document)
        self.dresser = Dresser(window, settings)
        self.speaker = Speaker(window, settings)

    def may_go(self) -> bool:
        """The user wants to quit, and is asked again if that would lose something."""
        question = translate(
            "Keeping",
            "Your latest play could not be stored, and would be lost. File › Save As can put it "
            "somewhere else. Quit anyway?",
        )
        return self.keeper.has_stored_all() or confirm(self._window, question)

    def dismiss(self) -> None:
        for job in self._window.findChildren(JobDialog):
            job.reject()
        self.speaker.close()
        self.keeper.close()
