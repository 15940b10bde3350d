"""The main window: its place on the screen, its language and theme, drops, and closing."""

import json
import sys
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QByteArray, QLibraryInfo, QMimeData, Qt, QTimer, QTranslator, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QMoveEvent,
    QPixmapCache,
    QResizeEvent,
)
from PySide6.QtWidgets import QApplication, QMainWindow

from cardtable.art.fonts import control_font
from cardtable.storage.state_store import StateStore
from cardtable.ui.activities.registry import ACTIVITIES, START
from cardtable.ui.main_window.central_widget import CentralWidget
from cardtable.ui.main_window.services import Services
from cardtable.ui.settings import Settings
from cardtable.ui.widgets.theme import app_icon, apply_theme
from cardtable.wording.language import LOCALES, speak, spoken, system_language

_SLOT = "window"
_STYLE_CACHE = 2048  # kilobytes of icons and bevels; Qt would let them grow to five times that
_STORE_AFTER, _TRY_AGAIN_AFTER = 400, 100  # milliseconds


class MainWindow(QMainWindow):
    closed = Signal()

    def __init__(self, settings: Settings, state_store: StateStore) -> None:
        super().__init__()
        self.setMinimumSize(800, 560)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setAcceptDrops(True)
        self.setWindowIcon(app_icon())
        QPixmapCache.setCacheLimit(_STYLE_CACHE)
        self.settings, self._state_store = settings, state_store
        self._store_timer = QTimer(self, singleShot=True, interval=_STORE_AFTER)
        self._store_timer.timeout.connect(self._store_place)
        # Not worth a message if it is damaged: the window merely opens in its usual place.
        self._place: dict[str, str] = state_store.load(_SLOT, json.loads).value or {}
        if not self.restoreGeometry(QByteArray.fromHex(self._place.get("geometry", "").encode())):
            screen = self.screen().availableSize()
            self.resize(min(1280, screen.width() * 9 // 10), min(820, screen.height() * 9 // 10))
        self._qt_translator = QTranslator(self)
        self._apply_language()
        self.services = Services(
            self, settings, state_store, lambda: self.central.activity.document()
        )
        name = self._place.get("activity", "")
        self._build_ui(name if name in ACTIVITIES else START)
        # Not at once: the menu item that asks for the change is among the widgets that go.
        self._rebuild_timer = QTimer(self, singleShot=True)
        self._rebuild_timer.timeout.connect(self._rebuild_ui)
        settings.changed.connect(self._settings_changed)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._rebuild_ui)

    def open(self, path: Path) -> None:
        QTimer.singleShot(0, self, lambda: self.central.files.open(path))
        if self.isMinimized():
            self.showNormal()
        self.raise_()
        self.activateWindow()

    def recover(self) -> None:
        """After a fault, make every widget again from the models."""
        self.central.activity.is_auto_playing = False  # or it might meet the fault for ever
        self.services.autosave.catch_up()
        self._rebuild_timer.start(0)

    def _apply_language(self) -> None:
        chosen = self.settings.now.language
        language = chosen if chosen in LOCALES else system_language()
        speak(language)
        QApplication.removeTranslator(self._qt_translator)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if language != "en" and self._qt_translator.load(f"qtbase_{LOCALES[language]}", folder):
            QApplication.installTranslator(self._qt_translator)

    def _build_ui(self, activity: str) -> None:
        now = self.settings.now
        self._built_for = (now.language, now.theme)
        apply_theme(now.theme)
        if sys.platform == "win32":  # after the theme, which gives menus and lists their own fonts
            QApplication.setFont(control_font(spoken()))
            self.menuBar().setFont(QApplication.font())
        self.central = CentralWidget(self, self.services, activity)
        self.central.switched.connect(self._store_place)

    def _settings_changed(self) -> None:
        if (self.settings.now.language, self.settings.now.theme) != self._built_for:
            self._rebuild_timer.start(0)

    def _rebuild_ui(self) -> None:
        if QApplication.activeModalWidget():  # it would go too, from under whoever awaits it
            self._rebuild_timer.start(_TRY_AGAIN_AFTER)
            return
        was_auto_playing = self.central.activity.is_auto_playing
        self.central.tear_down()
        self._apply_language()
        self._build_ui(self.central.showing)
        self.central.activity.set_auto_play(was_auto_playing)

    def _store_place(self) -> None:
        place = {
            "geometry": bytes(self.saveGeometry().data()).hex(),
            "activity": self.central.showing,
        }
        if place != self._place:
            with suppress(OSError):  # the games report a full disk
                self._state_store.store(_SLOT, json.dumps(place).encode())
                self._place = place

    def moveEvent(self, event: QMoveEvent) -> None:
        self._store_timer.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._store_timer.start()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        # Later, since a question asked here would hold up the program that the drag came from.
        data = QMimeData()
        data.setUrls(event.mimeData().urls())
        data.setText(event.mimeData().text())
        QTimer.singleShot(0, self, lambda: self._open_dropped(data))

    def _open_dropped(self, data: QMimeData) -> None:
        files = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
        if not (files and self.services.appearance.take_dropped(files[0])):
            self.central.files.open_mime_data(data)

    def closeEvent(self, event: QCloseEvent) -> None:
        if event.spontaneous() and not self.services.confirm_quit():
            event.ignore()
            return
        self._store_place()
        self.central.activity.stop_motion()
        self.services.close()
        self.closed.emit()
        super().closeEvent(event)
