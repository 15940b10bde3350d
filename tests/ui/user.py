"""Using the window through Qt's mouse events, and reading what it shows."""

from PySide6.QtCore import QEvent, QEventLoop, QPoint, QPointF, Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox, QToolButton, QWidget

from cardtable.art.cards import CardLook
from cardtable.art.look import picture
from cardtable.engine.blackjack.game import BLACKJACK
from cardtable.engine.blackjack.rules import Rules
from cardtable.engine.blackjack.state import stacked
from cardtable.engine.history import History
from cardtable.engine.steps import Recorder
from cardtable.formats.typed_cards import read_cards
from cardtable.presenters.tableau import Key
from cardtable.ui.activities.registry import ON_TOOLBAR
from cardtable.ui.dialogs.progress import ProgressDialog

LEFT = Qt.MouseButton.LeftButton
CLASSIC = "classic-game"  # among the names of buttons and menu items
# One click away in Deal's panel.
MORE_OPTIONS = ("seed", "use-seed", "copy-seed", "edit-pack", "quick-setups", "method")
MORE_OPTIONS += ("cut-choice", "jokers", "jokers-more", "jokers-fewer")


def handle_events():
    """Turn the event loop until it has nothing to do now. Later timers are not waited for."""
    loop = QEventLoop()
    while loop.processEvents():
        pass
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


class User:
    def __init__(self, window, qtbot):
        self.window, self.qtbot = window, qtbot

    @property
    def activity(self):
        return self.window.central.activity

    @property
    def felt(self):
        return self.activity.felt

    @property
    def status(self):
        return self.widget("status").text()

    def widget(self, name, kind=QWidget):
        if name in MORE_OPTIONS and self.shows("more-options") and not self.shows(name):
            self.click("more-options")
        [widget] = [found for found in self.window.findChildren(kind, name) if found.isVisible()]
        return widget

    def action(self, name):
        return self.activity.findChild(QAction, name) or self.window.central.findChild(
            QAction, name
        )

    def settle(self):
        """Finish the motion, and make the refresh that the event loop would make next."""
        while self.window.central._switching._steps:
            QApplication.processEvents()
        self.felt.playback.finish()
        if self.activity._refresh_timer.isActive():
            self.activity.refresh()

    def wait_for_the_felt(self):
        """Until it has been laid out for the window's size."""
        felt = self.felt
        self.qtbot.waitUntil(lambda: felt._laid_out_for and not felt._refit.isActive())
        felt.playback.redraw()

    def wait_for_the_end_of_a_resize(self):
        """That lays the felt out once more, which stops any cards that are moving."""
        self.wait_for_the_felt()
        self.qtbot.waitUntil(lambda: not self.felt.is_resizing)

    def stack_the_shoe(self, cards, bankroll=1000, **rules):
        start = stacked(Rules(**rules), read_cards(cards), bankroll * 100)
        controller = self.window.services.autosave.controller("blackjack")
        controller._session.history = History(Recorder(BLACKJACK, start).step("stacked"))
        controller.catch_up()

    def wait_for_jobs(self):
        """Even short work may be carried over to the event loop on a busy machine."""

        def none_is_left():
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            return not self.window.findChildren(ProgressDialog)

        self.qtbot.waitUntil(none_is_left)
        self.settle()

    def click(self, name, settle=True):
        if name == CLASSIC:
            self._deal_classic()
            return
        if name.removeprefix("show-") in ON_TOOLBAR and name.startswith("show-"):
            self._choose_activity(name)
        else:
            QTest.mouseClick(self.widget(name, QToolButton), LEFT)
        if settle:
            self.settle()

    def _choose_activity(self, name):
        """From the toolbar's menu. It is not shown, since that would take the window's focus."""
        actions = self.widget("activities").menu().actions()
        next(action for action in actions if action.objectName() == name).trigger()

    def _deal_classic(self):
        """Go to the matching game, and choose Classic on its felt."""
        self.click("show-matching")
        self.wait_for_the_felt()
        self.click_on(self.sprites("tile")[1])

    def menu(self, name):
        if name == CLASSIC:
            self._deal_classic()
            return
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
        return self.felt.table_scene.sprite_items[Key(kind, number)].sprite.look

    def faces(self):
        """The cards on the felt, bottom first; ? is face down."""
        return [
            sprite.look.face.code if sprite.look.face else "?" for sprite in self.sprites("card")
        ]

    def point_on(self, sprite):
        """A point on the part of a sprite that its neighbours leave uncovered."""
        x, y = sprite.centre
        if isinstance(sprite.look, CardLook):
            x, y = x - sprite.look.width * 0.4, y - sprite.look.size().height * 0.357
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
        self.felt.mouse.hover(None)
        fresh = self.felt.playback.frame.arrange(self.felt.table_size).sprites
        sprite_items, ratio = self.felt.table_scene.sprite_items, self.felt.devicePixelRatioF()
        top, height = self.felt.verticalScrollBar().value(), self.felt.height()
        fresh = [
            s for s in fresh if s.key in sprite_items or -100 < s.centre.y - top < height + 100
        ]
        assert list(sprite_items) == [sprite.key for sprite in fresh]
        assert len(self.felt.scene().items()) == len(fresh) + 1  # and the cloth

        def is_right(sprite):
            item, look = sprite_items[sprite.key].item, sprite.look
            # Text may be drawn a shade differently the second time.
            is_compared = pictures and isinstance(look, CardLook)
            return (
                (item.pos() - QPointF(*sprite.centre)).manhattanLength() <= 1
                and item.sceneTransform().determinant() == 1
                and item.isVisible()
                and item.opacity() == 1
                and sprite_items[sprite.key].look == look
                and (not is_compared or item.pixmap().toImage() == picture(look, ratio).toImage())
            )

        return [sprite.key for sprite in fresh if not is_right(sprite)]
