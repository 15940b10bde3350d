"""The main window. It can be shown bare, before the time-consuming rest has been imported."""

import json
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QLibraryInfo, QMimeData, QTimer, QTranslator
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

from cardtable.formats.vault import Vault
from cardtable.ui import memory
from cardtable.wording.language import LOCALES, speak, system_language, translate

if TYPE_CHECKING:
    from cardtable.ui.first_sight import FirstSight
    from cardtable.ui.settings import Settings

_SLOT = "window"
_STYLE_CACHE = 2048  # kilobytes of icons and bevels; Qt would let them grow to five times that
_AT_REST_AFTER = 400  # milliseconds
_TRY_AGAIN_AFTER = 100


class Window(QMainWindow):
    def __init__(self, settings: "Settings | None" = None, vault: Vault | None = None) -> None:
        """Without `settings` it is bare until `move_in`. Without a `vault` nothing is kept."""
        super().__init__()
        self.setWindowTitle(translate("Window", "Card Table"))
        self.setMinimumSize(800, 560)
        self._vault = vault or Vault()
        self._is_furnished = False
        self._first_sight: FirstSight | None = None
        self._at_rest = QTimer(self, singleShot=True, interval=_AT_REST_AFTER)
        self._at_rest.timeout.connect(self._remember)
        self._at_rest.timeout.connect(memory.give_back)
        # Not worth a message if it is damaged: the window merely opens in its usual place.
        self._place: dict[str, str] = self._vault.load(_SLOT, json.loads).value or {}
        if not self.restoreGeometry(QByteArray.fromHex(self._place.get("geometry", "").encode())):
            screen = self.screen().availableSize()
            self.resize(min(1280, screen.width() * 9 // 10), min(820, screen.height() * 9 // 10))
        if settings is not None:
            self.move_in(settings)

    def move_in(self, settings: "Settings") -> None:
        from PySide6.QtCore import Qt  # the first use of which takes 15 ms

        from cardtable.ui.activities.registry import ACTIVITIES
        from cardtable.ui.staff import Staff
        from cardtable.ui.theme import app_icon, apply_theme

        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setAcceptDrops(True)
        QPixmapCache.setCacheLimit(_STYLE_CACHE)
        self.settings = settings
        self._qt_translator = QTranslator(self)
        self._speak()
        self.staff = Staff(self, settings, self._vault, lambda: self.room.activity.document())
        name = self._place.get("activity", "")
        name = name if name in ACTIVITIES else next(iter(ACTIVITIES))
        if self._first_sight is not None:
            apply_theme(settings.now.theme)
            if arrange := ACTIVITIES[name].load().at_a_glance(self.staff.keeper.model(name)):
                self._first_sight.show(arrange)
        self.setWindowIcon(app_icon())
        self.statusBar().setSizeGripEnabled(False)
        self._furnish(name)
        if self._first_sight is not None:
            self._first_sight.end()
        # Not at once: the menu item that asks for the change is among the widgets that go.
        self._later = QTimer(self, singleShot=True)
        self._later.timeout.connect(self._refurnish)
        settings.changed.connect(self._settings_changed)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._refurnish)

    def open(self, path: Path) -> None:
        QTimer.singleShot(0, self, lambda: self.room.files.open(path))
        if self.isMinimized():
            self.showNormal()
        self.raise_()
        self.activateWindow()

    def recover(self) -> None:
        """After a fault, make every widget again from the models."""
        if self._is_furnished:
            self.staff.keeper.catch_up()
            self._later.start(0)

    def expect_cards(self) -> None:
        """It is showing bare, and `move_in` is to follow."""
        from cardtable.ui.first_sight import FirstSight

        self._first_sight = FirstSight(self, self._place)

    def _speak(self) -> None:
        chosen = self.settings.now.language
        language = chosen if chosen in LOCALES else system_language()
        speak(language)
        QApplication.removeTranslator(self._qt_translator)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if language != "en" and self._qt_translator.load(f"qtbase_{LOCALES[language]}", folder):
            QApplication.installTranslator(self._qt_translator)

    def _furnish(self, activity: str) -> None:
        from cardtable.ui.room import Room
        from cardtable.ui.theme import apply_theme

        now = self.settings.now
        self._furnished_for = (now.language, now.theme)
        apply_theme(now.theme)
        self.setWindowTitle(translate("Window", "Card Table"))
        self.room = Room(self, self.staff, activity)
        self.room.switched.connect(self._remember)
        self.room.switched.connect(self._at_rest.start)
        self._is_furnished = True

    def _settings_changed(self) -> None:
        if (self.settings.now.language, self.settings.now.theme) != self._furnished_for:
            self._later.start(0)

    def _refurnish(self) -> None:
        if QApplication.activeModalWidget():  # it would go too, from under whoever awaits it
            self._later.start(_TRY_AGAIN_AFTER)
            return
        self.room.vacate()
        self._speak()
        self._furnish(self.room.showing)
        self._at_rest.start()

    def _remember(self) -> None:
        if not self._is_furnished:
            return
        from cardtable.ui.first_sight import notes_on

        geometry = bytes(self.saveGeometry().data()).hex()
        place = {"geometry": geometry, "activity": self.room.showing}
        place |= notes_on(self, self.room.activity.felt)
        if place != self._place:
            with suppress(OSError):  # the games report a full disk
                self._vault.store(_SLOT, json.dumps(place).encode())
                self._place = place

    def moveEvent(self, event: QMoveEvent) -> None:
        self._at_rest.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._at_rest.start()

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
        if not (files and self.staff.dresser.takes(files[0])):
            self.room.files.take(data)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._is_furnished:
            if event.spontaneous() and not self.staff.may_go():
                event.ignore()
                return
            self._remember()
            self.room.activity.leave()
            self.staff.dismiss()
        super().closeEvent(event)
