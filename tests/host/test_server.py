"""What the server serves, whom it refuses, and its limits."""

import http.client
import json
import socket
from ipaddress import ip_address

import pytest
from websockets.exceptions import InvalidStatus
from websockets.frames import Frame, Opcode
from websockets.sync.client import connect

from cardtable.engine.refusal import Refusal
from cardtable.host import address, server
from cardtable.resources import RESOURCES
from cardtable.wording.refusals import explain


def get(reception, path, **headers):
    connection = http.client.HTTPConnection(reception.short_address)
    connection.request("GET", path, headers=headers)
    with connection.getresponse() as response:
        return response.status, response.headers, response.read()


def test_it_serves_every_file_of_the_page_under_a_policy_and_nothing_else(open_table):
    reception = open_table()
    for file in (RESOURCES / "guest").iterdir():
        status, headers, body = get(reception, "/" + file.name.removesuffix("index.html"))
        if file.suffix == ".ts":
            assert status == 404
        else:
            assert (status, body) == (200, file.read_bytes())
            assert "default-src 'none'; script-src 'self';" in headers["Content-Security-Policy"]
    for path in ("/../theme.qss", "/cards/AS.svg", "/%2e%2e/lessons.json", "/guest.js/"):
        assert get(reception, path)[0] == 404


def test_a_screen_is_not_held_back_behind_the_message_before_it(open_table):
    reception = open_table()
    reception.guest()
    [link] = reception._visits
    connection = link._connection.transport.get_extra_info("socket")
    assert connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_another_host_or_origin_is_refused(open_table):
    reception = open_table()
    assert get(reception, "/", Host="cards.example")[0] == 403
    for origin in ("http://cards.example", None):
        with pytest.raises(InvalidStatus, match="403"):
            connect(f"ws://{reception.short_address}/table", origin=origin, proxy=None)


def test_the_key_has_128_bits_and_is_only_in_the_fragment(open_table):
    one, other = (open_table().url.partition("/#") for _ in range(2))
    assert one[0].startswith("http://127.0.0.1:") and len(one[2]) == 22 and one[2] != other[2]


@pytest.mark.parametrize("text", ["0.0.0.0", "::", "203.0.113.9", "2001:db8::1", "localhost", ""])
def test_only_a_private_address_is_accepted(text):
    with pytest.raises(Refusal) as refusal:
        address.checked(text)
    assert text in explain(refusal.value)


def test_the_addresses_found_are_private_unless_one_is_given(monkeypatch):
    monkeypatch.delenv("CARDTABLE_ADDRESS")
    assert all(ip_address(text).is_private for text in address.own_addresses())
    monkeypatch.setenv("CARDTABLE_ADDRESS", "127.0.0.2")
    assert address.own_addresses() == ["127.0.0.2"]


def test_a_port_in_use_is_named_and_a_closed_table_does_not_listen(open_table):
    reception = open_table()
    port = reception.table.port
    with pytest.raises(Refusal) as refusal:
        server.Server("127.0.0.1", port)
    assert explain(refusal.value) == f"Another program is using port {port}."
    reception.server.close()
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", port))


@pytest.mark.parametrize(
    "messages",
    [
        ["x" * (server.LARGEST_MESSAGE + 1)],
        ["[" * 2000],
        [b"\xff"],
        ['{"type": "sit", "number": 9, "seat": 4}'],
        ['{"type": "name", "number": 9, "name": 5}'],
        ['{"type": "glass", "number": 9, "width": 1e99, "height": 1, "ratio": 1}'],
        ['{"type": "ping"}'] * (server.BURST * 3),
    ],
    ids=["large", "deep", "bytes", "seat", "name", "size", "many"],
)
def test_a_guest_past_a_limit_is_dropped_and_the_game_goes_on(open_table, messages):
    reception = open_table(people=1)
    player, other = reception.guest().sit("Ann", 0), reception.guest()
    other.socket.socket.sendall(b"".join(framed(message) for message in messages))
    other.wait_for(lambda: other.is_closed)
    player.act("tap", key=player.hand[0]["key"])
    assert "chosen" in player.hand[0]["name"]


def framed(message):
    is_text = isinstance(message, str)
    frame = Frame(
        Opcode.TEXT if is_text else Opcode.BINARY, message.encode() if is_text else message
    )
    return frame.serialize(mask=True)


def test_connections_past_the_limit_are_refused_at_once(open_table):
    reception = open_table(people=1)
    player = reception.guest().sit("Ann", 0)
    place = "127.0.0.1", reception.table.port
    held = [socket.create_connection(place) for _ in range(server.MOST_CONNECTIONS - 2)]
    assert reception.guest().latest["type"] == "door"
    with socket.create_connection(place) as extra:
        assert extra.recv(100).startswith(b"HTTP/1.1 503")
    player.act("tap", key=player.hand[0]["key"])
    assert "chosen" in player.hand[0]["name"]
    for connection in held:
        connection.close()


def test_a_guest_who_does_not_read_is_dropped_and_holds_up_nobody(open_table):
    reception = open_table(people=2)
    slow, player = reception.guest().sit("Slow", 0), reception.guest().sit("Ann", 1)
    [link] = [link for link, visit in reception._visits.items() if visit.person.name == "Slow"]
    link._connection.loop.call_soon_threadsafe(link._connection.pause_writing)
    for _ in range(3):
        link.send(json.dumps({"type": "pong", "filler": "x" * server.MOST_UNSENT}))
    player.sees("Slow, who is not connected")
    slow.wait_for(lambda: slow.is_closed)
