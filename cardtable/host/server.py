"""Serves the guest's page, and carries messages. Its thread only waits, and knows no game."""

import asyncio
import errno
import json
import logging
import socket
import time
from collections.abc import Sequence
from contextlib import suppress
from http import HTTPStatus
from threading import Thread

from PySide6.QtCore import QObject, Signal
from websockets.asyncio.server import ServerConnection, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response
from websockets.typing import Origin

from cardtable.engine.refusal import Refusal
from cardtable.host.address import AddressReason, checked, with_port
from cardtable.resources import RESOURCES

MOST_CONNECTIONS = 200
LARGEST_MESSAGE = 2048  # bytes, from a guest
MESSAGES_A_SECOND, BURST = 40, 120
MOST_UNSENT = 4 * 2**20  # bytes that may wait for a slow guest, who is then dropped
SOCKET_PATH = "/table"
_KNOCK_PATH = "/here"  # by which a page learns that the host is back
_PATIENCE = 5  # seconds, for a request, a first message, or the answer to a ping
_KINDS = {"html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}
_SCRIPTS = "guest", "connection", "felt", "touch", "door", "controls", "elements"
_FILES = {
    "/": "guest/index.html",
    "/guest.css": "guest/guest.css",
    "/icon.svg": "app-icon.svg",
    **{f"/{name}.js": f"guest/{name}.js" for name in _SCRIPTS},
}
_SILENT = logging.Logger("websockets", logging.CRITICAL)  # a phone that drops is no error


class Link:
    """One guest's connection, as the window's thread uses it."""

    def __init__(self, connection: ServerConnection) -> None:
        self._connection = connection
        self._outbox = asyncio.Queue[bytes | str | None]()  # None hangs up
        self._unsent = 0

    def send(self, *messages: bytes | str) -> None:
        self._soon(messages)

    def close(self) -> None:
        """Hang up, once what has been sent is out."""
        self._soon([None])

    def _soon(self, messages: Sequence[bytes | str | None]) -> None:
        with suppress(RuntimeError):  # the server has stopped
            self._connection.loop.call_soon_threadsafe(self._queue, messages)

    def _queue(self, messages: Sequence[bytes | str | None]) -> None:
        if self._unsent > MOST_UNSENT:
            self._connection.transport.abort()
            return
        for message in messages:
            self._unsent += len(message or "")
            self._outbox.put_nowait(message)

    async def write(self) -> None:
        with suppress(ConnectionClosed):
            while (message := await self._outbox.get()) is not None:
                await self._connection.send(message)
                self._unsent -= len(message)
            await self._connection.close()


class Server(QObject):
    """Listens in a thread of its own. Its signals arrive in the thread that made it."""

    received = Signal(object, object)  # a link, and a JSON object
    dropped = Signal(object)

    def __init__(self, address: str, port: int) -> None:
        """Listen, on any free port if `port` is 0, or raise `Refusal`."""
        super().__init__()
        self._socket = _bound(checked(address), port)
        # Connections inherit this. Without it a screen waits 40 ms behind the picture before it.
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        self.port: int = self._socket.getsockname()[1]
        self.has_been_reached = False
        self._host = with_port(address, self.port).removesuffix(":80")
        self._files = {path: (RESOURCES / name).read_bytes() for path, name in _FILES.items()}
        self._loop, self._stop = asyncio.new_event_loop(), asyncio.Event()
        self._thread = Thread(target=self._run, name="server", daemon=True)
        self._thread.start()

    def close(self) -> None:
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._stop.set)
            self._thread.join()

    def _run(self) -> None:
        try:
            self._loop.run_until_complete(self._serve())
        finally:
            self._loop.close()

    async def _serve(self) -> None:
        connections: set[ServerConnection] = set()

        class Counted(ServerConnection):
            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                connections.add(self)
                if len(connections) > MOST_CONNECTIONS:
                    self.transport.write(_response(HTTPStatus.SERVICE_UNAVAILABLE).serialize())
                    self.transport.close()

            def connection_lost(self, exc: Exception | None) -> None:
                connections.discard(self)
                super().connection_lost(exc)

        async with serve(
            self._talk,
            sock=self._socket,
            backlog=MOST_CONNECTIONS,
            create_connection=Counted,
            process_request=self._answer,
            origins=[Origin(f"http://{self._host}")],
            max_size=LARGEST_MESSAGE,
            open_timeout=_PATIENCE,
            ping_interval=_PATIENCE,
            ping_timeout=_PATIENCE,
            close_timeout=1,
            server_header=None,
            logger=_SILENT,
        ):
            await self._stop.wait()
            await asyncio.sleep(0.03)  # for last words to go out
            for connection in list(connections):
                connection.transport.abort()

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """Return a file of the page or a refusal, or None to go on to a WebSocket."""
        if request.headers.get_all("Host") != [self._host]:
            return _response(HTTPStatus.FORBIDDEN)
        self.has_been_reached = True
        path = request.path.partition("?")[0]
        if path == SOCKET_PATH:
            return None
        if path == _KNOCK_PATH:
            return _response(HTTPStatus.OK)
        if path not in _FILES:
            return _response(HTTPStatus.NOT_FOUND)
        response = _response(HTTPStatus.OK, self._files[path], _FILES[path].rpartition(".")[2])
        response.headers["Content-Security-Policy"] = (
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
            f"connect-src 'self' ws://{self._host}; base-uri 'none'; form-action 'none'; "
            "frame-ancestors 'none'"
        )
        return response

    async def _talk(self, connection: ServerConnection) -> None:
        link, allowance = Link(connection), _Allowance()
        writing = asyncio.create_task(link.write())
        try:
            data = await asyncio.wait_for(connection.recv(), _PATIENCE)
            while allowance.take() and (message := _parsed(data)) is not None:
                if message.get("type") == "ping":
                    link.send('{"type":"pong"}')
                else:
                    self.received.emit(link, message)
                data = await connection.recv()
            self.dropped.emit(link)  # now, since a guest may be slow to close
            await connection.close(CloseCode.POLICY_VIOLATION)
        except (ConnectionClosed, TimeoutError):
            self.dropped.emit(link)
        finally:
            writing.cancel()


class _Allowance:
    """How many more messages a guest may send just now."""

    def __init__(self) -> None:
        self._left, self._since = float(BURST), time.monotonic()

    def take(self) -> bool:
        now = time.monotonic()
        self._left = min(BURST, self._left + (now - self._since) * MESSAGES_A_SECOND) - 1
        self._since = now
        return self._left >= 0


def _parsed(data: bytes | str) -> dict[str, object] | None:
    try:
        message = json.loads(data)
    except (ValueError, RecursionError):
        return None
    return message if isinstance(message, dict) else None


def _response(status: HTTPStatus, body: bytes = b"", suffix: str = "") -> Response:
    body = body or status.phrase.encode()
    headers = {
        "Content-Type": f"{_KINDS.get(suffix, 'text/plain')}; charset=utf-8",
        "Content-Length": str(len(body)),
        "Cache-Control": "no-cache",
        "Connection": "close",
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
    }
    return Response(status, status.phrase, Headers(headers), body)


def _bound(address: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        return socket.create_server((address, port), family=family)
    except OSError as error:
        reasons: dict[int | None, AddressReason] = {
            errno.EADDRINUSE: AddressReason.PORT_IN_USE,
            errno.EADDRNOTAVAIL: AddressReason.NOT_OURS,
        }
        reason = reasons.get(error.errno, AddressReason.CANNOT_LISTEN)
        raise Refusal(reason, address=address, port=port, cause=error.strerror) from None
