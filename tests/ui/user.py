"""Using the window through Qt's mouse events, and reading what it shows."""

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox, QToolButton, QWidget

from cardtable.art.cards import CardLook
from cardtable.art.look import picture
from cardtable.ui.jobs import JobDialog
from cardtable.ui.table.tableau import Key

LEFT = Qt.MouseButton.LeftButton


class User:
    def __init__(self, window, qtbot):
        self.window, self.qtbot = window, qtbot

    @property
    def activity(self):
        return self.window.room.activity

    @property
    def felt(self):
        return self.activity.felt

    @property
    def status(self):
        return self.widget("status").text()

    def widget(self, name, kind=QWidget):
        [widget] = [found for found in self.window.findChildren(kind, name) if found.isVisible()]
        return widget

    def action(self, name):
        return self.activity.findChild(QAction, name) or self.window.room.findChild(QAction, name)

    def settle(self):
        while self.window.room.is_switching:
            QTest.qWait(1)
        self.felt.playback.finish()

    def wait_for_jobs(self):
        """Even short work may be carried over to the event loop on a busy machine."""

        def none_is_left():
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            return not self.window.findChildren(JobDialog)

        self.qtbot.waitUntil(none_is_left)
        self.settle()

    def click(self, name, settle=True):
        QTest.mouseClick(self.widget(name, QToolButton), LEFT)
        if settle:
            self.settle()

    def menu(self, name):
        assert self.action(name).isEnabled()
        self.action(name).trigger()
        self.settle()

    def choose(self, name, text):
        box = self.widget(name)
        box.setCurrentText(text)
        box.activated.emit(box.findText(text))
        self.settle()

    def type(self, name, text, enter=True):
        field = self.widget(name)
        field.setFocus()
        field.selectAll()
        QTest.keyClicks(field, text)
        if enter:
            QTest.keyClick(field, Qt.Key.Key_Return)
        self.settle()

    def messages(self):
        """Dismiss the message boxes, and return what they said."""
        QApplication.processEvents()
        boxes = [box for box in self.window.findChildren(QMessageBox) if box.isVisible()]
        texts = [box.text() for box in boxes]
        for box in boxes:
            box.close()
        return texts

    def shows(self, name):
        return any(widget.isVisible() for widget in self.window.findChildren(QWidget, name))

    def copied(self, name):
        self.click(name)
        return QApplication.clipboard().text()

    def sprites(self, kind):
        return [sprite for sprite in self.felt.tableau.sprites if sprite.key.kind == kind]

    def look(self, kind, number=0):
        return self.felt.stage.actors[Key(kind, number)].sprite.look

    def faces(self):
        """The cards on the felt, bottom first; ? is face down."""
        return [
            sprite.look.face.code if sprite.look.face else "?" for sprite in self.sprites("card")
        ]

    def point_on(self, sprite):
        """A point on the part of a sprite that its neighbours leave uncovered."""
        x, y = sprite.centre
        if isinstance(sprite.look, CardLook):
            x, y = x - sprite.look.width * 0.4, y - sprite.look.width * 0.5
        return self.felt.mapFromScene(x, y)

    def click_on(self, sprite, settle=True):
        QTest.mouseClick(self.felt.viewport(), LEFT, pos=self.point_on(sprite))
        if settle:
            self.settle()

    def drag(self, sprite, dx, dy):
        viewport, start = self.felt.viewport(), self.point_on(sprite)
        end = start + QPoint(round(dx), round(dy))
        QTest.mousePress(viewport, LEFT, pos=start)
        QTest.mouseMove(viewport, (start + end) / 2)
        QTest.mouseMove(viewport, end)
        QTest.mouseRelease(viewport, LEFT, pos=end)
        self.settle()

    def misplaced(self, pictures=True):
        """The keys of items that differ from a fresh layout of the frame on screen."""
        self.felt.pointer.hover(None)
        fresh = self.felt.playback.frame.arrange(self.felt.table_size).sprites
        actors, ratio = self.felt.stage.actors, self.felt.devicePixelRatioF()
        top, height = self.felt.verticalScrollBar().value(), self.felt.height()
        fresh = [s for s in fresh if s.key in actors or -100 < s.centre.y - top < height + 100]
        assert list(actors) == [sprite.key for sprite in fresh]
        assert len(self.felt.scene().items()) == len(fresh) + 1  # and the cloth

        def is_right(sprite):
            item, look = actors[sprite.key].item, sprite.look
            # Text may be drawn a shade differently the second time.
            is_compared = pictures and isinstance(look, CardLook)
            return (
                (item.pos() - QPointF(*sprite.centre)).manhattanLength() <= 1
                and item.sceneTransform().determinant() == 1
                and item.isVisible()
                and item.opacity() == 1
                and actors[sprite.key].look == look
                and (not is_compared or item.pixmap().toImage() == picture(look, ratio).toImage())
            )

        return [sprite.key for sprite in fresh if not is_right(sprite)]
