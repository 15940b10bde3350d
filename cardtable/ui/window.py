"""The main window. It keeps the models; every widget can be made again from them."""

from pathlib import Path

from PySide6.QtCore import QLibraryInfo, QMimeData, Qt, QTimer, QTranslator
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QApplication, QMainWindow

from cardtable.printing.document import Document
from cardtable.ui.activities.activity import Model
from cardtable.ui.appearance.dresser import Dresser
from cardtable.ui.jobs import JobDialog
from cardtable.ui.paperwork import Paperwork
from cardtable.ui.room import Room
from cardtable.ui.settings import Language, Settings
from cardtable.ui.theme import app_icon, apply_theme
from cardtable.wording.language import LOCALES, speak, system_language, translate


class Window(QMainWindow):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.setWindowIcon(app_icon())
        self.setMinimumSize(800, 560)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.statusBar().setSizeGripEnabled(False)
        self.setAcceptDrops(True)
        self.settings = settings
        self._models: dict[str, Model] = {}
        self._qt_translator = QTranslator(self)
        self.paperwork = Paperwork(self, settings, self._document)
        self.dresser = Dresser(self, settings)
        self._furnish(activity=None)
        # Not at once: the menu item that asks for the change is among the widgets that go.
        self._later = QTimer(self, singleShot=True)
        self._later.timeout.connect(self._refurnish)
        settings.changed.connect(self._settings_changed)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._refurnish)

    def _document(self) -> Document:
        return self.room.activity.document()

    def _furnish(self, activity: str | None) -> None:
        now = self.settings.now
        self._furnished_for = (now.language, now.theme)
        language = system_language() if now.language is Language.SYSTEM else now.language
        speak(language)
        QApplication.removeTranslator(self._qt_translator)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if language != "en" and self._qt_translator.load(f"qtbase_{LOCALES[language]}", folder):
            QApplication.installTranslator(self._qt_translator)
        apply_theme(now.theme)
        self.setWindowTitle(translate("Window", "Card Table"))
        self.room = Room(self, self.settings, self._models, self.paperwork, self.dresser, activity)

    def _settings_changed(self) -> None:
        if (self.settings.now.language, self.settings.now.theme) != self._furnished_for:
            self._later.start()

    def _refurnish(self) -> None:
        self._furnish(self.room.vacate())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        # Later, since a question asked here would hold up the program that the drag came from.
        data = QMimeData()
        data.setUrls(event.mimeData().urls())
        data.setText(event.mimeData().text())
        QTimer.singleShot(0, self, lambda: self._take(data))

    def _take(self, data: QMimeData) -> None:
        files = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
        if not (files and self.dresser.takes(files[0])):
            self.room.filing.take(data)

    def closeEvent(self, event: QCloseEvent) -> None:
        for job in self.findChildren(JobDialog):
            job.reject()
        self.room.activity.leave()
        for model in self._models.values():
            model.close()
        super().closeEvent(event)
