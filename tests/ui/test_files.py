"""Files in the window: typed ones, titles, and saves that must open."""

import json
from dataclasses import fields, replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from cardtable.formats.saves import save_file
from cardtable.presenters.hands.climbing import Options as ClimbingOptions
from cardtable.ui.activities.blackjack.controller import Options as BlackjackOptions
from cardtable.ui.settings import Preferences
from tests.formats.typed import DAMAGED, FOLDER, RIGHT_RESULTS, summary


def open_file(user, path):
    user.window.central.files.open(path)
    user.wait_for_jobs()
    return user.activity.model.desk


def export(user, kind, path):
    user.window.central.files._import_export._export(user.activity.model.shown_set(), kind, path)
    user.wait_for_jobs()


@pytest.fixture
def club_night(command, tmp_path):
    path = tmp_path / "club.pbn"
    command("deal", "--preset", "bridge", "--count", 2, "--title", "Club night", "-o", path)
    return path


@pytest.mark.slow
def test_every_sound_typed_file_gives_the_window_its_right_result(user, questions):
    for name, deals in RIGHT_RESULTS.items():
        assert list(map(summary, open_file(user, FOLDER / name).written)) == deals, name
        said = user.messages() + questions[:]
        assert len(said) == (1 if name == "western-capitals.csv" else 0), name  # of its charset


def test_a_damaged_file_gives_the_window_its_good_boards_and_names_the_fault(user, questions):
    before = user.activity.model.desk
    assert open_file(user, FOLDER / "lower-case-duplicate.csv") == before
    [message] = user.messages()
    assert DAMAGED["lower-case-duplicate.csv"] in message
    desk = open_file(user, FOLDER / "cut-off.csv")
    assert list(map(summary, desk.written)) == [
        "1 1/2/3:.T4.T63. .A2.K7.A K.K83.A. +37",
        "2 1/2/3:.T.8.542 ..AJ5.J8 KT98..T. +37",
    ]
    [question] = questions
    assert DAMAGED["cut-off.csv"] in question


def test_pasted_cards_that_are_not_used_are_reported_with_their_line(user):
    deal = "N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"
    QApplication.clipboard().setText(f"{deal}\n\nWhat would you bid with ♠AK2 ♥QJ3?")
    user.menu("paste")
    user.wait_for_jobs()
    assert user.messages() == [
        "Deals read: 1\n\n"
        "Line 3: “What would you bid with ♠AK2 ♥QJ3?” looks like cards, and was not used."
    ]


def test_a_title_stays_with_its_own_set(user, club_night, tmp_path):
    user.click("print-preview")
    user.type("title", "Lesson", enter=False)
    assert not user.activity.controller.can_undo  # it is stored once, and not at each key
    user.widget("preview").reject()
    user.click("shuffle-and-deal")
    open_file(user, club_night)
    export(user, "pbn", tmp_path / "out.pbn")
    assert '[Event "Club night"]' in (tmp_path / "out.pbn").read_text()
    assert user.window.settings.pages(user.activity.document()).document.title == "Club night"
    user.click("undo")
    assert user.window.settings.pages(user.activity.document()).document.title == "Lesson"


def test_the_windows_title_names_the_file_while_its_deals_are_there(launch, club_night, tmp_path):
    user = launch()
    open_file(user, club_night)
    user.click("next-deal")
    user.window.close()
    user = launch()
    titles = [user.window.windowTitle()]
    for name in ("shuffle-and-deal", "undo", "show-blackjack"):
        user.click(name)
        titles.append(user.window.windowTitle())
    user.window.central.files.save(tmp_path / "mine.cardtable")
    user.settle()
    assert [*titles, user.window.windowTitle()] == [
        *["club.pbn — Card Table", "Card Table"] * 2,
        "mine.cardtable — Card Table",
    ]


def test_an_export_over_its_source_in_a_poorer_format_asks_first(
    user, command, tmp_path, questions
):
    command("deal", "--preset", "bridge", "--format", "json", "-o", path := tmp_path / "a.pbn")
    before, questions.agrees = path.read_bytes(), False
    open_file(user, path)
    export(user, "pbn", path)
    assert (path.read_bytes(), len(questions)) == (before, 1)


@pytest.fixture
def large_set(command, tmp_path):
    command("deal", "--decks", 2, "--players", 100, "--count", 50, "-o", tmp_path / "p.csv")
    return tmp_path / "p.csv"


def test_a_save_sheds_undo_steps_so_that_it_opens(user, large_set, tmp_path, monkeypatch):
    monkeypatch.setattr(save_file, "_MOST_COMMAS", 15_000)  # a set has over 10,000
    for _ in range(2):
        open_file(user, large_set)
    user.click("next-deal")
    user.click("reverse")
    before = user.activity.model.desk
    user.window.central.files.save(path := tmp_path / "p.cardtable")
    assert len(json.loads(path.read_bytes())["steps"]) == 2
    user.click("shuffle-and-deal")
    assert (open_file(user, path), user.messages()) == (before, [])


def test_a_set_too_large_for_a_save_is_refused_but_resumes(
    launch, large_set, tmp_path, monkeypatch
):
    monkeypatch.setattr(save_file, "LARGEST_FILE", 20_000)
    user = launch()
    open_file(user, large_set)
    user.click("next-deal")
    before = user.activity.model.desk
    user.window.central.files.save(path := tmp_path / "p.cardtable")
    assert user.messages()[0].startswith("This is too large for a save")
    assert not path.exists()
    user.window.close()
    user = launch()
    assert (user.activity.model.desk, user.messages()) == (before, [])


@pytest.mark.slow
@pytest.mark.parametrize(
    "bad", ["99999999999", "-1", "[" * 5000, "1e999", '"\\u0000"', "9" * 5000], ids=len
)
def test_a_bad_setting_falls_back_to_its_default(launch, store, bad):
    texts = ("card_set", "card_back", "felt", "playing_out")
    of_games = BlackjackOptions, ClimbingOptions
    names = [field.name for kind in (Preferences, *of_games) for field in fields(kind)]
    for name in (*names, "title", "folder", "file_names"):
        store.setValue(name, bad)
    store.sync()
    user = launch()
    for name in ("show-blackjack", "show-matching"):
        user.click(name)
    user.menu("open")
    now = replace(user.window.settings.now, **dict.fromkeys(texts, ""))
    assert now == replace(Preferences(), paper_size=now.paper_size)
    assert [user.window.settings.of(kind) for kind in of_games] == [kind() for kind in of_games]


def test_a_slider_is_stored_once_it_rests_or_the_window_closes(user, store):
    user.click("show-blackjack")
    for _ in range(5):
        QTest.keyClick(user.widget("pace"), Qt.Key.Key_Right)
    assert (user.window.settings.now.pace, store.value("pace")) == (7, None)
    user.qtbot.waitUntil(lambda: store.value("pace") == "7")
    QTest.keyClick(user.widget("pace"), Qt.Key.Key_Right)
    user.window.close()
    assert store.value("pace") == "8"


def test_skats_jacks_come_first_in_the_window_but_not_in_the_command(user, command, tmp_path):
    line = ("deal", "--preset", "skat", "--seed", "jacks", "--count", 20, "--format", "json")
    (path := tmp_path / "skat.json").write_text(text := command(*line)[1], encoding="utf-8")
    assert "trumps" not in text
    user.choose("preset", "Skat")
    chosen = user.activity.model.desk.dealt_from("jacks").with_count(20)
    for desk in (chosen, open_file(user, path)):
        for index in range(20):
            for hand in desk.arranged(index).hands:
                codes = [card.code for card in hand]
                jacks = [code for code in ("JC", "JS", "JH", "JD") if code in codes]
                assert codes[: len(jacks)] == jacks
    assert [desk.arranged(n).hands for n in range(20)] != [each.hands for each in desk.written]
