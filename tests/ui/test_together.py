"""Hosting from the window."""

import socket
import subprocess
import sys
from functools import partial

import pytest

from cardtable.engine.levels import Level
from cardtable.host.table import SharedTable
from cardtable.ui.activities.together.reopening import ReopenView
from tests.games.free_table import deal_of
from tests.host.guests import Guest
from tests.ui.user import handle_events


def arrived(user):
    """Wait for the view that the host's last step has asked for."""
    handle_events()
    user.settle()
    user.wait_for_the_felt()


def host_of(user):
    return user.window.services.autosave.controller("together")


def open_hearts(user):
    user.menu("show-together")
    user.wait_for_the_felt()
    user.click_on(user.sprites("tile")[0])
    arrived(user)
    user.menu(f"level-{Level.EASY}")
    return user.look("code").link


@pytest.fixture
def guest(qtbot):
    return partial(Guest, wait_until=qtbot.waitUntil)


def test_the_server_is_not_loaded_before_a_table_is_opened():
    code = (
        "import sys; from cardtable.ui.activities.registry import ACTIVITIES;"
        "[entry.load() for entry in ACTIVITIES.values()];"
        "sys.exit('websockets' in sys.modules or 'segno' in sys.modules)"
    )
    assert subprocess.call([sys.executable, "-c", code]) == 0


def test_a_guest_is_admitted_and_the_host_plays_a_seat(user, guest, questions):
    link = open_hearts(user)
    assert user.look("code").caption in link and "not encrypted" in user.look("note").text
    ann = guest(link.partition("#")[0])
    ann.send("name", name="Ann")
    ann.sees("Waiting for the host")
    arrived(user)
    assert user.status == "Ann asks to join."
    user.click("admit")
    ann.sees("Tap a seat")
    ann.sit("Ann", 1)
    arrived(user)
    assert [sprite.look.name for sprite in user.sprites("seat")] == [
        "Host",
        "Ann",
        "Empty",
        "Empty",
    ]
    user.click("go-on")
    arrived(user)
    ann.sees("three cards")
    assert user.status == "Click three cards to pass to Ann."
    assert (len(user.sprites("card")), len(user.sprites("back"))) == (13, 39)
    assert "waits until the hand is over" in user.action("save").toolTip()
    assert not any(user.action(name).isVisible() for name in ("print-hands", "copy-game-seed"))

    for place in range(3):
        user.click_on(user.sprites("card")[place])
    user.click("pass-cards")
    user.menu("undo")
    ann.sees("Host asks to take back the last move.")
    ann.press("agree")
    arrived(user)
    assert len(user.sprites("card")) == 13 and not user.shows("practice")

    user.click("seats")
    arrived(user)
    user.click_on(user.sprites("seat")[1])
    ann.wait_for(lambda: ann.notices[-1] == "The host has freed Ann’s seat.")
    port = host_of(user).table.port
    user.click("close-table")
    ann.sees("closed the table")
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", port))
    assert user.window.services.autosave.controller("hearts").standing is None


def test_the_shared_table_shows_no_hand_and_is_offered_again_after_a_restart(
    launch, guest, monkeypatch
):
    # Another test's table would take the usual port while this one is closed.
    monkeypatch.setattr("cardtable.host.hosting._EASY_PORT", 0)
    user = launch(size=(800, 560))
    link = open_hearts(user)
    user.click_on(user.sprites("seat")[0])
    ann = guest(link).sit("Ann", 0)
    arrived(user)
    user.click("go-on")
    arrived(user)
    ann.sees("three cards")
    assert (user.sprites("card"), len(user.sprites("back"))) == ([], 52)
    user.window.close()

    user = launch(size=(800, 560))
    assert user.look("banner").title == "Your table of Hearts"
    assert host_of(user).reception is None
    user.click("reopen")
    arrived(user)
    assert user.status == "Waiting for Ann, who is not connected."
    again = ann.back()
    assert [each["name"] for each in again.hand] == [each["name"] for each in ann.hand]


def test_each_screen_keeps_its_language_whoever_moves(user, guest):
    link = open_hearts(user)
    ann = guest(link).sit("Ann", 1)
    bo = guest(link, language="zh").sit("Bo", 2)
    arrived(user)
    assert user.look("heading").text == "Hearts"
    user.click("go-on")
    bo.wait_for(lambda: len(bo.hand) == 13)
    for sprite in bo.hand[:3]:
        bo.act("tap", key=sprite["key"])
    bo.wait_for(lambda: "pass-cards" in bo.rail)
    turn = ann.read() or ann.latest["turn"]
    bo.press("pass-cards")
    ann.wait_for(lambda: ann.latest["turn"] > turn)
    arrived(user)
    assert ann.latest["frames"][-1]["status"] == "Click three cards to pass to Bo."
    assert "Jack of Spades" in {getattr(each.look, "text", "") for each in user.sprites("plate")}

    user.menu("undo")
    ann.sees("Host asks to take back Bo’s last move.")


def test_the_guests_come_along_to_another_game_and_none_is_left_standing(user, guest, questions):
    link = open_hearts(user)
    ann, bo = guest(link.partition("#")[0]), guest(link).sit("Bo", 3)
    ann.send("name", name="Ann")
    ann.sees("Waiting for the host")
    arrived(user)
    user.click("admit")
    assert user.look("note").text == "Not yet seated: Ann."
    user.click("go-on")
    ann.sees("three cards")
    for name in ("seats", "another-game"):
        arrived(user)
        user.click(name)
    arrived(user)
    user.menu("host-doudizhu")
    arrived(user)
    assert user.look("code").link == link
    ann, bo = ann.back(), bo.back()
    ann.sees("You are seated")
    bo.sees("Tap a seat")  # since there is no fourth
    user.click("go-on")
    for each in (ann, bo):
        each.wait_for(lambda each=each: each.latest["type"] == "screen")


def test_it_names_the_likely_causes_when_nobody_connects(user, qtbot, monkeypatch):
    monkeypatch.setattr("cardtable.host.hosting._NOBODY_AFTER", 0)
    open_hearts(user)
    qtbot.waitUntil(lambda: "firewall" in user.look("note").text)


def test_a_public_address_opens_no_table(user, monkeypatch):
    monkeypatch.setenv("CARDTABLE_ADDRESS", "203.0.113.9")
    user.menu("show-together")
    user.menu("host-hearts")
    assert "not an address of a private network" in user.messages()[0]
    assert host_of(user).table is None


def test_a_table_from_deal_has_its_pack_and_other_cards(user, guest):
    user.choose("preset", "Gin Rummy")
    user.click("shuffle-and-deal")
    dealt = [set(hand) for hand in user.activity.model.desk.hands]
    user.click("play-together")
    arrived(user)
    assert not user.action("go-on").isEnabled()
    ann = guest(user.look("code").link).sit("Ann", 1)
    arrived(user)
    user.click("go-on")
    arrived(user)
    ann.wait_for(lambda: len([each for each in ann.hand if each["card"] == "face"]) == 10)
    own = {sprite.look.face for sprite in user.sprites("card")} - {None}
    assert len(own) == 10 and own not in dealt


@pytest.mark.parametrize(
    "preset, title, headline",
    [("gin-rummy", "Gin Rummy", "Your table of Gin Rummy"), (None, "Free Table", "Your table")],
)
def test_a_free_table_goes_by_the_name_of_its_game(user, preset, title, headline):
    host = host_of(user)
    table = host.table = SharedTable("free-table")
    table.deal(preset and deal_of(preset))
    view = ReopenView(host, user.activity.settings)
    view.setParent(user.window)
    view.show()
    view.felt.playback.finish()
    assert (table.title, view.felt.tableau.sprites[0].look.title) == (title, headline)
    host.table = None
