"""What must not pile up while the window is open."""

import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from cardtable.art.appearance import Appearance, current_appearance
from cardtable.art.felt import CLOTHS
from cardtable.printing.document import Document

MANY_SIZES = """
from PySide6.QtGui import QGuiApplication, QImage, QPainter
from cardtable.art.fonts import fixed_font, sized_font

def write(font):
    image = QImage(50, 50, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.setFont(font)
        painter.drawText(0, 20, "abcdefghijk")

def mapped():
    return sorted(line.split()[-1] for line in open("/proc/self/maps") if "/fonts/" in line)

app = QGuiApplication(["test", "-platform", "offscreen"])
write(in_use := sized_font(12))
write(fixed_font())
before = mapped()
for size in range(5, 900):  # more than Qt keeps
    write(sized_font(size))
assert before and mapped() == before, mapped()
"""


@pytest.mark.parametrize("has_hands", [True, False])
def test_a_preview_leaves_no_widget_behind(user, has_hands):
    def widgets_after_one():
        user.window.services.print_actions.preview(Document("Title", "", list, has_hands=has_hands))
        assert user.shows("style") == has_hands
        user.widget("preview").close()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        return len(QApplication.allWidgets())

    assert widgets_after_one() >= widgets_after_one()


def test_an_activity_that_was_never_shown_has_no_widget_without_a_parent(user):
    def parentless():
        return {widget for widget in QApplication.topLevelWidgets() if widget.parent() is None}

    before = parentless()
    user.menu("shortcuts")  # which makes every activity
    assert parentless() <= before


@pytest.mark.linux
def test_no_font_file_is_opened_twice():
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    subprocess.run([sys.executable, "-c", MANY_SIZES], env=environment, check=True)


def test_only_the_table_on_show_has_a_cloth(user, qtbot):
    def cloths():
        return [felt._cloth.pixmap() for felt in felts if not felt._cloth.pixmap().isNull()]

    felts = []
    for name in ("deal", "hearts", "matching"):
        user.click(f"show-{name}")
        felts.append(user.felt)
    qtbot.waitUntil(lambda: len(cloths()) == 1)
    current_appearance().apply(Appearance(cloth=CLOTHS["red"]))
    assert len(cloths()) == 1
    user.click("show-hearts")
    qtbot.waitUntil(lambda: len(cloths()) == 1)
    cloth = user.felt._cloth.pixmap()
    colour = cloth.toImage().pixelColor(cloth.rect().center())
    assert cloth.width() > user.felt.viewport().width() and colour.red() > 2 * colour.green()
