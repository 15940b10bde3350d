"""The Appearance dialog, and the table that follows it."""

import os
import shutil
import time
from functools import partial

import pytest
from PIL import Image
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QFileDialog, QMessageBox

from cardtable.art.appearance import Appearance, current_appearance
from cardtable.art.card_renderer import card_renderer
from cardtable.art.sets.worker import card_set_worker
from cardtable.formats.card_sets import Flaw
from cardtable.resources import user_folder
from cardtable.ui.appearance.dialog import sample_deal
from tests.art.made import colour_of, folder_set, middle_of, pysol_set, sheet_set
from tests.ui.user import LEFT

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def installed(monkeypatch, tmp_path, qapp):
    """Where Aisleriot's sets are looked for."""
    for variable in ("XDG_DATA_DIRS", "XDG_DATA_HOME", "HOME"):
        monkeypatch.setenv(variable, str(tmp_path / "share"))
    yield tmp_path / "share" / "aisleriot" / "cards"
    current_appearance().apply(Appearance())


def until(user, condition):
    user.qtbot.waitUntil(condition)


def sharp(user):
    until(user, lambda: not card_renderer().is_busy)


def uses(user, path):
    until(user, lambda: current_appearance().appearance.card_set == path)
    sharp(user)
    cards = [user.felt.table_scene.sprite_items[sprite.key] for sprite in user.sprites("card")]
    assert len(cards) == 52
    return all(
        middle_of(card.item.pixmap().toImage()) == colour_of(card.look.face.code) for card in cards
    )


def pick(user, name):
    sets = user.widget("card-sets")
    [item] = sets.findItems(name, Qt.MatchFlag.MatchStartsWith)
    sets.scrollToItem(item)
    QTest.mouseClick(sets.viewport(), LEFT, pos=sets.visualItemRect(item).center())


def drop(user, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    copy, plain = Qt.DropAction.CopyAction, Qt.KeyboardModifier.NoModifier
    user.window.dropEvent(QDropEvent(QPointF(9, 9), copy, data, LEFT, plain))


def shown(user, kind):
    until(user, lambda: any(box.isVisible() for box in user.window.findChildren(kind)))
    return next(box for box in user.window.findChildren(kind) if box.isVisible())


def relaunched(user, launch):
    user.window.close()
    current_appearance().apply(Appearance())
    return launch()


def cloth_colour(user):
    return user.felt.grab().toImage().pixelColor(40, 40)


def test_choices_show_at_once_and_are_kept(user, launch):
    user.menu("appearance")
    dialog = shown(user, QDialog)
    pick(user, "Large Index\nFour")
    user.click("back-jade")
    user.click("felt-blue")
    user.choose("motion", "Off")
    chosen = Appearance(four_colour=True, large_index=True, back="jade", cloth="#1f5590")
    assert current_appearance().appearance == chosen
    assert 190 < cloth_colour(user).hue() < 230
    sharp(user)
    assert user.felt.playback.slowness == 0 and not user.misplaced()
    QTest.keyClick(dialog, Qt.Key.Key_Return)
    assert not dialog.isVisible()
    relaunched(user, launch)
    assert current_appearance().appearance == chosen


def test_the_dialog_fits_a_small_screen_with_every_swatch(user):
    (user_folder() / "photos").mkdir(parents=True)
    for name in ("felt", "card_back"):
        Image.new("RGB", (9, 9)).save(user_folder() / "photos" / f"{name}.jpg")
    user.window.settings.change(felt="#ffffff")
    user.menu("appearance")
    assert user.widget("felt-mixed").isChecked() and user.widget("felt-photo")
    least = shown(user, QDialog).minimumSizeHint()
    assert least.width() <= 1024 and least.height() <= 600


def test_installed_sets_are_offered_or_left_out_with_the_reason(user, installed):
    good = sheet_set(installed / "good.svg")
    sheet_set(installed / "short.svg", without=["KH"])
    user.menu("appearance")
    pick(user, "Good")
    assert uses(user, good)
    pick(user, "Short")
    until(user, lambda: "lacks these cards: ♥K" in user.widget("note").text())
    assert uses(user, good)


def test_closing_the_window_drops_the_checks_of_an_open_dialog(user, installed):
    sheet_set(installed / "good.svg")
    user.menu("appearance")
    checked = []
    user.widget("card-sets").itemChanged.connect(lambda item: checked.append(item.text()))
    user.window.close()
    until(user, lambda: card_set_worker().is_idle)
    assert [text for text in checked if text.startswith("Good")] == []


def test_the_way_of_the_fan_is_kept_for_each_set(user):
    user.menu("appearance")
    user.widget("leftward").click()
    assert current_appearance().fans_leftward
    pick(user, "Classic\nFour")
    assert not current_appearance().fans_leftward and not user.widget("leftward").isChecked()
    pick(user, "Classic\nTwo")
    assert current_appearance().fans_leftward


def test_a_dropped_set_is_used_through_a_resize_and_can_be_removed(user, tmp_path):
    path = pysol_set(tmp_path / "cardset-flat")
    drop(user, path)
    assert uses(user, path)
    user.window.resize(900, 600)
    assert uses(user, path)
    user.widget("remove-set").click()
    sharp(user)
    assert not user.misplaced()
    assert user.window.settings.now.added_sets == () and path.exists()


def test_a_set_with_one_torn_picture_is_taken_off_again(user, tmp_path):
    torn = folder_set(tmp_path / "mine") / "5H.png"
    torn.write_bytes(torn.read_bytes()[:60])
    drop(user, torn.parent)
    shown(user, QDialog)
    until(user, lambda: "5H.png is damaged" in user.widget("note").text())
    sharp(user)
    assert user.widget("card-sets").currentRow() == 0 and not user.misplaced()


def test_a_chosen_folder_that_is_no_set_is_refused(user, tmp_path):
    path = folder_set(tmp_path / "mine", without=["2C"])
    user.menu("appearance")
    user.widget("add-set").menu().actions()[0].trigger()
    chooser = shown(user, QFileDialog)
    chooser.selectFile(str(path))
    chooser.accept()
    assert shown(user, QMessageBox).text() == "“mine” cannot be used. It lacks these cards: ♣2"
    assert user.window.settings.now.added_sets == ()


def test_a_set_that_has_gone_falls_back_with_a_message(user, store, launch, tmp_path):
    store.setValue("card_set", f'"{(tmp_path / "mine").as_posix()}"')
    user = relaunched(user, launch)
    until(user, lambda: "“mine” cannot be used. It has been moved or removed." in user.status)
    user.settle()
    sharp(user)
    assert current_appearance().appearance == Appearance() and not user.misplaced()


def test_a_dropped_photo_outlives_its_original(user, launch, tmp_path):
    Image.new("RGB", (300, 200), "magenta").save(tmp_path / "me.png")
    drop(user, tmp_path / "me.png")
    shown(user, QMessageBox)
    user.widget("photo-for-felt").click()
    until(user, lambda: current_appearance().appearance.felt_photo is not None)
    (tmp_path / "me.png").unlink()
    user = relaunched(user, launch)
    assert cloth_colour(user).hue() == pytest.approx(300, abs=4)
    shutil.rmtree(user_folder() / "photos")
    user = relaunched(user, launch)
    until(user, lambda: "photo is missing" in user.status)
    assert current_appearance().appearance == Appearance()


def test_a_broken_photo_is_refused(user, tmp_path):
    (tmp_path / "me.jpg").write_text("not a picture")
    drop(user, tmp_path / "me.jpg")
    question = shown(user, QMessageBox)
    user.widget("photo-for-card_back").click()
    assert not question.isVisible()
    assert "me.jpg is damaged" in shown(user, QMessageBox).text()
    assert current_appearance().appearance == Appearance()


def test_placeholders_give_way_to_sharp_cards_without_stopping_them(user, monkeypatch):
    user.wait_for_the_end_of_a_resize()
    user.settle()
    monkeypatch.setattr("cardtable.art.card_renderer._SLICE", 1e-9)  # one card a turn
    user.window.settings.change(card_set="large")
    assert len(user.misplaced()) >= 50
    user.felt.playback.slowness = 1000
    user.felt.play(sample_deal()[1:])
    sharp(user)
    assert user.felt.table_scene.is_moving
    user.settle()
    assert not user.misplaced()


@pytest.mark.parametrize("task", [partial(os._exit, 1), partial(time.sleep, 600)])
def test_the_worker_outlives_a_file_that_crashes_or_hangs_it(qtbot, monkeypatch, task):
    answers = []
    with monkeypatch.context() as patch:
        if task.func is time.sleep:
            patch.setattr(card_set_worker(), "_time_limit", 0.05)
        card_set_worker().ask(task, answers.append, lambda why: answers.append(why.flaw))
        qtbot.waitUntil(lambda: len(answers) == 1)
    card_set_worker().ask(partial(abs, -3), answers.append, answers.append)
    qtbot.waitUntil(lambda: len(answers) == 2)
    assert answers == [Flaw.NOT_DRAWN, 3]
