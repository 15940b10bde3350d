"""Whatever the system's fonts, no sign is a box and no rows touch."""

import ast
import re
from pathlib import Path

import pytest
from PySide6.QtGui import QFont, QFontMetrics, QTextLayout
from PySide6.QtWidgets import QTabWidget, QWidget

from cardtable.art.fonts import sized_font
from cardtable.art.labels import Plate
from cardtable.art.look import picture
from cardtable.resources import RESOURCES
from tests.ui.test_window import change

SOURCE = Path(__file__).parents[2] / "cardtable"
# Punctuation, and the signs of arithmetic, suits, lists and verdicts.
IN_TYPE = set("\xa0±²³·¹½×÷–—’“”…‹›⁰⁴⁵⁶⁷⁸⁹⁻↵−≈≤≥①②③★☆♠♡♢♣♥♦✓✗、。！（），：；？")
ON_PLATES = set("▶♛")


def signs_in(text):
    return set(re.sub(r"[\0-\x7f\u4e00-\u9fff]", "", text))


def test_only_known_signs_are_left_to_a_font():
    """An arrow or a cross on a control is an icon, and a mark on a plate is drawn."""
    used = signs_in((RESOURCES / "translations/cardtable_zh_CN.ts").read_text("utf-8"))
    for folder in ("ui", "presenters", "wording", "art", "printing"):
        for path in (SOURCE / folder).rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_text("utf-8"))):
                if isinstance(node, ast.Constant) and isinstance(node.value, str):
                    used |= signs_in(node.value)
    assert used == IN_TYPE | ON_PLATES


def count_boxes(text, font):
    layout = QTextLayout(text, font)
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    return sum(run.glyphIndexes().count(0) for run in layout.glyphRuns())


def boxes_after_chinese(window, signs=IN_TYPE):
    """The signs that some font of the window lacks. The Windows proof asks this too."""
    fonts = {widget.font().key(): widget.font() for widget in window.findChildren(QWidget)}
    return sorted(
        sign
        for font in [*fonts.values(), sized_font(20)]
        for sign in signs
        if count_boxes(f"牌 {sign}", font) > count_boxes("牌", font)
    )


@pytest.mark.parametrize("language", ["en", "zh"])
def test_no_sign_is_a_box_after_a_chinese_character(user, language):
    change(user, f"language-{language}")
    assert boxes_after_chinese(user.window) == []
    assert boxes_after_chinese(user.window, "\U0010fffd")  # which no font has


@pytest.mark.parametrize("mark", [*sorted(ON_PLATES), "✓"])
def test_a_plates_mark_is_drawn_without_a_font(qapp, monkeypatch, mark):
    written = []
    monkeypatch.setattr("PySide6.QtGui.QPainter.drawText", lambda *parts: written.append(parts[-1]))
    marked, plain = Plate(f"{mark} Ann", 31), Plate("Ann", 31)
    image = picture(marked, 1).toImage()
    assert written == ["Ann", ""]
    assert marked.size().width > plain.size().width
    middle_of_mark = image.pixelColor(marked.margin() + 15 + 7, marked.margin() + 17)
    assert middle_of_mark.lightness() > 150


@pytest.mark.parametrize("points", [6, 7, 9, 14])
def test_chinese_rows_in_the_set_list_do_not_touch(user, points):
    user.choose("preset", "Bridge")
    user.widget("dealing-pages", QTabWidget).setCurrentIndex(1)
    deals = user.widget("set-list")
    font = QFont("DejaVu Sans", points)  # whose lines are lower than those of Chinese
    deals.setFont(font)
    lines = deals.itemDelegate()._lines + 1
    padding = 8
    assert deals.sizeHintForRow(0) - padding >= lines * QFontMetrics(font).size(0, "北").height()
